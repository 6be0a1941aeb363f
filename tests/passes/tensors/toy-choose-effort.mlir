// RUN: toyc-opt %s --split-input-file --toy-choose-effort | FileCheck %s

// CHECK: module attributes {toy.thorough = 1 : i64}
toy.func @fine(%a: tensor<4xf64>, %n: index) {
  %0 = scf.for %i = %n to %n step %n iter_args(%x = %a) -> tensor<4xf64> {
    %1 = toy.neg %x : tensor<4xf64>
    scf.yield %1 : tensor<4xf64>
  }
  toy.return
}

// -----

// CHECK: module {
toy.func @coarse(%a: tensor<4000xf64>, %n: index) {
  %0 = scf.for %i = %n to %n step %n iter_args(%x = %a) -> tensor<4000xf64> {
    %1 = toy.neg %x : tensor<4000xf64>
    scf.yield %1 : tensor<4000xf64>
  }
  toy.return
}
