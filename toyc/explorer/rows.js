// Turns lines of text into coloured rows.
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

// An item is a line as a pane shows it: with its `gutter`, and the `kind` of its row.
function row(item, colour = colourIR) {
  const made = element("div", `line ${item.kind ?? ""}`, ...colour(item.line.text));
  made.dataset.gutter = item.gutter;
  return made;
}

// `code` and *emphasis*, which is all the Markdown that a pass's summary has.
const prose = text => text.split(/(`[^`]+`|\*[^*\s][^*]*\*)/).map(
  (part, i) => i % 2 ? element(part[0] === "`" ? "code" : "em", "", part.slice(1, -1)) : part);
