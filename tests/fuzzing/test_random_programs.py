"""A slice of `make fuzz`, and proof that it finds, shrinks and blames a fault."""

import fuzz
import numpy as np
import pytest
from helpers import entry_module, through_mlir_opt
from random_programs import Program, Statement, draw, form

from toyc import pipeline
from toyc.dialects import arith
from toyc.passes.loops import promote_buffers_to_stack


@pytest.mark.parametrize("seed", range(1, 15))
def test_a_random_program(seed):
    program = draw(seed)
    assert fuzz.outcome(program, fuzz.Setting.of(seed)) == fuzz.expected(program), program


@pytest.mark.parametrize("seed", [19, 37, 40, 46])
def test_real_mlir_accepts_each_stage(seed):
    program, setting = draw(seed), fuzz.Setting.of(seed)._replace(known_sizes=True)
    compilation = setting._replace(optimise=True).compilation()
    module = entry_module(program.source, fuzz.shapes_of(program, setting), compilation)
    with setting.applied():
        for rows in pipeline.TABLE.values():
            wanted = [row for row in rows if row.optimised is not False]
            compilation.run_passes(module, [row for row in wanted if row not in pipeline.SCRIPT])
            assert "module" in through_mlir_opt(module)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_planted_fault_is_shrunk_and_blamed_on_its_pass(monkeypatch):
    def spoil(module, context):
        for op in module.find(arith.NegF):
            op.replace_with(op.input)

    monkeypatch.setattr(promote_buffers_to_stack, "run", spoil)
    statements = Statement(form("print(x0)")), Statement(form("print(-x0)"))
    monkeypatch.setattr(fuzz, "draw", lambda seed: Program({"x0": np.array(1.0)}, statements))
    found = fuzz.report(1)
    assert "after the pass promote-buffers-to-stack, the output differs" in found
    assert "print(-x0)" in found
    assert "print(x0)" not in found
