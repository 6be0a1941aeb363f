"""Give every toy operation the shape that its operands imply, and report those that cannot agree.

    %1 = toy.cast %0 : tensor<2x3xf64> to tensor<*xf64>
    %2 = toy.transpose(%1 : tensor<*xf64>) to tensor<*xf64>
becomes
    %2 = toy.transpose(%0 : tensor<2x3xf64>) to tensor<3x2xf64>

This is the algorithm of the tutorial's chapter 4. Take an operation whose operands all have known
ranks, ask it for the type of its result, and go on until none is left. The tutorial keeps a work
list. Here one walk does, since a value is defined before it is used.

What depends on a call, or on an argument of unknown rank, stays as it is: inline first.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from toyc.dialects import fusion, toy
from toyc.ir import Builder, Module, Operation, types_of
from toyc.passes.context import Context
from toyc.passes.toy.retyping import replace, require_fit, settle_type, with_claimed_sizes


def run(module: Module, context: Context) -> None:
    settle_other_forms = _rules_for_other_forms(module)
    for op in module.walk()[1:]:
        settle_other_forms(op)
        if op.parent:
            _infer(op)


def _infer(op: Operation) -> None:
    if isinstance(op, toy.ToyOp) and op.operands_ranked:
        inferred = op.infer()
        require_fit(op, inferred)
        if not isinstance(op.parent_op, fusion.Fused):
            settle_type(op, inferred)
    elif isinstance(op, toy.Cast) and op.input.type.ranked:
        # Inlining made it, to hide the shape of an argument. The callee's copy may now see that.
        require_fit(op, op.input.type)
        replace(op, with_claimed_sizes(op.input, op.result.type, Builder.before(op)))
    elif isinstance(op, toy.Return):
        function = op.parent_op
        if isinstance(function, toy.Func) and function.is_public:
            function.set_result_types(types_of(op.values))


_NEED_NO_MORE = (
    Module, toy.Func, toy.Return, toy.Call, toy.Cast, toy.Print, toy.Constant, toy.Reshape,
    toy.Transpose, toy.Elementwise, toy.Reduction, toy.MatMul,
)  # fmt: skip


def _rules_for_other_forms(module: Module) -> Callable[[Operation], None]:
    """Subscripts, masks, loops and gradients take more. Those rules are loaded if they are met."""
    are_plain = (
        isinstance(op, _NEED_NO_MORE) and not isinstance(op, toy.OnMasks) for op in module.walk()
    )
    if all(are_plain) and toy.MASK_RESULTS not in module.attributes:
        return lambda op: None
    from toyc.passes.toy.beyond_the_tutorial import settle
    from toyc.passes.toy.mask_uses import MaskUses

    return partial(settle, masks=MaskUses(module))
