// RUN: toyc-opt %s --affine-loop-unroll-jam="virtual-vector-size=4" | FileCheck %s

// Four rows at a time, and then the two that are left.
// CHECK-LABEL: @long_rows(
// CHECK:         affine.for %{{.*}} = 0 to 100 step 4 {
// CHECK:           %{{.*}}:4 = affine.for %{{.*}} = 0 to 2048 step 4
// CHECK-COUNT-4:     arith.addf
// CHECK-COUNT-4:   affine.store
// CHECK:         affine.for %{{.*}} = 100 to 102 {
func.func @long_rows(%a: memref<?x?xf64>, %x: memref<?xf64>, %out: memref<?xf64>, %n: index) {
  %zero = arith.constant dense<0.0> : vector<4xf64>
  affine.for %i = 0 to 102 {
    %sum = affine.for %j = 0 to 2048 step 4 iter_args(%so_far = %zero) -> (vector<4xf64>) {
      %v = vector.load %a[%i, %j] : memref<?x?xf64>, vector<4xf64>
      %y = vector.load %x[%j] : memref<?xf64>, vector<4xf64>
      %term = arith.mulf %v, %y : vector<4xf64>
      %next = arith.addf %so_far, %term : vector<4xf64>
      affine.yield %next : vector<4xf64>
    }
    %first = vector.extract %sum[0] : f64 from vector<4xf64>
    affine.store %first, %out[%i] : memref<?xf64>
  } {toy.independent}
  return
}

// The new loop has no steps if the rows are short.
// CHECK-LABEL: @unknown_length(
// CHECK:         affine.min
// CHECK-NEXT:    %[[LONG:.*]] = affine.max
// CHECK-NEXT:    affine.for %{{.*}} = 0 to #{{.*}}()[%[[LONG]]] step 4 {
// CHECK:         affine.for %{{.*}} = #{{.*}}()[%[[LONG]]] to 100 {
func.func @unknown_length(%a: memref<?x?xf64>, %x: memref<?xf64>, %out: memref<?xf64>, %n: index) {
  %zero = arith.constant dense<0.0> : vector<4xf64>
  affine.for %i = 0 to 100 {
    %sum = affine.for %j = 0 to %n step 4 iter_args(%so_far = %zero) -> (vector<4xf64>) {
      %v = vector.load %a[%i, %j] : memref<?x?xf64>, vector<4xf64>
      %y = vector.load %x[%j] : memref<?xf64>, vector<4xf64>
      %term = arith.mulf %v, %y : vector<4xf64>
      %next = arith.addf %so_far, %term : vector<4xf64>
      affine.yield %next : vector<4xf64>
    }
    %first = vector.extract %sum[0] : f64 from vector<4xf64>
    affine.store %first, %out[%i] : memref<?xf64>
  } {toy.independent}
  return
}

// These are faster one after another.
// CHECK-LABEL: @short_rows(
// CHECK:         affine.for %{{.*}} = 0 to 100 {
func.func @short_rows(%a: memref<?x?xf64>, %x: memref<?xf64>, %out: memref<?xf64>, %n: index) {
  %zero = arith.constant dense<0.0> : vector<4xf64>
  affine.for %i = 0 to 100 {
    %sum = affine.for %j = 0 to 200 step 4 iter_args(%so_far = %zero) -> (vector<4xf64>) {
      %v = vector.load %a[%i, %j] : memref<?x?xf64>, vector<4xf64>
      %y = vector.load %x[%j] : memref<?xf64>, vector<4xf64>
      %term = arith.mulf %v, %y : vector<4xf64>
      %next = arith.addf %so_far, %term : vector<4xf64>
      affine.yield %next : vector<4xf64>
    }
    %first = vector.extract %sum[0] : f64 from vector<4xf64>
    affine.store %first, %out[%i] : memref<?xf64>
  } {toy.independent}
  return
}

