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

// A reduction of everything ends its group, and a costly value that two groups read is computed once.
// CHECK-LABEL: @stops(
// CHECK:         %[[N:.*]] = tensor.dim %arg0
// CHECK-NEXT:    %[[EXP:.*]] = toy.fused ins(%arg0 : tensor<?xf64>) sizes(%[[N]])
// CHECK:           toy.exp
// CHECK:         %[[SUM:.*]] = toy.fused ins(%[[EXP]] :
// CHECK:         toy.fused ins(%[[EXP]], %[[SUM]] :
// CHECK-NOT:       toy.exp
func.func @stops(%a: tensor<?xf64>) -> tensor<?xf64> {
  %0 = toy.exp %a : tensor<?xf64>
  %1 = toy.sum(%0 : tensor<?xf64>) to f64
  %2 = toy.div %0, %1 : (tensor<?xf64>, f64) -> tensor<?xf64>
  return %2 : tensor<?xf64>
}

// A cheap one is computed in both, which takes less time than storing it.
// CHECK-LABEL: @recomputes(
// CHECK:           toy.neg
// CHECK-NEXT:      toy.sum
// CHECK:           toy.neg
// CHECK-NEXT:      toy.div
func.func @recomputes(%a: tensor<?xf64>) -> tensor<?xf64> {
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

// The sum of a row joins the uses of that row, and the costly row is computed once.
// CHECK-LABEL: @rows(
// CHECK-NEXT:    toy.fused
// CHECK-NEXT:    ^bb0
// CHECK-NEXT:      toy.exp
// CHECK-NEXT:      toy.sum
// CHECK-NEXT:      toy.div
func.func @rows(%a: tensor<4x5xf64>) -> tensor<4x5xf64> {
  %0 = toy.exp %a : tensor<4x5xf64>
  %1 = toy.sum(%0 : tensor<4x5xf64>) {axis = 1 : i64, keepdims} to tensor<4x1xf64>
  %2 = toy.div %0, %1 : (tensor<4x5xf64>, tensor<4x1xf64>) -> tensor<4x5xf64>
  return %2 : tensor<4x5xf64>
}

// The sum of a column, and a costly function of one, would be computed again for each row.
// CHECK-LABEL: @columns(
// CHECK-COUNT-3: toy.fused
func.func @columns(%a: tensor<4x5xf64>, %b: tensor<5xf64>) -> tensor<4x5xf64> {
  %0 = toy.sum(%a : tensor<4x5xf64>) {axis = 0 : i64} to tensor<5xf64>
  %1 = toy.exp %b : tensor<5xf64>
  %2 = toy.div %a, %0 : (tensor<4x5xf64>, tensor<5xf64>) -> tensor<4x5xf64>
  %3 = toy.mul %2, %1 : (tensor<4x5xf64>, tensor<5xf64>) -> tensor<4x5xf64>
  return %3 : tensor<4x5xf64>
}
