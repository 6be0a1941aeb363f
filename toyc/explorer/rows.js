// Turns lines of text into coloured rows, and lines up the rows of two steps.
// Users' text enters the page only as text nodes.

function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function colourer(rules) {
  const kinds = Object.keys(rules);
  const token = new RegExp(kinds.map(kind => `(${rules[kind].source})`).join("|"), "g");
  return text => {
    const parts = [];
    let end = 0;
    for (const found of text.matchAll(token)) {
      const kind = kinds[found.slice(1).findIndex(group => group !== undefined)];
      parts.push(text.slice(end, found.index), element("span", kind, found[0]));
      end = found.index + found[0].length;
    }
    return [...parts, text.slice(end)];
  };
}

const LITERAL = /"(?:[^"\\]|\\.)*"|(?<![\w.])\d[\d.]*(?:e[-+]?\d+)?\b/;

const colourIR = colourer({
  comment: /\/\/.*|^\s*;.*/,
  literal: LITERAL,
  value: /[%^][\w$.#]+/,
  symbol: /@[\w$.]+/,
  type: /\b(?:tensor|memref|vector)<[^<>]*>|![\w.]+|\b(?:[if]\d+|index|double|float|ptr)\b/,
  word: /\b[a-z]+\.[a-z_.\d]+|(?<=^\s*|= )[A-Za-z]\w*/,
});

const toyColourer = keywords => colourer({
  comment: /#.*/,
  literal: LITERAL,
  word: new RegExp(`\\b(?:${keywords.join("|")})\\b`),
  symbol: /\w+(?=\()/,
});

// `line` is {text, origins, lineage, version}, as page.py gives it.
function row(line, gutter, kind = "", colour = colourIR) {
  const made = element("div", `line ${kind}`, ...colour(line.text));
  made.dataset.gutter = gutter;
  made.line = line;
  return made;
}

const gap = (text = "...") => row({ text, origins: [] }, "", "comment");

// A line keeps its lineage from step to step, and no step reorders the lines that it keeps. So any
// two steps can be merged like sorted lists. Gives [before, after] pairs, where one may be missing.
function aligned(before, after) {
  const kept = new Set(before.map(line => line.lineage));
  const pairs = [];
  let next = 0, added = [];
  const catchUp = lineage => {
    while (next < before.length && before[next].lineage !== lineage)
      pairs.push([before[next++], added.shift()]);
    for (const line of added.splice(0)) pairs.push([undefined, line]);
  };
  for (const line of after) {
    if (kept.has(line.lineage)) {
      catchUp(line.lineage);
      pairs.push([before[next++], line]);
    } else added.push(line);
  }
  catchUp(null);
  return pairs;
}

const isSame = ([before, after]) => before?.version === after?.version;

function diffRows(before, after) {
  const CONTEXT = 3, pairs = aligned(before, after), rows = [];
  let added = [], isInGap = false;
  pairs.forEach((pair, i) => {
    if (!isSame(pair)) {
      if (pair[0]) rows.push(row(pair[0], "-", "removed"));
      if (pair[1]) added.push(row(pair[1], "+", "added"));
      isInGap = false;
      return;
    }
    rows.push(...added.splice(0));
    const isFar = pairs.slice(Math.max(0, i - CONTEXT), i + CONTEXT + 1).every(isSame);
    if (!(isFar && isInGap)) rows.push(isFar ? gap() : row(pair[1], ""));
    isInGap = isFar;
  });
  return [...rows, ...added];
}

function sideBySide(left, right) {
  const title = step => element("div", "line", step.id);
  const cell = (line, same, gutter, kind) =>
    line ? row(line, same ? "" : gutter, same ? "" : kind) : element("div", "blank");
  return [
    element("div", "pair heading", title(left), title(right)),
    ...aligned(left.lines, right.lines).map(pair => {
      const same = isSame(pair);
      const cells = [cell(pair[0], same, "-", "removed"), cell(pair[1], same, "+", "added")];
      return element("div", same ? "pair same" : "pair", ...cells);
    }),
  ];
}
