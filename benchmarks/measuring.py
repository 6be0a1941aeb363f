"""How the benchmarks time things, and what they report."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import median
from time import perf_counter, sleep

SETTLE = 0.2
"""Seconds in which the last contender's spinning threads go to sleep."""

ROUND = 0.15
"""Seconds for which a warm contender is called, over and over, in each round."""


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
        times = list(map(spell, self.seconds)) or ["", ""]
        target = f"at least {self.at_least:g}" if self.at_least else f"at most {self.at_most:g}"
        verdict = "ok" if self.holds else "MISSED"
        if not self.at_least and self.at_most == float("inf"):
            target = verdict = ""
        return [self.work, *times, f"{self.value:.2f} {self.unit}", target, verdict]


def spell(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("us", 1e6)
    return f"{seconds * scale:.3g} {unit}"


def print_table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for cells in (heading, ["---"] * len(heading), *rows):
        print("|", " | ".join(cells), "|")
    print(flush=True)


def side_by_side(*contenders: Callable[[], object], rounds: int, warm: bool = False) -> list[float]:
    """Each contender's median time per call. They take turns, so that noise falls on them alike."""
    times: list[list[float]] = [[] for _ in contenders]
    for _ in range(rounds):
        for contender, taken in zip(contenders, times, strict=True):
            taken.append(_warm_time(contender) if warm else _time(contender, 1))
    return [median(each) for each in times]


def _time(contender: Callable[[], object], calls: int) -> float:
    start = perf_counter()
    for _ in range(calls):
        contender()
    return (perf_counter() - start) / calls


def _warm_time(contender: Callable[[], object]) -> float:
    sleep(SETTLE)
    _time(contender, 1)
    return _time(contender, max(3, int(ROUND / _time(contender, 2))))
