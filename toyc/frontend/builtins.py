"""The built-in functions: what arguments each takes, and which operations a call becomes."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from toyc.diagnostics import ToyError, count, suggestion
from toyc.dialects import toy
from toyc.frontend import ast
from toyc.ir.builder import Builder
from toyc.ir.core import Value
from toyc.ir.fields import Operand
from toyc.ir.registry import Registry
from toyc.ir.types import MAX_RANK

Build = Callable[[Builder, ast.Call, list[Value]], Value | None]
"""Is given the values of the arguments, without a path."""


STATEMENTS = ("print", "save")
"""The built-ins that give no value."""

_BEFORE_SIZES = {"reshape": "a tensor and ", "random": "a seed and "}


class Builtin:
    def __init__(
        self,
        build: Build,
        arguments: int,
        then_sizes: bool = False,
        takes_path: bool = False,
        keywords: Sequence[str] = (),
    ) -> None:
        self.build = build
        self.arguments = arguments
        self.then_sizes = then_sizes
        self.takes_path = takes_path
        self.keywords = keywords

    def fault(self, call: ast.Call) -> str | None:
        """Why the arguments do not fit, as far as can be told without their values."""
        name, extra = call.name, len(call.operands) - self.arguments
        if self.then_sizes:
            if extra > MAX_RANK:
                return f"the rank {extra} is above the limit of {MAX_RANK}"
            if extra < 1:
                return f"'{name}' takes {_BEFORE_SIZES.get(name, '')}at least one size"
        elif extra:
            return wrong_count(call, self.arguments) + self._hint(call) * (extra == 1)
        if self.takes_path and not isinstance(call.operands[0], ast.Path):
            return f"the first argument of '{name}' is a path in double quotes"
        return keyword_fault(call, self.keywords)

    def _hint(self, call: ast.Call) -> str:
        along = "; to reduce along an axis, write 'axis='" if "axis" in self.keywords else ""
        each = f"; to compare element by element, use '{call.name}imum'"
        return each * (call.name in ("max", "min")) + along


def wrong_count(call: ast.Call, wanted: int) -> str:
    return f"'{call.name}' takes {count(wanted, 'argument')}, but is given {len(call.operands)}"


def keyword_fault(call: ast.Call, allowed: Sequence[str]) -> str | None:
    names = [keyword.name for keyword in call.keywords]
    for i, name in enumerate(names):
        if name not in allowed:
            return f"'{call.name}' has no keyword argument '{name}'{suggestion(name, allowed)}"
        if name in names[:i]:
            return f"'{name}' is given twice"
    return None


def builtins_of(registry: Registry) -> dict[str, Builtin]:
    """The special forms, and every operation that names itself as a built-in."""
    found = {
        "print": Builtin(_print, 1),
        "save": Builtin(_save, 2, takes_path=True),
        "load": Builtin(_load, 1, takes_path=True),
        "dim": Builtin(_dim, 2),
        "arange": Builtin(_arange, 1),
        "zeros": Builtin(_zeros, 0, then_sizes=True),
        "random": Builtin(_random, 1, then_sizes=True),
        "reshape": Builtin(_reshape, 1, then_sizes=True),
    }
    for kind in registry.operations.values():
        if issubclass(kind, toy.ToyOp) and kind.builtin:
            operands = sum(isinstance(field, Operand) for field in kind.fields.values())
            keywords = ("axis", "keepdims") if issubclass(kind, toy.Reduction) else ()
            found[kind.builtin] = Builtin(_operation(kind), operands, keywords=keywords)
    return found


def _operation(kind: type[toy.ToyOp]) -> Build:
    def build(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
        op = kind(*values, type=toy.UNRANKED)
        for keyword in call.keywords:
            read = _axis if keyword.name == "axis" else _switch
            setattr(op, keyword.name, read(keyword.operands[0]))
        return builder.emit(op)

    return build


def _axis(node: ast.Expression) -> int:
    number = ast.signed_number(node)
    if number is None or number % 1 != 0:
        raise ToyError("an axis must be written as a whole number, such as 0 or -1", node.location)
    if abs(number) > MAX_RANK:
        raise ToyError(f"there is no axis {number:g} in any tensor", node.location)
    return int(number)


def _switch(node: ast.Expression) -> bool:
    if (number := ast.signed_number(node)) not in (0, 1):
        raise ToyError("'keepdims' must be written as 0 or 1", node.location)
    return bool(number)


def path_of(call: ast.Call) -> str:
    assert isinstance(call.operands[0], ast.Path)
    return call.operands[0].name


def as_index(builder: Builder, value: Value, written: ast.Expression, role: str = "size") -> Value:
    return Builder(builder.block, written.location).emit(toy.ToIndex(value, role=role))


def _print(builder: Builder, call: ast.Call, values: list[Value]) -> None:
    builder.insert(toy.Print(*values))


def _save(builder: Builder, call: ast.Call, values: list[Value]) -> None:
    builder.insert(toy.Save(*values, path=path_of(call)))


def _load(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
    return builder.emit(toy.Load(path=path_of(call), type=toy.UNRANKED))


def _dim(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
    size = builder.emit(toy.Dim(values[0], axis=_axis(call.operands[1])))
    return builder.emit(toy.FromIndex(size))


def _arange(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
    length = as_index(builder, values[0], call.operands[0])
    return builder.emit(toy.Arange(length, type=toy.UNRANKED))


def _zeros(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
    sizes = [as_index(builder, *pair) for pair in zip(values, call.operands, strict=True)]
    return builder.emit(toy.Zeros(sizes, type=toy.UNRANKED))


def _random(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
    seed = as_index(builder, values[0], call.operands[0], "seed")
    sizes = [as_index(builder, *pair) for pair in zip(values[1:], call.operands[1:], strict=True)]
    return builder.emit(toy.Random(seed, sizes, type=toy.UNRANKED))


def _reshape(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
    written = call.operands[1:]
    open_axes = [axis for axis, size in enumerate(written) if ast.signed_number(size) == -1]
    if len(open_axes) > 1:
        raise ToyError("only one size can be -1", written[open_axes[1]].location)
    given = [axis for axis in range(len(written)) if axis not in open_axes]
    sizes = [as_index(builder, values[axis + 1], written[axis]) for axis in given]
    rest = open_axes[0] if open_axes else -1
    return builder.emit(toy.ReshapeTo(values[0], sizes, rest=rest, type=toy.UNRANKED))
