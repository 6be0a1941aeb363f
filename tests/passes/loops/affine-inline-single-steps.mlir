// RUN: toyc-opt %s --affine-inline-single-steps | FileCheck %s

// CHECK-LABEL: @once_and_never(
// CHECK-NEXT:    %[[X:.*]] = affine.load %arg0[symbol(%arg1)]
// CHECK-NEXT:    %[[SUM:.*]] = arith.addf %arg2, %[[X]]
// CHECK-NEXT:    return %[[SUM]]
func.func @once_and_never(%a: memref<?xf64>, %n: index, %start: f64) -> f64 {
  %0 = affine.for %i = %n to affine_map<()[n] -> (n + 6)>()[%n] step 6 iter_args(%s = %start) -> f64 {
    %x = affine.load %a[symbol(%n)] : memref<?xf64>
    %next = arith.addf %s, %x : f64
    affine.yield %next : f64
  }
  %1 = affine.for %i = 8 to 8 iter_args(%s = %0) -> f64 {
    %next = arith.mulf %s, %s : f64
    affine.yield %next : f64
  }
  return %1 : f64
}

// Two steps, and at most one.
// CHECK-LABEL: @left_alone(
// CHECK-COUNT-2: affine.for
func.func @left_alone(%a: memref<?xf64>, %n: index, %x: f64) {
  affine.for %i = 0 to 7 step 6 {
    affine.store %x, %a[%i] : memref<?xf64>
  }
  affine.for %i = 0 to min affine_map<()[n] -> (1, n)>()[%n] {
    affine.store %x, %a[%i] : memref<?xf64>
  }
  return
}
