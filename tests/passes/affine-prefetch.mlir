// RUN: toyc-opt %s --affine-prefetch --affine-prefetch | FileCheck %s

// One for each cache line of the long reduction, and none for the short or unmarked loops.
// CHECK-DAG:   affine_map<(d0) -> (d0 + 512)>
// CHECK-DAG:   affine_map<(d0) -> (d0 + 520)>
// CHECK-COUNT-2: memref.prefetch %arg0[%{{.*}}], read, locality<3>, data : memref<?xf64>
// CHECK-NEXT:  vector.load
// CHECK-NOT:   memref.prefetch
func.func @loops(%a: memref<?xf64>, %n: index) {
  affine.for %i = 0 to %n step 16 {
    %x = vector.load %a[%i] : memref<?xf64>, vector<16xf64>
  } {toy.reduction = 0.0 : f64}
  affine.for %i = 0 to 1024 step 16 {
    %x = vector.load %a[%i] : memref<?xf64>, vector<16xf64>
  } {toy.reduction = 0.0 : f64}
  affine.for %i = 0 to %n step 16 {
    %x = vector.load %a[%i] : memref<?xf64>, vector<16xf64>
  }
  return
}
