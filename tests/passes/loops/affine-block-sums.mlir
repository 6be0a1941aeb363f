// RUN: toyc-opt %s --affine-block-sums | FileCheck %s
// RUN: toyc-opt %s --affine-block-sums --affine-block-sums | FileCheck %s

// CHECK:       #map1 = affine_map<(d0)[s0] -> (d0 + 4096, s0)>
// CHECK-LABEL: @long(
// CHECK-NEXT:    affine.for %[[BLOCK:.*]] = 0 to %arg1 step 4096 iter_args(%[[SUM:.*]] = %arg0)
// CHECK-NEXT:      %[[ZERO:.*]] = arith.constant -0.000000e+00
// CHECK-NEXT:      %[[PART:.*]] = affine.for {{.*}} to min #map1(%[[BLOCK]])[%arg1] iter_args(%{{.*}} = %[[ZERO]])
// CHECK:           arith.addf %[[SUM]], %[[PART]] fastmath<reassoc>
func.func @long(%x: f64, %n: index) -> f64 {
  %0 = affine.for %i = 0 to %n iter_args(%sum = %x) -> f64 {
    %next = arith.addf %sum, %x fastmath<reassoc> : f64
    affine.yield %next : f64
  }
  return %0 : f64
}

// A short sum, an ordered one, and one whose running total is used.
// CHECK-LABEL: @left_alone(
// CHECK-NOT:     step 4096
func.func @left_alone(%x: f64, %n: index) {
  %0 = affine.for %i = 0 to 4096 iter_args(%sum = %x) -> f64 {
    %next = arith.addf %sum, %x fastmath<reassoc> : f64
    affine.yield %next : f64
  }
  %1 = affine.for %i = 0 to %n iter_args(%sum = %x) -> f64 {
    %next = arith.addf %sum, %x : f64
    affine.yield %next : f64
  }
  %2 = affine.for %i = 0 to %n iter_args(%sum = %x) -> f64 {
    %next = arith.addf %sum, %x fastmath<reassoc> : f64
    vector.print %next : f64
    affine.yield %next : f64
  }
  return
}
