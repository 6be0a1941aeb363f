"""What must stay in step with the code."""

import ast
import io
import json
import runpy
import subprocess
import tomllib
from contextlib import redirect_stderr, redirect_stdout
from functools import partial

import pytest
from generated import FILES
from helpers import (
    PATH,
    ROOT,
    in_a_child,
    main,
    printed,
    python,
    run,
    run_lines,
    shared,
    tool,
    without_addresses,
)

from toyc.driver.compilation import Compilation
from toyc.ir.text.resources import MlirSource
from toyc.tools import main as cli
from toyc.tools import process


@pytest.mark.parametrize("name", FILES)
def test_a_generated_file_is_current(name):
    assert (ROOT / name).read_text(encoding="utf-8") == FILES[name](), "run `make generated`"


def test_every_package_is_installed():
    script = "import setuptools; print(*setuptools.setup(script_args=['-q', 'check']).packages)"
    folders = [path.parent.relative_to(ROOT) for path in (ROOT / "toyc").rglob("__init__.py")]
    found = {".".join(folder.parts) for folder in folders}
    assert set(python(script, cwd=ROOT).splitlines()[-1].split()) == found | {"toyc.samples"}


def toyc_in_a_child(words, **options):
    """As `subprocess.run`, but forked from here, which spares each case the imports."""

    def action():
        with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            status = process.guarded(lambda: cli.run(words))
        return json.dumps([status, out.getvalue(), err.getvalue()])

    return subprocess.CompletedProcess(words, *json.loads(in_a_child(action)))


@pytest.mark.parametrize("layer", ["core", "data", "control", "numpy", "training"])
def test_the_shared_cases(layer, monkeypatch):
    judge = runpy.run_path(str(shared("run-cases")))
    run(main("print(sum(arange(1 + 1)));"))  # Compiles the runtime, for the children to inherit.
    monkeypatch.setattr(subprocess, "run", toyc_in_a_child)
    faults = {
        (name, level): judge["fault"](case, judge["LEVELS"][level])
        for name, case in tomllib.loads(shared(f"cases/{layer}.toml").read_text("utf-8")).items()
        for level in case.get("levels", judge["LEVELS"])
    }
    assert faults
    assert {case: fault for case, fault in faults.items() if fault} == {}


def test_stablehlos_own_programs(monkeypatch):
    monkeypatch.setattr(Compilation, "verify_each", False)
    verdict = runpy.run_path(str(shared("stablehlo/run")))["verdict"]
    verdicts = {path.name: verdict(path) for path in shared("stablehlo").rglob("*.mlir")}
    assert verdicts
    assert {name: said for name, said in verdicts.items() if said != "right"} == {}


@pytest.mark.parametrize("folder", ["outside-mlir", "outside-vectors"])
def test_mlir_that_other_people_wrote(folder):
    programs = sorted(shared(folder).glob("*.out"))
    assert programs
    for wanted in programs:
        source, compilation = (
            MlirSource(wanted.name, wanted.with_suffix(".mlir").read_text()),
            Compilation(),
        )
        got = printed(partial(compilation.run, compilation.advance(source, "jit")))
        assert without_addresses(got).split() == wanted.read_text().split(), wanted.name


def test_the_shared_faults(optimise):
    wanted = sorted(shared("faults").glob("*.expected"))
    assert wanted
    for path in wanted:
        (program,) = (each for each in map(path.with_suffix, (".toy", ".mlir")) if each.exists())
        flags = [] if optimise else ["-emit=jit"]
        done = toyc_in_a_child([str(program), "--precision=full", *flags])
        assert done.stdout.split() == path.read_text().split(), path.name


def test_the_shared_faults_of_calls_from_python(monkeypatch):
    tool("mlir-opt")
    monkeypatch.setenv("PATH", PATH)
    cases = runpy.run_path(str(shared("faults/calls.py")))["CASES"]
    assert cases
    failed = [name for name, case in cases.items() if in_a_child(lambda: str(case())) != "None"]  # noqa: B023
    assert failed == []


@pytest.mark.parametrize("folder", ["cases/mlir", "transform"])
def test_the_shared_mlir_cases(folder, tmp_path):
    files = sorted(shared(folder).glob("*.mlir"))
    assert files
    assert [fault for file in files for fault in run_lines(file, tmp_path)] == []


@pytest.mark.parametrize("chapter", range(1, 8))
def test_the_tutorials_own_tests(chapter, tmp_path):
    files = sorted(shared(f"upstream-toy-tests/Ch{chapter}").iterdir())
    assert files
    assert [fault for file in files for fault in run_lines(file, tmp_path)] == []


def test_only_the_ir_assigns_to_its_own_parts():
    """Everything else goes through methods, which keep the links between the parts in step."""
    parts = {"type", "results", "regions", "operands", "blocks", "arguments", "parent"}
    assignments = [
        f"{path.name}:{node.lineno}"
        for folder in ("passes", "transforms", "analysis", "dialects")
        for path in (ROOT / "toyc" / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if node.attr in parts and not ast.unparse(node.value).startswith(("self", "draft"))
    ]
    assert assignments == []
