"""Settles the operations that treat a mask otherwise than other tensors.

Which values are masks is found before shape inference changes anything. What follows from it also
depends on ranks, so shape inference asks about each operation when it gets there.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import cast

from toyc.dialects import toy
from toyc.ir import Module, Operation, Value
from toyc.ir.attributes import IntegerArray
from toyc.passes.toy.masks import Masks
from toyc.passes.toy.tensor_subscripts import written_subscripts
from toyc.support.diagnostics import ToyError

_SUM_AS_SUBSCRIPT = (
    "a sum or difference of masks cannot be a subscript. To select where either holds, write"
    " 'm | n'; to gather by the count, write 'm * 1 + n'"
)


class MaskUses:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.subscripted_by_masks: set[Operation] = set()
        self._given_only_masks: set[Operation] = set()
        self._sums: dict[Operation, list[list[Value]]] = {}
        """For each subscript of an operation, or each result, the sums of masks behind it."""
        for function in module.functions(toy.Func):
            asking = {op: values for op in function.walk() if (values := self._asked_about(op))}
            if asking:
                self._find(Masks(function), asking)

    def _asked_about(self, op: Operation) -> Sequence[Value]:
        if isinstance(op, toy.Gather):
            return () if op.checked else op.subscripts
        if isinstance(op, toy.Subscripted):
            return written_subscripts(op)
        if isinstance(op, toy.Return):
            is_main = cast(toy.Func, op.parent_op).sym_name == "main"
            return op.values if is_main and toy.MASK_RESULTS in self.module.attributes else ()
        return op.operands if isinstance(op, (toy.OnMasks, toy.Save)) else ()

    def _find(self, masks: Masks, asking: Mapping[Operation, Sequence[Value]]) -> None:
        for op, values in asking.items():
            positions = [k for k, value in enumerate(values) if value in masks]
            if isinstance(op, (toy.OnMasks, toy.Save)):
                if len(positions) == len(values):
                    self._given_only_masks.add(op)
                continue
            self._sums[op] = list(map(masks.sums_behind, values))
            if isinstance(op, toy.Return):
                self.module.attributes[toy.MASK_RESULTS] = IntegerArray(positions)
            elif positions:
                self.subscripted_by_masks.add(op)

    def settle(self, op: Operation) -> None:
        """Mark or refuse an operation, once its operands have the ranks that they will get."""
        if isinstance(op, toy.OnMasks) and op.operands_ranked and not op.masks:
            if op not in self._given_only_masks:
                takes = "takes only masks, such as comparisons in round brackets give"
                raise ToyError(f"'{op.symbol}' {takes}", op.location)
            op.masks = True
        elif isinstance(op, toy.Save) and op in self._given_only_masks:
            op.mask = op.input.type.rank > 0
        elif op in self._sums:
            sums = [k for k, found in enumerate(self._sums[op]) if any(v.type.rank for v in found)]
            if isinstance(op, toy.Return):
                if sums:
                    self.module.attributes[toy.MASK_SUM_RESULTS] = IntegerArray(sums)
            elif any(self._asked_about(op)[k].type.rank for k in sums):
                raise ToyError(_SUM_AS_SUBSCRIPT, op.location)
