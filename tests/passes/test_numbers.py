"""The exact bits of results, at every level and vector width."""

import ctypes.util
import functools
import math
from fractions import Fraction

import numpy as np
import pytest
from helpers import entry_module, literal, main, run, shown, unknown_sizes

from toyc.driver.compilation import Compilation

EDGES = np.array([0.0, -0.0, 1, -1, 0.1, 3, 5e-324, 1.7e308, np.inf, -np.inf, np.nan])


@pytest.fixture(params=[(False, 2), (True, 2), (True, 4), (True, 8)], ids=str)
def compiled(request):
    def compile_for(expression, *arrays):
        compilation, shapes = Compilation(request.param[0]), unknown_sizes(*arrays)
        compilation.context.assume_lanes(request.param[1])
        compilation.context.has_fma = lambda: request.param[1] > 2
        text = f"def f({', '.join('abc'[: len(arrays)])}) {{ return {expression}; }}"
        function = compilation.link(entry_module(text, shapes, compilation)).function()
        return lambda *arguments: function(*arguments)[0]

    return compile_for


def assert_same_bits(actual, expected):
    np.testing.assert_array_equal(actual, expected, strict=True)
    assert (np.signbit(actual) == np.signbit(expected))[~np.isnan(expected)].all()


@pytest.mark.parametrize(
    "expression",
    ["a + b", "a - b", "a * b", "a / b", "a % b", "abs(a) + b * 0", "-a + b * 0", "0 - a - b"],
)
def test_arithmetic_is_numpys_bit_for_bit(expression, compiled):
    a, b = EDGES.reshape(-1, 1), EDGES
    with np.errstate(all="ignore"):
        assert_same_bits(compiled(expression, a, b)(a, b), eval(expression))


def test_comparisons_are_numpys(optimise):
    pairs = f"var b = {literal(EDGES[:-1])} * [[1], [0 / 0]]; var a<10, 1, 1> = b[0];"
    with np.errstate(all="ignore"):
        arrays = {"a": EDGES[:-1].reshape(-1, 1, 1), "b": EDGES[:-1] * [[1], [np.nan]]}
    forms = [f"a {symbol} b" for symbol in ("<", "<=", ">", ">=", "==", "!=")]
    expected = "".join(shown(eval(form, arrays)) for form in forms)
    assert run(main(pairs + "".join(f"print({form});" for form in forms)), optimise) == expected


def from_the_c_library(name, *arrays):
    function = getattr(ctypes.CDLL(ctypes.util.find_library("m")), name)
    function.restype, function.argtypes = ctypes.c_double, [ctypes.c_double] * len(arrays)
    with np.errstate(all="ignore"):
        return np.vectorize(lambda *numbers: function(*numbers))(*arrays)


def assert_within_2_ulp(actual, expected):
    """And the same at NaN, the infinities and the zeros."""
    is_special = ~np.isfinite(expected) | (expected == 0)
    assert_same_bits(actual[is_special], expected[is_special])
    assert abs(actual.view(np.int64) - expected.view(np.int64))[~is_special].max() <= 2


@pytest.mark.parametrize("name", ["sin", "cos", "pow"])
def test_without_optimisation_maths_is_the_c_librarys(name):
    a = np.concatenate([EDGES, [-1000, 710, 1e22], np.random.default_rng(0).normal(0, 30, 90)])
    arrays = (a.reshape(-1, 1), np.append(a, [2, 0.5, -3])) if name == "pow" else (a,)
    names = ", ".join("ab"[: len(arrays)])
    text = f"def f({names}) {{ return {name}({names}); }}"
    compilation, shapes = Compilation(False), unknown_sizes(*arrays)
    (actual,) = compilation.link(entry_module(text, shapes, compilation)).function()(*arrays)
    assert_same_bits(actual, from_the_c_library(name, *arrays))


@functools.cache
def whole_range(name):
    """Every exponent, the stretch where the function changes, and each side of every border."""
    random = np.random.default_rng(0)
    anywhere = random.integers(0, 2**64, 30_000, np.uint64).view(float)
    borders = [709.782712893384, -745.1332191019411, -708.3964185322641, 2.0**-1022, 0.5**0.5, 1]
    around = (np.array(borders).view(np.int64)[:, None] + np.arange(-50, 50)).view(float)
    near = [random.uniform(-limit, limit, 15_000) for limit in (1, 3, 25, 750)]
    zeros_of_sin_and_cos = (
        random.integers(-(2**31), 2**31, 5000) // 2 ** (np.arange(5000) % 30) * np.pi / 2
    )
    a = np.concatenate([EDGES, anywhere, around.ravel(), zeros_of_sin_and_cos, *near])
    return a, from_the_c_library(name, a)


@pytest.mark.parametrize("name", ["exp", "log", "tanh", "sin", "cos"])
def test_our_own_maths_is_within_2_ulp_over_the_whole_range(name, compiled):
    a, expected = whole_range(name)
    function = compiled(f"{name}(a)", a)
    assert_within_2_ulp(function(a), expected)
    for pair in a[-200:].reshape(-1, 2):
        in_a_vector, left_over = function(np.tile(pair, 9))[[0, -2]]
        assert_same_bits(in_a_vector, left_over)


@pytest.mark.parametrize("base", [8, 0.125, 10])
def test_a_constant_base_is_not_rewritten(base, compiled):
    a = np.random.default_rng(0).uniform(-300, 300, 99)
    expected = np.array([math.pow(base, x) for x in a])
    assert_within_2_ulp(compiled(f"pow({base}, a)", a)(a), expected)


