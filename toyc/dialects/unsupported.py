"""The operations of MLIR 22 that toyc lacks, in the dialects of which it has most.

An error does not take one of these for a misspelling, and the manual lists them.
"""

from __future__ import annotations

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
