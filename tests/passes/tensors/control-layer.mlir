// RUN: toyc-opt %s --toy-shape-inference --toy-count-in-integers --canonicalize | FileCheck %s --check-prefix=INTEGERS
// RUN: toyc-opt %s --toy-shape-inference --toy-to-func --toy-insert-checks --canonicalize | FileCheck %s --check-prefix=CHECKS
// RUN: toyc-opt %s --toy-shape-inference --toy-to-func --toy-insert-checks --canonicalize --toy-fuse | FileCheck %s --check-prefix=FUSED

// The first variable only ever steps by 1, and the second is halved.
// INTEGERS-LABEL: @walk(
// INTEGERS:         scf.while {{.*}} : (index, tensor<f64>) -> (index, tensor<f64>)
// INTEGERS:           toy.to_index subscript %{{.*}} : tensor<f64>
// INTEGERS-NOT:       toy.to_index
// INTEGERS:           arith.maxsi
// CHECKS-LABEL:   @walk(
// CHECKS:           toy.check {{.*}} "the subscript {} is out of range for axis 1
// CHECKS-NEXT:      tensor.extract %arg0
toy.func @walk(%a: tensor<?x?xf64>) {
  %one = toy.constant dense<1.0> : tensor<f64>
  %eight = toy.constant dense<8.0> : tensor<f64>
  %0:2 = scf.while (%i = %eight, %x = %eight) : (tensor<f64>, tensor<f64>) -> (tensor<f64>, tensor<f64>) {
    %more = toy.to_bool %i : tensor<f64>
    scf.condition(%more) %i, %x : tensor<f64>, tensor<f64>
  } do {
  ^bb0(%i: tensor<f64>, %x: tensor<f64>):
    %row = toy.to_index subscript %i : tensor<f64>
    %column = toy.to_index subscript %x : tensor<f64>
    %element = toy.index %a, "{}, {}"(%row, %column) : (tensor<?x?xf64>) -> tensor<*xf64>
    toy.print %element : tensor<*xf64>
    %less = toy.sub %i, %one : tensor<f64>
    %part = toy.div %x, %eight : tensor<f64>
    scf.yield %less, %part : tensor<f64>, tensor<f64>
  }
  toy.return
}

// A square of a whole number is whole, and half of one need not be.
// INTEGERS-LABEL: @square(
// INTEGERS:         toy.to_index subscript %{{.*}} {whole} : tensor<f64>
// INTEGERS:         toy.to_index subscript %{{[0-9]+}} : tensor<f64>
toy.func @square(%a: tensor<?x?xf64>, %n: index) {
  %half = toy.constant dense<0.5> : tensor<f64>
  %i = toy.from_index %n : tensor<f64>
  %square = toy.mul %i, %i : tensor<f64>
  %part = toy.mul %i, %half : tensor<f64>
  %row = toy.to_index subscript %square : tensor<f64>
  %column = toy.to_index subscript %part : tensor<f64>
  %element = toy.index %a, "{}, {}"(%row, %column) : (tensor<?x?xf64>) -> tensor<*xf64>
  toy.print %element : tensor<*xf64>
  toy.return
}

// What is proved needs no check. A read of the destination stays out of the update's group.
// CHECKS-LABEL: @shift(
// CHECKS-NOT:     toy.check
// CHECKS:         tensor.extract_slice %arg0[0] [7] [1] : tensor<8xf64> to tensor<7xf64>
// CHECKS:         tensor.insert_slice %{{.*}} into %arg0[1] [7] [1]
// FUSED-LABEL:  @shift(
// FUSED:            tensor.extract_slice
// FUSED-NEXT:       toy.neg
// FUSED-NEXT:       toy.yield
// FUSED:          toy.fused
// FUSED-NEXT:     ^bb0
// FUSED-NEXT:       tensor.insert_slice
// FUSED:            tensor.extract_slice
// FUSED-NEXT:       tensor.insert_slice
toy.func @shift(%a: tensor<8xf64>, %b: tensor<8xf64>) -> tensor<*xf64> {
  %c1 = arith.constant 1 : index
  %last = arith.constant -1 : index
  %0 = toy.index %a, ":{}"(%last) : (tensor<8xf64>) -> tensor<*xf64>
  %1 = toy.neg %0 : tensor<*xf64>
  %2 = toy.update %a, "{}:"(%c1) = %1 : (tensor<8xf64>, tensor<*xf64>) -> tensor<*xf64>
  %3 = toy.index %b, ":{}"(%c1) : (tensor<8xf64>) -> tensor<*xf64>
  %4 = toy.update %2, ":{}"(%c1) = %3 : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64>
  toy.return %4 : tensor<*xf64>
}
