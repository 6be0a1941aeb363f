"""Spells PyTorch's operations with simpler ones, where torch-mlir lowers them badly or not at all.

PyTorch applies these rules as it traces. It has most of them itself, and they only need choosing.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import torch
from torch import fx
from torch._decomp import get_decompositions
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch_mlir.extras.fx_decomp_util import get_decomposition_table

from toyc.importers.torch.boundary import inverse, memory_order

aten = torch.ops.aten


def _dropout(x: Any, p: float, train: bool | None) -> tuple[Any, Any]:
    """The mask is drawn just as eager mode draws it."""
    if train is False:
        return x.clone(), torch.ones_like(x, dtype=torch.bool)
    kept = aten.bernoulli.p(torch.empty_like(x, dtype=torch.bool), 1 - p)
    return x * kept * (1 / (1 - p) if p < 1 else 0), kept


def _stable_sort(x: Any, *, stable: bool | None, dim: int = -1, descending: bool = False) -> Any:
    """toyc's sort is always stable."""
    return aten.sort.default(x, dim, descending)


def _pad(x: Any, borders: list[int], value: float = 0) -> Any:
    """A negative border cuts something off. The borders start from the last axis."""
    if all(each >= 0 for each in borders):
        return NotImplemented
    for axis, (before, after) in enumerate(zip(borders[::2], borders[1::2], strict=True), start=1):
        start, end = max(-before, 0), x.shape[-axis] - max(-after, 0)
        x = x.narrow(-axis, start, end - start)
    return functional.pad(x, [max(each, 0) for each in borders], value=value)


def _index_put(x: Any, indices: list[Any], values: Any, accumulate: bool = False) -> Any:
    """torch-mlir is given only lists of subscripts, for the first axes, that are in range.

    It would guess how to flatten others, and would wrap one that is out of range around.
    """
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
    checked = [torch.arange(x.shape[k])[i.reshape(-1)] for k, i in zip(axes, given, strict=True)]
    listed = values.reshape(checked[0].shape[0], *rest)
    return aten._index_put_impl(moved, checked, listed, accumulate).permute(inverse(order))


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
) -> Any:
    """Both gradients are plain convolutions. torch-mlir's own rule needs known sizes."""
    if transposed or groups != 1:
        return NotImplemented
    axes = range(2, image.dim())
    zeros, ones = [0] * len(axes), [1] * len(axes)
    gradients = [None, None, slope.sum([0, *axes]) if wanted[2] else None]
    if wanted[0]:  # Spread the slope out to the image's size, and run the filters backwards.
        spread = slope
        for axis, step, margin, gap in zip(axes, stride, padding, dilation, strict=True):
            reach = gap * (filters.shape[axis] - 1)
            spread = _spread(spread, axis, step, reach - margin, image.shape[axis] + reach)
        turned = filters.flip(list(axes)).transpose(0, 1)
        gradients[0] = aten.convolution(
            spread, turned, None, ones, zeros, dilation, False, zeros, 1
        )
    if wanted[1] and not all(isinstance(size, int) for size in slope.shape[2:]):
        # A sum is tiled only if at most one of its loops has an unknown length, so make it one.
        patches = functional.pad(image, [each for each in reversed(padding) for _ in range(2)])
        for axis, step, gap in reversed(list(zip(axes, stride, dilation, strict=True))):
            taps, starts = torch.arange(filters.shape[axis]), torch.arange(slope.shape[axis])
            patches = patches[(slice(None),) * axis + (taps[:, None] * gap + starts * step,)]
        order = [1, *range(2, patches.dim(), 2), 0, *range(3, patches.dim(), 2)]
        rows = patches.permute(order).reshape(filters[0].numel(), -1)
        gradients[1] = (slope.transpose(0, 1).flatten(1) @ rows.T).view(filters.shape)
    elif wanted[1]:  # The slope is the filter, and the batch is what is summed over.
        operands = image.transpose(0, 1), slope.transpose(0, 1)
        sums = aten.convolution(*operands, None, dilation, padding, stride, False, zeros, 1)
        gradients[1] = sums.transpose(0, 1)[tuple(map(slice, filters.shape))].contiguous()
    return tuple(gradients)


