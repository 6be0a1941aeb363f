"""`f16` and `bf16`, against NumPy and ml_dtypes, bit for bit."""

import numpy as np
import pytest

import toyc

ml_dtypes = pytest.importorskip("ml_dtypes")

DTYPES = {"f16": np.float16, "bf16": ml_dtypes.bfloat16}
each_type = pytest.mark.parametrize("name", DTYPES)
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def function(operation, given, result, optimise=True):
    given, result = f"tensor<?x{given}>", f"tensor<?x{result}>"
    types = f"{given} to {result}" if given != result else given
    text = f"""func.func @f(%a: {given}, %b: {given}) -> {result} {{
      %0 = {operation} : {types}
      return %0 : {result} }}"""
    return toyc.compile(text, language="mlir", optimise=optimise).f


def every(name):
    return np.arange(1 << 16, dtype=np.uint16).view(DTYPES[name])


def assert_same(found, wanted):
    assert found.dtype == wanted.dtype
    are_numbers = ~np.isnan(wanted)
    assert np.isnan(found[~are_numbers]).all()
    assert found[are_numbers].tobytes() == wanted[are_numbers].tobytes()


@each_type
def test_every_value_is_widened_exactly(name, optimise):
    a = every(name)
    assert_same(function("arith.extf %a", name, "f32", optimise)(a, a), a.astype(np.float32))


@each_type
@pytest.mark.parametrize(("wide", "dtype"), [("f32", np.float32), ("f64", np.float64)])
def test_a_tie_goes_to_even_and_its_neighbours_do_not(name, wide, dtype):
    """Rounding an `f64` twice, by way of `f32`, would make a tie of the neighbours."""
    a = every(name)[: int(np.array(np.inf, DTYPES[name]).view(np.uint16)) + 1]
    low, high = a[:-1].astype(np.float64), a[1:].astype(np.float64)
    ties = (low + np.where(np.isinf(high), np.roll(high - low, 1), high - low) / 2).astype(dtype)
    given = np.concatenate([np.nextafter(ties, 0), ties, np.nextafter(ties, np.inf)])
    even = np.where(np.arange(len(ties)) % 2, a[1:], a[:-1])
    wanted = np.concatenate([a[:-1], even, a[1:]])
    narrowed = function("arith.truncf %a", wide, name)
    assert_same(narrowed(given, given), wanted)
    assert_same(narrowed(-given, given), -wanted)
    assert_same(narrowed([np.nan, np.inf], [0]), np.array([np.nan, np.inf], DTYPES[name]))


@each_type
@pytest.mark.parametrize(
    ("operation", "ufunc"), [("addf", np.add), ("mulf", np.multiply), ("divf", np.divide)]
)
def test_arithmetic_is_rounded_once(name, operation, ufunc):
    a, b = every(name), np.random.default_rng(0).permutation(every(name))
    assert_same(function(f"arith.{operation} %a, %b", name, name)(a, b), ufunc(a, b))


@each_type
def test_weights_are_widened_as_they_are_packed(name):
    text = f"""func.func @f(%a: tensor<70x90x{name}>, %w: tensor<90x110x{name}>, %c: !c) -> !c {{
      %0 = linalg.matmul ins(%a, %w : tensor<70x90x{name}>, tensor<90x110x{name}>)
          outs(%c : !c) -> !c
      return %0 : !c }}""".replace("!c", "tensor<70x110xf32>")
    f, random = toyc.compile(text, language="mlir").f, np.random.default_rng(0)
    a, w = (random.integers(-9, 9, shape).astype(DTYPES[name]) for shape in ((70, 90), (90, 110)))
    c = np.ones((70, 110), np.float32)
    np.testing.assert_array_equal(f(a, w, c), c + a.astype(np.float32) @ w.astype(np.float32))
    assert "pack" in f.schedule(a, w, c)
