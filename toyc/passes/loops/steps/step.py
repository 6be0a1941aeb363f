"""What makes a function a step: one way to refuse, and one way to be recorded."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from functools import wraps
from typing import NoReturn, ParamSpec, TypeVar

from toyc.dialects import affine
from toyc.ir import Operation
from toyc.passes.context import Context, Remark
from toyc.support.diagnostics import UNKNOWN, Location, ToyError

Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")


class ScheduleError(ToyError):
    """A step was refused, because it might change what the program does."""

    def __init__(self, cause: str, action: str = "", location: Location = UNKNOWN) -> None:
        super().__init__(f"cannot {action}: {cause}" if action else cause, location)
        self.cause = cause


def refuse(cause: str) -> NoReturn:
    raise ScheduleError(cause)


def require(holds: object, cause: str) -> None:
    if not holds:
        refuse(cause)


def require_amount(number: int, most: int = 1 << 31, least: int = 1) -> None:
    is_valid = isinstance(number, int) and least <= number <= most
    require(is_valid, f"{number!r} is not a whole number from {least} to {most:,}")


def operations_in(item: object) -> Iterator[Operation]:
    """The handles in a step's argument or result, which may be a list of them, or of lists."""
    if isinstance(item, Operation):
        yield item
    elif isinstance(item, (list, tuple)):
        for each in item:
            yield from operations_in(each)


def step(action: str) -> Callable[[Callable[Arguments, Made]], Callable[Arguments, Made]]:
    """Declare a step. `action` completes "cannot ..." in its refusals."""

    def declare(change: Callable[Arguments, Made]) -> Callable[Arguments, Made]:
        @wraps(change)
        def take(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Made:
            given = dict(zip(change.__annotations__, arguments, strict=False)) | keywords
            handles = _handles_in(given, change.__annotations__, action)
            marks = [each.attributes.copy() for each in handles]
            decision, outer = Decision.current.get(), _is_in_a_step.set(True)
            record = decision.record if decision and outer.old_value is not True else None
            try:
                require(all(each.parent for each in handles), "an earlier step has replaced one")
                operands = record.handles_of(handles) if record else []
                made = change(*arguments, **keywords)
            except ScheduleError as refusal:
                for each, attributes in zip(handles, marks, strict=True):
                    each.attributes = attributes  # A test that passes leaves its answer as a mark.
                raise ScheduleError(refusal.cause, action, handles[0].location) from None
            finally:
                _is_in_a_step.reset(outer)
            if record:
                record.add(take, given, operands, made)
            return made

        return take

    return declare


_is_in_a_step = ContextVar("is_in_a_step", default=False)
"""A step may be made of others. Only the one that the pass has asked for is recorded."""


def _handles_in(given: dict[str, object], types: dict[str, str], action: str) -> list[Operation]:
    for name, value in given.items():
        if "affine.For" in types.get(name, "") and value is not None:
            if types[name].startswith("Sequence") and not isinstance(value, Sequence):
                raise TypeError(f"to {action}, give a list of loops as '{name}'")
            items = value if isinstance(value, Sequence) else [value]
            is_valid = all(isinstance(each, (affine.For, list, tuple)) for each in items)
            if not (is_valid and all(isinstance(op, affine.For) for op in operations_in(value))):
                raise TypeError(f"to {action}, give operations 'affine.for' as '{name}'")
    handles = [op for name in types for op in operations_in(given.get(name))]
    if not handles:
        raise TypeError(f"to {action}, give operations 'affine.for'")
    return handles


class Decision:
    """A pass takes steps inside `with Decision(...)`, which says what it wants and why.

    The reason becomes a remark, and a comment in the printed schedule. A refusal ends the block,
    and becomes the remark instead. The steps before it stand, since each was right by itself.
    """

    current: ContextVar[Decision | None] = ContextVar("decision", default=None)

    def __init__(self, context: Context, op: Operation, reason: str, otherwise: str = "") -> None:
        self.remarks, self.record = context.remarks, context.record
        self.remark, self.otherwise = Remark(op, reason), otherwise
        self.is_taken = False

    def __enter__(self) -> Decision:
        self._outer = self.current.set(self)
        if self.record:
            self.record.explain(self.remark)
        if self.remarks is not None:
            self._nest = _Nest(self.remark.op)
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        self.current.reset(self._outer)
        self.is_taken = error is None
        if isinstance(error, ScheduleError):
            said = error.diagnostics[0].message
            self.remark.message = f"{self.otherwise}: {error.cause}" if self.otherwise else said
        if self.remarks is not None:
            self.remark.made = self._nest.new_operations()
            self.remarks.append(self.remark)
        return isinstance(error, ScheduleError)


class _Nest:
    """The outermost loop around an operation, as it is before some steps."""

    def __init__(self, op: Operation) -> None:
        while isinstance(op.parent_op, affine.For):
            op = op.parent_op
        self.block, self.old = op.parent, set(op.walk())
        self.others = set(self.block or ()) - {op}

    def new_operations(self) -> list[Operation]:
        """What has been added to it, and the loops and branches that have come beside it."""
        roots = [op for op in self.block or () if op not in self.others and op.regions]
        return [op for root in roots for op in root.walk() if op not in self.old]
