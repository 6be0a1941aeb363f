// RUN: toyc-opt %s --convert-elementwise-to-linalg | FileCheck %s

// CHECK-LABEL: @converted(
// CHECK:         tensor.empty(%{{.*}}) : tensor<?xi1>
// CHECK:           arith.cmpf olt, {{.*}} : f32
// CHECK:         linalg.generic {{.*}} outs(%arg2 : memref<2xf32, strided<[3]>>)
func.func @converted(%a: tensor<?xf32>, %b: memref<2xf32>, %c: memref<2xf32, strided<[3]>>) -> tensor<?xi1> {
  %0 = arith.cmpf olt, %a, %a : tensor<?xf32>
  memref.copy %b, %c : memref<2xf32> to memref<2xf32, strided<[3]>>
  return %0 : tensor<?xi1>
}

// CHECK-LABEL: @left_alone(
// CHECK-NEXT:    memref.copy
// CHECK-NEXT:    arith.select
func.func @left_alone(%which: i1, %a: tensor<2xf32>, %b: memref<2xf32>) -> tensor<2xf32> {
  memref.copy %b, %b : memref<2xf32> to memref<2xf32>
  %0 = arith.select %which, %a, %a : tensor<2xf32>
  return %0 : tensor<2xf32>
}
