"""Searches the numbers in a product's schedule for the fastest: python examples/autotune.py"""

import itertools
import math
import random
import re
import timeit
from functools import partial
from pathlib import Path

import numpy as np

import toyc

SOURCE = "def product(a, b) { return a @ b; }"
SCRIPT = Path(__file__).with_name("product-schedule.mlir").read_text(encoding="utf-8")
A, B = np.random.default_rng(0).random((200, 300)), np.random.default_rng(1).random((300, 100))

KNOBS = {"rows": [2, 3, 4, 6, 8], "columns": [4, 8, 12, 16], "depth": [25, 50, 100, 150, 300]}


def script_for(rows, columns, depth):
    """The micro-kernel keeps `rows` x `columns` results, and takes `depth` steps at a time."""
    edits = {
        "sizes = [102, 16]": f"sizes = [{rows * math.ceil(100 / rows)}, {2 * columns}]",
        "sizes = [150]": f"sizes = [{depth}]",
        "sizes = [8]": f"sizes = [{columns}]",
        "sizes = [6]": f"sizes = [{rows}]",
        "multiple = 6": f"multiple = {rows}",
        "factor = 6": f"factor = {rows}",
        "width = 8": f"width = {columns}",
    }
    return re.sub("|".join(map(re.escape, edits)), lambda found: edits[found[0]], SCRIPT)


def seconds_for(**setting):
    """The best of several calls, since noise only ever adds. A refused schedule takes for ever."""
    product = toyc.compile(SOURCE, schedule=script_for(**setting)).product
    try:
        result = product(A, B)
    except toyc.ToyError:
        return math.inf
    np.testing.assert_allclose(result, A @ B)
    return min(timeit.repeat(partial(product, A, B), number=1, repeat=200))


def search(knobs, measure, budget):
    """Measure as many random settings as the budget allows, and give the best."""
    every = [dict(zip(knobs, each, strict=True)) for each in itertools.product(*knobs.values())]
    tried = random.Random(0).sample(every, min(budget, len(every)))
    return min(tried, key=lambda setting: measure(**setting))


if __name__ == "__main__":
    best = search(KNOBS, seconds_for, budget=20)
    usual = seconds_for(rows=6, columns=8, depth=150)
    print(f"{best} runs at {usual / seconds_for(**best):.2f} x the speed of the script as it was")
