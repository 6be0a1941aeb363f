// RUN: toyc-opt %s --cse | FileCheck %s

// CHECK-LABEL: @shares(
// CHECK-NEXT:    %[[D:.*]] = arith.subf %arg0, %arg1
// CHECK-NEXT:    %[[E:.*]] = arith.subf %arg1, %arg0
// CHECK-NEXT:    return %[[D]], %[[D]], %[[E]]
func.func @shares(%a: f64, %b: f64) -> (f64, f64, f64) {
  %0 = arith.subf %a, %b : f64
  %1 = arith.subf %a, %b : f64
  %2 = arith.subf %b, %a : f64
  return %0, %1, %2 : f64, f64, f64
}

// CHECK-LABEL: @keeps_apart(
// CHECK:         dense<0.000000e+00>
// CHECK:         dense<-0.000000e+00>
// CHECK:         memref.load
// CHECK:         scf.if
// CHECK-NEXT:      arith.negf
// CHECK:         memref.load
// CHECK:         arith.negf
func.func @keeps_apart(%m: memref<f64>, %c: i1) -> (tensor<f64>, tensor<f64>, f64, f64) {
  %plus = toy.constant dense<0.0> : tensor<f64>
  %minus = toy.constant dense<-0.0> : tensor<f64>
  %0 = memref.load %m[] : memref<f64>
  scf.if %c {
    %1 = arith.negf %0 : f64
    memref.store %1, %m[] : memref<f64>
  }
  %2 = memref.load %m[] : memref<f64>
  %3 = arith.negf %0 : f64
  return %plus, %minus, %2, %3 : tensor<f64>, tensor<f64>, f64, f64
}
