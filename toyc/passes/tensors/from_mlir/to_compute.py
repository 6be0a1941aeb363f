"""Turns an operation of linalg inside out, from loops that push elements into a formula for one.

linalg says what each iteration adds to the outputs. Fusion needs the opposite: given a position in
a result, which iterations make that element? If each subscript of the output is one loop, the
position fixes those loops, and the element is a reduction over the others.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeGuard, cast

from toyc.analysis.reductions import identity_for, identity_of
from toyc.analysis.speculation import may_trap
from toyc.dialects import arith, cf, compute, linalg, runtime, tensor
from toyc.dialects.common import separate
from toyc.dialects.compute import can_be_in_a_formula
from toyc.dialects.reshaping import Reassociation
from toyc.ir import Block, Builder, Operation, Region, Value, types_of
from toyc.ir.affine_expr import AffineExpr, Input, position_of
from toyc.ir.attributes import Dense
from toyc.ir.types import I1, I64, INDEX, ScalarType, TensorType, Type
from toyc.passes.common import build
from toyc.passes.common.preconditions.extents import checked_extents, measured, size_of
from toyc.passes.common.preconditions.logic import Logic


def why_not_a_formula(op: linalg.Linalg) -> str | None:
    fixed = [_loops_fixed_by(op, output) for output in range(len(op.outputs))]
    if None in fixed or len({frozenset(each or ()) for each in fixed}) > 1:
        return "a position in its output does not tell where the loops stand"
    for inner in op.body:
        is_special = isinstance(inner, (linalg.Index, linalg.Yield)) or _is_assertion(inner)
        if not (is_special or can_be_in_a_formula(inner)):
            return f"its body holds '{inner.name}'"
        if isinstance(inner, tensor.Extract) and inner.source.block is op.body:
            return "its body makes a tensor"
    asserted = _needed_for(op, [each.operands[0] for each in op.body if _is_assertion(each)])
    accumulates = len(fixed[0] or ()) < len(op.iterators)
    if accumulates and not asserted.isdisjoint(op.body.arguments[len(op.inputs) :]):
        return "it asserts something of its output"
    return None


def to_compute(op: linalg.Linalg) -> None:
    """Each result that is used gets a formula, and so does each assertion.

    A formula may run later or not at all, so it must be unable to fail. An assertion therefore
    becomes a reduction of its own, whose result is asserted where the operation stood.
    """
    extents, builder = checked_extents(op), Builder.before(op)
    for assertion in list(filter(_is_assertion, op.body)):
        builder.location = assertion.location
        assertion.set_operands(_for_all_iterations(op, extents, assertion, builder))
        builder.insert(assertion.detach())
    builder.location = op.location
    for place, (result, output) in enumerate(zip(op.results, op.outputs, strict=True)):
        if result.users:
            sizes = [measured(builder, size_of(output, k)) for k in output.type.unknown_axes]
            formula = _ComputeBuilder(op, extents, result.type, _loops_fixed_by(op, place) or {})
            result.replace_with(
                builder.emit(formula.for_output(place, [arith.index(builder, n) for n in sizes]))
            )
    op.erase()


def _is_assertion(op: Operation) -> TypeGuard[cf.Assert | runtime.Check]:
    """A check that shows no numbers, or that of a subscript against a size that stays the same."""
    if not isinstance(op, runtime.Check):
        return isinstance(op, cf.Assert)
    test = op.condition.defined_by(arith.CmpI)
    if not op.numbers:
        return not op.is_used
    if op.is_used or not (test and test.predicate == "ult" and len(op.numbers) == 2):
        return False
    is_steady = all(
        each.block is not op.block or each.defined_by(arith.Constant)
        for each in (test.rhs, op.numbers[1])
    )
    return is_steady and test.lhs is op.numbers[0]


def _for_all_iterations(
    op: linalg.Linalg,
    extents: list[int | Value],
    assertion: cf.Assert | runtime.Check,
    builder: Builder,
) -> list[Value]:
    """The operands with which an assertion of the body can stand before the operation.

    A subscript is in range everywhere if its greatest value is, taken without a sign.
    """

    def reduced(value: Value, type: Type, kind: type[Operation]) -> Value:
        formula = _ComputeBuilder(op, extents.copy(), TensorType([], type), {})
        return builder.emit(tensor.Extract(builder.emit(formula.over_all(value, kind, builder))))

    if len(assertion.operands) == 1:
        return [reduced(assertion.condition, I1, arith.AndI)]
    test = cast(arith.CmpI, assertion.condition.owner)
    size, shown_size = (
        builder.emit(cast(Operation, each.owner).clone({})) if each.block is op.body else each
        for each in (test.rhs, assertion.operands[2])
    )
    worst = builder.emit(arith.IndexCast(reduced(test.lhs, I64, arith.MaxUI), type=INDEX))
    logic = Logic(builder)
    excuses = [logic.compare(each, "eq", 0) for each in extents]
    return [
        logic.value(logic.any_of([logic.compare(worst, "ult", size), *excuses])),
        worst,
        shown_size,
    ]


def _is_hoistable(op: linalg.Linalg) -> bool:
    """A subscript that is one loop is in range while that loop runs, whatever the others do."""
    axes = (
        pair
        for operand, map in zip(op.operands, op.maps, strict=True)
        for pair in zip(map.results, operand.type.shape, strict=True)
    )
    reads_safely = all(
        isinstance(subscript.atom, Input)
        or (not subscript.terms and subscript.constant < (size or 0))
        for subscript, size in axes
    )
    return reads_safely and not any(map(may_trap, op.body))


def _loops_fixed_by(op: linalg.Linalg, output: int) -> dict[int, int] | None:
    """The axis of each loop that is a subscript of that output. Any other axis must be one of 1."""
    fixed, subscripts = {}, op.maps[len(op.inputs) + output].results
    for axis, (subscript, size) in enumerate(
        zip(subscripts, op.outputs[output].type.shape, strict=True)
    ):
        if isinstance(subscript.atom, Input) and subscript.atom.position not in fixed:
            fixed[subscript.atom.position] = axis
        elif (subscript.known, size) != (0, 1):
            return None
    return fixed


def _needed_for(op: linalg.Linalg, wanted: Sequence[Value]) -> set[Value]:
    needed = set(wanted)
    for inner in reversed(list(op.body)):
        if not needed.isdisjoint(inner.results):
            needed.update(inner.operands)
    return needed


class _ComputeBuilder:
    """One `toy.compute` while it is being built. What it uses from outside becomes an input."""

    def __init__(
        self, op: linalg.Linalg, extents: list[int | Value], type: Type, fixed: dict[int, int]
    ) -> None:
        self.op, self.extents, self.type = op, extents, type
        self.block = Block([INDEX] * type.rank)
        self.builder = Builder(self.block, op.location)
        self.inputs: dict[Value, Value] = {}
        self.position = [
            AffineExpr.of(self.block.arguments[fixed[loop]] if loop in fixed and extent != 1 else 0)
            for loop, extent in enumerate(extents)
        ]
        self.reduced = [loop for loop, n in enumerate(extents) if loop not in fixed and n != 1]

    def for_output(self, place: int, sizes: Sequence[Value]) -> compute.Compute:
        op, yielded = self.op, self.op.body.terminator.operands
        if not self.reduced:
            return self._finish(self._copy([yielded[place]], {})[0], sizes)
        # The position of a maximum needs the maximum too, but not the other way round.
        elements, carried = op.body.arguments[len(op.inputs) :], [place]
        for each in carried:
            needed = _needed_for(op, [yielded[each]])
            carried += [
                k for k, so_far in enumerate(elements) if so_far in needed and k not in carried
            ]
        initial = [self._element(len(op.inputs) + each) for each in carried]

        def step(so_far: list[Value]) -> list[Value]:
            given = {elements[each]: value for each, value in zip(carried, so_far, strict=True)}
            return self._copy([yielded[each] for each in carried], given)

        is_free = all(op.iterators[loop] == linalg.REDUCTION for loop in self.reduced)
        return self._finish(self._reduce(initial, step, is_free and len(carried) == 1), sizes)

    def over_all(self, value: Value, kind: type[Operation], before: Builder) -> compute.Compute:
        """Reduce a value of the body by `kind`. A loop that does not change it takes one step."""
        op, needed = self.op, _needed_for(self.op, [value])
        pairs = zip(op.maps, op.body.arguments, strict=True)
        subscripts = (each for map, element in pairs if element in needed for each in map.results)
        used = {position_of(v) for each in subscripts for v in each.variables()}
        used |= {each.loop for each in op.find(linalg.Index) if each.result in needed}
        for loop in set(self.reduced) - used:
            self.extents[loop] = Logic(before).least(self.extents[loop], 1)
        self.reduced = [loop for loop in self.reduced if self.extents[loop] != 1]

        def step(so_far: list[Value]) -> list[Value]:
            (element,) = self._copy([value], {})
            if element.type == INDEX:
                element = self.builder.emit(arith.IndexCast(element, type=I64))
            return [self.builder.emit(kind(so_far[0], element))]

        start = self.builder.emit(arith.Constant(value=identity_for(kind, self.type.element)))
        return self._finish(self._reduce([start], step, True), ())

    def _finish(self, element: Value, sizes: Sequence[Value]) -> compute.Compute:
        self.builder.insert(compute.Produce(element))
        return compute.Compute(
            list(self.inputs), sizes,
            type=self.type, regions=[Region(self.block)], hoistable=_is_hoistable(self.op),
        )  # fmt: skip

    def _reduce(
        self, initial: list[Value], step: Callable[[list[Value]], list[Value]], is_free: bool
    ) -> Value:
        if not self.reduced:
            return step(initial)[0]
        extents = (self.extents[loop] for loop in self.reduced)
        known, unknown = separate([n if isinstance(n, int) else self._input(n) for n in extents])
        types, outside = types_of(initial), self.builder
        body = Block([*[INDEX] * len(known), *types])
        for loop, variable in zip(self.reduced, body.arguments, strict=False):
            self.position[loop] = AffineExpr.of(variable)
        self.builder = Builder(body, outside.location)
        following = step(body.arguments[len(known) :])
        self.builder.insert(compute.Produce(following))
        self.builder = outside
        reduction = compute.Reduce(
            unknown, initial, types=types, regions=[Region(body)], static_extents=known
        )
        if is_free and (identity := identity_of(following[0])):
            reduction.identity = [identity]
        return outside.insert(reduction).results[0]

    def _copy(self, wanted: list[Value], given: dict[Value, Value]) -> list[Value]:
        """Compute some values of the old body, and nothing else."""
        body, needed, copies = self.op.body, _needed_for(self.op, wanted), dict(given)

        def copy_of(value: Value) -> Value:
            if value not in copies:
                is_element = value.owner is body
                copies[value] = (
                    self._element(body.arguments.index(value))
                    if is_element
                    else self._captured(value)
                )
            return copies[value]

        for old in (each for each in body if not needed.isdisjoint(each.results)):
            if isinstance(old, linalg.Index):
                copies[old.result] = build.index(self.builder, self.position[old.loop])
            else:
                new = old.clone({each: copy_of(each) for each in old.operands})
                copies[old.result] = self.builder.emit(new)
        return list(map(copy_of, wanted))

    def _element(self, place: int) -> Value:
        array, at = self.op.operands[place], self.op.maps[place](self.position)
        if isinstance(array.type, ScalarType):
            return self._captured(array)
        while view := array.defined_by(Reassociation):
            if (behind := _in_source(view, at)) is None:
                break
            array, at = view.source, behind
        constant = array.defined_by(arith.Constant)
        if constant and isinstance(constant.value, Dense) and constant.value.is_splat:
            return self.builder.emit(arith.Constant(value=constant.value[0]))
        indices = [build.index(self.builder, each) for each in at]
        return self.builder.emit(tensor.Extract(self._input(array), indices))

    def _captured(self, value: Value) -> Value:
        constant = value.defined_by(arith.Constant)
        if constant and isinstance(value.type, ScalarType):
            return self.builder.emit(constant.clone({}))
        return self._input(value)

    def _input(self, value: Value) -> Value:
        if value not in self.inputs:
            self.inputs[value] = self.block.add_argument(value.type)
        return self.inputs[value]


def _in_source(view: Reassociation, at: list[AffineExpr]) -> list[AffineExpr] | None:
    """Where an element lies, if the view only adds or drops axes of size 1.

    Frontends put such views between most operations, and fusion stops at any view.
    """
    source, result = view.source.type.shape, view.result.type.shape
    if [n for n in source if n != 1] != [n for n in result if n != 1]:
        return None
    moving = (each for each, size in zip(at, result, strict=True) if size != 1)
    return [AffineExpr(0) if size == 1 else next(moving) for size in source]
