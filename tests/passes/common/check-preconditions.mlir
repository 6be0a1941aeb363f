// RUN: toyc-opt %s --check-preconditions | FileCheck %s

// CHECK-LABEL: @proved(
// CHECK-NOT:     toy.check
// CHECK-NOT:     scf.if
func.func @proved(%a: memref<?xf64>, %x: f64) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %a, %c0 : memref<?xf64>
  affine.for %i = 0 to %n {
    affine.store %x, %a[%i] : memref<?xf64>
  }
  return
}

// CHECK-LABEL: @foreseen(
// CHECK:         scf.if
// CHECK-NEXT:      affine.for
// CHECK-NEXT:        affine.store
// CHECK:         } else {
// CHECK:             toy.check {{.*}} "a store's subscript {} is out of range
// CHECK:           } {toy.fallback}
func.func @foreseen(%a: memref<?xf64>, %n: index, %x: f64) {
  affine.for %i = 0 to %n {
    affine.store %x, %a[%i] : memref<?xf64>
  }
  return
}

// CHECK-LABEL: @loaded_from_memory(
// CHECK-NOT:     scf.if
// CHECK:         affine.for
// CHECK:           toy.check
// CHECK-NEXT:      memref.store
func.func @loaded_from_memory(%a: memref<?xf64>, %places: memref<8xindex>, %x: f64) {
  affine.for %i = 0 to 8 {
    %place = affine.load %places[%i] : memref<8xindex>
    memref.store %x, %a[%place] : memref<?xf64>
  }
  return
}

// CHECK-LABEL: @division(
// CHECK:         toy.check {{.*}} "integer division by zero"
// CHECK:         toy.check {{.*}}overflow
// CHECK-NEXT:    arith.divsi
func.func @division(%a: i32, %b: i32) -> i32 {
  %q = arith.divsi %a, %b : i32
  return %q : i32
}
