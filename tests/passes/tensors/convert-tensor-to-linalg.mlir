// RUN: toyc-opt %s --convert-tensor-to-linalg | FileCheck %s

// CHECK-LABEL: @padded(
// CHECK:         %[[FILLED:.*]] = linalg.generic
// CHECK-NOT:       scf.if
// CHECK:         tensor.insert_slice %arg0 into %[[FILLED]][1] [4] [1]
func.func @padded(%a: tensor<4xf32>, %x: f32) -> tensor<7xf32> {
  %0 = tensor.pad %a low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<7xf32>
  return %0 : tensor<7xf32>
}

// Inside, this block would read past the end of %border.
// CHECK-LABEL: @padded_from_a_table(
// CHECK:         scf.if
// CHECK:         } else {
// CHECK-NEXT:      tensor.extract
func.func @padded_from_a_table(%a: tensor<4xf32>, %border: tensor<2xf32>) -> tensor<6xf32> {
  %0 = tensor.pad %a low[2] high[0] {
  ^bb0(%i: index):
    %x = tensor.extract %border[%i] : tensor<2xf32>
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %0 : tensor<6xf32>
}

// CHECK-LABEL: @joined(
// CHECK:         tensor.insert_slice %arg0 into %{{.*}}[0] [2] [1]
// CHECK-NEXT:    tensor.insert_slice %arg1 into %{{.*}}[2] [3] [1]
func.func @joined(%a: tensor<2xi1>, %b: tensor<3xi1>) -> tensor<5xi1> {
  %0 = tensor.concat dim(0) %a, %b : (tensor<2xi1>, tensor<3xi1>) -> tensor<5xi1>
  return %0 : tensor<5xi1>
}
