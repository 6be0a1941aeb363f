"""Builds toy operations from Python expressions, so that a rule can be written as `g * (1 - y)`.

A `Tensor` holds no numbers. It stands for a value of the IR, and each operator on it adds an
operation. Ranks are always known here, so every result gets its type at once.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial, reduce
from typing import Any, NoReturn, cast

from toyc.dialects import arith, scf, tensor, toy
from toyc.dialects.toy import elementwise, maths, reductions
from toyc.dialects.toy.base import may_be_one
from toyc.dialects.toy.indexing import aligned
from toyc.ir import Builder, Operation, Value
from toyc.ir.attributes import Dense, Number, pack
from toyc.ir.core import Op
from toyc.ir.registry import Registry
from toyc.ir.types import F64, INDEX

Extent = int | Value
"""A size or a subscript: a number, or an `index`."""

Subscripts = Extent | slice | tuple[Extent | slice, ...]


@cache
def _builtins() -> dict[str, type[toy.ToyOp]]:
    kinds = Registry(*toy.MODULES).operations.values()
    return {kind.builtin: kind for kind in kinds if issubclass(kind, toy.ToyOp) and kind.builtin}


class TensorBuilder:
    """New operations go where `builder` is."""

    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.made: list[Operation] = []

    def __call__(self, value: Tensor | Value | float) -> Tensor:
        if isinstance(value, Tensor):
            return value
        if not isinstance(value, Value):
            value = self.insert(toy.Constant(value=Dense(toy.tensor(), pack(value, F64)))).result
        return Tensor(value, self)

    def insert(self, op: Op) -> Op:
        self.made.append(op)
        return self.builder.insert(op)

    def emit(self, kind: type[toy.ToyOp], *operands: Value | list[Value], **given: Any) -> Tensor:
        op = self.insert(kind(*operands, type=toy.UNRANKED, **given))
        if isinstance(op, toy.Composite):
            return self.expand(op)
        op.result.set_type(op.infer())
        return self(op.result)

    def expand(self, op: toy.Composite) -> Tensor:
        op.refuse_impossible_sizes()
        return op.expand(*map(self, op.operands))

    @contextmanager
    def at(self, builder: Builder) -> Iterator[None]:
        outside, self.builder = self.builder, builder
        yield
        self.builder = outside

    def erase_unused(self) -> None:
        for op in reversed(self.made):
            if op.parent and op.results and not op.is_used:
                op.erase()
        self.made = [op for op in self.made if op.parent]

    # Sizes and subscripts.

    def sizes(self, value: Value) -> list[Extent]:
        return [
            self.insert(tensor.Dim(value, self.index(axis))).result if size is None else size
            for axis, size in enumerate(value.type.shape)
        ]

    def index(self, item: Extent) -> Value:
        if isinstance(item, Value):
            return item
        return self.insert(arith.Constant(value=Number(item, INDEX))).result

    def add(self, a: Extent, b: Extent) -> Extent:
        return b if a == 0 else self._arithmetic(arith.AddI, int.__add__, a, b)

    def subtract(self, a: Extent, b: Extent) -> Extent:
        return a if b == 0 else self._arithmetic(arith.SubI, int.__sub__, a, b)

    def least(self, a: Extent, b: Extent) -> Extent:
        return self._arithmetic(arith.MinSI, min, a, b)

    def product(self, sizes: Sequence[Extent]) -> Extent:
        return reduce(partial(self._arithmetic, arith.MulI, int.__mul__), sizes or [1])

    def _arithmetic(
        self, kind: type[Operation], fold: Callable[[int, int], int], a: Extent, b: Extent
    ) -> Extent:
        if isinstance(a, int) and isinstance(b, int):
            return fold(a, b)
        return self.insert(kind(self.index(a), self.index(b))).result

    # New tensors.

    def number(self, index: Extent) -> Tensor:
        return self(index) if isinstance(index, int) else self.emit(toy.FromIndex, index)

    def zeros(self, sizes: Sequence[Extent]) -> Tensor:
        if not sizes:
            return self(0)
        return self.emit(toy.Zeros, list(map(self.index, sizes)), checked=True)

    def arange(self, count: Extent) -> Tensor:
        return self.emit(toy.Arange, self.index(count))

    def loop(
        self,
        lower: Extent,
        upper: Extent,
        initial: Sequence[Value],
        body: Callable[[Value, Sequence[Value]], Sequence[Value]],
    ) -> Sequence[Value]:
        """`body` is given the induction variable and the carried values, and gives the next."""

        def fill(inside: Builder, at: list[Value], carried: Sequence[Value]) -> Sequence[Value]:
            with self.at(inside):
                return body(at[0], carried)

        return scf.nest(self.builder, [(lower, upper, 1)], initial, fill)


def _operator(kind: type[toy.ToyOp], swap: bool = False) -> Callable[[Tensor, Any], Tensor]:
    def apply(self: Tensor, other: Tensor | float) -> Tensor:
        return self.build(other).apply(kind, self) if swap else self.apply(kind, other)

    return apply


class Tensor:
    """A tensor of the program that is being compiled. Its operators and subscripts are Toy's.

    Its `build` makes `zeros(sizes)`, and computes sizes with `add(a, b)` and `product(sizes)`.
    """

    def __init__(self, value: Value, build: TensorBuilder) -> None:
        self.value = value
        self.build = build

    __add__, __radd__ = _operator(elementwise.Add), _operator(elementwise.Add, swap=True)
    __sub__, __rsub__ = _operator(elementwise.Sub), _operator(elementwise.Sub, swap=True)
    __mul__, __rmul__ = _operator(elementwise.Mul), _operator(elementwise.Mul, swap=True)
    __truediv__, __rtruediv__ = _operator(elementwise.Div), _operator(elementwise.Div, swap=True)
    __pow__, __rpow__ = _operator(maths.Pow), _operator(maths.Pow, swap=True)
    __matmul__ = _operator(toy.MatMul)
    __lt__, __le__ = _operator(elementwise.Less), _operator(elementwise.LessOrEqual)
    __gt__, __ge__ = _operator(elementwise.Greater), _operator(elementwise.GreaterOrEqual)
    __eq__ = _operator(elementwise.Equal)  # type: ignore[assignment]
    __ne__ = _operator(elementwise.NotEqual)  # type: ignore[assignment]

    def __neg__(self) -> Tensor:
        return self.apply(toy.Neg)

    def __bool__(self) -> NoReturn:
        raise TypeError("a tensor has no value while compiling; to choose by one, use 'where'")

    def __iter__(self) -> NoReturn:
        raise TypeError("a tensor has no elements while compiling")

    def apply(self, what: str | type[toy.ToyOp], *others: Tensor | float, **given: Any) -> Tensor:
        """An operation, or the built-in function of some name, with this as its first operand."""
        kind = _builtins()[what] if isinstance(what, str) else what
        return self.build.emit(kind, self.value, *(self.build(x).value for x in others), **given)

    def where(self, if_true: Tensor | float, if_false: Tensor | float) -> Tensor:
        """Choose by it, element by element."""
        return self.apply(elementwise.Where, if_true, if_false)

    def sum(self, axes: Sequence[int] | None = None, keepdims: bool = False) -> Tensor:
        """Over some axes, or else all."""
        axes = range(self.rank) if axes is None else axes
        if not axes:
            return self
        if len(axes) == self.rank:
            return self.apply(reductions.Sum, keepdims=keepdims)
        if len(axes) == 1:
            return self.apply(reductions.Sum, axis=axes[0], keepdims=keepdims)
        return self.apply(reductions.Sum, axes=tuple(axes), keepdims=keepdims)

    # Shapes.

    @property
    def rank(self) -> int:
        return self.value.type.rank

    @property
    def sizes(self) -> list[Extent]:
        """Each is a number if it is known, and otherwise an `index`."""
        return list(self.build.sizes(self.value))

    def dim(self, axis: int) -> Tensor:
        return self.build.number(self.sizes[axis])

    def transposed(self, order: Sequence[int]) -> Tensor:
        is_reversal = list(order) == list(range(self.rank))[::-1]
        return self.apply(toy.Transpose, axes=() if is_reversal else tuple(order))

    def with_new_axes(self, axes: Sequence[int]) -> Tensor:
        return self.apply(toy.NewAxes, axes=tuple(axes)) if axes else self

    def reshaped(self, sizes: Sequence[Extent]) -> Tensor:
        shape = list(map(self.build.index, sizes))
        return self.build.emit(toy.ReshapeTo, self.value, shape, checked=True)

    def flattened(self, count: int) -> Tensor:
        """With its first `count` axes joined into one."""
        if count == 1:
            return self
        sizes = self.sizes
        return self.reshaped([self.build.product(sizes[:count]), *sizes[count:]])

    def fitted_to(self, other: Tensor, role: str) -> Tensor:
        """This tensor, with a check that it has the other's shape. `role` chooses the error."""
        sizes = other.sizes
        if self.sizes == sizes:
            return self
        return self.build.zeros(sizes).apply(toy.Fit, self, role=role)

    def broadcast_to(self, other: Tensor) -> Tensor:
        ours, theirs = self.sizes, other.sizes
        if ours == theirs:
            return self
        if any(size not in (1, target) for size, target in aligned(tuple(ours), tuple(theirs))):
            return self + self.build.zeros(theirs)  # That will test the sizes while running.
        return self.build.emit(
            toy.Stretch, self.value, list(map(self.build.index, theirs)), axes=()
        )

    def summed_to(self, other: Tensor) -> Tensor:
        """The reverse of broadcasting: sum along each axis that `other` lacks, or has as 1."""
        if not other.rank:
            return self.sum()
        total = self.with_new_axes(range(other.rank - self.rank))
        extra, targets = total.rank - other.rank, other.sizes
        ones = [extra + k for k, n in enumerate(targets) if n == 1 != total.sizes[extra + k]]
        total = total.sum([*range(extra), *ones]).with_new_axes([axis - extra for axis in ones])
        pairs = zip(total.sizes, targets, strict=True)
        if not any(size != target and could_be_one(target) for size, target in pairs):
            return total
        return self.build.emit(toy.Unstretch, total.value, list(map(self.build.index, targets)))

    # Subscripts.

    def as_index(self, role: str) -> Value:
        return self.build.insert(toy.ToIndex(self.value, role=role)).result

    def __getitem__(self, subscripts: Subscripts) -> Tensor:
        form, indices = self._form_of(subscripts)
        return self.build.emit(toy.Part, self.value, indices, form=form)

    def updated(self, subscripts: Subscripts, value: Tensor | float) -> Tensor:
        """What `self[subscripts] = value` would make of it."""
        form, indices = self._form_of(subscripts)
        return self.build.emit(toy.Update, self.value, self.build(value).value, indices, form=form)

    def scattered(
        self,
        before: Sequence[slice],
        subscripts: Sequence[Tensor],
        after: Sequence[slice],
        parts: Tensor,
        adds: bool = False,
    ) -> Tensor:
        """What `self[*before, *subscripts, *after] = parts` would make of it: a *scatter*.

        `parts` has just that shape. It goes one subscript at a time, because two may name the same
        element. So the last one wins, unless it `adds`.
        """
        build, sizes = self.build, parts.sizes
        start, end = len(before), len(before) + max(each.rank for each in subscripts)
        listed = build.zeros(sizes[start:end])
        flat = [each.broadcast_to(listed).flattened(end - start) for each in subscripts]
        if end - start > 1:
            parts = parts.reshaped([*sizes[:start], build.product(sizes[start:end]), *sizes[end:]])

        def step(i: Value, total: Tensor) -> Tensor:
            chosen: list[Value | slice] = [each[i].as_index("subscript") for each in flat]
            at = (*before, *chosen, *after)
            part = parts[*[slice(None)] * start, i]
            return total.updated(at, total[at] + part if adds else part)

        return self.looped(0, parts.sizes[start], step)

    def _form_of(self, subscripts: Subscripts) -> tuple[str, list[Value]]:
        parts, given = [], []
        for each in subscripts if isinstance(subscripts, tuple) else [subscripts]:
            ends = [each.start, each.stop] if isinstance(each, slice) else [each]
            has_step = isinstance(each, slice) and each.step not in (None, 1)
            step = f":{cast(slice, each).step}" if has_step else ""
            parts.append(":".join("" if end is None else "{}" for end in ends) + step)
            given += [self.build.index(end) for end in ends if end is not None]
        return ", ".join(parts), given

    def looped(
        self, lower: Extent, upper: Extent, step: Callable[[Value, Tensor], Tensor]
    ) -> Tensor:
        """What it becomes by a step for each position in a range."""
        build = self.build
        (last,) = build.loop(lower, upper, [self.value], lambda i, x: [step(i, build(*x)).value])
        return build(last)


def could_be_one(size: Extent) -> bool:
    dim = size.defined_by(tensor.Dim) if isinstance(size, Value) else None
    return may_be_one((dim.source, 0) if dim else size)
