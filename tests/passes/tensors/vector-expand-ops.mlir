// RUN: toyc-opt %s --vector-expand-ops | FileCheck %s

// CHECK-LABEL: @side_by_side(
// CHECK-NEXT:    vector.load
// CHECK:         arith.cmpi slt
// CHECK-NEXT:    vector.maskedstore
func.func @side_by_side(%a: memref<?xf32>, %i: index, %pad: f32) {
  %0 = vector.transfer_read %a[%i], %pad {in_bounds = [true]} : memref<?xf32>, vector<4xf32>
  vector.transfer_write %0, %a[%i] : vector<4xf32>, memref<?xf32>
  return
}

// CHECK-LABEL: @strided(
// CHECK-COUNT-2: memref.load
// CHECK-NEXT:    vector.from_elements
func.func @strided(%a: memref<?xf32, strided<[2]>>, %i: index, %pad: f32) -> vector<2xf32> {
  %0 = vector.transfer_read %a[%i], %pad {in_bounds = [true]} : memref<?xf32, strided<[2]>>, vector<2xf32>
  return %0 : vector<2xf32>
}
