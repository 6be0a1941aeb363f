// RUN: toyc-opt %s --convert-linalg-to-toy | FileCheck %s
// RUN: toyc-opt %s --convert-linalg-to-toy --canonicalize --toy-fuse | FileCheck %s --check-prefix=FUSED

#id = affine_map<(i) -> (i)>

// CHECK-LABEL: @product(
// CHECK:         toy.check {{.*}} "axis 0 of operand #1 needs the size {}, but has {}"
// CHECK:         toy.compute
// CHECK:           toy.reduce [3] from
// CHECK:             arith.mulf {{.*}} fastmath<contract>
// CHECK:             arith.addf {{.*}} fastmath<reassoc,contract>
// CHECK:           } {identity = [-0.000000e+00 : f32]}
func.func @product(%a: tensor<2x3xf32>, %x: tensor<?xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %0 = linalg.matvec ins(%a, %x : tensor<2x3xf32>, tensor<?xf32>) outs(%y : tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// The output is never read, and the view only adds an axis of 1.
// CHECK-LABEL: @through_a_view(
// CHECK:         toy.compute ins(%arg0 : tensor<4xi8>) -> tensor<1x4xi8>
func.func @through_a_view(%a: tensor<4xi8>, %unread: tensor<1x4xi8>) -> tensor<1x4xi8> {
  %row = tensor.expand_shape %a [[0, 1]] output_shape [1, 4] : tensor<4xi8> into tensor<1x4xi8>
  %0 = linalg.copy ins(%row : tensor<1x4xi8>) outs(%unread : tensor<1x4xi8>) -> tensor<1x4xi8>
  return %0 : tensor<1x4xi8>
}

// Several iterations write one element.
// CHECK-LABEL: @halved(
// CHECK-NEXT:    linalg.generic
func.func @halved(%a: tensor<8xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %0 = linalg.generic {indexing_maps = [#id, affine_map<(i) -> (i floordiv 2)>], iterator_types = ["reduction"]}
      ins(%a : tensor<8xf32>) outs(%b : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// Each row would be summed twice if it were fused with what repeats it.
// FUSED-LABEL: @repeated(
// FUSED-COUNT-2: toy.fused
func.func @repeated(%a: tensor<4x9xf32>, %b: tensor<4xf32>, %c: tensor<8xf32>) -> tensor<8xf32> {
  %c2 = arith.constant 2 : index
  %sums = linalg.reduce { arith.addf } ins(%a : tensor<4x9xf32>) outs(%b : tensor<4xf32>) dimensions = [1]
  %0 = linalg.generic {indexing_maps = [#id], iterator_types = ["parallel"]} outs(%c : tensor<8xf32>) {
  ^bb0(%unused: f32):
    %i = linalg.index 0 : index
    %half = arith.divui %i, %c2 : index
    %x = tensor.extract %sums[%half] : tensor<4xf32>
    linalg.yield %x : f32
  } -> tensor<8xf32>
  return %0 : tensor<8xf32>
}
