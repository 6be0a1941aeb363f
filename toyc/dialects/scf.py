"""Structured control flow: loops and branches as operations that hold regions."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from typing import TYPE_CHECKING, cast

from toyc.dialects import arith
from toyc.dialects.common import (
    A_BOOLEAN,
    AN_INDEX,
    AN_INTEGER,
    InductionVariable,
    InductionVariables,
    IterArgs,
    Loop,
    Results,
)
from toyc.ir import Block, Builder, Operation, Region, Value, builtin, types_of
from toyc.ir.fields import Bodies, Body, Field, Operand, Operands
from toyc.ir.interfaces import RegionBranch
from toyc.ir.properties import Flag
from toyc.ir.types import INDEX, FunctionType, Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


FORALL = "toy.forall"
"""Marks an `scf.for` whose iterations touch different elements, and are meant for threads."""


class Yielding(RegionBranch):
    """An operation that runs one of its regions once, and gives what that yields."""


class Yield(builtin.Yield, name="scf.yield"):
    def verify(self) -> None:
        if not isinstance(self.parent_op, Yielding):
            self.verify_parent(For, If, While)
        parent = cast(Operation, self.parent_op)
        self.verify_types(types_of(parent.carried if isinstance(parent, While) else parent.results))


class _InductionType(Field):
    def present(self, op: For) -> bool:
        return op.induction_variable.type != INDEX

    def print(self, op: For, printer: Printer) -> str:
        return op.induction_variable.type.text

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.arguments[0].set_type(parser.type())


class For(Loop, name="scf.for"):
    syntax = (
        "{{ $unsigned}} $induction = $lower to $upper step $step{{ $initial}}{{ : $induction_type}}"
        " $body attr-dict"
    )

    induction = InductionVariable()
    lower = Operand(AN_INTEGER)
    upper = Operand(AN_INTEGER)
    step = Operand(AN_INTEGER)
    initial = IterArgs()
    induction_type = _InductionType()
    unsigned = Flag("unsigned").called("unsignedCmp")
    body = Body(Yield, implicit=True)

    def verify(self) -> None:
        super().verify()
        types = types_of([self.induction_variable, self.lower, self.upper, self.step])
        self.require(
            len(set(types)) == 1, "needs bounds and a step of its induction variable's type"
        )
        if not self.unsigned or arith.known_integer(self.step) == 0:
            _verify_step(self, self.step)

    def arguments_of(self, body: str) -> Sequence[Type]:
        return types_of([self.lower, *self.initial])

    def stop_carrying(self, places: Container[int]) -> None:
        """Drop some carried values, whose arguments and results nothing uses."""

        def without(values: Sequence[Value]) -> list[Value]:
            return [each for place, each in enumerate(values) if place not in places]

        self.set_operands([*self.operands[:3], *without(self.initial)])
        self.body.terminator.set_operands(without(self.body.terminator.operands))
        self.body.arguments[1:] = without(self.carried)
        self.results = tuple(without(self.results))


def _verify_step(loop: Operation, step: Value) -> None:
    known = arith.known_integer(step)
    loop.require(known is None or known > 0, "needs a positive step")


class ReduceReturn(builtin.Yield, name="scf.reduce.return"):
    def verify(self) -> None:
        self.verify_parent(Reduce)
        self.verify_types(types_of(self.block.arguments[:1]))


class Reduce(Operation, name="scf.reduce", terminator=True, structural=True, result_count=0):
    """Ends an iteration of `scf.parallel`. A block for each value says how two are merged."""

    syntax = "{{($values : type($values)) $merges}} attr-dict"
    values = Operands()
    merges = Bodies()

    def verify(self) -> None:
        loop = self.parent_op
        if not isinstance(loop, Parallel):
            self.fail("must be directly inside 'scf.parallel'")
        types = types_of(self.values)
        self.require(types == types_of(loop.results), "needs a value for each result of the loop")
        taken = [types_of(block.arguments) for block in self.merges]
        fits = all(isinstance(block.last, ReduceReturn) for block in self.merges)
        self.require(
            fits and taken == [(type, type) for type in types],
            "needs a block for each value, which takes two and ends in 'scf.reduce.return'",
        )


class Parallel(Loop, name="scf.parallel", segmented=True):
    """A nest whose iterations may run at the same time."""

    syntax = (
        " $induction = ($lower) to ($upper) step ($step){{ init ($initial)}}"
        "{{ -> $result_types}} $body attr-dict"
    )
    induction = InductionVariables()
    lower = Operands(AN_INDEX)
    upper = Operands(AN_INDEX)
    step = Operands(AN_INDEX)
    initial = Operands()
    result_types = Results()
    body = Body(Reduce, implicit=True)

    def targets_of(self, source: Operation) -> list[Sequence[Value]]:
        """No iteration sees what another has yielded."""
        return []

    def arguments_of(self, body: str) -> Sequence[Type]:
        return types_of(self.lower)

    def verify(self) -> None:
        fits = all(
            types_of(self.body.arguments) == types_of(each)
            for each in (self.lower, self.upper, self.step)
        )
        self.require(fits and self.step, "needs two bounds and a step for each induction variable")
        fits = types_of(self.initial) == types_of(self.results)
        self.require(fits, "needs an initial value for each result")
        for step in self.step:
            _verify_step(self, step)


class If(Yielding, name="scf.if", result_count=None):
    syntax = " $condition{{ -> $result_types}} $then{{ else $otherwise}} attr-dict"

    condition = Operand(A_BOOLEAN)
    result_types = Results()
    then = Body(Yield, implicit=True)
    otherwise = Body(Yield, implicit=True, optional=True)

    def verify(self) -> None:
        self.require(len(self.blocks) == 2 or not self.results, "has results, so it needs 'else'")
        self.require(not any(block.arguments for block in self.blocks), "takes no block arguments")


class Condition(Operation, name="scf.condition", terminator=True, structural=True, result_count=0):
    """Hands its values to the body of an `scf.while`, or out of it."""

    syntax = "($condition) attr-dict{{ $values : type($values)}}"
    condition = Operand(A_BOOLEAN)
    values = Operands()

    def verify(self) -> None:
        loop = self.parent_op
        if not isinstance(loop, While):
            self.fail("must be directly inside 'scf.while'")
        fits = types_of(self.values) == types_of(loop.results) == types_of(loop.body.arguments)
        self.require(fits, "must give the types of the loop's results, which its body takes too")


class _WhileArgs(IterArgs):
    """`(%carried = %initial) : (f64) -> f64`"""

    def print(self, op: While, printer: Printer) -> str:
        type = FunctionType(types_of(op.initial), types_of(op.results))
        return f"{self.bindings(op, printer)} : {type}" if op.initial else f": {type}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        initial = self.parse_bindings(draft, parser) if parser.sees("(") else []
        parser.expect(":")
        draft.types = parser.signature_for(initial)
        for argument, value in zip(draft.arguments, initial, strict=True):
            argument.set_type(value.type)


class _WhileBody(Body):
    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.arguments = []  # Those were the first region's.
        super().parse(draft, parser)


class While(Loop, name="scf.while"):
    """Runs `before`, and then the body and `before` again for as long as the condition holds."""

    syntax = " $initial $before do $body{{ attributes attr-dict}}"
    initial = _WhileArgs()
    before = Body(Condition)
    body = _WhileBody(Yield, labelled=True)

    @property
    def carried(self) -> list[Value]:
        return self.before.arguments

    def targets_of(self, source: Operation) -> list[Sequence[Value]]:
        is_test = isinstance(source, Condition)
        return [self.body.arguments, self.results] if is_test else [self.carried]

    def arguments_of(self, body: str) -> Sequence[Type]:
        return types_of(self.initial if body == "before" else self.results)

    def verify(self) -> None:
        self.require(
            types_of(self.initial) == types_of(self.carried),
            "needs an argument for each initial value",
        )


Bounds = tuple[int | Value, int | Value, int | Value]
"""A lower bound, an upper bound and a step."""

BodyBuilder = Callable[[Builder, list[Value], Sequence[Value]], Sequence[Value]]
"""Fills the innermost loop. From its position and the carried values, it gives their next ones."""


def empty_branch(builder: Builder, condition: Value, types: Sequence[Type]) -> If:
    """An `scf.if` whose two blocks are still to be filled."""
    return builder.insert(If(condition, types=types, regions=[Region(Block()), Region(Block())]))


def nest(
    builder: Builder, bounds: Sequence[Bounds], initial: Sequence[Value], body: BodyBuilder
) -> Sequence[Value]:
    """Gives the last of the carried values. With no bounds the body runs once."""
    ranges = [[arith.index(builder, each) for each in three] for three in bounds]

    def level(builder: Builder, at: list[Value], carried: Sequence[Value]) -> Sequence[Value]:
        if len(at) == len(ranges):
            return body(builder, at, carried)
        types = types_of(carried)
        region = Region(Block([INDEX, *types]))
        loop = builder.insert(For(*ranges[len(at)], carried, types=types, regions=[region]))
        inside = Builder(loop.body, builder.location)
        inside.insert(Yield(level(inside, [*at, loop.induction_variable], loop.carried)))
        return loop.results

    return level(builder, [], initial)


def inlined(builder: Builder, block: Block, arguments: Sequence[Value]) -> list[Value]:
    """Move a block's operations to the builder. Gives what it yields."""
    for old, new in zip(block.arguments, arguments, strict=True):
        old.replace_with(new)
    for op in block:
        if not op.terminator:
            builder.insert(op.detach())
    return list(block.terminator.operands)


