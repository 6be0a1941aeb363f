// RUN: toyc-opt %s --affine-tile-products="virtual-vector-size=8" | FileCheck %s

// Six panels of 32 columns, rows that are read in place, and a wide and a narrow micro-kernel.
// CHECK-LABEL: @product(
// CHECK:         memref.alloca() {{.*}} : memref<6x96x32xf64>
// CHECK:         memref.prefetch %arg1
// CHECK:         .load %arg0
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

// Constant weights are packed once, into a global, and the micro-kernel asks for them early.
memref.global "private" constant @weights : memref<512x96xf64> = dense<2.0>
// CHECK-LABEL: @layer(
// CHECK:         %[[PACKED:.*]] = memref.get_global @layer.once.result
// CHECK:         scf.if
// CHECK-NEXT:      llvm.fence acquire
// CHECK-NEXT:    } else {
// CHECK-NEXT:      call @layer.once(%[[PACKED]])
// CHECK-NEXT:      llvm.fence release
// CHECK:         vector.load %[[PACKED]]
// CHECK:         memref.prefetch %[[PACKED]]
func.func @layer(%a: memref<30x512xf64>, %out: memref<30x96xf64> {llvm.noalias}) {
  %zero = arith.constant 0.0 : f64
  %b = memref.get_global @weights : memref<512x96xf64>
  affine.for %i = 0 to 30 {
    affine.for %j = 0 to 96 {
      %0 = affine.for %k = 0 to 512 iter_args(%sum = %zero) -> f64 {
        %x = affine.load %a[%i, %k] : memref<30x512xf64>
        %y = affine.load %b[%k, %j] : memref<512x96xf64>
        %term = arith.mulf %x, %y : f64
        %next = arith.addf %sum, %term fastmath<reassoc> : f64
        affine.yield %next : f64
      } {toy.reduction = 0.0 : f64}
      affine.store %0, %out[%i, %j] : memref<30x96xf64>
    } {toy.independent}
  } {toy.independent}
  return
}

// A whole program runs once, so it would gain nothing from that.
// CHECK-LABEL: @main(
// CHECK-NOT:     llvm.fence
// CHECK:         return
func.func @main() {
  %zero = arith.constant 0.0 : f64
  %b = memref.get_global @weights : memref<512x96xf64>
  %out = memref.alloc() : memref<95x96xf64>
  affine.for %i = 0 to 95 {
    affine.for %j = 0 to 96 {
      %0 = affine.for %k = 0 to 512 iter_args(%sum = %zero) -> f64 {
        %x = affine.load %b[%k, %i] : memref<512x96xf64>
        %y = affine.load %b[%k, %j] : memref<512x96xf64>
        %term = arith.mulf %x, %y : f64
        %next = arith.addf %sum, %term fastmath<reassoc> : f64
        affine.yield %next : f64
      } {toy.reduction = 0.0 : f64}
      affine.store %0, %out[%i, %j] : memref<95x96xf64>
    } {toy.independent}
  } {toy.independent}
  return
}
