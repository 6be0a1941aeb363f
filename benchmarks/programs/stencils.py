"""Grids whose points are updated from their neighbours."""

import numba
import numpy as np

from programs.table import entry, jit, rand


def jacobi1d(a, b, steps):
    a = a.copy()
    b = b.copy()
    for _ in range(steps):
        b[1:-1] = 0.33333 * (a[:-2] + a[1:-1] + a[2:])
        a[1:-1] = 0.33333 * (b[:-2] + b[1:-1] + b[2:])
    return a


@jit
def jacobi1d_nb(a, b, steps):
    a = a.copy()
    b = b.copy()
    for _ in range(steps):
        for i in range(len(a) - 2):
            b[i + 1] = 0.33333 * (a[i] + a[i + 1] + a[i + 2])
        for i in range(len(a) - 2):
            a[i + 1] = 0.33333 * (b[i] + b[i + 1] + b[i + 2])
    return a


entry(
    "jacobi_1d",
    """
def f(a, b, steps) {
  for t in range(steps) {
    b[1:-1] = 0.33333 * (a[:-2] + a[1:-1] + a[2:]);
    a[1:-1] = 0.33333 * (b[:-2] + b[1:-1] + b[2:]);
  }
  return a;
}""",
    rand(12000, 12000, then=(1500,)),
    jacobi1d,
    jacobi1d_nb,
)


def jacobi2d(a, b, steps):
    a = a.copy()
    b = b.copy()
    for _ in range(2 * steps):
        b[1:-1, 1:-1] = 0.2 * (
            a[1:-1, 1:-1] + a[:-2, 1:-1] + a[2:, 1:-1] + a[1:-1, :-2] + a[1:-1, 2:]
        )
        a, b = b, a
    return a


@jit
def jacobi2d_nb(a, b, steps):
    a = a.copy()
    b = b.copy()
    for _ in range(2 * steps):
        for i in range(1, len(a) - 1):
            for j in range(1, a.shape[1] - 1):
                b[i, j] = 0.2 * (a[i, j] + a[i - 1, j] + a[i + 1, j] + a[i, j - 1] + a[i, j + 1])
        a, b = b, a
    return a


entry(
    "jacobi_2d",
    """
def smooth(a) {
  return 0.2 * (a[1:-1, 1:-1] + a[:-2, 1:-1] + a[2:, 1:-1] + a[1:-1, :-2] + a[1:-1, 2:]);
}
def f(a, b, steps) {
  for t in range(steps) { b[1:-1, 1:-1] = smooth(a); a[1:-1, 1:-1] = smooth(b); }
  return a;
}""",
    rand((350, 350), (350, 350), then=(60,)),
    jacobi2d,
    jacobi2d_nb,
)


def heat3d(a, b, steps):
    a = a.copy()
    b = b.copy()
    m = slice(1, -1)
    for _ in range(2 * steps):
        b[m, m, m] = a[m, m, m] + 0.125 * (
            a[2:, m, m]
            + a[:-2, m, m]
            + a[m, 2:, m]
            + a[m, :-2, m]
            + a[m, m, 2:]
            + a[m, m, :-2]
            - 6 * a[m, m, m]
        )
        a, b = b, a
    return a


@jit
def heat3d_nb(a, b, steps):
    a = a.copy()
    b = b.copy()
    n = len(a)
    for _ in range(2 * steps):
        for i in range(1, n - 1):
            for j in range(1, n - 1):
                for k in range(1, n - 1):
                    b[i, j, k] = a[i, j, k] + 0.125 * (
                        a[i + 1, j, k]
                        + a[i - 1, j, k]
                        + a[i, j + 1, k]
                        + a[i, j - 1, k]
                        + a[i, j, k + 1]
                        + a[i, j, k - 1]
                        - 6 * a[i, j, k]
                    )
        a, b = b, a
    return a


