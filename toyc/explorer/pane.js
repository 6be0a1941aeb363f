// A pane holds all the items of a view, and shows one *sheet* of them: everything if that is
// little, and otherwise one function, or one piece of a long function. Nothing is left out.

const SHEET = 1000;

function sheetsOf(items, most, canSplit) {
  if (items.length <= most) return [{ name: "", items }];
  const parts = new Map();
  for (const item of items) parts.get(item.part)?.push(item) ?? parts.set(item.part, [item]);
  return [...parts].flatMap(([name, all]) => {
    if (all.length <= most || !canSplit) return [{ name, items: all }];
    return Array.from({ length: Math.ceil(all.length / most) }, (_, k) => ({
      name: `${name}${name && ", "}from line ${k * most + 1}`, items: all.slice(k * most, (k + 1) * most),
    }));
  });
}

class Pane {
  constructor(id) {
    this.frame = document.getElementById(id);
    this.menu = document.getElementById(`${id}-sheet`);
    this.items = this.lit = this.sheets = [];
  }

  // `draw` gives the elements for a sheet's items, and gives each item its `element`.
  fill(items, draw, { most = SHEET, canSplit = true } = {}) {
    this.lastName = this.sheet?.name;
    Object.assign(this, { items, draw, sheets: sheetsOf(items, most, canSplit), sheet: null });
    items.forEach((item, i) => item.row = i + 1);
    for (const sheet of this.sheets) for (const item of sheet.items) item.sheet = sheet;
    this.menu.hidden = this.sheets.length < 2;
  }

  // The sheet is the cursor's, or the one that was asked for, or one with something to see.
  chooseSheet(cursor, wanted) {
    const named = name => this.sheets.find(sheet => sheet.name === name);
    const current = this.sheet ?? named(this.lastName);
    const worthSeeing = this.lit.length || this.sheet ? this.lit : this.items.filter(item => item.isChange);
    if (cursor ?? (wanted && named(wanted))) return cursor?.sheet ?? named(wanted);
    if (worthSeeing.some(item => item.sheet === current)) return current;
    return worthSeeing[0]?.sheet ?? current ?? this.sheets.find(sheet => sheet.name !== "globals") ?? this.sheets[0];
  }

  show(isLit, cursor, wanted) {
    this.lit = this.items.filter(isLit);
    const sheet = this.chooseSheet(cursor, wanted), isNew = sheet !== this.sheet;
    if (isNew) {
      this.sheet = sheet;
      this.frame.replaceChildren(...this.draw(sheet.items));
      this.frame.scrollTo(0, 0);
      for (const item of sheet.items) item.element.item = item;
    }
    const lit = new Set(this.lit);
    for (const item of sheet.items) {
      item.element.classList.toggle("lit", lit.has(item));
      item.element.classList.toggle("cursor", item === cursor);
    }
    this.listSheets(lit);
    const here = this.lit.filter(item => item.sheet === sheet);
    const target = cursor ?? here.find(item => !item.isBox) ?? here[0] ?? (isNew && sheet.items.find(item => item.isChange));
    if (target) reveal(target.element, this.frame, isNew || !cursor);
  }

  listSheets(lit) {
    this.menu.replaceChildren(...this.sheets.map(sheet => {
      const count = sheet.items.filter(item => lit.has(item)).length;
      const notes = (count ? ` ● ${count} lit` : "") + (sheet.items.some(item => item.isChange) ? " (changed)" : "");
      return new Option(sheet.name + notes, sheet.name, false, sheet === this.sheet);
    }));
  }

  itemAt = target => target.closest(".line, .node")?.item;

  // The first item of each run of lit ones. A brace, which comes from no line, does not end a run.
  runs() {
    const lit = new Set(this.lit), starts = [];
    let latest = null;
    for (const item of this.items) {
      if (lit.has(item) && (item.node || latest?.sheet !== item.sheet)) starts.push(item);
      if (lit.has(item)) latest = item;
      else if (item.line.origins.length) latest = null;
    }
    return starts;
  }
}

// Scrolls that pane alone. What was out of sight lands a third of the way down.
function reveal(target, pane, isAlways = false) {
  const box = target.getBoundingClientRect(), frame = pane.getBoundingClientRect();
  if (isAlways || box.top < frame.top + 24 || box.bottom > frame.top + pane.clientHeight - 24)
    pane.scrollTop += box.top - frame.top - pane.clientHeight / 3;
  if (target.matches(".node")) revealSideways(target, pane);
}

function revealSideways(target, pane) {
  const box = target.getBoundingClientRect(), left = pane.getBoundingClientRect().left;
  if (box.left < left + 12 || box.right > left + pane.clientWidth - 24)
    pane.scrollLeft += box.left - left - Math.max(24, (pane.clientWidth - box.width) / 3);
}
