module attributes {toy.thorough} {
  llvm.func @toyrt.print(!llvm.ptr, !llvm.ptr, i64) -> i32
  llvm.mlir.global private constant @toyrt.string_18("program.toy:6:11: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_17("program.toy:4:3: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_16("program.toy:4:3: error: this takes more from a tape than is on it\00")
  llvm.mlir.global private constant @toyrt.string_15("program.toy:4:3: error: this takes more from a tape than is on it\00")
  llvm.mlir.global private constant @toyrt.string_14("program.toy:8:10: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_13("program.toy:4:3: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_12("program.toy:6:11: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_11("program.toy:5:5: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_10("program.toy:4:3: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_9("program.toy:16:22: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_8("\0A\00")
  llvm.mlir.global private constant @toyrt.string_7("large \00")
  llvm.mlir.global private constant @toyrt.string_6("program.toy:15:21: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_5("program.toy:15:21: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_4("program.toy:15:21: error: a size must be a whole number, not negative and at most 2^53, but this is \01\00")
  llvm.func @toyrt.poll(!llvm.ptr) -> i32 attributes {passthrough = ["cold"]}
  llvm.mlir.global private constant @toyrt.string_3("program.toy:14:20: error: cannot allocate a tensor of shape 5: it needs 40 bytes\00")
  llvm.func @toyrt.reserve(!llvm.ptr, f64, i64) -> !llvm.ptr
  llvm.func @toyrt.write(!llvm.ptr, i64, i64) -> i32
  llvm.mlir.global private constant @toyrt.string_2("\0A\00")
  llvm.func @toyrt.print_open(!llvm.ptr, !llvm.ptr, i64) -> i32
  llvm.func @toyrt.free(!llvm.ptr)
  llvm.func @toyrt.fail(!llvm.ptr, !llvm.ptr) attributes {passthrough = ["cold"]}
  llvm.mlir.global private constant @toyrt.string_1("program.toy:13:15: error: cannot allocate the working memory of this loop\00")
  llvm.mlir.global private constant @toyrt.string_0("program.toy:13:15: error: cannot allocate a tensor of shape 200x200: it needs 320000 bytes\00")
  llvm.func @toyrt.parallel(!llvm.ptr, !llvm.ptr, i64)
  llvm.func @toyrt.unreserve(!llvm.ptr)
  llvm.func @toyrt.allocate(!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
  llvm.mlir.global private constant @toyrt.string("program.toy:12:33: error: cannot allocate a tensor of shape 60000: it needs 480000 bytes\00")
  llvm.func internal @toy.main(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x !llvm.ptr : (i64) -> !llvm.ptr
    %2 = llvm.alloca %0 x f64 : (i64) -> !llvm.ptr
    %3 = llvm.alloca %0 x f64 : (i64) -> !llvm.ptr
    %4 = llvm.mlir.constant(4.800000e+05 : f64) : f64
    %5 = llvm.mlir.constant(1 : i32) : i32
    %6 = llvm.mlir.constant(0 : i64) : i64
    %7 = llvm.alloca %0 x i64 : (i64) -> !llvm.ptr
    %8 = llvm.mlir.constant(32 : i64) : i64
    %9 = llvm.mlir.constant(3.200000e+05 : f64) : f64
    %10 = llvm.mlir.constant(3 : i64) : i64
    %11 = llvm.alloca %10 x i64 : (i64) -> !llvm.ptr
    %12 = llvm.mlir.constant(18 : i64) : i64
    %13 = llvm.mlir.constant(64 : i64) : i64
    %14 = llvm.alloca %13 x f64 {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %15 = llvm.mlir.constant(2 : i64) : i64
    %16 = llvm.alloca %15 x i64 : (i64) -> !llvm.ptr
    %17 = llvm.mlir.constant(2 : i64) : i64
    %18 = llvm.mlir.constant(64 : i64) : i64
    %19 = llvm.mlir.constant(0 : i64) : i64
    %20 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %21 = llvm.mlir.constant(1 : i64) : i64
    %22 = llvm.alloca %13 x f64 {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %23 = llvm.alloca %15 x i64 : (i64) -> !llvm.ptr
    %24 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    %25 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
    %26 = llvm.mlir.constant(0 : i32) : i32
    %27 = llvm.mlir.constant(4.000000e+01 : f64) : f64
    %28 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %29 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %30 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %31 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %32 = llvm.mlir.constant(5 : i64) : i64
    %33 = llvm.alloca %0 x i64 : (i64) -> !llvm.ptr
    llvm.store %6, %33 : i64, !llvm.ptr
    %34 = llvm.mlir.constant(7 : i64) : i64
    %35 = llvm.mlir.constant(65536 : i64) : i64
    %36 = llvm.mlir.constant(-1 : i64) : i64
    %37 = llvm.mlir.constant(-1 : i64) : i64
    %38 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf64>) : vector<4xf64>
    %39 = llvm.mlir.constant(4 : i64) : i64
    %40 = llvm.mlir.constant(dense<3.000000e+00> : vector<4xf64>) : vector<4xf64>
    %41 = llvm.mlir.constant(dense<1.000000e+00> : vector<4xf64>) : vector<4xf64>
    %42 = llvm.mlir.constant(dense<1.000000e+01> : vector<4xf64>) : vector<4xf64>
    %43 = llvm.mlir.constant(1.000000e+01 : f64) : f64
    %44 = llvm.mlir.constant(9007199254740992.0 : f64) : f64
    %45 = llvm.mlir.constant(8.000000e+00 : f64) : f64
    %46 = llvm.mlir.constant(1.600000e+01 : f64) : f64
    %47 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %48 = llvm.mlir.constant(false) : i1
    %49 = llvm.mlir.constant(28 : i64) : i64
    %50 = llvm.mlir.constant(16 : i64) : i64
    %51 = llvm.mlir.constant(23 : i64) : i64
    %52 = llvm.mlir.zero : !llvm.ptr
    llvm.store %52, %1 : !llvm.ptr, !llvm.ptr
    %53 = llvm.mlir.addressof @toyrt.string : !llvm.ptr
    %54 = llvm.call @toyrt.allocate(%arg0, %4, %53) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %55 = llvm.mlir.zero : !llvm.ptr
    %56 = llvm.icmp "eq" %54, %55 : !llvm.ptr
    llvm.cond_br %56, ^bb84, ^bb1
  ^bb1:
    llvm.store %54, %7 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %57 = llvm.mlir.addressof @toy.main.chunk : !llvm.ptr
    llvm.call @toyrt.parallel(%57, %7, %8) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %58 = llvm.mlir.addressof @toyrt.string_0 : !llvm.ptr
    %59 = llvm.call @toyrt.allocate(%arg0, %9, %58) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %60 = llvm.mlir.zero : !llvm.ptr
    %61 = llvm.icmp "eq" %59, %60 : !llvm.ptr
    llvm.cond_br %61, ^bb84, ^bb2
  ^bb2:
    llvm.store %54, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %62 = llvm.getelementptr %11[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %59, %62 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %63 = llvm.getelementptr %11[2] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %6, %63 {alignment = 8 : i64} : i64, !llvm.ptr
    %64 = llvm.mlir.addressof @toy.main.chunk_0 : !llvm.ptr
    llvm.call @toyrt.parallel(%64, %11, %12) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %65 = llvm.getelementptr %11[2] : (!llvm.ptr) -> !llvm.ptr, i64
    %66 = llvm.load %65 : !llvm.ptr -> i64
    %67 = llvm.icmp "eq" %66, %6 : i64
    llvm.cond_br %67, ^bb4, ^bb3
  ^bb3:
    %68 = llvm.mlir.addressof @toyrt.string_1 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %68) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb84
  ^bb4:
    llvm.store %59, %16 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %69 = llvm.getelementptr %16[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %14, %69 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %70 = llvm.mlir.addressof @toy.main.chunk_1 : !llvm.ptr
    llvm.call @toyrt.parallel(%70, %16, %17) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %71 = llvm.intr.smin(%17, %18) : (i64, i64) -> i64
    llvm.br ^bb5(%19, %20 : i64, f64)
  ^bb5(%72: i64, %73: f64):
    %74 = llvm.icmp "slt" %72, %71 : i64
    llvm.cond_br %74, ^bb6, ^bb7
  ^bb6:
    %75 = llvm.getelementptr %14[%72] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %76 = llvm.load %75 : !llvm.ptr -> f64
    %77 = llvm.fadd %73, %76 : f64
    %78 = llvm.add %72, %21 : i64
    llvm.br ^bb5(%78, %77 : i64, f64)
  ^bb7:
    llvm.call @toyrt.free(%59) : (!llvm.ptr) -> ()
    llvm.store %73, %3 : f64, !llvm.ptr
    llvm.store %54, %23 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %79 = llvm.getelementptr %23[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %22, %79 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %80 = llvm.mlir.addressof @toy.main.chunk_2 : !llvm.ptr
    llvm.call @toyrt.parallel(%80, %23, %17) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.br ^bb8(%19, %24 : i64, f64)
  ^bb8(%81: i64, %82: f64):
    %83 = llvm.icmp "slt" %81, %71 : i64
    llvm.cond_br %83, ^bb9, ^bb10
  ^bb9:
    %84 = llvm.getelementptr %22[%81] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %85 = llvm.load %84 : !llvm.ptr -> f64
    %86 = llvm.fcmp "uno" %82, %82 : f64
    %87 = llvm.fcmp "ogt" %82, %85 : f64
    %88 = llvm.select %87, %82, %85 : i1, f64
    %89 = llvm.select %86, %25, %88 : i1, f64
    %90 = llvm.add %81, %21 : i64
    llvm.br ^bb8(%90, %89 : i64, f64)
  ^bb10:
    llvm.call @toyrt.free(%54) : (!llvm.ptr) -> ()
    llvm.store %82, %2 : f64, !llvm.ptr
    %91 = llvm.call @toyrt.print_open(%arg0, %3, %6) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %92 = llvm.icmp "ne" %91, %26 : i32
    llvm.cond_br %92, ^bb84, ^bb11
  ^bb11:
    %93 = llvm.call @toyrt.print_open(%arg0, %2, %6) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %94 = llvm.icmp "ne" %93, %26 : i32
    llvm.cond_br %94, ^bb84, ^bb12
  ^bb12:
    %95 = llvm.mlir.addressof @toyrt.string_2 : !llvm.ptr
    %96 = llvm.ptrtoint %95 : !llvm.ptr to i64
    %97 = llvm.call @toyrt.write(%arg0, %6, %96) : (!llvm.ptr, i64, i64) -> i32
    %98 = llvm.icmp "ne" %97, %26 : i32
    llvm.cond_br %98, ^bb84, ^bb13
  ^bb13:
    %99 = llvm.call @toyrt.reserve(%1, %27, %13) : (!llvm.ptr, f64, i64) -> !llvm.ptr
    %100 = llvm.mlir.zero : !llvm.ptr
    %101 = llvm.icmp "ne" %99, %100 : !llvm.ptr
    llvm.cond_br %101, ^bb15, ^bb14
  ^bb14:
    %102 = llvm.mlir.addressof @toyrt.string_3 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %102) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb84
  ^bb15:
    llvm.store %28, %99 : f64, !llvm.ptr
    %103 = llvm.getelementptr %99[1] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %29, %103 : f64, !llvm.ptr
    %104 = llvm.getelementptr %99[2] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %30, %104 : f64, !llvm.ptr
    %105 = llvm.getelementptr %99[3] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %29, %105 : f64, !llvm.ptr
    %106 = llvm.getelementptr %99[4] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %31, %106 : f64, !llvm.ptr
    llvm.br ^bb16(%21, %99 : i64, !llvm.ptr)
  ^bb16(%107: i64, %108: !llvm.ptr):
    %109 = llvm.icmp "slt" %107, %32 : i64
    llvm.cond_br %109, ^bb17, ^bb21
  ^bb17:
    %110 = llvm.load %33 : !llvm.ptr -> i64
    %111 = llvm.add %110, %34 : i64
    llvm.store %111, %33 : i64, !llvm.ptr
    %112 = llvm.icmp "sge" %111, %35 : i64
    llvm.cond_br %112, ^bb18, ^bb20
  ^bb18:
    %113 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %114 = llvm.icmp "ne" %113, %26 : i32
    llvm.cond_br %114, ^bb84, ^bb19
  ^bb19:
    %115 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %116 = llvm.load %115 : !llvm.ptr -> i64
    %117 = llvm.add %111, %116 : i64
    %118 = llvm.mul %117, %36 : i64
    %119 = llvm.load %33 : !llvm.ptr -> i64
    %120 = llvm.add %119, %118 : i64
    llvm.store %120, %33 : i64, !llvm.ptr
    llvm.br ^bb20
  ^bb20:
    %121 = llvm.add %107, %37 : i64
    %122 = llvm.getelementptr %99[%121] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %123 = llvm.load %122 : !llvm.ptr -> f64
    %124 = llvm.getelementptr %99[%107] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %125 = llvm.load %124 : !llvm.ptr -> f64
    %126 = llvm.fadd %123, %125 : f64
    %127 = llvm.getelementptr %99[%107] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %126, %127 : f64, !llvm.ptr
    %128 = llvm.add %107, %21 : i64
    llvm.br ^bb16(%128, %99 : i64, !llvm.ptr)
  ^bb21:
    llvm.br ^bb22(%19, %38 : i64, vector<4xf64>)
  ^bb22(%129: i64, %130: vector<4xf64>):
    %131 = llvm.icmp "slt" %129, %39 : i64
    llvm.cond_br %131, ^bb23, ^bb24
  ^bb23:
    %132 = llvm.getelementptr %99[%129] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %133 = llvm.load %132 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %134 = llvm.fcmp "ogt" %133, %40 : vector<4xf64>
    %135 = llvm.select %134, %41, %38 : vector<4xi1>, vector<4xf64>
    %136 = llvm.fcmp "olt" %133, %42 : vector<4xf64>
    %137 = llvm.select %136, %41, %38 : vector<4xi1>, vector<4xf64>
    %138 = llvm.fmul %135, %137 : vector<4xf64>
    %139 = llvm.fcmp "une" %138, %38 : vector<4xf64>
    %140 = llvm.select %139, %41, %38 : vector<4xi1>, vector<4xf64>
    %141 = llvm.fadd %130, %140 : vector<4xf64>
    %142 = llvm.add %129, %39 : i64
    llvm.br ^bb22(%142, %141 : i64, vector<4xf64>)
  ^bb24:
    %143 = llvm.shufflevector %130, %130 [0, 1] : vector<4xf64>
    %144 = llvm.shufflevector %130, %130 [2, 3] : vector<4xf64>
    %145 = llvm.fadd %143, %144 : vector<2xf64>
    %146 = llvm.extractelement %145[%6 : i64] : vector<2xf64>
    %147 = llvm.extractelement %145[%0 : i64] : vector<2xf64>
    %148 = llvm.fadd %146, %147 : f64
    %149 = llvm.fadd %20, %148 : f64
    llvm.br ^bb25(%39, %149 : i64, f64)
  ^bb25(%150: i64, %151: f64):
    %152 = llvm.icmp "slt" %150, %32 : i64
    llvm.cond_br %152, ^bb26, ^bb27
  ^bb26:
    %153 = llvm.getelementptr %99[%150] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %154 = llvm.load %153 : !llvm.ptr -> f64
    %155 = llvm.fcmp "ogt" %154, %28 : f64
    %156 = llvm.select %155, %29, %20 : i1, f64
    %157 = llvm.fcmp "olt" %154, %43 : f64
    %158 = llvm.select %157, %29, %20 : i1, f64
    %159 = llvm.fmul %156, %158 : f64
    %160 = llvm.fcmp "une" %159, %20 : f64
    %161 = llvm.select %160, %29, %20 : i1, f64
    %162 = llvm.fadd %151, %161 : f64
    %163 = llvm.add %150, %21 : i64
    llvm.br ^bb25(%163, %162 : i64, f64)
  ^bb27:
    %164 = llvm.fcmp "ole" %151, %44 : f64
    %165 = llvm.intr.floor(%151) : (f64) -> f64
    %166 = llvm.fcmp "oeq" %151, %165 : f64
    %167 = llvm.fcmp "oge" %151, %20 : f64
    %168 = llvm.and %164, %166 : i1
    %169 = llvm.and %168, %167 : i1
    llvm.cond_br %169, ^bb29, ^bb28
  ^bb28:
    llvm.store %151, %arg0 : f64, !llvm.ptr
    %170 = llvm.mlir.addressof @toyrt.string_4 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %170) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb84
  ^bb29:
    %171 = llvm.fptosi %151 : f64 to i64
    %172 = llvm.add %171, %21 : i64
    %173 = llvm.sitofp %172 : i64 to f64
    %174 = llvm.fmul %45, %173 : f64
    %175 = llvm.sitofp %172 : i64 to f64
    llvm.store %175, %arg0 : f64, !llvm.ptr
    %176 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %174, %176 : f64, !llvm.ptr
    %177 = llvm.mlir.addressof @toyrt.string_5 : !llvm.ptr
    %178 = llvm.call @toyrt.allocate(%arg0, %174, %177) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %179 = llvm.mlir.zero : !llvm.ptr
    %180 = llvm.icmp "eq" %178, %179 : !llvm.ptr
    llvm.cond_br %180, ^bb84, ^bb30
  ^bb30:
    %181 = llvm.mlir.zero : !llvm.ptr
    %182 = llvm.call @toy.kernel(%arg0, %181, %172, %178, %172) : (!llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    llvm.br ^bb31(%19, %178, %172, %19 : i64, !llvm.ptr, i64, i64)
  ^bb31(%183: i64, %184: !llvm.ptr, %185: i64, %186: i64):
    %187 = llvm.icmp "slt" %183, %32 : i64
    llvm.cond_br %187, ^bb32, ^bb36
  ^bb32:
    %188 = llvm.load %33 : !llvm.ptr -> i64
    %189 = llvm.add %188, %35 : i64
    llvm.store %189, %33 : i64, !llvm.ptr
    %190 = llvm.icmp "sge" %189, %35 : i64
    llvm.cond_br %190, ^bb33, ^bb35
  ^bb33:
    %191 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %192 = llvm.icmp "ne" %191, %26 : i32
    llvm.cond_br %192, ^bb84, ^bb34
  ^bb34:
    %193 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %194 = llvm.load %193 : !llvm.ptr -> i64
    %195 = llvm.add %189, %194 : i64
    %196 = llvm.mul %195, %36 : i64
    %197 = llvm.load %33 : !llvm.ptr -> i64
    %198 = llvm.add %197, %196 : i64
    llvm.store %198, %33 : i64, !llvm.ptr
    llvm.br ^bb35
  ^bb35:
    %199 = llvm.sitofp %183 : i64 to f64
    %200 = llvm.getelementptr %99[%183] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %201 = llvm.load %200 : !llvm.ptr -> f64
    %202 = llvm.fcmp "ogt" %201, %28 : f64
    %203 = llvm.select %202, %29, %20 : i1, f64
    %204 = llvm.getelementptr %99[%183] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %205 = llvm.load %204 : !llvm.ptr -> f64
    %206 = llvm.fcmp "olt" %205, %43 : f64
    %207 = llvm.select %206, %29, %20 : i1, f64
    %208 = llvm.fmul %203, %207 : f64
    %209 = llvm.fcmp "une" %208, %20 : f64
    %210 = llvm.select %209, %29, %20 : i1, f64
    %211 = llvm.fptosi %210 : f64 to i64
    %212 = llvm.add %186, %211 : i64
    %213 = llvm.getelementptr %178[%186] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %199, %213 : f64, !llvm.ptr
    %214 = llvm.add %183, %21 : i64
    llvm.br ^bb31(%214, %178, %172, %212 : i64, !llvm.ptr, i64, i64)
  ^bb36:
    %215 = llvm.intr.smin(%171, %172) : (i64, i64) -> i64
    %216 = llvm.sitofp %215 : i64 to f64
    %217 = llvm.fmul %45, %216 : f64
    %218 = llvm.sitofp %215 : i64 to f64
    llvm.store %218, %arg0 : f64, !llvm.ptr
    %219 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %217, %219 : f64, !llvm.ptr
    %220 = llvm.mlir.addressof @toyrt.string_6 : !llvm.ptr
    %221 = llvm.call @toyrt.allocate(%arg0, %217, %220) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %222 = llvm.mlir.zero : !llvm.ptr
    %223 = llvm.icmp "eq" %221, %222 : !llvm.ptr
    llvm.cond_br %223, ^bb84, ^bb37
  ^bb37:
    %224 = llvm.mlir.zero : !llvm.ptr
    %225 = llvm.call @toy.kernel_0(%arg0, %224, %178, %172, %215, %99, %221, %215) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, !llvm.ptr, i64) -> i32
    llvm.call @toyrt.free(%178) : (!llvm.ptr) -> ()
    %226 = llvm.mlir.addressof @toyrt.string_7 : !llvm.ptr
    %227 = llvm.ptrtoint %226 : !llvm.ptr to i64
    %228 = llvm.call @toyrt.write(%arg0, %6, %227) : (!llvm.ptr, i64, i64) -> i32
    %229 = llvm.icmp "ne" %228, %26 : i32
    llvm.cond_br %229, ^bb84, ^bb38
  ^bb38:
    llvm.store %215, %arg0 : i64, !llvm.ptr
    %230 = llvm.call @toyrt.print_open(%arg0, %221, %0) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %231 = llvm.icmp "ne" %230, %26 : i32
    llvm.cond_br %231, ^bb84, ^bb39
  ^bb39:
    %232 = llvm.mlir.addressof @toyrt.string_8 : !llvm.ptr
    %233 = llvm.ptrtoint %232 : !llvm.ptr to i64
    %234 = llvm.call @toyrt.write(%arg0, %6, %233) : (!llvm.ptr, i64, i64) -> i32
    %235 = llvm.icmp "ne" %234, %26 : i32
    llvm.cond_br %235, ^bb84, ^bb40
  ^bb40:
    llvm.call @toyrt.free(%221) : (!llvm.ptr) -> ()
    %236 = llvm.mlir.addressof @toyrt.string_9 : !llvm.ptr
    %237 = llvm.call @toyrt.allocate(%arg0, %46, %236) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %238 = llvm.mlir.zero : !llvm.ptr
    %239 = llvm.icmp "eq" %237, %238 : !llvm.ptr
    llvm.cond_br %239, ^bb84, ^bb41
  ^bb41:
    llvm.store %29, %237 : f64, !llvm.ptr
    %240 = llvm.getelementptr %237[1] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %47, %240 : f64, !llvm.ptr
    %241 = llvm.sitofp %18 : i64 to f64
    %242 = llvm.fmul %45, %241 : f64
    %243 = llvm.sitofp %18 : i64 to f64
    llvm.store %243, %arg0 : f64, !llvm.ptr
    %244 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %242, %244 : f64, !llvm.ptr
    %245 = llvm.mlir.addressof @toyrt.string_10 : !llvm.ptr
    %246 = llvm.call @toyrt.allocate(%arg0, %242, %245) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %247 = llvm.mlir.zero : !llvm.ptr
    %248 = llvm.icmp "eq" %246, %247 : !llvm.ptr
    llvm.cond_br %248, ^bb84, ^bb42
  ^bb42:
    llvm.br ^bb43(%20, %237, %19, %19, %246, %18, %19 : f64, !llvm.ptr, i64, i64, !llvm.ptr, i64, i64)
  ^bb43(%249: f64, %250: !llvm.ptr, %251: i64, %252: i64, %253: !llvm.ptr, %254: i64, %255: i64):
    %256 = llvm.fcmp "une" %249, %20 : f64
    %257 = llvm.icmp "slt" %251, %32 : i64
    %258 = llvm.select %256, %48, %257 : i1, i1
    llvm.cond_br %258, ^bb44, ^bb60
  ^bb44:
    %259 = llvm.load %33 : !llvm.ptr -> i64
    %260 = llvm.add %259, %49 : i64
    llvm.store %260, %33 : i64, !llvm.ptr
    %261 = llvm.icmp "sge" %260, %35 : i64
    llvm.cond_br %261, ^bb45, ^bb47
  ^bb45:
    %262 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %263 = llvm.icmp "ne" %262, %26 : i32
    llvm.cond_br %263, ^bb84, ^bb46
  ^bb46:
    %264 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %265 = llvm.load %264 : !llvm.ptr -> i64
    %266 = llvm.add %260, %265 : i64
    %267 = llvm.mul %266, %36 : i64
    %268 = llvm.load %33 : !llvm.ptr -> i64
    %269 = llvm.add %268, %267 : i64
    llvm.store %269, %33 : i64, !llvm.ptr
    llvm.br ^bb47
  ^bb47:
    %270 = llvm.add %251, %21 : i64
    %271 = llvm.sitofp %251 : i64 to f64
    %272 = llvm.fcmp "oeq" %271, %28 : f64
    %273 = llvm.select %272, %29, %20 : i1, f64
    %274 = llvm.fcmp "une" %273, %20 : f64
    llvm.cond_br %274, ^bb48, ^bb50
  ^bb48:
    %275 = llvm.mlir.addressof @toyrt.string_11 : !llvm.ptr
    %276 = llvm.call @toyrt.allocate(%arg0, %46, %275) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %277 = llvm.mlir.zero : !llvm.ptr
    %278 = llvm.icmp "eq" %276, %277 : !llvm.ptr
    llvm.cond_br %278, ^bb84, ^bb49
  ^bb49:
    "llvm.intr.memmove"(%276, %250, %50) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %279 = llvm.load %33 : !llvm.ptr -> i64
    %280 = llvm.add %279, %50 : i64
    llvm.store %280, %33 : i64, !llvm.ptr
    llvm.br ^bb55(%29, %276 : f64, !llvm.ptr)
  ^bb50:
    %281 = llvm.mlir.addressof @toyrt.string_12 : !llvm.ptr
    %282 = llvm.call @toyrt.allocate(%arg0, %46, %281) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %283 = llvm.mlir.zero : !llvm.ptr
    %284 = llvm.icmp "eq" %282, %283 : !llvm.ptr
    llvm.cond_br %284, ^bb84, ^bb51
  ^bb51:
    llvm.br ^bb52(%19 : i64)
  ^bb52(%285: i64):
    %286 = llvm.icmp "slt" %285, %17 : i64
    llvm.cond_br %286, ^bb53, ^bb54
  ^bb53:
    %287 = llvm.getelementptr %250[%285] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %288 = llvm.load %287 : !llvm.ptr -> f64
    %289 = llvm.fmul %288, %288 : f64
    %290 = llvm.getelementptr %282[%285] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %289, %290 : f64, !llvm.ptr
    %291 = llvm.add %285, %21 : i64
    llvm.br ^bb52(%291 : i64)
  ^bb54:
    llvm.br ^bb55(%249, %282 : f64, !llvm.ptr)
  ^bb55(%292: f64, %293: !llvm.ptr):
    %294 = llvm.add %252, %21 : i64
    %295 = llvm.add %255, %17 : i64
    %296 = llvm.add %295, %21 : i64
    %297 = llvm.icmp "sgt" %296, %254 : i64
    llvm.cond_br %297, ^bb56, ^bb58
  ^bb56:
    %298 = llvm.add %296, %296 : i64
    %299 = llvm.sitofp %298 : i64 to f64
    %300 = llvm.fmul %45, %299 : f64
    %301 = llvm.sitofp %298 : i64 to f64
    llvm.store %301, %arg0 : f64, !llvm.ptr
    %302 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %300, %302 : f64, !llvm.ptr
    %303 = llvm.mlir.addressof @toyrt.string_13 : !llvm.ptr
    %304 = llvm.call @toyrt.allocate(%arg0, %300, %303) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %305 = llvm.mlir.zero : !llvm.ptr
    %306 = llvm.icmp "eq" %304, %305 : !llvm.ptr
    llvm.cond_br %306, ^bb84, ^bb57
  ^bb57:
    %307 = llvm.mlir.zero : !llvm.ptr
    %308 = llvm.call @toy.kernel_1(%arg0, %307, %253, %254, %254, %304, %298) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64) -> i32
    llvm.call @toyrt.free(%253) : (!llvm.ptr) -> ()
    llvm.br ^bb59(%304, %298 : !llvm.ptr, i64)
  ^bb58:
    llvm.br ^bb59(%253, %254 : !llvm.ptr, i64)
  ^bb59(%309: !llvm.ptr, %310: i64):
    %311 = llvm.mlir.zero : !llvm.ptr
    %312 = llvm.call @toy.kernel_2(%arg0, %311, %250, %255, %309, %310) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    llvm.call @toyrt.free(%250) : (!llvm.ptr) -> ()
    %313 = llvm.uitofp %274 : i1 to f64
    %314 = llvm.getelementptr %309[%295] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %313, %314 : f64, !llvm.ptr
    llvm.br ^bb43(%292, %293, %270, %294, %309, %310, %296 : f64, !llvm.ptr, i64, i64, !llvm.ptr, i64, i64)
  ^bb60:
    llvm.call @toyrt.free(%250) : (!llvm.ptr) -> ()
    %315 = llvm.fmul %29, %47 : f64
    %316 = llvm.mlir.addressof @toyrt.string_14 : !llvm.ptr
    %317 = llvm.call @toyrt.allocate(%arg0, %46, %316) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %318 = llvm.mlir.zero : !llvm.ptr
    %319 = llvm.icmp "eq" %317, %318 : !llvm.ptr
    llvm.cond_br %319, ^bb84, ^bb61
  ^bb61:
    llvm.br ^bb62(%19 : i64)
  ^bb62(%320: i64):
    %321 = llvm.icmp "slt" %320, %17 : i64
    llvm.cond_br %321, ^bb63, ^bb64
  ^bb63:
    %322 = llvm.getelementptr %317[%320] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %315, %322 : f64, !llvm.ptr
    %323 = llvm.add %320, %21 : i64
    llvm.br ^bb62(%323 : i64)
  ^bb64:
    llvm.br ^bb65(%19, %317, %253, %254, %255 : i64, !llvm.ptr, !llvm.ptr, i64, i64)
  ^bb65(%324: i64, %325: !llvm.ptr, %326: !llvm.ptr, %327: i64, %328: i64):
    %329 = llvm.icmp "slt" %324, %252 : i64
    llvm.cond_br %329, ^bb66, ^bb82
  ^bb66:
    %330 = llvm.load %33 : !llvm.ptr -> i64
    %331 = llvm.add %330, %51 : i64
    llvm.store %331, %33 : i64, !llvm.ptr
    %332 = llvm.icmp "sge" %331, %35 : i64
    llvm.cond_br %332, ^bb67, ^bb69
  ^bb67:
    %333 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %334 = llvm.icmp "ne" %333, %26 : i32
    llvm.cond_br %334, ^bb84, ^bb68
  ^bb68:
    %335 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %336 = llvm.load %335 : !llvm.ptr -> i64
    %337 = llvm.add %331, %336 : i64
    %338 = llvm.mul %337, %36 : i64
    %339 = llvm.load %33 : !llvm.ptr -> i64
    %340 = llvm.add %339, %338 : i64
    llvm.store %340, %33 : i64, !llvm.ptr
    llvm.br ^bb69
  ^bb69:
    %341 = llvm.icmp "ule" %21, %328 : i64
    llvm.cond_br %341, ^bb71, ^bb70
  ^bb70:
    %342 = llvm.mlir.addressof @toyrt.string_15 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %342) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb84
  ^bb71:
    %343 = llvm.sub %328, %21 : i64
    %344 = llvm.getelementptr %326[%343] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %345 = llvm.load %344 : !llvm.ptr -> f64
    %346 = llvm.fcmp "une" %345, %20 : f64
    %347 = llvm.icmp "ule" %17, %343 : i64
    llvm.cond_br %347, ^bb73, ^bb72
  ^bb72:
    %348 = llvm.mlir.addressof @toyrt.string_16 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %348) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb84
  ^bb73:
    %349 = llvm.sub %343, %17 : i64
    %350 = llvm.mlir.addressof @toyrt.string_17 : !llvm.ptr
    %351 = llvm.call @toyrt.allocate(%arg0, %46, %350) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %352 = llvm.mlir.zero : !llvm.ptr
    %353 = llvm.icmp "eq" %351, %352 : !llvm.ptr
    llvm.cond_br %353, ^bb84, ^bb74
  ^bb74:
    %354 = llvm.mlir.zero : !llvm.ptr
    %355 = llvm.call @toy.kernel_3(%arg0, %354, %326, %327, %349, %351) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr) -> i32
    llvm.cond_br %346, ^bb75, ^bb76
  ^bb75:
    llvm.call @toyrt.free(%351) : (!llvm.ptr) -> ()
    llvm.br ^bb81(%325 : !llvm.ptr)
  ^bb76:
    %356 = llvm.mlir.addressof @toyrt.string_18 : !llvm.ptr
    %357 = llvm.call @toyrt.allocate(%arg0, %46, %356) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %358 = llvm.mlir.zero : !llvm.ptr
    %359 = llvm.icmp "eq" %357, %358 : !llvm.ptr
    llvm.cond_br %359, ^bb84, ^bb77
  ^bb77:
    llvm.br ^bb78(%19 : i64)
  ^bb78(%360: i64):
    %361 = llvm.icmp "slt" %360, %17 : i64
    llvm.cond_br %361, ^bb79, ^bb80
  ^bb79:
    %362 = llvm.getelementptr %325[%360] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %363 = llvm.load %362 : !llvm.ptr -> f64
    %364 = llvm.getelementptr %351[%360] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %365 = llvm.load %364 : !llvm.ptr -> f64
    %366 = llvm.fmul %363, %365 : f64
    %367 = llvm.fadd %366, %366 : f64
    %368 = llvm.getelementptr %357[%360] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %367, %368 : f64, !llvm.ptr
    %369 = llvm.add %360, %21 : i64
    llvm.br ^bb78(%369 : i64)
  ^bb80:
    llvm.call @toyrt.free(%325) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%351) : (!llvm.ptr) -> ()
    llvm.br ^bb81(%357 : !llvm.ptr)
  ^bb81(%370: !llvm.ptr):
    %371 = llvm.add %324, %21 : i64
    llvm.br ^bb65(%371, %370, %326, %327, %349 : i64, !llvm.ptr, !llvm.ptr, i64, i64)
  ^bb82:
    llvm.call @toyrt.free(%326) : (!llvm.ptr) -> ()
    llvm.store %15, %arg0 : i64, !llvm.ptr
    %372 = llvm.call @toyrt.print(%arg0, %325, %0) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %373 = llvm.icmp "ne" %372, %26 : i32
    llvm.cond_br %373, ^bb84, ^bb83
  ^bb83:
    llvm.call @toyrt.free(%325) : (!llvm.ptr) -> ()
    llvm.call @toyrt.unreserve(%1) : (!llvm.ptr) -> ()
    llvm.return %26 : i32
  ^bb84:
    llvm.call @toyrt.unreserve(%1) : (!llvm.ptr) -> ()
    llvm.return %5 : i32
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
  llvm.func internal @toy.kernel(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr, %arg4: i64) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(15 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(64 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.constant(63 : i64) : i64
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.constant(4 : i64) : i64
    %7 = llvm.alloca %6 x i64 : (i64) -> !llvm.ptr
    %8 = llvm.mlir.constant(0 : i32) : i32
    %9 = llvm.ashr %arg2, %0 : i64
    %10 = llvm.mul %9, %1 : i64
    %11 = llvm.intr.smin(%2, %10) : (i64, i64) -> i64
    %12 = llvm.intr.smin(%11, %arg2) : (i64, i64) -> i64
    %13 = llvm.intr.smax(%3, %12) : (i64, i64) -> i64
    %14 = llvm.mul %13, %2 : i64
    %15 = llvm.srem %arg2, %14 : i64
    %16 = llvm.ashr %15, %4 : i64
    %17 = llvm.and %16, %14 : i64
    %18 = llvm.add %15, %17 : i64
    %19 = llvm.intr.smin(%18, %3) : (i64, i64) -> i64
    %20 = llvm.sdiv %arg2, %14 : i64
    %21 = llvm.add %20, %16 : i64
    %22 = llvm.add %21, %19 : i64
    %23 = llvm.mul %22, %2 : i64
    llvm.store %23, %7 {alignment = 8 : i64} : i64, !llvm.ptr
    %24 = llvm.getelementptr %7[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg2, %24 {alignment = 8 : i64} : i64, !llvm.ptr
    %25 = llvm.getelementptr %7[2] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg3, %25 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %26 = llvm.getelementptr %7[3] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg4, %26 {alignment = 8 : i64} : i64, !llvm.ptr
    %27 = llvm.mlir.addressof @toy.kernel.chunk : !llvm.ptr
    llvm.call @toyrt.parallel(%27, %7, %13) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.return %8 : i32
  }
  llvm.func internal @toy.kernel_0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: !llvm.ptr, %arg7: i64) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(3 : i64) : i64
    %1 = llvm.mlir.constant(15 : i64) : i64
    %2 = llvm.mlir.constant(2 : i64) : i64
    %3 = llvm.mlir.constant(64 : i64) : i64
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.mlir.constant(63 : i64) : i64
    %6 = llvm.mlir.constant(0 : i64) : i64
    %7 = llvm.mlir.constant(7 : i64) : i64
    %8 = llvm.alloca %7 x i64 : (i64) -> !llvm.ptr
    %9 = llvm.mlir.constant(0 : i32) : i32
    %10 = llvm.mul %arg4, %0 : i64
    %11 = llvm.ashr %10, %1 : i64
    %12 = llvm.mul %11, %2 : i64
    %13 = llvm.intr.smin(%3, %12) : (i64, i64) -> i64
    %14 = llvm.intr.smin(%13, %arg4) : (i64, i64) -> i64
    %15 = llvm.intr.smax(%4, %14) : (i64, i64) -> i64
    %16 = llvm.mul %15, %3 : i64
    %17 = llvm.srem %arg4, %16 : i64
    %18 = llvm.ashr %17, %5 : i64
    %19 = llvm.and %18, %16 : i64
    %20 = llvm.add %17, %19 : i64
    %21 = llvm.intr.smin(%20, %4) : (i64, i64) -> i64
    %22 = llvm.sdiv %arg4, %16 : i64
    %23 = llvm.add %22, %18 : i64
    %24 = llvm.add %23, %21 : i64
    %25 = llvm.mul %24, %3 : i64
    llvm.store %25, %8 {alignment = 8 : i64} : i64, !llvm.ptr
    %26 = llvm.getelementptr %8[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg4, %26 {alignment = 8 : i64} : i64, !llvm.ptr
    %27 = llvm.getelementptr %8[2] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg2, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %28 = llvm.getelementptr %8[3] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg3, %28 {alignment = 8 : i64} : i64, !llvm.ptr
    %29 = llvm.getelementptr %8[4] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg5, %29 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %30 = llvm.getelementptr %8[5] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg6, %30 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %31 = llvm.getelementptr %8[6] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg7, %31 {alignment = 8 : i64} : i64, !llvm.ptr
    %32 = llvm.mlir.addressof @toy.kernel_0.chunk : !llvm.ptr
    llvm.call @toyrt.parallel(%32, %8, %15) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.return %9 : i32
  }
  llvm.func internal @toy.kernel_1(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(2 : i64) : i64
    %1 = llvm.mlir.constant(15 : i64) : i64
    %2 = llvm.mlir.constant(64 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.constant(0 : i64) : i64
    %5 = llvm.mlir.constant(63 : i64) : i64
    %6 = llvm.mlir.constant(0 : i64) : i64
    %7 = llvm.mlir.constant(6 : i64) : i64
    %8 = llvm.alloca %7 x i64 : (i64) -> !llvm.ptr
    %9 = llvm.mlir.constant(0 : i32) : i32
    %10 = llvm.mul %arg3, %0 : i64
    %11 = llvm.ashr %10, %1 : i64
    %12 = llvm.mul %11, %0 : i64
    %13 = llvm.intr.smin(%2, %12) : (i64, i64) -> i64
    %14 = llvm.intr.smin(%13, %arg3) : (i64, i64) -> i64
    %15 = llvm.intr.smax(%3, %14) : (i64, i64) -> i64
    %16 = llvm.icmp "eq" %15, %3 : i64
    llvm.cond_br %16, ^bb1, ^bb2
  ^bb1:
    %17 = llvm.mlir.zero : !llvm.ptr
    %18 = llvm.call @toy.kernel_1.loop(%arg0, %17, %4, %arg3, %arg2, %arg3, %arg5, %arg6) : (!llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    llvm.br ^bb3
  ^bb2:
    %19 = llvm.mul %15, %2 : i64
    %20 = llvm.srem %arg3, %19 : i64
    %21 = llvm.ashr %20, %5 : i64
    %22 = llvm.and %21, %19 : i64
    %23 = llvm.add %20, %22 : i64
    %24 = llvm.intr.smin(%23, %3) : (i64, i64) -> i64
    %25 = llvm.sdiv %arg3, %19 : i64
    %26 = llvm.add %25, %21 : i64
    %27 = llvm.add %26, %24 : i64
    %28 = llvm.mul %27, %2 : i64
    llvm.store %28, %8 {alignment = 8 : i64} : i64, !llvm.ptr
    %29 = llvm.getelementptr %8[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg3, %29 {alignment = 8 : i64} : i64, !llvm.ptr
    %30 = llvm.getelementptr %8[2] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg2, %30 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %31 = llvm.getelementptr %8[3] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg3, %31 {alignment = 8 : i64} : i64, !llvm.ptr
    %32 = llvm.getelementptr %8[4] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg5, %32 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %33 = llvm.getelementptr %8[5] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %arg6, %33 {alignment = 8 : i64} : i64, !llvm.ptr
    %34 = llvm.mlir.addressof @toy.kernel_1.chunk : !llvm.ptr
    llvm.call @toyrt.parallel(%34, %8, %15) : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.br ^bb3
  ^bb3:
    llvm.return %9 : i32
  }
  llvm.func internal @toy.kernel_2(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: !llvm.ptr, %arg5: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.mlir.constant(0 : i32) : i32
    llvm.br ^bb1(%0 : i64)
  ^bb1(%4: i64):
    %5 = llvm.icmp "slt" %4, %1 : i64
    llvm.cond_br %5, ^bb2, ^bb3
  ^bb2:
    %6 = llvm.add %4, %arg3 : i64
    %7 = llvm.getelementptr %arg2[%4] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %8 = llvm.load %7 : !llvm.ptr -> f64
    %9 = llvm.getelementptr %arg4[%6] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %8, %9 : f64, !llvm.ptr
    %10 = llvm.add %4, %2 : i64
    llvm.br ^bb1(%10 : i64)
  ^bb3:
    llvm.return %3 : i32
  }
  llvm.func internal @toy.kernel_3(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.mlir.constant(0 : i32) : i32
    llvm.br ^bb1(%0 : i64)
  ^bb1(%4: i64):
    %5 = llvm.icmp "slt" %4, %1 : i64
    llvm.cond_br %5, ^bb2, ^bb3
  ^bb2:
    %6 = llvm.add %4, %arg4 : i64
    %7 = llvm.getelementptr %arg2[%6] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %8 = llvm.load %7 : !llvm.ptr -> f64
    %9 = llvm.getelementptr %arg5[%4] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %8, %9 : f64, !llvm.ptr
    %10 = llvm.add %4, %2 : i64
    llvm.br ^bb1(%10 : i64)
  ^bb3:
    llvm.return %3 : i32
  }
  llvm.func internal @toy.main.chunk(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(1920 : i64) : i64
    %1 = llvm.mlir.constant(60000 : i64) : i64
    %2 = llvm.mlir.constant(-1 : i64) : i64
    %3 = llvm.mlir.constant(2 : i64) : i64
    %4 = llvm.mlir.constant(4 : i64) : i64
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.constant(dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<4xf64>) : vector<4xf64>
    %7 = llvm.mlir.constant(dense<7.000000e+00> : vector<4xf64>) : vector<4xf64>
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
    %24 = llvm.mlir.poison : vector<4xf64>
    %25 = llvm.insertelement %23, %24[%5 : i64] : vector<4xf64>
    %26 = llvm.shufflevector %25, %25 [0, 0, 0, 0] : vector<4xf64>
    %27 = llvm.fadd %26, %6 : vector<4xf64>
    %28 = llvm.frem %27, %7 : vector<4xf64>
    %29 = llvm.intr.copysign(%28, %7) : (vector<4xf64>, vector<4xf64>) -> vector<4xf64>
    %30 = llvm.fadd %28, %7 : vector<4xf64>
    %31 = llvm.fcmp "une" %28, %29 : vector<4xf64>
    %32 = llvm.select %31, %30, %29 : vector<4xi1>, vector<4xf64>
    %33 = llvm.getelementptr %11[%21] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %32, %33 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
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
    %40 = llvm.fadd %38, %8 : f64
    %41 = llvm.fcmp "une" %38, %39 : f64
    %42 = llvm.select %41, %40, %39 : i1, f64
    %43 = llvm.getelementptr %11[%35] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %42, %43 : f64, !llvm.ptr
    %44 = llvm.add %35, %9 : i64
    llvm.br ^bb4(%44 : i64)
  ^bb6:
    llvm.return %10 : i32
  }
  llvm.func internal @toy.main.chunk_0(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x !llvm.ptr : (i64) -> !llvm.ptr
    %2 = llvm.mlir.constant(9.779200e+04 : f64) : f64
    %3 = llvm.mlir.constant(64 : i64) : i64
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.constant(1 : i64) : i64
    %6 = llvm.mlir.constant(9 : i64) : i64
    %7 = llvm.mlir.constant(63 : i64) : i64
    %8 = llvm.mlir.constant(-4 : i64) : i64
    %9 = llvm.mlir.constant(102 : i64) : i64
    %10 = llvm.mlir.constant(0 : i64) : i64
    %11 = llvm.mlir.constant(-16 : i64) : i64
    %12 = llvm.mlir.constant(24 : i64) : i64
    %13 = llvm.mlir.constant(24 : i64) : i64
    %14 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf64>) : vector<4xf64>
    %15 = llvm.mlir.constant(4 : i64) : i64
    %16 = llvm.mlir.constant(2 : i64) : i64
    %17 = llvm.mlir.constant(-20 : i64) : i64
    %18 = llvm.mlir.constant(160 : i64) : i64
    %19 = llvm.mlir.constant(3 : i64) : i64
    %20 = llvm.mlir.constant(300 : i64) : i64
    %21 = llvm.mlir.constant(16 : i64) : i64
    %22 = llvm.mlir.constant(17 : i64) : i64
    %23 = llvm.mlir.constant(18 : i64) : i64
    %24 = llvm.mlir.constant(19 : i64) : i64
    %25 = llvm.mlir.constant(32 : i64) : i64
    %26 = llvm.mlir.constant(-1 : i64) : i64
    %27 = llvm.mlir.constant(6 : i64) : i64
    %28 = llvm.mlir.constant(264 : i64) : i64
    %29 = llvm.mlir.constant(-2 : i64) : i64
    %30 = llvm.mlir.constant(8 : i64) : i64
    %31 = llvm.mlir.constant(dense<0.000000e+00> : vector<8xf64>) : vector<8xf64>
    %32 = llvm.mlir.constant(0 : i64) : i64
    %33 = llvm.mlir.constant(528 : i64) : i64
    %34 = llvm.mlir.constant(792 : i64) : i64
    %35 = llvm.mlir.constant(1056 : i64) : i64
    %36 = llvm.mlir.constant(1320 : i64) : i64
    %37 = llvm.mlir.constant(5 : i64) : i64
    %38 = llvm.mlir.constant(200 : i64) : i64
    %39 = llvm.mlir.constant(0 : i32) : i32
    %40 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %41 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %43 = llvm.getelementptr %arg0[2] : (!llvm.ptr) -> !llvm.ptr, i64
    %44 = llvm.mlir.zero : !llvm.ptr
    llvm.store %44, %1 : !llvm.ptr, !llvm.ptr
    %45 = llvm.call @toyrt.reserve(%1, %2, %3) : (!llvm.ptr, f64, i64) -> !llvm.ptr
    %46 = llvm.mlir.zero : !llvm.ptr
    %47 = llvm.icmp "ne" %45, %46 : !llvm.ptr
    llvm.cond_br %47, ^bb2, ^bb1
  ^bb1:
    llvm.store %0, %43 : i64, !llvm.ptr
    llvm.br ^bb45
  ^bb2:
    %48 = llvm.getelementptr %45[19584] : (!llvm.ptr) -> !llvm.ptr, i8
    %49 = llvm.getelementptr %45[85120] : (!llvm.ptr) -> !llvm.ptr, i8
    %50 = llvm.mul %arg1, %5 : i64
    %51 = llvm.add %50, %5 : i64
    llvm.br ^bb3(%50 : i64)
  ^bb3(%52: i64):
    %53 = llvm.icmp "slt" %52, %51 : i64
    llvm.cond_br %53, ^bb4, ^bb44
  ^bb4:
    %54 = llvm.srem %52, %6 : i64
    %55 = llvm.ashr %54, %7 : i64
    %56 = llvm.and %55, %6 : i64
    %57 = llvm.add %54, %56 : i64
    %58 = llvm.sdiv %52, %6 : i64
    %59 = llvm.add %58, %55 : i64
    %60 = llvm.add %59, %5 : i64
    %61 = llvm.ashr %60, %5 : i64
    %62 = llvm.add %57, %5 : i64
    %63 = llvm.srem %62, %6 : i64
    %64 = llvm.sdiv %62, %6 : i64
    %65 = llvm.ashr %63, %7 : i64
    %66 = llvm.add %64, %65 : i64
    %67 = llvm.mul %61, %8 : i64
    %68 = llvm.add %67, %9 : i64
    llvm.br ^bb5(%10 : i64)
  ^bb5(%69: i64):
    %70 = llvm.icmp "slt" %69, %68 : i64
    llvm.cond_br %70, ^bb6, ^bb10
  ^bb6:
    %71 = llvm.mul %66, %11 : i64
    %72 = llvm.add %71, %12 : i64
    llvm.br ^bb7(%10 : i64)
  ^bb7(%73: i64):
    %74 = llvm.icmp "slt" %73, %72 : i64
    llvm.cond_br %74, ^bb8, ^bb9
  ^bb8:
    %75 = llvm.mul %69, %13 : i64
    %76 = llvm.add %75, %73 : i64
    %77 = llvm.getelementptr %45[%76] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %14, %77 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %78 = llvm.add %73, %15 : i64
    llvm.br ^bb7(%78 : i64)
  ^bb9:
    %79 = llvm.add %69, %5 : i64
    llvm.br ^bb5(%79 : i64)
  ^bb10:
    llvm.br ^bb11(%10 : i64)
  ^bb11(%80: i64):
    %81 = llvm.icmp "slt" %80, %16 : i64
    llvm.cond_br %81, ^bb12, ^bb37
  ^bb12:
    %82 = llvm.add %80, %5 : i64
    %83 = llvm.ashr %82, %5 : i64
    %84 = llvm.mul %66, %11 : i64
    %85 = llvm.add %84, %12 : i64
    llvm.br ^bb13(%10 : i64)
  ^bb13(%86: i64):
    %87 = llvm.icmp "slt" %86, %85 : i64
    llvm.cond_br %87, ^bb14, ^bb18
  ^bb14:
    %88 = llvm.mul %83, %17 : i64
    %89 = llvm.add %88, %18 : i64
    llvm.br ^bb15(%10 : i64)
  ^bb15(%90: i64):
    %91 = llvm.icmp "slt" %90, %89 : i64
    llvm.cond_br %91, ^bb16, ^bb17
  ^bb16:
    %92 = llvm.mul %57, %12 : i64
    %93 = llvm.add %92, %86 : i64
    %94 = llvm.mul %80, %18 : i64
    %95 = llvm.add %94, %90 : i64
    %96 = llvm.add %93, %5 : i64
    %97 = llvm.add %93, %16 : i64
    %98 = llvm.add %93, %19 : i64
    %99 = llvm.mul %93, %20 : i64
    %100 = llvm.add %99, %95 : i64
    %101 = llvm.getelementptr %40[%100] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %102 = llvm.load %101 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %103 = llvm.mul %96, %20 : i64
    %104 = llvm.add %103, %95 : i64
    %105 = llvm.getelementptr %40[%104] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %106 = llvm.load %105 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %107 = llvm.mul %97, %20 : i64
    %108 = llvm.add %107, %95 : i64
    %109 = llvm.getelementptr %40[%108] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %110 = llvm.load %109 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %111 = llvm.mul %98, %20 : i64
    %112 = llvm.add %111, %95 : i64
    %113 = llvm.getelementptr %40[%112] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %114 = llvm.load %113 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %115 = llvm.add %93, %21 : i64
    %116 = llvm.mul %115, %20 : i64
    %117 = llvm.add %116, %95 : i64
    %118 = llvm.getelementptr %40[%117] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    "llvm.intr.prefetch"(%118) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    %119 = llvm.add %93, %22 : i64
    %120 = llvm.mul %119, %20 : i64
    %121 = llvm.add %120, %95 : i64
    %122 = llvm.getelementptr %40[%121] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    "llvm.intr.prefetch"(%122) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    %123 = llvm.add %93, %23 : i64
    %124 = llvm.mul %123, %20 : i64
    %125 = llvm.add %124, %95 : i64
    %126 = llvm.getelementptr %40[%125] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    "llvm.intr.prefetch"(%126) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    %127 = llvm.add %93, %24 : i64
    %128 = llvm.mul %127, %20 : i64
    %129 = llvm.add %128, %95 : i64
    %130 = llvm.getelementptr %40[%129] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    "llvm.intr.prefetch"(%130) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    %131 = llvm.shufflevector %102, %106 [0, 4, 2, 6] : vector<4xf64>
    %132 = llvm.shufflevector %102, %106 [1, 5, 3, 7] : vector<4xf64>
    %133 = llvm.shufflevector %110, %114 [0, 4, 2, 6] : vector<4xf64>
    %134 = llvm.shufflevector %110, %114 [1, 5, 3, 7] : vector<4xf64>
    %135 = llvm.shufflevector %131, %133 [0, 1, 4, 5] : vector<4xf64>
    %136 = llvm.shufflevector %131, %133 [2, 3, 6, 7] : vector<4xf64>
    %137 = llvm.shufflevector %132, %134 [0, 1, 4, 5] : vector<4xf64>
    %138 = llvm.shufflevector %132, %134 [2, 3, 6, 7] : vector<4xf64>
    %139 = llvm.mul %90, %25 : i64
    %140 = llvm.add %139, %86 : i64
    %141 = llvm.getelementptr %48[%140] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %135, %141 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %142 = llvm.add %90, %5 : i64
    %143 = llvm.mul %142, %25 : i64
    %144 = llvm.add %143, %86 : i64
    %145 = llvm.getelementptr %48[%144] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %137, %145 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %146 = llvm.add %90, %16 : i64
    %147 = llvm.mul %146, %25 : i64
    %148 = llvm.add %147, %86 : i64
    %149 = llvm.getelementptr %48[%148] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %136, %149 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %150 = llvm.add %90, %19 : i64
    %151 = llvm.mul %150, %25 : i64
    %152 = llvm.add %151, %86 : i64
    %153 = llvm.getelementptr %48[%152] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %138, %153 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %154 = llvm.add %90, %15 : i64
    llvm.br ^bb15(%154 : i64)
  ^bb17:
    %155 = llvm.add %86, %15 : i64
    llvm.br ^bb13(%155 : i64)
  ^bb18:
    %156 = llvm.intr.smin(%9, %68) : (i64, i64) -> i64
    llvm.br ^bb19(%10 : i64)
  ^bb19(%157: i64):
    %158 = llvm.icmp "slt" %157, %156 : i64
    llvm.cond_br %158, ^bb20, ^bb36
  ^bb20:
    %159 = llvm.mul %157, %26 : i64
    %160 = llvm.add %67, %159 : i64
    %161 = llvm.add %160, %9 : i64
    %162 = llvm.intr.smin(%27, %161) : (i64, i64) -> i64
    llvm.br ^bb21(%10 : i64)
  ^bb21(%163: i64):
    %164 = llvm.icmp "slt" %163, %162 : i64
    llvm.cond_br %164, ^bb22, ^bb26
  ^bb22:
    %165 = llvm.mul %83, %17 : i64
    %166 = llvm.add %165, %18 : i64
    llvm.br ^bb23(%10 : i64)
  ^bb23(%167: i64):
    %168 = llvm.icmp "slt" %167, %166 : i64
    llvm.cond_br %168, ^bb24, ^bb25
  ^bb24:
    %169 = llvm.mul %59, %9 : i64
    %170 = llvm.add %169, %157 : i64
    %171 = llvm.add %170, %163 : i64
    %172 = llvm.mul %80, %18 : i64
    %173 = llvm.add %172, %167 : i64
    %174 = llvm.mul %171, %20 : i64
    %175 = llvm.add %174, %173 : i64
    %176 = llvm.getelementptr %40[%175] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %177 = llvm.load %176 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %178 = llvm.mul %163, %28 : i64
    %179 = llvm.add %178, %167 : i64
    %180 = llvm.getelementptr %49[%179] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %177, %180 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %181 = llvm.add %167, %15 : i64
    llvm.br ^bb23(%181 : i64)
  ^bb25:
    %182 = llvm.add %163, %5 : i64
    llvm.br ^bb21(%182 : i64)
  ^bb26:
    %183 = llvm.mul %66, %29 : i64
    %184 = llvm.add %183, %19 : i64
    %185 = llvm.intr.smin(%19, %184) : (i64, i64) -> i64
    llvm.br ^bb27(%10 : i64)
  ^bb27(%186: i64):
    %187 = llvm.icmp "slt" %186, %185 : i64
    llvm.cond_br %187, ^bb28, ^bb35
  ^bb28:
    llvm.br ^bb29(%10 : i64)
  ^bb29(%188: i64):
    %189 = llvm.icmp "slt" %188, %30 : i64
    llvm.cond_br %189, ^bb30, ^bb34
  ^bb30:
    %190 = llvm.mul %83, %17 : i64
    %191 = llvm.add %190, %18 : i64
    %192 = llvm.intr.smin(%18, %191) : (i64, i64) -> i64
    llvm.br ^bb31(%10, %31, %31, %31, %31, %31, %31 : i64, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>)
  ^bb31(%193: i64, %194: vector<8xf64>, %195: vector<8xf64>, %196: vector<8xf64>, %197: vector<8xf64>, %198: vector<8xf64>, %199: vector<8xf64>):
    %200 = llvm.icmp "slt" %193, %192 : i64
    llvm.cond_br %200, ^bb32, ^bb33
  ^bb32:
    %201 = llvm.mul %186, %30 : i64
    %202 = llvm.add %201, %188 : i64
    %203 = llvm.mul %193, %25 : i64
    %204 = llvm.add %203, %202 : i64
    %205 = llvm.getelementptr %48[%204] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %206 = llvm.load %205 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %207 = llvm.getelementptr %49[%193] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %208 = llvm.load %207 : !llvm.ptr -> f64
    %209 = llvm.mlir.poison : vector<8xf64>
    %210 = llvm.insertelement %208, %209[%32 : i64] : vector<8xf64>
    %211 = llvm.shufflevector %210, %210 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %212 = llvm.fmul %211, %206 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %213 = llvm.fadd %194, %212 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %214 = llvm.add %28, %193 : i64
    %215 = llvm.getelementptr %49[%214] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %216 = llvm.load %215 : !llvm.ptr -> f64
    %217 = llvm.mlir.poison : vector<8xf64>
    %218 = llvm.insertelement %216, %217[%32 : i64] : vector<8xf64>
    %219 = llvm.shufflevector %218, %218 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %220 = llvm.fmul %219, %206 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %221 = llvm.fadd %195, %220 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %222 = llvm.add %33, %193 : i64
    %223 = llvm.getelementptr %49[%222] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %224 = llvm.load %223 : !llvm.ptr -> f64
    %225 = llvm.mlir.poison : vector<8xf64>
    %226 = llvm.insertelement %224, %225[%32 : i64] : vector<8xf64>
    %227 = llvm.shufflevector %226, %226 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %228 = llvm.fmul %227, %206 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %229 = llvm.fadd %196, %228 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %230 = llvm.add %34, %193 : i64
    %231 = llvm.getelementptr %49[%230] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %232 = llvm.load %231 : !llvm.ptr -> f64
    %233 = llvm.mlir.poison : vector<8xf64>
    %234 = llvm.insertelement %232, %233[%32 : i64] : vector<8xf64>
    %235 = llvm.shufflevector %234, %234 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %236 = llvm.fmul %235, %206 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %237 = llvm.fadd %197, %236 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %238 = llvm.add %35, %193 : i64
    %239 = llvm.getelementptr %49[%238] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %240 = llvm.load %239 : !llvm.ptr -> f64
    %241 = llvm.mlir.poison : vector<8xf64>
    %242 = llvm.insertelement %240, %241[%32 : i64] : vector<8xf64>
    %243 = llvm.shufflevector %242, %242 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %244 = llvm.fmul %243, %206 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %245 = llvm.fadd %198, %244 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %246 = llvm.add %36, %193 : i64
    %247 = llvm.getelementptr %49[%246] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %248 = llvm.load %247 : !llvm.ptr -> f64
    %249 = llvm.mlir.poison : vector<8xf64>
    %250 = llvm.insertelement %248, %249[%32 : i64] : vector<8xf64>
    %251 = llvm.shufflevector %250, %250 [0, 0, 0, 0, 0, 0, 0, 0] : vector<8xf64>
    %252 = llvm.fmul %251, %206 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %253 = llvm.fadd %199, %252 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %254 = llvm.add %193, %5 : i64
    llvm.br ^bb31(%254, %213, %221, %229, %237, %245, %253 : i64, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>)
  ^bb33:
    %255 = llvm.mul %186, %30 : i64
    %256 = llvm.add %255, %188 : i64
    %257 = llvm.mul %157, %13 : i64
    %258 = llvm.add %257, %256 : i64
    %259 = llvm.getelementptr %45[%258] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %260 = llvm.load %259 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %261 = llvm.fadd %260, %194 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %262 = llvm.mul %157, %13 : i64
    %263 = llvm.add %262, %256 : i64
    %264 = llvm.getelementptr %45[%263] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %261, %264 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %265 = llvm.add %157, %5 : i64
    %266 = llvm.mul %265, %13 : i64
    %267 = llvm.add %266, %256 : i64
    %268 = llvm.getelementptr %45[%267] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %269 = llvm.load %268 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %270 = llvm.fadd %269, %195 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %271 = llvm.mul %265, %13 : i64
    %272 = llvm.add %271, %256 : i64
    %273 = llvm.getelementptr %45[%272] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %270, %273 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %274 = llvm.add %157, %16 : i64
    %275 = llvm.mul %274, %13 : i64
    %276 = llvm.add %275, %256 : i64
    %277 = llvm.getelementptr %45[%276] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %278 = llvm.load %277 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %279 = llvm.fadd %278, %196 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %280 = llvm.mul %274, %13 : i64
    %281 = llvm.add %280, %256 : i64
    %282 = llvm.getelementptr %45[%281] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %279, %282 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %283 = llvm.add %157, %19 : i64
    %284 = llvm.mul %283, %13 : i64
    %285 = llvm.add %284, %256 : i64
    %286 = llvm.getelementptr %45[%285] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %287 = llvm.load %286 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %288 = llvm.fadd %287, %197 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %289 = llvm.mul %283, %13 : i64
    %290 = llvm.add %289, %256 : i64
    %291 = llvm.getelementptr %45[%290] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %288, %291 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %292 = llvm.add %157, %15 : i64
    %293 = llvm.mul %292, %13 : i64
    %294 = llvm.add %293, %256 : i64
    %295 = llvm.getelementptr %45[%294] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %296 = llvm.load %295 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %297 = llvm.fadd %296, %198 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %298 = llvm.mul %292, %13 : i64
    %299 = llvm.add %298, %256 : i64
    %300 = llvm.getelementptr %45[%299] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %297, %300 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %301 = llvm.add %157, %37 : i64
    %302 = llvm.mul %301, %13 : i64
    %303 = llvm.add %302, %256 : i64
    %304 = llvm.getelementptr %45[%303] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %305 = llvm.load %304 {alignment = 8 : i64} : !llvm.ptr -> vector<8xf64>
    %306 = llvm.fadd %305, %199 {fastmathFlags = #llvm.fastmath<contract>} : vector<8xf64>
    %307 = llvm.mul %301, %13 : i64
    %308 = llvm.add %307, %256 : i64
    %309 = llvm.getelementptr %45[%308] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %306, %309 {alignment = 8 : i64} : vector<8xf64>, !llvm.ptr
    %310 = llvm.add %188, %30 : i64
    llvm.br ^bb29(%310 : i64)
  ^bb34:
    %311 = llvm.add %186, %5 : i64
    llvm.br ^bb27(%311 : i64)
  ^bb35:
    %312 = llvm.add %157, %27 : i64
    llvm.br ^bb19(%312 : i64)
  ^bb36:
    %313 = llvm.add %80, %5 : i64
    llvm.br ^bb11(%313 : i64)
  ^bb37:
    llvm.br ^bb38(%10 : i64)
  ^bb38(%314: i64):
    %315 = llvm.icmp "slt" %314, %68 : i64
    llvm.cond_br %315, ^bb39, ^bb43
  ^bb39:
    %316 = llvm.mul %66, %11 : i64
    %317 = llvm.add %316, %12 : i64
    llvm.br ^bb40(%10 : i64)
  ^bb40(%318: i64):
    %319 = llvm.icmp "slt" %318, %317 : i64
    llvm.cond_br %319, ^bb41, ^bb42
  ^bb41:
    %320 = llvm.mul %314, %13 : i64
    %321 = llvm.add %320, %318 : i64
    %322 = llvm.getelementptr %45[%321] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %323 = llvm.load %322 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %324 = llvm.mul %59, %9 : i64
    %325 = llvm.add %324, %314 : i64
    %326 = llvm.mul %57, %12 : i64
    %327 = llvm.add %326, %318 : i64
    %328 = llvm.mul %325, %38 : i64
    %329 = llvm.add %328, %327 : i64
    %330 = llvm.getelementptr %42[%329] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %323, %330 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %331 = llvm.add %318, %15 : i64
    llvm.br ^bb40(%331 : i64)
  ^bb42:
    %332 = llvm.add %314, %5 : i64
    llvm.br ^bb38(%332 : i64)
  ^bb43:
    %333 = llvm.add %52, %5 : i64
    llvm.br ^bb3(%333 : i64)
  ^bb44:
    llvm.call @toyrt.unreserve(%1) : (!llvm.ptr) -> ()
    llvm.return %39 : i32
  ^bb45:
    llvm.call @toyrt.unreserve(%1) : (!llvm.ptr) -> ()
    llvm.return %4 : i32
  }
  llvm.func internal @toy.main.chunk_1(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(20032 : i64) : i64
    %1 = llvm.mlir.constant(40000 : i64) : i64
    %2 = llvm.mlir.constant(-1 : i64) : i64
    %3 = llvm.mlir.constant(4 : i64) : i64
    %4 = llvm.mlir.constant(dense<0.000000e+00> : vector<16xf64>) : vector<16xf64>
    %5 = llvm.mlir.constant(4096 : i64) : i64
    %6 = llvm.mlir.constant(2 : i64) : i64
    %7 = llvm.mlir.constant(3 : i64) : i64
    %8 = llvm.mlir.constant(16 : i64) : i64
    %9 = llvm.mlir.constant(0 : i64) : i64
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %12 = llvm.mlir.constant(1 : i64) : i64
    %13 = llvm.mlir.constant(0 : i32) : i32
    %14 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %15 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %17 = llvm.mul %arg1, %0 : i64
    %18 = llvm.intr.smin(%17, %1) : (i64, i64) -> i64
    %19 = llvm.add %18, %0 : i64
    %20 = llvm.intr.smin(%19, %1) : (i64, i64) -> i64
    %21 = llvm.mul %18, %2 : i64
    %22 = llvm.add %20, %21 : i64
    %23 = llvm.ashr %22, %3 : i64
    %24 = llvm.mul %23, %3 : i64
    %25 = llvm.add %18, %24 : i64
    llvm.br ^bb1(%18, %4 : i64, vector<16xf64>)
  ^bb1(%26: i64, %27: vector<16xf64>):
    %28 = llvm.icmp "slt" %26, %25 : i64
    llvm.cond_br %28, ^bb2, ^bb6
  ^bb2:
    %29 = llvm.add %26, %5 : i64
    %30 = llvm.intr.smin(%25, %29) : (i64, i64) -> i64
    llvm.br ^bb3(%26, %4 : i64, vector<16xf64>)
  ^bb3(%31: i64, %32: vector<16xf64>):
    %33 = llvm.icmp "slt" %31, %30 : i64
    llvm.cond_br %33, ^bb4, ^bb5
  ^bb4:
    %34 = llvm.getelementptr %14[%31] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %36 = llvm.add %31, %24 : i64
    %37 = llvm.getelementptr %14[%36] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %39 = llvm.mul %24, %6 : i64
    %40 = llvm.add %31, %39 : i64
    %41 = llvm.getelementptr %14[%40] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %42 = llvm.load %41 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %43 = llvm.mul %24, %7 : i64
    %44 = llvm.add %31, %43 : i64
    %45 = llvm.getelementptr %14[%44] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %46 = llvm.load %45 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %47 = llvm.shufflevector %35, %38 [0, 1, 2, 3, 4, 5, 6, 7] : vector<4xf64>
    %48 = llvm.shufflevector %42, %46 [0, 1, 2, 3, 4, 5, 6, 7] : vector<4xf64>
    %49 = llvm.shufflevector %47, %48 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] : vector<8xf64>
    %50 = llvm.fadd %32, %49 : vector<16xf64>
    %51 = llvm.add %31, %3 : i64
    llvm.br ^bb3(%51, %50 : i64, vector<16xf64>)
  ^bb5:
    %52 = llvm.fadd %27, %32 : vector<16xf64>
    %53 = llvm.add %26, %5 : i64
    llvm.br ^bb1(%53, %52 : i64, vector<16xf64>)
  ^bb6:
    %54 = llvm.shufflevector %27, %27 [0, 1, 2, 3, 4, 5, 6, 7] : vector<16xf64>
    %55 = llvm.shufflevector %27, %27 [8, 9, 10, 11, 12, 13, 14, 15] : vector<16xf64>
    %56 = llvm.fadd %54, %55 : vector<8xf64>
    %57 = llvm.shufflevector %56, %56 [0, 1, 2, 3] : vector<8xf64>
    %58 = llvm.shufflevector %56, %56 [4, 5, 6, 7] : vector<8xf64>
    %59 = llvm.fadd %57, %58 : vector<4xf64>
    %60 = llvm.mul %23, %8 : i64
    %61 = llvm.add %18, %60 : i64
    %62 = llvm.ashr %22, %6 : i64
    %63 = llvm.mul %62, %3 : i64
    %64 = llvm.add %18, %63 : i64
    llvm.br ^bb7(%61, %59 : i64, vector<4xf64>)
  ^bb7(%65: i64, %66: vector<4xf64>):
    %67 = llvm.icmp "slt" %65, %64 : i64
    llvm.cond_br %67, ^bb8, ^bb9
  ^bb8:
    %68 = llvm.getelementptr %14[%65] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %69 = llvm.load %68 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %70 = llvm.fadd %66, %69 : vector<4xf64>
    %71 = llvm.add %65, %3 : i64
    llvm.br ^bb7(%71, %70 : i64, vector<4xf64>)
  ^bb9:
    %72 = llvm.shufflevector %66, %66 [0, 1] : vector<4xf64>
    %73 = llvm.shufflevector %66, %66 [2, 3] : vector<4xf64>
    %74 = llvm.fadd %72, %73 : vector<2xf64>
    %75 = llvm.extractelement %74[%9 : i64] : vector<2xf64>
    %76 = llvm.extractelement %74[%10 : i64] : vector<2xf64>
    %77 = llvm.fadd %75, %76 : f64
    %78 = llvm.fadd %11, %77 : f64
    llvm.br ^bb10(%64, %78 : i64, f64)
  ^bb10(%79: i64, %80: f64):
    %81 = llvm.icmp "slt" %79, %20 : i64
    llvm.cond_br %81, ^bb11, ^bb12
  ^bb11:
    %82 = llvm.getelementptr %14[%79] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %83 = llvm.load %82 : !llvm.ptr -> f64
    %84 = llvm.fadd %80, %83 : f64
    %85 = llvm.add %79, %12 : i64
    llvm.br ^bb10(%85, %84 : i64, f64)
  ^bb12:
    %86 = llvm.getelementptr %16[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %80, %86 : f64, !llvm.ptr
    llvm.return %13 : i32
  }
  llvm.func internal @toy.main.chunk_2(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(150 : i64) : i64
    %1 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf64>) : vector<4xf64>
    %4 = llvm.mlir.constant(200 : i64) : i64
    %5 = llvm.mlir.constant(300 : i64) : i64
    %6 = llvm.mlir.constant(1 : i64) : i64
    %7 = llvm.mlir.constant(2 : i64) : i64
    %8 = llvm.mlir.constant(3 : i64) : i64
    %9 = llvm.mlir.constant(0 : i64) : i64
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.mlir.constant(2 : i64) : i64
    %12 = llvm.mlir.constant(3 : i64) : i64
    %13 = llvm.mlir.constant(dense<2.000000e+00> : vector<4xf64>) : vector<4xf64>
    %14 = llvm.mlir.constant(4 : i64) : i64
    %15 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %16 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
    %17 = llvm.mlir.constant(0 : i32) : i32
    %18 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %19 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %21 = llvm.mul %arg1, %0 : i64
    %22 = llvm.add %21, %0 : i64
    llvm.br ^bb1(%21, %1 : i64, f64)
  ^bb1(%23: i64, %24: f64):
    %25 = llvm.icmp "slt" %23, %22 : i64
    llvm.cond_br %25, ^bb2, ^bb6
  ^bb2:
    llvm.br ^bb3(%2, %3 : i64, vector<4xf64>)
  ^bb3(%26: i64, %27: vector<4xf64>):
    %28 = llvm.icmp "slt" %26, %4 : i64
    llvm.cond_br %28, ^bb4, ^bb5
  ^bb4:
    %29 = llvm.mul %26, %5 : i64
    %30 = llvm.add %29, %23 : i64
    %31 = llvm.getelementptr %18[%30] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %32 = llvm.load %31 : !llvm.ptr -> f64
    %33 = llvm.add %26, %6 : i64
    %34 = llvm.mul %33, %5 : i64
    %35 = llvm.add %34, %23 : i64
    %36 = llvm.getelementptr %18[%35] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %37 = llvm.load %36 : !llvm.ptr -> f64
    %38 = llvm.add %26, %7 : i64
    %39 = llvm.mul %38, %5 : i64
    %40 = llvm.add %39, %23 : i64
    %41 = llvm.getelementptr %18[%40] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %42 = llvm.load %41 : !llvm.ptr -> f64
    %43 = llvm.add %26, %8 : i64
    %44 = llvm.mul %43, %5 : i64
    %45 = llvm.add %44, %23 : i64
    %46 = llvm.getelementptr %18[%45] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %47 = llvm.load %46 : !llvm.ptr -> f64
    %48 = llvm.mlir.poison : vector<4xf64>
    %49 = llvm.insertelement %32, %48[%9 : i64] : vector<4xf64>
    %50 = llvm.insertelement %37, %49[%10 : i64] : vector<4xf64>
    %51 = llvm.insertelement %42, %50[%11 : i64] : vector<4xf64>
    %52 = llvm.insertelement %47, %51[%12 : i64] : vector<4xf64>
    %53 = llvm.fmul %52, %13 : vector<4xf64>
    %54 = llvm.fadd %27, %53 : vector<4xf64>
    %55 = llvm.add %26, %14 : i64
    llvm.br ^bb3(%55, %54 : i64, vector<4xf64>)
  ^bb5:
    %56 = llvm.shufflevector %27, %27 [0, 1] : vector<4xf64>
    %57 = llvm.shufflevector %27, %27 [2, 3] : vector<4xf64>
    %58 = llvm.fadd %56, %57 : vector<2xf64>
    %59 = llvm.extractelement %58[%9 : i64] : vector<2xf64>
    %60 = llvm.extractelement %58[%10 : i64] : vector<2xf64>
    %61 = llvm.fadd %59, %60 : f64
    %62 = llvm.fadd %15, %61 : f64
    %63 = llvm.fcmp "ogt" %24, %62 : f64
    %64 = llvm.select %63, %24, %62 : i1, f64
    %65 = llvm.fcmp "uno" %24, %24 : f64
    %66 = llvm.select %65, %16, %64 : i1, f64
    %67 = llvm.add %23, %6 : i64
    llvm.br ^bb1(%67, %66 : i64, f64)
  ^bb6:
    %68 = llvm.getelementptr %20[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %24, %68 : f64, !llvm.ptr
    llvm.return %17 : i32
  }
  llvm.func internal @toy.kernel.chunk(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(-1 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(4 : i64) : i64
    %3 = llvm.mlir.constant(dense<0.000000e+00> : vector<4xf64>) : vector<4xf64>
    %4 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %5 = llvm.mlir.constant(1 : i64) : i64
    %6 = llvm.mlir.constant(0 : i32) : i32
    %7 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
    %8 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> i64
    %10 = llvm.getelementptr %arg0[2] : (!llvm.ptr) -> !llvm.ptr, i64
    %11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %12 = llvm.getelementptr %arg0[3] : (!llvm.ptr) -> !llvm.ptr, i64
    %13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
    %14 = llvm.mul %arg1, %7 : i64
    %15 = llvm.intr.smin(%14, %9) : (i64, i64) -> i64
    %16 = llvm.add %15, %7 : i64
    %17 = llvm.intr.smin(%16, %9) : (i64, i64) -> i64
    %18 = llvm.mul %15, %0 : i64
    %19 = llvm.add %17, %18 : i64
    %20 = llvm.ashr %19, %1 : i64
    %21 = llvm.mul %20, %2 : i64
    %22 = llvm.add %15, %21 : i64
    llvm.br ^bb1(%15 : i64)
  ^bb1(%23: i64):
    %24 = llvm.icmp "slt" %23, %22 : i64
    llvm.cond_br %24, ^bb2, ^bb3
  ^bb2:
    %25 = llvm.getelementptr %11[%23] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %3, %25 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %26 = llvm.add %23, %2 : i64
    llvm.br ^bb1(%26 : i64)
  ^bb3:
    %27 = llvm.intr.smax(%22, %15) : (i64, i64) -> i64
    llvm.br ^bb4(%27 : i64)
  ^bb4(%28: i64):
    %29 = llvm.icmp "slt" %28, %17 : i64
    llvm.cond_br %29, ^bb5, ^bb6
  ^bb5:
    %30 = llvm.getelementptr %11[%28] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %4, %30 : f64, !llvm.ptr
    %31 = llvm.add %28, %5 : i64
    llvm.br ^bb4(%31 : i64)
  ^bb6:
    llvm.return %6 : i32
  }
  llvm.func internal @toy.kernel_0.chunk(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(5 : i64) : i64
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
    %5 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %6 = llvm.load %5 {alignment = 8 : i64} : !llvm.ptr -> i64
    %7 = llvm.getelementptr %arg0[2] : (!llvm.ptr) -> !llvm.ptr, i64
    %8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %9 = llvm.getelementptr %arg0[3] : (!llvm.ptr) -> !llvm.ptr, i64
    %10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> i64
    %11 = llvm.getelementptr %arg0[4] : (!llvm.ptr) -> !llvm.ptr, i64
    %12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %13 = llvm.getelementptr %arg0[5] : (!llvm.ptr) -> !llvm.ptr, i64
    %14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %15 = llvm.getelementptr %arg0[6] : (!llvm.ptr) -> !llvm.ptr, i64
    %16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> i64
    %17 = llvm.mul %arg1, %4 : i64
    %18 = llvm.intr.smin(%17, %6) : (i64, i64) -> i64
    %19 = llvm.add %18, %4 : i64
    %20 = llvm.intr.smin(%19, %6) : (i64, i64) -> i64
    llvm.br ^bb1(%18 : i64)
  ^bb1(%21: i64):
    %22 = llvm.icmp "slt" %21, %20 : i64
    llvm.cond_br %22, ^bb2, ^bb3
  ^bb2:
    %23 = llvm.getelementptr %8[%21] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %24 = llvm.load %23 : !llvm.ptr -> f64
    %25 = llvm.fptosi %24 : f64 to i64
    %26 = llvm.icmp "slt" %25, %0 : i64
    %27 = llvm.add %25, %1 : i64
    %28 = llvm.select %26, %27, %25 : i1, i64
    %29 = llvm.getelementptr %12[%28] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %30 = llvm.load %29 : !llvm.ptr -> f64
    %31 = llvm.getelementptr %14[%21] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %30, %31 : f64, !llvm.ptr
    %32 = llvm.add %21, %2 : i64
    llvm.br ^bb1(%32 : i64)
  ^bb3:
    llvm.return %3 : i32
  }
  llvm.func internal @toy.kernel_1.loop(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64, %arg4: !llvm.ptr, %arg5: i64, %arg6: !llvm.ptr, %arg7: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(-1 : i64) : i64
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(4 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.constant(0 : i32) : i32
    %5 = llvm.mul %arg2, %0 : i64
    %6 = llvm.add %arg3, %5 : i64
    %7 = llvm.ashr %6, %1 : i64
    %8 = llvm.mul %7, %2 : i64
    %9 = llvm.add %arg2, %8 : i64
    llvm.br ^bb1(%arg2 : i64)
  ^bb1(%10: i64):
    %11 = llvm.icmp "slt" %10, %9 : i64
    llvm.cond_br %11, ^bb2, ^bb3
  ^bb2:
    %12 = llvm.getelementptr %arg4[%10] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %13 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> vector<4xf64>
    %14 = llvm.getelementptr %arg6[%10] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %13, %14 {alignment = 8 : i64} : vector<4xf64>, !llvm.ptr
    %15 = llvm.add %10, %2 : i64
    llvm.br ^bb1(%15 : i64)
  ^bb3:
    %16 = llvm.intr.smax(%9, %arg2) : (i64, i64) -> i64
    llvm.br ^bb4(%16 : i64)
  ^bb4(%17: i64):
    %18 = llvm.icmp "slt" %17, %arg3 : i64
    llvm.cond_br %18, ^bb5, ^bb6
  ^bb5:
    %19 = llvm.getelementptr %arg4[%17] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %20 = llvm.load %19 : !llvm.ptr -> f64
    %21 = llvm.getelementptr %arg6[%17] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %20, %21 : f64, !llvm.ptr
    %22 = llvm.add %17, %3 : i64
    llvm.br ^bb4(%22 : i64)
  ^bb6:
    llvm.return %4 : i32
  }
  llvm.func internal @toy.kernel_1.chunk(%arg0: !llvm.ptr, %arg1: i64) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.load %arg0 {alignment = 8 : i64} : !llvm.ptr -> i64
    %2 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %3 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> i64
    %4 = llvm.getelementptr %arg0[2] : (!llvm.ptr) -> !llvm.ptr, i64
    %5 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %6 = llvm.getelementptr %arg0[3] : (!llvm.ptr) -> !llvm.ptr, i64
    %7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> i64
    %8 = llvm.getelementptr %arg0[4] : (!llvm.ptr) -> !llvm.ptr, i64
    %9 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %10 = llvm.getelementptr %arg0[5] : (!llvm.ptr) -> !llvm.ptr, i64
    %11 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> i64
    %12 = llvm.mul %arg1, %1 : i64
    %13 = llvm.intr.smin(%12, %3) : (i64, i64) -> i64
    %14 = llvm.add %13, %1 : i64
    %15 = llvm.intr.smin(%14, %3) : (i64, i64) -> i64
    %16 = llvm.mlir.zero : !llvm.ptr
    %17 = llvm.call @toy.kernel_1.loop(%arg0, %16, %13, %15, %5, %7, %9, %11) : (!llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    llvm.return %0 : i32
  }
}
