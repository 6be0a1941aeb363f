"""A slice of `make fuzz`, and proof that it finds, shrinks and blames a fault."""

import fuzz
import numpy as np
import pytest
from random_programs import Program, Statement, draw, form

from toyc.dialects import arith
from toyc.passes.vector import mem2reg


@pytest.mark.parametrize("seed", range(1, 61))
def test_a_random_program(seed):
    program = draw(seed)
    assert fuzz.outcome(program, fuzz.Setting.of(seed)) == fuzz.expected(program), program


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_planted_fault_is_shrunk_and_blamed_on_its_pass(monkeypatch):
    def spoil(module, context):
        for op in module.find(arith.NegF):
            op.replace_with(op.input)

    monkeypatch.setattr(mem2reg, "run", spoil)
    statements = Statement(form("print(x0)")), Statement(form("print(-x0)"))
    monkeypatch.setattr(fuzz, "draw", lambda seed: Program({"x0": np.array(1.0)}, statements))
    found = fuzz.report(1)
    assert "a wrong answer, after the pass mem2reg" in found
    assert "print(-x0)" in found
    assert "print(x0)" not in found
