"""Runs the pipeline, and keeps the text after each step with the source lines that it came from."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from toyc import pipeline
from toyc.driver.compilation import Compilation, Observer
from toyc.explorer import listings, pictures
from toyc.explorer.changes import Change, changes
from toyc.explorer.listings import MAX_LINES, Line, abridged
from toyc.explorer.pictures import Picture
from toyc.frontend.dump import dump
from toyc.frontend.lexer import Token, tokenize
from toyc.ir import Module, Operation
from toyc.passes.context import Remark
from toyc.passes.table_row import Pass
from toyc.passes.transform.record import Record
from toyc.support.diagnostics import Diagnostic, Source, ToyError

STAGES = {
    "ast": "the program as it was written, first as tokens and then as a tree.",
    "mlir": "operations on whole tensors. Calls are inlined here, and shapes worked out.",
    "mlir-tensor": "still whole tensors, in groups that will each become one loop nest.",
    "mlir-affine": "tensors have become buffers in memory, and operations loops over them.",
    "mlir-vector": "the loops are rearranged for caches, threads and vector registers.",
    "mlir-llvm": "loops become branches between blocks, and buffers become pointers.",
    "llvm": "the program has left MLIR. This is the IR of LLVM, which knows the processor.",
    "asm": "the instructions that the processor will run.",
}


class Said(NamedTuple):
    """A remark, and the operations that it is about: those after the pass, or else before it."""

    remark: Diagnostic
    ops: list[Operation]


class Step(NamedTuple):
    """`changes` are from the step before, if that is in the same language."""

    name: str
    purpose: str
    stage: str
    lines: Sequence[Line]
    seconds: float | None = None
    changes: Sequence[Change] | None = None
    remarks: Sequence[Said] = ()
    pictures: Sequence[Picture] = ()
    is_whole: bool = True
    has_failed: bool = False
    is_aside: bool = False
    """It is not the program, so the next step follows the one before."""

    @property
    def is_idle(self) -> bool:
        return self.changes is not None and not self.changes


class Trace(NamedTuple):
    steps: list[Step]
    error: ToyError | None


def trace(
    source: Source, compilation: Compilation, last_stage: str, module: Module | None = None
) -> Trace:
    """A `module` is what has been made of the source already, for a call from Python."""
    observer, context = compilation.observer, compilation.context
    tracer = _Tracer(source, compilation)
    try:
        tracer.follow(last_stage, module)
    except ToyError as error:
        return Trace(tracer.steps, error)
    finally:
        compilation.observer, context.remarks, context.record = observer, None, None
    return Trace(tracer.steps, None)


class _Tracer(Observer):
    def __init__(self, source: Source, compilation: Compilation) -> None:
        self.source = source
        self.compilation = compilation
        self.steps: list[Step] = []
        self.seconds: dict[str, float] = {}
        self.remarks: list[Remark] = []
        self.latest: list[Line] = []
        compilation.observer = self
        compilation.context.remarks = self.remarks
        compilation.context.record = self.record = Record()

    def follow(self, last_stage: str, module: Module | None) -> None:
        source, compilation = self.source, self.compilation
        if not source.is_mlir:
            purpose = "Cut the text into words, numbers and marks."
            self._add(Step("tokens", purpose, "ast", self._tokens()))
            tree = listings.of_tree(dump(compilation.parse(source)))
            self._add(Step("ast", "Parse the tokens into a tree.", "ast", tree), "parse")
            if last_stage == "ast":
                return
        # The back end's steps are taken below, with a note of where each instruction came from.
        stage = last_stage if last_stage in pipeline.TABLE else "mlir-llvm"
        if module:
            self.after_reading(module)
        module = module or compilation.read_for(source, stage)
        compilation.lower(module, stage)
        self._show_schedule()
        if last_stage not in pipeline.TABLE:
            self._follow_back_end(module, last_stage)

    def _follow_back_end(self, module: Module, last_stage: str) -> None:
        last_llvm = "llvm-opt" if self.compilation.optimise else "llvm"
        for name, purpose, lines, timed in listings.of_back_end(
            module, self.source, self.compilation
        ):
            step = Step(name, purpose, name.removesuffix("-opt"), lines)
            if name != "asm":
                step = step._replace(pictures=pictures.of_llvm(lines))
            self._add(step, timed, follows=name == "llvm-opt")
            if (last_stage, name) == ("llvm", last_llvm):
                break

    def _add(self, step: Step, timed: str = "", follows: bool = False) -> None:
        before, self.latest = self.latest, list(step.lines)
        is_unchanged = [line.text for line in before] == [line.text for line in self.latest]
        found = None if not follows else [] if is_unchanged else changes(before, self.latest)
        self.steps.append(
            step._replace(
                lines=abridged(self.latest),
                seconds=self.seconds.get(timed),
                changes=found,
                is_whole=max(len(before), len(self.latest)) <= MAX_LINES,
            )
        )

    def after_step(self, name: str, seconds: float) -> None:
        self.seconds[name] = seconds

    def after_reading(self, module: Module) -> None:
        is_mlir = self.source.is_mlir
        purpose = "Read the IR." if is_mlir else "Turn the tree into operations of the toy dialect."
        lines = listings.of_module(module, self.source)
        step = Step(
            "mlir", purpose, "mlir", lines, pictures=pictures.of_module(module, self.source)
        )
        self._add(step, "parse" if is_mlir else "generate")

    def _show_schedule(self) -> None:
        """It comes after the last pass of the stage whose loops it has shaped."""
        script, steps = self.compilation.context.script, self.steps
        last = max((k for k, each in enumerate(steps) if each.stage == "mlir-vector"), default=None)
        if last is None or not (script or self.record.has_steps):
            return
        if script:
            lines = list(map(Line, script.source.text.splitlines()))
        else:
            lines = [
                Line(text, listings.origins(at, self.source)) for text, at in self.record.lines()
            ]
        purpose = "The steps that have shaped the loops, as a script that --schedule can apply."
        steps.insert(
            last + 1, Step("schedule", purpose, "mlir-vector", abridged(lines), is_aside=True)
        )

    def after_pass(self, row: Pass, module: Module) -> None:
        lines = listings.of_module(module, self.source)
        drawn = (
            self.steps[-1].pictures
            if lines == self.latest
            else pictures.of_module(module, self.source)
        )
        step = Step(
            row.flag,
            row.summary,
            self._stage_of(row),
            lines,
            remarks=self._said(lines),
            pictures=drawn,
        )
        self._add(step, row.flag, follows=True)

    def after_failure(self, row: Pass, module: Module) -> None:
        step = Step(row.flag, row.summary, self._stage_of(row), self.latest, has_failed=True)
        self._add(step, follows=True)

    def _stage_of(self, row: Pass) -> str:
        table = self.compilation.table
        return next((name for name, rows in table.items() if row in rows), self.steps[-1].stage)

    def _said(self, lines: Sequence[Line]) -> list[Said]:
        """Equal remarks on one place, as on a function that is inlined twice, are made one."""
        old, new = ({line.op for line in each} for each in (self.latest, lines))
        distinct: dict[tuple[int, str], Said] = {}
        for remark in self.remarks:
            said = distinct.setdefault((remark.location.offset, remark.message), Said(remark, []))
            said.ops.extend(_successors(remark, old, new) or [remark.op])
        self.remarks.clear()
        return [distinct[key] for key in sorted(distinct)]

    def _tokens(self) -> list[Line]:
        def spelled(token: Token) -> str:
            if token.type == "TENSOR":
                return f"TENSOR({'x'.join(map(str, token.value.type.shape))})"
            text = self.source.text[token.start : token.end]
            is_named = token.type in ("NAME", "NUMBER", "STRING", "BAD")
            return f"{token.type}({text})" if is_named else text

        rows = groupby(tokenize(self.source), lambda token: self.source.position(token.start)[0])
        return [Line(" ".join(map(spelled, tokens)), (line,)) for line, tokens in rows]


def _successors(
    remark: Remark, old: set[Operation | None], new: set[Operation | None]
) -> list[Operation]:
    """The operation if it is still there, and the new ones of its kind that stand in its place."""
    found = [remark.op] if remark.op in new else []
    block, previous = remark.block, remark.previous
    if block is not None and (previous is None or previous.parent is block):
        op = previous.next if previous else block.first
        while (
            op in new
            and op is not None
            and op is not remark.next
            and (op not in old or op is remark.op)
        ):
            if op is not remark.op and op.name == remark.op.name:
                found.append(op)
            op = op.next
    return found
