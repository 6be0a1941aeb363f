// RUN: toyc-opt %s --drop-signedness | FileCheck %s

// CHECK-LABEL: @through(%arg0: tensor<2xi8>) -> (tensor<2xi8>, tensor<2xi16>)
// CHECK-NOT:     {{[us]}}i{{[0-9]}}
// CHECK:         dense<[-56, 1]> : tensor<2xi8>
// CHECK-NOT:     {{[us]}}i{{[0-9]}}
func.func @through(%a: tensor<2xui8>) -> (tensor<2xui8>, tensor<2xsi16>) {
  %c = arith.constant dense<[200, 1]> : tensor<2xi8>
  %0 = tensor.bitcast %a : tensor<2xui8> to tensor<2xi8>
  %1 = arith.addi %0, %c : tensor<2xi8>
  %2 = tensor.bitcast %1 : tensor<2xi8> to tensor<2xui8>
  %3 = tensor.empty() : tensor<2xsi16>
  return %2, %3 : tensor<2xui8>, tensor<2xsi16>
}
