// RUN: toyc-opt %s --split-input-file --func-mark-cold | FileCheck %s

// CHECK: func.func @main() attributes {toy.cold}
func.func @main() {
  affine.for %i = 0 to 4 {
  }
  return
}

// -----

// CHECK: func.func @main() {
func.func @main() {
  affine.for %i = 0 to 400 {
  }
  return
}

// -----

// CHECK: func.func @main() {
func.func @main() {
  cf.br ^again
^again:
  cf.br ^again
}
