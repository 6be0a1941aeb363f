"""A library for C: the types that `--export` gives Toy's functions, and which ones C may call."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import abi, func, toy
from toyc.frontend.entry import Element, add_entry
from toyc.frontend.generator import ModuleGenerator
from toyc.frontend.library import TENSOR, Library
from toyc.ir import Function, Module
from toyc.ir.attributes import UNIT, Array, String
from toyc.ir.registry import Registry
from toyc.ir.text.attribute_parser import AttributeParser
from toyc.ir.types import F32, F64, I1, SignedOrUnsignedType, TensorType, Type, integer
from toyc.support.diagnostics import Location, Source, ToyError, count, suggestion


def generate_exports(library: Library, signatures: Sequence[str], start: Location) -> Module:
    """A public function for each text such as `f(tensor<?x?xf64>, tensor<3xf64>)`."""
    generator, wanted = ModuleGenerator(library, start), {}
    for text in signatures:
        name, types, where = _read(text, library)
        if name in wanted:
            raise ToyError(f"'{name}' is exported twice", where)
        wanted[generator.names.fresh(name)] = types
    for name, types in wanted.items():
        definition = library.functions[name]
        kinds = {p.name.text: library.kind_of(p) or TENSOR for p in definition.parameters}
        function, _ = add_entry(
            generator, name, definition.location, kinds, [each.shape for each in types],
            definition.reached,
            masks=[each.element == I1 for each in types],
            elements=list(map(_element, types)),
            constants=library.constants_seen_by(definition),
        )  # fmt: skip
        function.attributes[toy.ANY_SIZES] = UNIT
        function.attributes[func.FOR_C] = _elements_of(types)
    return generator.module


def _read(text: str, library: Library) -> tuple[str, list[Type], Location]:
    parser = AttributeParser(Source("--export", text), Registry(), False)
    where, name = parser.location(), text.partition("(")[0].strip()
    if name not in library.functions:
        parser.fail(f"there is no function named '{name}'{suggestion(name, library.functions)}")
    parser.move_to(text.index(name) + len(name))

    def tensor() -> Type:
        start, type = parser.location(), parser.type()
        is_number = type.element in (F32, F64) or "i" in type.element.text
        if not (isinstance(type, TensorType) and abi.is_known_to_c(type) and is_number):
            examples = "such as tensor<?x3xf64>, or tensor<f64> for a number"
            parser.fail(f"expected a ranked tensor of f64, f32 or integers, {examples}", start)
        return type

    types = parser.enclosed("(", tensor, ")")
    if not parser.at_end:
        parser.expected("the end, since the types of the results are inferred")
    kinds = [library.kind_of(each) or TENSOR for each in library.functions[name].parameters]
    if len(types) != (needed := sum(each.tensors for each in kinds)):
        parser.fail(f"'{name}' takes {count(needed, 'tensor')}, but is given {len(types)}", where)
    return name, types, where


def _element(type: Type) -> Element:
    element = type.element
    if isinstance(element, SignedOrUnsignedType):
        return Element(integer(element.width), element.is_unsigned)
    return Element(integer(64) if element.text == "index" else element)


def mark_for_c(module: Module, strictly: bool) -> None:
    """Mark each public function whose types C has. `strictly`, another is an error."""
    for function in (*module.functions(func.Func), *module.functions(toy.Func)):
        if function.is_public and not {func.FOR_C, func.EXPORTED} & {*function.attributes}:
            types = _declared_types(function)
            unknown = [each for each in types if not abi.is_known_to_c(each)]
            if unknown and strictly:
                function.fail(f"cannot be called from C, which has no {unknown[0]}")
            if not unknown:
                function.attributes[func.FOR_C] = _elements_of(types)


def _elements_of(types: Sequence[Type]) -> Array:
    """As text, which the passes that change types leave alone."""
    return Array(String(each.element.text) for each in types)


def _declared_types(function: Function) -> list[Type]:
    """The results of a Toy function are still to be inferred."""
    signature = function.function_type
    return [*signature.inputs, *(() if isinstance(function, toy.Func) else signature.results)]
