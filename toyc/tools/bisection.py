"""Finds the first pass after which a program goes wrong.

After each pass that changes it, a copy of the IR is finished by the plain pipeline, with checks,
and run in a process of its own. The first copy that can run at all says what is right. Every pass
is tried in order, because a later one can hide a fault again, which would mislead a binary search.
"""

from __future__ import annotations

import io
import math
import multiprocessing
import re
import signal
import time
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from itertools import zip_longest
from multiprocessing.connection import Connection
from typing import NamedTuple

from toyc import pipeline
from toyc.dialects import toy
from toyc.driver.compilation import Compilation, Observer
from toyc.driver.plugins import Plugin
from toyc.ir import Builder, Module
from toyc.ir.text.printer import to_text
from toyc.ir.text.resources import MlirSource
from toyc.passes.table_row import Pass
from toyc.support.diagnostics import ToyError

Runner = Callable[[Compilation, Module], object]
"""Runs a module that is in the llvm dialect. What it prints is the program's output."""

FIRST_TIME_LIMIT = 60.0
_SLOWDOWN = 20
_LEAST_TIME_LIMIT = 5.0
"""A later run hangs if it takes this long, and `_SLOWDOWN` times as long as the first."""

_ADDRESS = re.compile(r"0x[0-9a-f]+")


class Outcome(NamedTuple):
    output: str = ""
    error: str = ""
    """All of what the program or the compiler reported."""
    accident: str = ""
    """That it crashed or hung."""
    is_compiled: bool = True
    seconds: float = 0.0


class Verdict(NamedTuple):
    guilty: Pass | None
    symptom: str
    """What went wrong after that pass. Without one, the error that the program always ends with."""


class _Guilty(Exception):
    """Stops the pipeline."""


class Bisection(Observer):
    def __init__(
        self,
        compilation: Compilation,
        runner: Runner = Compilation.run,
        time_limit: float | None = None,
    ) -> None:
        self.compilation = compilation
        self.runner = runner
        self.time_limit = time_limit
        self.runs = 0
        self._right: Outcome | None = None
        self._text = ""
        self._suspect: Pass | None = None
        self._earlier_observer, compilation.observer = compilation.observer, self

    def after_pass(self, row: Pass, module: Module) -> None:
        self._earlier_observer.after_pass(row, module)
        if symptom := self._try(module, is_first=False):
            self._suspect = row
            raise _Guilty(symptom)

    def after_failure(self, row: Pass, module: Module) -> None:
        self._suspect = row

    def search(self, module: Module) -> Verdict:
        """Lower the module pass by pass, and leave it as the guilty pass did."""
        for save in module.find(toy.Save):  # What is saved counts as output, and spoils no file.
            Builder.before(save).insert(toy.Print(save.input))
            save.erase()
        self._try(module, is_first=True)
        try:
            self.compilation.lower(module, "jit")
        except _Guilty as found:
            return Verdict(self._suspect, str(found))
        except ToyError as error:
            if not self._suspect or (self._right is None and self._suspect.is_built_in):
                raise  # It is an error in the program.
            return Verdict(self._suspect, f"the pass fails:\n{error}")
        if self._right is None:
            raise ToyError(f"the program cannot run after any pass: {self._run().error}")
        return Verdict(None, self._right.error)

    def _try(self, module: Module, is_first: bool) -> str:
        """What is wrong with the module as it stands, if anything."""
        before, self._text = self._text, to_text(module, locations=True)
        if self._text == before:
            return ""
        outcome = self._run()
        if self._right is not None:
            return self._symptom(self._right, outcome)
        if not outcome.is_compiled:  # It may hold operations that a plug-in has yet to lower.
            return ""
        if outcome.accident and is_first:
            raise ToyError(f"before any optional pass, {outcome.accident}")
        if not is_first and (symptom := self._symptom(Outcome(outcome.output), outcome)):
            return symptom
        self._right = outcome
        if symptom := self._symptom(outcome, self._run()):
            raise ToyError(f"two runs of the same program do not agree: {symptom}")
        return ""

    def _symptom(self, right: Outcome, outcome: Outcome) -> str:
        if outcome.accident:
            return outcome.accident
        if outcome.error and not (right.error and outcome.is_compiled):
            what = "run fails" if outcome.is_compiled else "program no longer compiles"
            return f"the {what}:\n{outcome.error}"
        if right.error and not outcome.error:
            return f"the run no longer fails with:\n{right.error}"
        return difference(right.output, outcome.output, is_single="f32" in self._text)

    def _run(self) -> Outcome:
        self.runs += 1
        usual = self._right and max(_LEAST_TIME_LIMIT, _SLOWDOWN * self._right.seconds)
        limit = self.time_limit or usual or FIRST_TIME_LIMIT
        # A fork inherits the modules that are imported and the runtime that is compiled.
        can_fork = "fork" in multiprocessing.get_all_start_methods()
        context = (
            multiprocessing.get_context("fork")
            if can_fork
            else multiprocessing.get_context("spawn")
        )
        reading, writing = context.Pipe(duplex=False)
        arguments = self._text, self.compilation.portable_plugins, self.runner, writing
        child = context.Process(target=_finish_and_run, args=arguments, daemon=True)
        child.start()
        writing.close()
        try:
            first_report: Outcome = reading.recv()
            if not first_report.is_compiled:
                return first_report
            if not reading.poll(limit):
                return Outcome(accident=f"the run hangs: it has not ended after {limit:.3g} s")
            outcome: Outcome = reading.recv()
            return outcome
        except EOFError:
            child.join()
            status = child.exitcode or 0
            cause = signal.Signals(-status).name if status < 0 else f"status {status}"
            return Outcome(accident=f"the run crashes, with {cause}")
        finally:
            child.kill()
            child.join()
            reading.close()


