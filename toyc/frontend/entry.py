"""Modules whose `main` is called from Python: an API function, or an entry at the REPL.

Such a `main` takes and returns tensors alone, so structs cross as their tensors, in order.
"""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from itertools import compress

from toyc.diagnostics import Location
from toyc.dialects import toy
from toyc.frontend import ast
from toyc.frontend.body import BodyGenerator
from toyc.frontend.expressions import Typed
from toyc.frontend.generator import ModuleGenerator
from toyc.frontend.kinds import Kind
from toyc.frontend.library import Library
from toyc.ir.attributes import Array, IntegerArray, String
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import types_of
from toyc.ir.types import F64, I64, FunctionType, Shape, TensorType


def generate_entry(
    library: Library,
    location: Location,
    inputs: Mapping[str, Kind],
    shapes: Sequence[Shape],
    statements: Sequence[ast.Statement],
    outputs: Sequence[str] | None = None,
    files: Sequence[str] = (),
    return_bare: bool = False,
    masks: Sequence[bool] = (),
    integers: Container[int] = (),
) -> tuple[Module, list[Kind]]:
    """The module, and the kinds of what it returns.

    `shapes` are those of the inputs' tensors, and then of the `files` that the caller will load.
    `masks` says which of those are boolean arrays, and `integers` which are passed as `i64`.

    Given `outputs`, it returns those variables, and prints each bare expression or, with
    `return_bare`, returns those too. Otherwise it returns what the statements return.
    """
    generator = ModuleGenerator(library, location)
    elements = [I64 if place in integers else F64 for place in range(len(shapes))]
    type = FunctionType(map(TensorType, shapes, elements), [])
    main = toy.Func.define(generator.names.fresh("main"), type, location, public=True)
    if files:
        main.attributes[toy.FILES] = Array(map(String, files))
    if any(masks):
        main.attributes[toy.MASK_ARGUMENTS] = IntegerArray(compress(range(len(masks)), masks))
    body = BodyGenerator(library, Builder(main.body, location))
    tensors = (
        value if value.type.element == F64 else body.builder.emit(toy.Convert(value))
        for value in main.body.arguments
    )
    for name, kind in inputs.items():
        body.declare(name, body.pack(kind, tensors), is_typed=bool(kind.name))

    bare: list[Typed] = []
    show = None if outputs is None else bare.append if return_bare else body.print
    returned = generator.run(body.statements(statements, show))
    results = [returned] if returned else [body.variables[name] for name in outputs or ()] + bare
    values = [value for each in results for value in body.unpack(each)]
    body.builder.insert(toy.Return(values))
    main.set_result_types(types_of(values))
    generator.module.body.insert(main)
    return generator.module, [each.kind for each in results]
