"""Shape inference can run again on what later passes have made."""

from helpers import run_ir

UPDATE = """toy.func @main() {
  %c2 = arith.constant 2 : index
  %one = toy.constant dense<1.0> : tensor<f64>
  %old = toy.constant dense<[[3.0, 4.0], [5.0, 6.0]]> : tensor<2x2xf64>
  %row = toy.stretch %one along [] to (%c2) : (tensor<f64>) -> tensor<?xf64>
  %new = tensor.insert_slice %row into %old[1, 0] [1, %c2] [1, 1]
    : tensor<?xf64> into tensor<2x2xf64>
  toy.print %new : tensor<2x2xf64>
  toy.return
}"""


def test_a_slice_keeps_the_type_that_its_sizes_say():
    assert list(map(float, run_ir(UPDATE).split())) == [3, 4, 1, 1]
