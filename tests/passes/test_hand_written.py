"""IR that a person wrote, in `programs/`: it prints the same whoever transforms and runs it."""

import re

import numpy as np
import pytest
from helpers import (
    IR_STAGES,
    ROOT,
    command,
    output_of,
    parse_ir,
    run_ir,
    run_with_real_mlir,
    shown,
    some_of,
    through_mlir_opt,
    transformed,
)

import toyc
from toyc import ToyError, pipeline
from toyc.driver.compilation import Compilation
from toyc.ir.text.printer import to_text
from toyc.runtime.host import Host

PROGRAMS = sorted((ROOT / "tests" / "passes" / "programs").glob("*.mlir"))
# The passes that real MLIR has too, in an order in which each can follow those before it.
SHARED_PASSES = [
    "canonicalize",
    "cse",
    "one-shot-bufferize",
    "buffer-hoisting",
    "mem2reg",
    "normalize-memrefs",
    "promote-buffers-to-stack",
    "lower-affine",
]


@pytest.fixture(params=PROGRAMS, ids=lambda path: path.stem)
def program(request):
    text = request.param.read_text()
    return text, re.search("PRINTS: (.*)", text)[1].split()


def test_toyc_runs_it_from_each_stage_also_after_real_mlir(program, optimise):
    text, expected = program
    assert run_ir(text, optimise).split() == expected
    for stage in some_of(IR_STAGES, turn=len(text) + optimise):
        module = parse_ir(text)
        Compilation(optimise).lower(module, stage)
        assert to_text(parse_ir(to_text(module, generic=True))) == to_text(module)
        assert run_ir(through_mlir_opt(module, "--canonicalize"), optimise).split() == expected


def test_real_mlir_runs_it_before_and_after_each_of_our_passes(program):
    text, expected = program
    assert run_with_real_mlir(text).split() == expected
    for flags in [
        *zip(SHARED_PASSES),
        ("shape-inline-assuming", "lower-affine", "convert-scf-to-cf"),
    ]:
        if (after := transformed(text, *flags)) != transformed(text):
            text = after
            assert run_with_real_mlir(text).split() == expected, flags


def test_it_can_be_exported(program):
    text, expected = program
    assert (
        output_of("lli", stdin=output_of("toyc", "-", "-x=mlir", "-emit=llvm", stdin=text)).split()
        == expected
    )


def test_stages_may_be_mixed(optimise):
    text = """
        toy.func private @twice(%x: tensor<*xf64>) -> tensor<*xf64> {
          %0 = toy.add %x, %x : tensor<*xf64>
          toy.return %0 : tensor<*xf64>
        }
        func.func @main() -> i32 {
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          %c3 = arith.constant 3 : index
          %start = arith.constant dense<[1.0, 2.0]> : tensor<2xf64>
          %any = tensor.cast %start : tensor<2xf64> to tensor<?xf64>
          %end = scf.for %i = %c0 to %c3 step %c1 iter_args(%t = %any) -> tensor<?xf64> {
            %0 = toy.generic_call @twice(%t) : (tensor<?xf64>) -> tensor<?xf64>
            %sum = toy.sum(%0 : tensor<?xf64>) to tensor<f64>
            toy.print %sum : tensor<f64>
            %1 = toy.mul %0, %start : (tensor<?xf64>, tensor<2xf64>) -> tensor<?xf64>
            scf.yield %1 : tensor<?xf64>
          }
          toy.print %end : tensor<?xf64>
          %status = arith.constant 5 : i32
          return %status : i32
        }
    """
    assert list(map(float, run_ir(text, optimise).split())) == [6, 20, 72, 8, 128, 5]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("call @external() : () -> ()", "'@external' is called here, but has no body"),
        ("%0 = shape.const_witness false", "this witness is false"),
        (
            "%0 = memref.alloc() : !odd\nmemref.copy %0, %0 : !odd to !odd",
            "strided",
        ),
    ],
)
def test_what_cannot_run_says_so(body, message, optimise):
    heading = "!odd = memref<2xf32, strided<[2]>> func.func private @external()"
    text = f"{heading}\nfunc.func @main() {{\n{body}\nreturn\n}}"
    with pytest.raises(ToyError, match=f"test.mlir:3:.*{message}"):
        run_ir(text, optimise)


