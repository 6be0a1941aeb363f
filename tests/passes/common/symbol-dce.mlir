// RUN: toyc-opt %s --symbol-dce | FileCheck %s --implicit-check-not=@lost
// RUN: toyc-opt %s --pass-pipeline='builtin.module(func.func(cse, affine-loop-tile{tile-size=4}), symbol-dce)' | FileCheck %s --implicit-check-not=@lost
// RUN: not toyc-opt %s --pass-pipeline 'builtin.module(cse' 2>&1 | FileCheck %s --check-prefix=BAD
// RUN: toyc %s -e entry | FileCheck %s --check-prefix=OUT
// RUN: not toyc %s -e entri 2>&1 | FileCheck %s --check-prefix=NONE

// BAD:   --pass-pipeline needs a text such as
// OUT:   4
// NONE:  no function named 'entri' to start from; did you mean 'entry'?
// CHECK: memref.global "private" @kept
// CHECK: func.func private @main(
// CHECK: func.func @entry(
memref.global "private" @kept : memref<i32> = dense<4>
memref.global "private" @lost_global : memref<i32> = dense<5>

func.func private @lost() {
  %g = memref.get_global @lost_global : memref<i32>
  call @lost() : () -> ()
  return
}

func.func private @main() -> i32 {
  %g = memref.get_global @kept : memref<i32>
  %x = memref.load %g[] : memref<i32>
  return %x : i32
}

func.func @entry() {
  %x = call @main() : () -> i32
  vector.print %x : i32
  return
}
