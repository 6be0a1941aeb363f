// RUN: toyc-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @transposes(
// CHECK-NEXT:    toy.return %arg0
toy.func @transposes(%x: tensor<*xf64>) -> tensor<*xf64> {
  %0 = toy.transpose(%x : tensor<*xf64>) to tensor<*xf64>
  %1 = toy.transpose(%0 : tensor<*xf64>) to tensor<*xf64>
  toy.return %1 : tensor<*xf64>
}

// CHECK-LABEL: @reshapes(
// CHECK-NEXT:    %[[FILL:.*]] = toy.constant dense<2.000000e+00> : tensor<900x900xf64>
// CHECK-NEXT:    %[[ONCE:.*]] = toy.reshape(%arg0 : tensor<6xf64>) to tensor<3x2xf64>
// CHECK-NEXT:    toy.return %[[FILL]], %[[ONCE]]
toy.func @reshapes(%x: tensor<6xf64>) -> (tensor<*xf64>, tensor<*xf64>) {
  %two = toy.constant dense<2.0> : tensor<f64>
  %fill = toy.reshape(%two : tensor<f64>) to tensor<900x900xf64>
  %0 = toy.reshape(%x : tensor<6xf64>) to tensor<2x3xf64>
  %1 = toy.reshape(%0 : tensor<2x3xf64>) to tensor<3x2xf64>
  toy.return %fill, %1 : tensor<900x900xf64>, tensor<3x2xf64>
}

// The first reshape may yet be an error, and so may the unused sum and max.
// CHECK-LABEL: @keeps_errors(
// CHECK-NEXT:    toy.reshape
// CHECK-NEXT:    toy.reshape
// CHECK-NEXT:    toy.add
// CHECK-NEXT:    toy.max
// CHECK-NEXT:    toy.return
toy.func @keeps_errors(%x: tensor<*xf64>, %n: tensor<?xf64>, %m: tensor<?xf64>) -> tensor<*xf64> {
  %0 = toy.reshape(%x : tensor<*xf64>) to tensor<2x3xf64>
  %1 = toy.reshape(%0 : tensor<2x3xf64>) to tensor<6xf64>
  %2 = toy.add %n, %m : tensor<?xf64>
  %3 = toy.max(%n : tensor<?xf64>) to tensor<f64>
  %dead = toy.add %n, %n : tensor<?xf64>
  toy.return %1 : tensor<6xf64>
}

// CHECK-LABEL: @no_arithmetic(
// CHECK:         toy.mul
// CHECK:         arith.addf
func.func @no_arithmetic() -> (tensor<f64>, f64) {
  %0 = toy.constant dense<2.0> : tensor<f64>
  %1 = toy.mul %0, %0 : tensor<f64>
  %2 = arith.constant 2.0 : f64
  %3 = arith.addf %2, %2 : f64
  return %1, %3 : tensor<f64>, f64
}

// CHECK-LABEL: @structs(
// CHECK-NEXT:    toy.return %arg1
toy.func @structs(%a: tensor<*xf64>, %b: tensor<*xf64>) -> tensor<*xf64> {
  %0 = toy.struct(%a, %b) : (tensor<*xf64>, tensor<*xf64>) -> !toy.struct<tensor<*xf64>, tensor<*xf64>>
  %1 = toy.struct_access %0[1] : !toy.struct<tensor<*xf64>, tensor<*xf64>> -> tensor<*xf64>
  toy.return %1 : tensor<*xf64>
}

// CHECK-LABEL: @sizes(
// CHECK-NEXT:    %[[THREE:.*]] = arith.constant 3 : index
// CHECK-NEXT:    return %[[THREE]], %arg0, %arg1
func.func @sizes(%n: index, %x: f64) -> (index, index, f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %empty = tensor.empty(%n) : tensor<3x?xf64>
  %cast = tensor.cast %empty : tensor<3x?xf64> to tensor<?x?xf64>
  %0 = tensor.dim %cast, %c0 : tensor<?x?xf64>
  %1 = tensor.dim %cast, %c1 : tensor<?x?xf64>
  %box = tensor.from_elements %x : tensor<f64>
  %2 = tensor.extract %box[] : tensor<f64>
  return %0, %1, %2 : index, index, f64
}
