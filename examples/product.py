"""A matrix product, scheduled by hand. Run it to time each stage beside toyc's own schedule."""

import timeit
from functools import partial

import numpy as np

import toyc
from toyc import extend

N = 480
MATRIX = f"memref<{N}x{N}xf64>"
PRODUCT = f"""
func.func @product(%a: {MATRIX}, %b: {MATRIX}, %c: {MATRIX} {{llvm.noalias}}) {{
  %zero = arith.constant 0.0 : f64
  affine.for %i = 0 to {N} {{
    affine.for %j = 0 to {N} {{
      %sum = affine.for %k = 0 to {N} iter_args(%so_far = %zero) -> f64 {{
        %x = affine.load %a[%i, %k] : {MATRIX}
        %y = affine.load %b[%k, %j] : {MATRIX}
        %term = arith.mulf %x, %y fastmath<contract> : f64
        %next = arith.addf %so_far, %term fastmath<contract> : f64
        affine.yield %next : f64
      }}
      affine.store %sum, %c[%i, %j] : {MATRIX}
    }}
  }}
  return
}}"""


def schedule(module, lanes):
    """Yields the name of each stage when its steps have been taken."""
    rows, columns = 6, lanes * (4 if lanes == 8 else 2)  # AVX-512 has 32 registers, not 16.
    i, j, k = extend.loops_in(module)
    a, b = module.find(extend.affine.Load)
    down, across, _, finish = extend.tile([i, j], [120, 96])
    blocks, k = extend.tile([k], [240])
    i, j, start = extend.keep_results(blocks, i, [i, j], accumulate=True)
    extend.interchange(j, blocks)
    extend.interchange(i, blocks)
    yield "tile"
    panels, j = extend.tile([j], [columns])
    *outer, copy_b = extend.pack(b, i, [panels, k, j])
    extend.interchange(*outer)
    extend.tile([i], [rows])
    *_, copy_a = extend.pack(a, i, [i, k])
    yield "pack"
    extend.pad(j, columns)
    extend.pad(i, rows)
    extend.unroll(i, rows, jam=True)
    yield "unroll and jam"
    extend.vectorize(j, columns)
    for loop in (*extend.loops_in(start), copy_a, copy_b, finish):
        extend.vectorize(loop, lanes)
    yield "vectorize"
    extend.parallelize(extend.coalesce([down, across]))
    yield "parallelize"


def ratio_of_speeds(call, peer):
    """They take turns, so that noise falls on both, and each counts with its best call."""
    times = [[min(timeit.repeat(f, number=1, repeat=3)) for f in (call, peer)] for _ in range(9)]
    ours, theirs = map(min, zip(*times, strict=True))
    return theirs / ours


@extend.compiler_pass()
def steps(module, context):
    a, b, c = np.random.default_rng(0).integers(-9, 9, (3, N, N)).astype(float)
    own = partial(toyc.compile("def product(a, b) { return a @ b; }").product, a, b)
    for step in schedule(module, context.lanes()):
        c.fill(0)
        speed = ratio_of_speeds(partial(toyc.compile(module).product, a, b, c), own)
        if not np.array_equal(c, own()):
            raise SystemExit(f"after {step}, the product is wrong")
        print(f"{step:16}{speed:5.2f} x the speed of toyc's own")


if __name__ == "__main__":
    extend.run_passes(extend.parse(PRODUCT, language="mlir"), steps)
