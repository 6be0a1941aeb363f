"""As a subscript, a mask of rank 1 or more selects. Any other tensor gathers."""

import numpy as np
import pytest
from helpers import command, main, run, shown

import toyc

START = "var a = [10, 20, 30]; var m = a > 25; "
DEFINITIONS = "struct Box { var inside; } def same(x) { return x; }"
DEFINITIONS += "def either(m, c) { if c { return m; } return ~m; }"

MASKS = {
    "print(a[a != 20]);": [10, 30],
    "print(a[m]);": [30],
    "print(a[m * (a < 99)]);": [30],
    "print(a[~m & (a > 10) | m]);": [20, 30],
    "print(a[[1 and 1, 0 or 0, not 1]]);": [10],
    "print(a[same(m)]);": [30],
    "print(a[either(m, 0)]);": [10, 20],
    "Box b = {m}; print(a[b.inside]);": [30],
    "print(a[m[::-1]]);": [10],
    "print(a[m[[2, 0, 2]]]);": [10, 30],
    "print(a[1:][m[a > 10]]);": [30],
    "print(a[None][m[None]]);": [30],
    "var r<3, 1> = m; print(a[reshape(transpose(r), -1)]);": [30],
    "print(a[[m[0], m[2], m[1]]]);": [20],
    "print(a[concatenate([m[2:], m[:2]])]);": [10],
    "m[0] = 1; print(a[m]);": [10, 30],
    "m[1:] = a[1:] < 25; print(a[m]);": [20],
    "m[a < 15] = 1; print(a[m]);": [10, 30],
    "m *= a > 0; m[1:] *= m[1:]; print(a[m]);": [30],
    "for i in range(2) { m = m * (a > i); } print(a[m]);": [30],
    "while m[2] { print(a[m]); m[2] = 0; }": [30],
    "if a[0] { m = a < 25; } print(a[m]);": [10, 20],
    "a[m] = 0; a[~m] /= 10; print(a);": [1, 2, 0],
    "print([a, -a][m[1:]]);": [[-10, -20, -30]],
    "print(a[a < 0]);": [],
    "print(a[maximum(m, a < 15)]);": [10, 30],
    "print(a[minimum(m, a > 15)]);": [30],
    "print(a[where(a > 15, m, ~m)]);": [10, 30],
    "print(a[max([m, a < 15], axis=0)]);": [10, 30],
}


@pytest.mark.parametrize("body", MASKS)
def test_a_mask_selects(body):
    assert run(DEFINITIONS + main(START + body)) == shown(MASKS[body])


NOT_MASKS = {
    "print(a[eye(3)[0]]);": [20, 10, 10],
    "print(a[where(m, 1, 0)]);": [10, 10, 20],
    "print(a[maximum(m, 2)]);": [30, 30, 30],
    "m[0] += 1; print(a[m]);": [20, 10, 20],
    "print(a[m * 1]);": [10, 10, 20],
    "print(a[m * 1 + m]);": [10, 10, 30],
    "print(a[m[2]]);": 20,
    "print(a[a[0] > 1]);": 20,
    "print(a[[m[2], 0]]);": [20, 10],
    "m[0] = 2; print(a[m]);": [30, 10, 20],
    "for i in range(1) { m = m + 1; } print(a[m]);": [20, 20, 30],
    "if a[0] < 0 { m = a * 0; } print(a[m]);": [10, 10, 20],
}


@pytest.mark.parametrize("body", NOT_MASKS)
def test_any_other_subscript_still_gathers(body):
    assert run(main(START + body)) == shown(NOT_MASKS[body])


@pytest.mark.parametrize("subscript", ["m + m", "m - (a > 99)", "same(m + ~m)", "(m + m)[::-1]"])
def test_a_sum_of_masks_is_refused_as_a_subscript(subscript):
    with pytest.raises(toyc.ToyError, match=r"write 'm \| n'.*'m \* 1 \+ n'"):
        run(DEFINITIONS + main(START + f"print(a[{subscript}]);"))


def test_a_mask_is_still_a_mask_after_a_trip_through_python_or_a_file(tmp_path):
    path, a = tmp_path / "m.npy", np.array([10.0, 20.0, 30.0])
    program = toyc.compile(f"""
        def mask(a) {{ save("{path}", a > 15); return a > 15; }}
        def counts(a) {{ return (a > 15) * 1; }}
        def pick(a, m) {{ return a[m]; }}""")
    assert program.mask(a).dtype == np.load(path).dtype == bool
    assert program.pick(a, program.mask(a)).tolist() == [20, 30]
    assert program.pick(a, np.load(path)).tolist() == [20, 30]
    assert program.counts(a).dtype == float
    assert program.mask(20.0) == 1.0


def test_a_boolean_array_from_python():
    program = toyc.compile("def f(a, m) { return a[m]; } def g(a, m) { return where(m, a, 0); }")
    a, m = np.array([10.0, 20.0]), np.array([True, False])
    for _ in range(2):  # Neither kind of call may leave code behind for the other.
        assert program.f(a, m.astype(float)).tolist() == [20, 10]
        assert program.f(a, m).tolist() == [10]
    large = np.arange(100_000.0)  # Its booleans are converted as they are read.
    assert np.array_equal(program.f(large, large % 7 == 0), large[::7])
    assert program.f(a, True) == 20
    assert program.g(a, m).tolist() == [10, 0]


def test_a_file_of_booleans(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save("m.npy", [True, False])
    value = '[10, 20][load("m.npy")]'
    assert run(main(f"print({value});")) == shown([10])
    assert toyc.compile(f"def f() {{ return {value}; }}").f().tolist() == [10]


def test_the_repl_remembers_a_mask():
    entries = "var a = [10, 20]\nvar m = a > 15\nvar n = m\na[n]\nn = n * 1\na[n]\n"
    done = command("toyc", stdin=entries)
    assert done.stdout == shown([20]) + shown([10, 20])
