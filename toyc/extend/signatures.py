"""The signature of each operation's constructor, which follows from its fields.

`inspect.signature` and a notebook's help read it from here. The stubs in `dialects/`, which editors
and mypy read, and the reference are generated from it.
"""

from __future__ import annotations

from inspect import Parameter, Signature

from toyc.dialects import arith, common, linalg
from toyc.dialects.linalg import named
from toyc.ir import Operation, properties
from toyc.ir.affine_expr import AffineMap
from toyc.ir.attributes import Dense
from toyc.ir.fields import Bodies, Body, Field, Successor
from toyc.ir.types import MemRefType

_TAKES_BY_NAME = {
    "groups": "Sequence[Sequence[int]]",
    "indexing_maps": "Sequence[AffineMap]",
    "iterator_types": 'Sequence[Literal["parallel", "reduction"]]',
    "strides": "Sequence[int]",
    "dilations": "Sequence[int]",
}
_TAKES: dict[type[Field], str] = {
    common.Mixed: "Sequence[int | Value]",
    properties.Int: "int",
    properties.Float: "float",
    properties.Ints: "Sequence[int]",
    properties.Flag: "bool",
    properties.Text: "str",
    properties.SymbolUse: "str",
    arith.Flags: "str",
    arith.Literal: "Number | Dense",
    Body: "Block | BodyBuilder",
}


class _Omitted:
    def __repr__(self) -> str:
        return "..."


def signature_of(kind: type[Operation]) -> Signature:
    """Its annotations are text."""
    return Signature([*_operands(kind), *_keywords(kind)])


def _operands(kind: type[Operation]) -> list[Parameter]:
    """Lists at the end may be left out. So are those that a keyword fills in."""
    groups = dict(kind.operand_groups)
    filled = [each.operands for each in kind.fields.values() if isinstance(each, common.Mixed)]
    while groups and list(groups)[-1] in filled:
        groups.popitem()
    needed = list(groups)
    while needed and groups[needed[-1]] and not issubclass(kind, linalg.Tileable):
        needed.pop()
    return [
        Parameter(
            name,
            Parameter.POSITIONAL_ONLY,
            default=Parameter.empty if name in needed else (),
            annotation="Sequence[Value]" if is_list else "Value",
        )
        for name, is_list in groups.items()
    ]


def _keywords(kind: type[Operation]) -> list[Parameter]:
    fields = kind.fields.items()
    found = [
        _keyword(
            name, _TAKES_BY_NAME.get(name) or _annotation(field), _is_needed(kind, name, field)
        )
        for name, field in fields
        if field.is_keyword and not (name == "body" and _implies_its_body(kind))
    ]
    if any(isinstance(field, Bodies) for _, field in fields):
        found.append(_keyword("regions", "Sequence[Region]", True))
    if any(isinstance(field, Successor) for _, field in fields):
        found.append(_keyword("successors", "Sequence[Block]", True))
    if kind.result_count == 1:
        infers = kind.gives is not None or kind.infer is not Operation.infer
        found.append(_keyword("type", "Type", not infers))
    elif kind.result_count != 0 and not issubclass(kind, linalg.Tileable):
        is_needed = bool(kind.result_count) and kind.infer_results is Operation.infer_results
        found.append(_keyword("types", "Sequence[Type]", is_needed))
    return sorted(found, key=lambda each: each.default is not Parameter.empty)


def _keyword(name: str, annotation: str, is_needed: bool) -> Parameter:
    default = Parameter.empty if is_needed else _Omitted()
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _implies_its_body(kind: type[Operation]) -> bool:
    return getattr(kind, "implied_body", None) not in (None, linalg.Linalg.implied_body)


def _is_needed(kind: type[Operation], name: str, field: Field) -> bool:
    if isinstance(field, Body):
        return not field.optional
    if kind is named.Contract:
        return name == "indexing_maps"
    return getattr(field, "default", None) is None and kind is not linalg.Generic


def _annotation(field: Field) -> str:
    if isinstance(field, (properties.Choice, properties.Enum)):
        words = ", ".join(f'"{each}"' for each in field.keywords)
        return f"Literal[{words}]"
    takes = (text for kind, text in _TAKES.items() if isinstance(field, kind))
    held = getattr(field, "kind", None)
    return next(takes, held.__name__ if held in (AffineMap, Dense, MemRefType) else "Any")


class Signatures:
    """Stands as `__signature__` on every operation's class."""

    def __get__(self, op: Operation | None, kind: type[Operation]) -> Signature:
        return signature_of(kind)
