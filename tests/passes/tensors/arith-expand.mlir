// RUN: toyc-opt %s --arith-expand | FileCheck %s

// CHECK-LABEL: @expanded(
// CHECK:         math.sqrt {{.*}} : vector<4xf32>
// CHECK:         arith.divf
// CHECK:         arith.mulf %arg1, %arg1
// CHECK-NEXT:    arith.mulf
// CHECK-NEXT:    return
func.func @expanded(%v: vector<4xf32>, %x: f32) -> (vector<4xf32>, f32) {
  %three = arith.constant 3 : i64
  %0 = math.rsqrt %v : vector<4xf32>
  %1 = math.fpowi %x, %three : f32, i64
  return %0, %1 : vector<4xf32>, f32
}

// CHECK-LABEL: @on_a_tensor(
// CHECK-NEXT:    math.absi
func.func @on_a_tensor(%a: tensor<?xi8>) -> tensor<?xi8> {
  %0 = math.absi %a : tensor<?xi8>
  return %0 : tensor<?xi8>
}
