// RUN: toyc-opt %s --scf-parallel-to-for | FileCheck %s

// CHECK-LABEL: @reduced(
// CHECK:         scf.for {{.*}} iter_args(%[[OUTER:.*]] = %arg1)
// CHECK-NEXT:      scf.for {{.*}} iter_args(%[[INNER:.*]] = %[[OUTER]])
// CHECK-NEXT:        arith.addf %[[INNER]], %arg1 fastmath<reassoc>
func.func @reduced(%n: index, %x: f32) -> f32 {
  %0 = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      %sum = arith.addf %a, %b : f32
      scf.reduce.return %sum : f32
    }
  }
  return %0 : f32
}

// CHECK-LABEL: @for_threads(
// CHECK-NEXT:    scf.parallel
func.func @for_threads(%n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    func.call @for_threads(%i) : (index) -> ()
  }
  return
}
