"""IR to MLIR's text, in the custom or the generic form."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from toyc.ir.attributes import dictionary, quoted
from toyc.ir.builtin import Function, Module
from toyc.ir.core import SEGMENTS, Block, Operation, Region, Value, types_of
from toyc.ir.text.resources import section
from toyc.ir.text.syntax import custom_form
from toyc.ir.types import FunctionType, comma_separated
from toyc.support.diagnostics import MAX_CALLS, UNKNOWN, Location

_STRING_OR_MAP = re.compile(r'"[^"]*+"|(affine_map<[^<>]*->[^<>]*>)')


def to_text(
    op: Operation, *, generic: bool = False, locations: bool = False, resources: bool = True
) -> str:
    """As in MLIR, each affine map gets an alias, which is defined at the top."""
    aliases: dict[str, str] = {}

    def abbreviate(found: re.Match[str]) -> str:
        return aliases.setdefault(found[1], f"#map{len(aliases) or ''}") if found[1] else found[0]

    text = _STRING_OR_MAP.sub(abbreviate, Printer(generic, locations).operation(op))
    definitions = "".join(f"{alias} = {map}\n" for map, alias in aliases.items())
    return f"{definitions}{text}\n{section(op) if resources else ''}"


def text_of(item: Operation | Value) -> str:
    """For `str`. Values have the names that they have in the text of their whole function."""
    if isinstance(item, Module):
        return to_text(item).removesuffix("\n")
    owner = item if isinstance(item, Operation) else item.owner
    outermost = owner.parent_op if isinstance(owner, Block) else owner
    while outermost and outermost.parent_op and not isinstance(outermost, Function):
        outermost = outermost.parent_op
    printer = Printer(generic=False, locations=False)
    if outermost:
        printer.operation(outermost)
    if isinstance(item, Value):
        return f"{printer.value(item)} : {item.type}"
    return printer.operation(item)


class Printer:
    """What a `Field` of your own is printed with. Each method gives text."""

    def __init__(self, generic: bool, locations: bool) -> None:
        self.generic = generic
        self.locations = locations
        self.indent = ""
        self.names: dict[Value | Block, str] = {}
        self.taken: Counter[str] = Counter()
        self.module_has_values = False

    def operation(self, op: Operation) -> str:
        # Every function counts its values afresh, unless the module has values of its own.
        if isinstance(op, Function) and op.parent_op and not self.module_has_values:
            self.taken.clear()
        elif op.results and isinstance(op.parent_op, Module):
            self.module_has_values = True
        results = f"{self._results(op)} = " if op.results else ""
        if self.generic or op.syntax is None:
            text = self._generic_form(op)
        else:
            text = self._name(op) + custom_form(type(op)).print(op, self)
        return results + text + (f" loc({_location(op.location)})" if self.locations else "")

    def value(self, value: Value) -> str:
        if value not in self.names:
            if isinstance(value.owner, Block):
                is_entry = value.owner.parent and value.owner.parent.blocks[0] is value.owner
                self.names[value] = "%" + self._numbered("arg" if is_entry else "")
            else:
                self._results(value.owner)
        return self.names[value]

    def name_alike(self, value: Value, other: Value) -> None:
        """For a syntax in which two regions share the names of their arguments."""
        self.names[value] = self.value(other)

    def values(self, values: Iterable[Value]) -> str:
        return ", ".join(map(self.value, values))

    def typed_values(self, values: Sequence[Value]) -> str:
        """`%a, %b : f64, index`"""
        return f"{self.values(values)} : {comma_separated(types_of(values))}"

    def arguments(self, block: Block) -> str:
        """`%a: f64, %b: index`"""
        return comma_separated(f"{self.value(value)}: {value.type}" for value in block.arguments)

    def label(self, block: Block) -> str:
        return self.names.get(block, "^unknown")  # Only a branch that is in no region lacks it.

    def region(self, region: Region, labelled: bool = True, implicit: bool = False) -> str:
        outer = self.indent
        self.indent += "  "
        self.names.update((block, f"^bb{i}") for i, block in enumerate(region.blocks))
        lines = ["{"]
        for i, block in enumerate(region.blocks):
            if i or (labelled and (block.arguments or not block.first)):
                arguments = f"({self.arguments(block)})" if block.arguments else ""
                lines.append(f"{outer}{self.label(block)}{arguments}:")
            for op in block:
                if not (implicit and op.terminator and _says_nothing(op)):
                    lines.append(self.indent + self.operation(op))
        self.indent = outer
        return "\n".join([*lines, outer + "}"])

    def _results(self, op: Operation) -> str:
        """Name the results if they have no names yet, and give the text that defines them."""
        first, several = op.results[0], len(op.results) > 1
        if first not in self.names:
            name = "%" + (self._hinted(op.hint) if op.hint else self._numbered(""))
            for i, result in enumerate(op.results):
                self.names[result] = f"{name}#{i}" if several else name
        return self.names[first].replace("#0", f":{len(op.results)}")

    def _numbered(self, prefix: str) -> str:
        self.taken[prefix] += 1
        return f"{prefix}{self.taken[prefix] - 1}"

    def _hinted(self, hint: str) -> str:
        self.taken[hint] += 1
        return hint if self.taken[hint] == 1 else f"{hint}_{self.taken[hint] - 2}"

    def _name(self, op: Operation) -> str:
        """MLIR leaves out `builtin.`, and `func.` directly inside a `func.func`."""
        in_function = op.parent_op is not None and op.parent_op.name == "func.func"
        return op.name.removeprefix("func." if in_function else "builtin.")

    def _generic_form(self, op: Operation) -> str:
        declared = {SEGMENTS}.union(*(field.spells() for field in op.fields.values()))
        own = {k: v for k, v in op.attributes.items() if k in declared}
        others = {k: v for k, v in op.attributes.items() if k not in own}
        text = f"{quoted(op.name)}({self.values(op.operands)})"
        if op.successors:
            text += f"[{comma_separated(map(self.label, op.successors))}]"
        if own:
            text += f" <{dictionary(own)}>"
        if op.regions:
            text += f" ({comma_separated(map(self.region, op.regions))})"
        if others:
            text += f" {dictionary(others)}"
        return f"{text} : {FunctionType(types_of(op.operands), types_of(op.results))}"


def _says_nothing(op: Operation) -> bool:
    return not (op.operands or op.attributes or op.walk()[1:])


def _location(location: Location) -> str:
    *inner, text = map(_position, islice(location.frames(), MAX_CALLS + 1))
    for position in reversed(inner):
        text = f"callsite({position} at {text})"
    return text


def _position(location: Location) -> str:
    if location.source is UNKNOWN.source:
        return "unknown"
    line, column = location.source.position(location.offset)
    return f"{quoted(location.source.name)}:{line}:{column}"
