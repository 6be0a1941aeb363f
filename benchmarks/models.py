"""Networks as PyTorch has them, and as torch-mlir lowers them to linalg."""

import warnings
from pathlib import Path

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


def vit_base() -> Example:
    name = "google/vit-base-patch16-224"
    kind = transformers.ViTForImageClassification
    return _classifier(kind.from_pretrained(name, attn_implementation="eager"))


class Step(OneOutput):
    """A decoder's scores for one more token, given each layer's keys and values for the others."""

    def forward(self, token: torch.Tensor, *cached: torch.Tensor) -> torch.Tensor:
        cache = transformers.DynamicCache()
        for layer, (keys, values) in enumerate(zip(cached[::2], cached[1::2], strict=True)):
            cache.update(keys, values, layer)
        return getattr(self.inner(token, past_key_values=cache), self.field)


def distilgpt2_step() -> Example:
    name = "distilbert/distilgpt2"
    network = transformers.AutoModelForCausalLM.from_pretrained(name, attn_implementation="eager")
    tokens = torch.randint(1000, 20000, (1, 129))
    layers = network(tokens[:, :-1]).past_key_values.layers
    cached = [each.contiguous() for layer in layers for each in (layer.keys, layer.values)]
    return Step(network, "logits"), (tokens[:, -1:].clone(), *cached)


def as_linalg(
    network: torch.nn.Module, arguments: tuple[torch.Tensor, ...], unknown_axis: int | None = None
) -> str:
    """With `unknown_axis`, that has one unknown size in all the arguments that have it."""
    shapes = None
    if unknown_axis is not None:
        # PyTorch takes a size of 1 in an example to be fixed.
        twice = [each.repeat_interleave(2, 0) for each in arguments]
        arguments = arguments if unknown_axis else tuple(twice)
        shapes = torch.export.ShapesCollection()
        for each in (each for each in arguments if each.dim() > unknown_axis):
            shapes[each] = {unknown_axis: torch.export.Dim.DYNAMIC}
    program = torch.export.export(network, arguments, dynamic_shapes=shapes)
    return str(fx.export_and_import(program, output_type="linalg-on-tensors"))


def save_as_onnx(network: torch.nn.Module, arguments: tuple[torch.Tensor, ...], path: Path) -> None:
    torch.onnx.export(network, arguments, path, verbose=False)
