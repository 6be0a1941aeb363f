"""The ordinary tests can fail: each of these faults, put into a copy of the source, is caught."""

import shutil

import pytest
from helpers import ROOT, command

# A file, its right text, the wrong one, and ordinary tests that must notice.
FAULTS = {
    "a swapped predicate": ("dialects/toy/elementwise.py", '"oge"', '"ogt"', "numbers"),
    "a lost NaN": ("dialects/toy/elementwise.py", '"uno"', '"false"', "numbers"),
    "a dropped tail": (
        "passes/loops/steps/vectorize.py",
        "if each != extent",
        "if each.known",
        "numbers",
    ),
    "an early free": (
        "passes/buffers/ownership.py",
        "_free(Builder.after(op), dying +",
        "_free(Builder.before(op), dying); _free(Builder.after(op),",
        "memory",
    ),
    "a leak in a branch": (
        "passes/buffers/ownership.py",
        "self.settle(block, dying)",
        "self.settle(block)",
        "memory",
    ),
    "an update in place that needed a copy": (
        "passes/buffers/ownership.py",
        "elif not (may_lend and self._is_borrowed(buffer)):",
        "elif isinstance(op, builtin.Yield):",
        "control",
    ),
    "a subscript one too far": ("passes/tensors/checks/subscripts.py", '"ult"', '"ule"', "errors"),
    "a slice that does not clip": (
        "passes/tensors/checks/subscripts.py",
        "facts.least(_from_start(end, size, facts), size)",
        "_from_start(end, size, facts)",
        "control",
    ),
    "a chunk that ends past the end": (
        "passes/loops/steps/parallelize.py",
        "inside.emit(arith.MinSI(inside.emit(arith.AddI(start, size)), end))",
        "inside.emit(arith.AddI(start, size))",
        "kernels",
    ),
    "one chunk taken to be shorter than it is": (
        "passes/loops/affine_parallelize.py",
        "short = 2 * GRAIN",
        "short = GRAIN",
        "kernels",
    ),
    "a slab of a product merged twice": (
        "passes/loops/steps/contractions/micro_kernel.py",
        "Loop(builder, 1, tiles.slabs",
        "Loop(builder, 0, tiles.slabs",
        "kernels",
    ),
    "a loop that stores taken for a reduction": (
        "passes/loops/steps/marks.py",
        " or effects_within(loop).writes",
        "",
        "loop_nests",
    ),
    "a slab left out": (
        "passes/loops/steps/interchange_reduction.py",
        "Loop(self.builder, 1, self.blocking.slabs)",
        "Loop(self.builder, 2, self.blocking.slabs)",
        "kernels",
    ),
    "a series cut short": ("passes/loops/maths/exponentials.py", "LE: 14", "LE: 12", "numbers"),
    "a failure that leaks": (
        "runtime/buffers.ll",
        "br i1 %failed, label %release, label %done",
        "br i1 false, label %release, label %done",
        "memory",
    ),
    "a bound rounded the wrong way": (
        "analysis/inequalities.py",
        "expr.constant // divisor",
        "expr.constant // divisor - 1",
        "inequalities",
    ),
    "a dependence on the next iteration missed": (
        "analysis/dependences.py",
        "b - a - 1 if",
        "b - a - 2 if",
        "loop_nests",
    ),
    "a load before a store missed": (
        "analysis/dependences.py",
        "if other.writes else [(store, other), (other, store)]",
        "",
        "random_nests",
    ),
    "arguments taken not to overlap": (
        "analysis/dependences.py",
        " or aliasing(store.buffer, other.buffer)",
        "",
        "loop_nests",
    ),
    "a test for overlap that always passes": (
        "passes/loops/affine_version_overlaps.py",
        "CmpI(b_end, a_start,",
        "CmpI(b_start, a_start,",
        "loop_nests",
    ),
    "an interchange that reverses a dependence": (
        "passes/loops/steps/interchange.py",
        '["<", ">"]',
        '["<", "="]',
        "loop_nests",
    ),
    "a load moved past a store": (
        "passes/loops/steps/interchange.py",
        "any(may_alias(a, b) for",
        "any(False for",
        "loop_nests",
    ),
    "a distribution that reverses a dependence": (
        "passes/loops/steps/distribute.py",
        " and not carried_by(outer)",
        "",
        "loop_nests",
    ),
    "an element kept in a register while it is read": (
        "passes/loops/affine_promote_accumulators.py",
        "if may_alias(each.buffer, store.buffer)",
        "if _is_same(each, store)",
        "loop_nests",
    ),
    "an element loaded for an empty loop": (
        "passes/loops/affine_promote_accumulators.py",
        "length * runs",
        "length",
        "loop_nests",
    ),
    "a check foreseen one too far": (
        "passes/loops/analysis/static_control.py",
        "size - 1 - position",
        "size - position",
        "loop_nests",
    ),
    "a subscript taken not to wrap": (
        "passes/loops/analysis/static_control.py",
        "self._require(subscript)",
        "self._require(subscript + 1)",
        "loop_nests",
    ),
    "vectors that end before they begin": (
        "passes/loops/steps/vectorize.py",
        "if starts and may_cross",
        "if False",
        "loop_nests",
    ),
    "a branch without its mask": (
        "passes/loops/steps/vector_body.py",
        "if around else lanes",
        "if around else None",
        "loop_nests",
    ),
    "an update over what it has yet to read": (
        "passes/tensors/overlap.py",
        "is_aligned and _are_same(op, update)",
        "is_aligned",
        "loop_nests",
    ),
    "windows that touch taken to be apart": (
        "passes/tensors/overlap.py",
        "proves_at_most(end, other_start)",
        "proves_at_most(end - 1, other_start)",
        "loop_nests",
    ),
    "a row one too far let through": (
        "passes/tensors/checks/gathers.py",
        ".GreaterOrEqual(",
        ".Greater(",
        "loop_nests",
    ),
    "sums joined across an axis": (
        "passes/tensors/toy_join_sums.py",
        "first.start <= second.stop",
        "first.start",
        "kernels",
    ),
    "a jammed loop that is not independent": (
        "passes/loops/steps/unroll_and_jam.py",
        "nests.is_independent(loop)",
        "True",
        "passes",
    ),
    "a backward loop that counts up": (
        "passes/toy/gradients/saving.py",
        "loop in self.unordered and not self._saves(loop)",
        "not self._saves(loop)",
        "gradients",
    ),
    "a gradient that forgets a broadcast": (
        "passes/tensors/checks/broadcasts.py",
        "if size == target or not toy.may_be_one(target):",
        "if True:",
        "gradients",
    ),
    "a return that leaves only one loop": (
        "frontend/exits.py",
        "[*flags[ast.Return], name]",
        "[name]",
        "statements",
    ),
    "a jammed triangle": (
        "passes/loops/steps/unroll_and_jam.py",
        "isdisjoint(inner_bounds)",
        "isdisjoint([])",
        "passes",
    ),
    "jammed rows that share a scratch buffer": (
        "passes/loops/steps/unroll_and_jam.py",
        "nests.loads_can_move_up(loop)",
        "True",
        "passes",
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_caught(name, tmp_path):
    file, right, wrong, tests = FAULTS[name]
    for folder in ("toyc", "tests", "samples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    path = tmp_path / "toyc" / file
    assert path.read_text().count(right) == 1
    path.write_text(path.read_text().replace(right, wrong))
    shutil.copy(ROOT / "setup.cfg", tmp_path)
    (chosen,) = tmp_path.glob(f"tests/**/test_{tests}.py")
    done = command("pytest", "-x", chosen, cwd=tmp_path, env={"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 1 or done.returncode < 0, done.stdout  # A failed test, or a crash.
