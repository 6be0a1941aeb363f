"""Runs the listings in the README and the manual, and follows their links."""

import doctest
import re
import runpy
import shutil
from functools import partial

import pytest
from helpers import ROOT, command, printed, tool

import toyc
from toyc.dialects.everything import UNSUPPORTED, with_every_dialect

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def listings(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def pages_with(language):
    pages = [page for page in PAGES if listings(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda path: path.stem)


@pages_with("console")
def test_commands_print_what_is_shown(page, tmp_path):
    """`$ cat NAME` makes that file, and any other command is run."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    if "git apply" in page.read_text("utf-8"):  # It changes the compiler.
        shutil.copytree(ROOT / "toyc", tmp_path / "toyc")
    for step in re.split(r"^\$ ", "".join(listings(page, "console")), flags=re.M)[1:]:
        line, _, shown = step.partition("\n")
        if line.startswith("cat "):
            (tmp_path / line[4:]).write_text(shown)
            continue
        for name in re.findall(r"\b(?:lli|mlir-opt|cc|git|lit)\b", line):
            tool("FileCheck" if name == "lit" else name)
        done = command("bash", "-o", "pipefail", "-c", f"exec 2>&1; {line}", cwd=tmp_path)
        assert (done.returncode, re.sub(r" +\n", "\n", done.stdout)) == (0, shown), line


@pages_with("pycon")
def test_python_sessions(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    if "dask" in "".join(listings(page, "pycon")):
        pytest.importorskip("distributed")
    session = doctest.DocTestParser().get_doctest(
        "".join(listings(page, "pycon")), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner().run(session).failed == 0


def test_the_manual_lists_the_operations_that_are_not_supported():
    rows = re.findall(
        r"^\| `(\w+)` \| ((?:`[\w.]+`(?:, )?)+) \|$",
        (ROOT / "docs/mlir.md").read_text("utf-8"),
        re.M,
    )
    assert [
        f"{dialect}.{op.strip('`')}" for dialect, ops in rows for op in ops.split(", ")
    ] == UNSUPPORTED
    assert with_every_dialect().operations.keys().isdisjoint(UNSUPPORTED)


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(
            r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")
        ):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_compiler_on_one_page_runs_each_sample_that_needs_no_more(sample):
    page = ROOT / "examples" / "whole_compiler.py"
    assert len(page.read_text().splitlines()) <= 80
    run_page = partial(runpy.run_path(str(page))["main"], str(sample))
    if re.search(r"grad\(|load\(", sample.read_text()):
        with pytest.raises(toyc.ToyError, match=r"must be replaced|rank is not known"):
            run_page()
    else:
        assert printed(run_page).split() == sample.with_suffix(".out").read_text().split()


def test_every_mark_is_in_the_manuals_table():
    table = (ROOT / "docs" / "mlir.md").read_text("utf-8").partition("## Marks")[2]
    source = "".join(path.read_text("utf-8") for path in (ROOT / "toyc").rglob("*.py"))
    constants = re.findall(r'^[A-Z_, ]+ = ("(?:toy|llvm)\.\w+"(?:, "toy\.\w+")*)$', source, re.M)
    marks = {name for each in constants for name in re.findall(r'"(.*?)"', each)}
    assert len(marks) > 12
    assert [mark for mark in marks if f"`{mark}" not in table] == []
