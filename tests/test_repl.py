"""The REPL, from a pipe and on a terminal."""

import os
import pty
import select
import signal
import subprocess

from helpers import command, shown, tool, with_ctrl_c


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


def test_on_a_terminal():
    ours, theirs = pty.openpty()

    def expect(text):
        seen = b""
        while text not in seen:
            assert select.select([ours], [], [], 60)[0], seen
            seen += os.read(ours, 1000)

    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    with subprocess.Popen(
        [tool("toyc")], env={**os.environ, "TERM": "dumb"}, preexec_fn=with_ctrl_c, **streams
    ) as process:
        try:
            expect(b"toy> ")
            os.write(ours, b"var a = 6; a * (\n")
            expect(b"...> ")
            os.write(ours, b"7)\n")
            expect(b"42.000000 \r\ntoy> ")
            os.write(ours, b"var a = (\n")
            expect(b"...> ")
            select.select([], [], [], 0.2)  # Let readline start waiting.
            process.send_signal(signal.SIGINT)
            expect(b"toy> ")
            os.write(ours, b"a = 0; print(5); for i in range(1e15) { a = a + 1; }\n")
            expect(b"5.000000 ")
            process.send_signal(signal.SIGINT)
            expect(b"toy> ")
            os.write(ours, b"a\n")
            expect(b"6.000000 \r\ntoy> ")
            os.write(ours, b"\x04")
            assert process.wait(60) == 0
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
