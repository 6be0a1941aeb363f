"""Turns a plug-in's `Formula` into a `toy.compute`, behind checks of all that it assumes."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import reduce

from toyc.analysis.affine import replaced
from toyc.analysis.ranges import interval
from toyc.dialects import arith, compute, runtime, tensor
from toyc.dialects.common import separate
from toyc.dialects.formula import AtMost, Formula, SymbolicShape, for_plugin
from toyc.ir import Block, Builder, Operation, Region, Value
from toyc.ir.affine_expr import AffineExpr, Atom
from toyc.ir.attributes import Number
from toyc.ir.symbolic import symbolic
from toyc.ir.types import F64, INDEX
from toyc.passes.common import build
from toyc.passes.tensors.checks.size_checks import Facts

Expression = AffineExpr | int


def lower_formula(op: Formula, facts: Facts) -> Value:
    shapes = [tuple(map(facts.expression, facts.sizes(each))) for each in op.operands]
    for need in op.needs(*for_plugin(shapes)):
        _check(facts, need)
    sizes = op.checked_shape(shapes)
    for size in sizes:
        _check(facts, AtMost(0, size, f"'{op.name}' gives the negative size {{rhs}}"))

    read = FormulaReader(op, shapes, sizes, facts)
    element = op.formula(read, *map(symbolic, read.position))
    op.require(
        isinstance(element, Value) and element.type == F64, "needs a formula that gives an f64"
    )
    read.builder.insert(compute.Produce([element]))
    type = op.result.type
    measured = [
        build.index(facts.builder, size) if known is None else known
        for size, known in zip(sizes, type.shape, strict=True)
    ]
    unknown = [size for size in measured if isinstance(size, Value)]
    new = compute.Compute(list(read.inputs), unknown, type=type, regions=[Region(read.body)])
    facts.traced[new.result] = tuple(measured)
    return facts.builder.emit(new)


def _check(facts: Facts, need: AtMost, extents: Sequence[AffineExpr] = ()) -> None:
    """Test a requirement while running. It need not hold if one of the `extents` is empty."""
    sides = {"lhs": AffineExpr.of(need.lhs), "rhs": AffineExpr.of(need.rhs)}
    for divisor in (each for side in sides.values() for each in side.divisors()):
        _check(facts, AtMost(1, divisor, "a size or a subscript is divided by {rhs}"))
    if facts.ranges.proves_at_most(*sides.values()):
        return
    values = {name: build.index(facts.builder, side) for name, side in sides.items()}
    is_empty = [facts.compare("sle", build.index(facts.builder, each), 0) for each in extents]
    holds = facts.combined(arith.OrI, [facts.compare("sle", *values.values()), *is_empty])
    shown = [values[name] for name in re.findall(r"\{(lhs|rhs)\}", need.message)]
    message = re.sub(r"\{(lhs|rhs)\}", "{}", need.message.replace("{}", "{ }"))
    facts.builder.insert(runtime.Check(holds, shown, message=message))


class FormulaReader:
    """What a `Formula` builds an element with. Sizes and subscripts are `AffineExpr`s or numbers.

    - `read(operand, *subscripts)` is an operand's element, and `read.shape(operand)` its sizes;
    - `read.emit(op)` adds an `arith` or `math` operation, and `read.constant(x)` a number;
    - `read.index(i)` is a position or size as an `index`, to compare with `arith.CmpI`. Python's
      own comparisons of one are errors, since it has no value while compiling;
    - `read.sum(sizes, term)` adds up `term(*position)` over all positions within some sizes;
    - `read.reduce(sizes, start, step)` takes `step(so_far, *position)` at each, in order.
    """

    def __init__(
        self,
        op: Formula,
        shapes: Sequence[SymbolicShape],
        sizes: Sequence[AffineExpr],
        facts: Facts,
    ) -> None:
        self.op, self.facts = op, facts
        self.shapes = dict(zip(op.operands, shapes, strict=True))
        self.body = Block([INDEX] * len(sizes))
        self.builder = Builder(self.body, op.location)
        self.position = list(map(AffineExpr.of, self.body.arguments))
        self.extents: dict[Atom, AffineExpr] = dict(zip(self.body.arguments, sizes, strict=True))
        """How far each position that is in scope counts."""
        self.inputs: dict[Value, Value] = {}
        """The block sees nothing from outside, but for its arguments."""

    def __call__(self, operand: Value, *subscripts: Expression) -> Value:
        shape = self.shapes[operand]
        self.op.require(
            len(subscripts) == len(shape), "needs a subscript for each axis that it reads"
        )
        for subscript, size in zip(map(AffineExpr.of, subscripts), shape, strict=True):
            least, most = self._bounds(subscript)
            start = f"the formula of '{self.op.name}' reads"
            for need in (
                AtMost(0, least, f"{start} at the subscript {{rhs}}"),
                AtMost(most + 1, size, f"{start} {{lhs}} elements of an axis that has {{rhs}}"),
            ):
                _check(self.facts, need, list(self.extents.values()))
        indices = list(map(self.index, subscripts))
        return self.emit(tensor.Extract(self._input(operand), indices))

    def shape(self, operand: Value) -> SymbolicShape:
        return tuple(map(symbolic, self.shapes[operand]))

    def index(self, position: Expression) -> Value:
        expr = AffineExpr.of(position)
        sizes = {each: self._input(each) for each in expr.values() if each not in self.extents}
        return build.index(self.builder, replaced(expr, sizes))

    def emit(self, op: Operation) -> Value:
        return self.builder.emit(op)

    def constant(self, value: float) -> Value:
        return arith.constant(self.builder, value)

    def sum(self, sizes: Sequence[Expression], term: Callable[..., Value]) -> Value:
        def step(so_far: Value, *position: AffineExpr) -> Value:
            return self.emit(arith.AddF(so_far, term(*position), fastmath="reassoc"))

        return self._reduce(sizes, 0, step, [Number(0, F64)])

    def reduce(
        self, sizes: Sequence[Expression], start: float, step: Callable[..., Value]
    ) -> Value:
        return self._reduce(sizes, start, step, [])

    def _reduce(
        self,
        sizes: Sequence[Expression],
        start: float,
        step: Callable[..., Value],
        identity: list[Number],
    ) -> Value:
        outside, extents = self.builder, list(map(AffineExpr.of, sizes))
        self.op.require(
            outside.block is self.body, "cannot nest reductions; give one several sizes"
        )
        is_fixed = all(self._bounds(each) == (each, each) for each in extents)
        self.op.require(is_fixed, "needs a reduction whose sizes do not depend on the position")
        block, initial = Block([*[INDEX] * len(extents), F64]), self.constant(start)
        *position, so_far = block.arguments
        self.extents.update(zip(position, extents, strict=True))
        self.builder = Builder(block, outside.location)
        at = [symbolic(AffineExpr.of(each)) for each in position]
        self.builder.insert(compute.Produce([step(so_far, *at)]))
        self.builder = outside
        for each in position:
            del self.extents[each]
        clipped = [build.greatest(self.facts.builder, 0, each) for each in extents]
        known, unknown = separate(
            [
                self._input(build.index(self.facts.builder, n)) if n.known is None else n.known
                for n in clipped
            ]
        )
        reduction = compute.Reduce(
            unknown, [initial],
            types=[F64], regions=[Region(block)], static_extents=known, identity=tuple(identity),
        )  # fmt: skip
        return self.emit(reduction)

    def _input(self, value: Value) -> Value:
        if value not in self.inputs:
            self.inputs[value] = self.body.add_argument(value.type)
        return self.inputs[value]

    def _bounds(self, expr: AffineExpr) -> tuple[AffineExpr, AffineExpr]:
        """The least and the greatest that it can be at any position, by interval arithmetic."""

        def limits(atom: Atom) -> tuple[AffineExpr, AffineExpr]:
            alone = AffineExpr.of(atom)
            return (
                (AffineExpr(0), self.extents[atom] - 1) if atom in self.extents else (alone, alone)
            )

        moving = [
            a for a in expr.terms if not self.extents.keys().isdisjoint(AffineExpr.of(a).values())
        ]
        fixed = reduce(AffineExpr.without, moving, expr)
        parts = (expr - fixed).nonlinear_parts()
        is_regular = all(part.kind != "*" and (part.rhs.known or 0) > 0 for part in parts)
        ends = interval(expr - fixed, limits) if is_regular else None
        if ends is None:
            self.op.fail("may multiply and divide a position only by constants")
        return fixed + ends[0], fixed + ends[1]
