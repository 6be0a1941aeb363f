"""Lessons 5, 6 and 7."""

import subprocess
import sys

import numpy as np

import toyc
from graders import EXAMPLES, count, expect
from toyc import extend

DIGITS = """func.func @f(%seen: memref<20xindex>) -> index {{
  %seven = arith.constant 7 : index
  %last = affine.for %i = {} to {} step {} iter_args(%so_far = %seven) -> index {{
    affine.store %so_far, %seen[%i] : memref<20xindex>
    %next = affine.apply affine_map<(i) -> (i + 1)>(%i)
    %shifted = arith.muli %so_far, %seven : index
    %sum = arith.addi %shifted, %next : index
    affine.yield %sum : index
  }}
  return %last : index
}}"""


def peeling(answer):
    for bounds in ((0, 9, 1), (0, 10, 3), (5, 17, 3), (2, 9, 2), (4, 4, 1)):
        steps, right, wanted = range(*bounds), 7, np.zeros(20, int)
        for i in steps:
            wanted[i], right = right, right * 7 + i + 1
        module, seen = extend.parse(DIGITS.format(*bounds), "mlir", [answer]), np.zeros(20, int)
        extend.run_passes(module, "peel")
        (loop,) = extend.loops_in(module)
        left = range(loop.lower_map.constant, loop.upper_map.constant, loop.step)
        expect(left == steps[1:], f"{steps} should leave {list(steps[1:])}, not {list(left)}")
        # Read again, so that the pipeline does not peel a second time.
        found = toyc.compile(str(module), language="mlir", checked=True).f(seen)
        expect(found == right and np.array_equal(seen, wanted), f"the loop over {steps} is wrong")


TRANSPOSE = """func.func @f(%a: memref<100x70xf64>, %b: memref<70x100xf64> {llvm.noalias}) {
  affine.for %i = 0 to 100 {
    affine.for %j = 0 to 70 {
      %x = affine.load %a[%i, %j] : memref<100x70xf64>
      affine.store %x, %b[%j, %i] : memref<70x100xf64>
    }
  }
  return
}"""


def schedule(answer):
    module = extend.parse(TRANSPOSE, "mlir", plugins=[answer])
    extend.run_passes(module, "schedule")
    expect(len(extend.loops_in(module)) == 4, "both loops should be tiled")
    expect(count(module, "scf.parallel") == 1, "threads should share one loop")
    a, b = np.arange(7000.0).reshape(100, 70), np.zeros((70, 100))
    toyc.compile(module).f(a, b)
    expect(np.array_equal(b, a.T), "the result is wrong")


def transform(answer):
    path = EXAMPLES / "layer.mlir"
    command = sys.executable, "-m", "toyc", path, "--schedule", answer, "-emit=mlir"
    done = subprocess.run(command, text=True, capture_output=True)
    expect(done.returncode == 0, done.stderr)
    module = extend.parse(done.stdout, "mlir")
    expect(count(module, "scf.forall") == 1, "threads should share one loop")
    is_masked = count(module, "vector.mask") and not count(module, "linalg.matmul")
    expect(is_masked, "the product should become masked vectors")
    layer = toyc.compile(path, schedule=answer).layer
    x, w, bias = np.random.default_rng(0).integers(-3, 4, (3, 480, 480)).astype(np.float32)
    expect(np.array_equal(layer(x, w, bias), np.maximum(x @ w + bias, 0)), "the result is wrong")
