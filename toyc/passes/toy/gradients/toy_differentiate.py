"""Replace each `toy.grad` with operations that compute the gradient, by *reverse mode*.

    %x = toy.watch %a
    %y = toy.sin %x
    %z = toy.sum(%y)
    %g = toy.grad %z by (%x)
becomes
    %y = toy.sin %a
    %z = toy.sum(%y)
    %dy = toy.stretch %one to (%n)
    %cos = toy.cos %a
    %g = toy.mul %dy, %cos

The *adjoint* of a value is the derivative of the output by that value, so the output's own is 1.
Going backwards, each operation's `gradient` rule turns the adjoint of its result into contributions
to those of its operands. When the watched values are reached, their adjoints are the answer. That
takes one sweep, however many elements they have. The classic account is Griewank and Walther's
"Evaluating Derivatives".

What comes out is ordinary operations, which are then checked and fused as any others are. They can
also be differentiated again: an inner `toy.grad` comes first in the text, and is replaced first.
"""

from __future__ import annotations

from typing import cast

from toyc.dialects import toy
from toyc.ir import Builder, Module, Operation
from toyc.passes.context import Context
from toyc.passes.toy.gradients.activity import Activity
from toyc.passes.toy.gradients.adjoints import Adjoints
from toyc.passes.toy.gradients.reach import doubtful_values
from toyc.passes.toy.gradients.saving import Saving
from toyc.passes.toy.gradients.sizes import TracingBuilder
from toyc.passes.toy.gradients.sweep import Sweep
from toyc.support.diagnostics import MAX_OPERATIONS, count, too_many_operations


def run(module: Module, context: Context) -> None:
    for function in module.functions(toy.Func):
        ops = function.walk()
        size = len(ops)
        for op in ops:
            if isinstance(op, toy.Grad) and (forward := _forward_sweep(op)) is not None:
                size += _differentiate(op, forward, context)
                if size > 2 * MAX_OPERATIONS:
                    raise too_many_operations(op.location)


def _forward_sweep(grad: toy.Grad) -> list[Operation] | None:
    """The operations since the first input was watched, or `None` if a rank is still unknown."""
    waiting, found = set(grad.inputs), []
    op = grad.previous
    while waiting:
        if op is None:
            grad.fail("needs inputs that come from 'toy.watch' in its own block")
        if isinstance(op, toy.Watch):
            waiting.discard(op.result)
        found.append(op)
        op = op.previous
    values = [*grad.operands, *(v for op in found for inner in op.walk() for v in inner.results)]
    is_generic = any(not value.type.ranked and value.users for value in values)
    return None if is_generic else found[::-1]


def _differentiate(grad: toy.Grad, forward: list[Operation], context: Context) -> int:
    """Gives about how many operations it has added."""
    grad.require(not grad.output.type.rank, "needs an output of rank 0")
    inner = [each for op in forward for each in op.walk()]
    build = TracingBuilder(Builder.before(grad))
    build.inner_blocks = {block for op in inner for block in op.blocks}
    activity = Activity(inner, grad.inputs, grad.output)
    doubtful = doubtful_values(forward, grad.output, activity) - set(grad.inputs)
    sweep, adjoints = Sweep(build, activity), Adjoints(build, doubtful)
    adjoints.replace(grad.output, build(1).value, reached=True)
    sweep.back_through(forward, adjoints)

    # A `toy.grad` that takes the gradients keeps them alive while what is unused is erased.
    watched = list(grad.inputs)
    grad.set_operands(list(map(adjoints.of, watched)))
    build.erase_unused()
    for op in filter(sweep.mirrors.__contains__, forward):
        saved = Saving(op, sweep).connect()
        context.remark(
            op, f"its gradient keeps {count(len(saved), 'value')} of each step on a tape"
        )
    build.erase_unused()
    builder = Builder.before(grad)
    pairs = zip(grad.operands, grad.results, strict=True)
    grad.replace_with(*[toy.cast_to(builder, adjoint, old.type) for adjoint, old in pairs])
    for value in dict.fromkeys(watched):
        if not any(isinstance(user, toy.Grad) and value in user.inputs for user in value.users):
            watch = cast(toy.Watch, value.owner)
            watch.replace_with(watch.input)
    return len(build.made)
