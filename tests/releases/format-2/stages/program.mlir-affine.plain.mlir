#map = affine_map<(d0)[s0] -> (d0 + s0)>
module attributes {toy.thorough} {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c-1 = arith.constant -1 : index
    %cst = arith.constant 9007199254740992.0 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %c64 = arith.constant 64 : index
    %c2 = arith.constant 2 : index
    %cst_1 = arith.constant 2.000000e+00 : f64
    %cst_2 = arith.constant 7.000000e+00 : f64
    %cst_3 = arith.constant 0xFFF0000000000000 : f64
    %cst_4 = arith.constant 0x7FF8000000000000 : f64
    %cst_5 = arith.constant 3.000000e+00 : f64
    %cst_6 = arith.constant 1.000000e+00 : f64
    %cst_7 = arith.constant 4.000000e+00 : f64
    %cst_8 = arith.constant 5.000000e+00 : f64
    %cst_9 = arith.constant 1.000000e+01 : f64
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
    affine.store %cst_1, %alloc_11[] : memref<f64>
    %alloc_12 = memref.alloc() : memref<60000xf64>
    affine.for %arg0 = 0 to 60000 {
      %0 = arith.index_cast %arg0 : index to i64
      %1 = arith.sitofp %0 : i64 to f64
      affine.store %1, %alloc_12[%arg0] : memref<60000xf64>
    } {toy.independent}
    affine.store %cst_2, %alloc_10[] : memref<f64>
    %alloc_13 = memref.alloc() : memref<60000xf64>
    %2 = affine.load %alloc_10[] : memref<f64>
    affine.for %arg1 = 0 to 60000 {
      %3 = affine.load %alloc_12[%arg1] : memref<60000xf64>
      %4 = arith.remf %3, %2 : f64
      %5 = math.copysign %4, %2 : f64
      %6 = arith.addf %4, %2 : f64
      %7 = arith.cmpf une, %4, %5 : f64
      %8 = arith.select %7, %6, %5 : f64
      affine.store %8, %alloc_13[%arg1] : memref<60000xf64>
    } {toy.independent}
    memref.dealloc %alloc_12 : memref<60000xf64>
    %9 = memref.reinterpret_cast %alloc_13 to offset: [0], sizes: [200, 300], strides: [300, 1] : memref<60000xf64> to memref<200x300xf64>
    %alloc_14 = memref.alloc() : memref<300x200xf64>
    affine.for %arg2 = 0 to 300 {
      affine.for %arg3 = 0 to 200 {
        %10 = affine.load %9[%arg3, %arg2] : memref<200x300xf64>
        affine.store %10, %alloc_14[%arg2, %arg3] : memref<300x200xf64>
      } {toy.independent}
    } {toy.independent}
    %alloc_15 = memref.alloc() : memref<200x200xf64>
    %alloca = memref.alloca() : memref<1xf64>
    affine.for %arg4 = 0 to 200 {
      affine.for %arg5 = 0 to 200 {
        affine.store %cst_0, %alloca[0] : memref<1xf64>
        affine.for %arg6 = 0 to 300 {
          %11 = affine.load %alloca[0] : memref<1xf64>
          %12 = affine.load %9[%arg4, %arg6] : memref<200x300xf64>
          %13 = affine.load %alloc_14[%arg6, %arg5] : memref<300x200xf64>
          %14 = arith.mulf %12, %13 fastmath<contract> : f64
          %15 = arith.addf %11, %14 fastmath<reassoc,contract> : f64
          affine.store %15, %alloca[0] : memref<1xf64>
        } {toy.reduction = 0.000000e+00 : f64}
        %16 = affine.load %alloca[0] : memref<1xf64>
        affine.store %16, %alloc_15[%arg4, %arg5] : memref<200x200xf64>
      } {toy.independent}
    } {toy.independent}
    memref.dealloc %alloc_14 : memref<300x200xf64>
    %alloca_0 = memref.alloca() : memref<1xf64>
    affine.store %cst_0, %alloca_0[0] : memref<1xf64>
    affine.for %arg7 = 0 to 200 {
      affine.for %arg8 = 0 to 200 {
        %17 = affine.load %alloca_0[0] : memref<1xf64>
        %18 = affine.load %alloc_15[%arg7, %arg8] : memref<200x200xf64>
        %19 = arith.addf %17, %18 fastmath<reassoc> : f64
        affine.store %19, %alloca_0[0] : memref<1xf64>
      } {toy.reduction = 0.000000e+00 : f64}
    } {toy.reduction = 0.000000e+00 : f64}
    %20 = affine.load %alloca_0[0] : memref<1xf64>
    affine.store %20, %alloc_9[] : memref<f64>
    memref.dealloc %alloc_15 : memref<200x200xf64>
    %alloc_16 = memref.alloc() : memref<300x200xf64>
    affine.for %arg9 = 0 to 300 {
      affine.for %arg10 = 0 to 200 {
        %21 = affine.load %9[%arg10, %arg9] : memref<200x300xf64>
        affine.store %21, %alloc_16[%arg9, %arg10] : memref<300x200xf64>
      } {toy.independent}
    } {toy.independent}
    memref.dealloc %alloc_13 : memref<60000xf64>
    affine.store %cst_1, %alloc_8[] : memref<f64>
    %alloc_17 = memref.alloc() : memref<300x200xf64>
    %22 = affine.load %alloc_8[] : memref<f64>
    affine.for %arg11 = 0 to 300 {
      affine.for %arg12 = 0 to 200 {
        %23 = affine.load %alloc_16[%arg11, %arg12] : memref<300x200xf64>
        %24 = arith.mulf %23, %22 : f64
        affine.store %24, %alloc_17[%arg11, %arg12] : memref<300x200xf64>
      } {toy.independent}
    } {toy.independent}
    memref.dealloc %alloc_16 : memref<300x200xf64>
    %alloc_18 = memref.alloc() : memref<300xf64>
    %alloca_1 = memref.alloca() : memref<1xf64>
    affine.for %arg13 = 0 to 300 {
      affine.store %cst_0, %alloca_1[0] : memref<1xf64>
      affine.for %arg14 = 0 to 200 {
        %25 = affine.load %alloca_1[0] : memref<1xf64>
        %26 = affine.load %alloc_17[%arg13, %arg14] : memref<300x200xf64>
        %27 = arith.addf %25, %26 fastmath<reassoc> : f64
        affine.store %27, %alloca_1[0] : memref<1xf64>
      } {toy.reduction = 0.000000e+00 : f64}
      %28 = affine.load %alloca_1[0] : memref<1xf64>
      affine.store %28, %alloc_18[%arg13] : memref<300xf64>
    } {toy.independent}
    memref.dealloc %alloc_17 : memref<300x200xf64>
    %alloca_2 = memref.alloca() : memref<1xf64>
    affine.store %cst_3, %alloca_2[0] : memref<1xf64>
    affine.for %arg15 = 0 to 300 {
      %29 = affine.load %alloca_2[0] : memref<1xf64>
      %30 = affine.load %alloc_18[%arg15] : memref<300xf64>
      %31 = arith.cmpf ogt, %29, %30 : f64
      %32 = arith.select %31, %29, %30 : f64
      %33 = arith.cmpf uno, %29, %29 : f64
      %34 = arith.select %33, %cst_4, %32 : f64
      affine.store %34, %alloca_2[0] : memref<1xf64>
    } {toy.reduction = 0xFFF0000000000000 : f64}
    %35 = affine.load %alloca_2[0] : memref<1xf64>
    affine.store %35, %alloc_7[] : memref<f64>
    memref.dealloc %alloc_18 : memref<300xf64>
    toy.print_line ["", "", ""], %alloc_9, %alloc_7 : memref<f64>, memref<f64>
    %alloc_19 = memref.alloc() : memref<5xf64>
    affine.store %cst_5, %alloc_19[0] : memref<5xf64>
    affine.store %cst_6, %alloc_19[1] : memref<5xf64>
    affine.store %cst_7, %alloc_19[2] : memref<5xf64>
    affine.store %cst_6, %alloc_19[3] : memref<5xf64>
    affine.store %cst_8, %alloc_19[4] : memref<5xf64>
    %36 = scf.for %arg16 = %c1 to %c5 step %c1 iter_args(%arg17 = %alloc_19) -> (memref<5xf64>) {
      toy.poll 8
      %37 = arith.addi %arg16, %c-1 : index
      %38 = memref.load %arg17[%37] : memref<5xf64>
      %alloc_20 = memref.alloc() : memref<f64>
      affine.store %38, %alloc_20[] : memref<f64>
      %39 = memref.load %arg17[%arg16] : memref<5xf64>
      %alloc_21 = memref.alloc() : memref<f64>
      affine.store %39, %alloc_21[] : memref<f64>
      %alloc_22 = memref.alloc() : memref<f64>
      %40 = affine.load %alloc_20[] : memref<f64>
      %41 = affine.load %alloc_21[] : memref<f64>
      %42 = arith.addf %40, %41 : f64
      affine.store %42, %alloc_22[] : memref<f64>
      memref.dealloc %alloc_20 : memref<f64>
      memref.dealloc %alloc_21 : memref<f64>
      %43 = memref.load %alloc_22[] : memref<f64>
      memref.dealloc %alloc_22 : memref<f64>
      memref.store %43, %arg17[%arg16] : memref<5xf64>
      scf.yield %arg17 : memref<5xf64>
    }
    affine.store %cst_5, %alloc_6[] : memref<f64>
    %44 = affine.load %alloc_6[] : memref<f64>
    affine.for %arg18 = 0 to 5 {
      %45 = affine.load %36[%arg18] : memref<5xf64>
      %46 = arith.cmpf ogt, %45, %44 : f64
      %47 = arith.select %46, %cst_6, %cst_0 : f64
      affine.store %47, %alloc_5[%arg18] : memref<5xf64>
    } {toy.independent}
    affine.store %cst_9, %alloc_4[] : memref<f64>
    %48 = affine.load %alloc_4[] : memref<f64>
    affine.for %arg19 = 0 to 5 {
      %49 = affine.load %36[%arg19] : memref<5xf64>
      %50 = arith.cmpf olt, %49, %48 : f64
      %51 = arith.select %50, %cst_6, %cst_0 : f64
      affine.store %51, %alloc_3[%arg19] : memref<5xf64>
    } {toy.independent}
    affine.for %arg20 = 0 to 5 {
      %52 = affine.load %alloc_5[%arg20] : memref<5xf64>
      %53 = affine.load %alloc_3[%arg20] : memref<5xf64>
      %54 = arith.mulf %52, %53 : f64
      affine.store %54, %alloc_2[%arg20] : memref<5xf64>
    } {toy.independent}
    affine.store %cst_0, %alloc_1[] : memref<f64>
    %55 = affine.load %alloc_1[] : memref<f64>
    affine.for %arg21 = 0 to 5 {
      %56 = affine.load %alloc_2[%arg21] : memref<5xf64>
      %57 = arith.cmpf une, %56, %55 : f64
      %58 = arith.select %57, %cst_6, %cst_0 : f64
      affine.store %58, %alloc_0[%arg21] : memref<5xf64>
    } {toy.independent}
    %alloca_3 = memref.alloca() : memref<1xf64>
    affine.store %cst_0, %alloca_3[0] : memref<1xf64>
    affine.for %arg22 = 0 to 5 {
      %59 = affine.load %alloca_3[0] : memref<1xf64>
      %60 = affine.load %alloc_0[%arg22] : memref<5xf64>
      %61 = arith.addf %59, %60 fastmath<reassoc> : f64
      affine.store %61, %alloca_3[0] : memref<1xf64>
    } {toy.reduction = 0.000000e+00 : f64}
    %62 = affine.load %alloca_3[0] : memref<1xf64>
    affine.store %62, %alloc[] : memref<f64>
    %63 = memref.load %alloc[] : memref<f64>
    %64 = arith.cmpf ole, %63, %cst : f64
    %65 = math.floor %63 : f64
    %66 = arith.cmpf oeq, %63, %65 : f64
    %67 = arith.cmpf oge, %63, %cst_0 : f64
    %68 = arith.andi %64, %66 : i1
    %69 = arith.andi %68, %67 : i1
    %70 = toy.check %69, "a size must be a whole number, not negative and at most 2^53, but this is {}"(%63)
    %71 = arith.fptosi %63 : f64 to i64
    %72 = arith.index_cast %71 : i64 to index
    %73 = arith.addi %72, %c1 : index
    %74 = shape.assuming %70 -> (memref<?xf64>) {
      %alloc_23 = memref.alloc(%73) : memref<?xf64>
      func.call @kernel(%73, %alloc_23) : (index, memref<?xf64>) -> ()
      shape.assuming_yield %alloc_23 : memref<?xf64>
    }
    %75:2 = scf.for %arg23 = %c0 to %c5 step %c1 iter_args(%arg24 = %74, %arg25 = %c0) -> (memref<?xf64>, index) {
      toy.poll 65536
      %76 = shape.assuming %70 -> (memref<f64>) {
        %alloc_24 = memref.alloc() : memref<f64>
        %77 = arith.index_cast %arg23 : index to i64
        %78 = arith.sitofp %77 : i64 to f64
        affine.store %78, %alloc_24[] : memref<f64>
        shape.assuming_yield %alloc_24 : memref<f64>
      }
      %79 = memref.load %76[] : memref<f64>
      memref.dealloc %76 : memref<f64>
      %80 = memref.load %alloc_0[%arg23] : memref<5xf64>
      %81 = arith.fptosi %80 : f64 to i64
      %82 = arith.index_cast %81 : i64 to index
      %83 = arith.addi %arg25, %82 : index
      memref.store %79, %arg24[%arg25] : memref<?xf64>
      scf.yield %arg24, %83 : memref<?xf64>, index
    }
    %dim = memref.dim %75#0, %c0 : memref<?xf64>
    %84 = arith.minsi %72, %dim : index
    %85 = shape.assuming %70 -> (memref<?xf64>) {
      %alloc_25 = memref.alloc(%84) : memref<?xf64>
      func.call @kernel_0(%75#0, %84, %alloc_25) : (memref<?xf64>, index, memref<?xf64>) -> ()
      memref.dealloc %75#0 : memref<?xf64>
      shape.assuming_yield %alloc_25 : memref<?xf64>
    }
    %86 = shape.assuming %70 -> (memref<?xf64>) {
      %dim_0 = memref.dim %85, %c0 : memref<?xf64>
      %alloc_26 = memref.alloc(%dim_0) : memref<?xf64>
      func.call @kernel_1(%36, %85, %alloc_26) : (memref<5xf64>, memref<?xf64>, memref<?xf64>) -> ()
      memref.dealloc %36 : memref<5xf64>
      memref.dealloc %85 : memref<?xf64>
      shape.assuming_yield %alloc_26 : memref<?xf64>
    }
    toy.print_line ["large ", ""], %86 : memref<?xf64>
    memref.dealloc %86 : memref<?xf64>
    %alloc_27 = memref.alloc() : memref<2xf64>
    affine.store %cst_6, %alloc_27[0] : memref<2xf64>
    affine.store %cst_1, %alloc_27[1] : memref<2xf64>
    %alloc_28 = memref.alloc() : memref<f64>
    affine.store %cst_0, %alloc_28[] : memref<f64>
    %alloc_29 = memref.alloc(%c64) : memref<?xf64>
    %87:6 = scf.while (%arg26 = %alloc_28, %arg27 = %alloc_27, %arg28 = %c0, %arg29 = %c0, %arg30 = %alloc_29, %arg31 = %c0) : (memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index) -> (memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index) {
      %88 = memref.load %arg26[] : memref<f64>
      %89 = arith.cmpf une, %88, %cst_0 : f64
      %90 = arith.cmpi slt, %arg28, %c5 : index
      %91 = arith.select %89, %false, %90 : i1
      scf.condition(%91) %arg26, %arg27, %arg28, %arg29, %arg30, %arg31 : memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index
    } do {
    ^bb0(%arg32: memref<f64>, %arg33: memref<2xf64>, %arg34: index, %arg35: index, %arg36: memref<?xf64>, %arg37: index):
      toy.poll 30
      %92 = arith.addi %arg34, %c1 : index
      %93 = shape.assuming %70 -> (memref<f64>) {
        %alloc_30 = memref.alloc() : memref<f64>
        %94 = arith.index_cast %arg34 : index to i64
        %95 = arith.sitofp %94 : i64 to f64
        affine.store %95, %alloc_30[] : memref<f64>
        shape.assuming_yield %alloc_30 : memref<f64>
      }
      %alloc_31 = memref.alloc() : memref<f64>
      affine.store %cst_5, %alloc_31[] : memref<f64>
      %96 = shape.assuming %70 -> (memref<f64>) {
        %alloc_32 = memref.alloc() : memref<f64>
        %97 = affine.load %93[] : memref<f64>
        %98 = affine.load %alloc_31[] : memref<f64>
        %99 = arith.cmpf oeq, %97, %98 : f64
        %100 = arith.select %99, %cst_6, %cst_0 : f64
        affine.store %100, %alloc_32[] : memref<f64>
        memref.dealloc %93 : memref<f64>
        memref.dealloc %alloc_31 : memref<f64>
        shape.assuming_yield %alloc_32 : memref<f64>
      }
      %101 = memref.load %96[] : memref<f64>
      memref.dealloc %96 : memref<f64>
      %102 = arith.cmpf une, %101, %cst_0 : f64
      %103:2 = scf.if %102 -> (memref<f64>, memref<2xf64>) {
        memref.dealloc %arg32 : memref<f64>
        %alloc_33 = memref.alloc() : memref<f64>
        affine.store %cst_6, %alloc_33[] : memref<f64>
        %alloc_34 = memref.alloc() : memref<2xf64>
        memref.copy %arg33, %alloc_34 : memref<2xf64> to memref<2xf64>
        scf.yield %alloc_33, %alloc_34 : memref<f64>, memref<2xf64>
      } else {
        %104 = shape.assuming %70 -> (memref<2xf64>) {
          %alloc_35 = memref.alloc() : memref<2xf64>
          affine.for %arg38 = 0 to 2 {
            %105 = affine.load %arg33[%arg38] : memref<2xf64>
            %106 = arith.mulf %105, %105 : f64
            affine.store %106, %alloc_35[%arg38] : memref<2xf64>
          } {toy.independent}
          shape.assuming_yield %alloc_35 : memref<2xf64>
        }
        scf.yield %arg32, %104 : memref<f64>, memref<2xf64>
      }
      %107 = arith.addi %arg35, %c1 : index
      %108 = arith.addi %arg37, %c2 : index
      %109 = arith.addi %108, %c1 : index
      %dim_1 = memref.dim %arg36, %c0 : memref<?xf64>
      %110 = arith.cmpi sgt, %109, %dim_1 : index
      %111 = scf.if %110 -> (memref<?xf64>) {
        %112 = arith.addi %109, %109 : index
        %alloc_36 = memref.alloc(%112) : memref<?xf64>
        %113 = shape.assuming %70 -> (memref<?xf64>) {
          func.call @kernel_2(%arg36, %dim_1, %alloc_36) : (memref<?xf64>, index, memref<?xf64>) -> ()
          memref.dealloc %arg36 : memref<?xf64>
          shape.assuming_yield %alloc_36 : memref<?xf64>
        }
        scf.yield %113 : memref<?xf64>
      } else {
        scf.yield %arg36 : memref<?xf64>
      }
      %114 = shape.assuming %70 -> (memref<?xf64>) {
        func.call @kernel_3(%arg33, %arg37, %111) : (memref<2xf64>, index, memref<?xf64>) -> ()
        memref.dealloc %arg33 : memref<2xf64>
        shape.assuming_yield %111 : memref<?xf64>
      }
      %115 = arith.uitofp %102 : i1 to f64
      memref.store %115, %114[%108] : memref<?xf64>
      scf.yield %103#0, %103#1, %92, %107, %114, %109 : memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index
    }
    memref.dealloc %87#0 : memref<f64>
    memref.dealloc %87#1 : memref<2xf64>
    %alloc_37 = memref.alloc() : memref<f64>
    affine.store %cst_6, %alloc_37[] : memref<f64>
    %116 = shape.assuming %70 -> (memref<f64>) {
      %alloc_38 = memref.alloc() : memref<f64>
      %117 = affine.load %alloc_37[] : memref<f64>
      %118 = affine.load %alloc_11[] : memref<f64>
      %119 = arith.mulf %117, %118 : f64
      affine.store %119, %alloc_38[] : memref<f64>
      memref.dealloc %alloc_37 : memref<f64>
      memref.dealloc %alloc_11 : memref<f64>
      shape.assuming_yield %alloc_38 : memref<f64>
    }
    %120 = shape.assuming %70 -> (memref<2xf64>) {
      %alloc_39 = memref.alloc() : memref<2xf64>
      %121 = affine.load %116[] : memref<f64>
      affine.for %arg39 = 0 to 2 {
        affine.store %121, %alloc_39[%arg39] : memref<2xf64>
      } {toy.independent}
      memref.dealloc %116 : memref<f64>
      shape.assuming_yield %alloc_39 : memref<2xf64>
    }
    %122:3 = scf.for %arg40 = %c0 to %87#3 step %c1 iter_args(%arg41 = %120, %arg42 = %87#4, %arg43 = %87#5) -> (memref<2xf64>, memref<?xf64>, index) {
      toy.poll 30
      %123 = arith.cmpi ule, %c1, %arg43 : index
      %124 = toy.check %123, "this takes more from a tape than is on it"
      %125 = arith.subi %arg43, %c1 : index
      %126 = memref.load %arg42[%125] : memref<?xf64>
      %127 = arith.cmpf une, %126, %cst_0 : f64
      %128 = arith.cmpi ule, %c2, %125 : index
      %129 = toy.check %128, "this takes more from a tape than is on it"
      %130 = arith.subi %125, %c2 : index
      %131 = shape.assuming %129 -> (memref<2xf64>) {
        %alloc_40 = memref.alloc() : memref<2xf64>
        func.call @kernel_4(%arg42, %130, %alloc_40) : (memref<?xf64>, index, memref<2xf64>) -> ()
        shape.assuming_yield %alloc_40 : memref<2xf64>
      }
      %132 = scf.if %127 -> (memref<2xf64>) {
        memref.dealloc %131 : memref<2xf64>
        scf.yield %arg41 : memref<2xf64>
      } else {
        %133 = shape.assuming %129 -> (memref<2xf64>) {
          %alloc_41 = memref.alloc() : memref<2xf64>
          affine.for %arg44 = 0 to 2 {
            %134 = affine.load %arg41[%arg44] : memref<2xf64>
            %135 = affine.load %131[%arg44] : memref<2xf64>
            %136 = arith.mulf %134, %135 : f64
            affine.store %136, %alloc_41[%arg44] : memref<2xf64>
          } {toy.independent}
          shape.assuming_yield %alloc_41 : memref<2xf64>
        }
        %137 = shape.assuming %129 -> (memref<2xf64>) {
          %alloc_42 = memref.alloc() : memref<2xf64>
          affine.for %arg45 = 0 to 2 {
            %138 = affine.load %arg41[%arg45] : memref<2xf64>
            %139 = affine.load %131[%arg45] : memref<2xf64>
            %140 = arith.mulf %138, %139 : f64
            affine.store %140, %alloc_42[%arg45] : memref<2xf64>
          } {toy.independent}
          memref.dealloc %arg41 : memref<2xf64>
          memref.dealloc %131 : memref<2xf64>
          shape.assuming_yield %alloc_42 : memref<2xf64>
        }
        %141 = shape.assuming %129 -> (memref<2xf64>) {
          %alloc_43 = memref.alloc() : memref<2xf64>
          affine.for %arg46 = 0 to 2 {
            %142 = affine.load %133[%arg46] : memref<2xf64>
            %143 = affine.load %137[%arg46] : memref<2xf64>
            %144 = arith.addf %142, %143 : f64
            affine.store %144, %alloc_43[%arg46] : memref<2xf64>
          } {toy.independent}
          memref.dealloc %133 : memref<2xf64>
          memref.dealloc %137 : memref<2xf64>
          shape.assuming_yield %alloc_43 : memref<2xf64>
        }
        scf.yield %141 : memref<2xf64>
      }
      scf.yield %132, %arg42, %130 : memref<2xf64>, memref<?xf64>, index
    }
    memref.dealloc %122#1 : memref<?xf64>
    toy.print %122#0 : memref<2xf64>
    memref.dealloc %122#0 : memref<2xf64>
    memref.dealloc %alloc_10 : memref<f64>
    memref.dealloc %alloc_9 : memref<f64>
    memref.dealloc %alloc_8 : memref<f64>
    memref.dealloc %alloc_7 : memref<f64>
    memref.dealloc %alloc_6 : memref<f64>
    memref.dealloc %alloc_5 : memref<5xf64>
    memref.dealloc %alloc_4 : memref<f64>
    memref.dealloc %alloc_3 : memref<5xf64>
    memref.dealloc %alloc_2 : memref<5xf64>
    memref.dealloc %alloc_1 : memref<f64>
    memref.dealloc %alloc_0 : memref<5xf64>
    memref.dealloc %alloc : memref<f64>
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
}
