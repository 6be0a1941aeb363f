// The page is a function of `state`, and the address holds that.

const $ = id => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const data = JSON.parse($("data").textContent);
const steps = data.steps;
const root = document.documentElement;

steps.forEach((step, i) => {
  step.before = steps[i - (steps[i - 1]?.aside ? 2 : 1)];
  step.isIdle = step.lines === null;
  step.lines = step.lines?.map(([text, origins, lineage, version]) => ({ text, origins, lineage, version }))
    ?? step.before.lines;
  step.graphs ??= step.before.graphs;
});
const stepNamed = id => steps.find(step => step.id === id);

// `line` is of the source and `row` of the step's pane. Both count from 1, and so does `remark`.
const START = {
  step: (data.error ? steps.at(-1) : stepNamed("mlir") ?? steps[0])?.id ?? "",
  view: "listing", other: "", line: 0, row: 0, remark: 0,
};
let state = START;
let drawn = "";  // What the step's pane holds.
let rows = [];

// The address.

function stateInAddress() {
  const given = new URLSearchParams(location.hash.slice(1)), read = { ...START };
  for (const [name, value] of given)
    if (name in START) read[name] = typeof START[name] === "number" ? Number(value) || 0 : value;
  return stepNamed(read.step) ? read : START;
}

function go(changes, { isSmallMove = false } = {}) {
  state = { ...state, ...changes };
  const kept = Object.entries(state).filter(([name, value]) => name === "step" || value !== START[name]);
  const address = `#${new URLSearchParams(kept)}`;
  // A notebook's frame has no address of its own.
  if (location.protocol !== "about:" && address !== location.hash)
    history[isSmallMove ? "replaceState" : "pushState"](null, "", address);
  show();
}

// The cursor stays on its line if the new step still has it. Otherwise the source line leads.
function turnTo(changes) {
  const lineage = rows[state.row - 1]?.line.lineage;
  state = { ...state, row: 0, remark: 0, ...changes };
  draw();
  go({ row: lineage ? rows.findLastIndex(each => each.line.lineage === lineage) + 1 : 0 });
}

function turnBy(count) {
  const step = steps[steps.indexOf(stepNamed(state.step)) + count];
  if (step) turnTo({ step: step.id });
}

// Drawing.

function viewOf(step) {
  const has = { diff: step.follows, compare: true, graph: step.graphs.length };
  return has[state.view] ? state.view : "listing";
}

const otherThan = step => stepNamed(state.other) ?? step.before ?? step;

function contentOf(step) {
  switch (viewOf(step)) {
    case "graph":
      return step.graphs.map(drawing);
    case "compare":
      return sideBySide(...[otherThan(step), step].sort((a, b) => steps.indexOf(a) - steps.indexOf(b)));
    case "diff":
      if (step.isIdle) return [element("p", "notice", "Nothing changed.")];
      return step.excerpt?.map(([mark, text, origins]) => mark === "@" ? gap(text)
        : row({ text, origins }, mark, { "+": "added", "-": "removed" }[mark]))
        ?? diffRows(step.before.lines, step.lines);
    default: {
      const old = new Set(step.follows ? step.before.lines.map(line => line.version) : []);
      return step.lines.map((line, i) =>
        row(line, i + 1, step.follows && !old.has(line.version) ? "changed" : ""));
    }
  }
}

// Gives whether the pane has new content.
function draw() {
  const step = stepNamed(state.step), wanted = [step.id, viewOf(step), otherThan(step).id].join();
  if (wanted === drawn) return false;
  drawn = wanted;
  describe(step);
  $("listing").replaceChildren(...contentOf(step));
  $("listing").scrollTo(0, 0);
  rows = all(".line, .node", $("listing")).filter(each => each.line);
  const remarked = new Set(step.remarks.flatMap(remark => remark.extents.map(([first]) => first)));
  for (const each of rows) each.classList.toggle("remarked", remarked.has(each.line.lineage));
  for (const each of $("source").children)
    each.classList.toggle("remarked", step.remarks.some(remark => remark.line === each.line.origins[0]));
  const firstChange = rows.find(each => each.matches(".changed, .added, .removed"));
  if (firstChange) reveal(firstChange, $("listing"));
  return true;
}

