// RUN: toyc-opt %s --arith-emulate-unsupported-floats | FileCheck %s

// The buffer keeps its size. The sum is taken in f32, and rounded by integer arithmetic.
// CHECK-LABEL: @doubled(%arg0: memref<4xi16>
// CHECK:         memref.load %arg0
// CHECK:         arith.addf %{{.*}} : f32
// CHECK:         arith.trunci %{{.*}} : i32 to i16
// CHECK:         memref.store
func.func @doubled(%a: memref<4xbf16>, %i: index) {
  %x = memref.load %a[%i] : memref<4xbf16>
  %y = arith.addf %x, %x : bf16
  memref.store %y, %a[%i] : memref<4xbf16>
  return
}

// CHECK-LABEL: @wide(
// CHECK-NEXT:    arith.truncf %arg0 : f64 to f32
// CHECK-NEXT:    return
func.func @wide(%x: f64) -> f32 {
  %y = arith.truncf %x : f64 to f32
  return %y : f32
}
