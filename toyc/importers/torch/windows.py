"""The gradients of convolutions and of pooling, as forward operations.

torch-mlir has no rule for most, and its rule for a convolution's needs known sizes. A *slope* is
the gradient by an operation's result.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import torch
from torch.nn import functional

aten = torch.ops.aten


class _Window(NamedTuple):
    stride: Sequence[int]
    padding: Sequence[int]
    dilation: Sequence[int]
    groups: int = 1

    def convolve(self, image: Any, filters: Any) -> Any:
        return aten.convolution(
            image, filters, None, *self[:3], False, [0] * len(self.stride), self.groups
        )


def _convolution_backward(
    slope: Any,
    image: Any,
    filters: Any,
    _bias_sizes: Any,
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    transposed: bool,
    _output_padding: list[int],
    groups: int,
    wanted: list[bool],
) -> tuple[Any, Any, Any]:
    """A transposed convolution is itself a gradient, so there the two tensors swap their roles."""
    rank = image.dim() - 2
    stride, padding, dilation = (_for_each_axis(n, rank) for n in (stride, padding, dilation))
    window = _Window(stride, padding, dilation, groups)
    by_image = by_filters = None
    if wanted[0] and transposed:
        by_image = _cut(window.convolve(slope, filters), image.shape)
    elif wanted[0]:
        by_image = _by_image(slope, filters, image.shape, window)
    if wanted[1]:
        small, large = (image, slope) if transposed else (slope, image)
        by_filters = _by_filters(small, large, filters.shape, window)
    return by_image, by_filters, slope.sum([0, *range(2, image.dim())]) if wanted[2] else None


def _for_each_axis(numbers: Sequence[int], rank: int) -> list[int]:
    return list(numbers) * (rank if len(numbers) == 1 else 1)


def _cut(x: Any, shape: Sequence[int]) -> Any:
    return x[tuple(map(slice, shape))].contiguous()


def _by_image(slope: Any, filters: Any, shape: Sequence[int], window: _Window) -> Any:
    """Spread the slope out to the image's size, and run the filters over it backwards."""
    axes = range(2, len(shape))
    for axis, step, margin, gap in zip(axes, *window[:3], strict=True):
        reach = gap * (filters.shape[axis] - 1)
        slope = _spread(slope, axis, step, reach - margin, shape[axis] + reach)
    turned = filters.flip(list(axes)).unflatten(0, (window.groups, -1)).transpose(1, 2)
    plain = window._replace(stride=[1] * len(axes), padding=[0] * len(axes))
    return plain.convolve(slope, turned.flatten(0, 1))


def _spread(x: Any, axis: int, step: int, start: int, size: int) -> Any:
    """Along an axis of that size, element `i` lies at `start + i * step`, and zeros elsewhere."""
    later = [0, 0] * (x.dim() - axis - 1)
    if step > 1:
        x = functional.pad(x.unsqueeze(axis + 1), [*later, 0, step - 1]).flatten(axis, axis + 1)
    return functional.pad(x, [*later, start, size - start - x.shape[axis]])


def _by_filters(slope: Any, image: Any, shape: Sequence[int], window: _Window) -> Any:
    """The slope is the filter, and the batch is what is summed over."""
    if window.groups == 1 and all(isinstance(size, int) for size in slope.shape[2:]):
        swapped = window._replace(stride=window.dilation, dilation=window.stride)
        return _cut(
            swapped.convolve(image.transpose(0, 1), slope.transpose(0, 1)).transpose(0, 1), shape
        )
    # A sum is tiled only if at most one of its loops has an unknown length. So gather the patches.
    patches = functional.pad(image, [each for each in reversed(window.padding) for _ in range(2)])
    for axis in reversed(range(2, image.dim())):
        taps = torch.arange(shape[axis])[:, None] * window.dilation[axis - 2]
        starts = torch.arange(slope.shape[axis]) * window.stride[axis - 2]
        patches = patches[(slice(None),) * axis + (taps + starts,)]
    order = [1, *range(2, patches.dim(), 2), 0, *range(3, patches.dim(), 2)]
    rows = slope.transpose(0, 1).reshape(window.groups, shape[0] // window.groups, -1)
    return (rows @ patches.permute(order).reshape(window.groups, -1, rows.shape[2]).mT).view(shape)


def _average_backward(
    rank: int,
    slope: Any,
    image: Any,
    sizes: list[int],
    stride: list[int],
    padding: list[int],
    ceil_mode: bool,
    count_include_pad: bool,
    divisor: int | None,
) -> Any:
    sizes, stride, padding = (_for_each_axis(n, rank) for n in (sizes, stride or sizes, padding))
    for k, (size, step, margin) in enumerate(zip(sizes, stride, padding, strict=True)):
        length = image.shape[k - rank]
        starts = torch.arange(slope.shape[k - rank]) * step - margin
        border = margin if count_include_pad else 0
        counts = (starts + size).clamp(max=length + border) - starts.clamp(min=-border)
        slope = _shared_out(
            slope, k - rank, starts, starts + size, 1 if divisor else counts, length
        )
    return slope / (divisor or 1)


def _adaptive_average_backward(rank: int, slope: Any, image: Any) -> Any:
    for axis in range(-rank, 0):
        count, length = slope.shape[axis], image.shape[axis]
        starts = torch.arange(count) * length // count
        ends = (torch.arange(1, count + 1) * length + count - 1) // count
        slope = _shared_out(slope, axis, starts, ends, ends - starts, length)
    return slope


def _shared_out(slope: Any, axis: int, starts: Any, ends: Any, counts: Any, length: int) -> Any:
    """Along one axis, each element of a window gets the slope over that window's count."""
    places = torch.arange(length)[:, None]
    shares = ((places >= starts) & (places < ends)).to(slope.dtype) / counts
    return (slope.movedim(axis, -1) @ shares.T).movedim(-1, axis).contiguous()


def _maximum_backward(rank: int, slope: Any, image: Any, *others: Any) -> Any:
    """The last argument says where in its plane each maximum was."""
    places, zeros = others[-1].flatten(-rank), image.new_zeros(image.shape).flatten(-rank)
    return zeros.scatter_add(-1, places, slope.flatten(-rank)).view(image.shape)


RULES: dict[Any, Callable[..., Any]] = {
    aten.convolution_backward.default: _convolution_backward,
    aten.avg_pool2d_backward.default: partial(_average_backward, 2),
    aten.avg_pool3d_backward.default: partial(_average_backward, 3),
    aten._adaptive_avg_pool2d_backward.default: partial(_adaptive_average_backward, 2),
    aten._adaptive_avg_pool3d_backward.default: partial(_adaptive_average_backward, 3),
    aten.adaptive_max_pool2d_backward.default: partial(_maximum_backward, 2),
    aten.adaptive_max_pool3d_backward.default: partial(_maximum_backward, 3),
    aten.max_pool2d_with_indices_backward.default: partial(_maximum_backward, 2),
    aten.max_pool3d_with_indices_backward.default: partial(_maximum_backward, 3),
}
