// RUN: toyc-opt %s --affine-tile-columns | FileCheck %s

// CHECK-LABEL: @columns(
// CHECK:         %[[PARTIAL:.*]] = memref.alloca() {{.*}} : memref<4x600xf64>
// CHECK:         affine.for {{.*}} step 8 {
// CHECK-NEXT:      affine.for %[[J:.*]] = 0 to
// CHECK:             affine.for %[[I:.*]] = {{.*}} iter_args
// CHECK-NEXT:          affine.load %arg0[%[[I]], %[[J]]]
// CHECK:         affine.store %{{.*}}, %[[PARTIAL]]
// CHECK:         affine.for %[[SLAB:.*]] = 0 to 4 iter_args
// CHECK-NEXT:      affine.load %[[PARTIAL]][%[[SLAB]],
// CHECK:         affine.store %{{.*}}, %arg1
func.func @columns(%a: memref<600x600xf64>, %out: memref<600xf64>) {
  %zero = arith.constant 0.0 : f64
  affine.for %j = 0 to 600 {
    %0 = affine.for %i = 0 to 600 iter_args(%sum = %zero) -> f64 {
      %x = affine.load %a[%i, %j] : memref<600x600xf64>
      %next = arith.addf %sum, %x fastmath<reassoc> : f64
      affine.yield %next : f64
    } {toy.reduction = 0.0 : f64}
    affine.store %0, %out[%j] : memref<600xf64>
  } {toy.independent}
  return
}

// CHECK-LABEL: @rows(
// CHECK-NOT:     memref.alloc
func.func @rows(%a: memref<600x600xf64>, %out: memref<600xf64>) {
  %zero = arith.constant 0.0 : f64
  affine.for %j = 0 to 600 {
    %0 = affine.for %i = 0 to 600 iter_args(%sum = %zero) -> f64 {
      %x = affine.load %a[%j, %i] : memref<600x600xf64>
      %next = arith.addf %sum, %x fastmath<reassoc> : f64
      affine.yield %next : f64
    } {toy.reduction = 0.0 : f64}
    affine.store %0, %out[%j] : memref<600xf64>
  } {toy.independent}
  return
}

// CHECK-LABEL: @ordered(
// CHECK-NOT:     memref.alloc
func.func @ordered(%a: memref<600x600xf64>, %out: memref<600xf64>) {
  %zero = arith.constant 0.0 : f64
  affine.for %j = 0 to 600 {
    %0 = affine.for %i = 0 to 600 iter_args(%sum = %zero) -> f64 {
      %x = affine.load %a[%i, %j] : memref<600x600xf64>
      %next = arith.addf %sum, %x : f64
      affine.yield %next : f64
    } {toy.reduction = 0.0 : f64}
    affine.store %0, %out[%j] : memref<600xf64>
  } {toy.independent}
  return
}
