"""The loop passes on arrays large enough for tiles and threads, against NumPy."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from helpers import (
    command,
    entry_module,
    output_of,
    remarks_on,
    run_ir,
    some_of,
    through_mlir_opt,
    unknown_sizes,
)

import toyc
from toyc.backend import target
from toyc.driver.compilation import Compilation

SOFTMAX = "var e = exp(a - max(a, axis=1, keepdims=1)); return e / sum(e, axis=1, keepdims=1);"
VARIANCE = "var c = a - mean(a, axis=0); return sum(c * c, axis=0);"
DISTANCES = "var d = reshape(a, dim(a, 0), 1, -1) - b; return sum(d * d, axis=2);"


def softmax(a, b):
    e = np.exp(a - a.max(1, keepdims=True))
    return e / e.sum(1, keepdims=True)


KERNELS = {
    "max(a) - min(a) + sum(a * b)": lambda a, b: a.max() - a.min() + (a * b).sum(),
    "argmin(a) + argmax(transpose(b))": lambda a, b: a.argmin() + b.T.argmax(),
    "sum(a, axis=0) + max(a, axis=0) * argmin(b, axis=0)": (
        lambda a, b: a.sum(0) + a.max(0) * b.argmin(0)
    ),
    "sum(a, axis=1) - min(a, axis=1) * argmax(b, axis=1)": (
        lambda a, b: a.sum(1) - a.min(1) * b.argmax(1)
    ),
    "transpose(a) - transpose(b) * arange(dim(a, 0))": lambda a, b: a.T - b.T * np.arange(len(a)),
    "sum(max(a * b, axis=1))": lambda a, b: (a * b).max(1).sum(),
    "maximum(transpose(a) @ b, 0) + 1": lambda a, b: np.maximum(a.T @ b, 0) + 1,
    "a[1:, 1:] @ transpose(b)[:-1, 1:]": lambda a, b: a[1:, 1:] @ b.T[:-1, 1:],
    "sum(a, axis=1) @ b": lambda a, b: a.sum(1) @ b,
    SOFTMAX: softmax,
    VARIANCE: lambda a, b: ((a - a.mean(0)) ** 2).sum(0),
    DISTANCES: lambda a, b: ((a[:, None] - b) ** 2).sum(2),
}

# Around the edges of vectors, bands, tiles, blocks, slabs and chunks.
SHAPES = [(2, 3), (7, 16), (97, 33), (33, 257), (300, 131), (1031, 5), (3, 2053), (520, 64)]


def source(kernel):
    return f"def f(a, b) {{ {kernel if ';' in kernel else f'return {kernel};'} }}"


def compiled(kernel, shapes, lanes):
    compilation = Compilation()
    compilation.context.assume_lanes(lanes)
    function = compilation.link(entry_module(source(kernel), shapes, compilation)).function()
    return lambda *arrays: function(*arrays)[0]


def arrays(shape):
    return np.random.default_rng(0).integers(-9, 9, (2, *shape)).astype(float)


def assert_is_numpys(function, kernel, shape):
    a, b = arrays(shape)
    np.testing.assert_allclose(function(a, b), KERNELS[kernel](a, b), rtol=1e-12)


@pytest.mark.parametrize(
    ("kernel", "lanes"), some_of([(each, lanes) for each in KERNELS for lanes in (2, 4, 8)], 0)
)
def test_with_unknown_sizes(kernel, lanes):
    function = compiled(kernel, [(None, None)] * 2, lanes)
    for shape in SHAPES:
        assert_is_numpys(function, kernel, shape)


@pytest.mark.parametrize(("shape", "lanes"), [((33, 257), 8), ((300, 131), 2), ((1031, 5), 4)])
@pytest.mark.parametrize("kernel", KERNELS)
def test_with_known_sizes(kernel, shape, lanes):
    assert_is_numpys(compiled(kernel, [shape] * 2, lanes), kernel, shape)


@pytest.mark.parametrize("kernel", ["sum(a, axis=0)", "transpose(a) @ b"])
def test_a_tiled_sum_of_nothing_is_zero(kernel):
    a, expected = np.zeros((0, 9)), np.zeros((9, 9) if "@" in kernel else 9)
    np.testing.assert_array_equal(
        compiled(kernel, [(None, None)] * 2, 4)(a, a), expected, strict=True
    )


def test_rank_three():
    a, b = arrays((37, 9, 41))
    kernel = "return sum(transpose(a) * transpose(b), axis=1) + transpose(max(a, axis=1));"
    actual = compiled(kernel, unknown_sizes(a, b), 4)(a, b)
    np.testing.assert_array_equal(actual, (a.T * b.T).sum(1) + a.max(1).T)


def test_chunks_that_rounding_leaves_empty_add_nothing():
    a = np.arange(27_001.0)
    function = compiled("sum(a % 2 + a % 3 + a % 5 + a % 7 + a % 11)", [(None,)] * 2, 4)
    assert function(a, a) == sum((a % n).sum() for n in (2, 3, 5, 7, 11))


def test_equal_rows_have_equal_sums():
    function = compiled("sum(a, axis=1)", [(None, None)] * 2, 4)
    for length in (3, 15, 16, 40):
        a = np.tile(np.random.default_rng(0).standard_normal(length), (11, 1))
        assert len(set(function(a, a))) == 1


@pytest.mark.parametrize("lanes", [2, 4, 8])
def test_long_rows_that_are_taken_together_keep_their_own_sums(lanes):
    function = compiled("a @ b", [(None, None), (None,)], lanes)
    for rows, length in [(0, 1024), (2, 1500), (11, 1023), (11, 1024), (13, 4133), (101, 1031)]:
        a, x = arrays((rows, length))[0], arrays((length,))[1]
        np.testing.assert_array_equal(function(a, x), a @ x)
        equal_rows = np.tile(np.random.default_rng(0).standard_normal(length), (11, 1))
        assert len(set(function(equal_rows, x))) == 1


def test_softmax_needs_no_buffer_but_its_result():
    compilation = Compilation()
    module = entry_module(source(SOFTMAX), [(None, None)] * 2, compilation)
    assert len(re.findall(r"memref\.alloc\(", compilation.listing(module, "mlir-vector"))) == 1


@pytest.mark.parametrize(
    "kernel", [each for each in KERNELS if "transpose" in each and "@" in each]
)
def test_products_of_slices_and_transposes_are_tiled(kernel):
    compilation = Compilation()
    compilation.context.remarks = []
    compilation.lower(entry_module(source(kernel), [(None, None)] * 2, compilation), "mlir-vector")
    assert any("for a micro-kernel" in each.message for each in compilation.context.remarks)


@pytest.mark.parametrize(("feature", "prefetches"), [("avx", True), ("sse4a", False)])
def test_a_band_of_rows_is_prefetched_only_where_the_processor_needs_it(feature, prefetches):
    compilation = Compilation()
    compilation.context.processor = lambda: target.describe("x86_64", {feature: True})
    module = entry_module(source("sum(a, axis=0)"), [(2000, 2000)] * 2, compilation)
    assert ("memref.prefetch" in compilation.listing(module, "mlir-vector")) == prefetches


def test_a_long_kernel_keeps_its_threads():
    compilation = Compilation()
    kernel = f"sum({'tanh(' * 12}a{')' * 12})"
    module = entry_module(source(kernel), [(None,)] * 2, compilation)
    assert "@toyrt.run_tasks" in compilation.listing(module, "mlir-llvm")


def test_real_mlir_accepts_tiles_and_chunks():
    body = "".join(f"print(k{n}(a, b));" for n in range(len(KERNELS)))
    functions = [source(kernel).replace("def f", f"def k{n}") for n, kernel in enumerate(KERNELS)]
    compilation = Compilation()
    module = entry_module("".join(functions) + source(body), [(None, None)] * 2, compilation)
    compilation.lower(module, "mlir-vector")
    assert "scf.parallel" in through_mlir_opt(module)


def test_tiles_and_chunks_run_after_real_mlir_and_when_exported():
    text = """def main() {
      var a = reshape(arange(200 * 300) % 7, 200, 300);
      print(sum(sum(a @ transpose(a), axis=0) * max(transpose(a) * 2, axis=0)));
    }"""
    a = (np.arange(200 * 300) % 7).reshape(200, 300)
    expected = f"{((a @ a.T).sum(0) * (a.T * 2).max(0)).sum():f} \n"
    generic = output_of(
        "toyc", "-", "-emit=mlir-vector", "-opt", "--mlir-print-op-generic", stdin=text
    )
    judged = output_of("mlir-opt", "--allow-unregistered-dialect", "--canonicalize", stdin=generic)
    assert run_ir(judged) == expected
    assert (
        output_of("lli", stdin=output_of("toyc", "-", "-emit=llvm", "-opt", stdin=text)) == expected
    )


IN_A_PROCESS = """
import hashlib, os, numpy as np, toyc
from concurrent.futures import ThreadPoolExecutor
f = toyc.compile('''def f(a) {
  return tanh(transpose(a) @ a / 999) * sum(exp(a)) + sum(log(abs(a)), axis=0);
}''').f
a = np.random.default_rng(0).standard_normal((1100, 131))
def threads():
    return len(os.listdir("/proc/self/task"))
