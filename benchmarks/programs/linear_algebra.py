"""Products, solvers and a sparse matrix."""

import math

import numpy as np

from programs.table import entry, jit, rand


def spd(r, n):
    m = r.random((n, n))
    return m @ m.T / n + 2 * np.eye(n)


def gemm(a, b, c, p, q):
    return p * a @ b + q * c


entry(
    "gemm",
    "def f(a, b, c, p, q) { return p * a @ b + q * c; }",
    rand((1000, 1100), (1100, 1200), (1000, 1200), then=(1.5, 1.2)),
    gemm,
    jit(gemm),
)


def k3mm(a, b, c, d):
    return a @ b @ c @ d


entry(
    "k3mm",
    "def f(a, b, c, d) { return a @ b @ c @ d; }",
    rand((700, 750), (750, 800), (800, 850), (850, 900)),
    k3mm,
)


def atax(a, x):
    return (a @ x) @ a


entry("atax", "def f(a, x) { return (a @ x) @ a; }", rand((4000, 5000), 5000), atax)


def gesummv(a, b, x, p, q):
    return p * a @ x + q * b @ x


@jit
def gesummv_nb(a, b, x, p, q):
    y = np.empty(len(a))
    for i in range(len(a)):
        s = 0.0
        t = 0.0
        for j in range(len(x)):
            s += a[i, j] * x[j]
            t += b[i, j] * x[j]
        y[i] = p * s + q * t
    return y


entry(
    "gesummv",
    "def f(a, b, x, p, q) { return p * a @ x + q * b @ x; }",
    rand((2500, 2500), (2500, 2500), 2500, then=(1.5, 1.2)),
    gesummv,
    gesummv_nb,
)


def covariance(d):
    c = d - d.mean(axis=0)
    m = d.shape[1]
    out = np.zeros((m, m))
    for i in range(m):
        row = c[:, i] @ c[:, i:] / (len(d) - 1)
        out[i, i:] = row
        out[i:, i] = row
    return out


entry(
    "covariance",
    """
def f(d) {
  var c = d - mean(d, axis=0);
  var m = dim(d, 1);
  var out = zeros(m, m);
  for i in range(m) {
    var row = c[:, i] @ c[:, i:] / (dim(d, 0) - 1);
    out[i, i:] = row; out[i:, i] = row;
  }
  return out;
}""",
    rand((700, 600)),
    covariance,
)

entry(
    "covariance2",
    """
def f(d) { var c = d - mean(d, axis=0); return transpose(c) @ c / (dim(d, 0) - 1); }""",
    rand((2000, 1000)),
    lambda d: np.cov(d.T),
)


def syrk(c, a):
    c = c.copy()
    for i in range(len(a)):
        c[i, : i + 1] *= 1.2
        for k in range(a.shape[1]):
            c[i, : i + 1] += 1.5 * a[i, k] * a[: i + 1, k]
    return c


@jit
def syrk_nb(c, a):
    c = c.copy()
    for i in range(len(a)):
        for j in range(i + 1):
            c[i, j] *= 1.2
        for k in range(a.shape[1]):
            s = 1.5 * a[i, k]
            for j in range(i + 1):
                c[i, j] += s * a[j, k]
    return c


entry(
    "syrk",
    """
def f(c, a) {
  for i in range(dim(a, 0)) {
    c[i, :i + 1] = c[i, :i + 1] * 1.2;
    for k in range(dim(a, 1)) { c[i, :i + 1] = c[i, :i + 1] + 1.5 * a[i, k] * a[:i + 1, k]; }
  }
  return c;
}""",
    rand((200, 200), (200, 150)),
    syrk,
    syrk_nb,
)


def spmv(start, col, val, x):
    y = np.empty(len(start) - 1)
    for i in range(len(y)):
        s = slice(start[i], start[i + 1])
        y[i] = val[s] @ x[col[s]]
    return y


@jit
def spmv_nb(start, col, val, x):
    y = np.empty(len(start) - 1)
    for i in range(len(y)):
        s = 0.0
        for k in range(start[i], start[i + 1]):
            s += val[k] * x[col[k]]
        y[i] = s
    return y


