"""Networks as PyTorch has them, and as torch-mlir lowers them to linalg."""

import warnings

import torch
import transformers
from torch_mlir import fx

warnings.simplefilter("ignore")

Example = tuple[torch.nn.Module, tuple[torch.Tensor, ...]]
"""A network, and arguments for it."""


class OneOutput(torch.nn.Module):
    """transformers gives a record of outputs, and torch-mlir wants a tensor."""

    def __init__(self, inner: torch.nn.Module, field: str) -> None:
        super().__init__()
        self.inner, self.field = inner, field
        for part in inner.modules():
            part._non_persistent_buffers_set.clear()  # torch-mlir cannot find such buffers.
        self.eval()

    def forward(self, *arguments: torch.Tensor) -> torch.Tensor:
        return getattr(self.inner(*arguments), self.field)


def _classifier(network: torch.nn.Module) -> Example:
    return OneOutput(network, "logits"), (torch.randn(1, 3, 224, 224),)


def resnet18() -> Example:
    name = "microsoft/resnet-18"
    return _classifier(transformers.ResNetForImageClassification.from_pretrained(name))


def minilm() -> Example:
    name = "sentence-transformers/all-MiniLM-L6-v2"
    network = transformers.AutoModel.from_pretrained(name, attn_implementation="eager")
    tokens, mask = torch.randint(1000, 20000, (1, 128)), (torch.arange(128) < 100).long()[None]
    return OneOutput(network, "last_hidden_state"), (tokens, mask)


def mobilenet_v2() -> Example:
    """Its weights are random. One batch sets the statistics, or its outputs would all vanish."""
    config = transformers.MobileNetV2Config(num_labels=1000)
    network = transformers.MobileNetV2ForImageClassification(config).train()
    for part in network.modules():
        if isinstance(part, torch.nn.BatchNorm2d):
            part.momentum = 1.0
    network(torch.randn(4, 3, 224, 224))
    return _classifier(network)


def vit_tiny() -> Example:
    """Its weights are random."""
    config = transformers.ViTConfig(
        hidden_size=192,
        num_attention_heads=3,
        intermediate_size=768,
        num_labels=1000,
        attn_implementation="eager",
    )
    return _classifier(transformers.ViTForImageClassification(config))


def as_linalg(network: torch.nn.Module, arguments: tuple[torch.Tensor, ...]) -> str:
    return str(fx.export_and_import(network, *arguments, output_type="linalg-on-tensors"))
