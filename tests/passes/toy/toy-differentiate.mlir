// RUN: toyc-opt %s --toy-differentiate --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @chain
// CHECK-NOT: toy.watch
// CHECK: %[[SPREAD:.*]] = toy.stretch
// CHECK: %[[COS:.*]] = toy.cos %arg0
// CHECK: %[[G:.*]] = toy.mul %[[SPREAD]], %[[COS]]
// CHECK-NEXT: toy.return %[[G]]
toy.func @chain(%a: tensor<4xf64>) -> tensor<4xf64> {
  %x = toy.watch %a : (tensor<4xf64>) -> tensor<4xf64>
  %y = toy.sin %x : tensor<4xf64>
  %z = toy.sum(%y : tensor<4xf64>) to tensor<f64>
  %g = toy.grad %z by (%x) : (tensor<f64>, tensor<4xf64>) -> tensor<4xf64>
  toy.return %g : tensor<4xf64>
}

// A `while` counts its iterations, and keeps the value that each one squares.
// CHECK-LABEL: @squaring
// CHECK: toy.new_tape
// CHECK: %[[FORWARD:.*]]:3 = scf.while
// CHECK: toy.push
// CHECK-NOT: toy.push
// CHECK: scf.for {{.*}} to %[[FORWARD]]#1
// CHECK-NEXT: toy.pop
toy.func @squaring(%a: tensor<f64>, %limit: tensor<f64>) -> tensor<f64> {
  %x = toy.watch %a : (tensor<f64>) -> tensor<f64>
  %y = scf.while (%v = %x) : (tensor<f64>) -> tensor<f64> {
    %small = toy.lt %v, %limit : tensor<f64>
    %more = toy.to_bool %small : tensor<f64>
    scf.condition(%more) %v : tensor<f64>
  } do {
  ^bb0(%v: tensor<f64>):
    %square = toy.mul %v, %v : tensor<f64>
    scf.yield %square : tensor<f64>
  }
  %g = toy.grad %y by (%x) : (tensor<f64>, tensor<f64>) -> tensor<f64>
  toy.return %g : tensor<f64>
}

// It must wait for shape inference.
// CHECK-LABEL: @generic
// CHECK: toy.grad
toy.func @generic(%a: tensor<*xf64>) -> tensor<*xf64> {
  %x = toy.watch %a : (tensor<*xf64>) -> tensor<*xf64>
  %g = toy.grad %x by (%x) : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64>
  toy.return %g : tensor<*xf64>
}

// -----

toy.func @unwatched(%a: tensor<f64>) -> tensor<f64> {
  // expected-error @+1 {{needs inputs that come from 'toy.watch'}}
  %g = toy.grad %a by (%a) : (tensor<f64>, tensor<f64>) -> tensor<f64>
  toy.return %g : tensor<f64>
}

// -----

toy.func @foreign(%a: tensor<f64>) -> tensor<f64> {
  %x = toy.watch %a : (tensor<f64>) -> tensor<f64>
  // expected-error @+1 {{cannot differentiate 'math.exp'}}
  %y = math.exp %x : tensor<f64>
  %g = toy.grad %y by (%x) : (tensor<f64>, tensor<f64>) -> tensor<f64>
  toy.return %g : tensor<f64>
}
