"""MLIR's text to IR: operations, regions and the names of values."""

from __future__ import annotations

import re
from collections.abc import Sequence

from toyc.ir.attributes import IntegerArray
from toyc.ir.builtin import Module, Unregistered
from toyc.ir.core import SEGMENTS, Block, Operation, Region, Value
from toyc.ir.fields import Body, OperandGroup
from toyc.ir.registry import Registry
from toyc.ir.text.attribute_parser import AttributeParser
from toyc.ir.text.scanner import WORD
from toyc.ir.text.syntax import custom_form
from toyc.ir.types import I32, Attribute, FunctionType, Type
from toyc.support.diagnostics import UNKNOWN, Location, Source, count, note, suggestion

_VALUE = re.compile(r"%[\w$.-]+", re.ASCII)
_USE = re.compile(r"%[\w$.-]+(?:#[0-9]+)?", re.ASCII)
_LABEL = re.compile(r"\^[\w$.-]+", re.ASCII)
_LOCATION_ALIAS = re.compile(r"^[ \t]*(?=#[\w$.-]+\s*=\s*loc\()", re.MULTILINE)
_LEAST_LIKENESS = 0.89
"""All the names of a dialect start alike, so only a very close one is worth suggesting."""
_LARGE_DIALECTS = ("transform.", "stablehlo.", "chlo.")
"""toyc has only a part of each, and keeps no list of the rest."""
_NOT_YET_KNOWN = Type("an unknown type")


def parse_module(source: Source, registry: Registry, allow_unregistered: bool = False) -> Module:
    """Read a module, which still has to be verified. The outer `module { }` is optional."""
    return Parser(source, registry, allow_unregistered).module()


class Argument:
    """A block argument that the text has named."""

    def __init__(self, name: str, location: Location, type: Type) -> None:
        self.name = name
        self.location = location
        self.type = type

    def set_type(self, type: Type) -> None:
        """The text may give its type only some way after its name."""
        self.type = type


class Draft:
    """The parts of an operation that its fields have read so far.

    It has `operands`, `attributes` and `regions` by their names, the `types` of the results, and
    the `arguments` that the text has named for the next region.
    """

    def __init__(self, kind: type[Operation], location: Location) -> None:
        self.kind = kind
        self.location = location
        self.operands: dict[str, list[Value]] = {}
        self.types: Sequence[Type] = ()
        self.attributes: dict[str, Attribute] = {}
        self.arguments: list[Argument] = []
        self.regions: dict[str, Region] = {}
        self.more_regions: list[Region] = []
        self.short_form: Operation | None = None
        """The one operation that the text has named in place of a body."""
        self.successors: list[Block] = []

    def finish(self) -> Operation:
        fields = self.kind.fields.items()
        groups = [self.operands.get(name, []) for name, f in fields if isinstance(f, OperandGroup)]
        regions = [self.regions.get(name) or Region() for name, f in fields if isinstance(f, Body)]
        regions += self.more_regions
        if self.kind.segmented:
            self.attributes[SEGMENTS] = IntegerArray(map(len, groups), I32)
        operands = [value for group in groups for value in group]
        op = self.kind.assemble(operands, self.types, self.attributes, regions, self.successors)
        op.location = self.location
        if not op.results:
            op.infer_missing_results()
        return op


class _Scope:
    """The names that one region defines."""

    def __init__(self, parent: type[Operation]) -> None:
        self.parent_op = parent
        self.values: list[str] = []
        self.blocks: dict[str, tuple[Block, Location]] = {}


