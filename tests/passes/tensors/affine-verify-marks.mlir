// RUN: toyc-opt %s --affine-verify-marks | FileCheck %s

// CHECK-LABEL: @disproved(
// CHECK-NOT:     toy.independent
func.func @disproved(%a: memref<9xf64>) {
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : memref<9xf64>
    affine.store %x, %a[%i + 1] : memref<9xf64>
  } {toy.independent}
  return
}

// Only the author can know that no place comes twice.
// CHECK-LABEL: @not_proved(
// CHECK:         } {toy.independent}
func.func @not_proved(%a: memref<9xf64>, %places: memref<8xindex>, %x: f64) {
  affine.for %i = 0 to 8 {
    %place = affine.load %places[%i] : memref<8xindex>
    memref.store %x, %a[%place] : memref<9xf64>
  } {toy.independent}
  return
}
