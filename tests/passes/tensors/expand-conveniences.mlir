// RUN: toyc-opt %s --split-input-file --verify-diagnostics --expand-conveniences --linalg-decompose-softmax | FileCheck %s

// CHECK-LABEL: @subscripts(
// CHECK:         affine.apply
// CHECK-NEXT:    affine.apply
// CHECK-NEXT:    return
func.func @subscripts(%n: index) -> (index, index) {
  %at:2 = affine.delinearize_index %n into (4, 8) : index, index
  return %at#0, %at#1 : index, index
}

// -----

// CHECK-LABEL: @grow(
// CHECK:         memref.alloc(%arg1)
// CHECK:         arith.minsi
// CHECK:         memref.copy
// CHECK-NEXT:    memref.dealloc %arg0
func.func @grow(%a: memref<4xf32>, %n: index) -> memref<?xf32> {
  %b = memref.realloc %a(%n) : memref<4xf32> to memref<?xf32>
  return %b : memref<?xf32>
}

// -----

// CHECK-LABEL: @softmax(
// CHECK:         arith.maximumf
// CHECK:         math.exp
// CHECK:         arith.addf
// CHECK:         arith.divf
// CHECK-NOT:     linalg.softmax
func.func @softmax(%a: tensor<2x?xf32>) -> tensor<2x?xf32> {
  %b = linalg.softmax dimension(1) ins(%a : tensor<2x?xf32>) outs(%a : tensor<2x?xf32>) -> tensor<2x?xf32>
  return %b : tensor<2x?xf32>
}

// -----

func.func @shifted(%a: tensor<4xf32>) {
  // expected-error@+1 {{only with a layout that a row-major buffer can have}}
  %b = bufferization.to_buffer %a : tensor<4xf32> to memref<4xf32, strided<[2]>>
  return
}
