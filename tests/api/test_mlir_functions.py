"""Calling the functions of an MLIR module."""

import pickle
import tracemalloc

import numpy as np
import pytest

import toyc

TEXT = """
!strided = memref<?x?xf64, strided<[?, ?], offset: ?>>
!even = memref<4xi32, affine_map<(i) -> (i * 2 + 5)>>
memref.global "private" @count : memref<i64> = dense<40>

func.func @halves(%a: tensor<?xi32>, %scale: f32) -> (tensor<?xf32>, tensor<?xi1>, f32) {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %a, %c0 : tensor<?xi32>
  %scales = tensor.splat %scale[%n] : tensor<?xf32>
  %floats = arith.sitofp %a : tensor<?xi32> to tensor<?xf32>
  %scaled = arith.mulf %floats, %scales : tensor<?xf32>
  %is_odd = arith.trunci %a : tensor<?xi32> to tensor<?xi1>
  return %scaled, %is_odd, %scale : tensor<?xf32>, tensor<?xi1>, f32
}
func.func @set_first(%a: tensor<2xf64>, %x: f64) -> tensor<2xf64> {
  %c0 = arith.constant 0 : index
  %0 = tensor.insert %x into %a[%c0] : tensor<2xf64>
  return %0 : tensor<2xf64>
}
func.func @scalars(%a: i1, %b: i8, %c: i16, %d: index) -> (i1, i8, i16, index) {
  return %a, %b, %c, %d : i1, i8, i16, index
}
func.func private @add_one_to(%from: memref<?xf32>, %to: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  %n = memref.dim %to, %c0 : memref<?xf32>
  affine.for %i = 0 to %n {
    %x = affine.load %from[%i] : memref<?xf32>
    %y = arith.addf %x, %one : f32
    affine.store %y, %to[%i] : memref<?xf32>
  }
  return
}
func.func @add_one(%from: memref<?xf32>, %to: memref<?xf32>) {
  call @add_one_to(%from, %to) : (memref<?xf32>, memref<?xf32>) -> ()
  return
}
func.func @promised(%from: memref<?xf32>, %to: memref<?xf32> {llvm.noalias}) {
  call @add_one_to(%from, %to) : (memref<?xf32>, memref<?xf32>) -> ()
  return
}
func.func @clear_then_read(%a: memref<?xf32>, %b: tensor<?xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%a : memref<?xf32>)
  %x = tensor.extract %b[%c0] : tensor<?xf32>
  return %x : f32
}
func.func @product(%a: !strided, %b: !strided, %c: !strided) {
  linalg.matmul ins(%a, %b : !strided, !strided) outs(%c : !strided)
  return
}
func.func @same(%a: !even) -> !even {
  return %a : !even
}
func.func @twice() -> (memref<50000xi8>, memref<50000xi8>) {
  %seven = arith.constant 7 : i8
  %a = memref.alloc() : memref<50000xi8>
  linalg.fill ins(%seven : i8) outs(%a : memref<50000xi8>)
  return %a, %a : memref<50000xi8>, memref<50000xi8>
}
func.func @read() -> i64 {
  %count = memref.get_global @count : memref<i64>
  %0 = memref.load %count[] : memref<i64>
  return %0 : i64
}
func.func @write(%x: i64) {
  %count = memref.get_global @count : memref<i64>
  memref.store %x, %count[] : memref<i64>
  return
}
func.func @frees(%a: memref<2xf32>) {
  memref.dealloc %a : memref<2xf32>
  return
}
func.func private @doubled(%a: memref<2xf32>) -> memref<2xf32> {
  %new = memref.alloc() : memref<2xf32>
  linalg.add ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%new : memref<2xf32>)
  return %new : memref<2xf32>
}
func.func @frees_another(%a: memref<2xf32>) -> f32 {
  %new = call @doubled(%a) : (memref<2xf32>) -> memref<2xf32>
  %x = affine.load %new[1] : memref<2xf32>
  memref.dealloc %new : memref<2xf32>
  return %x : f32
}
func.func @takes_a_vector(%v: vector<4xf32>) {
  return
}
"""


@pytest.fixture(scope="module")
def program():
    return toyc.compile(TEXT, language="mlir")


def test_only_public_functions_are_attributes(program):
    assert "add_one" in vars(program) and "add_one_to" not in vars(program)


