"""A process that is used for long does not keep growing."""

import gc
from pathlib import Path

import numpy as np
import pytest
from helpers import printed

import toyc
from toyc.driver.compilation import Compilation
from toyc.support.diagnostics import Source
from toyc.tools.repl.session import Session


def growth(step, times):
    """In MB of resident memory, from the end of the first fifth."""

    def resident():
        gc.collect()
        return int(Path("/proc/self/statm").read_text().split()[1]) / 256

    for n in range(times // 5):
        step(n)
    before = resident()
    for n in range(times // 5, times):
        step(n)
    return resident() - before


def test_ten_thousand_calls():
    f = toyc.compile("def f(a, i) { a[i] = sum(a, axis=0); return {a @ transpose(a), a[i]}; }").f

    def call(n):
        rows, row = 2 + n % 200, n % 7
        if row < rows:
            assert f(np.ones((rows, 30)), row)[1][0] == rows
        else:
            with pytest.raises(toyc.ToyError, match="out of range"):
                f(np.ones((rows, 30)), row)

    assert growth(call, 10_000) < 5


def test_a_thousand_entries():
    session = Session(Compilation())

    def enter(n):
        entry = f"def g(x) {{ return x + {n}; }} var a = g(arange({n + 1})); a[0] = 1; a[-1]"
        assert float(printed(lambda: session.enter(Source("<entry>", entry)))) == (2 * n or 1)

    assert growth(enter, 1000) < 5  # llvmlite's pass builder leaks 1.5 KB a compile.
