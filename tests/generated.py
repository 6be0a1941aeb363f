"""The files that are made from the compiler's own tables. Running this rewrites them."""

from pathlib import Path

from toyc.frontend import grammar
from toyc.frontend.lexer import KEYWORDS

ROOT = Path(__file__).parent.parent

GRAMMAR_HEADING = """\
(* Toy's grammar, generated from the parser by `make generated`.

   NAME    what Python's str.isidentifier accepts, other than a keyword or reserved word
   NUMBER  1   1.   .5   2.5e-3
   TENSOR  a whole rectangular literal of numbers, which the lexer reads as one token
   ENTRY   not in the text: the REPL puts it first

   Binary operators associate to the left. From loosest to tightest: {levels} *)
"""


def grammar_text():
    spelled = {terminal: f"'{word}'" for word, terminal in KEYWORDS.items()}
    rules = {}
    for name, symbols, _ in grammar.productions():
        rules.setdefault(name, []).append([spelled.get(symbol, symbol) for symbol in symbols])
    order = [grammar.START]
    for name in order:  # Each rule comes after the first that mentions it.
        mentioned = dict.fromkeys(symbol for symbols in rules[name] for symbol in symbols)
        order += [s for s in mentioned if s in rules and s not in order]
    levels = ", then ".join(" ".join(level) for level in grammar.PRECEDENCE)
    lines = [GRAMMAR_HEADING.format(levels=levels)]
    for name in order:
        alternatives = (" ".join(symbols) or "(* empty *)" for symbols in rules[name])
        lines.append(f"{name:11}= " + f"\n{'':11}| ".join(alternatives) + " ;")
    return "\n".join(lines) + "\n"


FILES = {"grammar/toy.ebnf": grammar_text}

if __name__ == "__main__":
    for name, make in FILES.items():
        (ROOT / name).write_text(make(), encoding="utf-8")
