"""The kernels as a Numba user would write them: loops, shared among threads."""

import numpy as np
from numba import get_num_threads, njit, prange

exact = njit(parallel=True)
summing = njit(parallel=True, fastmath={"reassoc", "contract"})


@exact
def maximum(a):
    best = -np.inf
    for i in prange(a.size):
        best = max(best, a[i])
    return best


@summing
def total(a):
    so_far = 0.0
    for i in prange(a.size):
        so_far += a[i]
    return so_far


@summing
def distance(a, b):
    so_far = 0.0
    for i in prange(a.size):
        so_far += (a[i] - b[i]) * (a[i] - b[i])
    return so_far


@exact
def chain(a, b, c):
    return a * b + c * a - b


@exact
def transposed_product(a, b):
    out = np.empty_like(b)
    rows, columns = b.shape
    for band in prange((rows + 31) // 32):
        for left in range(0, columns, 32):
            for i in range(band * 32, min(band * 32 + 32, rows)):
                for j in range(left, min(left + 32, columns)):
                    out[i, j] = a[j, i] * b[i, j]
    return out


@summing
def column_sums(a):
    slabs = get_num_threads()
    partial = np.zeros((slabs, a.shape[1]))
    for slab in prange(slabs):
        for i in range(slab * len(a) // slabs, (slab + 1) * len(a) // slabs):
            for j in range(a.shape[1]):
                partial[slab, j] += a[i, j]
    return partial.sum(axis=0)


@exact
def row_maxima(a):
    out = np.empty(len(a))
    for i in prange(len(a)):
        best = -np.inf
        for j in range(a.shape[1]):
            best = max(best, a[i, j])
        out[i] = best
    return out


@summing
def row_sums(a):
    out = np.empty(len(a))
    for i in prange(len(a)):
        so_far = 0.0
        for j in range(a.shape[1]):
            so_far += a[i, j]
        out[i] = so_far
    return out


@exact
def rescaled(a):
    flat, low, high = a.ravel(), np.inf, -np.inf
    for i in prange(flat.size):
        low, high = min(low, flat[i]), max(high, flat[i])
    return (a - low) / (high - low)


@summing
def softmax(a):
    out = np.empty_like(a)
    for i in prange(len(a)):
        best, so_far = -np.inf, 0.0
        for j in range(a.shape[1]):
            best = max(best, a[i, j])
        for j in range(a.shape[1]):
            out[i, j] = np.exp(a[i, j] - best)
            so_far += out[i, j]
        for j in range(a.shape[1]):
            out[i, j] /= so_far
    return out


@summing
def normalised_rows(a):
    out = np.empty_like(a)
    for i in prange(len(a)):
        so_far = 0.0
        for j in range(a.shape[1]):
            so_far += a[i, j] * a[i, j]
        for j in range(a.shape[1]):
            out[i, j] = a[i, j] / np.sqrt(so_far)
    return out


@njit
def product(a, b):
    return a @ b


@exact
def layer(a, b, c):
    return np.tanh(a @ b + c)


@exact
def logarithm(a):
    return np.log(a)


@exact
def row_argmax(a):
    out = np.empty(len(a))
    for i in prange(len(a)):
        out[i] = np.argmax(a[i])
    return out
