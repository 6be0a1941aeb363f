// RUN: toyc-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @narrow_sizes_in_a_loop(
// CHECK-NOT:     tensor.reshape
// CHECK:         affine.for %[[AXIS:.*]] = 0 to 3 {
// CHECK-NEXT:      %[[SIZE:.*]] = tensor.extract %arg1[%[[AXIS]]] : tensor<3xi8>
// CHECK-NEXT:      %[[INDEX:.*]] = arith.index_cast %[[SIZE]] : i8 to index
// CHECK-NEXT:      vector.print %[[INDEX]]
func.func @narrow_sizes_in_a_loop(%t: tensor<?xf16>, %sizes: tensor<3xi8>) {
  %0 = tensor.reshape %t(%sizes) : (tensor<?xf16>, tensor<3xi8>) -> tensor<?x?x?xf16>
  affine.for %axis = 0 to 3 {
    %1 = tensor.dim %0, %axis : tensor<?x?x?xf16>
    vector.print %1 : index
  }
  return
}

// The axis comes from a block before the reshape, or is a constant wherever it stands.
// CHECK-LABEL: @reads_before_the_store(
// CHECK-DAG:     memref.load %arg1[%[[AXIS:[0-9]+]]]
// CHECK-DAG:     memref.load %arg1[%c1]
// CHECK:         memref.store
// CHECK-NOT:     memref.dim
func.func @reads_before_the_store(%m: memref<?xf32>, %sizes: memref<?xindex>, %n: index) -> (index, index) {
  %axis = arith.muli %n, %n : index
  cf.br ^next
^next:
  %0 = memref.reshape %m(%sizes) : (memref<?xf32>, memref<?xindex>) -> memref<*xf32>
  memref.store %n, %sizes[%n] : memref<?xindex>
  %c1 = arith.constant 1 : index
  %1 = memref.dim %0, %axis : memref<*xf32>
  %2 = memref.dim %0, %c1 : memref<*xf32>
  return %1, %2 : index, index
}

// CHECK-LABEL: @the_counter_does_not_dominate(
// CHECK-NEXT:    memref.reshape
// CHECK-NEXT:    affine.for
// CHECK-NEXT:      memref.dim
func.func @the_counter_does_not_dominate(%m: memref<?xf32>, %sizes: memref<?xindex>) {
  %0 = memref.reshape %m(%sizes) : (memref<?xf32>, memref<?xindex>) -> memref<*xf32>
  affine.for %axis = 0 to 2 {
    %1 = memref.dim %0, %axis : memref<*xf32>
    vector.print %1 : index
  }
  return
}
