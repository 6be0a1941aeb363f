// RUN: toyc-opt %s --llvm-func-to-func | FileCheck %s
// RUN: toyc %s | FileCheck %s --check-prefix=OUT

// CHECK:       llvm.func @labs(
// CHECK:       func.func private @printI64(
// CHECK-LABEL: func.func private @bump(
// CHECK:         cf.cond_br
// CHECK-LABEL: func.func @main(
// CHECK:         llvm.call @labs(
// CHECK:         call @bump(
// OUT:         42
// OUT-NEXT:    7
llvm.func @labs(i64) -> i64
llvm.func @printI64(i64)
llvm.func @printNewline()

llvm.func @bump(%p: !llvm.ptr, %go: i1) {
  llvm.cond_br %go, ^add, ^done
^add:
  %one = llvm.mlir.constant(1 : index) : i64
  %old = llvm.load %p : !llvm.ptr -> i64
  %new = llvm.add %old, %one : i64
  llvm.store %new, %p : i64, !llvm.ptr
  llvm.br ^done
^done:
  llvm.return
}

llvm.func @main() -> i32 {
  %one = llvm.mlir.constant(1 : index) : i64
  %minus = llvm.mlir.constant(-41 : i64) : i64
  %true = llvm.mlir.constant(true) : i1
  %p = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %size = llvm.call @labs(%minus) : (i64) -> i64
  llvm.store %size, %p : i64, !llvm.ptr
  llvm.call @bump(%p, %true) : (!llvm.ptr, i1) -> ()
  %x = llvm.load %p : !llvm.ptr -> i64
  llvm.call @printI64(%x) : (i64) -> ()
  llvm.call @printNewline() : () -> ()
  %seven = llvm.mlir.constant(7 : i32) : i32
  llvm.return %seven : i32
}
