"""Subscripts, updates, branches, `while`, computed literals and `random`."""

import itertools

import numpy as np
import pytest
from helpers import entry_module, error_of, lowered, main, read, run, shown
from oracle import splitmix

import toyc
from toyc.driver.compilation import Compilation

A = np.arange(12.0).reshape(3, 4)
DECLARE_A = "var a = reshape(arange(12), 3, 4);"


def compiled(body, shapes, optimise):
    compilation = Compilation(optimise)
    text = f"def f({', '.join('abcd'[: len(shapes)])}) {{ {body} }}"
    function = compilation.link(entry_module(text, shapes, compilation)).function()
    return lambda *arguments: function(*[np.array(each, float) for each in arguments])


def test_slices_clip_as_numpys_do(optimise):
    shapes, a = [(None,), (), ()], np.arange(4.0)
    function = compiled(
        "var d = a; d[b:c] = -1; return {a[b:c], a[b:], a[:c], d};", shapes, optimise
    )
    for start, end in itertools.product([-(10**18), *range(-6, 7), 10**18], repeat=2):
        updated = a.copy()
        updated[start:end] = -1
        np.testing.assert_equal(
            function(a, start, end), [a[start:end], a[start:], a[:end], updated]
        )


@pytest.mark.parametrize("shape", [A.shape, (None, None)], ids=["known", "unknown"])
def test_literal_subscripts(shape, optimise):
    forms = [
        "1",
        "-1, 2",
        ":, -4",
        "1:, :2",
        "2:1",
        "1:-1, 3:",
        "-2:, 1:-2",
        ":0",
        "5:",
        "[[2], [-1]]",
    ]
    function = compiled(
        f"return {{{', '.join(f'a[{each}]' for each in forms)}}};", [shape], optimise
    )
    for form, actual in zip(forms, function(A), strict=True):
        np.testing.assert_array_equal(actual, eval(f"A[{form}]"), strict=True)


PROGRAMS = {
    "a[1] = [[[9]]]; print(a[1]);": [[9] * 4],
    "a[:, 0] = arange(2 - 1) - 0; print(a[:, 0]);": [[0] * 3],
    "a[1:] = a[:-1]; print(a);": [A[[0, 0, 1]]],
    "a[:] = a; a[:, :3] = transpose(a[:, :3]); print(a[0]);": [[0, 4, 8, 3]],
    "var b<12> = a; a[0, 0] = 7; b[1] = 8; print(b[:2]); print(a[0, :2]);": [[0, 8], [7, 1]],
    "var row = a[0] * 2; a[0] = a[2]; a[2] = row; print(a[:, 1]);": [[9, 5, 2]],
    "var b = a; if a[0, 1] { b[0] = 5; } else { a[0] = 6; } print([a[0, 0], b[0, 0]]);": [[0, 5]],
    "for i in range(2) { var c = [1, 2]; c[i] = 0; print(c); }": [[0, 2], [1, 0]],
    "print(a[1:][[1, 0]][:, 0]); print(a[[]]);": [[8, 4], np.zeros((0, 4))],
    "print([a[0], -a[1], [1, 2, 3, 4]]); print([--1]);": [[A[0], -A[1], [1, 2, 3, 4]], [1]],
    "print([0 / 0 and 2, 0 or -3, 0 and a[9, 9], 1 or a[9, 9], not 0 / 0, not not 5]);": [
        [1, 1, 0, 1, 0, 1]
    ],
    "print(1 or 0 and 0); print(not 1 == 2);": [1, 1],
    "if 0 { print(a[3]); print(a[0, 99]); }": [],
    "var r = {1, a}; while 0 { r = {2, a + 1}; } Pair p = r; print(p.left);": [1],
    # The last number that adding 1 can reach is the same in integers.
    "var j = 9007199254740991; for i in range(3) { j = j + 1; print(a[0, j:]); } print(j);": [
        [], [], [], 2**53
    ],
    "var j = -0; for i in range(2) { print(a[j, 0] + 1 / j); j = j + 1; }": [-np.inf, 5],
}  # fmt: skip


@pytest.mark.parametrize("body", PROGRAMS)
def test_program(body, optimise):
    text = "struct Pair { var left; var right; }" + main(DECLARE_A + body)
    assert run(text, optimise) == "".join(map(shown, PROGRAMS[body]))


