"""Runs the RUN lines of the FileCheck files under `tests/`."""

import re

import pytest
from helpers import ROOT, command, parse_ir, python, read, run_lines

from toyc import pipeline
from toyc.driver.compilation import Compilation
from toyc.passes.table_row import Census, has_long_loop, repays_loop_passes

FILES = sorted(path for path in (ROOT / "tests").rglob("*.mlir") if "// RUN:" in path.read_text())


@pytest.mark.parametrize("file", FILES, ids=lambda path: path.stem)
def test_file(file, tmp_path):
    assert not (faults := run_lines(file, tmp_path)), faults[0]


def test_every_pass_has_a_file():
    words = {word.partition("=")[0] for file in FILES for word in file.read_text().split()}
    untested = [flag for flag in pipeline.PASSES if f"--{flag}" not in words]
    assert untested == [pipeline.SCHEDULE.flag]  # Its scripts are in `test_scripts.py`.


@pytest.mark.parametrize("optimise", [True, False])
def test_a_pass_that_is_skipped_would_have_changed_nothing(optimise):
    """Except for the loop passes, which may leave a few steps as they are."""
    programs = ROOT / "tests" / "dialects" / "programs"
    compilation, skipped = Compilation(), set()
    modules = [parse_ir((programs / f"{name}.mlir").read_text()) for name in ("views", "runner")]
    for name in ("hello", "drag", "functions", "reductions", "reshape", "large_constant"):
        modules.append(read((ROOT / "samples" / f"{name}.toy").read_text(), compilation))
    for module in modules:
        for row in pipeline.passes_to("mlir-llvm", optimise):
            if row in (pipeline.SCHEDULE, pipeline.SCRIPT[0]):  # Without a script they are errors.
                continue
            is_skipped = row.needs not in (has_long_loop, repays_loop_passes) and not row.is_needed(
                Census(module)
            )
            before = str(module) if is_skipped else ""
            row.run(module, compilation.context)
            if is_skipped:
                assert str(module) == before, row.flag
                skipped.add(row.flag)
    assert len(skipped) > 20


def test_a_short_run_loads_only_what_it_meets():
    script = """if True:
        import sys
        from toyc.tools import process
        process.toyc()
        print(*sys.modules)"""
    imported = python(script, ROOT / "samples" / "hello.toy").split()
    ours = [name for name in imported if name.partition(".")[0] == "toyc"]
    assert "toyc.passes.llvm.convert_to_llvm" in ours
    assert len(ours) <= 130
    assert [
        name for name in ours if re.search("linalg|vector|from_mlir|steps|text|importers", name)
    ] == ["toyc.passes.context"]


def test_timing_and_dumps_list_only_the_passes_that_ran():
    flags = "--mlir-timing", "--mlir-print-ir-after-all"
    said = command("toyc", ROOT / "samples" / "hello.toy", *flags).stderr
    assert said.count("toy-to-affine") == 2
    assert not re.search("linalg|affine-tile|toy-scalarize", said)


@pytest.mark.parametrize(
    ("count", "flags", "is_spared"),
    [(18, [], True), (18, ["--disable-pass=func-mark-short"], False), (1800, [], False)],
)
def test_a_short_program_is_spared_the_loop_passes(count, flags, is_spared):
    text = f"def main() {{ print(max(arange({count}))); }}"
    done = command("toyc", "-", "--mlir-timing", *flags, stdin=text)
    assert float(done.stdout) == count - 1
    assert ("affine-super-vectorize" not in done.stderr) == is_spared


ROOMS = dict(zip(pipeline.TABLE, ["toy", "tensors", "buffers", "loops", "llvm"], strict=True))


def test_a_pass_lives_in_the_folder_of_its_first_stage():
    rows = {row.flag: (stage, row) for stage in reversed(ROOMS) for row in pipeline.TABLE[stage]}
    for stage, row in rows.values():
        _, package, room, *_ = row.source.__name__.split(".")
        assert package == "importers" or room in (ROOMS[stage], "common", "transform"), row.flag


def test_an_illegal_operation_is_named_as_the_user_wrote_it():
    text = """func.func @f(%a: tensor<*xf32>) -> tensor<*xf32> {
        %b = math.exp %a : tensor<*xf32>
        return %b : tensor<*xf32> }"""
    done = command("toyc", "-", "-x=mlir", "-emit=mlir-llvm", stdin=text)
    assert re.match(r"<stdin>:\d+:\d+: error: '(math.exp|func.func)' op", done.stderr)


@pytest.mark.parametrize("rule", pipeline.ORDER, ids=lambda rule: f"{rule.first} {rule.second}")
def test_the_order_of_the_table(rule):
    levels = [[row.flag for row in pipeline.passes_to("jit", level)] for level in (True, False)]
    with_both = [flags for flags in levels if rule.first in flags and rule.second in flags]
    assert with_both
    for flags in with_both:
        assert flags.index(rule.first) < flags.index(rule.second), rule.reason
