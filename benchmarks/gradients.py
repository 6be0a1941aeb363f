"""`grad`: beside JAX's, and beside the function that it differentiates."""

from collections.abc import Iterator
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from measuring import Figure, side_by_side

import toyc

jax.config.update("jax_enable_x64", True)

CLASSIFIER = """
struct Layers { var w1; var b1; var w2; var b2; }

def loss(Layers p, x, labels) {
  var scores = tanh(x @ p.w1 + p.b1) @ p.w2 + p.b2;
  scores -= max(scores, axis=1, keepdims=1);
  var log_chances = scores - log(sum(exp(scores), axis=1, keepdims=1));
  return -mean(sum(labels * log_chances, axis=1));
}

def gradient(Layers p, x, labels) { return grad(loss)(p, x, labels); }
"""

# The body of a function of `x`, and the shape of that.
LOOPS = {
    "a recurrence with a branch, on 1,000,000 elements": (
        """for i in range(1, dim(x, 0)) { if x[i] > 0.5 { x[i] *= x[i - 1]; } else { x[i] += 1; } }
        return sum(x);""",
        (1_000_000,),
    ),
    "a `while` of 1,000,000 steps": (
        """var s = 1;
        var i = 0;
        while i < dim(x, 0) { s = s * x[i] + 1; i += 1; }
        return s;""",
        (1_000_000,),
    ),
    "100 steps of diffusion, on 100,000 elements": (
        """for t in range(100) { x[1:-1] += 0.1 * (x[2:] - 2 * x[1:-1] + x[:-2]); }
        return sum(x * x);""",
        (100_000,),
    ),
    "the same with a rate that depends on `x`": (
        """for t in range(100) { x[1:-1] += 0.1 * x[1:-1] * (x[2:] - 2 * x[1:-1] + x[:-2]); }
        return sum(x * x);""",
        (100_000,),
    ),
}


def loss(p, x, labels):
    w1, b1, w2, b2 = p
    scores = jnp.tanh(x @ w1 + b1) @ w2 + b2
    scores -= scores.max(axis=1, keepdims=True)
    log_chances = scores - jnp.log(jnp.exp(scores).sum(axis=1, keepdims=True))
    return -(labels * log_chances).sum(axis=1).mean()


def classifier(random: np.random.Generator) -> Figure:
    layers = tuple(random.normal(0, 0.1, shape) for shape in [(200, 300), 300, (300, 10), 10])
    arguments = layers, random.normal(size=(256, 200)), np.eye(10)[random.integers(0, 10, 256)]
    ours = partial(toyc.compile(CLASSIFIER).gradient, *arguments)
    compiled, placed = jax.jit(jax.grad(loss)), jax.device_put(arguments)

    def theirs():
        return jax.block_until_ready(compiled(*placed))

    for a, b in zip(ours(), theirs(), strict=True):
        np.testing.assert_allclose(a, b, rtol=1e-9, atol=1e-14)
    seconds = side_by_side(ours, theirs, rounds=5, warm=True)
    work = "the gradient of a two-layer classifier"
    return Figure(work, seconds[1] / seconds[0], "x JAX's speed", 1, seconds=(*seconds,))


def figures() -> Iterator[Figure]:
    random = np.random.default_rng(0)
    yield classifier(random)
    for work, (body, shape) in LOOPS.items():
        program = toyc.compile(f"def f(x) {{ {body} }} def g(x) {{ return grad(f)(x); }}")
        x = random.random(shape)
        seconds = side_by_side(partial(program.g, x), partial(program.f, x), rounds=3, warm=True)
        unit = "x the function's time"
        yield Figure(work, seconds[0] / seconds[1], unit, at_most=10, seconds=(*seconds,))
