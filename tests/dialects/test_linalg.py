"""The table of named operations against MLIR's own, and what linalg refuses."""

import re

import numpy as np
import pytest
from helpers import output_of, parse_ir, printed, transformed

import toyc
from toyc.dialects.linalg import named, scalars
from toyc.driver.compilation import Compilation
from toyc.ir.text.printer import to_text


def function(name, heading, inputs, output):
    arguments = ", ".join(f"%a{k}: {type}" for k, type in enumerate([*inputs, output]))
    ins = ", ".join(f"%a{k}" for k in range(len(inputs))) + " : " + ", ".join(inputs)
    op = f"linalg.{heading} ins({ins}) outs(%a{len(inputs)} : {output})"
    return f'func.func @"{name}"({arguments}) {{\n  {op}\n  return\n}}\n'


def buffer(rank, element):
    return f"memref<{'?x' * rank}{element}>"


def from_a_row(name, row, elements):
    loops, *operands = (each.strip() for each in re.split(":|,|->", row))
    heading, axes = name, sum(map(str.isupper, loops))
    if axes and not re.fullmatch(r"conv_\dd", name):
        strides, dilations = (
            f"dense<{[*range(n, n + axes)]}> : tensor<{axes}xi64>" for n in (2, 5)
        )
        heading += f" {{strides = {strides}, dilations = {dilations}}}"
    *inputs, output = map(buffer, map(len, operands), [elements[0], *elements])
    return function(f"{name} {elements}", heading, inputs, output)


def all_named_operations():
    rows = named.PRODUCTS | {
        f"pooling_{layout}_{each}": row
        for layout, (row, functions) in named.POOLINGS.items()
        for each in functions.split()
    }
    for name, row in rows.items():
        for elements in [("i8", "i32"), *[("f32", "f64")] * ("unsigned" not in name)]:
            yield from_a_row(name, row, elements)
    yield from_a_row("matmul", rows["matmul"], ("i1", "i1"))
    for name, arity in scalars.ARITIES.items():
        takes_both = name in scalars.ON_PAIRS and name != "powf"
        for element in ["i32"] if "unsigned" in name else ["f32", "i32"] if takes_both else ["f32"]:
            inputs = [
                buffer(2, "i1" if (name, k) == ("select", 0) else element) for k in range(arity)
            ]
            headings = [f"elementwise kind=#linalg.elementwise_kind<{name}>"]
            headings += [name.removesuffix("_signed")] * (
                name not in ("max_unsigned", "min_unsigned")
            )
            for heading in headings:
                yield function(f"{heading} {element}", heading, inputs, buffer(2, element))
    unsigned = "{cast = #linalg.type_fn<cast_unsigned>}"
    maps = ", ".join(f"affine_map<(m, n, k) -> ({each})>" for each in ("k, m", "n, k", "m, n"))
    bytes_, floats = buffer(2, "i8"), buffer(2, "f32")
    yield function("unsigned", f"matmul {unsigned}", [bytes_] * 2, floats)
    yield function("transposed", f"matmul indexing_maps = [{maps}]", [floats] * 2, floats)
    yield function("contract", f"contract indexing_maps = [{maps}]", [bytes_] * 2, floats)
    yield function("copy", "copy", [floats], bytes_)
    yield function("unsigned copy", f"copy {unsigned}", [bytes_], buffer(2, "i64"))
    yield function("fill", "fill", ["f32"], floats)


def by_function(text):
    """As MLIR prints it, with each map in its place and constants taken out of the bodies."""
    printed = output_of("mlir-opt", "--mlir-print-local-scope", "--cse", stdin=text)
    return dict(re.findall(r'func\.func @("[^"]*"|\w+)(.*?return)', printed, re.DOTALL))


def test_each_named_operation_has_the_generic_form_that_mlir_gives_it():
    text = "".join(all_named_operations())
    theirs = by_function(output_of("mlir-opt", "--linalg-generalize-named-ops", stdin=text))
    ours = by_function(transformed(text, "linalg-generalize-named-ops"))
    assert len(ours) == text.count("func.func")
    assert {f"linalg.{kind.name[7:]} " in text for kind in named.OPERATIONS} == {True}
    constant = re.compile(r" *%cst = arith.constant.*\n")
    assert {name: constant.sub("", body) for name, body in ours.items()} == {
        name: constant.sub("", body) for name, body in theirs.items()
    }


@pytest.mark.parametrize("generic", [False, True], ids=["custom", "generic"])
def test_mlir_and_we_read_each_others_named_operations(generic):
    text = "".join(all_named_operations())
    theirs = output_of("mlir-opt", *["--mlir-print-op-generic"] * generic, stdin=text)
    ours = to_text(parse_ir(theirs), generic=generic)
    generalised = (
        output_of("mlir-opt", "--linalg-generalize-named-ops", stdin=each) for each in (text, ours)
    )
    assert len(set(generalised)) == 1


@pytest.mark.parametrize(
    ("heading", "inputs", "output", "error"),
    [
        ("matmul", ["2x3", "4x5"], "2x5", r"sizes \[3, 4\] along loop d2"),
        ("matmul", ["2x3"], "2x5", "needs 2 inputs and 1 output"),
        ("matvec", ["2x3", "3x1"], "2", "has 1 subscript for memref<3x1xf32>"),
        (
            "conv_1d",
            ["5", "3"],
            "4",
            "needs a size of at least 6 on axis 0 of operand #0, which has 5",
        ),
        (
            "conv_1d_nwc_wcf {strides = dense<0> : tensor<1xi64>}",
            ["1x1x1"] * 2,
            "1x1x1",
            "positive 'strides'",
        ),
        ("quantized_matmul", ["2"], "2", "'linalg.quantized_matmul' is not supported\n"),
        ("matmull", ["2"], "2", "did you mean 'linalg.matmul'"),
    ],
)
def test_what_is_refused(heading, inputs, output, error):
    text = function(
        "f", heading, [f"memref<{each}xf32>" for each in inputs], f"memref<{output}xf32>"
    )
    with pytest.raises(toyc.ToyError, match=f"test.mlir:2:3: error: .*{error}"):
        transformed(text, "convert-linalg-to-loops")


