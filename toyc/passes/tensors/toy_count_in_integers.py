"""Compute sizes, bounds and subscripts with integers, where that gives the same as `f64` would.

    %1 = toy.from_index %i : tensor<f64>
    %2 = toy.sub %1, %one : tensor<f64>
    %3 = toy.to_index subscript %2 : tensor<f64>
becomes
    %3 = arith.subi %i, %c1 : index

That saves two conversions and a test for a fraction at every use. More importantly, range and
dependence analysis can see through integers, and cannot see through floats.

The pass works back from each `toy.to_index`. A variable that a loop carries becomes an `index` too,
if it only ever holds such numbers. The floats stay for whatever else uses them. A subscript that
stays a float but cannot have a fraction is marked `whole`, and only its size is tested.

In the same way `a[n - 1 - arange(n)]` takes a `toy.progression`, which needs no tensor of
subscripts.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from toyc.analysis.flows import destinations, passed
from toyc.analysis.invariants import proved
from toyc.dialects import arith, toy
from toyc.ir import Block, Builder, Module, Operation, Value
from toyc.ir.types import INDEX
from toyc.passes.context import Context
from toyc.passes.tensors.whole_numbers import Arithmetic, WholeNumbers, whole_constant

MAX_DEPTH = 6
"""How deep an expression is copied for one use."""

_NO_OVERFLOW = 1 << 62


def run(module: Module, context: Context) -> None:
    for function in module.functions(toy.Func):
        ops = function.walk()
        if any(isinstance(op, (toy.ToIndex, toy.Gather)) for op in ops):
            _Narrowing(ops).narrow()
        if remaining := [
            op for op in function.find(toy.ToIndex) if op.role in ("subscript", "slice")
        ]:
            ops = function.walk()
            whole = proved(ops, WholeNumbers(ops).has_no_fraction_if)
            for op in remaining:
                op.whole = op.input in whole


class _Narrowing:
    def __init__(self, ops: list[Operation]) -> None:
        self.ops = ops
        self.numbers = WholeNumbers(ops)
        self.integers: dict[Value, Value] = {}
        """The `index` that has been made for a number."""

    def narrow(self) -> None:
        uses = {op: leaves for op in self.ops if (leaves := self._leaves_of_use(op)) is not None}
        needed = self._with_sources([leaf for leaves in uses.values() for leaf in leaves])
        for op in self.ops:
            if targets := destinations(op):
                pairs = zip(passed(op), targets[0], strict=True)
                op.set_last_operands([self.integers[v] if to in needed else v for v, to in pairs])
            for value in _defined_by(op) if op.regions else ():
                if value in needed:
                    self._retype(value)
            if op in uses:
                self._rewrite_use(op, Builder.before(op))
            elif not op.regions and op.results and op.results[0] in needed:
                self.integers[op.result] = self._as_integer(op, Builder.before(op))

    # Finding.

    def _leaves_of_use(self, op: Operation) -> list[Value] | None:
        """The integers that a size, bound or subscript is computed from, if it is from no
        others."""
        if isinstance(op, toy.ToIndex) and op.role != "seed" and op.input.type == toy.tensor():
            # A subscript or a slice's bound beyond 2^53 is out of range however it is rounded.
            return self._leaves(op.input, MAX_DEPTH, may_round=op.role in ("subscript", "slice"))
        if isinstance(op, toy.Gather) and len(op.subscripts) == 1:
            (rows,) = op.subscripts
            return self._leaves(rows, MAX_DEPTH) if _progression(rows, MAX_DEPTH) else None
        return None

    def _leaves(self, value: Value, depth: int, may_round: bool = False) -> list[Value] | None:
        op = value.owner
        if isinstance(op, toy.Arange):
            return []
        if isinstance(op, Arithmetic) and depth:
            limit = _NO_OVERFLOW if may_round else toy.MAX_WHOLE
            if max(map(abs, self.numbers.bounds_of(op))) <= limit:
                parts = [self._leaves(each, depth - 1) for each in op.operands]
                if None not in parts:
                    return [leaf for part in parts for leaf in part or ()]
        return [value] if value in self.numbers.integers else None

    def _with_sources(self, pending: list[Value]) -> set[Value]:
        """Some values and what they are made from. All the places that one operand flows to change
        together."""
        same_type: dict[Value, Sequence[Value]] = {}
        for op in self.ops:
            for targets in zip(*destinations(op), strict=True):
                same_type.update(dict.fromkeys(targets, targets))
        needed = set()
        while pending:
            if (value := pending.pop()) not in needed:
                needed.add(value)
                pending += [*self.numbers.integers[value], *same_type.get(value, ())]
        return needed

    # Rewriting.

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
        self.numbers.integers[number] = []

    def _as_integer(self, op: Operation, builder: Builder) -> Value:
        if isinstance(op, toy.FromIndex):
            return op.input
        if isinstance(op, toy.SameShape):
            return self.integers[op.value]
        if (constant := whole_constant(op)) is not None:
            return arith.index(builder, constant)
        total = _arithmetic(op, [self.integers[value] for value in op.operands], builder)
        if self.numbers.is_exact(op):
            return total
        if isinstance(op, toy.Add):
            return builder.emit(arith.MinSI(total, arith.index(builder, toy.MAX_WHOLE)))
        return builder.emit(arith.MaxSI(total, arith.index(builder, -toy.MAX_WHOLE)))

    def _rewrite_use(self, op: Operation, builder: Builder) -> None:
        if isinstance(op, toy.ToIndex):
            may_round = op.role in ("subscript", "slice")
            integer = self._computed(op.input, MAX_DEPTH, builder, may_round)
            if op.role == "size":  # It must still be tested for being negative.
                op.set_operands([builder.emit(toy.FromIndex(integer))])
            else:
                op.replace_with(integer)
        elif isinstance(op, toy.Gather) and (found := _progression(op.operands[1], MAX_DEPTH)):
            (arange, step), (written,) = found, op.subscripts
            first = self._computed(written, MAX_DEPTH, builder)
            rows = toy.Progression(first, arange.shape, step=step, type=written.type)
            op.set_operand(1, builder.emit(rows))

    def _computed(
        self, value: Value, depth: int, builder: Builder, may_round: bool = False
    ) -> Value:
        """As `_leaves` has found it. Of a progression it gives the first element."""
        op = value.owner
        if isinstance(op, toy.Arange):
            return arith.index(builder, 0)
        if self._leaves(value, depth, may_round) == [value]:
            return self.integers[value]
        assert isinstance(op, Operation)
        return _arithmetic(
            op, [self._computed(v, depth - 1, builder) for v in op.operands], builder
        )


def _arithmetic(op: Operation, operands: list[Value], builder: Builder) -> Value:
    if isinstance(op, toy.Neg):
        return builder.emit(arith.SubI(arith.index(builder, 0), *operands))
    if isinstance(op, toy.Mul):
        return builder.emit(arith.MulI(*operands))
    kind = arith.AddI if isinstance(op, toy.Add) else arith.SubI
    return builder.emit(kind(*operands))


def _progression(rows: Value, depth: int) -> tuple[toy.Arange, int] | None:
    """For `arange(n)` times a constant plus a number: that `arange`, and the constant."""
    op = rows.owner
    if isinstance(op, toy.Arange):
        return op, 1
    if not (isinstance(op, Arithmetic) and depth and op.operands_ranked):
        return None
    tensors = [each for each in op.operands if each.type.rank]
    inner = _progression(tensors[0], depth - 1) if len(tensors) == 1 else None
    if inner is None:
        return None
    factor: int | None = 1
    if isinstance(op, toy.Mul):
        factor = whole_constant(next(each for each in op.operands if not each.type.rank).owner)
    elif isinstance(op, toy.Neg) or (isinstance(op, toy.Sub) and op.rhs is tensors[0]):
        factor = -1
    return (inner[0], inner[1] * factor) if factor else None


def _defined_by(op: Operation) -> Iterator[Value]:
    yield from op.results
    for block in op.blocks:
        yield from block.arguments
