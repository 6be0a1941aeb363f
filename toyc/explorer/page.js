// The page is a function of `state`, and the address holds that.

const $ = id => document.getElementById(id);
const all = (selector, inside = document) => [...inside.querySelectorAll(selector)];
const root = document.documentElement;
const source = new Pane("source"), listing = new Pane("listing"), beside = new Pane("beside");

// `line` is of the source and `row` of the step's pane. Both count from 1, and so does `remark`.
// `sheet` and `other_sheet` are functions that were chosen from a menu.
const START = {
  step: (data.error ? steps.at(-1) : stepNamed("mlir") ?? steps[0])?.id ?? "",
  view: "listing", other: "", line: 0, row: 0, remark: 0, sheet: "", other_sheet: "", side: "listing",
};
let state = START;
let filled = "", filledBeside = "";  // What the two panes hold.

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
  const lineage = listing.items[state.row - 1]?.line.lineage;
  state = { ...state, row: 0, remark: 0, ...changes };
  fill();
  go({ row: lineage ? listing.items.findLastIndex(item => item.line.lineage === lineage) + 1 : 0 });
}

// What the panes hold.

function viewOf(step) {
  const has = { diff: step.follows, compare: true, graph: step.graphs.length };
  return has[state.view] ? state.view : "listing";
}

// A line of the schedule leads to the step that has its loops.
const linkOf = step => viewOf(step) === "compare" ? step.links[state.row - 1] : undefined;
const otherThan = step => stepNamed(linkOf(step)?.[0] ?? state.other) ?? step.before ?? step;
const isLater = (step, other) => steps.indexOf(step) > steps.indexOf(other);

// Two steps that share no line are in different languages, and then nothing counts as a change.
function compared(step, other) {
  const lineages = new Set(other.lines.map(line => line.lineage));
  const areRelated = step.lines.some(line => lineages.has(line.lineage));
  return listed(step, areRelated ? other : null, isLater(step, other) ? "added" : "removed");
}

function drawRows(items) {
  if (!items.length) return [element("p", "notice", "Nothing changed.")];
  const remarked = new Set(items[0].step?.remarks.flatMap(each => each.is_gone ? [] : each.extents.slice(0, 1).map(([first]) => first)));
  return items.map(item => {
    item.element = row(item);
    item.element.classList.toggle("remarked", remarked.has(item.place));
    return item.element;
  });
}

function fill() {
  const step = stepNamed(state.step), view = viewOf(step), other = otherThan(step);
  const wanted = [step.id, view, view === "compare" && !step.aside && other.id].join();
  describe(step, view, other);
  if (wanted !== filled) {
    if (view === "graph") listing.fill(nodesOf(step), drawGraphs, { most: GRAPH_SHEET, canSplit: false });
    else if (view === "diff") listing.fill(diffOf(step), drawRows);
    else listing.fill(view === "compare" ? compared(step, other) : listed(step, step.follows ? step.before : null, "changed"), drawRows);
    listRemarks(step);
    filled = wanted;
  }
  if (view === "compare" && filledBeside !== (filledBeside = [other.id, step.id].join())) beside.fill(compared(other, step), drawRows);
  $("listing-side").firstElementChild.hidden = view !== "compare" && listing.menu.hidden;
}

function describe(step, view, other) {
  $("title").textContent = step.id + (step.seconds === null ? "" : ` (${(step.seconds * 1000).toFixed(1)} ms)`);
  const outcome = step.failed ? " It failed; this is what it was given." : step.isIdle ? " Here it changed nothing." : "";
  $("purpose").replaceChildren(...prose(step.purpose), element("strong", "", outcome));
  $("stage").textContent = `Stage ${step.stage}: ${data.stages[step.stage]}`;
  $("menu").value = step.id;
  $("other").value = other.id;
  for (const id of ["against", "sides", "beside-side"]) $(id).hidden = view !== "compare";
  $("zoom").hidden = view !== "graph";
  $("panes").classList.toggle("swapped", isLater(step, other) && !step.aside);
  $("panes").classList.toggle("other-side", view === "compare" && state.side === "beside");
  for (const [side, shown] of [["listing", step], ["beside", other]]) {
    const button = all(`[data-side=${side}]`)[0];
    button.textContent = all("h3", $(`${side}-side`))[0].textContent = shown.id;
    button.setAttribute("aria-pressed", side === state.side);
  }
  for (const button of all("#views button")) button.setAttribute("aria-pressed", button.dataset.view === view);
  all("[data-view=diff]")[0].disabled = !step.follows;
  all("[data-view=graph]")[0].disabled = !step.graphs.length;
  for (const button of all("nav button")) {
    const isCurrent = button.textContent === step.id;
    button.setAttribute("aria-current", isCurrent);
    button.tabIndex = isCurrent ? 0 : -1;
    if (isCurrent) reveal(button, $("steps"));
  }
}

