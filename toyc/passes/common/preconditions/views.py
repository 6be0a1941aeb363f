"""The preconditions of what cuts, regroups, casts or copies a whole array."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.analysis.aliases import underlying
from toyc.analysis.flows import uncast
from toyc.dialects import arith, common, fusion, memref, reshaping, tensor
from toyc.ir import Builder, Value
from toyc.ir.strides import Strided, layout_of, strides_of
from toyc.ir.types import INDEX
from toyc.passes.common.preconditions.logic import Checker, Quantity, Truth, known_or_value

_HARMLESS_STEP = 1 << 15
"""Times a length that memory can hold, a step up to this cannot overflow."""


class ViewPreconditions(Checker):
    def insert(self) -> None:
        op = self.op
        match op:
            case reshaping.Window():
                self._window(op)
            case memref.ReinterpretCast():
                self._reach(op)
            case memref.Copy():
                self._same_sizes(uncast(op.source), self.sizes(uncast(op.target)))
            case common.Cast() if op.result.type.ranked:
                self._same_sizes(uncast(op.source), op.result.type.shape)
                axes = [[axis] for axis in range(op.result.type.rank)]
                self._same_places(op.result, uncast(op.source), axes)
            case reshaping.ExpandShape():
                self._expansion(op)
                self._same_places(op.source, op.result, op.groups)
            case reshaping.CollapseShape():
                self._same_places(op.result, op.source, op.groups)
            case common.Reshape():
                self._reshape(op)

    def _window(self, op: reshaping.Window) -> None:
        whose = "a view's" if isinstance(op, memref.SubView) else "a slice's"
        for axis, (given, size) in enumerate(zip(op.axes, self.sizes(op.whole), strict=True)):
            at, length, step = map(known_or_value, given)
            self.require_natural([length], f"{whose} length along axis {axis} is negative: {{}}")
            is_empty = self.compare(length, "eq", 0)
            self.require_in_range(whose, at, axis, size, unless=is_empty)
            if isinstance(step, Value) or not 0 < abs(step) <= _HARMLESS_STEP:
                span = self.real_product([self.add(length, -1), step])
                is_near = self.compare(self.multiply(span, span), "slt", 1 << 120)
                is_usable = self.all_of([is_near, self.compare(step, "ne", 0)])
                holds = self.any_of([self.compare(length, "sle", 1), is_usable])
                self.require(holds, f"{whose} step along axis {axis} cannot be {{}}", step)
            if step != 1:  # The length times the step could wrap round, and seem to fit.
                message = f"{whose} length {{}} is too large for axis {axis}, of size {{}}"
                self.require(self.compare(length, "sle", size), message, length, size)
            last = self.add(at, self.multiply(self.add(length, -1), step))
            self.require_in_range(whose, last, axis, size, unless=is_empty)
        if isinstance(op, fusion.InsertSlice):
            self._same_sizes(op.source, [op.axes[axis][1] for axis in op.kept_axes])

    def _same_sizes(self, array: Value, wanted: Sequence[Quantity | None]) -> None:
        """An array whose rank cannot be found, or differs, is refused when it is lowered."""
        if array.type.rank == len(wanted):
            for axis, (size, other) in enumerate(zip(self.sizes(array), wanted, strict=True)):
                if other is not None:
                    message = f"'{self.op.name}' has the sizes {{}} and {{}} on axis {axis}"
                    self.require(self.compare(size, "eq", other), message, size, other)

    def _expansion(self, op: reshaping.ExpandShape) -> None:
        parts = list(map(known_or_value, op.output_shape))
        self.require_natural(parts, "cannot expand to the negative size {}")
        for axis, (size, group) in enumerate(zip(self.sizes(op.source), op.groups, strict=True)):
            count = self.real_product(parts[each] for each in group)
            message = f"cannot expand axis {axis}, of size {{}}, into {{}} elements"
            self.require(self.compare(self.real(size), "eq", count), message, size, count)

    def _reshape(self, op: common.Reshape) -> None:
        source, rank = uncast(op.source), op.shape.type.count
        if rank is None or not source.type.ranked:
            return  # It is refused when it is lowered.
        load = memref.Load if isinstance(op, memref.Reshape) else tensor.Extract
        listed = (self.emit(load(op.shape, self.value(axis))) for axis in range(rank))
        sizes = [
            n if n.type == INDEX else self.emit(arith.IndexCast(n, type=INDEX)) for n in listed
        ]
        self.require_natural(sizes, "cannot reshape to the negative size {}")
        for axis, (size, claimed) in enumerate(zip(sizes, op.result.type.shape, strict=False)):
            if claimed is not None:
                message = f"cannot reshape to {op.result.type} with the size {{}} on axis {axis}"
                self.require(self.compare(size, "eq", claimed), message, size)
        old, new = self.real_product(self.sizes(source)), self.real_product(sizes)
        self.require(self.compare(old, "eq", new), "cannot reshape {} elements to {}", old, new)

    def _same_places(self, joined: Value, split: Value, groups: Sequence[Sequence[int]]) -> None:
        """Each axis of one buffer stands for a group of the other's, and must reach its elements.

        It compares the view with its source, so the checks follow it. A view itself does no harm.
        """
        types = joined.type, split.type
        if not (any(map(layout_of, types)) and all(map(strides_of, types)) and split.type.ranked):
            return
        if split.type.rank != sum(map(len, groups)) and groups:
            return
        self.builder = Builder.after(self.op)
        (offset, *units), (other_offset, *strides) = self._layout(joined), self._layout(split)
        sizes = memref.sizes_of(self.builder, split)
        is_empty = self.any_of(self.compare(size, "eq", 0) for size in sizes)
        holds = self.any_of([is_empty, self.compare(offset, "eq", other_offset)])
        self.require(holds, f"'{self.op.name}' has the offsets {{}} and {{}}", offset, other_offset)
        for wanted, group in zip(units, groups, strict=True):
            for axis in reversed(group):
                is_unused = self.compare(sizes[axis], "eq", 1)
                holds = self.any_of(
                    [is_empty, is_unused, self.compare(strides[axis], "eq", wanted)]
                )
                message = f"'{self.op.name}' has the strides {{}} and {{}} on axis {axis}"
                self.require(holds, message, strides[axis], wanted)
                wanted = self.multiply(wanted, sizes[axis])

    def _layout(self, buffer: Value) -> list[Quantity]:
        """The offset, and then the strides."""
        typed = cast(Strided, strides_of(buffer.type)).numbers
        if None not in typed:
            return [each or 0 for each in typed]
        types = memref.ExtractStridedMetadata.types_for(buffer.type)
        self.emit(metadata := memref.ExtractStridedMetadata(buffer, types=types))
        _, offset, *rest = metadata.results
        given = [offset, *rest[buffer.type.rank :]]
        return [
            value if known is None else known for known, value in zip(typed, given, strict=True)
        ]

    def _reach(self, op: memref.ReinterpretCast) -> None:
        """The view must lie within the buffer that its source is a view of."""
        self.require_natural(op.all_sizes, "a view cannot have the negative size {}")
        self._claims(op)
        origin = underlying(op.source)
        if not (origin.type.ranked and strides_of(origin.type)):
            return
        held = self.sizes(origin)
        first, last, _ = self._ends(held, self._layout(origin))
        if cast(Strided, strides_of(origin.type)).offset is None:
            first = self.least(first, 0)  # What lies before a view's offset is the same buffer.
        low, high, is_empty = self._ends(op.all_sizes, op.offset_and_strides)
        count = self.real_product(held)
        for end, fits in (
            (low, self.compare(low, "sge", first)),
            (high, self.compare(high, "sle", last)),
        ):
            is_inside = self.all_of([fits, self.compare(count, "sgt", 0)])
            message = "a view reaches element {} of a buffer of size {}"
            self.require(self.any_of([is_empty, is_inside]), message, end, count)

    def _claims(self, op: memref.ReinterpretCast) -> None:
        """What the result's type says must be what the operands say."""
        claimed = [*op.result.type.shape, *cast(Strided, strides_of(op.result.type)).numbers]
        sizes = list(map(known_or_value, op.all_sizes))
        given = [*sizes, *map(known_or_value, op.offset_and_strides)]
        is_unused = [False] * (len(sizes) + 1) + [self.compare(each, "sle", 1) for each in sizes]
        for claim, number, excuse in zip(claimed, given, is_unused, strict=True):
            if claim is not None:
                holds = self.any_of([excuse, self.compare(number, "eq", claim)])
                self.require(holds, f"this view is given {{}} where its type has {claim}", number)

    def _ends(
        self, sizes: Sequence[Quantity], layout: Sequence[Quantity]
    ) -> tuple[Quantity, Quantity, Truth]:
        """The places of the lowest and the highest element, and whether there is none."""
        offset, *strides = layout
        low = high = self.real(known_or_value(offset))
        for size, stride in zip(map(known_or_value, sizes), strides, strict=True):
            span = self.real_product([self.add(size, -1), known_or_value(stride)])
            low, high = self.add(low, self.least(span, 0)), self.add(high, self.greatest(span, 0))
        return low, high, self.any_of(self.compare(known_or_value(n), "eq", 0) for n in sizes)
