"""Kernels called through the Python API, beside NumPy, Numba and JAX."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from statistics import geometric_mean
from typing import Any

import jax
import numpy as np
import peers
from measuring import Figure, side_by_side

import toyc
from toyc.profiler import limits

jax.config.update("jax_enable_x64", True)

PEERS = ("NumPy", "Numba", "JAX")
Shape = tuple[int, ...]


@dataclass
class Kernel:
    name: str
    with_arrays: Callable[..., Any]
    """Takes `numpy` or `jax.numpy`, and then the arguments."""
    with_numba: Callable[..., Any]
    sizes: list[list[Shape]]
    """The shapes of the arguments, for each run."""
    body: str = ""


def _alike(count: int, *shapes: Shape) -> list[list[Shape]]:
    return [[shape] * count for shape in shapes]


def _softmax(xp: Any, a: Any) -> Any:
    e = xp.exp(a - a.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)


VECTORS = (65_536,), (16 << 20,)
MATRICES = (2048, 2048), (1900, 2111)
SOFTMAX = "var e = exp(a - max(a, axis=1, keepdims=1)); return e / sum(e, axis=1, keepdims=1);"

# fmt: off
MAIN = [
    Kernel("max(a)", lambda xp, a: a.max(), peers.maximum, _alike(1, *VECTORS)),
    Kernel("sum(a)", lambda xp, a: a.sum(), peers.total, _alike(1, *VECTORS)),
    Kernel("sum((a - b) * (a - b))", lambda xp, a, b: ((a - b) * (a - b)).sum(),
           peers.distance, _alike(2, *VECTORS)),
    Kernel("a * b + c * a - b", lambda xp, a, b, c: a * b + c * a - b,
           peers.chain, _alike(3, *MATRICES)),
    Kernel("transpose(a) * b", lambda xp, a, b: a.T * b,
           peers.transposed_product, [[shape[::-1], shape] for shape in MATRICES]),
    Kernel("sum(a, axis=0)", lambda xp, a: a.sum(0), peers.column_sums, _alike(1, *MATRICES)),
    Kernel("max(a, axis=1)", lambda xp, a: a.max(1), peers.row_maxima, _alike(1, *MATRICES)),
    Kernel("(a - min(a)) / (max(a) - min(a))",
           lambda xp, a: (a - (low := a.min())) / (a.max() - low),
           peers.rescaled, _alike(1, *MATRICES)),
    Kernel("softmax by rows", _softmax, peers.softmax, _alike(1, *MATRICES), SOFTMAX),
    Kernel("a @ b", lambda xp, a, b: a @ b,
           peers.product, [[(1024, 1024)] * 2, [(2048, 256), (256, 128)]]),
]
"""The geometric means are taken over these."""

OTHERS = [
    Kernel("normalised rows", lambda xp, a: a / xp.sqrt((a * a).sum(1, keepdims=True)),
           peers.normalised_rows, _alike(1, (3001, 777)),
           "return a / sqrt(sum(a * a, axis=1, keepdims=1));"),
    Kernel("tanh(a @ b + c)", lambda xp, a, b, c: xp.tanh(a @ b + c),
           peers.layer, [[(999, 501), (501, 333), (333,)]]),
    Kernel("a @ b", lambda xp, a, b: a @ b, peers.product, [[(2048, 2048), (2048,)]]),
    Kernel("sum(a, axis=1)", lambda xp, a: a.sum(1),
           peers.row_sums, _alike(1, (1_000_000, 3), (200_000, 20))),
    Kernel("sum(a, axis=0)", lambda xp, a: a.sum(0),
           peers.column_sums, _alike(1, (1_000_000, 3), (200_000, 20))),
    Kernel("softmax by rows", _softmax, peers.softmax, _alike(1, (300_000, 10)), SOFTMAX),
    Kernel("argmax(a, axis=1)", lambda xp, a: a.argmax(1),
           peers.row_argmax, _alike(1, (2048, 2048))),
    Kernel("log(a)", lambda xp, a: xp.log(a), peers.logarithm, _alike(1, (1_000_001,))),
]
"""Other kernels of the same kinds, and awkward shapes."""
# fmt: on


@dataclass
class Race:
    kernel: str
    size: str
    seconds: list[float]
    """toyc's, and then each peer's."""
    first_call: list[float]
    """toyc's and JAX's, with compiling."""
    limit: float
    """The seconds that reading the data, or the multiplications alone, would take."""

    @property
    def speed(self) -> float:
        return min(self.seconds[1:]) / self.seconds[0]

    @property
    def fastest_peer(self) -> str:
        return min(zip(self.seconds[1:], PEERS, strict=True))[1]


def races(kernels: list[Kernel]) -> Iterator[Race]:
    random = np.random.default_rng(0)
    for kernel in kernels:
        for shapes in kernel.sizes:
            yield _race(kernel, [random.random(shape) for shape in shapes])


def _race(kernel: Kernel, arrays: list[Any]) -> Race:
    body = kernel.body or f"return {kernel.name};"
    source = f"def f({', '.join('abc'[: len(arrays)])}) {{ {body} }}"
    placed = [jax.device_put(array) for array in arrays]

    def with_toyc() -> Callable[[], Any]:
        return partial(toyc.compile(source).f, *arrays)

    def with_jax() -> Callable[[], Any]:
        function = jax.jit(lambda *given: kernel.with_arrays(jax.numpy, *given))
        return lambda: function(*placed).block_until_ready()

    with_numpy = partial(kernel.with_arrays, np, *arrays)
    contenders = [with_toyc(), with_numpy, partial(kernel.with_numba, *arrays), with_jax()]
    expected = with_numpy()
    for contender in contenders:
        np.testing.assert_allclose(contender(), expected, rtol=1e-10, atol=1e-12)

    seconds = side_by_side(*contenders, rounds=3, warm=True)
    first_call = side_by_side(lambda: with_toyc()(), lambda: with_jax()(), rounds=3)
    footprint = sum(array.nbytes for array in arrays) + expected.nbytes
    limit = footprint / limits.bytes_per_second(footprint)
    if "@" in kernel.name:
        limit = max(limit, 2 * expected.size * len(arrays[1]) / limits.flops_per_second())
    shapes = [array.shape for array in arrays[:2]] if "@" in kernel.name else [arrays[-1].shape]
    size = " by ".join(" x ".join(f"{n:,}" if n > 9999 else str(n) for n in s) for s in shapes)
    return Race(kernel.name, size, seconds, first_call, limit)


def figures(main: list[Race], others: list[Race]) -> Iterator[Figure]:
    unit = "x the fastest peer's speed"
    yield Figure("main kernels, geometric mean", geometric_mean(r.speed for r in main), unit, 1.5)
    yield Figure(
        "other kernels, geometric mean", geometric_mean(r.speed for r in others), unit, 1.5
    )
    yield Figure("the worst kernel", min(race.speed for race in main + others), unit, 0.8)
    ours, theirs = map(geometric_mean, zip(*(race.first_call for race in main), strict=True))
    yield Figure("compile and first call", ours / theirs, "x JAX's time", 0, 1, (ours, theirs))

    ours, theirs = max((race.first_call for race in main), key=lambda pair: pair[0] / pair[1])
    yield Figure("the worst of those", ours / theirs, "x JAX's time", 0, 4, (ours, theirs))

    yield from warm_calls()


ADD = {
    "toy": "def f(a, b) { return a + b; }",
    "mlir": """func.func @f(%a: tensor<?xf64>, %b: tensor<?xf64>) -> tensor<?xf64> {
      %sum = arith.addf %a, %b : tensor<?xf64>
      return %sum : tensor<?xf64>
    }""",
}


def warm_calls() -> Iterator[Figure]:
    a = np.ones(4)
    for language, source in ADD.items():
        add = toyc.compile(source, language=language).f
        ours, theirs = side_by_side(partial(add, a, a), partial(np.add, a, a), rounds=5, warm=True)
        work = f"a warm call on four elements, of {'Toy' if language == 'toy' else 'MLIR'}"
        yield Figure(work, ours / theirs, "x a ufunc's", 0, 2, (ours, theirs))
