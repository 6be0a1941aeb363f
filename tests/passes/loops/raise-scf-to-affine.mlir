// RUN: toyc-opt %s --raise-scf-to-affine | FileCheck %s

// CHECK-LABEL: func.func @checked(
// CHECK:         arith.cmpi sge
// CHECK-NEXT:    scf.if
// CHECK:           call @checked.nest(
// CHECK:         } else {
// CHECK:           toy.check
func.func @checked(%b: memref<?xf64>, %n: index, %x: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %size = memref.dim %b, %c0 : memref<?xf64>
    %inside = arith.cmpi ult, %i, %size : index
    %0 = toy.check %inside, "out of range"
    memref.store %x, %b[%i] : memref<?xf64>
  }
  return
}

// A subscript that is loaded is not affine.
// CHECK-LABEL: func.func @scatter(
// CHECK-NOT:     call
// CHECK:         return
func.func @scatter(%b: memref<?xf64>, %rows: memref<?xindex>, %n: index, %x: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %row = memref.load %rows[%i] : memref<?xindex>
    memref.store %x, %b[%row] : memref<?xf64>
  }
  return
}

// CHECK-LABEL: func.func private @checked.nest(
// CHECK-NEXT:    affine.for %[[I:.*]] = 0 to %arg0 {
// CHECK-NEXT:      affine.store %{{.*}}[%[[I]]]
// CHECK-NEXT:    }
