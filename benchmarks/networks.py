"""Measures MLIR that others emit: networks beside three other engines, and a nest beside C.

Usage: python benchmarks/networks.py [NETWORK ...]

The exported files are kept in build/networks, and used again. They are 3 GB, nearly all weights.
"""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from itertools import permutations
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory
from timeit import timeit
from typing import Any
from unittest.mock import patch

import engines
import models
import numpy as np
import torch
from measuring import Figure, print_table, side_by_side, spell

import toyc

FOLDER = Path(__file__).parent.parent / "build" / "networks"
MAIN = models.resnet18, models.minilm, models.vit_base, models.distilgpt2_step
OTHERS = models.mobilenet_v2, models.vit_tiny
UNKNOWN_SIZES = {
    models.resnet18: ("batch", 0),
    models.minilm: ("length", 1),
    models.distilgpt2_step: ("length", 2),
}
"""What is also tried as unknown, and which axis of the arguments that is."""
PEERS = "PyTorch", "ONNX Runtime", "OpenVINO"

# Each runs in a process of its own, and is given a file of MLIR and one of arguments.
WITH_TOYC = """
import pathlib, sys, numpy

def kilobytes():
    return int(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])

before = kilobytes()
import toyc
toyc.compile(pathlib.Path(sys.argv[1])).main(*numpy.load(sys.argv[2]).values())
print(kilobytes() - before)
"""
WITH_IREE = """
import sys, numpy, iree.compiler, iree.runtime
flags = ["--iree-llvmcpu-target-cpu=host"]
code = iree.compiler.compile_file(sys.argv[1], target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(code, driver="local-task").main
main(*numpy.load(sys.argv[2]).values()).to_host()
"""

SIZE = 600
NEST_IN_MLIR = """
!matrix = memref<600x600xf32>
func.func @product(%a: !matrix, %b: !matrix, %c: !matrix) {
  affine.for %i = 0 to 600 {
    affine.for %j = 0 to 600 {
      affine.for %k = 0 to 600 {
        %x = affine.load %a[%i, %k] : !matrix
        %y = affine.load %b[%k, %j] : !matrix
        %so_far = affine.load %c[%i, %j] : !matrix
        %term = arith.mulf %x, %y : f32
        %sum = arith.addf %so_far, %term : f32
        affine.store %sum, %c[%i, %j] : !matrix
      }
    }
  }
  return
}
"""


def run_script(script: str, name: str) -> str:
    paths = FOLDER / f"{name}.mlir", FOLDER / f"{name}.npz"
    return subprocess.check_output([sys.executable, "-c", script, *paths], text=True)


def exported(name: str, export: Callable[[Path], object]) -> Path:
    if not (path := FOLDER / name).exists():
        export(path)
    return path


@torch.no_grad()
def race_network(make: Callable[[], models.Example]) -> tuple[list[float], list[Figure]]:
    """Gives the times of toyc and of its peers, and the network's other figures."""
    torch.manual_seed(0)
    name, (network, arguments) = make.__name__, make()
    arrays, wanted = [each.numpy() for each in arguments], network(*arguments).numpy()
    np.savez(FOLDER / f"{name}.npz", *arrays)

    def linalg(name: str, axis: int | None = None) -> Path:
        return exported(name, lambda to: to.write_text(models.as_linalg(network, arguments, axis)))

    def checked(function: Callable[..., np.ndarray]) -> Callable[[], object]:
        tolerance = 1e-4 * np.abs(wanted).max()
        np.testing.assert_allclose(function(*arrays), wanted, rtol=1e-3, atol=tolerance)
        return partial(function, *arrays)

    path = linalg(f"{name}.mlir")
    onnx = exported(f"{name}.onnx", partial(models.save_as_onnx, network, arguments))
    ours = checked(main := toyc.compile(path).main)
    theirs = [checked(each(onnx)) for each in (engines.with_onnx_runtime, engines.with_openvino)]
    times = side_by_side(ours, partial(network, *arguments), *theirs, rounds=7, warm=True)
    if make not in MAIN:
        return times, []

    peak = int(run_script(WITH_TOYC, name)) * 1024 / path.stat().st_size
    figures = [Figure(f"{name}, peak memory", peak, "x the file's size", at_most=3)]
    if make in UNKNOWN_SIZES:
        what, axis = UNKNOWN_SIZES[make]
        general = checked(toyc.compile(linalg(f"{name}_any_{what}.mlir", axis)).main)
        seconds = side_by_side(general, ours, rounds=7, warm=True)
        work, unit = f"{name}, with an unknown {what}", "x the time with known sizes"
        figures.append(
            Figure(work, seconds[0] / seconds[1], unit, at_most=1.3, seconds=(*seconds,))
        )
    if make is models.minilm:
        figures.append(cost_of_profiling(main, arrays))
    return times, figures


