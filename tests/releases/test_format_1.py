"""What was written for the first release, or stored by it, keeps working: format version 1.

That release made the files in `0.1.0/`. They are never edited or made again.
"""

import pickle
from pathlib import Path

import numpy as np
import pytest
from helpers import main, output_of, run, run_ir, shown

from toyc.tools.repl import terminal

STORED = Path(__file__).parent / "0.1.0"


def what_the_program_prints():
    a = (np.arange(60000) % 7).reshape(200, 300)
    row = np.array([3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3, 2])
    for n in range(2):
        row[n] = row.max() + n
    return shown((a @ a.T).sum()) + shown(row[:3] * row[1:2]) + shown(row[[0, -1]])


def test_its_program(optimise):
    assert run((STORED / "program.toy").read_text(), optimise) == what_the_program_prints()


@pytest.mark.parametrize("file", sorted(STORED.glob("stages/*")), ids=lambda path: path.stem)
def test_its_text_of_each_stage(file, optimise):
    assert run_ir(file.read_text(), optimise) == what_the_program_prints()


def test_its_hexadecimal_i24_which_took_four_bytes():
    assert run_ir((STORED / "four-byte-i24.mlir").read_text()).split() == ["-50", "0", "50"]


def test_its_saved_array(monkeypatch):
    monkeypatch.chdir(STORED)
    assert run(main('print(load("saved.npy"));')) == shown(np.arange(6).reshape(2, 3) / 4)


def test_its_pickles():
    assert pickle.loads((STORED / "function.pickle").read_bytes())([1, 5]) == 10 - 1
    assert pickle.loads((STORED / "program.pickle").read_bytes()).double(4) == 8


def test_its_history(monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(STORED / "state"))
    newest_first = ["twice(größe)", "def twice(x) {\n  return x * 2;\n}", "var größe = [1, 2]"]
    assert list(terminal._History().load_history_strings()) == newest_first


@pytest.mark.parametrize(
    ("plugins", "body", "expected"),
    [
        (["hypot"], "print(hypot([3, 5], [4, 12]));", shown([5, 13])),
        (["census"], "print(1);", "0 loops\n" + shown(1)),
        (
            ["product", "unordered"],
            "print(product(transpose(zeros(5, 8) + 2)));",
            shown(2.0**40),
        ),
    ],
    ids=["hypot", "census", "product"],
)
def test_its_plugins(plugins, body, expected):
    flags = [f"--plugin={STORED / 'plugins' / name}.py" for name in plugins]
    assert output_of("toyc", "-", *flags, stdin=main(body)) == expected
