// RUN: toyc-opt %s --affine-loop-unroll-jam="virtual-vector-size=4" | FileCheck %s

// A row from each quarter at a time, and then the two that are left.
// CHECK-LABEL: @long_rows(
// CHECK:         affine.for %{{.*}} = 0 to 25 {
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

// CHECK-LABEL: @unknown_length(
// CHECK-NOT:     scf.if
// CHECK:         affine.for %{{.*}} = 0 to 25 {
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
    %sum = affine.for %j = 0 to 32 step 4 iter_args(%so_far = %zero) -> (vector<4xf64>) {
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
