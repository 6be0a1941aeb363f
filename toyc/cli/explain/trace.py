"""Runs the pipeline, and keeps the text after each step with the source lines that it came from."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, islice

from toyc import pipeline
from toyc.cli.explain import listings
from toyc.cli.explain.listings import Line
from toyc.compilation import Compilation
from toyc.diagnostics import Diagnostic, Source, ToyError
from toyc.frontend.dump import dump
from toyc.frontend.lexer import Token, tokenize
from toyc.ir.builtin import Module

_MAX_LINES = 3000
_MAX_WIDTH = 400
_CONTEXT = 2
_MAX_CHANGES = 300
"""Of a step in a program too long to show whole. In a network, the rest are more of the same."""


class Step:
    """`changes` are those from the text that a pass started with. Other steps have none."""

    def __init__(
        self,
        name: str,
        purpose: str,
        stage: str,
        lines: Sequence[Line],
        seconds: float | None,
        before: Sequence[Line] | None = None,
        remarks: Sequence[Diagnostic] = (),
    ) -> None:
        self.name = name
        self.purpose = purpose
        self.stage = stage
        self.lines = abridged(lines)
        self.seconds = seconds
        self.changes = None if before is None else _changes(before, lines)
        self.remarks = remarks


def _changes(old: Sequence[Line], new: Sequence[Line]) -> list[tuple[str, Line]]:
    if max(len(old), len(new)) <= _MAX_LINES:
        return list(_diff(abridged(old), abridged(new)))
    pairs = enumerate(zip(old, new, strict=False))
    differing = (k for k, (a, b) in pairs if _unnumbered(a[0]) != _unnumbered(b[0]))
    start = max(0, next(differing, min(len(old), len(new))) - _CONTEXT)
    found = _diff(*(abridged(each[start : start + _MAX_LINES]) for each in (old, new)))
    shown = list(islice(found, _MAX_CHANGES))
    return shown + [("@", ("... and more. --mlir-print-ir-after-all shows everything", ()))] * bool(
        next(found, None)
    )


def _diff(old: Sequence[Line], new: Sequence[Line]) -> Iterator[tuple[str, Line]]:
    """The changed lines marked "-" and "+", a little context marked " ", and "@" for a gap."""
    was, now = ([_unnumbered(text) for text, _ in each] for each in (old, new))
    matcher = SequenceMatcher(None, was, now)
    for i, hunk in enumerate(matcher.get_grouped_opcodes(_CONTEXT)):
        yield from [("@", ("...", ()))] * (i > 0)
        for tag, old_start, old_end, start, end in hunk:
            yield from (("-", line) for line in old[old_start:old_end] if tag != "equal")
            yield from ((" " if tag == "equal" else "+", line) for line in new[start:end])


def _unnumbered(text: str) -> str:
    """One new value renumbers all that follow, which is no change worth showing."""
    return re.sub(r"(?<=%)(arg)?\d+|(?<=\^bb)\d+", "", text)


def abridged(lines: Sequence[Line]) -> list[Line]:
    half = _MAX_WIDTH // 2
    kept = [
        (text if len(text) <= _MAX_WIDTH else f"{text[:half]} ... {text[-half:]}", origins)
        for text, origins in lines[:_MAX_LINES]
    ]
    left_out = len(lines) - len(kept)
    return [*kept, (f"... and {left_out:,} more lines", ())] if left_out else kept


def trace(
    source: Source, compilation: Compilation, is_mlir: bool, last_stage: str
) -> tuple[list[Step], ToyError | None]:
    tracer = _Tracer(source, compilation)
    try:
        tracer.follow(is_mlir, last_stage)
    except ToyError as error:
        return tracer.steps, error
    return tracer.steps, None


class _Tracer:
    def __init__(self, source: Source, compilation: Compilation) -> None:
        self.source = source
        self.compilation = compilation
        self.steps: list[Step] = []
        self.seconds: dict[str, float] = {}
        self.remarks: list[Diagnostic] = []
        self.latest: list[Line] = []
        compilation.after_step = self.seconds.__setitem__
        compilation.after_pass = self._after_pass
        compilation.context.remarks = self.remarks

    def follow(self, is_mlir: bool, last_stage: str) -> None:
        source, compilation = self.source, self.compilation
        if not is_mlir:
            self._add(
                "tokens", "Cut the text into words, numbers and marks.", "ast", self._tokens()
            )
            tree = listings.of_tree(dump(compilation.parse(source)))
            self._add("ast", "Parse the tokens into a tree.", "ast", tree, "parse")
            if last_stage == "ast":
                return
        compilation.after_reading = lambda module: self._after_reading(module, is_mlir)
        # The back end's steps are taken below, with a note of where each instruction came from.
        stage = last_stage if last_stage in pipeline.TABLE else "mlir-llvm"
        module = compilation.advance(source, stage, is_mlir)
        assert isinstance(module, Module)
        if last_stage not in pipeline.TABLE:
            for name, purpose, lines, timed in listings.of_back_end(module, source, compilation):
                self._add(name, purpose, "asm" if name == "asm" else "llvm", lines, timed)
                if last_stage == "llvm" and name == (
                    "llvm-opt" if compilation.optimise else "llvm"
                ):
                    break

    def _add(self, name: str, purpose: str, stage: str, lines: list[Line], timed: str = "") -> None:
        self.steps.append(Step(name, purpose, stage, lines, self.seconds.get(timed)))

    def _after_reading(self, module: Module, is_mlir: bool) -> None:
        self.latest = listings.of_module(module, self.source)
        purpose = "Read the IR." if is_mlir else "Turn the tree into operations of the toy dialect."
        self._add("mlir", purpose, "mlir", self.latest, "parse" if is_mlir else "generate")

    def _after_pass(self, row: pipeline.Pass, module: Module) -> None:
        lines = listings.of_module(module, self.source)
        distinct = {(each.location.offset, each.message): each for each in self.remarks}
        remarks = [distinct[key] for key in sorted(distinct)]
        if remarks or lines != self.latest:
            stage = next(
                name for name, rows in self.compilation.plugins.table.items() if row in rows
            )
            seconds = self.seconds[row.flag]
            self.steps.append(
                Step(row.flag, row.summary, stage, lines, seconds, self.latest, remarks)
            )
        self.latest = lines
        self.remarks.clear()

    def _tokens(self) -> list[Line]:
        def spelled(token: Token) -> str:
            if token.type == "TENSOR":
                return f"TENSOR({'x'.join(map(str, token.value.type.shape))})"
            text = self.source.text[token.start : token.end]
            return (
                f"{token.type}({text})"
                if token.type in ("NAME", "NUMBER", "STRING", "BAD")
                else text
            )

        rows = groupby(tokenize(self.source), lambda token: self.source.position(token.start)[0])
        return [(" ".join(map(spelled, tokens)), (line,)) for line, tokens in rows]
