"""Runs the listings in the README and the manual, and follows their links."""

import doctest
import re
import shutil

import pytest
from helpers import ROOT, command, tool

from toyc.dialects.unsupported import UNSUPPORTED
from toyc.pipeline import standard_registry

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
    for step in re.split(r"^\$ ", "".join(listings(page, "console")), flags=re.M)[1:]:
        line, _, shown = step.partition("\n")
        if line.startswith("cat "):
            (tmp_path / line[4:]).write_text(shown)
            continue
        for name in re.findall(r"\b(?:lli|mlir-opt|cc)\b", line):
            tool(name)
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
    assert standard_registry().operations.keys().isdisjoint(UNSUPPORTED)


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
