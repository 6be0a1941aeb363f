"""Whole algorithms, with subscripts and branches, beside Numba with its bounds checks on."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from measuring import Figure, side_by_side
from numba import njit

import toyc

checked = njit(boundscheck=True)

SOURCE = """
def stencil(u) {
  for step in range(100) {
    u[1:-1, 1:-1] = 0.25 * (u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:]);
  }
  return u;
}

def mandelbrot(xs, ys) {
  var counts = zeros(dim(ys, 0), dim(xs, 0));
  for i in range(dim(ys, 0)) {
    for j in range(dim(xs, 0)) {
      var x = 0;
      var y = 0;
      var steps = 0;
      while steps < 200 and x * x + y * y <= 4 {
        var next = x * x - y * y + xs[j];
        y = 2 * x * y + ys[i];
        x = next;
        steps = steps + 1;
      }
      counts[i, j] = steps;
    }
  }
  return counts;
}

def sieve(n) {
  var is_prime = zeros(n) + 1;
  is_prime[:2] = 0;
  for i in range(2, n) {
    if is_prime[i] {
      var j = i * i;
      while j < n {
        is_prime[j] = 0;
        j = j + i;
      }
    }
  }
  return is_prime;
}

def insertion_sort(a) {
  for i in range(1, dim(a, 0)) {
    var x = a[i];
    var j = i;
    while j > 0 and a[j - 1] > x {
      a[j] = a[j - 1];
      j = j - 1;
    }
    a[j] = x;
  }
  return a;
}
"""


def stencil_with_slices(u):
    u = u.copy()
    for _ in range(100):
        u[1:-1, 1:-1] = 0.25 * (u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:])
    return u


@checked
def stencil(u):
    u, v = u.copy(), u.copy()
    for _ in range(100):
        for i in range(1, u.shape[0] - 1):
            for j in range(1, u.shape[1] - 1):
                v[i, j] = 0.25 * (u[i - 1, j] + u[i + 1, j] + u[i, j - 1] + u[i, j + 1])
        u, v = v, u
    return u


@checked
def mandelbrot(xs, ys):
    counts = np.zeros((len(ys), len(xs)))
    for i in range(len(ys)):
        for j in range(len(xs)):
            x, y, steps = 0.0, 0.0, 0
            while steps < 200 and x * x + y * y <= 4:
                x, y, steps = x * x - y * y + xs[j], 2 * x * y + ys[i], steps + 1
            counts[i, j] = steps
    return counts


@checked
def sieve(n):
    is_prime = np.ones(n)
    is_prime[:2] = 0
    for i in range(2, n):
        if is_prime[i]:
            j = i * i
            while j < n:
                is_prime[j] = 0
                j += i
    return is_prime


@checked
def insertion_sort(a):
    a = a.copy()
    for i in range(1, len(a)):
        x, j = a[i], i
        while j > 0 and a[j - 1] > x:
            a[j] = a[j - 1]
            j -= 1
        a[j] = x
    return a


def figures() -> Iterator[Figure]:
    program, random = toyc.compile(SOURCE), np.random.default_rng(0)
    grid, xs, ys = random.random((1024, 1024)), np.linspace(-2, 1, 600), np.linspace(-1, 1, 400)
    title = "100 steps of a stencil, 1024 x 1024"
    yield _race(title, program.stencil, stencil, "Numba", 1, grid)
    yield _race(title, program.stencil, stencil_with_slices, "NumPy", 3, grid)
    yield _race("Mandelbrot, 600 x 400", program.mandelbrot, mandelbrot, "Numba", 0.7, xs, ys)
    yield _race("a sieve up to 2,000,000", program.sieve, sieve, "Numba", 0.7, 2_000_000)
    title, unsorted = "an insertion sort of 10,000", random.random(10_000)
    yield _race(title, program.insertion_sort, insertion_sort, "Numba", 0.7, unsorted)


def _race(
    work: str,
    ours: Callable[..., Any],
    theirs: Callable[..., Any],
    peer: str,
    target: float,
    *arguments: Any,
) -> Figure:
    contenders = partial(ours, *arguments), partial(theirs, *arguments)
    np.testing.assert_array_equal(*(contender() for contender in contenders))
    seconds = side_by_side(*contenders, rounds=3, warm=True)
    return Figure(work, seconds[1] / seconds[0], f"x {peer}'s speed", target, seconds=(*seconds,))
