"""Replace each `toy.load` with what its file holds. A file is read once, before the program starts.

    %0 = toy.load "weights.npy" : tensor<*xf64>
becomes
    %0 = toy.constant dense<[...]> : tensor<20x3xf64>
    %1 = toy.cast %0 : tensor<20x3xf64> to tensor<*xf64>

A function that Python calls starts afresh at each call. It is passed its files as arguments, which
`toy.files` lists, and those are used instead. It runs after inlining, so that a function that is
never called reads nothing.
"""

from __future__ import annotations

from toyc.context import Context
from toyc.dialects import toy
from toyc.ir.attributes import Array, String
from toyc.ir.builder import Builder
from toyc.ir.builtin import Function, Module


def run(module: Module, context: Context) -> None:
    contents: dict[str, toy.Constant] = {}
    for function in module.functions(Function):
        listed = function.attributes.pop(toy.FILES, None)
        paths = reversed(listed.items) if isinstance(listed, Array) else ()
        passed = dict(zip(paths, reversed(function.body.arguments), strict=False))
        for load in function.find(toy.Load):
            builder, value = Builder.before(load), passed.get(String(load.path))
            if value is None:
                if load.path not in contents:
                    contents[load.path] = context.read_file(load.path, load.location)
                value = builder.emit(contents[load.path].clone({}))
            load.replace_with(toy.cast_to(builder, value, load.result.type))
