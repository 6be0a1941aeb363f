"""Runs the pipeline, and keeps the text after each step with the source lines that it came from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from toyc import pipeline
from toyc.driver.compilation import Compilation, Observer
from toyc.explorer import back_end, listings, pictures
from toyc.explorer.changes import Match, matches
from toyc.explorer.listings import Line, Origins
from toyc.explorer.pictures import Picture
from toyc.explorer.remarks import Outcome, Said
from toyc.frontend.dump import dump
from toyc.frontend.lexer import Token, tokenize
from toyc.ir import Module, Operation
from toyc.passes.context import Remark
from toyc.passes.table_row import Pass
from toyc.passes.transform.record import Entry, Record
from toyc.support.diagnostics import Source, ToyError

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


Link = tuple[int, list[Operation]]
"""The position of a step, and some operations in it."""


class Step(NamedTuple):
    """`matches` are with the lines `before`, if the step before is in the same language."""

    name: str
    purpose: str
    stage: str
    lines: Sequence[Line]
    seconds: float | None = None
    before: Sequence[Line] = ()
    matches: Sequence[Match] | None = None
    remarks: Sequence[Said] = ()
    pictures: Sequence[Picture] = ()
    is_idle: bool = False
    has_failed: bool = False
    is_aside: bool = False
    """It is not the program, so the next step follows the one before."""
    links: Mapping[int, Link] = {}
    """For lines of a schedule."""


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
        self.latest: Sequence[Line] = []
        self.origins = Origins(source)
        self.links: dict[Entry | None, Link] = {}
        self.linked = 0
        """How many entries of the record have been looked at."""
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
        compilation.lower(module, "jit" if last_stage == "asm" else stage)
        self._show_schedule()
        if last_stage not in pipeline.TABLE:
            self._follow_back_end(module, last_stage)

    def _follow_back_end(self, module: Module, last_stage: str) -> None:
        last_llvm = "llvm-opt" if self.compilation.optimise else "llvm"
        for name, purpose, lines, timed, remarks in back_end.listings_of(
            module, self.origins, self.compilation
        ):
            drawn = [] if name == "asm" else list(pictures.of_llvm(lines))
            stage = name.removesuffix("-opt")
            step = Step(name, purpose, stage, lines, remarks=remarks, pictures=drawn)
            self._add(step, timed, follows=name == "llvm-opt")
            if (last_stage, name) == ("llvm", last_llvm):
                break

    def _add(self, step: Step, timed: str = "", follows: bool = False) -> None:
        before, self.latest = self.latest, step.lines
        step = step._replace(seconds=self.seconds.get(timed), before=before)
        if follows and [line[:2] for line in before] == [line[:2] for line in step.lines]:
            step = step._replace(matches=(), is_idle=True)
        elif follows:
            step = step._replace(matches=matches(before, step.lines))
        self.steps.append(step)

    def after_step(self, name: str, seconds: float) -> None:
        self.seconds[name] = seconds

    def after_reading(self, module: Module) -> None:
        is_mlir = self.source.is_mlir
        purpose = "Read the IR." if is_mlir else "Turn the tree into operations of the toy dialect."
        lines = listings.of_module(module, self.origins)
        drawn = list(pictures.of_module(module, self.origins))
        self._add(
            Step("mlir", purpose, "mlir", lines, pictures=drawn), "parse" if is_mlir else "generate"
        )

    def _show_schedule(self) -> None:
        """It comes after the last pass of the stage whose loops it has shaped."""
        script, steps = self.compilation.context.script, self.steps
        last = max((k for k, each in enumerate(steps) if each.stage == "mlir-vector"), default=None)
        if last is None or not (script or self.record.has_steps):
            return
        links = {}
        if script:
            lines = list(map(Line, script.source.text.splitlines()))
        else:
            recorded = list(self.record.lines())
            lines = [Line(text, self.origins.of(at)) for text, at, _ in recorded]
            links = {k: self.links[e] for k, (*_, e) in enumerate(recorded) if e in self.links}
        purpose = "The steps that have shaped the loops, as a script that `--schedule` can apply."
        step = Step("schedule", purpose, "mlir-vector", lines, is_aside=True, links=links)
        steps.insert(last + 1, step)

    def after_pass(self, row: Pass, module: Module) -> None:
        lines = listings.of_module(module, self.origins)
        if lines == self.latest:
            step = self.steps[-1]
            lines, drawn = list(step.lines), step.pictures
        else:
            drawn = list(pictures.of_module(module, self.origins))
        outcome, stage = Outcome(self.latest, lines), self._stage_of(row)
        self._link_steps(outcome)
        said = outcome.said(self.remarks)
        self.remarks.clear()
        step = Step(row.flag, row.summary, stage, lines, remarks=said, pictures=drawn)
        self._add(step, row.flag, follows=True)

    def _link_steps(self, outcome: Outcome) -> None:
        """Note the loops of each step that this pass has taken, or what has replaced those."""
        for entry in self.record.entries[self.linked :]:
            if entry.decision and not entry.is_look_up:
                loops = outcome.surviving(entry.made) or outcome.subjects_of(entry.decision)
                self.links[entry] = len(self.steps), loops
        self.linked = len(self.record.entries)

    def after_failure(self, row: Pass, module: Module) -> None:
        step = Step(row.flag, row.summary, self._stage_of(row), self.latest, has_failed=True)
        self._add(step, follows=True)

    def _stage_of(self, row: Pass) -> str:
        table = self.compilation.table
        return next((name for name, rows in table.items() if row in rows), self.steps[-1].stage)

    def _tokens(self) -> list[Line]:
        def spelled(token: Token) -> str:
            if token.type == "TENSOR":
                return f"TENSOR({'x'.join(map(str, token.value.type.shape))})"
            text = self.source.text[token.start : token.end]
            is_named = token.type in ("NAME", "NUMBER", "STRING", "BAD")
            return f"{token.type}({text})" if is_named else text

        rows = groupby(tokenize(self.source), lambda token: self.source.position(token.start)[0])
        return [Line(" ".join(map(spelled, tokens)), (line,)) for line, tokens in rows]
