// RUN: toyc-opt %s --scf-specialize-full-tiles --scf-forall-to-parallel | FileCheck %s

// CHECK-LABEL: func.func @tiles(
// CHECK:         scf.parallel
// CHECK-NEXT:      func.call @tiles.chunk(
func.func @tiles(%a: memref<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %r = scf.for %i = %c0 to %n step %c4 iter_args(%same = %a) -> (memref<?xf32>) {
    %scratch = memref.alloc() : memref<4xf32>
    %v = vector.load %scratch[%c0] : memref<4xf32>, vector<4xf32>
    vector.store %v, %same[%i] : memref<?xf32>, vector<4xf32>
    memref.dealloc %scratch : memref<4xf32>
    scf.yield %same : memref<?xf32>
  } {toy.forall}
  return
}

// CHECK-LABEL: func.func @prints(
// CHECK-NOT:     scf.parallel
// CHECK-NOT:     toy.forall
func.func @prints(%n: index) {
  scf.for %i = %n to %n step %n { vector.print %i : index } {toy.forall}
  return
}

// CHECK-LABEL: func.func @masked(
// CHECK:         %[[N:.*]] = affine.min
// CHECK:         scf.if
// CHECK-NEXT:      vector.create_mask %c4
// CHECK:         } else {
// CHECK-NEXT:      vector.create_mask %[[N]]
func.func @masked(%a: memref<?xf32>, %n: index, %v: vector<4xf32>) {
  scf.for %i = %n to %n step %n {
    %lanes = affine.min affine_map<(i)[n] -> (4, n - i)>(%i)[%n]
    %mask = vector.create_mask %lanes : vector<4xi1>
    vector.maskedstore %a[%i], %mask, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  }
  return
}

// CHECK-LABEL: func.func private @tiles.tile(
// CHECK:         memref.alloca() : memref<4xf32>
// CHECK-NOT:     memref.dealloc
