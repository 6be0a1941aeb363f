"""Building functions and loops. A Python function is called once to fill each body."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from toyc.analysis.affine import AffineLike
from toyc.dialects import arith, func
from toyc.dialects.everything import with_every_dialect
from toyc.ir import Builder, Module, Value, types_of
from toyc.ir.symbolic import symbolic
from toyc.ir.text.attribute_parser import AttributeParser
from toyc.ir.types import F64, FunctionType, Type
from toyc.passes.common import build
from toyc.support.diagnostics import UNKNOWN, Elsewhere, Location, Source

Body = Callable[..., Value | Sequence[Value] | None]


def new_module() -> Module:
    """A module that holds nothing yet."""
    return Module.empty(UNKNOWN)


def parse_type(text: str) -> Type:
    """A built-in type, from its text: `"f32"`, `"memref<?x4xf64>"`."""
    parser = AttributeParser(Source("<type>", text), with_every_dialect(), False)
    found = parser.type()
    if not parser.at_end:
        parser.expected("the end of the type")
    return found


def add_function(module: Module, name: str, inputs: Sequence[Type | str], body: Body) -> func.Func:
    """Add a public function. `body(builder, *arguments)` fills it, and gives what it returns."""
    types = [parse_type(each) if isinstance(each, str) else each for each in inputs]
    code = getattr(body, "__code__", None)
    location = Location(Elsewhere(code.co_filename, code.co_firstlineno, 1)) if code else UNKNOWN
    function = func.Func.define(name, FunctionType(types, ()), location, public=True)
    builder = Builder(module.body.insert(function).body, location)
    results = _listed(body(builder, *function.body.arguments))
    builder.insert(func.Return(results))
    function.set_result_types(types_of(results))
    return function


def add_loop(
    builder: Builder,
    lower: AffineLike,
    upper: AffineLike,
    body: Body,
    initial: Sequence[Value] = (),
    step: int = 1,
) -> Sequence[Value]:
    """Add an `affine.for`, and give the last values of what it carries.

    `body(builder, i, *carried)` fills it, and gives the next values. `i` is an `AffineExpr`.
    """
    loop = build.NewLoop(builder, lower, upper, step=step, initial=initial)
    return loop.carry_on(_listed(body(loop.inside, symbolic(loop.at), *loop.op.carried)))


def constant(builder: Builder, value: float, type: Type | str = F64) -> Value:
    """Add an `arith.constant`."""
    return arith.constant(builder, value, parse_type(type) if isinstance(type, str) else type)


def load(builder: Builder, buffer: Value, *subscripts: AffineLike) -> Value:
    """Add an `affine.load`. A subscript is a number, an `index` or an `AffineExpr`."""
    return build.load(builder, buffer, *subscripts)


def store(builder: Builder, value: Value, buffer: Value, *subscripts: AffineLike) -> None:
    """Add an `affine.store`."""
    build.store(builder, value, buffer, *subscripts)


def _listed(given: Value | Sequence[Value] | None) -> list[Value]:
    return [given] if isinstance(given, Value) else list(given or ())
