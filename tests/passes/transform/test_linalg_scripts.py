"""MLIR's own scripts: their errors, their checks, and what runs on threads and in place."""

import pickle
import re

import numpy as np
import pytest
from helpers import ROOT, command, output_of, parse_ir, python, remarks_on_ir, tool, transformed

import toyc
from toyc.driver.compilation import Compilation

LAYER, LAYER_SCRIPT = ROOT / "examples" / "layer.mlir", ROOT / "examples" / "layer-script.mlir"
T = "tensor<?x?xf32>"
PRODUCT = f"""func.func @f(%a: {T}, %b: {T}, %c: {T}) -> {T} {{
  %one = arith.constant 1.0 : f32
  %ones = linalg.fill ins(%one : f32) outs(%c : {T}) -> {T}
  %r = linalg.matmul ins(%a, %b : {T}, {T}) outs(%ones : {T}) -> {T}
  return %r : {T}
}}"""
SOFTMAX = f"""func.func @f(%a: {T}) -> {T} {{
  %r = linalg.softmax dimension(1) ins(%a : {T}) outs(%a : {T}) -> {T}
  return %r : {T}
}}"""


def script(*lines, name="linalg.matmul"):
    """Its own lines start at line 5. `%op` is the operation of that name, and `%fill` any fill."""
    head = f"""module attributes {{transform.with_named_sequence}} {{
      transform.named_sequence @__transform_main(%module: !op) {{
        %op = transform.structured.match ops{{["{name}"]}} in %module : (!op) -> !op
        %fill = transform.structured.match ops{{["linalg.fill"]}} in %module : (!op) -> !op"""
    return "\n".join([head, *lines, "transform.yield } }"]).replace("!op", "!transform.any_op")


def tile(how, loops=1, target="%op", names="%tile, %loop"):
    types = ", ".join(["!op"] * (1 + loops))
    verb, _, rest = how.partition(" ")
    return f"{names}:{loops} = transform.structured.{verb} {target} {rest} : (!op) -> ({types})"


FUSE_FILL = (
    "transform.structured.fuse_into_containing_op %fill into %loop : (!op, !op) -> (!op, !op)"
)


def compiled(program, *lines, **options):
    return toyc.compile(program, language="mlir", schedule=script(*lines, **options)).f


def matrices(m=37, k=29, n=45):
    dice = np.random.default_rng(0)
    return [dice.integers(-3, 4, shape).astype(np.float32) for shape in ((m, k), (k, n), (m, n))]


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ([tile("tile_using_for tile_sizes [1, 1, 1, 1]", 4)], "it has 3 loops, but 4 sizes"),
        ([tile("tile_using_for tile_sizes [4]", 2)], "must give the tile and 1 loop"),
        ([tile("tile_using_for tile_sizes [-4]")], "needs numbers from 0"),
        ([tile("tile_using_for tile_sizes [[4]]")], "scalable"),
        ([tile("tile_using_for tile_sizes [4] interchange = [0, 0]")], "is no order"),
        ([tile("tile_using_for tile_sizes [4]", target="%module")], "no operation of linalg"),
        (["transform.structured.vectorize %op : !op"], "give 'vector_sizes'"),
        (["transform.loop.unroll %op {factor = 2} : !op"], "cannot unroll 'linalg.matmul'"),
        (["transform.split_handle %op : (!op) -> (!op, !op)"], "of 1 operation into 2"),
        (['transform.cast %op : !op to !transform.op<"scf.for">'], "does not fit"),
        (["transform.structured.pad %op : (!op) -> !op"], "'transform.structured.pad' is not sup"),
        (["transform.include @__transform_main failures(suppress) (%op) : (!op) -> ()"], ""),
        (['transform.apply_registered_pass "cs" to %module : (!op) -> !op'], "no pass named 'cs'"),
        ([tile("tile_using_for tile_sizes [0, 0, 4]"), FUSE_FILL], "two iterations may use one"),
    ],
)
def test_a_refusal_is_an_error_at_its_line(lines, complaint):
    with pytest.raises(toyc.ToyError) as caught:
        compiled(PRODUCT, *lines)
    said = caught.value.diagnostics[0]
    assert (complaint or "includes itself") in said.message
    assert said.location.line == (4 + len(lines) if complaint else 2)


