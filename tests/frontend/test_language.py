"""What programs mean. Expected values come from NumPy or from arithmetic."""

import numpy as np
import pytest
from helpers import literal, main, run, shown

from toyc.driver.compilation import Compilation
from toyc.support.diagnostics import Source

A = np.array([[1.0, 7, 2], [9, 3, 4]])
CUBE = np.arange(24.0).reshape(2, 3, 4)

EXPRESSIONS = {
    "a + a * a": A + A * A,
    "a - 1 - 2": A - 3,
    "24 / a / 2": 24 / A / 2,
    "(a + 1) * -a": (A + 1) * -A,
    "2 - - -a": 2 - A,
    "a + [10, 20, 30]": A + np.array([10, 20, 30]),
    "[[1], [2]] * a": np.array([[1], [2]]) * A,
    "cube / [[1], [2], [4]]": CUBE / np.array([[1], [2], [4]]),
    "transpose(a)": A.T,
    "transpose(cube)": CUBE.T,
    "transpose(transpose(cube) + [1, 2])": (CUBE.T + np.array([1, 2])).T,
    "transpose(3)": 3,
    "max(a)": 9,
    "min(-cube)": -23,
    "sum(cube * cube)": (CUBE * CUBE).sum(),
    "sum(transpose(a) * [1, 10])": (A.T * [1, 10]).sum(),
    "max(5) + min([[4]]) + sum(2)": 11,
    "(a - min(a)) / (max(a) - min(a))": (A - 1) / 8,
    "maximum(a, 3)": np.maximum(A, 3),
    "minimum([[2], [5]], a)": np.minimum([[2], [5]], A),
    "a + 1 > 2 * a - 3": A + 1 > 2 * A - 3,
    "(a <= 3) * -a % 4": (A <= 3) * -A % 4,
    "2 * a @ transpose(a) / 4": 2 * A @ A.T / 4,
    "matmul([1, 2], a) @ [1, 0, 1]": np.array([1, 2]) @ A @ [1, 0, 1],
    "zeros(2, 0) @ zeros(0, 3)": np.zeros((2, 3)),
    "mean(cube, axis=1, keepdims=1)": CUBE.mean(1, keepdims=True),
    "mean([])": np.nan,
    "max(zeros(3, 0), axis=0)": np.zeros(0),
    "argmax(transpose(a))": A.T.argmax(),
    "argmin([[3, 1, 1], [0, 0, 0]] / [[1, 1, 1], [1, 0, 0]], axis=-1)": [1, 1],
    "argmax([-1, -1] / 0)": 0,
    "where(0 / 0, 1, 2) + where([0, -0, 2], a, 9)": 1 + np.where([0, 0, 2], A, 9),
    "reshape(cube, dim(cube, -1), -1)": CUBE.reshape(4, 6),
    "reshape(7, 2 - 1, 1)": [[7]],
    "arange(1 * 1) + zeros(2, 3 * 1) + reshape(arange(1 + 1), -1, 2 - 1)": [[0] * 3, [1] * 3],
    "arange(0 + 1) * arange(0 + 0)": np.zeros(0),
    "[]": np.zeros(0),
    "[[], []] + 1": np.zeros((2, 0)),
    "transpose([[], []])": np.zeros((0, 2)),
    "[[1], [2]] * []": np.zeros((2, 0)),
    "sum([[], []])": 0,
    "[1., .5, 2.5e-3, 1E+2, 007, - 4,]": [1, 0.5, 0.0025, 100, 7, -4],
    "[[1, # first ] row\n 2], # [\n [3, 4,],]": [[1, 2], [3, 4]],
}


@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_expression(expression, optimise):
    program = main(f"var a = {literal(A)}; var cube = {literal(CUBE)}; print({expression});")
    assert run(program, optimise) == shown(EXPRESSIONS[expression])


@pytest.mark.parametrize(
    ("declaration", "expected"),
    [
        ("var b<3, 2> = a;", A.reshape(3, 2)),
        ("var b<6> = transpose(a + 1);", (A + 1).T.ravel()),
        ("var b<1 3 2,>=a;", A.reshape(1, 3, 2)),
        ("var b<> = a;", A),
        ("var b<2, 2> = 5;", np.full((2, 2), 5)),
        ("var b<5, 5> = sum(a);", np.full((5, 5), 26)),
        ("var b<0, 3> = 1;", np.zeros((0, 3))),
        ("var c<4, 5> = 2; var b<20> = c;", np.full(20, 2)),
        ("var c<1> = 7; var b<1, 1> = c;", [[7]]),
    ],
)
def test_declared_shape(declaration, expected, optimise):
    assert run(main(f"var a = {literal(A)}; {declaration} print(b);"), optimise) == shown(expected)


