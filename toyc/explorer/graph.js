// Draws a graph in layers, from top to bottom. A node with members is a box with layers of its own.

const GAP = 26, PADDING = 10, LINE_HEIGHT = 16, LETTER_WIDTH = 8;

function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const withMembers = node => [node, ...node.members.flatMap(withMembers)];

// Each node goes below all that lead to it. Only an edge that closes a cycle may point upwards.
function layersOf(nodes, edges) {
  const owner = new Map(nodes.flatMap(node => withMembers(node).map(each => [each.number, node])));
  const successors = new Map(nodes.map(node => [node, []]));
  for (const [from, to] of edges.map(edge => edge.map(number => owner.get(number))))
    if (from && to && from !== to) successors.get(from).push(to);

  const order = [], seen = new Set();
  const visit = node => {
    if (seen.has(node)) return;
    seen.add(node);
    successors.get(node).forEach(visit);
    order.unshift(node);
  };
  nodes.forEach(visit);
  const below = node => successors.get(node).filter(to => order.indexOf(to) > order.indexOf(node));
  const depth = new Map(nodes.map(node => [node, 0]));
  for (const node of order)
    for (const to of below(node)) depth.set(to, Math.max(depth.get(to), depth.get(node) + 1));
  for (const node of order)  // A constant sinks to just above its first use.
    if (depth.get(node) === 0 && below(node).length)
      depth.set(node, Math.min(...below(node).map(to => depth.get(to))) - 1);

  const layers = [];
  for (const node of nodes) (layers[depth.get(node)] ??= []).push(node);
  return layers.filter(Boolean);
}

const widthOf = layer => layer.reduce((sum, node) => sum + node.width + GAP, -GAP);
const heightOf = layer => Math.max(...layer.map(node => node.height));

function measure(node, edges) {
  const lines = node.label.split("\n");
  node.members.forEach(member => measure(member, edges));
  node.layers = layersOf(node.members, edges);
  node.head = lines.length * LINE_HEIGHT + PADDING;
  const widths = [...lines.map(line => line.length * LETTER_WIDTH), ...node.layers.map(widthOf)];
  node.width = Math.max(...widths) + 2 * PADDING;
  node.height = node.layers.reduce((sum, layer) => sum + heightOf(layer) + GAP, node.head);
  if (node.members.length) node.height += PADDING - GAP;
}

function place(node, x, y) {
  Object.assign(node, { x, y });
  y += node.head;
  for (const layer of node.layers) {
    let left = x + (node.width - widthOf(layer)) / 2;
    for (const member of layer) {
      place(member, left, y);
      left += member.width + GAP;
    }
    y += heightOf(layer) + GAP;
  }
}

// An edge that skips layers, or goes back, bows out to the side so that no node hides it.
function curve(from, to) {
  const [x1, y1, x2, y2] = [from.x + from.width / 2, from.y + from.height, to.x + to.width / 2, to.y];
  if (y2 > y1 && y2 - y1 < 3 * GAP)
    return `M${x1},${y1} C${x1},${(y1 + y2) / 2} ${x2},${(y1 + y2) / 2} ${x2},${y2}`;
  const side = x1 < x2 || (x1 === x2 && y2 > y1) ? -1 : 1;
  const bow = side * Math.min(4 * GAP, GAP + Math.abs(y2 - y1) / 5);
  const [start, end] = [from, to].map(node => node.x + (side > 0 ? node.width : 0));
  const outer = (side > 0 ? Math.max : Math.min)(start, end) + bow;
  const [top, bottom] = [y1 - LINE_HEIGHT, to.y + to.head / 2 - 4];
  return `M${start},${top} C${outer},${top} ${outer},${bottom} ${end},${bottom}`;
}

function shape(node) {
  const { x, y, width, height } = node;
  const texts = node.label.split("\n").map(
    (line, i) => svg("text", { x: x + width / 2, y: y + (i + 1) * LINE_HEIGHT }, line));
  const kind = node.members.length ? "node box" : "node";
  const made = svg("g", { class: kind }, svg("rect", { x, y, width, height, rx: 5 }), ...texts);
  made.line = node;
  return made;
}

function drawing(graph) {
  if (!graph.nodes) return element("p", "notice", `The ${graph.title} is too large to draw.`);
  const whole = { label: "", members: graph.nodes };
  measure(whole, graph.edges);
  place(whole, 3 * GAP, -LINE_HEIGHT);
  const nodes = graph.nodes.flatMap(withMembers);
  const numbered = new Map(nodes.map(node => [node.number, node]));
  const head = svg(
    "marker", { id: "head", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 6, markerHeight: 6, orient: "auto" },
    svg("path", { d: "M0,0 L8,4 L0,8 z" }));
  const arrows = graph.edges.map(([from, to]) => svg(
    "path", { class: "edge", d: curve(numbered.get(from), numbered.get(to)), "marker-end": "url(#head)" }));
  const shapes = nodes.map(shape), isBox = each => each.classList.contains("box");
  const picture = svg(
    "svg", { width: whole.width + 6 * GAP, height: whole.height, role: "img", "aria-label": graph.title },
    head, ...shapes.filter(isBox), ...arrows, ...shapes.filter(each => !isBox(each)));
  return element("figure", "", element("figcaption", "", graph.title), picture);
}
