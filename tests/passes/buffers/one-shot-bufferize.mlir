// RUN: toyc-opt %s --allow-unregistered-dialect --toy-group --one-shot-bufferize | FileCheck %s

// CHECK:     memref.global "private" constant @__constant_17xf64 : memref<17xf64> = dense<[{{.*}}]> {alignment = 64 : i64}
// CHECK-NOT: memref.global

// CHECK-LABEL: @constants(
// CHECK:         %[[SMALL:.*]] = memref.alloc() : memref<2xf64>
// CHECK-COUNT-2: affine.store
// CHECK-NEXT:    toy.print %[[SMALL]]
// CHECK-NEXT:    memref.dealloc %[[SMALL]]
// CHECK-COUNT-2: memref.get_global @__constant_17xf64
// CHECK-NOT:     memref.dealloc
func.func @constants() {
  %small = toy.constant dense<[1.0, 2.0]> : tensor<2xf64>
  toy.print %small : tensor<2xf64>
  %0 = toy.constant dense<[0., 1., 2., 3., 4., 5., 6., 7., 8., 9., 0., 1., 2., 3., 4., 5., 6.]> : tensor<17xf64>
  %1 = toy.constant dense<[0., 1., 2., 3., 4., 5., 6., 7., 8., 9., 0., 1., 2., 3., 4., 5., 6.]> : tensor<17xf64>
  toy.print %0 : tensor<17xf64>
  return
}

// CHECK-LABEL: @a_view_keeps_its_source_alive(
// CHECK-NEXT:    %[[NEG:.*]] = memref.alloc() : memref<4xf64>
// CHECK-NEXT:    toy.fused ins(%arg0 : memref<4xf64>) outs(%[[NEG]] : memref<4xf64>)
// CHECK:         %[[VIEW:.*]] = memref.reinterpret_cast %[[NEG]]
// CHECK-NEXT:    toy.print %[[VIEW]]
// CHECK-NEXT:    memref.dealloc %[[NEG]]
// CHECK-NEXT:    return
func.func @a_view_keeps_its_source_alive(%a: tensor<4xf64>) {
  %0 = toy.neg %a : tensor<4xf64>
  %1 = toy.reshape(%0 : tensor<4xf64>) to tensor<2x2xf64>
  toy.print %1 : tensor<2x2xf64>
  return
}

// CHECK-LABEL: @lends_to_the_entry_point(
// CHECK-NEXT:    return %arg0
func.func @lends_to_the_entry_point(%a: tensor<4xf64>) -> tensor<4xf64> {
  return %a : tensor<4xf64>
}

// CHECK-LABEL: @takes_its_argument(
// CHECK-NEXT:    return %arg0
func.func private @takes_its_argument(%a: tensor<4xf64>) -> tensor<4xf64> {
  return %a : tensor<4xf64>
}

// CHECK-LABEL: @one_owner_for_each_result(
// CHECK-NEXT:    %[[GIVEN:.*]] = memref.alloc()
// CHECK-NEXT:    memref.copy %arg0, %[[GIVEN]]
// CHECK-NEXT:    %[[OWNED:.*]] = call @takes_its_argument(%[[GIVEN]])
// CHECK-NEXT:    %[[COPY:.*]] = memref.alloc()
// CHECK-NEXT:    memref.copy %[[OWNED]], %[[COPY]]
// CHECK-NEXT:    return %[[OWNED]], %[[COPY]]
func.func @one_owner_for_each_result(%a: tensor<4xf64>) -> (tensor<4xf64>, tensor<4xf64>) {
  %0 = call @takes_its_argument(%a) : (tensor<4xf64>) -> tensor<4xf64>
  return %0, %0 : tensor<4xf64>, tensor<4xf64>
}

// CHECK-LABEL: @frees_on_each_branch(
// CHECK-NEXT:    %[[T:.*]] = memref.alloc()
// CHECK-NEXT:    scf.if
// CHECK-NEXT:      toy.print %[[T]]
// CHECK-NEXT:      memref.dealloc %[[T]]
// CHECK-NEXT:    } else {
// CHECK-NEXT:      memref.dealloc %[[T]]
func.func @frees_on_each_branch(%c: i1) {
  %0 = tensor.empty() : tensor<4xf64>
  scf.if %c {
    toy.print %0 : tensor<4xf64>
  }
  return
}

// The loop reads the outer value, so it starts from a copy. It then updates that in place.
// CHECK-LABEL: @loop(
// CHECK-NEXT:    %[[OUTER:.*]] = memref.alloc()
// CHECK-NEXT:    %[[COPY:.*]] = memref.alloc()
// CHECK-NEXT:    memref.copy %[[OUTER]], %[[COPY]]
// CHECK-NEXT:    scf.for {{.*}} iter_args(%[[T:.*]] = %[[COPY]])
// CHECK-NEXT:      memref.load %[[OUTER]]
// CHECK-NEXT:      memref.store %{{.*}}, %[[T]]
// CHECK-NEXT:      scf.yield %[[T]]
// CHECK-NEXT:    }
// CHECK-NEXT:    memref.dealloc %[[OUTER]]
func.func @loop(%n: index) -> tensor<4xf64> {
  %0 = tensor.empty() : tensor<4xf64>
  %1 = scf.for %i = %n to %n step %n iter_args(%t = %0) -> tensor<4xf64> {
    %x = tensor.extract %0[%n] : tensor<4xf64>
    %next = tensor.insert %x into %t[%i] : tensor<4xf64>
    scf.yield %next : tensor<4xf64>
  }
  return %1 : tensor<4xf64>
}

// CHECK-LABEL: @leaves_buffers_alone(
// CHECK-NEXT:    memref.alloc
// CHECK-NEXT:    return
func.func @leaves_buffers_alone() {
  %0 = memref.alloc() : memref<4xf64>
  return
}

// CHECK-LABEL: @guarded(
// CHECK:         shape.assuming %{{.*}} -> (memref<2xf16>, index) {
// CHECK-NEXT:      %[[MADE:.*]] = "app.source"() : () -> tensor<2xf16>
// CHECK-NEXT:      bufferization.to_buffer %[[MADE]] read_only
// CHECK:           shape.assuming_yield %{{.*}} : memref<2xf16>, index
// CHECK:         %[[BACK:.*]] = bufferization.to_tensor
// CHECK-NEXT:    "app.sink"(%[[BACK]]) : (tensor<2xf16>) -> ()
func.func @guarded(%w: !shape.witness, %i: index) {
  %0:2 = shape.assuming %w -> (tensor<2xf16>, index) {
    %1 = "app.source"() : () -> tensor<2xf16>
    shape.assuming_yield %1, %i : tensor<2xf16>, index
  }
  "app.sink"(%0#0) : (tensor<2xf16>) -> ()
  return
}
