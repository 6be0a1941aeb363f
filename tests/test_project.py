"""What must stay in step with the code."""

import configparser

import pytest
from generated import FILES
from helpers import ROOT, command, run_lines, shared, tool

from toyc.frontend import parser


@pytest.mark.parametrize("name", FILES)
def test_a_generated_file_is_current(name):
    assert (ROOT / name).read_text(encoding="utf-8") == FILES[name](), "run `make generated`"


def test_the_grammar_has_no_conflicts():
    assert parser.tables().sr_conflicts == parser.tables().rr_conflicts == []


def test_every_package_is_installed():
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    folders = [path.parent.relative_to(ROOT) for path in (ROOT / "toyc").rglob("__init__.py")]
    found = {".".join(folder.parts) for folder in folders}
    assert set(setup["options"]["packages"].split()) == found | {"toyc.samples"}


@pytest.mark.parametrize("layer", ["core", "data", "control"])
def test_the_shared_cases(layer):
    done = command(
        "python", shared("run-cases"), shared(f"cases/{layer}.toml"), "--toyc", tool("toyc")
    )
    assert done.returncode == 0, done.stdout


def test_the_shared_mlir_cases(tmp_path):
    files = sorted(shared("cases/mlir").glob("*.mlir"))
    assert files
    assert [fault for file in files for fault in run_lines(file, tmp_path)] == []


@pytest.mark.parametrize("chapter", range(1, 8))
def test_the_tutorials_own_tests(chapter, tmp_path):
    files = sorted(shared(f"upstream-toy-tests/Ch{chapter}").iterdir())
    assert files
    assert [fault for file in files for fault in run_lines(file, tmp_path)] == []
