// RUN: toyc-opt %s --toy-join-sums | FileCheck %s

// CHECK-LABEL: @convolution(
// CHECK-NEXT:    %[[TERMS:.*]] = toy.mul
// CHECK-NEXT:    toy.sum(%[[TERMS]] : {{.*}}axis = 1{{.*}}span = 2{{.*}} to tensor<8x16xf64>
func.func @convolution(%patch: tensor<8x5x3x1xf64>, %w: tensor<5x3x16xf64>) -> tensor<8x16xf64> {
  %0 = toy.mul %patch, %w : (tensor<8x5x3x1xf64>, tensor<5x3x16xf64>) -> tensor<8x5x3x16xf64>
  %1 = toy.sum(%0 : tensor<8x5x3x16xf64>) {axis = 1} to tensor<8x3x16xf64>
  %2 = toy.sum(%1 : tensor<8x3x16xf64>) {axis = 1} to tensor<8x16xf64>
  return %2 : tensor<8x16xf64>
}

// CHECK-LABEL: @no_reuse(
// CHECK-NOT:     span
func.func @no_reuse(%a: tensor<8x5x3xf64>) -> tensor<3xf64> {
  %0 = toy.sum(%a : tensor<8x5x3xf64>) {axis = 0} to tensor<5x3xf64>
  %1 = toy.sum(%0 : tensor<5x3xf64>) {axis = 0} to tensor<3xf64>
  return %1 : tensor<3xf64>
}
