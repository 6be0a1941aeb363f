!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%module: !op {transform.readonly}) {
    // <source>:1:30: loops of 200, 100, 300
    %i, %j, %k = "step.nest"(%module) {function = "main", number = 0, digest = "a2178c07"} : (!op) -> (!op, !op, !op)
    %k_load = "step.find"(%k) {load = 1} : (!op) -> (!op)
    "step.program"(%module) {digest = "a2178c07", signature = "product(float64[200, 300], float64[300, 100])"} : (!op) -> ()

    // <source>:1:30: tiled this, for a micro-kernel of 6 x 8 results
    %i_tile, %j_tile = "step.tile"(%i, %j) {sizes = [102, 16]} : (!op, !op) -> (!op, !op)
    %k_tile = "step.tile"(%k) {sizes = [150]} : (!op) -> (!op)
    "step.split_reduction"(%k) : (!op) -> ()
    %i_keep, %j_keep, %i_keep.2 = "step.keep_results"(%k_tile, %i, %i, %j) {accumulate = true} : (!op, !op, !op, !op) -> (!op, !op, !op)
    %i_loop = "step.find"(%i_keep.2) {loop = 0} : (!op) -> (!op)
    "step.interchange"(%j_keep, %k_tile) : (!op, !op) -> ()
    "step.interchange"(%i_keep, %k_tile) : (!op, !op) -> ()
    %j_tile.2 = "step.tile"(%j_keep) {sizes = [8]} : (!op) -> (!op)
    %j_pack, %k_pack, %j_pack.2 = "step.pack"(%k_load, %i_keep, %j_tile.2, %k, %j_keep) : (!op, !op, !op, !op, !op) -> (!op, !op, !op)
    "step.interchange"(%j_pack, %k_pack) : (!op, !op) -> ()
    %i_tile.2 = "step.tile"(%i_keep) {sizes = [6]} : (!op) -> (!op)
    "step.pad"(%j_keep) {multiple = 4} : (!op) -> ()
    "step.pad"(%i_keep) {multiple = 6} : (!op) -> ()
    %i_rest = "step.unroll"(%i_keep) {factor = 6, jam = true} : (!op) -> (!op)
    %j_rest = "step.vectorize"(%j_keep) {width = 8, tail = 4} : (!op) -> (!op)
    "step.coalesce"(%i_tile, %j_tile) : (!op, !op) -> ()

    // <source>:1:30: cut this loop into chunks for threads, if it is large enough
    "step.parallelize"(%j_tile) {grain = 16384} : (!op) -> ()

    // <source>:1:30: vectorised this loop, 4 elements at a time
    %i_rest.2 = "step.vectorize"(%i_loop) {width = 4} : (!op) -> (!op)

    // <source>:1:30: vectorised this loop, 4 elements at a time
    %j_rest.2 = "step.vectorize"(%j_pack.2) {width = 4} : (!op) -> (!op)

    // <source>:1:30: vectorised this loop, 4 elements at a time
    %j_rest.3 = "step.vectorize"(%j) {width = 4} : (!op) -> (!op)
    transform.yield
  }
}
