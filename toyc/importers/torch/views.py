"""Says exactly which axes a `view` joins and splits, where sizes are unknown.

torch-mlir sees only `?` for such a size, and guesses which axes belong together. It takes
`[?, ?, 16] -> [?, 16]` to join the last two. PyTorch has a formula for each size, so here

    view(x, [n * m, 2, 8])        # x is [n, m, 16]

becomes `flatten(unflatten(x, 2, [2, 8]), 0, 1)`, which leaves nothing to guess.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from typing import Any

import torch
from torch import fx
from torch.fx.experimental.symbolic_shapes import optimization_hint, statically_known_true

from toyc.importers.torch.boundary import example_of

aten = torch.ops.aten


def spell_out_views(graph: fx.Graph) -> None:
    for node in list(graph.nodes):
        if node.target in (aten.view.default, aten._unsafe_view.default, aten.reshape.default):
            sizes = [*example_of(node.args[0]).shape, *example_of(node).shape]
            if not all(isinstance(size, int) for size in sizes):
                with graph.inserting_before(node):
                    node.replace_all_uses_with(_spelled_out(graph, node))
                graph.erase_node(node)


def _spelled_out(graph: fx.Graph, view: fx.Node) -> fx.Node:
    x, written = view.args
    old, new = list(example_of(x).shape), list(example_of(view).shape)

    def step(shape: list[Any], operation: Any, *arguments: Any) -> fx.Node:
        node = graph.call_function(operation, arguments)
        node.meta = view.meta | {"val": example_of(view).new_empty(shape), "tensor_meta": None}
        return node

    for joined, split in reversed(list(_groups(old, new))):
        before, after = old[: joined.start], new[split.stop :]
        if len(old[joined]) > 1:
            shape = [*before, prod(old[joined]), *after]
            x = step(shape, aten.flatten.using_ints, x, joined.start, joined.stop - 1)
        if len(new[split]) > 1:
            pairs = zip(new[split], written[split], strict=True)
            sizes = [size if isinstance(size, int) else given for size, given in pairs]
            x = step([*before, *new[split], *after], aten.unflatten.int, x, joined.start, sizes)
    return x


def _groups(old: Sequence[Any], new: Sequence[Any]) -> Iterator[tuple[slice, slice]]:
    """The shortest runs of axes that have equally many elements in both shapes."""
    i = j = 0
    ends = [1, 1]
    while ends[0] < len(old) and ends[1] < len(new):
        counts = prod(old[i : ends[0]]), prod(new[j : ends[1]])
        if statically_known_true(counts[0] == counts[1]):
            yield slice(i, ends[0]), slice(j, ends[1])
            i, j = ends
            ends = [i + 1, j + 1]
        else:
            smaller = 0 if optimization_hint(counts[0]) < optimization_hint(counts[1]) else 1
            ends[smaller] += 1
    yield slice(i, len(old)), slice(j, len(new))
