// RUN: toyc-opt %s --affine-loop-fusion | FileCheck %s

// What needs the first result moves after the shared loop.
// CHECK-LABEL: @moments(
// CHECK-NEXT:    %[[BOTH:.*]]:2 = affine.for
// CHECK-NOT:     affine.for
// CHECK:         } {toy.reduction = [0.000000e+00 : f64, 0.000000e+00 : f64]}
// CHECK-NEXT:    %[[NEGATED:.*]] = arith.negf %[[BOTH]]#1
// CHECK-NEXT:    return %[[NEGATED]], %[[BOTH]]#0
func.func @moments(%a: memref<99xf64>, %zero: f64, %k: f64) -> (f64, f64) {
  %0 = affine.for %i = 0 to 99 iter_args(%sum = %zero) -> f64 {
    %x = affine.load %a[%i] : memref<99xf64>
    %y = arith.mulf %x, %k : f64
    %next = arith.addf %sum, %y fastmath<reassoc> : f64
    affine.yield %next : f64
  } {toy.reduction = 0.0 : f64}
  %1 = arith.negf %0 : f64
  %2 = affine.for %i = 0 to 99 iter_args(%sum = %zero) -> f64 {
    %x = affine.load %a[%i] : memref<99xf64>
    %y = arith.mulf %x, %x : f64
    %next = arith.addf %sum, %y fastmath<reassoc> : f64
    affine.yield %next : f64
  } {toy.reduction = 0.0 : f64}
  return %1, %2 : f64, f64
}

// A loop that needs the one before, one with another bound, and one after a store.
// CHECK-LABEL: @apart(
// CHECK-COUNT-4: affine.for
func.func @apart(%a: memref<99xf64>, %zero: f64) {
  %0 = affine.for %i = 0 to 99 iter_args(%sum = %zero) -> f64 {
    %x = affine.load %a[%i] : memref<99xf64>
    %y = arith.mulf %x, %x : f64
    %next = arith.addf %sum, %y fastmath<reassoc> : f64
    affine.yield %next : f64
  } {toy.reduction = 0.0 : f64}
  %1 = affine.for %i = 0 to 99 iter_args(%sum = %zero) -> f64 {
    %x = affine.load %a[%i] : memref<99xf64>
    %y = arith.mulf %x, %0 : f64
    %next = arith.addf %sum, %y fastmath<reassoc> : f64
    affine.yield %next : f64
  } {toy.reduction = 0.0 : f64}
  %2 = affine.for %i = 0 to 98 iter_args(%sum = %zero) -> f64 {
    %x = affine.load %a[%i] : memref<99xf64>
    %y = arith.mulf %x, %x : f64
    %next = arith.addf %sum, %y fastmath<reassoc> : f64
    affine.yield %next : f64
  } {toy.reduction = 0.0 : f64}
  affine.store %1, %a[0] : memref<99xf64>
  %3 = affine.for %i = 0 to 98 iter_args(%sum = %zero) -> f64 {
    %x = affine.load %a[%i] : memref<99xf64>
    %y = arith.mulf %x, %x : f64
    %next = arith.addf %sum, %y fastmath<reassoc> : f64
    affine.yield %next : f64
  } {toy.reduction = 0.0 : f64}
  return
}
