// RUN: toyc-opt %s --widen-boolean-buffers | FileCheck %s

// CHECK-LABEL: @copied(
// CHECK:         %[[BYTES:.*]] = toy.as_bytes %arg0
// CHECK-NEXT:    affine.for
// CHECK-NEXT:      affine.load %[[BYTES]]
// CHECK:           arith.cmpi ne, {{.*}} : i8
// CHECK-NEXT:      affine.store {{.*}} : memref<1xi1>
// CHECK-NEXT:      arith.extui {{.*}} : i1 to i8
// CHECK-NEXT:      affine.store %{{.*}}, %[[BYTES]]
func.func @copied(%flags: memref<9xi1>) {
  %scratch = memref.alloca() : memref<1xi1>
  affine.for %i = 0 to 8 {
    %x = affine.load %flags[%i + 1] : memref<9xi1>
    affine.store %x, %scratch[0] : memref<1xi1>
    affine.store %x, %flags[%i] : memref<9xi1>
  }
  return
}