def test_results_have_their_declared_types(program):
    numbers = np.arange(100_003)
    scaled, is_odd, scale = program.halves(numbers, 0.5)
    assert (scaled.dtype, is_odd.dtype, type(scale)) == (np.float32, bool, np.float32)
    assert np.array_equal(scaled, numbers / 2) and np.array_equal(is_odd, numbers % 2)
    results = program.scalars(True, np.uint8(255), -300, 1 << 40)
    assert results == (True, -1, -300, 1 << 40)
    assert list(map(type, results)) == [np.bool_, np.int8, np.int16, np.int64]
    assert program.halves([], 1)[0].shape == (0,)


def test_a_tensor_never_changes(program):
    a, b = np.array([1.0, 2.0]), np.ones(3, np.float32)
    assert program.set_first(a, 9).tolist() == [9, 2] and a.tolist() == [1, 2]
    assert program.clear_then_read(b, b) == 1 and not b.any()


@pytest.mark.parametrize(
    ("arguments", "kind", "message"),
    [
        (([0.5], 1), TypeError, r"argument 1 of halves\(\) is a tensor<\?xi32>, .* dtype float64"),
        (([[1]], 1), TypeError, "the rank 2"),
        (([1], [1]), TypeError, "argument 2 .* the rank 1"),
        (([1 << 31], 1), ValueError, "2147483648 does not fit"),
        (([1],), TypeError, "takes 2 arguments, but is given 1"),
    ],
)
def test_what_cannot_be_converted(program, arguments, kind, message):
    with pytest.raises(kind, match=message):
        program.halves(*arguments)


def read_only(array):
    array.flags.writeable = False
    return array


@pytest.mark.parametrize(
    ("target", "kind", "message"),
    [
        (np.zeros(4), TypeError, "dtype float64, not float32"),
        (np.zeros(4, ">f4"), TypeError, "dtype >f4"),
        (np.zeros((4, 1), "f"), TypeError, "rank 2"),
        (np.zeros(8, "f")[::2], ValueError, "layout"),
        (np.zeros(17, "b")[1:].view("f"), ValueError, "not aligned"),
        (read_only(np.zeros(4, "f")), ValueError, "read-only"),
        ([0.0] * 4, TypeError, "a list cannot be used in place"),
    ],
)
def test_a_memref_must_fit(program, target, kind, message):
    with pytest.raises(kind, match=f"argument 2 of add_one.*{message}"):
        program.add_one(np.zeros(4, "f"), target)


def test_a_memref_is_used_in_place_and_may_overlap_another(program):
    target, chain = np.zeros(50_000, "f"), np.zeros(50_001, "f")
    assert program.add_one(read_only(np.ones(50_000, "f")), target) is None
    program.add_one(chain[:-1], chain[1:])
    assert set(target) == {2} and np.array_equal(chain, np.arange(50_001))
    with pytest.raises(ValueError, match=r"overlap, but one is marked 'llvm\.noalias'"):
        program.promised(chain[:-1], chain[1:])


def test_any_view_fits_a_strided_memref(program):
    a, c = np.arange(4800.0).reshape(60, 80) % 7, np.zeros((40, 60))
    program.product(a[::-2], a.T[:, :20], c.T[::2, 3:23])
    assert np.array_equal(c.T[::2, 3:23], a[::-2] @ a.T[:, :20]) and not c[:, 1::2].any()
    every_other = np.arange(8, dtype=np.int32)[::2]
    assert program.same(every_other).tolist() == [0, 2, 4, 6]
    with pytest.raises(ValueError, match="layout"):
        program.same(every_other.copy())


def test_results_share_no_memory(program):
    first, second = program.twice()
    first[:] = 0
    assert set(second) == {7}


def test_the_functions_of_a_program_share_its_globals():
    one, other = (toyc.compile(TEXT, language="mlir") for _ in range(2))
    one.write(one.read() + 2)
    assert (one.read(), other.read()) == (42, 40)


def test_what_python_cannot_call(program):
    assert program.frees_another(read_only(np.ones(2, "f"))) == 2
    with pytest.raises(toyc.ToyError, match="may free argument 1"):
        program.frees(np.zeros(2, "f"))
    with pytest.raises(toyc.ToyError, match="has no vector<4xf32>"):
        program.takes_a_vector([1, 2, 3, 4])


def test_functions_and_programs_pickle(program):
    assert pickle.loads(pickle.dumps(program.set_first))([1, 2], 3).tolist() == [3, 2]
    assert pickle.loads(pickle.dumps(program)).read() == 40


