"""`arith` and `math` on whole tensors of each type, against Python's integers and NumPy."""

import math
from itertools import product

import numpy as np
import pytest

import toyc


def applied(op, inputs, outputs, *arrays, types=None):
    """`op` on tensors with those elements."""
    takes, gives = ([f"tensor<?x{each}>" for each in listed] for listed in (inputs, outputs))
    arguments, results = (
        ", ".join(f"%{x}{k}" for k in range(len(each))) for x, each in (("a", takes), ("r", gives))
    )
    parameters = ", ".join(f"%a{k}: {type}" for k, type in enumerate(takes))
    signature = f"({', '.join(takes)}) -> ({', '.join(gives)})"
    text = f"""func.func @f({parameters}) -> ({", ".join(gives)}) {{
      {results} = "{op}"({arguments}) : {signature}
      return {results} : {", ".join(gives)}
    }}"""
    return toyc.compile(text, language="mlir").f(*arrays)


def power(a, b, bits):
    return pow(a, b, 1 << bits) if b >= 0 else a ** (b % 2) if abs(a) == 1 else 0


# Each gets the operands as signed and as unsigned numbers, and their width.
ON_INTEGERS = {
    "arith.ceildivsi": lambda a, b, ua, ub, bits: [-(-a // b)],
    "arith.floordivsi": lambda a, b, ua, ub, bits: [a // b],
    "arith.ceildivui": lambda a, b, ua, ub, bits: [-(-ua // ub)],
    "arith.mulsi_extended": lambda a, b, ua, ub, bits: [a * b, a * b >> bits],
    "arith.mului_extended": lambda a, b, ua, ub, bits: [a * b, ua * ub >> bits],
    "arith.addui_extended": lambda a, b, ua, ub, bits: [a + b, ua + ub >> bits],
    "math.ipowi": lambda a, b, ua, ub, bits: [power(a, b, bits)],
    "math.absi": lambda a, ua, bits: [abs(a)],
    "math.ctlz": lambda a, ua, bits: [bits - ua.bit_length()],
    "math.cttz": lambda a, ua, bits: [(ua & -ua).bit_length() - 1 if a else bits],
    "math.ctpop": lambda a, ua, bits: [ua.bit_count()],
}


@pytest.mark.parametrize("bits", [8, 64])
@pytest.mark.parametrize("op", ON_INTEGERS)
def test_integers(op, bits):
    rule, top = ON_INTEGERS[op], 1 << (bits - 1)
    numbers = [0, 1, -1, 2, -2, 7, -7, 12, top - 1, -top, top // 3, -top // 5]
    arity = rule.__code__.co_argcount // 2
    cases = list(product(numbers, repeat=arity))
    if "div" in op:
        cases = [(a, b) for a, b in cases if b and (a, b) != (-top, -1)]
    if "pow" in op:
        cases = [(a, b) for a, b in cases if a or b >= 0]
    wanted = np.array(
        [rule(*each, *(n % (2 * top) for n in each), bits) for each in cases], object
    ).T
    outputs = [f"i{bits}", "i1" if "addui" in op else f"i{bits}"][: len(wanted)]
    got = applied(op, [f"i{bits}"] * arity, outputs, *np.array(cases).T)
    assert (
        np.array(got).reshape(wanted.shape).tolist() == ((wanted + top) % (2 * top) - top).tolist()
    )


NUMBERS = [
    0.0,
    -0.0,
    0.5,
    -0.5,
    1.5,
    2.5,
    -2.5,
    0.3,
    1e-40,
    1e-310,
    17.0,
    np.inf,
    -np.inf,
    np.nan,
] * 3

ON_FLOATS = {
    "acos": np.arccos, "acosh": np.arccosh, "asin": np.arcsin, "asinh": np.arcsinh,
    "atan": np.arctan, "atanh": np.arctanh, "cbrt": np.cbrt, "cosh": np.cosh, "sinh": np.sinh,
    "tan": np.tan, "exp2": np.exp2, "expm1": np.expm1, "log10": np.log10, "log1p": np.log1p,
    "log2": np.log2, "ceil": np.ceil, "trunc": np.trunc, "roundeven": np.rint, "sin": np.sin,
    "erf": np.vectorize(math.erf), "erfc": np.vectorize(math.erfc),
    "round": lambda x: np.trunc(x + np.copysign(0.5, x)), "rsqrt": lambda x: 1 / np.sqrt(x),
    "isnan": np.isnan, "isinf": np.isinf, "isfinite": np.isfinite,
    "isnormal": lambda x: np.isfinite(x) & (abs(x) >= np.finfo(x.dtype).tiny),
}  # fmt: skip


@pytest.mark.parametrize("name", ON_FLOATS)
@np.errstate(all="ignore")
def test_floats(name):
    for element, dtype in ("f32", np.float32), ("f64", np.float64):
        x = np.array(NUMBERS, dtype)
        got = applied(f"math.{name}", [element], ["i1" if name.startswith("is") else element], x)
        limits = np.finfo(dtype)
        tolerances = {"rtol": 4 * limits.eps, "atol": 2 * limits.smallest_subnormal}
        np.testing.assert_allclose(got, ON_FLOATS[name](x).astype(got.dtype), **tolerances)


def test_functions_of_several_numbers():
    x, y = np.array([-2, -1, 0.5, 3], "f"), np.array([1, -1, -2, 0], "f")
    assert np.allclose(applied("math.atan2", ["f32"] * 2, ["f32"], x, y), np.arctan2(x, y))
    assert np.allclose(applied("math.sincos", ["f32"], ["f32"] * 2, x), [np.sin(x), np.cos(x)])
    assert applied("math.clampf", ["f32"] * 3, ["f32"], x, y, y + 1).tolist() == [1, -1, -1, 1]
    powers = applied("math.fpowi", ["f32", "i64"], ["f32"], x, [3, (1 << 60) + 1, -2, 0])
    assert powers.tolist() == [-8, -1, 4, 1]


@pytest.mark.parametrize("name", ["exp", "log", "tanh", "erf"])
@np.errstate(all="ignore")
def test_our_own_functions_of_f32_over_the_whole_range(name):
    x = np.arange(0, 1 << 32, 20011).astype(np.uint32).view(np.float32)
    x = np.concatenate([x, np.array(NUMBERS, "f"), np.linspace(-5, 5, 20001, dtype="f")])
    exact = (ON_FLOATS.get(name) or getattr(np, name))(x.astype(float))
    got, rounded = applied(f"math.{name}", ["f32"], ["f32"], x), exact.astype("f")
    is_special = ~np.isfinite(rounded) | (x == 0)
    assert np.array_equal(got[is_special], rounded[is_special], equal_nan=True)
    assert np.array_equal(np.signbit(got[x == 0]), np.signbit(rounded[x == 0]))
    assert (abs(got - exact) / abs(np.spacing(rounded)))[~is_special].max() <= 2
