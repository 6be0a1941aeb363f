#map = affine_map<(d0)[s0] -> (d0 + s0)>
module attributes {toy.thorough} {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 9007199254740992.0 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %c64 = arith.constant 64 : index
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
    %alloc_0 = memref.alloc() : memref<f64>
    %alloc_1 = memref.alloc() : memref<60000xf64>
    affine.for %arg0 = 0 to 60000 {
      %0 = arith.index_cast %arg0 : index to i64
      %1 = arith.sitofp %0 : i64 to f64
      %2 = arith.remf %1, %cst_2 : f64
      %3 = math.copysign %2, %cst_2 : f64
      %4 = arith.addf %2, %cst_2 : f64
      %5 = arith.cmpf une, %2, %3 : f64
      %6 = arith.select %5, %4, %3 : f64
      affine.store %6, %alloc_1[%arg0] : memref<60000xf64>
    } {toy.independent}
    %7 = memref.reinterpret_cast %alloc_1 to offset: [0], sizes: [200, 300], strides: [300, 1] : memref<60000xf64> to memref<200x300xf64>
    %alloc_2 = memref.alloc() : memref<200x200xf64>
    %alloca = memref.alloca() : memref<1xf64>
    affine.for %arg1 = 0 to 200 {
      affine.for %arg2 = 0 to 200 {
        affine.store %cst_0, %alloca[0] : memref<1xf64>
        affine.for %arg3 = 0 to 300 {
          %8 = affine.load %alloca[0] : memref<1xf64>
          %9 = affine.load %7[%arg1, %arg3] : memref<200x300xf64>
          %10 = affine.load %7[%arg2, %arg3] : memref<200x300xf64>
          %11 = arith.mulf %9, %10 fastmath<contract> : f64
          %12 = arith.addf %8, %11 fastmath<reassoc,contract> : f64
          affine.store %12, %alloca[0] : memref<1xf64>
        } {toy.reduction = 0.000000e+00 : f64}
        %13 = affine.load %alloca[0] : memref<1xf64>
        affine.store %13, %alloc_2[%arg1, %arg2] : memref<200x200xf64>
      } {toy.independent}
    } {toy.independent}
    %14 = memref.reinterpret_cast %alloc_2 to offset: [0], sizes: [40000], strides: [1] : memref<200x200xf64> to memref<40000xf64>
    %alloca_0 = memref.alloca() : memref<1xf64>
    affine.store %cst_0, %alloca_0[0] : memref<1xf64>
    affine.for %arg4 = 0 to 40000 {
      %15 = affine.load %alloca_0[0] : memref<1xf64>
      %16 = affine.load %14[%arg4] : memref<40000xf64>
      %17 = arith.addf %15, %16 fastmath<reassoc> : f64
      affine.store %17, %alloca_0[0] : memref<1xf64>
    } {toy.reduction = 0.000000e+00 : f64}
    %18 = affine.load %alloca_0[0] : memref<1xf64>
    memref.dealloc %alloc_2 : memref<200x200xf64>
    affine.store %18, %alloc_0[] : memref<f64>
    %alloca_1 = memref.alloca() : memref<1xf64>
    affine.store %cst_3, %alloca_1[0] : memref<1xf64>
    %alloca_2 = memref.alloca() : memref<1xf64>
    affine.for %arg5 = 0 to 300 {
      %19 = affine.load %alloca_1[0] : memref<1xf64>
      affine.store %cst_0, %alloca_2[0] : memref<1xf64>
      affine.for %arg6 = 0 to 200 {
        %20 = affine.load %alloca_2[0] : memref<1xf64>
        %21 = affine.load %7[%arg6, %arg5] : memref<200x300xf64>
        %22 = arith.mulf %21, %cst_1 : f64
        %23 = arith.addf %20, %22 fastmath<reassoc> : f64
        affine.store %23, %alloca_2[0] : memref<1xf64>
      } {toy.reduction = 0.000000e+00 : f64}
      %24 = affine.load %alloca_2[0] : memref<1xf64>
      %25 = arith.cmpf ogt, %19, %24 : f64
      %26 = arith.select %25, %19, %24 : f64
      %27 = arith.cmpf uno, %19, %19 : f64
      %28 = arith.select %27, %cst_4, %26 : f64
      affine.store %28, %alloca_1[0] : memref<1xf64>
    } {toy.reduction = 0xFFF0000000000000 : f64}
    %29 = affine.load %alloca_1[0] : memref<1xf64>
    memref.dealloc %alloc_1 : memref<60000xf64>
    affine.store %29, %alloc[] : memref<f64>
    toy.print_line ["", "", ""], %alloc_0, %alloc : memref<f64>, memref<f64>
    %alloc_3 = memref.alloc() : memref<5xf64>
    affine.store %cst_5, %alloc_3[0] : memref<5xf64>
    affine.store %cst_6, %alloc_3[1] : memref<5xf64>
    affine.store %cst_7, %alloc_3[2] : memref<5xf64>
    affine.store %cst_6, %alloc_3[3] : memref<5xf64>
    affine.store %cst_8, %alloc_3[4] : memref<5xf64>
    %30 = scf.for %arg7 = %c1 to %c5 step %c1 iter_args(%arg8 = %alloc_3) -> (memref<5xf64>) {
      toy.poll 7
      %31 = arith.addi %arg7, %c-1 : index
      %32 = memref.load %arg8[%31] : memref<5xf64>
      %33 = memref.load %arg8[%arg7] : memref<5xf64>
      %34 = arith.addf %32, %33 : f64
      memref.store %34, %arg8[%arg7] : memref<5xf64>
      scf.yield %arg8 : memref<5xf64>
    }
    %alloca_3 = memref.alloca() : memref<1xf64>
    affine.store %cst_0, %alloca_3[0] : memref<1xf64>
    affine.for %arg9 = 0 to 5 {
      %35 = affine.load %alloca_3[0] : memref<1xf64>
      %36 = affine.load %30[%arg9] : memref<5xf64>
      %37 = arith.cmpf ogt, %36, %cst_5 : f64
      %38 = arith.select %37, %cst_6, %cst_0 : f64
      %39 = arith.cmpf olt, %36, %cst_9 : f64
      %40 = arith.select %39, %cst_6, %cst_0 : f64
      %41 = arith.mulf %38, %40 : f64
      %42 = arith.cmpf une, %41, %cst_0 : f64
      %43 = arith.select %42, %cst_6, %cst_0 : f64
      %44 = arith.addf %35, %43 fastmath<reassoc> : f64
      affine.store %44, %alloca_3[0] : memref<1xf64>
    } {toy.reduction = 0.000000e+00 : f64}
    %45 = affine.load %alloca_3[0] : memref<1xf64>
    %46 = arith.cmpf ole, %45, %cst : f64
    %47 = math.floor %45 : f64
    %48 = arith.cmpf oeq, %45, %47 : f64
    %49 = arith.cmpf oge, %45, %cst_0 : f64
    %50 = arith.andi %46, %48 : i1
    %51 = arith.andi %50, %49 : i1
    %52 = toy.check %51, "a size must be a whole number, not negative and at most 2^53, but this is {}"(%45)
    %53 = arith.fptosi %45 : f64 to i64
    %54 = arith.index_cast %53 : i64 to index
    %55 = arith.addi %54, %c1 : index
    %56 = shape.assuming %52 -> (memref<?xf64>) {
      %alloc_4 = memref.alloc(%55) : memref<?xf64>
      func.call @kernel(%55, %alloc_4) : (index, memref<?xf64>) -> ()
      shape.assuming_yield %alloc_4 : memref<?xf64>
    }
    %57:2 = scf.for %arg10 = %c0 to %c5 step %c1 iter_args(%arg11 = %56, %arg12 = %c0) -> (memref<?xf64>, index) {
      toy.poll 65536
      %58 = arith.index_cast %arg10 : index to i64
      %59 = arith.sitofp %58 : i64 to f64
      %60 = memref.load %30[%arg10] : memref<5xf64>
      %61 = arith.cmpf ogt, %60, %cst_5 : f64
      %62 = arith.select %61, %cst_6, %cst_0 : f64
      %63 = memref.load %30[%arg10] : memref<5xf64>
      %64 = arith.cmpf olt, %63, %cst_9 : f64
      %65 = arith.select %64, %cst_6, %cst_0 : f64
      %66 = arith.mulf %62, %65 : f64
      %67 = arith.cmpf une, %66, %cst_0 : f64
      %68 = arith.select %67, %cst_6, %cst_0 : f64
      %69 = arith.fptosi %68 : f64 to i64
      %70 = arith.index_cast %69 : i64 to index
      %71 = arith.addi %arg12, %70 : index
      memref.store %59, %arg11[%arg12] : memref<?xf64>
      scf.yield %arg11, %71 : memref<?xf64>, index
    }
    %dim = memref.dim %57#0, %c0 : memref<?xf64>
    %72 = arith.minsi %54, %dim : index
    %73 = shape.assuming %52 -> (memref<?xf64>) {
      %alloc_5 = memref.alloc(%72) : memref<?xf64>
      func.call @kernel_0(%57#0, %72, %30, %alloc_5) : (memref<?xf64>, index, memref<5xf64>, memref<?xf64>) -> ()
      memref.dealloc %57#0 : memref<?xf64>
      memref.dealloc %30 : memref<5xf64>
      shape.assuming_yield %alloc_5 : memref<?xf64>
    }
    toy.print_line ["large ", ""], %73 : memref<?xf64>
    memref.dealloc %73 : memref<?xf64>
    %alloc_6 = memref.alloc() : memref<2xf64>
    affine.store %cst_6, %alloc_6[0] : memref<2xf64>
    affine.store %cst_1, %alloc_6[1] : memref<2xf64>
    %alloc_7 = memref.alloc(%c64) : memref<?xf64>
    %74:6 = scf.while (%arg13 = %cst_0, %arg14 = %alloc_6, %arg15 = %c0, %arg16 = %c0, %arg17 = %alloc_7, %arg18 = %c0) : (f64, memref<2xf64>, index, index, memref<?xf64>, index) -> (f64, memref<2xf64>, index, index, memref<?xf64>, index) {
      %75 = arith.cmpf une, %arg13, %cst_0 : f64
      %76 = arith.cmpi slt, %arg15, %c5 : index
      %77 = arith.select %75, %false, %76 : i1
      scf.condition(%77) %arg13, %arg14, %arg15, %arg16, %arg17, %arg18 : f64, memref<2xf64>, index, index, memref<?xf64>, index
    } do {
    ^bb0(%arg19: f64, %arg20: memref<2xf64>, %arg21: index, %arg22: index, %arg23: memref<?xf64>, %arg24: index):
      toy.poll 28
      %78 = arith.addi %arg21, %c1 : index
      %79 = arith.index_cast %arg21 : index to i64
      %80 = arith.sitofp %79 : i64 to f64
      %81 = arith.cmpf oeq, %80, %cst_5 : f64
      %82 = arith.select %81, %cst_6, %cst_0 : f64
      %83 = arith.cmpf une, %82, %cst_0 : f64
      %84:2 = scf.if %83 -> (f64, memref<2xf64>) {
        %alloc_8 = memref.alloc() : memref<2xf64>
        memref.copy %arg20, %alloc_8 : memref<2xf64> to memref<2xf64>
        scf.yield %cst_6, %alloc_8 : f64, memref<2xf64>
      } else {
        %85 = shape.assuming %52 -> (memref<2xf64>) {
          %alloc_9 = memref.alloc() : memref<2xf64>
          affine.for %arg25 = 0 to 2 {
            %86 = affine.load %arg20[%arg25] : memref<2xf64>
            %87 = arith.mulf %86, %86 : f64
            affine.store %87, %alloc_9[%arg25] : memref<2xf64>
          } {toy.independent}
          shape.assuming_yield %alloc_9 : memref<2xf64>
        }
        scf.yield %arg19, %85 : f64, memref<2xf64>
      }
      %88 = arith.addi %arg22, %c1 : index
      %89 = arith.addi %arg24, %c2 : index
      %90 = arith.addi %89, %c1 : index
      %dim_0 = memref.dim %arg23, %c0 : memref<?xf64>
      %91 = arith.cmpi sgt, %90, %dim_0 : index
      %92 = scf.if %91 -> (memref<?xf64>) {
        %93 = arith.addi %90, %90 : index
        %alloc_10 = memref.alloc(%93) : memref<?xf64>
        %94 = shape.assuming %52 -> (memref<?xf64>) {
          func.call @kernel_1(%arg23, %dim_0, %alloc_10) : (memref<?xf64>, index, memref<?xf64>) -> ()
          memref.dealloc %arg23 : memref<?xf64>
          shape.assuming_yield %alloc_10 : memref<?xf64>
        }
        scf.yield %94 : memref<?xf64>
      } else {
        scf.yield %arg23 : memref<?xf64>
      }
      %95 = shape.assuming %52 -> (memref<?xf64>) {
        func.call @kernel_2(%arg20, %arg24, %92) : (memref<2xf64>, index, memref<?xf64>) -> ()
        memref.dealloc %arg20 : memref<2xf64>
        shape.assuming_yield %92 : memref<?xf64>
      }
      %96 = arith.uitofp %83 : i1 to f64
      memref.store %96, %95[%89] : memref<?xf64>
      scf.yield %84#0, %84#1, %78, %88, %95, %90 : f64, memref<2xf64>, index, index, memref<?xf64>, index
    }
    memref.dealloc %74#1 : memref<2xf64>
    %97 = arith.mulf %cst_6, %cst_1 : f64
    %98 = shape.assuming %52 -> (memref<2xf64>) {
      %alloc_11 = memref.alloc() : memref<2xf64>
      affine.for %arg26 = 0 to 2 {
        affine.store %97, %alloc_11[%arg26] : memref<2xf64>
      } {toy.independent}
      shape.assuming_yield %alloc_11 : memref<2xf64>
    }
    %99:3 = scf.for %arg27 = %c0 to %74#3 step %c1 iter_args(%arg28 = %98, %arg29 = %74#4, %arg30 = %74#5) -> (memref<2xf64>, memref<?xf64>, index) {
      toy.poll 23
      %100 = arith.cmpi ule, %c1, %arg30 : index
      %101 = toy.check %100, "this takes more from a tape than is on it"
      %102 = arith.subi %arg30, %c1 : index
      %103 = memref.load %arg29[%102] : memref<?xf64>
      %104 = arith.cmpf une, %103, %cst_0 : f64
      %105 = arith.cmpi ule, %c2, %102 : index
      %106 = toy.check %105, "this takes more from a tape than is on it"
      %107 = arith.subi %102, %c2 : index
      %108 = shape.assuming %106 -> (memref<2xf64>) {
        %alloc_12 = memref.alloc() : memref<2xf64>
        func.call @kernel_3(%arg29, %107, %alloc_12) : (memref<?xf64>, index, memref<2xf64>) -> ()
        shape.assuming_yield %alloc_12 : memref<2xf64>
      }
      %109 = scf.if %104 -> (memref<2xf64>) {
        memref.dealloc %108 : memref<2xf64>
        scf.yield %arg28 : memref<2xf64>
      } else {
        %110 = shape.assuming %106 -> (memref<2xf64>) {
          %alloc_13 = memref.alloc() : memref<2xf64>
          affine.for %arg31 = 0 to 2 {
            %111 = affine.load %arg28[%arg31] : memref<2xf64>
            %112 = affine.load %108[%arg31] : memref<2xf64>
            %113 = arith.mulf %111, %112 : f64
            %114 = arith.addf %113, %113 : f64
            affine.store %114, %alloc_13[%arg31] : memref<2xf64>
          } {toy.independent}
          memref.dealloc %arg28 : memref<2xf64>
          memref.dealloc %108 : memref<2xf64>
          shape.assuming_yield %alloc_13 : memref<2xf64>
        }
        scf.yield %110 : memref<2xf64>
      }
      scf.yield %109, %arg29, %107 : memref<2xf64>, memref<?xf64>, index
    }
    memref.dealloc %99#1 : memref<?xf64>
    toy.print %99#0 : memref<2xf64>
    memref.dealloc %99#0 : memref<2xf64>
    memref.dealloc %alloc_0 : memref<f64>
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
  func.func private @kernel_0(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<5xf64>, %arg3: memref<?xf64> {llvm.noalias}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    affine.for %arg4 = 0 to %arg1 {
      %0 = affine.load %arg0[%arg4] : memref<?xf64>
      %1 = arith.fptosi %0 : f64 to i64
      %2 = arith.index_cast %1 : i64 to index
      %3 = arith.cmpi slt, %2, %c0 : index
      %4 = arith.addi %2, %c5 : index
      %5 = arith.select %3, %4, %2 : index
      %6 = memref.load %arg2[%5] : memref<5xf64>
      affine.store %6, %arg3[%arg4] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_1(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<?xf64> {llvm.noalias}) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xf64>
    affine.for %arg3 = 0 to %dim {
      %0 = affine.load %arg0[%arg3] : memref<?xf64>
      affine.store %0, %arg2[%arg3] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_2(%arg0: memref<2xf64>, %arg1: index, %arg2: memref<?xf64> {llvm.noalias}) {
    affine.for %arg3 = 0 to 2 {
      %0 = affine.apply #map(%arg3)[%arg1]
      %1 = affine.load %arg0[%arg3] : memref<2xf64>
      affine.store %1, %arg2[%0] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_3(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<2xf64> {llvm.noalias}) {
    affine.for %arg3 = 0 to 2 {
      %0 = affine.apply #map(%arg3)[%arg1]
      %1 = affine.load %arg0[%0] : memref<?xf64>
      affine.store %1, %arg2[%arg3] : memref<2xf64>
    } {toy.independent}
    return
  }
}
