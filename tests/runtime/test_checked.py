"""`checked=True`: undefined behaviour becomes a located error, and all else stays as it was."""

import pickle

import numpy as np
import pytest
from helpers import SAMPLES, printed, read, some_of

import toyc
from toyc.driver.compilation import Compilation

FUNCTION = """func.func private @first(%v: memref<2xf64, strided<[1], offset: 1>>) -> f64 {{
  %c0 = arith.constant 0 : index
  %x = memref.load %v[%c0] : memref<2xf64, strided<[1], offset: 1>>
  return %x : f64
}}
func.func @f(%a: memref<?xf64>, %i: index) -> f64 {{
  %c0 = arith.constant 0 : index
  %one = arith.constant 1.0 : f64
  %m = memref.alloc() : memref<4xf64>
  linalg.fill ins(%one : f64) outs(%m : memref<4xf64>)
  %is_one = arith.index_cast %i : index to i1
  {body}
  return %x : f64
}}"""
LOAD = "%x = memref.load %a[%c0] : memref<?xf64>"
FREE = "memref.dealloc %m : memref<4xf64>"
MAYBE_FREE = f"scf.if %is_one {{ {FREE} }}\n"
SUM = "%x = vector.reduction <add>, %v : vector<4xf64> into f64"
AS_FLOAT = "%x = arith.sitofp %q : i8 to f64"

# The body, an `%i` that is right and its result, an `%i` that is wrong and its error.
CASES = [
    ("%x = affine.load %a[%i + 1] : memref<?xf64>", 4, 5, 5, "load's subscript 6 .* of size 6"),
    (f"memref.store %one, %a[%i] : memref<?xf64>\n{LOAD}", 0, 1, -1, "store's subscript -1 "),
    (f"%v = vector.load %a[%i] : memref<?xf64>, vector<4xf64>\n{SUM}", 2, 14, 3, "subscript 6 "),
    (
        "%t = memref.expand_shape %m [[0, 1]] output_shape [4, 1]\n"
        ": memref<4xf64> into memref<4x1xf64>\n"
        "%v = vector.load %t[%i, %c0] : memref<4x1xf64>, vector<4xf64>\n" + SUM,
        0, 4, 1, "subscript 3 is out of range for axis 1",
    ),
    (
        "%k = arith.constant dense<[false, true, true, false]> : vector<4xi1>\n"
        "%z = arith.constant dense<0.0> : vector<4xf64>\n"
        "%v = vector.maskedload %a[%i], %k, %z\n"
        f": memref<?xf64>, vector<4xi1>, vector<4xf64> into vector<4xf64>\n{SUM}",
        3, 9, 4, "subscript 6 ",
    ),
    (
        "%v = memref.subview %a[%i] [2] [2]\n"
        ": memref<?xf64> to memref<2xf64, strided<[2], offset: ?>>\n"
        "%x = memref.load %v[%c0] : memref<2xf64, strided<[2], offset: ?>>",
        3, 3, 4, "view's subscript 6 ",
    ),
    (
        "%v = memref.reinterpret_cast %m to offset: [0], sizes: [%i], strides: [1]\n"
        ": memref<4xf64> to memref<?xf64>\n%x = memref.load %v[%c0] : memref<?xf64>",
        4, 1, 5, "reaches element 4 of a buffer of size 4",
    ),
    (
        "%b = memref.alloc(%i) : memref<?xf64>\n"
        "memref.copy %a, %b : memref<?xf64> to memref<?xf64>\n"
        "%x = memref.load %b[%c0] : memref<?xf64>",
        6, 0, 5, "sizes 6 and 5 on axis 0",
    ),
    (
        "%v = memref.subview %m[1] [2] [1]\n"
        ": memref<4xf64> to memref<2xf64, strided<[1], offset: 1>>\n"
        f"{MAYBE_FREE}%new = memref.alloc() : memref<4xf64>\n"
        "memref.copy %new, %new : memref<4xf64> to memref<4xf64>\n"
        "%x = func.call @first(%v) : (memref<2xf64, strided<[1], offset: 1>>) -> f64",
        0, 1, 1, "3:8: error: use after free: 'memref.load'",
    ),
    (f"{MAYBE_FREE}{FREE}\n{LOAD}", 0, 0, 1, "13:1: error: double free"),
    (
        "%s = memref.alloca() : memref<4xf64>\n%p = arith.select %is_one, %s, %m : memref<4xf64>\n"
        f"memref.dealloc %p : memref<4xf64>\n{LOAD}",
        0, 0, 1, "'memref.alloc' did not make it",
    ),
    *(
        (
            "%d = arith.index_cast %i : index to i8\n%n = arith.constant -128 : i8\n"
            f"%q = arith.{name} %n, %d : i8\n{AS_FLOAT}",
            2, result, wrong, words,
        )
        for name, result, wrong, words in [
            ("divsi", -64, 0, "division by zero"),
            ("remui", 0, 0, "division by zero"),
            ("ceildivsi", -64, 0, "division by zero"),
            ("divsi", -64, -1, "the least i8 is divided by -1"),
        ]
    ),
]  # fmt: skip


@pytest.mark.parametrize(("body", "right", "result", "wrong", "words"), CASES)
def test_faults(body, right, result, wrong, words):
    f = toyc.compile(FUNCTION.format(body=body), language="mlir", checked=True).f
    assert f(np.arange(6.0), right) == result
    with pytest.raises(toyc.ToyError, match=words):
        f(np.arange(6.0), wrong)
    assert f(np.arange(6.0), right) == result


def test_a_pickled_function_is_still_checked():
    f = toyc.compile(FUNCTION.format(body=CASES[0][0]), language="mlir", checked=True).f
    with pytest.raises(toyc.ToyError, match="out of range"):
        pickle.loads(pickle.dumps(f))(np.arange(6.0), 5)


def test_the_quarantine_is_emptied_without_a_false_alarm():
    """It frees 80 GB in all, of which it touches a page or two in each buffer."""
    body = """affine.for %k = 0 to 20000 {
      %b = memref.alloc(%i) : memref<?xf64>
      memref.store %one, %b[%k] : memref<?xf64>
      memref.dealloc %b : memref<?xf64>
    }
    %x = memref.load %m[%c0] : memref<4xf64>"""
    f = toyc.compile(FUNCTION.format(body=body), language="mlir", checked=True).f
    assert f(np.zeros(1), 500_000) == 1


@pytest.mark.parametrize("sample", some_of(SAMPLES, 0), ids=lambda path: path.stem)
def test_right_programs_pass(sample, monkeypatch):
    monkeypatch.chdir(sample.parent)
    monkeypatch.setattr(Compilation, "verify_each", False)
    compilation = Compilation(checked=True)
    output = printed(lambda: compilation.run(read(sample.read_text(), compilation)))
    assert output == sample.with_suffix(".out").read_text()