before = threads()
f(a[:9, :9].copy())
for_small = threads() - before
result = f(a)
print(for_small, threads() - before, hashlib.sha1(result).hexdigest())
expected = np.tanh(a.T @ a / 999) * np.exp(a).sum() + np.log(abs(a)).sum(0)
np.testing.assert_allclose(result, expected, rtol=1e-9)
if os.fork() == 0:
    os._exit(int((f(a) != result).any() or threads() != int(os.environ["TOYC_NUM_THREADS"])))
assert os.wait()[1] == 0
with ThreadPoolExecutor(4) as pool:
    assert all((each == result).all() for each in pool.map(f, [a] * 40))
"""


def in_a_process(threads, target=""):
    settings = {"TOYC_NUM_THREADS": str(threads), "TOYC_TARGET": target}
    for_small, for_large, digest = output_of("python", "-c", IN_A_PROCESS, env=settings).split()
    return SimpleNamespace(workers_for_small=int(for_small), workers=int(for_large), digest=digest)


def test_threads_start_late_survive_fork_and_change_no_bit():
    one, five = in_a_process(1), in_a_process(5)
    assert one.workers_for_small == five.workers_for_small == 0
    assert (one.workers, five.workers) == (0, 4)
    assert one.digest == five.digest


@pytest.mark.parametrize(("target", "absent"), [("sse2", "ymm|vfmadd"), ("avx2", "zmm")])
def test_an_older_processor(target, absent):
    assert in_a_process(2, target).workers == 1
    program = "def main() { print(sum(exp(arange(999) / 999))); }"
    assembly = output_of(
        "toyc", "-", "-opt", "-emit=asm", stdin=program, env={"TOYC_TARGET": target}
    )
    assert "mulpd" in assembly
    assert not re.search(absent, assembly)


@pytest.mark.parametrize("setting", [{"TOYC_NUM_THREADS": "0"}, {"TOYC_TARGET": "z80"}])
def test_a_bad_setting_is_named(setting):
    done = command(
        "toyc",
        "-",
        stdin="def main() { print(sum(arange(99999) * arange(99999) % 3)); }",
        env=setting,
    )
    assert done.returncode == 1
    assert re.fullmatch(rf".*error: {next(iter(setting))} must be .*, not '.*'\n", done.stderr)


CONTRACTIONS = {
    "sum(x * y, axis=2)": ("bik,bkj->bij", "bik1", "b1kj", True),
    "sum(sum(x * y, axis=1), axis=1)": ("ikl,klj->ij", "ikl1", "klj", True),
    "sum(sum(x * y, axis=2), axis=1)": ("ikl,klj->ij", "ikl1", "klj", True),
    "sum(sum(x * y, axis=2), axis=0)": ("lik,lkj->ij", "lik1", "l1kj", False),
    "sum(sum(x * y, axis=3), axis=1)": ("ilbk,lbkj->ibj", "ilbk1", "lbkj", False),
}


@pytest.mark.parametrize("kernel", CONTRACTIONS)
def test_a_contraction_with_a_batch_or_several_reduced_axes(kernel):
    formula, *layouts, is_one_nest = CONTRACTIONS[kernel]
    shapes = [tuple(1 if axis == "1" else None for axis in each) for each in layouts]
    compilation, text = Compilation(), f"def f(x, y) {{ return {kernel}; }}"
    compilation.context.remarks = []
    function = compilation.link(entry_module(text, shapes, compilation)).function()
    remarks = "\n".join(each.message for each in compilation.context.remarks)
    assert "micro-kernel" in remarks or not is_one_nest
    for sizes in [(2, 7, 3, 5, 2), (3, 200, 19, 15, 197), (2, 2, 0, 4, 3)]:
        size = dict(zip("biklj", sizes, strict=True))
        x, y = (arrays([size.get(axis, 1) for axis in each])[0] for each in layouts)
        plain = (
            a.squeeze(each.index("1")) if "1" in each else a
            for a, each in zip((x, y), layouts, strict=True)
        )
        np.testing.assert_array_equal(function(x, y)[0], np.einsum(formula, *plain))


@pytest.mark.parametrize("shape", [(9001, 2), (70_000, 5), (70_015, 5), (8192, 3), (12_289, 60)])
@pytest.mark.parametrize("known", [False, True])
def test_a_tall_product_is_cut_into_slabs(shape, known):
    compilation, shapes = Compilation(), [shape if known else (None, None)]
    text = "def f(x) { return transpose(x) @ x * 2 + 1; }"
    function = compilation.link(entry_module(text, shapes, compilation)).function()
    x = arrays(shape)[0]
    np.testing.assert_array_equal(function(x)[0], x.T @ x * 2 + 1)


def test_a_product_of_unknown_depth_is_packed_a_vector_at_a_time():
    compilation = Compilation()
    module = entry_module(source("a @ b"), [(None, None)] * 2, compilation)
    remarks = remarks_on(module, compilation)
    assert any("micro-kernel" in each for each in remarks)
    assert "this loop is not vectorised: it has several bounds" not in remarks


@pytest.mark.parametrize("length", [0, 5, 16383, 16384, 32767, 32768, 32769, 70001])
def test_a_reduction_in_a_loop_is_right_as_one_chunk_and_as_many(length):
    compilation, shapes = Compilation(), [(None,)]
    text = """def f(x) {
      var s = 0;
      for i in range(3) { s = s + sum(x[i:]) + x[i:] @ x[i:]; }
      return s;
    }"""
    function = compilation.link(entry_module(text, shapes, compilation)).function()
    x = arrays((length,))[0]
    assert function(x)[0] == sum(x[i:].sum() + x[i:] @ x[i:] for i in range(3))


@pytest.mark.parametrize("columns", [1, 990, 1000])
def test_equal_types_are_not_taken_for_equal_sizes(columns):
    a = np.random.default_rng(0).normal(size=(300, 1000))
    text = "def f(a, k) { var e = exp(a); return e[:, :k] / sum(e, axis=1, keepdims=1); }"
    wanted = np.exp(a)[:, :columns] / np.exp(a).sum(1, keepdims=True)
    f = toyc.compile(text, checked=True).f
    f(np.ones((2, 2)), 2)
    assert np.allclose(f(a, columns), wanted)
