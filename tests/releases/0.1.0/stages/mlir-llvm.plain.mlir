module {
  llvm.mlir.global private constant @toyrt.string_31("program.toy:17:12: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_30("program.toy:17:12: error: the subscript \01 is out of range for axis 0, whose size is \01\00")
  llvm.mlir.global private constant @toyrt.string_29("program.toy:17:12: error: a subscript must be a whole number within 2^53 of zero, but this is \01\00")
  llvm.mlir.global private constant @toyrt.string_28("program.toy:17:13: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_27("program.toy:16:21: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_26("program.toy:16:21: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_25("program.toy:16:21: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_24("program.toy:16:21: error: cannot multiply tensors of shapes \01 and \01: they do not broadcast\00")
  llvm.mlir.global private constant @toyrt.string_23("program.toy:16:26: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_22("program.toy:16:33: error: the bound of a slice must be a whole number, but this is \01\00")
  llvm.mlir.global private constant @toyrt.string_21("program.toy:16:29: error: the bound of a slice must be a whole number, but this is \01\00")
  llvm.mlir.global private constant @toyrt.string_20("program.toy:16:29: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_19("program.toy:16:31: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_18("program.toy:16:12: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_17("program.toy:16:16: error: the bound of a slice must be a whole number, but this is \01\00")
  llvm.mlir.global private constant @toyrt.string_16("program.toy:14:11: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_15("program.toy:14:13: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_14("program.toy:13:8: error: the subscript \01 is out of range for axis 0, whose size is \01\00")
  llvm.func @toyrt.fail(!llvm.ptr, !llvm.ptr) attributes {passthrough = ["cold"]}
  llvm.mlir.global private constant @toyrt.string_13("program.toy:13:9: error: a subscript must be a whole number within 2^53 of zero, but this is \01\00")
  llvm.mlir.global private constant @toyrt.string_12("program.toy:13:23: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_11("program.toy:13:14: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.func @toyrt.poll(!llvm.ptr) -> i32 attributes {passthrough = ["cold"]}
  llvm.mlir.global private constant @toyrt.string_10("program.toy:12:11: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_9("program.toy:12:13: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_8("program.toy:12:3: error: cannot allocate a tensor of shape 17: it needs 136 bytes\00")
  llvm.mlir.global private constant @toyrt.string_7("program.toy:11:11: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.func @toyrt.print(!llvm.ptr, !llvm.ptr, i64) -> i32
  llvm.mlir.global private constant @toyrt.string_6("program.toy:4:21: error: cannot allocate a tensor of shape 200x200: it needs 320000 bytes\00")
  llvm.mlir.global private constant @toyrt.string_5("program.toy:9:19: error: cannot allocate a tensor of shape 300x200: it needs 480000 bytes\00")
  llvm.func @toyrt.free(!llvm.ptr)
  llvm.mlir.global private constant @toyrt.string_4("program.toy:8:33: error: cannot allocate a tensor of shape 60000: it needs 480000 bytes\00")
  llvm.mlir.global private constant @toyrt.string_3("program.toy:8:19: error: cannot allocate a tensor of shape 60000: it needs 480000 bytes\00")
  llvm.mlir.global private constant @toyrt.string_2("program.toy:8:35: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_1("program.toy:4:10: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_0("program.toy:16:18: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.func @toyrt.allocate(!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
  llvm.mlir.global private constant @toyrt.string("program.toy:16:16: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toy.__constant_17xf64(dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00, 9.000000e+00, 2.000000e+00, 6.000000e+00, 5.000000e+00, 3.000000e+00, 5.000000e+00, 8.000000e+00, 9.000000e+00, 7.000000e+00, 9.000000e+00, 3.000000e+00, 2.000000e+00]> : tensor<17xf64>) {alignment = 64 : i64} : !llvm.array<17 x f64>
  llvm.func internal @toy.main(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(8.000000e+00 : f64) : f64
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(4.800000e+05 : f64) : f64
    %3 = llvm.mlir.constant(0 : i64) : i64
    %4 = llvm.mlir.constant(60000 : i64) : i64
    %5 = llvm.mlir.constant(1 : i64) : i64
    %6 = llvm.mlir.constant(7.000000e+00 : f64) : f64
    %7 = llvm.mlir.constant(300 : i64) : i64
    %8 = llvm.mlir.constant(200 : i64) : i64
    %9 = llvm.mlir.constant(300 : i64) : i64
    %10 = llvm.mlir.constant(200 : i64) : i64
    %11 = llvm.mlir.constant(3.200000e+05 : f64) : f64
    %12 = llvm.mlir.constant(1 : i64) : i64
    %13 = llvm.alloca %12 x f64 : (i64) -> !llvm.ptr
    %14 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %15 = llvm.alloca %12 x f64 : (i64) -> !llvm.ptr
    %16 = llvm.mlir.constant(0 : i64) : i64
    %17 = llvm.mlir.constant(0 : i32) : i32
    %18 = llvm.mlir.constant(1.360000e+02 : f64) : f64
    %19 = llvm.mlir.constant(136 : i64) : i64
    %20 = llvm.alloca %12 x f64 : (i64) -> !llvm.ptr
    %21 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %22 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %23 = llvm.alloca %12 x i64 : (i64) -> !llvm.ptr
    llvm.store %16, %23 : i64, !llvm.ptr
    %24 = llvm.mlir.constant(30 : i64) : i64
    %25 = llvm.mlir.constant(65536 : i64) : i64
    %26 = llvm.mlir.constant(-1 : i64) : i64
    %27 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    %28 = llvm.mlir.constant(17 : i64) : i64
    %29 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
    %30 = llvm.mlir.constant(9007199254740992.0 : f64) : f64
    %31 = llvm.mlir.constant(1.700000e+01 : f64) : f64
    %32 = llvm.mlir.constant(1.7976931348623157e+308 : f64) : f64
    %33 = llvm.mlir.constant(1.600000e+01 : f64) : f64
    %34 = llvm.mlir.constant(-1.000000e+00 : f64) : f64
    %35 = llvm.mlir.constant(2 : i64) : i64
    %36 = llvm.mlir.constant(2 : i64) : i64
    %37 = llvm.mlir.addressof @toyrt.string : !llvm.ptr
    %38 = llvm.call @toyrt.allocate(%arg0, %0, %37) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %39 = llvm.mlir.zero : !llvm.ptr
    %40 = llvm.icmp "eq" %38, %39 : !llvm.ptr
    llvm.cond_br %40, ^bb87, ^bb1
  ^bb1:
    %41 = llvm.mlir.addressof @toyrt.string_0 : !llvm.ptr
    %42 = llvm.call @toyrt.allocate(%arg0, %0, %41) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %43 = llvm.mlir.zero : !llvm.ptr
    %44 = llvm.icmp "eq" %42, %43 : !llvm.ptr
    llvm.cond_br %44, ^bb87, ^bb2
  ^bb2:
    %45 = llvm.mlir.addressof @toyrt.string_1 : !llvm.ptr
    %46 = llvm.call @toyrt.allocate(%arg0, %0, %45) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %47 = llvm.mlir.zero : !llvm.ptr
    %48 = llvm.icmp "eq" %46, %47 : !llvm.ptr
    llvm.cond_br %48, ^bb87, ^bb3
  ^bb3:
    %49 = llvm.mlir.addressof @toyrt.string_2 : !llvm.ptr
    %50 = llvm.call @toyrt.allocate(%arg0, %0, %49) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %51 = llvm.mlir.zero : !llvm.ptr
    %52 = llvm.icmp "eq" %50, %51 : !llvm.ptr
    llvm.cond_br %52, ^bb87, ^bb4
  ^bb4:
    %53 = llvm.mlir.addressof @toyrt.string_3 : !llvm.ptr
    %54 = llvm.call @toyrt.allocate(%arg0, %2, %53) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %55 = llvm.mlir.zero : !llvm.ptr
    %56 = llvm.icmp "eq" %54, %55 : !llvm.ptr
    llvm.cond_br %56, ^bb87, ^bb5
  ^bb5:
    llvm.br ^bb6(%3 : i64)
  ^bb6(%57: i64):
    %58 = llvm.icmp "slt" %57, %4 : i64
    llvm.cond_br %58, ^bb7, ^bb8
  ^bb7:
    %59 = llvm.sitofp %57 : i64 to f64
    %60 = llvm.getelementptr %54[%57] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %59, %60 : f64, !llvm.ptr
    %61 = llvm.add %57, %5 : i64
    llvm.br ^bb6(%61 : i64)
  ^bb8:
    llvm.store %6, %50 : f64, !llvm.ptr
    %62 = llvm.mlir.addressof @toyrt.string_4 : !llvm.ptr
    %63 = llvm.call @toyrt.allocate(%arg0, %2, %62) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %64 = llvm.mlir.zero : !llvm.ptr
    %65 = llvm.icmp "eq" %63, %64 : !llvm.ptr
    llvm.cond_br %65, ^bb87, ^bb9
  ^bb9:
    %66 = llvm.load %50 : !llvm.ptr -> f64
    llvm.br ^bb10(%3 : i64)
  ^bb10(%67: i64):
    %68 = llvm.icmp "slt" %67, %4 : i64
    llvm.cond_br %68, ^bb11, ^bb12
  ^bb11:
    %69 = llvm.getelementptr %54[%67] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %70 = llvm.load %69 : !llvm.ptr -> f64
    %71 = llvm.frem %70, %66 : f64
    %72 = llvm.intr.copysign(%71, %66) : (f64, f64) -> f64
    %73 = llvm.fcmp "une" %71, %72 : f64
    %74 = llvm.fadd %71, %66 : f64
    %75 = llvm.select %73, %74, %72 : i1, f64
    %76 = llvm.getelementptr %63[%67] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %75, %76 : f64, !llvm.ptr
    %77 = llvm.add %67, %5 : i64
    llvm.br ^bb10(%77 : i64)
  ^bb12:
    llvm.call @toyrt.free(%54) : (!llvm.ptr) -> ()
    %78 = llvm.mlir.addressof @toyrt.string_5 : !llvm.ptr
    %79 = llvm.call @toyrt.allocate(%arg0, %2, %78) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %80 = llvm.mlir.zero : !llvm.ptr
    %81 = llvm.icmp "eq" %79, %80 : !llvm.ptr
    llvm.cond_br %81, ^bb87, ^bb13
  ^bb13:
    llvm.br ^bb14(%3 : i64)
  ^bb14(%82: i64):
    %83 = llvm.icmp "slt" %82, %7 : i64
    llvm.cond_br %83, ^bb15, ^bb19
  ^bb15:
    llvm.br ^bb16(%3 : i64)
  ^bb16(%84: i64):
    %85 = llvm.icmp "slt" %84, %8 : i64
    llvm.cond_br %85, ^bb17, ^bb18
  ^bb17:
    %86 = llvm.mul %84, %9 : i64
    %87 = llvm.add %86, %82 : i64
    %88 = llvm.getelementptr %63[%87] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %89 = llvm.load %88 : !llvm.ptr -> f64
    %90 = llvm.mul %82, %10 : i64
    %91 = llvm.add %90, %84 : i64
    %92 = llvm.getelementptr %79[%91] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %89, %92 : f64, !llvm.ptr
    %93 = llvm.add %84, %5 : i64
    llvm.br ^bb16(%93 : i64)
  ^bb18:
    %94 = llvm.add %82, %5 : i64
    llvm.br ^bb14(%94 : i64)
  ^bb19:
    %95 = llvm.mlir.addressof @toyrt.string_6 : !llvm.ptr
    %96 = llvm.call @toyrt.allocate(%arg0, %11, %95) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %97 = llvm.mlir.zero : !llvm.ptr
    %98 = llvm.icmp "eq" %96, %97 : !llvm.ptr
    llvm.cond_br %98, ^bb87, ^bb20
  ^bb20:
    llvm.br ^bb21(%3 : i64)
  ^bb21(%99: i64):
    %100 = llvm.icmp "slt" %99, %8 : i64
    llvm.cond_br %100, ^bb22, ^bb29
  ^bb22:
    llvm.br ^bb23(%3 : i64)
  ^bb23(%101: i64):
    %102 = llvm.icmp "slt" %101, %8 : i64
    llvm.cond_br %102, ^bb24, ^bb28
  ^bb24:
    llvm.store %14, %13 : f64, !llvm.ptr
    llvm.br ^bb25(%3 : i64)
  ^bb25(%103: i64):
    %104 = llvm.icmp "slt" %103, %7 : i64
    llvm.cond_br %104, ^bb26, ^bb27
  ^bb26:
    %105 = llvm.load %13 : !llvm.ptr -> f64
    %106 = llvm.mul %99, %9 : i64
    %107 = llvm.add %106, %103 : i64
    %108 = llvm.getelementptr %63[%107] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %109 = llvm.load %108 : !llvm.ptr -> f64
    %110 = llvm.mul %103, %10 : i64
    %111 = llvm.add %110, %101 : i64
    %112 = llvm.getelementptr %79[%111] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %113 = llvm.load %112 : !llvm.ptr -> f64
    %114 = llvm.fmul %109, %113 {fastmathFlags = #llvm.fastmath<contract>} : f64
    %115 = llvm.fadd %105, %114 {fastmathFlags = #llvm.fastmath<contract>} : f64
    llvm.store %115, %13 : f64, !llvm.ptr
    %116 = llvm.add %103, %5 : i64
    llvm.br ^bb25(%116 : i64)
  ^bb27:
    %117 = llvm.load %13 : !llvm.ptr -> f64
    %118 = llvm.mul %99, %10 : i64
    %119 = llvm.add %118, %101 : i64
    %120 = llvm.getelementptr %96[%119] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %117, %120 : f64, !llvm.ptr
    %121 = llvm.add %101, %5 : i64
    llvm.br ^bb23(%121 : i64)
  ^bb28:
    %122 = llvm.add %99, %5 : i64
    llvm.br ^bb21(%122 : i64)
  ^bb29:
    llvm.call @toyrt.free(%63) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%79) : (!llvm.ptr) -> ()
    llvm.store %14, %15 : f64, !llvm.ptr
    llvm.br ^bb30(%3 : i64)
  ^bb30(%123: i64):
    %124 = llvm.icmp "slt" %123, %8 : i64
    llvm.cond_br %124, ^bb31, ^bb35
  ^bb31:
    llvm.br ^bb32(%3 : i64)
  ^bb32(%125: i64):
    %126 = llvm.icmp "slt" %125, %8 : i64
    llvm.cond_br %126, ^bb33, ^bb34
  ^bb33:
    %127 = llvm.load %15 : !llvm.ptr -> f64
    %128 = llvm.mul %123, %10 : i64
    %129 = llvm.add %128, %125 : i64
    %130 = llvm.getelementptr %96[%129] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %131 = llvm.load %130 : !llvm.ptr -> f64
    %132 = llvm.fadd %127, %131 : f64
    llvm.store %132, %15 : f64, !llvm.ptr
    %133 = llvm.add %125, %5 : i64
    llvm.br ^bb32(%133 : i64)
  ^bb34:
    %134 = llvm.add %123, %5 : i64
    llvm.br ^bb30(%134 : i64)
  ^bb35:
    %135 = llvm.load %15 : !llvm.ptr -> f64
    llvm.store %135, %46 : f64, !llvm.ptr
    llvm.call @toyrt.free(%96) : (!llvm.ptr) -> ()
    %136 = llvm.call @toyrt.print(%arg0, %46, %16) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %137 = llvm.icmp "ne" %136, %17 : i32
    llvm.cond_br %137, ^bb87, ^bb36
  ^bb36:
    %138 = llvm.mlir.addressof @toy.__constant_17xf64 : !llvm.ptr
    %139 = llvm.mlir.addressof @toyrt.string_7 : !llvm.ptr
    %140 = llvm.call @toyrt.allocate(%arg0, %0, %139) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %141 = llvm.mlir.zero : !llvm.ptr
    %142 = llvm.icmp "eq" %140, %141 : !llvm.ptr
    llvm.cond_br %142, ^bb87, ^bb37
  ^bb37:
    llvm.store %14, %140 : f64, !llvm.ptr
    %143 = llvm.mlir.addressof @toyrt.string_8 : !llvm.ptr
    %144 = llvm.call @toyrt.allocate(%arg0, %18, %143) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %145 = llvm.mlir.zero : !llvm.ptr
    %146 = llvm.icmp "eq" %144, %145 : !llvm.ptr
    llvm.cond_br %146, ^bb87, ^bb38
  ^bb38:
    "llvm.intr.memmove"(%144, %138, %19) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.br ^bb39(%144, %140 : !llvm.ptr, !llvm.ptr)
  ^bb39(%147: !llvm.ptr, %148: !llvm.ptr):
    %149 = llvm.mlir.addressof @toyrt.string_9 : !llvm.ptr
    %150 = llvm.call @toyrt.allocate(%arg0, %0, %149) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %151 = llvm.mlir.zero : !llvm.ptr
    %152 = llvm.icmp "eq" %150, %151 : !llvm.ptr
    llvm.cond_br %152, ^bb87, ^bb40
  ^bb40:
    llvm.store %21, %150 : f64, !llvm.ptr
    %153 = llvm.mlir.addressof @toyrt.string_10 : !llvm.ptr
    %154 = llvm.call @toyrt.allocate(%arg0, %0, %153) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %155 = llvm.mlir.zero : !llvm.ptr
    %156 = llvm.icmp "eq" %154, %155 : !llvm.ptr
    llvm.cond_br %156, ^bb87, ^bb41
  ^bb41:
    %157 = llvm.load %148 : !llvm.ptr -> f64
    %158 = llvm.load %150 : !llvm.ptr -> f64
    %159 = llvm.fcmp "olt" %157, %158 : f64
    %160 = llvm.select %159, %22, %14 : i1, f64
    llvm.store %160, %154 : f64, !llvm.ptr
    llvm.call @toyrt.free(%150) : (!llvm.ptr) -> ()
    %161 = llvm.load %154 : !llvm.ptr -> f64
    llvm.call @toyrt.free(%154) : (!llvm.ptr) -> ()
    %162 = llvm.fcmp "une" %161, %14 : f64
    llvm.cond_br %162, ^bb42, ^bb57
  ^bb42:
    %163 = llvm.load %23 : !llvm.ptr -> i64
    %164 = llvm.add %163, %24 : i64
    llvm.store %164, %23 : i64, !llvm.ptr
    %165 = llvm.icmp "sge" %164, %25 : i64
    llvm.cond_br %165, ^bb43, ^bb45
  ^bb43:
    %166 = llvm.mul %164, %26 : i64
    %167 = llvm.load %23 : !llvm.ptr -> i64
    %168 = llvm.add %167, %166 : i64
    llvm.store %168, %23 : i64, !llvm.ptr
    %169 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %170 = llvm.icmp "ne" %169, %17 : i32
    llvm.cond_br %170, ^bb87, ^bb44
  ^bb44:
    llvm.br ^bb45
  ^bb45:
    %171 = llvm.mlir.addressof @toyrt.string_11 : !llvm.ptr
    %172 = llvm.call @toyrt.allocate(%arg0, %0, %171) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %173 = llvm.mlir.zero : !llvm.ptr
    %174 = llvm.icmp "eq" %172, %173 : !llvm.ptr
    llvm.cond_br %174, ^bb87, ^bb46
  ^bb46:
    llvm.store %27, %20 : f64, !llvm.ptr
    llvm.br ^bb47(%3 : i64)
  ^bb47(%175: i64):
    %176 = llvm.icmp "slt" %175, %28 : i64
    llvm.cond_br %176, ^bb48, ^bb49
  ^bb48:
    %177 = llvm.load %20 : !llvm.ptr -> f64
    %178 = llvm.getelementptr %147[%175] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %179 = llvm.load %178 : !llvm.ptr -> f64
    %180 = llvm.fcmp "ogt" %177, %179 : f64
    %181 = llvm.select %180, %177, %179 : i1, f64
    %182 = llvm.fcmp "uno" %177, %177 : f64
    %183 = llvm.select %182, %29, %181 : i1, f64
    llvm.store %183, %20 : f64, !llvm.ptr
    %184 = llvm.add %175, %5 : i64
    llvm.br ^bb47(%184 : i64)
  ^bb49:
    %185 = llvm.load %20 : !llvm.ptr -> f64
    llvm.store %185, %172 : f64, !llvm.ptr
    %186 = llvm.mlir.addressof @toyrt.string_12 : !llvm.ptr
    %187 = llvm.call @toyrt.allocate(%arg0, %0, %186) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %188 = llvm.mlir.zero : !llvm.ptr
    %189 = llvm.icmp "eq" %187, %188 : !llvm.ptr
    llvm.cond_br %189, ^bb87, ^bb50
  ^bb50:
    %190 = llvm.load %172 : !llvm.ptr -> f64
    %191 = llvm.load %148 : !llvm.ptr -> f64
    %192 = llvm.fadd %190, %191 : f64
    llvm.store %192, %187 : f64, !llvm.ptr
    llvm.call @toyrt.free(%172) : (!llvm.ptr) -> ()
    %193 = llvm.load %148 : !llvm.ptr -> f64
    %194 = llvm.intr.fabs(%193) : (f64) -> f64
    %195 = llvm.fcmp "ole" %194, %30 : f64
    %196 = llvm.intr.floor(%193) : (f64) -> f64
    %197 = llvm.fcmp "oeq" %193, %196 : f64
    %198 = llvm.and %195, %197 : i1
    llvm.cond_br %198, ^bb52, ^bb51
  ^bb51:
    llvm.store %193, %arg0 : f64, !llvm.ptr
    %199 = llvm.mlir.addressof @toyrt.string_13 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %199) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb87
  ^bb52:
    %200 = llvm.fptosi %193 : f64 to i64
    %201 = llvm.add %200, %28 : i64
    %202 = llvm.icmp "slt" %200, %3 : i64
    %203 = llvm.select %202, %201, %200 : i1, i64
    %204 = llvm.icmp "ult" %203, %28 : i64
    llvm.cond_br %204, ^bb54, ^bb53
  ^bb53:
    %205 = llvm.sitofp %200 : i64 to f64
    llvm.store %205, %arg0 : f64, !llvm.ptr
    %206 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %31, %206 : f64, !llvm.ptr
    %207 = llvm.mlir.addressof @toyrt.string_14 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %207) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb87
  ^bb54:
    %208 = llvm.load %187 : !llvm.ptr -> f64
    llvm.call @toyrt.free(%187) : (!llvm.ptr) -> ()
    %209 = llvm.getelementptr %147[%203] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %208, %209 : f64, !llvm.ptr
    %210 = llvm.mlir.addressof @toyrt.string_15 : !llvm.ptr
    %211 = llvm.call @toyrt.allocate(%arg0, %0, %210) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %212 = llvm.mlir.zero : !llvm.ptr
    %213 = llvm.icmp "eq" %211, %212 : !llvm.ptr
    llvm.cond_br %213, ^bb87, ^bb55
  ^bb55:
    llvm.store %22, %211 : f64, !llvm.ptr
    %214 = llvm.mlir.addressof @toyrt.string_16 : !llvm.ptr
    %215 = llvm.call @toyrt.allocate(%arg0, %0, %214) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %216 = llvm.mlir.zero : !llvm.ptr
    %217 = llvm.icmp "eq" %215, %216 : !llvm.ptr
    llvm.cond_br %217, ^bb87, ^bb56
  ^bb56:
    %218 = llvm.load %148 : !llvm.ptr -> f64
    %219 = llvm.load %211 : !llvm.ptr -> f64
    %220 = llvm.fadd %218, %219 : f64
    llvm.store %220, %215 : f64, !llvm.ptr
    llvm.call @toyrt.free(%148) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%211) : (!llvm.ptr) -> ()
    llvm.br ^bb39(%147, %215 : !llvm.ptr, !llvm.ptr)
  ^bb57:
    llvm.store %22, %42 : f64, !llvm.ptr
    %221 = llvm.load %148 : !llvm.ptr -> f64
    %222 = llvm.load %42 : !llvm.ptr -> f64
    %223 = llvm.fadd %221, %222 : f64
    llvm.store %223, %38 : f64, !llvm.ptr
    %224 = llvm.load %38 : !llvm.ptr -> f64
    %225 = llvm.intr.fabs(%224) : (f64) -> f64
    %226 = llvm.fcmp "ole" %225, %32 : f64
    %227 = llvm.intr.floor(%224) : (f64) -> f64
    %228 = llvm.fcmp "oeq" %224, %227 : f64
    %229 = llvm.and %226, %228 : i1
    llvm.cond_br %229, ^bb59, ^bb58
  ^bb58:
    llvm.store %224, %arg0 : f64, !llvm.ptr
    %230 = llvm.mlir.addressof @toyrt.string_17 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %230) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb87
  ^bb59:
    %231 = llvm.intr.minnum(%225, %30) : (f64, f64) -> f64
    %232 = llvm.intr.copysign(%231, %224) : (f64, f64) -> f64
    %233 = llvm.fptosi %232 : f64 to i64
    %234 = llvm.add %233, %28 : i64
    %235 = llvm.icmp "slt" %233, %3 : i64
    %236 = llvm.select %235, %234, %233 : i1, i64
    %237 = llvm.intr.smax(%236, %3) : (i64, i64) -> i64
    %238 = llvm.intr.smin(%237, %28) : (i64, i64) -> i64
    %239 = llvm.sub %238, %3 : i64
    %240 = llvm.intr.smax(%239, %3) : (i64, i64) -> i64
    %241 = llvm.sitofp %240 : i64 to f64
    %242 = llvm.fmul %0, %241 : f64
    llvm.store %241, %arg0 : f64, !llvm.ptr
    %243 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %242, %243 : f64, !llvm.ptr
    %244 = llvm.mlir.addressof @toyrt.string_18 : !llvm.ptr
    %245 = llvm.call @toyrt.allocate(%arg0, %242, %244) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %246 = llvm.mlir.zero : !llvm.ptr
    %247 = llvm.icmp "eq" %245, %246 : !llvm.ptr
    llvm.cond_br %247, ^bb87, ^bb60
  ^bb60:
    %248 = llvm.mlir.zero : !llvm.ptr
    %249 = llvm.call @toy.kernel(%arg0, %248, %147, %240, %245, %240) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    %250 = llvm.mlir.addressof @toyrt.string_19 : !llvm.ptr
    %251 = llvm.call @toyrt.allocate(%arg0, %0, %250) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %252 = llvm.mlir.zero : !llvm.ptr
    %253 = llvm.icmp "eq" %251, %252 : !llvm.ptr
    llvm.cond_br %253, ^bb87, ^bb61
  ^bb61:
    llvm.store %22, %251 : f64, !llvm.ptr
    %254 = llvm.mlir.addressof @toyrt.string_20 : !llvm.ptr
    %255 = llvm.call @toyrt.allocate(%arg0, %0, %254) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %256 = llvm.mlir.zero : !llvm.ptr
    %257 = llvm.icmp "eq" %255, %256 : !llvm.ptr
    llvm.cond_br %257, ^bb87, ^bb62
  ^bb62:
    %258 = llvm.load %148 : !llvm.ptr -> f64
    %259 = llvm.load %251 : !llvm.ptr -> f64
    %260 = llvm.fsub %258, %259 : f64
    llvm.store %260, %255 : f64, !llvm.ptr
    llvm.call @toyrt.free(%251) : (!llvm.ptr) -> ()
    %261 = llvm.load %255 : !llvm.ptr -> f64
    llvm.call @toyrt.free(%255) : (!llvm.ptr) -> ()
    %262 = llvm.intr.fabs(%261) : (f64) -> f64
    %263 = llvm.fcmp "ole" %262, %32 : f64
    %264 = llvm.intr.floor(%261) : (f64) -> f64
    %265 = llvm.fcmp "oeq" %261, %264 : f64
    %266 = llvm.and %263, %265 : i1
    llvm.cond_br %266, ^bb64, ^bb63
  ^bb63:
    llvm.store %261, %arg0 : f64, !llvm.ptr
    %267 = llvm.mlir.addressof @toyrt.string_21 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %267) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb87
  ^bb64:
    %268 = llvm.intr.minnum(%262, %30) : (f64, f64) -> f64
    %269 = llvm.intr.copysign(%268, %261) : (f64, f64) -> f64
    %270 = llvm.fptosi %269 : f64 to i64
    %271 = llvm.load %148 : !llvm.ptr -> f64
    llvm.call @toyrt.free(%148) : (!llvm.ptr) -> ()
    %272 = llvm.intr.fabs(%271) : (f64) -> f64
    %273 = llvm.fcmp "ole" %272, %32 : f64
    %274 = llvm.intr.floor(%271) : (f64) -> f64
    %275 = llvm.fcmp "oeq" %271, %274 : f64
    %276 = llvm.and %273, %275 : i1
    llvm.cond_br %276, ^bb66, ^bb65
  ^bb65:
    llvm.store %271, %arg0 : f64, !llvm.ptr
    %277 = llvm.mlir.addressof @toyrt.string_22 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %277) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb87
  ^bb66:
    %278 = llvm.intr.minnum(%272, %30) : (f64, f64) -> f64
    %279 = llvm.intr.copysign(%278, %271) : (f64, f64) -> f64
    %280 = llvm.fptosi %279 : f64 to i64
    %281 = llvm.add %270, %28 : i64
    %282 = llvm.icmp "slt" %270, %3 : i64
    %283 = llvm.select %282, %281, %270 : i1, i64
    %284 = llvm.intr.smax(%283, %3) : (i64, i64) -> i64
    %285 = llvm.intr.smin(%284, %28) : (i64, i64) -> i64
    %286 = llvm.add %280, %28 : i64
    %287 = llvm.icmp "slt" %280, %3 : i64
    %288 = llvm.select %287, %286, %280 : i1, i64
    %289 = llvm.intr.smax(%288, %3) : (i64, i64) -> i64
    %290 = llvm.intr.smin(%289, %28) : (i64, i64) -> i64
    %291 = llvm.sub %290, %285 : i64
    %292 = llvm.intr.smax(%291, %3) : (i64, i64) -> i64
    %293 = llvm.sitofp %292 : i64 to f64
    %294 = llvm.fmul %0, %293 : f64
    llvm.store %293, %arg0 : f64, !llvm.ptr
    %295 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %294, %295 : f64, !llvm.ptr
    %296 = llvm.mlir.addressof @toyrt.string_23 : !llvm.ptr
    %297 = llvm.call @toyrt.allocate(%arg0, %294, %296) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %298 = llvm.mlir.zero : !llvm.ptr
    %299 = llvm.icmp "eq" %297, %298 : !llvm.ptr
    llvm.cond_br %299, ^bb87, ^bb67
  ^bb67:
    %300 = llvm.mlir.zero : !llvm.ptr
    %301 = llvm.call @toy.kernel_0(%arg0, %300, %147, %285, %292, %297, %292) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64) -> i32
    %302 = llvm.icmp "eq" %240, %5 : i64
    %303 = llvm.select %302, %292, %240 : i1, i64
    %304 = llvm.icmp "eq" %240, %303 : i64
    %305 = llvm.or %304, %302 : i1
    %306 = llvm.icmp "eq" %292, %303 : i64
    %307 = llvm.icmp "eq" %292, %5 : i64
    %308 = llvm.or %306, %307 : i1
    %309 = llvm.and %305, %308 : i1
    llvm.cond_br %309, ^bb69, ^bb68
  ^bb68:
    %310 = llvm.sitofp %240 : i64 to f64
    %311 = llvm.sitofp %292 : i64 to f64
    llvm.store %310, %arg0 : f64, !llvm.ptr
    %312 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %311, %312 : f64, !llvm.ptr
    %313 = llvm.mlir.addressof @toyrt.string_24 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %313) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb87
  ^bb69:
    %314 = llvm.sitofp %303 : i64 to f64
    %315 = llvm.fmul %0, %314 : f64
    llvm.store %314, %arg0 : f64, !llvm.ptr
    %316 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %315, %316 : f64, !llvm.ptr
    %317 = llvm.mlir.addressof @toyrt.string_25 : !llvm.ptr
    %318 = llvm.call @toyrt.allocate(%arg0, %315, %317) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %319 = llvm.mlir.zero : !llvm.ptr
    %320 = llvm.icmp "eq" %318, %319 : !llvm.ptr
    llvm.cond_br %320, ^bb87, ^bb70
  ^bb70:
    %321 = llvm.mlir.zero : !llvm.ptr
    %322 = llvm.call @toy.kernel_1(%arg0, %321, %245, %240, %303, %318, %303) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64) -> i32
    llvm.call @toyrt.free(%245) : (!llvm.ptr) -> ()
    %323 = llvm.sitofp %303 : i64 to f64
    %324 = llvm.fmul %0, %323 : f64
    llvm.store %323, %arg0 : f64, !llvm.ptr
    %325 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %324, %325 : f64, !llvm.ptr
    %326 = llvm.mlir.addressof @toyrt.string_26 : !llvm.ptr
    %327 = llvm.call @toyrt.allocate(%arg0, %324, %326) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %328 = llvm.mlir.zero : !llvm.ptr
    %329 = llvm.icmp "eq" %327, %328 : !llvm.ptr
    llvm.cond_br %329, ^bb87, ^bb71
  ^bb71:
    %330 = llvm.mlir.zero : !llvm.ptr
    %331 = llvm.call @toy.kernel_1(%arg0, %330, %297, %292, %303, %327, %303) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64) -> i32
    llvm.call @toyrt.free(%297) : (!llvm.ptr) -> ()
    %332 = llvm.sitofp %303 : i64 to f64
    %333 = llvm.fmul %0, %332 : f64
    llvm.store %332, %arg0 : f64, !llvm.ptr
    %334 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %333, %334 : f64, !llvm.ptr
    %335 = llvm.mlir.addressof @toyrt.string_27 : !llvm.ptr
    %336 = llvm.call @toyrt.allocate(%arg0, %333, %335) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %337 = llvm.mlir.zero : !llvm.ptr
    %338 = llvm.icmp "eq" %336, %337 : !llvm.ptr
    llvm.cond_br %338, ^bb87, ^bb72
  ^bb72:
    %339 = llvm.mlir.zero : !llvm.ptr
    %340 = llvm.call @toy.kernel_2(%arg0, %339, %318, %303, %327, %303, %336, %303) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    llvm.call @toyrt.free(%318) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%327) : (!llvm.ptr) -> ()
    llvm.store %303, %arg0 : i64, !llvm.ptr
    %341 = llvm.call @toyrt.print(%arg0, %336, %12) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %342 = llvm.icmp "ne" %341, %17 : i32
    llvm.cond_br %342, ^bb87, ^bb73
  ^bb73:
    llvm.call @toyrt.free(%336) : (!llvm.ptr) -> ()
    %343 = llvm.mlir.addressof @toyrt.string_28 : !llvm.ptr
    %344 = llvm.call @toyrt.allocate(%arg0, %33, %343) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %345 = llvm.mlir.zero : !llvm.ptr
    %346 = llvm.icmp "eq" %344, %345 : !llvm.ptr
    llvm.cond_br %346, ^bb87, ^bb74
  ^bb74:
    llvm.store %14, %344 : f64, !llvm.ptr
    %347 = llvm.getelementptr %344[1] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %34, %347 : f64, !llvm.ptr
    llvm.br ^bb75(%3 : i64)
  ^bb75(%348: i64):
    %349 = llvm.icmp "slt" %348, %35 : i64
    llvm.cond_br %349, ^bb76, ^bb81
  ^bb76:
    %350 = llvm.getelementptr %344[%348] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %351 = llvm.load %350 : !llvm.ptr -> f64
    %352 = llvm.intr.fabs(%351) : (f64) -> f64
    %353 = llvm.fcmp "ole" %352, %30 : f64
    %354 = llvm.intr.floor(%351) : (f64) -> f64
    %355 = llvm.fcmp "oeq" %351, %354 : f64
    %356 = llvm.and %353, %355 : i1
    llvm.cond_br %356, ^bb78, ^bb77
  ^bb77:
    llvm.store %351, %arg0 : f64, !llvm.ptr
    %357 = llvm.mlir.addressof @toyrt.string_29 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %357) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb87
  ^bb78:
    %358 = llvm.fptosi %351 : f64 to i64
    %359 = llvm.add %358, %28 : i64
    %360 = llvm.icmp "slt" %358, %3 : i64
    %361 = llvm.select %360, %359, %358 : i1, i64
    %362 = llvm.icmp "ult" %361, %28 : i64
    llvm.cond_br %362, ^bb80, ^bb79
  ^bb79:
    %363 = llvm.sitofp %358 : i64 to f64
    llvm.store %363, %arg0 : f64, !llvm.ptr
    %364 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %31, %364 : f64, !llvm.ptr
    %365 = llvm.mlir.addressof @toyrt.string_30 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %365) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb87
  ^bb80:
    %366 = llvm.add %348, %5 : i64
    llvm.br ^bb75(%366 : i64)
  ^bb81:
    %367 = llvm.mlir.addressof @toyrt.string_31 : !llvm.ptr
    %368 = llvm.call @toyrt.allocate(%arg0, %33, %367) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %369 = llvm.mlir.zero : !llvm.ptr
    %370 = llvm.icmp "eq" %368, %369 : !llvm.ptr
    llvm.cond_br %370, ^bb87, ^bb82
  ^bb82:
    llvm.br ^bb83(%3 : i64)
  ^bb83(%371: i64):
    %372 = llvm.icmp "slt" %371, %35 : i64
    llvm.cond_br %372, ^bb84, ^bb85
  ^bb84:
    %373 = llvm.getelementptr %344[%371] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %374 = llvm.load %373 : !llvm.ptr -> f64
    %375 = llvm.fptosi %374 : f64 to i64
    %376 = llvm.icmp "slt" %375, %3 : i64
    %377 = llvm.add %375, %28 : i64
    %378 = llvm.select %376, %377, %375 : i1, i64
    %379 = llvm.getelementptr %147[%378] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %380 = llvm.load %379 : !llvm.ptr -> f64
    %381 = llvm.getelementptr %368[%371] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %380, %381 : f64, !llvm.ptr
    %382 = llvm.add %371, %5 : i64
    llvm.br ^bb83(%382 : i64)
  ^bb85:
    llvm.call @toyrt.free(%147) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%344) : (!llvm.ptr) -> ()
    llvm.store %36, %arg0 : i64, !llvm.ptr
    %383 = llvm.call @toyrt.print(%arg0, %368, %12) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %384 = llvm.icmp "ne" %383, %17 : i32
    llvm.cond_br %384, ^bb87, ^bb86
  ^bb86:
    llvm.call @toyrt.free(%368) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%50) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%46) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%42) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%38) : (!llvm.ptr) -> ()
    llvm.return %17 : i32
  ^bb87:
    llvm.return %1 : i32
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
  llvm.func internal @toy.kernel(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: !llvm.ptr, %arg5: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(0 : i32) : i32
    llvm.br ^bb1(%0 : i64)
  ^bb1(%3: i64):
    %4 = llvm.icmp "slt" %3, %arg3 : i64
    llvm.cond_br %4, ^bb2, ^bb3
  ^bb2:
    %5 = llvm.getelementptr %arg2[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %6 = llvm.load %5 : !llvm.ptr -> f64
    %7 = llvm.getelementptr %arg4[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %6, %7 : f64, !llvm.ptr
    %8 = llvm.add %3, %1 : i64
    llvm.br ^bb1(%8 : i64)
  ^bb3:
    llvm.return %2 : i32
  }
  llvm.func internal @toy.kernel_0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(0 : i32) : i32
    llvm.br ^bb1(%0 : i64)
  ^bb1(%3: i64):
    %4 = llvm.icmp "slt" %3, %arg4 : i64
    llvm.cond_br %4, ^bb2, ^bb3
  ^bb2:
    %5 = llvm.add %3, %arg3 : i64
    %6 = llvm.getelementptr %arg2[%5] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %7 = llvm.load %6 : !llvm.ptr -> f64
    %8 = llvm.getelementptr %arg5[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %7, %8 : f64, !llvm.ptr
    %9 = llvm.add %3, %1 : i64
    llvm.br ^bb1(%9 : i64)
  ^bb3:
    llvm.return %2 : i32
  }
  llvm.func internal @toy.kernel_1(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(-1 : i64) : i64
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.add %arg3, %0 : i64
    %5 = llvm.intr.smin(%4, %1) : (i64, i64) -> i64
    llvm.br ^bb1(%2 : i64)
  ^bb1(%6: i64):
    %7 = llvm.icmp "slt" %6, %arg4 : i64
    llvm.cond_br %7, ^bb2, ^bb3
  ^bb2:
    %8 = llvm.mul %6, %5 : i64
    %9 = llvm.getelementptr %arg2[%8] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %10 = llvm.load %9 : !llvm.ptr -> f64
    %11 = llvm.getelementptr %arg5[%6] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %10, %11 : f64, !llvm.ptr
    %12 = llvm.add %6, %1 : i64
    llvm.br ^bb1(%12 : i64)
  ^bb3:
    llvm.return %3 : i32
  }
  llvm.func internal @toy.kernel_2(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: !llvm.ptr, %arg5: i64, %arg6: !llvm.ptr, %arg7: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(0 : i32) : i32
    llvm.br ^bb1(%0 : i64)
  ^bb1(%3: i64):
    %4 = llvm.icmp "slt" %3, %arg3 : i64
    llvm.cond_br %4, ^bb2, ^bb3
  ^bb2:
    %5 = llvm.getelementptr %arg2[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %6 = llvm.load %5 : !llvm.ptr -> f64
    %7 = llvm.getelementptr %arg4[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %8 = llvm.load %7 : !llvm.ptr -> f64
    %9 = llvm.fmul %6, %8 : f64
    %10 = llvm.getelementptr %arg6[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %9, %10 : f64, !llvm.ptr
    %11 = llvm.add %3, %1 : i64
    llvm.br ^bb1(%11 : i64)
  ^bb3:
    llvm.return %2 : i32
  }
}
