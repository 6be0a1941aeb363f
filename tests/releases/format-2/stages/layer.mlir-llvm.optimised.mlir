module {
  llvm.func @toyrt.unreserve(!llvm.ptr)
  llvm.func @toyrt.reserve(!llvm.ptr, f64, i64) -> !llvm.ptr
  llvm.func @toyrt.print_float(!llvm.ptr, f64) -> i32
  llvm.func @toyrt.free(!llvm.ptr)
  llvm.func @toyrt.fail(!llvm.ptr, !llvm.ptr) attributes {passthrough = ["cold"]}
  llvm.mlir.global private constant @toyrt.string_0("layer.mlir:8:8: error: cannot allocate the working memory of this loop\00")
  llvm.func @toyrt.parallel(!llvm.ptr, !llvm.ptr, i64)
  llvm.func @toyrt.allocate(!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
  llvm.mlir.global private constant @toyrt.string("layer.mlir:8:8: error: cannot allocate a tensor of shape \01x2: it needs \01 bytes\00")
  llvm.mlir.global private constant @toy.__constant_2x2xf32(dense_resource<weights> : tensor<4xf32>) {alignment = 64 : i64} : !llvm.array<4 x f32>
  llvm.mlir.global private constant @toy.__constant_3x2xf32(dense<[1.000000e+00, 0.000000e+00, 0.000000e+00, 1.000000e+00, 5.000000e+00, 6.000000e+00]> : tensor<6xf32>) {alignment = 64 : i64} : !llvm.array<6 x f32>
  llvm.func @toy.layer(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(8.000000e+00 : f64) : f64
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(384 : i64) : i64
    %3 = llvm.mlir.constant(63 : i64) : i64
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.mlir.constant(2 : i64) : i64
    %6 = llvm.mlir.constant(48 : i64) : i64
    %7 = llvm.mlir.constant(12 : i64) : i64
    %8 = llvm.mlir.constant(0 : i64) : i64
    %9 = llvm.mlir.constant(89136 : i64) : i64
    %10 = llvm.mlir.constant(30 : i64) : i64
    %11 = llvm.mlir.constant(15 : i64) : i64
    %12 = llvm.mlir.constant(64 : i64) : i64
    %13 = llvm.mlir.constant(0 : i64) : i64
    %14 = llvm.mlir.constant(11 : i64) : i64
    %15 = llvm.alloca %14 x i64 : (i64) -> !llvm.ptr
    %16 = llvm.mlir.constant(0 : i32) : i32
    %17 = llvm.mlir.addressof @toy.__constant_2x2xf32 : !llvm.ptr
    %18 = llvm.sitofp %arg3 : i64 to f64
    %19 = llvm.fmul %0, %18 : f64
    %20 = llvm.sitofp %arg3 : i64 to f64
    llvm.store %20, %arg0 : f64, !llvm.ptr
    %21 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %19, %21 : f64, !llvm.ptr
    %22 = llvm.mlir.addressof @toyrt.string : !llvm.ptr
    %23 = llvm.call @toyrt.allocate(%arg0, %19, %22) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %24 = llvm.mlir.zero : !llvm.ptr
    %25 = llvm.icmp "eq" %23, %24 : !llvm.ptr
    llvm.cond_br %25, ^bb4, ^bb1
  ^bb1:
    %26 = llvm.srem %arg3, %2 : i64
    %27 = llvm.ashr %26, %3 : i64
    %28 = llvm.and %27, %2 : i64
    %29 = llvm.add %26, %28 : i64
    %30 = llvm.intr.smin(%29, %4) : (i64, i64) -> i64
    %31 = llvm.sdiv %arg3, %2 : i64
    %32 = llvm.add %31, %27 : i64
    %33 = llvm.add %32, %30 : i64
    %34 = llvm.mul %33, %5 : i64
    %35 = llvm.srem %arg3, %6 : i64
    %36 = llvm.ashr %35, %3 : i64
    %37 = llvm.and %36, %6 : i64
    %38 = llvm.add %35, %37 : i64
    %39 = llvm.intr.smin(%38, %4) : (i64, i64) -> i64
    %40 = llvm.sdiv %arg3, %6 : i64
    %41 = llvm.add %40, %36 : i64
    %42 = llvm.add %41, %39 : i64
    %43 = llvm.intr.smin(%34, %42) : (i64, i64) -> i64
    %44 = llvm.intr.smax(%4, %43) : (i64, i64) -> i64
    %45 = llvm.mul %44, %7 : i64
    %46 = llvm.srem %arg3, %45 : i64
    %47 = llvm.ashr %46, %3 : i64
    %48 = llvm.and %47, %45 : i64
    %49 = llvm.add %46, %48 : i64
    %50 = llvm.intr.smin(%49, %4) : (i64, i64) -> i64
    %51 = llvm.sdiv %arg3, %45 : i64
    %52 = llvm.add %51, %47 : i64
    %53 = llvm.add %52, %50 : i64
    %54 = llvm.intr.smax(%4, %53) : (i64, i64) -> i64
    %55 = llvm.mul %54, %7 : i64
    %56 = llvm.srem %arg3, %55 : i64
    %57 = llvm.ashr %56, %3 : i64
    %58 = llvm.and %57, %55 : i64
    %59 = llvm.add %56, %58 : i64
    %60 = llvm.intr.smin(%59, %4) : (i64, i64) -> i64
    %61 = llvm.sdiv %arg3, %55 : i64
    %62 = llvm.add %61, %57 : i64
    %63 = llvm.add %62, %60 : i64
    %64 = llvm.intr.smax(%8, %63) : (i64, i64) -> i64
    %65 = llvm.mul %54, %9 : i64
    %66 = llvm.add %65, %10 : i64
    %67 = llvm.mul %64, %66 : i64
    %68 = llvm.ashr %67, %11 : i64
    %69 = llvm.mul %68, %5 : i64
    %70 = llvm.intr.smin(%12, %69) : (i64, i64) -> i64
    %71 = llvm.intr.smin(%70, %64) : (i64, i64) -> i64
    %72 = llvm.intr.smax(%4, %71) : (i64, i64) -> i64
    %73 = llvm.srem %64, %72 : i64
    %74 = llvm.ashr %73, %3 : i64
    %75 = llvm.and %74, %72 : i64
    %76 = llvm.add %73, %75 : i64
    %77 = llvm.intr.smin(%76, %4) : (i64, i64) -> i64
    %78 = llvm.sdiv %64, %72 : i64
    %79 = llvm.add %78, %74 : i64
    %80 = llvm.add %79, %77 : i64
    llvm.store %80, %15 {alignment = 8 : i64} : i64, !llvm.ptr
    %81 = llvm.getelementptr %15[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %64, %81 {alignment = 8 : i64} : i64, !llvm.ptr
    %82 = llvm.getelementptr %15[2] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %63, %82 {alignment = 8 : i64} : i64, !llvm.ptr
    %83 = llvm.getelementptr %15[3] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %54, %83 {alignment = 8 : i64} : i64, !llvm.ptr
    %84 = llvm.getelementptr %15[4] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg3, %84 {alignment = 8 : i64} : i64, !llvm.ptr
    %85 = llvm.getelementptr %15[5] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %17, %85 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %86 = llvm.getelementptr %15[6] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg2, %86 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %87 = llvm.getelementptr %15[7] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg3, %87 {alignment = 8 : i64} : i64, !llvm.ptr
    %88 = llvm.getelementptr %15[8] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %23, %88 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %89 = llvm.getelementptr %15[9] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg3, %89 {alignment = 8 : i64} : i64, !llvm.ptr
    %90 = llvm.getelementptr %15[10] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %13, %90 {alignment = 8 : i64} : i64, !llvm.ptr
    %91 = llvm.mlir.addressof @toy.layer.chunk : !llvm.ptr
    llvm.call @toyrt.parallel(%91, %15, %72) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %92 = llvm.getelementptr %15[10] : (!llvm.ptr) -> !llvm.ptr, i64
    %93 = llvm.load %92 : !llvm.ptr -> i64
    %94 = llvm.icmp "eq" %93, %13 : i64
    llvm.cond_br %94, ^bb3, ^bb2
  ^bb2:
    %95 = llvm.mlir.addressof @toyrt.string_0 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %95) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb4
  ^bb3:
    llvm.store %23, %arg1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %96 = llvm.getelementptr %arg1[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg3, %96 {alignment = 8 : i64} : i64, !llvm.ptr
    llvm.return %16 : i32
  ^bb4:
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
  llvm.func internal @toy.layer.chunk(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x !llvm.ptr : (i64) -> !llvm.ptr
    %2 = llvm.mlir.constant(7.011840e+05 : f64) : f64
    %3 = llvm.mlir.constant(64 : i64) : i64
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.constant(63 : i64) : i64
    %6 = llvm.mlir.constant(1 : i64) : i64
    %7 = llvm.mlir.constant(12 : i64) : i64
    %8 = llvm.mlir.constant(-1 : i64) : i64
    %9 = llvm.mlir.constant(0 : i64) : i64
    %10 = llvm.mlir.constant(2 : i64) : i64
    %11 = llvm.mlir.constant(384 : i64) : i64
    %12 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %13 = llvm.mlir.constant(8 : i64) : i64
    %14 = llvm.mlir.constant(8 : i64) : i64
    %15 = llvm.mlir.constant(dense<0.000000e+00> : vector<8xf32>) : vector<8xf32>
    %16 = llvm.mlir.constant(2 : i64) : i64
    %17 = llvm.mlir.constant(3 : i64) : i64
    %18 = llvm.mlir.constant(7 : i64) : i64
    %19 = llvm.mlir.constant(256 : i64) : i64
    %20 = llvm.mlir.constant(272 : i64) : i64
    %21 = llvm.mlir.constant(48 : i64) : i64
    %22 = llvm.mlir.constant(16 : i64) : i64
    %23 = llvm.mlir.constant(dense<-0.000000e+00> : vector<8xf32>) : vector<8xf32>
    %24 = llvm.mlir.constant(0 : i64) : i64
    %25 = llvm.mlir.constant(544 : i64) : i64
    %26 = llvm.mlir.constant(816 : i64) : i64
    %27 = llvm.mlir.constant(1088 : i64) : i64
    %28 = llvm.mlir.constant(1360 : i64) : i64
    %29 = llvm.mlir.constant(1632 : i64) : i64
    %30 = llvm.mlir.constant(1904 : i64) : i64
    %31 = llvm.mlir.constant(2176 : i64) : i64
    %32 = llvm.mlir.constant(2448 : i64) : i64
    %33 = llvm.mlir.constant(2720 : i64) : i64
    %34 = llvm.mlir.constant(2992 : i64) : i64
    %35 = llvm.mlir.constant(4 : i64) : i64
    %36 = llvm.mlir.constant(5 : i64) : i64
    %37 = llvm.mlir.constant(6 : i64) : i64
    %38 = llvm.mlir.constant(9 : i64) : i64
    %39 = llvm.mlir.constant(10 : i64) : i64
    %40 = llvm.mlir.constant(11 : i64) : i64
    %41 = llvm.mlir.constant(0 : i32) : i32
    %42 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
    %43 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> i64
    %45 = llvm.getelementptr %arg0[2] : (!llvm.ptr) -> !llvm.ptr, i64
    %46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> i64
    %47 = llvm.getelementptr %arg0[3] : (!llvm.ptr) -> !llvm.ptr, i64
    %48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> i64
    %49 = llvm.getelementptr %arg0[4] : (!llvm.ptr) -> !llvm.ptr, i64
    %50 = llvm.load %49 {alignment = 8 : i64} : !llvm.ptr -> i64
    %51 = llvm.getelementptr %arg0[5] : (!llvm.ptr) -> !llvm.ptr, i64
    %52 = llvm.load %51 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %53 = llvm.getelementptr %arg0[6] : (!llvm.ptr) -> !llvm.ptr, i64
    %54 = llvm.load %53 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %55 = llvm.getelementptr %arg0[7] : (!llvm.ptr) -> !llvm.ptr, i64
    %56 = llvm.load %55 {alignment = 8 : i64} : !llvm.ptr -> i64
    %57 = llvm.getelementptr %arg0[8] : (!llvm.ptr) -> !llvm.ptr, i64
    %58 = llvm.load %57 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %59 = llvm.getelementptr %arg0[9] : (!llvm.ptr) -> !llvm.ptr, i64
    %60 = llvm.load %59 {alignment = 8 : i64} : !llvm.ptr -> i64
    %61 = llvm.getelementptr %arg0[10] : (!llvm.ptr) -> !llvm.ptr, i64
    %62 = llvm.mlir.zero : !llvm.ptr
    llvm.store %62, %1 : !llvm.ptr, !llvm.ptr
    %63 = llvm.call @toyrt.reserve(%1, %2, %3) : (!llvm.ptr, f64, i64) -> !llvm.ptr
    %64 = llvm.mlir.zero : !llvm.ptr
    %65 = llvm.icmp "ne" %63, %64 : !llvm.ptr
    llvm.cond_br %65, ^bb2, ^bb1
  ^bb1:
    llvm.store %0, %61 : i64, !llvm.ptr
    llvm.br ^bb51
  ^bb2:
    %66 = llvm.getelementptr %63[294912] : (!llvm.ptr) -> !llvm.ptr, i8
    %67 = llvm.getelementptr %63[688128] : (!llvm.ptr) -> !llvm.ptr, i8
    %68 = llvm.mul %arg1, %42 : i64
    %69 = llvm.intr.smin(%68, %44) : (i64, i64) -> i64
    %70 = llvm.add %69, %42 : i64
    %71 = llvm.intr.smin(%70, %44) : (i64, i64) -> i64
    llvm.br ^bb3(%69 : i64)
  ^bb3(%72: i64):
    %73 = llvm.icmp "slt" %72, %71 : i64
    llvm.cond_br %73, ^bb4, ^bb50
  ^bb4:
    %74 = llvm.srem %72, %46 : i64
    %75 = llvm.ashr %74, %5 : i64
    %76 = llvm.and %75, %46 : i64
    %77 = llvm.add %74, %76 : i64
    %78 = llvm.add %77, %6 : i64
    %79 = llvm.srem %78, %46 : i64
    %80 = llvm.sdiv %78, %46 : i64
    %81 = llvm.ashr %79, %5 : i64
    %82 = llvm.add %80, %81 : i64
    %83 = llvm.mul %48, %7 : i64
    %84 = llvm.mul %46, %83 : i64
    %85 = llvm.mul %50, %8 : i64
    %86 = llvm.add %84, %85 : i64
    %87 = llvm.mul %82, %86 : i64
    %88 = llvm.mul %87, %8 : i64
    %89 = llvm.add %83, %88 : i64
    llvm.br ^bb5(%9 : i64)
  ^bb5(%90: i64):
    %91 = llvm.icmp "slt" %90, %89 : i64
    llvm.cond_br %91, ^bb6, ^bb10
  ^bb6:
    llvm.br ^bb7(%9 : i64)
  ^bb7(%92: i64):
    %93 = llvm.icmp "slt" %92, %10 : i64
    llvm.cond_br %93, ^bb8, ^bb9
  ^bb8:
    %94 = llvm.mul %90, %11 : i64
    %95 = llvm.add %94, %92 : i64
    %96 = llvm.getelementptr %63[%95] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %12, %96 : f32, !llvm.ptr
    %97 = llvm.add %92, %6 : i64
    llvm.br ^bb7(%97 : i64)
  ^bb9:
    %98 = llvm.add %90, %6 : i64
    llvm.br ^bb5(%98 : i64)
  ^bb10:
    llvm.br ^bb11(%9 : i64)
  ^bb11(%99: i64):
    %100 = llvm.icmp "slt" %99, %10 : i64
    llvm.cond_br %100, ^bb12, ^bb16
  ^bb12:
    llvm.br ^bb13(%9 : i64)
  ^bb13(%101: i64):
    %102 = llvm.icmp "slt" %101, %13 : i64
    llvm.cond_br %102, ^bb14, ^bb15
  ^bb14:
    %103 = llvm.mul %99, %14 : i64
    %104 = llvm.add %103, %101 : i64
    %105 = llvm.getelementptr %66[%104] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %15, %105 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %106 = llvm.add %101, %13 : i64
    llvm.br ^bb13(%106 : i64)
  ^bb15:
    %107 = llvm.add %99, %6 : i64
    llvm.br ^bb11(%107 : i64)
  ^bb16:
    llvm.br ^bb17(%9 : i64)
  ^bb17(%108: i64):
    %109 = llvm.icmp "slt" %108, %6 : i64
    llvm.cond_br %109, ^bb18, ^bb43
  ^bb18:
    llvm.br ^bb19(%9 : i64)
  ^bb19(%110: i64):
    %111 = llvm.icmp "slt" %110, %10 : i64
    llvm.cond_br %111, ^bb20, ^bb24
  ^bb20:
    llvm.br ^bb21(%9 : i64)
  ^bb21(%112: i64):
    %113 = llvm.icmp "slt" %112, %10 : i64
    llvm.cond_br %113, ^bb22, ^bb23
  ^bb22:
    %114 = llvm.mul %112, %16 : i64
    %115 = llvm.add %114, %110 : i64
    %116 = llvm.getelementptr %52[%115] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %117 = llvm.load %116 : !llvm.ptr -> f32
    %118 = llvm.ashr %110, %17 : i64
    %119 = llvm.and %110, %18 : i64
    %120 = llvm.mul %118, %19 : i64
    %121 = llvm.add %120, %112 : i64
    %122 = llvm.mul %121, %14 : i64
    %123 = llvm.add %122, %119 : i64
    %124 = llvm.getelementptr %66[%123] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %117, %124 : f32, !llvm.ptr
    %125 = llvm.add %112, %6 : i64
    llvm.br ^bb21(%125 : i64)
  ^bb23:
    %126 = llvm.add %110, %6 : i64
    llvm.br ^bb19(%126 : i64)
  ^bb24:
    %127 = llvm.intr.smin(%83, %89) : (i64, i64) -> i64
    llvm.br ^bb25(%9 : i64)
  ^bb25(%128: i64):
    %129 = llvm.icmp "slt" %128, %127 : i64
    llvm.cond_br %129, ^bb26, ^bb42
  ^bb26:
    %130 = llvm.mul %128, %8 : i64
    %131 = llvm.add %89, %130 : i64
    %132 = llvm.intr.smin(%7, %131) : (i64, i64) -> i64
    llvm.br ^bb27(%9 : i64)
  ^bb27(%133: i64):
    %134 = llvm.icmp "slt" %133, %132 : i64
    llvm.cond_br %134, ^bb28, ^bb32
  ^bb28:
    llvm.br ^bb29(%9 : i64)
  ^bb29(%135: i64):
    %136 = llvm.icmp "slt" %135, %10 : i64
    llvm.cond_br %136, ^bb30, ^bb31
  ^bb30:
    %137 = llvm.mul %77, %83 : i64
    %138 = llvm.add %137, %128 : i64
    %139 = llvm.add %138, %133 : i64
    %140 = llvm.mul %139, %16 : i64
    %141 = llvm.add %140, %135 : i64
    %142 = llvm.getelementptr %54[%141] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %143 = llvm.load %142 : !llvm.ptr -> f32
    %144 = llvm.mul %133, %20 : i64
    %145 = llvm.add %144, %135 : i64
    %146 = llvm.getelementptr %67[%145] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %143, %146 : f32, !llvm.ptr
    %147 = llvm.add %135, %6 : i64
    llvm.br ^bb29(%147 : i64)
  ^bb31:
    %148 = llvm.add %133, %6 : i64
    llvm.br ^bb27(%148 : i64)
  ^bb32:
    %149 = llvm.intr.smin(%21, %6) : (i64, i64) -> i64
    llvm.br ^bb33(%9 : i64)
  ^bb33(%150: i64):
    %151 = llvm.icmp "slt" %150, %149 : i64
    llvm.cond_br %151, ^bb34, ^bb41
  ^bb34:
    llvm.br ^bb35(%9 : i64)
  ^bb35(%152: i64):
    %153 = llvm.icmp "slt" %152, %13 : i64
    llvm.cond_br %153, ^bb36, ^bb40
  ^bb36:
    %154 = llvm.intr.smin(%22, %10) : (i64, i64) -> i64
    llvm.br ^bb37(%9, %23, %23, %23, %23, %23, %23, %23, %23, %23, %23, %23, %23 : i64, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>)
  ^bb37(%155: i64, %156: vector<8xf32>, %157: vector<8xf32>, %158: vector<8xf32>, %159: vector<8xf32>, %160: vector<8xf32>, %161: vector<8xf32>, %162: vector<8xf32>, %163: vector<8xf32>, %164: vector<8xf32>, %165: vector<8xf32>, %166: vector<8xf32>, %167: vector<8xf32>):
    %168 = llvm.icmp "slt" %155, %154 : i64
    llvm.cond_br %168, ^bb38, ^bb39
  ^bb38:
    %169 = llvm.mul %150, %19 : i64
    %170 = llvm.add %169, %155 : i64
    %171 = llvm.mul %170, %14 : i64
    %172 = llvm.add %171, %152 : i64
    %173 = llvm.getelementptr %66[%172] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %174 = llvm.load %173 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %175 = llvm.getelementptr %67[%155] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %176 = llvm.load %175 : !llvm.ptr -> f32
    %177 = llvm.mlir.poison : vector<8xf32>
    %178 = llvm.insertelement %176, %177[%24 : i64] : vector<8xf32>
    %179 = llvm.shufflevector %178, %178 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %180 = llvm.fmul %179, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %181 = llvm.fadd %156, %180 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %182 = llvm.add %20, %155 : i64
    %183 = llvm.getelementptr %67[%182] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %184 = llvm.load %183 : !llvm.ptr -> f32
    %185 = llvm.mlir.poison : vector<8xf32>
    %186 = llvm.insertelement %184, %185[%24 : i64] : vector<8xf32>
    %187 = llvm.shufflevector %186, %186 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %188 = llvm.fmul %187, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %189 = llvm.fadd %157, %188 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %190 = llvm.add %25, %155 : i64
    %191 = llvm.getelementptr %67[%190] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %192 = llvm.load %191 : !llvm.ptr -> f32
    %193 = llvm.mlir.poison : vector<8xf32>
    %194 = llvm.insertelement %192, %193[%24 : i64] : vector<8xf32>
    %195 = llvm.shufflevector %194, %194 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %196 = llvm.fmul %195, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %197 = llvm.fadd %158, %196 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %198 = llvm.add %26, %155 : i64
    %199 = llvm.getelementptr %67[%198] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %200 = llvm.load %199 : !llvm.ptr -> f32
    %201 = llvm.mlir.poison : vector<8xf32>
    %202 = llvm.insertelement %200, %201[%24 : i64] : vector<8xf32>
    %203 = llvm.shufflevector %202, %202 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %204 = llvm.fmul %203, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %205 = llvm.fadd %159, %204 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %206 = llvm.add %27, %155 : i64
    %207 = llvm.getelementptr %67[%206] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %208 = llvm.load %207 : !llvm.ptr -> f32
    %209 = llvm.mlir.poison : vector<8xf32>
    %210 = llvm.insertelement %208, %209[%24 : i64] : vector<8xf32>
    %211 = llvm.shufflevector %210, %210 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %212 = llvm.fmul %211, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %213 = llvm.fadd %160, %212 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %214 = llvm.add %28, %155 : i64
    %215 = llvm.getelementptr %67[%214] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %216 = llvm.load %215 : !llvm.ptr -> f32
    %217 = llvm.mlir.poison : vector<8xf32>
    %218 = llvm.insertelement %216, %217[%24 : i64] : vector<8xf32>
    %219 = llvm.shufflevector %218, %218 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %220 = llvm.fmul %219, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %221 = llvm.fadd %161, %220 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %222 = llvm.add %29, %155 : i64
    %223 = llvm.getelementptr %67[%222] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %224 = llvm.load %223 : !llvm.ptr -> f32
    %225 = llvm.mlir.poison : vector<8xf32>
    %226 = llvm.insertelement %224, %225[%24 : i64] : vector<8xf32>
    %227 = llvm.shufflevector %226, %226 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %228 = llvm.fmul %227, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %229 = llvm.fadd %162, %228 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %230 = llvm.add %30, %155 : i64
    %231 = llvm.getelementptr %67[%230] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %232 = llvm.load %231 : !llvm.ptr -> f32
    %233 = llvm.mlir.poison : vector<8xf32>
    %234 = llvm.insertelement %232, %233[%24 : i64] : vector<8xf32>
    %235 = llvm.shufflevector %234, %234 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %236 = llvm.fmul %235, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %237 = llvm.fadd %163, %236 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %238 = llvm.add %31, %155 : i64
    %239 = llvm.getelementptr %67[%238] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %240 = llvm.load %239 : !llvm.ptr -> f32
    %241 = llvm.mlir.poison : vector<8xf32>
    %242 = llvm.insertelement %240, %241[%24 : i64] : vector<8xf32>
    %243 = llvm.shufflevector %242, %242 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %244 = llvm.fmul %243, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %245 = llvm.fadd %164, %244 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %246 = llvm.add %32, %155 : i64
    %247 = llvm.getelementptr %67[%246] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %248 = llvm.load %247 : !llvm.ptr -> f32
    %249 = llvm.mlir.poison : vector<8xf32>
    %250 = llvm.insertelement %248, %249[%24 : i64] : vector<8xf32>
    %251 = llvm.shufflevector %250, %250 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %252 = llvm.fmul %251, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %253 = llvm.fadd %165, %252 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %254 = llvm.add %33, %155 : i64
    %255 = llvm.getelementptr %67[%254] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %256 = llvm.load %255 : !llvm.ptr -> f32
    %257 = llvm.mlir.poison : vector<8xf32>
    %258 = llvm.insertelement %256, %257[%24 : i64] : vector<8xf32>
    %259 = llvm.shufflevector %258, %258 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %260 = llvm.fmul %259, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %261 = llvm.fadd %166, %260 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %262 = llvm.add %34, %155 : i64
    %263 = llvm.getelementptr %67[%262] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %264 = llvm.load %263 : !llvm.ptr -> f32
    %265 = llvm.mlir.poison : vector<8xf32>
    %266 = llvm.insertelement %264, %265[%24 : i64] : vector<8xf32>
    %267 = llvm.shufflevector %266, %266 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf32>
    %268 = llvm.fmul %267, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %269 = llvm.fadd %167, %268 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %270 = llvm.add %155, %6 : i64
    llvm.br ^bb37(%270, %181, %189, %197, %205, %213, %221, %229, %237, %245, %253, %261, %269 : i64, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>)
  ^bb39:
    %271 = llvm.mul %150, %13 : i64
    %272 = llvm.add %271, %152 : i64
    %273 = llvm.mul %128, %11 : i64
    %274 = llvm.add %273, %272 : i64
    %275 = llvm.getelementptr %63[%274] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %276 = llvm.load %275 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %277 = llvm.fadd %276, %156 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %278 = llvm.mul %128, %11 : i64
    %279 = llvm.add %278, %272 : i64
    %280 = llvm.getelementptr %63[%279] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %277, %280 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %281 = llvm.add %128, %6 : i64
    %282 = llvm.mul %281, %11 : i64
    %283 = llvm.add %282, %272 : i64
    %284 = llvm.getelementptr %63[%283] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %285 = llvm.load %284 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %286 = llvm.fadd %285, %157 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %287 = llvm.mul %281, %11 : i64
    %288 = llvm.add %287, %272 : i64
    %289 = llvm.getelementptr %63[%288] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %286, %289 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %290 = llvm.add %128, %10 : i64
    %291 = llvm.mul %290, %11 : i64
    %292 = llvm.add %291, %272 : i64
    %293 = llvm.getelementptr %63[%292] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %294 = llvm.load %293 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %295 = llvm.fadd %294, %158 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %296 = llvm.mul %290, %11 : i64
    %297 = llvm.add %296, %272 : i64
    %298 = llvm.getelementptr %63[%297] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %295, %298 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %299 = llvm.add %128, %17 : i64
    %300 = llvm.mul %299, %11 : i64
    %301 = llvm.add %300, %272 : i64
    %302 = llvm.getelementptr %63[%301] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %303 = llvm.load %302 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %304 = llvm.fadd %303, %159 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %305 = llvm.mul %299, %11 : i64
    %306 = llvm.add %305, %272 : i64
    %307 = llvm.getelementptr %63[%306] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %304, %307 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %308 = llvm.add %128, %35 : i64
    %309 = llvm.mul %308, %11 : i64
    %310 = llvm.add %309, %272 : i64
    %311 = llvm.getelementptr %63[%310] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %312 = llvm.load %311 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %313 = llvm.fadd %312, %160 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %314 = llvm.mul %308, %11 : i64
    %315 = llvm.add %314, %272 : i64
    %316 = llvm.getelementptr %63[%315] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %313, %316 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %317 = llvm.add %128, %36 : i64
    %318 = llvm.mul %317, %11 : i64
    %319 = llvm.add %318, %272 : i64
    %320 = llvm.getelementptr %63[%319] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %321 = llvm.load %320 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %322 = llvm.fadd %321, %161 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %323 = llvm.mul %317, %11 : i64
    %324 = llvm.add %323, %272 : i64
    %325 = llvm.getelementptr %63[%324] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %322, %325 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %326 = llvm.add %128, %37 : i64
    %327 = llvm.mul %326, %11 : i64
    %328 = llvm.add %327, %272 : i64
    %329 = llvm.getelementptr %63[%328] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %330 = llvm.load %329 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %331 = llvm.fadd %330, %162 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %332 = llvm.mul %326, %11 : i64
    %333 = llvm.add %332, %272 : i64
    %334 = llvm.getelementptr %63[%333] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %331, %334 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %335 = llvm.add %128, %18 : i64
    %336 = llvm.mul %335, %11 : i64
    %337 = llvm.add %336, %272 : i64
    %338 = llvm.getelementptr %63[%337] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %339 = llvm.load %338 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %340 = llvm.fadd %339, %163 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %341 = llvm.mul %335, %11 : i64
    %342 = llvm.add %341, %272 : i64
    %343 = llvm.getelementptr %63[%342] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %340, %343 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %344 = llvm.add %128, %13 : i64
    %345 = llvm.mul %344, %11 : i64
    %346 = llvm.add %345, %272 : i64
    %347 = llvm.getelementptr %63[%346] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %348 = llvm.load %347 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %349 = llvm.fadd %348, %164 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %350 = llvm.mul %344, %11 : i64
    %351 = llvm.add %350, %272 : i64
    %352 = llvm.getelementptr %63[%351] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %349, %352 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %353 = llvm.add %128, %38 : i64
    %354 = llvm.mul %353, %11 : i64
    %355 = llvm.add %354, %272 : i64
    %356 = llvm.getelementptr %63[%355] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %357 = llvm.load %356 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %358 = llvm.fadd %357, %165 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %359 = llvm.mul %353, %11 : i64
    %360 = llvm.add %359, %272 : i64
    %361 = llvm.getelementptr %63[%360] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %358, %361 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %362 = llvm.add %128, %39 : i64
    %363 = llvm.mul %362, %11 : i64
    %364 = llvm.add %363, %272 : i64
    %365 = llvm.getelementptr %63[%364] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %366 = llvm.load %365 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %367 = llvm.fadd %366, %166 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %368 = llvm.mul %362, %11 : i64
    %369 = llvm.add %368, %272 : i64
    %370 = llvm.getelementptr %63[%369] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %367, %370 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %371 = llvm.add %128, %40 : i64
    %372 = llvm.mul %371, %11 : i64
    %373 = llvm.add %372, %272 : i64
    %374 = llvm.getelementptr %63[%373] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %375 = llvm.load %374 {alignment = 4 : i64} : !llvm.ptr -> vector<8xf32>
    %376 = llvm.fadd %375, %167 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf32>
    %377 = llvm.mul %371, %11 : i64
    %378 = llvm.add %377, %272 : i64
    %379 = llvm.getelementptr %63[%378] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %376, %379 {alignment = 4 : i64} : vector<8xf32>, !llvm.ptr
    %380 = llvm.add %152, %13 : i64
    llvm.br ^bb35(%380 : i64)
  ^bb40:
    %381 = llvm.add %150, %6 : i64
    llvm.br ^bb33(%381 : i64)
  ^bb41:
    %382 = llvm.add %128, %7 : i64
    llvm.br ^bb25(%382 : i64)
  ^bb42:
    %383 = llvm.add %108, %6 : i64
    llvm.br ^bb17(%383 : i64)
  ^bb43:
    llvm.br ^bb44(%9 : i64)
  ^bb44(%384: i64):
    %385 = llvm.icmp "slt" %384, %89 : i64
    llvm.cond_br %385, ^bb45, ^bb49
  ^bb45:
    llvm.br ^bb46(%9 : i64)
  ^bb46(%386: i64):
    %387 = llvm.icmp "slt" %386, %10 : i64
    llvm.cond_br %387, ^bb47, ^bb48
  ^bb47:
    %388 = llvm.mul %384, %11 : i64
    %389 = llvm.add %388, %386 : i64
    %390 = llvm.getelementptr %63[%389] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %391 = llvm.load %390 : !llvm.ptr -> f32
    %392 = llvm.mul %77, %83 : i64
    %393 = llvm.add %392, %384 : i64
    %394 = llvm.mul %393, %16 : i64
    %395 = llvm.add %394, %386 : i64
    %396 = llvm.getelementptr %58[%395] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %391, %396 : f32, !llvm.ptr
    %397 = llvm.add %386, %6 : i64
    llvm.br ^bb46(%397 : i64)
  ^bb48:
    %398 = llvm.add %384, %6 : i64
    llvm.br ^bb44(%398 : i64)
  ^bb49:
    %399 = llvm.add %72, %6 : i64
    llvm.br ^bb3(%399 : i64)
  ^bb50:
    llvm.call @toyrt.unreserve(%1) : (!llvm.ptr) -> ()
    llvm.return %41 : i32
  ^bb51:
    llvm.call @toyrt.unreserve(%1) : (!llvm.ptr) -> ()
    llvm.return %4 : i32
  }
}

{-#
  dialect_resources: {
    builtin: {
      weights: "0x040000000000803F000000400000404000008040"
    }
  }
#-}
