"""Building functions, loops and branches. A Python function is called once to fill each body."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from toyc.analysis.affine import AffineLike
from toyc.dialects import arith, func, scf
from toyc.dialects.everything import with_every_dialect
from toyc.ir import Block, Builder, Module, Value, types_of
from toyc.ir.attributes import Dense, pack
from toyc.ir.core import values_in
from toyc.ir.symbolic import symbolic
from toyc.ir.text.attribute_parser import AttributeParser
from toyc.ir.types import F64, I1, INDEX, FunctionType, ScalarType, Type, comma_separated
from toyc.passes.common import build
from toyc.support.diagnostics import UNKNOWN, Elsewhere, Location, Source

BodyBuilder = Callable[..., Value | Sequence[Value] | None]
"""Is given a builder and the arguments of a block, and gives what the block yields."""


@lru_cache(maxsize=256)
def parse_type(text: str) -> Type:
    """A built-in type, from its text: `"f32"`, `"memref<?x4xf64>"`."""
    parser = AttributeParser(Source("<type>", text), with_every_dialect(), False)
    found = parser.type()
    if not parser.at_end:
        parser.expected("the end of the type")
    return found


def location(file: str, line: int, column: int = 1) -> Location:
    """A place in some file. Set it as a builder's `location`, and errors will name it."""
    return Location(Elsewhere(file, line, column))


def add_function(
    module: Module, name: str, inputs: Sequence[Type | str], body: BodyBuilder
) -> func.Func:
    """Add a public function. `body(builder, *arguments)` fills it, and gives what it returns."""
    code = getattr(body, "__code__", None)
    where = location(code.co_filename, code.co_firstlineno) if code else UNKNOWN
    function = func.Func.define(name, FunctionType(map(_type, inputs), ()), where, public=True)
    builder = Builder(module.body.insert(function).body, where)
    results = values_in(body(builder, *function.body.arguments), f"what '{name}' returns")
    builder.insert(func.Return(results))
    function.set_result_types(types_of(results))
    return function


def add_loop(
    builder: Builder,
    lower: AffineLike,
    upper: AffineLike,
    body: BodyBuilder,
    initial: Sequence[Value] = (),
    step: int = 1,
) -> Sequence[Value]:
    """Add an `affine.for`, and give the last values of what it carries.

    `body(builder, i, *carried)` fills it, and gives the next values. `i` is an `AffineExpr`.
    """
    initial = values_in(initial, "what a loop starts from")
    loop = build.NewLoop(builder, lower, upper, step=step, initial=initial)
    following = body(loop.inside, symbolic(loop.at), *loop.op.carried)
    return loop.carry_on(_like(initial, following, "the body of a loop"))


def add_for(
    builder: Builder,
    lower: Value | int,
    upper: Value | int,
    body: BodyBuilder,
    initial: Sequence[Value] = (),
    step: Value | int = 1,
) -> Sequence[Value]:
    """As `add_loop`, but an `scf.for`. Its bounds may be any values, and `i` is a value too."""
    initial = values_in(initial, "what a loop starts from")
    type = next((each.type for each in (lower, upper, step) if isinstance(each, Value)), INDEX)
    bounds = [constant(builder, n, type) if isinstance(n, int) else n for n in (lower, upper, step)]

    def fill(inside: Builder, *arguments: Value) -> list[Value]:
        return _like(initial, body(_at(builder, inside), *arguments), "the body of a loop")

    return builder.insert(scf.For(*bounds, initial, types=types_of(initial), body=fill)).results


def add_if(
    builder: Builder, condition: Value, then: BodyBuilder, otherwise: BodyBuilder | None = None
) -> Sequence[Value]:
    """Add an `scf.if`, and give the values of the side that runs.

    `then(builder)` and `otherwise(builder)` fill the two sides, and give values of the same types.
    """
    branch = scf.empty_branch(builder, condition, ())
    first, second = (Builder(block, builder.location) for block in branch.blocks)
    chosen = values_in(then(first), "what `then` gives")
    first.insert(scf.Yield(chosen))
    second.insert(scf.Yield(_like(chosen, otherwise(second) if otherwise else (), "`otherwise`")))
    return [branch.add_result(each.type) for each in chosen]


def add_while(
    builder: Builder, condition: BodyBuilder, body: BodyBuilder, initial: Sequence[Value] = ()
) -> Sequence[Value]:
    """Add an `scf.while`, and give the last values of what it carries.

    `condition(builder, *carried)` gives an `i1`, and `body(builder, *carried)` the next values.
    """
    initial = values_in(initial, "what a loop starts from")

    def test(inside: Builder, *carried: Value) -> list[Value]:
        holds = values_in(condition(_at(builder, inside), *carried), "the condition of a loop")
        if types_of(holds) != (I1,):
            raise TypeError(f"the condition of a loop must be an i1, not ({_listed(holds)})")
        return [*holds, *carried]

    def step(inside: Builder, *carried: Value) -> list[Value]:
        return _like(initial, body(_at(builder, inside), *carried), "the body of a loop")

    loop = scf.While(initial, types=types_of(initial), before=test, body=step)
    return builder.insert(loop).results


def inline(builder: Builder, block: Block, arguments: Sequence[Value]) -> list[Value]:
    """Add a copy of a block's operations, for some arguments. Gives what the block yields."""
    copies = dict(zip(block.arguments, _like(block.arguments, arguments, "`inline`"), strict=True))
    for op in block:
        if not op.terminator:
            builder.insert(op.clone(copies))
    return [copies.get(each, each) for each in block.terminator.operands]


def constant(builder: Builder, value: Any, type: Type | str = F64) -> Value:
    """Add an `arith.constant`. For a tensor or vector, give one number or nested lists."""
    type = _type(type)
    if not isinstance(type.element, ScalarType) or type.count is None:
        raise TypeError(f"there is no constant of the type {type}")
    if not hasattr(value, "__len__"):
        return arith.constant(builder, value, type)
    numbers = [value]
    for size in type.shape:
        if any(not hasattr(row, "__len__") or len(row) != size for row in numbers):
            raise ValueError(f"these numbers do not have the shape of {type}")
        numbers = [each for row in numbers for each in row]
    data = b"".join(pack(each, type.element) for each in numbers)
    return builder.emit(arith.Constant(value=Dense(type, data)))


def load(builder: Builder, buffer: Value, *subscripts: AffineLike) -> Value:
    """Add an `affine.load`. A subscript is a number, an `index` or an `AffineExpr`."""
    return build.load(builder, *values_in(buffer, "a buffer"), *subscripts)


def store(builder: Builder, value: Value, buffer: Value, *subscripts: AffineLike) -> None:
    """Add an `affine.store`."""
    build.store(builder, value, buffer, *subscripts)


def _type(given: Type | str) -> Type:
    return parse_type(given) if isinstance(given, str) else given


def _at(outside: Builder, inside: Builder) -> Builder:
    inside.location = outside.location
    return inside


def _like(wanted: Sequence[Value], given: object, giver: str) -> list[Value]:
    values = values_in(given, f"what {giver} gives")
    if types_of(values) != types_of(wanted):
        raise TypeError(f"{giver} gives ({_listed(values)}), where ({_listed(wanted)}) is needed")
    return values


def _listed(values: Sequence[Value]) -> str:
    return comma_separated(types_of(values))