@pytest.mark.parametrize(("offset", "length"), [(3, 2), (4, 0), (-1, 1)])
def test_a_constant_window_must_be_in_range(offset, length):
    text = f"""func.func @f(%t: tensor<4xf64>) {{
      %0 = tensor.extract_slice %t[{offset}] [{length}] [1] : tensor<4xf64> to tensor<{length}xf64>
      return
    }}"""
    with pytest.raises(ToyError, match=r"test\.mlir:2:.*out of range on axis 0"):
        parse_ir(text)
    assert command("mlir-opt", stdin=text).returncode == 1


def test_an_alloca_that_dies_in_its_iteration_keeps_one_slot():
    text = """func.func @main() {
      affine.for %i = 0 to 9 {
        %a = memref.alloca() : memref<4xindex>
        affine.store %i, %a[0] : memref<4xindex>
      }
      return
    }"""
    lowered = Compilation(optimise=False).listing(parse_ir(text), "mlir-llvm")
    assert "llvm.alloca" in lowered
    assert "toyrt.reserve" not in lowered


TOO_LARGE = "%a = memref.alloca() : memref<1000000000000000xf64>"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"func.func @main() {{ {TOO_LARGE} return }}", "it needs 8000000000000000 bytes"),
        (
            f"""func.func private @task(%chunk: index) {{ {TOO_LARGE} return }}
            func.func @main() {{ %n = arith.constant 4 : index toy.launch @task[%n] return }}""",
            "it needs 8000000000000000 bytes",
        ),
    ],
    ids=["in a function", "on a thread"],
)
def test_an_alloca_too_large_for_any_stack_is_an_error(text, message):
    module, compilation = parse_ir(text), Compilation()
    compilation.run_passes(module, [pipeline.PASSES["convert-to-llvm"]])
    with pytest.raises(ToyError, match=message):
        compilation.run(module)


