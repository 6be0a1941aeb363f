"""A profile: its figures for a program to read, and its table for a person."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import isnan
from os.path import basename
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from toyc.profiler import limits
from toyc.profiler.timers import Site, Timers
from toyc.support.diagnostics import count, printable

if TYPE_CHECKING:
    from toyc.driver.compilation import Compilation
    from toyc.ir import Module
    from toyc.runtime.hosted import Linked

_WIDEST_TEXT = 48


@dataclass(frozen=True)
class Kernel:
    """Its totals for one run of the program. Work that could not be counted is `None`."""

    file: str
    line: int
    operations: tuple[str, ...]
    shapes: str
    calls: float
    seconds: float
    flops: float | None
    bytes: float | None
    least_seconds: float | None
    """What the slower of its arithmetic and its traffic would take at the machine's limit."""


@dataclass(frozen=True, repr=False)
class Profile:
    kernels: Sequence[Kernel]
    """Those that ran, the costliest first."""
    seconds: float
    """Of one whole run."""
    runs: int

    def __repr__(self) -> str:
        heading = "place", "operations", "shapes", "calls", "time", "share", "GFLOP/s", "GB/s"
        rest = max(0.0, self.seconds - sum(each.seconds for each in self.kernels))
        rows = [
            [*heading, "of limit"],
            *map(self._cells, self.kernels),
            ["", "outside the kernels", "", "", *self._time(rest)],
            ["", f"in all, as the mean of {count(self.runs, 'run')}", "", "", spell(self.seconds)],
        ]
        widths = [max(len(row[k]) for row in rows if k < len(row)) for k in range(len(rows[0]))]
        return "\n".join(
            "  ".join(
                cell.ljust(width) if column < 3 else cell.rjust(width)
                for column, (cell, width) in enumerate(zip(row, widths, strict=False))
            )
            for row in rows
        )

    def _time(self, seconds: float) -> list[str]:
        return [spell(seconds), f"{seconds / self.seconds:.1%}"]

    def _cells(self, kernel: Kernel) -> list[str]:
        def per_second(amount: float | None, scale: float, format: str) -> str:
            return (
                f"{amount * scale / kernel.seconds:{format}}" if amount and kernel.seconds else "-"
            )

        return [
            printable(f"{basename(kernel.file)}:{kernel.line}"),
            _shortened(", ".join(kernel.operations)),
            _shortened(kernel.shapes),
            f"{kernel.calls:,.0f}",
            *self._time(kernel.seconds),
            per_second(kernel.flops, 1e-9, ".1f"),
            per_second(kernel.bytes, 1e-9, ".1f"),
            per_second(kernel.least_seconds, 1, ".0%"),
        ]


def _shortened(text: str) -> str:
    half = _WIDEST_TEXT // 2 - 2
    return text if len(text) <= _WIDEST_TEXT else f"{text[:half]} .. {text[-half:]}"


def spell(seconds: float) -> str:
    """To three digits, in a unit that suits it."""
    unit, scale = ("s", 1) if seconds >= 0.9995 else ("ms", 1e3)
    if seconds < 0.9995e-3:
        unit, scale = "us", 1e6
    return f"{float(f'{seconds * scale:.3g}'):g} {unit}"


class Profiler:
    """A module that has been compiled with clocks. It shares no globals with any other."""

    def __init__(self, compilation: Compilation, module: Module) -> None:
        compilation.observer = self._timers = Timers(compilation.observer)
        try:
            self.linked: Linked = compilation.link(module, self._timers.variables)
        finally:
            compilation.observer = self._timers.other

    def measure(self, run: Callable[[], object], runs: int) -> Profile:
        """`run` calls the linked code. What earlier calls have added to the totals is dropped."""
        self._timers.take_totals()
        start = perf_counter()
        for _ in range(runs):
            run()
        seconds = (perf_counter() - start) / runs
        ran = [
            _Run(site, *(each / runs for each in totals))
            for site, totals in zip(self._timers.sites, self._timers.take_totals(), strict=True)
            if totals[0]
        ]
        all_input = sum(each.input_bytes for each in ran)
        kernels = [each.as_kernel(all_input) for each in ran]
        return Profile(sorted(kernels, key=lambda each: -each.seconds), seconds, runs)


class _Run(NamedTuple):
    """A kernel's totals for one run of the program."""

    site: Site
    calls: float
    seconds: float
    flops: float
    bytes: float

    @property
    def input_bytes(self) -> float:
        """A kernel may read only a part of an input, such as one row of a table."""
        return 0 if isnan(self.bytes) else min(self.site.input_bytes, self.bytes)

    def as_kernel(self, all_input: float) -> Kernel:
        """One layer's weights may fit in a cache, but the other layers' have pushed them out."""
        site, calls, seconds, flops, bytes = self
        known = site.location.source.name, site.location.line, site.operations, site.shapes
        if isnan(flops + bytes):
            return Kernel(*known, calls, seconds, None, None, None)
        alone = calls * limits.least_seconds(flops / calls, site.element_bytes, bytes / calls)
        least = max(alone, limits.seconds_to_read(self.input_bytes, among=all_input))
        return Kernel(*known, calls, seconds, flops, bytes, least)
