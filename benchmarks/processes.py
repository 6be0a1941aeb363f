"""Whole runs of `toyc FILE`, beside Python scripts and beside larger programs."""

import compileall
import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from measuring import Figure, side_by_side

import toyc

TOYC = str(Path(sys.executable).with_name("toyc"))

HELLO = """
import numpy as np
a = np.array([[1, 2, 3], [4, 5, 6]], dtype=float)
for row in a * a + a:
    print("".join("%f " % x for x in row))
"""
READ_JSON = """
import json, sys
import numpy as np
a = np.array(json.load(open(sys.argv[1])))
print("%f \\n%f " % (a.max(), a.min()))
"""
COMPILES = """
import resource, toyc
for n in range(1001):
    toyc.compile(f"def f(a) {{ return sum(a * {n}); }}").f([1, 2])
    if n == 0:
        first = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - first)
"""
CHAIN = """
import resource, numpy as np, toyc
f = toyc.compile("def f(a, b, c) { return a * b + c * a - b; }").f
a, b, c = np.ones((3, 4096, 2048))
f(a[:2, :2], b[:2, :2], c[:2, :2])
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
result = f(a, b, c)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before - result.nbytes // 1024)
"""

GRAM = """
import resource
import numpy as np, toyc
f = toyc.compile("def f(x) { return transpose(x) @ x; }").f
x = np.ones((4_000_000, 2))
f(x[:2])
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
f(x)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before)
"""

# A child's peak starts at its parent's, so a small process stands in between.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def figures() -> Iterator[Figure]:
    compileall.compile_dir(Path(toyc.__file__).parent, quiet=1)  # As pip does on installing.
    hello = [TOYC, str(files("toyc.samples") / "hello.toy")]
    yield _ratio("toyc hello.toy", hello, [sys.executable, "-c", HELLO], "the script's", 1.3, 21)
    yield Figure("1,000 compiles in one process", _megabytes(COMPILES), "MB more", at_most=100)
    unit = "MB beyond its arguments and result"
    yield Figure("a fused chain on 64 MB arrays", max(0, _megabytes(CHAIN)), unit, at_most=4)
    yield Figure("`transpose(x) @ x`, 4,000,000 x 2", _megabytes(GRAM), "MB more", at_most=16)
    with TemporaryDirectory() as name:
        folder = Path(name)
        yield from _literals(folder)
        for title, (write, usual) in GROWING.items():
            short, long = (program(folder / f"{n}.toy", *write(n)) for n in (usual, 10 * usual))
            work = f"{10 * usual:,} {title}"
            yield _ratio(work, long, short, "a tenth's", 11, 3, False)
            yield Figure(f"{work}: memory", _peak(long) / _peak(short), "x a tenth's", at_most=11)


def _peak(command: list[str]) -> float:
    return int(_output([sys.executable, "-c", PEAK, *command])) / 1024


def _megabytes(script: str) -> float:
    """The shell keeps this process's own peak from being inherited."""
    return int(_output(["sh", "-c", '"$@"; exit', "sh", sys.executable, "-c", script])) / 1024


def _literals(folder: Path) -> Iterator[Figure]:
    random = np.random.default_rng(0)
    commands = []
    for rows in (256, 2560):
        numbers = json.dumps(random.standard_normal((rows, 128, 3, 3)).tolist())
        (folder / f"{rows}.json").write_text(numbers)
        body = [f"var a = {numbers};", "print(max(a));", "print(min(a));"]
        commands.append(program(folder / f"{rows}.toy", body))
    usual, tenfold = commands
    peer = [sys.executable, "-c", READ_JSON, str(folder / "256.json")]
    yield _ratio("a 256x128x3x3 literal", usual, peer, "the script's", 2, 9)
    yield Figure("a 256x128x3x3 literal: memory", _peak(usual), "MB", at_most=250)
    yield _ratio("ten times that literal", tenfold, usual, "the first's", 11, 3, False)


Text = tuple[list[str], list[str]]
"""The statements of `main`, and other functions."""


def _chained(count: int) -> Text:
    """Each statement uses the one before, with operators that do not repeat in a pattern."""
    operators = np.random.default_rng(0).choice(list("+-*/"), count)
    steps = [f"var v{i + 1} = v{i} {op} {1 + i / count} + v0;" for i, op in enumerate(operators)]
    return ["var v0 = [[1, 2, 3], [4, 5, 6]];", *steps, f"print(v{count});"], []


def _printed(count: int) -> Text:
    return [f"print(max([{i}, 2, 3] * {i}.5));" for i in range(count)], []


def _branches(count: int) -> Text:
    steps = [
        f"if x > {i % 7} {{ a[{i % 50}] = x; }} else {{ x = a[x] + 1; }}" for i in range(count)
    ]
    return ["var a = zeros(50); var x = 1;", *steps, "print(a);"], []


def _terms(count: int) -> Text:
    return ["var a = [1, 2];", f"print({' + '.join('a' * count)});"], []


def _functions(count: int) -> Text:
    calls = [f"a = f{i}(a);" for i in range(count)]
    functions = [f"def f{i}(x) {{ return x + {i}; }}" for i in range(count)]
    return ["var a = [1, 2];", *calls, "print(a);"], functions


def _calls(count: int) -> Text:
    functions = [f"def f{i + 1}(x) {{ return f{i}(x) + 1; }}" for i in range(count)]
    return [f"print(f{count}([1, 2]));"], ["def f0(x) { return x; }", *functions]


def _numbers(count: int) -> Text:
    return [f"print(random(1, {count // 100}, 100));"], []


GROWING = {
    "statements, each using the one before": (_chained, 1000),
    "statements, each with a literal, a loop and a print": (_printed, 500),
    "branches with updates": (_branches, 100),
    "terms in one sum": (_terms, 2000),
    "functions": (_functions, 500),
    "calls, one inside the other": (_calls, 500),
    "numbers printed": (_numbers, 500_000),
}


def program(path: Path, statements: list[str], functions: Sequence[str] = ()) -> list[str]:
    path.write_text("\n".join([*functions, "def main() {", *statements, "}\n"]))
    return [TOYC, str(path)]


def _output(command: list[str]) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def _ratio(
    work: str,
    ours: list[str],
    theirs: list[str],
    whose: str,
    limit: float,
    rounds: int,
    same_output: bool = True,
) -> Figure:
    if same_output and _output(ours) != _output(theirs):
        raise SystemExit(f"{work}: toyc and its peer print different things")
    seconds = side_by_side(partial(_output, ours), partial(_output, theirs), rounds=rounds)
    ratio = seconds[0] / seconds[1]
    return Figure(work, ratio, f"x {whose} time", at_most=limit, seconds=(*seconds,))
