"""A peephole optimiser: rules that feed each other turn multiplications into one shift."""

from toyc import extend
from toyc.extend import Builder, arith


def shifted(op, x, bits):
    builder = Builder.before(op)
    return builder.emit(arith.ShLI(x, extend.constant(builder, bits, x.type)))


@extend.rewrite(arith.ShLI)
def join_shifts(op):
    inner, bits = op.lhs.defined_by(arith.ShLI), arith.known_integer(op.rhs)
    first = inner and arith.known_integer(inner.rhs)
    if bits and first and first + bits < op.result.type.width:
        return shifted(op, inner.lhs, first + bits)
    return None


@extend.rewrite(arith.MulI)
def multiply_by_shifting(op):
    factor = arith.known_integer(op.rhs) or 0
    is_a_power = factor > 1 and factor & (factor - 1) == 0
    return shifted(op, op.lhs, factor.bit_length() - 1) if is_a_power else None


@extend.rewrite(arith.AddI)
def double_by_multiplying(op):
    if op.lhs is not op.rhs:
        return None
    builder = Builder.before(op)
    return builder.emit(arith.MulI(op.lhs, extend.constant(builder, 2, op.result.type)))


PEEPHOLE = extend.rewrite_set(
    "peephole", [join_shifts, multiply_by_shifting, double_by_multiplying]
)
