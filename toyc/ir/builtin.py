"""The module, and what the functions, calls and branches of every dialect have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Self

from toyc.ir.attributes import Array, Dictionary, String
from toyc.ir.core import Block, Op, Operation, Region, Value, types_of
from toyc.ir.effects import UNKNOWN_EFFECTS, Effects
from toyc.ir.fields import Body, Constraint, Operand, Operands, Successor
from toyc.ir.properties import Attr, SymbolName, SymbolUse, Text
from toyc.ir.types import I1, FunctionType, Type, comma_separated, result_list
from toyc.support.diagnostics import Location

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer

_NO_ATTRIBUTES = Dictionary({})


class Unregistered(Operation, result_count=None, needs_terminators=False):
    """An operation that no dialect here defines. Nothing is assumed about it."""

    __slots__ = ("name",)

    def clone(self, mapping: dict[Value, Value]) -> Self:
        copy = super().clone(mapping)
        copy.name = self.name
        return copy


class Symbol(Operation, result_count=0):
    """An operation in a module that others refer to by name."""

    sym_name = SymbolName()
    sym_visibility = Text(default="public")

    @property
    def is_public(self) -> bool:
        return self.sym_visibility == "public"

    def verify(self) -> None:
        self.require(isinstance(self.parent_op, Module), "must be directly inside a module")


class SymbolUser(Operation):
    def verify_use(self, symbols: dict[str, Symbol]) -> None:
        """Check the operation against the symbol that it names."""

    def look_up(self, name: str, kind: type[Op], symbols: dict[str, Symbol]) -> Op:
        found = symbols.get(name)
        if not isinstance(found, kind):
            self.fail(f"refers to '@{name}', which is not a '{kind.name}' in this module")
        return found


class Module(
    Operation, name="builtin.module", isolated=True, result_count=0, needs_terminators=False
):
    """A whole program, or within one, a script of the transform dialect."""

    syntax = "{{ $sym_name}}{{ attributes attr-dict}} $body"

    class _OptionalName(SymbolName):
        def comes_next(self, parser: Parser) -> bool:
            return parser.sees("@")

    sym_name = _OptionalName(default="")
    body = Body(ends_with=None, labelled=False)

    @staticmethod
    def empty(location: Location) -> Module:
        module = Module(regions=[Region(Block())])
        module.location = location
        return module

    def symbols(self) -> dict[str, Symbol]:
        return {op.sym_name: op for op in self.body if isinstance(op, Symbol)}

    def functions(self, kind: type[Op]) -> list[Op]:
        """The functions of one kind that have a body."""
        return [op for op in self.body if isinstance(op, kind) and op.blocks]

    def verify(self) -> None:
        if outer := self.parent_op:
            is_script = all(op.name == "transform.named_sequence" for op in self.body)
            is_script = is_script and "transform.with_named_sequence" in self.attributes
            self.require(
                is_script and not outer.parent_op, "cannot be nested, unless it is a script"
            )
        self.require(not self.body.arguments, "takes no arguments")


class Names:
    """Hands out symbol names that a module does not have yet."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._next_suffix = dict.fromkeys(taken, 0)

    def fresh(self, stem: str) -> str:
        name = stem
        while name in self._next_suffix:
            name = f"{stem}_{self._next_suffix[stem]}"
            self._next_suffix[stem] += 1
        self._next_suffix[name] = 0
        return name


class Visibility(Text):
    """`private`, without quotes."""

    def comes_next(self, parser: Parser) -> bool:
        return not parser.sees("@")

    def print(self, op: Symbol, printer: Printer) -> str:
        return op.sym_visibility

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.attributes[self.name] = String(parser.name())

    def accepts(self, attribute: object) -> bool:
        return isinstance(attribute, String) and attribute.value in ("public", "private", "nested")


class Prototype(Attr[FunctionType]):
    """`(%a: f64, %b: f64) -> f64`. A function without a body does not name its arguments."""

    def spells(self) -> Sequence[str]:
        return self.name, "arg_attrs", "res_attrs"

    def print(self, op: Function, printer: Printer) -> str:
        inputs, results = op.function_type.inputs, op.function_type.results
        names = [f"{printer.value(v)}: " for v in op.body.arguments] if op.blocks else []
        parts = zip_longest(names, _with_notes(inputs, op.arg_attrs), fillvalue="")
        text = f"({comma_separated(map(''.join, parts))})"
        if op.res_attrs.items:
            return f"{text} -> ({comma_separated(_with_notes(results, op.res_attrs))})"
        return f"{text} -> {result_list(results)}" if results else text

    def parse(self, draft: Draft, parser: Parser) -> None:
        def listed(attribute: str, read_type: Callable[[], Type]) -> list[Type]:
            notes = []

            def item() -> Type:
                type = read_type()
                notes.append(parser.attribute() if parser.sees("{") else _NO_ATTRIBUTES)
                parser.trailing_location()
                return type

            types = parser.enclosed("(", item, ")")
            if set(notes) - {_NO_ATTRIBUTES}:
                draft.attributes[attribute] = Array(notes)
            return types

        def parameter() -> Type:
            if parser.sees("..."):
                parser.fail("variadic functions are not supported")
            if named := parser.sees("%"):
                draft.arguments.append(parser.argument())
            return draft.arguments[-1].type if named else parser.type()

        inputs, results = listed("arg_attrs", parameter), []
        if parser.accept("->"):
            results = listed("res_attrs", parser.type) if parser.sees("(") else [parser.type()]
        draft.attributes[self.name] = self.wrap(FunctionType(inputs, results))


