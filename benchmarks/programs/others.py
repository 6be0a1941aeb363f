"""Neural networks, particles, maps and a dynamic program."""

import numba
import numpy as np

from programs.table import entry, jit, rand


def softmax(x):
    e = np.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)


SOFTMAX = """
def softmax(x) {
  var e = exp(x - max(x, axis=-1, keepdims=1));
  return e / sum(e, axis=-1, keepdims=1);
}
"""
entry("softmax", SOFTMAX + "def f(x) { return softmax(x); }", rand((14, 16, 128, 128)), softmax)


def mlp(x, w1, b1, w2, b2, w3, b3):
    return softmax(np.maximum(np.maximum(x @ w1 + b1, 0) @ w2 + b2, 0) @ w3 + b3)


entry(
    "mlp",
    SOFTMAX
    + """
def f(x, w1, b1, w2, b2, w3, b3) {
  return softmax(maximum(maximum(x @ w1 + b1, 0) @ w2 + b2, 0) @ w3 + b3);
}""",
    lambda r: tuple(
        (r.random(s) - 0.5) / 8
        for s in [(8, 3), (3, 8000), 8000, (8000, 2000), 2000, (2000, 2000), 2000]
    ),
    mlp,
)


def conv(x, w):
    k = len(w)
    out = np.empty((len(x), x.shape[1] - k + 1, x.shape[2] - k + 1, w.shape[3]))
    for i in range(out.shape[1]):
        for j in range(out.shape[2]):
            out[:, i, j] = (x[:, i : i + k, j : j + k, :, None] * w).sum(axis=(1, 2, 3))
    return out


@jit
def conv_nb(x, w):
    k = len(w)
    out = np.zeros((len(x), x.shape[1] - k + 1, x.shape[2] - k + 1, w.shape[3]))
    for n in range(len(x)):
        for i in range(out.shape[1]):
            for j in range(out.shape[2]):
                for p in range(k):
                    for q in range(k):
                        for c in range(x.shape[3]):
                            s = x[n, i + p, j + q, c]
                            for o in range(w.shape[3]):
                                out[n, i, j, o] += s * w[p, q, c, o]
    return out


CONV = """
def conv(x, w) {
  var k = dim(w, 0);
  var out = zeros(dim(x, 0), dim(x, 1) - k + 1, dim(x, 2) - k + 1, dim(w, 3));
  for i in range(dim(out, 1)) {
    for j in range(dim(out, 2)) {
      var patch = reshape(x[:, i:i + k, j:j + k], dim(x, 0), k, k, dim(x, 3), 1);
      out[:, i, j] = sum(sum(sum(patch * w, axis=1), axis=1), axis=1);
    }
  }
  return out;
}
"""
entry(
    "conv2d",
    CONV + "def f(x, w, b) { return conv(x, w) + b; }",
    rand((8, 32, 32, 3), (5, 5, 3, 16), 16),
    lambda x, w, b: conv(x, w) + b,
    lambda x, w, b: conv_nb(x, w) + b,
)


def nbody(x, v, m, steps):
    def pull(x):
        dx = x[:, 0] - x[:, 0:1]
        dy = x[:, 1] - x[:, 1:2]
        dz = x[:, 2] - x[:, 2:3]
        s = (dx**2 + dy**2 + dz**2 + 0.01) ** -1.5
        return np.stack([(dx * s) @ m, (dy * s) @ m, (dz * s) @ m], axis=1)

    for _ in range(steps):
        v = v + 0.001 * pull(x)
        x = x + 0.001 * v
    return x, v


@jit
def nbody_nb(x, v, m, steps):
    x = x.copy()
    v = v.copy()
    for _ in range(steps):
        for i in range(len(x)):
            a = 0.0
            b = 0.0
            c = 0.0
            for j in range(len(x)):
                dx = x[j, 0] - x[i, 0]
                dy = x[j, 1] - x[i, 1]
                dz = x[j, 2] - x[i, 2]
                s = m[j] * (dx**2 + dy**2 + dz**2 + 0.01) ** -1.5
                a += dx * s
                b += dy * s
                c += dz * s
            v[i, 0] += 0.001 * a
            v[i, 1] += 0.001 * b
            v[i, 2] += 0.001 * c
        x += 0.001 * v
    return x, v


entry(
    "nbody",
    """
def pull(x, m) {
  var dx = x[:, 0] - x[:, 0:1]; var dy = x[:, 1] - x[:, 1:2]; var dz = x[:, 2] - x[:, 2:3];
  var s = pow(pow(dx, 2) + pow(dy, 2) + pow(dz, 2) + 0.01, -1.5);
  return transpose([(dx * s) @ m, (dy * s) @ m, (dz * s) @ m]);
}
def f(x, v, m, steps) {
  for t in range(steps) { v = v + 0.001 * pull(x, m); x = x + 0.001 * v; }
  return {x, v};
}""",
    rand((100, 3), (100, 3), 100, then=(200,)),
    nbody,
    nbody_nb,
)


