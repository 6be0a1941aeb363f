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

from toyc.importers.torch import scatters, windows
from toyc.importers.torch.boundary import inverse, memory_order

aten = torch.ops.aten


_ALSO = [
    aten.native_batch_norm_backward, aten._batch_norm_with_update_functional,
    aten.batch_norm_backward, aten.addmv, aten.dist, aten.narrow_copy,
]  # fmt: skip
"""PyTorch's own rules for these are not among those that torch-mlir asks for."""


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


def _group_norm(
    x: Any, weight: Any, bias: Any, batch: int, channels: int, _size: int, groups: int, eps: float
) -> tuple[Any, Any, Any]:
    """PyTorch's own rule uses `as_strided`, for which torch-mlir needs known sizes."""
    grouped = x.reshape(batch, groups, -1).to(torch.promote_types(x.dtype, torch.float32))
    variance, mean = torch.var_mean(grouped, 2, correction=0, keepdim=True)
    scale = (variance + eps).rsqrt()
    y = ((grouped - mean) * scale).view(batch, channels, -1)
    y = y if weight is None else y * weight[:, None]
    y = y if bias is None else y + bias[:, None]
    return y.view(x.shape).to(x.dtype), mean[..., 0].to(x.dtype), scale[..., 0].to(x.dtype)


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
    rules = get_decomposition_table() | get_decompositions(_ALSO)
    without_draws = {
        operation: rule
        for operation, rule in rules.items()
        if torch.Tag.nondeterministic_seeded not in operation.tags
    }
    return without_draws | {
        aten.bernoulli.default: rules[aten.bernoulli.default],
        aten.native_dropout.default: _dropout,
        aten.constant_pad_nd.default: _pad,
        aten.sort.stable: _stable_sort,
        aten.native_group_norm.default: _group_norm,
        **scatters.RULES,
        **windows.RULES,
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
