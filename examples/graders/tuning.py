"""Lesson 11. Real times are noisy, so the costs here are made up."""

import math
import random
import runpy
from functools import partial

from graders import expect

KNOBS = {name: list(range(1, 11)) for name in ("rows", "columns", "depth", "ahead")}
BUDGET = 80


def measure(best, tried, **setting):
    tried.append(setting)
    expect(len(tried) <= BUDGET, f"it has measured more than its budget of {BUDGET}")
    if setting["rows"] > 8 and setting["columns"] > 8:
        return math.inf
    return 1 + sum(math.log(setting[name] / best[name]) ** 2 for name in KNOBS)


def search(answer):
    for seed in range(10):
        best = dict(zip(KNOBS, random.Random(seed).choices(range(1, 9), k=4), strict=True))
        found = runpy.run_path(str(answer))["search"](KNOBS, partial(measure, best, []), BUDGET)
        expect(found == best, f"it gives {found}, but {best} is faster")
