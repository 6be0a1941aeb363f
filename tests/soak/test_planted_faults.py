"""The ordinary tests can fail: each of these faults, put into a copy of the source, is caught."""

import shutil

import pytest
from helpers import ROOT, command

# A file, its right text, the wrong one, and ordinary tests that must notice.
FAULTS = {
    "a swapped predicate": ("dialects/toy/maths.py", '"oge"', '"ogt"', "numbers"),
    "a lost NaN": ("dialects/toy/elementwise.py", '"uno"', '"false"', "numbers"),
    "a dropped tail": (
        "transforms/vectorize.py", "if end != upper", "if end.known", "numbers",
    ),
    "an early free": (
        "transforms/ownership.py", "_free(Builder.after(op), dying +",
        "_free(Builder.before(op), dying); _free(Builder.after(op),", "memory",
    ),
    "a leak in a branch": (
        "transforms/ownership.py", "self.settle(block, dying)", "self.settle(block)", "memory",
    ),
    "an update in place that needed a copy": (
        "transforms/ownership.py", "elif not (may_lend and self._is_borrowed(buffer)):",
        "elif isinstance(op, builtin.Yield):", "control",
    ),
    "a subscript one too far": ("transforms/subscripts.py", '"ult"', '"ule"', "errors"),
    "a slice that does not clip": (
        "transforms/subscripts.py", "emit(arith.MinSI(at_least_0, value(size)))", "at_least_0",
        "control",
    ),
    "a chunk that starts past the end": (
        "transforms/parallelize.py",
        "inside.emit(arith.MinSI(inside.emit(arith.MulI(chunk, size)), end))",
        "inside.emit(arith.MulI(chunk, size))", "kernels",
    ),
    "a slab left out": (
        "transforms/interchange_reduction.py", "Loop(self.builder, 1, self.blocking.slabs)",
        "Loop(self.builder, 2, self.blocking.slabs)", "kernels",
    ),
    "a series cut short": ("passes/scalars/math_expand_ops.py", "(2, 14)", "(2, 12)", "numbers"),
    "a failure that leaks": (
        "runtime/buffers.ll", "br i1 %failed, label %look, label %done",
        "br i1 false, label %look, label %done", "memory",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_caught(name, tmp_path):
    file, right, wrong, tests = FAULTS[name]
    for folder in ("toyc", "tests", "samples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    path = tmp_path / "toyc" / file
    assert path.read_text().count(right) == 1
    path.write_text(path.read_text().replace(right, wrong))
    shutil.copy(ROOT / "setup.cfg", tmp_path)
    (chosen,) = tmp_path.glob(f"tests/*/test_{tests}.py")
    done = command("pytest", "-x", chosen, cwd=tmp_path, env={"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 1 or done.returncode < 0, done.stdout  # A failed test, or a crash.