def spmv_in(r, n=30000):
    start = np.concatenate([[0], np.cumsum(r.integers(0, 17, n))])
    return start, r.integers(0, n, start[-1]), r.random(start[-1]), r.random(n)


entry(
    "spmv",
    """
def f(start, col, val, x) {
  var y = zeros(dim(start, 0) - 1);
  for i in range(dim(y, 0)) { y[i] = val[start[i]:start[i + 1]] @ x[col[start[i]:start[i + 1]]]; }
  return y;
}""",
    spmv_in,
    spmv,
    spmv_nb,
)


def cholesky(a):
    a = a.copy()
    for i in range(len(a)):
        for j in range(i):
            a[i, j] = (a[i, j] - a[i, :j] @ a[j, :j]) / a[j, j]
        a[i, i] = np.sqrt(a[i, i] - a[i, :i] @ a[i, :i])
    return a


@jit
def cholesky_nb(a):
    a = a.copy()
    for i in range(len(a)):
        for j in range(i + 1):
            s = 0.0
            for k in range(j):
                s += a[i, k] * a[j, k]
            a[i, j] = (a[i, j] - s) / a[j, j] if j < i else math.sqrt(a[i, i] - s)
    return a


entry(
    "cholesky",
    """
def f(a) {
  for i in range(dim(a, 0)) {
    for j in range(i) { a[i, j] = (a[i, j] - a[i, :j] @ a[j, :j]) / a[j, j]; }
    a[i, i] = sqrt(a[i, i] - a[i, :i] @ a[i, :i]);
  }
  return a;
}""",
    lambda r: (spd(r, 300),),
    cholesky,
    cholesky_nb,
)


def trisolv(low, b):
    x = np.zeros(len(b))
    for i in range(len(b)):
        x[i] = (b[i] - low[i, :i] @ x[:i]) / low[i, i]
    return x


entry(
    "trisolv",
    """
def f(l, b) {
  var x = zeros(dim(b, 0));
  for i in range(dim(b, 0)) { x[i] = (b[i] - l[i, :i] @ x[:i]) / l[i, i]; }
  return x;
}""",
    lambda r: (r.random((5000, 5000)) + 5000 * np.eye(5000), r.random(5000)),
    trisolv,
    jit(trisolv),
)


def durbin(r):
    y = np.zeros(len(r))
    y[0] = g = -r[0]
    e = 1.0
    for k in range(1, len(r)):
        e *= 1 - g * g
        g = -(r[k] + r[:k][::-1] @ y[:k]) / e
        y[:k] = y[:k] + g * y[:k][::-1]
        y[k] = g
    return y


@jit
def durbin_nb(r):
    y = np.zeros(len(r))
    z = np.zeros(len(r))
    y[0] = g = -r[0]
    e = 1.0
    for k in range(1, len(r)):
        e *= 1 - g * g
        s = r[k]
        for i in range(k):
            s += r[k - 1 - i] * y[i]
        g = -s / e
        for i in range(k):
            z[i] = y[i] + g * y[k - 1 - i]
        for i in range(k):
            y[i] = z[i]
        y[k] = g
    return y


entry(
    "durbin",
    """
def flip(v) { return v[dim(v, 0) - 1 - arange(dim(v, 0))]; }
def f(r) {
  var y = zeros(dim(r, 0));
  var g = -r[0];
  var e = 1;
  y[0] = g;
  for k in range(1, dim(r, 0)) {
    e = e * (1 - g * g);
    g = -(r[k] + flip(r[:k]) @ y[:k]) / e;
    y[:k] = y[:k] + g * flip(y[:k]);
    y[k] = g;
  }
  return y;
}""",
    lambda r: (0.5 / np.arange(2, 4002),),
    durbin,
    durbin_nb,
)

entry("gram", "def f(x) { return transpose(x) @ x; }", rand((4000000, 2)), lambda x: x.T @ x)
