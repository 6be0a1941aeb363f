"""The statements and expressions of one function, in the toy dialect."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import TypeVar

from toyc.diagnostics import Location, ToyError, suggestion
from toyc.dialects import arith, scf, toy
from toyc.dialects.toy import elementwise, maths
from toyc.dialects.toy.types import refuse_if_unaddressable
from toyc.frontend import ast
from toyc.frontend.builtins import as_index
from toyc.frontend.kinds import TENSOR, Kind
from toyc.frontend.library import Library
from toyc.ir.attributes import Array
from toyc.ir.builder import Builder
from toyc.ir.call_graph import MAX_OPERATIONS, too_many_operations
from toyc.ir.core import Block, Region, Value, types_of
from toyc.ir.types import INDEX, Attribute

T = TypeVar("T")

_OPERATORS: dict[str, type[toy.ToyOp]] = {
    "+": elementwise.Add, "-": elementwise.Sub, "*": elementwise.Mul, "/": elementwise.Div,
    "%": maths.Mod, "@": toy.MatMul, "==": maths.Equal, "!=": maths.NotEqual,
    "<": maths.Less, "<=": maths.LessOrEqual, ">": maths.Greater, ">=": maths.GreaterOrEqual,
}  # fmt: skip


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


class BodyGenerator:
    """Generates the statements of one function."""

    def __init__(self, library: Library, builder: Builder) -> None:
        self.library = library
        self.builder = builder
        self.variables: dict[str, Typed] = {}
        self.typed: set[str] = set()
        """The variables that were declared with a struct type."""
        self.carried: set[str] = set()
        """Those that come from outside the current loop, and so must keep their shapes."""
        self.operations = 0

    def declare(self, name: str, value: Typed, is_typed: bool = False) -> None:
        self.variables[name] = value
        (self.typed.add if is_typed else self.typed.discard)(name)

    def statements(
        self, statements: Sequence[ast.Statement], show: Callable[[Typed], None] | None = None
    ) -> Task[Typed | None]:
        """Give the value that is returned, if any. `show` is given each bare expression."""
        for statement in statements:
            if isinstance(statement, ast.For):
                yield from self._loop(statement)
            if statement.value is None:
                continue
            found = yield from self._expression(statement.value)
            self.builder.location = statement.location
            if isinstance(statement, ast.Return):
                return self._needed(found)
            if isinstance(statement, ast.Declaration):
                binding, value = statement.binding, self._bind(statement, self._needed(found))
                self.declare(binding.name.text, value, is_typed=bool(binding.struct))
            elif isinstance(statement, ast.Assignment):
                self._assign(statement.name.text, self._needed(found))
            elif show and isinstance(found, Typed):
                show(found)
        return None

    def print(self, value: Typed) -> None:
        for tensor in self.unpack(value):
            self.builder.insert(toy.Print(tensor))

    def _assign(self, name: str, given: Typed) -> None:
        old, keeps_kind = self.variables[name], name in self.typed or name in self.carried
        if keeps_kind and (why := old.kind.misfit(given.kind)):
            raise ToyError(f"cannot assign to '{name}': {why}", self.builder.location)
        if name in self.carried:
            pairs = zip(self.unpack(old), self.unpack(given), strict=True)
            ops = [toy.Assign(*pair, variable=name, type=toy.UNRANKED) for pair in pairs]
            given = self.pack(old.kind, iter(list(map(self.builder.emit, ops))))
        self.variables[name] = Typed(given.value, old.kind if keeps_kind else given.kind)

    def _loop(self, loop: ast.For) -> Task[None]:
        """The variables that it assigns go round it as `iter_args`, a struct as its tensors."""
        outside, bounds = self.builder, []
        for bound in loop.bounds:
            number = self._needed((yield from self._expression(bound)))
            tensor = self._tensor(number, bound.location, "count up to")
            bounds.append(as_index(outside, tensor, bound, "bound"))
        outside.location = loop.location
        names = [name for name in ast.assigned_in(loop.body) if name in self.variables]
        initial = self._loop_values(names)
        lower = bounds[0] if len(bounds) == 2 else arith.index(outside, 0)
        types, step = types_of(initial), arith.index(outside, 1)
        body = Block([INDEX, *types])
        op = outside.insert(
            scf.For(lower, bounds[-1], step, initial, types=types, regions=[Region(body)])
        )

        declared, carried = len(self.variables), self.carried
        self.builder, self.carried = Builder(body, loop.location), set(names)
        self._rebind(names, op.carried)
        self.declare(loop.counter.text, Typed(self.builder.emit(toy.FromIndex(op.counter)), TENSOR))
        yield from self.statements(loop.body)
        self.builder.location = loop.location
        self.builder.insert(scf.Yield(self._loop_values(names)))
        while len(self.variables) > declared:
            self.variables.popitem()
        self.builder, self.carried = outside, carried
        self._rebind(names, op.results)

    def _loop_values(self, names: Sequence[str]) -> list[Value]:
        tensors = [tensor for name in names for tensor in self.unpack(self.variables[name])]
        return [toy.cast_to(self.builder, tensor, toy.UNRANKED) for tensor in tensors]

    def _rebind(self, names: Sequence[str], values: Sequence[Value]) -> None:
        tensors = iter(values)
        for name in names:
            self.variables[name] = self.pack(self.variables[name].kind, tensors)

    def pack(self, kind: Kind, tensors: Iterator[Value]) -> Typed:
        """A value of some kind, made of the next tensors."""
        if kind is TENSOR:
            return Typed(next(tensors), kind)
        fields = [self.pack(field, tensors).value for field in kind.fields]
        return Typed(self.builder.emit(toy.Struct(fields, type=kind.type)), kind)

    def unpack(self, given: Typed) -> list[Value]:
        """The tensors in a value, in order."""
        tensors = [given.value] if given.kind is TENSOR else []
        for index, field in enumerate(given.kind.fields):
            value = self.builder.emit(toy.StructAccess(given.value, index=index))
            tensors += self.unpack(Typed(value, field))
        return tensors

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
        for node in _evaluation_order(root):
            taken = 0 if isinstance(node, ast.Record) else sum(map(_is_evaluated, node.operands))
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
        return Array(values), self.library.record_kind(kinds)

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
        if name not in self.library.functions:
            verb = "print" if name == "print" else f"use '{name}' on"
            tensors = [self._tensor(each, call.location, verb) for each in given]
            value = self.library.builtins[name].build(self.builder, call, tensors)
            return Typed(value, TENSOR) if value else None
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


def _evaluation_order(root: ast.Expression) -> Iterator[ast.Expression]:
    """`postorder`, with each record as a whole, and without paths."""
    nodes = list(root.postorder())
    inside = {field for node in nodes if isinstance(node, ast.Record) for field in node.operands}
    return (node for node in nodes if node not in inside and _is_evaluated(node))


def _is_evaluated(node: ast.Expression) -> bool:
    return not isinstance(node, ast.Path)
