"""A print reads a whole buffer, so a loop that also stores to that is not independent."""

from helpers import run_ir

PROGRAM = """func.func @main() {
  %a = memref.alloca() : memref<2xf64>
  %one = arith.constant 1.0 : f64
  %two = arith.constant 2.0 : f64
  affine.store %one, %a[1] : memref<2xf64>
  affine.for %i = 0 to 2 {
    affine.store %two, %a[%i] : memref<2xf64>
    toy.print %a : memref<2xf64>
  } {toy.independent}
  return
}"""


def test_a_print_in_a_marked_loop_sees_each_store():
    assert list(map(float, run_ir(PROGRAM).split())) == [2, 1, 2, 2]
