"""Writes down the liberty that a `reduction` iterator gives, before the iterators are gone."""

from __future__ import annotations

from toyc.dialects import arith
from toyc.dialects.linalg import REDUCTION, Linalg


def allow_reordering(op: Linalg) -> None:
    """A sum may then be taken in any order, and a product that it adds need not be rounded."""
    if REDUCTION not in op.iterators:
        return
    accumulators = op.body.arguments[len(op.inputs) :]
    for so_far, yielded in zip(accumulators, op.body.terminator.operands, strict=True):
        step = yielded.owner
        if isinstance(step, (arith.AddF, arith.MulF)) and so_far in step.operands:
            _allow(step, "reassoc")
            term = (step.rhs if step.lhs is so_far else step.lhs).defined_by(arith.MulF)
            if isinstance(step, arith.AddF) and term and term.block is op.body:
                _allow(step, "contract")
                _allow(term, "contract")


def _allow(op: arith.FloatBinary, flag: str) -> None:
    if flag not in op.fastmath and op.fastmath != "fast":
        op.fastmath = flag if op.fastmath == "none" else f"{op.fastmath},{flag}"
