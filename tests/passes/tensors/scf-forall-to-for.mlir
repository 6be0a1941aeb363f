// RUN: toyc-opt %s --scf-forall-to-for | FileCheck %s

// CHECK-LABEL: @tiles(
// CHECK:         scf.for {{.*}} iter_args(%[[SHARED:.*]] = %arg0)
// CHECK:           tensor.insert_slice %arg1 into %[[SHARED]]
// CHECK:         } {toy.forall}
func.func @tiles(%whole: tensor<32xf32>, %tile: tensor<8xf32>) -> tensor<32xf32> {
  %r = scf.forall (%i) = (0) to (32) step (8) shared_outs(%shared = %whole) -> (tensor<32xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %shared[%i] [8] [1] : tensor<8xf32> into tensor<32xf32>
    }
  }
  return %r : tensor<32xf32>
}

// CHECK-LABEL: @tiles_that_overlap(
// CHECK-NOT:     toy.forall
func.func @tiles_that_overlap(%whole: tensor<32xf32>, %tile: tensor<8xf32>) -> tensor<32xf32> {
  %r = scf.forall (%i) = (0) to (22) step (7) shared_outs(%shared = %whole) -> (tensor<32xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %shared[%i] [8] [1] : tensor<8xf32> into tensor<32xf32>
    }
  }
  return %r : tensor<32xf32>
}

// CHECK-LABEL: @reads_a_neighbour(
// CHECK-NOT:     toy.forall
func.func @reads_a_neighbour(%a: memref<9xf32>) {
  scf.forall (%i) in (8) {
    %next = affine.apply affine_map<(i) -> (i + 1)>(%i)
    %x = memref.load %a[%next] : memref<9xf32>
    memref.store %x, %a[%i] : memref<9xf32>
  }
  return
}

// CHECK-LABEL: @a_mark_that_arrives(
// CHECK-NOT:     toy.forall
func.func @a_mark_that_arrives(%n: index) {
  scf.for %i = %n to %n step %n {} {toy.forall}
  return
}

// CHECK-LABEL: @rows_of_a_size_that_is_a_value(
// CHECK:         } {toy.forall}
func.func @rows_of_a_size_that_is_a_value(%a: memref<?xf32>, %n: index, %x: f32) {
  scf.forall (%i) in (4) {
    %at = affine.apply affine_map<(i)[n] -> (i * n)>(%i)[%n]
    %row = memref.subview %a[%at] [%n] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
    linalg.fill ins(%x : f32) outs(%row : memref<?xf32, strided<[1], offset: ?>>)
  }
  return
}