def cost_of_profiling(main: Any, arrays: list[np.ndarray]) -> Figure:
    """Each profile compiles again, so this times as many plain calls right after it."""
    pairs = [
        (main.profile(*arrays, repeat=30).seconds, timeit(partial(main, *arrays), number=30) / 30)
        for _ in range(7)
    ]
    seconds = tuple(map(median, zip(*pairs, strict=True)))
    unit = "x the time without"
    return Figure("minilm, profiled", seconds[0] / seconds[1], unit, at_most=1.05, seconds=seconds)


def race_to_first_result(name: str) -> Figure:
    times = side_by_side(
        lambda: run_script(WITH_TOYC, name), lambda: run_script(WITH_IREE, name), rounds=3
    )
    work = f"{name}, from the file to the first result"
    return Figure(work, times[0] / times[1], "x IREE's time", at_most=0.5, seconds=tuple(times))


def race_with_the_cache(name: str) -> Figure:
    def twice() -> list[float]:
        with TemporaryDirectory() as folder, patch.dict(os.environ, TOYC_CACHE=folder):
            return [timeit(lambda: run_script(WITH_TOYC, name), number=1) for _ in range(2)]

    first, second = map(median, zip(*(twice() for _ in range(3)), strict=True))
    work, unit = f"{name}, the same in a second process with a cache", "x the first's time"
    return Figure(work, second / first, unit, at_most=0.25, seconds=(second, first))


def nests_in_c() -> list[Callable[..., object]]:
    """The product in each order of its loops."""
    orders = list(map("".join, permutations("ijk")))
    matrices = ", ".join(f"float {each}[restrict {SIZE}][{SIZE}]" for each in "abc")
    source = "\n".join(
        f"void {order}({matrices}) {{"
        + "".join(f"for (int {v} = 0; {v} < {SIZE}; {v}++) " for v in order)
        + "c[i][j] += a[i][k] * b[k][j]; }"
        for order in orders
    )
    flags = ["-O3", "-march=native", "-ffp-contract=off", "-shared", "-fPIC", "-xc", "-"]
    subprocess.run(["cc", *flags, "-o", FOLDER / "nests.so"], input=source, text=True, check=True)
    library = ctypes.CDLL(str(FOLDER / "nests.so"))
    return [library[order] for order in orders]


def race_nest() -> Figure:
    a, b, ours = np.random.default_rng(0).standard_normal((3, SIZE, SIZE), np.float32)
    theirs, product = ours.copy(), toyc.compile(NEST_IN_MLIR, language="mlir").product
    in_c = [lambda nest=nest: nest(a.ctypes, b.ctypes, theirs.ctypes) for nest in nests_in_c()]
    product(a, b, ours)
    in_c[0]()
    np.testing.assert_array_equal(ours, theirs)
    best = in_c[np.argmin(side_by_side(*in_c, rounds=3))]
    times = side_by_side(lambda: product(a, b, ours), best, rounds=5, warm=True)
    work = "an unmarked `i, j, k` product in `f32`, 600 x 600"
    return Figure(work, times[1] / times[0], "x C's best loop order", 1, seconds=tuple(times))


def main(wanted: list[str]) -> int:
    FOLDER.mkdir(parents=True, exist_ok=True)
    chosen = [each for each in (*MAIN, *OTHERS) if each.__name__ in wanted or not wanted]
    races = {make: race_network(make) for make in chosen}
    speeds = {make: min(times[1:]) / times[0] for make, (times, _) in races.items()}
    rows = (
        [make.__name__, *map(spell, times), f"{speeds[make]:.2f}"]
        for make, (times, _) in races.items()
    )
    print_table(["network", "toyc", *PEERS, "speed"], rows)
    figures = [figure for _, others in races.values() for figure in others]
    if not wanted:
        unit, main_speeds = "x the fastest peer's speed", [speeds[make] for make in MAIN]
        figures[:0] = [
            Figure("the first four, geometric mean", geometric_mean(main_speeds), unit, 1.05),
            Figure("the worst of those", min(main_speeds), unit, 0.9),
        ]
        figures += [race_to_first_result("resnet18"), race_with_the_cache("resnet18"), race_nest()]
    print_table(["work", "toyc", "peer", "figure", "target", ""], map(Figure.cells, figures))
    return 0 if all(figure.holds for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
