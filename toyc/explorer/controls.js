// Keys, clicks and menus, and the page's start.

const clamp = (number, least, most) => Math.max(least, Math.min(most, number));

let focused = source;  // The pane that had the focus last. A button or a menu hands it back.
const activePane = () => focused === source && !root.matches(".source") ? listing : focused;
const refocus = () => activePane().frame.focus({ preventScroll: true });

function turnBy(direction) {
  const isSkipped = step => root.matches(".skip") && step?.isIdle && !step.failed && !step.remarks.length;
  let place = steps.indexOf(stepNamed(state.step)) + direction;
  while (isSkipped(steps[place])) place += direction;
  if (steps[place]) turnTo({ step: steps[place].id });
}

// Shared code stands for several lines, and the one that was chosen stays so.
const lineOf = ({ line }) => line.origins.includes(state.line) && line.origins.length > 1 ? state.line : line.origins[0] ?? 0;

function chooseRow(item, options) {
  const opening = item?.step?.links[item.place] ? { view: "compare", other_sheet: "" } : {};
  if (item) go({ row: item.row, line: lineOf(item), remark: 0, sheet: "", ...opening }, options);
}

function chooseLine(line, options) {
  if (sourceItem(line)) go({ line, row: 0, remark: 0, sheet: "", other_sheet: "" }, options);
}

function nextRun(direction) {
  const runs = listing.runs(), start = listing.sheet.items[0]?.row;
  const ahead = runs.find(each => state.row ? each.row > state.row : each.row >= start) ?? runs[0];
  const behind = runs.findLast(each => each.row < (state.row || start)) ?? runs.at(-1);
  if (runs.length) go({ row: (direction > 0 ? ahead : behind).row, sheet: "" }, { isSmallMove: true });
}

function move(by) {
  const small = { isSmallMove: true }, last = data.first_line + data.source.length - 1;
  if (activePane() === source)
    return chooseLine(clamp((state.line || data.first_line - 1) + by, data.first_line, last), small);
  if (activePane() === beside) return beside.frame.scrollBy(0, 21 * by);
  const top = listing.frame.getBoundingClientRect().top, shown = listing.sheet.items;
  const start = listing.lit.find(item => item.sheet === listing.sheet) ?? shown.find(item => item.element.getBoundingClientRect().top >= top);
  const from = state.row || (start?.row ?? 1) - Math.sign(by);
  const target = listing.items[clamp(from + by, 1, listing.items.length) - 1];
  // Passing over a brace, which comes from no line, keeps the choice.
  if (target?.line.origins.length) chooseRow(target, small);
  else if (target) go({ row: target.row }, small);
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

// What is lit stays in view, or else what was in the middle does.
function zoomTo(choose) {
  const pictures = all("#listing svg"), { frame } = listing;
  if (!pictures.length) return;
  const middle = [(frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth, (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight];
  zoom = clamp(choose(pictures), .01, 4);
  pictures.forEach(scale);
  frame.scrollTo(middle[0] * frame.scrollWidth - frame.clientWidth / 2, middle[1] * frame.scrollHeight - frame.clientHeight / 2);
  show();
}

function sideways(direction, event) {
  if (event.target === $("divider")) resize($("source").offsetWidth + 40 * direction);
  else if (event.shiftKey) activePane().frame.scrollLeft += 160 * direction;
  else turnBy(direction);
}

const press = selector => () => all(selector)[0].click();
const KEYS = {
  arrowleft: event => sideways(-1, event), arrowright: event => sideways(1, event),
  arrowup: () => move(-1), arrowdown: () => move(1), pageup: () => move(-20), pagedown: () => move(20),
  home: () => move(-1e9), end: () => move(1e9),
  enter: () => (document.activeElement === listing.frame ? source : listing).frame.focus(),
  n: () => nextRun(1), p: () => nextRun(-1),
  l: press("[data-view=listing]"), d: press("[data-view=diff]"),
  c: press("[data-view=compare]"), g: press("[data-view=graph]"),
  f: press("#fit"), "+": press("#larger"), "=": press("#larger"), "-": press("#smaller"),
  s: () => flip("source"), e: () => flip("steps"), w: () => flip("wrap"), t: () => flip("dark"), i: () => flip("skip"),
};

// A control that Tab has reached keeps the few keys that work it.
function isTaken({ key, target }) {
  if (target.matches("select")) return ["ArrowUp", "ArrowDown"].includes(key);
  return key === "Enter" && target.matches("button, summary");
}

function listen() {
  document.onkeydown = event => {
    const action = KEYS[event.key.toLowerCase()];
    if (!action || isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event);
  };
  document.onclick = event => { if (event.detail && event.target.closest("button, summary")) refocus(); };
  document.onchange = refocus;
  window.onpopstate = () => { state = stateInAddress(); show(); };
  for (const pane of [source, listing, beside]) pane.frame.onfocus = () => focused = pane;
  source.frame.onclick = event => chooseLine(source.itemAt(event.target)?.gutter);
  listing.frame.onclick = event => chooseRow(listing.itemAt(event.target));
  beside.frame.onclick = event => beside.itemAt(event.target) && chooseLine(lineOf(beside.itemAt(event.target)));
  $("panes").onpointerover = event => lightUses(event.target.closest(".value"));
  $("menu").onchange = () => turnTo({ step: $("menu").value });
  $("other").onchange = () => turnTo({ other: $("other").value });
  source.menu.onchange = () => showSource([state.line], source.menu.value);
  listing.menu.onchange = () => go({ sheet: listing.menu.value, row: 0 });
  beside.menu.onchange = () => go({ other_sheet: beside.menu.value });
  $("earlier").onclick = () => turnBy(-1);
  $("later").onclick = () => turnBy(1);
  $("previous").onclick = () => nextRun(-1);
  $("next").onclick = () => nextRun(1);
  $("fit").onclick = () => zoomTo(pictures => Math.min(...pictures.map(fitting)));
  $("larger").onclick = () => zoomTo(([first]) => zoomOf(first) * 1.25);
  $("smaller").onclick = () => zoomTo(([first]) => zoomOf(first) / 1.25);
  for (const button of all("[data-side]")) button.onclick = () => go({ side: button.dataset.side });
  for (const button of all("#views button"))
    button.onclick = () => turnTo({ view: button.dataset.view === state.view ? "listing" : button.dataset.view });
  $("divider").onpointerdown = event => $("divider").setPointerCapture(event.pointerId);
  $("divider").onpointermove = event => $("divider").hasPointerCapture(event.pointerId) && resize(event.clientX);
  $("divider").onpointerup = refocus;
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
source.fill(data.source.map((text, i) => {
  const line = data.first_line + i, isWrong = data.wrong_lines.includes(line);
  return { line: { text, origins: [line] }, part: "", gutter: line, kind: isWrong ? "wrong" : "", isChange: isWrong };
}), drawSource);
for (const button of all("[data-switch]")) button.onclick = () => flip(button.dataset.switch);
for (const name of ["source", "steps", "skip"]) flip(name, true);
flip("wrap", innerWidth < 1100);
flip("dark", matchMedia("(prefers-color-scheme: dark)").matches);
resize((Object.keys(data.times).length ? .42 : .3) * innerWidth);
$("step").hidden = $("steps").hidden = $("picker").hidden = !steps.length;
showSource([]);
if (steps.length) {
  listSteps();
  listen();
  state = stateInAddress();
  show();
}
