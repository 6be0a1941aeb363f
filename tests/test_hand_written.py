"""IR that a person wrote, in `programs/`: it prints the same whoever transforms and runs it."""

import re

import pytest
from helpers import (
    IR_STAGES,
    ROOT,
    command,
    output_of,
    parse_ir,
    run_ir,
    run_with_real_mlir,
    some_of,
    through_mlir_opt,
    transformed,
)

from toyc import ToyError
from toyc.compilation import Compilation
from toyc.ir.printer import to_text

PROGRAMS = sorted((ROOT / "tests" / "programs").glob("*.mlir"))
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
        ("%0 = arith.constant 1.0 : f16\nvector.print %0 : f16", "gives f16, which cannot be"),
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
