"""Products that a script of the transform dialect has scheduled, beside toyc's own."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from measuring import Figure, side_by_side

import toyc

EXAMPLES = Path(__file__).parent.parent / "examples"
SIZE = 480

TILES_ONLY = """
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(
      %module: !transform.any_op, %product: !transform.op<"linalg.matmul">) {
    %tile, %loop = transform.structured.tile_using_forall %product tile_sizes [96, 240]
      : (!transform.op<"linalg.matmul">) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
"""


def figures() -> Iterator[Figure]:
    """The layer of the course's lesson, which is a product with a bias and a ReLU."""
    x, w, bias = np.random.default_rng(0).random((3, SIZE, SIZE), np.float32)
    layer = EXAMPLES / "layer.mlir"
    own = toyc.compile(layer).layer
    for work, script in (
        ("a layer that a script tiles, fuses and vectorises", EXAMPLES / "layer-script.mlir"),
        ("the same, where the script only tiles its product", TILES_ONLY),
    ):
        scripted = toyc.compile(layer, schedule=script).layer
        np.testing.assert_allclose(scripted(x, w, bias), np.maximum(x @ w + bias, 0), rtol=1e-4)
        calls = (partial(each, x, w, bias) for each in (scripted, own))
        seconds = side_by_side(*calls, rounds=9, warm=True)
        yield Figure(work, seconds[1] / seconds[0], "x toyc's own speed", 0.5, seconds=(*seconds,))
