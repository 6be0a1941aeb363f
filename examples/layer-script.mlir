// Schedules layer.mlir. Each tile of 6 x 16 results is summed, biased and clamped by itself.
!op = !transform.any_op

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !op {transform.readonly}) {
    %relu = transform.structured.match ops{["linalg.max"]} in %module : (!op) -> !op

    // Blocks for threads, and in them tiles for registers. Both take in all that leads to them.
    %block, %blocks = transform.structured.fuse %relu tile_sizes [48, 96] {use_forall}
      : (!op) -> (!op, !op)
    %tile, %columns, %rows = transform.structured.fuse %block tile_sizes [6, 16] interchange [1, 0]
      : (!op) -> (!op, !op, !op)

    // Only the product has a third loop. It takes 16 steps of its sum at a time.
    %product = transform.structured.match ops{["linalg.matmul"]} in %rows : (!op) -> !op
    %steps, %sum = transform.structured.tile_using_for %product tile_sizes [0, 0, 16]
      : (!op) -> (!op, !op)

    %layer = transform.structured.match ops{["func.func"]} in %module : (!op) -> !op
    transform.structured.vectorize_children_and_apply_patterns %layer : (!op) -> !op
    transform.yield
  }
}
