"""Matrix products of many shapes, beside the BLAS of NumPy and that of PyTorch."""

from collections.abc import Iterator
from functools import partial
from statistics import geometric_mean

import numpy as np
import torch
from measuring import Figure, print_table, side_by_side, spell

import toyc

# Rows, depth and columns.
SHAPES = {
    "square": [(256, 256, 256), (512, 512, 512), (1024, 1024, 1024)],
    "odd": [(127, 255, 509), (333, 777, 555), (1001, 999, 501)],
    "small": [(32, 32, 32), (64, 64, 64), (96, 96, 96), (128, 128, 128)],
    "thin": [(4000, 64, 64), (2000, 500, 16), (16, 500, 2000), (1000, 16, 1000)],
    "deep": [(64, 4000, 64), (256, 4096, 128), (16, 20000, 16)],
    "few rows": [(1, 768, 768), (1, 768, 3072), (1, 4096, 1000), (4, 1024, 1024)],
}

PRODUCT = """
!a = tensor<{rows}x{depth}x{element}>
!b = tensor<{depth}x{columns}x{element}>
!c = tensor<{rows}x{columns}x{total}>
func.func @product(%a: !a, %b: !b) -> !c {{
  %zeros = arith.constant dense<{zero}> : !c
  %c = linalg.matmul ins(%a, %b : !a, !b) outs(%zeros : !c) -> !c
  return %c : !c
}}
"""
ELEMENTS = {
    np.float32: {"element": "f32", "total": "f32", "zero": "0.0"},
    np.float64: {"element": "f64", "total": "f64", "zero": "0.0"},
    np.int8: {"element": "i8", "total": "i32", "zero": "0"},
}


def ours(shape: tuple[int, int, int], dtype: type) -> partial:
    """A call that has been checked. Its arguments are small whole numbers, so it is exact."""
    rows, depth, columns = shape
    random = np.random.default_rng(0)
    a, b = (random.integers(-9, 10, each).astype(dtype) for each in (shape[:2], shape[1:]))
    text = PRODUCT.format(rows=rows, depth=depth, columns=columns, **ELEMENTS[dtype])
    call = partial(toyc.compile(text, language="mlir").product, a, b)
    np.testing.assert_array_equal(call(), a.astype(float) @ b.astype(float))
    return call


def figures() -> Iterator[Figure]:
    rows, speeds = [], []
    for kind, shape in ((kind, shape) for kind, shapes in SHAPES.items() for shape in shapes):
        rows.append([kind, " x ".join(map(str, shape))])
        for dtype in (np.float32, np.float64):
            call = ours(shape, dtype)
            tensors = map(torch.from_numpy, call.args)
            peers = partial(np.matmul, *call.args), partial(torch.mm, *tensors)
            seconds = side_by_side(call, *peers, rounds=3, warm=True)
            speeds.append(min(seconds[1:]) / seconds[0])
            rows[-1] += [*map(spell, seconds), f"{speeds[-1]:.2f}"]
    contenders = "NumPy", "PyTorch", "speed"
    print_table(["kind", "shape", "toyc, `f32`", *contenders, "toyc, `f64`", *contenders], rows)
    unit = "x the faster BLAS's speed"
    yield Figure("products, geometric mean", geometric_mean(speeds), unit, 1)
    yield Figure("the worst product", min(speeds), unit, 0.8)

    calls = (ours((512, 512, 512), dtype) for dtype in (np.int8, np.float32))
    seconds = side_by_side(*calls, rounds=5, warm=True)
    work = "a product of `i8` that sums in `i32`, 512 x 512 x 512"
    yield Figure(work, seconds[1] / seconds[0], "x the speed in `f32`", 1, seconds=(*seconds,))
