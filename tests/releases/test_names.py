"""Every flag, pass, operation and public name that a release had is still there."""

import json
from pathlib import Path

import pytest
from helpers import output_of

import toyc.extend
from toyc import pipeline
from toyc.dialects.everything import with_every_dialect
from toyc.tools.repl import loop as repl


@pytest.fixture(params=["0.1.0", "format-2"])
def names(request):
    return json.loads((Path(__file__).parent / request.param / "names.json").read_text())


@pytest.mark.parametrize("command", ["toyc", "toyc-opt"])
def test_flags(names, command):
    offered = output_of(command, "--help").replace(",", " ").split()
    assert [flag for flag in names[command] if flag not in offered] == []


def test_passes_and_their_options(names):
    for flag, then in names["passes"].items():
        now = pipeline.PASSES[flag]
        assert now.optional or not then["optional"], flag
        for option, values in then["options"].items():
            assert set(values.split("|")) <= set(now.options[option].split("|")), flag


def test_other_names(names):
    assert set(names["stages"]) <= set(pipeline.STAGES)
    assert set(names["repl"]) <= set(repl.COMMANDS)
    assert set(names["toyc.extend"]) <= set(toyc.extend.__all__)
    assert set(names["operations"]) <= set(with_every_dialect().operations)
