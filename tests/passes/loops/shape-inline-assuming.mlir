// RUN: toyc-opt %s --shape-inline-assuming | FileCheck %s

// CHECK-LABEL: @dissolves(
// CHECK-NEXT:    toy.check %arg1, "stays"
// CHECK-NEXT:    %[[X:.*]] = arith.negf %arg0
// CHECK-NEXT:    return %[[X]]
func.func @dissolves(%x: f64, %ok: i1) -> f64 {
  %w = toy.check %ok, "stays"
  %0 = shape.assuming %w -> (f64) {
    %1 = shape.assuming %w -> (f64) {
      %2 = arith.negf %x : f64
      shape.assuming_yield %2 : f64
    }
    shape.assuming_yield %1 : f64
  }
  return %0 : f64
}
