"""One `llvm.func` while it is being built: its values, constants, stack slots and way out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any, TypeVar, cast

from toyc.dialects import abi, arith, func, llvm, memref, runtime, shape
from toyc.dialects.llvm import POINTER
from toyc.dialects.llvm.functions import is_first_class
from toyc.ir import Block, Builder, Module, Operation, Value, types_of
from toyc.ir.attributes import Dense, Number, String
from toyc.ir.builtin import Names
from toyc.ir.core import Op
from toyc.ir.strides import layout_of, strides_of
from toyc.ir.types import F64, I32, I64, INDEX, FunctionType, MemRefType, ScalarType, Shape, Type
from toyc.support.diagnostics import Location, ToyError, printable

if TYPE_CHECKING:
    from toyc.passes.llvm.memory import Home

Word = int | Value
"""An `i64` that may be known. Arithmetic on known ones happens here, and emits nothing."""


class Buffer:
    """What a memref becomes: an address, its sizes, and its `layout` unless that is row-major.

    A layout is an offset and then a stride for each axis, counted in elements.
    """

    def __init__(self, data: Value, sizes: Sequence[Word], layout: Sequence[Word] = ()) -> None:
        self.data = data
        self.sizes = list(sizes)
        self.layout = list(layout)


Rule = TypeVar("Rule", bound=Callable[[Any, "Frame"], Any])

RULES: dict[type[Operation], Callable[[Any, Frame], Value | Buffer | None]] = {}
"""Each emits an operation's instructions, and gives what its one result has become, if anything."""


def lowering(*kinds: type[Operation]) -> Callable[[Rule], Rule]:
    """Declare a function as the rule for some operations."""

    def declare(rule: Rule) -> Rule:
        RULES.update(dict.fromkeys(kinds, rule))
        return rule

    return declare


def layout_numbers(type: Type) -> Shape:
    """The offset and strides that a type gives, if it has a layout."""
    strided = strides_of(type) if layout_of(type) else None
    return strided.numbers if strided else ()


def scalar_type(type: Type) -> Type:
    return type.with_element(I64) if type.element == INDEX else type


def flat_types(types: Iterable[Type], where: Location) -> list[Type]:
    """What carries values of these types into a function or block."""
    flat: list[Type] = []
    for type in types:
        if isinstance(type, MemRefType) and type.ranked and strides_of(type):
            flat += [POINTER, *[I64] * (type.shape + layout_numbers(type)).count(None)]
        elif is_first_class(scalar_type(type)):
            flat.append(scalar_type(type))
        elif type != shape.WITNESS:
            raise ToyError(f"a value of type {type} cannot be compiled to machine code", where)
    return flat


def word_slots(types: Sequence[Type]) -> list[int]:
    """The word at which each value starts in memory, and then the number of words in all."""
    starts = [0]
    for type in types:
        starts.append(starts[-1] + (type.count or 1))
    return starts


