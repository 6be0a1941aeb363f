"""Measures MLIR that others emit: whole networks beside PyTorch and IREE, and a nest beside C.

Usage: python benchmarks/networks.py

The exported text is kept in build/networks. It is 350 MB, nearly all of it weights.
"""

import ctypes
import subprocess
import sys
from collections.abc import Callable, Iterator
from itertools import permutations
from pathlib import Path

import models
import numpy as np
import torch
from measuring import Figure, print_table, side_by_side

import toyc

FOLDER = Path(__file__).parent.parent / "build" / "networks"
TARGETS = {models.resnet18: 1.0, models.minilm: 1.0, models.mobilenet_v2: 0.7, models.vit_tiny: 0.7}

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


@torch.no_grad()
def race_network(make: Callable[[], models.Example], target: float) -> Iterator[Figure]:
    torch.manual_seed(0)
    name, (network, arguments) = make.__name__, make()
    path, arrays = FOLDER / f"{name}.mlir", [each.numpy() for each in arguments]
    path.write_text(models.as_linalg(network, arguments))
    np.savez(path.with_suffix(".npz"), *arrays)

    main, wanted = toyc.compile(path).main, network(*arguments).numpy()
    np.testing.assert_allclose(main(*arrays), wanted, rtol=1e-3, atol=1e-4 * np.abs(wanted).max())
    times = side_by_side(lambda: main(*arrays), lambda: network(*arguments), rounds=7, warm=True)
    yield Figure(name, times[1] / times[0], "x PyTorch's speed", target, seconds=tuple(times))

    if target == 1:
        peak = int(run_script(WITH_TOYC, name)) * 1024 / path.stat().st_size
        yield Figure(f"{name}, peak memory", peak, "x the file's size", at_most=3)


def race_to_first_result(name: str) -> Figure:
    times = side_by_side(
        lambda: run_script(WITH_TOYC, name), lambda: run_script(WITH_IREE, name), rounds=3
    )
    work = f"{name}, from the file to the first result"
    return Figure(work, times[0] / times[1], "x IREE's time", at_most=0.5, seconds=tuple(times))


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


def main() -> int:
    FOLDER.mkdir(parents=True, exist_ok=True)
    figures = [figure for each in TARGETS.items() for figure in race_network(*each)]
    figures += [race_to_first_result("resnet18"), race_nest()]
    print_table(["work", "toyc", "peer", "figure", "target", ""], map(Figure.cells, figures))
    return 0 if all(figure.holds for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
