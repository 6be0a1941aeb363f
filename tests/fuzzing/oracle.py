"""What Toy's forms mean, in NumPy. Random programs are run with these as their globals."""

from types import SimpleNamespace

import numpy as np

LARGEST = 6000
SCALE = 2.0


class Unsuitable(Exception):
    """The program is an error, or has more than one right answer."""


class OutOfRange(Exception):
    pass


class Returned(Exception):
    pass


def require(holds):
    if not holds:
        raise Unsuitable


def real(value):
    value = np.asarray(value, float)
    require(value.size <= LARGEST and value.ndim <= 4)
    return value


def whole(number):
    require(np.ndim(number) == 0 and abs(number) < 1e6 and number % 1 == 0)
    return int(number)


def size(number):
    require(0 <= whole(number) <= LARGEST)
    return whole(number)


def truth(number):
    require(np.ndim(number) == 0)
    return bool(number != 0)


def exact(a):
    """Only numbers whose sum is the same in any order."""
    finite = real(a)[np.isfinite(a)]
    require((finite % 0.25 == 0).all() and (abs(finite) < 2**20).all())
    return real(a)


def coarse(a):
    """`floor`, where an error of a few ulp cannot change it."""
    finite = real(a)[np.isfinite(a)]
    require((abs(finite - finite.round()) > 1e-6).all() and (abs(finite) < 1e6).all())
    return np.floor(a)


def reduce(name, a, axis=None, keepdims=0):
    a = exact(a) if name in ("sum", "mean") else real(a)
    axes = range(a.ndim) if axis is None else np.lib.array_utils.normalize_axis_tuple(axis, a.ndim)
    if name == "mean":
        return reduce("sum", a, axis, keepdims) / real(np.prod([a.shape[k] for k in axes]))
    return real(getattr(np, name)(a, axis=axis, keepdims=bool(keepdims)))


def matmul(a, b):
    """Without BLAS, which may skip a product with 0 that is NaN."""
    shape = np.matmul(np.zeros(np.shape(a)), np.zeros(np.shape(b))).shape
    rows = exact(a)[None] if a.ndim == 1 else exact(a)
    columns = exact(b)[:, None] if b.ndim == 1 else exact(b)
    real(np.broadcast_to(0, shape))
    return real((rows[..., None] * columns[..., None, :, :]).sum(-2).reshape(shape))


def subscripts(a, given):
    require(len(given) <= a.ndim)
    found = [
        slice(*(None if n is None else whole(n) for n in each))
        if type(each) is tuple
        else whole(each)
        for each in given
    ]
    if any(
        type(n) is int and not -length <= n < length
        for n, length in zip(found, a.shape, strict=False)
    ):
        raise OutOfRange
    return tuple(found)


def at(a, *given):
    return real(a)[subscripts(real(a), given)]


def gather(a, *several):
    require(np.ndim(a) >= len(several) and (len(several) == 1 or all(map(np.ndim, several))))
    np.broadcast_shapes(*map(np.shape, several))
    for axis, rows in enumerate(several):
        for row in np.ravel(rows):
            subscripts(a, [(None, None)] * axis + [row])
    return real(a[tuple(real(rows).astype(int) for rows in several)])


def select(a, mask):
    require(np.ndim(mask) and np.shape(a)[: np.ndim(mask)] == np.shape(mask))
    return real(a[mask != 0])


def where_masked(a, mask, value, change):
    require(np.ndim(value) == 0)
    a = real(a).copy()
    a[mask != 0] = change(select(a, mask), value)
    return a


def concatenate(several, axis=0):
    return real(np.concatenate(several, axis))


def cumsum(a, axis=None):
    require(axis is None or np.ndim(a))
    return real(np.cumsum(a, axis))


def first_above(a, limit):
    require(np.ndim(a) and np.size(a) and np.ndim(limit) == 0)
    return next((real(row) for row in a if row.max() > limit), real(a[0] * SCALE))


def leave():
    raise Returned


def updated(a, value, *given):
    a = real(a).copy()
    place = subscripts(a, given)
    require(a[place].ndim or np.ndim(value) == 0)
    a[place] = value
    return a


def kept(old, new):
    require(np.shape(old) == np.shape(new))
    return real(new)


def reshaped(a, *sizes):
    return real(a).reshape([n if n == -1 else size(n) for n in sizes])


def declared(a, *sizes):
    return real(np.full(sizes, a)) if np.ndim(a) == 0 else real(a).reshape(sizes)


def zeros(*sizes):
    require(np.prod(list(map(size, sizes))) <= LARGEST)
    return np.zeros(list(map(size, sizes)))


def splitmix(seed, count):
    z = np.uint64(seed) + np.arange(1, count + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ z >> 30) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ z >> 27) * np.uint64(0x94D049BB133111EB)
    return ((z ^ z >> 31) >> 11) / 2**53


def random(seed, *sizes):
    return splitmix(size(seed), zeros(*sizes).size).reshape(zeros(*sizes).shape)


def dim(a, axis):
    return real(np.shape(a)[axis])


def arange(n):
    return real(np.arange(size(n)))


def pair(left, right):
    return SimpleNamespace(left=real(left), right=real(right))


def same(a):
    return a


def poke(a):
    return updated(a, 7.0, (None, 1))


def element(a, *place):
    """Quicker than `at`, for subscripts that are Python's integers."""
    try:
        return a[place]
    except IndexError:
        raise OutOfRange from None


def put(a, value, *place):
    """In place, for an array that has only one name."""
    element(a, *place)
    a[place] = value
