"""`toyc.from_jax`: JAX traces a function, and toyc compiles the StableHLO that comes of that."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from functools import update_wrapper
from typing import Any, NamedTuple

import jax
import numpy as np

import toyc


class _Traced(NamedTuple):
    main: Any
    constants: list[Any]
    """The arrays that the function closes over. They are passed, and so never become text."""
    structure: Any
    key_types: dict[int, Any]
    """For each result that is a random key, its dtype, which names the generator."""


class JaxFunction:
    """It is traced and compiled once for each structure, shape and dtype of its arguments."""

    def __init__(
        self,
        function: Callable[..., Any],
        static_argnums: int | Sequence[int],
        options: dict[str, Any],
    ) -> None:
        update_wrapper(self, function, updated=())
        self._function, self._options = function, options
        self._static = [static_argnums] if isinstance(static_argnums, int) else list(static_argnums)
        self._traced: dict[object, _Traced] = {}

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        traced, arrays = self._for(arguments, keywords)
        results = traced.main(*arrays)
        listed = [] if results is None else results if isinstance(results, tuple) else [results]
        leaves = jax.device_put(list(listed), may_alias=True)
        for place, dtype in traced.key_types.items():
            leaves[place] = jax.random.wrap_key_data(leaves[place], dtype=dtype)
        return traced.structure.unflatten(leaves)

    def explain(self, /, *arguments: Any, **keywords: Any) -> Any:
        """What each pass does for these arguments, from the StableHLO on."""
        traced, arrays = self._for(arguments, keywords)
        return traced.main.explain(*arrays)

    def profile(self, /, *arguments: Any, **keywords: Any) -> Any:
        """What each kernel takes for these arguments."""
        traced, arrays = self._for(arguments, keywords)
        return traced.main.profile(*arrays)

    def schedule(self, /, *arguments: Any, **keywords: Any) -> Any:
        """The steps that the loop passes take for these arguments, as a script for `schedule=`."""
        traced, arrays = self._for(arguments, keywords)
        return traced.main.schedule(*arrays)

    def _for(self, arguments: Sequence[Any], keywords: dict[str, Any]) -> tuple[_Traced, list[Any]]:
        static = {
            place: arguments[place]
            for place in range(len(arguments))
            if {place, place - len(arguments)} & {*self._static}
        }
        others = [None if place in static else each for place, each in enumerate(arguments)]
        leaves, structure = jax.tree.flatten((others, keywords))
        types = tuple(map(jax.typeof, leaves))
        fixed = tuple((place, type(each), each) for place, each in static.items())
        key = structure, types, fixed, jax.config.jax_enable_x64
        if key not in self._traced:

            def flat(*given: Any) -> Any:
                positional, named = structure.unflatten(given)
                return self._function(
                    *(static.get(k, each) for k, each in enumerate(positional)), **named
                )

            self._traced[key] = self._trace(flat, leaves)
        traced = self._traced[key]
        return traced, [*traced.constants, *map(_as_array, leaves, types)]

    def _trace(self, flat: Callable[..., Any], leaves: list[Any]) -> _Traced:
        closed, shapes = jax.make_jaxpr(flat, return_shape=True)(*leaves)
        results, structure = jax.tree.flatten(shapes)

        def evaluate(constants: list[Any], *given: Any) -> Any:
            return jax.core.eval_jaxpr(closed.jaxpr, constants, *given)

        traced = jax.jit(evaluate, keep_unused=True).trace(closed.consts, *leaves)
        text = traced.lower(lowering_platforms=("cpu",)).as_text()
        return _Traced(
            toyc.compile(text, language="mlir", **self._options).main,
            [_as_array(each, jax.typeof(each)) for each in closed.consts],
            structure,
            {k: each.dtype for k, each in enumerate(results) if _is_key(each)},
        )


def _is_key(item: Any) -> bool:
    return not isinstance(item.dtype, np.dtype)


def _as_array(leaf: Any, type: Any) -> Any:
    """A JAX array on the processor is not copied."""
    return np.asarray(jax.random.key_data(leaf)) if _is_key(type) else np.asarray(leaf, type.dtype)


def from_jax(
    function: Callable[..., Any], *, static_argnums: int | Sequence[int] = (), **options: Any
) -> JaxFunction:
    """Compile a function of JAX arrays, as `jax.jit` does. It takes and gives pytrees.

    `static_argnums` are the arguments that are no arrays, and the `options` are those of `compile`.
    """
    inspect.signature(toyc.compile).bind("", language="mlir", **options)
    return JaxFunction(function, static_argnums, options)
