"""Whether two tensors of a group are certain to have the same sizes.

Their types cannot say. `e` and `e[:, :k]` are both a `tensor<?x?xf64>`, and differ in size. So each
size is traced to where it comes from, and two count as equal only if they come from one place or if
some operation has required them to be equal, as `a + b` does.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from toyc.dialects import toy
from toyc.dialects.structured import Size, Sizes, StructuredOp, trace_sizes


def have_equal_sizes(a: StructuredOp, b: StructuredOp, members: Sequence[StructuredOp]) -> bool:
    """`members` includes both, has definitions before uses, and has passed its checks."""
    traced = trace_sizes(members)
    classes: dict[Size, set[Size]] = {}
    for op in members:
        for lhs, rhs in _required_to_be_equal(op, [traced[each] for each in op.operands]):
            joined = classes.get(lhs, {lhs}) | classes.get(rhs, {rhs})
            classes.update(dict.fromkeys(joined, joined))
    pairs = zip(traced[a.result], traced[b.result], strict=True)
    return all(theirs in classes.get(ours, {ours}) for ours, theirs in pairs)


def _required_to_be_equal(op: StructuredOp, operands: list[Sizes]) -> Iterator[tuple[Size, Size]]:
    for requirement in op.requirements(operands) if isinstance(op, toy.ToyOp) else ():
        for lhs, rhs in requirement.undecided:
            if requirement.predicate == "eq" and len(lhs) == len(rhs) == 1:
                yield lhs[0], rhs[0]
