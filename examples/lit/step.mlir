// RUN: toyc-opt %s --plugin %answer --peel | FileCheck %s

// CHECK:      %[[FIRST:.*]] = arith.constant 2 : index
// CHECK-NEXT: vector.print %[[FIRST]]
// CHECK-NEXT: affine.for %{{.*}} = 5 to 10 step 3
func.func @main() {
  affine.for %i = 2 to 10 step 3 {
    vector.print %i : index
  }
  return
}
