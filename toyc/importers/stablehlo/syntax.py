"""StableHLO's attributes, and the pieces of its text that the notation for a syntax lacks."""

from __future__ import annotations

import inspect
import re
from collections.abc import Sequence
from typing import Any, Self

from toyc import extend
from toyc.extend import (
    Attr,
    Attribute,
    Body,
    Dense,
    Draft,
    Field,
    Ints,
    Number,
    Operands,
    Operation,
    ParametricAttribute,
    Parser,
    Printer,
    TensorType,
    Value,
)  # fmt: skip

Axes = tuple[int, ...]
I32, I64 = extend.IntegerType("i32", 32), extend.IntegerType("i64", 64)


def _listed(items: Sequence[object]) -> str:
    return ", ".join(map(str, items))


def _integers(parser: Parser) -> list[int]:
    return parser.enclosed("[", parser.integer, "]")


def signature(op: Operation) -> str:
    inputs, results = (_listed([v.type for v in each]) for each in (op.operands, op.results))
    return f"({inputs}) -> " + (results if len(op.results) == 1 else f"({results})")


def _operands(draft: Draft) -> list[Value]:
    return [value for group in draft.operands.values() for value in group]


# Attributes.


class Keyword(ParametricAttribute, name="stablehlo"):
    """`#stablehlo<comparison_direction LT>`"""

    kind: str
    word: str

    def spelled(self) -> str:
        return f"<{self.kind} {self.word}>"

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        parser.expect("<")
        found = cls(parser.name(), parser.name())
        parser.expect(">")
        return found


class _Record(ParametricAttribute):
    """Its parameters are written with their names, and the empty ones are left out."""

    def spelled(self) -> str:
        given = {name: getattr(self, name) for name in inspect.get_annotations(type(self))}
        shown = {k: list(v) if isinstance(v, tuple) else v for k, v in given.items() if v != ()}
        return f"<{_listed([f'{name} = {value}' for name, value in shown.items()])}>"

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        def entry() -> tuple[str, Any]:
            name = parser.name()
            parser.expect("=")
            return name, _integers(parser) if parser.sees("[") else parser.integer()

        start, entries = parser.location(), dict(parser.enclosed("<", entry, ">"))
        try:
            return cls(**entries)
        except TypeError as error:
            parser.fail(str(error), start)


class DotAxes(_Record, name="stablehlo.dot"):
    lhs_batching_dimensions: Axes = ()
    rhs_batching_dimensions: Axes = ()
    lhs_contracting_dimensions: Axes = ()
    rhs_contracting_dimensions: Axes = ()


class GatherAxes(_Record, name="stablehlo.gather"):
    offset_dims: Axes = ()
    collapsed_slice_dims: Axes = ()
    operand_batching_dims: Axes = ()
    start_indices_batching_dims: Axes = ()
    start_index_map: Axes = ()
    index_vector_dim: int = 0


class ScatterAxes(_Record, name="stablehlo.scatter"):
    update_window_dims: Axes = ()
    inserted_window_dims: Axes = ()
    input_batching_dims: Axes = ()
    scatter_indices_batching_dims: Axes = ()
    scatter_dims_to_operand_dims: Axes = ()
    index_vector_dim: int = 0


class Layouts(ParametricAttribute, name="stablehlo.conv"):
    """`[b, 0, f]x[0, i, o]->[b, 0, f]` names the batch, features, inputs, outputs and space."""

    image: tuple[str, ...]
    kernel: tuple[str, ...]
    result: tuple[str, ...]

    def spelled(self) -> str:
        return f"<[{_listed(self.image)}]x[{_listed(self.kernel)}]->[{_listed(self.result)}]>"

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        parser.expect("<")
        found = cls.parse_bare(parser)
        parser.expect(">")
        return found

    @classmethod
    def parse_bare(cls, parser: Parser) -> Self:
        def layout(before: str) -> tuple[str, ...]:
            if before:
                parser.expect(before)
            return tuple(parser.enclosed("[", label, "]"))

        def label() -> str:
            return next(filter(parser.accept, "bfio"), None) or str(parser.integer())

        return cls(layout(""), layout("x"), layout("->"))


def pairs_of(padding: Dense | None, count: int) -> list[tuple[int, int]]:
    """The padding before and after each of some axes."""
    if padding is None:
        return [(0, 0)] * count
    if padding.type.shape != (count, 2):
        raise ValueError("the padding needs two numbers for each axis")
    return [(int(padding[2 * k].value), int(padding[2 * k + 1].value)) for k in range(count)]


# Fields.


