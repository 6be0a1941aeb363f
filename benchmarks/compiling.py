"""How long compiling takes, beside the first release. That is taken from git's history."""

import compileall
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import numpy as np
import processes
from measuring import Figure, print_table, side_by_side, spell
from programs.table import TABLE

ROOT = Path(__file__).parent.parent
FIRST_RELEASE = "c11b470"

# It is given names, sources and shapes. It stops each first call where the compiled code would run.
COMPILE_EACH = """
import json, sys, time
import numpy as np, toyc
from toyc.compilation import Compilation

class Compiled(Exception):
    pass

def load_and_stop(compilation, module, *rest, load=Compilation.load):
    load(compilation, module, *rest)
    raise Compiled(len(module.walk()))

toyc.compile("def f(a) { return sum(exp(a @ a)); }").f(np.ones((300, 300)))
Compilation.load, found = load_and_stop, {}
for name, source, shapes in json.load(sys.stdin):
    arguments, start = [np.zeros(shape) for shape in shapes], time.perf_counter()
    try:
        toyc.compile(source).f(*arguments)
    except Compiled as done:
        found[name] = time.perf_counter() - start, done.args[0]
print(json.dumps(found))
"""


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        release, versions = folder / "release", [ROOT, folder / "release"]
        archive = folder / "release.tar"
        subprocess.run(
            ["git", "archive", "-o", archive, FIRST_RELEASE, "toyc"], cwd=ROOT, check=True
        )
        with tarfile.open(archive) as files:
            files.extractall(release, filter="data")
        for each in versions:
            compileall.compile_dir(each / "toyc", quiet=1)
        yield _whole_programs(versions)
        yield from _long_programs(versions, folder)


def _python(version: Path, *words: str, given: str = "") -> str:
    environment = {**os.environ, "PYTHONPATH": str(version)}
    done = subprocess.run(
        [sys.executable, "-P", *words],
        input=given,
        env=environment,
        capture_output=True,
        text=True,
        check=True,
    )
    return done.stdout


def _whole_programs(versions: list[Path]) -> Figure:
    random = np.random.default_rng(0)
    table = json.dumps([(p.name, p.toy, list(map(np.shape, p.make(random)))) for p in TABLE])
    rounds = [
        [json.loads(_python(each, "-c", COMPILE_EACH, given=table)) for each in versions]
        for _ in range(3)
    ]
    now, then = (
        {p.name: sorted(each[p.name] for each in runs)[1] for p in TABLE}
        for runs in zip(*rounds, strict=True)
    )
    print_table(
        ["program", "compiling", "in the first release", "operations", "in the first release"],
        ([n, spell(now[n][0]), spell(then[n][0]), str(now[n][1]), str(then[n][1])] for n in now),
    )
    ours, theirs = (geometric_mean(t for t, _ in each.values()) for each in (now, then))
    work, unit = "compiling the whole programs, geometric mean", "x the first release's time"
    return Figure(work, ours / theirs, unit, at_most=0.6, seconds=(ours, theirs))


def _long_programs(versions: list[Path], folder: Path) -> Iterator[Figure]:
    for title, (write, usual) in processes.GROWING.items():
        if title != "numbers printed":
            _, path = processes.program(folder / "long.toy", *write(5 * usual))
            runs = (partial(_python, each, "-m", "toyc", path) for each in versions)
            ours, theirs = side_by_side(*runs, rounds=3)
            work, unit = f"{5 * usual:,} {title}", "x the first release's time"
            yield Figure(work, ours / theirs, unit, at_most=0.5, seconds=(ours, theirs))