def test_a_stale_handle_shows_the_step_that_consumed_it():
    lines = [
        "%alias = transform.cast %op : !op to !op",
        tile("tile_using_forall tile_sizes [4]"),
        'transform.debug.emit_remark_at %alias, "gone" : !op',
    ]
    with pytest.raises(toyc.ToyError, match="stale handle") as caught:
        compiled(PRODUCT, *lines)
    said = caught.value.diagnostics[0]
    assert [each.location.line for each in (said, *said.notes)] == [7, 6, 4]


@pytest.mark.parametrize(
    "lines",
    [
        [tile("tile_using_forall num_threads [5, 50]"), FUSE_FILL],
        [tile("tile_using_forall tile_sizes [8, 0, 4]")],
        [tile("fuse tile_sizes [8, 16, 4]", 3)],
        [tile("tile_using_for tile_sizes [8, 16]", 2), FUSE_FILL],
        [
            tile("tile_using_for tile_sizes [0, 0, 4]"),
            "transform.loop.unroll %loop {factor = 3} : !op",
        ],
        [
            tile("tile_using_for tile_sizes [4, 8, 2]", 3),
            "transform.structured.vectorize %tile vector_sizes [4, 8, 2] : !op",
        ],
    ],
)
def test_unknown_sizes_that_the_tiles_do_not_divide(lines):
    f, (a, b, c) = compiled(PRODUCT, *lines), matrices()
    assert np.array_equal(f(a, b, c), a @ b + 1)
    assert np.array_equal(f(a[:, :0], b[:0], c), np.ones_like(c))
    with pytest.raises(toyc.ToyError, match="sizes that do not fit"):
        f(a[:, :-1], b, c)


def test_a_loop_that_is_longer_than_its_vectors_is_an_error():
    f = compiled(PRODUCT, "transform.structured.vectorize %op vector_sizes [4, 8, 2] : !op")
    a, b, c = matrices(3, 2, 7)
    assert np.array_equal(f(a, b, c), a @ b + 1)
    with pytest.raises(toyc.ToyError, match=r"loop d0 of .* is longer"):
        f(*matrices(5, 2, 7))


def on_rows(operation, type):
    return f"""func.func @f(%a: {type}, %b: {type}) -> {type} {{
      %r = linalg.{operation} ins(%a, %b : {type}, {type}) outs(%a : {type}) -> {type}
      return %r : {type}
    }}"""


@pytest.mark.parametrize(
    ("operation", "sizes", "vector"),
    [("add", "48x65", "48x65"), ("add", "?x?", "65"), ("div", "48x65", "65")],
)
def test_vectors_that_would_take_minutes_to_compile_keep_a_loop(operation, sizes, vector):
    program = on_rows(operation, f"tensor<{sizes}xi64>")
    line = "transform.structured.vectorize %op vector_sizes [48, 65] : !op"
    scripted = program + script(line, name=f"linalg.{operation}")
    found = re.findall(r"vector<([\dx]+)xi64>", transformed(scripted, "transform-interpreter"))
    assert set(found) == {vector}
    a = np.arange(48 * 65).reshape(48, 65)
    wanted = a + 7 if operation == "add" else a // 7
    assert np.array_equal(toyc.compile(scripted, language="mlir").f(a, a * 0 + 7), wanted)


@pytest.mark.parametrize("lanes", [17, 32, 65, 100])
def test_a_long_masked_row_is_moved_in_parts(lanes):
    line = f"transform.structured.vectorize %op vector_sizes [2, {lanes}] : !op"
    add = compiled(on_rows("add", T), line, name="linalg.add")
    for length in range(lanes + 1):
        a = np.arange(2 * length, dtype=np.float32).reshape(2, length)
        assert np.array_equal(add(a, a * a), a + a * a)


