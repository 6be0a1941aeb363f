"""Replace a load by the value that is known to be in that element.

    affine.store %x, %a[%i] : memref<8xf64>
    %y = affine.load %a[%i] : memref<8xf64>
becomes the store alone, and whatever used `%y` uses `%x`. This is *store-to-load forwarding*. A
second load of one element goes the same way, and so does a store that is overwritten unread.

Any write that may touch the element ends what is known of it.
"""

from __future__ import annotations

from toyc.analysis.affine import expressions_of
from toyc.analysis.aliases import may_alias
from toyc.analysis.effects import effects_within
from toyc.dialects import affine
from toyc.ir import Block, Function, Module, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.strides import keeps_elements_apart
from toyc.passes.context import Context

_Element = tuple[Value, tuple[AffineExpr, ...]]


def run(module: Module, context: Context) -> None:
    for function in module.functions(Function):
        for block in function.blocks:
            _forward(block, {})


def _forward(block: Block, known: dict[_Element, Value]) -> None:
    unread: dict[_Element, affine.Store] = {}
    for op in block:
        if isinstance(op, affine.Access):
            element = op.buffer, tuple(expressions_of(op.subscripts))
            if isinstance(op, affine.Store):
                if element in unread:
                    unread[element].erase()
                known = {each: v for each, v in known.items() if not _may_be_one(each, element)}
                known[element], unread[element] = op.value, op
            elif element in known:
                op.replace_with(known[element])
            else:
                unread = {each: s for each, s in unread.items() if not _may_be_one(each, element)}
                known[element] = op.result
            continue
        # In a loop, a write from any of its iterations may have come before.
        effects = effects_within(op)
        changed = [*effects.writes, *effects.frees]
        if effects.is_unknown or changed:
            known = {
                each: value
                for each, value in known.items()
                if not (effects.is_unknown or any(may_alias(each[0], other) for other in changed))
            }
        if effects.reads or not effects.only_accesses_memory:
            unread = {}
        for inner in op.blocks:
            _forward(inner, {} if op.isolated else dict(known))


def _may_be_one(a: _Element, b: _Element) -> bool:
    if a[0] is not b[0] or not keeps_elements_apart(a[0].type):
        return may_alias(a[0], b[0])
    return not any((i - j).known for i, j in zip(a[1], b[1], strict=True))
