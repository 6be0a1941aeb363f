// RUN: toyc-opt %s --fold-tensor-subset-ops | FileCheck %s

// CHECK-LABEL: @through_a_loop(
// CHECK-NOT:     _slice
// CHECK:         iter_args(%[[WHOLE:.*]] = %arg0) -> (tensor<64xf32>)
// CHECK-NEXT:      %[[AT:.*]] = affine.apply
// CHECK-NEXT:      vector.transfer_read %[[WHOLE]][%[[AT]]]
// CHECK-NEXT:      arith.negf
// CHECK-NEXT:      vector.transfer_write {{.*}}, %[[WHOLE]][%[[AT]]]
// CHECK-NOT:     _slice
func.func @through_a_loop(%t: tensor<64xf32>, %at: index, %a: index, %b: index, %pad: f32) -> tensor<64xf32> {
  %tile = tensor.extract_slice %t[%at] [16] [1] : tensor<64xf32> to tensor<16xf32>
  %new = scf.for %i = %a to %b step %b iter_args(%so_far = %tile) -> (tensor<16xf32>) {
    %v = vector.transfer_read %so_far[%i], %pad {in_bounds = [true]} : tensor<16xf32>, vector<4xf32>
    %n = arith.negf %v : vector<4xf32>
    %w = vector.transfer_write %n, %so_far[%i] {in_bounds = [true]} : vector<4xf32>, tensor<16xf32>
    scf.yield %w : tensor<16xf32>
  }
  %r = tensor.insert_slice %new into %t[%at] [16] [1] : tensor<16xf32> into tensor<64xf32>
  return %r : tensor<64xf32>
}

// Lifted, the write would come before a read of the old tensor, and copy all of that.
// CHECK-LABEL: @old_tensor_is_read_between(
// CHECK:         vector.transfer_write {{.*}} tensor<16xf32>
// CHECK:         tensor.insert_slice
func.func @old_tensor_is_read_between(%t: tensor<64xf32>, %at: index, %v: vector<4xf32>) -> (tensor<64xf32>, f32) {
  %tile = tensor.extract_slice %t[%at] [16] [1] : tensor<64xf32> to tensor<16xf32>
  %w = vector.transfer_write %v, %tile[%at] {in_bounds = [true]} : vector<4xf32>, tensor<16xf32>
  %x = tensor.extract %t[%at] : tensor<64xf32>
  %r = tensor.insert_slice %w into %t[%at] [16] [1] : tensor<16xf32> into tensor<64xf32>
  return %r, %x : tensor<64xf32>, f32
}

// The write now comes before the place where the window was checked.
// CHECK-LABEL: @a_new_tile(
// CHECK:         toy.check
// CHECK:         vector.transfer_write {{.*}} tensor<64xf32>
// CHECK-NOT:     _slice
func.func @a_new_tile(%t: tensor<64xf32>, %at: index, %v: vector<4xf32>) -> tensor<64xf32> {
  %c0 = arith.constant 0 : index
  %tile = tensor.empty() : tensor<4xf32>
  %w = vector.transfer_write %v, %tile[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
  %r = tensor.insert_slice %w into %t[%at] [4] [1] : tensor<4xf32> into tensor<64xf32>
  return %r : tensor<64xf32>
}
