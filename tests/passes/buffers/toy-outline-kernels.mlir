// RUN: toyc-opt %s --toy-group --toy-guard --one-shot-bufferize --toy-outline-kernels | FileCheck %s

// CHECK-LABEL: @sizes_inside_a_region(
// CHECK:         toy.fused
// CHECK:         toy.check
// CHECK-COUNT-2: func.call @kernel(%arg0, %{{.*}}) : (memref<?xf64>, memref<?xf64>) -> ()
// CHECK:         toy.fused ins(%arg1 : memref<4xf64>)
// CHECK:       func.func private @kernel(
// CHECK-NEXT:    toy.fused
// CHECK-NOT:   func.func
func.func @sizes_inside_a_region(%a: tensor<?xf64>, %known: tensor<4xf64>, %ok: i1) {
  %outside = toy.neg %a : tensor<?xf64>
  %w = toy.check %ok, "no"
  %0 = toy.neg %a : tensor<?xf64>
  %1 = toy.neg %a : tensor<?xf64>
  %2 = toy.neg %known : tensor<4xf64>
  return
}
