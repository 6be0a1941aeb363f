"""Constants, addresses, and what reads and writes through them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from toyc.dialects import arith, common
from toyc.dialects.common import AN_INTEGER
from toyc.dialects.llvm.functions import A_POINTER, POINTER, Func, Global, is_first_class
from toyc.ir import Operation, Value
from toyc.ir.builtin import Symbol, SymbolUser
from toyc.ir.fields import Operand, Operands
from toyc.ir.properties import Attr, Choice, Int, Ints, SymbolUse
from toyc.ir.types import I1, I32, I64, INDEX, Attribute, IntegerType, Type

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer

_DYNAMIC = -(1 << 31)  # Stands for an operand among the indices of getelementptr.


class GivesPointer(Operation):
    def infer(self) -> Type:
        return POINTER


class PtrToInt(Operation, name="llvm.ptrtoint", pure=True):
    syntax = " $address attr-dict : type($address) to type(results)"

    address = Operand(A_POINTER)

    def verify(self) -> None:
        self.require(isinstance(self.result.type, IntegerType), "must give an integer")


class AddressOf(GivesPointer, SymbolUser, name="llvm.mlir.addressof", pure=True):
    syntax = " $global_name attr-dict : type(results)"

    global_name = SymbolUse()

    def verify_use(self, symbols: dict[str, Symbol]) -> None:
        if not isinstance(symbols.get(self.global_name), Func):
            self.look_up(self.global_name, Global, symbols)


class Constant(Operation, name="llvm.mlir.constant", pure=True):
    syntax = "($value) attr-dict : type(results)"

    value = arith.Literal()

    def infer(self) -> Type:
        """MLIR's own lowering leaves `1 : index` as the value of an `i64`."""
        type = self.value.type
        return type.with_element(I64) if type.element == INDEX else type


class Zero(Operation, name="llvm.mlir.zero", pure=True):
    syntax = " attr-dict : type(results)"


class Poison(Operation, name="llvm.mlir.poison", pure=True):
    syntax = " attr-dict : type(results)"


class Undef(Operation, name="llvm.mlir.undef", pure=True):
    syntax = " attr-dict : type(results)"


class _ElementType(Attr[Type]):
    def accepts(self, attribute: Attribute) -> bool:
        return isinstance(attribute, Type) and is_first_class(attribute)


class Alloca(GivesPointer, name="llvm.alloca"):
    syntax = " $length x $elem_type attr-dict : signature($length)"

    length = Operand(AN_INTEGER)
    elem_type = _ElementType(Type)
    alignment = common.Alignment()


class _Index(Ints):
    """`[%i]` or `[3]`"""

    def accepts(self, attribute: Attribute) -> bool:
        return len(getattr(attribute, "values", ())) == 1

    def print(self, op: GetElementPtr, printer: Printer) -> str:
        return f"[{printer.values(op.indices) or op.index}]"

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.expect("[")
        values = draft.operands["indices"] = parser.values()
        draft.attributes[self.name] = self.wrap([_DYNAMIC if values else parser.integer()])
        parser.expect("]")


class GetElementPtr(GivesPointer, name="llvm.getelementptr", pure=True):
    """The address of one element of an array that starts at `base`."""

    syntax = " $base$constants attr-dict : signature($base $indices), $elem_type"

    base = Operand(A_POINTER)
    indices = Operands(AN_INTEGER)
    constants = _Index(I32).called("rawConstantIndices")
    elem_type = _ElementType(Type)

    @staticmethod
    def of(base: Value, index: int | Value, element: Type) -> GetElementPtr:
        """A constant index must fit in 29 bits."""
        if isinstance(index, int):
            return GetElementPtr(base, constants=[index], elem_type=element)
        return GetElementPtr(base, index, constants=[_DYNAMIC], elem_type=element)

    @property
    def index(self) -> int | Value:
        return self.indices[0] if self.indices else self.constants[0]

    def verify(self) -> None:
        wanted = 1 if self.constants[0] == _DYNAMIC else 0
        self.require(len(self.indices) == wanted, "needs exactly one index")


class Load(Operation, name="llvm.load"):
    syntax = " $address attr-dict : type($address) -> type(results)"

    address = Operand(A_POINTER)
    alignment = common.Alignment()


class Store(Operation, name="llvm.store", result_count=0):
    syntax = " $value, $address attr-dict : type($value), type($address)"

    value = Operand()
    address = Operand(A_POINTER)
    alignment = common.Alignment()


class Fence(Operation, name="llvm.fence", result_count=0):
    """Keeps other threads from seeing the accesses before and after it in another order."""

    syntax = " $ordering attr-dict"

    # MLIR numbers the orderings as LLVM does, and the first four are too weak for a fence.
    ordering = Choice(("",) * 4 + ("acquire", "release", "acq_rel", "seq_cst"))

    def verify(self) -> None:
        self.require(self.ordering, "needs an ordering of at least 'acquire' or 'release'")


class MaskedLoad(Operation, name="llvm.intr.masked.load"):
    syntax = " $address, $mask, $value attr-dict : signature($address $mask $value)"

    address = Operand(A_POINTER)
    mask = Operand(common.A_VECTOR)
    value = Operand(common.A_VECTOR)
    alignment = Int(I32)

    def infer(self) -> Type:
        return self.value.type


class MaskedStore(Operation, name="llvm.intr.masked.store", result_count=0):
    syntax = " $value, $address, $mask attr-dict : type($value), type($mask) into type($address)"

    value = Operand(common.A_VECTOR)
    address = Operand(A_POINTER)
    mask = Operand(common.A_VECTOR)
    alignment = Int(I32)


class MemMove(Operation, name="llvm.intr.memmove", result_count=0):
    target = Operand(A_POINTER)
    source = Operand(A_POINTER)
    length = Operand(AN_INTEGER)
    is_volatile = Int(I1).called("isVolatile")


class Prefetch(Operation, name="llvm.intr.prefetch", result_count=0):
    address = Operand(A_POINTER)
    rw = Int(I32)
    hint_level = Int(I32).called("hint")
    cache = Int(I32)

    def verify(self) -> None:
        fits = {self.rw, self.cache} <= {0, 1} and self.hint_level in range(4)
        self.require(fits, "has an attribute that is out of range")
