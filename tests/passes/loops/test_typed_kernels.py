"""Products and convolutions of each element type, at the edges of vectors and tiles."""

import numpy as np
import pytest
from helpers import parse_ir
from numpy.lib.stride_tricks import sliding_window_view

import toyc
from toyc.driver.compilation import Compilation

ELEMENTS = {"float32": "f32", "float64": "f64", "bool": "i1"} | {
    f"int{n}": f"i{n}" for n in (8, 16, 32, 64)
}


def numbers(*shape, dtype="f"):
    return np.random.default_rng(shape).integers(-3, 4, shape).astype(dtype)


def one_operation(heading, *arrays, kind="memref"):
    *ins, out = (
        f"{kind}<{''.join(f'{n}x' for n in a.shape)}{ELEMENTS[a.dtype.name]}>" for a in arrays
    )
    names = [f"%a{k}" for k in range(len(arrays))]
    parameters = ", ".join(map(": ".join, zip(names, [*ins, out], strict=True)))
    op = f"linalg.{heading} ins({', '.join(names[:-1])} : {', '.join(ins)})"
    op += f" outs({names[-1]} : {out})"
    if kind == "memref":
        return f"func.func @f({parameters}) {{ {op} return }}"
    return f"func.func @f({parameters}) -> {out} {{ %0 = {op} -> {out} return %0 : {out} }}"


def result_of(heading, *arrays, kind):
    given = toyc.compile(one_operation(heading, *arrays, kind=kind), language="mlir").f(*arrays)
    return arrays[-1] if kind == "memref" else given


TRANSPOSED = ", ".join(f"affine_map<(m, n, k) -> ({each})>" for each in ("m, k", "n, k", "m, n"))


@pytest.mark.parametrize(
    ("m", "n", "k", "dtype", "total", "kind"),
    [
        (197, 401, 259, "f", "f", "tensor"),
        (13, 17, 20_001, "f", "f", "tensor"),
        (1100, 31, 130, "f", "d", "memref"),
        (50, 300, 70, "i1", "i1", "memref"),
        (50, 70, 300, "i2", "i4", "tensor"),
        (50, 33, 40, "i8", "i8", "tensor"),
    ],
)
def test_a_product_either_way_round(m, n, k, dtype, total, kind):
    a, b, c = numbers(m, k, dtype=dtype), numbers(k, n, dtype=dtype), numbers(m, n, dtype=total)
    wanted = c + a.astype(total) @ b.astype(total)
    assert np.array_equal(result_of("matmul", a, b, c.copy(), kind=kind), wanted)
    heading = f"matmul indexing_maps = [{TRANSPOSED}]"
    assert np.array_equal(result_of(heading, a, b.T.copy(), c, kind=kind), wanted)


@pytest.mark.parametrize(
    ("channels", "filters", "height", "width", "size", "stride"),
    [(70, 230, 7, 7, 3, 1), (3, 13, 20, 37, 7, 2), (300, 9, 2, 401, 1, 1), (301, 20, 5, 3, 2, 2)],
)
@pytest.mark.parametrize("layout", ["nchw_fchw", "nhwc_fhwc"])
def test_a_convolution(channels, filters, height, width, size, stride, layout):
    x = numbers(2, channels, (height - 1) * stride + size, (width - 1) * stride + size)
    w, start = numbers(filters, channels, size, size), numbers(2, filters, height, width)
    patches = sliding_window_view(x, (size, size), (2, 3))[:, :, ::stride, ::stride]
    arrays = [x, w, start, start + np.einsum("nchwij,fcij->nfhw", patches, w, optimize=True)]
    *given, wanted = (a.transpose(0, 2, 3, 1).copy() if "nhwc" in layout else a for a in arrays)
    heading = f"conv_2d_{layout} {{strides = dense<{stride}> : tensor<2xi64>}}"
    assert np.array_equal(
        result_of(heading, *given, kind="tensor" if stride == 1 else "memref"), wanted
    )


def test_an_affine_product_of_f32_keeps_its_bits():
    a, b, c = np.random.default_rng(0).standard_normal((3, 70, 70), np.float32)
    wanted = c.copy()
    for k in range(70):
        wanted += a[:, k, None] * b[k]
    text = """!m = memref<70x70xf32>
    func.func @f(%a: !m, %b: !m, %c: !m) {
      affine.for %i = 0 to 70 { affine.for %j = 0 to 70 { affine.for %k = 0 to 70 {
        %x = affine.load %a[%i, %k] : !m
        %y = affine.load %b[%k, %j] : !m
        %z = affine.load %c[%i, %j] : !m
        %term = arith.mulf %x, %y : f32
        %sum = arith.addf %z, %term : f32
        affine.store %sum, %c[%i, %j] : !m
      }}}
      return
    }"""
    toyc.compile(text, language="mlir").f(a, b, c)
    assert np.array_equal(c, wanted)


@pytest.mark.parametrize("dtype", ELEMENTS)
def test_vectors_fill_a_register_and_threads_share_the_loop(dtype):
    array, compilation = np.zeros(100_000, dtype), Compilation()
    compilation.context.assume_lanes(4)
    module = parse_ir(one_operation("mul", array, array, array, kind="tensor"))
    compilation.lower(module, "mlir-vector")
    assert f"vector<{32 // array.itemsize}x{ELEMENTS[dtype]}>" in str(module)
    assert "scf.parallel" in str(module)
