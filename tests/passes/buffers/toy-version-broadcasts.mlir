// RUN: toyc-opt %s --toy-insert-checks --toy-fuse --toy-group --one-shot-bufferize --toy-version-broadcasts | FileCheck %s

// CHECK-LABEL: @computed_lengths(
// CHECK:         scf.if
// CHECK-NOT:       toy.stretch
// CHECK:         } else {
// CHECK:           toy.stretch
// CHECK:           toy.fallback
func.func @computed_lengths(%m: index, %n: index) -> tensor<?xf64> {
  %0 = toy.arange(%m) : tensor<?xf64>
  %1 = toy.arange(%n) : tensor<?xf64>
  %2 = toy.add %0, %1 : tensor<?xf64>
  return %2 : tensor<?xf64>
}
