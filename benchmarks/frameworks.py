"""Measures `torch.compile(..., backend="toyc")` beside eager mode, and `from_jax` beside `jax.jit`.

Usage: python benchmarks/frameworks.py [WORK ...]
"""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import torch
import transformers
from measuring import Figure, print_table, side_by_side
from torch import nn
from torch.nn import functional

import toyc


def race(work: str, ours: Callable[[], Any], theirs: Callable[[], Any], target: float) -> Figure:
    times = side_by_side(ours, theirs, rounds=5, warm=True)
    return Figure(work, times[1] / times[0], "x the peer's speed", target, seconds=tuple(times))


def training(work: str, network: nn.Module, loss: Callable[[], torch.Tensor]) -> Figure:
    """A step is the loss, its gradients, and PyTorch's own SGD."""
    torch.compiler.reset()  # Or sizes that differ from the last race would become unknown.
    optimiser = torch.optim.SGD(network.train().parameters(), lr=1e-4)
    ways = torch.compile(loss, backend="toyc", fullgraph=True), loss

    def gradient(way: Callable[[], torch.Tensor]) -> torch.Tensor:
        torch.manual_seed(0)
        return nn.utils.parameters_to_vector(torch.autograd.grad(way(), [*network.parameters()]))

    def step(way: Callable[[], torch.Tensor]) -> None:
        optimiser.zero_grad()
        way().backward()
        optimiser.step()

    ours, theirs = map(gradient, ways)
    assert (ours - theirs).norm() < 0.01 * theirs.norm()  # Rounding can turn a near tie.
    return race(work, *(partial(step, way) for way in ways), target=1)


def classifying(work: str, network: nn.Module, batch: torch.Tensor) -> Figure:
    labels = torch.randint(10, batch.shape[:1])
    return training(work, network, lambda: functional.cross_entropy(network(batch), labels))


def mlp() -> Figure:
    layers = nn.Linear(784, 512), nn.ReLU(), nn.Linear(512, 256), nn.ReLU(), nn.Linear(256, 10)
    work = "PyTorch: training an MLP of 784, 512, 256 and 10, on a batch of 128"
    return classifying(work, nn.Sequential(*layers), torch.randn(128, 784))


def cnn() -> Figure:
    def block(before: int, after: int) -> list[nn.Module]:
        convolution = nn.Conv2d(before, after, 3, padding=1)
        return [convolution, nn.BatchNorm2d(after), nn.ReLU(), nn.MaxPool2d(2)]

    head = nn.Flatten(), nn.Dropout(0.25), nn.Linear(64 * 8 * 8, 10)
    work = "PyTorch: training a CNN of two blocks, on 32 images of 3 x 32 x 32"
    network = nn.Sequential(*block(3, 32), *block(32, 64), *head)
    return classifying(work, network, torch.randn(32, 3, 32, 32))


def minilm() -> Figure:
    name = "sentence-transformers/all-MiniLM-L6-v2"
    network = transformers.AutoModelForSequenceClassification.from_pretrained(name)
    tokens, labels = torch.randint(1000, 20000, (8, 64)), torch.randint(2, (8,))
    work = "PyTorch: training MiniLM on 8 texts of 64 tokens"
    return training(work, network, lambda: functional.cross_entropy(network(tokens)[0], labels))


def generate() -> Figure:
    name, tokens = "distilbert/distilgpt2", torch.randint(1000, 20000, (1, 16))
    ours, theirs = (transformers.AutoModelForCausalLM.from_pretrained(name) for _ in range(2))
    ours.forward = torch.compile(ours.forward, backend="toyc", fullgraph=True)
    how = {"attention_mask": torch.ones_like(tokens), "min_new_tokens": 32, "max_new_tokens": 32}
    ways = [partial(each.generate, tokens, pad_token_id=0, **how) for each in (ours, theirs)]
    torch.testing.assert_close(ways[0](), ways[1]())
    return race("PyTorch: `generate()` on distilgpt2, 32 tokens after 16", *ways, target=1.3)


def beside_jit(work: str, function: Callable[..., Any], *arguments: Any) -> Figure:
    def call(way: Callable[..., Any]) -> Any:
        return jax.block_until_ready(way(*arguments))

    ways = [partial(call, each(function)) for each in (toyc.from_jax, jax.jit)]
    jax.tree.map(partial(np.testing.assert_allclose, rtol=1e-3, atol=1e-4), ways[0](), ways[1]())
    return race(work, *ways, target=1)


def normal(*shape: int) -> jax.Array:
    return jax.random.normal(jax.random.key(sum(shape)), shape) / shape[0] ** 0.5


def jax_step() -> Figure:
    def loss(layers: Any, x: jax.Array, labels: jax.Array) -> jax.Array:
        for weights, bias in layers:
            scores = x @ weights + bias
            x = jax.nn.relu(scores)
        return -jnp.take_along_axis(jax.nn.log_softmax(scores), labels[:, None], 1).mean()

    def step(layers: Any, *batch: jax.Array) -> Any:
        return jax.tree.map(lambda w, g: w - 0.01 * g, layers, jax.grad(loss)(layers, *batch))

    layers = [(normal(m, n), normal(n)) for m, n in [(784, 512), (512, 256), (256, 10)]]
    work = "JAX: training the same MLP"
    return beside_jit(work, step, layers, normal(128, 784), jnp.arange(128) % 10)


def jax_attention() -> Figure:
    attention = partial(jax.nn.dot_product_attention, is_causal=True)
    q, k, v = normal(3, 4, 256, 8, 64)
    return beside_jit("JAX: causal attention, 4 x 8 heads of 256 x 64", attention, q, k, v)


def jax_scan() -> Figure:
    def recurrent(w: jax.Array, u: jax.Array, inputs: jax.Array) -> Any:
        def step(state: jax.Array, x: jax.Array) -> tuple[jax.Array, jax.Array]:
            return (jnp.tanh(state @ w + x @ u),) * 2

        return jax.lax.scan(step, jnp.zeros((16, 128)), inputs)

    work = "JAX: a recurrent layer of 128 as a scan, 200 steps on a batch of 16"
    return beside_jit(work, recurrent, normal(128, 128) / 2, normal(64, 128), normal(200, 16, 64))


def main(wanted: list[str]) -> int:
    torch.manual_seed(0)
    races = mlp, cnn, minilm, generate, jax_step, jax_attention, jax_scan
    figures = [each() for each in races if each.__name__ in wanted or not wanted]
    print_table(["work", "toyc", "peer", "figure", "target", ""], map(Figure.cells, figures))
    return 0 if all(figure.holds for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
