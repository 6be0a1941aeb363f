"""Checks your answer to the exercise of a lesson: python examples/check.py LESSON FILE"""

import contextlib
import io
import subprocess
import sys
from pathlib import Path

import numpy as np

import toyc
from toyc import extend

HERE = Path(__file__).parent


def expect(holds, complaint):
    if not holds:
        sys.exit(f"not yet: {complaint}")


def count(module, name):
    return sum(op.name == name for op in module.walk())


def printed_by(program):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        program.main()
    return output.getvalue().split()


def stages(answer):
    expect(printed_by(toyc.compile(answer)) == ["31.000000"], "the wettest week had 31 mm")
    module = extend.parse(answer.read_text(encoding="utf-8"))
    extend.run_passes(module, "mlir-tensor")
    fused = [op for op in module.walk() if op.name == "toy.fused"]
    is_one_nest = len(fused) == 1 and count(fused[0], "toy.sum") == count(fused[0], "toy.max") == 1
    expect(is_one_nest, "a sum and a maximum should share one fused group")


def operation(answer):
    f = toyc.compile("def f(x) { return pool(x, width=3); }", plugins=[answer]).f
    for length in (2, 7, 300):
        x = np.sin(np.arange(length))
        right = x[: length // 3 * 3].reshape(-1, 3).max(axis=1)
        expect(np.array_equal(f(x), right), f"the result for {length} elements is wrong")


PRODUCT = """func.func @f(%a: f64, %b: f64) -> f64 {
  %x = dual.make %a, %b
  %y = dual.mul %x, %x
  %z = dual.part value %y
  return %z : f64
}"""


def rewrite(answer):
    module = extend.parse(PRODUCT, "mlir", plugins=[HERE / "dual.py", answer])
    extend.run_passes(module, "value-of-product")
    expect(count(module, "dual.mul") == 0, "the 'dual.mul' should have gone")
    expect(toyc.compile(module).f(3, 5) == 9, "the value of 3 squared is 9")


PARITIES = """func.func @f(%n: i32) -> (i32, i32) {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %twice = arith.muli %n, %c2 : i32
  %a, %b = affine.for %i = 0 to 3 iter_args(%p = %c2, %q = %c2) -> (i32, i32) {
    %next_p = arith.addi %p, %twice : i32
    %next_q = arith.addi %q, %n : i32
    affine.yield %next_p, %next_q : i32, i32
  }
  %low_a = arith.andi %a, %c1 : i32
  %low_b = arith.andi %b, %c1 : i32
  return %low_a, %low_b : i32, i32
}"""


def dataflow(answer):
    module = extend.parse(PARITIES, "mlir", plugins=[answer])
    extend.run_passes(module, "fold-parity")
    expect(toyc.compile(module).f(7) == (0, 1), "the pass has changed the results")
    expect(count(module, "arith.andi") == 1, "one of the two 'arith.andi' should have gone")


def loop_pass(answer):
    rain = HERE / "rain.toy"
    right = printed_by(toyc.compile(rain))
    expect(printed_by(toyc.compile(rain, plugins=[answer])) == right, "the sum is still wrong")
    module = extend.parse(rain.read_text(encoding="utf-8"))
    extend.run_passes(module, "mlir-affine", "mem2reg")
    module = extend.parse(str(module), "mlir", plugins=[answer])
    extend.run_passes(module, "peel")
    expect(extend.loops_in(module)[-1].extent == 20, "20 of the 21 iterations should be left")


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
    layer = toyc.compile(HERE / "layer.mlir", schedule=answer).layer
    x, w, bias = np.random.default_rng(0).integers(-3, 4, (3, 480, 480)).astype(np.float32)
    expect(np.array_equal(layer(x, w, bias), np.maximum(x @ w + bias, 0)), "the result is wrong")
    command = sys.executable, "-m", "toyc", HERE / "layer.mlir", "--schedule", answer, "-emit=mlir"
    module = extend.parse(subprocess.check_output(command, text=True), "mlir")
    expect(count(module, "scf.forall") == 1, "threads should share one loop")
    is_masked = count(module, "vector.mask") and not count(module, "linalg.matmul")
    expect(is_masked, "the product should become masked vectors")


LESSONS = {
    "1": stages, "2": operation, "3": rewrite, "4": dataflow, "5": loop_pass, "6": schedule,
    "7": transform,
}  # fmt: skip

if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in LESSONS:
        sys.exit(__doc__)
    try:
        LESSONS[sys.argv[1]](Path(sys.argv[2]))
    except (toyc.ToyError, OSError, ValueError) as error:
        sys.exit(f"not yet: {error}")
    print("right")