// No load would be saved.
// CHECK-LABEL: @nothing_shared(
// CHECK:         affine.for %{{.*}} = 0 to 100 {
func.func @nothing_shared(%a: memref<?x?xf64>, %x: memref<?xf64>, %out: memref<?xf64>, %n: index) {
  %zero = arith.constant dense<0.0> : vector<4xf64>
  affine.for %i = 0 to 100 {
    %sum = affine.for %j = 0 to 2048 step 4 iter_args(%so_far = %zero) -> (vector<4xf64>) {
      %v = vector.load %a[%i, %j] : memref<?x?xf64>, vector<4xf64>
      %next = arith.addf %so_far, %v : vector<4xf64>
      affine.yield %next : vector<4xf64>
    }
    %first = vector.extract %sum[0] : f64 from vector<4xf64>
    affine.store %first, %out[%i] : memref<?xf64>
  } {toy.independent}
  return
}

// `%out` may be `%x`.
// CHECK-LABEL: @unmarked(
// CHECK:         affine.for %{{.*}} = 0 to 100 {
func.func @unmarked(%a: memref<?x?xf64>, %x: memref<?xf64>, %out: memref<?xf64>, %n: index) {
  %zero = arith.constant dense<0.0> : vector<4xf64>
  affine.for %i = 0 to 100 {
    %sum = affine.for %j = 0 to 2048 step 4 iter_args(%so_far = %zero) -> (vector<4xf64>) {
      %v = vector.load %a[%i, %j] : memref<?x?xf64>, vector<4xf64>
      %y = vector.load %x[%j] : memref<?xf64>, vector<4xf64>
      %term = arith.mulf %v, %y : vector<4xf64>
      %next = arith.addf %so_far, %term : vector<4xf64>
      affine.yield %next : vector<4xf64>
    }
    %first = vector.extract %sum[0] : f64 from vector<4xf64>
    affine.store %first, %out[%i] : memref<?xf64>
  }
  return
}

// The rows would overwrite each other's value.
// CHECK-LABEL: @through_scratch(
// CHECK:         affine.for %{{.*}} = 0 to 100 {
func.func @through_scratch(%a: memref<?x?xf64>, %x: memref<?xf64>, %out: memref<?xf64>, %n: index) {
  %zero = arith.constant dense<0.0> : vector<4xf64>
  %scratch = memref.alloca() : memref<f64>
  affine.for %i = 0 to 100 {
    %sum = affine.for %j = 0 to 2048 step 4 iter_args(%so_far = %zero) -> (vector<4xf64>) {
      %v = vector.load %a[%i, %j] : memref<?x?xf64>, vector<4xf64>
      %y = vector.load %x[%j] : memref<?xf64>, vector<4xf64>
      %term = arith.mulf %v, %y : vector<4xf64>
      %next = arith.addf %so_far, %term : vector<4xf64>
      affine.yield %next : vector<4xf64>
    }
    %first = vector.extract %sum[0] : f64 from vector<4xf64>
    affine.store %first, %scratch[] : memref<f64>
    %again = affine.load %scratch[] : memref<f64>
    affine.store %again, %out[%i] : memref<?xf64>
  } {toy.independent}
  return
}

// Each row takes other steps in the second inner loop.
// CHECK-LABEL: @triangular(
// CHECK:         affine.for %{{.*}} = 0 to 100 {
func.func @triangular(%a: memref<?x?xf64>, %x: memref<?xf64>, %out: memref<?xf64>, %n: index) {
  %zero = arith.constant dense<0.0> : vector<4xf64>
  affine.for %i = 0 to 100 {
    %sum = affine.for %j = 0 to 2048 step 4 iter_args(%so_far = %zero) -> (vector<4xf64>) {
      %v = vector.load %a[%i, %j] : memref<?x?xf64>, vector<4xf64>
      %y = vector.load %x[%j] : memref<?xf64>, vector<4xf64>
      %term = arith.mulf %v, %y : vector<4xf64>
      %next = arith.addf %so_far, %term : vector<4xf64>
      affine.yield %next : vector<4xf64>
    }
    %first = vector.extract %sum[0] : f64 from vector<4xf64>
    %total = affine.for %k = 0 to affine_map<(d0) -> (d0)>(%i) iter_args(%part = %first) -> (f64) {
      %twice = arith.addf %part, %part : f64
      affine.yield %twice : f64
    }
    affine.store %total, %out[%i] : memref<?xf64>
  } {toy.independent}
  return
}
