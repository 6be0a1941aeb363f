// RUN: toyc-opt %s --toy-group --toy-group | FileCheck %s

// CHECK-LABEL: @groups(
// CHECK-NEXT:    toy.constant dense<1.000000e+00> : tensor<16xf64>
// CHECK-NEXT:    toy.fused -> (tensor<17xf64>)
// CHECK-NEXT:      toy.constant
// CHECK:         toy.fused ins(%arg0 : tensor<4xf64>)
// CHECK-NEXT:    ^bb0
// CHECK-NEXT:      toy.neg
// CHECK-NEXT:      toy.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    toy.reshape
func.func @groups(%a: tensor<4xf64>) {
  %small = toy.constant dense<1.0> : tensor<16xf64>
  %fill = toy.constant dense<1.0> : tensor<17xf64>
  %0 = toy.neg %a : tensor<4xf64>
  %view = toy.reshape(%0 : tensor<4xf64>) to tensor<2x2xf64>
  return
}
