"""Bad programs: each error names its cause and its place."""

import re

import pytest
from helpers import error_of, main, read, run, shown

from toyc import ToyError
from toyc.driver.compilation import Compilation

PAIR = "struct Pair { var left; var right; }\n"

# `§` marks where the caret must point.
ERRORS = {
    "print([1, 2] §+ [1, 2, 3]);": "cannot add tensors of shapes 2 and 3",
    "var unused = [[1, 2]] §/ [[1, 2, 3]];": "cannot divide tensors of shapes 1x2 and 1x3",
    "print(§maximum([1, 2], []));": "shapes 2 and 0",
    "§var a<2, 2> = [[1, 2, 3]];": "shape 1x3 to 2x2: the numbers of elements are 3 and 4",
    "§var a<2, 2> = [1];": "are 1 and 4",
    "var a<4> = 1; §var b<5> = a;": "are 4 and 5",
    "§var a<3> = [1, 2]; var b<2> = a; print(b);": "are 2 and 3",
    "var a<§2.5> = 1;": "whole number, not 2.5",
    "var a<§-1> = 1;": "expected '>' or a number, but found '-'",
    "§min([[], []]);": "cannot take the min of no elements: the shape is 2x0",
    "print([[1, 2], [3, 4], §[5], [6]]);": "here is a row of shape 1, after a row of shape 2",
    "print([[1], §2]);": "here is a number",
    "var a = [1]; print(§[1, a]);": "ragged: it has rows of shapes 1 and ()",
    "§[arange(1 + 1), arange(1 + 2)];": "ragged: it has rows of shapes 2 and 3",
    "print([§+1]);": "expected an expression",
    "print(1§;": "expected ')' or ',', but",
    "print([1 §2]);": "expected ',' or ']'",
    "print([§,]);": "expected an expression",
    "print(§[{1}]);": "cannot stack a struct",
    "print(§1.2.3);": "'1.2.3' is not a number",
    "print([1, §1e]);": "'1e' is not a number",
    "print(§1_000);": "'1_000' is not a number",
    "print(§\u0663);": "U+0663",
    "print(1 §\u2212 2);": "U+2212",
    "var a§\u200b = 1;": "U+200B",
    "print(1 §^ 2);": "unexpected character '^'",
    "print(1 < 2 §< 3);": "comparisons do not chain",
    "var §for = 1;": "found 'for', which is a reserved word",
    "var §if = 1;": "found 'if', which is a reserved word",
    "var §break = 1;": "found 'break', which is a reserved word",
    "if 1 { §continue; }": "'continue' can only be used inside a loop",
    "if §[1, 2] {}": "a condition must have rank 0, but this has the shape 2",
    "while 0 and §[1] {}": "a condition must have rank 0",
    "if 0 { return 1; } §return;": "this returns no value, but an earlier 'return' gives one",
    "if 0 { return 1; } §return {1};": "this differs from an earlier 'return'",
    "while 0 { return [1]; } §return 1;": "returns the shape (), but an earlier 'return' gives 1",
    "if 1 { §return arange(1 + 2); } return [1, 2];": "gives the shape 2, which this is not",
    "if 1 { var a = 1; } else { print(§a); }": "no variable named 'a'",
    "var a = 1; if 0 { §a = [1]; }": "a block cannot change that to 1",
    "var a = [1]; if 1 { §a = arange(1 + 1); }": "a block cannot change that to 2",
    "var r = {1, 2}; while 0 { §r = {1, {2}}; }": "cannot assign to 'r'",
    "[1, 2]§[2];": "the subscript 2 is out of range for axis 0, whose size is 2",
    "[[1, 2]]§[0, -3];": "the subscript -3 is out of range for axis 1, whose size is 2",
    "var a = [1]; var j = 1; while 1 { j = j - 1; a§[j] = 0; }": "the subscript -2 is out",
    "[1, 2]§[[0, 5, 7]];": "the subscript 5 is out of range",
    "[]§[[0]];": "the subscript 0 is out of range for axis 0, whose size is 0",
    "[1, 2]§[[0, 0.5]];": "a subscript must be a whole number within 2^53 of zero, but this is 0.5",
    "var j = 2; for i in range(11) { j = j * j; } [1, 2]§[j - j];": "but this is nan",
    "var j = 2; for i in range(6) { j = j * j; } [1, 2]§[j];": "whole number within 2^53",
    "var j = 0; while 1 { [1, 2]§[j * 1]; j = j + 0.5; }": "but this is 0.5",
    "[1, 2]§[0 / 0];": "but this is nan",
    "[1, 2][:§1.5];": "the bound of a slice must be a whole number, but this is 1.5",
    "[1, 2]§[0, 0];": "a tensor of shape 2 cannot take 2 subscripts",
    "sum([1])§[0];": "a tensor of shape () cannot take 1 subscript",
    "5§[0];": "a tensor of shape () cannot take 1 subscript",
    "[[1]][§[0], 0];": "a subscript must have rank 0",
    "[1, 2, 3]§[[1, 2] > 0];": "axes of the shape 3 cannot be subscripted by a mask of the shape 2",
    "arange(1 + 2)§[[1] > 0];": "shape 3 cannot be subscripted by a mask of the shape 1",
    "[1]§[[[1]] > 0];": "a tensor of shape 1 cannot be subscripted by a mask of the shape 1x1",
    "[[1]][0, [1] §> 0];": "only if it is a mask that stands alone",
    "[[1]][[1] §> 0, [0]];": "only if it is a mask that stands alone",
    "[1][[1] §> 0, None];": "a subscript must have rank 0",
    "[1][§[0], None];": "a subscript must have rank 0",
    "var a = [1]; a§[a > 0] = a;": "assigned by a mask must have rank 0",
    "var a = [1]; a[§None] = 1;": "it stands alone as a subscript for a new axis",
    "[[1]]§[[0, 0], [0, 0, 0]];": "shape 1x1 by 2 and 3: those do not broadcast",
    "[[1, 2]]§[[0], [2]];": "the subscript 2 is out of range for axis 1, whose size is 2",
    "[1]§[[0], [0]];": "cannot take 2 subscripts",
    "[1] §& [1] > 0;": "'&' takes only masks",
    "if 0 { §~(2 * (1 > 0)); }": "'~' takes only masks",
    "var a = 1; a §+= [1];": "the target has the shape (), and this assignment cannot change that",
    "var a = arange(0 + 1); a §*= [1, 2];": "the target has the shape 1",
    "var a = [1, 2]; a§[:] += [[1, 2]];": "cannot change that to 1x2",
    "Pair p = {1, 2}; p.§left = p;": "cannot assign to 'left'",
    "Pair p = {1, 2}; if 1 { §p.left = [1]; }": "a block cannot change that to 1",
    "§var a, b = [1, 2];": "there are 2 names here, but a tensor has no fields",
    "var a, §a = {1, 2};": "already declared",
    "§concatenate([1, 2]);": "a value of rank 0 has no axis to concatenate along",
    "§concatenate([[1], [[2]]]);": "shapes 1x1 and 1: their ranks differ",
    "§concatenate([[[1]], zeros(1, 1 + 1)]);": "shapes 1x1 and 1x2: only axis 0 may differ",
    "§concatenate([[1], [2]], axis=1);": "no axis 1",
    "§concatenate([1], [2]);": "takes one list of values",
    "§concatenate([]);": "takes one list of values",
    "zeros(§(2, 3));": "sizes are separate arguments",
    "argmax([[1]], axis=§(0, 1));": "'argmax' takes only one axis",
    "cumsum([[1]], axis=§(0,));": "'cumsum' takes only one axis",
    "§cumsum(1, axis=0);": "no axis 0",
    "§std([1], axis=(0, -1));": "axis 0 is named twice",
    "§transpose([[1]], axes=(0,));": "'axes' must name every axis",
    "zeros(2, 1, 1) §@ zeros(3, 1, 1);": "do not broadcast",
    "linspace(0, 1, §-1);": "not negative",
    "§grad(sin);": "as in 'grad(f)(x)'",
    "grad(§grad(sin))(1);": "'f' must be the name of a function",
    "§grad(nothing)(1);": "no function named 'nothing'",
    "§grad(print)(1);": "'print' has no gradient of its own",
    "§exp(sin)(1);": "only 'grad' and 'value_and_grad' give a function",
    "§grad(sin)([1]);": "must return rank 0, but this returns the shape 1",
    "np.sum§(1);": "write 'sum(a)' for 'np.sum(a)'",
    "print(§np.pi);": "Toy has no modules",
    "print([1].§shape);": "'dim(a, 0)'",
    "print([1].§T);": "write 'transpose(a)'",
    "§len([1]);": "'dim(a, 0)'",
    "for x in a §{}": "for i in range(dim(a, 0))",
    "if 1 {} elif §1 {}": "write 'else if'",
    "if 1 {} elif (1) §{}": "write 'else if'",
    "print(1); §// the end": "a comment starts with '#'",
    "§/* text */": "a comment starts with '#'",
    "if 1§:": "a block is written in braces",
    "print(1 > 0 & 1 §< 2);": "put each comparison in round brackets",
    "print(1 &§& 1);": "write 'and' or 'or'",
    'print(§load("missing.csv"));': "reads only .npy files",
    "var a = [1]; a[§];": "expected an expression",
    "var a = [1]; a[0,§];": "expected an expression",
    "var a = [1]; a[0:1:1§:];": "expected ',' or ']'",
    "var a = [1]; a[::§0.5];": "a step must be written as a whole number other than 0",
    "var a = [1]; a[::§1e300];": "a step must be within 2^53",
    "var a = [1]; a§[0] = [1];": "cannot assign a tensor of shape 1 to a single element",
    "var a = [1, 2, 3]; if 0 { a§[1:] = a; }": "tensor of shape 3 to a part of shape 2",
    "var a = [1, 2, 3]; a§[0 + 1:] = a;": "tensor of shape 3 to a part of shape 2",
    "var a = [1, 2]; a§[:] = [a, a];": "tensor of shape 2x2 to a part of shape 2",
    "var a = [[1]]; a§[0][0] = 1;": "at most one list of subscripts",
    "for i in range(1) { §i[0] = 1; }": "'i' counts a loop",
    "random(§-1, 2);": "a seed must be a whole number, not negative",
    "§random(1);": "takes a seed and at least one size",
    "§total = 2;": "to declare it, write 'var' first",
    "for i in range(2) { §i = 1; }": "'i' counts a loop",
    "for i in range(2) { var a = 1; } print(§a);": "no variable named 'a'",
    "var i = 1; for §i in range(2) {}": "already declared",
    "for i §of range(2) {}": "expected 'in'",
    "for i in range§(0, 9, 2, 1) {}": "at most a start, an end and a step",
    "var k = 1; for i in range(0, 9, §k) {}": "a step must be written as a whole number",
    "for i in range(§[2]) {}": "must have rank 0",
    "for i in range(§0.1, 2) {}": "but this is 0.1",
    "for i in range(0 §/ 0) {}": "but this is nan",
    "var a = 0; for i in range(0) { §a = [1]; }": "shape (), and a block cannot change that to 1",
    "var a = [1]; for i in range(3) { §a = arange(i + 1); }": "change that to 2; to start it",
    "for i in range(0) { [1, 2] §+ [1, 2, 3]; }": "do not broadcast",
    "for i in range(3) { arange(i + 1) §* zeros(i + 2); }": "shapes 2 and 3",
    "Pair p = {1, 2}; §p = 1;": "cannot assign to 'p'",
    "zeros(2, §-1);": "not negative",
    "zeros(§1e300);": "but this is 1e+300",
    "print(sum(§zeros(1e10, 1e10, 1e10) + 1));": "shape 10000000000x10000000000x10000000000",
    "§zeros();": "at least one size",
    "§reshape([1, 2, 3], 2, -1);": "shape 3 to 2x-1: its 3 elements do not divide into parts of 2",
    "§reshape(arange(1 + 2), 1 + 1, -1);": "shape 3 to 2x-1",
    "§reshape([], 0 + 0, -1);": "parts of 0",
    "§reshape(5, 1 + 1);": "the numbers of elements are 1 and 2",
    "reshape([1], -1, §-1);": "only one size can be -1",
    "§dim([1], 1);": "no axis 1 in a tensor of rank 1",
    "§mean([1], axis=-2);": "no axis -2",
    "var k = 0; sum([1], axis=§k);": "written as a whole number",
    "sum([1], keepdims=§2);": "0 or 1",
    "§sum([1], axes=0);": "did you mean 'axis'?",
    "§sum([1], axis=0, axis=0);": "given twice",
    "§exp(1, axis=0);": "no keyword argument 'axis'",
    "sum(axis=0, §[1]);": "before the keyword ones",
    "§argmax([[], []], axis=1);": "argmax of no elements: the shape is 2x0",
    "2 §@ [1];": "rank 1 or more",
    "arange(1 + 1) §@ [1, 2, 3];": "shapes 2 and 3",
    'print(1 + §"text");': "a string can only be printed, or be the path",
    "§load(1);": "a path in double quotes",
    'load(§"open);': "not closed",
    "var a = 1§\nprint(a);": "expected ';'",
    "var total = 1; print(§Totl);": "did you mean 'total'?",
    "var a = §a;": "no variable named 'a'",
    "print(§sum);": "to call the function",
    "§prnit(1);": "did you mean 'print'?",
    "§vra a = 1;": "did you mean 'var'?",
    "var a = 1; var §a = 2;": "'a' is already declared",
    "print(§min([1], 0));": "use 'minimum'",
    "§print();": "'print' needs something to print",
    "§exp(1, 2);": "'exp' takes 1 argument, but is given 2",
    "var a = §print(1);": "'print' returns nothing",
    "Pair p = {1, 2}; print(p.§lfet);": "did you mean 'left'?",
    "Pair p = {1, 2}; §print(p);": "cannot print a struct",
    "Pair p = {1, 2}; §var q<2> = p;": "cannot reshape a struct",
    "Pair p = §{1, 2, 3};": "a record of 3 values cannot be used as a 'Pair', which has 2 fields",
    "Pair p = §{1, {2}};": "in the field 'right'",
    "Pair p = §[1, 2];": "a tensor cannot be used as a 'Pair'",
    "var r = {1, 2}; print(r.§left);": "no field names yet",
    "var a = 1; print(a.§left);": "a tensor has no fields",
    "§return {1, 2};": "cannot be printed",
}
WHOLE_PROGRAMS = {
    "§": "no function named 'main'",
    "§def main(x) {}": "'main' must take no arguments",
    "def main() {} def §main() {}": "'main' is defined twice",
    "def f(a, §a) {}": "'a' is already declared",
    "def main() { print(1);§": "expected a statement or '}', but found the end of the input",
    "§dfe main() {}": "or 'var', but found 'dfe'; did you mean 'def'?",
    "§print(1);": "a statement must be inside a function",
    "§import numpy": "Toy has no modules",
    "def f(x) { if x { return 1; } §}": "'f' returns a value, but can reach its end without one",
    "def f(x) { while 1 { if x { break; } return 1; } §}": "can reach its end",
    "var g = 1; def main() { §g = 2; }": "'g' is a constant, so it cannot be assigned",
    "var g = 1; def main() { print(§g); var g = 2; }": "declares its own 'g'",
    "var g = 1; var §g = 2;": "the constant 'g' is defined twice",
    "var a = §b; var b = 1;": "'a' can use only earlier constants, and 'b' is not one",
    "var a = f(); def f() { return §a; }": "'a' can use only earlier constants",
    "var a = f(); def f() { §print(1); return 1; }": "a constant cannot print",
    "var unused = [1, 2] §+ [1, 2, 3]; def main() {}": "do not broadcast",
    "def f(x) {} def main() { §grad(f)(1); }": "this returns nothing",
    "def f(x) { return §grad(f)(x); }": "recursion is not allowed",
    "def grad(x) { return x; } def main() { §grad(sin)(1); }": "this one is not the built-in",
    "def main() { §main(); }": "recursion is not allowed: 'main' -> 'main'",
    "def main() {} def unused() { §missing(); }": "no function named 'missing'",
    "def main() {} def f() { print(g(1)); } def g(s) { return s.§x; }": "a tensor has no fields",
    "struct S { §S inner; }": "a struct cannot hold itself",
    "struct S { var a; var §a; }": "'a' is already declared",
    "def f(§Piar p) {}\n" + PAIR: "did you mean 'Pair'?",
}


