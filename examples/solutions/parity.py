"""Finds the integers that are always even, and folds their lowest bit to 0."""

from toyc.extend import Builder, Lattice, arith, compiler_pass, constant, solve

# A fact is whether the number is known to be even.
EVENNESS = Lattice(top=False, join=lambda a, b: a and b)


def transfer(op, is_even):
    if (known := arith.known_integer(op.result)) is not None:
        return known % 2 == 0
    if isinstance(op, (arith.AddI, arith.SubI)):
        return all(is_even)
    return isinstance(op, arith.MulI) and any(is_even)


@compiler_pass()
def fold_parity(module, context):
    """andi(even, 1) -> 0"""
    is_even = solve(module, EVENNESS, transfer)
    for op in module.find(arith.AndI):
        if is_even.get(op.lhs) and arith.known_integer(op.rhs) == 1:
            op.replace_with(constant(Builder.before(op), 0, op.result.type))
