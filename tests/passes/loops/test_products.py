"""Each way in which a product reads its operands, compared with NumPy on whole numbers."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import toyc
from toyc import extend
from toyc.extend import ScheduleError, loops_in


def numbers(*shape, dtype="f", most=3):
    return np.random.default_rng(shape).integers(-most, most, shape, endpoint=True).astype(dtype)


def tensor(*shape, element="f32"):
    return f"tensor<{''.join(f'{n}x' for n in shape)}{element}>"


def constant(array):
    return f'arith.constant dense<"0x{array.tobytes().hex()}"> : {tensor(*array.shape)}'


def layers(weights, rows):
    """One after another. With so many, those that are alike share a kernel."""
    x, lines = tensor(rows, len(weights[0])), []
    for n, each in enumerate(weights):
        lines += [
            f"%w{n} = {constant(each)}",
            f"%x{n + 1} = linalg.matmul ins(%x{n}, %w{n} : {x}, {tensor(*each.shape)})"
            f" outs(%start : {x}) -> {x}",
        ]
    body = "\n".join([*lines, f"return %x{len(weights)} : {x}"])
    return toyc.compile(f"func.func @f(%x0: {x}, %start: {x}) -> {x} {{{body}}}", language="mlir").f


@pytest.mark.parametrize("rows", [23, "?"])
def test_layers_that_share_a_kernel_each_keep_their_own_weights(rows):
    shuffles = [np.random.default_rng(n).permutation(np.eye(70, dtype="f")) for n in range(34)]
    f, x = layers(shuffles, rows), numbers(23, 70)
    assert f.schedule(x, x).count('"step.precompute"') == 1
    if rows == "?":  # The first call must pack them even if it has no use for them.
        assert f(x[:0], x[:0]).shape == (0, 70)
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: f(x, 0 * x), range(8)))
    assert all(np.array_equal(each, np.linalg.multi_dot([x, *shuffles])) for each in results)


@pytest.mark.parametrize(
    ("batch", "channels", "filters", "side", "window", "stride"),
    [(1, 40, 37, 7, 3, 1), ("?", 3, 64, 13, 7, 2), (2, 70, 20, 23, 2, 1), (13, 40, 37, 3, 3, 2)],
)
def test_a_convolution_with_constant_filters(batch, channels, filters, side, window, stride):
    padded, w = (side - 1) * stride + window, numbers(filters, channels, window, window)
    count = 2 if batch == "?" else batch
    x, start = numbers(count, channels, padded, padded), numbers(count, filters, side, side)
    given, result = (tensor(batch, *each.shape[1:]) for each in (x, start))
    text = f"""func.func @f(%x: {given}, %start: {result}) -> {result} {{
      %w = {constant(w)}
      %y = linalg.conv_2d_nchw_fchw {{strides = dense<{stride}> : tensor<2xi64>}}
        ins(%x, %w : {given}, {tensor(*w.shape)}) outs(%start : {result}) -> {result}
      return %y : {result}
    }}"""
    f = toyc.compile(text, language="mlir", checked=True).f
    patches = sliding_window_view(x, w.shape[2:], (2, 3))[:, :, ::stride, ::stride]
    for _ in range(2):
        assert np.array_equal(f(x, start), start + np.einsum("ncyxuv,fcuv->nfyx", patches, w))
    assert {"precompute", "transpose"} <= set(f.schedule(x, start).replace('"', ".").split("."))


def test_a_batch_of_small_matrices_that_share_an_operand_fills_the_lanes():
    a, b = numbers(50, 70), numbers(21, 70, 3)
    f = toyc.compile("def f(a, b) { return a @ b; }", checked=True).f
    assert np.array_equal(f(a, b), a @ b)
    assert "as more columns" in f.schedule(a, b)


@pytest.mark.parametrize("shape", [(8, 700, 1027), (16, 40, 35), (2, 9000, 3), (7, 300, 64)])
def test_few_rows_read_both_operands_where_they_lie(shape):
    a, b = numbers(*shape[:2], dtype="d"), numbers(*shape[1:], dtype="d")
    f = toyc.compile("def f(a, b) { return a @ b; }", checked=True).f
    assert np.array_equal(f(a, b), a @ b)
    assert '"step.pack"' not in f.schedule(a, b)


@pytest.mark.parametrize(
    ("body", "expected", "is_symmetric"),
    [
        ("transpose(a) @ a / 2", lambda a, b: a.T @ a / 2, True),
        ("transpose(a) @ b", lambda a, b: a.T @ b, False),
        ("transpose(a) @ a + a[0]", lambda a, b: a.T @ a + a[0], False),
        ("transpose(a[1:]) @ a[:-1]", lambda a, b: a[1:].T @ a[:-1], False),
    ],
)
def test_only_a_symmetric_product_is_mirrored(body, expected, is_symmetric):
    a, b = numbers(2, 41, 301, dtype="d")
    f = toyc.compile(f"def f(a, b) {{ return {body}; }}").f
    assert np.array_equal(f(a, b), expected(a, b))
    assert ('"step.mirror"' in f.schedule(a, b)) == is_symmetric


@pytest.mark.parametrize(
    ("dtype", "cast"), [("i1", "signed"), ("i2", "signed"), ("u1", "unsigned")]
)
def test_small_integers_in_pairs_wrap_as_they_do_one_by_one(dtype, cast):
    room, random = np.iinfo(dtype), np.random.default_rng(0)
    a, b = (random.integers(room.min, room.max + 1, s).astype(dtype) for s in [(19, 70), (70, 37)])
    a[0], b[:, 0] = room.min, room.min
    x, y = (tensor(*each.shape, element=f"i{room.bits}") for each in (a, b))
    z = tensor(19, 37, element="i32")
    text = f"""func.func @f(%a: {x}, %b: {y}, %c: {z}) -> {z} {{
      %0 = linalg.matmul {{cast = #linalg.type_fn<cast_{cast}>}}
        ins(%a, %b : {x}, {y}) outs(%c : {z}) -> {z}
      return %0 : {z}
    }}"""
    given = toyc.compile(text, language="mlir").f(a, b, np.ones((19, 37), "i4"))
    assert np.array_equal(given, (1 + a.astype("i8") @ b.astype("i8")).astype("i4"))


def copy_of(source, more="", marks="{toy.independent}", visibility=""):
    module = extend.parse(
        f"""memref.global "private" constant @fixed : memref<8xf64> = dense<2.0>
        memref.global "private" @variable : memref<8xf64> = dense<2.0>
        func.func {visibility} @f(%given: memref<8xf64>, %i: index) -> f64 {{
          %fixed = memref.get_global @fixed : memref<8xf64>
          %variable = memref.get_global @variable : memref<8xf64>
          %copy = memref.alloc() : memref<8xf64>
          affine.for %k = 0 to 8 {{
            %x = affine.load %{source}[%k] : memref<8xf64>
            affine.store %x, %copy[%k] : memref<8xf64>
          }} {marks}
          %y = memref.load %copy[%i] : memref<8xf64>
          {more}
          memref.dealloc %copy : memref<8xf64>
          return %y : f64
        }}""",
        language="mlir",
    )
    return module, *loops_in(module)


def test_a_copy_of_a_constant_is_precomputed():
    module, loop = copy_of("fixed")
    extend.precompute(loop)
    f = toyc.compile(module, checked=True).f
    assert [f(np.zeros(8), i) for i in (0, 7)] == [2, 2]
    assert "memref.alloc" not in str(module)


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        (["variable"], "not a constant"),
        (["given"], "not a constant"),
        (["given", "", "{toy.independent}", "private"], "not a constant"),
        (["fixed", "memref.store %y, %copy[%i] : memref<8xf64>"], "something else may change it"),
        (["fixed", "", ""], "more than once"),
    ],
)
def test_what_may_change_is_not_precomputed(how, cause):
    with pytest.raises(ScheduleError, match=cause):
        extend.precompute(copy_of(*how)[1])