def assert_error(marked, words, optimise):
    before = marked[: marked.index("§")].split("\n")
    first = error_of(marked.replace("§", ""), optimise).split("\n")[0]
    assert first.startswith(f"test.toy:{len(before)}:{len(before[-1]) + 1}: error: ")
    assert words in first


@pytest.mark.parametrize("body", ERRORS)
def test_error_in_main(body):
    for optimise in (True, False):
        assert_error(PAIR + main(body), ERRORS[body], optimise)


@pytest.mark.parametrize("name", ["arctanh", "norm", "unique", "diag"])
def test_no_far_fetched_suggestion(name):
    assert "did you mean" not in error_of(main(f"{name}(1);"))


@pytest.mark.parametrize("program", WHOLE_PROGRAMS)
def test_error_in_a_program(program):
    assert_error(program, WHOLE_PROGRAMS[program], optimise=True)


def test_an_error_shows_its_line_a_caret_and_the_calls(optimise):
    program = "def f(x) {\n\treturn [1, 2] * x;\n}\n"
    program += "def 包(x) { return f(x); }\ndef main() { 包(1); 包([1, 2, 3]); }"
    assert error_of(program, optimise).split("\n") == [
        "test.toy:2:16: error: cannot multiply tensors of shapes 2 and 3: they do not broadcast",
        "\treturn [1, 2] * x;",
        "\t              ^",
        "test.toy:4:19: note: in this call to 'f'",
        "def 包(x) { return f(x); }",
        "                   ^",
        "test.toy:5:20: note: in this call to '包'",
        "def main() { 包(1); 包([1, 2, 3]); }",
        "                    ^",
    ]


