// RUN: toyc-opt %s --buffer-loop-hoisting | FileCheck %s

// The iterations now share the buffer, so the mark would be false.
// CHECK-LABEL: @hoisted(
// CHECK-NEXT:    memref.alloca
// CHECK-NEXT:    affine.for
// CHECK-NOT:     toy.independent
func.func @hoisted(%x: f64) {
  affine.for %i = 0 to 8 {
    %tile = memref.alloca() : memref<4xf64>
    affine.store %x, %tile[0] : memref<4xf64>
  } {toy.independent}
  return
}

// CHECK-LABEL: @one_for_each_thread(
// CHECK:         scf.parallel
// CHECK-NEXT:      memref.alloca
func.func @one_for_each_thread(%x: f64, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %tile = memref.alloca() : memref<4xf64>
    memref.store %x, %tile[%c0] : memref<4xf64>
  }
  return
}
