// Lays a graph out in layers, from top to bottom, as Sugiyama, Tagawa and Toda (1981) describe.
//
// An edge gets a *slot* of its own in each layer that it passes, and a *port* of its own where it
// ends. It bends only between two layers, where there is nothing else. So no edge passes behind a
// node or a label, and two edges may cross but never run together.
//
// A node with members is a *box*. It is laid out first, by itself. Its label stands in its first
// layer like a node, and an edge that crosses its border has a slot in its first or last layer.

const GAP = 18, SLOT = 10, PADDING = 10, LINE_HEIGHT = 16, LETTER_WIDTH = 8, CHANNEL = 30, ARROW = 8;

const withMembers = node => [node, ...node.members.flatMap(withMembers)];
const mean = numbers => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

// Gives the whole as a box, and the edges with their `path`s. Each node gets x, y, width and height.
function layOut(nodes, pairs) {
  const whole = { label: "", members: nodes }, numbered = new Map();
  for (const node of withMembers(whole)) {
    numbered.set(node.number, node);
    Object.assign(node, { inner: [], entering: [], leaving: [], arriving: [], departing: [] });
    for (const member of node.members) member.box = node;
  }
  const edges = pairs.map(([from, to]) => ({ from: numbered.get(from), to: numbered.get(to), pieces: [] }));
  edges.forEach(handOut);
  measure(whole);
  place(whole, 0, 0);
  for (const edge of edges) edge.path = pathOf(edge);
  return { whole, edges };
}

// An edge is cut into *pieces*: one in each box that it leaves, one in the box that holds both of
// its ends, and one in each box that it enters.
function handOut(edge) {
  const around = node => node.box ? [node, ...around(node.box)] : [];
  const [up, down] = [around(edge.from), around(edge.to)];
  while (up.length > 1 && down.length > 1 && up.at(-1) === down.at(-1)) [up, down].forEach(each => each.pop());
  const add = (list, from, to) => list.push(edge.pieces[edge.pieces.push({ edge, from, to }) - 1]);
  for (const node of up.slice(0, -1)) add(node.box.leaving, node, null);
  add(up.at(-1).box.inner, up.at(-1), down.at(-1));
  for (const node of down.slice(0, -1).reverse()) add(node.box.entering, null, node);
  edge.from.departing.push(edge);
  edge.to.arriving.push(edge);
}

// Each member goes below all that lead to it. An edge that closes a cycle is a *back edge*.
function assignDepths(box) {
  const successors = new Map(box.members.map(node => [node, []])), order = [], state = new Map();
  for (const piece of box.inner) successors.get(piece.from).push(piece);
  const visit = node => {
    state.set(node, "open");
    for (const piece of successors.get(node)) {
      piece.edge.isBack = state.get(piece.to) === "open";
      if (!state.has(piece.to)) visit(piece.to);
    }
    state.set(node, "closed");
    order.push(node);
  };
  for (const node of box.members) if (!state.has(node)) visit(node);
  const below = node => successors.get(node).filter(piece => !piece.edge.isBack).map(piece => piece.to);
  for (const node of order) node.depth = 1;
  for (const node of order.toReversed()) for (const to of below(node)) to.depth = Math.max(to.depth, node.depth + 1);
  const fed = new Set(box.inner.map(piece => piece.to));
  for (const node of order)  // A constant sinks to just above its first use.
    if (!fed.has(node) && below(node).length) node.depth = Math.min(...below(node).map(to => to.depth)) - 1;
}

