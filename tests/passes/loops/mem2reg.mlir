// RUN: toyc-opt %s --mem2reg | FileCheck %s

// CHECK-LABEL: @nested(
// CHECK-NEXT:    %[[TOTAL:.*]] = affine.for {{.*}} iter_args(%[[OUTER:.*]] = %arg0) -> (f64) {
// CHECK-NEXT:      %[[ROW:.*]] = affine.for {{.*}} iter_args(%[[INNER:.*]] = %[[OUTER]]) -> (f64) {
// CHECK-NEXT:        %[[NEXT:.*]] = arith.addf %[[INNER]], %arg0
// CHECK-NEXT:        affine.yield %[[NEXT]]
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.yield %[[ROW]]
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[TOTAL]]
func.func @nested(%x: f64) -> f64 {
  %cell = memref.alloca() : memref<1xf64>
  affine.store %x, %cell[0] : memref<1xf64>
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      %0 = affine.load %cell[0] : memref<1xf64>
      %1 = arith.addf %0, %x : f64
      affine.store %1, %cell[0] : memref<1xf64>
    }
  }
  %2 = affine.load %cell[0] : memref<1xf64>
  return %2 : f64
}

// CHECK-LABEL: @stay_in_memory(
// CHECK-COUNT-3: memref.alloca
// CHECK-COUNT-3: affine.store
func.func @stay_in_memory(%x: f64, %c: i1) {
  %two = memref.alloca() : memref<2xf64>
  %printed = memref.alloca() : memref<1xf64>
  %conditional = memref.alloca() : memref<1xf64>
  affine.store %x, %two[0] : memref<2xf64>
  affine.store %x, %printed[0] : memref<1xf64>
  toy.print %printed : memref<1xf64>
  scf.if %c {
    affine.store %x, %conditional[0] : memref<1xf64>
  }
  %0 = affine.load %conditional[0] : memref<1xf64>
  return
}