def _finish_and_run(
    text: str, plugins: Iterable[Plugin], runner: Runner, parent: Connection
) -> None:
    """In a child process. It reports twice: when the passes are done, and when the run is."""
    compilation = Compilation(optimise=False, precision=None, plugins=plugins, checked=True)
    compilation.cache = None
    compilation.table = pipeline.TABLE  # Their operations, but none of their passes.
    try:
        module = compilation.read_mlir(MlirSource("<bisect>", text))
        compilation.lower(module, "jit")
    except Exception as fault:  # A pass before may have left what no pass after it expects.
        message = str(fault) if isinstance(fault, ToyError) else repr(fault)
        return parent.send(Outcome(error=message, is_compiled=False))
    parent.send(Outcome())
    start, error = time.perf_counter(), ""
    with redirect_stdout(io.StringIO()) as output:
        try:
            runner(compilation, module)
        except ToyError as failure:
            error = str(failure)
    parent.send(Outcome(output.getvalue(), error, seconds=time.perf_counter() - start))


def difference(right: str, found: str, is_single: bool) -> str:
    """The first that is more than rounding. Vectors and threads change the order of a sum."""
    relative, absolute = (1e-4, 1e-5) if is_single else (1e-7, 1e-10)

    def agree(a: str, b: str) -> bool:
        try:
            x, y = float(a), float(b)
        except ValueError:
            return False
        is_close = math.isclose(x, y, rel_tol=relative, abs_tol=absolute)
        return is_close or (math.isnan(x) and math.isnan(y))

    lines = (_ADDRESS.sub("", text).splitlines() for text in (right, found))
    for number, pair in enumerate(zip_longest(*lines, fillvalue=""), start=1):
        words = (re.findall(r"[^\s,()\[\]]+", line) for line in pair)
        for place, (a, b) in enumerate(zip_longest(*words, fillvalue="nothing"), start=1):
            if a != b and not agree(a, b):
                return f"the output differs: word {place} of line {number} is {b}, and was {a}"
    return ""
