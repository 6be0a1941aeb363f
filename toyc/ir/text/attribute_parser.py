"""Reads types, attributes and locations."""

from __future__ import annotations

import re
from collections.abc import Callable
from math import prod
from typing import TYPE_CHECKING, cast

from toyc.ir import attributes, types
from toyc.ir.affine_expr import AffineMap
from toyc.ir.registry import Registry
from toyc.ir.strides import Strided
from toyc.ir.text import affine_parser, dense_parser
from toyc.ir.text.resources import Resources
from toyc.ir.text.scanner import WORD, Scanner
from toyc.ir.types import Attribute, Type
from toyc.support.diagnostics import (
    MAX_NESTING,
    MAX_SOURCE_BYTES,
    UNKNOWN,
    Elsewhere,
    Location,
    Source,
    suggestion,
)

if TYPE_CHECKING:
    from toyc.ir.text.parser import Parser

_SCALARS = {each.text: each for each in (types.INDEX, types.F16, types.BF16, types.F32, types.F64)}
_SHAPED = {kind.keyword: kind for kind in (types.TensorType, types.MemRefType, types.VectorType)}
_SIZE = re.compile(r"(?:[0-9]+|\?)\s*x")
_UNRANKED = re.compile(r"\*\s*x")
_SIGIL_NAME = re.compile(r"[#!][\w$.-]+", re.ASCII)
_BALANCED = re.compile(r'->|"(?:[^"\\\n]|\\.)*+"|[<>"]')