@pytest.mark.parametrize("divisor", [2, 3, 1000])
@pytest.mark.parametrize("number", [2**63 - 1, 2**63 - 2, -(2**63), -7, 0])
def test_ceildiv_at_the_ends_of_the_range(number, divisor, optimise):
    """The marked loop has its bound taken apart and put together again by the vectoriser."""
    quotient = -(-number // divisor)
    text = f"""#forty = affine_map<()[n] -> (n ceildiv {divisor} + {40 - quotient})>
    func.func @count(%n: index) {{
      %q = affine.apply affine_map<()[n] -> (n ceildiv {divisor})>()[%n]
      %whole = arith.index_cast %q : index to i64
      vector.print %whole : i64
      %zero = arith.constant 0 : i64
      %one = arith.constant 1 : i64
      %steps = affine.for %i = 0 to #forty()[%n] iter_args(%so_far = %zero) -> i64 {{
        %next = arith.addi %so_far, %one : i64
        affine.yield %next : i64
      }} {{toy.reduction = 0}}
      vector.print %steps : i64
      return
    }}
    func.func @main() {{
      %n = arith.constant {number} : index
      call @count(%n) : (index) -> ()
      return
    }}"""
    assert run_ir(text, optimise).split() == [str(quotient), "40"]


@pytest.mark.parametrize("alignment", [64, 128, 4096, 65536])
def test_alignment_is_honoured(alignment, monkeypatch):
    text = f"""
    memref.global "private" @changing : memref<2xf64> = dense<1.0> {{alignment = {alignment}}}
    memref.global "private" constant @fixed : memref<2xf64> = dense<[1.0, 2.0]>
        {{alignment = {2 * min(alignment, 32768)}}}
    func.func @main() {{
      %a = memref.alloc() {{alignment = {alignment}}} : memref<2xf64>
      %b = memref.alloca() {{alignment = {alignment}}} : memref<2xf64>
      %c = memref.get_global @changing : memref<2xf64>
      %d = memref.get_global @fixed : memref<2xf64>
      {" ".join(f"toy.print %{name} : memref<2xf64>" for name in "abcd")}
      return
    }}"""
    addresses = []
    monkeypatch.setattr(Host, "on_print", lambda self, _, at, rank: addresses.append(at))
    run_ir(text)
    assert [address % alignment for address in addresses] == [0, 0, 0, 0]


@pytest.mark.parametrize("width", [4, 20, 24, 40, 56])
def test_hexadecimal_integers_are_as_wide_as_mlirs(width):
    numbers = [n % 15 - 7 for n in range(101)]
    text = f"%0 = arith.constant dense<{numbers}> : tensor<101xi{width}>"
    ours, theirs = to_text(parse_ir(text)), output_of("mlir-opt", stdin=text)
    assert re.search('"0x.*"', ours)[0] == re.search('"0x.*"', theirs)[0]
    assert to_text(parse_ir(theirs)) == ours


@pytest.mark.parametrize("bits", [0x7F800001, 0xFFA00000, 0x7FC00001])
def test_a_nan_of_f32_keeps_its_bits(bits, optimise):
    text = f"""func.func @main() {{
      %nan = arith.constant {bits:#x} : f32
      %bits = arith.bitcast %nan : f32 to i32
      %wide = arith.extui %bits : i32 to i64
      vector.print %wide : i64
      return
    }}"""
    assert run_ir(text, optimise) == f"{bits}\n"


CLAIMS = {
    "a field": """%s = toy.struct(%z) : (tensor<?xf64>) -> !toy.struct<tensor<*xf64>>
        %r = toy.struct_access %s[0] : !toy.struct<tensor<*xf64>> -> tensor<5xf64>""",
    "a cast": "%r = toy.cast %z : tensor<?xf64> to tensor<5xf64>",
    "a result": "%r = toy.abs %z : (tensor<?xf64>) -> tensor<5xf64>",
}


@pytest.mark.parametrize("name", CLAIMS)
def test_a_claimed_size_is_checked(name, optimise):
    def with_length(length):
        return f"""toy.func @main() {{
          %c = toy.constant dense<1.0> : tensor<{length}xf64>
          %sum = toy.sum(%c : tensor<{length}xf64>) to tensor<f64>
          %n = toy.to_index size %sum : tensor<f64>
          %z = toy.arange(%n) : tensor<?xf64>
          {CLAIMS[name]}
          toy.print %r : tensor<5xf64>
          toy.return
        }}"""

    assert run_ir(with_length(5), optimise) == shown(range(5))
    with pytest.raises(ToyError, match=r"be a tensor<5xf64>: its size along axis 0 is 2"):
        run_ir(with_length(2), optimise)


def test_a_call_to_a_function_that_is_nowhere_names_it():
    text = """llvm.func @nowhere()
    llvm.func @toyrt.entry(%context: !llvm.ptr, %arguments: !llvm.ptr) -> i32 {
      llvm.call @nowhere() : () -> ()
      %status = llvm.mlir.constant(0 : i32) : i32
      llvm.return %status : i32
    }"""
    with pytest.raises(ToyError, match=r"test.mlir:3:7: error: '@nowhere' has no body"):
        run_ir(text)


def test_a_function_that_is_marked_for_python_is_no_program():
    text = "func.func @main() attributes {toy.exported} { return }"
    done = command("toyc", "-", "-x=mlir", stdin=text)
    assert done.returncode == 1
    assert "1:1: error: this is marked for Python to call" in done.stderr


def test_a_row_is_summed_before_a_subscript_of_its_softmax_overwrites_it():
    """The subscript may trap, so all that it needs stays within its loops."""
    text = """!t = tensor<4x?xf32>
    func.func @f(%x: !t) -> !t {
      %c1 = arith.constant 1 : index
      %n = tensor.dim %x, %c1 : !t
      %empty = tensor.empty(%n) : !t
      %s = linalg.softmax dimension(1) ins(%x : !t) outs(%empty : !t) -> !t
      %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>],
                           iterator_types = ["parallel", "parallel"]} outs(%empty : !t) {
      ^bb0(%out: f32):
        %i = linalg.index 0 : index
        %j = linalg.index 1 : index
        %y = tensor.extract %s[%i, %j] : !t
        linalg.yield %y : f32
      } -> !t
      return %r : !t
    }"""
    assert (toyc.compile(text, language="mlir").f(np.zeros((4, 8), "f")) == 1 / 8).all()
