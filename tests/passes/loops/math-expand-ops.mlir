// RUN: toyc-opt %s --math-expand-ops | FileCheck %s

// CHECK-LABEL: @expanded(
// CHECK-NOT:     math.{{exp|log|tanh}}
// CHECK:         arith.shli {{.*}} : vector<4xi64>
// CHECK-NOT:     math.{{exp|log|tanh}}
func.func @expanded(%v: vector<4xf64>, %x: f64) -> (vector<4xf64>, f64) {
  %0 = math.exp %v : vector<4xf64>
  %1 = math.log %x : f64
  %2 = math.tanh %1 : f64
  return %0, %2 : vector<4xf64>, f64
}

// CHECK-LABEL: @left_alone(
// CHECK-NEXT:    math.erf
// CHECK-NEXT:    math.sqrt
func.func @left_alone(%x: f64, %y: f64) -> (f64, f64) {
  %0 = math.erf %x : f64
  %1 = math.sqrt %y : f64
  return %0, %1 : f64, f64
}