def _with_notes(types: Sequence[Type], notes: Array) -> list[str]:
    texts = ("" if each == _NO_ATTRIBUTES else f" {each}" for each in notes.items)
    return list(map("".join, zip_longest(map(str, types), texts, fillvalue="")))


def _padded(notes: Array, length: int) -> Array:
    if not notes.items:
        return notes
    return Array((notes.items + (_NO_ATTRIBUTES,) * length)[:length])


class _Blocks(Body):
    """A function's region, which may have any number of blocks."""

    def verify(self, op: Operation) -> None:
        pass


class Function(Symbol, isolated=True, structural=True):
    syntax = "{{ $sym_visibility}} $sym_name$function_type{{ attributes attr-dict}}{{ $body}}"

    sym_visibility = Visibility(default="public")
    function_type = Prototype(FunctionType)
    arg_attrs = Attr(Array, default=Array(()))
    res_attrs = Attr(Array, default=Array(()))
    body: Body = _Blocks(ends_with=None)

    @classmethod
    def define(cls, name: str, type: FunctionType, location: Location, public: bool) -> Self:
        """A function with an empty body."""
        function = cls(regions=[Region(Block(type.inputs))], sym_name=name, function_type=type)
        function.location = location
        function.set_public(public)
        return function

    def set_public(self, public: bool) -> None:
        self.sym_visibility = "public" if public else "private"

    def set_type(self, type: FunctionType) -> None:
        """Any arguments and results that `type` adds come last, and have no attributes."""
        self.function_type = type
        self.arg_attrs = _padded(self.arg_attrs, len(type.inputs))
        self.res_attrs = _padded(self.res_attrs, len(type.results))

    def set_result_types(self, types: Iterable[Type]) -> None:
        self.set_type(FunctionType(self.function_type.inputs, types))

    def verify(self) -> None:
        super().verify()
        matches = not self.blocks or types_of(self.body.arguments) == self.function_type.inputs
        self.require(matches, "has arguments that do not match its signature")
        for name, noun, notes, types in (
            ("arg_attrs", "argument", self.arg_attrs.items, self.function_type.inputs),
            ("res_attrs", "result", self.res_attrs.items, self.function_type.results),
        ):
            fits = len(notes) in (0, len(types)) and all(isinstance(n, Dictionary) for n in notes)
            self.require(fits, f"needs a dictionary in '{name}' for each {noun}")


class Yield(Operation, terminator=True, structural=True, result_count=0):
    """The base of a terminator that ends a region, and hands values to the operation around it."""

    syntax = " attr-dict{{ $values : type($values)}}"

    values = Operands()

    def verify_parent(self, *kinds: type[Operation]) -> None:
        names = " or ".join(f"'{kind.name}'" for kind in kinds)
        self.require(isinstance(self.parent_op, kinds), f"must be directly inside {names}")

    def verify_types(self, expected: Sequence[Type]) -> None:
        if types_of(self.values) != tuple(expected):
            given = comma_separated(types_of(self.values))
            self.fail(f"gives ({given}) where ({comma_separated(expected)}) is expected")


class Call(SymbolUser, structural=True, result_count=None):
    syntax = " $callee($arguments) attr-dict : signature($arguments)"

    callee = SymbolUse()
    arguments = Operands()

    @property
    def effects(self) -> Effects:
        """A call has its callee's effects, which it cannot see from where it stands."""
        return UNKNOWN_EFFECTS

    def verify_signature(self, callee: Function) -> None:
        used = FunctionType(types_of(self.arguments), types_of(self.results))
        actual = callee.function_type
        if (used.inputs, used.results) != (actual.inputs, actual.results):
            self.fail(f"calls '@{self.callee}' as {used}, but it is {actual}")


class Jump(Operation, terminator=True, structural=True, result_count=0):
    syntax = " $target attr-dict"

    arguments = Operands()
    target = Successor(0, "arguments")

    def forwarded(self, successor: int) -> Sequence[Value]:
        return self.arguments


class Fork(Operation, terminator=True, structural=True, segmented=True, result_count=0):
    syntax = " $condition, $if_true, $if_false attr-dict"

    condition = Operand(Constraint.exactly(I1))
    true_arguments = Operands()
    false_arguments = Operands()
    if_true = Successor(0, "true_arguments")
    if_false = Successor(1, "false_arguments")

    def forwarded(self, successor: int) -> Sequence[Value]:
        return self.false_arguments if successor else self.true_arguments
