"""Strided layouts: element (i, j) of a buffer lies at `offset + i * stride0 + j * stride1`.

That covers a window on a larger buffer, every second row of one, and its transpose, all without
moving an element. A NumPy array is laid out in the same way.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import inf, prod
from operator import itemgetter

from toyc.ir.affine_expr import AffineExpr, AffineMap, inputs
from toyc.ir.types import Attribute, MemRefType, Shape, Type, comma_separated


class Strided(Attribute):
    """`strided<[8, 1], offset: 2>`, counted in elements. `None` is `?`."""

    __slots__ = ("offset", "strides")

    def __init__(self, strides: Iterable[int | None], offset: int | None = 0) -> None:
        self.strides = tuple(strides)
        self.offset = offset
        first, *others = ("?" if each is None else each for each in self.numbers)
        self.text = f"strided<[{comma_separated(others)}]{f', offset: {first}' if first else ''}>"

    @property
    def numbers(self) -> Shape:
        """The offset, and then the strides."""
        return self.offset, *self.strides

    def could_be(self, other: Strided) -> bool:
        """Whether the two agree in all that both know."""
        pairs = zip(self.numbers, other.numbers, strict=False)
        is_alike = all(a == b or None in (a, b) for a, b in pairs)
        return is_alike and len(self.strides) == len(other.strides)


def row_major(shape: Shape) -> Strided:
    inner_shapes = (shape[axis + 1 :] for axis in range(len(shape)))
    return Strided(None if None in each else prod(n or 0 for n in each) for each in inner_shapes)


def layout_of(type: Type) -> Attribute | None:
    return type.layout if isinstance(type, MemRefType) else None


def strides_of(type: Type) -> Strided | None:
    """The strides of a memref, however its layout is written. A tiled layout has none."""
    layout = layout_of(type)
    if isinstance(layout, AffineMap):
        return _strides_of_map(layout)
    return layout if isinstance(layout, Strided) else row_major(type.shape)


def _strides_of_map(map: AffineMap) -> Strided | None:
    """`(i, j)[s0, s1] -> (i * s1 + j + s0)` is `strided<[?, 1], offset: ?>`."""
    if len(map.results) != 1 or map.results[0].divides:
        return None
    symbols = inputs(map.inputs)[map.dimensions :]

    def place_of_step_along(axis: int | None) -> AffineExpr:
        return map([AffineExpr(int(k == axis)) for k in range(map.dimensions)] + symbols)[0]

    offset = place_of_step_along(None)
    strides = (place_of_step_along(axis) - offset for axis in range(map.dimensions))
    return Strided((each.known for each in strides), offset.known)


def keeps_elements_apart(type: Type) -> bool:
    """Whether different subscripts are certain to mean different elements.

    They are if each stride, from the shortest up, steps over all that the shorter ones reach.
    """
    if not layout_of(type):
        return True
    strided = strides_of(type)
    if strided is None or None in strided.strides:
        return False
    reach: float = 0
    axes = zip(strided.strides, type.shape, strict=True)
    for stride, size in sorted(
        ((abs(stride or 0), size) for stride, size in axes if size != 1), key=itemgetter(0)
    ):
        if stride <= reach:
            return False
        reach += inf if size is None else stride * (size - 1)
    return True


def has_dense_rows(type: Type) -> bool:
    """Whether the elements along its last axis lie side by side."""
    strided = strides_of(type)
    return strided is not None and strided.strides[-1:] == (1,)
