"""Splits a graph of PyTorch's into what computes, and what only stands around that.

A function of MLIR takes and gives dense, row-major tensors. A graph also deals in strides, views,
sizes, `None` and PyTorch's random generator. So

    def forward(n, x, w):                     # x is stored column by column.
        keep = bernoulli([n, 8])
        y = mm(x, w) * keep
        return t(y), t(w), n, None

becomes two graphs. Only the inner one is compiled, and the outer one does no arithmetic on tensors.

    def inner(xt, w, keep):                   def outer(n, x, w):
        return mm(t(xt), w) * keep                y, = inner(t(x), w, bernoulli([n, 8]))
                                                  return t(y), t(w), n, None

Each result then has the strides and the aliases that it has in eager mode, which AOTAutograd
assumes, and `torch.manual_seed` gives the numbers that it gives there.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import fx
from torch.fx.experimental.symbolic_shapes import optimization_hint
from torch.utils._sympy.interp import sympy_interp
from torch.utils._sympy.reference import PythonReferenceAnalysis

from toyc import ToyError

aten = torch.ops.aten

_DRAWS_LIKE = {
    aten.bernoulli.p, aten.rand_like.default, aten.randn_like.default, aten.randint_like.default,
    aten.randint_like.low_dtype, aten.uniform.default, aten.normal_functional.default,
    aten.exponential.default,
}  # fmt: skip
"""These take a tensor only for its sizes, strides and dtype."""


_OF_LAYOUTS = {aten.sym_size.int, aten.sym_stride.int, aten.sym_numel.default}
_ON_SIZES = {aten.sym_size.int, operator.add, operator.sub, operator.mul, operator.floordiv}
"""What torch-mlir can do with unknown sizes."""


def memory_order(example: Any) -> list[int]:
    """The axes of a tensor, from the outermost in memory to the innermost."""
    order, strides = list(range(example.dim())), list(map(optimization_hint, example.stride()))
    free = [k for k in order if strides[k] and optimization_hint(example.shape[k]) != 1]
    for place, axis in zip(free, sorted(free, key=lambda k: -strides[k]), strict=True):
        order[place] = axis
    return order


def inverse(order: Sequence[int]) -> list[int]:
    return [order.index(axis) for axis in range(len(order))]


def example_of(node: fx.Node) -> Any:
    """What tracing saw: a tensor without data, or a size that may be unknown."""
    return node.meta.get("val")


def _is_view(node: fx.Node) -> bool:
    """Those of `prims` are left to the compiler, since PyTorch runs them slowly, in Python."""
    if node.target is operator.getitem:  # One of the parts that `split` gives.
        return _is_view(node.all_input_nodes[0])
    is_aten = getattr(node.target, "namespace", "") == "aten"
    return is_aten and node.target.is_view and node.target is not aten.as_strided.default


def _is_draw(node: fx.Node) -> bool:
    return torch.Tag.nondeterministic_seeded in getattr(node.target, "tags", ())


def _is_size(node: fx.Node) -> bool:
    return isinstance(example_of(node), (torch.SymInt, torch.SymBool, torch.SymFloat, int, float))


def _permuted(graph: fx.Graph, node: fx.Node, order: list[int]) -> fx.Node:
    if order == sorted(order):
        return node
    return _call(graph, aten.permute.default, node, order)


def _call(graph: fx.Graph, operation: Any, first: fx.Node, *others: Any) -> fx.Node:
    node = graph.call_function(operation, (first, *others))
    if example_of(first) is not None:
        node.meta = first.meta | {"val": operation(example_of(first), *others), "tensor_meta": None}
    return node


class Split:
    """`inner` is the graph to compile, and `around` puts the outer one around its code."""

    def __init__(self, whole: fx.GraphModule) -> None:
        self.inner, self._outer, self._whole = fx.Graph(), fx.Graph(), whole
        self._inside: dict[fx.Node, fx.Node] = {}
        self._outside: dict[fx.Node, fx.Node] = {}
        self._arguments: list[fx.Node] = []
        """What the outer graph passes to the inner one."""
        self._symbols: dict[Any, fx.Node] = {}
        """For each unknown size, its value in the outer graph."""
        self._axes: dict[Any, tuple[fx.Node, int]] = {}
        """For each unknown size, an argument that has it."""

        nodes, (given,) = whole.graph.nodes, whole.graph.output_node().args
        for node in nodes:
            self._start_outside(node)
        bases: list[fx.Node] = []
        fx.map_arg(given, lambda node: bases.append(self._base_of(node)))
        computed = [n for n in dict.fromkeys(bases) if n not in self._outside and not _is_size(n)]
        self._copy_inside(computed)
        orders = [memory_order(example_of(node)) for node in computed]
        self.results = [
            _permuted(self.inner, self._inside[node], order)
            for node, order in zip(computed, orders, strict=True)
        ]
        self.inner.output(tuple(self.results))
        self._the_call = self._outer.call_function(tuple, tuple(self._arguments))
        for place, (node, order) in enumerate(zip(computed, orders, strict=True)):
            result = self._outer.call_function(operator.getitem, (self._the_call, place))
            self._outside[node] = _permuted(self._outer, result, inverse(order))
        self._outer.output(fx.map_arg(given, self._copy_outside))

    def around(self, compiled: Callable[..., Sequence[Any]]) -> Callable[..., Any]:
        def run_compiled(*arguments: Any) -> Sequence[Any]:
            return compiled(*arguments)

        self._the_call.target = run_compiled
        return fx.GraphModule(self._whole, self._outer).forward  # type: ignore[no-any-return]

    def _start_outside(self, node: fx.Node) -> None:
        """Arguments, constants and random numbers are there before the compiled code runs."""
        example = example_of(node)
        if node.op in ("placeholder", "get_attr"):
            copy = self._outside[node] = self._outer.node_copy(node)
            copy.meta, copy.type = {}, None
            if isinstance(example, torch.SymInt):
                self._symbols.setdefault(example.node.expr, copy)
            for axis, size in enumerate(getattr(example, "shape", ())):
                if isinstance(size, torch.SymInt) and size.node.expr not in self._axes:
                    self._axes[size.node.expr] = node, axis
                    self._symbols.setdefault(
                        size.node.expr, _call(self._outer, aten.sym_size.int, copy, axis)
                    )
        elif isinstance(node.target, torch._ops.HigherOrderOperator):
            wrapped = [each for each in node.args if isinstance(each, torch._ops.OpOverload)]
            fault = "it has an effect, or a graph of its own"
            raise ToyError(f"toyc cannot compile '{[*wrapped, node.target][0]}': {fault}")
        elif _is_size(node) and node.target not in _ON_SIZES:
            self._outside[node] = self._number(node)
        elif _is_draw(node):
            self._outside[node] = self._drawn(node)
        elif (
            node.target is aten.as_strided.default
            and self._base_of(node.args[0]).op == "placeholder"
        ):
            self._copy_outside(node)  # It may reach all of the argument's storage.

    def _number(self, node: fx.Node) -> Any:
        """One that torch-mlir cannot work out is passed in. So it must not need a result."""
        for each in node.all_input_nodes if node.target not in _OF_LAYOUTS else ():
            if not _is_size(each) and self._base_of(each) not in self._outside:
                fault = "it makes a Python number of a tensor that the graph computes"
                raise ToyError(f"toyc cannot compile '{node.target}': {fault}")
        return self._copy_outside(node)

    def _drawn(self, node: fx.Node) -> fx.Node:
        like = node.all_input_nodes[0] if node.target in _DRAWS_LIKE else None

        def operand(each: fx.Node) -> fx.Node:
            if each is like:
                example = example_of(each)
                layout = list(map(self._size_outside, example.shape)), memory_order(example)
                return self._outer.call_function(
                    torch.empty_permuted, layout, {"dtype": example.dtype}
                )
            if not _is_size(each):
                fault = "its random numbers depend on a tensor's values"
                raise ToyError(f"toyc cannot compile '{node.target}': {fault}")
            return self._copy_outside(each)

        drawn = self._bare_copy(node, operand)
        if node.target is aten.bernoulli.p:  # Eager mode fills a mask in its order in memory.
            drawn.target = aten.bernoulli_.float
        return drawn

    def _bare_copy(self, node: fx.Node, operand: Callable[[fx.Node], fx.Node]) -> fx.Node:
        copy = self._outer.node_copy(node, operand)
        copy.meta = {}
        return copy

    def _base_of(self, node: fx.Node) -> fx.Node:
        while node not in self._outside and _is_view(node):
            node = node.all_input_nodes[0]
        return node

    def _copy_outside(self, node: fx.Node) -> Any:
        if node not in self._outside:
            if node.target in _OF_LAYOUTS:
                return self._size_outside(example_of(node))
            self._outside[node] = self._bare_copy(node, self._copy_outside)
        return self._outside[node]

    def _size_outside(self, size: Any) -> Any:
        """Sizes are formulas of the arguments' sizes, so they need no tensor from inside."""
        if isinstance(size, int):
            return size
        if size.node.expr in self._symbols:
            return self._symbols[size.node.expr]
        tracer = fx.proxy.GraphAppendingTracer(self._outer)
        known = {symbol: fx.Proxy(node, tracer) for symbol, node in self._symbols.items()}
        found = sympy_interp(PythonReferenceAnalysis, known, size.node.expr)
        return getattr(found, "node", found)

    def _copy_inside(self, results: list[fx.Node]) -> None:
        needed = set(results)
        nodes = list(self._whole.graph.nodes)
        for node in reversed(nodes):
            if node in needed and node not in self._outside:
                needed.update(node.all_input_nodes)
        for node in filter(needed.__contains__, nodes):
            if node in self._outside:
                self._passed(node)
            else:
                self._inside[node] = self.inner.node_copy(node, self._inside.__getitem__)

    def _passed(self, node: fx.Node) -> fx.Node:
        """A size is taken from a tensor that has it, so that the passes can see which are equal."""
        if node in self._inside:
            return self._inside[node]
        example = example_of(node)
        if isinstance(example, torch.SymInt) and example.node.expr in self._axes:
            owner, axis = self._axes[example.node.expr]
            self._inside[node] = _call(self.inner, aten.sym_size.int, self._passed(owner), axis)
            return self._inside[node]
        order = memory_order(example) if isinstance(example, torch.Tensor) else []
        self._arguments.append(_permuted(self._outer, self._outside[node], order))
        first_step = next((each for each in self.inner.nodes if each.op != "placeholder"), None)
        with self.inner.inserting_before(first_step or self.inner._root):
            parameter = self.inner.placeholder(node.name)
        parameter.meta["val"] = example.permute(order) if order else example
        self._inside[node] = _permuted(self.inner, parameter, inverse(order))
        return self._inside[node]
