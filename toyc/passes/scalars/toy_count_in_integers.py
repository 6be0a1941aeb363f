"""Keep a number as an `index` where it is a subscript, and can be shown always to be whole.

    scf.while (%j = %start) : (tensor<f64>) -> ... { toy.to_index subscript %j ... toy.sub %j, %1 }

becomes

    scf.while (%j = %start) : (index) -> ... { ... arith.subi %j, %c1 }

which saves converting it, and testing that it is whole, at every use. A whole number here is an
induction variable, a size, a constant, one of those plus or minus 1, or a variable that only ever
holds such.

The result must be the same as in `f64`, where 2^53 + 1 is 2^53: so a step of 1 stops there too. Any
other sum of two is taken only right at a subscript, where one so large is out of range anyway.

Other sums and products of whole numbers stay `f64`. However they round, they have no fraction, so
a subscript that is one is marked `whole`, and only its size is tested.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import cast

from toyc.analysis.flows import destinations, passed
from toyc.analysis.invariants import Rule, proved
from toyc.context import Context
from toyc.dialects import arith, toy
from toyc.dialects.toy.elementwise import Add, Mul, Neg, Sub
from toyc.dialects.toy.sizing import MAX_WHOLE
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Operation, Value
from toyc.ir.types import INDEX

_RANK_0 = toy.tensor()


def run(module: Module, context: Context) -> None:
    for function in module.functions(toy.Func):
        subscripts = [op for op in function.find(toy.ToIndex) if op.role in ("subscript", "slice")]
        if subscripts:
            _Narrowing(function.walk()).narrow(subscripts)
        if remaining := [op for op in subscripts if op.parent]:
            whole = _proved(function.walk(), _whole_if)
            for op in remaining:
                op.whole = op.input in whole


def _proved(ops: list[Operation], rule: Rule) -> dict[Value, list[Value]]:
    return proved(ops, lambda op: rule(op) if op.result.type == _RANK_0 else None)


class _Narrowing:
    def __init__(self, ops: list[Operation]) -> None:
        self.ops = ops
        self.sources = _proved(ops, _integer_if)
        self.same_type: dict[Value, Sequence[Value]] = {}
        """The values that one operand flows to, which must have one type."""
        self.integers: dict[Value, Value] = {}
        for op in ops:
            for targets in zip(*destinations(op), strict=True):
                self.same_type.update(dict.fromkeys(targets, targets))

    def narrow(self, subscripts: list[toy.ToIndex]) -> None:
        terms = {op: found for op in subscripts if (found := self._terms(op.input))}
        needed, pending = set(), [value for found in terms.values() for value in found]
        while pending:
            if (value := pending.pop()) not in needed:
                needed.add(value)
                pending += [*self.sources[value], *self.same_type.get(value, ())]
        for op in self.ops:
            if targets := destinations(op):
                pairs = zip(passed(op), targets[0], strict=True)
                op.set_last_operands([self.integers[v] if to in needed else v for v, to in pairs])
            for value in _defined_by(op) if op.regions else ():
                if value in needed:
                    self._retype(value)
            if op in terms:
                op.replace_with(self._subscript(op.operands[0], Builder.before(op)))
            elif not op.regions and op.results and op.results[0] in needed:
                self.integers[op.result] = self._as_integer(op, Builder.before(op))

    def _terms(self, value: Value) -> list[Value]:
        if value in self.sources:
            return [value]
        is_sum = (
            isinstance(value.owner, Add | Sub) and {*value.owner.operands} <= self.sources.keys()
        )
        return value.owner.operands if isinstance(value.owner, Operation) and is_sum else []

    def _retype(self, value: Value) -> None:
        """Whatever still needs the number gets it back."""
        owner, users = value.owner, list(value.users)
        value.set_type(INDEX)
        if isinstance(owner, Block):
            builder = Builder(owner, owner.terminator.location, owner.first)
        else:
            builder = Builder.after(owner)
        number = builder.emit(toy.FromIndex(value))
        value.replace_with(number, users)
        self.integers[number] = value

    def _as_integer(self, op: Operation, builder: Builder) -> Value:
        if isinstance(op, toy.FromIndex):
            return op.input
        if isinstance(op, toy.Assign):
            return self.integers[op.value]
        if isinstance(op, toy.Constant):
            return arith.index(builder, int(op.value[0].value))
        kind, limit = (arith.MinSI, MAX_WHOLE) if isinstance(op, Add) else (arith.MaxSI, -MAX_WHOLE)
        return builder.emit(kind(self._sum(op, builder), arith.index(builder, limit)))

    def _sum(self, op: Operation, builder: Builder) -> Value:
        kind = arith.AddI if isinstance(op, Add) else arith.SubI
        return builder.emit(kind(*[self.integers[value] for value in op.operands]))

    def _subscript(self, number: Value, builder: Builder) -> Value:
        is_sum = isinstance(number.owner, Add | Sub)
        return (
            self._sum(cast(Operation, number.owner), builder) if is_sum else self.integers[number]
        )


def _defined_by(op: Operation) -> Iterator[Value]:
    yield from op.results
    for block in op.blocks:
        yield from block.arguments


def _whole_if(op: Operation) -> list[Value] | None:
    return op.operands if isinstance(op, Add | Sub | Mul | Neg) else _integer_if(op)


def _integer_if(op: Operation) -> list[Value] | None:
    if isinstance(op, toy.FromIndex):
        return []
    if isinstance(op, toy.Constant):
        number = op.value[0]
        is_whole = number.value % 1 == 0 and abs(number.value) <= MAX_WHOLE
        return [] if is_whole and str(number.value) != "-0.0" else None
    if isinstance(op, toy.Assign):
        return [op.value]
    if isinstance(op, Add | Sub):
        steps = op.operands if isinstance(op, Add) else op.operands[1:]
        return op.operands if any(map(_is_one, steps)) else None
    return None


def _is_one(value: Value) -> bool:
    constant = value.defined_by(toy.Constant)
    return constant is not None and value.type == _RANK_0 and constant.value[0].value == 1
