"""A matrix product, scheduled by hand. Run it to time each step beside toyc's own schedule."""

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
    """Yields the name of each step when it has been taken."""
    i, j, _ = extend.loops_in(module)
    strip, j = extend.tile([j], [2 * lanes])
    yield "tile"
    strip, i = extend.interchange(i, strip)
    yield "interchange"
    extend.parallelize(strip)
    yield "parallelize"
    rows = 12 if lanes == 8 else 6  # AVX-512 has 32 registers, and AVX2 has 16.
    i, _ = extend.unroll(i, rows, jam=True)
    yield "unroll and jam"
    extend.vectorize(extend.loops_in(i)[0], 2 * lanes)
    yield "vectorize"


def seconds(call):
    return min(timeit.repeat(call, number=1, repeat=9))


@extend.compiler_pass()
def steps(module, context):
    a, b, c = np.random.default_rng(0).integers(-9, 9, (3, N, N)).astype(float)
    own = partial(toyc.compile("def product(a, b) { return a @ b; }").product, a, b)
    for step in schedule(module, context.lanes()):
        c.fill(0)
        speed = seconds(own) / seconds(partial(toyc.compile(module).product, a, b, c))
        if not np.array_equal(c, own()):
            raise SystemExit(f"after {step}, the product is wrong")
        print(f"{step:16}{speed:5.2f} x the speed of toyc's own")


if __name__ == "__main__":
    extend.run_passes(extend.parse(PRODUCT, language="mlir"), steps)
