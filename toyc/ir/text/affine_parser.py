"""Reads affine maps and expressions, by recursive descent."""

from __future__ import annotations

import re
from collections.abc import Callable

from toyc.ir.affine_expr import AffineExpr, AffineMap, Input, IntegerSet, combine
from toyc.ir.text.scanner import WORD, Scanner
from toyc.support.diagnostics import MAX_NESTING, Location, ToyError

_RELATION = re.compile(">=|<=|==")


def affine_map(scanner: Scanner) -> AffineMap:
    """What follows the word `affine_map`."""
    return _map(scanner, "->", lambda read: read())


def integer_set(scanner: Scanner) -> IntegerSet:
    """What follows the word `affine_set`."""
    relations = []

    def constraint(read: Callable[[], AffineExpr]) -> AffineExpr:
        lhs, relation = read(), scanner.take(_RELATION, "'>=', '<=' or '=='")
        relations.append("==" if relation == "==" else ">=")
        return read() - lhs if relation == "<=" else lhs - read()

    return IntegerSet(_map(scanner, ":", constraint), relations)


def _map(
    scanner: Scanner, arrow: str, result: Callable[[Callable[[], AffineExpr]], AffineExpr]
) -> AffineMap:
    """`<(dimensions)[symbols] arrow (results)>`. `result` is given a way to read an expression."""
    scanner.expect("<")
    dimensions = scanner.enclosed("(", scanner.name, ")")
    symbols = scanner.enclosed("[", scanner.name, "]") if scanner.sees("[") else []
    positions = {name: position for position, name in enumerate(dimensions + symbols)}
    if len(positions) < len(dimensions + symbols):
        scanner.fail("two inputs of this map have the same name")

    def named_input() -> Input:
        start, name = scanner.location(), scanner.take(WORD, "an affine expression")
        if name not in positions:
            scanner.fail(f"'{name}' is not an input of this map", start)
        return Input(positions[name])

    scanner.expect(arrow)
    start = scanner.location()
    results = scanner.enclosed("(", lambda: result(lambda: expression(scanner, named_input)), ")")
    scanner.expect(">")
    return checked(AffineMap(len(dimensions), len(symbols), results), start)


def checked(map: AffineMap, where: Location) -> AffineMap:
    if not map.is_affine:
        raise ToyError("this is not affine: it multiplies dimensions, or divides by one", where)
    return map


def expression(scanner: Scanner, named_input: Callable[[], Input]) -> AffineExpr:
    """Sums of products. `named_input` reads whatever stands for one of the map's inputs."""
    start, factors = scanner.location(), 0

    def fitting(result: AffineExpr) -> AffineExpr:
        if any(abs(number) >= 1 << 63 for number in (result.constant, *result.terms.values())):
            scanner.fail("a constant in this expression does not fit in 64 bits", start)
        return result

    def factor() -> AffineExpr:
        nonlocal factors
        factors += 1
        if factors > MAX_NESTING:
            scanner.fail(f"an affine expression is limited to {MAX_NESTING} terms", start)
        if scanner.accept("-"):
            return -factor()
        if scanner.accept("("):
            inner = total()
            scanner.expect(")")
            return inner
        is_number = scanner.text[scanner.offset : scanner.offset + 1].isdigit()
        return AffineExpr.of(scanner.integer() if is_number else named_input())

    def product() -> AffineExpr:
        result = factor()
        while kind := next(filter(scanner.accept, ("*", "mod", "floordiv", "ceildiv")), None):
            rhs = factor()
            if kind != "*" and rhs.known is not None and rhs.known <= 0:
                scanner.fail(f"the right side of '{kind}' must be positive", start)
            result = fitting(combine(kind, result, rhs))
        return result

    def total() -> AffineExpr:
        result = product()
        while sign := next(filter(scanner.accept, "+-"), None):
            result = fitting(result + product() if sign == "+" else result - product())
        return result

    return total()
