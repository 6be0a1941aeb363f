"""The affine operations that the loop passes work on, and the rules for their operands."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, TypeGuard, cast

from toyc.dialects import common, memref
from toyc.dialects.affine.syntax import Bound, Map, Step, Subscripts
from toyc.dialects.common import A_MEMREF, A_SCALAR, AN_INDEX, InductionVariable, IterArgs, Loop
from toyc.ir import Block, Operation, Region, Value, builtin, types_of
from toyc.ir.affine_expr import AffineExpr, AffineMap, Variable, inputs
from toyc.ir.attributes import UNIT, Array, Number
from toyc.ir.effects import Effects
from toyc.ir.fields import Body, Operand, Operands
from toyc.ir.types import INDEX, Attribute, Type

INDEPENDENT = "toy.independent"
"""Marks a loop whose iterations touch different elements, and may run in any order."""

REDUCTION = "toy.reduction"
"""Marks a loop that only reads and accumulates, in any order. Its value is the identity, or
a list with one for each accumulator."""

MERGE = "toy.merge"
"""On a reduction: names the function that merges two partial results. With several accumulators it
is a list, which has `unit` for those that need none."""


SCHEDULED = "toy.scheduled"
"""Marks a loop that somebody has scheduled by hand. The automatic loop passes leave it alone."""


class Applied:
    """A map together with the values of its inputs."""

    __slots__ = ("map", "operands")

    def __init__(self, map: AffineMap, operands: Sequence[Value] = ()) -> None:
        self.map = map
        self.operands = list(operands)

    @staticmethod
    def of(*items: AffineExpr | Value | int) -> Applied:
        """The map that computes the items. What varies with a loop is a dimension."""
        exprs = list(map(AffineExpr.of, items))
        values = list(dict.fromkeys(value for expr in exprs for value in expr.values()))
        if not values:
            return Applied(_constant_map(*(expr.constant for expr in exprs)))
        if len(exprs) == 1 and isinstance(exprs[0].atom, Value):
            return Applied(_IDENTITIES[any(induction_variables_behind(values[0]))], values)
        varying = [value for value in values if any(induction_variables_behind(value))]
        operands = varying + [value for value in values if value not in varying]
        numbered: dict[Variable, AffineExpr] = dict(zip(operands, inputs(len(values)), strict=True))
        results = [expr.substituted(numbered.__getitem__) for expr in exprs]
        return Applied(AffineMap(len(varying), len(values) - len(varying), results), operands)

    def verify(self, op: Operation) -> None:
        op.require(
            len(self.operands) == self.map.inputs, "needs an operand for each input of its map"
        )
        for position, value in enumerate(self.operands):
            if position >= self.map.dimensions:
                op.require(is_symbol(value), "has an operand that cannot be used as a symbol")
            else:
                op.require(is_dimension(value), "has an operand that cannot be used as a dimension")


_IDENTITIES = AffineMap(0, 1, inputs(1)), AffineMap(1, 0, inputs(1))
"""Of a symbol, and of a dimension."""


@lru_cache(maxsize=256)
def _constant_map(*results: int) -> AffineMap:
    return AffineMap(0, 0, results)


def evaluate(expr: AffineExpr, emit: Callable[[Operation], Value]) -> int | Value:
    """An expression over values as one number or value. It takes an `affine.apply` if neither."""
    if expr.known is not None:
        return expr.known
    if isinstance(expr.atom, Value):
        return expr.atom
    applied = Applied.of(expr)
    return emit(Apply(applied.operands, map=applied.map))


def is_symbol(value: Value) -> bool:
    """Whether a value is fixed for as long as any loop of its function runs."""
    return _derives_from(value, may_vary=False)


def is_dimension(value: Value) -> bool:
    """Whether a value is a symbol, an induction variable, or an affine function of such."""
    return _derives_from(value, may_vary=True)


def _derives_from(value: Value, may_vary: bool) -> bool:
    pending, seen = [(value, may_vary)], set()
    while pending:
        value, may_vary = entry = pending.pop()
        op = value.owner
        if entry in seen or _is_top_level(value) or (may_vary and _is_induction_variable(value)):
            continue
        seen.add(entry)
        if isinstance(op, common.Dim):
            if allocation := op.source.defined_by(memref.Alloc):
                pending += [(size, False) for size in allocation.sizes]
            elif window := op.source.defined_by(memref.SubView):
                pending += [(size, False) for size in window.lengths]
            elif not _is_top_level(op.source):
                return False
        elif isinstance(op, Operation) and op.pure and set(types_of(op.operands)) <= {INDEX}:
            pending += [(operand, may_vary and isinstance(op, Apply)) for operand in op.operands]
        else:
            return False
    return True


def _is_top_level(value: Value) -> bool:
    return isinstance(value.block.parent_op, builtin.Function)


def _is_induction_variable(value: Value) -> bool:
    parent = value.owner.parent_op if isinstance(value.owner, Block) else None
    return bool(loop_of(value) or (parent and parent.name == "affine.parallel"))


def loop_of(value: Value) -> For | None:
    """The loop whose induction variable it is, if any."""
    loop = value.owner.parent_op if isinstance(value.owner, Block) else None
    return loop if isinstance(loop, For) and loop.induction_variable is value else None


def induction_variables_behind(value: Value) -> Iterator[Value]:
    """The induction variables that it is an affine function of."""
    if loop_of(value):
        yield value
    elif apply := value.defined_by(Apply):
        for each in apply.inputs[: apply.map.dimensions]:
            yield from induction_variables_behind(each)


class Yield(builtin.Yield, name="affine.yield"):
    def verify(self) -> None:
        parent = cast(Operation, self.parent_op)
        self.require(
            parent.name.startswith("affine."),
            "must be directly inside 'affine.for', 'affine.if' or 'affine.parallel'",
        )
        self.verify_types(types_of(parent.results))


class For(Loop, name="affine.for", segmented=True):
    """Counts from the greatest lower bound up to the least upper bound."""

    syntax = " $induction = $lower_map to $upper_map $step{{ $initial}} $body attr-dict"

    induction = InductionVariable()
    lower_operands = Operands(AN_INDEX)
    upper_operands = Operands(AN_INDEX)
    initial = IterArgs()
    lower_map = Bound("lower_operands", "max").called("lowerBoundMap")
    upper_map = Bound("upper_operands", "min").called("upperBoundMap")
    step = Step(INDEX)
    body = Body(Yield, implicit=True)

    @staticmethod
    def between(
        lower: Applied, upper: Applied, step: int = 1, initial: Sequence[Value] = ()
    ) -> For:
        """A loop with an empty body."""
        types = types_of(initial)
        return For(
            lower.operands, upper.operands, initial,
            types=types,
            regions=[Region(Block([INDEX, *types]))],
            lower_map=lower.map,
            upper_map=upper.map,
            step=step,
        )  # fmt: skip

    @property
    def lower(self) -> Applied:
        return Applied(self.lower_map, self.lower_operands)

    @property
    def upper(self) -> Applied:
        return Applied(self.upper_map, self.upper_operands)

    @property
    def extent(self) -> int | None:
        """The distance between the bounds, if both are constants."""
        lower, upper = self.lower_map.constant, self.upper_map.constant
        return None if lower is None or upper is None else upper - lower

    @property
    def identities(self) -> list[Number]:
        """The identities of the loop's accumulators, if it is marked as a reduction."""
        return [each for each in self._listed(REDUCTION) if isinstance(each, Number)]

    @property
    def merges(self) -> list[Attribute]:
        """For each accumulator, the symbol of its declared merge, or `unit`."""
        listed = self._listed(MERGE)
        return [listed[k] if k < len(listed) else UNIT for k in range(len(self.carried))]

    def _listed(self, name: str) -> Sequence[Attribute]:
        mark = self.attributes.get(name)
        return mark.items if isinstance(mark, Array) else [] if mark is None else [mark]

    @property
    def is_marked(self) -> bool:
        """Whether it says how its iterations may be reordered."""
        return (INDEPENDENT in self.attributes and not self.carried) or bool(self.identities)

    @property
    def marks(self) -> dict[str, Attribute]:
        """Its attributes about order."""
        names = INDEPENDENT, REDUCTION, MERGE
        return {name: self.attributes[name] for name in names if name in self.attributes}

    def take_marks(self) -> dict[str, Attribute]:
        """Remove the marks about order, and give them for another loop to have."""
        return {name: self.attributes.pop(name) for name in self.marks}

    def rebind(self, lower: Applied, upper: Applied, initial: Sequence[Value]) -> None:
        """Give the loop other bounds and initial values."""
        self.regroup(lower.operands, upper.operands, initial)
        self.lower_map, self.upper_map = lower.map, upper.map

    def carry(self, initial: Value) -> tuple[Value, Value]:
        """Carry one more value. Gives its argument and its result; the yield is left to do."""
        self.rebind(self.lower, self.upper, [*self.initial, initial])
        return self.body.add_argument(initial.type), self.add_result(initial.type)

    def carry_nothing(self) -> None:
        """Drop the carried values and the results, which nothing may use any more."""
        self.rebind(self.lower, self.upper, ())
        del self.body.arguments[1:]
        self.results = ()
        self.take_marks()

    def verify(self) -> None:
        super().verify()
        self.require(self.induction_variable.type == INDEX, "must count in index")
        self.require(self.step > 0, "needs a positive step")
        for bound in (self.lower, self.upper):
            self.require(bound.map.results, "has a bound with no result")
            bound.verify(self)


