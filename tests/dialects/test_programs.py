"""Programs of operations that only other people emit. `mlir-runner` says what they print."""

from functools import cache
from pathlib import Path

import pytest
from helpers import (
    IR_STAGES,
    output_of,
    parse_ir,
    run_ir,
    run_with_real_mlir,
    some_of,
    through_mlir_opt,
    without_addresses,
)

from toyc.driver.compilation import Compilation
from toyc.ir.text.printer import to_text

PROGRAMS = sorted((Path(__file__).parent / "programs").glob("*.mlir"))
each_program = pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)


@cache
def expected(path):
    return without_addresses(run_with_real_mlir(path.read_text()))


@each_program
def test_it_prints_what_mlir_does(path, optimise):
    assert without_addresses(run_ir(path.read_text(), optimise)) == expected(path)


@pytest.mark.parametrize("name", ["main", "other"])
def test_a_function_with_arguments_is_exported_without_a_c_main(name):
    text = f"func.func @{name}(%a: memref<?xf64>) {{ return }}"
    exported = output_of("toyc", "-", "-x=mlir", "-emit=llvm", stdin=text)
    assert f"@toy.{name}(" in exported and "@main(" not in exported


@each_program
def test_it_does_so_when_exported(path):
    exported = output_of("toyc", path, "-emit=llvm", "-opt")
    assert without_addresses(output_of("lli", stdin=exported)) == expected(path)


@each_program
@pytest.mark.parametrize("generic", [False, True], ids=["custom", "generic"])
def test_it_means_the_same_to_mlir_after_we_have_read_and_printed_it(path, generic):
    flags = ["--mlir-print-op-generic"] * generic
    theirs = output_of("mlir-opt", *flags, stdin=path.read_text())
    ours = to_text(parse_ir(theirs), generic=generic)
    assert to_text(parse_ir(ours), generic=generic) == ours
    assert without_addresses(run_with_real_mlir(ours)) == expected(path)


@each_program
def test_mlir_accepts_each_stage(path, monkeypatch):
    monkeypatch.setattr(Compilation, "verify_each", False)
    for stage in some_of(IR_STAGES[1:], turn=len(path.stem)):
        module = parse_ir(path.read_text())
        Compilation().lower(module, stage)
        assert without_addresses(run_ir(through_mlir_opt(module))) == expected(path)
        assert without_addresses(run_ir(to_text(module))) == expected(path)