// A piece becomes a list of *stops*: its ends, and a slot in each layer between them. A back edge
// has slots beside its ends too, so it leaves at the bottom, climbs, and comes in at the top.
function fillLayers(box, label) {
  const last = 1 + Math.max(...box.members.map(node => node.depth));
  const layers = Array.from({ length: last + 1 }, () => []);
  for (const cell of [label, ...box.members]) layers[cell.depth].push(Object.assign(cell, { above: [], below: [] }));
  const slot = depth => layers[depth][layers[depth].push({ depth, width: 0, height: 0, above: [], below: [] }) - 1];
  for (const piece of [...box.entering, ...box.inner, ...box.leaving]) {
    const { from, to, edge } = piece, isBack = from && to && edge.isBack, cells = from ? [from] : [];
    if (isBack) for (let depth = from.depth; depth >= to.depth; depth--) cells.push(slot(depth));
    else for (let depth = (from?.depth ?? -1) + 1; depth < (to?.depth ?? last + 1); depth++) cells.push(slot(depth));
    if (to) cells.push(to);
    piece.stops = cells.map(cell => ({ cell, edge, offset: cell.width / 2 }));
    if (from) piece.stops[0].offset = from.exits?.get(edge) ?? from.width / 2;
    if (to) piece.stops.at(-1).offset = to.entrances?.get(edge) ?? to.width / 2;
    piece.stops.slice(1).forEach((next, i) => {
      const stop = piece.stops[i], isTurn = stop.cell.depth === next.cell.depth;
      const leavesDown = !isBack || i === 0, arrivesDown = !isBack || i === cells.length - 2;
      stop.cell[leavesDown ? "below" : "above"].push({ stop, other: next, isTurn });
      next.cell[arrivesDown ? "above" : "below"].push({ stop: next, other: stop, isTurn });
    });
  }
  return layers;
}

const across = stop => stop.cell.left + stop.offset;
const gapBetween = (a, b) => a.width && b.width ? GAP : SLOT + (a.width || b.width ? 2 : 0);

// Each cell moves as near to where it `wants` to be as the order of its layer allows. Neighbours
// that would overlap move as one block.
function spread(layer) {
  const blocks = [];
  let start = 0;
  layer.forEach((cell, i) => {
    if (i) start += layer[i - 1].width + gapBetween(layer[i - 1], cell);
    cell.start = start;
    blocks.push({ shift: cell.wants - start, count: 1 });
    while (blocks.length > 1 && blocks.at(-2).shift > blocks.at(-1).shift) {
      const [right, left] = [blocks.pop(), blocks.at(-1)];
      left.shift = (left.shift * left.count + right.shift * right.count) / (left.count += right.count);
    }
  });
  let next = 0;
  for (const { shift, count } of blocks) for (const cell of layer.slice(next, next += count)) cell.left = cell.start + shift;
}

// Sweeps down and up, each time putting a cell at the mean of its neighbours in the layer just done.
function arrange(layers) {
  const sweep = (list, sides, mayReorder) => {
    for (const layer of list) {
      for (const cell of layer) {
        const links = sides.flatMap(side => cell[side]).filter(link => !link.isTurn || !cell.width);
        const beside = link => link.isTurn ? link.other.cell.left + link.other.cell.width + SLOT : across(link.other);
        cell.wants = links.length ? mean(links.map(link => beside(link) - link.stop.offset)) : cell.left;
      }
      if (mayReorder) layer.sort((a, b) => !!b.isLabel - !!a.isLabel || a.wants + a.width / 2 - b.wants - b.width / 2);
      spread(layer);
    }
  };
  for (const layer of layers) {
    for (const cell of layer) cell.wants = 0;
    spread(layer);
  }
  for (let round = 0; round < 3; round++) {
    sweep(layers, ["above"], true);
    sweep(layers.toReversed(), ["below"], true);
  }
  sweep(layers, ["above"], true);
  for (const list of [layers.toReversed(), layers]) sweep(list, ["above", "below"], false);
}

// The edges of a plain node share out its top and its bottom, in the order of their other ends.
function assignPorts(node) {
  for (const links of [node.above, node.below]) {
    const reach = link => across(link.other) - node.left - node.width / 2;
    const rank = link => link.isTurn ? 1e9 / reach(link) : reach(link);  // The nearest turn is innermost.
    links.toSorted((a, b) => rank(a) - rank(b)).forEach((link, i) => link.stop.offset = node.width * (i + 1) / (links.length + 1));
  }
}

