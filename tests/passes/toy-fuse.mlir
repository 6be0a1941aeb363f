// RUN: toyc-opt %s --toy-fuse | FileCheck %s

// CHECK-LABEL: @chain(
// CHECK-NEXT:    toy.fused ins(%arg0, %arg1 : tensor<2x3xf64>, tensor<2xf64>) -> (f64) {
// CHECK-NEXT:    ^bb0
// CHECK-NEXT:      toy.transpose
// CHECK-NEXT:      toy.sub
// CHECK-NEXT:      toy.mul
// CHECK-NEXT:      toy.sum
// CHECK-NEXT:      toy.yield
func.func @chain(%a: tensor<2x3xf64>, %b: tensor<2xf64>) -> f64 {
  %0 = toy.transpose(%a : tensor<2x3xf64>) to tensor<3x2xf64>
  %1 = toy.sub %0, %b : (tensor<3x2xf64>, tensor<2xf64>) -> tensor<3x2xf64>
  %2 = toy.mul %1, %1 : tensor<3x2xf64>
  %3 = toy.sum(%2 : tensor<3x2xf64>) to f64
  return %3 : f64
}

// A reduction ends its group, and a value that two groups read is computed once.
// CHECK-LABEL: @stops(
// CHECK:         %[[N:.*]] = tensor.dim %arg0
// CHECK-NEXT:    %[[NEG:.*]] = toy.fused ins(%arg0 : tensor<?xf64>) sizes(%[[N]])
// CHECK:           toy.neg
// CHECK:         %[[SUM:.*]] = toy.fused ins(%[[NEG]] :
// CHECK:         toy.fused ins(%[[NEG]], %[[SUM]] :
// CHECK-NOT:       toy.neg
func.func @stops(%a: tensor<?xf64>) -> tensor<?xf64> {
  %0 = toy.neg %a : tensor<?xf64>
  %1 = toy.sum(%0 : tensor<?xf64>) to f64
  %2 = toy.div %0, %1 : (tensor<?xf64>, f64) -> tensor<?xf64>
  return %2 : tensor<?xf64>
}

// CHECK-LABEL: @copies_fills(
// CHECK-COUNT-2: toy.reshape(%{{.*}} : f64) to tensor<50xf64>
// CHECK-NOT:     toy.reshape
func.func @copies_fills(%x: f64) -> (f64, f64) {
  %0 = toy.reshape(%x : f64) to tensor<50xf64>
  %1 = toy.sum(%0 : tensor<50xf64>) to f64
  %2 = toy.max(%0 : tensor<50xf64>) to f64
  return %1, %2 : f64, f64
}

// CHECK-LABEL: @unchecked(
// CHECK-NOT:     toy.fused
func.func @unchecked(%a: tensor<?xf64>, %b: tensor<?xf64>) -> tensor<?xf64> {
  %0 = toy.add %a, %b : tensor<?xf64>
  return %0 : tensor<?xf64>
}
