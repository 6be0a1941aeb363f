// RUN: toyc-opt %s --affine-tile-products="virtual-vector-size=8" | FileCheck %s

// Six panels of 32 columns, a strip of six rows, and a wide and a narrow micro-kernel.
// CHECK-LABEL: @product(
// CHECK:         memref.alloca() {{.*}} : memref<6x96x32xf64>
// CHECK:         memref.prefetch %arg1
// CHECK:         memref.alloca() {{.*}} : memref<6x104xf64>
// CHECK-COUNT-6: arith.mulf {{.*}} : vector<32xf64>
// CHECK-COUNT-6: arith.mulf {{.*}} : vector<8xf64>
// CHECK:         arith.negf
// CHECK-NEXT:    affine.store %{{.*}}, %arg2
func.func @product(%a: memref<96x96xf64>, %b: memref<96x?xf64>, %out: memref<96x?xf64>, %n: index) {
  %zero = arith.constant 0.0 : f64
  affine.for %i = 0 to 96 {
    affine.for %j = 0 to %n {
      %0 = affine.for %k = 0 to 96 iter_args(%sum = %zero) -> f64 {
        %x = affine.load %a[%i, %k] : memref<96x96xf64>
        %y = affine.load %b[%k, %j] : memref<96x?xf64>
        %term = arith.mulf %x, %y : f64
        %next = arith.addf %sum, %term fastmath<reassoc> : f64
        affine.yield %next : f64
      } {toy.reduction = 0.0 : f64}
      %1 = arith.negf %0 : f64
      affine.store %1, %out[%i, %j] : memref<96x?xf64>
    } {toy.independent}
  } {toy.independent}
  return
}

// The loop between the results and the reduction carries nothing, so this is no contraction.
// CHECK-LABEL: @repeated(
// CHECK-NOT:     memref.alloc
func.func @repeated(%a: memref<96x96xf64>, %out: memref<96x96xf64>, %zero: f64) {
  affine.for %i = 0 to 96 {
    affine.for %j = 0 to 96 {
      affine.for %again = 0 to 2 {
        %0 = affine.for %k = 0 to 96 iter_args(%sum = %zero) -> f64 {
          %x = affine.load %a[%i, %k] : memref<96x96xf64>
          affine.yield %x : f64
        }
        affine.store %0, %out[%i, %j] : memref<96x96xf64>
      }
    } {toy.independent}
  } {toy.independent}
  return
}

// An element that belongs to one result alone gains nothing.
// CHECK-LABEL: @no_reuse(
// CHECK-NOT:     memref.alloc
func.func @no_reuse(%a: memref<96x96xf64>, %b: memref<96x96xf64>, %out: memref<96x96xf64>) {
  %zero = arith.constant 0.0 : f64
  affine.for %i = 0 to 96 {
    affine.for %j = 0 to 96 {
      %0 = affine.for %k = 0 to 96 iter_args(%sum = %zero) -> f64 {
        %x = affine.load %a[%i, %k] : memref<96x96xf64>
        %y = affine.load %b[%i, %j] : memref<96x96xf64>
        %term = arith.mulf %x, %y : f64
        %next = arith.addf %sum, %term fastmath<reassoc> : f64
        affine.yield %next : f64
      } {toy.reduction = 0.0 : f64}
      %1 = arith.negf %0 : f64
      affine.store %1, %out[%i, %j] : memref<96x96xf64>
    } {toy.independent}
  } {toy.independent}
  return
}
