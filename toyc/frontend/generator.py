"""The syntax tree to the toy dialect.

Shapes are left for inference, but whether a value is a struct, and which, is settled here. A
function is generated once for each combination of kinds that it is called with, which is once
unless an untyped parameter is passed a struct.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import TypeVar

from toyc.dialects import toy
from toyc.frontend import ast
from toyc.frontend.body import BodyGenerator
from toyc.frontend.expressions import Instance, NeedsStruct, Signature, Task, Typed, name_of
from toyc.frontend.library import CONSTANT, TENSOR, Library
from toyc.ir import Builder, Module
from toyc.ir.builtin import Names
from toyc.ir.types import FunctionType
from toyc.support.diagnostics import Location, ToyError

T = TypeVar("T")


def generate(library: Library, location: Location, is_program: bool) -> Module:
    """A whole file, with its functions in the order of the source.

    Only in a program is `main` special: it is what runs, and its result is printed.
    """
    functions = library.functions
    main = "main" if is_program and "main" in functions else None
    generator = ModuleGenerator(library, location, main)
    for name in sorted(functions, key=lambda name: name != main):
        declared = [library.kind_of(parameter) for parameter in functions[name].parameters]
        if name not in generator.reached:
            try:
                generator.run(generator.instance((name, tuple(k or TENSOR for k in declared))))
            except NeedsStruct:
                if None not in declared or name == main:
                    raise
                # Nothing calls it, so nothing says which struct its untyped parameter holds.
    for name in library.constants:
        if name + CONSTANT not in generator.reached:
            generator.run(generator.instance((name + CONSTANT, ())))
    symbols = [*(name + CONSTANT for name in library.constants), *functions]
    order = {name: position for position, name in enumerate(symbols)}
    for (name, _), instance in sorted(generator.instances.items(), key=lambda i: order[i[0][0]]):
        instance.op.set_public(main in (name, None) and name in functions)
        generator.module.body.insert(instance.op.detach())
        if name == main and instance.result not in (None, TENSOR):
            message = f"what 'main' returns is printed, and {instance.result} cannot be printed"
            raise ToyError(message, instance.op.body.terminator.location)
    return generator.module


class ModuleGenerator:
    def __init__(self, library: Library, location: Location, main: str | None = None) -> None:
        self.main = main
        self.library = library
        self.module = Module.empty(location)
        self.instances: dict[Signature, Instance] = {}
        self.reached: set[str] = set()
        self.names = Names(())

    def run(self, task: Task[T]) -> T:
        """Carry out a task, and generate each function that it waits for."""
        waiting: list[tuple[Task[Instance], str, Location]] = []
        answer: Instance | None = None
        while True:
            current = waiting[-1][0] if waiting else task
            try:
                signature, call = current.send(answer) if answer else next(current)
            except StopIteration as finished:
                if not waiting:
                    result: T = finished.value
                    return result
                answer = finished.value
                waiting.pop()
                continue
            except ToyError as error:
                # A constant is computed once, so it does not matter which calls led to its use.
                calls = [(name, call) for _, name, call in reversed(waiting)]
                innermost_first = list(takewhile(lambda each: CONSTANT not in each[0], calls))
                _add_calls(error, innermost_first[::-1])
                raise
            answer = self.instances.get(signature)
            if answer is None:
                waiting.append((self.instance(signature), signature[0], call))

    def instance(self, signature: Signature) -> Task[Instance]:
        name, kinds = signature
        function = self.library.definition(name)
        type = FunctionType([kind.type for kind in kinds], [])
        op = toy.Func.define(name, type, function.location, public=False)
        constants = self.library.constants_seen_by(function)
        body = BodyGenerator(self.library, Builder(op.body, op.location), constants)
        for each in self.library.constants if name == self.main else ():
            yield from body.constant(each)  # Its errors stand even if nothing uses it.
        for parameter, value, kind in zip(
            function.parameters, op.body.arguments, kinds, strict=True
        ):
            body.declare(parameter.name.text, Typed(value, kind), is_typed=bool(parameter.struct))
        result = yield from body.body(function.reached)
        last = function.reached[-1] if function.body else None
        end = last.location if isinstance(last, ast.Return) else function.end
        names = map(name_of, last.expressions if last else ())
        Builder(op.body, end.naming(names)).insert(toy.Return([result.value] if result else []))
        op.set_result_types([result.kind.type] if result else [])
        # No Toy name has a dot, so a later instance cannot take the name of another function.
        op.sym_name = self.names.fresh(f"{name}.struct" if name in self.reached else name)
        self.reached.add(name)
        self.instances[signature] = Instance(
            self.module.body.insert(op), result.kind if result else None
        )
        return self.instances[signature]


def _add_calls(error: ToyError, calls: Sequence[tuple[str, Location]]) -> None:
    """Say through which calls, outermost first, the place of an error was reached."""
    diagnostic = error.diagnostics[0]
    chain, *places = [call for _, call in calls] + [diagnostic.location]
    for (name, _), place in zip(calls, places, strict=True):
        chain = place.called_from(chain, name)
    diagnostic.location = chain
