"""Modules whose `main` is called from Python: an API function, or an entry at the REPL.

Such a `main` takes and returns tensors alone, so structs cross as their tensors, in order.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from toyc.diagnostics import Location
from toyc.dialects import toy
from toyc.frontend import ast
from toyc.frontend.generator import BodyGenerator, ModuleGenerator, Typed
from toyc.frontend.kinds import TENSOR, Kind
from toyc.frontend.library import Library
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Value, types_of
from toyc.ir.types import FunctionType, Shape


def generate_entry(
    library: Library,
    location: Location,
    inputs: Mapping[str, Kind],
    shapes: Sequence[Shape],
    statements: Sequence[ast.Statement],
    outputs: Sequence[str] | None = None,
) -> tuple[Module, list[Kind]]:
    """The module, and the kinds of what it returns. `shapes` are those of the inputs' tensors.

    Given `outputs`, it shows each bare expression and returns those variables. Otherwise it
    returns what the statements return.
    """
    generator = ModuleGenerator(library, location)
    type = FunctionType([toy.tensor(*shape) for shape in shapes], [])
    main = toy.Func.define(generator.names.fresh("main"), type, location, public=True)
    builder, tensors = Builder(main.body, location), iter(main.body.arguments)
    variables = {name: Typed(_pack(builder, kind, tensors), kind) for name, kind in inputs.items()}

    body = BodyGenerator(generator, main, variables)
    returned = generator.run(body.statements(statements, show=outputs is not None))
    results = [returned] if returned else [body.variables[name] for name in outputs or ()]
    values = [value for each in results for value in _unpack(builder, each.value, each.kind)]
    builder.insert(toy.Return(values))
    main.set_result_types(types_of(values))
    generator.module.body.insert(main)
    return generator.module, [each.kind for each in results]


def _pack(builder: Builder, kind: Kind, tensors: Iterator[Value]) -> Value:
    if kind is TENSOR:
        return next(tensors)
    fields = [_pack(builder, field, tensors) for field in kind.fields]
    return builder.emit(toy.Struct(fields, type=kind.type))


def _unpack(builder: Builder, value: Value, kind: Kind) -> Iterator[Value]:
    if kind is TENSOR:
        yield value
    for index, field in enumerate(kind.fields):
        yield from _unpack(builder, builder.emit(toy.StructAccess(value, index=index)), field)