entry(
    "heat_3d",
    """
def diffuse(a) {
  var c = a[1:-1, 1:-1, 1:-1];
  return c + 0.125 * (a[2:, 1:-1, 1:-1] + a[:-2, 1:-1, 1:-1] + a[1:-1, 2:, 1:-1]
                      + a[1:-1, :-2, 1:-1] + a[1:-1, 1:-1, 2:] + a[1:-1, 1:-1, :-2] - 6 * c);
}
def f(a, b, steps) {
  for t in range(steps) { b[1:-1, 1:-1, 1:-1] = diffuse(a); a[1:-1, 1:-1, 1:-1] = diffuse(b); }
  return a;
}""",
    rand((40, 40, 40), (40, 40, 40), then=(50,)),
    heat3d,
    heat3d_nb,
)


def fdtd(ex, ey, h, src):
    ex = ex.copy()
    ey = ey.copy()
    h = h.copy()
    for s in src:
        ey[0] = s
        ey[1:] -= 0.5 * (h[1:] - h[:-1])
        ex[:, 1:] -= 0.5 * (h[:, 1:] - h[:, :-1])
        h[:-1, :-1] -= 0.7 * (ex[:-1, 1:] - ex[:-1, :-1] + ey[1:, :-1] - ey[:-1, :-1])
    return ex, ey, h


@jit
def fdtd_nb(ex, ey, h, src):
    ex = ex.copy()
    ey = ey.copy()
    h = h.copy()
    n, m = h.shape
    for s in src:
        ey[0] = s
        for i in range(1, n):
            for j in range(m):
                ey[i, j] -= 0.5 * (h[i, j] - h[i - 1, j])
        for i in range(n):
            for j in range(m - 1):
                ex[i, j + 1] -= 0.5 * (h[i, j + 1] - h[i, j])
        for i in range(n - 1):
            for j in range(m - 1):
                h[i, j] -= 0.7 * (ex[i, j + 1] - ex[i, j] + ey[i + 1, j] - ey[i, j])
    return ex, ey, h


entry(
    "fdtd_2d",
    """
def f(ex, ey, h, src) {
  for t in range(dim(src, 0)) {
    ey[0] = src[t];
    ey[1:] = ey[1:] - 0.5 * (h[1:] - h[:-1]);
    ex[:, 1:] = ex[:, 1:] - 0.5 * (h[:, 1:] - h[:, :-1]);
    h[:-1, :-1] = h[:-1, :-1] - 0.7 * (ex[:-1, 1:] - ex[:-1, :-1] + ey[1:, :-1] - ey[:-1, :-1]);
  }
  return {ex, ey, h};
}""",
    rand(*[(400, 450)] * 3, 50),
    fdtd,
    fdtd_nb,
)


def seidel(a, steps):
    a = a.copy()
    n = len(a)
    for _ in range(steps):
        for i in range(1, n - 1):
            a[i, 1:-1] += (
                a[i - 1, :-2]
                + a[i - 1, 1:-1]
                + a[i - 1, 2:]
                + a[i, 2:]
                + a[i + 1, :-2]
                + a[i + 1, 1:-1]
                + a[i + 1, 2:]
            )
            for j in range(1, n - 1):
                a[i, j] = (a[i, j] + a[i, j - 1]) / 9
    return a


entry(
    "seidel_2d",
    """
def f(a, steps) {
  var n = dim(a, 0);
  for t in range(steps) {
    for i in range(1, n - 1) {
      a[i, 1:-1] = a[i, 1:-1] + (a[i - 1, :-2] + a[i - 1, 1:-1] + a[i - 1, 2:] + a[i, 2:]
                                 + a[i + 1, :-2] + a[i + 1, 1:-1] + a[i + 1, 2:]);
      for j in range(1, n - 1) { a[i, j] = (a[i, j] + a[i, j - 1]) / 9; }
    }
  }
  return a;
}""",
    rand((100, 100), then=(20,)),
    seidel,
    numba.njit(seidel),
)  # no fastmath: it would turn / 9 into a product