class Access(Operation):
    """A load or a store."""

    if TYPE_CHECKING:
        buffer: Operand
        indices: Operands

    map = Subscripts("indices")

    @property
    def subscripts(self) -> Applied:
        return Applied(self.map, self.indices)

    def redirect(self, buffer: Value, subscripts: Applied) -> None:
        """Make it touch another element."""
        stored = self.operands[: len(self.operands) - len(self.indices) - 1]
        self.set_operands([*stored, buffer, *subscripts.operands])
        self.map = subscripts.map

    def verify(self) -> None:
        common.verify_subscripts(self, self.buffer, len(self.map.results))
        self.subscripts.verify(self)


class Load(Access, name="affine.load"):
    syntax = " $buffer$map attr-dict : type($buffer)"

    buffer = Operand(A_MEMREF)
    indices = Operands(AN_INDEX)

    @staticmethod
    def at(buffer: Value, subscripts: Applied) -> Load:
        return Load(buffer, subscripts.operands, map=subscripts.map)

    def infer(self) -> Type:
        return self.buffer.type.element

    @property
    def effects(self) -> Effects:
        return Effects(reads=[self.buffer])


class Store(Access, name="affine.store", result_count=0):
    syntax = " $value, $buffer$map attr-dict : type($buffer)"

    value = Operand(A_SCALAR)
    buffer = Operand(A_MEMREF)
    indices = Operands(AN_INDEX)

    @staticmethod
    def at(value: Value, buffer: Value, subscripts: Applied) -> Store:
        return Store(value, buffer, subscripts.operands, map=subscripts.map)

    def verify(self) -> None:
        super().verify()
        common.verify_element(self, self.buffer, self.value.type)

    @property
    def effects(self) -> Effects:
        return Effects(writes=[self.buffer])


