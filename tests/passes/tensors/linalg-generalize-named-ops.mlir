// RUN: toyc-opt %s --linalg-generalize-named-ops | FileCheck %s

// CHECK-DAG:   #[[IN:.*]] = affine_map<(d0, d1, d2) -> (d2, d0, d1)>
// CHECK-DAG:   #[[OUT:.*]] = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
// CHECK:       linalg.generic {indexing_maps = [#[[IN]], #[[OUT]]], iterator_types = ["parallel", "parallel", "parallel"]}
// CHECK-NEXT:  ^bb0(%[[X:.*]]: i8, %{{.*}}: i8):
// CHECK-NEXT:    linalg.yield %[[X]]
func.func @f(%a: memref<2x3x4xi8>, %b: memref<3x4x2xi8>) {
  linalg.transpose ins(%a : memref<2x3x4xi8>) outs(%b : memref<3x4x2xi8>) permutation = [1, 2, 0]
  return
}
