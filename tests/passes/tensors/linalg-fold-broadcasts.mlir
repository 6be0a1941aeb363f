// RUN: toyc-opt %s --linalg-fold-broadcasts | FileCheck %s

// The first loop is as long as the size that is tested. The second may be longer, and then the
// select does broadcast.
// CHECK-LABEL: @stretched(
// CHECK:         %[[I:.*]] = linalg.index 0
// CHECK:         %[[AT:.*]] = arith.select
// CHECK-NEXT:    tensor.extract %arg0[%[[I]], %[[AT]]]
func.func @stretched(%a: tensor<?x?xf32>, %width: index) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = tensor.dim %a, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %a, %c1 : tensor<?x?xf32>
  %empty = tensor.empty(%rows, %width) : tensor<?x?xf32>
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%empty : tensor<?x?xf32>) {
  ^bb0(%out: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %again = tensor.dim %a, %c0 : tensor<?x?xf32>
    %one_row = arith.cmpi eq, %again, %c1 : index
    %row = arith.select %one_row, %c0, %i : index
    %one_column = arith.cmpi eq, %columns, %c1 : index
    %column = arith.select %one_column, %c0, %j : index
    %x = tensor.extract %a[%row, %column] : tensor<?x?xf32>
    linalg.yield %x : f32
  } -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
