// RUN: toyc-opt %s --toy-shape-inference | FileCheck %s

// CHECK-LABEL: @infers({{.*}}) -> tensor<f64>
// CHECK-NEXT:    toy.transpose(%arg0 : tensor<?x1xf64>) to tensor<1x?xf64>
// CHECK-NEXT:    toy.add {{.*}} -> tensor<4x1x3xf64>
// CHECK-NEXT:    toy.sum({{.*}}) to tensor<f64>
toy.func @infers(%a: tensor<?x1xf64>, %b: tensor<4x1x3xf64>) -> tensor<*xf64> {
  %0 = toy.cast %a : tensor<?x1xf64> to tensor<*xf64>
  %1 = toy.transpose(%0 : tensor<*xf64>) to tensor<*xf64>
  %2 = toy.add %1, %b : (tensor<*xf64>, tensor<4x1x3xf64>) -> tensor<*xf64>
  %3 = toy.sum(%2 : tensor<*xf64>) to tensor<*xf64>
  toy.return %3 : tensor<*xf64>
}

// CHECK-LABEL: @generic(
// CHECK-NEXT:    toy.neg %arg0 : tensor<*xf64>
toy.func @generic(%a: tensor<*xf64>) {
  %0 = toy.neg %a : tensor<*xf64>
  toy.return
}

// CHECK-LABEL: @other_dialects_keep_their_types(
// CHECK-NEXT:    toy.neg %arg0 : tensor<2xf64>
// CHECK-NEXT:    tensor.cast %{{.*}} : tensor<2xf64> to tensor<*xf64>
func.func @other_dialects_keep_their_types(%a: tensor<2xf64>) -> tensor<*xf64> {
  %0 = toy.neg %a : (tensor<2xf64>) -> tensor<*xf64>
  return %0 : tensor<*xf64>
}
