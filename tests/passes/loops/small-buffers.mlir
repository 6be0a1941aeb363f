// RUN: toyc-opt %s --buffer-hoisting | FileCheck %s
// RUN: toyc-opt %s --buffer-hoisting --buffer-hoisting | FileCheck %s
// RUN: toyc-opt %s --promote-buffers-to-stack | FileCheck %s --check-prefix=STACK

// CHECK-LABEL: @buffers(
// CHECK-NEXT:    %[[SECOND:.*]] = memref.alloc() : memref<16xf64>
// CHECK-NEXT:    %[[FIRST:.*]] = memref.alloc() : memref<2xf64>
// CHECK-NEXT:    toy.print
// CHECK-NEXT:    memref.alloc() : memref<17xf64>
// CHECK-NEXT:    memref.dealloc
// CHECK-NEXT:    toy.print
// CHECK-NEXT:    memref.alloc() : memref<3xf64>
// CHECK-NEXT:    memref.dealloc %[[FIRST]]
// CHECK-NEXT:    memref.dealloc %[[SECOND]]

// STACK-LABEL: @buffers(
// STACK-NEXT:    memref.alloca() : memref<2xf64>
// STACK-NEXT:    toy.print
// STACK-NEXT:    memref.alloc() : memref<17xf64>
// STACK-NEXT:    memref.dealloc
// STACK-NEXT:    memref.alloca() : memref<16xf64>
// STACK-NEXT:    toy.print
// STACK-NEXT:    memref.alloc() : memref<3xf64>
// STACK-NEXT:    return
func.func @buffers() -> memref<3xf64> {
  %first = memref.alloc() : memref<2xf64>
  toy.print %first : memref<2xf64>
  memref.dealloc %first : memref<2xf64>
  %large = memref.alloc() : memref<17xf64>
  memref.dealloc %large : memref<17xf64>
  %second = memref.alloc() : memref<16xf64>
  toy.print %second : memref<16xf64>
  memref.dealloc %second : memref<16xf64>
  %returned = memref.alloc() : memref<3xf64>
  return %returned : memref<3xf64>
}
