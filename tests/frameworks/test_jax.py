"""`toyc.from_jax`, judged by `jax.jit`."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

import toyc

RANDOM = np.random.default_rng(0)
X, Y = RANDOM.standard_normal((2, 6, 8), np.float32)
PLACES = RANDOM.integers(-9, 9, (6, 3), np.int32)


def agree(ours, theirs, tolerance=2e-5):
    assert jax.tree.structure(ours) == jax.tree.structure(theirs)
    for a, b in zip(jax.tree.leaves(ours), jax.tree.leaves(theirs), strict=True):
        assert isinstance(a, jax.Array) and (a.shape, a.dtype) == (b.shape, b.dtype)
        if jnp.issubdtype(a.dtype, jnp.floating):
            np.testing.assert_allclose(np.float64(a), np.float64(b), tolerance, tolerance)
        else:
            assert (a == b).all()


def pooled(x):
    return lax.reduce_window(x, -jnp.inf, lax.max, (2, 3), (2, 2), "SAME")


def convolved(x, y):
    image, filters = x.reshape(1, 2, 4, 6), y.reshape(4, 2, 2, 3)
    return lax.conv_general_dilated(image, filters, (2, 1), "SAME", rhs_dilation=(1, 2))


def attention(x, y):
    return jax.nn.dot_product_attention(*(a.reshape(1, 6, 2, 4) for a in (x, y, x)), is_causal=True)


def key():
    return jax.random.key(7)


FUNCTIONS = {
    "fori_loop": lambda x, y, i: lax.fori_loop(0, 5, lambda k, a: a.at[k].add(a[k + 1] * y[k]), x),
    "while_loop": lambda x, y, i: lax.while_loop(lambda a: a.max() < 99, lambda a: 2 * a, x),
    "scan": lambda x, y, i: lax.scan(lambda c, r: (jnp.tanh(c + r), c.sum()), y[0], x),
    "scan's gradient": lambda x, y, i: jax.grad(
        lambda x: lax.scan(lambda c, r: (jnp.tanh(c * r), c.sum()), y[0], x, reverse=True)[1].sum()
    )(x),
    "cond": lambda x, y, i: [lax.cond(p, jnp.sin, jnp.abs, x) for p in (x[0, 0] > 0, x[0, 0] < 0)],
    "switch": lambda x, y, i: jax.vmap(lambda k: lax.switch(k, [jnp.exp, jnp.cos], x))(i[0]),
    "gather": lambda x, y, i: (x[i], jnp.take_along_axis(x, i, 1), x.at[i[0]].get(mode="fill")),
    "scatter": lambda x, y, i: (x.at[i[0]].add(y[:3]), x.at[i[:, 0], i[:, 1]].max(y[0, :6])),
    "gather's gradient": lambda x, y, i: jax.grad(lambda x: (x[i] ** 2).sum())(x),
    "dynamic_slice": lambda x, y, i: lax.dynamic_update_slice(
        x, lax.dynamic_slice(y, i[0, :2], (2, 3)), i[1, :2]
    ),
    "sort": lambda x, y, i: (jnp.sort(x), jnp.argsort(i, axis=0), lax.top_k(x, 3), jnp.median(x)),
    "searchsorted": lambda x, y, i: jnp.searchsorted(jnp.sort(x[0]), y),
    "cumulative": lambda x, y, i: (jnp.cumsum(x, 1), lax.cummax(x, reverse=True), jnp.cumprod(i)),
    "windows": lambda x, y, i: (pooled(x), jax.grad(lambda x: (pooled(x) ** 2).sum())(x)),
    "convolution": lambda x, y, i: (
        convolved(x, y), jax.grad(lambda x, y: (convolved(x, y) ** 2).sum(), (0, 1))(x, y)
    ),
    "attention": lambda x, y, i: (attention(x, y), jax.grad(lambda x: attention(x, y).var())(x)),
    "einsum": lambda x, y, i: jnp.einsum("ab,cb,ad->dc", x, y, x),
    "integers": lambda x, y, i: (i // i[0], lax.rem(i, i[1:2]), lax.div(i, i * 0), i << 3, i**3),
    "unsigned": lambda x, y, i: (i.astype(jnp.uint8) // 3, i.astype(jnp.uint32).max()),
    "argmax": lambda x, y, i: (x.argmax(1), i.argmin(), jax.nn.one_hot(i, 4)),
    "functions": lambda x, y, i: (
        jax.nn.gelu(x, False), jax.nn.softplus(x), jnp.arcsinh(x), jnp.arctan2(x, y), jnp.cbrt(x),
        jnp.round(x * 2), jax.scipy.special.erfc(x), jnp.logaddexp(x, y), jnp.sinh(x), x % y,
    ),
    "uniform": lambda x, y, i: jax.random.uniform(key(), (5, 3)),
    "normal": lambda x, y, i: jax.vmap(jax.random.normal)(jax.random.split(key(), 4)),
    "choices": lambda x, y, i: (
        jax.random.permutation(key(), 20), jax.random.randint(key(), (9,), -5, 50),
        jax.random.categorical(key(), x), jax.random.bernoulli(key(), 0.3, (20,)),
    ),
    "nothing": lambda x, y, i: None,
    "empty": lambda x, y, i: (x[:0] @ y.T, x[:, :0].sum(1)),
}  # fmt: skip


@pytest.mark.parametrize("name", FUNCTIONS)
def test_results_are_those_of_jit(name):
    agree(toyc.from_jax(FUNCTIONS[name])(X, Y, PLACES), jax.jit(FUNCTIONS[name])(X, Y, PLACES))


@pytest.mark.parametrize("dtype", [jnp.float16, jnp.bfloat16])
def test_narrow_floats(dtype):
    def function(x, y):
        return jnp.tanh(x @ y.T), x * y

    x, y = jnp.asarray(X, dtype), jnp.asarray(Y, dtype)
    agree(toyc.from_jax(function)(x, y), jax.jit(function)(x, y), 2 * float(jnp.finfo(dtype).eps))


class State(NamedTuple):
    weights: dict
    key: jax.Array


def test_pytrees_keys_and_keywords_go_in_and_out():
    def step(state, x, *, rate):
        key, used = jax.random.split(state.key)
        noisy = x + jax.random.normal(used, x.shape)
        slopes = jax.grad(lambda w: jnp.tanh(noisy @ w["a"].T + w["b"][0]).var())(state.weights)
        return State(jax.tree.map(lambda w, g: w - rate * g, state.weights, slopes), key)

    ours = theirs = State({"a": Y, "b": [jnp.zeros(6), None]}, key())
    compiled = toyc.from_jax(step)
    for rate in 0.1, 0.2:
        ours, theirs = compiled(ours, X, rate=rate), step(theirs, X, rate=rate)
    agree(ours, theirs)


def test_each_signature_is_traced_once():
    seen = []

    def function(x, n):
        seen.append(n)
        return x[:n] * Y[0, 0]

    compiled = toyc.from_jax(function, static_argnums=1)
    for x, n in [(X, 2), (Y, 2), (X, 3), (X[1:], 3), (PLACES, 3), (X.copy(order="F"), 2)]:
        np.testing.assert_allclose(compiled(x, n), x[:n] * Y[0, 0], 1e-6)
    assert seen == [2, 3, 3, 3]


def test_it_can_be_explained_and_profiled():
    compiled = toyc.from_jax(lambda x, y: jnp.exp(x @ y.T), checked=True)
    assert "stablehlo-legalize-to-linalg" in str(compiled.explain(X, Y))
    assert "calls" in str(compiled.profile(X, Y))


@pytest.mark.parametrize(
    ("function", "name"),
    [
        (lambda x: jnp.fft.rfft(x).real, "complex|fft"),
        (lambda x: jnp.linalg.solve(x[:, :6], x), "custom_call"),
        (jax.scipy.special.gammaln, "lgamma"),
        (jax.scipy.special.i1e, "bessel_i1e"),
    ],
)
def test_what_cannot_be_compiled_is_named(function, name):
    with pytest.raises(toyc.ToyError, match=name):
        toyc.from_jax(function)(X)
