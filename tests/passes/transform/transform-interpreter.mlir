// RUN: toyc-opt %s --transform-interpreter=debug-bind-trailing-args=linalg.matmul --test-transform-dialect-erase-schedule 2>&1 | FileCheck %s
// RUN: mlir-opt %s --transform-interpreter=debug-bind-trailing-args=linalg.matmul --test-transform-dialect-erase-schedule 2>&1 | FileCheck %s
// RUN: toyc-opt %s --mlir-print-op-generic | mlir-opt | toyc-opt | mlir-opt --mlir-print-op-generic | toyc-opt --transform-interpreter=debug-bind-trailing-args=linalg.matmul --test-transform-dialect-erase-schedule 2>&1 | FileCheck %s

// CHECK-DAG:   remark: one of two
// CHECK-DAG:   IR printer: the exponential
// CHECK-LABEL: func.func @sum(
// CHECK:         scf.for
// CHECK:           vector.mask {{.*}}
// CHECK:           vector.multi_reduction <add>
// CHECK-LABEL: func.func @f(
// CHECK:         scf.forall (%{{.*}}) in (3)
// CHECK:           linalg.fill
// CHECK:           call @sum(
// CHECK:           linalg.exp
// CHECK:           tensor.parallel_insert_slice
// CHECK-NOT:   transform.named_sequence
!op = !transform.any_op

func.func @f(%a: tensor<12x10xf32>, %b: tensor<10x8xf32>, %e: tensor<12x8xf32>) -> tensor<12x8xf32> {
  %zero = arith.constant 0.0 : f32
  %zeros = linalg.fill ins(%zero : f32) outs(%e : tensor<12x8xf32>) -> tensor<12x8xf32>
  %p = linalg.matmul ins(%a, %b : tensor<12x10xf32>, tensor<10x8xf32>) outs(%zeros : tensor<12x8xf32>) -> tensor<12x8xf32>
  %r = linalg.exp {last} ins(%p : tensor<12x8xf32>) outs(%e : tensor<12x8xf32>) -> tensor<12x8xf32>
  return %r : tensor<12x8xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @first(%ops: !op {transform.readonly}) -> !op {
    %one, %other = transform.split_handle %ops : (!op) -> (!op, !op)
    transform.yield %one : !op
  }
  transform.named_sequence @__transform_main(%module: !op {transform.readonly}, %named: !transform.op<"linalg.matmul">) {
    %product = transform.cast %named : !transform.op<"linalg.matmul"> to !op
    %exp = transform.structured.match interface{LinalgOp} attributes {last} in %module : (!op) -> !op
    %fill = transform.structured.match ops{["linalg.fill"]} filter_result_type = tensor<12x8xf32> in %module : (!op) -> !op
    %both = transform.merge_handles deduplicate %product, %fill, %product : !op
    transform.foreach %both : !op {
    ^bb0(%each: !op):
      transform.debug.emit_remark_at %each, "one of two" : !op
    }
    transform.print %exp {name = "the exponential"} : !op
    %function = transform.get_parent_op %exp {op_name = "func.func"} : (!op) -> !op
    %tile, %loop = transform.structured.tile_using_forall %exp num_threads [3] : (!op) -> (!op, !op)
    %fused, %same = transform.structured.fuse_into_containing_op %both into %loop : (!op, !op) -> (!op, !op)
    transform.apply_patterns to %function { transform.apply_patterns.canonicalization } {apply_cse} : !op
    %inner = transform.include @first failures(propagate) (%fused) : (!op) -> !op
    %piece, %sum = transform.structured.tile_using_for %inner tile_sizes [0, 0, 4] : (!op) -> (!op, !op)
    transform.structured.vectorize %piece vector_sizes [4, 8, 4] : !op
    %new, %call = transform.loop.outline %sum {func_name = "sum"} : (!op) -> (!op, !op)
    %tidy = transform.apply_registered_pass "cse" to %function : (!op) -> !op
    transform.yield
  }
}