function measure(node) {
  const lines = node.label.split("\n"), ports = Math.max(node.arriving.length, node.departing.length);
  const width = Math.max(Math.max(...lines.map(line => line.length)) * LETTER_WIDTH + 2 * PADDING, (ports + 1) * SLOT);
  const height = lines.length * LINE_HEIGHT + PADDING;
  if (!node.members.length) return Object.assign(node, { width, height });

  node.members.forEach(measure);
  assignDepths(node);
  const label = node.title = { depth: 0, width, height: node.label ? height - PADDING : 0, isLabel: true };
  const layers = node.layers = fillLayers(node, label);
  arrange(layers);
  for (const member of node.members) if (!member.members.length) assignPorts(member);
  const cells = layers.flat(), margin = PADDING + SLOT;
  const leftmost = cells.reduce((least, cell) => Math.min(least, cell.left), Infinity);
  for (const cell of cells) cell.left += margin - leftmost;
  label.left = PADDING / 2;
  const rightmost = cells.reduce((most, cell) => Math.max(most, cell.left + cell.width), 0);

  // The box's own operands arrive above its label, and its results leave right of all else.
  node.entrances = new Map(node.entering.map(piece => [piece.edge, across(piece.stops[0])]));
  node.exits = new Map(node.leaving.map(piece => [piece.edge, across(piece.stops.at(-1))]));
  node.arriving.forEach((edge, i) => node.entrances.set(edge, label.left + width * (i + 1) / (node.arriving.length + 1)));
  const results = node.leaving.length ? rightmost + SLOT : Math.max(margin, (rightmost - SLOT * node.departing.length) / 2);
  node.departing.forEach((edge, i) => node.exits.set(edge, results + SLOT * i));
  node.width = Math.max(rightmost, results + SLOT * node.departing.length) + margin;
  node.height = stack(layers);
}

// The further an edge must move sideways between two layers, the more room it gets to do so.
function stack(layers) {
  let y = 0;
  layers.forEach((layer, depth) => {
    const links = [...layer.flatMap(cell => cell.below), ...(layers[depth + 1] ?? []).flatMap(cell => cell.above)];
    const reach = links.reduce((most, link) => Math.max(most, Math.abs(across(link.stop) - across(link.other))), 0);
    // Of edges that move the same way, the one in front turns first. So they stay apart.
    for (const sign of [1, -1]) {
      const moving = layer.flatMap(cell => cell.below).filter(link => sign * (across(link.other) - across(link.stop)) > SLOT);
      moving.sort((a, b) => sign * (across(b.stop) - across(a.stop)));
      moving.forEach((link, i) => link.stop.turnsAt = .15 + .7 * (i + .5) / moving.length);
    }
    layer.top = y;
    layer.bottom = y + layer.reduce((most, cell) => Math.max(most, cell.height), 0);
    layer.below = !layers[depth + 1] ? 0 : links.length ? CHANNEL + reach / 4 : PADDING;
    layer.above = layers[depth - 1]?.below;
    y = layer.bottom + layer.below;
    for (const cell of layer) cell.layer = layer;
  });
  return y;
}

function place(node, x, y) {
  Object.assign(node, { x, y });
  for (const member of node.members) place(member, x + member.left, y + member.layer.top);
  for (const piece of [...node.entering, ...node.inner, ...node.leaving]) piece.box = node;
}

function pathOf(edge) {
  const commands = [];
  const add = (letter, ...numbers) => commands.push(letter + numbers.map(each => each.toFixed(1)).join(" "));
  for (const { box, stops } of edge.pieces) {
    const x = stop => box.x + across(stop), top = stop => box.y + stop.cell.layer.top, bottom = stop => box.y + stop.cell.layer.bottom;
    if (!commands.length) add("M", x(stops[0]), edge.from.y + edge.from.height);
    stops.slice(1).forEach((next, i) => {
      const stop = stops[i], climbs = edge.isBack && i > 0, isTurn = stop.cell.layer === next.cell.layer;
      if (!isTurn && Math.abs(x(stop) - x(next)) < .05) return;
      const [start, end] = [climbs ? top(stop) - ARROW : bottom(stop), isTurn === climbs ? top(next) - ARROW : bottom(next)];
      const turnsAt = climbs ? 1 - (next.turnsAt ?? .5) : stop.turnsAt ?? .5;
      const room = climbs ? ARROW - stop.cell.layer.above : stop.cell.layer.below;
      const bend = isTurn ? start + Math.sign(room) * Math.min(Math.abs(room), 16 + Math.abs(x(stop) - x(next)) / 5) : start + turnsAt * (end - start);
      add("V", start);
      add("C", x(stop), bend, x(next), bend, x(next), end);
    });
  }
  add("V", edge.to.y);
  return commands.join(" ");
}
