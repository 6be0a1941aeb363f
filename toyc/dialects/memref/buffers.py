"""Buffers: allocating them, reading and writing them, and constant ones in the module."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from toyc.dialects import arith, common
from toyc.dialects.common import A_MEMREF, A_SCALAR, AN_INDEX
from toyc.ir import Builder, Operation, Value
from toyc.ir.attributes import UNIT, Dense
from toyc.ir.builtin import Symbol, SymbolUser
from toyc.ir.effects import NO_EFFECTS, Effects
from toyc.ir.fields import Operand, Operands
from toyc.ir.properties import Attr, Choice, Flag, Int, SymbolUse
from toyc.ir.strides import Strided
from toyc.ir.types import I1, I32, INDEX, Attribute, MemRefType, TensorType, Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


class Allocation(Operation, segmented=True):
    syntax = "($sizes){{[$symbols]}} attr-dict : type(results)"

    sizes = Operands(AN_INDEX)
    symbols = Operands(AN_INDEX)
    alignment = common.Alignment()

    def verify(self) -> None:
        type = self.result.type
        if not isinstance(type, MemRefType):
            self.fail("must give a memref")
        common.verify_sizes(self, [type], self.sizes)
        layout = type.layout
        if isinstance(layout, Strided):
            wanted = layout.numbers.count(None)
        else:
            wanted = getattr(layout, "symbols", 0)
        self.require(len(self.symbols) == wanted, "needs an operand for each symbol of the layout")

    @property
    def hint(self) -> str:
        return self.name.removeprefix("memref.")


class Alloc(Allocation, name="memref.alloc"):
    """A buffer on the heap, which lives until `memref.dealloc`."""

    @property
    def effects(self) -> Effects:
        return Effects(allocates=self.results, can_fail=True)


class Alloca(Allocation, name="memref.alloca"):
    """A buffer on the stack, which lives until its function returns."""

    @property
    def effects(self) -> Effects:
        return Effects(allocates=self.results)


class Dealloc(Operation, name="memref.dealloc", result_count=0):
    syntax = " $buffer attr-dict : type($buffer)"

    buffer = Operand(A_MEMREF)

    @property
    def effects(self) -> Effects:
        return Effects(frees=[self.buffer])


class Copy(Operation, name="memref.copy", result_count=0):
    syntax = " $source, $target attr-dict : type($source) to type($target)"

    source = Operand(A_MEMREF)
    target = Operand(A_MEMREF)

    def verify(self) -> None:
        self.require(self.source.type.could_be(self.target.type), "needs buffers of one shape")

    @property
    def effects(self) -> Effects:
        return Effects(reads=[self.source], writes=[self.target])


class Load(Operation, name="memref.load"):
    syntax = " $buffer[$indices] attr-dict : type($buffer)"

    buffer = Operand(A_MEMREF)
    indices = Operands(AN_INDEX)

    def infer(self) -> Type:
        return self.buffer.type.element

    def verify(self) -> None:
        common.verify_subscripts(self, self.buffer, len(self.indices))

    @property
    def effects(self) -> Effects:
        return Effects(reads=[self.buffer])


class Store(Operation, name="memref.store", result_count=0):
    syntax = " $value, $buffer[$indices] attr-dict : type($buffer)"

    value = Operand(A_SCALAR)
    buffer = Operand(A_MEMREF)
    indices = Operands(AN_INDEX)

    def verify(self) -> None:
        common.verify_subscripts(self, self.buffer, len(self.indices))
        common.verify_element(self, self.buffer, self.value.type)

    @property
    def effects(self) -> Effects:
        return Effects(writes=[self.buffer])


class Prefetch(Operation, name="memref.prefetch", result_count=0, effects=NO_EFFECTS):
    """Asks for an element to be brought into the cache. It need not exist."""

    syntax = " $buffer[$indices], $access, locality<$locality>, $cache attr-dict : type($buffer)"

    buffer = Operand(A_MEMREF)
    indices = Operands(AN_INDEX)
    access = Choice(("read", "write"), type=I1).called("isWrite")
    locality = Int(I32).called("localityHint")
    cache = Choice(("instr", "data"), type=I1).called("isDataCache")

    def verify(self) -> None:
        common.verify_subscripts(self, self.buffer, len(self.indices))
        self.require(self.locality in range(4), "needs a locality from 0 to 3")


class Dim(common.Dim, name="memref.dim"):
    source = Operand(A_MEMREF)


def sizes_of(builder: Builder, buffer: Value) -> list[int | Value]:
    """The size of each axis: an `int` where the type has it, and a `memref.dim` where not."""
    return [
        builder.emit(Dim(buffer, arith.index(builder, axis))) if size is None else size
        for axis, size in enumerate(buffer.type.shape)
    ]


def plain_copy(builder: Builder, buffer: Value) -> Value:
    """A new buffer on the heap with the same elements, in row-major order."""
    sizes = [each for each in sizes_of(builder, buffer) if isinstance(each, Value)]
    copy = builder.emit(Alloc(sizes, (), type=MemRefType(buffer.type.shape, buffer.type.element)))
    builder.insert(Copy(buffer, copy))
    return copy


class Address(Operation, name="memref.extract_aligned_pointer_as_index", pure=True, gives=INDEX):
    """Where a buffer's memory begins, in bytes."""

    syntax = " $source : type($source) -> type(results) attr-dict"

    source = Operand(A_MEMREF)

    @property
    def hint(self) -> str:
        return "intptr"


class _InitialValue(Attr[Attribute]):
    """`= dense<...>`, which takes its type from the global, or `= uninitialized`."""

    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, Dense) or attribute is UNIT

    def print(self, op: Global, printer: Printer) -> str:
        value = op.initial_value
        return f"= {value.without_type() if isinstance(value, Dense) else 'uninitialized'}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        if not parser.accept("="):
            parser.fail("a global that another module defines is not supported", draft.location)
        type = cast(Type, draft.attributes["type"])
        as_tensor = TensorType(type.shape if type.ranked else None, type.element)
        is_empty = parser.accept("uninitialized")
        draft.attributes[self.name] = UNIT if is_empty else parser.elements(lambda: as_tensor)


class Global(Symbol, name="memref.global"):
    syntax = "{{ $sym_visibility}}{{ $constant}} $sym_name : $buffer_type $initial_value attr-dict"

    constant = Flag()
    buffer_type = Attr(MemRefType).called("type")
    initial_value = _InitialValue(Attribute)
    alignment = common.Alignment()

    def verify(self) -> None:
        super().verify()
        type, value = self.buffer_type, self.initial_value
        self.require(type.count is not None, "needs a type with known sizes")
        fits = not isinstance(value, Dense) or value.type == TensorType(type.shape, type.element)
        self.require(fits, "has an initial value of another type")


class GetGlobal(SymbolUser, name="memref.get_global", pure=True):
    syntax = " $symbol : type(results) attr-dict"

    symbol = SymbolUse().called("name")

    def verify_use(self, symbols: dict[str, Symbol]) -> None:
        type = self.look_up(self.symbol, Global, symbols).buffer_type
        self.require(type == self.result.type, f"must have the global's type, {type}")