class Output:
    """The module that is being built."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.names = Names(module.symbols())
        self.declared = set(module.symbols())
        self.can_fail: set[str] = set()
        self.bodiless = {op.sym_name: op for op in module.find(func.Func) if not op.blocks}
        self.has_quarantine = bool(module.find(runtime.Quarantine))

    def declare(self, hook: str, type: FunctionType, location: Location) -> None:
        if hook not in self.declared:
            self.declared.add(hook)
            function = llvm.Func.declare(hook, type, location)
            if hook in abi.SELDOM_CALLED:
                function.passthrough = llvm.COLD
            self.add(function, location)

    def add(self, symbol: Operation, location: Location) -> None:
        Builder(self.module.body, location, self.module.body.first).insert(symbol)


class Frame:
    def __init__(self, function: llvm.Func, output: Output, context: Value) -> None:
        self.function = function
        self.output = output
        self.context = context
        self.builder = Builder(function.body, function.location)
        self.blocks: dict[Block, Block] = {}
        self.values: dict[Value, Value] = {}
        self.buffers: dict[Value, Buffer] = {}
        self.homes: dict[memref.Alloca, Home] = {}
        self.reserved: Value | None = None
        """The chain of what `toyrt.reserve` has given this function, if it may ask."""
        self._constants: dict[Number | Dense, Value] = {}
        self._prologue_end: Operation | None = None
        self._failure = Block()

    def emit(self, op: Operation) -> Value:
        return self.builder.emit(op)

    def continue_in(self, block: Block) -> None:
        self.builder.block = self.function.regions[0].append(block)

    def finish(self) -> None:
        if self._failure.first:
            self.function.regions[0].append(self._failure)

    # The values of the function that is being converted.

    def value(self, old: Value) -> Value:
        constant = old.defined_by(arith.Constant)
        return self.constant(constant.value) if constant else self.values[old]

    def integer(self, old: Word) -> Word:
        known = old if isinstance(old, int) else arith.known_integer(old)
        return self.value(old) if isinstance(old, Value) and known is None else known or 0

    def flatten(self, olds: Iterable[Value]) -> list[Value]:
        flat = []
        for old in olds:
            if isinstance(old.type, MemRefType):
                buffer = self.buffers[old]
                typed = old.type.shape + layout_numbers(old.type)
                numbers = zip(typed, buffer.sizes + buffer.layout, strict=False)
                flat += [buffer.data, *(self.i64(n) for known, n in numbers if known is None)]
            elif old.type != shape.WITNESS:
                flat.append(self.value(old))
        return flat

    def bind(self, olds: Iterable[Value], flat: Iterable[Value]) -> None:
        """The reverse of `flatten`."""
        parts = iter(flat)
        for old in olds:
            if isinstance(old.type, MemRefType):
                data = next(parts)
                sizes, layout = (
                    [next(parts) if n is None else n for n in typed]
                    for typed in (old.type.shape, layout_numbers(old.type))
                )
                self.buffers[old] = Buffer(data, sizes, layout)
            elif old.type != shape.WITNESS:
                self.values[old] = next(parts)

    # Constants and stack slots stand at the entry, where they are made once.

    def _in_prologue(self, op: Op) -> Op:
        entry, last = self.function.body, self._prologue_end
        self._prologue_end = op
        return Builder(entry, self.builder.location, last.next if last else entry.first).insert(op)

    def constant(self, value: Number | Dense) -> Value:
        if value not in self._constants:
            lowered = value
            if value.type.element == INDEX:
                is_scalar = isinstance(value, Number)
                lowered = (
                    Number(value.data) if is_scalar else Dense(scalar_type(value.type), value.data)
                )
            self._constants[value] = self._in_prologue(llvm.Constant(value=lowered)).result
        return self._constants[value]

    def i64(self, value: Word) -> Value:
        return self.constant(Number(value)) if isinstance(value, int) else value

    def f64(self, value: Word) -> Value:
        if isinstance(value, int):
            return self.constant(Number(value, F64))
        return self.emit(llvm.SIToFP(value, type=F64))

    def stack(self, element: Type, length: int, alignment: int = 0) -> Value:
        allocation = llvm.Alloca(self.i64(length), elem_type=element, alignment=alignment)
        return self._in_prologue(allocation).result

    def start_reserving(self) -> None:
        self.reserved = self.stack(POINTER, 1)
        self.builder.insert(llvm.Store(self.emit(llvm.Zero(type=POINTER)), self.reserved))

    @cached_property
    def work_counter(self) -> Value:
        """A slot for the work since the last poll. LLVM keeps it in a register."""
        slot = self.stack(I64, 1)
        self._in_prologue(llvm.Store(self.i64(0), slot))
        return slot

    def add_to(self, counter: Value, amount: Word) -> Value:
        """Gives the new total."""
        total = self.i64(self.add(self.emit(llvm.Load(counter, type=I64)), amount))
        self.builder.insert(llvm.Store(total, counter))
        return total

    def resized(
        self, value: Value, to: Type, extend: type[Operation], truncate: type[Operation]
    ) -> Value:
        change = cast(ScalarType, to.element).width - cast(ScalarType, value.type.element).width
        return self.emit((extend if change > 0 else truncate)(value, type=to)) if change else value

    # Addresses.

    def add(self, a: Word, b: Word) -> Word:
        if isinstance(a, int) and isinstance(b, int):
            return a + b
        return b if a == 0 else a if b == 0 else self.emit(llvm.Add(self.i64(a), self.i64(b)))

    def multiply(self, a: Word, b: Word) -> Word:
        if isinstance(a, int) and isinstance(b, int):
            return a * b
        if 0 in (a, b):
            return 0
        return b if a == 1 else a if b == 1 else self.emit(llvm.Mul(self.i64(a), self.i64(b)))

    def product(self, factors: Iterable[Word]) -> Word:
        return reduce(self.multiply, [1, *factors])

    def offset(self, base: Value, index: Word, element: Type = I64) -> Value:
        if index == 0:
            return base
        is_small = isinstance(index, int) and 0 < index < 1 << 28
        return self.emit(
            llvm.GetElementPtr.of(base, index if is_small else self.i64(index), element)
        )

    def layout_of(self, buffer: Buffer) -> list[Word]:
        """A buffer's offset and strides, even if it is row-major."""
        inner_sizes = (buffer.sizes[axis + 1 :] for axis in range(len(buffer.sizes)))
        return buffer.layout or [0, *map(self.product, inner_sizes)]

    def place_in(self, layout: Sequence[Word], at: Sequence[Word]) -> Word:
        offset, *strides = layout
        return reduce(self.add, map(self.multiply, at, strides), offset)

    def address(self, memref: Value, indices: Sequence[Value]) -> Value:
        buffer, at = self.buffers[memref], list(map(self.integer, indices))
        position: Word = 0
        if buffer.layout:
            position = self.place_in(buffer.layout, at)
        else:
            for size, index in zip(buffer.sizes, at, strict=True):
                position = self.add(self.multiply(position, size), index)
        return self.offset(buffer.data, position, scalar_type(memref.type.element))

    def store_words(self, words: Value, values: Sequence[Value]) -> None:
        for value, slot in zip(values, word_slots(types_of(values)), strict=False):
            self.builder.insert(llvm.Store(value, self.offset(words, slot), alignment=8))

    def load_words(self, words: Value, types: Sequence[Type]) -> list[Value]:
        pairs = zip(word_slots(types), types, strict=False)
        return [self.emit(llvm.Load(self.offset(words, n), type=t, alignment=8)) for n, t in pairs]

    def call(self, callee: str, arguments: Sequence[Value], types: Sequence[Type]) -> list[Value]:
        """Call a converted function, pass on its failure, and load its results."""
        words = word_slots(types)[-1]
        results = self.stack(I64, words) if words else self.emit(llvm.Zero(type=POINTER))
        op = llvm.Call.of(abi.PREFIX + callee, [self.context, results, *arguments], [I32])
        self.builder.insert(op)
        if callee in self.output.can_fail:
            self.check_status(op)
        return self.load_words(results, types)

    # The runtime, and failure.

    def call_hook(self, name: str, *arguments: Value) -> Operation:
        self.output.declare(name, abi.HOOKS[name], self.builder.location)
        return self.builder.insert(llvm.Call.of(name, list(arguments), abi.HOOKS[name].results))

    def context_word(self, position: int) -> Value:
        return self.emit(llvm.Load(self.offset(self.context, position), type=I64))

    def set_context_word(self, position: int, word: Value) -> None:
        self.builder.insert(llvm.Store(word, self.offset(self.context, position)))

    def leave_in_context(self, words: Iterable[Value]) -> None:
        for position, word in enumerate(words):
            self.set_context_word(position, word)

    def message(self, text: str) -> Value:
        """The address of an error's text, in which each `{}` shows a number from the context."""
        marked = printable(text).replace("{}", abi.NUMBER_MARK)
        return self.string(f"{self.builder.location}: error: {marked}")

    def string(self, text: str) -> Value:
        name = self.output.names.fresh("toyrt.string")
        self.output.add(llvm.Global.holding(name, String(text + "\0")), self.builder.location)
        return self.emit(llvm.AddressOf(global_name=name))

    @property
    def failure(self) -> Block:
        """The one block through which the function gives up. The entry point frees what is left."""
        if not self._failure.first:
            current, self.builder.block = self.builder.block, self._failure
            self._return(1)
            self.builder.block = current
        return self._failure

    @contextmanager
    def failing_unless(self, condition: Value) -> Iterator[None]:
        """What is emitted inside runs only if the condition is false. Then the function fails."""
        failed, rest = Block(), Block()
        self.builder.insert(llvm.CondBranch(condition, (), (), successors=[rest, failed]))
        self.continue_in(failed)
        yield
        self.builder.insert(llvm.Branch(successors=[self.failure]))
        self.continue_in(rest)

    def give_up_if(self, predicate: str, value: Value, other: Value) -> None:
        failed, rest = self.emit(llvm.ICmp(value, other, predicate=predicate)), Block()
        self.builder.insert(llvm.CondBranch(failed, (), (), successors=[self.failure, rest]))
        self.continue_in(rest)

    def check_status(self, call: Operation) -> None:
        self.give_up_if("ne", call.result, self.constant(Number(0, I32)))

    def succeed(self) -> None:
        self._return(0)

    def _return(self, status: int) -> None:
        if self.reserved:
            self.call_hook("toyrt.unreserve", self.reserved)
        self.builder.insert(llvm.Return(self.constant(Number(status, I32))))
