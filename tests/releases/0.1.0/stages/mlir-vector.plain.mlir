#map = affine_map<(d0)[s0] -> (d0 + s0)>
#map1 = affine_map<()[s0] -> (s0 - 1, 1)>
#map2 = affine_map<(d0)[s0] -> (d0 * s0)>
module {
  memref.global "private" constant @__constant_17xf64 : memref<17xf64> = dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00, 9.000000e+00, 2.000000e+00, 6.000000e+00, 5.000000e+00, 3.000000e+00, 5.000000e+00, 8.000000e+00, 9.000000e+00, 7.000000e+00, 9.000000e+00, 3.000000e+00, 2.000000e+00]> {alignment = 64 : i64}
  func.func @main() {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 9007199254740992.0 : f64
    %c17 = arith.constant 17 : index
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant 1.7976931348623157e+308 : f64
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %cst_2 = arith.constant 7.000000e+00 : f64
    %cst_3 = arith.constant 2.000000e+00 : f64
    %cst_4 = arith.constant 1.000000e+00 : f64
    %cst_5 = arith.constant 0xFFF0000000000000 : f64
    %cst_6 = arith.constant 0x7FF8000000000000 : f64
    %cst_7 = arith.constant -1.000000e+00 : f64
    %alloc = memref.alloc() : memref<f64>
    %alloc_0 = memref.alloc() : memref<f64>
    %alloc_1 = memref.alloc() : memref<f64>
    %alloc_2 = memref.alloc() : memref<f64>
    %alloc_3 = memref.alloc() : memref<60000xf64>
    affine.for %arg0 = 0 to 60000 {
      %0 = arith.index_cast %arg0 : index to i64
      %1 = arith.sitofp %0 : i64 to f64
      affine.store %1, %alloc_3[%arg0] : memref<60000xf64>
    } {toy.independent}
    affine.store %cst_2, %alloc_2[] : memref<f64>
    %alloc_4 = memref.alloc() : memref<60000xf64>
    %2 = affine.load %alloc_2[] : memref<f64>
    affine.for %arg1 = 0 to 60000 {
      %3 = affine.load %alloc_3[%arg1] : memref<60000xf64>
      %4 = arith.remf %3, %2 : f64
      %5 = math.copysign %4, %2 : f64
      %6 = arith.cmpf une, %4, %5 : f64
      %7 = arith.addf %4, %2 : f64
      %8 = arith.select %6, %7, %5 : f64
      affine.store %8, %alloc_4[%arg1] : memref<60000xf64>
    } {toy.independent}
    memref.dealloc %alloc_3 : memref<60000xf64>
    %9 = memref.reinterpret_cast %alloc_4 to offset: [0], sizes: [200, 300], strides: [300, 1] : memref<60000xf64> to memref<200x300xf64>
    %alloc_5 = memref.alloc() : memref<300x200xf64>
    affine.for %arg2 = 0 to 300 {
      affine.for %arg3 = 0 to 200 {
        %10 = affine.load %9[%arg3, %arg2] : memref<200x300xf64>
        affine.store %10, %alloc_5[%arg2, %arg3] : memref<300x200xf64>
      } {toy.independent}
    } {toy.independent}
    %alloc_6 = memref.alloc() : memref<200x200xf64>
    %alloca = memref.alloca() : memref<1xf64>
    affine.for %arg4 = 0 to 200 {
      affine.for %arg5 = 0 to 200 {
        affine.store %cst, %alloca[0] : memref<1xf64>
        affine.for %arg6 = 0 to 300 {
          %11 = affine.load %alloca[0] : memref<1xf64>
          %12 = affine.load %9[%arg4, %arg6] : memref<200x300xf64>
          %13 = affine.load %alloc_5[%arg6, %arg5] : memref<300x200xf64>
          %14 = arith.mulf %12, %13 fastmath<contract> : f64
          %15 = arith.addf %11, %14 fastmath<reassoc,contract> : f64
          affine.store %15, %alloca[0] : memref<1xf64>
        } {toy.reduction = 0.000000e+00 : f64}
        %16 = affine.load %alloca[0] : memref<1xf64>
        affine.store %16, %alloc_6[%arg4, %arg5] : memref<200x200xf64>
      } {toy.independent}
    } {toy.independent}
    memref.dealloc %alloc_4 : memref<60000xf64>
    memref.dealloc %alloc_5 : memref<300x200xf64>
    %alloca_0 = memref.alloca() : memref<1xf64>
    affine.store %cst, %alloca_0[0] : memref<1xf64>
    affine.for %arg7 = 0 to 200 {
      affine.for %arg8 = 0 to 200 {
        %17 = affine.load %alloca_0[0] : memref<1xf64>
        %18 = affine.load %alloc_6[%arg7, %arg8] : memref<200x200xf64>
        %19 = arith.addf %17, %18 fastmath<reassoc> : f64
        affine.store %19, %alloca_0[0] : memref<1xf64>
      } {toy.reduction = 0.000000e+00 : f64}
    } {toy.reduction = 0.000000e+00 : f64}
    %20 = affine.load %alloca_0[0] : memref<1xf64>
    affine.store %20, %alloc_1[] : memref<f64>
    memref.dealloc %alloc_6 : memref<200x200xf64>
    toy.print %alloc_1 : memref<f64>
    %21 = memref.get_global @__constant_17xf64 : memref<17xf64>
    %alloc_7 = memref.alloc() : memref<f64>
    affine.store %cst, %alloc_7[] : memref<f64>
    %alloc_8 = memref.alloc() : memref<17xf64>
    memref.copy %21, %alloc_8 : memref<17xf64> to memref<17xf64>
    %alloca_1 = memref.alloca() : memref<1xf64>
    %22:2 = scf.while (%arg9 = %alloc_8, %arg10 = %alloc_7) : (memref<17xf64>, memref<f64>) -> (memref<17xf64>, memref<f64>) {
      %alloc_9 = memref.alloc() : memref<f64>
      affine.store %cst_3, %alloc_9[] : memref<f64>
      %alloc_10 = memref.alloc() : memref<f64>
      %23 = affine.load %arg10[] : memref<f64>
      %24 = affine.load %alloc_9[] : memref<f64>
      %25 = arith.cmpf olt, %23, %24 : f64
      %26 = arith.select %25, %cst_4, %cst : f64
      affine.store %26, %alloc_10[] : memref<f64>
      memref.dealloc %alloc_9 : memref<f64>
      %27 = memref.load %alloc_10[] : memref<f64>
      memref.dealloc %alloc_10 : memref<f64>
      %28 = arith.cmpf une, %27, %cst : f64
      scf.condition(%28) %arg9, %arg10 : memref<17xf64>, memref<f64>
    } do {
    ^bb0(%arg11: memref<17xf64>, %arg12: memref<f64>):
      toy.poll 30
      %alloc_11 = memref.alloc() : memref<f64>
      affine.store %cst_5, %alloca_1[0] : memref<1xf64>
      affine.for %arg13 = 0 to 17 {
        %29 = affine.load %alloca_1[0] : memref<1xf64>
        %30 = affine.load %arg11[%arg13] : memref<17xf64>
        %31 = arith.cmpf ogt, %29, %30 : f64
        %32 = arith.select %31, %29, %30 : f64
        %33 = arith.cmpf uno, %29, %29 : f64
        %34 = arith.select %33, %cst_6, %32 : f64
        affine.store %34, %alloca_1[0] : memref<1xf64>
      } {toy.reduction = 0xFFF0000000000000 : f64}
      %35 = affine.load %alloca_1[0] : memref<1xf64>
      affine.store %35, %alloc_11[] : memref<f64>
      %alloc_12 = memref.alloc() : memref<f64>
      %36 = affine.load %alloc_11[] : memref<f64>
      %37 = affine.load %arg12[] : memref<f64>
      %38 = arith.addf %36, %37 : f64
      affine.store %38, %alloc_12[] : memref<f64>
      memref.dealloc %alloc_11 : memref<f64>
      %39 = memref.load %arg12[] : memref<f64>
      %40 = math.absf %39 : f64
      %41 = arith.cmpf ole, %40, %cst_0 : f64
      %42 = math.floor %39 : f64
      %43 = arith.cmpf oeq, %39, %42 : f64
      %44 = arith.andi %41, %43 : i1
      %45 = toy.check %44, "a subscript must be a whole number within 2^53 of zero, but this is {}"(%39)
      %46 = arith.fptosi %39 : f64 to i64
      %47 = arith.index_cast %46 : i64 to index
      %48 = arith.addi %47, %c17 : index
      %49 = arith.cmpi slt, %47, %c0 : index
      %50 = arith.select %49, %48, %47 : index
      %51 = arith.cmpi ult, %50, %c17 : index
      %52 = toy.check %51, "the subscript {} is out of range for axis 0, whose size is {}"(%47, %c17)
      %53 = memref.load %alloc_12[] : memref<f64>
      memref.dealloc %alloc_12 : memref<f64>
      memref.store %53, %arg11[%50] : memref<17xf64>
      %alloc_13 = memref.alloc() : memref<f64>
      affine.store %cst_4, %alloc_13[] : memref<f64>
      %alloc_14 = memref.alloc() : memref<f64>
      %54 = affine.load %arg12[] : memref<f64>
      %55 = affine.load %alloc_13[] : memref<f64>
      %56 = arith.addf %54, %55 : f64
      affine.store %56, %alloc_14[] : memref<f64>
      memref.dealloc %arg12 : memref<f64>
      memref.dealloc %alloc_13 : memref<f64>
      scf.yield %arg11, %alloc_14 : memref<17xf64>, memref<f64>
    }
    affine.store %cst_4, %alloc_0[] : memref<f64>
    %57 = affine.load %22#1[] : memref<f64>
    %58 = affine.load %alloc_0[] : memref<f64>
    %59 = arith.addf %57, %58 : f64
    affine.store %59, %alloc[] : memref<f64>
    %60 = memref.load %alloc[] : memref<f64>
    %61 = math.absf %60 : f64
    %62 = arith.cmpf ole, %61, %cst_1 : f64
    %63 = math.floor %60 : f64
    %64 = arith.cmpf oeq, %60, %63 : f64
    %65 = arith.andi %62, %64 : i1
    %66 = toy.check %65, "the bound of a slice must be a whole number, but this is {}"(%60)
    %67 = arith.minnumf %61, %cst_0 : f64
    %68 = math.copysign %67, %60 : f64
    %69 = arith.fptosi %68 : f64 to i64
    %70 = arith.index_cast %69 : i64 to index
    %71 = arith.addi %70, %c17 : index
    %72 = arith.cmpi slt, %70, %c0 : index
    %73 = arith.select %72, %71, %70 : index
    %74 = arith.maxsi %73, %c0 : index
    %75 = arith.minsi %74, %c17 : index
    %76 = arith.subi %75, %c0 : index
    %77 = arith.maxsi %76, %c0 : index
    %alloc_15 = memref.alloc(%77) : memref<?xf64>
    call @kernel(%22#0, %77, %alloc_15) : (memref<17xf64>, index, memref<?xf64>) -> ()
    %alloc_16 = memref.alloc() : memref<f64>
    affine.store %cst_4, %alloc_16[] : memref<f64>
    %alloc_17 = memref.alloc() : memref<f64>
    %78 = affine.load %22#1[] : memref<f64>
    %79 = affine.load %alloc_16[] : memref<f64>
    %80 = arith.subf %78, %79 : f64
    affine.store %80, %alloc_17[] : memref<f64>
    memref.dealloc %alloc_16 : memref<f64>
    %81 = memref.load %alloc_17[] : memref<f64>
    memref.dealloc %alloc_17 : memref<f64>
    %82 = math.absf %81 : f64
    %83 = arith.cmpf ole, %82, %cst_1 : f64
    %84 = math.floor %81 : f64
    %85 = arith.cmpf oeq, %81, %84 : f64
    %86 = arith.andi %83, %85 : i1
    %87 = toy.check %86, "the bound of a slice must be a whole number, but this is {}"(%81)
    %88 = arith.minnumf %82, %cst_0 : f64
    %89 = math.copysign %88, %81 : f64
    %90 = arith.fptosi %89 : f64 to i64
    %91 = arith.index_cast %90 : i64 to index
    %92 = memref.load %22#1[] : memref<f64>
    memref.dealloc %22#1 : memref<f64>
    %93 = math.absf %92 : f64
    %94 = arith.cmpf ole, %93, %cst_1 : f64
    %95 = math.floor %92 : f64
    %96 = arith.cmpf oeq, %92, %95 : f64
    %97 = arith.andi %94, %96 : i1
    %98 = toy.check %97, "the bound of a slice must be a whole number, but this is {}"(%92)
    %99 = arith.minnumf %93, %cst_0 : f64
    %100 = math.copysign %99, %92 : f64
    %101 = arith.fptosi %100 : f64 to i64
    %102 = arith.index_cast %101 : i64 to index
    %103 = arith.addi %91, %c17 : index
    %104 = arith.cmpi slt, %91, %c0 : index
    %105 = arith.select %104, %103, %91 : index
    %106 = arith.maxsi %105, %c0 : index
    %107 = arith.minsi %106, %c17 : index
    %108 = arith.addi %102, %c17 : index
    %109 = arith.cmpi slt, %102, %c0 : index
    %110 = arith.select %109, %108, %102 : index
    %111 = arith.maxsi %110, %c0 : index
    %112 = arith.minsi %111, %c17 : index
    %113 = arith.subi %112, %107 : index
    %114 = arith.maxsi %113, %c0 : index
    %alloc_18 = memref.alloc(%114) : memref<?xf64>
    call @kernel_0(%22#0, %107, %114, %alloc_18) : (memref<17xf64>, index, index, memref<?xf64>) -> ()
    %115 = arith.cmpi eq, %77, %c1 : index
    %116 = arith.select %115, %114, %77 : index
    %117 = arith.cmpi eq, %77, %116 : index
    %118 = arith.ori %117, %115 : i1
    %119 = arith.cmpi eq, %114, %116 : index
    %120 = arith.cmpi eq, %114, %c1 : index
    %121 = arith.ori %119, %120 : i1
    %122 = arith.andi %118, %121 : i1
    %123 = toy.check %122, "cannot multiply tensors of shapes {} and {}: they do not broadcast"(%77, %114)
    %alloc_19 = memref.alloc(%116) : memref<?xf64>
    call @kernel_1(%alloc_15, %116, %alloc_19) : (memref<?xf64>, index, memref<?xf64>) -> ()
    memref.dealloc %alloc_15 : memref<?xf64>
    %alloc_20 = memref.alloc(%116) : memref<?xf64>
    call @kernel_1(%alloc_18, %116, %alloc_20) : (memref<?xf64>, index, memref<?xf64>) -> ()
    memref.dealloc %alloc_18 : memref<?xf64>
    %dim = memref.dim %alloc_19, %c0 : memref<?xf64>
    %alloc_21 = memref.alloc(%dim) : memref<?xf64>
    call @kernel_2(%alloc_19, %alloc_20, %alloc_21) : (memref<?xf64>, memref<?xf64>, memref<?xf64>) -> ()
    memref.dealloc %alloc_19 : memref<?xf64>
    memref.dealloc %alloc_20 : memref<?xf64>
    toy.print %alloc_21 : memref<?xf64>
    memref.dealloc %alloc_21 : memref<?xf64>
    %alloc_22 = memref.alloc() : memref<2xf64>
    affine.store %cst, %alloc_22[0] : memref<2xf64>
    affine.store %cst_7, %alloc_22[1] : memref<2xf64>
    scf.for %arg14 = %c0 to %c2 step %c1 {
      %124 = memref.load %alloc_22[%arg14] : memref<2xf64>
      %125 = math.absf %124 : f64
      %126 = arith.cmpf ole, %125, %cst_0 : f64
      %127 = math.floor %124 : f64
      %128 = arith.cmpf oeq, %124, %127 : f64
      %129 = arith.andi %126, %128 : i1
      %130 = toy.check %129, "a subscript must be a whole number within 2^53 of zero, but this is {}"(%124)
      %131 = arith.fptosi %124 : f64 to i64
      %132 = arith.index_cast %131 : i64 to index
      %133 = arith.addi %132, %c17 : index
      %134 = arith.cmpi slt, %132, %c0 : index
      %135 = arith.select %134, %133, %132 : index
      %136 = arith.cmpi ult, %135, %c17 : index
      %137 = toy.check %136, "the subscript {} is out of range for axis 0, whose size is {}"(%132, %c17)
    }
    %alloc_23 = memref.alloc() : memref<2xf64>
    affine.for %arg15 = 0 to 2 {
      %138 = affine.load %alloc_22[%arg15] : memref<2xf64>
      %139 = arith.fptosi %138 : f64 to i64
      %140 = arith.index_cast %139 : i64 to index
      %141 = arith.cmpi slt, %140, %c0 : index
      %142 = arith.addi %140, %c17 : index
      %143 = arith.select %141, %142, %140 : index
      %144 = memref.load %22#0[%143] : memref<17xf64>
      affine.store %144, %alloc_23[%arg15] : memref<2xf64>
    } {toy.independent}
    memref.dealloc %22#0 : memref<17xf64>
    memref.dealloc %alloc_22 : memref<2xf64>
    toy.print %alloc_23 : memref<2xf64>
    memref.dealloc %alloc_23 : memref<2xf64>
    memref.dealloc %alloc_2 : memref<f64>
    memref.dealloc %alloc_1 : memref<f64>
    memref.dealloc %alloc_0 : memref<f64>
    memref.dealloc %alloc : memref<f64>
    return
  }
  func.func private @kernel(%arg0: memref<17xf64>, %arg1: index, %arg2: memref<?xf64>) {
    affine.for %arg3 = 0 to %arg1 {
      %0 = affine.load %arg0[%arg3] : memref<17xf64>
      affine.store %0, %arg2[%arg3] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_0(%arg0: memref<17xf64>, %arg1: index, %arg2: index, %arg3: memref<?xf64>) {
    affine.for %arg4 = 0 to %arg2 {
      %0 = affine.apply #map(%arg4)[%arg1]
      %1 = affine.load %arg0[%0] : memref<17xf64>
      affine.store %1, %arg3[%arg4] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_1(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<?xf64>) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xf64>
    %0 = affine.min #map1()[%dim]
    affine.for %arg3 = 0 to %arg1 {
      %1 = affine.apply #map2(%arg3)[%0]
      %2 = affine.load %arg0[%1] : memref<?xf64>
      affine.store %2, %arg2[%arg3] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_2(%arg0: memref<?xf64>, %arg1: memref<?xf64>, %arg2: memref<?xf64>) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xf64>
    affine.for %arg3 = 0 to %dim {
      %0 = affine.load %arg0[%arg3] : memref<?xf64>
      %1 = affine.load %arg1[%arg3] : memref<?xf64>
      %2 = arith.mulf %0, %1 : f64
      affine.store %2, %arg2[%arg3] : memref<?xf64>
    } {toy.independent}
    return
  }
}
