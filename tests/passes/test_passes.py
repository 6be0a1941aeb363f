"""Runs the RUN lines of the FileCheck files under `tests/`."""

import pytest
from helpers import ROOT, run_lines

from toyc import pipeline

FILES = sorted(path for path in (ROOT / "tests").rglob("*.mlir") if "// RUN:" in path.read_text())


@pytest.mark.parametrize("file", FILES, ids=lambda path: path.stem)
def test_file(file, tmp_path):
    assert not (faults := run_lines(file, tmp_path)), faults[0]


def test_every_pass_has_a_file():
    words = {word.partition("=")[0] for file in FILES for word in file.read_text().split()}
    assert [flag for flag in pipeline.PASSES if f"--{flag}" not in words] == []


@pytest.mark.parametrize("rule", pipeline.ORDER, ids=lambda rule: f"{rule.first} {rule.second}")
def test_the_order_of_the_table(rule):
    levels = [[row.flag for row in pipeline.passes_to("jit", level)] for level in (True, False)]
    with_both = [flags for flags in levels if rule.first in flags and rule.second in flags]
    assert with_both
    for flags in with_both:
        assert flags.index(rule.first) < flags.index(rule.second), rule.reason
