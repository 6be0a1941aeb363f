"""Records the steps that the passes take, and prints them as a script.

    // product.toy:2:12: tiled this, for a micro-kernel of 6 x 8 results
    %i_tile, %j_tile = "step.tile"(%i, %j) {sizes = [96, 64]} : (!op, !op) -> (!op, !op)

A step's loops and loads are its operands, and its other arguments are attributes. Its results are
the loops that it has made. A loop within one of those is named by a `step.find` right after the
step, while it can still be told by its position. So an edit of one step's numbers upsets no other
line.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from toyc.dialects import affine
from toyc.dialects.transform import ENTRY
from toyc.ir import Function, Module, Operation
from toyc.ir.attributes import quoted
from toyc.passes.common.outline import function_around
from toyc.passes.context import Remark
from toyc.passes.loops.steps.step import operations_in
from toyc.passes.transform import payload
from toyc.support.diagnostics import UNKNOWN, Diagnostic, Location, printable

_OPENING = (
    "!op = !transform.any_op",
    "module attributes {transform.with_named_sequence} {",
    f"  transform.named_sequence @{ENTRY}(%module: !op {{transform.readonly}}) {{",
)
_LETTERS = "ijklmnopqrstuvw"
_MADE_BY = {
    "divide": "part", "keep_results": "keep", "unroll": "rest", "vectorize": "rest",
    "version": "else", "distribute": "copy",
}  # fmt: skip
"""What to call a loop after, where that is not the step's own name."""


@dataclass(eq=False)
class Handle:
    """Its name is its `stem`, then the step that has made it, and a number if need be."""

    stem: str
    step: str = ""


@dataclass(eq=False)
class Entry:
    """One line of the script. A look-up is printed only if something uses it."""

    name: str
    operands: Sequence[Handle]
    results: Sequence[Handle]
    attributes: dict[str, object]
    comment: Diagnostic | None = None
    is_look_up: bool = False
    made: Sequence[Operation] = ()
    """The loops that the step has made, or else changed."""
    decision: Remark | None = None


