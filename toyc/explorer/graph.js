// Draws the graphs of a step, which layout.js has laid out.

const KINDS = { group: "fused group", loop: "loop", branch: "branch" };
const GRAPH_SHEET = 150;
let zoom = 0;  // 0 is each graph's own: as much as fits the width, while it can still be read.

function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// An item for each node. A graph that is too large to draw has one that stands for it.
function nodesOf(step) {
  const unpack = ([number, label, origins, kind, ...members]) =>
    ({ number, label: data.shared[label], origins: data.shared[origins], kind, members: members.map(unpack) });
  return step.graphs.flatMap(([name, title, packed, edges]) => {
    const graph = { title, nodes: packed.map(unpack), edges }, part = plainName(name);
    const items = graph.nodes.flatMap(withMembers).map(node => ({ line: node, node, graph, part, isBox: node.members.length > 0 }));
    return items.length ? items : [{ line: { origins: [] }, graph, part }];
  });
}

function shape(node) {
  const { x, y, width, height } = node, centre = x + (node.title ? node.title.left + node.title.width / 2 : width / 2);
  const texts = node.label.split("\n").map((line, i) => svg("text", { x: centre, y: y + (i + 1) * LINE_HEIGHT }, line));
  const outline = svg("rect", { x, y, width, height, rx: node.kind === "loop" ? 14 : 4 });
  return svg("g", { class: `node ${node.kind}${node.members.length ? " box" : ""}` }, outline, ...texts);
}

const arrowhead = id => svg(
  "marker", { id, viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 8, markerHeight: 8, markerUnits: "userSpaceOnUse", orient: 90 },
  svg("path", { d: "M0,0 L8,4 L0,8 z" }));

function drawing(graph, items) {
  if (!graph.nodes.length) return items[0].element = element("p", "notice", `The ${graph.title} is too large to draw.`);
  const { whole, edges } = layOut(graph.nodes, graph.edges);
  if (graph.title.startsWith("control flow")) {
    for (const { node } of items) node.kind = node.departing.length > 1 ? "branch" : "";
    for (const edge of edges) if (edge.isBack) edge.to.kind = "loop";
  }
  for (const item of items) item.element = shape(item.node);
  const arrows = edges.map(edge => svg("path", {
    class: edge.isBack ? "edge back" : "edge", d: edge.path, "marker-end": `url(#${edge.isBack ? "back-head" : "head"})`,
  }));
  const shapes = isBox => items.filter(item => item.isBox === isBox).map(item => item.element);
  const picture = svg(
    "svg", { viewBox: `0 0 ${whole.width} ${whole.height}`, role: "img", "aria-label": graph.title },
    arrowhead("head"), arrowhead("back-head"), ...shapes(true), ...arrows, ...shapes(false));
  scale(picture);
  const key = Object.keys(KINDS).filter(kind => items.some(item => item.node.kind === kind));
  return element("figure", "", element("figcaption", "", graph.title, ...key.map(kind => element("span", kind, KINDS[kind]))), picture);
}

const drawGraphs = items => [...Map.groupBy(items, item => item.graph)].map(each => drawing(...each));

const fitting = picture => Math.min(1, (document.getElementById("listing").clientWidth - 26) / picture.viewBox.baseVal.width);
const zoomOf = picture => zoom || Math.max(.6, fitting(picture));

function scale(picture) {
  const { width, height } = picture.viewBox.baseVal, factor = zoomOf(picture);
  picture.setAttribute("width", width * factor);
  picture.setAttribute("height", height * factor);
}
