"""The samples: their expected output, and the runner that checks it."""

import shutil

import pytest
from helpers import ROOT, SAMPLES, output_of, run, shown
from sample_oracles import ORACLES

from toyc.driver.compilation import Compilation
from toyc.tools import samples


def test_sample(sample, optimise):
    assert run(sample.read_text(), optimise) == sample.with_suffix(".out").read_text()


@pytest.mark.parametrize("oracle", ORACLES)
def test_the_expected_output_is_numpys(oracle):
    expected = (ROOT / "samples" / f"{oracle.__name__}.out").read_text()
    assert "".join(each if isinstance(each, str) else shown(each) for each in oracle()) == expected


def test_the_runner_lists_every_sample():
    table = output_of("toyc", "samples")
    assert all(sample.stem in table for sample in SAMPLES)
    assert f"{len(SAMPLES)} of {len(SAMPLES)} samples" in table


def test_the_runner_shows_and_runs_one():
    text = output_of("toyc", "samples", "hello")
    assert "var a = [[1, 2, 3], [4, 5, 6]];" in text
    assert text.endswith((ROOT / "samples" / "hello.out").read_text())


def test_the_runner_fails_if_one_differs(tmp_path, monkeypatch, capsys):
    for suffix in ("toy", "out"):
        shutil.copy(ROOT / "samples" / f"hello.{suffix}", tmp_path)
    (tmp_path / "wrong.toy").write_text("# [bold]text[/x]\ndef main() { print(1); }")
    (tmp_path / "wrong.out").write_text("2.000000\n")
    monkeypatch.setattr(samples, "files", lambda package: tmp_path)
    assert samples.run(Compilation(), None, None) == 1
    out, err = capsys.readouterr()
    assert "1 of 2 samples" in out
    assert "[bold]text[/x]" in out
    assert "-2.000000\n+1.000000" in err
