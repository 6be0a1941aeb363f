"""Rewrites the two small networks beside it, and what PyTorch computes with them.

It needs the packages of `make networks`. The tests that read its files need none of them.
"""

from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch_mlir import fx


def convolution(inputs, outputs, size, **options):
    norm = nn.BatchNorm2d(outputs)
    for statistic in (norm.running_mean, norm.running_var, norm.weight, norm.bias):
        nn.init.uniform_(statistic, 0.5, 1.5)
    return nn.Sequential(nn.Conv2d(inputs, outputs, size, padding=size // 2, **options), norm)


class Convolutional(nn.Module):
    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(convolution(3, 8, 3, stride=2), nn.ReLU(), nn.MaxPool2d(3, 2, 1))
        self.block = nn.Sequential(
            convolution(8, 14, 1),
            nn.ReLU6(),
            convolution(14, 14, 3, groups=14),
            convolution(14, 8, 3),
        )
        self.head = nn.Sequential(
            nn.Upsample(scale_factor=2), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(8, 5)
        )

    def forward(self, images):
        x = self.stem(images)
        return self.head(x + self.block(x))


class Transformer(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.norm = nn.Embedding(11, 20), nn.LayerNorm(20)
        self.qkv = nn.Linear(20, 60)
        self.feed = nn.Sequential(nn.Linear(20, 36), nn.GELU(), nn.Linear(36, 20), nn.Tanh())

    def forward(self, tokens, mask):
        x = self.norm(self.embed(tokens))
        q, k, v = self.qkv(x).reshape(1, -1, 3, 2, 10).permute(2, 0, 3, 1, 4)
        scores = (q @ k.transpose(-1, -2)).masked_fill(~mask, -1e9)
        x = x + (scores.softmax(-1) @ v).transpose(1, 2).flatten(2)
        return torch.cat([x[:, :1], self.feed(x)], dim=1)


@torch.no_grad()
def export(network, *arguments, **options):
    path = Path(__file__).with_name(f"{type(network).__name__.lower()}.mlir")
    linalg = fx.export_and_import(
        network.eval(), *arguments, output_type="linalg-on-tensors", **options
    )
    path.write_text(str(linalg))
    np.savez_compressed(path.with_suffix(".npz"), *arguments, result=network(*arguments))


if __name__ == "__main__":
    torch.manual_seed(0)
    any_batch = [{0: torch.export.Dim("batch", max=64)}]
    export(Convolutional(), torch.randint(-4, 5, (2, 3, 28, 28)).float(), dynamic_shapes=any_batch)
    export(Transformer(), torch.randint(11, (1, 37)), torch.arange(37) < 30)
