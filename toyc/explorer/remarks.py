"""Finds what a remark is about once its pass has run: what the pass has made, or else left."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from toyc.explorer.listings import Line
from toyc.ir import Function, Operation
from toyc.ir.attributes import SymbolRef
from toyc.ir.builtin import Symbol
from toyc.passes.context import Remark
from toyc.support.diagnostics import Diagnostic, Location


class Said(NamedTuple):
    """A remark, and the operations that it is about: those after the pass, or else before it."""

    remark: Diagnostic
    ops: list[Operation]


class Outcome:
    """The listings from before and after a pass."""

    def __init__(self, before: Sequence[Line], after: Sequence[Line]) -> None:
        self.old = {line.op for line in before}
        self.present = {line.op: None for line in after if line.op}

    def said(self, remarks: Iterable[Remark]) -> list[Said]:
        """Equal remarks on one place, as on a function that is inlined twice, are made one."""
        distinct: dict[tuple[int, str], Said] = {}
        for remark in remarks:
            said = distinct.setdefault((remark.location.offset, remark.message), Said(remark, []))
            said.ops.extend(self.subjects_of(remark) or [remark.op])
        return [distinct[key] for key in sorted(distinct)]

    def subjects_of(self, remark: Remark) -> list[Operation]:
        if remark.made is not None:
            found = self.surviving([remark.op, *remark.made])
        elif remark.op in self.present:
            found = [self._with_what_is_new_around(remark.op)]
        else:
            found = list(self._in_place_of(remark)) or self._new_at.get(_key(remark.location), [])
        return [*found, *self._new_symbols_named_in(found)]

    def surviving(self, ops: Iterable[Operation]) -> list[Operation]:
        return [op for op in ops if op in self.present]

    def _is_new(self, op: Operation | None) -> bool:
        return op in self.present and op not in self.old

    def _with_what_is_new_around(self, op: Operation) -> Operation:
        """Such as the group into which it has been fused."""
        while (outer := op.parent_op) and self._is_new(outer) and not isinstance(outer, Function):
            op = outer
        return op

    def _in_place_of(self, remark: Remark) -> Iterator[Operation]:
        """The new operations between its old neighbours, as far as they come from its place."""
        block, previous = remark.block, remark.previous
        if block is not None and (previous is None or previous.parent is block):
            op = previous.next if previous else block.first
            while op and op is not remark.next and self._is_new(op):
                if op.name == remark.op.name or _key(op.location) == _key(remark.location):
                    yield op
                op = op.next

    @cached_property
    def _new_at(self) -> dict[object, list[Operation]]:
        found: dict[object, list[Operation]] = {}
        for op in filter(self._is_new, self.present):
            found.setdefault(_key(op.location), []).append(op)
        return found

    @cached_property
    def _new_symbols(self) -> dict[str, Operation]:
        return {
            op.sym_name: op for op in self.present if isinstance(op, Symbol) and self._is_new(op)
        }

    def _new_symbols_named_in(self, ops: list[Operation]) -> list[Operation]:
        """A constant may have become a global, and a loop a function."""
        values = (each for op in ops for inner in op.walk() for each in inner.attributes.values())
        names = dict.fromkeys(each.name for each in values if isinstance(each, SymbolRef))
        return [self._new_symbols[name] for name in names if name in self._new_symbols]


def _key(location: Location) -> object:
    return tuple((frame.source, frame.offset) for frame in location.frames())
