"""`torch.compile(model, backend="toyc")`. PyTorch finds `compile_graph` by an entry point.

Dynamo captures graphs from Python. AOTAutograd makes a forward and a backward graph of each, in
which nothing is updated in place. torch-mlir lowers those to linalg, and toyc does the rest.
"""

from __future__ import annotations

import ctypes
import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import ml_dtypes
import numpy as np
import torch
from functorch.compile import make_boxed_func, min_cut_rematerialization_partition
from torch import fx
from torch._dynamo.backends.common import aot_autograd

import toyc
from toyc import extend
from toyc.importers.torch import decompositions
from toyc.importers.torch.boundary import Split, example_of
from toyc.importers.torch.to_linalg import as_linalg


class Graph:
    """A compiled graph. Its methods use the arguments of its latest call."""

    def __init__(self, kind: str, split: Split, options: Mapping[str, Any], remember: bool) -> None:
        self.kind = kind
        """"inference", "forward" or "backward"."""
        self.text = as_linalg(split.inner)
        """The module of MLIR that toyc is given."""
        self._main = toyc.compile(self.text, language="mlir", **options).main
        parameters = split.inner.find_nodes(op="placeholder")
        self._to_arrays = [_to_array(example_of(each)) for each in parameters]
        self._to_tensors = [_to_tensor(example_of(each).dtype) for each in split.results]
        self._remember = remember
        self._latest: list[Any] | None = None

    def __repr__(self) -> str:
        return f"<{self.kind} graph of {len(self._to_arrays)} tensors>"

    def __call__(self, *arguments: Any) -> list[Any]:
        arrays = [convert(each) for convert, each in zip(self._to_arrays, arguments, strict=True)]
        if self._remember:
            self._latest = arrays
        results = self._main(*arrays)
        listed = results if isinstance(results, tuple) else [results]
        return [convert(each) for convert, each in zip(self._to_tensors, listed, strict=True)]

    def explain(self) -> Any:
        """What each pass does, from linalg on."""
        return self._main.explain(*self._arguments())

    def profile(self, **how: Any) -> Any:
        """What each kernel takes."""
        return self._main.profile(*self._arguments(), **how)

    def schedule(self) -> str:
        """The steps that the loop passes take, as a script for the option `schedule`."""
        return self._main.schedule(*self._arguments())

    def _arguments(self) -> list[Any]:
        if self._latest is None:
            raise RuntimeError(f"this {self.kind} graph has not run yet")
        return self._latest


def _to_array(example: Any) -> Callable[[Any], Any]:
    """The array shares the tensor's memory. torch-mlir writes `uint8` as `i8`."""
    if not isinstance(example, torch.Tensor):
        return np.asarray
    if example.device.type != "cpu":
        raise toyc.ToyError(f"toyc compiles for the processor, but a tensor is on {example.device}")
    if example.dtype == torch.bfloat16:
        return lambda x: x.detach().view(torch.int16).numpy().view(ml_dtypes.bfloat16)
    if example.dtype == torch.uint8:
        return lambda x: x.numpy().view(np.int8)
    return lambda x: x.numpy(force=True)


def _to_tensor(dtype: Any) -> Callable[[Any], Any]:
    if dtype == torch.bfloat16:
        return lambda array: torch.from_numpy(array.view(np.int16)).view(dtype)
    if dtype == torch.uint8:
        return lambda array: torch.from_numpy(array.view(np.uint8))
    return torch.from_numpy  # type: ignore[no-any-return]


def _align(weight: Any) -> None:
    """Weights that are mapped from a file may lie at odd addresses. Each call would copy those."""
    if weight.device.type == "cpu" and weight.data_ptr() % weight.element_size():
        weight.data = weight.data.clone()


def compile_graph(
    captured: fx.GraphModule, arguments: Sequence[Any], options: Mapping[str, Any] | None = None
) -> Any:
    """The `options` are those of `toyc.compile`, and `graphs`: a list that gets each `Graph`."""
    settings = dict(options or {})
    graphs = settings.pop("graphs", None)
    inspect.signature(toyc.compile).bind("", language="mlir", **settings)
    extend.use_openmp(ctypes.CDLL(torch._C.__file__))
    for each in arguments:
        if isinstance(each, torch.nn.Parameter):
            _align(each)

    def compile_part(kind: str, whole: fx.GraphModule, _: Sequence[Any]) -> Any:
        split = Split(whole)
        if not split.results:
            return make_boxed_func(split.around(lambda *_: ()))
        graph = Graph(kind, split, settings, remember=graphs is not None)
        if graphs is not None:
            graphs.append(graph)
        return make_boxed_func(split.around(graph))

    with decompositions.plain_attention(captured):
        return aot_autograd(
            inference_compiler=partial(compile_part, "inference"),
            fw_compiler=partial(compile_part, "forward"),
            bw_compiler=partial(compile_part, "backward"),
            partition_fn=min_cut_rematerialization_partition,
            decompositions=decompositions.table(),
        )(captured, arguments)
