"""Has torch-mlir lower a graph to linalg on tensors, and says which operation it could not."""

from __future__ import annotations

import re

from torch import fx
from torch_mlir import ir
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.extras.fx_importer import FxImporter
from torch_mlir.passmanager import PassManager

from toyc import ToyError
from toyc.importers.torch.views import spell_out_views

_PASSES = (
    "builtin.module(torchdynamo-export-to-torch-backend-pipeline"
    "{backend-legal-ops=aten.flatten.using_ints,aten.unflatten.int},"
    " torch-backend-to-linalg-on-tensors-backend-pipeline)"
)


def as_linalg(graph: fx.Graph) -> str:
    """The text holds no weight, since those are arguments."""
    spell_out_views(graph)
    context = ir.Context()
    context.enable_multithreading(False)
    torch_dialect.register_dialect(context)
    importer = FxImporter(context=context)
    try:
        function = importer.import_stateless_graph(graph)
        # Dynamo compiles again for a size of 1, so an unknown size never has to broadcast.
        function.attributes["torch.assume_strict_symbolic_shapes"] = ir.UnitAttr.get(context)
        PassManager.parse(_PASSES, context).run(importer.module.operation)
    except (ir.MLIRError, NotImplementedError) as error:
        raise ToyError(_refusal(str(error))) from error
    return str(importer.module.operation.get_asm(enable_debug_info=True))


def _refusal(said: str) -> str:
    """An operation that torch-mlir has never heard of is a `torch.operator` with a name."""
    named = re.search(r'name = "torch\.([\w.]+)"', said) or re.search(
        r"[\"']torch\.((?:aten|prims?)\.[\w.]+)", said
    )
    place = re.search(r'"([^"]+)":(\d+):\d+', said)
    what = f"'{named[1]}'" if named else "this graph"
    where = f" at {place[1]}:{place[2]}" if place else ""
    reason = "" if named else f": {said.strip()}"
    return f"toyc cannot compile {what}{where}, since torch-mlir does not lower it{reason}"
