"""Compiles damaged copies of the samples and of their stages. Each must compile, or be refused.

`make fuzz` runs it, with a count and a first seed as its arguments.
"""

import random
import re
import sys
import traceback
from functools import cache

from fuzz import run_seeds
from helpers import IR_STAGES, ROOT, SAMPLES, in_a_child, lowered

from toyc import ToyError
from toyc.driver.compilation import Compilation
from toyc.driver.entry_points import require_main
from toyc.ir.text.printer import to_text
from toyc.support.diagnostics import UNKNOWN, Source

PIECE = re.compile(r'[%@^#!]?[A-Za-z_][\w.$]*|%?[0-9][0-9.]*(?:e[-+]\d+)?|"[^"\n]*"|\s+|.')
STRANGERS = [
    "0",
    "1",
    "-1",
    "?",
    "*",
    ":",
    "9" * 20,
    "\0",
    '"',
    "{",
    ")",
    "[]",
    "index",
    "f32",
    "i1",
]
HAND_WRITTEN = sorted(
    path
    for folder in ("passes", "analysis", "dialects")
    for path in (ROOT / "tests" / folder).rglob("*.mlir")
)


@cache
def stage_of(sample, stage, optimise, generic):
    return to_text(lowered(sample.read_text(), stage, optimise), generic=generic)


def original(seed):
    """Its name and its text. Neighbouring seeds share one, since making it takes time."""
    pick = random.Random(seed // 25).choice
    sample = pick([each for each in SAMPLES if "load" not in each.read_text()])
    if (kind := pick(["toy", "toy", "stage", "stage", "stage", "by hand"])) == "stage":
        return "a.mlir", stage_of(sample, pick(IR_STAGES), pick([True, False]), pick([0, 0, 0, 1]))
    path = sample if kind == "toy" else pick(HAND_WRITTEN)
    return path.name, re.sub(r"(?m)^(//|# ).*\n", "", path.read_text())


def damaged(text, dice):
    """Most damage swaps a piece for one of its own kind, which gets past the parser."""
    pieces = PIECE.findall(text)
    solid = [i for i, piece in enumerate(pieces) if not piece.isspace()]
    words = [i for i in solid if pieces[i][-1].isalnum()]
    for _ in range(dice.choice([1, 1, 1, 2])):
        place, chance = dice.choice(words), dice.random()
        if chance < 0.6:
            kind = re.sub("[a-z]", "[a-z]", re.sub("[0-9]", "[0-9]", re.escape(pieces[place][:1])))
            family = pieces[place].partition(".")[0] + "." if "." in pieces[place][1:] else ""
            alike = [
                p for p in pieces if re.match(kind, p) and (p.startswith(family) or p[:1].isdigit())
            ]
            pieces[place] = dice.choice(alike)
        elif chance < 0.8:
            pieces[dice.choice(solid)] = dice.choice([*STRANGERS, "", "", dice.choice(pieces)])
        else:
            lines = "".join(pieces).splitlines(keepends=True)
            line = lines.pop(dice.randrange(len(lines)))
            lines.insert(dice.randrange(len(lines) + 1), line * dice.randrange(3))
            return "".join(lines)
    return "".join(pieces)


def verdict(name, text, optimise):
    """Nothing is run: a damaged program may loop for ever, and damaged IR may write anywhere."""
    compilation, source = Compilation(optimise), Source(name, text)
    try:
        module = (compilation.read_toy if name.endswith("toy") else compilation.read_mlir)(source)
        if "main" in text:
            require_main(module, source)
        compilation.listing(module, "asm")
    except ToyError as error:
        return "refused" if error.diagnostics[0].location is not UNKNOWN else f"no place: {error}"
    except Exception:
        return traceback.format_exc(limit=-3)
    return "compiled"


def case(seed):
    (name, text), dice = original(seed), random.Random(seed)
    return name, damaged(text, dice), dice.random() < 0.7


def report(seed):
    found = in_a_child(verdict, *case(seed))
    return None if found in ("refused", "compiled") else f"seed {seed}: {found}"


def warm_up():
    verdict("a.mlir", stage_of(SAMPLES[0], "mlir", False, False), True)


if __name__ == "__main__":
    warm_up()
    sys.exit(run_seeds(report, *map(int, sys.argv[1:])))
