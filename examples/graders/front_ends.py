"""Lessons 8 and 9."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from python_front_end import jit

import toyc
from graders import expect

COUNTING = """def main() {
  print(?[[0, 2], [-3, 0.5]]);
  print(?[0, 5] + 1);
  print(-?[1, 0 / 0]);
  print(?[]);
  print(?(arange(100000) % 4));
}"""


def syntax(answer):
    """The patch is applied to a copy of the compiler."""
    with TemporaryDirectory() as folder:

        def output(*command):
            done = subprocess.run(
                command, cwd=folder, input=COUNTING, text=True, capture_output=True
            )
            expect(done.returncode == 0, done.stderr)
            return done.stdout

        shutil.copytree(Path(toyc.__file__).parent, Path(folder, "toyc"))
        output("git", "apply", "--include=toyc/*", answer)
        output(sys.executable, "-m", "toyc.frontend.make_tables")
        compiler = sys.executable, "-m", "toyc", "-"
        found = list(map(float, output(*compiler).split()))
        expect(found == [3, 2, -2, 0, 75000], f"this should not print {found}:\n{COUNTING}")
        expect("toy.count" in output(*compiler, "-emit=mlir"), "there should be a 'toy.count'")
        output(*compiler, "-emit=ast")


def first_negative(a: list[float]):
    i = 0
    while i < len(a) and a[i] >= 0:
        i += 1
    return i


def is_at_an_end(a: list[float]):
    return len(a) == 0 or a[0] < 0 or a[len(a) - 1] < 0


def second_or_nine(a: list[float]):
    return a[1] if len(a) > 1 else 9.0


def python(answer):
    """A side that is evaluated when it should not be reads past the end, which is an error."""
    translator = runpy.run_path(str(answer))["Translator"]
    for function in (first_negative, is_at_an_end, second_or_nine):
        compiled = jit(function, translator)
        for a in ([], [1.0], [-1.0, 2.0], [3.0, 2.0], [3.0, 2.0, -1.0]):
            expect(compiled(np.array(a)) == function(a), f"{function.__name__}({a}) is wrong")
