"""Every dialect that toyc can read. Compiling Toy needs no list of them, so it never loads this."""

from toyc.dialects import (
    affine,
    arith,
    bufferization,
    cf,
    compute,
    conveniences,
    forall,
    func,
    fusion,
    linalg,
    llvm,
    math,
    memref,
    runtime,
    scf,
    shape,
    tensor,
    toy,
    transform,
    vector,
)  # fmt: skip
from toyc.dialects.affine import shorthand as affine_shorthand
from toyc.dialects.transform import structured
from toyc.dialects.vector import products, rearranging
from toyc.dialects.vector import shorthand as vector_shorthand
from toyc.ir import builtin
from toyc.ir.registry import Registry

DIALECTS = (
    builtin, *toy.MODULES, compute, fusion, runtime, func, arith, math, tensor, shape,
    bufferization, memref, affine, affine_shorthand, scf, forall, conveniences, vector,
    vector_shorthand, products, rearranging, cf, *llvm.MODULES, linalg, transform, structured,
)  # fmt: skip


# The operations of MLIR 22 that toyc lacks, in the dialects of which it has most. An error does not
# take one of these for a misspelling, and the manual lists them.
_BY_DIALECT = {
    "affine": "dma_start dma_wait",
    "arith": "scaling_extf scaling_truncf",
    "bufferization": "clone dealloc dealloc_tensor materialize_in_destination",
    "cf": "switch",
    "func": "call_indirect constant",
    "linalg": """conv_2d_nchw_fchw_q conv_2d_ngchw_gfchw_q conv_2d_nhwc_fhwc_q conv_2d_nhwc_hwcf_q
        conv_2d_nhwgc_gfhwc_q conv_3d_ndhwc_dhwcf_q depthwise_conv_2d_nhwc_hwc_q
        depthwise_conv_2d_nhwc_hwcm_q fill_rng_2d pack quantized_batch_matmul quantized_matmul
        unpack winograd_filter_transform winograd_input_transform winograd_output_transform""",
    "memref": """alloca_scope alloca_scope.return atomic_rmw atomic_yield distinct_objects dma_start
        dma_wait generic_atomic_rmw memory_space_cast transpose view""",
    "tensor": "gather scatter",
    "vector": """compressstore deinterleave expandload scalable.extract scalable.insert scan
        type_cast vscale""",
}

_ADVICE = {
    "tosa": "; lower it with 'mlir-opt --pass-pipeline=\"builtin.module(func.func("
    "tosa-to-linalg-named, tosa-to-linalg, tosa-to-arith, tosa-to-tensor, tosa-to-scf), "
    "canonicalize)\"'",
}

IMPORTERS = {
    **dict.fromkeys(("stablehlo", "chlo", "sdy"), "toyc.importers.stablehlo.operations"),
    **dict.fromkeys(("tm_tensor", "ml_program"), "toyc.importers.torch.operations"),
}

UNSUPPORTED = [f"{dialect}.{op}" for dialect, ops in _BY_DIALECT.items() for op in ops.split()]


def with_every_dialect(registry: Registry | None = None) -> Registry:
    """Add them to a registry, once, so that they hide nothing that a plug-in has added since."""
    registry = registry or Registry()
    if not registry.unsupported:
        registry.load(*DIALECTS)
        registry.unsupported, registry.advice = UNSUPPORTED, _ADVICE
        registry.importers = dict(IMPORTERS)
        registry.built_in_dialects = {name.partition(".")[0] for name in registry.operations}
    return registry