def test_functions_are_generic_and_may_come_in_any_order(optimise):
    program = """
        def main() { show(2); show([[1], [3]]); return square([4, 5]); }
        def show(x) { print(square(x)); return; }
        def square(x) { return x * x; }
    """
    assert run(program, optimise) == shown(4) + shown([[1], [9]]) + shown([16, 25])


def test_arguments_run_from_left_to_right_and_once(optimise):
    program = """
        def loud(x) { print(x); return x; }
        def twice(a, b) { return b + b + a; }
        def main() { print(twice(loud(1), loud(2))); loud(3); }
    """
    assert run(program, optimise) == "".join(map(shown, [1, 2, 5, 3]))


def test_a_function_hides_a_builtin_and_variables_have_their_own_names(optimise):
    program = """
        def max(a, b) { return a - b; }
        def free(größe) { return größe + 1; }
        def main() { var max = max(5, 3); var print = free(max); var in = 1; print(print + in); }
    """
    assert run(program, optimise) == shown(4)


def test_assignment_and_loops(optimise):
    program = """
        struct State { var position; var speed; }
        def kick(State s) { s = {[0, 0], 5}; return s; }
        def main() {
          var n = 3;
          var a = 1;
          a = [1, 2];
          var before = a;
          for in in range(-1, n) {
            n = n + 10;
            var local = in;
            local = [1, 1] * local;
            for range in range(in) { a = a + local; }
          }
          State s = {[1, 1], 2};
          for i in range(2) { print(s.speed); s = kick(s); }
          for i in range(0) { max([]); zeros(-1); }
          print(n); print(a); print(before); print(s.position);
        }
    """
    assert run(program, optimise) == "".join(map(shown, [2, 5, 43, [6, 7], [1, 2], [0, 0]]))


def test_structs(optimise):
    program = """
        def left(s) { return s.left; }
        def same(s) { return s; }
        def uncalled(s) { return s.anything; }
        def total(Both both) { return both.pair.left + both.pair.right + both.extra; }
        struct Both { Pair pair; var extra; }
        struct Pair { var left; var right; }
        struct Swapped { var right; var left; }
        def main() {
          Pair p = {[1, 2], -3};
          Swapped s = p;
          var record = {{1, 2}, [10, 20]};
          print(left(p));
          print(left(s));
          print(same(p).right + same(1));
          print(total(record));
        }
    """
    assert run(program, optimise) == "".join(map(shown, [[1, 2], -3, -2, [13, 23]]))


@pytest.mark.parametrize(
    ("program", "warning"),
    [
        (main("print(1); return;\nprint(undefined);"), "3:1: warning: this comes after 'return'"),
        ("def print(x) { nonsense; }\n" + main("print(1);"), "1:5: warning: 'print' is built in"),
    ],
)
def test_what_is_dropped_gets_a_warning(program, warning):
    assert run(program) == shown(1)
    (found,) = Compilation().check(Source("test.toy", program)).warnings
    assert warning in str(found)


def test_a_value_that_is_thrown_away_gets_a_warning_except_in_a_chapter():
    body = "var a = [1];\nmax(a);\nsame(a);\nshow(a); print(a);\nfor i in range(1) { a; }"
    program = main(body) + "def same(x) { return x; } def show(x) { print(x); }"
    for chapter, lines in ((None, [3, 4, 6]), (7, [])):
        compilation, said = Compilation(), []
        compilation.chapter, compilation.warn = chapter, said.append
        compilation.check(Source("test.toy", program))
        assert [each.location.line for each in said] == lines
        assert all("will be removed" in each.message and "print" in each.message for each in said)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text,
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" ", "\t\u3000\x0c"),
        str.rstrip,
    ],
)
def test_a_file_means_the_same_however_it_was_saved(save):
    text = (
        "# café\ndef main() {\n  var e\u0301·1 = [[1, 2], # row\n [3, 4]];\n print(e\u0301·1);\n}\n"
    )
    assert run(save(text)) == shown([[1, 2], [3, 4]])


@pytest.mark.parametrize("shape", [(40_000,), (3, 20_000), (20_000, 1, 2), (2, 2, 17_000)])
def test_a_large_print_is_complete(shape):
    values = np.arange(np.prod(shape)).reshape(shape)
    assert run(main(f"print({literal(values)});")) == shown(values)