def _spread(x: Any, axis: int, step: int, start: int, size: int) -> Any:
    """Along an axis of that size, element `i` lies at `start + i * step`, and zeros elsewhere."""
    later = [0, 0] * (x.dim() - axis - 1)
    if step > 1:
        x = functional.pad(x.unsqueeze(axis + 1), [*later, 0, step - 1]).flatten(axis, axis + 1)
    return functional.pad(x, [*later, start, size - start - x.shape[axis]])


def _multi_head_attention(
    query: Any,
    key: Any,
    value: Any,
    _width: int,
    heads: int,
    weight: Any,
    bias: Any,
    out_weight: Any,
    out_bias: Any,
    mask: Any = None,
    need_weights: bool = True,
    average_attn_weights: bool = True,
    mask_type: int | None = None,
) -> tuple[Any, Any]:
    """What `nn.MultiheadAttention` calls in inference. The mask hides wherever it is not 0."""
    q, k, v = (
        functional.linear(*parts).unflatten(-1, (heads, -1)).transpose(1, 2)
        for parts in zip((query, key, value), weight.chunk(3), bias.chunk(3), strict=True)
    )
    scores = q @ k.mT * q.shape[-1] ** -0.5
    if mask is not None:
        is_for_keys = mask_type == 1
        scores = scores.masked_fill((mask[:, None, None] if is_for_keys else mask) != 0, -torch.inf)
    shares = scores.softmax(-1)
    result = functional.linear((shares @ v).transpose(1, 2).flatten(2), out_weight, out_bias)
    if not need_weights:
        return result, result.new_empty(0)
    return result, shares.mean(1) if average_attn_weights else shares


def _encoder_layer(x: Any, *given: Any) -> Any:
    """What `nn.TransformerEncoderLayer` calls in inference."""
    (use_gelu, norm_first, eps), norms = given[6:9], given[9:13]
    first, second, (mask, mask_type) = given[13:15], given[15:17], (*given[17:], None, None)[:2]

    def attend(x: Any) -> Any:
        arguments: list[Any] = [x, x, x, *given[:6], mask, False, False, mask_type]
        return _multi_head_attention(*arguments)[0]

    def feed(x: Any) -> Any:
        activation = functional.gelu if use_gelu else functional.relu
        return functional.linear(activation(functional.linear(x, *first)), *second)

    for block, weights in (attend, norms[:2]), (feed, norms[2:]):
        if norm_first:
            x = x + block(functional.layer_norm(x, x.shape[-1:], *weights, eps))
        else:
            x = functional.layer_norm(x + block(x), x.shape[-1:], *weights, eps)
    return x


@cache
def table() -> dict[Any, Callable[..., Any]]:
    rules = get_decomposition_table() | get_decompositions([aten.native_batch_norm_backward])
    without_draws = {
        operation: rule
        for operation, rule in rules.items()
        if torch.Tag.nondeterministic_seeded not in operation.tags
    }
    return without_draws | {
        aten.bernoulli.default: rules[aten.bernoulli.default],
        aten.native_dropout.default: _dropout,
        aten.constant_pad_nd.default: _pad,
        aten.index_put.default: _index_put,
        aten._unsafe_index_put.default: _index_put,
        aten.sort.stable: _stable_sort,
        aten.convolution_backward.default: _convolution_backward,
        aten._native_multi_head_attention.default: _multi_head_attention,
        aten._transformer_encoder_layer_fwd.default: _encoder_layer,
    }


def _in_order(x: Any, order: list[int]) -> Any:
    return x.permute(order).contiguous().permute(inverse(order))


@contextmanager
def plain_attention(captured: fx.GraphModule) -> Iterator[None]:
    """Attention is traced as products and a softmax, whose gradients torch-mlir knows.

    Its result keeps the strides that PyTorch's own kernel gives it, on which a `view` may rely.
    """
    graph, attention = captured.graph, functional.scaled_dot_product_attention
    for node in graph.find_nodes(op="call_function", target=attention):
        users = list(node.users)
        with graph.inserting_after(node):
            laid = graph.call_function(_in_order, (node, memory_order(node.meta["example_value"])))
        for user in users:
            user.replace_input_with(node, laid)
    captured.recompile()
    with sdpa_kernel(SDPBackend.MATH):
        yield
