"""Schedules by hand: whatever is not refused must leave every result as it was."""

import random
import re

import fuzz_schedules
import numpy as np
import pytest
from helpers import ROOT, python
from random_schedules import take_steps

import toyc
from toyc import extend
from toyc.extend import ScheduleError, loops_in

SIDE = 24
MATRIX = f"memref<{SIDE}x{SIDE}xf64>"


def nest(bounds, store, load, source="a"):
    """a[store] = a[store] * 3 + source[load], in a way that any change of order would show."""
    return f"""affine.for %i = {bounds[0]} {{ affine.for %j = {bounds[1]} {{
      %old = affine.load %a[{store}] : {MATRIX}
      %x = affine.load %{source}[{load}] : {MATRIX}
      %scaled = arith.mulf %old, %three : f64
      %new = arith.addf %scaled, %x : f64
      affine.store %new, %a[{store}] : {MATRIX}
    }} }}"""


def function(*nests, note="{llvm.noalias}"):
    text = f"""func.func @f(%a: {MATRIX} {note}, %b: {MATRIX}, %n: index) {{
      %three = arith.constant 3.0 : f64
      {" ".join(nests)}
      return
    }}"""
    return extend.parse(text, language="mlir")


def result(module, n, checked=True):
    a, b = np.random.default_rng(0).normal(size=(2, SIDE, SIDE))
    toyc.compile(module, checked=checked).f(a, b, n)
    return a.tobytes()


@pytest.mark.parametrize("seed", range(6))
def test_random_schedules_of_random_nests(seed):
    outcomes = fuzz_schedules.outcomes(seed)
    assert outcomes
    assert not [each for each in outcomes if isinstance(each, str)]


@pytest.mark.parametrize("seed", range(16))
def test_random_schedules_of_two_like_nests(seed):
    dice = random.Random(seed)
    pick = dice.choice
    ranges = ["2 to 18", "3 to 20", "2 to %n", "2 to 21 step 2", "5 to 5"]
    bounds = [pick(ranges), pick([*ranges, "2 to affine_map<(i) -> (i)>(%i)"])]
    places = ["%i, %j", "%i, %j", "%j, %i", "%i - 1, %j + 1", "%i, %j - 2", "%i + 1, %j", "%i, 0"]
    module = function(*(nest(bounds, pick(places), pick(places), pick("ab")) for _ in range(2)))
    n = pick([-1, 9, 21])
    right = result(module, n)
    take_steps(dice, module, 12, by=extend)
    assert result(module, n) == right, module


def test_a_parallel_loop_within_another():
    module = function(nest(["2 to 18", "2 to %n"], "%i, %j", "%j, %i", "b"))
    right = result(module, 21)
    (j,) = loops_in(extend.parallelize(loops_in(module)[0]))
    extend.parallelize(j)
    assert result(module, 21, checked=False) == right


SQUARE = ["2 to 18", "2 to 18"]


@pytest.mark.parametrize(
    ("load", "step"),
    [
        ("%i - 1, %j + 1", lambda i, j: extend.interchange(i, j)),
        ("%i - 2, %j + 2", lambda i, j: extend.tile([i, j], [4, 4])),
        ("%j, %i", lambda i, j: extend.parallelize(i)),
        ("%i, %j - 2", lambda i, j: extend.vectorize(j, 4)),
        ("%i + 1, %j + 3", lambda i, j: extend.unroll(i, 2, jam=True)),
    ],
)
def test_a_refusal_names_two_iterations_that_really_meet(load, step):
    with pytest.raises(ScheduleError) as refusal:
        step(*loops_in(function(nest(SQUARE, "%i, %j", load))))
    message = refusal.value.diagnostics[0].message
    element = tuple(map(int, re.search(r"\[(\d+), (\d+)\]", message).groups()))
    accesses = re.findall(r"the (\w+) at \S+ in iteration \(([\d, ]+)\)", message)
    assert sorted(kind for kind, _ in accesses) == ["load", "store"]
    for kind, at in accesses:
        i, j = (element[0], *map(int, at.split(",")))[-2:]
        touched = eval(load.replace("%", ""), {"i": i, "j": j}) if kind == "load" else (i, j)
        assert touched == element


def test_fusion_may_not_read_ahead():
    def rows(load):
        module = function(nest(SQUARE, "%i, %j", "%i, %j"), nest(SQUARE, "%i, %j", load))
        return loops_in(module)[::2]

    assert len(loops_in(extend.fuse(*rows("%i - 1, %j")))) == 2
    with pytest.raises(ScheduleError, match=r"iteration \(2, 2\) .* iteration \(3, 2\)"):
        extend.fuse(*rows("%i + 1, %j"))


def test_arguments_may_overlap_and_old_loops_are_gone():
    i, j = loops_in(function(nest(SQUARE, "%i, %j", "%i, %j", "b"), note=""))
    with pytest.raises(ScheduleError, match="buffers that may overlap"):
        extend.parallelize(i)
    assert extend.coalesce([i, j]) is j
    with pytest.raises(ScheduleError, match="an earlier step has replaced"):
        extend.unroll(i, 4)


def test_the_automatic_passes_leave_a_scheduled_nest_alone():
    scheduled, automatic = (function(nest(SQUARE, "%i, %j", "%i, %j", "b")) for _ in range(2))
    extend.tile(loops_in(scheduled)[:1], [8])
    for module in (scheduled, automatic):
        extend.run_passes(module, "mlir-vector")
    assert ["vector.load" in str(module) for module in (scheduled, automatic)] == [False, True]


def test_the_product_of_the_lesson_is_right_after_each_step():
    lines = python((ROOT / "examples/product.py").read_text()).splitlines()
    assert [line.split()[0] for line in lines][::4] == ["tile", "parallelize"]
