module attributes {toy.thorough} {
  llvm.func @toyrt.print(!llvm.ptr, !llvm.ptr, i64) -> i32
  llvm.mlir.global private constant @toyrt.string_49("program.toy:6:11: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_48("program.toy:6:11: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_47("program.toy:6:11: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_46("program.toy:4:3: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_45("program.toy:4:3: error: this takes more from a tape than is on it\00")
  llvm.mlir.global private constant @toyrt.string_44("program.toy:4:3: error: this takes more from a tape than is on it\00")
  llvm.mlir.global private constant @toyrt.string_43("program.toy:8:10: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_42("program.toy:8:17: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_41("program.toy:16:9: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_40("program.toy:4:3: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_39("program.toy:6:11: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_38("program.toy:5:5: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_37("program.toy:5:17: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_36("program.toy:5:10: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_35("program.toy:5:13: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_34("program.toy:4:3: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_33("program.toy:4:3: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_32("program.toy:4:3: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_31("program.toy:16:22: error: cannot allocate a tensor of shape 2: it needs 16 bytes\00")
  llvm.mlir.global private constant @toyrt.string_30("\0A\00")
  llvm.mlir.global private constant @toyrt.string_29("large \00")
  llvm.mlir.global private constant @toyrt.string_28("program.toy:15:21: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_27("program.toy:15:21: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.mlir.global private constant @toyrt.string_26("program.toy:15:21: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_25("program.toy:15:21: error: cannot allocate a tensor of shape \01: it needs \01 bytes\00")
  llvm.func @toyrt.fail(!llvm.ptr, !llvm.ptr) attributes {passthrough = ["cold"]}
  llvm.mlir.global private constant @toyrt.string_24("program.toy:15:21: error: a size must be a whole number, not negative and at most 2^53, but this is \01\00")
  llvm.mlir.global private constant @toyrt.string_23("program.toy:14:13: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_22("program.toy:14:13: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_21("program.toy:14:13: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.func @toyrt.poll(!llvm.ptr) -> i32 attributes {passthrough = ["cold"]}
  llvm.mlir.global private constant @toyrt.string_20("program.toy:14:20: error: cannot allocate a tensor of shape 5: it needs 40 bytes\00")
  llvm.func @toyrt.write(!llvm.ptr, i64, i64) -> i32
  llvm.mlir.global private constant @toyrt.string_19("\0A\00")
  llvm.func @toyrt.print_open(!llvm.ptr, !llvm.ptr, i64) -> i32
  llvm.mlir.global private constant @toyrt.string_18("program.toy:13:36: error: cannot allocate a tensor of shape 300: it needs 2400 bytes\00")
  llvm.mlir.global private constant @toyrt.string_17("program.toy:13:53: error: cannot allocate a tensor of shape 300x200: it needs 480000 bytes\00")
  llvm.mlir.global private constant @toyrt.string_16("program.toy:13:40: error: cannot allocate a tensor of shape 300x200: it needs 480000 bytes\00")
  llvm.mlir.global private constant @toyrt.string_15("program.toy:13:15: error: cannot allocate a tensor of shape 200x200: it needs 320000 bytes\00")
  llvm.mlir.global private constant @toyrt.string_14("program.toy:13:17: error: cannot allocate a tensor of shape 300x200: it needs 480000 bytes\00")
  llvm.func @toyrt.free(!llvm.ptr)
  llvm.mlir.global private constant @toyrt.string_13("program.toy:12:33: error: cannot allocate a tensor of shape 60000: it needs 480000 bytes\00")
  llvm.mlir.global private constant @toyrt.string_12("program.toy:12:19: error: cannot allocate a tensor of shape 60000: it needs 480000 bytes\00")
  llvm.mlir.global private constant @toyrt.string_11("program.toy:1:13: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_10("program.toy:12:35: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_9("program.toy:13:9: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_8("program.toy:13:55: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_7("program.toy:13:32: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_6("program.toy:15:29: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_5("program.toy:15:27: error: cannot allocate a tensor of shape 5: it needs 40 bytes\00")
  llvm.mlir.global private constant @toyrt.string_4("program.toy:15:41: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_3("program.toy:15:39: error: cannot allocate a tensor of shape 5: it needs 40 bytes\00")
  llvm.mlir.global private constant @toyrt.string_2("program.toy:15:32: error: cannot allocate a tensor of shape 5: it needs 40 bytes\00")
  llvm.mlir.global private constant @toyrt.string_1("program.toy:15:21: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.mlir.global private constant @toyrt.string_0("program.toy:15:21: error: cannot allocate a tensor of shape 5: it needs 40 bytes\00")
  llvm.func @toyrt.allocate(!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
  llvm.mlir.global private constant @toyrt.string("program.toy:15:21: error: cannot allocate a tensor of shape (): it needs 8 bytes\00")
  llvm.func internal @toy.main(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x f64 : (i64) -> !llvm.ptr
    %2 = llvm.mlir.constant(14 : i64) : i64
    %3 = llvm.alloca %2 x i64 : (i64) -> !llvm.ptr
    %4 = llvm.mlir.constant(0 : i32) : i32
    %5 = llvm.mlir.constant(1 : i32) : i32
    %6 = llvm.mlir.constant(3 : i64) : i64
    %7 = llvm.alloca %6 x i64 : (i64) -> !llvm.ptr
    %8 = llvm.call @toy.main.part(%arg0, %3, %1) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
    %9 = llvm.icmp "ne" %8, %4 : i32
    llvm.cond_br %9, ^bb4, ^bb1
  ^bb1:
    %10 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %11 = llvm.getelementptr %3[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %13 = llvm.getelementptr %3[2] : (!llvm.ptr) -> !llvm.ptr, i64
    %14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %15 = llvm.getelementptr %3[3] : (!llvm.ptr) -> !llvm.ptr, i64
    %16 = llvm.load %15 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %17 = llvm.getelementptr %3[4] : (!llvm.ptr) -> !llvm.ptr, i64
    %18 = llvm.load %17 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %19 = llvm.getelementptr %3[5] : (!llvm.ptr) -> !llvm.ptr, i64
    %20 = llvm.load %19 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %21 = llvm.getelementptr %3[6] : (!llvm.ptr) -> !llvm.ptr, i64
    %22 = llvm.load %21 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %23 = llvm.getelementptr %3[7] : (!llvm.ptr) -> !llvm.ptr, i64
    %24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %25 = llvm.getelementptr %3[8] : (!llvm.ptr) -> !llvm.ptr, i64
    %26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %27 = llvm.getelementptr %3[9] : (!llvm.ptr) -> !llvm.ptr, i64
    %28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %29 = llvm.getelementptr %3[10] : (!llvm.ptr) -> !llvm.ptr, i64
    %30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %31 = llvm.getelementptr %3[11] : (!llvm.ptr) -> !llvm.ptr, i64
    %32 = llvm.load %31 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %33 = llvm.getelementptr %3[12] : (!llvm.ptr) -> !llvm.ptr, i64
    %34 = llvm.load %33 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %35 = llvm.getelementptr %3[13] : (!llvm.ptr) -> !llvm.ptr, i64
    %36 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %37 = llvm.call @toy.main.part_0(%arg0, %7, %1, %26, %36, %30, %24, %22, %20, %18, %16, %14, %12, %10, %34) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
    %38 = llvm.icmp "ne" %37, %4 : i32
    llvm.cond_br %38, ^bb4, ^bb2
  ^bb2:
    %39 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %40 = llvm.getelementptr %7[1] : (!llvm.ptr) -> !llvm.ptr, i64
    %41 = llvm.load %40 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %42 = llvm.getelementptr %7[2] : (!llvm.ptr) -> !llvm.ptr, i64
    %43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> i64
    %44 = llvm.mlir.zero : !llvm.ptr
    %45 = llvm.call @toy.main.part_1(%arg0, %44, %41, %43, %39, %32, %30, %28, %26, %24, %22, %20, %18, %16, %14, %12, %10) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> i32
    %46 = llvm.icmp "ne" %45, %4 : i32
    llvm.cond_br %46, ^bb4, ^bb3
  ^bb3:
    llvm.return %4 : i32
  ^bb4:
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
  llvm.func internal @toy.kernel(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: !llvm.ptr, %arg4: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.mlir.constant(0 : i32) : i32
    llvm.br ^bb1(%0 : i64)
  ^bb1(%4: i64):
    %5 = llvm.icmp "slt" %4, %arg2 : i64
    llvm.cond_br %5, ^bb2, ^bb3
  ^bb2:
    %6 = llvm.getelementptr %arg3[%4] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %1, %6 : f64, !llvm.ptr
    %7 = llvm.add %4, %2 : i64
    llvm.br ^bb1(%7 : i64)
  ^bb3:
    llvm.return %3 : i32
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
    %5 = llvm.getelementptr %arg2[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %6 = llvm.load %5 : !llvm.ptr -> f64
    %7 = llvm.getelementptr %arg5[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %6, %7 : f64, !llvm.ptr
    %8 = llvm.add %3, %1 : i64
    llvm.br ^bb1(%8 : i64)
  ^bb3:
    llvm.return %2 : i32
  }
  llvm.func internal @toy.kernel_1(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: i64, %arg5: !llvm.ptr, %arg6: i64) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(5 : i64) : i64
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.mlir.constant(0 : i32) : i32
    llvm.br ^bb1(%0 : i64)
  ^bb1(%4: i64):
    %5 = llvm.icmp "slt" %4, %arg4 : i64
    llvm.cond_br %5, ^bb2, ^bb3
  ^bb2:
    %6 = llvm.getelementptr %arg3[%4] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %7 = llvm.load %6 : !llvm.ptr -> f64
    %8 = llvm.fptosi %7 : f64 to i64
    %9 = llvm.icmp "slt" %8, %0 : i64
    %10 = llvm.add %8, %1 : i64
    %11 = llvm.select %9, %10, %8 : i1, i64
    %12 = llvm.getelementptr %arg2[%11] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %13 = llvm.load %12 : !llvm.ptr -> f64
    %14 = llvm.getelementptr %arg5[%4] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %13, %14 : f64, !llvm.ptr
    %15 = llvm.add %4, %2 : i64
    llvm.br ^bb1(%15 : i64)
  ^bb3:
    llvm.return %3 : i32
  }
  llvm.func internal @toy.kernel_2(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr, %arg6: i64) -> i32 attributes {no_inline} {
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
    %7 = llvm.getelementptr %arg5[%3] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %6, %7 : f64, !llvm.ptr
    %8 = llvm.add %3, %1 : i64
    llvm.br ^bb1(%8 : i64)
  ^bb3:
    llvm.return %2 : i32
  }
  llvm.func internal @toy.kernel_3(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: !llvm.ptr, %arg5: i64) -> i32 attributes {no_inline} {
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
  llvm.func internal @toy.kernel_4(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: i64, %arg5: !llvm.ptr) -> i32 attributes {no_inline} {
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
  llvm.func internal @toy.main.part(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(8.000000e+00 : f64) : f64
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(4.000000e+01 : f64) : f64
    %3 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %4 = llvm.mlir.constant(4.800000e+05 : f64) : f64
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.constant(60000 : i64) : i64
    %7 = llvm.mlir.constant(1 : i64) : i64
    %8 = llvm.mlir.constant(7.000000e+00 : f64) : f64
    %9 = llvm.mlir.constant(300 : i64) : i64
    %10 = llvm.mlir.constant(200 : i64) : i64
    %11 = llvm.mlir.constant(300 : i64) : i64
    %12 = llvm.mlir.constant(200 : i64) : i64
    %13 = llvm.mlir.constant(3.200000e+05 : f64) : f64
    %14 = llvm.mlir.constant(1 : i64) : i64
    %15 = llvm.alloca %14 x f64 : (i64) -> !llvm.ptr
    %16 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %17 = llvm.alloca %14 x f64 : (i64) -> !llvm.ptr
    %18 = llvm.mlir.constant(2.400000e+03 : f64) : f64
    %19 = llvm.alloca %14 x f64 : (i64) -> !llvm.ptr
    %20 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    %21 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
    %22 = llvm.mlir.constant(0 : i32) : i32
    %23 = llvm.mlir.addressof @toyrt.string : !llvm.ptr
    %24 = llvm.call @toyrt.allocate(%arg0, %0, %23) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %25 = llvm.mlir.zero : !llvm.ptr
    %26 = llvm.icmp "eq" %24, %25 : !llvm.ptr
    llvm.cond_br %26, ^bb69, ^bb1
  ^bb1:
    %27 = llvm.mlir.addressof @toyrt.string_0 : !llvm.ptr
    %28 = llvm.call @toyrt.allocate(%arg0, %2, %27) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %29 = llvm.mlir.zero : !llvm.ptr
    %30 = llvm.icmp "eq" %28, %29 : !llvm.ptr
    llvm.cond_br %30, ^bb69, ^bb2
  ^bb2:
    %31 = llvm.mlir.addressof @toyrt.string_1 : !llvm.ptr
    %32 = llvm.call @toyrt.allocate(%arg0, %0, %31) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %33 = llvm.mlir.zero : !llvm.ptr
    %34 = llvm.icmp "eq" %32, %33 : !llvm.ptr
    llvm.cond_br %34, ^bb69, ^bb3
  ^bb3:
    %35 = llvm.mlir.addressof @toyrt.string_2 : !llvm.ptr
    %36 = llvm.call @toyrt.allocate(%arg0, %2, %35) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %37 = llvm.mlir.zero : !llvm.ptr
    %38 = llvm.icmp "eq" %36, %37 : !llvm.ptr
    llvm.cond_br %38, ^bb69, ^bb4
  ^bb4:
    %39 = llvm.mlir.addressof @toyrt.string_3 : !llvm.ptr
    %40 = llvm.call @toyrt.allocate(%arg0, %2, %39) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %41 = llvm.mlir.zero : !llvm.ptr
    %42 = llvm.icmp "eq" %40, %41 : !llvm.ptr
    llvm.cond_br %42, ^bb69, ^bb5
  ^bb5:
    %43 = llvm.mlir.addressof @toyrt.string_4 : !llvm.ptr
    %44 = llvm.call @toyrt.allocate(%arg0, %0, %43) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %45 = llvm.mlir.zero : !llvm.ptr
    %46 = llvm.icmp "eq" %44, %45 : !llvm.ptr
    llvm.cond_br %46, ^bb69, ^bb6
  ^bb6:
    %47 = llvm.mlir.addressof @toyrt.string_5 : !llvm.ptr
    %48 = llvm.call @toyrt.allocate(%arg0, %2, %47) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %49 = llvm.mlir.zero : !llvm.ptr
    %50 = llvm.icmp "eq" %48, %49 : !llvm.ptr
    llvm.cond_br %50, ^bb69, ^bb7
  ^bb7:
    %51 = llvm.mlir.addressof @toyrt.string_6 : !llvm.ptr
    %52 = llvm.call @toyrt.allocate(%arg0, %0, %51) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %53 = llvm.mlir.zero : !llvm.ptr
    %54 = llvm.icmp "eq" %52, %53 : !llvm.ptr
    llvm.cond_br %54, ^bb69, ^bb8
  ^bb8:
    %55 = llvm.mlir.addressof @toyrt.string_7 : !llvm.ptr
    %56 = llvm.call @toyrt.allocate(%arg0, %0, %55) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %57 = llvm.mlir.zero : !llvm.ptr
    %58 = llvm.icmp "eq" %56, %57 : !llvm.ptr
    llvm.cond_br %58, ^bb69, ^bb9
  ^bb9:
    %59 = llvm.mlir.addressof @toyrt.string_8 : !llvm.ptr
    %60 = llvm.call @toyrt.allocate(%arg0, %0, %59) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %61 = llvm.mlir.zero : !llvm.ptr
    %62 = llvm.icmp "eq" %60, %61 : !llvm.ptr
    llvm.cond_br %62, ^bb69, ^bb10
  ^bb10:
    %63 = llvm.mlir.addressof @toyrt.string_9 : !llvm.ptr
    %64 = llvm.call @toyrt.allocate(%arg0, %0, %63) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %65 = llvm.mlir.zero : !llvm.ptr
    %66 = llvm.icmp "eq" %64, %65 : !llvm.ptr
    llvm.cond_br %66, ^bb69, ^bb11
  ^bb11:
    %67 = llvm.mlir.addressof @toyrt.string_10 : !llvm.ptr
    %68 = llvm.call @toyrt.allocate(%arg0, %0, %67) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %69 = llvm.mlir.zero : !llvm.ptr
    %70 = llvm.icmp "eq" %68, %69 : !llvm.ptr
    llvm.cond_br %70, ^bb69, ^bb12
  ^bb12:
    %71 = llvm.mlir.addressof @toyrt.string_11 : !llvm.ptr
    %72 = llvm.call @toyrt.allocate(%arg0, %0, %71) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %73 = llvm.mlir.zero : !llvm.ptr
    %74 = llvm.icmp "eq" %72, %73 : !llvm.ptr
    llvm.cond_br %74, ^bb69, ^bb13
  ^bb13:
    llvm.store %3, %72 : f64, !llvm.ptr
    %75 = llvm.mlir.addressof @toyrt.string_12 : !llvm.ptr
    %76 = llvm.call @toyrt.allocate(%arg0, %4, %75) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %77 = llvm.mlir.zero : !llvm.ptr
    %78 = llvm.icmp "eq" %76, %77 : !llvm.ptr
    llvm.cond_br %78, ^bb69, ^bb14
  ^bb14:
    llvm.br ^bb15(%5 : i64)
  ^bb15(%79: i64):
    %80 = llvm.icmp "slt" %79, %6 : i64
    llvm.cond_br %80, ^bb16, ^bb17
  ^bb16:
    %81 = llvm.sitofp %79 : i64 to f64
    %82 = llvm.getelementptr %76[%79] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %81, %82 : f64, !llvm.ptr
    %83 = llvm.add %79, %7 : i64
    llvm.br ^bb15(%83 : i64)
  ^bb17:
    llvm.store %8, %68 : f64, !llvm.ptr
    %84 = llvm.mlir.addressof @toyrt.string_13 : !llvm.ptr
    %85 = llvm.call @toyrt.allocate(%arg0, %4, %84) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %86 = llvm.mlir.zero : !llvm.ptr
    %87 = llvm.icmp "eq" %85, %86 : !llvm.ptr
    llvm.cond_br %87, ^bb69, ^bb18
  ^bb18:
    %88 = llvm.load %68 : !llvm.ptr -> f64
    llvm.br ^bb19(%5 : i64)
  ^bb19(%89: i64):
    %90 = llvm.icmp "slt" %89, %6 : i64
    llvm.cond_br %90, ^bb20, ^bb21
  ^bb20:
    %91 = llvm.getelementptr %76[%89] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %92 = llvm.load %91 : !llvm.ptr -> f64
    %93 = llvm.frem %92, %88 : f64
    %94 = llvm.intr.copysign(%93, %88) : (f64, f64) -> f64
    %95 = llvm.fadd %93, %88 : f64
    %96 = llvm.fcmp "une" %93, %94 : f64
    %97 = llvm.select %96, %95, %94 : i1, f64
    %98 = llvm.getelementptr %85[%89] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %97, %98 : f64, !llvm.ptr
    %99 = llvm.add %89, %7 : i64
    llvm.br ^bb19(%99 : i64)
  ^bb21:
    llvm.call @toyrt.free(%76) : (!llvm.ptr) -> ()
    %100 = llvm.mlir.addressof @toyrt.string_14 : !llvm.ptr
    %101 = llvm.call @toyrt.allocate(%arg0, %4, %100) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %102 = llvm.mlir.zero : !llvm.ptr
    %103 = llvm.icmp "eq" %101, %102 : !llvm.ptr
    llvm.cond_br %103, ^bb69, ^bb22
  ^bb22:
    llvm.br ^bb23(%5 : i64)
  ^bb23(%104: i64):
    %105 = llvm.icmp "slt" %104, %9 : i64
    llvm.cond_br %105, ^bb24, ^bb28
  ^bb24:
    llvm.br ^bb25(%5 : i64)
  ^bb25(%106: i64):
    %107 = llvm.icmp "slt" %106, %10 : i64
    llvm.cond_br %107, ^bb26, ^bb27
  ^bb26:
    %108 = llvm.mul %106, %11 : i64
    %109 = llvm.add %108, %104 : i64
    %110 = llvm.getelementptr %85[%109] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %111 = llvm.load %110 : !llvm.ptr -> f64
    %112 = llvm.mul %104, %12 : i64
    %113 = llvm.add %112, %106 : i64
    %114 = llvm.getelementptr %101[%113] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %111, %114 : f64, !llvm.ptr
    %115 = llvm.add %106, %7 : i64
    llvm.br ^bb25(%115 : i64)
  ^bb27:
    %116 = llvm.add %104, %7 : i64
    llvm.br ^bb23(%116 : i64)
  ^bb28:
    %117 = llvm.mlir.addressof @toyrt.string_15 : !llvm.ptr
    %118 = llvm.call @toyrt.allocate(%arg0, %13, %117) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %119 = llvm.mlir.zero : !llvm.ptr
    %120 = llvm.icmp "eq" %118, %119 : !llvm.ptr
    llvm.cond_br %120, ^bb69, ^bb29
  ^bb29:
    llvm.br ^bb30(%5 : i64)
  ^bb30(%121: i64):
    %122 = llvm.icmp "slt" %121, %10 : i64
    llvm.cond_br %122, ^bb31, ^bb38
  ^bb31:
    llvm.br ^bb32(%5 : i64)
  ^bb32(%123: i64):
    %124 = llvm.icmp "slt" %123, %10 : i64
    llvm.cond_br %124, ^bb33, ^bb37
  ^bb33:
    llvm.store %16, %15 : f64, !llvm.ptr
    llvm.br ^bb34(%5 : i64)
  ^bb34(%125: i64):
    %126 = llvm.icmp "slt" %125, %9 : i64
    llvm.cond_br %126, ^bb35, ^bb36
  ^bb35:
    %127 = llvm.load %15 : !llvm.ptr -> f64
    %128 = llvm.mul %121, %11 : i64
    %129 = llvm.add %128, %125 : i64
    %130 = llvm.getelementptr %85[%129] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %131 = llvm.load %130 : !llvm.ptr -> f64
    %132 = llvm.mul %125, %12 : i64
    %133 = llvm.add %132, %123 : i64
    %134 = llvm.getelementptr %101[%133] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %135 = llvm.load %134 : !llvm.ptr -> f64
    %136 = llvm.fmul %131, %135 {fastmathFlags = #llvm.fastmath<contract>} : f64
    %137 = llvm.fadd %127, %136 {fastmathFlags = #llvm.fastmath<contract>} : f64
    llvm.store %137, %15 : f64, !llvm.ptr
    %138 = llvm.add %125, %7 : i64
    llvm.br ^bb34(%138 : i64)
  ^bb36:
    %139 = llvm.load %15 : !llvm.ptr -> f64
    %140 = llvm.mul %121, %12 : i64
    %141 = llvm.add %140, %123 : i64
    %142 = llvm.getelementptr %118[%141] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %139, %142 : f64, !llvm.ptr
    %143 = llvm.add %123, %7 : i64
    llvm.br ^bb32(%143 : i64)
  ^bb37:
    %144 = llvm.add %121, %7 : i64
    llvm.br ^bb30(%144 : i64)
  ^bb38:
    llvm.call @toyrt.free(%101) : (!llvm.ptr) -> ()
    llvm.store %16, %17 : f64, !llvm.ptr
    llvm.br ^bb39(%5 : i64)
  ^bb39(%145: i64):
    %146 = llvm.icmp "slt" %145, %10 : i64
    llvm.cond_br %146, ^bb40, ^bb44
  ^bb40:
    llvm.br ^bb41(%5 : i64)
  ^bb41(%147: i64):
    %148 = llvm.icmp "slt" %147, %10 : i64
    llvm.cond_br %148, ^bb42, ^bb43
  ^bb42:
    %149 = llvm.load %17 : !llvm.ptr -> f64
    %150 = llvm.mul %145, %12 : i64
    %151 = llvm.add %150, %147 : i64
    %152 = llvm.getelementptr %118[%151] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %153 = llvm.load %152 : !llvm.ptr -> f64
    %154 = llvm.fadd %149, %153 : f64
    llvm.store %154, %17 : f64, !llvm.ptr
    %155 = llvm.add %147, %7 : i64
    llvm.br ^bb41(%155 : i64)
  ^bb43:
    %156 = llvm.add %145, %7 : i64
    llvm.br ^bb39(%156 : i64)
  ^bb44:
    %157 = llvm.load %17 : !llvm.ptr -> f64
    llvm.store %157, %64 : f64, !llvm.ptr
    llvm.call @toyrt.free(%118) : (!llvm.ptr) -> ()
    %158 = llvm.mlir.addressof @toyrt.string_16 : !llvm.ptr
    %159 = llvm.call @toyrt.allocate(%arg0, %4, %158) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %160 = llvm.mlir.zero : !llvm.ptr
    %161 = llvm.icmp "eq" %159, %160 : !llvm.ptr
    llvm.cond_br %161, ^bb69, ^bb45
  ^bb45:
    llvm.br ^bb46(%5 : i64)
  ^bb46(%162: i64):
    %163 = llvm.icmp "slt" %162, %9 : i64
    llvm.cond_br %163, ^bb47, ^bb51
  ^bb47:
    llvm.br ^bb48(%5 : i64)
  ^bb48(%164: i64):
    %165 = llvm.icmp "slt" %164, %10 : i64
    llvm.cond_br %165, ^bb49, ^bb50
  ^bb49:
    %166 = llvm.mul %164, %11 : i64
    %167 = llvm.add %166, %162 : i64
    %168 = llvm.getelementptr %85[%167] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %169 = llvm.load %168 : !llvm.ptr -> f64
    %170 = llvm.mul %162, %12 : i64
    %171 = llvm.add %170, %164 : i64
    %172 = llvm.getelementptr %159[%171] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %169, %172 : f64, !llvm.ptr
    %173 = llvm.add %164, %7 : i64
    llvm.br ^bb48(%173 : i64)
  ^bb50:
    %174 = llvm.add %162, %7 : i64
    llvm.br ^bb46(%174 : i64)
  ^bb51:
    llvm.call @toyrt.free(%85) : (!llvm.ptr) -> ()
    llvm.store %3, %60 : f64, !llvm.ptr
    %175 = llvm.mlir.addressof @toyrt.string_17 : !llvm.ptr
    %176 = llvm.call @toyrt.allocate(%arg0, %4, %175) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %177 = llvm.mlir.zero : !llvm.ptr
    %178 = llvm.icmp "eq" %176, %177 : !llvm.ptr
    llvm.cond_br %178, ^bb69, ^bb52
  ^bb52:
    %179 = llvm.load %60 : !llvm.ptr -> f64
    llvm.br ^bb53(%5 : i64)
  ^bb53(%180: i64):
    %181 = llvm.icmp "slt" %180, %9 : i64
    llvm.cond_br %181, ^bb54, ^bb58
  ^bb54:
    llvm.br ^bb55(%5 : i64)
  ^bb55(%182: i64):
    %183 = llvm.icmp "slt" %182, %10 : i64
    llvm.cond_br %183, ^bb56, ^bb57
  ^bb56:
    %184 = llvm.mul %180, %12 : i64
    %185 = llvm.add %184, %182 : i64
    %186 = llvm.getelementptr %159[%185] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %187 = llvm.load %186 : !llvm.ptr -> f64
    %188 = llvm.fmul %187, %179 : f64
    %189 = llvm.mul %180, %12 : i64
    %190 = llvm.add %189, %182 : i64
    %191 = llvm.getelementptr %176[%190] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %188, %191 : f64, !llvm.ptr
    %192 = llvm.add %182, %7 : i64
    llvm.br ^bb55(%192 : i64)
  ^bb57:
    %193 = llvm.add %180, %7 : i64
    llvm.br ^bb53(%193 : i64)
  ^bb58:
    llvm.call @toyrt.free(%159) : (!llvm.ptr) -> ()
    %194 = llvm.mlir.addressof @toyrt.string_18 : !llvm.ptr
    %195 = llvm.call @toyrt.allocate(%arg0, %18, %194) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %196 = llvm.mlir.zero : !llvm.ptr
    %197 = llvm.icmp "eq" %195, %196 : !llvm.ptr
    llvm.cond_br %197, ^bb69, ^bb59
  ^bb59:
    llvm.br ^bb60(%5 : i64)
  ^bb60(%198: i64):
    %199 = llvm.icmp "slt" %198, %9 : i64
    llvm.cond_br %199, ^bb61, ^bb65
  ^bb61:
    llvm.store %16, %19 : f64, !llvm.ptr
    llvm.br ^bb62(%5 : i64)
  ^bb62(%200: i64):
    %201 = llvm.icmp "slt" %200, %10 : i64
    llvm.cond_br %201, ^bb63, ^bb64
  ^bb63:
    %202 = llvm.load %19 : !llvm.ptr -> f64
    %203 = llvm.mul %198, %12 : i64
    %204 = llvm.add %203, %200 : i64
    %205 = llvm.getelementptr %176[%204] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %206 = llvm.load %205 : !llvm.ptr -> f64
    %207 = llvm.fadd %202, %206 : f64
    llvm.store %207, %19 : f64, !llvm.ptr
    %208 = llvm.add %200, %7 : i64
    llvm.br ^bb62(%208 : i64)
  ^bb64:
    %209 = llvm.load %19 : !llvm.ptr -> f64
    %210 = llvm.getelementptr %195[%198] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %209, %210 : f64, !llvm.ptr
    %211 = llvm.add %198, %7 : i64
    llvm.br ^bb60(%211 : i64)
  ^bb65:
    llvm.call @toyrt.free(%176) : (!llvm.ptr) -> ()
    llvm.store %20, %arg2 : f64, !llvm.ptr
    llvm.br ^bb66(%5 : i64)
  ^bb66(%212: i64):
    %213 = llvm.icmp "slt" %212, %9 : i64
    llvm.cond_br %213, ^bb67, ^bb68
  ^bb67:
    %214 = llvm.load %arg2 : !llvm.ptr -> f64
    %215 = llvm.getelementptr %195[%212] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %216 = llvm.load %215 : !llvm.ptr -> f64
    %217 = llvm.fcmp "ogt" %214, %216 : f64
    %218 = llvm.select %217, %214, %216 : i1, f64
    %219 = llvm.fcmp "uno" %214, %214 : f64
    %220 = llvm.select %219, %21, %218 : i1, f64
    llvm.store %220, %arg2 : f64, !llvm.ptr
    %221 = llvm.add %212, %7 : i64
    llvm.br ^bb66(%221 : i64)
  ^bb68:
    llvm.store %24, %arg1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %222 = llvm.getelementptr %arg1[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %28, %222 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %223 = llvm.getelementptr %arg1[2] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %32, %223 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %224 = llvm.getelementptr %arg1[3] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %36, %224 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %225 = llvm.getelementptr %arg1[4] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %40, %225 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %226 = llvm.getelementptr %arg1[5] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %44, %226 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %227 = llvm.getelementptr %arg1[6] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %48, %227 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %228 = llvm.getelementptr %arg1[7] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %52, %228 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %229 = llvm.getelementptr %arg1[8] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %56, %229 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %230 = llvm.getelementptr %arg1[9] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %60, %230 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %231 = llvm.getelementptr %arg1[10] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %64, %231 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %232 = llvm.getelementptr %arg1[11] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %68, %232 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %233 = llvm.getelementptr %arg1[12] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %72, %233 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %234 = llvm.getelementptr %arg1[13] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %195, %234 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.return %22 : i32
  ^bb69:
    llvm.return %1 : i32
  }
  llvm.func internal @toy.main.part_0(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: !llvm.ptr, %arg5: !llvm.ptr, %arg6: !llvm.ptr, %arg7: !llvm.ptr, %arg8: !llvm.ptr, %arg9: !llvm.ptr, %arg10: !llvm.ptr, %arg11: !llvm.ptr, %arg12: !llvm.ptr, %arg13: !llvm.ptr, %arg14: !llvm.ptr) -> i32 attributes {no_inline} {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.mlir.constant(4.000000e+01 : f64) : f64
    %4 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %5 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %6 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %7 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %8 = llvm.mlir.constant(1 : i64) : i64
    %9 = llvm.mlir.constant(5 : i64) : i64
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.alloca %10 x i64 : (i64) -> !llvm.ptr
    llvm.store %0, %11 : i64, !llvm.ptr
    %12 = llvm.mlir.constant(8 : i64) : i64
    %13 = llvm.mlir.constant(65536 : i64) : i64
    %14 = llvm.mlir.constant(-1 : i64) : i64
    %15 = llvm.mlir.constant(-1 : i64) : i64
    %16 = llvm.mlir.constant(8.000000e+00 : f64) : f64
    %17 = llvm.mlir.constant(0 : i64) : i64
    %18 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %19 = llvm.mlir.constant(1.000000e+01 : f64) : f64
    %20 = llvm.alloca %10 x f64 : (i64) -> !llvm.ptr
    %21 = llvm.mlir.constant(9007199254740992.0 : f64) : f64
    %22 = llvm.mlir.constant(1.600000e+01 : f64) : f64
    %23 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %24 = llvm.mlir.constant(64 : i64) : i64
    %25 = llvm.mlir.constant(false) : i1
    %26 = llvm.mlir.constant(30 : i64) : i64
    %27 = llvm.mlir.constant(16 : i64) : i64
    %28 = llvm.mlir.constant(2 : i64) : i64
    %29 = llvm.load %arg2 : !llvm.ptr -> f64
    llvm.store %29, %arg3 : f64, !llvm.ptr
    llvm.call @toyrt.free(%arg4) : (!llvm.ptr) -> ()
    %30 = llvm.call @toyrt.print_open(%arg0, %arg5, %0) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %31 = llvm.icmp "ne" %30, %1 : i32
    llvm.cond_br %31, ^bb101, ^bb1
  ^bb1:
    %32 = llvm.call @toyrt.print_open(%arg0, %arg3, %0) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %33 = llvm.icmp "ne" %32, %1 : i32
    llvm.cond_br %33, ^bb101, ^bb2
  ^bb2:
    %34 = llvm.mlir.addressof @toyrt.string_19 : !llvm.ptr
    %35 = llvm.ptrtoint %34 : !llvm.ptr to i64
    %36 = llvm.call @toyrt.write(%arg0, %0, %35) : (!llvm.ptr, i64, i64) -> i32
    %37 = llvm.icmp "ne" %36, %1 : i32
    llvm.cond_br %37, ^bb101, ^bb3
  ^bb3:
    %38 = llvm.mlir.addressof @toyrt.string_20 : !llvm.ptr
    %39 = llvm.call @toyrt.allocate(%arg0, %3, %38) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %40 = llvm.mlir.zero : !llvm.ptr
    %41 = llvm.icmp "eq" %39, %40 : !llvm.ptr
    llvm.cond_br %41, ^bb101, ^bb4
  ^bb4:
    llvm.store %4, %39 : f64, !llvm.ptr
    %42 = llvm.getelementptr %39[1] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %5, %42 : f64, !llvm.ptr
    %43 = llvm.getelementptr %39[2] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %6, %43 : f64, !llvm.ptr
    %44 = llvm.getelementptr %39[3] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %5, %44 : f64, !llvm.ptr
    %45 = llvm.getelementptr %39[4] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %7, %45 : f64, !llvm.ptr
    llvm.br ^bb5(%8, %39 : i64, !llvm.ptr)
  ^bb5(%46: i64, %47: !llvm.ptr):
    %48 = llvm.icmp "slt" %46, %9 : i64
    llvm.cond_br %48, ^bb6, ^bb13
  ^bb6:
    %49 = llvm.load %11 : !llvm.ptr -> i64
    %50 = llvm.add %49, %12 : i64
    llvm.store %50, %11 : i64, !llvm.ptr
    %51 = llvm.icmp "sge" %50, %13 : i64
    llvm.cond_br %51, ^bb7, ^bb9
  ^bb7:
    %52 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %53 = llvm.icmp "ne" %52, %1 : i32
    llvm.cond_br %53, ^bb101, ^bb8
  ^bb8:
    %54 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %55 = llvm.load %54 : !llvm.ptr -> i64
    %56 = llvm.add %50, %55 : i64
    %57 = llvm.mul %56, %14 : i64
    %58 = llvm.load %11 : !llvm.ptr -> i64
    %59 = llvm.add %58, %57 : i64
    llvm.store %59, %11 : i64, !llvm.ptr
    llvm.br ^bb9
  ^bb9:
    %60 = llvm.add %46, %15 : i64
    %61 = llvm.getelementptr %47[%60] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %62 = llvm.load %61 : !llvm.ptr -> f64
    %63 = llvm.mlir.addressof @toyrt.string_21 : !llvm.ptr
    %64 = llvm.call @toyrt.allocate(%arg0, %16, %63) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %65 = llvm.mlir.zero : !llvm.ptr
    %66 = llvm.icmp "eq" %64, %65 : !llvm.ptr
    llvm.cond_br %66, ^bb101, ^bb10
  ^bb10:
    llvm.store %62, %64 : f64, !llvm.ptr
    %67 = llvm.getelementptr %47[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %68 = llvm.load %67 : !llvm.ptr -> f64
    %69 = llvm.mlir.addressof @toyrt.string_22 : !llvm.ptr
    %70 = llvm.call @toyrt.allocate(%arg0, %16, %69) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %71 = llvm.mlir.zero : !llvm.ptr
    %72 = llvm.icmp "eq" %70, %71 : !llvm.ptr
    llvm.cond_br %72, ^bb101, ^bb11
  ^bb11:
    llvm.store %68, %70 : f64, !llvm.ptr
    %73 = llvm.mlir.addressof @toyrt.string_23 : !llvm.ptr
    %74 = llvm.call @toyrt.allocate(%arg0, %16, %73) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %75 = llvm.mlir.zero : !llvm.ptr
    %76 = llvm.icmp "eq" %74, %75 : !llvm.ptr
    llvm.cond_br %76, ^bb101, ^bb12
  ^bb12:
    %77 = llvm.load %64 : !llvm.ptr -> f64
    %78 = llvm.load %70 : !llvm.ptr -> f64
    %79 = llvm.fadd %77, %78 : f64
    llvm.store %79, %74 : f64, !llvm.ptr
    llvm.call @toyrt.free(%64) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%70) : (!llvm.ptr) -> ()
    %80 = llvm.load %74 : !llvm.ptr -> f64
    llvm.call @toyrt.free(%74) : (!llvm.ptr) -> ()
    %81 = llvm.getelementptr %47[%46] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %80, %81 : f64, !llvm.ptr
    %82 = llvm.add %46, %8 : i64
    llvm.br ^bb5(%82, %47 : i64, !llvm.ptr)
  ^bb13:
    llvm.store %4, %arg6 : f64, !llvm.ptr
    %83 = llvm.load %arg6 : !llvm.ptr -> f64
    llvm.br ^bb14(%17 : i64)
  ^bb14(%84: i64):
    %85 = llvm.icmp "slt" %84, %9 : i64
    llvm.cond_br %85, ^bb15, ^bb16
  ^bb15:
    %86 = llvm.getelementptr %47[%84] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %87 = llvm.load %86 : !llvm.ptr -> f64
    %88 = llvm.fcmp "ogt" %87, %83 : f64
    %89 = llvm.select %88, %5, %18 : i1, f64
    %90 = llvm.getelementptr %arg7[%84] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %89, %90 : f64, !llvm.ptr
    %91 = llvm.add %84, %8 : i64
    llvm.br ^bb14(%91 : i64)
  ^bb16:
    llvm.store %19, %arg8 : f64, !llvm.ptr
    %92 = llvm.load %arg8 : !llvm.ptr -> f64
    llvm.br ^bb17(%17 : i64)
  ^bb17(%93: i64):
    %94 = llvm.icmp "slt" %93, %9 : i64
    llvm.cond_br %94, ^bb18, ^bb19
  ^bb18:
    %95 = llvm.getelementptr %47[%93] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %96 = llvm.load %95 : !llvm.ptr -> f64
    %97 = llvm.fcmp "olt" %96, %92 : f64
    %98 = llvm.select %97, %5, %18 : i1, f64
    %99 = llvm.getelementptr %arg9[%93] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %98, %99 : f64, !llvm.ptr
    %100 = llvm.add %93, %8 : i64
    llvm.br ^bb17(%100 : i64)
  ^bb19:
    llvm.br ^bb20(%17 : i64)
  ^bb20(%101: i64):
    %102 = llvm.icmp "slt" %101, %9 : i64
    llvm.cond_br %102, ^bb21, ^bb22
  ^bb21:
    %103 = llvm.getelementptr %arg7[%101] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %104 = llvm.load %103 : !llvm.ptr -> f64
    %105 = llvm.getelementptr %arg9[%101] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %106 = llvm.load %105 : !llvm.ptr -> f64
    %107 = llvm.fmul %104, %106 : f64
    %108 = llvm.getelementptr %arg10[%101] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %107, %108 : f64, !llvm.ptr
    %109 = llvm.add %101, %8 : i64
    llvm.br ^bb20(%109 : i64)
  ^bb22:
    llvm.store %18, %arg11 : f64, !llvm.ptr
    %110 = llvm.load %arg11 : !llvm.ptr -> f64
    llvm.br ^bb23(%17 : i64)
  ^bb23(%111: i64):
    %112 = llvm.icmp "slt" %111, %9 : i64
    llvm.cond_br %112, ^bb24, ^bb25
  ^bb24:
    %113 = llvm.getelementptr %arg10[%111] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %114 = llvm.load %113 : !llvm.ptr -> f64
    %115 = llvm.fcmp "une" %114, %110 : f64
    %116 = llvm.select %115, %5, %18 : i1, f64
    %117 = llvm.getelementptr %arg12[%111] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %116, %117 : f64, !llvm.ptr
    %118 = llvm.add %111, %8 : i64
    llvm.br ^bb23(%118 : i64)
  ^bb25:
    llvm.store %18, %20 : f64, !llvm.ptr
    llvm.br ^bb26(%17 : i64)
  ^bb26(%119: i64):
    %120 = llvm.icmp "slt" %119, %9 : i64
    llvm.cond_br %120, ^bb27, ^bb28
  ^bb27:
    %121 = llvm.load %20 : !llvm.ptr -> f64
    %122 = llvm.getelementptr %arg12[%119] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %123 = llvm.load %122 : !llvm.ptr -> f64
    %124 = llvm.fadd %121, %123 : f64
    llvm.store %124, %20 : f64, !llvm.ptr
    %125 = llvm.add %119, %8 : i64
    llvm.br ^bb26(%125 : i64)
  ^bb28:
    %126 = llvm.load %20 : !llvm.ptr -> f64
    llvm.store %126, %arg13 : f64, !llvm.ptr
    %127 = llvm.load %arg13 : !llvm.ptr -> f64
    %128 = llvm.fcmp "ole" %127, %21 : f64
    %129 = llvm.intr.floor(%127) : (f64) -> f64
    %130 = llvm.fcmp "oeq" %127, %129 : f64
    %131 = llvm.fcmp "oge" %127, %18 : f64
    %132 = llvm.and %128, %130 : i1
    %133 = llvm.and %132, %131 : i1
    llvm.cond_br %133, ^bb30, ^bb29
  ^bb29:
    llvm.store %127, %arg0 : f64, !llvm.ptr
    %134 = llvm.mlir.addressof @toyrt.string_24 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %134) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb101
  ^bb30:
    %135 = llvm.fptosi %127 : f64 to i64
    %136 = llvm.add %135, %8 : i64
    %137 = llvm.sitofp %136 : i64 to f64
    %138 = llvm.fmul %16, %137 : f64
    %139 = llvm.sitofp %136 : i64 to f64
    llvm.store %139, %arg0 : f64, !llvm.ptr
    %140 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %138, %140 : f64, !llvm.ptr
    %141 = llvm.mlir.addressof @toyrt.string_25 : !llvm.ptr
    %142 = llvm.call @toyrt.allocate(%arg0, %138, %141) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %143 = llvm.mlir.zero : !llvm.ptr
    %144 = llvm.icmp "eq" %142, %143 : !llvm.ptr
    llvm.cond_br %144, ^bb101, ^bb31
  ^bb31:
    %145 = llvm.mlir.zero : !llvm.ptr
    %146 = llvm.call @toy.kernel(%arg0, %145, %136, %142, %136) : (!llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    llvm.br ^bb32(%17, %142, %136, %17 : i64, !llvm.ptr, i64, i64)
  ^bb32(%147: i64, %148: !llvm.ptr, %149: i64, %150: i64):
    %151 = llvm.icmp "slt" %147, %9 : i64
    llvm.cond_br %151, ^bb33, ^bb38
  ^bb33:
    %152 = llvm.load %11 : !llvm.ptr -> i64
    %153 = llvm.add %152, %13 : i64
    llvm.store %153, %11 : i64, !llvm.ptr
    %154 = llvm.icmp "sge" %153, %13 : i64
    llvm.cond_br %154, ^bb34, ^bb36
  ^bb34:
    %155 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %156 = llvm.icmp "ne" %155, %1 : i32
    llvm.cond_br %156, ^bb101, ^bb35
  ^bb35:
    %157 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %158 = llvm.load %157 : !llvm.ptr -> i64
    %159 = llvm.add %153, %158 : i64
    %160 = llvm.mul %159, %14 : i64
    %161 = llvm.load %11 : !llvm.ptr -> i64
    %162 = llvm.add %161, %160 : i64
    llvm.store %162, %11 : i64, !llvm.ptr
    llvm.br ^bb36
  ^bb36:
    %163 = llvm.mlir.addressof @toyrt.string_26 : !llvm.ptr
    %164 = llvm.call @toyrt.allocate(%arg0, %16, %163) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %165 = llvm.mlir.zero : !llvm.ptr
    %166 = llvm.icmp "eq" %164, %165 : !llvm.ptr
    llvm.cond_br %166, ^bb101, ^bb37
  ^bb37:
    %167 = llvm.sitofp %147 : i64 to f64
    llvm.store %167, %164 : f64, !llvm.ptr
    %168 = llvm.load %164 : !llvm.ptr -> f64
    llvm.call @toyrt.free(%164) : (!llvm.ptr) -> ()
    %169 = llvm.getelementptr %arg12[%147] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %170 = llvm.load %169 : !llvm.ptr -> f64
    %171 = llvm.fptosi %170 : f64 to i64
    %172 = llvm.add %150, %171 : i64
    %173 = llvm.getelementptr %148[%150] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %168, %173 : f64, !llvm.ptr
    %174 = llvm.add %147, %8 : i64
    llvm.br ^bb32(%174, %148, %149, %172 : i64, !llvm.ptr, i64, i64)
  ^bb38:
    %175 = llvm.intr.smin(%135, %149) : (i64, i64) -> i64
    %176 = llvm.sitofp %175 : i64 to f64
    %177 = llvm.fmul %16, %176 : f64
    %178 = llvm.sitofp %175 : i64 to f64
    llvm.store %178, %arg0 : f64, !llvm.ptr
    %179 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %177, %179 : f64, !llvm.ptr
    %180 = llvm.mlir.addressof @toyrt.string_27 : !llvm.ptr
    %181 = llvm.call @toyrt.allocate(%arg0, %177, %180) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %182 = llvm.mlir.zero : !llvm.ptr
    %183 = llvm.icmp "eq" %181, %182 : !llvm.ptr
    llvm.cond_br %183, ^bb101, ^bb39
  ^bb39:
    %184 = llvm.mlir.zero : !llvm.ptr
    %185 = llvm.call @toy.kernel_0(%arg0, %184, %148, %149, %175, %181, %175) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64) -> i32
    llvm.call @toyrt.free(%148) : (!llvm.ptr) -> ()
    %186 = llvm.sitofp %175 : i64 to f64
    %187 = llvm.fmul %16, %186 : f64
    %188 = llvm.sitofp %175 : i64 to f64
    llvm.store %188, %arg0 : f64, !llvm.ptr
    %189 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %187, %189 : f64, !llvm.ptr
    %190 = llvm.mlir.addressof @toyrt.string_28 : !llvm.ptr
    %191 = llvm.call @toyrt.allocate(%arg0, %187, %190) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %192 = llvm.mlir.zero : !llvm.ptr
    %193 = llvm.icmp "eq" %191, %192 : !llvm.ptr
    llvm.cond_br %193, ^bb101, ^bb40
  ^bb40:
    %194 = llvm.mlir.zero : !llvm.ptr
    %195 = llvm.call @toy.kernel_1(%arg0, %194, %47, %181, %175, %191, %175) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    llvm.call @toyrt.free(%47) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%181) : (!llvm.ptr) -> ()
    %196 = llvm.mlir.addressof @toyrt.string_29 : !llvm.ptr
    %197 = llvm.ptrtoint %196 : !llvm.ptr to i64
    %198 = llvm.call @toyrt.write(%arg0, %0, %197) : (!llvm.ptr, i64, i64) -> i32
    %199 = llvm.icmp "ne" %198, %1 : i32
    llvm.cond_br %199, ^bb101, ^bb41
  ^bb41:
    llvm.store %175, %arg0 : i64, !llvm.ptr
    %200 = llvm.call @toyrt.print_open(%arg0, %191, %10) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %201 = llvm.icmp "ne" %200, %1 : i32
    llvm.cond_br %201, ^bb101, ^bb42
  ^bb42:
    %202 = llvm.mlir.addressof @toyrt.string_30 : !llvm.ptr
    %203 = llvm.ptrtoint %202 : !llvm.ptr to i64
    %204 = llvm.call @toyrt.write(%arg0, %0, %203) : (!llvm.ptr, i64, i64) -> i32
    %205 = llvm.icmp "ne" %204, %1 : i32
    llvm.cond_br %205, ^bb101, ^bb43
  ^bb43:
    llvm.call @toyrt.free(%191) : (!llvm.ptr) -> ()
    %206 = llvm.mlir.addressof @toyrt.string_31 : !llvm.ptr
    %207 = llvm.call @toyrt.allocate(%arg0, %22, %206) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %208 = llvm.mlir.zero : !llvm.ptr
    %209 = llvm.icmp "eq" %207, %208 : !llvm.ptr
    llvm.cond_br %209, ^bb101, ^bb44
  ^bb44:
    llvm.store %5, %207 : f64, !llvm.ptr
    %210 = llvm.getelementptr %207[1] : (!llvm.ptr) -> !llvm.ptr, f64
    llvm.store %23, %210 : f64, !llvm.ptr
    %211 = llvm.mlir.addressof @toyrt.string_32 : !llvm.ptr
    %212 = llvm.call @toyrt.allocate(%arg0, %16, %211) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %213 = llvm.mlir.zero : !llvm.ptr
    %214 = llvm.icmp "eq" %212, %213 : !llvm.ptr
    llvm.cond_br %214, ^bb101, ^bb45
  ^bb45:
    llvm.store %18, %212 : f64, !llvm.ptr
    %215 = llvm.sitofp %24 : i64 to f64
    %216 = llvm.fmul %16, %215 : f64
    %217 = llvm.sitofp %24 : i64 to f64
    llvm.store %217, %arg0 : f64, !llvm.ptr
    %218 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %216, %218 : f64, !llvm.ptr
    %219 = llvm.mlir.addressof @toyrt.string_33 : !llvm.ptr
    %220 = llvm.call @toyrt.allocate(%arg0, %216, %219) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %221 = llvm.mlir.zero : !llvm.ptr
    %222 = llvm.icmp "eq" %220, %221 : !llvm.ptr
    llvm.cond_br %222, ^bb101, ^bb46
  ^bb46:
    llvm.br ^bb47(%212, %207, %17, %17, %220, %24, %17 : !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64, i64)
  ^bb47(%223: !llvm.ptr, %224: !llvm.ptr, %225: i64, %226: i64, %227: !llvm.ptr, %228: i64, %229: i64):
    %230 = llvm.load %223 : !llvm.ptr -> f64
    %231 = llvm.fcmp "une" %230, %18 : f64
    %232 = llvm.icmp "slt" %225, %9 : i64
    %233 = llvm.select %231, %25, %232 : i1, i1
    llvm.cond_br %233, ^bb48, ^bb68
  ^bb48:
    %234 = llvm.load %11 : !llvm.ptr -> i64
    %235 = llvm.add %234, %26 : i64
    llvm.store %235, %11 : i64, !llvm.ptr
    %236 = llvm.icmp "sge" %235, %13 : i64
    llvm.cond_br %236, ^bb49, ^bb51
  ^bb49:
    %237 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %238 = llvm.icmp "ne" %237, %1 : i32
    llvm.cond_br %238, ^bb101, ^bb50
  ^bb50:
    %239 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %240 = llvm.load %239 : !llvm.ptr -> i64
    %241 = llvm.add %235, %240 : i64
    %242 = llvm.mul %241, %14 : i64
    %243 = llvm.load %11 : !llvm.ptr -> i64
    %244 = llvm.add %243, %242 : i64
    llvm.store %244, %11 : i64, !llvm.ptr
    llvm.br ^bb51
  ^bb51:
    %245 = llvm.add %225, %8 : i64
    %246 = llvm.mlir.addressof @toyrt.string_34 : !llvm.ptr
    %247 = llvm.call @toyrt.allocate(%arg0, %16, %246) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %248 = llvm.mlir.zero : !llvm.ptr
    %249 = llvm.icmp "eq" %247, %248 : !llvm.ptr
    llvm.cond_br %249, ^bb101, ^bb52
  ^bb52:
    %250 = llvm.sitofp %225 : i64 to f64
    llvm.store %250, %247 : f64, !llvm.ptr
    %251 = llvm.mlir.addressof @toyrt.string_35 : !llvm.ptr
    %252 = llvm.call @toyrt.allocate(%arg0, %16, %251) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %253 = llvm.mlir.zero : !llvm.ptr
    %254 = llvm.icmp "eq" %252, %253 : !llvm.ptr
    llvm.cond_br %254, ^bb101, ^bb53
  ^bb53:
    llvm.store %4, %252 : f64, !llvm.ptr
    %255 = llvm.mlir.addressof @toyrt.string_36 : !llvm.ptr
    %256 = llvm.call @toyrt.allocate(%arg0, %16, %255) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %257 = llvm.mlir.zero : !llvm.ptr
    %258 = llvm.icmp "eq" %256, %257 : !llvm.ptr
    llvm.cond_br %258, ^bb101, ^bb54
  ^bb54:
    %259 = llvm.load %247 : !llvm.ptr -> f64
    %260 = llvm.load %252 : !llvm.ptr -> f64
    %261 = llvm.fcmp "oeq" %259, %260 : f64
    %262 = llvm.select %261, %5, %18 : i1, f64
    llvm.store %262, %256 : f64, !llvm.ptr
    llvm.call @toyrt.free(%247) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%252) : (!llvm.ptr) -> ()
    %263 = llvm.load %256 : !llvm.ptr -> f64
    llvm.call @toyrt.free(%256) : (!llvm.ptr) -> ()
    %264 = llvm.fcmp "une" %263, %18 : f64
    llvm.cond_br %264, ^bb55, ^bb58
  ^bb55:
    llvm.call @toyrt.free(%223) : (!llvm.ptr) -> ()
    %265 = llvm.mlir.addressof @toyrt.string_37 : !llvm.ptr
    %266 = llvm.call @toyrt.allocate(%arg0, %16, %265) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %267 = llvm.mlir.zero : !llvm.ptr
    %268 = llvm.icmp "eq" %266, %267 : !llvm.ptr
    llvm.cond_br %268, ^bb101, ^bb56
  ^bb56:
    llvm.store %5, %266 : f64, !llvm.ptr
    %269 = llvm.mlir.addressof @toyrt.string_38 : !llvm.ptr
    %270 = llvm.call @toyrt.allocate(%arg0, %22, %269) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %271 = llvm.mlir.zero : !llvm.ptr
    %272 = llvm.icmp "eq" %270, %271 : !llvm.ptr
    llvm.cond_br %272, ^bb101, ^bb57
  ^bb57:
    "llvm.intr.memmove"(%270, %224, %27) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %273 = llvm.load %11 : !llvm.ptr -> i64
    %274 = llvm.add %273, %27 : i64
    llvm.store %274, %11 : i64, !llvm.ptr
    llvm.br ^bb63(%266, %270 : !llvm.ptr, !llvm.ptr)
  ^bb58:
    %275 = llvm.mlir.addressof @toyrt.string_39 : !llvm.ptr
    %276 = llvm.call @toyrt.allocate(%arg0, %22, %275) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %277 = llvm.mlir.zero : !llvm.ptr
    %278 = llvm.icmp "eq" %276, %277 : !llvm.ptr
    llvm.cond_br %278, ^bb101, ^bb59
  ^bb59:
    llvm.br ^bb60(%17 : i64)
  ^bb60(%279: i64):
    %280 = llvm.icmp "slt" %279, %28 : i64
    llvm.cond_br %280, ^bb61, ^bb62
  ^bb61:
    %281 = llvm.getelementptr %224[%279] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %282 = llvm.load %281 : !llvm.ptr -> f64
    %283 = llvm.fmul %282, %282 : f64
    %284 = llvm.getelementptr %276[%279] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %283, %284 : f64, !llvm.ptr
    %285 = llvm.add %279, %8 : i64
    llvm.br ^bb60(%285 : i64)
  ^bb62:
    llvm.br ^bb63(%223, %276 : !llvm.ptr, !llvm.ptr)
  ^bb63(%286: !llvm.ptr, %287: !llvm.ptr):
    %288 = llvm.add %226, %8 : i64
    %289 = llvm.add %229, %28 : i64
    %290 = llvm.add %289, %8 : i64
    %291 = llvm.icmp "sgt" %290, %228 : i64
    llvm.cond_br %291, ^bb64, ^bb66
  ^bb64:
    %292 = llvm.add %290, %290 : i64
    %293 = llvm.sitofp %292 : i64 to f64
    %294 = llvm.fmul %16, %293 : f64
    %295 = llvm.sitofp %292 : i64 to f64
    llvm.store %295, %arg0 : f64, !llvm.ptr
    %296 = llvm.getelementptr %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %294, %296 : f64, !llvm.ptr
    %297 = llvm.mlir.addressof @toyrt.string_40 : !llvm.ptr
    %298 = llvm.call @toyrt.allocate(%arg0, %294, %297) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %299 = llvm.mlir.zero : !llvm.ptr
    %300 = llvm.icmp "eq" %298, %299 : !llvm.ptr
    llvm.cond_br %300, ^bb101, ^bb65
  ^bb65:
    %301 = llvm.mlir.zero : !llvm.ptr
    %302 = llvm.call @toy.kernel_2(%arg0, %301, %227, %228, %228, %298, %292) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64) -> i32
    llvm.call @toyrt.free(%227) : (!llvm.ptr) -> ()
    llvm.br ^bb67(%298, %292 : !llvm.ptr, i64)
  ^bb66:
    llvm.br ^bb67(%227, %228 : !llvm.ptr, i64)
  ^bb67(%303: !llvm.ptr, %304: i64):
    %305 = llvm.mlir.zero : !llvm.ptr
    %306 = llvm.call @toy.kernel_3(%arg0, %305, %224, %229, %303, %304) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, !llvm.ptr, i64) -> i32
    llvm.call @toyrt.free(%224) : (!llvm.ptr) -> ()
    %307 = llvm.uitofp %264 : i1 to f64
    %308 = llvm.getelementptr %303[%289] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %307, %308 : f64, !llvm.ptr
    llvm.br ^bb47(%286, %287, %245, %288, %303, %304, %290 : !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr, i64, i64)
  ^bb68:
    llvm.call @toyrt.free(%223) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%224) : (!llvm.ptr) -> ()
    %309 = llvm.mlir.addressof @toyrt.string_41 : !llvm.ptr
    %310 = llvm.call @toyrt.allocate(%arg0, %16, %309) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %311 = llvm.mlir.zero : !llvm.ptr
    %312 = llvm.icmp "eq" %310, %311 : !llvm.ptr
    llvm.cond_br %312, ^bb101, ^bb69
  ^bb69:
    llvm.store %5, %310 : f64, !llvm.ptr
    %313 = llvm.mlir.addressof @toyrt.string_42 : !llvm.ptr
    %314 = llvm.call @toyrt.allocate(%arg0, %16, %313) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %315 = llvm.mlir.zero : !llvm.ptr
    %316 = llvm.icmp "eq" %314, %315 : !llvm.ptr
    llvm.cond_br %316, ^bb101, ^bb70
  ^bb70:
    %317 = llvm.load %310 : !llvm.ptr -> f64
    %318 = llvm.load %arg14 : !llvm.ptr -> f64
    %319 = llvm.fmul %317, %318 : f64
    llvm.store %319, %314 : f64, !llvm.ptr
    llvm.call @toyrt.free(%310) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg14) : (!llvm.ptr) -> ()
    %320 = llvm.mlir.addressof @toyrt.string_43 : !llvm.ptr
    %321 = llvm.call @toyrt.allocate(%arg0, %22, %320) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %322 = llvm.mlir.zero : !llvm.ptr
    %323 = llvm.icmp "eq" %321, %322 : !llvm.ptr
    llvm.cond_br %323, ^bb101, ^bb71
  ^bb71:
    %324 = llvm.load %314 : !llvm.ptr -> f64
    llvm.br ^bb72(%17 : i64)
  ^bb72(%325: i64):
    %326 = llvm.icmp "slt" %325, %28 : i64
    llvm.cond_br %326, ^bb73, ^bb74
  ^bb73:
    %327 = llvm.getelementptr %321[%325] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %324, %327 : f64, !llvm.ptr
    %328 = llvm.add %325, %8 : i64
    llvm.br ^bb72(%328 : i64)
  ^bb74:
    llvm.call @toyrt.free(%314) : (!llvm.ptr) -> ()
    llvm.br ^bb75(%17, %321, %227, %228, %229 : i64, !llvm.ptr, !llvm.ptr, i64, i64)
  ^bb75(%329: i64, %330: !llvm.ptr, %331: !llvm.ptr, %332: i64, %333: i64):
    %334 = llvm.icmp "slt" %329, %226 : i64
    llvm.cond_br %334, ^bb76, ^bb100
  ^bb76:
    %335 = llvm.load %11 : !llvm.ptr -> i64
    %336 = llvm.add %335, %26 : i64
    llvm.store %336, %11 : i64, !llvm.ptr
    %337 = llvm.icmp "sge" %336, %13 : i64
    llvm.cond_br %337, ^bb77, ^bb79
  ^bb77:
    %338 = llvm.call @toyrt.poll(%arg0) : (!llvm.ptr) -> i32
    %339 = llvm.icmp "ne" %338, %1 : i32
    llvm.cond_br %339, ^bb101, ^bb78
  ^bb78:
    %340 = llvm.getelementptr %arg0[97] : (!llvm.ptr) -> !llvm.ptr, i64
    %341 = llvm.load %340 : !llvm.ptr -> i64
    %342 = llvm.add %336, %341 : i64
    %343 = llvm.mul %342, %14 : i64
    %344 = llvm.load %11 : !llvm.ptr -> i64
    %345 = llvm.add %344, %343 : i64
    llvm.store %345, %11 : i64, !llvm.ptr
    llvm.br ^bb79
  ^bb79:
    %346 = llvm.icmp "ule" %8, %333 : i64
    llvm.cond_br %346, ^bb81, ^bb80
  ^bb80:
    %347 = llvm.mlir.addressof @toyrt.string_44 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %347) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb101
  ^bb81:
    %348 = llvm.sub %333, %8 : i64
    %349 = llvm.getelementptr %331[%348] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %350 = llvm.load %349 : !llvm.ptr -> f64
    %351 = llvm.fcmp "une" %350, %18 : f64
    %352 = llvm.icmp "ule" %28, %348 : i64
    llvm.cond_br %352, ^bb83, ^bb82
  ^bb82:
    %353 = llvm.mlir.addressof @toyrt.string_45 : !llvm.ptr
    llvm.call @toyrt.fail(%arg0, %353) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.br ^bb101
  ^bb83:
    %354 = llvm.sub %348, %28 : i64
    %355 = llvm.mlir.addressof @toyrt.string_46 : !llvm.ptr
    %356 = llvm.call @toyrt.allocate(%arg0, %22, %355) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %357 = llvm.mlir.zero : !llvm.ptr
    %358 = llvm.icmp "eq" %356, %357 : !llvm.ptr
    llvm.cond_br %358, ^bb101, ^bb84
  ^bb84:
    %359 = llvm.mlir.zero : !llvm.ptr
    %360 = llvm.call @toy.kernel_4(%arg0, %359, %331, %332, %354, %356) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64, i64, !llvm.ptr) -> i32
    llvm.cond_br %351, ^bb85, ^bb86
  ^bb85:
    llvm.call @toyrt.free(%356) : (!llvm.ptr) -> ()
    llvm.br ^bb99(%330 : !llvm.ptr)
  ^bb86:
    %361 = llvm.mlir.addressof @toyrt.string_47 : !llvm.ptr
    %362 = llvm.call @toyrt.allocate(%arg0, %22, %361) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %363 = llvm.mlir.zero : !llvm.ptr
    %364 = llvm.icmp "eq" %362, %363 : !llvm.ptr
    llvm.cond_br %364, ^bb101, ^bb87
  ^bb87:
    llvm.br ^bb88(%17 : i64)
  ^bb88(%365: i64):
    %366 = llvm.icmp "slt" %365, %28 : i64
    llvm.cond_br %366, ^bb89, ^bb90
  ^bb89:
    %367 = llvm.getelementptr %330[%365] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %368 = llvm.load %367 : !llvm.ptr -> f64
    %369 = llvm.getelementptr %356[%365] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %370 = llvm.load %369 : !llvm.ptr -> f64
    %371 = llvm.fmul %368, %370 : f64
    %372 = llvm.getelementptr %362[%365] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %371, %372 : f64, !llvm.ptr
    %373 = llvm.add %365, %8 : i64
    llvm.br ^bb88(%373 : i64)
  ^bb90:
    %374 = llvm.mlir.addressof @toyrt.string_48 : !llvm.ptr
    %375 = llvm.call @toyrt.allocate(%arg0, %22, %374) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %376 = llvm.mlir.zero : !llvm.ptr
    %377 = llvm.icmp "eq" %375, %376 : !llvm.ptr
    llvm.cond_br %377, ^bb101, ^bb91
  ^bb91:
    llvm.br ^bb92(%17 : i64)
  ^bb92(%378: i64):
    %379 = llvm.icmp "slt" %378, %28 : i64
    llvm.cond_br %379, ^bb93, ^bb94
  ^bb93:
    %380 = llvm.getelementptr %330[%378] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %381 = llvm.load %380 : !llvm.ptr -> f64
    %382 = llvm.getelementptr %356[%378] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %383 = llvm.load %382 : !llvm.ptr -> f64
    %384 = llvm.fmul %381, %383 : f64
    %385 = llvm.getelementptr %375[%378] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %384, %385 : f64, !llvm.ptr
    %386 = llvm.add %378, %8 : i64
    llvm.br ^bb92(%386 : i64)
  ^bb94:
    llvm.call @toyrt.free(%330) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%356) : (!llvm.ptr) -> ()
    %387 = llvm.mlir.addressof @toyrt.string_49 : !llvm.ptr
    %388 = llvm.call @toyrt.allocate(%arg0, %22, %387) : (!llvm.ptr, f64, !llvm.ptr) -> !llvm.ptr
    %389 = llvm.mlir.zero : !llvm.ptr
    %390 = llvm.icmp "eq" %388, %389 : !llvm.ptr
    llvm.cond_br %390, ^bb101, ^bb95
  ^bb95:
    llvm.br ^bb96(%17 : i64)
  ^bb96(%391: i64):
    %392 = llvm.icmp "slt" %391, %28 : i64
    llvm.cond_br %392, ^bb97, ^bb98
  ^bb97:
    %393 = llvm.getelementptr %362[%391] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %394 = llvm.load %393 : !llvm.ptr -> f64
    %395 = llvm.getelementptr %375[%391] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %396 = llvm.load %395 : !llvm.ptr -> f64
    %397 = llvm.fadd %394, %396 : f64
    %398 = llvm.getelementptr %388[%391] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %397, %398 : f64, !llvm.ptr
    %399 = llvm.add %391, %8 : i64
    llvm.br ^bb96(%399 : i64)
  ^bb98:
    llvm.call @toyrt.free(%362) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%375) : (!llvm.ptr) -> ()
    llvm.br ^bb99(%388 : !llvm.ptr)
  ^bb99(%400: !llvm.ptr):
    %401 = llvm.add %329, %8 : i64
    llvm.br ^bb75(%401, %400, %331, %332, %354 : i64, !llvm.ptr, !llvm.ptr, i64, i64)
  ^bb100:
    llvm.store %330, %arg1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %402 = llvm.getelementptr %arg1[1] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %331, %402 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %403 = llvm.getelementptr %arg1[2] : (!llvm.ptr) -> !llvm.ptr, i64
    llvm.store %332, %403 {alignment = 8 : i64} : i64, !llvm.ptr
    llvm.return %1 : i32
  ^bb101:
    llvm.return %2 : i32
  }
  llvm.func internal @toy.main.part_1(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: !llvm.ptr, %arg3: i64, %arg4: !llvm.ptr, %arg5: !llvm.ptr, %arg6: !llvm.ptr, %arg7: !llvm.ptr, %arg8: !llvm.ptr, %arg9: !llvm.ptr, %arg10: !llvm.ptr, %arg11: !llvm.ptr, %arg12: !llvm.ptr, %arg13: !llvm.ptr, %arg14: !llvm.ptr, %arg15: !llvm.ptr, %arg16: !llvm.ptr) -> i32 attributes {no_inline, optimize_none} {
    %0 = llvm.mlir.constant(2 : i64) : i64
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.mlir.constant(1 : i32) : i32
    llvm.call @toyrt.free(%arg2) : (!llvm.ptr) -> ()
    llvm.store %0, %arg0 : i64, !llvm.ptr
    %4 = llvm.call @toyrt.print(%arg0, %arg4, %1) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %5 = llvm.icmp "ne" %4, %2 : i32
    llvm.cond_br %5, ^bb2, ^bb1
  ^bb1:
    llvm.call @toyrt.free(%arg4) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg5) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg6) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg7) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg8) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg9) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg10) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg11) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg12) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg13) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg14) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg15) : (!llvm.ptr) -> ()
    llvm.call @toyrt.free(%arg16) : (!llvm.ptr) -> ()
    llvm.return %2 : i32
  ^bb2:
    llvm.return %3 : i32
  }
}
