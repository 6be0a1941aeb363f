"""What a script can do to a loop that it has made: unroll it, or move it into a function."""

from __future__ import annotations

from typing import cast

from toyc.dialects import affine, arith, func, scf
from toyc.ir import Builder, Operation, Value
from toyc.ir.attributes import UNIT
from toyc.passes.common.outline import Outliner, function_around
from toyc.passes.loops.steps import unroll as of_affine_loops
from toyc.passes.loops.steps.step import refuse, require
from toyc.passes.transform.linalg.patterns import known_steps, loop_of_one_step


def unroll(loop: Operation, factor: int) -> None:
    """Each step takes `factor` iterations, and a second loop takes those that are left over."""
    if isinstance(loop, affine.For):
        for part in filter(None, of_affine_loops.unroll(loop, factor)):
            part.attributes[affine.SCHEDULED] = UNIT
        return
    if not isinstance(loop, scf.For) or loop.unsigned:
        refuse("it is no 'scf.for' that counts with a sign, and no 'affine.for'")
    of_affine_loops.require_room_to_unroll(loop, factor)
    loop.attributes[affine.SCHEDULED] = UNIT
    steps, builder = known_steps(loop), Builder.before(loop)
    if steps is not None and steps < factor:
        return
    loops, step = [loop], loop.step
    if steps is None or steps % factor:
        loops.append(_split(loop, _end_of_whole_steps(loop, factor, builder)))
    body, variable = list(loop.body), loop.induction_variable
    inside = Builder(loop.body, loop.location, loop.body.first)
    copies = [
        {variable: inside.emit(arith.AddI(variable, _times(builder, step, n)))}
        for n in range(1, factor)
    ]
    of_affine_loops.repeat(body, loop.carried, copies)
    loop.set_operand(2, _times(builder, step, factor))
    for each in loops:
        if (results := loop_of_one_step.apply(each)) is not None:
            each.replace_with(*cast(list[Value], results))


def _times(builder: Builder, value: Value, factor: int) -> Value:
    if (known := arith.known_integer(value)) is not None:
        return arith.constant(builder, known * factor, value.type)
    return builder.emit(arith.MulI(value, arith.constant(builder, factor, value.type)))


def _end_of_whole_steps(loop: scf.For, factor: int, builder: Builder) -> Value:
    """Where the last step ends that has all of its iterations."""
    type, steps = loop.lower.type, known_steps(loop)
    if steps is not None:
        lower, step = (arith.known_integer(each) or 0 for each in (loop.lower, loop.step))
        return arith.constant(builder, lower + steps // factor * factor * step, type)
    span = builder.emit(arith.SubI(builder.emit(arith.MaxSI(loop.upper, loop.lower)), loop.lower))
    iterations = builder.emit(arith.CeilDivSI(span, loop.step))
    whole = builder.emit(arith.DivSI(iterations, arith.constant(builder, factor, type)))
    return builder.emit(
        arith.AddI(loop.lower, builder.emit(arith.MulI(whole, _times(builder, loop.step, factor))))
    )


def _split(loop: scf.For, middle: Value) -> scf.For:
    """The loop now ends in the middle. Gives a copy that goes on from there."""
    rest = Builder.after(loop).insert(loop.clone({}))
    for old, new in zip(loop.results, rest.results, strict=True):
        old.replace_with(new)
    rest.set_operands([middle, loop.upper, loop.step, *loop.results])
    loop.set_operand(1, middle)
    return rest


def outline(loop: Operation, name: str) -> tuple[func.Func, func.Call]:
    """As in MLIR, the function is public, and stands before the one that calls it."""
    require(loop.regions and not (loop.isolated or loop.terminator), "it is no loop")
    around = function_around(loop)
    require(
        isinstance(around, func.Func) and name, "it needs a name, and a 'func.func' to come from"
    )
    function, call = Outliner.of(around).part([loop], name)
    function.set_public(True)
    around.block.insert(function.detach(), before=around)
    return function, call
