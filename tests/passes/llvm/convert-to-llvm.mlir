// RUN: not toyc-opt %s --convert-to-llvm --split-input-file 2>%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=ERROR < %t

// CHECK: llvm.mlir.global private constant @toyrt.string("{{.*}}: error: cannot allocate a tensor of shape \01x3: it needs \01 bytes\00")

// A name cannot capture the C library's. A memref is a pointer and its unknown sizes.
// CHECK-LABEL: llvm.func @toy.free(
// CHECK-SAME:    %arg0: !llvm.ptr, %[[RESULTS:.*]]: !llvm.ptr, %[[DATA:.*]]: !llvm.ptr, %[[N:.*]]: i64, %[[I:.*]]: i64) -> i32
// CHECK:         %[[ROW:.*]] = llvm.mul %[[I]], %[[N]]
// CHECK-NEXT:    %[[AT:.*]] = llvm.add %[[ROW]], %[[I]]
// CHECK-NEXT:    %[[ADDRESS:.*]] = llvm.getelementptr %[[DATA]][%[[AT]]]
// CHECK-NEXT:    %[[X:.*]] = llvm.load %[[ADDRESS]]
// CHECK-NEXT:    %[[Y:.*]] = llvm.fadd %[[X]], %[[X]] : f64
// CHECK-NEXT:    llvm.store %[[Y]], %[[RESULTS]]
func.func @free(%a: memref<2x?xf64>, %i: index) -> f64 {
  %x = memref.load %a[%i, %i] : memref<2x?xf64>
  %y = arith.addf %x, %x fastmath<reassoc> : f64
  return %y : f64
}

// CHECK-LABEL: llvm.func @toy.allocates(
// CHECK:         llvm.call @toyrt.allocate
// CHECK:         llvm.cond_br %{{.*}}, ^[[FAILED:bb.]], ^bb1
// CHECK:         llvm.call @toyrt.free
// CHECK:       ^[[FAILED]]:
func.func @allocates(%n: index) {
  %0 = memref.alloc(%n) : memref<?x3xf64>
  memref.dealloc %0 : memref<?x3xf64>
  return
}

// Only the status of a function that can fail is tested.
// CHECK-LABEL: llvm.func @toy.calls(
// CHECK:         llvm.call @toy.free
// CHECK-NOT:     llvm.cond_br
// CHECK:         llvm.call @toy.allocates
// CHECK-NEXT:    llvm.icmp "ne"
func.func @calls(%a: memref<2x?xf64>, %i: index) {
  %0 = call @free(%a, %i) : (memref<2x?xf64>, index) -> f64
  call @allocates(%i) : (index) -> ()
  return
}

// -----

func.func @has_a_loop() {
  // ERROR: :[[@LINE+1]]:3: error: 'affine.for' op cannot be compiled to machine code
  affine.for %i = 0 to 2 {
  }
  return
}
