// RUN: toyc-opt %s --toy-lower-tapes | FileCheck %s
// RUN: not toyc %s 2>&1 | FileCheck %s --check-prefix=RUNS

// Two pushes share one test for room, and the loop carries the count beside the storage.
// CHECK: tensor.empty
// CHECK: scf.for {{.*}} -> (tensor<?xf64>, index)
// CHECK: scf.if
// CHECK-NOT: scf.if
// CHECK: tensor.insert %
// CHECK-NOT: !toy.tape

// RUNS: 99.000000
// RUNS-NEXT: 1.000000 2.000000
// RUNS: error: this takes more from a tape than is on it
toy.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c100 = arith.constant 100 : index
  %row = toy.constant dense<[[1.0, 2.0]]> : tensor<1x2xf64>
  %empty = toy.new_tape
  %full = scf.for %i = %c0 to %c100 step %c1 iter_args(%tape = %empty) -> (!toy.tape) {
    %with_row = toy.push %row on %tape : tensor<1x2xf64>
    %with_both = toy.push %i on %with_row : index
    scf.yield %with_both : !toy.tape
  }
  %last, %rest = toy.pop %full : index, !toy.tape
  %number = toy.from_index %last : tensor<f64>
  toy.print %number : tensor<f64>
  %again, %less = toy.pop %rest(%c1) : tensor<?x2xf64>, !toy.tape
  toy.print %again : tensor<?x2xf64>
  %too_much, %none = toy.pop %less : tensor<1000xf64>, !toy.tape
  toy.print %too_much : tensor<1000xf64>
  toy.return
}