class AttributeParser(Scanner):
    def __init__(self, source: Source, registry: Registry, allow_unregistered: bool) -> None:
        super().__init__(source)
        self.registry = registry
        self.allow_unregistered = allow_unregistered
        self.aliases: dict[str, tuple[Attribute, int]] = {}
        self.expansion = 0
        self.resources = Resources(self)
        self.location_aliases: dict[str, Location] = {}
        self.unknown: dict[Attribute, Location] = {}
        """The attributes of dialects that are not loaded, each where it was last written."""

    def alias_definition(self) -> None:
        """`#name = attribute`, `#name = loc(...)` or `!name = type`"""
        start = self.location()
        name = self.take(_SIGIL_NAME, "an alias")
        if name in self.aliases:
            self.fail(f"the alias '{name}' is defined twice", start)
        self.expect("=")
        if self.sees("loc"):
            self.location_aliases[name] = self.trailing_location() or UNKNOWN
            return
        before = self.offset + self.expansion
        value = self.type() if name.startswith("!") else self.attribute()
        self.aliases[name] = value, self.offset + self.expansion - before

    def _expand(self, alias: str, where: Location) -> Attribute:
        """Aliases of aliases can double at each step, so what they stand for counts as source."""
        if alias not in self.aliases:
            self.fail(f"'{alias}' is not defined{suggestion(alias, self.aliases)}", where)
        value, length = self.aliases[alias]
        self.expansion += length
        if self.expansion > MAX_SOURCE_BYTES:
            self.fail("written out, the aliases pass the limit of 256 MiB for a source file", where)
        return value

    # Types.

    def type(self) -> Type:
        if self.sees("("):
            inputs = self.enclosed("(", self.type, ")")
            self.expect("->")
            return types.FunctionType(inputs, self.result_types())
        if self.sees("!"):
            return self._dialect_type()
        start = self.location()
        word = self.take(WORD, "a type")
        if word in _SHAPED:
            with self.nested():
                return self._shaped_type(word, start)
        if (found := re.fullmatch(r"([su]?)i([1-9][0-9]?)", word)) and int(found[2]) <= 64:
            kind = types.SignedOrUnsignedType if found[1] else types.IntegerType
            return kind(word, int(found[2]))
        return _SCALARS.get(word) or self.fail(f"the type '{word}' is not supported", start)

    def result_types(self) -> list[Type]:
        return self.enclosed("(", self.type, ")") if self.sees("(") else [self.type()]

    def _shaped_type(self, keyword: str, start: Location) -> Type:
        self.expect("<")
        shape: list[int | None] | None = None if self.match(_UNRANKED) else []
        while shape is not None and (size := self.match(_SIZE)):
            shape.append(
                None if "?" in size else int(size.rstrip("x").strip().lstrip("0")[:20] or 0)
            )
            if len(shape) > types.MAX_RANK:
                self.fail(f"the rank is above the limit of {types.MAX_RANK}", start)
        if self.sees("["):
            self.fail("scalable vectors are not supported", start)
        if prod(size or 1 for size in shape or ()) > types.MAX_ELEMENTS:
            self.fail("this type has more elements than can be addressed", start)
        element = self.type()
        is_declared = keyword == "tensor" and self.registry.is_declared(element)
        if not (isinstance(element, types.ScalarType) or is_declared):
            self.fail(f"elements of type {element} are not supported", start)
        has_lanes = shape is not None and all(0 < (n or 0) <= types.MAX_LANES for n in shape)
        if keyword == "vector" and not has_lanes:
            self.fail(f"each axis of a vector needs a size from 1 to {types.MAX_LANES}", start)
        layout = self._layout(shape) if keyword == "memref" and self.accept(",") else None
        if self.sees(","):
            self.fail(
                f"{'memory spaces' if keyword == 'memref' else 'encodings'} are not supported"
            )
        self.expect(">")
        return (
            types.MemRefType(shape, element, layout) if layout else _SHAPED[keyword](shape, element)
        )

    def _layout(self, shape: list[int | None] | None) -> Attribute | None:
        start = self.location()
        layout = self.attribute()
        if not isinstance(layout, (AffineMap, Strided)):
            self.fail("expected a layout; memory spaces are not supported", start)
        rank = layout.dimensions if isinstance(layout, AffineMap) else len(layout.strides)
        if shape is None or rank != len(shape):
            self.fail("the layout needs one dimension for each axis", start)
        return None if isinstance(layout, AffineMap) and layout.is_identity else layout

    def _strided(self) -> Strided:
        def number() -> int | None:
            return None if self.accept("?") else self.integer()

        self.expect("<")
        layout = Strided(self.enclosed("[", number, "]"))
        if self.accept(","):
            self.expect("offset")
            self.expect(":")
            layout = Strided(layout.strides, number())
        self.expect(">")
        return layout

    def _dialect_type(self) -> Type:
        start = self.location()
        name = self.take(_SIGIL_NAME, "a type")
        if name in self.aliases or "." not in name:
            return cast(Type, self._expand(name, start))
        if name[1:] in self.registry.types:
            return self.registry.types[name[1:]].parse(cast("Parser", self))
        if not self.allow_unregistered:
            hint = suggestion(name, [f"!{each}" for each in self.registry.types], 0.8)
            self.fail(f"the type '{name}' is not supported{hint}", start)
        return Type(name + self.angle_brackets())

    # Attributes.

    def attribute(self) -> Attribute:
        start = self.location()
        if self.sees('"'):
            return attributes.String(self.string())
        if self.accept("@"):
            symbol = attributes.SymbolRef(self.name())
            return self.fail("nested symbols are not supported") if self.sees("::") else symbol
        if self.sees("["):
            return attributes.Array(self.enclosed("[", self.attribute, "]"))
        if self.sees("{"):
            return attributes.Dictionary(self.dictionary())
        if self.accept("unit"):
            return attributes.UNIT
        if self.sees("dense") or self.sees("dense_resource"):
            return self.elements(self._type_suffix)
        if self.sees("sparse") or self.sees("distinct"):
            self.fail(f"'{self.name()}' attributes are not supported", start)
        if self.accept("affine_set"):
            return affine_parser.integer_set(self)
        if self.accept("array"):
            return self._integer_array()
        if self.accept("affine_map"):
            return affine_parser.affine_map(self)
        if self.accept("strided"):
            return self._strided()
        if self.sees("#"):
            name = self.take(_SIGIL_NAME, "an attribute")
            if ("." in name or self.sees("<")) and name not in self.aliases:
                return self._dialect_attribute(name, start)
            return self._expand(name, start)
        if literal := self.match(dense_parser.NUMBER):
            type = self.type() if self.accept(":") else dense_parser.default_type(literal)
            if not isinstance(type, types.ScalarType):
                self.fail(f"a number cannot have the type {type}", start)
            return attributes.Number(dense_parser.element(literal, type, start), type)
        return self.type()

    def _dialect_attribute(self, name: str, start: Location) -> Attribute:
        if declared := self.registry.attributes.get(name[1:]):
            return declared.parse(cast("Parser", self))
        found, dialect = Attribute(name + self.angle_brackets()), name[1:].partition(".")[0]
        if dialect not in self.registry.built_in_dialects:
            self.unknown[found] = start
        return found

    def real(self) -> float:
        """An `f64`, which may be written as a whole number."""
        start, literal = self.location(), self.take(dense_parser.NUMBER, "a number")
        if literal.lstrip("-").isdigit():
            literal += ".0"
        return attributes.unpack(dense_parser.element(literal, types.F64, start), types.F64)

    def elements(self, read_type: Callable[[], Type]) -> attributes.Dense:
        if self.sees("dense_resource"):
            return self.resources.constant(read_type)
        return dense_parser.dense(self, read_type)

    def dictionary(self) -> dict[str, Attribute]:
        entries: dict[str, Attribute] = {}

        def entry() -> None:
            start, name = self.location(), self.name()
            if name in entries:
                self.fail(f"the attribute '{name}' is given twice", start)
            entries[name] = self.attribute() if self.accept("=") else attributes.UNIT

        self.enclosed("{", entry, "}")
        return entries

    def _type_suffix(self) -> Type:
        self.expect(":")
        return self.type()

    def _integer_array(self) -> Attribute:
        opening = self.offset
        self.expect("<")
        element = self.type()
        if element == types.I1 or not isinstance(element, types.IntegerType):
            self.move_to(opening)
            return Attribute("array" + self.angle_brackets())
        values = self.separated(self.integer) if self.accept(":") else []
        self.expect(">")
        return attributes.IntegerArray(values, element)

    def angle_brackets(self) -> str:
        """The text of `<...>`, if that comes next, for what is carried along and not understood."""
        start, depth = self.offset, 0
        if not self.sees("<"):
            return ""
        for mark in _BALANCED.finditer(self.text, start):
            if mark[0] == '"':
                break
            depth += {"<": 1, ">": -1}.get(mark[0], 0)
            if depth == 0:
                self.move_to(mark.end())
                return self.text[start : mark.end()]
        self.fail("this '<' is never closed")

    # Locations.

    def trailing_location(self) -> Location | None:
        """`loc(...)`, if that comes next and names a place."""
        if not self.accept("loc"):
            return None
        self.expect("(")
        location = self._location()
        self.expect(")")
        return location

    def _location(self) -> Location:
        if self.accept("unknown"):
            return UNKNOWN
        if self.sees("#"):
            start, name = self.location(), self.take(_SIGIL_NAME, "a location")
            known = self.location_aliases.get(name)
            return known or self.fail(f"the location '{name}' is not defined", start)
        if self.accept("fused"):
            self.angle_brackets()
            return next(iter(self.enclosed("[", self._location, "]")), UNKNOWN)
        if self.accept("callsite"):
            with self.nested():
                self.expect("(")
                callee = self._location()
                self.expect("at")
                caller = self._location()
            self.expect(")")
            for frame in reversed(list(callee.frames())[:MAX_NESTING]):
                caller = frame.called_from(caller)
            return caller
        name = self.string()
        if not self.accept(":"):  # A name, which may wrap a place.
            return next(
                iter(self.enclosed("(", self._location, ")") if self.sees("(") else ()), UNKNOWN
            )
        line = self.integer()
        column = self.integer() if self.accept(":") else 0
        if self.accept("to"):  # The end of a range.
            self.take(re.compile(r"[0-9]*:[0-9]+"), "the end of the range")
        return Location(Elsewhere(name, line, column))
