// Lesson 7: 7 does not divide 480, so the last tile of each column is masked.
!op = !transform.any_op

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !op {transform.readonly}) {
    %product = transform.structured.match ops{["linalg.matmul"]} in %module : (!op) -> !op
    %rows, %threads = transform.structured.tile_using_forall %product tile_sizes [7]
      : (!op) -> (!op, !op)
    %tile, %loops:2 = transform.structured.tile_using_for %rows tile_sizes [0, 8, 4]
      : (!op) -> (!op, !op, !op)
    transform.structured.vectorize %tile vector_sizes [7, 8, 4] : !op
    transform.yield
  }
}
