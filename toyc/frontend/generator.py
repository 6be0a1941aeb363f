"""The syntax tree to the toy dialect.

Shapes are left for inference, but whether a value is a struct, and which, is settled here. A
function is generated once for each combination of kinds that it is called with, which is once
unless an untyped parameter is passed a struct.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping, Sequence
from functools import cache
from typing import TypeVar

from toyc.diagnostics import Location, ToyError, suggestion
from toyc.dialects import toy
from toyc.dialects.toy.types import refuse_if_unaddressable
from toyc.frontend import ast
from toyc.frontend.kinds import TENSOR, Kind
from toyc.frontend.library import Library
from toyc.ir.attributes import Array
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module, Names
from toyc.ir.call_graph import MAX_OPERATIONS, too_many_operations
from toyc.ir.core import Value
from toyc.ir.types import Attribute, FunctionType

T = TypeVar("T")

_OPERATORS = {"+": toy.Add, "-": toy.Sub, "*": toy.Mul, "/": toy.Div}


class Typed:
    """A value and its kind."""

    __slots__ = ("kind", "value")

    def __init__(self, value: Value, kind: Kind) -> None:
        self.value = value
        self.kind = kind


class Instance:
    """A function as generated for some kinds of arguments. It may have no `result`."""

    def __init__(self, op: toy.Func, result: Kind | None) -> None:
        self.op = op
        self.result = result


Signature = tuple[str, tuple[Kind, ...]]
Task = Generator[tuple[Signature, Location], Instance, T]
"""Work that pauses to ask for a callee, so that a long chain of calls needs no recursion."""


class NeedsStruct(ToyError):
    """A tensor stands where a struct must."""


def generate(library: Library, location: Location, is_program: bool) -> Module:
    """A whole file, with its functions in the order of the source.

    Only in a program is `main` special: it is what runs, and its result is printed.
    """
    generator = ModuleGenerator(library, location)
    functions = library.functions
    main = "main" if is_program and "main" in functions else None
    for name in sorted(functions, key=lambda name: name != main):
        declared = [library.kind_of(parameter) for parameter in functions[name].parameters]
        if name not in generator.reached:
            try:
                generator.run(generator.instance((name, tuple(k or TENSOR for k in declared))))
            except NeedsStruct:
                if None not in declared or name == main:
                    raise
                # Nothing calls it, so nothing says which struct its untyped parameter holds.
    order = {name: position for position, name in enumerate(functions)}
    for (name, _), instance in sorted(generator.instances.items(), key=lambda i: order[i[0][0]]):
        instance.op.set_public(main in (name, None))
        generator.module.body.insert(instance.op.detach())
        if name == main and instance.result not in (None, TENSOR):
            message = f"what 'main' returns is printed, and {instance.result} cannot be printed"
            raise ToyError(message, instance.op.body.terminator.location)
    return generator.module


class ModuleGenerator:
    def __init__(self, library: Library, location: Location) -> None:
        self.library = library
        self.module = Module.empty(location)
        self.instances: dict[Signature, Instance] = {}
        self.reached: set[str] = set()
        self.names = Names(())
        self.record_kind = cache(Kind)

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
                _add_calls(error, [(name, call) for _, name, call in waiting])
                raise
            answer = self.instances.get(signature)
            if answer is None:
                waiting.append((self.instance(signature), signature[0], call))

    def instance(self, signature: Signature) -> Task[Instance]:
        name, kinds = signature
        function = self.library.functions[name]
        type = FunctionType([kind.type for kind in kinds], [])
        op = toy.Func.define(name, type, function.location, public=False)
        arguments = map(Typed, op.body.arguments, kinds)
        names = [parameter.name.text for parameter in function.parameters]
        body = BodyGenerator(self, op, dict(zip(names, arguments, strict=True)))
        result = yield from body.statements(function.reached)
        body.finish([result.value] if result else [], function)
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


class BodyGenerator:
    """Generates the statements of one function."""

    def __init__(
        self, owner: ModuleGenerator, op: toy.Func, variables: Mapping[str, Typed]
    ) -> None:
        self.owner = owner
        self.library = owner.library
        self.builder = Builder(op.body, op.location)
        self.variables = dict(variables)
        self.operations = 0

    def statements(
        self, statements: Sequence[ast.Statement], show: bool = False
    ) -> Task[Typed | None]:
        """Give the value that is returned, if any. With `show`, print each bare expression."""
        for statement in statements:
            if statement.value is None:
                continue
            found = yield from self._expression(statement.value)
            if isinstance(statement, ast.Return):
                return self._needed(found)
            if isinstance(statement, ast.Declaration):
                self.variables[statement.binding.name.text] = self._bind(
                    statement, self._needed(found)
                )
            elif show and isinstance(found, Typed):
                self.builder.insert(toy.Print(self._tensor(found, statement.location, "print")))
        return None

    def finish(self, values: Sequence[Value], function: ast.Function) -> None:
        last = function.reached[-1] if function.body else None
        self.builder.location = last.location if isinstance(last, ast.Return) else function.end
        self.builder.insert(toy.Return(values))

    def _bind(self, declaration: ast.Declaration, given: Typed) -> Typed:
        self.builder.location = location = declaration.location
        if declaration.shape:
            refuse_if_unaddressable(declaration.shape, location)
            tensor = self._tensor(given, location, "reshape")
            return Typed(
                self.builder.emit(toy.Reshape(tensor, type=toy.tensor(*declaration.shape))), TENSOR
            )
        assert declaration.value is not None
        return self._as_declared(declaration.binding, given, declaration.value.location)

    def _as_declared(self, binding: ast.Binding, given: Typed, location: Location) -> Typed:
        kind = self.library.kind_of(binding) or given.kind
        if why := kind.misfit(given.kind):
            raise (NeedsStruct if given.kind is TENSOR else ToyError)(why, location)
        return Typed(given.value, kind)

    def _expression(self, root: ast.Expression) -> Task[Typed | ast.Call]:
        """Evaluate on a stack. A call that gives nothing leaves itself, to be blamed if used."""
        stack: list[Typed | ast.Call] = []
        for node in _without_record_fields(root):
            taken = 0 if isinstance(node, ast.Record) else len(node.operands)
            operands = [self._needed(stack.pop()) for _ in range(taken)][::-1]
            self.builder.location = node.location
            self.operations += not isinstance(node, ast.Variable | ast.Call)
            if self.operations > MAX_OPERATIONS:  # No need to wait for the inliner to say so.
                raise too_many_operations(node.location)
            if isinstance(node, ast.Call):
                stack.append((yield from self._call(node, operands)) or node)
            else:
                stack.append(self._operation(node, operands))
        return stack.pop()

    def _operation(self, node: ast.Expression, operands: list[Typed]) -> Typed:
        match node:
            case ast.Literal():
                constant = toy.Constant(value=node.value, type=node.value.type)
                return Typed(self.builder.emit(constant), TENSOR)
            case ast.Record():
                value, kind = self._record(node)
                return Typed(
                    self.builder.emit(toy.StructConstant(value=value, type=kind.type)), kind
                )
            case ast.Variable():
                return self.variables[node.name]
            case ast.Member():
                return self._member(node, operands[0])
            case ast.Binary():
                return self._on_tensors(_OPERATORS[node.name], operands, f"use '{node.name}' on")
        return self._on_tensors(toy.Neg, operands, "use '-' on")

    def _record(self, node: ast.Expression) -> tuple[Attribute, Kind]:
        if isinstance(node, ast.Literal):
            return node.value, TENSOR
        values, kinds = zip(*map(self._record, node.operands), strict=True)
        return Array(values), self.owner.record_kind(kinds)

    def _member(self, node: ast.Member, struct: Typed) -> Typed:
        kind, name = struct.kind, node.name
        if kind is TENSOR:
            raise NeedsStruct(f"a tensor has no fields, so it has no '{name}'", node.location)
        if not kind.name:
            message = f"this record has no field names yet, so it has no '{name}'"
            raise ToyError(f"{message}; give it to a struct variable first", node.location)
        if name not in kind.field_names:
            hint = suggestion(name, kind.field_names)
            raise ToyError(f"'{kind.name}' has no field named '{name}'{hint}", node.location)
        index = kind.field_names[name]
        return Typed(
            self.builder.emit(toy.StructAccess(struct.value, index=index)), kind.fields[index]
        )

    def _call(self, call: ast.Call, given: list[Typed]) -> Task[Typed | None]:
        name = call.name
        if fault := self.library.call_fault(call):  # In the REPL, a callee can change later.
            raise ToyError(fault, call.location)
        if name == "print":
            self.builder.insert(toy.Print(self._tensor(given[0], call.location, "print")))
            return None
        if name not in self.library.functions:
            return self._on_tensors(self.library.builtins[name], given, f"use '{name}' on")
        places = [operand.location for operand in call.operands]
        arguments = list(
            map(self._as_declared, self.library.functions[name].parameters, given, places)
        )
        callee = yield (name, tuple(each.kind for each in arguments)), call.location
        values, types = [each.value for each in arguments], callee.op.function_type.results
        op = self.builder.insert(toy.Call(values, types=types, callee=callee.op.sym_name))
        return Typed(op.result, callee.result) if callee.result else None

    def _on_tensors(self, kind: type[toy.ToyOp], operands: list[Typed], verb: str) -> Typed:
        values = [self._tensor(operand, self.builder.location, verb) for operand in operands]
        return Typed(self.builder.emit(kind(*values, type=toy.UNRANKED)), TENSOR)

    def _tensor(self, given: Typed, location: Location, verb: str) -> Value:
        if given.kind is not TENSOR:
            raise ToyError(
                f"cannot {verb} a struct; this is {given.kind}, so name a field", location
            )
        return given.value

    def _needed(self, found: Typed | ast.Call) -> Typed:
        if isinstance(found, ast.Call):
            raise ToyError(
                f"'{found.name}' returns nothing, so it has no result to use", found.location
            )
        return found


def _without_record_fields(root: ast.Expression) -> Iterator[ast.Expression]:
    """`postorder`, with each record as a whole."""
    nodes = list(root.postorder())
    inside = {field for node in nodes if isinstance(node, ast.Record) for field in node.operands}
    return (node for node in nodes if node not in inside)