class Evaluation(Operation, pure=True, gives=INDEX):
    syntax = " $map attr-dict"

    inputs = Operands(AN_INDEX)
    map = Map("inputs")

    @property
    def applied(self) -> Applied:
        return Applied(self.map, self.inputs)

    def verify(self) -> None:
        self.require(
            len(self.inputs) == self.map.inputs, "needs an operand for each input of its map"
        )
        self.require(self.map.results, "needs a map with a result")


class Apply(Evaluation, name="affine.apply"):
    @staticmethod
    def over_dimensions(expr: AffineExpr) -> Apply:
        """For values that need not be symbols, as the variables of `scf.for` are not.

        A divisor or a second factor has to be one, though.
        """
        parts = list(expr.nonlinear_parts())
        symbols = list(dict.fromkeys(value for part in parts for value in part.rhs.values()))
        values = [*(each for each in expr.values() if each not in symbols), *symbols]
        numbered: dict[Variable, AffineExpr] = dict(zip(values, inputs(len(values)), strict=True))
        result = expr.substituted(numbered.__getitem__)
        return Apply(values, map=AffineMap(len(values) - len(symbols), len(symbols), [result]))

    def verify(self) -> None:
        super().verify()
        self.require(len(self.map.results) == 1, "needs a map with one result")


class Min(Evaluation, name="affine.min"):
    pass


class Max(Evaluation, name="affine.max"):
    pass


def is_transparent(op: object) -> TypeGuard[Apply]:
    """Whether analyses see through it. An `affine.apply` that divides is worth computing once."""
    return isinstance(op, Apply) and not op.map.divides
