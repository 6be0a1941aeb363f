"""A mask of rank 1 or more is refused as a subscript. Any other tensor gathers."""

import numpy as np
import pytest
from helpers import command, error_of, main, run, shown

import toyc

REFUSAL = "a mask cannot be a subscript; to choose elements by one, use 'where'"
START = "var a = [10, 20, 30]; var m = a > 25; "
DEFINITIONS = "struct Box { var inside; } def same(x) { return x; }"

MASKS = {
    "a comparison": "print(a[a != 20]);",
    "a name": "print(a[m]);",
    "a product of masks": "print(a[m * (a < 99)]);",
    "and, or, not": "print(a[[1 and 1, 0 or 0, not 1]]);",
    "a call": "print(a[same(m)]);",
    "a field": "Box b = {m}; print(a[b.inside]);",
    "a slice": "print(a[m[1:]]);",
    "a gather": "print(a[m[[2, 0]]]);",
    "reshapes": "var r<3, 1> = m; print(a[reshape(transpose(r), -1)]);",
    "a stack": "print(a[[m[0], m[2]]]);",
    "an update with a literal": "m[0] = 1; print(a[m]);",
    "an update with a mask": "m[1:] = a[1:] < 25; print(a[m]);",
    "a loop": "for i in range(2) { m = m * (a > i); } print(a[m]);",
    "inside a loop": "while a[0] < 0 { print(a[m]); m[0] = 0; }",
    "a branch": "if a[0] { m = a < 25; } print(a[m]);",
    "among several subscripts": "print([a, a][0, m]);",
    "as the subscript of an update": "a[m] = 0;",
}


@pytest.mark.parametrize("name", MASKS)
def test_a_mask_is_refused(name, optimise):
    assert REFUSAL in error_of(DEFINITIONS + main(START + MASKS[name]), optimise)


NOT_MASKS = {
    "print(a[m * 1]);": [10, 10, 20],
    "print(a[m + m]);": [10, 10, 30],
    "print(a[m[2]]);": 20,
    "print(a[a[0] > 1]);": 20,
    "print(a[[m[2], 0]]);": [20, 10],
    "m[0] = 2; print(a[m]);": [30, 10, 20],
    "for i in range(1) { m = m + 1; } print(a[m]);": [20, 20, 30],
    "if a[0] < 0 { m = a * 0; } print(a[m]);": [10, 10, 20],
}


@pytest.mark.parametrize("body", NOT_MASKS)
def test_any_other_subscript_still_gathers(body, optimise):
    assert run(main(START + body), optimise) == shown(NOT_MASKS[body])


def test_a_boolean_array_from_python():
    program = toyc.compile("def f(a, m) { return a[m]; } def g(a, m) { return where(m, a, 0); }")
    a, m = np.array([10.0, 20.0]), np.array([True, False])
    for _ in range(2):  # Neither kind of call may leave code behind for the other.
        assert program.f(a, m.astype(float)).tolist() == [20, 10]
        with pytest.raises(toyc.ToyError, match=REFUSAL):
            program.f(a, m)
    assert program.f(a, True) == 20
    assert program.g(a, m).tolist() == [10, 0]


def test_a_file_of_booleans(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save("m.npy", [True, False])
    body = 'var m<2, 1> = load("m.npy"); print([10, 20][m]);'
    assert REFUSAL in error_of(main(body))
    with pytest.raises(toyc.ToyError, match=REFUSAL):
        toyc.compile(f"def f() {{ {body} }}").f()


def test_the_repl_remembers_a_mask():
    entries = "var a = [10, 20]\nvar m = a > 15\nvar n = m\na[n]\nn = n * 1\na[n]\n"
    done = command("toyc", stdin=entries)
    assert done.stderr.startswith(f"<repl>:4:2: error: {REFUSAL}")
    assert done.stdout == shown([10, 20])
