// Unpacks the steps that page.py has written, and lists their lines as a listing or as a diff.
//
// A line's *lineage* lasts from step to step, and its *version* until a pass changes it. With those,
// any two steps can be compared.

const data = JSON.parse(document.getElementById("data").textContent);
const steps = data.steps;
const stepNamed = id => steps.find(step => step.id === id);

let latestNumber = 0;

function unpacked(packed, before) {
  const lines = [];
  for (const entry of packed) {
    if (entry.length === 2) {
      for (let k = 0; k < entry[1]; k++) lines.push(before[entry[0] + k]);
    } else {
      const [text, origins, from] = entry, old = before?.[Math.abs(from) - 1];
      const version = from > 0 ? old.version : ++latestNumber;
      lines.push({ text: data.shared[text], origins: data.shared[origins], lineage: old?.lineage ?? version, version });
    }
  }
  return lines;
}

steps.forEach((step, i) => {
  step.before = steps[i - (steps[i - 1]?.aside ? 2 : 1)];
  step.isIdle = step.lines === null;
  step.lines = step.isIdle ? step.before.lines : unpacked(step.lines, step.before?.lines);
  step.graphs ??= step.before.graphs;
});

// A function keeps this name through all the stages.
const plainName = name => name.replace(/^@toy\./, "@");

// `place` is a line's position in its `step`, and `part` the function that it lies in.
function itemsOf(step) {
  const starts = new Map(step.functions);
  let part = step.functions.length ? "globals" : "";
  return step.lines.map((line, place) => {
    if (starts.has(place)) part = plainName(starts.get(place));
    return { line, step, place, part, gutter: place + 1, kind: step.links[place] ? "linked" : "" };
  });
}

// The lines that another step lacks are of some `kind`.
function listed(step, other, kind) {
  const versions = new Set(other?.lines.map(line => line.version)), items = itemsOf(step);
  for (const item of other ? items : [])
    if (!versions.has(item.line.version)) Object.assign(item, { kind, isChange: true });
  return items;
}

// No step reorders the lines that it keeps, so two steps merge like sorted lists.
function diffOf(step) {
  const CONTEXT = 3, merged = [], items = [];
  const [before, after] = [listed(step.before, step, "removed"), listed(step, step.before, "added")];
  let next = 0, added = [];
  const catchUp = () => {
    while (before[next]?.isChange) merged.push({ ...before[next++], gutter: "-" });
    for (const item of added.splice(0)) merged.push({ ...item, gutter: "+" });
  };
  for (const item of after) {
    if (item.isChange) added.push(item);
    else {
      catchUp();
      merged.push(item);
      next++;
    }
  }
  catchUp();
  const changed = new Set(merged.filter(item => item.isChange).map(item => item.part));
  merged.forEach((item, i) => {
    if (merged.slice(Math.max(0, i - CONTEXT), i + CONTEXT + 1).some(each => each.isChange)) items.push(item);
    else if (changed.has(item.part) && items.at(-1)?.kind !== "comment")
      items.push({ line: { text: "...", origins: [] }, part: item.part, gutter: "", kind: "comment" });
  });
  return items;
}

// `extents` are pairs of a first line and a count.
function within(step, extents) {
  const places = new Set();
  for (const [first, count] of extents) for (let k = 0; k < count; k++) places.add(first + k);
  return item => item.step === step && places.has(item.place);
}
