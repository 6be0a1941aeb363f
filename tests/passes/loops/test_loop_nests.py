"""Loops over elements: what the passes make of them, and that every bit and every error stays."""

import re

import numpy as np
import pytest
from helpers import (
    called,
    entry_module,
    parse_ir,
    remarks_on,
    run_ir,
    run_with_real_mlir,
    transformed,
)

import toyc
from toyc.driver.compilation import Compilation

SQUARE = "for i in range(1, n) { for j in range(1, n) { %s } }"
BY_COLUMNS = "for j in range(1, n) { for i in range(1, n) { %s } }"
STEP = "c[i, j] = c[i, j] + a[i, k] * b[k, j];"

# Each with a remark that it must get, and one that it must not.
NESTS = {
    SQUARE % "c[i, j] = a[i - 1, j] + a[i, j - 1];": ("vectorised this loop", "keep its order:"),
    SQUARE % "c[i, j] = c[i - 1, j] * a[i, j];": ("vectorised this loop", "into chunks for"),
    SQUARE % "c[i, j] = c[i, j - 1] * a[i, j];": ("into chunks for", "vectorised this loop"),
    SQUARE % "c[i, j] = c[j, i] + 1;": ("both touch the element", "into chunks for"),
    SQUARE % "c[i, j] = a[i - 2, j - 2];": ("is not affine", "raised this loop"),
    SQUARE % "if a[i, j] > 0 { c[i, j] = b[i, j + 1]; }": ("vectorised this loop", "keep its"),
    SQUARE % "if j > 2 { c[i, j] = b[0, 0]; } else { c[i, j] = 1; }": ("no vector form", "keep"),
    BY_COLUMNS % "c[i, j] = c[i - 1, j - 1] + a[i, j];": ("interchanged", "tile"),
    BY_COLUMNS % "c[i, j] = c[i + 1, j - 1] + a[i, j];": ("raised this loop", "interchanged"),
    "for j in range(n) { var s = c[5, j]; for i in range(n) { c[i, j] = s + a[i, j]; } }": (
        "raised this loop", "interchanged",
    ),
    "for i in range(n) { for j in range(i + 9, n) { c[i, j] = c[i, j] + c[j, i]; } }": (
        "into chunks for", "keep its order:",
    ),
    "for i in range(n / 2) { c[0, 2 * i] = c[0, 2 * i + 1] + 1; }": ("independent", "keep its"),
    "for i in range(n) { for k in range(n) { c[0, i] = c[0, i] + c[0, k] * a[i, k]; } }": (
        "keep its order:", "kept the element",
    ),
    "for k in range(n) { for j in range(n) { for i in range(n) { " + STEP + " } } }": (
        "micro-kernel", "keep its order:",
    ),
    "for i in range(n) { for j in range(n) { c[i, j] = 2; for k in range(n) { " + STEP + " } } }": (
        "micro-kernel", "keep its order:",
    ),
    "for i in range(n) { for j in range(n) { c[i, j] = c[i, j] * 2; }"
    " for k in range(n) { for j in range(n) { " + STEP + " } } }": ("micro-kernel", "keep its"),
    "for i in range(1, n) { for j in range(n) { c[i, j] = c[i - 1, j] / 9; }"
    " for k in range(n) { for j in range(n) { " + STEP + " } } }": ("keep its", "micro-kernel"),
}  # fmt: skip


def source(nest):
    return f"def f(a, b, c) {{ var n = dim(a, 0) - 1; {nest} return c; }}"


def in_python(nest, a, b, c):
    lines, depth = [], 0
    for text, end in re.findall(r"\s*([^{};]*)([{};])", nest.replace("var ", "")):
        lines.append("  " * depth + text.replace("n / 2", "n // 2") + ":" * (end == "{"))
        depth += {"{": 1, "}": -1, ";": 0}[end]
    exec("\n".join(lines), {"a": a, "b": b, "c": (c := c.copy()), "n": len(a) - 1})
    return c


def matrices(size):
    return np.random.default_rng(0).uniform(-1, 1, (3, size, size))


@pytest.mark.parametrize("nest", NESTS)
def test_every_bit_stays(nest):
    f = toyc.compile(source(nest)).f
    for size in (7, 41):
        np.testing.assert_array_equal(f(*matrices(size)), in_python(nest, *matrices(size)))


@pytest.mark.parametrize("nest", NESTS)
def test_what_is_done_with_it(nest):
    compilation, (wanted, unwanted) = Compilation(), NESTS[nest]
    compilation.context.assume_lanes(4)
    module = entry_module(source(nest), [(None, None)] * 3, compilation)
    remarks = "\n".join(remarks_on(module, compilation))
    assert wanted in remarks
    assert unwanted not in remarks


