"""A mark that says a loop's iterations are independent is true, or it is dropped."""

import numpy as np
import pytest
from helpers import entry_module, main, output_of, remarks_on_ir, run_ir

import toyc
from toyc.driver.compilation import Compilation

SHIFT = """func.func @f(%a: memref<?xf64>, %n: index) {
  %one = arith.constant 1.0 : f64
  affine.for %i = 0 to %n {
    %x = affine.load %a[%i] : memref<?xf64>
    %y = arith.addf %x, %one : f64
    affine.store %y, %a[%i + 1] : memref<?xf64>
  } {toy.independent}
  return }"""


def test_a_false_mark_is_dropped_with_a_remark():
    toyc.compile(SHIFT, language="mlir").f(a := np.zeros(500_001), 500_000)
    assert (a == np.arange(500_001)).all()
    assert "mark, which is not true" in remarks_on_ir(SHIFT)


def test_a_parallel_loop_keeps_the_state_in_an_alloca():
    f = toyc.compile(
        """func.func @f(%out: memref<400000xf64>) {
          %table = memref.alloca() : memref<4xf64>
          affine.parallel (%i) = (0) to (4) {
            %k = arith.index_cast %i : index to i64
            %x = arith.sitofp %k : i64 to f64
            affine.store %x, %table[%i] : memref<4xf64> }
          affine.parallel (%i) = (0) to (400000) {
            %x = affine.load %table[%i mod 4] : memref<4xf64>
            affine.store %x, %out[%i] : memref<400000xf64> }
          return }""",
        language="mlir",
    ).f
    f(out := np.zeros(400_000))
    assert (out == np.arange(400_000) % 4).all()


@pytest.mark.parametrize("kernel", ["a @ a", "sum(a * a, axis=0)", "transpose(a) + max(a, axis=1)"])
def test_the_marks_that_we_print_are_true_at_each_stage(kernel):
    compilation = Compilation()
    module = entry_module(f"def f(a) {{ return {kernel}; }}", [(300, 300)], compilation)
    text = compilation.listing(module, "mlir-affine")
    assert "toy.independent" in text
    assert "not true" not in remarks_on_ir(text)


def test_marks_survive_a_pass_of_mlir_opt_that_makes_buffers():
    a = (np.arange(300 * 300) % 7).reshape(300, 300)
    source = main("var a = reshape(arange(90000) % 7, 300, 300); print(sum(a @ a));")
    ours = output_of("toyc", "-", "-emit=mlir-affine", "--mlir-print-op-generic", stdin=source)
    copying = "affine-data-copy-generate{generate-dma=false fast-mem-space=0}"
    pipeline = f"--pass-pipeline=builtin.module(func.func({copying}))"
    theirs = output_of("mlir-opt", "--allow-unregistered-dialect", pipeline, stdin=ours)
    assert float(run_ir(theirs)) == (a @ a).sum()