def test_softmax_is_tiled_across_its_rows_only():
    a, options = matrices()[0] * 40, {"name": "linalg.softmax"}
    powers = np.exp(a - a.max(1, keepdims=True))
    tiled = compiled(SOFTMAX, tile("tile_using_forall tile_sizes [8]"), **options)
    np.testing.assert_allclose(tiled(a), powers / powers.sum(1, keepdims=True), 1e-5, 1e-30)
    with pytest.raises(toyc.ToyError, match="needs its whole row"):
        compiled(SOFTMAX, tile("tile_using_for tile_sizes [0, 8]"), **options)


@pytest.mark.parametrize(("sizes", "verdict"), [("8, 8", "to threads"), ("8, 8, 8", "in order")])
def test_threads_take_a_forall_unless_it_cuts_a_sum(sizes, verdict):
    text = PRODUCT + script(tile(f"tile_using_forall tile_sizes [{sizes}]"))
    assert verdict in remarks_on_ir(text)


def test_linalg_in_a_tile_gets_a_micro_kernel_and_is_updated_in_place():
    inner = tile("tile_using_for tile_sizes [0, 0, 128]", target="%tile", names="%t, %l")
    text = PRODUCT + script(tile("tile_using_forall tile_sizes [96, 96]"), FUSE_FILL, inner)
    remarks = remarks_on_ir(text)
    assert "micro-kernel" in remarks and "to threads" in remarks
    assert "toy.compute, tensor.insert_slice" in remarks and "is not fused" not in remarks


def test_iterations_on_threads_share_no_accumulator():
    text = """func.func @f(%a: tensor<100000xf32>, %out: memref<64xf32>) {
      scf.forall (%i) in (64) {
        %n = arith.index_cast %i : index to i32
        %x = arith.sitofp %n : i32 to f32
        %start = tensor.from_elements %x : tensor<f32>
        %sum = linalg.reduce { arith.addf } ins(%a : tensor<100000xf32>) outs(%start : tensor<f32>)
          dimensions = [0]
        %total = tensor.extract %sum[] : tensor<f32>
        memref.store %total, %out[%i] : memref<64xf32>
      }
      return
    }"""
    assert "to threads" in remarks_on_ir(text)
    out, compilation = np.zeros(64, np.float32), Compilation()
    toyc.compile(text, language="mlir").f(np.ones(100000, np.float32), out)
    assert out.tolist() == [100000 + i for i in range(64)]
    module = parse_ir(text, compilation=compilation)
    compilation.lower(module, "mlir-affine")
    assert str(module).index("scf.for") < str(module).index("memref.alloca")


def test_the_layer_of_the_lesson_copies_no_tile_and_can_be_pickled():
    x, w, bias = matrices(480, 480, 480)
    layer = toyc.compile(LAYER, schedule=LAYER_SCRIPT).layer
    assert np.array_equal(
        pickle.loads(pickle.dumps(layer))(x, w, bias), np.maximum(x @ w + bias, 0)
    )
    text = command("toyc", LAYER, "--schedule", LAYER_SCRIPT, "-emit=mlir-vector", "-opt").stdout
    assert (text.count("memref.alloc("), text.count("scf.parallel")) == (1, 1)
    assert "memref.copy" not in text and "affine.for" not in text


def test_a_given_script_replaces_the_embedded_one():
    embedded = PRODUCT + script("transform.structured.vectorize %op : !op")
    with pytest.raises(toyc.ToyError, match="vector_sizes"):
        toyc.compile(embedded, language="mlir")
    a, b, c = matrices()
    assert np.array_equal(compiled(embedded)(a, b, c), a @ b + 1)


