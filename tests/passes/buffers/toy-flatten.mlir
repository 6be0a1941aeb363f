// RUN: toyc-opt %s --toy-fuse --one-shot-bufferize --toy-flatten | FileCheck %s

// CHECK-LABEL: @one_shape(
// CHECK:         %[[COUNT:.*]] = arith.muli
// CHECK-NEXT:    %[[FLAT:.*]] = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%[[COUNT]]], strides: [1]
// CHECK-NEXT:    toy.fused ins(%[[FLAT]] : memref<?xf64>)
func.func @one_shape(%a: tensor<?x3xf64>) -> f64 {
  %0 = toy.mul %a, %a : tensor<?x3xf64>
  %1 = toy.sum(%0 : tensor<?x3xf64>) to f64
  return %1 : f64
}

// CHECK-LABEL: @where_shape_matters_or_is_small(
// CHECK-NOT:     memref.reinterpret_cast
func.func @where_shape_matters_or_is_small(%a: tensor<9x9xf64>, %b: tensor<9xf64>, %c: tensor<4x4xf64>) {
  %0 = toy.transpose(%a : tensor<9x9xf64>) to tensor<9x9xf64>
  %1 = toy.add %a, %b : (tensor<9x9xf64>, tensor<9xf64>) -> tensor<9x9xf64>
  %2 = toy.neg %c : tensor<4x4xf64>
  return
}
