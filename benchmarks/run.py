"""Measures toyc beside its peers. Prints each figure with its target, and draws a chart.

Usage: python benchmarks/run.py [PART ...]

The parts are programs, spellings, kernels, products, algorithms, gradients, scripts, compiling and
processes.
"""

import sys
from pathlib import Path
from statistics import geometric_mean

import algorithms
import compiling
import gradients
import processes
import products
import programs
import scripts
import spellings
import tensor_kernels as kernels
from matplotlib.figure import Figure as Canvas
from measuring import Figure, print_table, spell

from toyc.profiler import limits
from toyc.runtime.threads import thread_count

CHART = Path(__file__).parent.parent / "build" / "performance.png"


def race_programs() -> list[Figure]:
    races, unit = list(programs.races()), "x the faster peer's speed"
    rows = ([r.name, *[*map(spell, r.seconds), ""][:3], f"{r.speed:.2f}"] for r in races)
    print_table(["program", "toyc", "NumPy", "Numba", "speed"], rows)
    speeds = [race.speed for race in races]
    return [
        Figure("whole programs, geometric mean", geometric_mean(speeds), unit, 1.7),
        Figure("the worst program", min(speeds), unit, 0.8),
    ]


def race_kernels() -> list[Figure]:
    bandwidth, peak = limits.bytes_per_second(512 << 20) / 1e9, limits.flops_per_second() / 1e9
    print(f"{thread_count()} threads: {bandwidth:.0f} GB/s from memory, {peak:.0f} GFLOP/s\n")
    main, others = list(kernels.races(kernels.MAIN)), list(kernels.races(kernels.OTHERS))
    heading = "kernel", "size", "toyc", *kernels.PEERS, "speed", "limit", "first call", "JAX's"
    for races in (main, others):
        print_table(heading, map(cells_of, races))
    draw(main + others)
    return list(kernels.figures(main, others))


def cells_of(race: kernels.Race) -> list[str]:
    name = race.kernel if race.kernel.endswith("rows") else f"`{race.kernel}`"
    shares = f"{race.speed:.2f}", f"{race.limit / race.seconds[0]:.0%}"
    return [name, race.size, *map(spell, race.seconds), *shares, *map(spell, race.first_call)]


def draw(races: list[kernels.Race]) -> None:
    canvas = Canvas(figsize=(9, 0.25 * len(races) + 1), layout="constrained")
    axes, places = canvas.subplots(), range(len(races))
    colours = ["tab:blue" if race.speed >= 1 else "tab:orange" for race in races]
    bars = axes.barh(places, [race.speed - 1 for race in races], left=1, color=colours)
    axes.bar_label(
        bars, [f"{r.speed:.2f} x {r.fastest_peer}" for r in races], padding=3, fontsize=8
    )
    axes.set_yticks(places, [f"{race.kernel}, {race.size}" for race in races], fontsize=8)
    axes.set_xscale("log", base=2)
    axes.set_xticks([0.5, 1, 2, 4, 8], ["0.5", "1", "2", "4", "8"])
    axes.set(xlim=(0.3, 12), ylim=(len(races), -1), xlabel="speed against the fastest peer")
    axes.axvline(1, color="black", linewidth=0.8)
    CHART.parent.mkdir(exist_ok=True)
    canvas.savefig(CHART, dpi=100)


def main(wanted: list[str]) -> int:
    parts = {
        "programs": race_programs,
        "spellings": spellings.figures,
        "kernels": race_kernels,
        "products": products.figures,
        "algorithms": algorithms.figures,
        "gradients": gradients.figures,
        "scripts": scripts.figures,
        "compiling": compiling.figures,
        "processes": processes.figures,
    }
    figures = [figure for name in wanted or parts for figure in parts[name]()]
    print_table(["work", "toyc", "peer", "figure", "target", ""], map(Figure.cells, figures))
    return 0 if all(figure.holds for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
