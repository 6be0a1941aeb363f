// RUN: toyc-opt %s --convert-linalg-to-loops | FileCheck %s

// CHECK-LABEL: @on_buffers(
// CHECK:         scf.for %[[I:.*]] =
// CHECK-NEXT:      scf.for %[[K:.*]] =
// CHECK-NEXT:        %[[AT:.*]] = affine.apply #{{.*}}(%[[I]], %[[K]])
// CHECK-NEXT:        memref.load %arg0[%[[AT]]]
// CHECK:             memref.store %{{.*}}, %arg2[%[[I]]]
func.func @on_buffers(%a: memref<6xi32>, %w: memref<3xi32>, %out: memref<4xi32>) {
  linalg.conv_1d ins(%a, %w : memref<6xi32>, memref<3xi32>) outs(%out : memref<4xi32>)
  return
}

// CHECK-LABEL: @on_tensors(
// CHECK:         scf.for {{.*}} iter_args(%[[SO_FAR:.*]] = %arg1)
// CHECK-NEXT:      tensor.insert %arg0 into %[[SO_FAR]]
func.func @on_tensors(%x: f32, %a: tensor<?xf32>) -> tensor<?xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%a : tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}
