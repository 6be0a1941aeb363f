// RUN: toyc-opt %s --affine-loop-coalescing | FileCheck %s

// CHECK-LABEL: @scaled(
// CHECK-NEXT:    %[[FLAT:.*]] = memref.collapse_shape %arg0 {{.*}} into memref<100x49xf32>
// CHECK-NEXT:    affine.for %[[C:.*]] = 0 to 100 {
// CHECK-NEXT:      affine.for %[[I:.*]] = 0 to 49 {
// CHECK-NEXT:        affine.load %arg1[%[[C]]]
// CHECK-NEXT:        affine.store %{{.*}}, %[[FLAT]][%[[C]], %[[I]]]
func.func @scaled(%a: memref<100x7x7xf32>, %scale: memref<100xf32>) {
  affine.for %c = 0 to 100 {
    affine.for %y = 0 to 7 {
      affine.for %x = 0 to 7 {
        %0 = affine.load %scale[%c] : memref<100xf32>
        affine.store %0, %a[%c, %y, %x] : memref<100x7x7xf32>
      } {toy.independent}
    } {toy.independent}
  } {toy.independent}
  return
}

// The rows have a gap between them, and the second nest uses a variable as a number.
// CHECK-LABEL: @left_alone(
// CHECK-COUNT-2: = 0 to 7 {
func.func @left_alone(%a: memref<1000x9xindex>, %b: memref<1000x7xindex>, %n: index) {
  affine.for %y = 0 to 1000 {
    affine.for %x = 0 to 7 {
      affine.store %n, %a[%y, %x + 1] : memref<1000x9xindex>
    } {toy.independent}
  } {toy.independent}
  affine.for %y = 0 to 1000 {
    affine.for %x = 0 to 7 {
      affine.store %x, %b[%y, %x] : memref<1000x7xindex>
    } {toy.independent}
  } {toy.independent}
  return
}