def test_a_script_that_matches_affine_loops_runs_after_lowering():
    lines = ["transform.loop.unroll %op {factor = 4} : !op"]
    text = script(*lines, name="affine.for").replace("linalg.fill", "affine.for")
    twice = toyc.compile("def twice(a) { return a + a; }", schedule=text).twice
    assert twice(np.arange(11.0)).tolist() == list(range(0, 22, 2))


V, M = "vector<2x2xf32>", "memref<?x?xf32>"


@pytest.mark.parametrize(
    ("operation", "fits", "fails"),
    [
        (f"vector.transfer_write %v, %a[%n, %c0] {{in_bounds = [true, true]}} : {V}, {M}", 1, 2),
        (f"vector.store %v, %a[%n, %c0] : {M}, {V}", 1, 2),
        (f"%x = vector.extract %v[%n, 0] : f32 from {V}\nvector.print %x : f32", 1, 2),
        (
            f"vector.scatter %a[%c0, %n] [%at], %on, %v : {M}, vector<2x2xi8>, vector<2x2xi1>, {V}",
            5,
            6,
        ),
        (
            "%x:2 = affine.delinearize_index %c0 into (%n) : index, index\n"
            "vector.print %x#0 : index",
            1,
            0,
        ),
        (f"scf.forall (%i) in (%n) {{ vector.store %v, %a[%i, %c0] : {M}, {V} }}", 2, 3),
        ("scf.forall (%i) = (0) to (2) step (%n) {}", 1, 0),
    ],
)
def test_the_default_checks_cover_it(operation, fits, fails):
    text = f"""func.func @f(%a: {M}, %n: index) {{
      %c0 = arith.constant 0 : index
      %v = arith.constant dense<1.0> : {V}
      %at = arith.constant dense<[[0, 1], [2, 3]]> : vector<2x2xi8>
      %on = arith.constant dense<true> : vector<2x2xi1>
      {operation}
      return }}"""
    f, a = toyc.compile(text, language="mlir").f, np.zeros((3, 3), np.float32)
    f(a, fits)
    with pytest.raises(toyc.ToyError) as caught:
        f(a, fails)
    assert caught.value.diagnostics[0].location.line == 6


def test_realloc_keeps_what_fits():
    text = """func.func @f(%t: tensor<?xi32>, %n: index) -> memref<?xi32> {
      %given = bufferization.to_buffer %t : tensor<?xi32> to memref<?xi32>
      %r = memref.realloc %given(%n) : memref<?xi32> to memref<?xi32>
      return %r : memref<?xi32> }"""
    f, a = toyc.compile(text, language="mlir").f, np.arange(5, dtype=np.int32)
    assert (f(a, 3).tolist(), f(a, 9)[:5].tolist()) == ([0, 1, 2], [0, 1, 2, 3, 4])


def test_the_advice_on_tosa_works():
    text = """func.func @main() -> f32 {
      %a = "tosa.const"() {values = dense<[1.5, 2.0]> : tensor<2xf32>} : () -> tensor<2xf32>
      %b = tosa.add %a, %a : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
      %c0 = arith.constant 0 : index
      %x = tensor.extract %b[%c0] : tensor<2xf32>
      return %x : f32 }"""
    advice = command("toyc", "-", "-x=mlir", stdin=text).stderr.split("'")[3]
    tool("mlir-opt")
    assert output_of("bash", "-c", f"{advice} | toyc - -x=mlir", stdin=text).split() == ["3"]


def test_a_toy_program_with_vectors_and_threads_loads_none_of_this():
    run = """if True:
        import sys, numpy, toyc
        toyc.compile("def f(a) { return max(a[1:] @ transpose(a)); }").f(numpy.ones((300, 300)))
        print(*sys.modules)"""
    words = (
        "transform",
        "rows",
        "forall",
        "conveniences",
        "shorthand",
        "rearranging",
    )
    ours = [name for name in python(run).split() if name.startswith("toyc.")]
    assert "toyc.dialects.vector.lanes" in ours
    assert "toyc.dialects.vector.products" not in ours
    assert [name for name in ours if any(each in name.split(".") for each in words)] == []
