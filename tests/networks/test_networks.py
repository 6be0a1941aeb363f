"""Two small networks as torch-mlir lowers them, against what PyTorch gave. See `export.py`."""

from pathlib import Path

import numpy as np
import pytest
from helpers import parse_ir, through_mlir_opt

import toyc
from toyc.dialects import compute, fusion
from toyc.driver.compilation import Compilation

HERE = Path(__file__).parent
each_network = pytest.mark.parametrize("name", ["convolutional", "transformer"])


def example(name):
    *arguments, result = dict(sorted(np.load(HERE / f"{name}.npz").items())).values()
    return arguments, result


def lowered(name, stage):
    module = parse_ir((HERE / f"{name}.mlir").read_text())
    Compilation().lower(module, stage)
    return module


@each_network
def test_it_agrees_with_pytorch(name):
    arguments, result = example(name)
    got = toyc.compile(HERE / f"{name}.mlir").main(*arguments)
    np.testing.assert_allclose(got, result, atol=1e-5, strict=True)


def test_a_batch_of_any_size():
    (images,), result = example("convolutional")
    main = toyc.compile(HERE / "convolutional.mlir").main
    for rows in ([1], [1, 0, 0, 1, 0]):
        np.testing.assert_allclose(main(images[rows]), result[rows], atol=1e-5)


def test_a_token_that_is_not_in_the_table_is_an_error():
    (tokens, mask), _ = example("transformer")
    with pytest.raises(toyc.ToyError, match=r"transformer\.mlir:.* smaller than dim size"):
        toyc.compile(HERE / "transformer.mlir").main(tokens + 11, mask)


@each_network
@pytest.mark.parametrize("stage", ["mlir-tensor", "mlir-vector"])
def test_a_stage_runs_after_real_mlir_has_read_it(name, stage, monkeypatch):
    monkeypatch.setattr(Compilation, "verify_each", False)
    arguments, result = example(name)
    main = toyc.compile(through_mlir_opt(lowered(name, stage)), language="mlir").main
    np.testing.assert_allclose(main(*arguments), result, atol=1e-5)


def test_what_follows_a_convolution_shares_its_loops():
    groups = lowered("convolutional", "mlir-tensor").find(fusion.Fused)
    large = [
        each for each in groups if each.result.type.rank == 4 and each.result.type.shape[2] > 1
    ]
    # Four convolutions and a pooling, three of them with a padding to be copied into.
    assert sum(bool(each.find(compute.Reduce)) for each in large) == 5
    assert len(large) <= 8
