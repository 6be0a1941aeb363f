// RUN: toyc-opt %s --normalize-memrefs --allow-unregistered-dialect | FileCheck %s

#strips = affine_map<(i) -> (i floordiv 8, i mod 8)>
#turned = affine_map<(i, j) -> (j, i)>

// CHECK: #[[STRIPS:.*]] = affine_map<()[s0] -> (s0 ceildiv 8)>

// The size that was asked for travels with the buffer, into a call and out of one.
// CHECK-LABEL: func.func @make(%arg0: index) -> (memref<?x8xf32>, index) {
// CHECK-NEXT:    %[[COUNT:.*]] = affine.apply #[[STRIPS]]()[%arg0]
// CHECK-NEXT:    %[[BUFFER:.*]] = memref.alloc(%[[COUNT]]) : memref<?x8xf32>
// CHECK-NEXT:    return %[[BUFFER]], %arg0
func.func @make(%n: index) -> memref<?xf32, #strips> {
  %0 = memref.alloc(%n) : memref<?xf32, #strips>
  return %0 : memref<?xf32, #strips>
}

// CHECK-LABEL: func.func @length(%arg0: memref<?x8xf32> {app.note}, %arg1: index) -> index {
// CHECK:         return %arg1
func.func @length(%m: memref<?xf32, #strips> {app.note}) -> index {
  %c0 = arith.constant 0 : index
  %0 = memref.dim %m, %c0 : memref<?xf32, #strips>
  return %0 : index
}

// CHECK-LABEL: func.func @both(
// CHECK-NEXT:    %[[MADE:.*]]:2 = call @make(%arg0)
// CHECK-NEXT:    call @length(%[[MADE]]#0, %[[MADE]]#1)
func.func @both(%n: index) -> index {
  %0 = call @make(%n) : (index) -> memref<?xf32, #strips>
  %1 = call @length(%0) : (memref<?xf32, #strips>) -> index
  return %1 : index
}

// An axis that survives is measured in its new place, so nothing is added to the signature.
// CHECK-LABEL: func.func @permuted(%arg0: memref<3x?xf32>, %arg1: index) -> (index, f32) {
// CHECK:         memref.dim %arg0, %c1
// CHECK:         memref.load %arg0[%c0, %arg1]
// CHECK:       "app.export"() {function = @permuted}
func.func @permuted(%m: memref<?x3xf32, #turned>, %i: index) -> (index, f32) {
  %c0 = arith.constant 0 : index
  %0 = memref.dim %m, %c0 : memref<?x3xf32, #turned>
  %1 = memref.load %m[%i, %c0] : memref<?x3xf32, #turned>
  return %0, %1 : index, f32
}
"app.export"() {function = @permuted} : () -> ()

// CHECK: func.func private @declared(memref<2x8xf32>)
func.func private @declared(memref<9xf32, #strips>)

// One unknown user, in the callee, keeps the caller's buffer as it is too. Its neighbour changes.
// CHECK-LABEL: func.func @opaque(%arg0: memref<9xf32, #map{{[0-9]*}}>, %arg1: memref<2x8xf32>)
func.func @opaque(%kept: memref<9xf32, #strips>, %changed: memref<9xf32, #strips>) {
  "app.use"(%kept) : (memref<9xf32, #strips>) -> ()
  return
}

// CHECK-LABEL: func.func @caller(
// CHECK-NEXT:    memref.alloc() : memref<9xf32, #map{{[0-9]*}}>
// CHECK-NEXT:    memref.alloc() : memref<2x8xf32>
func.func @caller() {
  %0 = memref.alloc() : memref<9xf32, #strips>
  %1 = memref.alloc() : memref<9xf32, #strips>
  call @opaque(%0, %1) : (memref<9xf32, #strips>, memref<9xf32, #strips>) -> ()
  return
}

// CHECK-LABEL: func.func @no_bounds(%arg0: memref<4xf32, #map{{[0-9]*}}>, %arg1: memref<4xf32, #map{{[0-9]*}}>)
func.func @no_bounds(
  %below_zero: memref<4xf32, affine_map<(i) -> (i - 1)>>,
  %symbolic: memref<4xf32, affine_map<(i)[s] -> (i floordiv s, i mod s)>>
) {
  return
}
