"""Lessons 1 and 2."""

import numpy as np

import toyc
from graders import EXAMPLES, count, expect, printed_by
from toyc import extend


def stages(answer):
    expect(printed_by(toyc.compile(answer)) == ["31.000000"], "the wettest week had 31 mm")
    module, rain = (
        extend.parse(each.read_text("utf-8")) for each in (answer, EXAMPLES / "rain.toy")
    )
    extend.run_passes(module, "mlir")
    table = max((op.value for op in rain.find(extend.toy.Constant)), key=lambda x: len(x.data))
    expect(
        table in [op.value for op in module.find(extend.toy.Constant)], "it should read the rain"
    )
    extend.run_passes(module, "mlir-tensor")
    fused = [op for op in module.walk() if op.name == "toy.fused"]
    is_one_nest = len(fused) == 1 and count(fused[0], "toy.sum") == count(fused[0], "toy.max") == 1
    expect(is_one_nest, "a sum and a maximum should share one fused group")


def operation(answer):
    for width, call in ((2, "pool(x)"), (3, "pool(x, width=3)"), (7, "pool(x, width=7)")):
        f = toyc.compile(f"def f(x) {{ return {call}; }}", plugins=[answer]).f
        for length in (300, 2, 7, 20):
            x = np.sin(np.arange(length)) - 0.9
            right = x[: length // width * width].reshape(-1, width).max(axis=1)
            expect(np.array_equal(f(x), right), f"{call} is wrong for {length} elements")