function describe(step) {
  const view = viewOf(step);
  $("title").textContent = step.id + (step.seconds === null ? "" : ` (${(step.seconds * 1000).toFixed(1)} ms)`);
  const outcome = step.failed ? " It failed; this is what it was given." : step.isIdle ? " Here it changed nothing." : "";
  $("purpose").replaceChildren(step.purpose, element("strong", "", outcome));
  $("stage").textContent = `Stage ${step.stage}: ${data.stages[step.stage]}`;
  $("menu").value = step.id;
  $("other").value = otherThan(step).id;
  $("against").hidden = view !== "compare";
  for (const button of all("#views button")) button.setAttribute("aria-pressed", button.dataset.view === view);
  all("[data-view=diff]")[0].disabled = !step.follows;
  all("[data-view=graph]")[0].disabled = !step.graphs.length;
  for (const button of all("nav button")) {
    const isCurrent = button.textContent === step.id;
    button.setAttribute("aria-current", isCurrent);
    button.tabIndex = isCurrent ? 0 : -1;
    if (isCurrent) reveal(button, $("steps"));
  }
  $("remarks").replaceChildren(...step.remarks.map((remark, i) => {
    const button = element("button", "", `${remark.line}:${remark.column} ${remark.text}`);
    button.onclick = () => go({
      remark: i + 1, line: remark.line, row: 0, other: "", view: remark.is_gone ? "compare" : "listing" });
    return button;
  }));
}

// Scrolls that pane alone, and only if it must. What was out of sight lands a third of the way down.
function reveal(target, pane, isAlways = false) {
  const box = target.getBoundingClientRect(), frame = pane.getBoundingClientRect();
  if (isAlways || box.top < frame.top + 24 || box.bottom > frame.top + pane.clientHeight - 24)
    pane.scrollTop += box.top - frame.top - pane.clientHeight / 3;
}

function litRows(remark) {
  if (!remark) return rows.filter(each => each.line.origins.includes(state.line));
  const step = stepNamed(state.step), lines = (remark.is_gone ? step.before : step).lines;
  const inside = new Set(remark.extents.flatMap(([first, length]) => {
    const start = lines.findIndex(line => line.lineage === first);
    return lines.slice(start, start + length);
  }));
  return rows.filter(each => inside.has(each.line));
}

function show() {
  const isNew = draw(), remark = stepNamed(state.step).remarks[state.remark - 1];
  const cursor = rows[state.row - 1], lit = litRows(remark);
  for (const each of all(".lit, .cursor")) each.classList.remove("lit", "cursor");
  for (const each of lit) each.classList.add("lit");
  all("#remarks button").forEach((button, i) => button.setAttribute("aria-pressed", i + 1 === state.remark));

  // A row of inlined code also lights the calls that led to it.
  for (const line of cursor?.line.origins.includes(state.line) ? cursor.line.origins : [state.line])
    sourceRow(line)?.classList.add("lit");
  markColumn(remark);
  sourceRow(state.line)?.classList.add("cursor");
  if (sourceRow(state.line)) reveal(sourceRow(state.line), $("source"));
  cursor?.classList.add("cursor");
  if (cursor ?? lit[0]) reveal(cursor ?? lit[0], $("listing"), isNew || !cursor);
  lightUses(cursor?.querySelector(".value"));

  const place = lit.indexOf(cursor) + 1;
  $("matches").hidden = !state.line;
  $("count").textContent = `${place ? `${place} of ` : ""}${lit.length} line${lit.length === 1 ? "" : "s"}`;
  $("next").disabled = $("previous").disabled = !lit.length;
}

