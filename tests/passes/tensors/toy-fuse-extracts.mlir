// RUN: toyc-opt %s --toy-fuse-extracts | FileCheck %s

// CHECK-LABEL: @one_element(
// CHECK-NEXT:    %[[X:.*]] = tensor.extract %arg0[%arg2, %arg1]
// CHECK-NEXT:    arith.negf %[[X]]
func.func @one_element(%a: tensor<8x9xf64>, %i: index, %j: index) -> f64 {
  %0 = toy.transpose(%a : tensor<8x9xf64>) to tensor<9x8xf64>
  %1 = toy.neg %0 : tensor<9x8xf64>
  %2 = tensor.extract %1[%i, %j] : tensor<9x8xf64>
  return %2 : f64
}

// CHECK-LABEL: @stored_anyway(
// CHECK-NEXT:    %[[ALL:.*]] = toy.neg
// CHECK-NEXT:    tensor.extract %[[ALL]]
func.func @stored_anyway(%a: tensor<8xf64>, %i: index) -> (tensor<8xf64>, f64) {
  %0 = toy.neg %a : tensor<8xf64>
  %1 = tensor.extract %0[%i] : tensor<8xf64>
  return %0, %1 : tensor<8xf64>, f64
}
