"""Finds the signs that each float can have, and removes a `math.absf` that changes nothing."""

from toyc.extend import Lattice, arith, compiler_pass, math, solve

# A fact is the set of sign bits that a number can have, unless it is NaN.
PLUS, MINUS = frozenset({1}), frozenset({-1})
SIGNS = Lattice(top=PLUS | MINUS, join=frozenset.union)


def transfer(op, facts):
    if isinstance(op, arith.Constant) and not op.result.type.rank and op.value.value != 0:
        return PLUS if op.value.value > 0 else MINUS
    if isinstance(op, (math.AbsF, math.Exp)):
        return PLUS
    if isinstance(op, (arith.MulF, arith.DivF)):
        return PLUS if op.lhs is op.rhs else frozenset(a * b for a in facts[0] for b in facts[1])
    if isinstance(op, arith.AddF):
        return facts[0] | facts[1]
    return SIGNS.top


@compiler_pass()
def drop_abs(module, context):
    """Remove the absolute value of what is never negative."""
    signs = solve(module, SIGNS, transfer)
    for op in module.find(math.AbsF):
        if signs.get(op.operands[0]) == PLUS:
            op.replace_with(op.operands[0])
