"""The built-in functions: what arguments each takes, and which operations a call becomes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from toyc.dialects import toy
from toyc.frontend import ast
from toyc.ir import Builder, Value
from toyc.ir.attributes import Dense, String
from toyc.ir.fields import Operand
from toyc.ir.properties import Float, Int
from toyc.ir.registry import Registry
from toyc.ir.types import MAX_RANK
from toyc.support.diagnostics import (
    MAX_OPERATIONS,
    ToyError,
    count,
    suggestion,
    too_many_operations,
)

Build = Callable[[Builder, ast.Call, list[Value]], Value | None]
"""Is given the values of the arguments, without strings."""


STATEMENTS = ("print", "save")
"""The built-ins that give no value."""

TRANSFORMS = ("grad", "value_and_grad")
"""Those that take a function, and give one."""

_BEFORE_SIZES = {"reshape": "a tensor and ", "random": "a seed and "}


class Builtin:
    def __init__(self, build: Build, arguments: int, keywords: Sequence[str] = ()) -> None:
        self.build = build
        self.arguments = arguments
        self.keywords = keywords
        self.takes_structs = False

    def fault(self, call: ast.Call) -> str | None:
        """Why the arguments do not fit, as far as can be told without their values."""
        if extra := len(call.operands) - self.arguments:
            return wrong_count(call, self.arguments) + (self._hint(call) if extra == 1 else "")
        return keyword_fault(call, self.keywords)

    def special_arguments(self, call: ast.Call) -> Sequence[ast.Expression]:
        """The strings and tuples that it takes. Anywhere else they are errors."""
        return ()

    def _hint(self, call: ast.Call) -> str:
        along = "; to reduce along an axis, write 'axis='" if "axis" in self.keywords else ""
        if call.name in ("max", "min"):
            return f"; to compare element by element, use '{call.name}imum'{along}"
        return along


class _WithSizes(Builtin):
    """Any number of sizes follow its other arguments."""

    def fault(self, call: ast.Call) -> str | None:
        if (rank := len(call.operands) - self.arguments) > MAX_RANK:
            return f"the rank {rank} is above the limit of {MAX_RANK}"
        if rank < 1:
            return f"'{call.name}' takes {_BEFORE_SIZES.get(call.name, '')}at least one size"
        return keyword_fault(call, ())


class _WithPath(Builtin):
    def fault(self, call: ast.Call) -> str | None:
        if len(call.operands) == self.arguments and not isinstance(call.operands[0], ast.String):
            return f"the first argument of '{call.name}' is a path in double quotes"
        return super().fault(call)

    def special_arguments(self, call: ast.Call) -> Sequence[ast.Expression]:
        return call.operands[:1]


class _WithList(Builtin):
    def fault(self, call: ast.Call) -> str | None:
        first = call.operands[0] if len(call.operands) == 1 else None
        is_rows = isinstance(first, ast.Literal) and any(first.value.type.shape[:1])
        if not (is_rows or isinstance(first, (ast.Stack, ast.Tuple))):
            return f"'{call.name}' takes one list of values, as in '{call.name}([a, b], axis=0)'"
        return super().fault(call)

    def special_arguments(self, call: ast.Call) -> Sequence[ast.Expression]:
        return [each for each in call.operands if isinstance(each, ast.Tuple)]


class _Print(Builtin):
    def fault(self, call: ast.Call) -> str | None:
        return keyword_fault(call, ()) if call.operands else "'print' needs something to print"

    def special_arguments(self, call: ast.Call) -> Sequence[ast.Expression]:
        return [each for each in call.operands if isinstance(each, ast.String)]


class Transform(Builtin):
    """The expression generator builds these itself, around the call of their function."""

    def __init__(self) -> None:
        super().__init__(lambda *_: None, 1)

    def fault(self, call: ast.Call) -> str | None:
        return f"'{call.name}' takes a function and then its arguments, as in '{call.name}(f)(x)'"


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
    """The special forms, and every operation that names itself as a built-in. The last one wins."""
    found = {
        "print": _Print(_print, 1),
        "save": _WithPath(_save, 2),
        "load": _WithPath(_load, 1),
        "dim": Builtin(_dim, 2),
        "arange": Builtin(_arange, 1),
        "linspace": Builtin(_linspace, 3),
        "eye": Builtin(_eye, 1),
        "zeros": _WithSizes(_zeros, 0),
        "ones": _WithSizes(_ones, 0),
        "random": _WithSizes(_random, 1),
        "reshape": _WithSizes(_reshape, 1),
        "concatenate": _WithList(_concatenate, 1, ("axis",)),
        **dict.fromkeys(TRANSFORMS, Transform()),
    }
    for kind in registry.operations.values():
        if issubclass(kind, toy.ToyOp) and kind.builtin:
            operands = sum(isinstance(field, Operand) for field in kind.fields.values())
            found[kind.builtin] = Builtin(partial(_operation, kind), operands, kind.keywords)
            found[kind.builtin].takes_structs = works_on_fields(kind)
    return found


def works_on_fields(kind: type[toy.ToyOp]) -> bool:
    """Arithmetic and element-wise functions do. Whether two structs are equal is another matter."""
    is_a_test = issubclass(kind, (toy.Comparison, toy.OnMasks))
    return issubclass(kind, (toy.Elementwise, toy.Clip)) and not is_a_test


def _operation(
    kind: type[toy.ToyOp], builder: Builder, call: ast.Call, values: list[Value]
) -> Value:
    attributes: dict[str, Any] = {}
    for keyword in call.keywords:
        (written,) = keyword.operands
        if isinstance(kind.fields.get(keyword.name), Float):
            attributes[keyword.name] = _number(keyword.name, written)
        elif keyword.name == "keepdims":
            attributes["keepdims"] = _switch(written)
        elif keyword.name != "axis" and isinstance(kind.fields.get(keyword.name), Int):
            attributes[keyword.name] = _whole_number(keyword.name, written)
        elif keyword.name == "axis" and not isinstance(written, ast.Tuple):
            attributes["axis"] = _axis(written)
        elif "axes" in kind.fields and not issubclass(kind, toy.Search):
            several = written.operands if isinstance(written, ast.Tuple) else [written]
            attributes["axes"] = tuple(map(_axis, several))
        else:
            raise ToyError(f"'{call.name}' takes only one axis", written.location)
    for name in kind.keywords:
        if name not in attributes and getattr(kind.fields.get(name), "default", 0) is None:
            raise ToyError(f"'{call.name}' needs the keyword argument '{name}'", call.location)
    return builder.emit(kind(*values, type=toy.UNRANKED, **attributes))


def _number(name: str, node: ast.Expression) -> float:
    if (number := ast.signed_number(node)) is None:
        raise ToyError(f"'{name}' must be written as a number", node.location)
    return number


def _axis(node: ast.Expression) -> int:
    number = ast.whole_number(node)
    if number is None:
        raise ToyError("an axis must be written as a whole number, such as 0 or -1", node.location)
    if abs(number) > MAX_RANK:
        raise ToyError(f"there is no axis {number:g} in any tensor", node.location)
    return number


def _whole_number(name: str, node: ast.Expression) -> int:
    number = ast.whole_number(node)
    if number is None or abs(number) >= 1 << 31:
        raise ToyError(f"'{name}' must be written as a whole number below 2^31", node.location)
    return number


def _switch(node: ast.Expression) -> bool:
    if (number := ast.signed_number(node)) not in (0, 1):
        raise ToyError("'keepdims' must be written as 0 or 1", node.location)
    return bool(number)


def path_of(call: ast.Call) -> str:
    assert isinstance(call.operands[0], ast.String)
    return call.operands[0].name


def as_index(builder: Builder, value: Value, written: ast.Expression, role: str = "size") -> Value:
    return Builder(builder.block, written.location).emit(toy.ToIndex(value, role=role))


def _print(builder: Builder, call: ast.Call, values: list[Value]) -> None:
    texts = [""]
    for each in call.operands:
        if isinstance(each, ast.String):
            texts[-1] += f"{each.name} "
        else:
            texts.append("")
    is_plain = texts == ["", ""]
    builder.insert(
        toy.Print(*values) if is_plain else toy.PrintLine(values, texts=map(String, texts))
    )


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


def _linspace(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
    length = as_index(builder, values[2], call.operands[2])
    return builder.emit(toy.Linspace(*values[:2], length))


def _eye(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
    """zeros(n, n) + (arange(n)[:, None] == arange(n)), which is not a mask."""
    n = as_index(builder, values[0], call.operands[0])
    zeros = builder.emit(toy.Zeros([n, n], type=toy.UNRANKED))
    columns = builder.emit(toy.Arange(n, type=toy.UNRANKED))
    rows = builder.emit(toy.NewAxes(columns, axes=[1]))
    return builder.emit(toy.Add(zeros, builder.emit(toy.Equal(rows, columns))))


def _zeros(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
    sizes = [as_index(builder, *pair) for pair in zip(values, call.operands, strict=True)]
    return builder.emit(toy.Zeros(sizes, type=toy.UNRANKED))


def _ones(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
    one = toy.Constant(value=ast.number(call.location, 1).value)
    return builder.emit(toy.Add(_zeros(builder, call, values), builder.emit(one)))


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


def _concatenate(builder: Builder, call: ast.Call, values: list[Value]) -> Value:
    """The list of rows has been generated as any other is, and is taken apart again here."""
    listed = values[0].owner
    if isinstance(listed, toy.Constant):
        (length, *shape), data = listed.value.type.static_shape, listed.value.data
        if length > MAX_OPERATIONS:
            raise too_many_operations(call.location)
        each = len(data) // length
        parts = (Dense(toy.tensor(*shape), data[k * each : (k + 1) * each]) for k in range(length))
        rows = [builder.emit(toy.Constant(value=part)) for part in parts]
    else:
        assert isinstance(listed, toy.Stack)
        rows = listed.rows
    listed.erase()
    return _operation(toy.Concatenate, builder, call, rows)
