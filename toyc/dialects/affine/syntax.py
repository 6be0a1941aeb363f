"""How the affine dialect writes its maps, bounds, subscripts and steps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from toyc.ir import Operation, Value
from toyc.ir.affine_expr import AffineExpr, AffineMap, Input
from toyc.ir.properties import Attr, Int

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


class Map(Attr[AffineMap]):
    """`affine_map<...>(%dimension)[%symbol]`, which also reads the field `operands`."""

    def __init__(self, operands: str) -> None:
        super().__init__(AffineMap)
        self.operands = operands

    def parts(self, op: Operation) -> tuple[AffineMap, list[Value]]:
        return self.__get__(op, type(op)), getattr(op, self.operands)

    def print(self, op: Operation, printer: Printer) -> str:
        map, operands = self.parts(op)
        return map.text + map.applied_to([printer.value(each) for each in operands])

    def parse(self, draft: Draft, parser: Parser) -> None:
        super().parse(draft, parser)
        map = cast(AffineMap, draft.attributes[self.name])
        draft.operands[self.operands] = operands_for(map, parser)


def operands_for(map: AffineMap, parser: Parser) -> list[Value]:
    """`(%dimension)[%symbol]`"""
    start, dimensions = parser.location(), parser.enclosed("(", parser.value, ")")
    symbols = parser.enclosed("[", parser.value, "]") if parser.sees("[") else []
    if (len(dimensions), len(symbols)) != (map.dimensions, map.symbols):
        parser.fail("these operands do not match the dimensions and symbols of the map", start)
    return dimensions + symbols


class Bound(Map):
    """A loop's bound: `4`, `%n`, or a map, after `max` or `min` if that has several results."""

    def __init__(self, operands: str, keyword: str) -> None:
        super().__init__(operands)
        self.keyword = keyword

    def print(self, op: Operation, printer: Printer) -> str:
        map, operands = self.parts(op)
        if map.constant is not None and not operands:
            return str(map.constant)
        if map == AffineMap(0, 1, [Input(0)]):
            return printer.values(operands)
        keyword = f"{self.keyword} " if len(map.results) > 1 else ""
        return keyword + super().print(op, printer)

    def parse(self, draft: Draft, parser: Parser) -> None:
        if parser.sees("%"):
            draft.attributes[self.name] = AffineMap(0, 1, [Input(0)])
            draft.operands[self.operands] = [parser.value()]
        elif parser.accept(self.keyword) or parser.sees("#") or parser.sees("affine_map"):
            super().parse(draft, parser)
        else:
            draft.attributes[self.name] = AffineMap(0, 0, [parser.integer()])


class Subscripts(Map):
    """`[%i + 1, symbol(%n) - 1]`"""

    def print(self, op: Operation, printer: Printer) -> str:
        map, operands = self.parts(op)
        return f"[{map.spelled_results(names_of(operands, map, printer))}]"

    def parse(self, draft: Draft, parser: Parser) -> None:
        inline = InlineMap(parser)
        results = parser.enclosed("[", inline.expression, "]")
        draft.attributes[self.name], draft.operands[self.operands] = inline.finish(results)


def names_of(operands: Sequence[Value], map: AffineMap, printer: Printer) -> list[str]:
    return [
        printer.value(value) if i < map.dimensions else f"symbol({printer.value(value)})"
        for i, value in enumerate(operands)
    ]


class InlineMap:
    """Reads expressions that name their operands in place, and makes one map of them."""

    def __init__(self, parser: Parser) -> None:
        self.parser = parser
        self.start = parser.location()
        self.seen: dict[tuple[bool, Value], int] = {}

    def expression(self) -> AffineExpr:
        from toyc.ir.text import affine_parser

        return affine_parser.expression(self.parser, self._named_input)

    def _named_input(self) -> Input:
        if symbol := self.parser.accept("symbol"):
            self.parser.expect("(")
        position = self.seen.setdefault((symbol, self.parser.value()), len(self.seen))
        if symbol:
            self.parser.expect(")")
        return Input(position)

    def finish(self, results: Sequence[AffineExpr]) -> tuple[AffineMap, list[Value]]:
        """The map, with the dimensions before the symbols, and its operands."""
        ordered = sorted(self.seen, key=lambda entry: entry[0])
        moved = [AffineExpr.of(Input(ordered.index(entry))) for entry in self.seen]
        symbols = sum(symbol for symbol, _ in self.seen)
        map = AffineMap(len(moved) - symbols, symbols, AffineMap(len(moved), 0, results)(moved))
        from toyc.ir.text import affine_parser

        return affine_parser.checked(map, self.start), [value for _, value in ordered]


class Step(Int):
    """The text leaves out a step of 1, but the attribute is always there."""

    def print(self, op: Operation, printer: Printer) -> str:
        step = self.__get__(op, type(op))
        return "" if step == 1 else f"step {step}"

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.attributes[self.name] = self.wrap(parser.integer() if parser.accept("step") else 1)
