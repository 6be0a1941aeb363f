"""Every dialect that toyc can read. Compiling Toy needs no list of them, so it never loads this."""

from toyc.dialects import (
    affine,
    arith,
    bufferization,
    cf,
    compute,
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
    vector,
)  # fmt: skip
from toyc.dialects.affine import shorthand
from toyc.ir import builtin
from toyc.ir.registry import Registry

DIALECTS = (
    builtin, *toy.MODULES, compute, fusion, runtime, func, arith, math, tensor, shape,
    bufferization, memref, affine, shorthand, scf, vector, cf, *llvm.MODULES, linalg,
)  # fmt: skip


# The operations of MLIR 22 that toyc lacks, in the dialects of which it has most. An error does not
# take one of these for a misspelling, and the manual lists them.
_BY_DIALECT = {
    "affine": "delinearize_index dma_start dma_wait linearize_index prefetch",
    "arith": "scaling_extf scaling_truncf",
    "bufferization": "alloc_tensor clone dealloc dealloc_tensor materialize_in_destination",
    "cf": "switch",
    "func": "call_indirect constant",
    "linalg": """conv_2d_nchw_fchw_q conv_2d_ngchw_gfchw_q conv_2d_nhwc_fhwc_q conv_2d_nhwc_hwcf_q
        conv_2d_nhwgc_gfhwc_q conv_3d_ndhwc_dhwcf_q depthwise_conv_2d_nhwc_hwc_q
        depthwise_conv_2d_nhwc_hwcm_q fill_rng_2d pack quantized_batch_matmul quantized_matmul
        softmax unpack winograd_filter_transform winograd_input_transform
        winograd_output_transform""",
    "memref": """alloca_scope alloca_scope.return assume_alignment atomic_rmw atomic_yield
        distinct_objects dma_start dma_wait generic_atomic_rmw memory_space_cast rank realloc
        transpose view""",
    "scf": "execute_region forall forall.in_parallel index_switch",
    "tensor": "bitcast gather parallel_insert_slice rank scatter",
    "vector": """bitcast compressstore contract deinterleave expandload extract_strided_slice gather
        insert_strided_slice interleave multi_reduction outerproduct scalable.extract
        scalable.insert scan scatter shape_cast to_elements transpose type_cast vscale""",
}

UNSUPPORTED = [f"{dialect}.{op}" for dialect, ops in _BY_DIALECT.items() for op in ops.split()]


def with_every_dialect(registry: Registry | None = None) -> Registry:
    """Add them to a registry, once, so that they hide nothing that a plug-in has added since."""
    registry = registry or Registry()
    if not registry.unsupported:
        registry.load(*DIALECTS)
        registry.unsupported = UNSUPPORTED
    return registry
