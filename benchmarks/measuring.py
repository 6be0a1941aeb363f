"""How the benchmarks time things, and what they report."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from time import perf_counter


@dataclass
class Figure:
    work: str
    value: float
    unit: str
    at_least: float = 0.0
    at_most: float = float("inf")
    seconds: tuple[float, ...] = ()
    """toyc's time and its peer's, if the figure is their ratio."""

    @property
    def holds(self) -> bool:
        return self.at_least <= self.value <= self.at_most

    def cells(self) -> list[str]:
        times = [
            f"{each:.3g} s" if each > 1 else f"{each * 1000:.3g} ms" for each in self.seconds
        ] or ["", ""]
        target = f"at least {self.at_least:g}" if self.at_least else f"at most {self.at_most:g}"
        verdict = "ok" if self.holds else "MISSED"
        if not self.at_least and self.at_most == float("inf"):
            target = verdict = ""
        return [self.work, *times, f"{self.value:.2f} {self.unit}", target, verdict]


def side_by_side(*contenders: Callable[[], object], rounds: int, calls: int = 1) -> list[float]:
    """Each contender's median time per call. They take turns, so that noise falls on them alike."""
    times: list[list[float]] = [[] for _ in contenders]
    for _ in range(rounds):
        for contender, taken in zip(contenders, times, strict=True):
            start = perf_counter()
            for _ in range(calls):
                contender()
            taken.append((perf_counter() - start) / calls)
    return [median(each) for each in times]
