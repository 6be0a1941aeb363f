// RUN: toyc-opt %s --toy-shape-inference --toy-insert-checks --canonicalize | FileCheck %s
// RUN: toyc-opt %s --toy-read-files | FileCheck %s --check-prefix=FILES

// The size comes out of the reshape's own list, so the reshape is not needed at all.
// CHECK-LABEL: @dim_of_reshape(
// CHECK:         toy.check {{.*}}do not divide
// CHECK-NEXT:    %[[LEFT:.*]] = arith.divsi
// CHECK-NEXT:    toy.from_index %[[LEFT]]
toy.func @dim_of_reshape(%a: tensor<?xf64>) -> tensor<*xf64> {
  %two = arith.constant 2 : index
  %0 = toy.reshape_to %a(%two) {rest = 0} : (tensor<?xf64>) -> tensor<*xf64>
  %1 = toy.dim %0[-2] : tensor<*xf64>
  %2 = toy.from_index %1 : tensor<f64>
  toy.return %2 : tensor<f64>
}

// A size that is taken from the argument needs no check. One that is computed may be 1.
// CHECK-LABEL: @stretches(
// CHECK-NOT:     toy.check
// CHECK:         toy.add {{.*}} {checked}
// CHECK:         toy.check {{.*}}must be a whole number
// CHECK:         arith.ori
// CHECK:         toy.stretch %{{.*}} along [0]
// CHECK-NEXT:    toy.mul
toy.func @stretches(%a: tensor<?xf64>, %x: tensor<f64>) -> tensor<*xf64> {
  %n = toy.dim %a[0] : tensor<?xf64>
  %0 = toy.arange(%n) : tensor<*xf64>
  %1 = toy.add %a, %0 : (tensor<?xf64>, tensor<*xf64>) -> tensor<*xf64>
  %m = toy.to_index size %x : tensor<f64>
  %2 = toy.arange(%m) : tensor<*xf64>
  %3 = toy.mul %1, %2 : tensor<*xf64>
  toy.return %3 : tensor<*xf64>
}

// CHECK-LABEL: @loop(
// CHECK-NEXT:    scf.for {{.*}} -> (tensor<3xf64>) {
// CHECK-NEXT:      %[[NEXT:.*]] = toy.neg
// CHECK-NEXT:      scf.yield %[[NEXT]] : tensor<3xf64>
toy.func @loop(%a: tensor<3xf64>, %n: index) {
  %any = toy.cast %a : tensor<3xf64> to tensor<*xf64>
  %0 = scf.for %i = %n to %n step %n iter_args(%x = %any) -> tensor<*xf64> {
    %1 = toy.neg %x : tensor<*xf64>
    %2 = toy.assign "x" %x = %1 : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64>
    scf.yield %2 : tensor<*xf64>
  }
  toy.return
}


// FILES-LABEL: @passed_a_file(%arg0: tensor<f64>, %arg1: tensor<?xf64>) {
// FILES-NEXT:    toy.cast %arg1
toy.func @passed_a_file(%a: tensor<f64>, %file: tensor<?xf64>) attributes {toy.files = ["absent.npy"]} {
  %0 = toy.load "absent.npy" : tensor<*xf64>
  toy.return
}
