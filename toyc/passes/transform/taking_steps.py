"""What the operations `"step.NAME"` of a script do: each calls the step of its name.

    %i, %j = "step.nest"(%module) {function = "main", number = 0} : (!op) -> (!op, !op)
    %tiles = "step.tile"(%j) {sizes = [32]} : (!op) -> (!op)

A step tests that it is legal. Its handles outlive it, except those of loops that it has removed. A
handle may be empty, as that of the iterations left over is when there are none. A step on an empty
handle does nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import Any, cast

from toyc.dialects import affine, transform
from toyc.ir import Module, Operation
from toyc.ir.affine_expr import AffineMap
from toyc.ir.attributes import UNIT, Array, Number, String
from toyc.ir.types import I1, Attribute, IntegerType
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.everything import STEPS
from toyc.passes.loops.steps.step import ScheduleError
from toyc.passes.transform import payload
from toyc.passes.transform.handles import Handles, Payload
from toyc.passes.transform.record import results_of
from toyc.support.diagnostics import ToyError, suggestion


def take(op: transform.Step, given: list[Payload], handles: Handles) -> list[Payload]:
    if not all(given):
        return [[] for _ in op.results]
    op.require(all(len(each) == 1 for each in given), "needs handles of one operation each")
    name, operands = op.name.removeprefix("step."), [each[0] for each in given]
    step: Callable[..., Any] = _LOOK_UPS.get(name) or STEPS[name]
    arguments = _arguments(op, step, operands)
    loops = (each for each in operands if isinstance(each, affine.For))
    before = [inner for loop in loops for inner in nests.root_of(loop).walk()]
    try:
        made = step(**arguments)
    except TypeError as fault:
        raise ToyError(str(fault), op.location) from None
    if gone := {each for each in before if each.parent is None}:
        handles.make_stale(gone, op)
    return [[each] if each else [] for each in results_of(made, operands)]


# A step's own signature says what its operation takes.


def _arguments(op: Operation, step: Callable[..., Any], operands: Payload) -> dict[str, object]:
    """Parameters that are operations take the operands in turn, and the others take attributes."""
    step = getattr(step, "__wrapped__", step)
    kinds = {name: kind for name, kind in step.__annotations__.items() if name != "return"}
    for name in op.attributes.keys() - kinds.keys():
        op.fail(f"has no attribute '{name}'{suggestion(name, kinds)}")
    arguments, left = dict[str, object](), list(operands)
    for name, kind in kinds.items():
        if not any(each in kind for each in ("affine.", "Operation", "Module")):
            if name in op.attributes:
                arguments[name] = _value(op, name, kind)
        elif left and kind.startswith("Sequence"):
            arguments[name], left = _grouped(op, name, left) if name in op.attributes else left, []
        elif left:
            arguments[name] = left.pop(0)
    op.require(not left, "has too many operands")
    for name in list(kinds)[: len(kinds) - len(step.__defaults__ or ())]:
        op.require(name in arguments, f"needs '{name}'")
    return arguments


def _value(op: Operation, name: str, kind: str) -> object:
    def is_integer(each: Attribute) -> bool:
        return isinstance(each, Number) and isinstance(each.type, IntegerType) and each.type != I1

    match kind, given := op.attributes[name]:
        case "int", Number() if is_integer(given):
            return int(cast(Number, given).value)
        case "bool", _ if given is UNIT or getattr(given, "type", None) == I1:
            return bool(getattr(given, "value", True))
        case "str", String(value=text):
            return text
        case "Sequence[int]", Array(items=items) if all(map(is_integer, items)):
            return [int(cast(Number, each).value) for each in items]
        case "AffineMap", AffineMap():
            return given
    op.fail(f"needs {_KINDS[kind]} for '{name}'")


_KINDS = {
    "int": "a whole number",
    "bool": "true or false",
    "str": "a string",
    "Sequence[int]": "a list of whole numbers",
    "AffineMap": "an affine map",
}


def _grouped(op: Operation, name: str, loops: Payload) -> list[Payload]:
    """`axes = [3, 2]` puts the first three loops on one axis, and the next two on another."""
    lengths = cast(list[int], _value(op, name, "Sequence[int]"))
    fits = sum(lengths) == len(loops) and min(lengths) > 0
    op.require(fits, f"needs numbers in '{name}' that add up to {len(loops)}, one for each axis")
    return [loops[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]


# The operations that only find loops.

_ANOTHER_PROGRAM = "the schedule is for another program, other sizes or another version of toyc"


def _nest(module: Module, function: str, number: int, digest: str = "") -> Sequence[Operation]:
    symbol = module.symbols().get(function) if isinstance(module, Module) else None
    found = payload.nests_in(symbol)[number:] if symbol and number >= 0 else []
    if not found:
        raise ScheduleError(f"'@{function}' has no nest number {number}; {_ANOTHER_PROGRAM}")
    if digest and digest != payload.digest(found[:1]):
        here = f"at {found[0].location}, with loops of {payload.lengths_in(found[0])},"
        raise ScheduleError(f"the nest {here} is not the one that is meant; {_ANOTHER_PROGRAM}")
    return found[0].find(affine.For)


def _program(module: Module, digest: str = "", signature: str = "") -> None:
    if not isinstance(module, Module) or digest not in (
        "",
        payload.digest(payload.all_nests(module)),
    ):
        raise ScheduleError(f"the program has other nests than it had; {_ANOTHER_PROGRAM}")


def _find(within: Operation, loop: int = -1, load: int = -1) -> Sequence[Operation]:
    if (loop < 0) == (load < 0):
        raise ScheduleError("give the number of either a 'loop' or a 'load'")
    kind, number = ("loop", loop) if load < 0 else ("load", load)
    found = payload.parts_of(within)[kind]
    if number >= len(found):
        raise ScheduleError(f"there is no {kind} number {number}, among {len(found)}")
    return [found[number]]


_LOOK_UPS: dict[str, Callable[..., Any]] = {"nest": _nest, "program": _program, "find": _find}
