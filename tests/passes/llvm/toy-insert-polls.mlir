// RUN: toyc-opt %s --toy-insert-polls | FileCheck %s

// The inner loop sweeps over a row, so it only adds its work to the outer loop's poll.
// CHECK-LABEL: @rows(
// CHECK:         scf.for
// CHECK-NEXT:      toy.poll
// CHECK-NOT:       toy.poll
// CHECK:           toy.count_work
// CHECK-NEXT:      scf.for
// CHECK-NEXT:        memref.store
func.func @rows(%a: memref<?x?xf64>, %m: index, %n: index, %x: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %m step %c1 {
    scf.for %j = %c0 to %n step %c1 {
      memref.store %x, %a[%i, %j] : memref<?x?xf64>
    }
  }
  return
}

// CHECK-LABEL: @short(
// CHECK-NOT:     toy.poll
func.func @short() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  scf.for %i = %c0 to %c9 step %c1 {
  }
  return
}

// CHECK-LABEL: @endless(
// CHECK:         toy.poll
func.func @endless() {
  cf.br ^again
^again:
  cf.br ^again
}

// CHECK-LABEL: @recursive(
// CHECK-NEXT:    toy.check_stack
// CHECK-NEXT:    toy.poll
// CHECK-NEXT:    call @recursive
func.func @recursive() {
  call @recursive() : () -> ()
  return
}