@dataclass
class Record:
    signature: str = ""
    """Of the function that Python has called, if it has."""
    entries: list[Entry] = field(default_factory=list)
    _module: Handle = field(default_factory=lambda: Handle("module"))
    _handles: dict[Operation, Handle] = field(default_factory=dict)
    _reason: Diagnostic | None = None
    _decision: Remark | None = None
    _nests: int = 0

    def begin(self, module: Module) -> None:
        """Name the nests as they are before any step."""
        for function in module.functions(Function):
            for number, nest in enumerate(payload.nests_in(function)):
                self._name_nest(function, number, nest)
        whole: dict[str, object] = {"digest": payload.digest(payload.all_nests(module))}
        if self.signature:
            whole["signature"] = self.signature
        self.entries.append(Entry("program", [self._module], [], whole))

    def _name_nest(self, function: Function, number: int, nest: affine.For) -> None:
        loops, suffix = nest.find(affine.For), str(self._nests or "")
        results = [Handle(_LETTERS[min(k, len(_LETTERS) - 1)] + suffix) for k in range(len(loops))]
        self._handles.update(zip(loops, results, strict=True))
        self._nests += 1
        place = {"function": function.sym_name, "number": number, "digest": payload.digest([nest])}
        said = Diagnostic(f"loops of {payload.lengths_in(nest)}", nest.location)
        self.entries.append(Entry("nest", [self._module], results, place, said, is_look_up=True))
        self._name_parts_of(nest)

    @property
    def has_steps(self) -> bool:
        return any(not each.is_look_up and each.name != "program" for each in self.entries)

    def explain(self, reason: Remark) -> None:
        """The next step gets this as its comment."""
        self._reason, self._decision = Diagnostic(reason.message, reason.location), reason

    def handles_of(self, ops: Sequence[Operation]) -> list[Handle]:
        """A step may have made a loop and not given it. That is named when it is first needed."""
        for op in (each for each in ops if each not in self._handles):
            function = function_around(op)
            number, nest = next(
                each for each in enumerate(payload.nests_in(function)) if op in each[1].walk()
            )
            if nest in self._handles:
                self._name_parts_of(nest)
            else:
                self._name_nest(function, number, nest)
        return [self._handles[op] for op in ops]

    def add(
        self,
        step: Callable[..., Any],
        given: dict[str, object],
        operands: list[Handle],
        made: object,
    ) -> None:
        new = results_of(made, list(given.values()))
        # A step gives a loop for each of its last operands, or else a sibling of its first.
        stems = [each.stem for each in operands]
        if step.__name__ in ("pack", "keep_results"):
            stems = stems[2:] or stems[1:] * len(new)
        stems += stems[:1] * len(new)
        results = [
            Handle(stem, _MADE_BY.get(step.__name__, step.__name__)) for stem in stems[: len(new)]
        ]
        entry = Entry(step.__name__, operands, results, _attributes(step, given), self._reason)
        changed = operations_in(made if any(new) else list(given.values()))
        entry.made, entry.decision = list(changed), self._decision
        self.entries.append(entry)
        self._reason = None
        self._handles.update((op, each) for op, each in zip(new, results, strict=True) if op)
        for op in filter(None, reversed(new)):
            self._name_parts_of(op)

    def _name_parts_of(self, root: Operation) -> None:
        """Each by its place in the nearest loop that has a name already."""
        for loop in reversed([each for each in root.find(affine.For) if each in self._handles]):
            for kind, ops in payload.parts_of(loop).items():
                for number, op in enumerate(ops):
                    if op not in self._handles:
                        outer = self._handles[loop]
                        self._handles[op] = Handle(outer.stem, kind)
                        self.entries.append(
                            Entry("find", [outer], [self._handles[op]], {kind: number}, None, True)
                        )

    def lines(self) -> Iterator[tuple[str, Location, Entry | None]]:
        """The script, with the place in the source and the entry that each line is about."""
        for text in _OPENING:
            yield text, UNKNOWN, None
        names, taken, place = {self._module: "%module"}, Counter[str](), UNKNOWN
        for entry in self._needed_entries():
            for handle in entry.results:
                name = f"%{handle.stem}_{handle.step}" if handle.step else f"%{handle.stem}"
                taken[name] += 1
                names[handle] = name if taken[name] == 1 else f"{name}.{taken[name]}"
            if entry.comment:
                place = entry.comment.location
                if not entry.is_look_up:
                    yield "", UNKNOWN, None
                yield f"    // {place}: {printable(entry.comment.message)}", place, None
            about = UNKNOWN if entry.name == "program" else place
            yield f"    {_spelled(entry, names)}", about, entry
        for text in "    transform.yield", "  }", "}":
            yield text, UNKNOWN, None

    def text(self) -> str:
        return "".join(f"{line}\n" for line, *_ in self.lines())

    def _needed_entries(self) -> list[Entry]:
        needed, used = [], set[Handle]()
        for entry in reversed(self.entries):
            if not (entry.is_look_up and used.isdisjoint(entry.results)):
                needed.append(entry)
                used.update(entry.operands)
        return needed[::-1]


def results_of(made: object, given: Sequence[object]) -> list[Operation | None]:
    """What a step gives in a script: not the loops that it was given, whose handles last."""
    old = set(operations_in(given))
    listed = made if isinstance(made, (list, tuple)) else []
    return [each for each in listed if each not in old]


def _attributes(step: Callable[..., Any], given: dict[str, object]) -> dict[str, object]:
    """The arguments that are neither handles nor defaults. Axes give the lengths of their lists."""
    change = step.__wrapped__  # type: ignore[attr-defined]
    names = [name for name in change.__annotations__ if name != "return"]
    defaults = dict(zip(reversed(names), reversed(change.__defaults__ or ()), strict=False))
    found: dict[str, object] = {}
    for name, value in given.items():
        if not any(operations_in(value)):
            if name not in defaults or value != defaults[name]:
                found[name] = value
        elif isinstance(value, (list, tuple)) and len([*operations_in(value)]) > len(value):
            found[name] = [len([*operations_in(each)]) for each in value]
    return found


def _spelled(entry: Entry, names: dict[Handle, str]) -> str:
    def value(item: object) -> str:
        if isinstance(item, (list, tuple)):
            return str(list(item))
        return quoted(item) if isinstance(item, str) else str(item).lower()

    def types(handles: Sequence[Handle]) -> str:
        return f"({', '.join('!op' for _ in handles)})"

    results = ", ".join(names[each] for each in entry.results)
    text = f'"step.{entry.name}"({", ".join(names[each] for each in entry.operands)})'
    if entry.attributes:
        text += f" {{{', '.join(f'{name} = {value(v)}' for name, v in entry.attributes.items())}}}"
    text += f" : {types(entry.operands)} -> {types(entry.results)}"
    return f"{results} = {text}" if results else text
