module {
  llvm.func @toyrt.print_float(!llvm.ptr, f64) -> i32
  llvm.func @toyrt.free(!llvm.ptr)
  llvm.mlir.global private constant @toyrt.string_0("layer.mlir:8:8: error: cannot allocate a tensor of shape \01x2: it needs \01 bytes\00")
  llvm.func @toyrt.allocate(!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
  llvm.mlir.global private constant @toyrt.string("layer.mlir:7:12: error: cannot allocate a tensor of shape \01x2: it needs \01 bytes\00")
  llvm.mlir.global private constant @toy.__constant_2x2xf32(dense_resource<weights> : tensor<4xf32>) {alignment = 64 : i64} : !llvm.array<4 x f32>
  llvm.mlir.global private constant @toy.__constant_3x2xf32(dense<[1.000000e+00, 0.000000e+00, 0.000000e+00, 1.000000e+00, 5.000000e+00, 6.000000e+00]> : tensor<6xf32>) {alignment = 64 : i64} : !llvm.array<6 x f32>
  llvm.func @toy.layer(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(8.000000e+00 : f64) : f64
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(2 : i64) : i64
    %4 = llvm.mlir.constant(2 : i64) : i64
    %5 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %6 = llvm.mlir.constant(1 : i64) : i64
    %7 = llvm.mlir.constant(1 : i64) : i64
    %8 = llvm.alloca %7 x f32 : (i64) -> !llvm.ptr
    %9 = llvm.mlir.constant(0 : i32) : i32
    %10 = llvm.mlir.addressof @toy.__constant_2x2xf32 : !llvm.ptr
    %11 = llvm.sitofp %arg3 : i64 to f64
    %12 = llvm.fmul %0, %11 : f64
    %13 = llvm.sitofp %arg3 : i64 to f64
    llvm.store %13, %arg0 : f64, !llvm.ptr
    %14 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %12, %14 : f64, !llvm.ptr
    %15 = llvm.mlir.addressof @toyrt.string : !llvm.ptr
    %16 = llvm.call @toyrt.allocate(%arg0, %12, %15) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %17 = llvm.mlir.zero : !llvm.ptr
    %18 = llvm.icmp "eq" %16, %17 : !llvm.ptr
    llvm.cond_br %18, ^bb18, ^bb1
  ^bb1:
    llvm.br ^bb2(%2 : i64)
  ^bb2(%19: i64):
    %20 = llvm.icmp "slt" %19, %arg3 : i64
    llvm.cond_br %20, ^bb3, ^bb7
  ^bb3:
    llvm.br ^bb4(%2 : i64)
  ^bb4(%21: i64):
    %22 = llvm.icmp "slt" %21, %3 : i64
    llvm.cond_br %22, ^bb5, ^bb6
  ^bb5:
    %23 = llvm.mul %19, %4 : i64
    %24 = llvm.add %23, %21 : i64
    %25 = llvm.getelementptr %16[%24] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %5, %25 : f32, !llvm.ptr
    %26 = llvm.add %21, %6 : i64
    llvm.br ^bb4(%26 : i64)
  ^bb6:
    %27 = llvm.add %19, %6 : i64
    llvm.br ^bb2(%27 : i64)
  ^bb7:
    %28 = llvm.sitofp %arg3 : i64 to f64
    %29 = llvm.fmul %0, %28 : f64
    %30 = llvm.sitofp %arg3 : i64 to f64
    llvm.store %30, %arg0 : f64, !llvm.ptr
    %31 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %29, %31 : f64, !llvm.ptr
    %32 = llvm.mlir.addressof @toyrt.string_0 : !llvm.ptr
    %33 = llvm.call @toyrt.allocate(%arg0, %29, %32) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %34 = llvm.mlir.zero : !llvm.ptr
    %35 = llvm.icmp "eq" %33, %34 : !llvm.ptr
    llvm.cond_br %35, ^bb18, ^bb8
  ^bb8:
    llvm.br ^bb9(%2 : i64)
  ^bb9(%36: i64):
    %37 = llvm.icmp "slt" %36, %arg3 : i64
    llvm.cond_br %37, ^bb10, ^bb17
  ^bb10:
    llvm.br ^bb11(%2 : i64)
  ^bb11(%38: i64):
    %39 = llvm.icmp "slt" %38, %3 : i64
    llvm.cond_br %39, ^bb12, ^bb16
  ^bb12:
    %40 = llvm.mul %36, %4 : i64
    %41 = llvm.add %40, %38 : i64
    %42 = llvm.getelementptr %16[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %43 = llvm.load %42 : !llvm.ptr -> f32
    llvm.store %43, %8 : f32, !llvm.ptr
    llvm.br ^bb13(%2 : i64)
  ^bb13(%44: i64):
    %45 = llvm.icmp "slt" %44, %3 : i64
    llvm.cond_br %45, ^bb14, ^bb15
  ^bb14:
    %46 = llvm.load %8 : !llvm.ptr -> f32
    %47 = llvm.mul %36, %4 : i64
    %48 = llvm.add %47, %44 : i64
    %49 = llvm.getelementptr %arg2[%48] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %50 = llvm.load %49 : !llvm.ptr -> f32
    %51 = llvm.mul %44, %4 : i64
    %52 = llvm.add %51, %38 : i64
    %53 = llvm.getelementptr %10[%52] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %54 = llvm.load %53 : !llvm.ptr -> f32
    %55 = llvm.fmul %50, %54 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %56 = llvm.fadd %46, %55 {fastmathFlags = #llvm.fastmath<contract>} : f32
    llvm.store %56, %8 : f32, !llvm.ptr
    %57 = llvm.add %44, %6 : i64
    llvm.br ^bb13(%57 : i64)
  ^bb15:
    %58 = llvm.load %8 : !llvm.ptr -> f32
    %59 = llvm.mul %36, %4 : i64
    %60 = llvm.add %59, %38 : i64
    %61 = llvm.getelementptr %33[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %58, %61 : f32, !llvm.ptr
    %62 = llvm.add %38, %6 : i64
    llvm.br ^bb11(%62 : i64)
  ^bb16:
    %63 = llvm.add %36, %6 : i64
    llvm.br ^bb9(%63 : i64)
  ^bb17:
    llvm.call @toyrt.free(%16) : (!llvm.ptr) -> ()
    llvm.store %33, %arg1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %64 = llvm.getelementptr %arg1[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg3, %64 {alignment = 8 : i64} : i64, !llvm.ptr
    llvm.return %9 : i32
  ^bb18:
    llvm.return %1 : i32
  }
  llvm.func internal @toy.main(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(3 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.alloca %1 x i64 : (i64) -> !llvm.ptr
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.addressof @toy.__constant_3x2xf32 : !llvm.ptr
    %6 = llvm.call @toy.layer(%arg0, %2, %5, %0) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> i32
    %7 = llvm.icmp "ne" %6, %3 : i32
    llvm.cond_br %7, ^bb3, ^bb1
  ^bb1:
    %8 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %9 = llvm.getelementptr %2[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
    %11 = llvm.getelementptr %8[5] : (!llvm.ptr) -> !llvm.ptr, f32
    %12 = llvm.load %11 : !llvm.ptr -> f32
    llvm.call @toyrt.free(%8) : (!llvm.ptr) -> ()
    %13 = llvm.fpext %12 : f32 to f64
    %14 = llvm.call @toyrt.print_float(%arg0, %13) : (!llvm.ptr, f64) -> i32
    %15 = llvm.icmp "ne" %14, %3 : i32
    llvm.cond_br %15, ^bb3, ^bb2
  ^bb2:
    llvm.return %3 : i32
  ^bb3:
    llvm.return %4 : i32
  }
  llvm.func @toyrt.entry(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.zero : !llvm.ptr
    %3 = llvm.call @toy.main(%arg0, %2) : (!llvm.ptr, !llvm.ptr) -> i32
    %4 = llvm.icmp "ne" %3, %0 : i32
    llvm.cond_br %4, ^bb2, ^bb1
  ^bb1:
    llvm.return %0 : i32
  ^bb2:
    llvm.return %1 : i32
  }
}

{-#
  dialect_resources: {
    builtin: {
      weights: "0x040000000000803F000000400000404000008040"
    }
  }
#-}