def test_a_file_is_what_its_suffix_or_the_caller_says(tmp_path):
    (tmp_path / "a.toy").write_text("def f(x) { return x + 1; }")
    (tmp_path / "b.txt").write_text(TEXT)
    assert toyc.compile(tmp_path / "a.toy").f(1) == 2
    assert toyc.compile(tmp_path / "b.txt", language="mlir").read() == 40
    with pytest.raises(toyc.ToyError, match=r"b\.txt:2:1"):
        toyc.compile(tmp_path / "b.txt")
    with pytest.raises(ValueError, match="'toy' or 'mlir'"):
        toyc.compile("", language="c")


@pytest.mark.parametrize("dtype", ["?", "i1", "u1", "i2", ">u2", "i4", "u4", "q", "u8", "f4"])
def test_toy_converts_a_large_argument_as_it_reads_it(dtype):
    total = toyc.compile("def f(a) { return sum(a * 0.5); }").f
    array = (np.arange(1 << 20) * 2654435761 % 251 - 100).astype(dtype)
    assert total(array) == pytest.approx(array.astype(float).sum() / 2, rel=1e-12)
    tracemalloc.start()
    total(array)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1 << 16 or not array.dtype.isnative


def mlir_function(text):
    return toyc.compile(text, language="mlir").f


@pytest.mark.parametrize(
    "number", [128, -129, np.uint16(200), np.array(200), np.array(2**63 + 5, "u8"), 2**70]
)
def test_an_integer_that_does_not_fit_is_refused(number):
    with pytest.raises(ValueError, match="i8"):
        mlir_function("func.func @f(%a: i8) -> i8 { return %a : i8 }")(number)
    with pytest.raises(ValueError, match="i8"):
        mlir_function("func.func @f(%a: tensor<?xi8>) { return }")([number])


def test_only_an_unsigned_number_of_the_same_width_passes_as_its_bits():
    assert mlir_function("func.func @f(%a: i8) -> i8 { return %a : i8 }")(np.uint8(200)) == -56
    same = mlir_function(
        "func.func @f(%a: tensor<?xi8>) -> tensor<?xi8> { return %a : tensor<?xi8> }"
    )
    assert same(np.array([200, 3], "u1")).tolist() == [-56, 3]


def test_any_byte_but_zero_is_true():
    flags = np.array([0, 2, 255, 1] * 500, "u1").view(bool)
    assert toyc.compile("def f(m) { return sum(m); }").f(flags) == 1500
    widen = mlir_function("""func.func @f(%m: tensor<?xi1>) -> tensor<?xi32> {
        %r = arith.extui %m : tensor<?xi1> to tensor<?xi32>
        return %r : tensor<?xi32> }""")
    assert widen(flags).tolist() == [0, 1, 1, 1] * 500


def test_the_stride_of_an_axis_of_size_one_says_nothing():
    any, flat = (
        f"memref<{each}], offset: ?>>" for each in ("?x?xi64, strided<[?, ?", "?xi64, strided<[?")
    )
    f = mlir_function(f"""func.func @f(%a: {any}) -> {flat} {{
        %r = memref.collapse_shape %a [[0, 1]] : {any} into {flat}
        return %r : {flat} }}""")
    assert f(np.arange(4)[:, None]).tolist() == f(np.arange(4)[None]).tolist() == [0, 1, 2, 3]


def test_a_warm_call_checks_all_that_the_first_does():
    """After the first call, a guard in machine code decides what needs Python's checks."""
    f = mlir_function("""func.func @f(%t: tensor<?x2xf32>, %m: memref<?xf32>) -> f32 {
        %c0 = arith.constant 0 : index
        %zero = arith.constant 0.0 : f32
        memref.store %zero, %m[%c0] : memref<?xf32>
        %x = tensor.extract %t[%c0, %c0] : tensor<?x2xf32>
        return %x : f32 }""")
    read_only = np.ones(2, "f4")
    read_only.flags.writeable = False
    for _ in range(2):
        t = np.full((1, 2), 7, "f4")
        assert f(t, np.ones(3, "f4")) == f(t.astype(float), np.ones(3, "f4")) == 7
        assert f(t, t[0]) == 7  # The tensor is a value, so the store cannot reach it.
        for error, arguments in [
            (ValueError, (np.ones((1, 3), "f4"), np.ones(3, "f4"))),
            (ValueError, (t, read_only)),
            (ValueError, (t, np.ones(6, "f4")[::2])),
            (TypeError, (t, np.ones(3))),
            (TypeError, (t, np.ones((3, 1), "f4"))),
            (TypeError, (t,)),
        ]:
            with pytest.raises(error):
                f(*arguments)