@pytest.mark.parametrize(("argument", "body"), [("[]", "max(x);"), ("{1}", "print(x);")])
def test_errors_at_run_time_and_about_structs_show_the_calls_too(argument, body, optimise):
    error = error_of(f"def f(x) {{ {body} }}\n" + main(f"f({argument});"), optimise)
    assert "test.toy:3:1: note: in this call to 'f'" in error


def test_a_cycle_is_named_in_the_order_of_its_calls():
    error = error_of("def a() { b(); } def b() { c(); } def c() { a(); } def main() {}")
    assert re.search(
        "'a' -> 'b' -> 'c' -> 'a'|'b' -> 'c' -> 'a' -> 'b'|'c' -> 'a' -> 'b' -> 'c'", error
    )


def test_what_comes_before_a_failed_check_is_printed_and_nothing_after(optimise, capsys):
    compilation = Compilation(optimise)
    with pytest.raises(ToyError, match="no elements"):
        compilation.run(read(main("print(1); max([]); print(2);"), compilation))
    assert capsys.readouterr().out == shown(1)


def test_one_run_reports_each_syntax_error_once():
    program = """struct S { var; var b; }
        def f(a b c) { return 1 +; }
        def main() {
          var a = 1
          var b = [1, 2;
          S s = {1, , 2};
          while a 1 { print(a); print(b); }
          if a { print(a; } else if a { a = 2; } else { a[] = 1; }
          for i in range(2) { for j in range(2) { a = ; } print(a); }
          print([[1], [2, 3]]);
        def g() { return $; }
    """
    lines = re.findall(r"^test.toy:(\d+):\d+: error", error_of(program), re.MULTILINE)
    assert list(map(int, lines)) == [1, 2, 2, 4, 5, 6, 7, 8, 8, 9, 10, 11, 11]


@pytest.mark.parametrize("line", ["var = 1;\n", "print(missing);\n"])
def test_at_most_twenty_errors_are_shown(line):
    error = error_of(main(line * 500))
    assert error.count(": error: ") == 20
    assert error.endswith("stopped after 20 errors")


def test_at_most_twenty_calls_are_shown():
    chain = "".join(f"def f{i}(x) {{ return f{i + 1}(x); }}\n" for i in range(50))
    error = error_of(chain + "def f50(x) { return x + [1, 2]; }\n" + main("f0([1, 2, 3]);"))
    assert error.count("in this call") == 20
    assert error.endswith("and 31 more calls")


def test_a_long_line_is_cut_around_the_caret():
    _, line, caret = error_of(main("1 + " * 500 + "oops" + " + 1" * 500 + ";")).split("\n")
    assert len(line) < 210
    assert line[caret.index("^") :].startswith("oops")


def test_source_text_cannot_command_the_terminal():
    assert "\x1b" not in error_of(main("print(\x1b[2J); # \x1b]0;title\x07"))


def test_a_statement_after_return_must_still_parse():
    assert "error: expected" in error_of(main("return; print(;"))
    assert run(main("return; print(unknown);")) == ""
