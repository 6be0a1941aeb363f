"""The gradients of convolutions and of pooling, as forward operations.

torch-mlir has no rule for most, and its rule for a convolution's needs known sizes. A *slope* is
the gradient by an operation's result.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import torch
from torch._prims_common import suggest_memory_format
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
    for axis, step, gap in zip(axes, window.stride, window.dilation, strict=True):
        if step > 1 and gap == window.groups == 1:
            return _by_phases(slope, filters, shape, window, axis)
    for axis, step, margin, gap in zip(axes, *window[:3], strict=True):
        reach = gap * (filters.shape[axis] - 1)
        slope = _spread(slope, axis, step, reach - margin, shape[axis] + reach)
    turned = filters.flip(list(axes)).unflatten(0, (window.groups, -1)).transpose(1, 2)
    plain = window._replace(stride=[1] * len(axes), padding=[0] * len(axes))
    return plain.convolve(slope, turned.flatten(0, 1))


def _by_phases(slope: Any, filters: Any, shape: Sequence[int], window: _Window, axis: int) -> Any:
    """A slope that is spread out is mostly zeros. This gives the same without multiplying by them.

    With a stride of 2, the even pixels meet only the even taps, and the odd pixels the odd ones.
    Each such *phase* becomes a channel of its own, with a stride of 1, and they are interleaved.
    """

    def on_axis(numbers: Sequence[int], number: int) -> list[int]:
        return [number if k == axis - 2 else each for k, each in enumerate(numbers)]

    step, margin = window.stride[axis - 2], window.padding[axis - 2]
    phases, taps = min(step, filters.shape[axis]), -(-filters.shape[axis] // step)
    filters = _spread(filters, axis, 1, 0, taps * phases).unflatten(axis, (taps, phases))
    sizes = [shape[0], shape[1] * phases, *on_axis(shape[2:], slope.shape[axis] + taps - 1)]
    plain = window._replace(stride=on_axis(window.stride, 1), padding=on_axis(window.padding, 0))
    parts = _by_image(slope, filters.movedim(axis + 1, 2).flatten(1, 2), sizes, plain)
    parts = parts.unflatten(1, (shape[1], phases)).movedim(2, axis + 1)
    whole = _spread(parts, axis + 1, 1, 0, step).flatten(axis, axis + 1)
    return _spread(whole, axis, 1, -margin, shape[axis])


def _convolution(
    image: Any,
    filters: Any,
    bias: Any,
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    transposed: bool,
    output_padding: list[int],
    groups: int,
) -> Any:
    """A transposed convolution is the gradient of a plain one by its image.

    As in eager mode, its channels come last in memory if those of either operand do.
    """
    if not transposed:
        return NotImplemented
    rank = image.dim() - 2
    stride, padding, dilation, more = (
        _for_each_axis(n, rank) for n in (stride, padding, dilation, output_padding)
    )
    shape = [image.shape[0], filters.shape[1] * groups]
    for k in range(rank):
        reach = dilation[k] * (filters.shape[2 + k] - 1)
        shape.append((image.shape[2 + k] - 1) * stride[k] + reach + 1 - 2 * padding[k] + more[k])
    if any(isinstance(size, int) and not size for size in shape):
        return image.new_zeros(shape)
    result = _by_image(image, filters, shape, _Window(stride, padding, dilation, groups))
    result = result if bias is None else result + bias.view(-1, *[1] * rank)
    formats = {*map(suggest_memory_format, (image, filters))} - {torch.contiguous_format}
    return result.contiguous(memory_format=formats.pop() if formats else torch.contiguous_format)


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
    aten.convolution.default: _convolution,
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
