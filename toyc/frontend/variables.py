"""Declarations and assignments.

In SSA form a variable is only a name for a value. Assigning it emits nothing, and makes the name
stand for another value. To assign an element or a field is to build a whole new tensor or struct.
"""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import Any

from toyc.dialects import toy
from toyc.frontend import ast
from toyc.frontend.expressions import (
    OPERATORS,
    ExpressionGenerator,
    NeedsStruct,
    Task,
    Typed,
    name_of,
)
from toyc.frontend.library import TENSOR, Library
from toyc.ir import Builder
from toyc.support.diagnostics import ToyError, count


class VariableGenerator(ExpressionGenerator):
    def __init__(self, library: Library, builder: Builder, constants: Container[str] = ()) -> None:
        super().__init__(library, builder, constants)
        self.typed: set[str] = set()
        """The variables that were declared with a struct type."""
        self.carried: set[str] = set()
        """Those that the current block assigns but does not declare, which keep their shapes."""

    def declare(self, name: str, value: Typed, is_typed: bool = False) -> None:
        self.variables[name] = value
        self.typed.discard(name)
        if is_typed:
            self.typed.add(name)

    def _bind(self, declaration: ast.Declaration, given: Typed) -> Typed:
        self.builder.location = location = declaration.location
        if declaration.shape:
            toy.refuse_if_unaddressable(declaration.shape, location)
            tensor = self._tensor(given, location, "reshape")
            return self._emit(toy.Reshape(tensor, type=toy.tensor(*declaration.shape)))
        assert declaration.value is not None
        return self._as_declared(declaration.binding, given, declaration.value.location)

    def _unpack_into(self, statement: ast.Unpacking, given: Typed) -> None:
        bindings = statement.bindings
        if len(given.kind.fields) != len(bindings):
            has = "no fields" if given.kind is TENSOR else count(len(given.kind.fields), "field")
            what = "a tensor" if given.kind is TENSOR else "this value"
            message = f"there are {len(bindings)} names here, but {what} has {has}"
            error = NeedsStruct if given.kind is TENSOR else ToyError
            raise error(message, self.builder.location)
        for binding, field in zip(bindings, self.fields_of(given), strict=True):
            (self.declare if statement.declares else self._assign)(binding.name.text, field)

    def _assignment(self, statement: ast.Assignment) -> Task[None]:
        """As in Python, `a[i] = e` starts with `e`, and `a[i] += e` with `i`."""
        name, (written, *subscripts) = statement.name.text, statement.expressions
        values = {}
        for each in [*subscripts, written] if statement.operator else [written, *subscripts]:
            values[each] = yield from self._value(each)
        self.builder.location = statement.location
        path = [self.variables[name]]
        for field in statement.fields:
            path.append(self._member(field, path[-1]))
        new = values[written]
        if statement.index:
            new = self._update(
                statement, statement.index, path[-1], new, map(values.get, subscripts)
            )
        elif statement.operator:
            new = self._augmented(statement.operator, path[-1], new)
        self.builder.location = statement.location
        for field, struct in reversed(list(zip(statement.fields, path, strict=False))):
            new = self._with_field(struct, field, new)
        if statement.index and not statement.fields:
            self.variables[name] = new
        else:
            self._assign(name, new)

    def _assign(self, name: str, given: Typed) -> None:
        old, keeps_kind = self.variables[name], name in self.typed or name in self.carried
        if keeps_kind and (why := old.kind.misfit(given.kind)):
            raise ToyError(f"cannot assign to '{name}': {why}", self.builder.location)
        if name in self.carried:
            pairs = zip(self.unpack(old), self.unpack(given), strict=True)
            ops = [toy.Assign(*pair, variable=name, type=toy.UNRANKED) for pair in pairs]
            given = self.pack(old.kind, iter(list(map(self.builder.emit, ops))))
        self.variables[name] = Typed(given.value, old.kind if keeps_kind else given.kind)

    def _with_field(self, struct: Typed, field: ast.Member, given: Typed) -> Typed:
        fields, place = self.fields_of(struct), self._field_position(field, struct.kind)
        if why := fields[place].kind.misfit(given.kind):
            raise ToyError(f"cannot assign to '{field.name}': {why}", field.location)
        fields[place] = given
        values = [each.value for each in fields]
        return self._emit(toy.Struct(values, type=struct.kind.type), struct.kind)

    def _augmented(self, operator: ast.Name, old: Typed, given: Typed) -> Typed:
        self.builder.location = operator.location
        if old.kind is TENSOR:
            self._tensor(given, operator.location, f"use '{operator.text}=' on a tensor and")
        new = self._operator(OPERATORS[operator.text], [old, given], operator.text)
        pairs = zip(self.unpack(old), self.unpack(new), strict=True)
        fitted = [
            self.builder.emit(toy.Fit(*each, role="target", type=toy.UNRANKED)) for each in pairs
        ]
        return self.pack(old.kind, iter(fitted))

    def _update(
        self,
        statement: ast.Assignment,
        target: ast.Index,
        old: Typed,
        given: Typed,
        subscripts: Iterable[Any],
    ) -> Typed:
        names = name_of(target.operands[0]), name_of(statement.expressions[0])
        self.builder.location = target.location.naming(names)
        whole = self._tensor(old, statement.location, "use '[]' with")
        operands = whole, self._tensor(given, statement.location, "assign")
        indices = self._subscripts(target, list(subscripts))
        if statement.operator is None:
            return self._emit(toy.Update(*operands, indices, form=target.form, type=toy.UNRANKED))
        operator = OPERATORS[statement.operator.text].name.removeprefix("toy.")
        return self._emit(toy.Augment(*operands, indices, form=target.form, operator=operator))
