"""Measures toyc beside its peers, and prints each figure with its target."""

import sys

import kernels
import processes
from measuring import Figure
from rich.console import Console
from rich.table import Table


def main() -> int:
    table = Table("work", "toyc", "peer", "figure", "target", "")
    figures: list[Figure] = [*kernels.figures(), *kernels.untuned_figures(), *processes.figures()]
    for figure in figures:
        table.add_row(*figure.cells())
    Console(width=130).print(table)
    return 0 if all(figure.holds for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