class Leading(Operands):
    """`%a, %b,` in front of what is no operand."""

    def print(self, op: Operation, printer: Printer) -> str:
        return f"{printer.values(op.operands)},"

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.operands[self.name] = values = []
        while parser.sees("%"):
            values.append(parser.value())
            parser.accept(",")


class Types(Field):
    """A signature, or the one type that all have. `select` has its condition's in front."""

    def print(self, op: Operation, printer: Printer) -> str:
        types = {each.type for each in (*op.operands, *op.results)}
        return str(types.pop()) if len(types) == 1 else signature(op)

    def parse(self, draft: Draft, parser: Parser) -> None:
        operands, start = _operands(draft), parser.location()
        if parser.sees("("):
            draft.types = parser.signature_for(operands)
            return
        written = parser.separated(parser.type)
        draft.types = written[-1:]
        for place, value in enumerate(operands):
            parser.confirm(value, written[min(place, len(written) - 1)], start)


class Word(Attr[Keyword]):
    """One of some keywords, written bare."""

    def __init__(self, kind: str, words: str, default: str = "") -> None:
        super().__init__(Keyword, Keyword(kind, default) if default else None)
        self.allowed = [Keyword(kind, each) for each in words.split()]

    def accepts(self, attribute: Attribute) -> bool:
        return attribute in self.allowed

    def print(self, op: Operation, printer: Printer) -> str:
        return self.__get__(op, type(op)).word

    def parse(self, draft: Draft, parser: Parser) -> None:
        found = next((each for each in self.allowed if parser.accept(each.word)), None)
        if found not in (None, self.default):
            draft.attributes[self.name] = found
        elif self.default is None:
            parser.fail(f"expected one of {_listed([each.word for each in self.allowed])}")


def _set(draft: Draft, name: str, numbers: Sequence[int]) -> None:
    draft.attributes[name] = Ints().wrap(numbers)


class Ranges(Field):
    """`[0:4, 1:9:2]`"""

    def spells(self) -> Sequence[str]:
        return "start_indices", "limit_indices", "strides"

    def print(self, op: Any, printer: Printer) -> str:
        triples = zip(op.start_indices, op.limit_indices, op.strides, strict=False)
        texts = [f"{a}:{b}" if step == 1 else f"{a}:{b}:{step}" for a, b, step in triples]
        return f"[{_listed(texts)}]"

    def parse(self, draft: Draft, parser: Parser) -> None:
        def triple() -> tuple[int, int, int]:
            start = parser.integer()
            parser.expect(":")
            return start, parser.integer(), parser.integer() if parser.accept(":") else 1

        triples = parser.enclosed("[", triple, "]")
        for place, name in enumerate(self.spells()):
            _set(draft, name, [each[place] for each in triples])


class Format(Field):
    """`e5m10`: the bits of a float's exponent, and of its fraction."""

    def spells(self) -> Sequence[str]:
        return "exponent_bits", "mantissa_bits"

    def print(self, op: Any, printer: Printer) -> str:
        return f"e{op.exponent_bits}m{op.mantissa_bits}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        start, found = parser.location(), re.fullmatch(r"e(\d{1,3})m(\d{1,3})", parser.name())
        numbers = found.groups() if found else parser.fail("expected a format such as e5m10", start)
        for name, digits in zip(self.spells(), numbers, strict=True):
            draft.attributes[name] = Number(int(digits), I32)


class Contracted(Attr[DotAxes]):
    """`batching_dims = [0] x [0], contracting_dims = [2] x [1]`

    A precision or an algorithm may follow. They allow an accelerator to round more, so they go.
    """

    def print(self, op: Any, printer: Printer) -> str:
        axes = op.axes
        batch = f"{list(axes.lhs_batching_dimensions)} x {list(axes.rhs_batching_dimensions)}"
        summed = (
            f"{list(axes.lhs_contracting_dimensions)} x {list(axes.rhs_contracting_dimensions)}"
        )
        return f"batching_dims = {batch}, contracting_dims = {summed}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        def pair(keyword: str) -> list[Axes]:
            if not parser.accept(keyword):
                return [(), ()]
            parser.expect("=")
            lhs = _integers(parser)
            parser.expect("x")
            both = [tuple(lhs), tuple(_integers(parser))]
            parser.accept(",")
            return both

        draft.attributes[self.name] = DotAxes(*pair("batching_dims"), *pair("contracting_dims"))
        if parser.accept("precision"):
            parser.expect("=")
            parser.enclosed("[", parser.name, "]")
            parser.accept(",")
        if parser.accept("algorithm"):
            parser.expect("=")
            parser.angle_brackets()


