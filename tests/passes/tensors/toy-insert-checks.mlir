// RUN: toyc-opt %s --toy-insert-checks --canonicalize | FileCheck %s

// The sizes are the arguments', and are compared only once.
// CHECK-LABEL: @once(
// CHECK:         %[[N:.*]] = tensor.dim %arg0, %c1
// CHECK-NEXT:    %[[M:.*]] = tensor.dim %arg1, %c0
// CHECK-NEXT:    %[[OK:.*]] = arith.cmpi eq, %[[N]], %[[M]]
// CHECK-NEXT:    toy.check %[[OK]], "cannot add tensors of shapes {}x1 and {}x1: they do not broadcast"(%[[N]], %[[M]])
// CHECK-NEXT:    toy.add {{.*}} {checked}
// CHECK-NEXT:    toy.mul {{.*}} {checked}
func.func @once(%a: tensor<1x?xf64>, %b: tensor<?x1xf64>) -> tensor<?x1xf64> {
  %0 = toy.transpose(%a : tensor<1x?xf64>) to tensor<?x1xf64>
  %1 = toy.add %0, %b : tensor<?x1xf64>
  %2 = toy.mul %b, %1 : tensor<?x1xf64>
  return %2 : tensor<?x1xf64>
}

// CHECK-LABEL: @outlives_its_operation(
// CHECK:         toy.check %false, "cannot take the max of no elements: the shape is 0"
// CHECK-NEXT:    return
func.func @outlives_its_operation(%a: tensor<0xf64>) {
  %0 = toy.max(%a : tensor<0xf64>) to tensor<f64>
  return
}

// CHECK-LABEL: @proved(
// CHECK-NOT:     check
func.func @proved(%a: tensor<?x1xf64>, %b: tensor<3xf64>) -> tensor<f64> {
  %0 = toy.add %a, %b : (tensor<?x1xf64>, tensor<3xf64>) -> tensor<?x3xf64>
  %1 = toy.sum(%0 : tensor<?x3xf64>) to tensor<f64>
  return %1 : tensor<f64>
}
