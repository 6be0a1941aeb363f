"""Peels the first iteration off each innermost loop."""

from toyc.extend import Builder, affine, compiler_pass, constant, loops_in


@compiler_pass(after="mem2reg")
def peel(module, context):
    """Run the first iteration in front of the loop."""
    for loop in loops_in(module):
        if loops_in(loop) or (loop.extent or 0) < 1:
            continue
        before, first = Builder.before(loop), loop.lower_map.constant
        starts = [constant(before, first, "index"), *loop.initial]
        copies = dict(zip(loop.body.arguments, starts, strict=True))
        *work, end = loop.body
        for op in work:
            before.insert(op.clone(copies))
        carried = [copies.get(value, value) for value in end.operands]
        loop.rebind(affine.Applied.of(first + loop.step), loop.upper, carried)
