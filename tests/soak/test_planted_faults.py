"""The ordinary tests can fail: each of these faults, put into a copy of the source, is caught."""

import shutil

import pytest
from helpers import ROOT, command

# A file, its right text, the wrong one, and ordinary tests that must notice.
FAULTS = {
    "a swapped predicate": ("dialects/toy/elementwise.py", '"oge"', '"ogt"', "numbers"),
    "a lost NaN": ("dialects/toy/elementwise.py", '"uno"', '"false"', "numbers"),
    "a dropped tail": (
        "passes/loops/steps/editing.py",
        "for count, bound in enumerate(ragged):",
        "for count, bound in enumerate(ragged[1:]):",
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
        "passes/loops/steps/tile.py",
        "if size * count == steps",
        "if True",
        "kernels",
    ),
    "one chunk taken to be shorter than it is": (
        "passes/loops/steps/version.py",
        "lowers[0] + limit]",
        "lowers[0] + limit // 2]",
        "kernels",
    ),
    "a total so far that is counted twice": (
        "passes/loops/steps/split_reduction.py",
        "    loop.rebind(loop.lower, loop.upper, initial)\n",
        "",
        "kernels",
    ),
    "a loop that stores taken for a reduction": (
        "passes/loops/steps/legality.py",
        "not effects_within(loop).writes",
        "True",
        "loop_nests",
    ),
    "padding that stores over real totals": (
        "passes/loops/steps/pad.py",
        "require(stay_below,",
        "require(True,",
        "steps",
    ),
    "a packed load that the nest would not have done": (
        "passes/loops/steps/excerpt.py",
        " and (nests.always_runs(loop) or is_safe())",
        "",
        "steps",
    ),
    "a packed copy of what the nest writes": (
        "passes/loops/steps/packing.py",
        "load.op in moved and",
        "False and",
        "steps",
    ),
    "a vector taken for its first lane": (
        "analysis/dependences.py",
        "access.lanes > 1",
        "False",
        "steps",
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
        "passes/loops/steps/version.py",
        "CmpI(b_end, a_start,",
        "CmpI(b_start, a_start,",
        "loop_nests",
    ),
    "an interchange that reverses a dependence": (
        "passes/loops/steps/legality.py",
        '= "<", ">"',
        '= "<", "="',
        "loop_nests",
    ),
    "a load moved past a store": (
        "passes/loops/steps/legality.py",
        "any(may_alias(a, b) for",
        "any(False for",
        "loop_nests",
    ),
    "a distribution that reverses a dependence": (
        "passes/loops/steps/fuse.py",
        "for count in range(1, len(inner)):",
        "for count in ():",
        "loop_nests",
    ),
    "an element kept in a register while it is read": (
        "passes/loops/steps/promote.py",
        "if may_alias(each.buffer, store.buffer)",
        "if _is_same(each, store)",
        "loop_nests",
    ),
    "an element loaded for an empty loop": (
        "passes/loops/steps/promote.py",
        "(outer) * runs",
        "(outer)",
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
        "passes/loops/steps/editing.py",
        "if may_cross",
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
        "passes/loops/steps/unroll.py",
        "        require_any_order(loop)\n",
        "",
        "schedules",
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
        "passes/loops/steps/unroll.py",
        "isdisjoint(bounds)",
        "isdisjoint([])",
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
