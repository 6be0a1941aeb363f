"""Assignments of other kinds than the course's, which use only what the manual shows."""

import ast
import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT

import toyc
from toyc import extend
from toyc.extend import arith

FOLDER = Path(__file__).parent / "assignments"
PYTHONS = {"bit_length", "or_"}


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.py")), ids=lambda path: path.stem)
def test_every_name_is_in_the_manual(path):
    pages = [(ROOT / "docs" / each).read_text("utf-8") for each in ("extend.md", "dialects.md")]
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    assert used - PYTHONS - set(re.findall(r"\w+", " ".join(pages))) == set()


MASKS = """func.func @f(%x: i32, %n: index) -> (i32, i32) {
  %byte = arith.constant 255 : i32
  %low = arith.constant 15 : i32
  %a, %b = affine.for %i = 0 to %n iter_args(%p = %x, %q = %x) -> (i32, i32) {
    %square = arith.muli %p, %p : i32
    %masked = arith.andi %square, %byte : i32
    %sum = arith.addi %q, %x : i32
    %needed = arith.andi %sum, %byte : i32
    affine.yield %masked, %needed : i32, i32
  }
  %digit = arith.andi %a, %low : i32
  return %digit, %b : i32, i32
}"""


def test_demanded_bits():
    module = extend.parse(MASKS, "mlir", [FOLDER / "demanded_bits.py"])
    extend.run_passes(module, "drop-masks")
    assert [op.lhs.owner.name for op in module.find(arith.AndI)] == ["arith.addi", "affine.for"]
    assert toyc.compile(module).f(123, 3) == (123**8 % 16, 123 * 4 % 256)


def test_the_tape_machine_multiplies():
    module = runpy.run_path(str(FOLDER / "tape_machine.py"))["translated"](
        "[>[>+>+<<-]>>[<<+>>-]<<<-]"
    )
    tape = np.array([6, 7, 0, 0])
    assert (toyc.compile(module).run(tape, 0), list(tape)) == (0, [0, 7, 42, 0])


FIXED = """func.func @f(%x: tensor<3xf64>, %i: index) -> f64 {
  %q = fix.quantize %x : (tensor<3xf64>) -> tensor<3x!fix.point<2>>
  %one = tensor.extract %q[%i] : tensor<3x!fix.point<2>>
  %y = fix.to_float %one : !fix.point<2>
  return %y : f64
}"""


def test_fixed_point():
    f = toyc.compile(FIXED, language="mlir", plugins=[FOLDER / "fixed_point.py"]).f
    assert [f([1.3, -2.6, 7], i) for i in range(3)] == [1.25, -2.5, 7]


TIMES_32 = """func.func @f(%x: i32) -> i32 {
  %c2 = arith.constant 2 : i32
  %four = arith.muli %c2, %c2 : i32
  %a = arith.muli %x, %four : i32
  %b = arith.addi %a, %a : i32
  %c = arith.muli %b, %four : i32
  return %c : i32
}"""


def test_the_peephole_optimiser():
    module = extend.parse(TIMES_32, "mlir", [FOLDER / "peephole.py"])
    extend.run_passes(module, "peephole")
    assert [op.name for op in module.walk() if op.results] == ["arith.constant", "arith.shli"]
    assert toyc.compile(module).f(3) == 96
