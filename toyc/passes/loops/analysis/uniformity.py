"""Which values of a loop vary from one iteration to the next, and so from lane to lane.

A value that does not is *uniform*, and can stay a scalar when the loop is vectorised.
"""

from __future__ import annotations

from toyc.dialects import affine
from toyc.ir import Value


def varying_values(loop: affine.For) -> set[Value]:
    varying = {loop.induction_variable}
    for op in loop.walk():
        if isinstance(op, affine.For):
            varying.update(op.carried, op.results)
        elif op.regions or not varying.isdisjoint(op.operands):
            varying.update(op.results)
    return varying