class Window(Field):
    """`dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 1]]}`"""

    LISTS = (
        ("stride", "window_strides"),
        ("lhs_dilate", "lhs_dilation"),
        ("rhs_dilate", "rhs_dilation"),
    )

    def spells(self) -> Sequence[str]:
        return "dimension_numbers", "padding", "window_reversal", *dict(self.LISTS).values()

    def print(self, op: Any, printer: Printer) -> str:
        given: dict[str, Sequence[object]] = {word: getattr(op, name) for word, name in self.LISTS}
        given["pad"] = list(map(list, pairs_of(op.padding, len(op.layouts.image) - 2)))
        given["reverse"] = [str(each).lower() for each in op.reversed_axes]
        entries = [f"{word} = [{_listed(items)}]" for word, items in given.items() if items]
        return f"dim_numbers = {op.layouts.spelled()[1:-1]}, window = {{{_listed(entries)}}}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        def entry() -> None:
            start, word = parser.location(), parser.name()
            parser.expect("=")
            if word == "pad":
                rows = parser.enclosed("[", lambda: _integers(parser), "]")
                if any(len(row) != 2 for row in rows):
                    parser.fail("the padding needs two numbers for each axis", start)
                data = b"".join(Number(each, I64).data for row in rows for each in row)
                draft.attributes["padding"] = Dense(TensorType([len(rows), 2], I64), data)
            elif word == "reverse":
                flags = [
                    getattr(each, "value", 0)
                    for each in parser.enclosed("[", parser.attribute, "]")
                ]
                text = _listed(["true" if each else "false" for each in flags])
                draft.attributes["window_reversal"] = Attribute(
                    f"array<i1{': ' * bool(text)}{text}>"
                )
            else:
                name = dict(self.LISTS).get(word) or parser.fail(f"a window has no '{word}'", start)
                _set(draft, name, _integers(parser))

        for word in ("dim_numbers", "="):
            parser.expect(word)
        draft.attributes["dimension_numbers"] = Layouts.parse_bare(parser)
        for word in (",", "window", "="):
            parser.expect(word)
        parser.enclosed("{", entry, "}")


class WithStarts(Operands):
    """`(%a init: %zero), (%b init: %one)`. The operands have all the starts last."""

    def print(self, op: Operation, printer: Printer) -> str:
        names, half = list(map(printer.value, op.operands)), len(op.operands) // 2
        return _listed(
            [f"({x} init: {start})" for x, start in zip(names, names[half:], strict=False)]
        )

    def parse(self, draft: Draft, parser: Parser) -> None:
        def pair() -> tuple[Value, Value]:
            parser.expect("(")
            x = parser.value()
            parser.expect("init")
            parser.expect(":")
            start = parser.value()
            parser.expect(")")
            return x, start

        inputs, starts = zip(*parser.separated(pair), strict=True)
        draft.operands[self.name] = [*inputs, *starts]


class Reducer(Body):
    """`reducer(%a0: t, %b0: t) (%a1: u, %b1: u) { ... }`, unless `applies` has named the body."""

    def print(self, op: Any, printer: Printer) -> str:
        named = [f"{printer.value(each)}: {each.type}" for each in op.body.arguments]
        pairs = (f"({a}, {b})" for a, b in zip(named, named[len(named) // 2 :], strict=False))
        return f"reducer{' '.join(pairs)} {printer.region(op.regions[0], labelled=False)}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        if self.name not in draft.regions:
            parser.expect("reducer")
            pairs = []
            while parser.sees("("):
                pairs.append(parser.enclosed("(", parser.argument, ")"))
            draft.arguments = [each[0] for each in pairs if each] + [
                x for each in pairs for x in each[1:]
            ]
            super().parse(draft, parser)


class Carried(Operands):
    """`(%a = %first, %b = %second) : t, u`, which names the arguments of both regions."""

    def print(self, op: Any, printer: Printer) -> str:
        for a, b in zip(op.cond.arguments, op.body.arguments, strict=False):
            printer.name_alike(b, a)
        pairs = zip(op.cond.arguments, op.operands, strict=False)
        bindings = _listed([f"{printer.value(a)} = {printer.value(b)}" for a, b in pairs])
        types = f" : {_listed([each.type for each in op.operands])}" if op.operands else ""
        return f"({bindings}){types}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        def binding() -> Value:
            draft.arguments.append(parser.argument(I64))
            parser.expect("=")
            return parser.value()

        draft.operands[self.name] = initial = parser.enclosed("(", binding, ")")
        if initial:
            parser.expect(":")
            parser.types_for(initial)
        draft.types = [each.type for each in initial]
        for argument, type in zip(draft.arguments, draft.types, strict=True):
            argument.set_type(type)