def parallel_to_nest(loop: Parallel) -> None:
    """Run its iterations in order, and merge each one's values into accumulators."""

    def step(builder: Builder, at: list[Value], so_far: Sequence[Value]) -> list[Value]:
        values, merges = inlined(builder, loop.body, at), loop.body.terminator.blocks
        return [
            inlined(builder, merge, pair)[0]
            for merge, *pair in zip(merges, so_far, values, strict=True)
        ]

    bounds = list(zip(loop.lower, loop.upper, loop.step, strict=True))
    loop.replace_with(*nest(Builder.before(loop), bounds, loop.initial, step))


def without_unchanged(loop: For) -> tuple[For, list[Value]]:
    """A new loop that carries only what this one changes, and what stands for each old result."""
    yielded = loop.body.terminator.operands
    changed = [k for k, value in enumerate(loop.carried) if yielded[k] is not value]

    def with_the_rest(values: Sequence[Value]) -> list[Value]:
        given = dict(zip(changed, values, strict=True))
        return [given.get(k, initial) for k, initial in enumerate(loop.initial)]

    def body(builder: Builder, at: list[Value], carried: Sequence[Value]) -> list[Value]:
        following = inlined(builder, loop.body, [*at, *with_the_rest(carried)])
        return [following[k] for k in changed]

    bounds, initial = (loop.lower, loop.upper, loop.step), [loop.initial[k] for k in changed]
    results = with_the_rest(nest(Builder.before(loop), [bounds], initial, body))
    new = cast(For, loop.previous)
    loop.replace_with(*results)
    return new, results


def thread(op: Operation, value: Value, through: Callable[[Block, Value], Value]) -> Value:
    """Pass one more value through a loop or a branch. Gives what it has become afterwards.

    `through` is given each body and the value at its start, and gives the value at its end.
    """

    def pass_on(user: Operation, passed: Value) -> None:
        user.set_operands([*user.operands, passed])

    if isinstance(op, While):
        pass_on(op.before.terminator, op.before.add_argument(value.type))
    if isinstance(op, (For, While)):
        pass_on(op, value)
        pass_on(op.body.terminator, through(op.body, op.body.add_argument(value.type)))
    else:
        for block in op.blocks:
            pass_on(block.terminator, through(block, value))
    return op.add_result(value.type)
