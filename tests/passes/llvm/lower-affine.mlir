// RUN: toyc-opt %s --lower-affine | FileCheck %s

// CHECK-LABEL: @loop(
// CHECK:         %[[END:.*]] = arith.minsi %arg1, %c8
// CHECK:         scf.for %[[I:.*]] = %c0 to %[[END]] step %c2 {
// CHECK:           %[[NEXT:.*]] = arith.addi %[[I]], %c1
// CHECK-NEXT:      %[[X:.*]] = memref.load %arg0[%[[NEXT]]]
// CHECK:           %[[HALF:.*]] = arith.shrsi %[[I]], %c1
// CHECK-NEXT:      memref.store %[[X]], %arg0[%[[HALF]]]
func.func @loop(%a: memref<?xf64>, %n: index) {
  affine.for %i = 0 to min affine_map<()[s0] -> (s0, 8)>()[%n] step 2 {
    %x = affine.load %a[%i + 1] : memref<?xf64>
    affine.store %x, %a[%i floordiv 2] : memref<?xf64>
  }
  return
}
