// RUN: toyc-opt %s --split-input-file --verify-diagnostics --vector-unroll-to-rows --cse | FileCheck %s

// A transpose only changes which lines are asked for.
// CHECK-LABEL: @transposed_twice(
// CHECK-NOT:     memref.load
// CHECK-COUNT-2: vector.transfer_read {{.*}} vector<8xf32>
// CHECK-NOT:     vector.extract
// CHECK-COUNT-2: vector.transfer_write {{.*}} vector<8xf32>
func.func @transposed_twice(%a: memref<2x8xf32>, %i: index, %pad: f32) {
  %v = vector.transfer_read %a[%i, %i], %pad {in_bounds = [true, true], permutation_map = affine_map<(i, j) -> (j, i)>} : memref<2x8xf32>, vector<8x2xf32>
  %n = arith.negf %v : vector<8x2xf32>
  %t = vector.transpose %n, [1, 0] : vector<8x2xf32> to vector<2x8xf32>
  vector.transfer_write %t, %a[%i, %i] {in_bounds = [true, true]} : vector<2x8xf32>, memref<2x8xf32>
  return
}

// -----

// CHECK-LABEL: @product(
// CHECK-SAME:    -> (vector<8xf32>, vector<8xf32>)
// CHECK:         %[[X:.*]] = memref.load
// CHECK-NEXT:    vector.broadcast %[[X]]
// CHECK-NEXT:    arith.mulf {{.*}} fastmath<contract> : vector<8xf32>
// CHECK-NEXT:    arith.addf
func.func @product(%a: memref<2x1xf32>, %b: vector<1x8xf32>, %c: vector<2x8xf32>, %i: index, %pad: f32) -> vector<2x8xf32> {
  %v = vector.transfer_read %a[%i, %i], %pad {in_bounds = [true, true]} : memref<2x1xf32>, vector<2x1xf32>
  %r = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %v, %b, %c : vector<2x1xf32>, vector<1x8xf32> into vector<2x8xf32>
  return %r : vector<2x8xf32>
}

// -----

// CHECK-LABEL: @read_before_a_store(
// CHECK:         vector.load
// CHECK:         vector.load
// CHECK-NEXT:    memref.store
func.func @read_before_a_store(%a: memref<2x4xf32>, %i: index, %x: f32) -> vector<2x4xf32> {
  %v = vector.load %a[%i, %i] : memref<2x4xf32>, vector<2x4xf32>
  memref.store %x, %a[%i, %i] : memref<2x4xf32>
  return %v : vector<2x4xf32>
}

// -----

func.func @huge(%x: f32) {
  // expected-error@+1 {{vector<512x512xf32> has more than the limit of 65,536 elements; tile it first}}
  %v = vector.broadcast %x : f32 to vector<512x512xf32>
  return
}
