"""What Toy's forms mean, in NumPy. Random programs are run with these as their globals."""

from types import SimpleNamespace

import numpy as np

LARGEST = 6000


class Unsuitable(Exception):
    """The program is an error, or has more than one right answer."""


class OutOfRange(Exception):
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
    require(axis is None or -a.ndim <= axis < a.ndim)
    if name == "mean":
        return reduce("sum", a, axis, keepdims) / real(a.size if axis is None else a.shape[axis])
    return real(getattr(np, name)(a, axis=axis, keepdims=bool(keepdims)))


def matmul(a, b):
    require({np.ndim(a), np.ndim(b)} <= {1, 2} and np.shape(a)[-1] == len(b))
    return real((exact(a)[(..., *[None] * (b.ndim - 1))] * exact(b)).sum(a.ndim - 1))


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


def gather(a, rows):
    require(np.ndim(a))
    for row in np.ravel(rows):
        subscripts(a, [row])
    return real(a[real(rows).astype(int)])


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