const sourceRow = line => $("source").children[line - data.first_line];
const colourSource = data.keywords ? toyColourer(data.keywords) : colourIR;

function markColumn(remark) {
  for (const old of all(".column")) old.parentNode.replaceChildren(...colourSource(old.parentNode.line.text));
  const target = remark && sourceRow(remark.line);
  if (!target) return;
  const letters = [...target.line.text], at = remark.column - 1;
  const [before, after] = [letters.slice(0, at), letters.slice(at + 1)].map(part => colourSource(part.join("")));
  target.replaceChildren(...before, element("span", "column", letters[at] ?? ""), ...after);
  reveal(target, $("source"));
  const overhang = target.querySelector(".column").getBoundingClientRect().right - $("source").getBoundingClientRect().right;
  if (overhang > -24) $("source").scrollLeft += overhang + 96;
}

// Every function names its values afresh, and so does each side of a comparison.
function lightUses(value) {
  for (const each of all(".used")) each.classList.remove("used");
  const home = value?.closest(".line")?.line;
  const lines = home && [stepNamed(state.step), otherThan(stepNamed(state.step))]
    .map(step => step.lines).find(each => each.includes(home));
  if (!lines) return;
  const startsFunction = line => /^\s*(\w+\.func|define) /.test(line.text), at = lines.indexOf(home);
  const start = lines.findLastIndex((line, i) => i <= at && startsFunction(line));
  const end = lines.findIndex((line, i) => i > at && startsFunction(line));
  const scope = new Set(lines.slice(Math.max(0, start), end < 0 ? undefined : end));
  const nameOf = span => span.textContent.split("#")[0];
  for (const each of rows.filter(each => scope.has(each.line)))
    for (const span of all(".value", each)) span.classList.toggle("used", nameOf(span) === nameOf(value));
}

// Choosing.

function chooseRow(target, options) {
  if (target) go({ row: rows.indexOf(target) + 1, line: target.line.origins[0] ?? 0, remark: 0 }, options);
}

function chooseLine(line, options) {
  if (sourceRow(line)) go({ line, row: 0, remark: 0 }, options);
}

function nextLit(direction) {
  const lit = rows.filter(each => each.classList.contains("lit")), at = lit.indexOf(rows[state.row - 1]);
  const target = lit.at((at < 0 ? Math.min(direction, 0) : at + direction) % lit.length);
  if (target) go({ row: rows.indexOf(target) + 1 }, { isSmallMove: true });
}

const clamp = (number, least, most) => Math.max(least, Math.min(most, number));
const activePane = () => document.activeElement === $("listing") || !root.matches(".source") ? $("listing") : $("source");

function move(by) {
  const small = { isSmallMove: true }, last = data.first_line + data.source.length - 1;
  if (activePane() === $("source"))
    return chooseLine(clamp((state.line || data.first_line - 1) + by, data.first_line, last), small);
  const top = $("listing").getBoundingClientRect().top;
  const start = rows.find(each => each.classList.contains("lit")) ?? rows.find(each => each.getBoundingClientRect().top >= top);
  const from = state.row ? state.row - 1 : rows.indexOf(start) - Math.sign(by);
  const target = rows[clamp(from + by, 0, rows.length - 1)];
  // Passing over a brace, which comes from no line, keeps the choice.
  if (target?.line.origins.length) chooseRow(target, small);
  else go({ row: rows.indexOf(target) + 1 }, small);
}

function flip(name, isOn = !root.classList.contains(name)) {
  root.classList.toggle(name, isOn);
  all(`[data-switch=${name}]`)[0].setAttribute("aria-pressed", isOn);
}

function resize(pixels) {
  const percent = clamp(100 * pixels / innerWidth, 10, 70);
  root.style.setProperty("--source-width", `${percent}%`);
  $("divider").setAttribute("aria-valuenow", Math.round(percent));
}

