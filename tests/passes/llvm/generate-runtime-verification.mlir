// RUN: toyc-opt %s --generate-runtime-verification | FileCheck %s

// CHECK-LABEL: @access
// CHECK: %[[SIZE:.*]] = memref.dim %arg0
// CHECK: %[[FITS:.*]] = arith.cmpi ult, %arg1, %[[SIZE]]
// CHECK: toy.check %[[FITS]], "a load's subscript {} is out of range for axis 0, of size {}"(%arg1, %[[SIZE]])
// CHECK: toy.is_live %arg0
// CHECK: memref.load
// CHECK: "double free
// CHECK: toy.quarantine %arg0
// CHECK-NOT: memref.dealloc
func.func @access(%a: memref<?xf64>, %i: index) -> f64 {
  %x = memref.load %a[%i] : memref<?xf64>
  memref.dealloc %a : memref<?xf64>
  return %x : f64
}

// CHECK-LABEL: @lanes
// CHECK-COUNT-2: "integer division by zero"
// CHECK-NOT: overflows
// CHECK: arith.divui
func.func @lanes(%a: vector<2xi32>, %b: vector<2xi32>) -> vector<2xi32> {
  %q = arith.divui %a, %b : vector<2xi32>
  return %q : vector<2xi32>
}

// A task of a thread is checked like any other function.
// CHECK-LABEL: @task
// CHECK: toy.check
func.func private @task(%i: index, %a: memref<2xindex>) {
  memref.store %i, %a[%i] : memref<2xindex>
  return
}
func.func @threads(%n: index, %a: memref<2xindex>) {
  toy.launch @task[%n](%a : memref<2xindex>)
  return
}
