// RUN: toyc-opt %s --toy-reduce-strength | FileCheck %s

// A fourth power would round three times.
// CHECK-LABEL: @powers(
// CHECK:         toy.mul %arg0, %arg0
// CHECK-NEXT:    toy.pow
func.func @powers(%a: tensor<4xf64>) -> (tensor<4xf64>, tensor<4xf64>) {
  %two = toy.constant dense<2.0> : tensor<f64>
  %four = toy.constant dense<4.0> : tensor<f64>
  %0 = toy.pow %a, %two : (tensor<4xf64>, tensor<f64>) -> tensor<4xf64>
  %1 = toy.pow %a, %four : (tensor<4xf64>, tensor<f64>) -> tensor<4xf64>
  return %0, %1 : tensor<4xf64>, tensor<4xf64>
}
