"""The backward sweep: applies the chain rule to each operation, from the last to the first.

A loop is mirrored by a loop that counts down, and a branch by one on the same condition. Those use
the values of the original blocks as if they could see them, which `saving` then makes good.

An operation whose result may have gone unused gets its rule under a branch: see `reach.py`.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from toyc.analysis.flows import passed, shaped_like
from toyc.dialects import arith, scf, tensor, toy
from toyc.dialects.scf import thread, without_unchanged
from toyc.dialects.toy.tensors import Extent
from toyc.ir import Block, Builder, Operation, Region, Value, types_of
from toyc.ir.types import I1, INDEX
from toyc.passes.toy.gradients.activity import Activity
from toyc.passes.toy.gradients.adjoints import Adjoints, Reached
from toyc.passes.toy.gradients.sizes import TracingBuilder
from toyc.support.diagnostics import Location, ToyError

if TYPE_CHECKING:
    from toyc.dialects.toy.base import Contribution


_LINEAR = (
    toy.Add, toy.Sub, toy.Neg, toy.Sum, toy.Joining, toy.Part, toy.Update,
    toy.Transpose, toy.Reshape, toy.ReshapeTo, toy.NewAxes, toy.SameShape, toy.Watch, tensor.Cast,
)  # fmt: skip
"""Their rules only move and add the elements of an adjoint, so of zeros they make zeros."""

_Yielded = Mapping[int, tuple[Value, Reached]]
"""The adjoints of what a block yields, by position."""


class Sweep:
    def __init__(self, build: TracingBuilder, activity: Activity) -> None:
        self.build = build
        self.activity = activity
        self.mirrors: dict[Operation, Operation] = {}
        """For each loop and branch, the one that goes back through it."""
        self.unordered: set[Operation] = set()
        """The loops whose mirrors only add up contributions, and so may go in either direction."""

    def back_through(self, ops: Sequence[Operation], adjoints: Adjoints) -> None:
        pending = [op for op in ops if any(result in self.activity for result in op.results)]
        while pending:
            op = pending[-1]
            self.build.builder.location = op.location.naming(())
            reached = adjoints.is_reached(op.results[0])
            if _has_a_rule(op) and isinstance(reached, Value) and not isinstance(op, _LINEAR):
                self._only_if(reached, pending, adjoints)
            else:
                self._step(pending.pop(), adjoints)

    def _step(self, op: Operation, adjoints: Adjoints) -> None:
        if isinstance(op, scf.If):
            self._branch(op, adjoints)
        elif isinstance(op, (scf.For, scf.While)):
            self._loop(op, adjoints)
        elif isinstance(op, toy.OnTape):
            self._tape(op, adjoints)
        elif not any(map(adjoints.is_reached, op.results)):
            pass
        elif isinstance(op, toy.Update) and op.increment:
            self._increment(op, op.increment, adjoints)
        else:
            self._operation(op, adjoints)

    def _only_if(self, reached: Value, pending: list[Operation], adjoints: Adjoints) -> None:
        """Go back through the last operations, as long as they are needed on just those paths."""
        build, location = self.build, self.build.builder.location
        taken, skipped, changed = Block(), Block(), dict[Value, Value]()
        inside = Adjoints(build, doubtful=())
        inside.totals = ChainMap(changed, adjoints.totals)
        with build.at(Builder(taken, location)):
            while pending and _has_a_rule(op := pending[-1]):
                is_an_answer = isinstance(op, toy.Watch)  # Its adjoint must outlive the branch.
                if is_an_answer or adjoints.is_reached(op.results[0]) not in (False, reached):
                    break
                build.builder.location = op.location.naming(())
                self._step(pending.pop(), inside)
                changed.pop(op.results[0], None)
        with build.at(Builder(skipped, location)):
            unchanged = list(map(adjoints.of, changed))
        branch = build.insert(
            _branch_on(reached, {taken: [*changed.values()], skipped: unchanged}, location)
        )
        build.declare_same_sizes(branch.results, list(changed))
        for value, total in zip(changed, branch.results, strict=True):
            adjoints.replace(value, total, reached)

    def _increment(self, op: toy.Update, amount: Value, adjoints: Adjoints) -> None:
        """For `a[i] += e`, the rules would take an element out of the adjoint and put it back."""
        g, reached = self.build(adjoints.of(op.result)), adjoints.is_reached(op.result)
        if amount in self.activity:
            adjoints.add(amount, g[*op.subscripts].summed_to(self.build(amount)), reached)
        if op.old in self.activity:
            adjoints.add(op.old, g, reached)

    def _operation(self, op: Operation, adjoints: Adjoints) -> None:
        build, active = self.build, set(self.activity.operands_of(op))
        contributions: Sequence[Contribution]
        if isinstance(op, tensor.Cast) and op.result.type.ranked:
            contributions = [build(adjoints.of(op.result))]
        elif isinstance(op, toy.ToyOp) and type(op).gradient is not toy.ToyOp.gradient:
            g, y = build(adjoints.of(op.result)), build(op.result)
            contributions = op.pull_back(g, y, *map(build, op.operands))
        else:
            name = getattr(op, "builtin", None) or op.name
            message = f"cannot differentiate '{name}', because it declares no gradient"
            raise ToyError(message, op.location)
        for operand, contribution in zip(op.operands, contributions, strict=False):
            if operand in active:
                adjoints.add(operand, contribution, adjoints.is_reached(op.result))

    def _tape(self, op: Operation, adjoints: Adjoints) -> None:
        """The adjoint of a tape is a tape of adjoints. A push and a pop go back as each other.

        On top of each adjoint lies whether it was reached.
        """
        build = self.build
        if isinstance(op, toy.Push):
            tape = adjoints.of(op.result)
            if toy.is_tensor(op.value.type):
                reached, tape = build.insert(toy.Pop(tape, [], types=[I1, toy.TAPE])).results
                adjoint, tape = popped(build, tape, op.value)
                if op.value in self.activity:
                    adjoints.add(op.value, build(adjoint), reached)
            adjoints.add(op.tape, build(tape))
        elif isinstance(op, toy.Pop):
            entry, tape = op.results[0], adjoints.of(op.results[1])
            if toy.is_tensor(entry.type):
                for each in (adjoints.of(entry), adjoints.as_value(adjoints.is_reached(entry))):
                    tape = build.insert(toy.Push(each, tape)).result
            adjoints.add(op.tape, build(tape))

    def _from_outside(self, op: Operation) -> list[Value]:
        """The active values that its blocks use and do not define."""
        inner = op.walk()[1:]
        blocks = {each.parent for each in inner}
        used = dict.fromkeys(value for each in inner for value in self.activity.operands_of(each))
        return [value for value in used if value.block not in blocks]

    def _block(self, block: Block, adjoints: Adjoints, yielded: _Yielded) -> None:
        *ops, end = block
        for position, (adjoint, reached) in yielded.items():
            if end.operands[position] in self.activity:
                adjoints.add(end.operands[position], self.build(adjoint), reached)
        self.back_through(ops, adjoints)

    def _branch(self, op: scf.If, adjoints: Adjoints) -> None:
        """Each side adds to the adjoints of what comes from outside, and yields them."""
        build, outer = self.build, self._from_outside(op)
        yielded = {
            k: (adjoints.of(result), adjoints.is_reached(result))
            for k, result in enumerate(op.results)
            if result in self.activity and (result in adjoints.totals or result.type == toy.TAPE)
        }
        so_far = [(value, adjoints.totals[value]) for value in outer if value in adjoints.totals]
        backs, totals, reached = [Block(), Block()], [], []
        for block, back in zip(op.blocks, backs, strict=True):
            with build.at(Builder(back, build.builder.location)):
                self._block(block, inside := adjoints.for_a_block(so_far), yielded)
                totals.append(dict(zip(outer, map(inside.of, outer), strict=True)))
                reached.append(dict(zip(outer, map(inside.is_reached, outer), strict=True)))
        changed = [value for value in outer if totals[0][value] is not totals[1][value]]
        undecided = [
            value
            for value in outer
            if value in adjoints.doubtful and reached[0][value] is not reached[1][value]
        ]
        sides = {}
        for back, total, flags in zip(backs, totals, reached, strict=True):
            with build.at(Builder(back, op.location)):
                decided = [adjoints.as_value(flags[value]) for value in undecided]
            sides[back] = [*(total[value] for value in changed), *decided]
        mirror = self.mirrors[op] = build.builder.insert(
            _branch_on(op.condition, sides, op.location)
        )
        new_totals, new_flags = mirror.results[: len(changed)], mirror.results[len(changed) :]
        totals[0].update(zip(changed, new_totals, strict=True))
        reached[0].update(zip(undecided, new_flags, strict=True))
        build.declare_same_sizes(new_totals, changed)
        for value in outer:
            adjoints.replace(value, totals[0][value], reached[0][value])

    def _loop(self, op: scf.For | scf.While, adjoints: Adjoints) -> None:
        """The mirror carries the adjoints of what the loop carries, and of what it only reads.

        After those, it carries whether each has been reached.
        """
        build, outer, carried = self.build, self._from_outside(op), _carried_by(op)
        pairs = enumerate(zip(carried, op.results, strict=True))
        active = [
            k for k, (first, last) in pairs if first in self.activity or last in self.activity
        ]
        at_start, at_end, before, after = (
            [*(values[k] for k in active), *outer]
            for values in (carried, op.body.terminator.operands, op.initial, op.results)
        )
        count = len(after)
        in_doubt = [
            k
            for k in range(count)
            if any(
                v in adjoints.doubtful or v not in self.activity for v in (at_start[k], after[k])
            )
        ]
        reached_in_every_step: set[int] = set()

        def body(iteration: Value, given: Sequence[Value]) -> list[Value]:
            totals, flags = given[:count], dict(zip(in_doubt, given[count:], strict=True))
            build.declare_same_sizes(totals, at_end)
            inside = adjoints.for_a_block(zip(outer, totals[len(active) :], strict=True))
            yielded = {place: (totals[k], flags.get(k, True)) for k, place in enumerate(active)}
            self._block(op.body, inside, yielded)
            following = list(map(keeping_shape, totals, map(inside.of, at_start), at_start))
            for k, so_far in flags.items():
                reached = inside.is_reached(at_start[k])
                if k >= len(active) and reached is True:  # Carrying that would order the steps.
                    reached_in_every_step.add(k)
                    reached = so_far
                elif k >= len(active):
                    reached = inside.either(so_far, reached)
                following.append(inside.as_value(reached))
            return following

        def keeping_shape(old: Value, new: Value, value: Value) -> Value:
            """If the forward value keeps its shape, so does its adjoint. That saves checks."""
            is_steady = value.type.unknown_axes and (value in outer or shaped_like(value))
            if new is old or not is_steady:
                return new
            return build(old).apply(toy.Fit, build(new), role="gradient").value

        steps = self._iterations(op)
        initial = list(map(adjoints.of, after))
        initial += [
            adjoints.as_value(k < len(active) and adjoints.is_reached(after[k])) for k in in_doubt
        ]
        mirror = build.loop(0, steps, initial, body)[0].defined_by(scf.For)
        assert mirror is not None
        self.mirrors[op], results = without_unchanged(mirror)
        changed = [k for k in range(count) if results[k].owner is self.mirrors[op]]
        if all(k >= len(active) for k in changed):
            self.unordered.add(op)
        build.declare_same_sizes([results[k] for k in changed], [before[k] for k in changed])
        flags = dict(zip(in_doubt, map(_known_or_not, results[count:]), strict=True))
        flags |= dict.fromkeys(reached_in_every_step, self._is_positive(steps))
        for k in range(len(active), count):
            adjoints.replace(before[k], results[k], flags.get(k, True))
        for k in range(len(active)):
            if before[k] in self.activity:
                adjoints.add(before[k], build(results[k]), flags.get(k, True))

    def _is_positive(self, number: Extent) -> Reached:
        known = number if isinstance(number, int) else arith.known_integer(number)
        if known is not None:
            return known > 0
        sides = map(self.build.index, (number, 0))
        return self.build.insert(arith.CmpI(*sides, predicate="sgt")).result

    def _iterations(self, op: scf.For | scf.While) -> Extent:
        """A `while` does not know how many it makes, so it is made to count them."""
        if isinstance(op, scf.For):
            op.require(arith.known_integer(op.step) == 1, "needs a step of 1 to be differentiated")
            op.require(op.lower.type == INDEX, "needs to count an index to be differentiated")
            is_from_zero = arith.known_integer(op.lower) == 0
            return op.upper if is_from_zero else self.build.subtract(op.upper, op.lower)

        def count_one(body: Block, so_far: Value) -> Value:
            builder = Builder.before(body.terminator)
            return builder.emit(arith.AddI(so_far, arith.index(builder, 1)))

        return thread(op, arith.index(Builder.before(op), 0), count_one)


def _has_a_rule(op: Operation) -> bool:
    return not (op.regions or isinstance(op, toy.OnTape))


def _known_or_not(flag: Value) -> Reached:
    known = arith.known_integer(flag)
    return flag if known is None else bool(known)


def _branch_on(condition: Value, sides: Mapping[Block, list[Value]], location: Location) -> scf.If:
    """Each block ends by yielding its values."""
    for block, values in sides.items():
        Builder(block, location).insert(scf.Yield(values))
    return scf.If(condition, types=types_of(values), regions=list(map(Region, sides)))


def _carried_by(op: scf.For | scf.While) -> Sequence[Value]:
    """As its body sees them."""
    if isinstance(op, scf.For):
        return op.carried
    only_tests = passed(op.before.terminator) == op.carried
    op.require(only_tests, "must pass its values on unchanged to be differentiated")
    return op.body.arguments


def popped(build: TracingBuilder, tape: Value, like: Value) -> Sequence[Value]:
    """An entry with the shape of `like`, and the rest of the tape."""
    sizes = (
        [size for size in build.sizes(like) if isinstance(size, Value)] if like.type.rank else []
    )
    return build.insert(toy.Pop(tape, sizes, types=[like.type, toy.TAPE])).results