def test_a_remark_names_the_two_accesses():
    text = "def f(a) {\n for i in range(1, dim(a, 0)) {\n a[i] = a[i - 1] + 1;\n }\n return a; }"
    compilation = Compilation()
    remarks = remarks_on(entry_module(text, [(None,)], compilation), compilation)
    (named,) = (each for each in remarks if "keep its order:" in each)
    assert re.search(
        r"the store at 3:\d+ in iteration \(1\) and the load at 3:\d+ in iteration \(2\)", named
    )


@pytest.mark.parametrize(
    ("body", "subscript"),
    [("c[i, j] = a[i, j + 2];", 30), ("c[i + j - 26, 0] = 1;", 30), ("c[i, j - 32] = 1;", -31)],
)
@pytest.mark.parametrize("known_sizes", [True, False])
def test_a_subscript_out_of_range_is_still_reported(body, subscript, known_sizes):
    with pytest.raises(toyc.ToyError, match=f"the subscript {subscript} is out of range"):
        called(source(SQUARE % body), *matrices(30), known_sizes=known_sizes)


def test_a_subscript_that_turns_out_negative_counts_from_the_end():
    text = "def f(a, k) { var c = a; for i in range(dim(a, 0)) { c[i] = a[i - k]; } return c; }"
    f, a = toyc.compile(text).f, np.arange(50.0)
    for k in (0, 1, 7):
        np.testing.assert_array_equal(f(a, k), np.roll(a, k))
    text = "def f(a, c, k) { for i in range(k, 3) { c[i + 1] = a[i]; } return c; }"
    np.testing.assert_array_equal(toyc.compile(text).f(a[5:9], np.zeros(4), -1), [8, 5, 6, 7])


GATHER = """def f(x, rows, n) {
  var s = 0;
  for i in range(n) { s = s + sum(x[rows[i:i + 2]]); }
  return s;
}"""


@pytest.mark.parametrize("bad", [3, -4, 0.5, np.nan])
def test_rows_that_are_tested_once_fail_only_where_they_are_used(bad):
    f, x, rows = toyc.compile(GATHER).f, np.array([1.0, 10, 100]), np.array([0, 2, 1, bad])
    assert f(x, rows, 2) == 211
    with pytest.raises(toyc.ToyError, match="subscript"):
        f(x, rows, 3)


UPDATES = [
    "a[1:] = a[1:] + a[:-1]",
    "a[1:] = a[1:] * 2 + a[1:]",
    "a[:, :] = a[:, :] + transpose(a[:, :])",
    "a[2:5] = a[0:3] + 1",
    "a[3:6] = a[0:3] + 1",
    "a[1:] = a[1:] - sum(a[1:], axis=0)",
]


@pytest.mark.parametrize("update", UPDATES)
@pytest.mark.parametrize("known_sizes", [True, False])
def test_an_update_that_reads_its_own_target(update, known_sizes):
    a = np.arange(400.0).reshape(20, 20)
    (actual,) = called(f"def f(a) {{ a = a * 1; {update}; return a; }}", a, known_sizes=known_sizes)
    exec(update, {"a": a, "transpose": np.transpose, "sum": np.sum})
    np.testing.assert_array_equal(actual, a)


SHIFT = """
func.func @shift(%from: memref<?xf64>, %to: memref<?xf64>, %n: index) {
  affine.for %i = 0 to %n {
    %x = affine.load %from[%i] : memref<?xf64>
    affine.store %x, %to[%i + 1] : memref<?xf64>
  }
  return
}
func.func @main() {
  %n = arith.constant 40 : index
  %size = arith.constant 41 : index
  %a = memref.alloc(%size) : memref<?xf64>
  %b = memref.alloc(%size) : memref<?xf64>
  affine.for %i = 0 to 41 {
    %whole = arith.index_cast %i : index to i64
    %x = arith.sitofp %whole : i64 to f64
    affine.store %x, %a[%i] : memref<?xf64>
  }
  call @shift(%a, %b, %n) : (memref<?xf64>, memref<?xf64>, index) -> ()
  call @shift(%a, %a, %n) : (memref<?xf64>, memref<?xf64>, index) -> ()
  %apart = memref.load %b[%n] : memref<?xf64>
  %same = memref.load %a[%n] : memref<?xf64>
  vector.print %apart : f64
  vector.print %same : f64
  return
}"""


def test_arguments_may_be_one_buffer():
    assert "vectorised this loop" in "\n".join(remarks_on(parse_ir(SHIFT), Compilation()))
    assert run_ir(SHIFT).split() == ["39", "0"]


