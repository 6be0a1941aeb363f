"""PyTorch's updates through subscripts, in the one form that torch-mlir lowers soundly.

That is a list of subscripts for each of the first axes, which are known to be in range. It would
guess how to flatten any other, and would wrap a subscript that is out of range around.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import torch

from toyc.importers.torch.boundary import inverse

aten = torch.ops.aten


def _checked(subscripts: Any, size: int) -> Any:
    """toyc tests the subscripts of every gather."""
    return torch.arange(size)[subscripts]


def _index_put(x: Any, indices: list[Any], values: Any, accumulate: bool = False) -> Any:
    axes = [axis for axis, each in enumerate(indices) if each is not None]
    if any(indices[axis].dtype in (torch.bool, torch.uint8) for axis in axes):
        return NotImplemented
    order = axes + [axis for axis in range(x.dim()) if axis not in axes]
    moved, given = x.permute(order), torch.broadcast_tensors(*(indices[axis] for axis in axes))
    counts, rest = given[0].shape, moved.shape[len(axes) :]
    # As in NumPy, the subscripts' axes stand where they did only if no slice parts them.
    place = axes[0] if axes[-1] - axes[0] < len(axes) else 0
    values = values.expand(*rest[:place], *counts, *rest[place:])
    values = values.movedim(tuple(range(place, place + len(counts))), tuple(range(len(counts))))
    checked = [_checked(i.reshape(-1), x.shape[k]) for k, i in zip(axes, given, strict=True)]
    listed = values.reshape(checked[0].shape[0], *rest)
    return aten._index_put_impl(moved, checked, listed, accumulate).permute(inverse(order))


def _flattened(x: Any, axis: int, index: Any, values: Any) -> tuple[Any, Any, Any]:
    """The same scatter on one axis, where a subscript is a position in row-major order."""
    x, index, values = torch.atleast_1d(x, index, values)
    places = 0
    for k, (size, count) in enumerate(zip(x.shape, index.shape, strict=True)):
        own = torch.arange(count).reshape(count, *[1] * (x.dim() - k - 1))
        places = places * size + (_checked(index, size) if k == axis % x.dim() else own)
    used = values[tuple(map(slice, index.shape))]
    return x.flatten(), torch.flatten(places), used.flatten()


def _scatter(x: Any, axis: int, index: Any, values: Any, *, adds: bool) -> Any:
    if not index.numel():
        return x.clone()
    if not isinstance(values, torch.Tensor):
        values = x.new_full(index.shape, values)
    flat, places, values = _flattened(x, axis, index, values)
    return aten._index_put_impl(flat, [places], values, adds).view(x.shape)


def _scatter_reduce(x: Any, axis: int, index: Any, values: Any, *how: Any, **more: Any) -> Any:
    if not index.numel():
        return x.clone()
    if x.dim() == index.dim() == values.dim() == 1 and hasattr(index, "is_checked"):
        return NotImplemented
    flat, places, values = _flattened(x, axis, index, values)
    places.is_checked = True  # This rule is about to be asked again.
    return flat.scatter_reduce(0, places, values, *how, **more).view(x.shape)


RULES: dict[Any, Callable[..., Any]] = {
    aten.index_put.default: _index_put,
    aten._unsafe_index_put.default: _index_put,
    aten.scatter.src: partial(_scatter, adds=False),
    aten.scatter.value: partial(_scatter, adds=False),
    aten.scatter_add.default: partial(_scatter, adds=True),
    aten.scatter_reduce.two: _scatter_reduce,
}
