// RUN: toyc-opt %s --affine-mark-independent | FileCheck %s --check-prefix=MARK
// RUN: toyc-opt %s --affine-loop-interchange | FileCheck %s --check-prefix=SWAP
// RUN: toyc-opt %s --affine-promote-accumulators | FileCheck %s --check-prefix=SCALAR
// RUN: toyc-opt %s --affine-version-overlaps | FileCheck %s --check-prefix=APART

// Each row comes from the one above. So only %j is independent, and it is better innermost.
// MARK-LABEL: @down_columns(
// MARK:         affine.for %{{.*}} = 0 to 200 {
// MARK-NEXT:      affine.for %{{.*}} = 1 to 100 {
// MARK:           }{{$}}
// MARK-NEXT:    } {toy.independent}
// SWAP-LABEL: @down_columns(
// SWAP-NEXT:    affine.for %[[I:.*]] = 1 to 100 {
// SWAP-NEXT:      affine.for %[[J:.*]] = 0 to 200 {
// SWAP-NEXT:        affine.load %arg0[%[[I]] - 1, %[[J]]]
func.func @down_columns(%a: memref<100x200xf64>) {
  affine.for %j = 0 to 200 {
    affine.for %i = 1 to 100 {
      %x = affine.load %a[%i - 1, %j] : memref<100x200xf64>
      affine.store %x, %a[%i, %j] : memref<100x200xf64>
    }
  }
  return
}

// SCALAR-LABEL: @row_sums(
// SCALAR:         %[[FIRST:.*]] = affine.load %arg1
// SCALAR-NEXT:    %[[LAST:.*]] = affine.for {{.*}} iter_args(%{{.*}} = %[[FIRST]])
// SCALAR:         affine.store %[[LAST]], %arg1
func.func @row_sums(%a: memref<100x200xf64>, %out: memref<100xf64> {llvm.noalias}) {
  affine.for %i = 0 to 100 {
    affine.for %j = 0 to 200 {
      %x = affine.load %a[%i, %j] : memref<100x200xf64>
      %sum = affine.load %out[%i] : memref<100xf64>
      %next = arith.addf %sum, %x : f64
      affine.store %next, %out[%i] : memref<100xf64>
    }
  }
  return
}

// MARK-LABEL:  @may_overlap(
// MARK-NOT:      toy.independent
// APART-LABEL: @may_overlap(
// APART-COUNT-2: memref.extract_aligned_pointer_as_index
// APART:         call @may_overlap.apart(
// APART:         private @may_overlap.apart({{.*}}, %arg2: memref<?xf64> {llvm.noalias})
func.func @may_overlap(%a: memref<?xf64>, %b: memref<?xf64>, %n: index) {
  affine.for %i = 0 to %n {
    %x = affine.load %a[%i] : memref<?xf64>
    affine.store %x, %b[%i] : memref<?xf64>
  }
  return
}
