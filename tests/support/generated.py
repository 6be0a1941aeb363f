"""The files that are made from the compiler's own tables. Running this rewrites them."""

import json
from pathlib import Path

from toyc import highlighting, pipeline
from toyc.frontend import grammar, lexer
from toyc.frontend.lexer import DIGRAPHS, KEYWORDS

ROOT = Path(__file__).parents[2]

GRAMMAR_HEADING = """\
(* Toy's grammar, generated from the parser by `make generated`.

   NAME    what Python's str.isidentifier accepts, other than a keyword
   NUMBER  1   1.   .5   2.5e-3
   STRING  "any text on one line", with no escapes
   TENSOR  a whole rectangular literal of numbers, which the lexer reads as one token
   ENTRY   not in the text: the REPL puts it first *)
"""


def grammar_text():
    spelled = {terminal: f"'{word}'" for word, terminal in (KEYWORDS | DIGRAPHS).items()}
    rules = {}
    for name, symbols, _ in grammar.productions():
        rules.setdefault(name, []).append([spelled.get(symbol, symbol) for symbol in symbols])
    order = [grammar.START]
    for name in order:  # Each rule comes after the first that mentions it.
        mentioned = dict.fromkeys(symbol for symbols in rules[name] for symbol in symbols)
        order += [s for s in mentioned if s in rules and s not in order]
    lines = [GRAMMAR_HEADING]
    for name in order:
        alternatives = (" ".join(symbols) or "(* empty *)" for symbols in rules[name])
        lines.append(f"{name:11}= " + f"\n{'':11}| ".join(alternatives) + " ;")
    return "\n".join(lines) + "\n"


OPERATIONS_HEADING = """\
# Operations

These are the operations that toyc reads, verifies and runs. Any other is refused by name. This page
is generated from the dialects by `make generated`.

All have the generic form. The second column is what follows the name in the custom form: `$x` is an
operand, attribute or region, and `{{ }}` is optional. Outside `toy`, syntax and meaning are MLIR's,
within the limits in [Working with MLIR](mlir.md).
"""


def operations_text():
    dialects = {}
    for name, kind in sorted(pipeline.standard_registry().operations.items()):
        syntax = f"`{kind.syntax.strip()}`" if kind.syntax else "generic form only"
        summary = (kind.__doc__ or "").partition("\n")[0]
        dialects.setdefault(name.partition(".")[0], []).append(
            f"| `{name}` | {syntax} | {summary} |"
        )
    lines = [OPERATIONS_HEADING]
    for dialect in sorted(dialects, key=lambda name: name != "toy"):
        lines += [f"## {dialect}\n", "| operation | syntax | notes |", "| --- | --- | --- |"]
        lines += [*dialects[dialect], ""]
    return "\n".join(lines)


PASSES_HEADING = """\
# Passes

The pipeline, in order. This page is generated from `toyc/pipeline.py` by `make generated`.

Each pass is a flag of `toyc-opt` and a file under `toyc/passes/`, which opens with the IR before
and after it. *Level* says whether it runs only with or only without optimisation. *Chapter* is the
first `--chapter` that has it. `--disable-pass` takes the optional ones.
"""


def passes_text():
    lines = [PASSES_HEADING]
    for stage, rows in pipeline.TABLE.items():
        lines += [
            f"## To `{stage}`\n",
            "| pass | level | chapter | what it does |",
            "| --- " * 4 + "|",
        ]
        for row in rows:
            level = {True: "optimised", False: "plain", None: "both"}[row.optimised]
            level += ", optional" * row.optional
            link = f"[`{row.flag}`](../{row.source.__name__.replace('.', '/')}.py)"
            lines.append(f"| {link} | {level} | {row.chapter} | {row.summary} |")
        lines.append("")
    lines += ["## Why this order\n", "| this | runs before | because |", "| --- " * 3 + "|"]
    lines += [f"| `{rule.first}` | `{rule.second}` | {rule.reason} |" for rule in pipeline.ORDER]
    return "\n".join([*lines, ""])


def textmate_text():
    def rule(scope, pattern):
        return {"name": f"{scope}.toy", "match": pattern}

    name = lexer.NAME
    patterns = [
        rule("comment.line.number-sign", lexer.COMMENT),
        rule("string.quoted.double", lexer.STRING),
        {
            "match": rf"\b(def|struct)\s+({name})",
            "captures": {
                "1": {"name": "storage.type.toy"},
                "2": {"name": "entity.name.function.toy"},
            },
        },
        rule("keyword.control", rf"\b({'|'.join(highlighting.KEYWORDS)})\b|\bin\s+range\b"),
        rule("support.function", rf"\b({'|'.join(highlighting.BUILTINS)})(?=\s*\()"),
        rule("constant.numeric", lexer.NUMBER.pattern),
        rule("variable.other", name),
        rule("keyword.operator", highlighting.OPERATOR),
    ]
    whole = {"name": "Toy", "scopeName": "source.toy", "fileTypes": ["toy"], "patterns": patterns}
    return json.dumps(whole, indent=2) + "\n"


FILES = {
    "grammar/toy.tmLanguage.json": textmate_text,
    "grammar/toy.ebnf": grammar_text,
    "docs/operations.md": operations_text,
    "docs/passes.md": passes_text,
}

if __name__ == "__main__":
    for name, make in FILES.items():
        (ROOT / name).write_text(make(), encoding="utf-8")
