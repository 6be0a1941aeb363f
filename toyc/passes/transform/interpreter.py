"""Runs a script of the transform dialect, one operation after another.

Each gets the payload operations of its handles, and gives those of its results. A transformation
that cannot be made is *refused*, which is an error at the script's line. MLIR calls that a
*silenceable failure*, because `transform.include ... failures(suppress)` may pass over it.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, cast

from toyc.dialects import func, transform
from toyc.ir import Block, Function, Module, Operation, Region
from toyc.ir.attributes import UNIT, String
from toyc.ir.types import Attribute
from toyc.ir.verifier import verify
from toyc.passes.common import cse
from toyc.passes.context import Context
from toyc.passes.loops.steps.step import ScheduleError, refuse, require
from toyc.passes.transform import taking_steps
from toyc.passes.transform.handles import Handles, Payload
from toyc.support.diagnostics import MAX_NESTING, UNKNOWN, ToyError, count, note

if TYPE_CHECKING:
    from toyc.passes.transform.linalg.transformations import Transformations

MAX_STEPS = 200_000
"""How many operations of a script may run. Sequences that include each other twice soon pass it."""


class Refusal(ToyError):
    """A `ScheduleError` that has been given its place in the script."""


class Interpreter:
    def __init__(
        self, module: Module, sequences: Mapping[str, transform.NamedSequence], context: Context
    ) -> None:
        self.module, self.sequences, self.context = module, sequences, context
        self.handles, self.steps = Handles(), 0
        self.running: list[str] = []

    def start(self, entry: str = transform.ENTRY, trailing: Sequence[str] = ()) -> None:
        """The first handle is the module. Each other has the operations of some name.

        That is the next of `trailing`, or else the one in the handle's type.
        """
        sequence = self.sequences[entry]
        types = cast(tuple[transform.HandleType, ...], sequence.function_type.inputs)
        names = [*trailing, *(each.operation for each in types[1 + len(trailing) :])]
        fits = len(types) == 1 + len(names) and all(names)
        sequence.require(
            fits,
            "must take one handle for the module, and others only if their types name an operation",
        )
        found = [[op for op in self.module.walk() if op.name == name] for name in names]
        try:
            self._call(sequence, [[self.module], *found])
        except ScheduleError as refusal:
            raise ToyError(refusal.cause, sequence.location) from None

    def _call(self, sequence: transform.NamedSequence, arguments: list[Payload]) -> list[Payload]:
        sequence.require(sequence.blocks, "has no body")
        sequence.require(sequence.sym_name not in self.running, "includes itself")
        sequence.require(
            len(self.running) < MAX_NESTING, f"is included deeper than the limit of {MAX_NESTING}"
        )
        self.running.append(sequence.sym_name)
        try:
            return self._run(sequence.body, arguments)
        finally:
            self.running.pop()

    def _run(self, block: Block, arguments: list[Payload]) -> list[Payload]:
        self.handles.bind(block.arguments, arguments)
        for op in list(block)[:-1]:
            self.steps += 1
            op.require(
                self.steps <= MAX_STEPS, f"takes the script past its limit of {MAX_STEPS:,} steps"
            )
            operands = self.handles.operands_of(op)
            if getattr(op, "consumes", False):
                self.handles.consume(op.operands[0], op)
            try:
                results = self._apply(op, operands)
                if len(results) != len(op.results):
                    op.fail(f"gives {count(len(results), 'handle')}, not {len(op.results)}")
                self.handles.bind(op.results, results)
            except ScheduleError as refusal:
                said = refusal.diagnostics[0]
                notes = (
                    [] if said.location is UNKNOWN else [note("that is from here", said.location)]
                )
                raise Refusal(said.message, op.location, *notes) from None
        return self.handles.operands_of(block.terminator)

    def _apply(self, op: Operation, operands: list[Payload]) -> list[Payload]:
        match op:
            case transform.Step():
                return taking_steps.take(op, operands, self.handles)
            case transform.Include():
                return self._include(op, operands)
            case transform.Foreach():
                return self._foreach(op, operands)
            case transform.SplitHandle():
                return _split(op, operands[0])
            case transform.MergeHandles():
                merged = [each for payload in operands for each in payload]
                return [list(dict.fromkeys(merged)) if op.deduplicate else merged]
            case transform.GetParentOp():
                return [_parents(op, operands[0])]
            case transform.Cast():
                return operands
            case transform.Print():
                _print(op, operands[0] if operands else [self.module])
            case transform.EmitRemarkAt():
                for each in operands[0]:
                    self.context.tell(each, op.message)
            case transform.ApplyCse() | transform.ApplyPatterns():
                self._tidy_up(op, operands[0])
            case transform.ApplyRegisteredPass():
                return [[new for each in operands[0] for new in self._run_pass(op, each)]]
            case transform.Transform():
                return self._transformations.apply(op, operands)
            case _:
                op.fail("cannot be in a script")
        return []

    @cached_property
    def _transformations(self) -> Transformations:
        """A schedule of steps needs none of these."""
        from toyc.passes.transform.linalg.transformations import Transformations

        return Transformations(self.handles, self.context)

    def _include(self, op: transform.Include, operands: list[Payload]) -> list[Payload]:
        sequence = self.sequences[op.callee]
        try:
            results = self._call(sequence, operands)
        except Refusal:
            if op.failures != "suppress":
                raise
            results = [[] for _ in op.results]
        for handle, notes in zip(op.operands, sequence.arg_attrs.items, strict=False):
            if "transform.consumed" in getattr(notes, "entries", ()):
                self.handles.end(handle, op)
        return results

    def _foreach(self, op: transform.Foreach, operands: list[Payload]) -> list[Payload]:
        lengths = sorted(set(map(len, operands)))
        require(op.shortest or len(lengths) == 1, f"its handles differ in length: {lengths}")
        results: list[Payload] = [[] for _ in op.results]
        for ops in zip(*operands, strict=False):
            op.require(
                all(each.parent or each is self.module for each in ops),
                "has come to an operation that an earlier round has consumed",
            )
            for payload, more in zip(
                results, self._run(op.body, [[each] for each in ops]), strict=True
            ):
                payload += more
        return results

    def _tidy_up(self, op: transform.ApplyCse | transform.ApplyPatterns, targets: Payload) -> None:
        for target in targets:
            if isinstance(op, transform.ApplyPatterns) and op.patterns.first:
                from toyc.passes.transform.linalg.patterns import canonicalize

                canonicalize(target, self.context)
            if isinstance(op, transform.ApplyCse) or op.apply_cse:
                cse.run(target, self.context)
        self.handles.forget_erased()

    def _run_pass(self, op: transform.ApplyRegisteredPass, target: Operation) -> Payload:
        op.require(
            op.pass_name not in ("transform-interpreter", "apply-schedule"),
            "cannot run the script itself",
        )
        op.require(
            isinstance(target, (Module, Function)),
            "can run a pass only on the module or on a function",
        )
        entries = op.options.entries.items() if op.options else ()
        options = " ".join(f"{name}={_spelled(value)}" for name, value in entries)
        try:
            with _by_itself(target) as (module, results):
                self.context.run_pass(f"{op.pass_name}={options}", module)
        except ValueError as fault:
            raise ToyError(str(fault), op.location) from None
        return results


def _spelled(option: Attribute) -> str:
    if isinstance(option, String):
        return option.value
    return "" if option is UNIT else str(option).partition(" : ")[0]


@contextmanager
def _by_itself(target: Operation) -> Iterator[tuple[Module, Payload]]:
    """A module for a pass to run on, and a list that afterwards has what has become of the target.

    A function gets a module of its own, in which the other functions have no bodies.
    """
    if isinstance(target, Module):
        yield target, [target]
        return
    whole, name, following = (
        cast(Module, target.parent_op),
        cast(Function, target).sym_name,
        target.next,
    )
    module, results = Module.empty(whole.location), Payload()
    for symbol in whole.symbols().values():
        if isinstance(symbol, func.Func) and symbol is not target:
            stub = func.Func.assemble([], (), symbol.attributes.copy(), [Region()])
            module.body.insert(stub).set_public(False)
        else:
            module.body.insert(target.detach() if symbol is target else symbol.clone({}))
    others = module.symbols().keys() - {name}
    yield module, results
    for symbol in (each for each in module.symbols().values() if each.sym_name not in others):
        whole.body.insert(symbol.detach(), before=following)
        if symbol.sym_name == name:
            results.append(symbol)
    verify(whole)


def _split(op: transform.SplitHandle, payload: Payload) -> list[Payload]:
    wanted, may_be_short = len(op.results), not op.fail_on_payload_too_small.value
    may_be_short = may_be_short or (not payload and bool(op.pass_through_empty_handle.value))
    if (len(payload) < wanted and not may_be_short) or (
        len(payload) > wanted and op.overflow_result < 0
    ):
        refuse(f"cannot split a handle of {count(len(payload), 'operation')} into {wanted}")
    parts = [payload[place : place + 1] for place in range(wanted)]
    if parts:
        parts[op.overflow_result] += payload[wanted:]
    return parts


def _parents(op: transform.GetParentOp, payload: Payload) -> Payload:
    found = []
    for child in payload:
        around, parent = [], child.parent_op
        while parent:
            if op.op_name in ("", parent.name) and (parent.isolated or not op.isolated_from_above):
                around.append(parent)
            parent = parent.parent_op
        if len(around) < op.nth_parent:
            if op.allow_empty_results:
                return []
            raise ScheduleError(
                f"'{child.name}' has no such operation around it", location=child.location
            )
        found.append(around[op.nth_parent - 1])
    return list(dict.fromkeys(found)) if op.deduplicate else found


def _print(op: transform.Print, payload: Payload) -> None:
    words = "IR printer:", op.title, "" if op.handles else "top-level"
    print(f"[[[ {' '.join(filter(None, words))} ]]]")
    for each in payload:
        text = str(each)
        if op.skip_regions and each.regions:
            text = next(line for line in text.splitlines() if line.endswith("{")) + "...}"
        print(text)