def test_sizes_that_a_block_compares_are_not_equal_outside_it(optimise):
    body = "var d = a; for i in range(c) { d = b; } return {b + 1, d};"
    function = compiled(body, [(None,), (None,), ()], optimise)
    np.testing.assert_equal(function([1, 2], [3, 4, 5], 0), [[4, 5, 6], [1, 2]])


def test_random_is_splitmix64_at_any_seed_and_shape(optimise):
    function = compiled("return random(a, b, 3, b);", [(), ()], optimise)
    for seed, side in [(0, 1), (2**53, 2), (7, 150), (1, 0)]:
        expected = splitmix(seed, 3 * side * side).reshape(side, 3, side)
        np.testing.assert_array_equal(function(seed, side)[0], expected)


def test_an_argument_is_never_written():
    a = np.zeros(3)
    assert toyc.compile("def f(a) { a[0] = 1; a[1:] = 2; return a; }").f(a).tolist() == [1, 2, 2]
    assert not a.any()


IN_PLACE = [
    "for i in range(n) { a[i, 0] = a[i - 1, 1] + i; }",
    "var i = 0; while i < n { if a[i, i] > 0 { a[i] = 1; } else { a[:, i] = a[i]; } i = i + 1; }",
    "for i in range(n) { var row = a[i]; a[i] = a[0]; a[0] = row * 2; }",
    "for i in range(n) { for j in range(dim(a, 1)) { a = with_one(a, i, j); } }",
    "Pair p = {a, 0}; for i in range(n) { p = {with_one(p.left, i, 0), i}; } a = p.left;",
    "for i in range(n) { var top = max(a); a[i, 0] = 1; print(top); }",
]


@pytest.mark.parametrize("loop", IN_PLACE)
def test_a_loop_of_updates_copies_nothing(loop, optimise):
    text = f"""struct Pair {{ var left; var right; }}
        def with_one(x, i, j) {{ x[i, j] = 1; return x; }}
        def f(n) {{ var a = zeros(n, n); {loop} return a; }}"""
    compilation = Compilation(optimise)
    listing = compilation.listing(entry_module(text, [()], compilation), "mlir-affine")
    copies = [line for line in listing.splitlines() if "memref.copy" in line]
    assert [line for line in copies if "memref<?x?xf64>" in line] == []


@pytest.mark.parametrize(
    ("body", "remark"),
    [
        ("var b = a;\na[0] = 1;\nprint(b * a);", "'b' still needs the old value, on line 4"),
        ("var b = a; for i in range(2) { a[i, 0] = 1; } print(a); print(b);", "'b' still needs"),
        (f"a = {list(range(20))}; a[0] = 1; print(a);", "it is an argument or a constant"),
    ],
)
def test_a_remark_says_which_name_forced_a_copy(body, remark, optimise):
    compilation = Compilation(optimise)
    compilation.context.remarks = []
    compilation.lower(read(main(DECLARE_A + body), compilation), "mlir-affine")
    assert any(
        f"copied 'a', because {remark}" in each.message for each in compilation.context.remarks
    )


@pytest.mark.parametrize("slices", ["a[1:] + a[:-1]", "a[1:dim(a, 0) * 1] + a[b:-1]"])
def test_slices_fuse_and_vectorise_with_no_copy(slices):
    compilation = Compilation()
    module = entry_module(f"def f(a, b) {{ return {slices}; }}", [(None,), ()], compilation)
    listing = compilation.listing(module, "mlir-vector")
    assert listing.count("memref.alloc(") == 1
    assert listing.count("vector.load") >= 2


def test_scalars_need_no_memory():
    step = "if x % 2 { x = 3 * x + 1; } else { x = x / 2; }"
    body = f"var x = 27; var n = 0; while x != 1 {{ {step} n = n + 1; }} print(n);"
    assert run(main(body)) == shown(111)
    (loop,) = [op for op in lowered(main(body), "mlir-vector").walk() if op.name == "scf.while"]
    assert not [op.name for op in loop.walk() if op.name.startswith(("memref", "affine"))]


def test_a_chain_of_else_if_counts_as_nesting():
    def chain(length):
        return main("var x = 0;" + "if x { x = 1; } else " * length + "{ print(7); }")

    assert run(chain(30)) == shown(7)
    assert "limit of 200, counting each 'else if'" in error_of(chain(5000))


def test_a_record_cannot_double_for_ever():
    assert "more than the limit of 200,000 values" in error_of(
        main("var r = 1;" + "r = {r, r};" * 60)
    )
