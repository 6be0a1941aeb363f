// RUN: not toyc-opt %s --toy-to-func --split-input-file 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERROR < %t

// CHECK:      func.func @known(%arg0: tensor<2xf64>) -> tensor<2xf64> {
// CHECK-NEXT:   return %arg0 : tensor<2xf64>
toy.func @known(%a: tensor<2xf64>) -> tensor<*xf64> {
  toy.return %a : tensor<2xf64>
}

// -----

toy.func @generic(%a: tensor<*xf64>) {
  // ERROR: :[[@LINE+1]]:8: error: 'toy.neg' op works on a tensor whose rank is not known
  %0 = toy.neg %a : tensor<*xf64>
  toy.return
}
