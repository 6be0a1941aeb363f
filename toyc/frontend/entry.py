"""Modules whose `main` is called from Python: an API function, or an entry at the REPL.

Such a `main` takes and returns tensors alone, so structs cross as their tensors, in order.
"""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

from toyc.dialects import func, toy
from toyc.frontend import ast
from toyc.frontend.body import BodyGenerator
from toyc.frontend.expressions import Typed
from toyc.frontend.generator import ModuleGenerator
from toyc.frontend.library import Kind, Library
from toyc.ir import Builder, Module, Value, types_of
from toyc.ir.attributes import UNIT, Array, IntegerArray, String
from toyc.ir.types import F64, I1, FunctionType, Shape, TensorType, Type
from toyc.support.diagnostics import Location


class Element(NamedTuple):
    type: Type
    is_unsigned: bool = False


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
    elements: Sequence[Element] = (),
    constants: Container[str] = (),
    mask_sums: Sequence[bool] = (),
) -> tuple[Module, list[Kind]]:
    """The module, and the kinds of what it returns.

    `shapes` are those of the inputs' tensors, and then of the `files` that the caller will load.
    `masks` says which of those are boolean arrays, `mask_sums` which are sums of such, and
    `elements` what each holds if not `f64`.

    Given `outputs`, it returns those variables, and prints each bare expression or, with
    `return_bare`, returns those too. Otherwise it returns what the statements return.
    """
    generator = ModuleGenerator(library, location)
    main, kinds = add_entry(
        generator, generator.names.fresh("main"), location, inputs, shapes, statements, outputs,
        return_bare, masks, elements, constants, mask_sums,
    )  # fmt: skip
    main.attributes[func.EXPORTED] = UNIT
    if files:
        main.attributes[toy.FILES] = Array(map(String, files))
    generator.module.attributes[toy.MASK_RESULTS] = IntegerArray(())
    return generator.module, kinds


def add_entry(
    generator: ModuleGenerator,
    symbol: str,
    location: Location,
    inputs: Mapping[str, Kind],
    shapes: Sequence[Shape],
    statements: Sequence[ast.Statement],
    outputs: Sequence[str] | None = None,
    return_bare: bool = False,
    masks: Sequence[bool] = (),
    elements: Sequence[Element] = (),
    constants: Container[str] = (),
    mask_sums: Sequence[bool] = (),
) -> tuple[toy.Func, list[Kind]]:
    """Add one such function to a module. A library for C has several."""
    elements = elements or [Element(F64)] * len(shapes)
    type = FunctionType(map(TensorType, shapes, (each.type for each in elements)), [])
    main = toy.Func.define(symbol, type, location, public=True)
    for name, flags in ((toy.MASK_ARGUMENTS, masks), (toy.MASK_SUM_ARGUMENTS, mask_sums)):
        if any(flags):
            main.attributes[name] = IntegerArray(compress(range(len(flags)), flags))
    body = BodyGenerator(generator.library, Builder(main.body, location), constants)
    tensors = (
        _as_f64(body.builder, *pair) for pair in zip(main.body.arguments, elements, strict=True)
    )
    for name, kind in inputs.items():
        body.declare(name, body.pack(kind, tensors), is_typed=bool(kind.name))

    bare: list[Typed] = []
    show = None if outputs is None else bare.append if return_bare else body.print
    returned = generator.run(body.body(statements, show))
    results = [returned] if returned else [body.variables[name] for name in outputs or ()] + bare
    values = [value for each in results for value in body.unpack(each)]
    body.builder.insert(toy.Return(values))
    main.set_result_types(types_of(values))
    generator.module.body.insert(main)
    return main, [each.kind for each in results]


def _as_f64(builder: Builder, argument: Value, element: Element) -> Value:
    if element.type == F64:
        return argument
    return builder.emit(toy.Convert(argument, unsigned=element.is_unsigned or element.type == I1))
