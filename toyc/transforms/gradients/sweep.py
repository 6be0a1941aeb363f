"""The backward sweep: applies the chain rule to each operation, from the last to the first.

A loop is mirrored by a loop that counts down, and a branch by one on the same condition. Those use
the values of the original blocks as if they could see them, which `saving` then makes good.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from toyc.analysis.activity import Activity
from toyc.analysis.flows import passed, shaped_like
from toyc.diagnostics import ToyError
from toyc.dialects import arith, scf, tensor, toy
from toyc.dialects.toy.types import is_tensor
from toyc.ir.builder import Builder
from toyc.ir.core import Block, Operation, Region, Value, types_of
from toyc.ir.types import INDEX
from toyc.transforms.gradients.sizes import TracingBuilder
from toyc.transforms.scf_loops import thread, without_unchanged
from toyc.transforms.tensors import Integer

if TYPE_CHECKING:
    from toyc.dialects.toy.base import Contribution


class Adjoints:
    """For each value, the sum of what its uses have contributed. None so far means zero."""

    def __init__(self, build: TracingBuilder, given: Iterable[tuple[Value, Value]] = ()) -> None:
        self.build = build
        self.totals = dict(given)

    def of(self, value: Value) -> Value:
        if value in self.totals:
            return self.totals[value]
        if value.type == toy.TAPE:
            return self.build.insert(toy.NewTape()).result
        return self._typed_as(value, self.build.zeros(self.build.sizes(value)).value)

    def add(self, value: Value, contribution: Contribution) -> None:
        build = self.build
        if contribution is None:
            return
        if callable(contribution):
            total = contribution(build(self.of(value)))
        elif value not in self.totals:
            total = contribution.fitted_to(build(value), "gradient")
        elif value.type == toy.TAPE:
            raise ToyError("cannot differentiate a tape that is used twice", build.builder.location)
        else:
            total = build(self.totals[value]) + contribution.fitted_to(build(value), "gradient")
        self.totals[value] = self._typed_as(value, total.value)

    def _typed_as(self, value: Value, adjoint: Value) -> Value:
        if adjoint.type == value.type:
            return adjoint
        return self.build.insert(tensor.Cast(adjoint, type=value.type)).result


class Sweep:
    def __init__(self, build: TracingBuilder, activity: Activity) -> None:
        self.build = build
        self.activity = activity
        self.mirrors: dict[Operation, Operation] = {}
        """For each loop and branch, the one that goes back through it."""
        self.unordered: set[Operation] = set()
        """The loops whose mirrors only add up contributions, and so may go in either direction."""

    def back_through(self, ops: Sequence[Operation], adjoints: Adjoints) -> None:
        for op in reversed(ops):
            if not any(result in self.activity for result in op.results):
                continue
            self.build.builder.location = op.location.naming(())
            if isinstance(op, scf.If):
                self._branch(op, adjoints)
            elif isinstance(op, (scf.For, scf.While)):
                self._loop(op, adjoints)
            elif isinstance(op, (toy.Push, toy.Pop, toy.NewTape)):
                self._tape(op, adjoints)
            elif not any(result in adjoints.totals for result in op.results):
                continue
            elif isinstance(op, toy.Update) and op.increment:
                self._increment(op, op.increment, adjoints)
            else:
                self._operation(op, adjoints)

    def _increment(self, op: toy.Update, amount: Value, adjoints: Adjoints) -> None:
        """For `a[i] += e`, the rules would take an element out of the adjoint and put it back."""
        g = self.build(adjoints.of(op.result))
        if amount in self.activity:
            adjoints.add(amount, g[*op.subscripts].summed_to(self.build(amount)))
        if op.old in self.activity:
            adjoints.add(op.old, g)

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
                adjoints.add(operand, contribution)

    def _tape(self, op: Operation, adjoints: Adjoints) -> None:
        """The adjoint of a tape is a tape of adjoints. A push and a pop go back as each other."""
        build = self.build
        if isinstance(op, toy.Push):
            tape = adjoints.of(op.result)
            if is_tensor(op.value.type):
                adjoint, tape = popped(build, tape, op.value)
                adjoints.add(op.value, build(adjoint) if op.value in self.activity else None)
            adjoints.add(op.tape, build(tape))
        elif isinstance(op, toy.Pop):
            entry, tape = op.results[0], adjoints.of(op.results[1])
            if is_tensor(entry.type):
                tape = build.insert(toy.Push(adjoints.of(entry), tape)).result
            adjoints.add(op.tape, build(tape))

    def _from_outside(self, op: Operation) -> list[Value]:
        """The active values that its blocks use and do not define."""
        inner = op.walk()[1:]
        blocks = {each.parent for each in inner}
        used = dict.fromkeys(value for each in inner for value in self.activity.operands_of(each))
        return [value for value in used if value.block not in blocks]

    def _block(self, block: Block, adjoints: Adjoints, yielded: Mapping[int, Value]) -> None:
        """`yielded` has the adjoints of what the block yields, by position."""
        *ops, end = block
        for position, adjoint in yielded.items():
            if end.operands[position] in self.activity:
                adjoints.add(end.operands[position], self.build(adjoint))
        self.back_through(ops, adjoints)

    def _branch(self, op: scf.If, adjoints: Adjoints) -> None:
        """Each side adds to the adjoints of what comes from outside, and yields them."""
        build, outer = self.build, self._from_outside(op)
        active = [(k, result) for k, result in enumerate(op.results) if result in self.activity]
        yielded = {
            k: adjoints.of(r) for k, r in active if r in adjoints.totals or r.type == toy.TAPE
        }
        so_far = [(value, adjoints.totals[value]) for value in outer if value in adjoints.totals]
        backs, totals = [Block(), Block()], []
        for block, back in zip(op.blocks, backs, strict=True):
            with build.at(Builder(back, build.builder.location)):
                self._block(block, inside := Adjoints(build, so_far), yielded)
                totals.append(dict(zip(outer, map(inside.of, outer), strict=True)))
        changed = [value for value in outer if totals[0][value] is not totals[1][value]]
        adjoints.totals.update(totals[0])
        for back, total in zip(backs, totals, strict=True):
            Builder(back, op.location).insert(scf.Yield([total[value] for value in changed]))
        mirror = scf.If(op.condition, types=types_of(changed), regions=list(map(Region, backs)))
        self.mirrors[op] = build.builder.insert(mirror)
        adjoints.totals.update(zip(changed, mirror.results, strict=True))
        build.declare_same_sizes(mirror.results, changed)

    def _loop(self, op: scf.For | scf.While, adjoints: Adjoints) -> None:
        """The mirror carries the adjoints of what the loop carries, and of what it only reads."""
        build, outer = self.build, self._from_outside(op)
        pairs = enumerate(zip(_carried_by(op), op.results, strict=True))
        active = [
            k for k, (first, last) in pairs if first in self.activity or last in self.activity
        ]
        at_start, at_end, before, after = (
            [*(values[k] for k in active), *outer]
            for values in (_carried_by(op), op.body.terminator.operands, op.initial, op.results)
        )

        def body(iteration: Value, given: Sequence[Value]) -> list[Value]:
            build.declare_same_sizes(given, at_end)
            inside = Adjoints(build, zip(outer, given[len(active) :], strict=True))
            self._block(op.body, inside, dict(zip(active, given, strict=False)))
            return list(map(keeping_shape, given, map(inside.of, at_start), at_start))

        def keeping_shape(old: Value, new: Value, value: Value) -> Value:
            """If the forward value keeps its shape, so does its adjoint. That saves checks."""
            if (
                new is old
                or not value.type.unknown_axes
                or not (value in outer or shaped_like(value))
            ):
                return new
            return build(old).apply(toy.Fit, build(new), role="gradient").value

        count = self._iterations(op)
        mirror = build.loop(0, count, list(map(adjoints.of, after)), body)[0].defined_by(scf.For)
        assert mirror is not None
        self.mirrors[op], results = without_unchanged(mirror)
        if all(each.owner is not self.mirrors[op] for each in results[: len(active)]):
            self.unordered.add(op)
        new = [
            pair for pair in zip(results, before, strict=True) if pair[0].owner is self.mirrors[op]
        ]
        build.declare_same_sizes([adjoint for adjoint, _ in new], [value for _, value in new])
        adjoints.totals.update(zip(outer, results[len(active) :], strict=True))
        for value, adjoint in zip(before[: len(active)], results, strict=False):
            if value in self.activity:
                adjoints.add(value, build(adjoint))

    def _iterations(self, op: scf.For | scf.While) -> Integer:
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
