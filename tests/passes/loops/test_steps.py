"""Each step by itself: that steps compose, and what each must refuse."""

import numpy as np
import pytest

import toyc
from toyc import extend
from toyc.extend import AffineMap, ScheduleError, affine, loops_in

MATRIX = "memref<?x?xf64>"
SIZES = 13, 19, 11


def product(note="{llvm.noalias}", flags="", read="a"):
    text = f"""func.func @f(%a: {MATRIX}, %b: {MATRIX}, %c: {MATRIX} {note},
                            %m: index, %n: index, %p: index) {{
      affine.for %i = 0 to %m {{ affine.for %j = 0 to %n {{
        %start = affine.load %c[%i, %j] : {MATRIX}
        %sum = affine.for %k = 0 to %p iter_args(%so_far = %start) -> f64 {{
          %x = affine.load %{read}[%i, %k] : {MATRIX}
          %y = affine.load %b[%k, %j] : {MATRIX}
          %term = arith.mulf %x, %y : f64
          %next = arith.addf %so_far, %term {flags} : f64
          affine.yield %next : f64
        }}
        affine.store %sum, %c[%i, %j] : {MATRIX}
      }} }}
      return
    }}"""
    module = extend.parse(text, language="mlir")
    return module, *loops_in(module), *module.find(affine.Load)[1:]


def assert_is_a_product(module, *all_sizes):
    f = toyc.compile(module, checked=True).f
    for m, n, p in all_sizes or [SIZES, (0, 5, 5), (5, 5, 0), (-2, -3, 4)]:
        shapes = np.maximum([(m, p), (p, n), (m, n)], 0)
        a, b, c = (np.random.default_rng(k).integers(-9, 9, s) * 1.0 for k, s in enumerate(shapes))
        expected = c + a @ b
        f(a, b, c, m, n, p)
        np.testing.assert_array_equal(c, expected)


def test_a_tile_can_be_tiled_jammed_and_vectorised_whatever_its_size():
    module, i, j, k, *_ = product()
    extend.tile([i, j], [7, 10])
    extend.tile([i, j], [5, 7])
    assert extend.unroll(i, 3, jam=True)[0] is i
    assert extend.vectorize(j, 4)[0] is j
    assert [str(each.type) for each in k.carried] == ["vector<4xf64>"] * 3
    extend.unroll(k, 2)
    assert_is_a_product(module)


def test_rows_that_are_far_apart_can_be_jammed():
    module, i, _, k, *_ = product()
    extend.unroll(i, 3, jam=True, spread=True)
    assert (i.step, len(k.carried)) == (1, 3)
    assert_is_a_product(module)


def test_the_analysis_sees_vectors():
    module, i, j, *_ = product()
    extend.vectorize(j, 4)
    for loop in loops_in(module):
        loop.take_marks()
    extend.unroll(j, 2, jam=True)
    extend.parallelize(i, 3)
    assert_is_a_product(module)

    overlapping = extend.parse(
        """func.func @f(%a: memref<99xf64>, %x: vector<4xf64>) {
          affine.for %i = 0 to 90 step 3 { vector.store %x, %a[%i] : memref<99xf64>, vector<4xf64> }
          return
        }""",
        language="mlir",
    )
    with pytest.raises(ScheduleError, match=r"iteration \(0\) .* iteration \(3\) .* \[3\]"):
        extend.parallelize(*loops_in(overlapping))


def test_a_split_reduction_on_threads():
    module, i, j, k, *_ = product(flags="fastmath<reassoc>")
    slab, _ = extend.divide(k, 4, least=2)
    slab, *_ = extend.keep_results(extend.split_reduction(k), i, [slab, i, j])
    extend.parallelize(slab)
    assert_is_a_product(module)


def test_a_pack_loads_nothing_that_the_nest_would_not():
    module, i, *_, b = product()
    extend.pack(b, i)
    nothing = np.zeros((0, 0))
    toyc.compile(module, checked=True).f(nothing, nothing, nothing.copy(), 0, 9, 9)
    assert_is_a_product(module)


def test_the_schedule_of_the_last_release_still_applies():
    module, i, j, *_ = product()
    strip, j = extend.tile([j], [8])
    strip, i = extend.interchange(i, strip)
    assert extend.parallelize(strip).step == 1
    i, _ = extend.unroll(i, 6, jam=True)
    extend.vectorize(loops_in(i)[0], 8)
    assert_is_a_product(module)


def padded_within_a_tile(i, j, k, a, b):
    extend.tile([i, j], [8, 8])
    blocks, _ = extend.tile([k], [8])
    i, j, _ = extend.keep_results(blocks, i, [i, j], accumulate=True)
    extend.interchange(j, blocks)
    extend.pack(b, j)
    extend.tile([j], [3])
    extend.pad(j, 4)


@pytest.mark.parametrize(
    ("options", "steps", "cause"),
    [
        ({}, lambda i, j, k, a, b: extend.split_reduction(k), "no way to merge"),
        ({}, lambda i, j, k, a, b: extend.vectorize(k, 4), "a value whose order matters"),
        ({}, lambda i, j, k, a, b: extend.interchange(j, k), "a value that one carries"),
        ({}, lambda i, j, k, a, b: extend.unroll(k, 2, jam=True), "it carries values"),
        ({}, lambda i, j, k, a, b: extend.unroll(i, 2, spread=True), "needs 'jam'"),
        ({}, lambda i, j, k, a, b: extend.unroll(extend.tile([i], [5])[1], 2, True, True), "bound"),
        ({}, lambda i, j, k, a, b: extend.pad(j, 4), "not local"),
        ({}, padded_within_a_tile, "may store where other ones do"),
        ({}, lambda i, j, k, a, b: extend.pack(b, i, [k]), "not among the axes"),
        ({}, lambda i, j, k, a, b: extend.pack(b, i, [[k, j]]), "unknown length"),
        ({}, lambda i, j, k, a, b: extend.transpose(i, j, 4), "just a load and a store"),
        ({}, lambda i, j, k, a, b: extend.version(i, "apart"), "known not to overlap"),
        ({}, lambda i, j, k, a, b: extend.promote(j), "does not stay in one place"),
        ({}, lambda i, j, k, a, b: extend.prefetch(a, AffineMap.of(1, lambda n: [n])), "needs 2"),
        ({}, lambda i, j, k, a, b: extend.unroll(extend.unroll(i, 999)[0], 999), "limit"),
        ({"note": ""}, lambda i, j, k, a, b: extend.pack(a, i), "buffers that may overlap"),
        ({"read": "c"}, lambda i, j, k, a, b: extend.pack(a, i), "both touch the element"),
        ({"read": "c"}, lambda i, j, k, a, b: extend.keep_results(k, j), "both touch the element"),
    ],
)
def test_a_refusal_gives_its_cause(options, steps, cause):
    _, *handles = product(**options)
    with pytest.raises(ScheduleError, match=cause):
        steps(*handles)


def test_a_version_for_buffers_that_lie_apart():
    module, i, j, *_ = product(note="")
    extend.version(i, "apart")
    extend.interchange(i, j)
    assert_is_a_product(module)