class Parser(AttributeParser):
    """Reads MLIR's text from left to right. A syntax of your own is written with it."""

    def __init__(self, source: Source, registry: Registry, allow_unregistered: bool) -> None:
        super().__init__(source, registry, allow_unregistered)
        self.scopes: list[_Scope] = []
        self.defined: dict[str, tuple[Value, Location]] = {}
        # A value that is used before its definition has a stand-in until then.
        self.awaited: dict[str, tuple[Value, Location]] = {}

    def module(self) -> Module:
        if self.text.startswith("ML\ufffdR"):
            self.fail("MLIR's bytecode is not supported; 'mlir-opt FILE' turns it into text")
        # MLIR prints the aliases of locations last, after their uses.
        for alias in _LOCATION_ALIAS.finditer(self.text):
            self.move_to(alias.end())
            self.alias_definition()
        self.move_to(0)

        module = Module.empty(self.location())
        self.scopes.append(_Scope(Module))
        while not self.at_end:
            if self.sees("#") or self.sees("!"):
                self.alias_definition()
            elif self.sees("{-#"):
                self.resources.read_section()
            else:
                module.body.insert(self.operation())
        self._close_scope()
        self._check_all_defined()
        self.resources.fill_in()
        only = module.body.first
        return only.detach() if isinstance(only, Module) and not only.next else module

    # Operations.

    def operation(self) -> Operation:
        named = self.separated(self._result_names) if self.sees("%") else []
        if named:
            self.expect("=")
        start = self.location()
        op = self._generic_form(start) if self.sees('"') else self._custom_form(start)
        given = self.trailing_location()
        op.location = given.also_for([start]) if given and given is not UNKNOWN else given or start
        if self.unknown and not op.is_built_in():
            self._refuse_unknown_attributes(op)
        if named and (total := sum(number for _, _, number in named)) != len(op.results):
            self.fail(f"'{op.name}' has {count(len(op.results), 'result')}, not {total}", start)
        results = iter(op.results)
        for name, location, number in named:
            for i in range(number):
                self._define(f"{name}#{i}" if i else name, next(results), location)
        return op

    def _refuse_unknown_attributes(self, op: Operation) -> None:
        """An attribute whose name has a dot is another tool's note, and may hold anything."""
        pending = [value for name, value in op.attributes.items() if "." not in name]
        for each in pending:
            pending += [*getattr(each, "items", ()), *getattr(each, "entries", {}).values()]
            if each in self.unknown:
                name = each.text.partition("<")[0]
                hint = suggestion(name, [f"#{known}" for known in self.registry.attributes])
                self.fail(f"no plug-in that is loaded defines '{name}'{hint}", self.unknown[each])

    def _result_names(self) -> tuple[str, Location, int]:
        start, name = self.location(), self.take(_VALUE, "a value")
        return name, start, max(1, self.integer()) if self.accept(":") else 1

    def unsupported(self, name: str, start: Location) -> type[Operation]:
        """A name that MLIR has is no slip of the pen, however close it is to one of ours."""
        is_real = name in self.registry.unsupported or name.startswith(_LARGE_DIALECTS)
        hint = "" if is_real else suggestion(name, self.registry.operations, _LEAST_LIKENESS)
        advice = self.registry.advice.get(name.partition(".")[0], hint)
        self.fail(f"the operation '{name}' is not supported{advice}", start)

    def _custom_form(self, start: Location) -> Operation:
        name, known = self.take(WORD, "an operation"), self.registry.operations
        self.registry.load_importer_of(name)
        spelled = (known.get(prefix + name) for prefix in ("", "builtin.", "func."))
        kind = next(filter(None, spelled), None) or self.unsupported(name, start)
        if kind.syntax is None:
            self.fail(f"'{name}' has only the generic form", start)
        draft = Draft(kind, start)
        outer, self.reading = self.reading, kind.name
        custom_form(kind).parse(draft, self)
        self.reading = outer
        return draft.finish()

    def _generic_form(self, start: Location) -> Operation:
        self.registry.load_importer_of(name := self.string())
        kind = self.registry.operations.get(name)
        if kind is None:
            kind = Unregistered if self.allow_unregistered else self.unsupported(name, start)
        operands = self.enclosed("(", self.value, ")")
        successors = self.enclosed("[", self.successor, "]") if self.sees("[") else []
        attributes: dict[str, Attribute] = {}
        if self.accept("<"):
            attributes = self.dictionary()
            self.expect(">")
        regions = []
        if self.accept("("):
            regions = self.separated(lambda: self.region([], kind))
            self.expect(")")
        if self.sees("{"):
            attributes.update(self.dictionary())
        self.expect(":")
        op = kind.assemble(operands, self.signature_for(operands), attributes, regions, successors)
        if isinstance(op, Unregistered):
            op.name = name
        return op

    # Values.

    def value(self) -> Value:
        """`%name`"""
        start, name = self.location(), self.take(_USE, "a value").removesuffix("#0")
        if name in self.defined:
            return self.defined[name][0]
        return self.awaited.setdefault(name, (Value(_NOT_YET_KNOWN, Block()), start))[0]

    def values(self) -> list[Value]:
        return self.separated(self.value) if self.sees("%") else []

    def typed_values(self) -> list[Value]:
        """`%a, %b : f64, index`"""
        values = self.separated(self.value)
        self.expect(":")
        self.types_for(values)
        return values

    def types_for(self, values: Sequence[Value]) -> None:
        """Read a type for each value, which must be the one that it has."""
        for i, value in enumerate(values):
            if i:
                self.expect(",")
            start = self.location()
            self.confirm(value, self.type(), start)

    def signature_for(self, values: Sequence[Value]) -> tuple[Type, ...]:
        """Read `(types of the values) -> results`, and give the results."""
        start, signature = self.location(), self.type()
        if not isinstance(signature, FunctionType) or len(signature.inputs) != len(values):
            self.fail(f"expected a function type with {count(len(values), 'input')}", start)
        for value, type in zip(values, signature.inputs, strict=True):
            self.confirm(value, type, start)
        return signature.results

    def confirm(self, value: Value, type: Type, where: Location) -> None:
        if value.type is _NOT_YET_KNOWN:
            value.type = type
        elif value.type != type:
            self.fail(f"a value of type {value.type} is used as {type}", where)

    def argument(self, type: Type | None = None) -> Argument:
        """`%name: type`, or only `%name` if the type is given."""
        start, name = self.location(), self.take(_VALUE, "a value")
        if type is None:
            self.expect(":")
            type = self.type()
        self.trailing_location()
        return Argument(name, start, type)

    def _define(self, name: str, value: Value, where: Location) -> None:
        if name in self.defined:
            first = note("it was first defined here", self.defined[name][1])
            self.fail(f"the value '{name}' is defined twice", where, first)
        if name in self.awaited:
            stand_in, use = self.awaited.pop(name)
            if stand_in.type is not _NOT_YET_KNOWN:
                self.confirm(value, stand_in.type, use)
            stand_in.replace_with(value)
        self.defined[name] = value, where
        self.scopes[-1].values.append(name)

    def _check_all_defined(self) -> None:
        for name, (_, use) in self.awaited.items():
            self.fail(f"the value '{name}' is not defined{suggestion(name, self.defined)}", use)

    # Regions and blocks.

    def region(self, arguments: Sequence[Argument], parent: type[Operation]) -> Region:
        """`{ ... }`. `arguments` belong to the entry block, if the text has named them already."""
        outside = self.defined, self.awaited, self.reading
        if parent.isolated:
            self.defined, self.awaited = {}, {}
        self.scopes.append(_Scope(parent))
        region = Region()
        with self.nested():
            self.expect("{")
            self.reading = ""
            if arguments or not (self.sees("^") or self.sees("}")):
                self._fill_block(region.append(Block()), arguments)
            while not self.accept("}"):
                self._labelled_block(region)
        if parent.isolated:
            self._check_all_defined()
        self._close_scope()
        self.defined, self.awaited, self.reading = outside
        return region

    def successor(self) -> Block:
        start, label = self.location(), self.take(_LABEL, "a block")
        return self.scopes[-1].blocks.setdefault(label, (Block(), start))[0]

    def _labelled_block(self, region: Region) -> None:
        start, block = self.location(), self.successor()
        if block.parent:
            self.fail("this block is defined twice", start)
        arguments = self.enclosed("(", self.argument, ")") if self.sees("(") else []
        self.expect(":")
        self._fill_block(region.append(block), arguments)

    def _fill_block(self, block: Block, arguments: Sequence[Argument]) -> None:
        for argument in arguments:
            self._define(argument.name, block.add_argument(argument.type), argument.location)
        while not (self.sees("^") or self.sees("}")):
            block.insert(self.operation())

    def _close_scope(self) -> None:
        scope = self.scopes.pop()
        for name in scope.values:
            del self.defined[name]
        for label, (block, use) in scope.blocks.items():
            if block.parent is None:
                self.fail(f"the block '{label}' is not defined", use)