function sideways(direction, event) {
  if (event.target === $("divider")) resize($("source").offsetWidth + 40 * direction);
  else if (event.shiftKey) activePane().scrollLeft += 160 * direction;
  else turnBy(direction);
}

const press = selector => () => all(selector)[0].click();
const KEYS = {
  arrowleft: event => sideways(-1, event), arrowright: event => sideways(1, event),
  arrowup: () => move(-1), arrowdown: () => move(1), pageup: () => move(-20), pagedown: () => move(20),
  home: () => move(-1e9), end: () => move(1e9),
  enter: () => $(document.activeElement === $("listing") ? "source" : "listing").focus(),
  n: () => nextLit(1), p: () => nextLit(-1),
  l: press("[data-view=listing]"), d: press("[data-view=diff]"),
  c: press("[data-view=compare]"), g: press("[data-view=graph]"),
  s: () => flip("source"), e: () => flip("steps"), w: () => flip("wrap"), t: () => flip("dark"),
};

function listen() {
  document.onkeydown = event => {
    const action = KEYS[event.key.toLowerCase()];
    const isTaken = event.target.matches(event.key === "Enter" ? "button, summary, select" : "select");
    if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event);
  };
  window.onpopstate = () => { state = stateInAddress(); show(); };
  $("source").onclick = event => chooseLine(event.target.closest(".line")?.line.origins[0]);
  $("listing").onclick = event => chooseRow(rows.find(each => each.contains(event.target)));
  $("listing").onpointerover = event => lightUses(event.target.closest(".value"));
  $("menu").onchange = () => turnTo({ step: $("menu").value });
  $("other").onchange = () => turnTo({ other: $("other").value });
  $("earlier").onclick = () => turnBy(-1);
  $("later").onclick = () => turnBy(1);
  $("previous").onclick = () => nextLit(-1);
  $("next").onclick = () => nextLit(1);
  for (const button of all("#views button"))
    button.onclick = () => turnTo({ view: button.dataset.view === state.view ? "listing" : button.dataset.view });
  $("divider").onpointerdown = event => $("divider").setPointerCapture(event.pointerId);
  $("divider").onpointermove = event => $("divider").hasPointerCapture(event.pointerId) && resize(event.clientX);
}

function listSteps() {
  for (const step of steps) {
    if (step.stage !== step.before?.stage) $("steps").append(element("h2", "", step.stage));
    const button = element("button", step.failed ? "failed" : step.isIdle ? "idle" : "", step.id);
    button.classList.toggle("remarked", step.remarks.length > 0);
    button.onclick = () => turnTo({ step: step.id });
    $("steps").append(button);
    const signs = (step.remarks.length ? " ◆" : "") + (step.isIdle && !step.failed ? " (no change)" : "");
    for (const menu of [$("menu"), $("other")]) menu.append(new Option(step.id + signs, step.id));
  }
}

$("name").textContent = document.title = data.name;
$("failure").hidden = !data.error;
$("culprit").textContent = data.culprit;
$("error").textContent = data.error;
$("source").append(...data.source.map((text, i) => {
  const line = data.first_line + i;
  return row({ text, origins: [line] }, line, data.wrong_lines.includes(line) ? "wrong" : "", colourSource);
}));
for (const button of all("[data-switch]")) button.onclick = () => flip(button.dataset.switch);
flip("source", true);
flip("steps", true);
flip("wrap", innerWidth < 1100);
flip("dark", matchMedia("(prefers-color-scheme: dark)").matches);
resize(.3 * innerWidth);
if (data.wrong_lines.length && sourceRow(data.wrong_lines[0])) reveal(sourceRow(data.wrong_lines[0]), $("source"));
$("step").hidden = $("steps").hidden = !steps.length;
if (steps.length) {
  listSteps();
  listen();
  state = stateInAddress();
  show();
}