def test_real_mlir_runs_the_test_for_overlap():
    versioned = transformed(SHIFT, "affine-version-overlaps")
    assert "extract_aligned_pointer_as_index" in versioned
    assert run_with_real_mlir(versioned).split() == ["39", "0"]


def test_a_marked_loop_whose_end_is_negative_never_runs():
    text = """
    func.func @count(%n: index) -> f64 {
      %one = arith.constant 1.0 : f64
      %0 = affine.for %i = 0 to %n iter_args(%sum = %one) -> f64 {
        %next = arith.addf %sum, %one fastmath<reassoc> : f64
        affine.yield %next : f64
      } {toy.reduction = 0.0 : f64}
      return %0 : f64
    }
    func.func @main() {
      %n = arith.constant -3 : index
      %0 = call @count(%n) : (index) -> f64
      vector.print %0 : f64
      return
    }"""
    assert run_ir(text).split() == ["1"]
    assert run_ir(transformed(text, "affine-super-vectorize"), optimise=False).split() == ["1"]


def test_an_element_that_an_empty_loop_would_update_need_not_exist():
    text = """
    func.func @f(%c: memref<?xf64>, %m: index, %n: index) {
      affine.for %i = 0 to %m {
        affine.for %k = 0 to %n {
          %x = affine.load %c[%i * 1000000000] : memref<?xf64>
          %y = arith.addf %x, %x : f64
          affine.store %y, %c[%i * 1000000000] : memref<?xf64>
        }
      }
      return
    }
    func.func @main() {
      %none = arith.constant 0 : index
      %many = arith.constant 99 : index
      %c = memref.alloc(%many) : memref<?xf64>
      call @f(%c, %many, %none) : (memref<?xf64>, index, index) -> ()
      vector.print %many : index
      return
    }"""
    replaced = transformed(text, "affine-promote-accumulators")
    assert "iter_args" in replaced
    assert run_ir(replaced, optimise=False).split() == ["99"]


EXTREMES = """def f(a) {
  var high = -5; var low = 5;
  for i in range(dim(a, 0)) {
    for j in range(dim(a, 1)) { high = maximum(high, a[i, j]); low = minimum(a[i, j], low); }
  }
  return [high, low];
}"""


@pytest.mark.parametrize("shape", [(0, 3), (1, 1), (7, 19), (700, 901)])
@pytest.mark.parametrize("odd_one", [-9.0, 9.0, np.nan])
def test_a_loop_that_finds_extremes(shape, odd_one):
    a = np.random.default_rng(0).random(shape) - 7
    a.flat[a.size // 3 : a.size // 3 + 1] = odd_one
    expected = a.max(initial=-5), a.min(initial=5)
    np.testing.assert_array_equal(toyc.compile(EXTREMES).f(a), expected)


@pytest.mark.parametrize(
    ("step", "is_split"),
    [
        ("m = maximum(m, a[0, i]);", True),
        ("m = m + a[0, i];", False),
        ("if a[0, i] > m { m = a[0, i]; }", False),
        ("m = maximum(m / 2, a[0, i]);", False),
        ("m = maximum(m, a[0, i]); c[0, i + 1] = c[0, i];", False),
    ],
)
def test_only_a_reduction_that_is_exact_in_any_order_is_split(step, is_split):
    nest = f"var m = 0; for i in range(n) {{ {step} }} c[1, 1] = m;"
    compilation = Compilation()
    remarks = remarks_on(entry_module(source(nest), [(None, None)] * 3, compilation), compilation)
    assert any("whose order does not matter" in each for each in remarks) == is_split


def test_a_position_that_wraps_with_no_check_after_it():
    """A load at that position would be checked, which would hide a wrap that was dropped."""
    text = """func.func @main(%a: memref<?xf64>) -> memref<?xf64> {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %n = memref.dim %a, %c0 : memref<?xf64>
      %rotated = memref.alloc(%n) : memref<?xf64>
      scf.for %i = %c0 to %n step %c1 {
        %before = arith.subi %i, %c1 : index
        %is_negative = arith.cmpi slt, %before, %c0 : index
        %from_end = arith.addi %before, %n : index
        %at = arith.select %is_negative, %from_end, %before : index
        %whole = arith.index_cast %at : index to i64
        %x = arith.sitofp %whole : i64 to f64
        memref.store %x, %rotated[%i] : memref<?xf64>
      }
      return %rotated : memref<?xf64>
    }"""
    a = np.arange(40.0)
    rotated = toyc.compile(text, language="mlir").main(a)
    np.testing.assert_array_equal(rotated, np.roll(a, 1))
