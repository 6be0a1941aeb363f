"""Raising, the reverse of lowering: rebuilds a nest of `scf.for` with the affine dialect."""

from __future__ import annotations

from itertools import zip_longest

from toyc.analysis.affine import AffineLike, replaced
from toyc.dialects import affine, arith, memref, runtime, scf, shape
from toyc.dialects.scf import empty_branch
from toyc.ir import Block, Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.types import I1
from toyc.passes.common import build
from toyc.passes.common.outline import Outliner
from toyc.passes.common.version import version
from toyc.passes.loops.analysis.static_control import StaticControl


def raise_nest(nest: StaticControl, outliner: Outliner, name: str) -> None:
    """The new nest gets a function of its own, where all that it uses are valid symbols."""
    root = nest.root
    condition = _all_hold(Builder.before(root), nest.conditions, nest.nonnegative)
    replaced_loop = root if condition is None else version(root, condition)
    initial = [root.initial[k] for k in _changing(root)]
    builder = Builder.before(replaced_loop)
    loop = _Raising(nest).loop(builder, root, root.lower, root.upper, initial)
    results = dict(zip(_changing(root), loop.results, strict=True))
    replaced_loop.replace_with(*(results.get(k, each) for k, each in enumerate(root.initial)))
    for op in reversed(loop.walk()[1:]):
        if not op.is_used and op.removable:
            op.erase()
    outliner.part_with_aliasing([loop], f"{name}.nest")


def _step_of(loop: scf.For) -> int:
    return arith.known_integer(loop.step) or 1


def _changing(loop: scf.For) -> list[int]:
    """The positions of the carried values that anything still uses."""
    pairs = enumerate(zip(loop.initial, loop.body.terminator.operands, strict=True))
    return [k for k, (initial, yielded) in pairs if initial is not yielded]


def _all_hold(
    builder: Builder, conditions: list[Value], nonnegative: list[AffineExpr]
) -> Value | None:
    """A value may be poison unless the checks before it hold. A select stops that; `and` does
    not."""
    tests = list(conditions)
    if unproved := [each for each in nonnegative if each.known is None or each.known < 0]:
        least = build.index(builder, build.least(builder, *unproved))
        tests.append(builder.emit(arith.CmpI(least, arith.index(builder, 0), predicate="sge")))
    holds = tests.pop() if tests else None
    for test in reversed(tests):
        assert holds
        holds = builder.emit(arith.Select(test, holds, arith.constant(builder, 0, I1)))
    return holds


class _Raising:
    def __init__(self, nest: StaticControl) -> None:
        self.nest = nest
        self.copies: dict[Value, Value] = {}

    def loop(
        self,
        builder: Builder,
        old: scf.For,
        lower: AffineLike,
        upper: AffineLike,
        initial: list[Value],
    ) -> affine.For:
        builder.location, kept = old.location, _changing(old)
        new = build.NewLoop(builder, lower, upper, step=_step_of(old), initial=initial)
        self.copies[old.induction_variable] = new.op.induction_variable
        for values, changed in ((old.carried, new.op.carried), (old.results, new.op.results)):
            self.copies |= dict(zip(values, map(self._copy_of, old.initial), strict=True))
            self.copies |= {values[k]: each for k, each in zip(kept, changed, strict=True)}
        self._fill(new.inside, old.body)
        new.carry_on(self._copy_of(old.body.terminator.operands[k]) for k in kept)
        return new.op

    def _copy_of(self, value: Value) -> Value:
        return self.copies.get(value, value)

    def _fill(self, builder: Builder, block: Block) -> None:
        for op in block:
            builder.location = op.location
            at = [replaced(each, self.copies) for each in self.nest.subscripts.get(op, ())]
            if isinstance(op, scf.For):
                bounds = self.nest.bounds[op.induction_variable]
                lower, upper = (replaced(each, self.copies) for each in bounds)
                initial = [self._copy_of(op.initial[k]) for k in _changing(op)]
                self.loop(builder, op, lower, upper, initial)
            elif isinstance(op, scf.If):
                self._branch(builder, op)
            elif isinstance(op, memref.Load):
                self.copies[op.result] = build.load(builder, op.buffer, *at)
            elif isinstance(op, memref.Store):
                build.store(builder, self._copy_of(op.value), op.buffer, *at)
            elif isinstance(op, arith.Select) and op.result in self.nest.unwrapped:
                self.copies[op.result] = self._copy_of(op.if_false)
            elif not isinstance(op, (runtime.Check, runtime.Poll, shape.AssumingAll, scf.Yield)):
                builder.insert(op.clone(self.copies))

    def _branch(self, builder: Builder, old: scf.If) -> None:
        used = [k for k, result in enumerate(old.results) if result.users]
        types = [old.results[k].type for k in used]
        new = empty_branch(builder, self._copy_of(old.condition), types)
        for source, target in zip_longest(old.blocks, new.blocks):
            inside = Builder(target, old.location)
            self._fill(inside, source or Block())
            inside.insert(scf.Yield([self._copy_of(source.terminator.operands[k]) for k in used]))
        self.copies |= {old.results[k]: each for k, each in zip(used, new.results, strict=True)}
