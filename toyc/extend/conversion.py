"""Dialect conversion: replaces a dialect's types and operations by others.

    %z = dual.mul %x, %y                  %v = arith.mulf %x0, %y0 : f64
    return %z : !dual.number      ->      ...
                                          return %v, %slope : f64, f64

Definitions are converted before their uses. A *type converter* says what each type becomes, and a
rule replaces each operation that looks at its values. Functions, calls, loops and branches only
pass values along, so they need no rules: that is the *structural* conversion.

Where one value becomes several, its users see a stand-in of the old type, until each has been
converted too. MLIR uses an `unrealized_conversion_cast` for that.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import Any, NoReturn

from toyc.ir import Builder, Function, Operation, Value, types_of
from toyc.ir.attributes import Array
from toyc.ir.core import values_in
from toyc.ir.dominance import reverse_postorder
from toyc.ir.fields import OperandGroup
from toyc.ir.types import FunctionType, TensorType, Type, comma_separated
from toyc.support.diagnostics import ToyError

Rule = Callable[[Builder, Any], Value | Sequence[Value | Sequence[Value]] | None]


def lower_dialect(
    module: Operation,
    convert: Callable[[Type], Type | Sequence[Type]],
    rules: Mapping[type[Operation], Rule],
) -> None:
    """Replace a dialect's types and operations, also in functions, calls, loops and branches.

    `convert(type)` gives what any type becomes: itself, another, or a list of several. A tensor
    follows its elements, and so becomes a tensor of each. `rules` has a function of `(builder, op)`
    for each operation's class, which gives the values to use in place of its results. The operands
    and the regions are converted by then. For one that has become several, ask `parts_of`.
    """
    _Conversion(convert, rules).convert_regions(module)


def parts_of(value: Value) -> list[Value]:
    """In a rule of `lower_dialect`, the values that an operand has become."""
    return list(value.parts) if isinstance(value, _StandIn) else [value]


class _StandIn(Value):
    __slots__ = ("parts",)

    def __init__(self, old: Value, parts: Sequence[Value]) -> None:
        super().__init__(old.type, old.owner)
        self.parts = parts


class _Conversion:
    def __init__(
        self,
        convert: Callable[[Type], Type | Sequence[Type]],
        rules: Mapping[type[Operation], Rule],
    ) -> None:
        self.converter, self.rules = convert, rules
        self.dialects = {_dialect_of(kind) for kind in rules if not kind.is_built_in()} - {"toy"}
        """No operation of these may be left. In MLIR's words, they are *illegal*."""
        self.old_types: dict[Value, Type] = {}
        """For each value whose type has changed, what that was."""

    def convert(self, type: Type) -> list[Type]:
        found = self.converter(type)
        if found == type and isinstance(type, TensorType):
            return [type.with_element(each) for each in self.convert(type.element)]
        types = [found] if isinstance(found, Type) else found
        if not (isinstance(types, (list, tuple)) and all(isinstance(t, Type) for t in types)):
            raise TypeError(f"the converter must give a type or a list for {type}, not {found!r}")
        return list(types)

    def convert_regions(self, root: Operation) -> None:
        for region in root.regions:
            blocks = dict.fromkeys(reverse_postorder(region) + region.blocks)
            for block in blocks:
                block.set_arguments(self._retyped(block.arguments))
            for op in [op for block in blocks for op in block]:
                self.convert_regions(op)
                kinds = (each for each in type(op).__mro__ if each in self.rules)
                if kind := next(kinds, None):
                    self._apply(self.rules[kind], op)
                elif op.structural and (op.terminator or _dialect_of(op) not in self.dialects):
                    self._convert_structure(op)
                else:
                    self._convert_without_a_rule(op)

    def _retyped(self, values: Iterable[Value]) -> list[Value]:
        """The arguments or results that some become."""
        found = []
        for old in values:
            types = self.convert(old.type)
            if len(types) == 1:
                if types != [old.type]:
                    self.old_types[old] = old.type
                old.set_type(types[0])
                found.append(old)
            else:
                parts = [Value(each, old.owner) for each in types]
                old.replace_with(_StandIn(old, parts))
                found += parts
        return found

    def _apply(self, rule: Rule, op: Operation) -> None:
        given, role = rule(Builder.before(op), op), f"what the rule for '{op.name}' gives"
        lists = given if isinstance(given, (list, tuple)) else [given]
        values = [part for each in lists for v in values_in(each, role) for part in parts_of(v)]
        wanted = [type for result in op.results for type in self.convert(result.type)]
        types_change = wanted != list(types_of(op.results))
        if len(values) != len(wanted) or (types_change and list(types_of(values)) != wanted):
            found, needed = comma_separated(types_of(values)), comma_separated(wanted)
            op.fail(f"has a rule that gives ({found}), where its results become ({needed})")
        rest = iter(values)
        for old in op.results:
            parts = list(islice(rest, len(self.convert(old.type))))
            new = parts[0] if len(parts) == 1 else _StandIn(old, parts)
            if new.type != old.type:
                self.old_types[new] = old.type
            old.replace_with(new)
        op.erase()

    def _convert_structure(self, op: Operation) -> None:
        if op.segmented:
            fields = [each for each in op.fields.values() if isinstance(each, OperandGroup)]
            op.regroup(*(_spread(field.values(op)) for field in fields))
        else:
            op.set_operands(_spread(op.operands))
        op.set_results(self._retyped(op.results))
        if isinstance(op, Function):
            old = op.function_type
            inputs, results = ([*map(self.convert, each)] for each in (old.inputs, old.results))
            op.arg_attrs, op.res_attrs = (
                _for_each(op.arg_attrs, inputs),
                _for_each(op.res_attrs, results),
            )
            op.function_type = FunctionType(chain(*inputs), chain(*results))

    def _convert_without_a_rule(self, op: Operation) -> None:
        """One that takes any type, as `arith.select` and `tensor.extract` do, can stay."""
        sizes = [len(self.convert(each.type)) for each in op.results]
        is_split = set(sizes) - {1} or any(isinstance(each, _StandIn) for each in op.operands)
        if is_split or _dialect_of(op) in self.dialects:
            _refuse(op)
        self._retyped(op.results)
        is_touched = any(each in self.old_types for each in (*op.operands, *op.results))
        if is_touched and not op.is_built_in() and _dialect_of(op) in self._dialects_of_types(op):
            _refuse(op)

    def _dialects_of_types(self, op: Operation) -> set[str]:
        old = (self.old_types.get(each) for each in (*op.operands, *op.results))
        return {type.element.text[1:].partition(".")[0] for type in old if type}


def _refuse(op: Operation) -> NoReturn:
    raise ToyError(f"there is no rule for '{op.name}'", op.location)


def _dialect_of(op: Operation | type[Operation]) -> str:
    return op.name.partition(".")[0]


def _spread(values: Iterable[Value]) -> list[Value]:
    return [part for each in values for part in parts_of(each)]


def _for_each(notes: Array, types: Sequence[Sequence[Type]]) -> Array:
    """The attributes of a function's arguments or results, once for each part of those."""
    return Array(note for note, parts in zip(notes.items, types, strict=False) for _ in parts)
