"""Every stage of every sample: our own parser reads it back, and real MLIR and LLVM accept it."""

import pytest
from helpers import (
    IR_STAGES,
    command,
    entry_module,
    exported,
    lowered,
    main,
    output_of,
    parse_ir,
    run_ir,
    shown,
    some_of,
    through_mlir_opt,
)

from toyc.driver.compilation import Compilation
from toyc.ir.text.printer import to_text
from toyc.support.diagnostics import UNKNOWN

UNKNOWN_SIZES = """
def f(a, b) {
  var c = maximum(a, transpose(b)) / max(a);
  var t<2, 20> = c;
  print(sum(t));
  for i in range(dim(a, 0)) {
    var row = reshape(arange(i) + mean(b, axis=0), -1, 1);
    c = c * dim(row, 0) + argmax(a @ zeros(dim(a, 1), i));
  }
  while c[0, -1] < 1 and not b[[0, 1]][1, 0] {
    if dim(c, 0) { c[1:] = [c[0] + random(1, 1)]; } else { c[0, 0] = 1; }
  }
  save("c.npy", c);
  return c - sum(a * b);
}
"""


def assert_reads_back(module):
    located = to_text(module, locations=True)
    assert to_text(parse_ir(located), locations=True) == located
    assert to_text(parse_ir(to_text(module, generic=True))) == to_text(module)


def test_each_stage_reads_back_and_runs_after_real_mlir(sample, optimise, monkeypatch):
    monkeypatch.setattr(Compilation, "verify_each", False)
    for stage in some_of(IR_STAGES, turn=len(sample.stem) + optimise):
        module = lowered(sample.read_text(), stage, optimise)
        assert_reads_back(module)
        assert all(op.location is not UNKNOWN for op in module.walk())
        text = through_mlir_opt(module, "--cse", "--canonicalize", "--mlir-print-debuginfo")
        assert run_ir(text, optimise) == sample.with_suffix(".out").read_text()


@pytest.mark.parametrize("stage", some_of(IR_STAGES, turn=1))
def test_stages_with_unknown_sizes(stage, optimise):
    compilation = Compilation(optimise)
    module = entry_module(UNKNOWN_SIZES, [(None, None), (None, None)], compilation)
    compilation.lower(module, stage)
    assert_reads_back(module)
    judged = through_mlir_opt(module)
    assert ("shape.assuming" in judged) == (stage in ("mlir-tensor", "mlir-affine"))
    assert "main" in output_of(
        "mlir-opt",
        "--allow-unregistered-dialect",
        stdin=to_text(module, generic=True, locations=True),
    )


@pytest.mark.parametrize("stage", some_of(IR_STAGES[2:], turn=0))
def test_real_mlir_verifies_a_long_program(stage, optimise, monkeypatch):
    monkeypatch.setattr(Compilation, "verify_each", False)
    body = "".join(f"print(max([{i}, 2] * {i}));" for i in range(150))
    assert "kernel" in through_mlir_opt(lowered(main(body), stage, optimise))


def test_lli_runs_the_export(sample):
    for optimise in some_of([True, False], turn=len(sample.stem)):
        text = exported(sample.read_text(), optimise).text()
        assert output_of("lli", stdin=text) == sample.with_suffix(".out").read_text()


def test_an_export_prints_as_the_jit_does(optimise):
    body = "print(-(0 / 0)); print([]); print([[], []]); var c<2, 1, 2> = 1 / 0; return c;"
    expected = "nan \n\n\n\n" + shown([[[float("inf")] * 2]] * 2)
    assert output_of("lli", stdin=exported(main(body), optimise).text()) == expected


def test_an_export_reports_a_failed_check(tmp_path):
    source = tmp_path / '100%s "{}" é.toy'
    source.write_text(main("print(1); print(max([]));"))
    done = command("lli", stdin=output_of("toyc", source, "-emit=llvm"))
    assert (done.returncode, done.stdout) == (1, shown(1))
    assert (
        done.stderr == f"{source}:2:17: error: cannot take the max of no elements: the shape is 0\n"
    )


def test_optimising_fuses_and_vectorises_a_reduction_with_what_it_reads():
    compilation = Compilation()
    text = "def f(a, b) { return sum((transpose(a) - b) * (transpose(a) - b)); }"
    module = entry_module(text, [(None, None), (None,)], compilation)
    compilation.lower(module, "mlir-vector")
    allocated = [op.result.type.rank for op in module.walk() if op.name == "memref.alloc"]
    assert allocated == [0]
    assert any(op.name == "arith.mulf" and op.result.type.rank for op in module.walk())
