"""Types and attributes that are declared by their parameters, as a dataclass is by its fields.

    class Residue(ParametricType, name="mod.int"):      # !mod.int<7, i32>
        modulus: int
        storage: IntegerType

The annotations give the constructor, the parser and the printer, as they would in MLIR's TableGen.
"""

from __future__ import annotations

import inspect
import re
import typing
from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import Any, ClassVar, Literal, Self, cast, dataclass_transform, get_args, get_origin

from toyc.ir import Operation
from toyc.ir.attributes import pack, quoted, spell
from toyc.ir.text.parser import Parser
from toyc.ir.types import F64, Attribute, Type


class _Parametric:
    mnemonic: ClassVar[str] = ""
    """Its name in the IR, such as "poly.coeffs"."""

    def __init_subclass__(cls, name: str = "") -> None:
        if name and "." not in name and issubclass(cls, Type):
            raise TypeError(f"the name '{name}' needs its dialect in front, as in 'mine.{name}'")
        cls.mnemonic = name
        for each in inspect.get_annotations(cls):
            if each in ("mnemonic", "parse", "spelled", "verify") or hasattr(Type, each):
                raise TypeError(f"a parameter cannot be called '{each}', which every type has")

    def __init__(self, *positional: Any, **named: Any) -> None:
        declared = self._parameters()
        try:
            bound = _signature_of(cast(Hashable, type(self))).bind(*positional, **named)
        except TypeError as error:
            raise TypeError(f"'{self.mnemonic}' takes {', '.join(declared)}: {error}") from None
        bound.apply_defaults()
        for name, value in bound.arguments.items():
            setattr(self, name, _checked(value, declared[name], f"'{name}' of '{self.mnemonic}'"))
        self.verify()
        sigil = "!" if isinstance(self, Type) else "#"
        super().__init__(f"{sigil}{self.mnemonic}{self.spelled()}")  # type: ignore[call-arg]

    @classmethod
    def _parameters(cls) -> dict[str, Any]:
        return _parameters_of(cast(Hashable, cls))

    def verify(self) -> None:
        """Raise a `ValueError` if the parameters make no sense. In text, that gets a place."""

    def spelled(self) -> str:
        """The text after the name. Override it together with `parse`, for a syntax of your own."""
        declared = self._parameters()
        texts = [_text_of(getattr(self, name), kind) for name, kind in declared.items()]
        if _ends_in_a_list(declared):
            texts[-1] = texts[-1][1:-1]
        return f"<{', '.join(filter(None, texts))}>" if declared else ""

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        """Read the text after the name."""
        declared, start = cls._parameters(), parser.location()
        values: list[Any] = []
        with parser.nested():
            for place, kind in enumerate(declared.values()):
                is_rest = place == len(declared) - 1 and _ends_in_a_list(declared)
                if not place or not (is_rest and parser.sees(">")):
                    parser.expect("," if place else "<")
                if is_rest:
                    read = partial(_read, parser, get_args(kind)[0])
                    values.append([] if parser.sees(">") else parser.separated(read))
                else:
                    values.append(_read(parser, kind))
        if declared:
            parser.expect(">")
        try:
            return cls(*values)
        except (TypeError, ValueError) as error:
            parser.fail(f"this '{cls.mnemonic}' is not valid: {error}", start)


@dataclass_transform(eq_default=False)
class ParametricType(_Parametric, Type):
    """The base of a type. `name=` is its name, and each annotation a parameter.

    A parameter is an `int`, `float`, `str` or `bool`, a `Literal` of keywords, a class of types or
    attributes, or a `tuple[..., ...]` of any of those. The text lists them between `<` and `>`, and
    a tuple between `[` and `]` unless it comes last. Two are equal if their parameters are.
    """


@dataclass_transform(eq_default=False)
class ParametricAttribute(_Parametric, Attribute):
    """The base of an attribute, which is declared as a `ParametricType` is."""

    def materialize(self, type: Type) -> Operation:
        """A new `constant_like` operation that stands for it. A `fold` needs this to give it."""
        raise TypeError(f"a fold has given {self}, so its class needs a method 'materialize'")


@cache
def _parameters_of(kind: Any) -> dict[str, Any]:
    hints = typing.get_type_hints(kind)
    return {name: hint for name, hint in hints.items() if get_origin(hint) is not ClassVar}


@cache
def _signature_of(kind: Any) -> inspect.Signature:
    how, absent = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.empty
    names = _parameters_of(kind)
    return inspect.Signature(
        [inspect.Parameter(name, how, default=getattr(kind, name, absent)) for name in names]
    )


def _ends_in_a_list(declared: dict[str, Any]) -> bool:
    return any(get_origin(kind) is tuple for kind in list(declared.values())[-1:])


def _checked(value: Any, kind: Any, role: str) -> Any:
    if get_origin(kind) is tuple and isinstance(value, (list, tuple, range)):
        return tuple([_checked(each, get_args(kind)[0], role) for each in value])
    if get_origin(kind) is Literal:
        if value not in get_args(kind):
            raise ValueError(f"{role} must be one of {', '.join(get_args(kind))}, not {value!r}")
        return value
    if kind is float and isinstance(value, int):
        return float(value)
    if get_origin(kind) or not isinstance(value, kind):
        raise TypeError(f"{role} must be {getattr(kind, '__name__', kind)}, not {value!r}")
    if kind is int and not -(1 << 63) <= value < 1 << 63:
        raise ValueError(f"{role} must fit in 64 bits, which {value} does not")
    return int(value) if kind is int else value


def _text_of(value: Any, kind: Any) -> str:
    if get_origin(kind) is tuple:
        return f"[{', '.join(_text_of(each, get_args(kind)[0]) for each in value)}]"
    if kind is float:
        return spell(pack(value, F64), F64)
    if kind is bool:
        return "true" if value else "false"
    return quoted(value) if kind is str else str(value)


def _read(parser: Parser, kind: Any) -> Any:
    if get_origin(kind) is tuple:
        return parser.enclosed("[", partial(_read, parser, get_args(kind)[0]), "]")
    if get_origin(kind) is Literal:
        return parser.name()
    if kind is bool:
        return parser.take(re.compile(r"(?:true|false)\b"), "'true' or 'false'") == "true"
    readers: dict[Any, Callable[[], Any]] = {
        int: parser.integer,
        float: parser.real,
        str: parser.string,
    }
    return readers.get(kind, parser.attribute)()