def go_fast(a):
    s = 0.0
    for i in range(len(a)):
        s += np.tanh(a[i, i])
    return a + s


entry(
    "go_fast",
    """
def f(a) { var s = 0; for i in range(dim(a, 0)) { s = s + tanh(a[i, i]); } return a + s; }""",
    rand((3500, 3500)),
    go_fast,
    jit(go_fast),
)


def compute(a, b, p, q, r):
    return np.minimum(np.maximum(a, 2), 10) * p + b * q + r


entry(
    "compute",
    "def f(a, b, p, q, r) { return minimum(maximum(a, 2), 10) * p + b * q + r; }",
    lambda r: (*r.integers(0, 1000, (2, 1900, 1900)), 4, 3, 9),
    compute,
    jit(compute),
)  # int64, as in NPBench


def azimint(d, r, n):
    top = r.max()
    out = np.zeros(n)
    for i in range(n):
        out[i] = d[(top * i / n <= r) & (r < top * (i + 1) / n)].mean()
    return out


@numba.njit(fastmath={"reassoc"})
def azimint_nb(d, r, n):
    top = r.max()
    out = np.zeros(n)
    for i in range(n):
        lo = top * i / n
        hi = top * (i + 1) / n
        s = 0.0
        c = 0
        for k in range(len(r)):
            if (lo <= r[k]) & (r[k] < hi):
                s += d[k]
                c += 1
        out[i] = s / c
    return out


entry(
    "azimint_naive",
    """
def f(d, r, n) {
  var top = max(r);
  var out = zeros(n);
  for i in range(n) {
    var ring = (top * i / n <= r) * (r < top * (i + 1) / n);
    out[i] = sum(d * ring) / sum(ring);
  }
  return out;
}""",
    rand(200000, 200000, then=(200,)),
    azimint,
    azimint_nb,
)


def mandelbrot(x, y, steps):
    c = x + 1j * y[:, None]
    z = np.zeros_like(c)
    n = np.zeros(c.shape)
    for _ in range(steps):
        live = z.real**2 + z.imag**2 < 4
        n += live
        z[live] = z[live] ** 2 + c[live]
    return n


@numba.njit
def mandelbrot_nb(x, y, steps):
    n = np.zeros((len(y), len(x)))
    for i in range(len(y)):
        for j in range(len(x)):
            c = complex(x[j], y[i])
            z = 0j
            k = 0
            while k < steps and z.real**2 + z.imag**2 < 4:
                z = z * z + c
                k += 1
            n[i, j] = k
    return n


entry(
    "mandelbrot1",
    """
def f(x, y, steps) {
  var n = zeros(dim(y, 0), dim(x, 0));
  var re = n; var im = n;
  for t in range(steps) {
    var live = re * re + im * im < 4;
    n = n + live;
    var next = where(live, re * re - im * im + x, re);
    im = where(live, 2 * re * im + reshape(y, -1, 1), im);
    re = next;
  }
  return n;
}""",
    lambda r: (np.linspace(-2, 0.6, 300), np.linspace(-1.2, 1.2, 250), 60),
    mandelbrot,
    mandelbrot_nb,
)


def fft(x):  # radix-2 Stockham
    z = x.astype(complex).reshape(1, -1)
    while z.shape[1] > 1:
        h = z.shape[1] // 2
        t = z[:, h:] * np.exp(-1j * np.pi * np.arange(len(z)) / len(z))[:, None]
        z = np.concatenate([z[:, :h] + t, z[:, :h] - t])
    return z.real.ravel(), z.imag.ravel()


entry(
    "stockham_fft",
    """
def f(x) {
  var n = dim(x, 0);
  var re = x; var im = zeros(n); var rows = 1;
  while rows < n {
    var a = reshape(re, rows, 2, -1); var b = reshape(im, rows, 2, -1);
    var angle = reshape(-3.141592653589793 * arange(rows) / rows, -1, 1);
    var c = cos(angle); var s = sin(angle);
    var tr = a[:, 1] * c - b[:, 1] * s; var ti = a[:, 1] * s + b[:, 1] * c;
    re = reshape([a[:, 0] + tr, a[:, 0] - tr], n);
    im = reshape([b[:, 0] + ti, b[:, 0] - ti], n);
    rows = rows * 2;
  }
  return {re, im};
}""",
    rand(2**18),
    fft,
)


def floyd(d):
    for k in range(len(d)):
        d = np.minimum(d, d[:, k : k + 1] + d[k])
    return d


@jit
def floyd_nb(d):
    d = d.copy()
    for k in range(len(d)):
        via = d[k].copy()
        for i in range(len(d)):
            s = d[i, k]
            for j in range(len(d)):
                d[i, j] = min(d[i, j], s + via[j])
    return d


entry(
    "floyd_warshall",
    """
def f(d) { for k in range(dim(d, 0)) { d = minimum(d, d[:, k:k + 1] + d[k]); } return d; }""",
    lambda r: (np.floor(1 + 999 * r.random((350, 350))),),
    floyd,
    floyd_nb,
)
