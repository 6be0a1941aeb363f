// RUN: toyc-opt %s --affine-tile-transposes="virtual-vector-size=2" | FileCheck %s

// CHECK-LABEL: @transpose(
// CHECK:         %[[COPY:.*]] = memref.alloca()
// CHECK:         %[[A:.*]] = vector.load %arg0
// CHECK:         %[[B:.*]] = vector.load %arg0
// CHECK:         vector.shuffle %[[A]], %[[B]] [0, 2]
// CHECK-NEXT:    vector.shuffle %[[A]], %[[B]] [1, 3]
// CHECK:         %[[X:.*]] = affine.load %[[COPY]]
// CHECK:         affine.store %[[X]], %arg1
func.func @transpose(%a: memref<96x96xf64>, %out: memref<96x96xf64>) {
  affine.for %i = 0 to 96 {
    affine.for %j = 0 to 96 {
      %x = affine.load %a[%j, %i] : memref<96x96xf64>
      affine.store %x, %out[%i, %j] : memref<96x96xf64>
    } {toy.independent}
  } {toy.independent}
  return
}

// CHECK-LABEL: @unmarked(
// CHECK-NOT:     vector
func.func @unmarked(%a: memref<96x96xf64>, %out: memref<96x96xf64>) {
  affine.for %i = 0 to 96 {
    affine.for %j = 0 to 96 {
      %x = affine.load %a[%j, %i] : memref<96x96xf64>
      affine.store %x, %out[%i, %j] : memref<96x96xf64>
    }
  }
  return
}

// CHECK-LABEL: @in_place(
// CHECK-NOT:     vector
func.func @in_place(%a: memref<96x96xf64>, %out: memref<96x96xf64>) {
  affine.for %i = 0 to 96 {
    affine.for %j = 0 to 96 {
      %x = affine.load %a[%j, %i] : memref<96x96xf64>
      affine.store %x, %a[%i, %j] : memref<96x96xf64>
    } {toy.independent}
  } {toy.independent}
  return
}
