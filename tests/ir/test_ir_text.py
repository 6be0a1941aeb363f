"""Reading MLIR's text: what people write, what is wrong with it, and its limits."""

import re
import tracemalloc

import numpy as np
import pytest
from helpers import ROOT, command, output_of, parse_ir, through_mlir_opt

from toyc import ToyError
from toyc.ir.text.printer import to_text

PASTED = """
!pair = tensor<2xf16>  // An alias.
#here = loc("model.py":3:7)
module @named attributes {app.version = 2 : i32} {
  memref.global @counter : memref<i64> = uninitialized
  "func.func"() ({
  ^entry(%x: f32 loc(#here)):
    %twice = "arith.addf"(%x, %x) {fastmath = #arith.fastmath<fast>} : (f32, f32) -> f32
    "func.return"(%twice) : (f32) -> () loc(#later)
  }) {sym_name = "odd \\"name\\"\\0A\\C3\\A9", function_type = (f32) -> f32} : () -> ()
  func.func @constants(%any: tensor<*xf32> {app.flag},
                       %m: memref<?x4xi1, strided<[?, 1], offset: ?>>) {
    %0 = arith.constant dense<[0x7C00, -0.5]> : !pair loc("name"("a.py":1:2))
    %1 = arith.constant dense<"0x003C"> : !pair loc(fused["a.py":1:2, #here])
    %2 = arith.constant dense<[[true], [false]]> : tensor<2x1xi1> loc(unknown)
    %3 = arith.constant dense<> : tensor<0x3xindex> loc(callsite(#here at "model.py":9:1))
    %4 = arith.constant dense<[ -1, // A comment.
                                0x1F ]> : tensor<2xi7>
    %5 = arith.constant 1.0e-320 : f64
    %6 = arith.constant {app.text = "affine_map<(d0) -> (d0)>"} 0.1 : f32
    %i = arith.constant -9223372036854775807 : index
    %7 = affine.apply affine_map<(a)[b] -> (-a - b * 2 + (a + b) mod 5 + 6)>(%i)[%i]
    func.return
  }
}
#later = loc("model.py":9:1 to :5)
"""


def test_what_we_read_and_print_is_what_real_mlir_reads():
    module = parse_ir(PASTED)
    theirs = output_of("mlir-opt", stdin=PASTED)
    assert through_mlir_opt(module) == theirs
    assert output_of("mlir-opt", stdin=to_text(module, generic=True)) == theirs
    assert through_mlir_opt(parse_ir(theirs)) == theirs


def test_print_parse_print():
    text = to_text(parse_ir(PASTED), locations=True)
    assert 'loc(callsite("model.py":3:7 at "model.py":9:1))' in text
    assert to_text(parse_ir(text), locations=True) == text


@pytest.mark.parametrize(
    ("dtype", "name"), [("f8", "f64"), ("f4", "f32"), ("f2", "f16"), ("i2", "i16"), ("?", "i1")]
)
def test_a_constant_keeps_its_bytes_in_decimal_and_in_hexadecimal(dtype, name):
    values = np.random.default_rng(0).uniform(-300, 300, (30, 7))
    values = (values > 0) if dtype == "?" else values.astype(dtype)
    listed = str(values.tolist()).lower()
    text = (
        f"func.func @f() {{\n%0 = arith.constant dense<{listed}> : tensor<30x7x{name}>\nreturn\n}}"
    )
    ours = parse_ir(text)
    for module in (ours, parse_ir(to_text(ours)), parse_ir(through_mlir_opt(ours))):
        assert module.walk()[2].value.data == values.tobytes()


def test_a_large_constant_needs_no_object_for_each_element():
    count = 1_500_000
    text = f"%0 = arith.constant dense<[{'1.5, ' * (count - 1)}2.5]> : tensor<{count}xf64>"
    tracemalloc.start()
    module = parse_ir(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert module.body.first.value[count - 1].value == 2.5
    assert peak < 45 * count  # A float and a place in a list would add 32 bytes each.


def nested_ifs(depth):
    body = "scf.if %c {" * depth + "vector.print %c : i1" + "}" * depth
    return f"func.func @main() {{\n%c = arith.constant true\n{body}\nreturn\n}}"


def test_nesting_up_to_the_limit():
    assert output_of("toyc", "-", "-x", "mlir", stdin=nested_ifs(199)) == "1\n"
    assert output_of("toyc-opt", stdin=nested_ifs(199)).count("scf.if") == 199


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (nested_ifs(200), "limit of 200"),
        ("#a = " + "[" * 5000, "limit of 200"),
        ("#a = affine_map<(i) -> (" + "(" * 5000, "limited to 200"),
        (f"!a = tensor<{'1x' * 33}f32>", "limit of 32"),
        ("#a0 = [1]\n" + "".join(f"#a{i + 1} = [#a{i}, #a{i}]\n" for i in range(60)), "256 MiB"),
    ],
    ids=["regions", "arrays", "parentheses", "rank", "aliases"],
)
def test_past_a_limit(text, limit):
    done = command("toyc-opt", stdin=text)
    assert done.returncode == 1
    assert re.match(rf"<stdin>:\d+:\d+: error: .*{limit}", done.stderr)


def test_a_stray_quote_is_not_carried_along():
    with pytest.raises(ToyError, match="never closed"):
        parse_ir('#a = #some.thing<"?], offset: ?>')


def test_each_truncation_is_a_located_error():
    text = (ROOT / "tests" / "passes" / "programs" / "tiles.mlir").read_text()
    start = text.index("func.func @main")
    for end in range(start + 1, len(text.rstrip())):
        with pytest.raises(ToyError, match=r"test.mlir:\d+:\d+: error"):
            parse_ir(text[:end])


def test_each_part_of_the_ir_shows_as_its_text():
    module = parse_ir("""func.func @f(%x: f64) -> f64 {
      %sum = arith.addf %x, %x : f64
      %product = arith.mulf %sum, %x : f64
      return %product : f64
    }""")
    product = module.walk()[3]
    assert str(product) == repr(product) == "%1 = arith.mulf %0, %arg0 : f64"
    assert [str(value) for value in product.operands] == ["%0 : f64", "%arg0 : f64"]
    assert str(product.parent_op.function_type) == "(f64) -> f64"
    assert f"{module}\n" == to_text(module)
