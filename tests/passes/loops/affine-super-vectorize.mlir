// RUN: toyc-opt %s --affine-super-vectorize="virtual-vector-size=2" | FileCheck %s

// CHECK:       #map = affine_map<()[s0] -> ((s0 floordiv 2) * 2)>
// CHECK-LABEL: @elementwise(
// CHECK-NEXT:    %[[K:.*]] = vector.broadcast %arg2 : f64 to vector<2xf64>
// CHECK-NEXT:    affine.for %[[I:.*]] = 0 to #map()[%arg3] step 2 {
// CHECK-NEXT:      %[[A:.*]] = affine.load %arg0[%[[I]], 1]
// CHECK-NEXT:      %[[B:.*]] = affine.load %arg0[%[[I]] + 1, 1]
// CHECK-NEXT:      %[[X:.*]] = vector.from_elements %[[A]], %[[B]]
// CHECK-NEXT:      %[[Y:.*]] = arith.mulf %[[X]], %[[K]] : vector<2xf64>
// CHECK-NEXT:      vector.store %[[Y]], %arg1[%[[I]]]
// CHECK:         affine.for %{{.*}} = max #map1()[%arg3] to %arg3 {
// CHECK-NEXT:      affine.load
func.func @elementwise(%a: memref<?x2xf64>, %b: memref<?xf64>, %k: f64, %n: index) {
  affine.for %i = 0 to %n {
    %x = affine.load %a[%i, 1] : memref<?x2xf64>
    %y = arith.mulf %x, %k : f64
    affine.store %y, %b[%i] : memref<?xf64>
  } {toy.independent}
  return
}

// Four registers of accumulators start at the identity. No elements are left over.
// CHECK-LABEL: @minimum(
// CHECK-NEXT:    %[[IDENTITY:.*]] = arith.constant dense<0x7FF0000000000000> : vector<8xf64>
// CHECK-NEXT:    affine.for %{{.*}} = 0 to 16 step 8 iter_args(%{{.*}} = %[[IDENTITY]])
// CHECK-NEXT:      vector.load
// CHECK-NEXT:      arith.cmpf olt, {{.*}} : vector<8xf64>
// CHECK:         arith.select {{.*}} : vector<4xi1>, vector<4xf64>
// CHECK:         arith.select {{.*}} : vector<2xi1>, vector<2xf64>
// CHECK:         %[[ALL:.*]] = arith.select %{{.*}}, %arg1, %{{.*}} : f64
// CHECK-NEXT:    return %[[ALL]]
func.func @minimum(%a: memref<16xf64>, %start: f64) -> f64 {
  %0 = affine.for %i = 0 to 16 iter_args(%best = %start) -> f64 {
    %x = affine.load %a[%i] : memref<16xf64>
    %keep = arith.cmpf olt, %best, %x : f64
    %next = arith.select %keep, %best, %x : f64
    affine.yield %next : f64
  } {toy.reduction = 0x7FF0000000000000 : f64}
  return %0 : f64
}

// No mark, a sum that may not be reordered, a scattered store, and too few iterations.
// CHECK-LABEL: @left_alone(
// CHECK-NOT:     vector
func.func @left_alone(%a: memref<16x16xf64>, %x: f64) {
  affine.for %i = 0 to 16 {
    affine.store %x, %a[0, %i] : memref<16x16xf64>
  }
  %0 = affine.for %i = 0 to 16 iter_args(%sum = %x) -> f64 {
    %next = arith.addf %sum, %x : f64
    affine.yield %next : f64
  } {toy.reduction = 0.0 : f64}
  affine.for %i = 0 to 16 {
    affine.store %x, %a[%i, %i] : memref<16x16xf64>
  } {toy.independent}
  affine.for %i = 0 to 1 {
    affine.store %x, %a[0, %i] : memref<16x16xf64>
  } {toy.independent}
  return
}

// Rows of three are too short, so each lane takes a row.
// CHECK-LABEL: @short_rows(
// CHECK:         affine.for %{{.*}} = 0 to 100 step 2 {
// CHECK-NEXT:      affine.for %{{.*}} = 0 to 3 iter_args({{.*}}) -> (vector<2xf64>)
// CHECK:           vector.store
func.func @short_rows(%a: memref<100x3xf64>, %out: memref<100xf64>, %zero: f64) {
  affine.for %i = 0 to 100 {
    %0 = affine.for %j = 0 to 3 iter_args(%sum = %zero) -> f64 {
      %x = affine.load %a[%i, %j] : memref<100x3xf64>
      %next = arith.addf %sum, %x fastmath<reassoc> : f64
      affine.yield %next : f64
    } {toy.reduction = 0.0 : f64}
    affine.store %0, %out[%i] : memref<100xf64>
  } {toy.independent}
  return
}

// A long reduction reads four streams.
// CHECK-LABEL: @streams(
// CHECK:         affine.for %{{.*}} = 0 to 1000 step 2 iter_args({{.*}}) -> (vector<8xf64>)
// CHECK-COUNT-4:   vector.load {{.*}} vector<2xf64>
func.func @streams(%a: memref<4000xf64>, %zero: f64) -> f64 {
  %0 = affine.for %i = 0 to 4000 iter_args(%sum = %zero) -> f64 {
    %x = affine.load %a[%i] : memref<4000xf64>
    %next = arith.addf %sum, %x fastmath<reassoc> : f64
    affine.yield %next : f64
  } {toy.reduction = 0.0 : f64}
  return %0 : f64
}
