// RUN: toyc-opt %s --split-input-file --func-mark-short | FileCheck %s

// 2 steps, 2 calls, and 2 x 20 steps.
// CHECK:       module attributes {toy.short}
// CHECK-NEXT:    @row() attributes {toy.cold}
// CHECK:         @main() attributes {toy.cold}
func.func private @row() {
  affine.for %j = 0 to 20 {}
  return
}
func.func @main() {
  affine.for %i = 0 to 2 { func.call @row() : () -> () }
  return
}

// -----

// Twice as many are too many. So may a recursion be, or a function that others call.
// CHECK-NOT: toy.short
// CHECK-NOT: toy.cold
func.func private @row() {
  affine.for %j = 0 to 20 {}
  return
}
func.func @main() {
  affine.for %i = 0 to 4 { func.call @row() : () -> () }
  return
}

// -----

func.func private @again() {
  func.call @again() : () -> ()
  return
}
func.func @main() {
  func.call @again() : () -> ()
  return
}

// -----

func.func @main(%n: index) {
  affine.for %i = 0 to 10 {}
  return
}
