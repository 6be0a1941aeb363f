"""Hand-written nests that compute a bound, an offset or a view between their loops.

A loop pass builds code ahead of the nest, where such a value does not exist yet.
"""

import numpy as np
import pytest

import toyc

MATRIX = "memref<?x?xf64>"
SIZE = 70

FUNCTION = """
func.func @main(%a: MATRIX, %b: MATRIX) -> MATRIX {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f64
  %n = memref.dim %a, %c0 : MATRIX
  %all = arith.muli %n, %n : index
  %out = memref.alloc(%n, %n) : MATRIX
  affine.for %i = 0 to %n { affine.for %j = 0 to %n { affine.store %zero, %out[%i, %j] : MATRIX } }
  affine.for %i = 0 to %n {
    %least = affine.min affine_map<()[s0] -> (s0, 5000)>()[%n]
    %quotient = arith.divsi %all, %n : index
    %sized = memref.cast %b : MATRIX to memref<70x?xf64>
    %view = memref.cast %sized : memref<70x?xf64> to MATRIX
    BODY
  }
  return %out : MATRIX
}"""

COLUMN_SUMS = """
%sum = affine.for %k = 0 to END iter_args(%so_far = %zero) -> (f64) {
  %x = affine.load SOURCE[%k + OFFSET, %i] : MATRIX
  %next = arith.addf %so_far, %x fastmath<reassoc> : f64
  affine.yield %next : f64
}
affine.store %sum, %out[%i, %i] : MATRIX"""

TRANSPOSE = """
affine.for %j = 0 to END {
  %x = affine.load SOURCE[%j + OFFSET, %i] : MATRIX
  affine.store %x, %out[%i, %j] : MATRIX
}"""

PRODUCT = """
affine.for %j = 0 to END {
  affine.for %k = 0 to END {
    %x = affine.load %a[%j, %i] : MATRIX
    %y = affine.load SOURCE[%i + OFFSET, %k] : MATRIX
    %so_far = affine.load %out[%j, %k] : MATRIX
    %term = arith.mulf %x, %y : f64
    %next = arith.addf %so_far, %term : f64
    affine.store %next, %out[%j, %k] : MATRIX
  }
}"""

NESTS = {
    "column sums": (COLUMN_SUMS, lambda a, b: np.diag(b.sum(0))),
    "transpose": (TRANSPOSE, lambda a, b: b.T),
    "product": (PRODUCT, lambda a, b: a @ b),
}
INSIDE = {
    "bound": {"END": "%least"},
    "bound that cannot move": {"END": "%quotient"},
    "offset": {"OFFSET": "symbol(%least) - symbol(%n)"},
    "view": {"SOURCE": "%view"},
}


@pytest.mark.parametrize("inside", INSIDE)
@pytest.mark.parametrize("nest", NESTS)
def test_the_answer_is_numpys(nest, inside):
    body, with_numpy = NESTS[nest]
    words = {"BODY": body, "MATRIX": MATRIX, "END": "%n", "OFFSET": "0", "SOURCE": "%b"}
    text = FUNCTION
    for word, meaning in (words | INSIDE[inside]).items():
        text = text.replace(word, meaning)
    a, b = np.random.default_rng(0).integers(-9, 9, (2, SIZE, SIZE)).astype(float)
    result = toyc.compile(text, language="mlir").main(a, b)
    np.testing.assert_array_equal(result, with_numpy(a, b))


def test_rows_whose_length_the_vectoriser_computes_for_each_row():
    program = toyc.compile("def f(x) { return sum(x - reshape(x, 8, -1), axis=-1) + 0 == 0; }")
    x = np.array([1.0, 3, 2, 2, 0, 4, 2, 2])
    np.testing.assert_array_equal(program.f(x), x == 2)
