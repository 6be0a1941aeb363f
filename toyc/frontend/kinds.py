"""What the front end knows of a value: that it is a tensor, or which struct it is."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.diagnostics import count
from toyc.dialects import toy
from toyc.ir.types import Type


class Kind:
    """Each declared struct has one `Kind`, and so has each layout of a record without names."""

    __slots__ = ("depth", "field_names", "fields", "name", "size", "tensors", "type")

    def __init__(
        self, fields: Sequence[Kind] | None, name: str = "", field_names: Sequence[str] = ()
    ) -> None:
        self.fields = tuple(fields or ())
        self.name = name
        self.field_names = {each: position for position, each in enumerate(field_names)}
        self.depth: int = 0 if fields is None else 1 + max((f.depth for f in fields), default=0)
        self.size: int = 1 + sum(field.size for field in self.fields)
        self.tensors: int = 1 if fields is None else sum(field.tensors for field in fields)
        self.type: Type = toy.UNRANKED if fields is None else toy.StructType(f.type for f in fields)

    def __str__(self) -> str:
        if self is TENSOR:
            return "a tensor"
        return (
            f"a '{self.name}'" if self.name else f"a record of {count(len(self.fields), 'value')}"
        )

    def misfit(self, given: Kind) -> str | None:
        """Why `given` does not have this layout, if it does not."""
        if given.type == self.type:
            return None
        if TENSOR in (self, given):
            return f"{given} cannot be used as {self}"
        if len(given.fields) != len(self.fields):
            return f"{given} cannot be used as {self}, which has {count(len(self.fields), 'field')}"
        pairs = zip(
            self.field_names or range(len(self.fields)), self.fields, given.fields, strict=True
        )
        name, why = next((name, why) for name, ours, its in pairs if (why := ours.misfit(its)))
        return f"{why}, in the field '{name}' of '{self.name}'" if self.name else why


TENSOR = Kind(None)
