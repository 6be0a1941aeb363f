"""An analysis that runs backwards: remove a mask if nobody looks at the bits that it clears."""

import operator

from toyc import extend
from toyc.extend import arith

BITS = extend.Lattice(top=-1, join=operator.or_, bottom=0)


def demanded(op, of_results):
    if isinstance(op, arith.AndI) and (mask := arith.known_integer(op.rhs)) is not None:
        return [of_results[0] & mask, BITS.top]
    if isinstance(op, (arith.AddI, arith.MulI)) and of_results[0] >= 0:
        return [(1 << of_results[0].bit_length()) - 1] * 2  # A carry only moves upwards.
    return [BITS.top] * len(op.operands)


@extend.compiler_pass()
def drop_masks(module, context):
    bits = extend.solve(module, BITS, demanded, backwards=True)
    for op in module.find(arith.AndI):
        mask = arith.known_integer(op.rhs)
        if mask is not None and bits[op.result] & ~mask == 0:
            op.replace_with(op.lhs)
