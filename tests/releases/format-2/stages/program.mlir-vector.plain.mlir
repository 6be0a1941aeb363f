#map = affine_map<(d0)[s0] -> (d0 + s0)>
module attributes {toy.thorough} {
  func.func @main() attributes {toy.cold} {
    %alloca = memref.alloca() : memref<1xf64>
    %0:14 = call @main.part(%alloca) : (memref<1xf64>) -> (memref<f64>, memref<5xf64>, memref<f64>, memref<5xf64>, memref<5xf64>, memref<f64>, memref<5xf64>, memref<f64>, memref<f64>, memref<f64>, memref<f64>, memref<f64>, memref<f64>, memref<300xf64>)
    %1:2 = call @main.part_0(%alloca, %0#8, %0#13, %0#10, %0#7, %0#6, %0#5, %0#4, %0#3, %0#2, %0#1, %0#0, %0#12) : (memref<1xf64>, memref<f64>, memref<300xf64>, memref<f64>, memref<f64>, memref<5xf64>, memref<f64>, memref<5xf64>, memref<5xf64>, memref<f64>, memref<5xf64>, memref<f64>, memref<f64>) -> (memref<2xf64>, memref<?xf64>)
    call @main.part_1(%1#1, %1#0, %0#11, %0#10, %0#9, %0#8, %0#7, %0#6, %0#5, %0#4, %0#3, %0#2, %0#1, %0#0) : (memref<?xf64>, memref<2xf64>, memref<f64>, memref<f64>, memref<f64>, memref<f64>, memref<f64>, memref<5xf64>, memref<f64>, memref<5xf64>, memref<5xf64>, memref<f64>, memref<5xf64>, memref<f64>) -> ()
    return
  }
  func.func private @kernel(%arg0: index, %arg1: memref<?xf64> {llvm.noalias}) {
    %cst = arith.constant 0.000000e+00 : f64
    affine.for %arg2 = 0 to %arg0 {
      affine.store %cst, %arg1[%arg2] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_0(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<?xf64> {llvm.noalias}) {
    affine.for %arg3 = 0 to %arg1 {
      %0 = affine.load %arg0[%arg3] : memref<?xf64>
      affine.store %0, %arg2[%arg3] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_1(%arg0: memref<5xf64>, %arg1: memref<?xf64>, %arg2: memref<?xf64> {llvm.noalias}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %dim = memref.dim %arg1, %c0 : memref<?xf64>
    affine.for %arg3 = 0 to %dim {
      %0 = affine.load %arg1[%arg3] : memref<?xf64>
      %1 = arith.fptosi %0 : f64 to i64
      %2 = arith.index_cast %1 : i64 to index
      %3 = arith.cmpi slt, %2, %c0 : index
      %4 = arith.addi %2, %c5 : index
      %5 = arith.select %3, %4, %2 : index
      %6 = memref.load %arg0[%5] : memref<5xf64>
      affine.store %6, %arg2[%arg3] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_2(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<?xf64> {llvm.noalias}) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xf64>
    affine.for %arg3 = 0 to %dim {
      %0 = affine.load %arg0[%arg3] : memref<?xf64>
      affine.store %0, %arg2[%arg3] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_3(%arg0: memref<2xf64>, %arg1: index, %arg2: memref<?xf64> {llvm.noalias}) {
    affine.for %arg3 = 0 to 2 {
      %0 = affine.apply #map(%arg3)[%arg1]
      %1 = affine.load %arg0[%arg3] : memref<2xf64>
      affine.store %1, %arg2[%0] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_4(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<2xf64> {llvm.noalias}) {
    affine.for %arg3 = 0 to 2 {
      %0 = affine.apply #map(%arg3)[%arg1]
      %1 = affine.load %arg0[%0] : memref<?xf64>
      affine.store %1, %arg2[%arg3] : memref<2xf64>
    } {toy.independent}
    return
  }
  func.func private @main.part(%arg0: memref<1xf64>) -> (memref<f64>, memref<5xf64>, memref<f64>, memref<5xf64>, memref<5xf64>, memref<f64>, memref<5xf64>, memref<f64>, memref<f64>, memref<f64>, memref<f64>, memref<f64>, memref<f64>, memref<300xf64>) {
    %cst = arith.constant 2.000000e+00 : f64
    %cst_0 = arith.constant 7.000000e+00 : f64
    %cst_1 = arith.constant 0.000000e+00 : f64
    %cst_2 = arith.constant 0xFFF0000000000000 : f64
    %cst_3 = arith.constant 0x7FF8000000000000 : f64
    %alloc = memref.alloc() : memref<f64>
    %alloc_0 = memref.alloc() : memref<5xf64>
    %alloc_1 = memref.alloc() : memref<f64>
    %alloc_2 = memref.alloc() : memref<5xf64>
    %alloc_3 = memref.alloc() : memref<5xf64>
    %alloc_4 = memref.alloc() : memref<f64>
    %alloc_5 = memref.alloc() : memref<5xf64>
    %alloc_6 = memref.alloc() : memref<f64>
    %alloc_7 = memref.alloc() : memref<f64>
    %alloc_8 = memref.alloc() : memref<f64>
    %alloc_9 = memref.alloc() : memref<f64>
    %alloc_10 = memref.alloc() : memref<f64>
    %alloc_11 = memref.alloc() : memref<f64>
    affine.store %cst, %alloc_11[] : memref<f64>
    %alloc_12 = memref.alloc() : memref<60000xf64>
    affine.for %arg1 = 0 to 60000 {
      %0 = arith.index_cast %arg1 : index to i64
      %1 = arith.sitofp %0 : i64 to f64
      affine.store %1, %alloc_12[%arg1] : memref<60000xf64>
    } {toy.independent}
    affine.store %cst_0, %alloc_10[] : memref<f64>
    %alloc_13 = memref.alloc() : memref<60000xf64>
    %2 = affine.load %alloc_10[] : memref<f64>
    affine.for %arg2 = 0 to 60000 {
      %3 = affine.load %alloc_12[%arg2] : memref<60000xf64>
      %4 = arith.remf %3, %2 : f64
      %5 = math.copysign %4, %2 : f64
      %6 = arith.addf %4, %2 : f64
      %7 = arith.cmpf une, %4, %5 : f64
      %8 = arith.select %7, %6, %5 : f64
      affine.store %8, %alloc_13[%arg2] : memref<60000xf64>
    } {toy.independent}
    memref.dealloc %alloc_12 : memref<60000xf64>
    %9 = memref.reinterpret_cast %alloc_13 to offset: [0], sizes: [200, 300], strides: [300, 1] : memref<60000xf64> to memref<200x300xf64>
    %alloc_14 = memref.alloc() : memref<300x200xf64>
    affine.for %arg3 = 0 to 300 {
      affine.for %arg4 = 0 to 200 {
        %10 = affine.load %9[%arg4, %arg3] : memref<200x300xf64>
        affine.store %10, %alloc_14[%arg3, %arg4] : memref<300x200xf64>
      } {toy.independent}
    } {toy.independent}
    %alloc_15 = memref.alloc() : memref<200x200xf64>
    %alloca = memref.alloca() : memref<1xf64>
    affine.for %arg5 = 0 to 200 {
      affine.for %arg6 = 0 to 200 {
        affine.store %cst_1, %alloca[0] : memref<1xf64>
        affine.for %arg7 = 0 to 300 {
          %11 = affine.load %alloca[0] : memref<1xf64>
          %12 = affine.load %9[%arg5, %arg7] : memref<200x300xf64>
          %13 = affine.load %alloc_14[%arg7, %arg6] : memref<300x200xf64>
          %14 = arith.mulf %12, %13 fastmath<contract> : f64
          %15 = arith.addf %11, %14 fastmath<reassoc,contract> : f64
          affine.store %15, %alloca[0] : memref<1xf64>
        } {toy.reduction = 0.000000e+00 : f64}
        %16 = affine.load %alloca[0] : memref<1xf64>
        affine.store %16, %alloc_15[%arg5, %arg6] : memref<200x200xf64>
      } {toy.independent}
    } {toy.independent}
    memref.dealloc %alloc_14 : memref<300x200xf64>
    %alloca_0 = memref.alloca() : memref<1xf64>
    affine.store %cst_1, %alloca_0[0] : memref<1xf64>
    affine.for %arg8 = 0 to 200 {
      affine.for %arg9 = 0 to 200 {
        %17 = affine.load %alloca_0[0] : memref<1xf64>
        %18 = affine.load %alloc_15[%arg8, %arg9] : memref<200x200xf64>
        %19 = arith.addf %17, %18 fastmath<reassoc> : f64
        affine.store %19, %alloca_0[0] : memref<1xf64>
      } {toy.reduction = 0.000000e+00 : f64}
    } {toy.reduction = 0.000000e+00 : f64}
    %20 = affine.load %alloca_0[0] : memref<1xf64>
    affine.store %20, %alloc_9[] : memref<f64>
    memref.dealloc %alloc_15 : memref<200x200xf64>
    %alloc_16 = memref.alloc() : memref<300x200xf64>
    affine.for %arg10 = 0 to 300 {
      affine.for %arg11 = 0 to 200 {
        %21 = affine.load %9[%arg11, %arg10] : memref<200x300xf64>
        affine.store %21, %alloc_16[%arg10, %arg11] : memref<300x200xf64>
      } {toy.independent}
    } {toy.independent}
    memref.dealloc %alloc_13 : memref<60000xf64>
    affine.store %cst, %alloc_8[] : memref<f64>
    %alloc_17 = memref.alloc() : memref<300x200xf64>
    %22 = affine.load %alloc_8[] : memref<f64>
    affine.for %arg12 = 0 to 300 {
      affine.for %arg13 = 0 to 200 {
        %23 = affine.load %alloc_16[%arg12, %arg13] : memref<300x200xf64>
        %24 = arith.mulf %23, %22 : f64
        affine.store %24, %alloc_17[%arg12, %arg13] : memref<300x200xf64>
      } {toy.independent}
    } {toy.independent}
    memref.dealloc %alloc_16 : memref<300x200xf64>
    %alloc_18 = memref.alloc() : memref<300xf64>
    %alloca_1 = memref.alloca() : memref<1xf64>
    affine.for %arg14 = 0 to 300 {
      affine.store %cst_1, %alloca_1[0] : memref<1xf64>
      affine.for %arg15 = 0 to 200 {
        %25 = affine.load %alloca_1[0] : memref<1xf64>
        %26 = affine.load %alloc_17[%arg14, %arg15] : memref<300x200xf64>
        %27 = arith.addf %25, %26 fastmath<reassoc> : f64
        affine.store %27, %alloca_1[0] : memref<1xf64>
      } {toy.reduction = 0.000000e+00 : f64}
      %28 = affine.load %alloca_1[0] : memref<1xf64>
      affine.store %28, %alloc_18[%arg14] : memref<300xf64>
    } {toy.independent}
    memref.dealloc %alloc_17 : memref<300x200xf64>
    affine.store %cst_2, %arg0[0] : memref<1xf64>
    affine.for %arg16 = 0 to 300 {
      %29 = affine.load %arg0[0] : memref<1xf64>
      %30 = affine.load %alloc_18[%arg16] : memref<300xf64>
      %31 = arith.cmpf ogt, %29, %30 : f64
      %32 = arith.select %31, %29, %30 : f64
      %33 = arith.cmpf uno, %29, %29 : f64
      %34 = arith.select %33, %cst_3, %32 : f64
      affine.store %34, %arg0[0] : memref<1xf64>
    } {toy.reduction = 0xFFF0000000000000 : f64}
    return %alloc, %alloc_0, %alloc_1, %alloc_2, %alloc_3, %alloc_4, %alloc_5, %alloc_6, %alloc_7, %alloc_8, %alloc_9, %alloc_10, %alloc_11, %alloc_18 : memref<f64>, memref<5xf64>, memref<f64>, memref<5xf64>, memref<5xf64>, memref<f64>, memref<5xf64>, memref<f64>, memref<f64>, memref<f64>, memref<f64>, memref<f64>, memref<f64>, memref<300xf64>
  }
  func.func private @main.part_0(%arg0: memref<1xf64>, %arg1: memref<f64>, %arg2: memref<300xf64>, %arg3: memref<f64>, %arg4: memref<f64>, %arg5: memref<5xf64>, %arg6: memref<f64>, %arg7: memref<5xf64>, %arg8: memref<5xf64>, %arg9: memref<f64>, %arg10: memref<5xf64>, %arg11: memref<f64>, %arg12: memref<f64>) -> (memref<2xf64>, memref<?xf64>) {
    %cst = arith.constant 3.000000e+00 : f64
    %cst_0 = arith.constant 1.000000e+00 : f64
    %cst_1 = arith.constant 4.000000e+00 : f64
    %cst_2 = arith.constant 5.000000e+00 : f64
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c-1 = arith.constant -1 : index
    %cst_3 = arith.constant 0.000000e+00 : f64
    %cst_4 = arith.constant 1.000000e+01 : f64
    %cst_5 = arith.constant 9007199254740992.0 : f64
    %c0 = arith.constant 0 : index
    %cst_6 = arith.constant 2.000000e+00 : f64
    %c64 = arith.constant 64 : index
    %false = arith.constant false
    %c2 = arith.constant 2 : index
    %0 = affine.load %arg0[0] : memref<1xf64>
    affine.store %0, %arg1[] : memref<f64>
    memref.dealloc %arg2 : memref<300xf64>
    toy.print_line ["", "", ""], %arg3, %arg1 : memref<f64>, memref<f64>
    %alloc = memref.alloc() : memref<5xf64>
    affine.store %cst, %alloc[0] : memref<5xf64>
    affine.store %cst_0, %alloc[1] : memref<5xf64>
    affine.store %cst_1, %alloc[2] : memref<5xf64>
    affine.store %cst_0, %alloc[3] : memref<5xf64>
    affine.store %cst_2, %alloc[4] : memref<5xf64>
    %1 = scf.for %arg13 = %c1 to %c5 step %c1 iter_args(%arg14 = %alloc) -> (memref<5xf64>) {
      toy.poll 8
      %2 = arith.addi %arg13, %c-1 : index
      %3 = memref.load %arg14[%2] : memref<5xf64>
      %alloc_0 = memref.alloc() : memref<f64>
      affine.store %3, %alloc_0[] : memref<f64>
      %4 = memref.load %arg14[%arg13] : memref<5xf64>
      %alloc_1 = memref.alloc() : memref<f64>
      affine.store %4, %alloc_1[] : memref<f64>
      %alloc_2 = memref.alloc() : memref<f64>
      %5 = affine.load %alloc_0[] : memref<f64>
      %6 = affine.load %alloc_1[] : memref<f64>
      %7 = arith.addf %5, %6 : f64
      affine.store %7, %alloc_2[] : memref<f64>
      memref.dealloc %alloc_0 : memref<f64>
      memref.dealloc %alloc_1 : memref<f64>
      %8 = memref.load %alloc_2[] : memref<f64>
      memref.dealloc %alloc_2 : memref<f64>
      memref.store %8, %arg14[%arg13] : memref<5xf64>
      scf.yield %arg14 : memref<5xf64>
    }
    affine.store %cst, %arg4[] : memref<f64>
    %9 = affine.load %arg4[] : memref<f64>
    affine.for %arg15 = 0 to 5 {
      %10 = affine.load %1[%arg15] : memref<5xf64>
      %11 = arith.cmpf ogt, %10, %9 : f64
      %12 = arith.select %11, %cst_0, %cst_3 : f64
      affine.store %12, %arg5[%arg15] : memref<5xf64>
    } {toy.independent}
    affine.store %cst_4, %arg6[] : memref<f64>
    %13 = affine.load %arg6[] : memref<f64>
    affine.for %arg16 = 0 to 5 {
      %14 = affine.load %1[%arg16] : memref<5xf64>
      %15 = arith.cmpf olt, %14, %13 : f64
      %16 = arith.select %15, %cst_0, %cst_3 : f64
      affine.store %16, %arg7[%arg16] : memref<5xf64>
    } {toy.independent}
    affine.for %arg17 = 0 to 5 {
      %17 = affine.load %arg5[%arg17] : memref<5xf64>
      %18 = affine.load %arg7[%arg17] : memref<5xf64>
      %19 = arith.mulf %17, %18 : f64
      affine.store %19, %arg8[%arg17] : memref<5xf64>
    } {toy.independent}
    affine.store %cst_3, %arg9[] : memref<f64>
    %20 = affine.load %arg9[] : memref<f64>
    affine.for %arg18 = 0 to 5 {
      %21 = affine.load %arg8[%arg18] : memref<5xf64>
      %22 = arith.cmpf une, %21, %20 : f64
      %23 = arith.select %22, %cst_0, %cst_3 : f64
      affine.store %23, %arg10[%arg18] : memref<5xf64>
    } {toy.independent}
    %alloca = memref.alloca() : memref<1xf64>
    affine.store %cst_3, %alloca[0] : memref<1xf64>
    affine.for %arg19 = 0 to 5 {
      %24 = affine.load %alloca[0] : memref<1xf64>
      %25 = affine.load %arg10[%arg19] : memref<5xf64>
      %26 = arith.addf %24, %25 fastmath<reassoc> : f64
      affine.store %26, %alloca[0] : memref<1xf64>
    } {toy.reduction = 0.000000e+00 : f64}
    %27 = affine.load %alloca[0] : memref<1xf64>
    affine.store %27, %arg11[] : memref<f64>
    %28 = memref.load %arg11[] : memref<f64>
    %29 = arith.cmpf ole, %28, %cst_5 : f64
    %30 = math.floor %28 : f64
    %31 = arith.cmpf oeq, %28, %30 : f64
    %32 = arith.cmpf oge, %28, %cst_3 : f64
    %33 = arith.andi %29, %31 : i1
    %34 = arith.andi %33, %32 : i1
    %35 = toy.check %34, "a size must be a whole number, not negative and at most 2^53, but this is {}"(%28)
    %36 = arith.fptosi %28 : f64 to i64
    %37 = arith.index_cast %36 : i64 to index
    %38 = arith.addi %37, %c1 : index
    %alloc_3 = memref.alloc(%38) : memref<?xf64>
    call @kernel(%38, %alloc_3) : (index, memref<?xf64>) -> ()
    %39:2 = scf.for %arg20 = %c0 to %c5 step %c1 iter_args(%arg21 = %alloc_3, %arg22 = %c0) -> (memref<?xf64>, index) {
      toy.poll 65536
      %alloc_4 = memref.alloc() : memref<f64>
      %40 = arith.index_cast %arg20 : index to i64
      %41 = arith.sitofp %40 : i64 to f64
      affine.store %41, %alloc_4[] : memref<f64>
      %42 = memref.load %alloc_4[] : memref<f64>
      memref.dealloc %alloc_4 : memref<f64>
      %43 = memref.load %arg10[%arg20] : memref<5xf64>
      %44 = arith.fptosi %43 : f64 to i64
      %45 = arith.index_cast %44 : i64 to index
      %46 = arith.addi %arg22, %45 : index
      memref.store %42, %arg21[%arg22] : memref<?xf64>
      scf.yield %arg21, %46 : memref<?xf64>, index
    }
    %dim = memref.dim %39#0, %c0 : memref<?xf64>
    %47 = arith.minsi %37, %dim : index
    %alloc_5 = memref.alloc(%47) : memref<?xf64>
    call @kernel_0(%39#0, %47, %alloc_5) : (memref<?xf64>, index, memref<?xf64>) -> ()
    memref.dealloc %39#0 : memref<?xf64>
    %dim_0 = memref.dim %alloc_5, %c0 : memref<?xf64>
    %alloc_6 = memref.alloc(%dim_0) : memref<?xf64>
    call @kernel_1(%1, %alloc_5, %alloc_6) : (memref<5xf64>, memref<?xf64>, memref<?xf64>) -> ()
    memref.dealloc %1 : memref<5xf64>
    memref.dealloc %alloc_5 : memref<?xf64>
    toy.print_line ["large ", ""], %alloc_6 : memref<?xf64>
    memref.dealloc %alloc_6 : memref<?xf64>
    %alloc_7 = memref.alloc() : memref<2xf64>
    affine.store %cst_0, %alloc_7[0] : memref<2xf64>
    affine.store %cst_6, %alloc_7[1] : memref<2xf64>
    %alloc_8 = memref.alloc() : memref<f64>
    affine.store %cst_3, %alloc_8[] : memref<f64>
    %alloc_9 = memref.alloc(%c64) : memref<?xf64>
    %48:6 = scf.while (%arg23 = %alloc_8, %arg24 = %alloc_7, %arg25 = %c0, %arg26 = %c0, %arg27 = %alloc_9, %arg28 = %c0) : (memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index) -> (memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index) {
      %49 = memref.load %arg23[] : memref<f64>
      %50 = arith.cmpf une, %49, %cst_3 : f64
      %51 = arith.cmpi slt, %arg25, %c5 : index
      %52 = arith.select %50, %false, %51 : i1
      scf.condition(%52) %arg23, %arg24, %arg25, %arg26, %arg27, %arg28 : memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index
    } do {
    ^bb0(%arg29: memref<f64>, %arg30: memref<2xf64>, %arg31: index, %arg32: index, %arg33: memref<?xf64>, %arg34: index):
      toy.poll 30
      %53 = arith.addi %arg31, %c1 : index
      %alloc_10 = memref.alloc() : memref<f64>
      %54 = arith.index_cast %arg31 : index to i64
      %55 = arith.sitofp %54 : i64 to f64
      affine.store %55, %alloc_10[] : memref<f64>
      %alloc_11 = memref.alloc() : memref<f64>
      affine.store %cst, %alloc_11[] : memref<f64>
      %alloc_12 = memref.alloc() : memref<f64>
      %56 = affine.load %alloc_10[] : memref<f64>
      %57 = affine.load %alloc_11[] : memref<f64>
      %58 = arith.cmpf oeq, %56, %57 : f64
      %59 = arith.select %58, %cst_0, %cst_3 : f64
      affine.store %59, %alloc_12[] : memref<f64>
      memref.dealloc %alloc_10 : memref<f64>
      memref.dealloc %alloc_11 : memref<f64>
      %60 = memref.load %alloc_12[] : memref<f64>
      memref.dealloc %alloc_12 : memref<f64>
      %61 = arith.cmpf une, %60, %cst_3 : f64
      %62:2 = scf.if %61 -> (memref<f64>, memref<2xf64>) {
        memref.dealloc %arg29 : memref<f64>
        %alloc_13 = memref.alloc() : memref<f64>
        affine.store %cst_0, %alloc_13[] : memref<f64>
        %alloc_14 = memref.alloc() : memref<2xf64>
        memref.copy %arg30, %alloc_14 : memref<2xf64> to memref<2xf64>
        scf.yield %alloc_13, %alloc_14 : memref<f64>, memref<2xf64>
      } else {
        %alloc_15 = memref.alloc() : memref<2xf64>
        affine.for %arg35 = 0 to 2 {
          %63 = affine.load %arg30[%arg35] : memref<2xf64>
          %64 = arith.mulf %63, %63 : f64
          affine.store %64, %alloc_15[%arg35] : memref<2xf64>
        } {toy.independent}
        scf.yield %arg29, %alloc_15 : memref<f64>, memref<2xf64>
      }
      %65 = arith.addi %arg32, %c1 : index
      %66 = arith.addi %arg34, %c2 : index
      %67 = arith.addi %66, %c1 : index
      %dim_1 = memref.dim %arg33, %c0 : memref<?xf64>
      %68 = arith.cmpi sgt, %67, %dim_1 : index
      %69 = scf.if %68 -> (memref<?xf64>) {
        %70 = arith.addi %67, %67 : index
        %alloc_16 = memref.alloc(%70) : memref<?xf64>
        func.call @kernel_2(%arg33, %dim_1, %alloc_16) : (memref<?xf64>, index, memref<?xf64>) -> ()
        memref.dealloc %arg33 : memref<?xf64>
        scf.yield %alloc_16 : memref<?xf64>
      } else {
        scf.yield %arg33 : memref<?xf64>
      }
      func.call @kernel_3(%arg30, %arg34, %69) : (memref<2xf64>, index, memref<?xf64>) -> ()
      memref.dealloc %arg30 : memref<2xf64>
      %71 = arith.uitofp %61 : i1 to f64
      memref.store %71, %69[%66] : memref<?xf64>
      scf.yield %62#0, %62#1, %53, %65, %69, %67 : memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index
    }
    memref.dealloc %48#0 : memref<f64>
    memref.dealloc %48#1 : memref<2xf64>
    %alloc_17 = memref.alloc() : memref<f64>
    affine.store %cst_0, %alloc_17[] : memref<f64>
    %alloc_18 = memref.alloc() : memref<f64>
    %72 = affine.load %alloc_17[] : memref<f64>
    %73 = affine.load %arg12[] : memref<f64>
    %74 = arith.mulf %72, %73 : f64
    affine.store %74, %alloc_18[] : memref<f64>
    memref.dealloc %alloc_17 : memref<f64>
    memref.dealloc %arg12 : memref<f64>
    %alloc_19 = memref.alloc() : memref<2xf64>
    %75 = affine.load %alloc_18[] : memref<f64>
    affine.for %arg36 = 0 to 2 {
      affine.store %75, %alloc_19[%arg36] : memref<2xf64>
    } {toy.independent}
    memref.dealloc %alloc_18 : memref<f64>
    %76:3 = scf.for %arg37 = %c0 to %48#3 step %c1 iter_args(%arg38 = %alloc_19, %arg39 = %48#4, %arg40 = %48#5) -> (memref<2xf64>, memref<?xf64>, index) {
      toy.poll 30
      %77 = arith.cmpi ule, %c1, %arg40 : index
      %78 = toy.check %77, "this takes more from a tape than is on it"
      %79 = arith.subi %arg40, %c1 : index
      %80 = memref.load %arg39[%79] : memref<?xf64>
      %81 = arith.cmpf une, %80, %cst_3 : f64
      %82 = arith.cmpi ule, %c2, %79 : index
      %83 = toy.check %82, "this takes more from a tape than is on it"
      %84 = arith.subi %79, %c2 : index
      %alloc_20 = memref.alloc() : memref<2xf64>
      func.call @kernel_4(%arg39, %84, %alloc_20) : (memref<?xf64>, index, memref<2xf64>) -> ()
      %85 = scf.if %81 -> (memref<2xf64>) {
        memref.dealloc %alloc_20 : memref<2xf64>
        scf.yield %arg38 : memref<2xf64>
      } else {
        %alloc_21 = memref.alloc() : memref<2xf64>
        affine.for %arg41 = 0 to 2 {
          %86 = affine.load %arg38[%arg41] : memref<2xf64>
          %87 = affine.load %alloc_20[%arg41] : memref<2xf64>
          %88 = arith.mulf %86, %87 : f64
          affine.store %88, %alloc_21[%arg41] : memref<2xf64>
        } {toy.independent}
        %alloc_22 = memref.alloc() : memref<2xf64>
        affine.for %arg42 = 0 to 2 {
          %89 = affine.load %arg38[%arg42] : memref<2xf64>
          %90 = affine.load %alloc_20[%arg42] : memref<2xf64>
          %91 = arith.mulf %89, %90 : f64
          affine.store %91, %alloc_22[%arg42] : memref<2xf64>
        } {toy.independent}
        memref.dealloc %arg38 : memref<2xf64>
        memref.dealloc %alloc_20 : memref<2xf64>
        %alloc_23 = memref.alloc() : memref<2xf64>
        affine.for %arg43 = 0 to 2 {
          %92 = affine.load %alloc_21[%arg43] : memref<2xf64>
          %93 = affine.load %alloc_22[%arg43] : memref<2xf64>
          %94 = arith.addf %92, %93 : f64
          affine.store %94, %alloc_23[%arg43] : memref<2xf64>
        } {toy.independent}
        memref.dealloc %alloc_21 : memref<2xf64>
        memref.dealloc %alloc_22 : memref<2xf64>
        scf.yield %alloc_23 : memref<2xf64>
      }
      scf.yield %85, %arg39, %84 : memref<2xf64>, memref<?xf64>, index
    }
    return %76#0, %76#1 : memref<2xf64>, memref<?xf64>
  }
  func.func private @main.part_1(%arg0: memref<?xf64>, %arg1: memref<2xf64>, %arg2: memref<f64>, %arg3: memref<f64>, %arg4: memref<f64>, %arg5: memref<f64>, %arg6: memref<f64>, %arg7: memref<5xf64>, %arg8: memref<f64>, %arg9: memref<5xf64>, %arg10: memref<5xf64>, %arg11: memref<f64>, %arg12: memref<5xf64>, %arg13: memref<f64>) attributes {toy.cold} {
    memref.dealloc %arg0 : memref<?xf64>
    toy.print %arg1 : memref<2xf64>
    memref.dealloc %arg1 : memref<2xf64>
    memref.dealloc %arg2 : memref<f64>
    memref.dealloc %arg3 : memref<f64>
    memref.dealloc %arg4 : memref<f64>
    memref.dealloc %arg5 : memref<f64>
    memref.dealloc %arg6 : memref<f64>
    memref.dealloc %arg7 : memref<5xf64>
    memref.dealloc %arg8 : memref<f64>
    memref.dealloc %arg9 : memref<5xf64>
    memref.dealloc %arg10 : memref<5xf64>
    memref.dealloc %arg11 : memref<f64>
    memref.dealloc %arg12 : memref<5xf64>
    memref.dealloc %arg13 : memref<f64>
    return
  }
}
