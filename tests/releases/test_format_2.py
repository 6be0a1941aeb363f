"""What was written for the second release, or stored by it, keeps working: format version 2.

That release made the files in `format-2/`. They are never edited or made again.
"""

import pickle
from pathlib import Path

import numpy as np
import pytest
from helpers import main, output_of, printed, run, shown

from toyc.driver.compilation import Compilation
from toyc.ir.text.resources import MlirSource
from toyc.tools.repl import terminal

STORED = Path(__file__).parent / "format-2"
WEIGHTS = np.array([[1, 2], [3, 4]])


def what_the_program_prints():
    a, row = (np.arange(60000) % 7).reshape(200, 300), np.cumsum([3, 1, 4, 1, 5])
    totals = shown([(a @ a.T).sum(), 2 * a.sum(axis=0).max()])
    slopes = 2 * 8 * np.array([1, 2]) ** 7
    return totals + "large " + shown(row[(row > 3) & (row < 10)]) + shown(slopes)


def test_its_program(optimise):
    assert run((STORED / "program.toy").read_text(), optimise) == what_the_program_prints()


@pytest.mark.parametrize("file", sorted(STORED.glob("stages/*")), ids=lambda path: path.stem)
def test_its_text_of_each_stage(file):
    compilation = Compilation()
    module = compilation.read_mlir(MlirSource(file.name, file.read_text()))
    is_layer = file.name.startswith("layer")
    expected = f"{([5, 6] @ WEIGHTS)[1]}\n" if is_layer else what_the_program_prints()
    assert printed(lambda: compilation.run(module)) == expected


def test_its_saved_array(monkeypatch):
    monkeypatch.chdir(STORED)
    assert run(main('print(load("saved.npy"));')) == shown(np.arange(6).reshape(2, 3) > 2)


def test_its_pickles():
    def stored(name):
        return pickle.loads((STORED / f"{name}.pickle").read_bytes())

    assert stored("function")([1, 5]).tolist() == [2, 10]
    assert stored("program").loss([1, 5]) == 26
    assert stored("mlir-function")([[5, 6]]).tolist() == ([[5, 6]] @ WEIGHTS).tolist()
    assert stored("mlir-program").layer(np.eye(2)).tolist() == WEIGHTS.tolist()


def test_its_history(monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(STORED / "state"))
    newest_first = ['for i in range(2) {\n  print("größe", i);\n}', "var m = [1, 2] > 1"]
    assert list(terminal._History().load_history_strings()) == newest_first


def test_its_plugins(monkeypatch):
    monkeypatch.chdir(STORED / "plugins")
    source = "def f(x) { return sum(conv(x, [1, 10], stride=2)); }"
    source += main("print(conv([1, 2, 4, 8], [1, -1]), grad(f)(zeros(4)));")
    expected = shown([-1, -2, -4, 1, 10, 1, 10])
    assert output_of("toyc", "-", "--plugin=conv.py", stdin=source) == expected
    assert output_of("toyc", "power.mlir", "--plugin=dual.py").split() == ["2", str(5 * 2**4)]
    simpler = output_of("toyc-opt", "growth.mlir", "--plugin=signs.py", "--drop-abs", "--cse")
    assert simpler.count("math.absf") == Path("growth.mlir").read_text().count("math.absf") - 1
