"""Replace each `toy.load` with what its file holds. A file is read once, before the program starts.

    %0 = toy.load "weights.npy" : tensor<*xf64>
becomes
    %0 = toy.constant dense<[...]> : tensor<20x3xf64>
    %1 = toy.cast %0 : tensor<20x3xf64> to tensor<*xf64>

A function that Python calls starts afresh at each call. It is passed its files as arguments, which
`toy.files` lists, and those are used instead. It runs after inlining, so that a function that is
never called reads nothing.

A `load` that may run after a `save` of the same file is an error, since it would not see what was
saved.
"""

from __future__ import annotations

import os

from toyc.dialects import common, scf, toy
from toyc.ir import Builder, Function, Module, Operation
from toyc.ir.attributes import Array, String
from toyc.passes.context import Context
from toyc.support.diagnostics import ToyError, note


def run(module: Module, context: Context) -> None:
    contents: dict[str, toy.Constant] = {}
    for function in module.functions(Function):
        _refuse_stale_loads(function, {})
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


def _refuse_stale_loads(op: Operation, saved: dict[str, toy.Save]) -> None:
    """`saved` holds the files that may have been saved before `op`. Its own saves are added."""
    if isinstance(op, toy.Save):
        saved.setdefault(_file_of(op), op)
    elif isinstance(op, toy.Load) and (save := saved.get(_file_of(op))):
        message = (
            f"this may run after '{op.path}' is saved, but a file is loaded before the program"
            " starts; use the saved value itself"
        )
        raise ToyError(message, op.location, note("it is saved here", save.location))
    elif isinstance(op, scf.If):  # Neither side runs after the other.
        sides = [(block, saved.copy()) for block in op.blocks]
        for block, own in sides:
            for inner in block:
                _refuse_stale_loads(inner, own)
            saved.update(own)
    elif op.regions:
        if isinstance(op, common.Loop):  # An earlier iteration may have run all of it.
            saved.update({_file_of(save): save for save in op.find(toy.Save)})
        for inner in (each for block in op.blocks for each in block):
            _refuse_stale_loads(inner, saved)


def _file_of(op: toy.Load | toy.Save) -> str:
    """One name for `a.npy`, `./a.npy` and a link to it."""
    return os.path.normcase(os.path.realpath(op.path))
