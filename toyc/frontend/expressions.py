"""Expressions, in the toy dialect."""

from __future__ import annotations

from collections.abc import Callable, Container, Generator, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar, cast

from toyc.dialects import arith, scf, tensor, toy
from toyc.frontend import ast
from toyc.frontend.builtins import as_index, works_on_fields
from toyc.frontend.library import CONSTANT, TENSOR, Kind, Library
from toyc.ir import Block, Builder, Operation, Region, Value, types_of
from toyc.ir.attributes import Array
from toyc.ir.types import F64, I1, Attribute
from toyc.support.diagnostics import (
    MAX_OPERATIONS,
    Location,
    ToyError,
    suggestion,
    too_many_operations,
)

T = TypeVar("T")

OPERATORS: dict[str, type[toy.ToyOp]] = {
    "+": toy.Add, "-": toy.Sub, "*": toy.Mul, "/": toy.Div,
    "%": toy.Mod, "//": toy.FloorDiv, "**": toy.Pow, "@": toy.MatMul,
    "==": toy.Equal, "!=": toy.NotEqual, "<": toy.Less,
    "<=": toy.LessOrEqual, ">": toy.Greater, ">=": toy.GreaterOrEqual,
    "&": toy.And, "|": toy.Or,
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


class ExpressionGenerator:
    def __init__(self, library: Library, builder: Builder, constants: Container[str] = ()) -> None:
        self.constants = constants
        self.library = library
        self.builder = builder
        self.variables: dict[str, Typed] = {}
        self.operations = 0

    def pack(self, kind: Kind, tensors: Iterator[Value]) -> Typed:
        """A value of some kind, made of the next tensors."""
        if kind is TENSOR:
            return Typed(next(tensors), kind)
        fields = [self.pack(field, tensors).value for field in kind.fields]
        return self._emit(toy.Struct(fields, type=kind.type), kind)

    def unpack(self, given: Typed) -> list[Value]:
        """The tensors in a value, in order."""
        if given.kind is TENSOR:
            return [given.value]
        return [tensor for field in self.fields_of(given) for tensor in self.unpack(field)]

    def fields_of(self, struct: Typed) -> list[Typed]:
        fields = enumerate(struct.kind.fields)
        return [self._emit(toy.StructAccess(struct.value, index=k), kind) for k, kind in fields]

    def _emit(self, op: Operation, kind: Kind = TENSOR) -> Typed:
        return Typed(self.builder.emit(op), kind)

    def _as_declared(self, binding: ast.Binding, given: Typed, location: Location) -> Typed:
        kind = self.library.kind_of(binding) or given.kind
        if why := kind.misfit(given.kind):
            raise (NeedsStruct if given.kind is TENSOR else ToyError)(why, location)
        return Typed(given.value, kind)

    def _expression(self, root: ast.Expression) -> Task[Typed | ast.Call]:
        """Evaluate on a stack. A call that gives nothing leaves itself, to be blamed if used."""
        stack: list[Typed | ast.Call] = []
        nodes, constants, skipped = self._evaluation_order(root)
        gates = {node.operands[0]: node for node in nodes if isinstance(node, ast.Logical)}
        for node in nodes:
            taken = 0 if node in constants else sum(each not in skipped for each in node.operands)
            operands = [self._needed(stack.pop()) for _ in range(taken)][::-1]
            self.builder.location = node.location.naming(map(name_of, node.operands))
            if not isinstance(node, (ast.Variable, ast.Call)):
                self.operations += 1
            if self.operations > MAX_OPERATIONS:  # No need to wait for the inliner to say so.
                raise too_many_operations(node.location)
            if isinstance(node, ast.Gradient):
                stack.append((yield from self._gradient(node, operands)))
            elif isinstance(node, ast.Call):
                stack.append((yield from self._call(node, operands)) or node)
            elif isinstance(node, ast.Variable):
                stack.append(self.variables.get(node.name) or (yield from self.constant(node.name)))
            elif node in constants:
                value, kind = self._record(node)
                stack.append(self._emit(toy.StructConstant(value=value, type=kind.type), kind))
            else:
                stack.append(self._operation(node, operands))
            if node in gates:
                self._open_right_side(gates[node], self._needed(stack[-1]))
        return stack.pop()

    def _evaluation_order(
        self, root: ast.Expression
    ) -> tuple[list[ast.Expression], set[ast.Expression], set[ast.Expression]]:
        """The nodes that have values, the records of literals among them, and the other nodes.

        Such a record stands whole. A string and a new axis have no value.
        """
        nodes = list(root.postorder())
        constants: set[ast.Expression] = set()
        skipped: set[ast.Expression] = set()
        for node in nodes:
            if isinstance(node, ast.Record) and all(
                isinstance(field, ast.Literal) or field in constants for field in node.operands
            ):
                constants.add(node)
                skipped.update(node.operands)
            elif isinstance(node, ast.String):
                skipped.add(node)
            elif isinstance(node, ast.Index):
                skipped.update(self._new_axes(node))
        return [node for node in nodes if node not in skipped], constants, skipped

    def _new_axes(self, node: ast.Index) -> dict[ast.Expression, int]:
        is_declared = "None" in self.variables or "None" in self.constants
        return {} if is_declared else ast.spelled_none(node)

    def constant(self, name: str) -> Task[Typed]:
        callee = yield (name + CONSTANT, ()), self.builder.location
        assert callee.result is not None
        call = toy.Call([], types=[callee.result.type], callee=callee.op.sym_name, once=True)
        return self._emit(call, callee.result)

    def _value(self, root: ast.Expression) -> Task[Typed]:
        return self._needed((yield from self._expression(root)))

    def _operation(self, node: ast.Expression, operands: list[Typed]) -> Typed:
        match node:
            case ast.Literal():
                return self._emit(toy.Constant(value=node.value, type=node.value.type))
            case ast.Record():
                kind = self.library.record_kind([each.kind for each in operands], node.location)
                fields = [each.value for each in operands]
                return self._emit(toy.Struct(fields, type=kind.type), kind)
            case ast.Stack() | ast.Tuple():
                return self._on_tensors(toy.Stack, operands, "stack")
            case ast.Index():
                return self._index(node, operands)
            case ast.Inversion():
                return self._on_tensors(toy.Not, operands, "use '~' on")
            case ast.Not():
                holds = self._truth(operands[0], node.operands[0])
                true = arith.constant(self.builder, True, I1)
                return self._as_number(self.builder.emit(arith.XOrI(holds, true)))
            case ast.Logical():
                return self._close_right_side(self._truth(operands[1], node.operands[1]))

            case ast.Member():
                return self._member(node, operands[0])
            case ast.Binary():
                return self._operator(OPERATORS[node.name], operands, node.name)
        return self._operator(toy.Neg, operands, "-")

    def _operator(self, kind: type[toy.ToyOp], operands: list[Typed], symbol: str) -> Typed:
        if not works_on_fields(kind):
            return self._on_tensors(kind, operands, f"use '{symbol}' on")
        return self._field_by_field(
            operands, lambda tensors: self.builder.emit(kind(*tensors, type=toy.UNRANKED))
        )

    def _field_by_field(
        self, operands: list[Typed], apply: Callable[[list[Value]], Value | None]
    ) -> Typed:
        """Structs of one layout go field by field, and a tensor of rank 0 goes with every field."""
        structs = [each.kind for each in operands if each.kind is not TENSOR]
        kind = next((each for each in structs if each.name), structs[0] if structs else TENSOR)
        for each in structs:
            if why := kind.misfit(each):
                raise ToyError(
                    f"these structs differ in their layout: {why}", self.builder.location
                )
        self.operations += kind.tensors - 1
        columns = [
            self.unpack(each)
            if each.kind.type == kind.type
            else [self._as_scalar(each)] * kind.tensors
            for each in operands
        ]
        results = [cast(Value, apply(list(each))) for each in zip(*columns, strict=True)]
        return self.pack(kind, iter(results))

    def _as_scalar(self, given: Typed) -> Value:
        zero = self.builder.emit(toy.Constant(value=ast.number(self.builder.location, 0).value))
        return self.builder.emit(toy.Fit(zero, given.value, role="fields", type=toy.UNRANKED))

    def _index(self, node: ast.Index, operands: list[Typed]) -> Typed:
        if new_axes := self._new_axes(node):
            return self._index_with_new_axes(node, operands, new_axes)
        if node.form == "{}":  # Its rank will tell whether it takes one row or gathers.
            return self._on_tensors(toy.Gather, operands, "use '[]' with")
        return self._part(node, operands)

    def _part(self, node: ast.Index, operands: list[Typed], **flags: Any) -> Typed:
        whole = self._tensor(operands[0], node.location, "use '[]' with")
        indices = self._subscripts(node, operands[1:])
        return self._emit(toy.Part(whole, indices, form=node.form, type=toy.UNRANKED, **flags))

    def _index_with_new_axes(
        self, node: ast.Index, operands: list[Typed], new_axes: dict[ast.Expression, int]
    ) -> Typed:
        """`a[i, None, :]` is `a[i, :]`, with an axis put in. The `i` leaves no axis."""
        parts, places = node.form.split(", "), set(new_axes.values())
        kept = [place for place, part in enumerate(parts) if place in places or part != "{}"]
        others = [part for place, part in enumerate(parts) if place not in places]
        if others:
            written = [each for each in node.operands if each not in new_axes]
            without = ast.Index(node.location, ", ".join(others), *written)
            operands = [self._part(without, operands, beside_new_axes=True)]
        whole = self._tensor(operands[0], node.location, "use '[]' with")
        axes = [axis for axis, place in enumerate(kept) if place in places]
        return self._emit(toy.NewAxes(whole, axes=axes, type=toy.UNRANKED))

    def _subscripts(self, node: ast.Index, given: Sequence[Typed]) -> list[Value]:
        parts = node.form.split(", ")
        roles = [
            "slice" if ":" in part else "subscript"
            for part in parts
            for _ in range(part.count("{}"))
        ]
        return [
            as_index(
                self.builder, self._tensor(each, written.location, "use '[]' with"), written, role
            )
            for each, written, role in zip(given, node.operands[1:], roles, strict=True)
        ]

    def _truth(self, given: Typed, written: ast.Expression) -> Value:
        number = self._tensor(given, written.location, "test")
        return Builder(self.builder.block, written.location).emit(toy.ToBool(number))

    def _as_number(self, truth: Value) -> Typed:
        number = self.builder.emit(arith.UIToFP(truth, type=F64))
        return self._emit(tensor.FromElements(number, type=toy.tensor()))

    def _open_right_side(self, node: ast.Logical, left: Typed) -> None:
        """Go on in the branch where the left side has not settled the answer."""
        holds, blocks = self._truth(left, node.operands[0]), [Block(), Block()]
        self.builder.location = node.location
        self.builder.insert(scf.If(holds, types=[I1], regions=list(map(Region, blocks))))
        unsettled, settled = blocks if node.name == "and" else blocks[::-1]
        Builder(settled, node.location).insert(scf.Yield(holds))
        self.builder = Builder(unsettled, node.location)

    def _close_right_side(self, holds: Value) -> Typed:
        branch = self.builder.insert(scf.Yield(holds)).parent_op
        assert branch is not None
        self.builder = Builder(branch.block, branch.location)
        return self._as_number(branch.result)

    def _record(self, node: ast.Expression) -> tuple[Attribute, Kind]:
        if isinstance(node, ast.Literal):
            return node.value, TENSOR
        values, kinds = zip(*map(self._record, node.operands), strict=True)
        return Array(values), self.library.record_kind(kinds, node.location)

    def _member(self, node: ast.Member, struct: Typed) -> Typed:
        index = self._field_position(node, struct.kind)
        return self._emit(toy.StructAccess(struct.value, index=index), struct.kind.fields[index])

    def _field_position(self, node: ast.Member, kind: Kind) -> int:
        name = node.name
        if kind is TENSOR:
            from toyc.frontend import hints

            message = f"a tensor has no fields, so it has no '{name}'{hints.for_field(name)}"
            raise NeedsStruct(message, node.location)
        if not kind.name:
            message = f"this record has no field names yet, so it has no '{name}'"
            raise ToyError(f"{message}; give it to a struct variable first", node.location)
        if name not in kind.field_names:
            hint = suggestion(name, kind.field_names)
            raise ToyError(f"'{kind.name}' has no field named '{name}'{hint}", node.location)
        return kind.field_names[name]

    def _gradient(self, call: ast.Gradient, given: list[Typed]) -> Task[Typed]:
        """An ordinary call, with a `toy.watch` before it and a `toy.grad` after it."""
        first, function = given[0], self.library.functions.get(call.name)
        if function and function.parameters:
            first = self._as_declared(function.parameters[0], first, call.operands[0].location)
        watched = [
            self.builder.emit(toy.Watch(each, type=toy.UNRANKED)) for each in self.unpack(first)
        ]
        result = yield from self._call(call, [self.pack(first.kind, iter(watched)), *given[1:]])
        if result is None or result.kind is not TENSOR:
            gives = result.kind if result else "nothing"
            message = f"a function with a gradient must return rank 0, but this returns {gives}"
            raise ToyError(message, call.location)
        op = self.builder.insert(toy.Grad(result.value, watched, types=types_of(watched)))
        gradient = self.pack(first.kind, iter(op.results))
        if call.transform == "grad":
            return gradient
        both = self.library.record_kind([TENSOR, gradient.kind], call.location)
        return self._emit(toy.Struct([result.value, gradient.value], type=both.type), both)

    def _call(self, call: ast.Call, given: list[Typed]) -> Task[Typed | None]:
        name = call.name
        if fault := self.library.call_fault(call):  # In the REPL, a callee can change later.
            raise ToyError(fault, call.location)
        if name not in self.library.functions:
            builtin = self.library.builtins[name]
            if builtin.takes_structs:
                return self._field_by_field(given, partial(builtin.build, self.builder, call))
            verb = "print" if name == "print" else f"use '{name}' on"
            tensors = [self._tensor(each, call.location, verb) for each in given]
            value = builtin.build(self.builder, call, tensors)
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
        return self._emit(kind(*values, type=toy.UNRANKED))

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


def name_of(node: ast.Expression) -> str:
    return node.name if isinstance(node, (ast.Variable, ast.Member)) else ""