@functools.cache
def powers():
    """Results of every size, bases close to 1, and each special value with each other."""
    random, count = np.random.default_rng(0), 8000
    bases = [np.exp(random.uniform(-limit, limit, count)) for limit in (1e-9, 0.4, 5, 700)]
    exponents = [random.uniform(-760, 760, count) / np.log(each) for each in bases]
    special = np.append(EDGES, [2, -2, -3, 0.5, -0.5, 2.0**53, 1 - 2.0**53])
    a = np.concatenate([*bases, -bases[2], np.repeat(special, len(special))])
    b = np.concatenate([*exponents, exponents[2].round(), np.tile(special, len(special))])
    return a, b, from_the_c_library("pow", a, b)


def test_pow_is_within_2_ulp(compiled):
    a, b, expected = powers()
    assert_within_2_ulp(compiled("pow(a, b)", a, b)(a, b), expected)


@pytest.mark.parametrize("exponent", [0, 1, 2, 3, -1, -2, 0.5, -0.5, 1.5, -1.5, 3.5, -3.5])
def test_a_constant_exponent_keeps_the_special_values(exponent, compiled):
    a = np.concatenate([EDGES, powers()[0][::50]])
    expected = from_the_c_library("pow", a, np.full_like(a, exponent))
    assert_within_2_ulp(compiled(f"pow(a, {exponent})", a)(a), expected)


@pytest.mark.parametrize("halves", [1, -1, 3, -3, 5, -7])
def test_a_power_by_a_square_root_is_exact_where_its_result_is_an_f64(halves, compiled):
    roots = np.arange(1.0, 150) if halves > 0 else 2.0 ** np.arange(-40, 40)
    expected = np.array([float(Fraction(each) ** halves) for each in roots])
    assert_same_bits(compiled(f"pow(a, {halves / 2})", roots)(roots * roots), expected)


def test_pow_is_exact_where_its_result_is_an_f64(compiled):
    cases = [(x, n, x**n) for x in range(-200, 200) for n in range(54) if abs(x**n) <= 2**53]
    cases += [(x**4, n / 4, x**n) for x in range(1, 300) for n in range(7)]
    cases += [(2, n, 2.0**n) for n in range(-1074, 1024)]
    a, b, expected = np.array(cases, float).T.copy()
    assert_same_bits(compiled("pow(a, b)", a, b)(a, b), expected)


def test_nothing_is_fused_or_reassociated(compiled):
    a, b, c = np.random.default_rng(0).standard_normal((3, 1001))
    assert_same_bits(compiled("a * b + c + a / 3", a, b, c)(a, b, c), a * b + c + a / 3)


@pytest.mark.parametrize("name", ["maximum", "minimum"])
def test_extremes_pass_on_nan_from_either_side(name, compiled):
    a, b = EDGES.reshape(-1, 1), EDGES
    np.testing.assert_array_equal(compiled(f"{name}(a, b)", a, b)(a, b), getattr(np, name)(a, b))


@pytest.mark.parametrize("name", ["max", "min", "sum"])
def test_a_reduction_sees_every_position_at_every_length(name, compiled):
    reduce = compiled(f"{name}(a)", np.zeros(2))
    for length in (*range(2, 70), 4095, 4097, 8225):
        for position in {*range(min(length, 70)), length - 1, length // 2}:
            for odd in (5, -5, np.nan):
                a = np.ones(length)
                a[position] = odd
                np.testing.assert_equal(reduce(a), getattr(a, name)())


def test_transposed_reads_at_the_edges_of_vectors(compiled):
    two = np.zeros((2, 2))
    function = compiled("transpose(a) * b + sum(transpose(a) * b)", two, two)
    for rows, columns in [(2, 3), (7, 9), (8, 8), (33, 17), (0, 5)]:
        a = np.arange(rows * columns, dtype=float).reshape(rows, columns)
        b = np.ascontiguousarray(a.T % 7)
        assert_same_bits(function(a, b), a.T * b + (a.T * b).sum())


@pytest.mark.parametrize(
    "shape",
    ["10000000", "5000000, 2", "2, 5000000", "1000, 100, 100", "10, 10, 10, 10, 10, 10, 10"],
)
@pytest.mark.parametrize("expression", ["a", "transpose(a)", "a * [1]"])
def test_a_long_sum_is_accurate_in_any_shape(shape, expression):
    assert run(main(f"var a<{shape}> = 0.1; print(sum({expression}));")) == "1000000.000000 \n"


def test_a_plain_sum_adds_from_left_to_right():
    values = np.random.default_rng(1).standard_normal((30, 7)) * 1e6
    expected = np.add.accumulate(values.T.ravel())[-1]
    program = main(f"print(sum(transpose({literal(values)})));")
    assert run(program, optimise=False, precision=None) == shown(expected, repr)


def test_numbers_are_rounded_correctly_in_a_literal_and_alone(optimise):
    texts = [
        "0.1",
        "9007199254740993",
        "2.2250738585072011e-308",
        "1e-400",
        "1e400",
        "0." + "3" * 60,
    ]
    program = main(f"print([{', '.join(texts)}]);" + "".join(f"print({t});" for t in texts))
    values = list(map(float, texts))
    expected = shown(values, repr) + "".join(shown(value, repr) for value in values)
    assert run(program, optimise, precision=None) == expected


def test_special_values_print_without_the_sign_of_nan(optimise):
    program = main("var n = 0 / 0; print([1, -1] * n); print(-n); print([1, -1] / 0); print(-0);")
    assert run(program, optimise) == "nan nan \nnan \ninf -inf \n-0.000000 \n"
