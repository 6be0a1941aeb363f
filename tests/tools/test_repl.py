"""The REPL, from a pipe."""

from helpers import command, shown


def session(*lines):
    done = command("toyc", stdin="\n".join(lines))
    assert "Traceback" not in done.stderr
    return done


def test_definitions_statements_and_expressions():
    done = session(
        "var a = [1, 2]",
        "def twice(x) { return x * 2; }",
        "",
        "# a comment with a (",
        "twice(a); print(a); var b<2, 1> = a; sum(b)",
        "b * a;",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == "".join(map(shown, [[2, 4], [1, 2], 3, [[1, 2], [2, 4]]]))


def test_an_unfinished_entry_continues():
    done = session(
        "def f(x)", "{", "  return x +", "  1;", "}", "var a =", "[1,", "2]", "f(a) *", "2"
    )
    assert (done.stdout, done.stderr) == (shown([4, 6]), "")


def test_a_variable_is_not_computed_again():
    done = session("def loud() { print(7); return 1; }", "var a = loud()", "a + a", "a")
    assert done.stdout == shown(7) + shown(2) + shown(1)


def test_names_may_be_defined_again_and_callers_see_the_new_function():
    done = session(
        "def g(x) { return f(x) * 10; }",
        "def f(x) { return x + 1; }",
        "var a = g(1)",
        "def f(x) { return x + 2; }",
        "var a = [1, 1] * a + g(1)",
        "a",
    )
    assert done.stdout == shown([50, 50])
    assert "<repl>:1:19: warning: there is no function named 'f'" in done.stderr


def test_assignments_and_loops_change_variables():
    done = session(
        "var a = 0", "for i in range(4) {", "  a = a + i; 99;", "}", "a = [1, 1] * a", "a", "i"
    )
    assert done.stdout == shown([6, 6])
    assert done.stderr.count(": error: ") == 1


def test_branches_while_loops_and_updates():
    done = session(
        "var a = [3, 1, 2]",
        "var b = a",
        "var i = 0",
        "while i < 2 { a[i] = a[i + 1]; i = i + 1; }",
        "if a[0] > 5 {",
        "  a[:] = 0;",
        "} else { a[-1] = i * 10; }",
        "a; b",
    )
    assert (done.stdout, done.stderr) == (shown([1, 2, 20]) + shown([3, 1, 2]), "")


def test_an_update_is_undone_if_its_entry_fails():
    done = session("var a = [1, 2]", "for i in range(3) { a[i] = 9; }", "a")
    assert (done.returncode, done.stdout) == (1, shown([1, 2]))
    assert "<repl>:2:22: error: the subscript 2 is out of range" in done.stderr


def test_an_else_on_a_line_of_its_own():
    done = session("if 0 { print(1); }", "else { print(2); }")
    assert (done.returncode, done.stdout) == (1, "")
    assert "must share a line with the '}' before it" in done.stderr


def test_structs_keep_their_values_and_names():
    done = session("struct P { var x; var y; }", "P p = {1, [2, 3]}", "var q = p", "q.x + q.y", "q")
    assert (done.stdout, done.stderr) == (shown([3, 4]) + shown(1) + shown([2, 3]), "")


def test_an_entry_that_fails_changes_nothing():
    failures = [
        "var a = 2; var b = 3; max([])",
        "def f(x) { return 0; } var a = [1, 2] + [1, 2, 3]",
        "def f(x) { return missing(x); }",
        "def f(x) { return f(x); }",
        "def f(x) {\n  var = 1;\n  var a = 5;\n}",
        "return 1",
        "b",
        ")",
    ]
    done = session("var a = 1", "def f(x) { return x + 1; }", *failures, "f(a)")
    assert (done.returncode, done.stdout) == (1, shown(2))
    assert done.stderr.count(": error: ") == len(failures)
    assert "<repl>:12:1: error: there is no variable named 'b'" in done.stderr


def test_a_caller_that_no_longer_fits_is_an_error_when_called():
    done = session(
        "def f(x) { return x; }", "def g() { return f(1); }", "def f() { return 2; }", "g()"
    )
    assert "<repl>:2:18: error: 'f' takes 0 arguments, but is given 1" in done.stderr


def test_input_that_ends_inside_an_entry():
    done = session("1", "print(")
    assert (done.returncode, done.stdout) == (1, shown(1))
    assert "the input ends inside this entry" in done.stderr


def test_commands(tmp_path):
    (tmp_path / "my lib.toy").write_text("def twice(x) { return x + x; }\nvar b = twice([1, 2]);")
    done = session(
        f":load {tmp_path / 'my lib.toy'}",
        "struct P { var x; } P p = {[[1]]}",
        ":vars",
        ":emit mlir sum(twice(b))",
        ":emit ast b",
        ":emit asm -b",
        ":time b = b * 2",
        ":help",
        "b",
        ":quit",
        "oops",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("b: shape 2\np.x: shape 1x1\ndef twice(x)\nstruct P\n")
    for words in (
        "toy.add %arg0, %arg0 : tensor<2xf64>",
        "var: b",
        "toy.main:",
        " ms, ran in ",
        ":load",
    ):
        assert words in done.stdout
    assert done.stdout.endswith(shown([4, 8]))


def test_wrong_commands():
    done = session(
        ":varz", ":emit 1", ":emit mlir (1", ":time", ":quit now", ":load absent.toy", "1"
    )
    assert (done.returncode, done.stdout) == (1, shown(1))
    assert done.stderr.count("error: ") == 6
    assert "did you mean ':vars'?" in done.stderr
