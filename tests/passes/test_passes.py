"""Runs the RUN lines of the FileCheck files under `tests/`."""

import pytest
from helpers import ROOT, parse_ir, python, read, run_lines

from toyc import pipeline
from toyc.analysis.census import Census, has_long_loop
from toyc.compilation import Compilation

FILES = sorted(path for path in (ROOT / "tests").rglob("*.mlir") if "// RUN:" in path.read_text())


@pytest.mark.parametrize("file", FILES, ids=lambda path: path.stem)
def test_file(file, tmp_path):
    assert not (faults := run_lines(file, tmp_path)), faults[0]


def test_every_pass_has_a_file():
    words = {word.partition("=")[0] for file in FILES for word in file.read_text().split()}
    assert [flag for flag in pipeline.PASSES if f"--{flag}" not in words] == []


def test_a_pass_that_is_skipped_would_have_changed_nothing():
    """Except for the loop passes, which may leave a few steps as they are."""
    files = [
        ROOT / "tests" / "dialects" / "programs" / f"{name}.mlir" for name in ("views", "runner")
    ]
    compilation, skipped = Compilation(), set()
    modules = [parse_ir(file.read_text()) for file in files]
    modules += [
        read((ROOT / "samples" / f"{name}.toy").read_text(), compilation)
        for name in ("hello", "drag")
    ]
    for module in modules:
        for row in pipeline.passes_to("mlir-llvm", optimise=True):
            is_skipped = row.needs not in (None, has_long_loop) and not row.needs(Census(module))
            before = module.walk()
            row.run(module, compilation.context)
            assert not is_skipped or module.walk() == before, row.flag
            skipped.update([row.flag] * is_skipped)
    assert len(skipped) > 20


def test_a_short_run_imports_few_passes_and_no_linalg():
    script = """if True:
        import sys
        from toyc.cli import main
        main.run(sys.argv[1:])
        print(*sys.modules)"""
    imported = python(script, ROOT / "samples" / "hello.toy").split()
    assert "toyc.passes.lowering.convert_to_llvm" in imported
    assert [name for name in imported if "linalg" in name or "passes.loops" in name] == []


@pytest.mark.parametrize("rule", pipeline.ORDER, ids=lambda rule: f"{rule.first} {rule.second}")
def test_the_order_of_the_table(rule):
    levels = [[row.flag for row in pipeline.passes_to("jit", level)] for level in (True, False)]
    with_both = [flags for flags in levels if rule.first in flags and rule.second in flags]
    assert with_both
    for flags in with_both:
        assert flags.index(rule.first) < flags.index(rule.second), rule.reason