def deriche(x):
    for _ in range(2):
        y = np.zeros_like(x)
        z = np.zeros_like(x)
        n = x.shape[1]
        for j in range(2, n):
            y[:, j] = 0.2 * x[:, j] - 0.1 * x[:, j - 1] + 0.8 * y[:, j - 1] - 0.6 * y[:, j - 2]
        for j in range(n - 3, -1, -1):
            z[:, j] = (
                0.15 * x[:, j + 1] - 0.12 * x[:, j + 2] + 0.8 * z[:, j + 1] - 0.6 * z[:, j + 2]
            )
        x = (y + z).T
    return x


@jit
def deriche_nb(x):
    for _ in range(2):
        y = np.zeros_like(x)
        z = np.zeros_like(x)
        n = x.shape[1]
        for i in range(len(x)):
            for j in range(2, n):
                y[i, j] = 0.2 * x[i, j] - 0.1 * x[i, j - 1] + 0.8 * y[i, j - 1] - 0.6 * y[i, j - 2]
            for j in range(n - 3, -1, -1):
                z[i, j] = (
                    0.15 * x[i, j + 1] - 0.12 * x[i, j + 2] + 0.8 * z[i, j + 1] - 0.6 * z[i, j + 2]
                )
        x = (y + z).T.copy()
    return x


entry(
    "deriche",
    """
def sweep(x) {
  var n = dim(x, 1);
  var y = zeros(dim(x, 0), n); var z = zeros(dim(x, 0), n);
  for j in range(2, n) {
    y[:, j] = 0.2 * x[:, j] - 0.1 * x[:, j - 1] + 0.8 * y[:, j - 1] - 0.6 * y[:, j - 2];
  }
  for back in range(2, n) {
    var j = n - 1 - back;
    z[:, j] = 0.15 * x[:, j + 1] - 0.12 * x[:, j + 2] + 0.8 * z[:, j + 1] - 0.6 * z[:, j + 2];
  }
  return transpose(y + z);
}
def f(x) { return sweep(sweep(x)); }""",
    rand((1200, 700)),
    deriche,
    deriche_nb,
)


def cavity(u, v, p, steps, sweeps):
    u = u.copy()
    v = v.copy()
    p = p.copy()
    h = 2 / (len(u) - 1)
    dt = 0.0005
    m = slice(1, -1)

    def ddx(a):
        return (a[m, 2:] - a[m, :-2]) / (2 * h)

    def ddy(a):
        return (a[2:, m] - a[:-2, m]) / (2 * h)

    def ring(a):
        return a[m, 2:] + a[m, :-2] + a[2:, m] + a[:-2, m]

    def advance(a, grad):
        c = a[m, m]
        return c + dt * (
            0.1 * (ring(a) - 4 * c) / (h * h)
            - grad
            - (u[m, m] * (c - a[m, :-2]) + v[m, m] * (c - a[:-2, m])) / h
        )

    for _ in range(steps):
        b = (ddx(u) + ddy(v)) / dt - ddx(u) ** 2 - 2 * ddy(u) * ddx(v) - ddy(v) ** 2
        for _ in range(sweeps):
            p[m, m] = 0.25 * (ring(p) - h * h * b)
            p[:, -1] = p[:, -2]
            p[0] = p[1]
            p[:, 0] = p[:, 1]
            p[-1] = 0
        u[m, m], v[m, m] = advance(u, ddx(p)), advance(v, ddy(p))
        u[-1] = 1
    return u, v, p


