// RUN: toyc-opt %s --toy-scalarize | FileCheck %s

// CHECK-LABEL: @scalars(
// CHECK-NEXT:    %[[SUM:.*]] = toy.sum(%arg0 : tensor<4xf64>) to f64
// CHECK-NEXT:    %[[N:.*]] = tensor.extract %arg1[]
// CHECK-NEXT:    %[[MEAN:.*]] = arith.divf %[[SUM]], %[[N]] : f64
// CHECK-NEXT:    %[[BOX:.*]] = tensor.from_elements %[[MEAN]] : tensor<f64>
// CHECK-NEXT:    toy.sub %arg0, %[[MEAN]] : (tensor<4xf64>, f64) -> tensor<4xf64>
// CHECK-NEXT:    toy.print %[[BOX]]
func.func @scalars(%a: tensor<4xf64>, %n: tensor<f64>) {
  %0 = toy.sum(%a : tensor<4xf64>) to tensor<f64>
  %1 = toy.div %0, %n : tensor<f64>
  %2 = toy.sub %a, %1 : (tensor<4xf64>, tensor<f64>) -> tensor<4xf64>
  toy.print %1 : tensor<f64>
  return
}

// CHECK-LABEL: @one_element_is_not_rank_0(
// CHECK-NEXT:    toy.neg %arg0 : tensor<1xf64>
func.func @one_element_is_not_rank_0(%a: tensor<1xf64>) {
  %0 = toy.neg %a : tensor<1xf64>
  return
}
