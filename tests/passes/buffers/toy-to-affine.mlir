// RUN: toyc-opt %s --toy-fuse --one-shot-bufferize --toy-to-affine | FileCheck %s

// CHECK-LABEL: @max(
// CHECK-NEXT:    %[[CELL:.*]] = memref.alloca() : memref<1xf64>
// CHECK-NEXT:    %[[START:.*]] = arith.constant 0xFFF0000000000000 : f64
// CHECK-NEXT:    affine.store %[[START]], %[[CELL]][0]
// CHECK-NEXT:    %[[FRESH:.*]] = arith.constant 0x7FF8000000000000 : f64
// CHECK-NEXT:    affine.for %[[I:.*]] = 0 to 4 {
// CHECK-NEXT:      %[[BEST:.*]] = affine.load %[[CELL]][0]
// CHECK-NEXT:      %[[X:.*]] = affine.load %arg0[%[[I]]]
// CHECK-NEXT:      %[[ABOVE:.*]] = arith.cmpf ogt, %[[BEST]], %[[X]]
// CHECK-NEXT:      %[[LARGER:.*]] = arith.select %[[ABOVE]], %[[BEST]], %[[X]]
// CHECK-NEXT:      %[[NAN:.*]] = arith.cmpf uno, %[[BEST]], %[[BEST]]
// CHECK-NEXT:      %[[NEXT:.*]] = arith.select %[[NAN]], %[[FRESH]], %[[LARGER]]
// CHECK-NEXT:      affine.store %[[NEXT]], %[[CELL]][0]
// CHECK-NEXT:    } {toy.reduction = 0xFFF0000000000000 : f64}
func.func @max(%a: tensor<4xf64>) -> f64 {
  %0 = toy.max(%a : tensor<4xf64>) to f64
  return %0 : f64
}

// CHECK-LABEL: @sum(
// CHECK:         %[[N:.*]] = memref.dim %arg0
// CHECK-NEXT:    affine.for %{{.*}} = 0 to %[[N]] {
// CHECK:           arith.addf %{{.*}}, %{{.*}} fastmath<reassoc>
func.func @sum(%a: tensor<?xf64>) -> f64 {
  %0 = toy.sum(%a : tensor<?xf64>) to f64
  return %0 : f64
}

// What depends only on the row is computed once for the row.
// CHECK-LABEL: @hoists(
// CHECK:         affine.for %[[I:.*]] = 0 to 2 {
// CHECK-NEXT:      %[[X:.*]] = affine.load %arg0[%[[I]], 0]
// CHECK-NEXT:      arith.mulf %[[X]], %[[X]]
// CHECK-NEXT:      affine.for %[[J:.*]] = 0 to 3 {
// CHECK-NEXT:        affine.load %arg1[%[[J]], %[[I]]]
// CHECK-NEXT:        arith.addf %{{[0-9]+}}, %{{[0-9]+}} : f64
// CHECK-NEXT:        affine.store %{{.*}}[%[[I]], %[[J]]]
// CHECK-NEXT:      } {toy.independent}
func.func @hoists(%column: tensor<2x1xf64>, %b: tensor<3x2xf64>) -> tensor<2x3xf64> {
  %0 = toy.mul %column, %column : tensor<2x1xf64>
  %1 = toy.transpose(%b : tensor<3x2xf64>) to tensor<2x3xf64>
  %2 = toy.add %0, %1 : (tensor<2x1xf64>, tensor<2x3xf64>) -> tensor<2x3xf64>
  return %2 : tensor<2x3xf64>
}

// CHECK-LABEL: @nothing(
// CHECK-NOT:     affine.for
func.func @nothing(%a: tensor<1000000000x0xf64>) -> tensor<1000000000x0xf64> {
  %0 = toy.neg %a : tensor<1000000000x0xf64>
  return %0 : tensor<1000000000x0xf64>
}
