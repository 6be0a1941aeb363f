"""Runs the RUN lines of the FileCheck files in `passes/`."""

import pytest
from helpers import ROOT, run_lines

from toyc import pipeline

FILES = sorted((ROOT / "tests" / "passes").glob("*.mlir"))


@pytest.mark.parametrize("file", FILES, ids=lambda path: path.stem)
def test_file(file, tmp_path):
    assert not (faults := run_lines(file, tmp_path)), faults[0]


def test_every_pass_has_a_file():
    words = {word.partition("=")[0] for file in FILES for word in file.read_text().split()}
    assert [flag for flag in pipeline.PASSES if f"--{flag}" not in words] == []