function listRemarks(step) {
  $("remarks").replaceChildren(...step.remarks.map((remark, i) => {
    const button = element("button", "", (remark.line ? `${remark.line}:${remark.column} ` : "") + remark.text);
    button.onclick = () => go({
      remark: i + 1, line: remark.line, row: 0, other: "", sheet: "", other_sheet: "",
      view: remark.is_gone ? "compare" : "listing", side: remark.is_gone ? "beside" : "listing",
    });
    return button;
  }));
}

// What is lit.

function show() {
  fill();
  const step = stepNamed(state.step), remark = step.remarks[state.remark - 1], link = linkOf(step);
  const cursor = listing.items[state.row - 1], isOfTheLine = item => item.line.origins.includes(state.line);
  const isLit = remark ? within(remark.is_gone ? step.before : step, remark.extents) : isOfTheLine;
  listing.show(isLit, cursor, state.sheet);
  const isComparing = viewOf(step) === "compare";
  if (isComparing) {
    const wanted = state.other_sheet || (state.line ? "" : listing.sheet.name);
    beside.show(link ? within(otherThan(step), link[1]) : isLit, undefined, wanted);
  }
  for (const pane of remark ? [listing, beside] : []) {
    const start = pane.lit.find(item => item.sheet === pane.sheet)?.element.firstElementChild;
    if (start) revealSideways(start, pane.frame);
  }
  all("#remarks button").forEach((button, i) => button.setAttribute("aria-pressed", i + 1 === state.remark));

  // A row of inlined code also lights the calls that led to it.
  showSource(cursor?.line.origins.includes(state.line) ? cursor.line.origins : [state.line]);
  markColumn(remark);
  lightUses(cursor?.element.querySelector(".value"));
  count(isComparing && remark?.is_gone ? beside : listing, cursor);
}

const sourceItem = line => source.items[line - data.first_line];
const colourSource = data.keywords ? toyColourer(data.keywords) : colourIR;

function showSource(lines, sheet) {
  source.show(item => lines.includes(item.gutter), sheet ? undefined : sourceItem(state.line), sheet);
  const remarked = new Set(stepNamed(state.step)?.remarks.map(remark => remark.line));
  for (const item of source.sheet.items) item.element.classList.toggle("remarked", remarked.has(item.gutter));
}

function count(pane, cursor) {
  const runs = pane.runs(), lines = pane.lit.length, noun = pane.items[0]?.node ? "node" : "line";
  const place = pane.lit.includes(cursor) ? runs.findLastIndex(start => start.row <= cursor.row) + 1 : 0;
  $("matches").hidden = !state.line && !lines;
  $("count").textContent = `${place ? `run ${place} of ${runs.length}, ` : ""}${lines} ${noun}${lines === 1 ? "" : "s"}`;
  $("next").disabled = $("previous").disabled = !listing.lit.length;
}

// With a profile, each line starts with the times of its kernels.
function timesOf(line) {
  if (!Object.keys(data.times).length) return [];
  const kernels = data.times[line] ?? [], percent = share => `${(100 * share).toFixed(0)}%`;
  const cell = element("span", "time", kernels.map(([time, share]) => `${time} ${percent(share).padStart(4)}`).join("\n") || " ");
  cell.style.setProperty("--share", percent(kernels.reduce((sum, [, share]) => sum + share, 0)));
  cell.title = kernels.map(([time, , operations]) => `${time}: ${operations}`).join("\n");
  return [cell];
}

function drawSource(items) {
  return items.map(item => item.element = row(item, text => [...timesOf(item.gutter), ...colourSource(text)]));
}

function markColumn(remark) {
  const redraw = (item, ...parts) => item.element.replaceChildren(...timesOf(item.gutter), ...parts);
  for (const { parentNode: { item } } of all(".column")) redraw(item, ...colourSource(item.line.text));
  const item = remark && sourceItem(remark.line);
  if (!item) return;
  const letters = [...item.line.text], at = remark.column - 1, mark = element("span", "column", letters[at] ?? "");
  const [before, after] = [letters.slice(0, at), letters.slice(at + 1)].map(part => colourSource(part.join("")));
  redraw(item, ...before, mark, ...after);
  revealSideways(mark, source.frame);
}

// Every function names its values afresh, and so does each step.
function lightUses(value) {
  for (const each of all(".used")) each.classList.remove("used");
  const home = value?.closest(".line")?.item, nameOf = span => span.textContent.split("#")[0];
  for (const item of home?.sheet.items ?? [])
    if (item.part === home.part && item.step === home.step && item.line.text.includes(nameOf(value)))
      for (const span of all(".value", item.element)) span.classList.toggle("used", nameOf(span) === nameOf(value));
}
