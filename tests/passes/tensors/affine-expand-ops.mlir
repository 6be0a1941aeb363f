// RUN: toyc-opt %s --affine-expand-ops | FileCheck %s

// CHECK-LABEL: @marked(
// CHECK:         affine.for %{{.*}} = 0 to 8 step 2 {
// CHECK:           arith.cmpi sge
// CHECK-NEXT:      scf.if
// CHECK:             vector.store
// CHECK:         } {toy.independent}
func.func @marked(%a: memref<8xf32>, %v: vector<2xf32>) {
  affine.parallel (%i) = (0) to (8) step (2) {
    affine.if affine_set<(i) : (i >= 2)>(%i) {
      affine.vector_store %v, %a[%i] : memref<8xf32>, vector<2xf32>
    }
  }
  return
}

// CHECK-LABEL: @reduced(
// CHECK:         %[[START:.*]] = arith.constant 0xFF800000 : f32
// CHECK:         iter_args(%{{.*}} = %[[START]])
// CHECK:           arith.maximumf
// CHECK-NOT:     toy.independent
func.func @reduced(%a: memref<8xf32>) -> f32 {
  %0 = affine.parallel (%i) = (0) to (8) reduce ("maximumf") -> f32 {
    %x = affine.load %a[%i] : memref<8xf32>
    affine.yield %x : f32
  }
  return %0 : f32
}
