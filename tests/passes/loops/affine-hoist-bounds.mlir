// RUN: toyc-opt %s --affine-hoist-bounds | FileCheck %s

// Only what the bound needs moves.
// CHECK-LABEL: @chain(
// CHECK-NEXT:    arith.addi
// CHECK-NEXT:    affine.min
// CHECK-NEXT:    affine.for
// CHECK-NEXT:      arith.mulf
// CHECK-NEXT:      affine.for
func.func @chain(%out: memref<?x?xf64>, %n: index, %x: f64) {
  affine.for %i = 0 to %n {
    %twice = arith.addi %n, %n : index
    %square = arith.mulf %x, %x : f64
    %end = affine.min affine_map<()[s0] -> (s0, 100)>()[%twice]
    affine.for %j = 0 to %end {
      affine.store %square, %out[%i, %j] : memref<?x?xf64>
    }
  }
  return
}

// If `%n` is 0, the division never runs.
// CHECK-LABEL: @division(
// CHECK-NEXT:    affine.for
// CHECK-NEXT:      arith.divsi
func.func @division(%out: memref<?x?xf64>, %n: index, %all: index, %x: f64) {
  affine.for %i = 0 to %n {
    %end = arith.divsi %all, %n : index
    affine.for %j = 0 to %end {
      affine.store %x, %out[%i, %j] : memref<?x?xf64>
    }
  }
  return
}
