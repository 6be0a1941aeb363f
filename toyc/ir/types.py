"""The built-in types. Like every attribute, a type is immutable and is identified by its text."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod

MAX_RANK = 32
MAX_ELEMENTS = 1 << 59
MAX_LANES = 1024
"""Along one axis of a vector."""

Shape = tuple[int | None, ...]
"""The size of each axis. `None` is MLIR's `?`: known only while running."""


class Attribute:
    """Data that is known while compiling."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text = text

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self.text == other.text)

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return str(self)


class Type(Attribute):
    """The type of a value. A scalar answers questions about shape as if it had rank 0."""

    __slots__ = ("element", "ranked", "shape")

    def __init__(self, text: str) -> None:
        self.text = text
        self.element: Type = self
        self.shape: Shape = ()
        self.ranked = True

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def count(self) -> int | None:
        """The number of elements, if it is known."""
        if not self.ranked or None in self.shape:
            return None
        return prod(self.static_shape)

    @property
    def static_shape(self) -> tuple[int, ...]:
        """The sizes that are known: all of them if `count` is."""
        return tuple(size for size in self.shape if size is not None)

    @property
    def unknown_axes(self) -> list[int]:
        return [axis for axis, size in enumerate(self.shape) if size is None]

    def with_element(self, element: Type) -> Type:
        """The type of the same kind and shape that holds `element`."""
        return element

    def could_be(self, other: Type) -> bool:
        """Whether the two types agree in all that both know."""
        if self.element != other.element:
            return False
        if not (self.ranked and other.ranked):
            return True
        return self.rank == other.rank and all(
            a == b or None in (a, b) for a, b in zip(self.shape, other.shape, strict=True)
        )


class ScalarType(Type):
    __slots__ = ("width",)

    def __init__(self, text: str, width: int) -> None:
        super().__init__(text)
        self.width = width

    @property
    def bytes(self) -> int:
        """The room that one element takes in memory."""
        return 1 << max(0, (self.width - 1).bit_length() - 3)

    @property
    def fills_its_bytes(self) -> bool:
        """An `i1` takes a byte of a buffer but only a bit of a vector, so no vector lies there."""
        return self.width == 8 * self.bytes

    @property
    def bytes_in_text(self) -> int:
        """The room that it takes in a hexadecimal string, where MLIR pads only to whole bytes."""
        return (self.width + 7) // 8


class IntegerType(ScalarType):
    """`iN`, and `index`, which is 64 bits wide."""

    __slots__ = ()


class SignedOrUnsignedType(ScalarType):
    """`siN` and `uiN`. The integers of `arith` have no sign: there each operation chooses one."""

    __slots__ = ()

    @property
    def is_unsigned(self) -> bool:
        return self.text.startswith("u")


class FloatType(ScalarType):
    """`f16`, `bf16`, `f32` and `f64`."""

    __slots__ = ()


class ShapedType(Type):
    __slots__ = ()
    keyword = ""

    def __init__(self, shape: Iterable[int | None] | None, element: Type) -> None:
        self.element = element
        self.ranked = shape is not None
        self.shape = () if shape is None else tuple(shape)
        sizes = "".join(["?x" if size is None else f"{size}x" for size in self.shape])
        self.text = f"{self.keyword}<{sizes if self.ranked else '*x'}{element.text}>"

    def with_element(self, element: Type) -> Type:
        return type(self)(self.shape if self.ranked else None, element)


class TensorType(ShapedType):
    """An immutable array. In its `shape`, `None` is a size that is known only while running."""

    __slots__ = ()
    keyword = "tensor"


class VectorType(ShapedType):
    """An array that lives in registers."""

    __slots__ = ()
    keyword = "vector"


class MemRefType(ShapedType):
    """A buffer, in row-major order unless it has a layout."""

    __slots__ = ("layout",)
    keyword = "memref"

    def __init__(
        self, shape: Iterable[int | None] | None, element: Type, layout: Attribute | None = None
    ) -> None:
        super().__init__(shape, element)
        if layout:
            self.text = f"{self.text[:-1]}, {layout}>"
        self.layout = layout


class FunctionType(Type):
    __slots__ = ("inputs", "results")

    def __init__(self, inputs: Iterable[Type], results: Iterable[Type]) -> None:
        self.inputs = tuple(inputs)
        self.results = tuple(results)
        super().__init__(f"({comma_separated(self.inputs)}) -> {result_list(self.results)}")


def comma_separated(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def result_list(types: tuple[Type, ...]) -> str:
    """What follows an arrow: one type stands alone, and any other number in parentheses."""
    if len(types) == 1 and not isinstance(types[0], FunctionType):
        return types[0].text
    return f"({comma_separated(types)})"


def integer(width: int) -> IntegerType:
    return IntegerType(f"i{width}", width)


def needs_unrolling(type: Type) -> bool:
    """Whether it is a vector that has several axes, or none. A register has just one."""
    return isinstance(type, VectorType) and type.rank != 1


I1, I8, I32, I64 = integer(1), integer(8), integer(32), integer(64)
INDEX = IntegerType("index", 64)
F16, F32, F64 = FloatType("f16", 16), FloatType("f32", 32), FloatType("f64", 64)
BF16 = FloatType("bf16", 16)
"""The upper half of an `f32`: it has the same range, and 8 bits of precision."""
