"""Says what a picture shows, with ResNet-18 compiled by toyc.

    pip install torch==2.13.0 torch-mlir transformers pillow
    python examples/classify.py cat.jpg

PyTorch only describes the network. The first run downloads its weights, 47 MB, and writes
resnet18.mlir in the current folder, for you to read or to give to `toyc explain`.
"""

import sys
from pathlib import Path

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from PIL import Image, ImageOps
from torch_mlir import fx

import toyc

MODEL = "microsoft/resnet-18"
SIDE = 224
MEAN, DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
"""Of red, green and blue in ImageNet, on which the network was trained."""


class Scores(torch.nn.Module):
    """transformers gives a record of outputs, and torch-mlir wants a tensor."""

    def __init__(self) -> None:
        super().__init__()
        self.network = transformers.ResNetForImageClassification.from_pretrained(MODEL)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.network(images).logits.softmax(-1)


def as_linalg() -> str:
    example = torch.zeros(1, 3, SIDE, SIDE)
    return str(fx.export_and_import(Scores().eval(), example, output_type="linalg-on-tensors"))


def pixels_of(path: str) -> NDArray[np.float64]:
    """A batch of one picture: its middle, with each colour as a plane of its own."""
    picture = ImageOps.exif_transpose(Image.open(path)).convert("RGB")
    middle = ImageOps.fit(picture, (SIDE, SIDE), bleed=1 / 16)
    return ((np.asarray(middle) / 255 - MEAN) / DEVIATION).transpose(2, 0, 1)[None]


def main(picture: str) -> None:
    try:
        pixels = pixels_of(picture)
    except OSError as error:
        sys.exit(f"cannot read the picture: {error}")
    network = Path("resnet18.mlir")
    if not network.exists():
        network.write_text(as_linalg())
    (chances,) = toyc.compile(network).main(pixels)
    labels = transformers.AutoConfig.from_pretrained(MODEL).id2label
    for best in np.argsort(-chances)[:5]:
        print(f"{chances[best]:6.1%}  {labels[best]}")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit("usage: python classify.py PICTURE")