@jit
def cavity_nb(u, v, p, steps, sweeps):
    u = u.copy()
    v = v.copy()
    p = p.copy()
    n = len(u)
    h = 2 / (n - 1)
    dt = 0.0005
    b = np.zeros_like(p)
    for _ in range(steps):
        for i in range(1, n - 1):
            for j in range(1, n - 1):
                ux = (u[i, j + 1] - u[i, j - 1]) / (2 * h)
                uy = (u[i + 1, j] - u[i - 1, j]) / (2 * h)
                vx = (v[i, j + 1] - v[i, j - 1]) / (2 * h)
                vy = (v[i + 1, j] - v[i - 1, j]) / (2 * h)
                b[i, j] = (ux + vy) / dt - ux * ux - 2 * uy * vx - vy * vy
        for _ in range(sweeps):
            q = p.copy()
            for i in range(1, n - 1):
                for j in range(1, n - 1):
                    p[i, j] = 0.25 * (
                        q[i, j + 1] + q[i, j - 1] + q[i + 1, j] + q[i - 1, j] - h * h * b[i, j]
                    )
            for i in range(n):
                p[i, n - 1] = p[i, n - 2]
            for j in range(n):
                p[0, j] = p[1, j]
            for i in range(n):
                p[i, 0] = p[i, 1]
            p[n - 1] = 0
        s = u.copy()
        t = v.copy()
        for i in range(1, n - 1):
            for j in range(1, n - 1):
                u[i, j] += dt * (
                    0.1
                    * (s[i, j + 1] + s[i, j - 1] + s[i + 1, j] + s[i - 1, j] - 4 * s[i, j])
                    / (h * h)
                    - (p[i, j + 1] - p[i, j - 1]) / (2 * h)
                    - (s[i, j] * (s[i, j] - s[i, j - 1]) + t[i, j] * (s[i, j] - s[i - 1, j])) / h
                )
                v[i, j] += dt * (
                    0.1
                    * (t[i, j + 1] + t[i, j - 1] + t[i + 1, j] + t[i - 1, j] - 4 * t[i, j])
                    / (h * h)
                    - (p[i + 1, j] - p[i - 1, j]) / (2 * h)
                    - (s[i, j] * (t[i, j] - t[i, j - 1]) + t[i, j] * (t[i, j] - t[i - 1, j])) / h
                )
        u[n - 1] = 1
    return u, v, p


entry(
    "cavity_flow",
    """
def ddx(a, h) { return (a[1:-1, 2:] - a[1:-1, :-2]) / (2 * h); }
def ddy(a, h) { return (a[2:, 1:-1] - a[:-2, 1:-1]) / (2 * h); }
def ring(a) { return a[1:-1, 2:] + a[1:-1, :-2] + a[2:, 1:-1] + a[:-2, 1:-1]; }
def advance(a, grad, u, v, h, dt) {
  var c = a[1:-1, 1:-1];
  return c + dt * (0.1 * (ring(a) - 4 * c) / (h * h) - grad
                   - (u[1:-1, 1:-1] * (c - a[1:-1, :-2]) + v[1:-1, 1:-1] * (c - a[:-2, 1:-1])) / h);
}
def f(u, v, p, steps, sweeps) {
  var h = 2 / (dim(u, 0) - 1);
  var dt = 0.0005;
  for t in range(steps) {
    var b = (ddx(u, h) + ddy(v, h)) / dt - pow(ddx(u, h), 2)
            - 2 * ddy(u, h) * ddx(v, h) - pow(ddy(v, h), 2);
    for s in range(sweeps) {
      p[1:-1, 1:-1] = 0.25 * (ring(p) - h * h * b);
      p[:, -1] = p[:, -2]; p[0] = p[1]; p[:, 0] = p[:, 1]; p[-1] = 0;
    }
    var un = advance(u, ddx(p, h), u, v, h, dt);
    var vn = advance(v, ddy(p, h), u, v, h, dt);
    u[1:-1, 1:-1] = un; v[1:-1, 1:-1] = vn;
    u[-1] = 1;
  }
  return {u, v, p};
}""",
    lambda r: (*np.zeros((3, 101, 101)), 50, 25),
    cavity,
    cavity_nb,
)

entry(
    "jacobi_2d_loops",
    """
def smooth(a, b) {
  for i in range(1, dim(a, 0) - 1) {
    for j in range(1, dim(a, 1) - 1) {
      b[i, j] = 0.2 * (a[i, j] + a[i - 1, j] + a[i + 1, j] + a[i, j - 1] + a[i, j + 1]);
    }
  }
  return b;
}
def f(a, b, steps) { for t in range(steps) { b = smooth(a, b); a = smooth(b, a); } return a; }""",
    rand((350, 350), (350, 350), then=(60,)),
    jacobi2d,
    jacobi2d_nb,
)
