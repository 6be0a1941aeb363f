"""Finds the least and the greatest that each integer can be."""

from math import inf

from toyc.extend import Lattice, arith, compiler_pass, solve


def widen(old, new):
    """An end that has moved will probably go on moving, so give it up at once."""
    return (old[0] if new[0] == old[0] else -inf, old[1] if new[1] == old[1] else inf)


INTERVALS = Lattice(
    top=(-inf, inf), join=lambda a, b: (min(a[0], b[0]), max(a[1], b[1])), widen=widen
)


def transfer(op, facts):
    if (known := arith.known_integer(op.result)) is not None:
        return known, known
    if isinstance(op, arith.AddI) and "nsw" in op.overflow:  # It has promised not to wrap round.
        return facts[0][0] + facts[1][0], facts[0][1] + facts[1][1]
    return INTERVALS.top


@compiler_pass()
def print_intervals(module, context):
    """Print the interval of each result."""
    facts = solve(module, INTERVALS, transfer)
    for op in module.walk():
        for result in op.results:
            print(op.name, facts[result])
