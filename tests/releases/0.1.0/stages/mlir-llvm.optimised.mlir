module {
  llvm.mlir.global private constant @toyrt.string_7("program.toy:17:12: error: the subscript \01 is out of range for axis 0, whose size is \01\00")
  llvm.mlir.global private constant @toyrt.string_6("program.toy:17:12: error: a subscript must be a whole number within 2^53 of zero, but this is \01\00")
  llvm.mlir.global private constant @toyrt.string_5("program.toy:16:21: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_4("program.toy:16:21: error: cannot multiply tensors of shapes \01 and \01: they do not broadcast\00")
  llvm.func @toyrt.fail(!llvm.ptr, !llvm.ptr) attributes {passthrough = ["cold"]}
  llvm.mlir.global private constant @toyrt.string_3("program.toy:13:8: error: the subscript \01 is out of range for axis 0, whose size is \01\00")
  llvm.func @toyrt.poll(!llvm.ptr) -> i32 attributes {passthrough = ["cold"]}
  llvm.mlir.global private constant @toyrt.string_2("program.toy:12:3: error: cannot allocate a tensor of shape 17: it needs 136 bytes\00")
  llvm.func @toyrt.print(!llvm.ptr, !llvm.ptr, i64) -> i32
  llvm.func @toyrt.free(!llvm.ptr)
  llvm.mlir.global private constant @toyrt.string_1("program.toy:4:21: error: cannot allocate a tensor of shape 7x600x32: it needs 1075200 bytes\00")
  llvm.mlir.global private constant @toyrt.string_0("program.toy:4:21: error: cannot allocate a tensor of shape 200x200: it needs 320000 bytes\00")
  llvm.func @toyrt.parallel(!llvm.ptr, !llvm.ptr, i64)
  llvm.func @toyrt.allocate(!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
  llvm.mlir.global private constant @toyrt.string("program.toy:8:33: error: cannot allocate a tensor of shape 60000: it needs 480000 bytes\00")
  llvm.mlir.global private constant @toy.__constant_17xf64(dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00, 9.000000e+00, 2.000000e+00, 6.000000e+00, 5.000000e+00, 3.000000e+00, 5.000000e+00, 8.000000e+00, 9.000000e+00, 7.000000e+00, 9.000000e+00, 3.000000e+00, 2.000000e+00]> : tensor<17xf64>) {alignment = 64 : i64} : !llvm.array<17 x f64>
  llvm.func internal @toy.main(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x f64 : (i64) -> !llvm.ptr
    %2 = llvm.mlir.constant(4.800000e+05 : f64) : f64
    %3 = llvm.mlir.constant(1 : i32) : i32
    %4 = llvm.alloca %0 x i64 : (i64) -> !llvm.ptr
    %5 = llvm.mlir.constant(32 : i64) : i64
    %6 = llvm.mlir.constant(3.200000e+05 : f64) : f64
    %7 = llvm.mlir.constant(1.075200e+06 : f64) : f64
    %8 = llvm.mlir.constant(2 : i64) : i64
    %9 = llvm.alloca %8 x i64 : (i64) -> !llvm.ptr
    %10 = llvm.mlir.constant(8 : i64) : i64
    %11 = llvm.mlir.constant(3 : i64) : i64
    %12 = llvm.alloca %11 x i64 : (i64) -> !llvm.ptr
    %13 = llvm.mlir.constant(6 : i64) : i64
    %14 = llvm.mlir.constant(64 : i64) : i64
    %15 = llvm.alloca %14 x f64 {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %16 = llvm.alloca %8 x i64 : (i64) -> !llvm.ptr
    %17 = llvm.mlir.constant(2 : i64) : i64
    %18 = llvm.mlir.constant(64 : i64) : i64
    %19 = llvm.mlir.constant(0 : i64) : i64
    %20 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %21 = llvm.mlir.constant(1 : i64) : i64
    %22 = llvm.mlir.constant(0 : i64) : i64
    %23 = llvm.mlir.constant(0 : i32) : i32
    %24 = llvm.mlir.constant(1.360000e+02 : f64) : f64
    %25 = llvm.mlir.constant(136 : i64) : i64
    %26 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %27 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %28 = llvm.alloca %0 x i64 : (i64) -> !llvm.ptr
    llvm.store %22, %28 : i64, !llvm.ptr
    %29 = llvm.mlir.constant(35 : i64) : i64
    %30 = llvm.mlir.constant(65536 : i64) : i64
    %31 = llvm.mlir.constant(-1 : i64) : i64
    %32 = llvm.mlir.constant(dense<0xFFF0000000000000> : vector<16xf64>) : vector<16xf64>
    %33 = llvm.mlir.constant(16 : i64) : i64
    %34 = llvm.mlir.constant(dense<0x7FF8000000000000> : vector<16xf64>) : vector<16xf64>
    %35 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
    %36 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    %37 = llvm.mlir.constant(17 : i64) : i64
    %38 = llvm.mlir.constant(1.700000e+01 : f64) : f64
    %39 = llvm.mlir.constant(9007199254740992 : i64) : i64
    %40 = llvm.mlir.constant(8.000000e+00 : f64) : f64
    %41 = llvm.alloca %8 x f64 : (i64) -> !llvm.ptr
    %42 = llvm.mlir.constant(-1.000000e+00 : f64) : f64
    %43 = llvm.mlir.constant(9007199254740992.0 : f64) : f64
    %44 = llvm.alloca %8 x f64 : (i64) -> !llvm.ptr
    %45 = llvm.mlir.addressof @toyrt.string : !llvm.ptr
    %46 = llvm.call @toyrt.allocate(%arg0, %2, %45) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %47 = llvm.mlir.zero : !llvm.ptr
    %48 = llvm.icmp "eq" %46, %47 : !llvm.ptr
    llvm.cond_br %48, ^bb38, ^bb1
  ^bb1:
    llvm.store %46, %4 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %49 = llvm.mlir.addressof @toy.main.chunk : !llvm.ptr
    llvm.call @toyrt.parallel(%49, %4, %5) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %50 = llvm.mlir.addressof @toyrt.string_0 : !llvm.ptr
    %51 = llvm.call @toyrt.allocate(%arg0, %6, %50) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %52 = llvm.mlir.zero : !llvm.ptr
    %53 = llvm.icmp "eq" %51, %52 : !llvm.ptr
    llvm.cond_br %53, ^bb38, ^bb2
  ^bb2:
    %54 = llvm.mlir.addressof @toyrt.string_1 : !llvm.ptr
    %55 = llvm.call @toyrt.allocate(%arg0, %7, %54) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %56 = llvm.mlir.zero : !llvm.ptr
    %57 = llvm.icmp "eq" %55, %56 : !llvm.ptr
    llvm.cond_br %57, ^bb38, ^bb3
  ^bb3:
    llvm.store %46, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %58 = llvm.getelementptr %9[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %55, %58 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %59 = llvm.mlir.addressof @toy.main.chunk_0 : !llvm.ptr
    llvm.call @toyrt.parallel(%59, %9, %10) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.store %46, %12 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %60 = llvm.getelementptr %12[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %55, %60 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %61 = llvm.getelementptr %12[2] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %51, %61 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %62 = llvm.mlir.addressof @toy.main.chunk_1 : !llvm.ptr
    llvm.call @toyrt.parallel(%62, %12, %13) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.call @toyrt.free(%55) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%46) : (!llvm.ptr) -> ()
    llvm.store %51, %16 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %63 = llvm.getelementptr %16[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %15, %63 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %64 = llvm.mlir.addressof @toy.main.chunk_2 : !llvm.ptr
    llvm.call @toyrt.parallel(%64, %16, %17) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %65 = llvm.intr.smin(%17, %18) : (i64, i64) -> i64
    llvm.br ^bb4(%19, %20 : i64, f64)
  ^bb4(%66: i64, %67: f64):
    %68 = llvm.icmp "slt" %66, %65 : i64
    llvm.cond_br %68, ^bb5, ^bb6
  ^bb5:
    %69 = llvm.getelementptr %15[%66] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %70 = llvm.load %69 : !llvm.ptr -> f64
    %71 = llvm.fadd %67, %70 : f64
    %72 = llvm.add %66, %21 : i64
    llvm.br ^bb4(%72, %71 : i64, f64)
  ^bb6:
    llvm.call @toyrt.free(%51) : (!llvm.ptr) -> ()
    llvm.store %67, %1 : f64, !llvm.ptr
    %73 = llvm.call @toyrt.print(%arg0, %1, %22) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %74 = llvm.icmp "ne" %73, %23 : i32
    llvm.cond_br %74, ^bb38, ^bb7
  ^bb7:
    %75 = llvm.mlir.addressof @toy.__constant_17xf64 : !llvm.ptr
    %76 = llvm.mlir.addressof @toyrt.string_2 : !llvm.ptr
    %77 = llvm.call @toyrt.allocate(%arg0, %24, %76) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %78 = llvm.mlir.zero : !llvm.ptr
    %79 = llvm.icmp "eq" %77, %78 : !llvm.ptr
    llvm.cond_br %79, ^bb38, ^bb8
  ^bb8:
    "llvm.intr.memmove"(%77, %75, %25) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.br ^bb9(%77, %19 : !llvm.ptr, i64)
  ^bb9(%80: !llvm.ptr, %81: i64):
    %82 = llvm.sitofp %81 : i64 to f64
    %83 = llvm.fcmp "olt" %82, %26 : f64
    %84 = llvm.select %83, %27, %20 : i1, f64
    %85 = llvm.fcmp "une" %84, %20 : f64
    llvm.cond_br %85, ^bb10, ^bb22
  ^bb10:
    %86 = llvm.load %28 : !llvm.ptr -> i64
    %87 = llvm.add %86, %29 : i64
    llvm.store %87, %28 : i64, !llvm.ptr
    %88 = llvm.icmp "sge" %87, %30 : i64
    llvm.cond_br %88, ^bb11, ^bb13
  ^bb11:
    %89 = llvm.mul %87, %31 : i64
    %90 = llvm.load %28 : !llvm.ptr -> i64
    %91 = llvm.add %90, %89 : i64
    llvm.store %91, %28 : i64, !llvm.ptr
    %92 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %93 = llvm.icmp "ne" %92, %23 : i32
    llvm.cond_br %93, ^bb38, ^bb12
  ^bb12:
    llvm.br ^bb13
  ^bb13:
    %94 = llvm.sitofp %81 : i64 to f64
    llvm.br ^bb14(%19, %32 : i64, vector<16xf64>)
  ^bb14(%95: i64, %96: vector<16xf64>):
    %97 = llvm.icmp "slt" %95, %33 : i64
    llvm.cond_br %97, ^bb15, ^bb16
  ^bb15:
    %98 = llvm.getelementptr %80[%95] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %99 = llvm.load %98 {alignment = 8 : i64} : !llvm.ptr -> vector<16xf64>
    %100 = llvm.fcmp "ogt" %96, %99 : vector<16xf64>
    %101 = llvm.select %100, %96, %99 : vector<16xi1>, vector<16xf64>
    %102 = llvm.fcmp "uno" %96, %96 : vector<16xf64>
    %103 = llvm.select %102, %34, %101 : vector<16xi1>, vector<16xf64>
    %104 = llvm.add %95, %33 : i64
    llvm.br ^bb14(%104, %103 : i64, vector<16xf64>)
  ^bb16:
    %105 = llvm.shufflevector %96, %96 [0, 1, 2, 3, 4, 5, 6, 7] : vector<16xf64>
    %106 = llvm.shufflevector %96, %96 [8, 9, 10, 11, 12, 13, 14, 15] : vector<16xf64>
    %107 = llvm.mlir.poison : vector<8xf64>
    %108 = llvm.insertelement %35, %107[%22 : i64] : vector<8xf64>
    %109 = llvm.shufflevector %108, %108 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %110 = llvm.fcmp "ogt" %105, %106 : vector<8xf64>
    %111 = llvm.select %110, %105, %106 : vector<8xi1>, vector<8xf64>
    %112 = llvm.fcmp "uno" %105, %105 : vector<8xf64>
    %113 = llvm.select %112, %109, %111 : vector<8xi1>, vector<8xf64>
    %114 = llvm.shufflevector %113, %113 [0, 1, 2, 3] : vector<8xf64>
    %115 = llvm.shufflevector %113, %113 [4, 5, 6, 7] : vector<8xf64>
    %116 = llvm.mlir.poison : vector<4xf64>
    %117 = llvm.insertelement %35, %116[%22 : i64] : vector<4xf64>
    %118 = llvm.shufflevector %117, %117 [0, 0, 0, 0] : vector<4xf64>
    %119 = llvm.fcmp "ogt" %114, %115 : vector<4xf64>
    %120 = llvm.select %119, %114, %115 : vector<4xi1>, vector<4xf64>
    %121 = llvm.fcmp "uno" %114, %114 : vector<4xf64>
    %122 = llvm.select %121, %118, %120 : vector<4xi1>, vector<4xf64>
    %123 = llvm.shufflevector %122, %122 [0, 1] : vector<4xf64>
    %124 = llvm.shufflevector %122, %122 [2, 3] : vector<4xf64>
    %125 = llvm.mlir.poison : vector<2xf64>
    %126 = llvm.insertelement %35, %125[%22 : i64] : vector<2xf64>
    %127 = llvm.shufflevector %126, %126 [0, 0] : vector<2xf64>
    %128 = llvm.fcmp "ogt" %123, %124 : vector<2xf64>
    %129 = llvm.select %128, %123, %124 : vector<2xi1>, vector<2xf64>
    %130 = llvm.fcmp "uno" %123, %123 : vector<2xf64>
    %131 = llvm.select %130, %127, %129 : vector<2xi1>, vector<2xf64>
    %132 = llvm.extractelement %131[%22 : i64] : vector<2xf64>
    %133 = llvm.extractelement %131[%0 : i64] : vector<2xf64>
    %134 = llvm.fcmp "ogt" %132, %133 : f64
    %135 = llvm.select %134, %132, %133 : i1, f64
    %136 = llvm.fcmp "uno" %132, %132 : f64
    %137 = llvm.select %136, %35, %135 : i1, f64
    %138 = llvm.fcmp "ogt" %36, %137 : f64
    %139 = llvm.select %138, %36, %137 : i1, f64
    %140 = llvm.fcmp "uno" %36, %36 : f64
    %141 = llvm.select %140, %35, %139 : i1, f64
    llvm.br ^bb17(%33, %141 : i64, f64)
  ^bb17(%142: i64, %143: f64):
    %144 = llvm.icmp "slt" %142, %37 : i64
    llvm.cond_br %144, ^bb18, ^bb19
  ^bb18:
    %145 = llvm.getelementptr %80[%142] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %146 = llvm.load %145 : !llvm.ptr -> f64
    %147 = llvm.fcmp "ogt" %143, %146 : f64
    %148 = llvm.select %147, %143, %146 : i1, f64
    %149 = llvm.fcmp "uno" %143, %143 : f64
    %150 = llvm.select %149, %35, %148 : i1, f64
    %151 = llvm.add %142, %21 : i64
    llvm.br ^bb17(%151, %150 : i64, f64)
  ^bb19:
    %152 = llvm.fadd %143, %94 : f64
    %153 = llvm.add %81, %37 : i64
    %154 = llvm.icmp "slt" %81, %19 : i64
    %155 = llvm.select %154, %153, %81 : i1, i64
    %156 = llvm.icmp "ult" %155, %37 : i64
    llvm.cond_br %156, ^bb21, ^bb20
  ^bb20:
    %157 = llvm.sitofp %81 : i64 to f64
    llvm.store %157, %arg0 : f64, !llvm.ptr
    %158 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %38, %158 : f64, !llvm.ptr
    %159 = llvm.mlir.addressof @toyrt.string_3 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %159) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb38
  ^bb21:
    %160 = llvm.getelementptr %80[%155] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %152, %160 : f64, !llvm.ptr
    %161 = llvm.add %81, %21 : i64
    %162 = llvm.intr.smin(%161, %39) : (i64, i64) -> i64
    llvm.br ^bb9(%80, %162 : !llvm.ptr, i64)
  ^bb22:
    %163 = llvm.add %81, %21 : i64
    %164 = llvm.add %163, %37 : i64
    %165 = llvm.icmp "slt" %163, %19 : i64
    %166 = llvm.select %165, %164, %163 : i1, i64
    %167 = llvm.intr.smax(%166, %19) : (i64, i64) -> i64
    %168 = llvm.intr.smin(%167, %37) : (i64, i64) -> i64
    %169 = llvm.sub %168, %19 : i64
    %170 = llvm.intr.smax(%169, %19) : (i64, i64) -> i64
    %171 = llvm.sub %81, %21 : i64
    %172 = llvm.add %171, %37 : i64
    %173 = llvm.icmp "slt" %171, %19 : i64
    %174 = llvm.select %173, %172, %171 : i1, i64
    %175 = llvm.intr.smax(%174, %19) : (i64, i64) -> i64
    %176 = llvm.intr.smin(%175, %37) : (i64, i64) -> i64
    %177 = llvm.add %81, %37 : i64
    %178 = llvm.icmp "slt" %81, %19 : i64
    %179 = llvm.select %178, %177, %81 : i1, i64
    %180 = llvm.intr.smax(%179, %19) : (i64, i64) -> i64
    %181 = llvm.intr.smin(%180, %37) : (i64, i64) -> i64
    %182 = llvm.sub %181, %176 : i64
    %183 = llvm.intr.smax(%182, %19) : (i64, i64) -> i64
    %184 = llvm.icmp "eq" %170, %21 : i64
    %185 = llvm.select %184, %183, %170 : i1, i64
    %186 = llvm.icmp "eq" %170, %185 : i64
    %187 = llvm.or %186, %184 : i1
    %188 = llvm.icmp "eq" %183, %185 : i64
    %189 = llvm.icmp "eq" %183, %21 : i64
    %190 = llvm.or %188, %189 : i1
    %191 = llvm.and %187, %190 : i1
    llvm.cond_br %191, ^bb24, ^bb23
  ^bb23:
    %192 = llvm.sitofp %170 : i64 to f64
    %193 = llvm.sitofp %183 : i64 to f64
    llvm.store %192, %arg0 : f64, !llvm.ptr
    %194 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %193, %194 : f64, !llvm.ptr
    %195 = llvm.mlir.addressof @toyrt.string_4 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %195) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb38
  ^bb24:
    %196 = llvm.sitofp %185 : i64 to f64
    %197 = llvm.fmul %40, %196 : f64
    llvm.store %196, %arg0 : f64, !llvm.ptr
    %198 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %197, %198 : f64, !llvm.ptr
    %199 = llvm.mlir.addressof @toyrt.string_5 : !llvm.ptr
    %200 = llvm.call @toyrt.allocate(%arg0, %197, %199) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %201 = llvm.mlir.zero : !llvm.ptr
    %202 = llvm.icmp "eq" %200, %201 : !llvm.ptr
    llvm.cond_br %202, ^bb38, ^bb25
  ^bb25:
    %203 = llvm.mlir.zero : !llvm.ptr
    %204 = llvm.call @toy.kernel(%arg0, %203, %80, %170, %176, %183, %185, %200, %185) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, i64, i64, !llvm.ptr, i64) -> i32
    llvm.store %185, %arg0 : i64, !llvm.ptr
    %205 = llvm.call @toyrt.print(%arg0, %200, %0) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %206 = llvm.icmp "ne" %205, %23 : i32
    llvm.cond_br %206, ^bb38, ^bb26
  ^bb26:
    llvm.call @toyrt.free(%200) : (!llvm.ptr) -> ()
    llvm.store %20, %41 : f64, !llvm.ptr
    %207 = llvm.getelementptr %41[1] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %42, %207 : f64, !llvm.ptr
    llvm.br ^bb27(%19 : i64)
  ^bb27(%208: i64):
    %209 = llvm.icmp "slt" %208, %17 : i64
    llvm.cond_br %209, ^bb28, ^bb33
  ^bb28:
    %210 = llvm.getelementptr %41[%208] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %211 = llvm.load %210 : !llvm.ptr -> f64
    %212 = llvm.intr.fabs(%211) : (f64) -> f64
    %213 = llvm.fcmp "ole" %212, %43 : f64
    %214 = llvm.intr.floor(%211) : (f64) -> f64
    %215 = llvm.fcmp "oeq" %211, %214 : f64
    %216 = llvm.and %213, %215 : i1
    llvm.cond_br %216, ^bb30, ^bb29
  ^bb29:
    llvm.store %211, %arg0 : f64, !llvm.ptr
    %217 = llvm.mlir.addressof @toyrt.string_6 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %217) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb38
  ^bb30:
    %218 = llvm.fptosi %211 : f64 to i64
    %219 = llvm.add %218, %37 : i64
    %220 = llvm.icmp "slt" %218, %19 : i64
    %221 = llvm.select %220, %219, %218 : i1, i64
    %222 = llvm.icmp "ult" %221, %37 : i64
    llvm.cond_br %222, ^bb32, ^bb31
  ^bb31:
    %223 = llvm.sitofp %218 : i64 to f64
    llvm.store %223, %arg0 : f64, !llvm.ptr
    %224 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %38, %224 : f64, !llvm.ptr
    %225 = llvm.mlir.addressof @toyrt.string_7 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %225) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb38
  ^bb32:
    %226 = llvm.add %208, %21 : i64
    llvm.br ^bb27(%226 : i64)
  ^bb33:
    llvm.br ^bb34(%19 : i64)
  ^bb34(%227: i64):
    %228 = llvm.icmp "slt" %227, %17 : i64
    llvm.cond_br %228, ^bb35, ^bb36
  ^bb35:
    %229 = llvm.getelementptr %41[%227] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %230 = llvm.load %229 : !llvm.ptr -> f64
    %231 = llvm.fptosi %230 : f64 to i64
    %232 = llvm.icmp "slt" %231, %19 : i64
    %233 = llvm.add %231, %37 : i64
    %234 = llvm.select %232, %233, %231 : i1, i64
    %235 = llvm.getelementptr %80[%234] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %236 = llvm.load %235 : !llvm.ptr -> f64
    %237 = llvm.getelementptr %44[%227] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %236, %237 : f64, !llvm.ptr
    %238 = llvm.add %227, %21 : i64
    llvm.br ^bb34(%238 : i64)
  ^bb36:
    llvm.call @toyrt.free(%80) : (!llvm.ptr) -> ()
    llvm.store %8, %arg0 : i64, !llvm.ptr
    %239 = llvm.call @toyrt.print(%arg0, %44, %0) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %240 = llvm.icmp "ne" %239, %23 : i32
    llvm.cond_br %240, ^bb38, ^bb37
  ^bb37:
    llvm.return %23 : i32
  ^bb38:
    llvm.return %3 : i32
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
  llvm.func internal @toy.kernel(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: i64, %arg6: i64, %arg7: !llvm.ptr, %arg8: i64) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(-1 : i64) : i64
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(3 : i64) : i64
    %3 = llvm.mlir.constant(14 : i64) : i64
    %4 = llvm.mlir.constant(64 : i64) : i64
    %5 = llvm.mlir.constant(63 : i64) : i64
    %6 = llvm.mlir.constant(8 : i64) : i64
    %7 = llvm.alloca %6 x i64 : (i64) -> !llvm.ptr
    %8 = llvm.mlir.constant(0 : i32) : i32
    %9 = llvm.add %arg3, %0 : i64
    %10 = llvm.intr.smin(%9, %1) : (i64, i64) -> i64
    %11 = llvm.add %arg5, %0 : i64
    %12 = llvm.intr.smin(%11, %1) : (i64, i64) -> i64
    %13 = llvm.mul %arg6, %2 : i64
    %14 = llvm.ashr %13, %3 : i64
    %15 = llvm.intr.smin(%4, %14) : (i64, i64) -> i64
    %16 = llvm.intr.smin(%15, %arg6) : (i64, i64) -> i64
    %17 = llvm.intr.smax(%1, %16) : (i64, i64) -> i64
    %18 = llvm.mul %17, %4 : i64
    %19 = llvm.add %arg6, %18 : i64
    %20 = llvm.add %19, %0 : i64
    %21 = llvm.srem %20, %18 : i64
    %22 = llvm.sdiv %20, %18 : i64
    %23 = llvm.ashr %21, %5 : i64
    %24 = llvm.add %22, %23 : i64
    %25 = llvm.mul %24, %4 : i64
    llvm.store %25, %7 {alignment = 8 : i64} : i64, !llvm.ptr
    %26 = llvm.getelementptr %7[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg6, %26 {alignment = 8 : i64} : i64, !llvm.ptr
    %27 = llvm.getelementptr %7[2] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %10, %27 {alignment = 8 : i64} : i64, !llvm.ptr
    %28 = llvm.getelementptr %7[3] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg2, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %29 = llvm.getelementptr %7[4] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %12, %29 {alignment = 8 : i64} : i64, !llvm.ptr
    %30 = llvm.getelementptr %7[5] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg4, %30 {alignment = 8 : i64} : i64, !llvm.ptr
    %31 = llvm.getelementptr %7[6] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg7, %31 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %32 = llvm.getelementptr %7[7] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg8, %32 {alignment = 8 : i64} : i64, !llvm.ptr
    %33 = llvm.mlir.addressof @toy.kernel.chunk : !llvm.ptr
    llvm.call @toyrt.parallel(%33, %7, %17) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.return %8 : i32
  }
  llvm.func internal @toy.main.chunk(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(1920 : i64) : i64
    %1 = llvm.mlir.constant(60000 : i64) : i64
    %2 = llvm.mlir.constant(-1 : i64) : i64
    %3 = llvm.mlir.constant(3 : i64) : i64
    %4 = llvm.mlir.constant(8 : i64) : i64
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.constant(dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]> : vector<8xf64>) : vector<8xf64>
    %7 = llvm.mlir.constant(dense<7.000000e+00> : vector<8xf64>) : vector<8xf64>
    %8 = llvm.mlir.constant(7.000000e+00 : f64) : f64
    %9 = llvm.mlir.constant(1 : i64) : i64
    %10 = llvm.mlir.constant(0 : i32) : i32
    %11 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %12 = llvm.mul %arg1, %0 : i64
    %13 = llvm.intr.smin(%12, %1) : (i64, i64) -> i64
    %14 = llvm.add %13, %0 : i64
    %15 = llvm.intr.smin(%14, %1) : (i64, i64) -> i64
    %16 = llvm.mul %13, %2 : i64
    %17 = llvm.add %15, %16 : i64
    %18 = llvm.ashr %17, %3 : i64
    %19 = llvm.mul %18, %4 : i64
    %20 = llvm.add %13, %19 : i64
    llvm.br ^bb1(%13 : i64)
  ^bb1(%21: i64):
    %22 = llvm.icmp "slt" %21, %20 : i64
    llvm.cond_br %22, ^bb2, ^bb3
  ^bb2:
    %23 = llvm.sitofp %21 : i64 to f64
    %24 = llvm.mlir.poison : vector<8xf64>
    %25 = llvm.insertelement %23, %24[%5 : i64] : vector<8xf64>
    %26 = llvm.shufflevector %25, %25 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %27 = llvm.fadd %26, %6 : vector<8xf64>
    %28 = llvm.frem %27, %7 : vector<8xf64>
    %29 = llvm.intr.copysign(%28, %7) : (vector<8xf64>, vector<8xf64>) -> vector<8xf64>
    %30 = llvm.fcmp "une" %28, %29 : vector<8xf64>
    %31 = llvm.fadd %28, %7 : vector<8xf64>
    %32 = llvm.select %30, %31, %29 : vector<8xi1>, vector<8xf64>
    %33 = llvm.getelementptr %11[%21] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %32, %33 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %34 = llvm.add %21, %4 : i64
    llvm.br ^bb1(%34 : i64)
  ^bb3:
    llvm.br ^bb4(%20 : i64)
  ^bb4(%35: i64):
    %36 = llvm.icmp "slt" %35, %15 : i64
    llvm.cond_br %36, ^bb5, ^bb6
  ^bb5:
    %37 = llvm.sitofp %35 : i64 to f64
    %38 = llvm.frem %37, %8 : f64
    %39 = llvm.intr.copysign(%38, %8) : (f64, f64) -> f64
    %40 = llvm.fcmp "une" %38, %39 : f64
    %41 = llvm.fadd %38, %8 : f64
    %42 = llvm.select %40, %41, %39 : i1, f64
    %43 = llvm.getelementptr %11[%35] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %42, %43 : f64, !llvm.ptr
    %44 = llvm.add %35, %9 : i64
    llvm.br ^bb4(%44 : i64)
  ^bb6:
    llvm.return %10 : i32
  }
  llvm.func internal @toy.main.chunk_0(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(17 : i64) : i64
    %1 = llvm.mlir.constant(133 : i64) : i64
    %2 = llvm.mlir.constant(7 : i64) : i64
    %3 = llvm.mlir.constant(63 : i64) : i64
    %4 = llvm.mlir.constant(16 : i64) : i64
    %5 = llvm.mlir.constant(300 : i64) : i64
    %6 = llvm.mlir.constant(-32 : i64) : i64
    %7 = llvm.mlir.constant(200 : i64) : i64
    %8 = llvm.mlir.constant(32 : i64) : i64
    %9 = llvm.mlir.constant(0 : i64) : i64
    %10 = llvm.mlir.constant(300 : i64) : i64
    %11 = llvm.mlir.constant(1 : i64) : i64
    %12 = llvm.mlir.constant(2 : i64) : i64
    %13 = llvm.mlir.constant(3 : i64) : i64
    %14 = llvm.mlir.constant(4 : i64) : i64
    %15 = llvm.mlir.constant(5 : i64) : i64
    %16 = llvm.mlir.constant(6 : i64) : i64
    %17 = llvm.mlir.constant(0 : i64) : i64
    %18 = llvm.mlir.constant(1 : i64) : i64
    %19 = llvm.mlir.constant(2 : i64) : i64
    %20 = llvm.mlir.constant(3 : i64) : i64
    %21 = llvm.mlir.constant(4 : i64) : i64
    %22 = llvm.mlir.constant(5 : i64) : i64
    %23 = llvm.mlir.constant(6 : i64) : i64
    %24 = llvm.mlir.constant(7 : i64) : i64
    %25 = llvm.mlir.constant(600 : i64) : i64
    %26 = llvm.mlir.constant(32 : i64) : i64
    %27 = llvm.mlir.constant(8 : i64) : i64
    %28 = llvm.mlir.constant(31 : i64) : i64
    %29 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %30 = llvm.mlir.constant(0 : i32) : i32
    %31 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %32 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %33 = llvm.load %32 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %34 = llvm.mul %arg1, %0 : i64
    %35 = llvm.intr.smin(%34, %1) : (i64, i64) -> i64
    %36 = llvm.add %35, %0 : i64
    %37 = llvm.intr.smin(%36, %1) : (i64, i64) -> i64
    llvm.br ^bb1(%35 : i64)
  ^bb1(%38: i64):
    %39 = llvm.icmp "slt" %38, %37 : i64
    llvm.cond_br %39, ^bb2, ^bb12
  ^bb2:
    %40 = llvm.srem %38, %2 : i64
    %41 = llvm.ashr %40, %3 : i64
    %42 = llvm.and %41, %2 : i64
    %43 = llvm.add %40, %42 : i64
    %44 = llvm.sdiv %38, %2 : i64
    %45 = llvm.add %44, %41 : i64
    %46 = llvm.mul %45, %4 : i64
    %47 = llvm.add %46, %4 : i64
    %48 = llvm.intr.smin(%47, %5) : (i64, i64) -> i64
    llvm.br ^bb3(%46 : i64)
  ^bb3(%49: i64):
    %50 = llvm.icmp "slt" %49, %48 : i64
    llvm.cond_br %50, ^bb4, ^bb11
  ^bb4:
    %51 = llvm.mul %43, %6 : i64
    %52 = llvm.add %51, %7 : i64
    %53 = llvm.intr.smin(%8, %52) : (i64, i64) -> i64
    llvm.br ^bb5(%9 : i64)
  ^bb5(%54: i64):
    %55 = llvm.icmp "slt" %54, %53 : i64
    llvm.cond_br %55, ^bb6, ^bb7
  ^bb6:
    %56 = llvm.mul %43, %8 : i64
    %57 = llvm.add %56, %54 : i64
    %58 = llvm.mul %57, %10 : i64
    %59 = llvm.add %58, %49 : i64
    %60 = llvm.getelementptr %31[%59] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %61 = llvm.load %60 : !llvm.ptr -> f64
    %62 = llvm.add %57, %11 : i64
    %63 = llvm.mul %62, %10 : i64
    %64 = llvm.add %63, %49 : i64
    %65 = llvm.getelementptr %31[%64] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %66 = llvm.load %65 : !llvm.ptr -> f64
    %67 = llvm.add %57, %12 : i64
    %68 = llvm.mul %67, %10 : i64
    %69 = llvm.add %68, %49 : i64
    %70 = llvm.getelementptr %31[%69] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %71 = llvm.load %70 : !llvm.ptr -> f64
    %72 = llvm.add %57, %13 : i64
    %73 = llvm.mul %72, %10 : i64
    %74 = llvm.add %73, %49 : i64
    %75 = llvm.getelementptr %31[%74] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %76 = llvm.load %75 : !llvm.ptr -> f64
    %77 = llvm.add %57, %14 : i64
    %78 = llvm.mul %77, %10 : i64
    %79 = llvm.add %78, %49 : i64
    %80 = llvm.getelementptr %31[%79] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %81 = llvm.load %80 : !llvm.ptr -> f64
    %82 = llvm.add %57, %15 : i64
    %83 = llvm.mul %82, %10 : i64
    %84 = llvm.add %83, %49 : i64
    %85 = llvm.getelementptr %31[%84] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %86 = llvm.load %85 : !llvm.ptr -> f64
    %87 = llvm.add %57, %16 : i64
    %88 = llvm.mul %87, %10 : i64
    %89 = llvm.add %88, %49 : i64
    %90 = llvm.getelementptr %31[%89] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %91 = llvm.load %90 : !llvm.ptr -> f64
    %92 = llvm.add %57, %2 : i64
    %93 = llvm.mul %92, %10 : i64
    %94 = llvm.add %93, %49 : i64
    %95 = llvm.getelementptr %31[%94] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %96 = llvm.load %95 : !llvm.ptr -> f64
    %97 = llvm.mlir.poison : vector<8xf64>
    %98 = llvm.insertelement %61, %97[%17 : i64] : vector<8xf64>
    %99 = llvm.insertelement %66, %98[%18 : i64] : vector<8xf64>
    %100 = llvm.insertelement %71, %99[%19 : i64] : vector<8xf64>
    %101 = llvm.insertelement %76, %100[%20 : i64] : vector<8xf64>
    %102 = llvm.insertelement %81, %101[%21 : i64] : vector<8xf64>
    %103 = llvm.insertelement %86, %102[%22 : i64] : vector<8xf64>
    %104 = llvm.insertelement %91, %103[%23 : i64] : vector<8xf64>
    %105 = llvm.insertelement %96, %104[%24 : i64] : vector<8xf64>
    %106 = llvm.mul %43, %25 : i64
    %107 = llvm.add %106, %49 : i64
    %108 = llvm.mul %107, %26 : i64
    %109 = llvm.add %108, %54 : i64
    %110 = llvm.getelementptr %33[%109] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %105, %110 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %111 = llvm.add %54, %27 : i64
    llvm.br ^bb5(%111 : i64)
  ^bb7:
    %112 = llvm.mul %43, %8 : i64
    %113 = llvm.add %112, %8 : i64
    llvm.br ^bb8(%7 : i64)
  ^bb8(%114: i64):
    %115 = llvm.icmp "slt" %114, %113 : i64
    llvm.cond_br %115, ^bb9, ^bb10
  ^bb9:
    %116 = llvm.ashr %114, %15 : i64
    %117 = llvm.and %114, %28 : i64
    %118 = llvm.mul %116, %25 : i64
    %119 = llvm.add %118, %49 : i64
    %120 = llvm.mul %119, %26 : i64
    %121 = llvm.add %120, %117 : i64
    %122 = llvm.getelementptr %33[%121] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %29, %122 : f64, !llvm.ptr
    %123 = llvm.add %114, %11 : i64
    llvm.br ^bb8(%123 : i64)
  ^bb10:
    %124 = llvm.add %49, %11 : i64
    llvm.br ^bb3(%124 : i64)
  ^bb11:
    %125 = llvm.add %38, %11 : i64
    llvm.br ^bb1(%125 : i64)
  ^bb12:
    llvm.return %30 : i32
  }
  llvm.func internal @toy.main.chunk_1(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.mlir.constant(6 : i64) : i64
    %2 = llvm.mlir.constant(1584 : i64) : i64
    %3 = llvm.alloca %2 x f64 {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %4 = llvm.mlir.constant(12288 : i64) : i64
    %5 = llvm.alloca %4 x f64 {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %6 = llvm.mlir.constant(0 : i64) : i64
    %7 = llvm.mlir.constant(300 : i64) : i64
    %8 = llvm.mlir.constant(-96 : i64) : i64
    %9 = llvm.mlir.constant(200 : i64) : i64
    %10 = llvm.mlir.constant(96 : i64) : i64
    %11 = llvm.mlir.constant(-1 : i64) : i64
    %12 = llvm.mlir.constant(3 : i64) : i64
    %13 = llvm.mlir.constant(8 : i64) : i64
    %14 = llvm.mlir.constant(256 : i64) : i64
    %15 = llvm.mlir.constant(1024 : i64) : i64
    %16 = llvm.mlir.constant(300 : i64) : i64
    %17 = llvm.mlir.constant(264 : i64) : i64
    %18 = llvm.mlir.constant(-4 : i64) : i64
    %19 = llvm.mlir.constant(7 : i64) : i64
    %20 = llvm.mlir.constant(4 : i64) : i64
    %21 = llvm.mlir.constant(32 : i64) : i64
    %22 = llvm.mlir.constant(dense<0.000000e+00> : vector<32xf64>) : vector<32xf64>
    %23 = llvm.mlir.constant(600 : i64) : i64
    %24 = llvm.mlir.constant(32 : i64) : i64
    %25 = llvm.mlir.constant(0 : i64) : i64
    %26 = llvm.mlir.constant(528 : i64) : i64
    %27 = llvm.mlir.constant(792 : i64) : i64
    %28 = llvm.mlir.constant(1056 : i64) : i64
    %29 = llvm.mlir.constant(1320 : i64) : i64
    %30 = llvm.mlir.constant(128 : i64) : i64
    %31 = llvm.mlir.constant(2 : i64) : i64
    %32 = llvm.mlir.constant(5 : i64) : i64
    %33 = llvm.mlir.constant(-128 : i64) : i64
    %34 = llvm.mlir.constant(128 : i64) : i64
    %35 = llvm.mlir.constant(200 : i64) : i64
    %36 = llvm.mlir.constant(0 : i32) : i32
    %37 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %38 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %40 = llvm.getelementptr %arg0[2] : (!llvm.ptr) -> !llvm.ptr, i64
    %41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %42 = llvm.mul %arg1, %0 : i64
    %43 = llvm.intr.smin(%42, %1) : (i64, i64) -> i64
    %44 = llvm.add %43, %0 : i64
    %45 = llvm.intr.smin(%44, %1) : (i64, i64) -> i64
    llvm.br ^bb1(%43 : i64)
  ^bb1(%46: i64):
    %47 = llvm.icmp "slt" %46, %45 : i64
    llvm.cond_br %47, ^bb2, ^bb33
  ^bb2:
    %48 = llvm.and %46, %0 : i64
    %49 = llvm.ashr %46, %0 : i64
    llvm.br ^bb3(%6 : i64)
  ^bb3(%50: i64):
    %51 = llvm.icmp "slt" %50, %7 : i64
    llvm.cond_br %51, ^bb4, ^bb26
  ^bb4:
    %52 = llvm.mul %49, %8 : i64
    %53 = llvm.add %52, %9 : i64
    %54 = llvm.intr.smin(%10, %53) : (i64, i64) -> i64
    llvm.br ^bb5(%6 : i64)
  ^bb5(%55: i64):
    %56 = llvm.icmp "slt" %55, %54 : i64
    llvm.cond_br %56, ^bb6, ^bb25
  ^bb6:
    %57 = llvm.mul %55, %11 : i64
    %58 = llvm.add %52, %57 : i64
    %59 = llvm.add %58, %9 : i64
    %60 = llvm.intr.smin(%1, %59) : (i64, i64) -> i64
    llvm.br ^bb7(%6 : i64)
  ^bb7(%61: i64):
    %62 = llvm.icmp "slt" %61, %60 : i64
    llvm.cond_br %62, ^bb8, ^bb15
  ^bb8:
    %63 = llvm.mul %50, %11 : i64
    %64 = llvm.add %63, %7 : i64
    %65 = llvm.ashr %64, %12 : i64
    %66 = llvm.mul %65, %13 : i64
    %67 = llvm.intr.smin(%14, %66) : (i64, i64) -> i64
    llvm.br ^bb9(%6 : i64)
  ^bb9(%68: i64):
    %69 = llvm.icmp "slt" %68, %67 : i64
    llvm.cond_br %69, ^bb10, ^bb11
  ^bb10:
    %70 = llvm.mul %49, %10 : i64
    %71 = llvm.add %70, %55 : i64
    %72 = llvm.add %71, %61 : i64
    %73 = llvm.add %50, %68 : i64
    %74 = llvm.add %73, %15 : i64
    %75 = llvm.mul %72, %16 : i64
    %76 = llvm.add %75, %74 : i64
    %77 = llvm.getelementptr %37[%76] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    "llvm.intr.prefetch"(%77) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    %78 = llvm.mul %72, %16 : i64
    %79 = llvm.add %78, %73 : i64
    %80 = llvm.getelementptr %37[%79] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %81 = llvm.load %80 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %82 = llvm.mul %61, %17 : i64
    %83 = llvm.add %82, %68 : i64
    %84 = llvm.getelementptr %3[%83] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %81, %84 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %85 = llvm.add %68, %13 : i64
    llvm.br ^bb9(%85 : i64)
  ^bb11:
    %86 = llvm.intr.smin(%14, %64) : (i64, i64) -> i64
    llvm.br ^bb12(%66 : i64)
  ^bb12(%87: i64):
    %88 = llvm.icmp "slt" %87, %86 : i64
    llvm.cond_br %88, ^bb13, ^bb14
  ^bb13:
    %89 = llvm.mul %49, %10 : i64
    %90 = llvm.add %89, %55 : i64
    %91 = llvm.add %90, %61 : i64
    %92 = llvm.add %50, %87 : i64
    %93 = llvm.mul %91, %16 : i64
    %94 = llvm.add %93, %92 : i64
    %95 = llvm.getelementptr %37[%94] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %96 = llvm.load %95 : !llvm.ptr -> f64
    %97 = llvm.mul %61, %17 : i64
    %98 = llvm.add %97, %87 : i64
    %99 = llvm.getelementptr %3[%98] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %96, %99 : f64, !llvm.ptr
    %100 = llvm.add %87, %0 : i64
    llvm.br ^bb12(%100 : i64)
  ^bb14:
    %101 = llvm.add %61, %0 : i64
    llvm.br ^bb7(%101 : i64)
  ^bb15:
    %102 = llvm.mul %48, %18 : i64
    %103 = llvm.add %102, %19 : i64
    %104 = llvm.intr.smin(%20, %103) : (i64, i64) -> i64
    llvm.br ^bb16(%6 : i64)
  ^bb16(%105: i64):
    %106 = llvm.icmp "slt" %105, %104 : i64
    llvm.cond_br %106, ^bb17, ^bb24
  ^bb17:
    llvm.br ^bb18(%6 : i64)
  ^bb18(%107: i64):
    %108 = llvm.icmp "slt" %107, %21 : i64
    llvm.cond_br %108, ^bb19, ^bb23
  ^bb19:
    %109 = llvm.mul %50, %11 : i64
    %110 = llvm.add %109, %7 : i64
    %111 = llvm.intr.smin(%14, %110) : (i64, i64) -> i64
    llvm.br ^bb20(%6, %22, %22, %22, %22, %22, %22 : i64, vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>)
  ^bb20(%112: i64, %113: vector<32xf64>, %114: vector<32xf64>, %115: vector<32xf64>, %116: vector<32xf64>, %117: vector<32xf64>, %118: vector<32xf64>):
    %119 = llvm.icmp "slt" %112, %111 : i64
    llvm.cond_br %119, ^bb21, ^bb22
  ^bb21:
    %120 = llvm.mul %48, %20 : i64
    %121 = llvm.add %120, %105 : i64
    %122 = llvm.add %50, %112 : i64
    %123 = llvm.mul %121, %23 : i64
    %124 = llvm.add %123, %122 : i64
    %125 = llvm.mul %124, %24 : i64
    %126 = llvm.add %125, %107 : i64
    %127 = llvm.getelementptr %39[%126] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %128 = llvm.load %127 {alignment = 8 : i64} : !llvm.ptr -> vector<32xf64>
    %129 = llvm.getelementptr %3[%112] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %130 = llvm.load %129 : !llvm.ptr -> f64
    %131 = llvm.mlir.poison : vector<32xf64>
    %132 = llvm.insertelement %130, %131[%25 : i64] : vector<32xf64>
    %133 = llvm.shufflevector %132, %132 [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] : vector<32xf64>
    %134 = llvm.fmul %133, %128 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %135 = llvm.fadd %113, %134 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %136 = llvm.add %17, %112 : i64
    %137 = llvm.getelementptr %3[%136] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %138 = llvm.load %137 : !llvm.ptr -> f64
    %139 = llvm.mlir.poison : vector<32xf64>
    %140 = llvm.insertelement %138, %139[%25 : i64] : vector<32xf64>
    %141 = llvm.shufflevector %140, %140 [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] : vector<32xf64>
    %142 = llvm.fmul %141, %128 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %143 = llvm.fadd %114, %142 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %144 = llvm.add %26, %112 : i64
    %145 = llvm.getelementptr %3[%144] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %146 = llvm.load %145 : !llvm.ptr -> f64
    %147 = llvm.mlir.poison : vector<32xf64>
    %148 = llvm.insertelement %146, %147[%25 : i64] : vector<32xf64>
    %149 = llvm.shufflevector %148, %148 [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] : vector<32xf64>
    %150 = llvm.fmul %149, %128 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %151 = llvm.fadd %115, %150 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %152 = llvm.add %27, %112 : i64
    %153 = llvm.getelementptr %3[%152] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %154 = llvm.load %153 : !llvm.ptr -> f64
    %155 = llvm.mlir.poison : vector<32xf64>
    %156 = llvm.insertelement %154, %155[%25 : i64] : vector<32xf64>
    %157 = llvm.shufflevector %156, %156 [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] : vector<32xf64>
    %158 = llvm.fmul %157, %128 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %159 = llvm.fadd %116, %158 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %160 = llvm.add %28, %112 : i64
    %161 = llvm.getelementptr %3[%160] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %162 = llvm.load %161 : !llvm.ptr -> f64
    %163 = llvm.mlir.poison : vector<32xf64>
    %164 = llvm.insertelement %162, %163[%25 : i64] : vector<32xf64>
    %165 = llvm.shufflevector %164, %164 [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] : vector<32xf64>
    %166 = llvm.fmul %165, %128 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %167 = llvm.fadd %117, %166 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %168 = llvm.add %29, %112 : i64
    %169 = llvm.getelementptr %3[%168] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %170 = llvm.load %169 : !llvm.ptr -> f64
    %171 = llvm.mlir.poison : vector<32xf64>
    %172 = llvm.insertelement %170, %171[%25 : i64] : vector<32xf64>
    %173 = llvm.shufflevector %172, %172 [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] : vector<32xf64>
    %174 = llvm.fmul %173, %128 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %175 = llvm.fadd %118, %174 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %176 = llvm.add %112, %0 : i64
    llvm.br ^bb20(%176, %135, %143, %151, %159, %167, %175 : i64, vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>)
  ^bb22:
    %177 = llvm.mul %105, %21 : i64
    %178 = llvm.add %177, %107 : i64
    %179 = llvm.mul %55, %30 : i64
    %180 = llvm.add %179, %178 : i64
    %181 = llvm.getelementptr %5[%180] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %182 = llvm.load %181 {alignment = 8 : i64} : !llvm.ptr -> vector<32xf64>
    %183 = llvm.icmp "eq" %50, %6 : i64
    %184 = llvm.mlir.poison : vector<32xi1>
    %185 = llvm.insertelement %183, %184[%25 : i64] : vector<32xi1>
    %186 = llvm.shufflevector %185, %185 [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] : vector<32xi1>
    %187 = llvm.select %186, %22, %182 : vector<32xi1>, vector<32xf64>
    %188 = llvm.fadd %187, %113 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %189 = llvm.mul %55, %30 : i64
    %190 = llvm.add %189, %178 : i64
    %191 = llvm.getelementptr %5[%190] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %188, %191 {alignment = 8 : i64} : vector<32xf64>, !llvm.ptr
    %192 = llvm.add %55, %0 : i64
    %193 = llvm.mul %192, %30 : i64
    %194 = llvm.add %193, %178 : i64
    %195 = llvm.getelementptr %5[%194] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %196 = llvm.load %195 {alignment = 8 : i64} : !llvm.ptr -> vector<32xf64>
    %197 = llvm.select %186, %22, %196 : vector<32xi1>, vector<32xf64>
    %198 = llvm.fadd %197, %114 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %199 = llvm.mul %192, %30 : i64
    %200 = llvm.add %199, %178 : i64
    %201 = llvm.getelementptr %5[%200] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %198, %201 {alignment = 8 : i64} : vector<32xf64>, !llvm.ptr
    %202 = llvm.add %55, %31 : i64
    %203 = llvm.mul %202, %30 : i64
    %204 = llvm.add %203, %178 : i64
    %205 = llvm.getelementptr %5[%204] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %206 = llvm.load %205 {alignment = 8 : i64} : !llvm.ptr -> vector<32xf64>
    %207 = llvm.select %186, %22, %206 : vector<32xi1>, vector<32xf64>
    %208 = llvm.fadd %207, %115 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %209 = llvm.mul %202, %30 : i64
    %210 = llvm.add %209, %178 : i64
    %211 = llvm.getelementptr %5[%210] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %208, %211 {alignment = 8 : i64} : vector<32xf64>, !llvm.ptr
    %212 = llvm.add %55, %12 : i64
    %213 = llvm.mul %212, %30 : i64
    %214 = llvm.add %213, %178 : i64
    %215 = llvm.getelementptr %5[%214] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %216 = llvm.load %215 {alignment = 8 : i64} : !llvm.ptr -> vector<32xf64>
    %217 = llvm.select %186, %22, %216 : vector<32xi1>, vector<32xf64>
    %218 = llvm.fadd %217, %116 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %219 = llvm.mul %212, %30 : i64
    %220 = llvm.add %219, %178 : i64
    %221 = llvm.getelementptr %5[%220] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %218, %221 {alignment = 8 : i64} : vector<32xf64>, !llvm.ptr
    %222 = llvm.add %55, %20 : i64
    %223 = llvm.mul %222, %30 : i64
    %224 = llvm.add %223, %178 : i64
    %225 = llvm.getelementptr %5[%224] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %226 = llvm.load %225 {alignment = 8 : i64} : !llvm.ptr -> vector<32xf64>
    %227 = llvm.select %186, %22, %226 : vector<32xi1>, vector<32xf64>
    %228 = llvm.fadd %227, %117 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %229 = llvm.mul %222, %30 : i64
    %230 = llvm.add %229, %178 : i64
    %231 = llvm.getelementptr %5[%230] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %228, %231 {alignment = 8 : i64} : vector<32xf64>, !llvm.ptr
    %232 = llvm.add %55, %32 : i64
    %233 = llvm.mul %232, %30 : i64
    %234 = llvm.add %233, %178 : i64
    %235 = llvm.getelementptr %5[%234] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %236 = llvm.load %235 {alignment = 8 : i64} : !llvm.ptr -> vector<32xf64>
    %237 = llvm.select %186, %22, %236 : vector<32xi1>, vector<32xf64>
    %238 = llvm.fadd %237, %118 {fastmathFlags = #llvm.fastmath<contract>} : vector<32xf64>
    %239 = llvm.mul %232, %30 : i64
    %240 = llvm.add %239, %178 : i64
    %241 = llvm.getelementptr %5[%240] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %238, %241 {alignment = 8 : i64} : vector<32xf64>, !llvm.ptr
    %242 = llvm.add %107, %21 : i64
    llvm.br ^bb18(%242 : i64)
  ^bb23:
    %243 = llvm.add %105, %0 : i64
    llvm.br ^bb16(%243 : i64)
  ^bb24:
    %244 = llvm.add %55, %1 : i64
    llvm.br ^bb5(%244 : i64)
  ^bb25:
    %245 = llvm.add %50, %14 : i64
    llvm.br ^bb3(%245 : i64)
  ^bb26:
    %246 = llvm.mul %49, %8 : i64
    %247 = llvm.add %246, %9 : i64
    %248 = llvm.intr.smin(%10, %247) : (i64, i64) -> i64
    llvm.br ^bb27(%6 : i64)
  ^bb27(%249: i64):
    %250 = llvm.icmp "slt" %249, %248 : i64
    llvm.cond_br %250, ^bb28, ^bb32
  ^bb28:
    %251 = llvm.mul %48, %33 : i64
    %252 = llvm.add %251, %9 : i64
    %253 = llvm.intr.smin(%34, %252) : (i64, i64) -> i64
    llvm.br ^bb29(%6 : i64)
  ^bb29(%254: i64):
    %255 = llvm.icmp "slt" %254, %253 : i64
    llvm.cond_br %255, ^bb30, ^bb31
  ^bb30:
    %256 = llvm.mul %249, %30 : i64
    %257 = llvm.add %256, %254 : i64
    %258 = llvm.getelementptr %5[%257] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %259 = llvm.load %258 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %260 = llvm.mul %49, %10 : i64
    %261 = llvm.add %260, %249 : i64
    %262 = llvm.mul %48, %34 : i64
    %263 = llvm.add %262, %254 : i64
    %264 = llvm.mul %261, %35 : i64
    %265 = llvm.add %264, %263 : i64
    %266 = llvm.getelementptr %41[%265] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %259, %266 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %267 = llvm.add %254, %13 : i64
    llvm.br ^bb29(%267 : i64)
  ^bb31:
    %268 = llvm.add %249, %0 : i64
    llvm.br ^bb27(%268 : i64)
  ^bb32:
    %269 = llvm.add %46, %0 : i64
    llvm.br ^bb1(%269 : i64)
  ^bb33:
    llvm.return %36 : i32
  }
  llvm.func internal @toy.main.chunk_2(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(20032 : i64) : i64
    %1 = llvm.mlir.constant(40000 : i64) : i64
    %2 = llvm.mlir.constant(-1 : i64) : i64
    %3 = llvm.mlir.constant(5 : i64) : i64
    %4 = llvm.mlir.constant(8 : i64) : i64
    %5 = llvm.mlir.constant(dense<0.000000e+00> : vector<32xf64>) : vector<32xf64>
    %6 = llvm.mlir.constant(4096 : i64) : i64
    %7 = llvm.mlir.constant(2 : i64) : i64
    %8 = llvm.mlir.constant(3 : i64) : i64
    %9 = llvm.mlir.constant(0 : i64) : i64
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %12 = llvm.mlir.constant(32 : i64) : i64
    %13 = llvm.mlir.constant(1 : i64) : i64
    %14 = llvm.mlir.constant(0 : i32) : i32
    %15 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %16 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %18 = llvm.mul %arg1, %0 : i64
    %19 = llvm.intr.smin(%18, %1) : (i64, i64) -> i64
    %20 = llvm.add %19, %0 : i64
    %21 = llvm.intr.smin(%20, %1) : (i64, i64) -> i64
    %22 = llvm.mul %19, %2 : i64
    %23 = llvm.add %21, %22 : i64
    %24 = llvm.ashr %23, %3 : i64
    %25 = llvm.mul %24, %4 : i64
    %26 = llvm.add %19, %25 : i64
    llvm.br ^bb1(%19, %5 : i64, vector<32xf64>)
  ^bb1(%27: i64, %28: vector<32xf64>):
    %29 = llvm.icmp "slt" %27, %26 : i64
    llvm.cond_br %29, ^bb2, ^bb6
  ^bb2:
    %30 = llvm.add %27, %6 : i64
    %31 = llvm.intr.smin(%26, %30) : (i64, i64) -> i64
    llvm.br ^bb3(%27, %5 : i64, vector<32xf64>)
  ^bb3(%32: i64, %33: vector<32xf64>):
    %34 = llvm.icmp "slt" %32, %31 : i64
    llvm.cond_br %34, ^bb4, ^bb5
  ^bb4:
    %35 = llvm.getelementptr %15[%32] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %37 = llvm.add %32, %25 : i64
    %38 = llvm.getelementptr %15[%37] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %39 = llvm.load %38 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %40 = llvm.mul %25, %7 : i64
    %41 = llvm.add %32, %40 : i64
    %42 = llvm.getelementptr %15[%41] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %44 = llvm.mul %25, %8 : i64
    %45 = llvm.add %32, %44 : i64
    %46 = llvm.getelementptr %15[%45] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %47 = llvm.load %46 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %48 = llvm.shufflevector %36, %39 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] : vector<8xf64>
    %49 = llvm.shufflevector %43, %47 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] : vector<8xf64>
    %50 = llvm.shufflevector %48, %49 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31] : vector<16xf64>
    %51 = llvm.fadd %33, %50 : vector<32xf64>
    %52 = llvm.add %32, %4 : i64
    llvm.br ^bb3(%52, %51 : i64, vector<32xf64>)
  ^bb5:
    %53 = llvm.fadd %28, %33 : vector<32xf64>
    %54 = llvm.add %27, %6 : i64
    llvm.br ^bb1(%54, %53 : i64, vector<32xf64>)
  ^bb6:
    %55 = llvm.shufflevector %28, %28 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] : vector<32xf64>
    %56 = llvm.shufflevector %28, %28 [16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31] : vector<32xf64>
    %57 = llvm.fadd %55, %56 : vector<16xf64>
    %58 = llvm.shufflevector %57, %57 [0, 1, 2, 3, 4, 5, 6, 7] : vector<16xf64>
    %59 = llvm.shufflevector %57, %57 [8, 9, 10, 11, 12, 13, 14, 15] : vector<16xf64>
    %60 = llvm.fadd %58, %59 : vector<8xf64>
    %61 = llvm.shufflevector %60, %60 [0, 1, 2, 3] : vector<8xf64>
    %62 = llvm.shufflevector %60, %60 [4, 5, 6, 7] : vector<8xf64>
    %63 = llvm.fadd %61, %62 : vector<4xf64>
    %64 = llvm.shufflevector %63, %63 [0, 1] : vector<4xf64>
    %65 = llvm.shufflevector %63, %63 [2, 3] : vector<4xf64>
    %66 = llvm.fadd %64, %65 : vector<2xf64>
    %67 = llvm.extractelement %66[%9 : i64] : vector<2xf64>
    %68 = llvm.extractelement %66[%10 : i64] : vector<2xf64>
    %69 = llvm.fadd %67, %68 : f64
    %70 = llvm.fadd %11, %69 : f64
    %71 = llvm.mul %24, %12 : i64
    %72 = llvm.add %19, %71 : i64
    llvm.br ^bb7(%72, %70 : i64, f64)
  ^bb7(%73: i64, %74: f64):
    %75 = llvm.icmp "slt" %73, %21 : i64
    llvm.cond_br %75, ^bb8, ^bb9
  ^bb8:
    %76 = llvm.getelementptr %15[%73] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %77 = llvm.load %76 : !llvm.ptr -> f64
    %78 = llvm.fadd %74, %77 : f64
    %79 = llvm.add %73, %13 : i64
    llvm.br ^bb7(%79, %78 : i64, f64)
  ^bb9:
    %80 = llvm.getelementptr %17[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %74, %80 : f64, !llvm.ptr
    llvm.return %14 : i32
  }
  llvm.func internal @toy.kernel.chunk(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(-1 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(3 : i64) : i64
    %4 = llvm.mlir.constant(8 : i64) : i64
    %5 = llvm.mlir.constant(1 : i64) : i64
    %6 = llvm.mlir.constant(0 : i32) : i32
    %7 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
    %8 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
    %10 = llvm.getelementptr %arg0[2] : (!llvm.ptr) -> !llvm.ptr, i64
    %11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
    %12 = llvm.getelementptr %arg0[3] : (!llvm.ptr) -> !llvm.ptr, i64
    %13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %14 = llvm.getelementptr %arg0[4] : (!llvm.ptr) -> !llvm.ptr, i64
    %15 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> i64
    %16 = llvm.getelementptr %arg0[5] : (!llvm.ptr) -> !llvm.ptr, i64
    %17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
    %18 = llvm.getelementptr %arg0[6] : (!llvm.ptr) -> !llvm.ptr, i64
    %19 = llvm.load %18 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %20 = llvm.getelementptr %arg0[7] : (!llvm.ptr) -> !llvm.ptr, i64
    %21 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
    %22 = llvm.mul %arg1, %7 : i64
    %23 = llvm.intr.smin(%22, %9) : (i64, i64) -> i64
    %24 = llvm.add %23, %7 : i64
    %25 = llvm.intr.smin(%24, %9) : (i64, i64) -> i64
    %26 = llvm.mul %11, %0 : i64
    %27 = llvm.add %26, %1 : i64
    %28 = llvm.mul %15, %0 : i64
    %29 = llvm.add %28, %1 : i64
    %30 = llvm.intr.smin(%11, %15) : (i64, i64) -> i64
    %31 = llvm.intr.smin(%30, %27) : (i64, i64) -> i64
    %32 = llvm.intr.smin(%31, %29) : (i64, i64) -> i64
    %33 = llvm.intr.smax(%2, %32) : (i64, i64) -> i64
    %34 = llvm.mul %23, %0 : i64
    %35 = llvm.add %25, %34 : i64
    %36 = llvm.ashr %35, %3 : i64
    %37 = llvm.mul %36, %4 : i64
    %38 = llvm.mul %37, %33 : i64
    %39 = llvm.add %23, %38 : i64
    llvm.br ^bb1(%23 : i64)
  ^bb1(%40: i64):
    %41 = llvm.icmp "slt" %40, %39 : i64
    llvm.cond_br %41, ^bb2, ^bb3
  ^bb2:
    %42 = llvm.getelementptr %13[%40] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %44 = llvm.add %40, %17 : i64
    %45 = llvm.getelementptr %13[%44] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %47 = llvm.fmul %43, %46 : vector<8xf64>
    %48 = llvm.getelementptr %19[%40] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %47, %48 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %49 = llvm.add %40, %4 : i64
    llvm.br ^bb1(%49 : i64)
  ^bb3:
    llvm.br ^bb4(%39 : i64)
  ^bb4(%50: i64):
    %51 = llvm.icmp "slt" %50, %25 : i64
    llvm.cond_br %51, ^bb5, ^bb6
  ^bb5:
    %52 = llvm.mul %50, %11 : i64
    %53 = llvm.getelementptr %13[%52] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %54 = llvm.load %53 : !llvm.ptr -> f64
    %55 = llvm.mul %50, %15 : i64
    %56 = llvm.add %55, %17 : i64
    %57 = llvm.getelementptr %13[%56] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %58 = llvm.load %57 : !llvm.ptr -> f64
    %59 = llvm.fmul %54, %58 : f64
    %60 = llvm.getelementptr %19[%50] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %59, %60 : f64, !llvm.ptr
    %61 = llvm.add %50, %5 : i64
    llvm.br ^bb4(%61 : i64)
  ^bb6:
    llvm.return %6 : i32
  }
}
