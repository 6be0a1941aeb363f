// RUN: toyc-opt %s --inline --split-input-file | FileCheck %s
// RUN: toyc-opt %s --inline --split-input-file --mlir-print-debuginfo | FileCheck %s --check-prefix=LOC

// CHECK-NOT:   toy.func private
// CHECK-LABEL: toy.func @main(
// CHECK-SAME:    %[[A:.*]]: tensor<2xf64>)
// CHECK-NEXT:    %[[ANY:.*]] = toy.cast %[[A]] : tensor<2xf64> to tensor<*xf64>
// CHECK-NEXT:    %[[SQUARE:.*]] = toy.mul %[[ANY]], %[[ANY]]
// CHECK-NEXT:    %[[FOURTH:.*]] = toy.mul %[[SQUARE]], %[[SQUARE]]
// CHECK-NEXT:    toy.print %[[FOURTH]]
// LOC: toy.mul {{.*}}callsite({{.*}}:[[@LINE+2]]:8 at callsite({{.*}}:[[@LINE+6]]:8 at {{.*}}:[[@LINE+11]]:8))
toy.func private @square(%x: tensor<*xf64>) -> tensor<*xf64> {
  %0 = toy.mul %x, %x : tensor<*xf64>
  toy.return %0 : tensor<*xf64>
}
toy.func private @fourth(%x: tensor<*xf64>) -> tensor<*xf64> {
  %0 = toy.generic_call @square(%x) : (tensor<*xf64>) -> tensor<*xf64>
  %1 = toy.generic_call @square(%0) : (tensor<*xf64>) -> tensor<*xf64>
  toy.return %1 : tensor<*xf64>
}
toy.func @main(%a: tensor<2xf64>) {
  %0 = toy.generic_call @fourth(%a) : (tensor<2xf64>) -> tensor<*xf64>
  toy.print %0 : tensor<*xf64>
  toy.return
}

// -----

// A call between functions whose types are known is a real call.
// CHECK-LABEL: func.func private @kept()
// CHECK:       call @kept()
func.func private @kept() {
  return
}
func.func @caller() {
  call @kept() : () -> ()
  return
}
