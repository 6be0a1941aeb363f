// RUN: toyc-opt %s --affine-parallelize | FileCheck %s
// RUN: toyc-opt %s --affine-parallelize --convert-parallel-to-launch | FileCheck %s --check-prefix=LAUNCH

// CHECK-LABEL: @sum(
// CHECK:         %[[PARTS:.*]] = memref.alloca() {{.*}} memref<4xf64>
// CHECK:         scf.parallel (%[[CHUNK:.*]]) = (%c0) to (%c4) step (%c1) {
// CHECK-NEXT:      func.call @sum.chunk(%[[CHUNK]],
// CHECK:         affine.for {{.*}} iter_args(%{{.*}} = %arg1)
// CHECK-NEXT:      affine.load %[[PARTS]]
// LAUNCH:        toy.launch @sum.chunk[%c4](
func.func @sum(%a: memref<65536xf64>, %start: f64) -> f64 {
  %0 = affine.for %i = 0 to 65536 iter_args(%sum = %start) -> f64 {
    %x = affine.load %a[%i] : memref<65536xf64>
    %next = arith.addf %sum, %x fastmath<reassoc> : f64
    affine.yield %next : f64
  } {toy.reduction = 0.0 : f64}
  return %0 : f64
}

// Small, unmarked, and with an effect.
// CHECK-LABEL: @left_alone(
// CHECK-NOT:     scf.parallel
func.func @left_alone(%a: memref<65536xf64>, %x: f64) {
  affine.for %i = 0 to 1000 {
    affine.store %x, %a[%i] : memref<65536xf64>
  } {toy.independent}
  affine.for %i = 0 to 65536 {
    affine.store %x, %a[%i] : memref<65536xf64>
  }
  affine.for %i = 0 to 65536 {
    affine.store %x, %a[%i] : memref<65536xf64>
    vector.print %x : f64
  } {toy.independent}
  return
}

// A function that prints needs the caller's thread.
// CHECK-LABEL: @by_hand(
// LAUNCH-LABEL: @by_hand(
// LAUNCH-NOT:    toy.launch
// LAUNCH:        scf.parallel
func.func @by_hand(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    func.call @prints(%i) : (index) -> ()
  }
  return
}

func.func private @prints(%i: index) {
  vector.print %i : index
  return
}