def test_unknown_sizes_are_checked_while_running():
    text = function("product", "matmul", [buffer(2, "f64")] * 2, buffer(2, "f64"))
    text += function("slide", "conv_1d", [buffer(1, "f64")] * 2, buffer(1, "f64"))
    program = toyc.compile(text, language="mlir")
    with pytest.raises(
        toyc.ToyError, match="2:3: error: axis 0 of operand #1 needs the size 3, but has 4"
    ):
        program.product(np.ones((2, 3)), np.ones((4, 5)), np.ones((2, 5)))
    with pytest.raises(toyc.ToyError, match="operand #0 is read from 0 to 5, but has the size 5"):
        program.slide(np.ones(5), np.ones(3), np.ones(4))
    program.slide(np.ones(0), np.ones(0), untouched := np.ones(4))
    assert untouched.tolist() == [1, 1, 1, 1]


LOOK_UP = """
func.func @f(%table: tensor<?xf32>, %rows: tensor<?xi64>) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %size = tensor.dim %table, %c0 : tensor<?xf32>
  %count = tensor.dim %rows, %c0 : tensor<?xi64>
  %empty = tensor.empty(%count) : tensor<?xf32>
  %0 = linalg.map ins(%rows : tensor<?xi64>) outs(%empty : tensor<?xf32>) (%row: i64) {
    %i = arith.index_cast %row : i64 to index
    %is_inside = arith.cmpi ult, %i, %size : index
    cf.assert %is_inside, "no such row {}"
    %x = tensor.extract %table[%i] : tensor<?xf32>
    linalg.yield %x : f32
  }
  return %0 : tensor<?xf32>
}"""


def test_an_assertion_in_a_body_guards_what_follows_it():
    look_up, rows = toyc.compile(LOOK_UP, language="mlir").f, np.arange(100_000) % 3
    assert np.array_equal(look_up([5, 6, 7], rows), rows + 5)
    rows[77_777] = 1 << 60
    with pytest.raises(toyc.ToyError, match=r"10:5: error: no such row \{\}"):
        look_up([5, 6, 7], rows)


def test_an_operand_that_holds_no_numbers_is_refused():
    with pytest.raises(toyc.ToyError, match=r"cannot compute with !llvm\.ptr"):
        parse_ir(function("f", "reciprocal", ["!llvm.ptr"], "memref<4xf32>"))


@pytest.mark.parametrize(
    "attribute",
    [
        "strides = dense<2> : tensor<1xi64>",
        "dilations = dense<2> : tensor<1xi64>",
        "cast = #linalg.type_fn<cast_unsigned>",
    ],
)
def test_an_attribute_that_an_operation_does_not_define_is_refused(attribute):
    t = "memref<?xf32>"
    text = f"""func.func @f(%a: {t}, %b: {t}, %c: {t}) {{
        linalg.conv_1d {{{attribute}}} ins(%a, %b : {t}, {t}) outs(%c : {t})
        return }}"""
    with pytest.raises(toyc.ToyError, match=f"2:.*{attribute.split()[0]}"):
        toyc.compile(text, language="mlir")


@pytest.mark.parametrize("columns", [0, 9000])
def test_a_sum_keeps_a_start_of_minus_zero(columns):
    f = toyc.compile(
        """func.func @f(%a: tensor<?x?xf32>, %o: tensor<?xf32>) -> tensor<?xf32> {
        %r = linalg.reduce { arith.addf } ins(%a : tensor<?x?xf32>) outs(%o : tensor<?xf32>)
            dimensions = [1]
        return %r : tensor<?xf32> }""",
        language="mlir",
    ).f
    assert np.signbit(f(np.full((2, columns), -0.0), [-0.0, -0.0])).all()


@pytest.mark.parametrize("lanes", [2, 4, 8])
def test_a_transposed_product_compiles_at_every_width(lanes):
    maps = ", ".join(f"affine_map<(m, n, k) -> ({each})>" for each in ("k, m", "k, n", "m, n"))
    a, b, c = (f"tensor<{each}xf32>" for each in ("16x64", "16x32", "64x32"))
    text = f"""func.func @main() {{
        %a = arith.constant dense<{(np.arange(1024.0) % 3).reshape(16, 64).tolist()}> : {a}
        %b = arith.constant dense<{(np.arange(512.0) % 5).reshape(16, 32).tolist()}> : {b}
        %c = arith.constant dense<0.0> : {c}
        %r = linalg.matmul indexing_maps = [{maps}] ins(%a, %b : {a}, {b}) outs(%c : {c}) -> {c}
        %i = arith.constant 31 : index
        %x = tensor.extract %r[%i, %i] : {c}
        vector.print %x : f32
        return }}"""
    compilation = Compilation()
    compilation.context.assume_lanes(lanes)
    wanted = (np.arange(31, 1024, 64) % 3) @ (np.arange(31, 512, 32) % 5)
    assert float(printed(lambda: compilation.run(parse_ir(text)))) == wanted
