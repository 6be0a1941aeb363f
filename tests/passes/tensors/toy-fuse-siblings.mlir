// RUN: toyc-opt %s --toy-fuse --toy-fuse-siblings | FileCheck %s

// CHECK-LABEL: @range(
// CHECK-NEXT:    %[[BOTH:.*]]:2 = toy.fused ins(%arg0 : tensor<9xf64>) -> (f64, f64)
// CHECK:           toy.min
// CHECK-NEXT:      toy.max
// CHECK:         arith.subf %[[BOTH]]#1, %[[BOTH]]#0
func.func @range(%a: tensor<9xf64>) -> f64 {
  %0 = toy.min(%a : tensor<9xf64>) to f64
  %1 = toy.max(%a : tensor<9xf64>) to f64
  %2 = arith.subf %1, %0 : f64
  return %2 : f64
}

// One needs the other, and the third reads another tensor.
// CHECK-LABEL: @apart(
// CHECK-NOT:     :2 = toy.fused
func.func @apart(%a: tensor<9xf64>, %b: tensor<9xf64>) -> (f64, f64) {
  %0 = toy.max(%a : tensor<9xf64>) to f64
  %1 = arith.negf %0 : f64
  %2 = toy.add %a, %1 : (tensor<9xf64>, f64) -> tensor<9xf64>
  %3 = toy.sum(%2 : tensor<9xf64>) to f64
  %4 = toy.sum(%b : tensor<9xf64>) to f64
  return %3, %4 : f64, f64
}

// Cheap arithmetic on a large tensor shares a pass too. A costly function does not.
// CHECK-LABEL: @elements(
// CHECK-NEXT:    :2 = toy.fused ins(%arg0 : tensor<5000xf64>)
// CHECK:           toy.mul
// CHECK-NEXT:      toy.add
// CHECK:         = toy.fused
// CHECK:           toy.exp
!large = tensor<5000xf64>
func.func @elements(%a: !large) -> (!large, !large, !large) {
  %0 = toy.mul %a, %a : !large
  %1 = toy.add %a, %a : !large
  %2 = toy.exp %a : !large
  return %0, %1, %2 : !large, !large, !large
}
