// RUN: toyc-opt %s --affine-prefetch="virtual-vector-size=8" | FileCheck %s

// CHECK: #[[FAR:.*]] = affine_map<(d0) -> (d0 + 1024)>
// CHECK: #[[NEXT_LINE:.*]] = affine_map<(d0) -> (d0 + 1032)>
// CHECK: #[[NEAR:.*]] = affine_map<(d0) -> (d0 + 192)>
// CHECK: #[[STRETCH:.*]] = affine_map<(d0) -> (d0 * 2 + 1024)>

// A vector of two cache lines asks for both.
// CHECK-LABEL: @along_rows(
// CHECK:         affine.for %[[I:.*]] = 0 to %
// CHECK-NEXT:      affine.for %[[J:.*]] = 0 to 96
// CHECK-NEXT:        %[[AT:.*]] = affine.apply #[[FAR]](%[[J]])
// CHECK-NEXT:        memref.prefetch %arg0[%[[I]], %[[AT]]], read
// CHECK-NEXT:        affine.apply #[[NEXT_LINE]](%[[J]])
// CHECK:             memref.prefetch %arg0
// CHECK-NEXT:        vector.load %arg0[%[[I]], %[[J]]]
func.func @along_rows(%a: memref<?x96xf64>, %m: index) {
  affine.for %i = 0 to %m {
    affine.for %j = 0 to 96 step 16 {
      %x = vector.load %a[%i, %j] : memref<?x96xf64>, vector<16xf64>
    }
  }
  return
}

// CHECK-LABEL: @down_a_band(
// CHECK-NEXT:    affine.for
// CHECK-NEXT:      affine.for %[[J:.*]] = 0
// CHECK-NEXT:        affine.for %[[I:.*]] = #
// CHECK-NEXT:          %[[COLUMN:.*]] = affine.apply #[[NEAR]](%[[J]])
// CHECK-NEXT:          memref.prefetch %arg0[%[[I]], %[[COLUMN]]]
func.func @down_a_band(%a: memref<?x?xf64>, %m: index, %n: index) {
  affine.for %band = 0 to %m step 8 {
    affine.for %j = 0 to %n step 4 {
      affine.for %i = affine_map<(d0) -> (d0)>(%band) to affine_map<(d0) -> (d0 + 8)>(%band) {
        %x = vector.load %a[%i, %j] : memref<?x?xf64>, vector<4xf64>
      }
    }
  }
  return
}

// CHECK-LABEL: @a_row_in_each_lane(
// CHECK:           affine.for %[[J:.*]] = 0 to 3
// CHECK-NEXT:        %[[AT:.*]] = affine.apply #[[STRETCH]](%[[J]])
// CHECK-NEXT:        memref.prefetch %arg0[%{{.*}}, %[[AT]]]
// CHECK-NOT:         memref.prefetch
func.func @a_row_in_each_lane(%a: memref<?x3xf64>, %m: index) {
  affine.for %i = 0 to %m step 2 {
    affine.for %j = 0 to 3 {
      %x = affine.load %a[%i, %j] : memref<?x3xf64>
      %y = affine.load %a[%i + 1, %j] : memref<?x3xf64>
    }
  }
  return
}

// A lone loop, a small buffer, a load that is repeated, a stencil, and a scalar load.
// CHECK-LABEL: @left_alone(
// CHECK-NOT:     memref.prefetch
func.func @left_alone(%row: memref<?xf64>, %small: memref<8x8xf64>, %a: memref<?x?xf64>,
                      %b: memref<?x?xf64>) {
  affine.for %j = 0 to 8 step 4 {
    %x = vector.load %row[%j] : memref<?xf64>, vector<4xf64>
  }
  affine.for %i = 0 to 8 {
    %below = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    affine.for %j = 0 to 8 step 4 {
      %0 = vector.load %small[%i, %j] : memref<8x8xf64>, vector<4xf64>
      %1 = vector.load %row[%j] : memref<?xf64>, vector<4xf64>
      %2 = vector.load %a[%i, %j] : memref<?x?xf64>, vector<4xf64>
      %3 = vector.load %a[%below, %j] : memref<?x?xf64>, vector<4xf64>
      %4 = affine.load %b[%i, %j] : memref<?x?xf64>
    }
  }
  return
}
