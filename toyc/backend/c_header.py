"""Writes the header that tells C what a library exports."""

from __future__ import annotations

import re
from collections.abc import Mapping

from toyc.dialects import abi
from toyc.ir.types import FunctionType, ScalarType, Type
from toyc.support.diagnostics import ToyError

_ELEMENTS = {
    "f32": "float", "f64": "double", "f16": "uint16_t", "bf16": "uint16_t", "i1": "bool",
    "index": "int64_t",
    **{f"{sign}i{n}": f"int{n}_t" for sign in ("", "s") for n in (8, 16, 32, 64)},
    **{f"ui{n}": f"uint{n}_t" for n in (8, 16, 32, 64)},
}  # fmt: skip

_OPENING = """\
/* Written by toyc. The functions follow MLIR's _mlir_ciface_ convention.
 *
 * An array's element (i, j) is aligned[offset + i * strides[0] + j * strides[1]]. Unless its type
 * has a layout, its strides must be row-major. The elements of f16 and bf16 are their bits.
 * After each call, ask toyc_last_error(), and free() the `allocated` of each array in the result.
 */
#pragma once
#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Why this thread's latest call failed, or NULL if it did not. */
const char *toyc_last_error(void);
"""
_CLOSING = "#ifdef __cplusplus\n}\n#endif\n"


def header(functions: Mapping[str, FunctionType]) -> str:
    types = [type for each in functions.values() for type in (*each.inputs, *each.results)]
    arrays = {_c_type(type): type for type in types if not isinstance(type, ScalarType)}
    declarations = map(_declaration, functions, functions.values())
    return "\n".join([_OPENING, *map(_descriptor, arrays.values()), *declarations, _CLOSING])


def _c_type(type: Type) -> str:
    if isinstance(type, ScalarType):
        return _ELEMENTS[type.text]
    return f"toyc_{type.element}_{type.rank}d"


def _descriptor(type: Type) -> str:
    """The guard lets several headers share a program."""
    name, axes = _c_type(type), f", sizes[{type.rank}], strides[{type.rank}]" if type.rank else ""
    return (
        f"#ifndef {name.upper()}\n#define {name.upper()}\n"
        f"typedef struct {{\n  {_c_type(type.element)} *allocated, *aligned;\n"
        f"  int64_t offset{axes};\n}} {name};\n#endif\n"
    )


def _declaration(name: str, signature: FunctionType) -> str:
    if not re.fullmatch(r"\w+", name):
        raise ToyError(f"C cannot spell the name of the function '{name}'")
    parameters = [
        f"{_c_type(type)} arg{k}" if isinstance(type, ScalarType) else f"{_c_type(type)} *arg{k}"
        for k, type in enumerate(signature.inputs)
    ]
    results, struct, returned = list(map(_c_type, signature.results)), "", "void"
    if abi.is_returned_directly(signature.results):
        returned = next(iter(results), "void")
    elif len(results) == 1:
        parameters.insert(0, f"{results[0]} *result")
    else:
        fields = "".join(f"  {type} result{k};\n" for k, type in enumerate(results))
        struct = f"typedef struct {{\n{fields}}} toyc_{name}_results;\n"
        parameters.insert(0, f"toyc_{name}_results *results")
    listed = ", ".join(parameters) or "void"
    return f"/* {name}{signature} */\n{struct}{returned} {abi.C_PREFIX}{name}({listed});\n"
