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
      %54 = shape.assuming %52 -> (memref<f64>) {
        %alloc_14 = memref.alloc() : memref<f64>
        %55 = affine.load %arg12[] : memref<f64>
        %56 = affine.load %alloc_13[] : memref<f64>
        %57 = arith.addf %55, %56 : f64
        affine.store %57, %alloc_14[] : memref<f64>
        memref.dealloc %arg12 : memref<f64>
        memref.dealloc %alloc_13 : memref<f64>
        shape.assuming_yield %alloc_14 : memref<f64>
      }
      scf.yield %arg11, %54 : memref<17xf64>, memref<f64>
    }
    affine.store %cst_4, %alloc_0[] : memref<f64>
    %58 = affine.load %22#1[] : memref<f64>
    %59 = affine.load %alloc_0[] : memref<f64>
    %60 = arith.addf %58, %59 : f64
    affine.store %60, %alloc[] : memref<f64>
    %61 = memref.load %alloc[] : memref<f64>
    %62 = math.absf %61 : f64
    %63 = arith.cmpf ole, %62, %cst_1 : f64
    %64 = math.floor %61 : f64
    %65 = arith.cmpf oeq, %61, %64 : f64
    %66 = arith.andi %63, %65 : i1
    %67 = toy.check %66, "the bound of a slice must be a whole number, but this is {}"(%61)
    %68 = arith.minnumf %62, %cst_0 : f64
    %69 = math.copysign %68, %61 : f64
    %70 = arith.fptosi %69 : f64 to i64
    %71 = arith.index_cast %70 : i64 to index
    %72 = arith.addi %71, %c17 : index
    %73 = arith.cmpi slt, %71, %c0 : index
    %74 = arith.select %73, %72, %71 : index
    %75 = arith.maxsi %74, %c0 : index
    %76 = arith.minsi %75, %c17 : index
    %77 = arith.subi %76, %c0 : index
    %78 = arith.maxsi %77, %c0 : index
    %79 = shape.assuming %67 -> (memref<?xf64>) {
      %alloc_15 = memref.alloc(%78) : memref<?xf64>
      func.call @kernel(%22#0, %78, %alloc_15) : (memref<17xf64>, index, memref<?xf64>) -> ()
      shape.assuming_yield %alloc_15 : memref<?xf64>
    }
    %alloc_16 = memref.alloc() : memref<f64>
    affine.store %cst_4, %alloc_16[] : memref<f64>
    %80 = shape.assuming %67 -> (memref<f64>) {
      %alloc_17 = memref.alloc() : memref<f64>
      %81 = affine.load %22#1[] : memref<f64>
      %82 = affine.load %alloc_16[] : memref<f64>
      %83 = arith.subf %81, %82 : f64
      affine.store %83, %alloc_17[] : memref<f64>
      memref.dealloc %alloc_16 : memref<f64>
      shape.assuming_yield %alloc_17 : memref<f64>
    }
    %84 = memref.load %80[] : memref<f64>
    memref.dealloc %80 : memref<f64>
    %85 = math.absf %84 : f64
    %86 = arith.cmpf ole, %85, %cst_1 : f64
    %87 = math.floor %84 : f64
    %88 = arith.cmpf oeq, %84, %87 : f64
    %89 = arith.andi %86, %88 : i1
    %90 = toy.check %89, "the bound of a slice must be a whole number, but this is {}"(%84)
    %91 = arith.minnumf %85, %cst_0 : f64
    %92 = math.copysign %91, %84 : f64
    %93 = arith.fptosi %92 : f64 to i64
    %94 = arith.index_cast %93 : i64 to index
    %95 = memref.load %22#1[] : memref<f64>
    memref.dealloc %22#1 : memref<f64>
    %96 = math.absf %95 : f64
    %97 = arith.cmpf ole, %96, %cst_1 : f64
    %98 = math.floor %95 : f64
    %99 = arith.cmpf oeq, %95, %98 : f64
    %100 = arith.andi %97, %99 : i1
    %101 = toy.check %100, "the bound of a slice must be a whole number, but this is {}"(%95)
    %102 = arith.minnumf %96, %cst_0 : f64
    %103 = math.copysign %102, %95 : f64
    %104 = arith.fptosi %103 : f64 to i64
    %105 = arith.index_cast %104 : i64 to index
    %106 = arith.addi %94, %c17 : index
    %107 = arith.cmpi slt, %94, %c0 : index
    %108 = arith.select %107, %106, %94 : index
    %109 = arith.maxsi %108, %c0 : index
    %110 = arith.minsi %109, %c17 : index
    %111 = arith.addi %105, %c17 : index
    %112 = arith.cmpi slt, %105, %c0 : index
    %113 = arith.select %112, %111, %105 : index
    %114 = arith.maxsi %113, %c0 : index
    %115 = arith.minsi %114, %c17 : index
    %116 = arith.subi %115, %110 : index
    %117 = arith.maxsi %116, %c0 : index
    %118 = shape.assuming %101 -> (memref<?xf64>) {
      %alloc_18 = memref.alloc(%117) : memref<?xf64>
      func.call @kernel_0(%22#0, %110, %117, %alloc_18) : (memref<17xf64>, index, index, memref<?xf64>) -> ()
      shape.assuming_yield %alloc_18 : memref<?xf64>
    }
    %119 = arith.cmpi eq, %78, %c1 : index
    %120 = arith.select %119, %117, %78 : index
    %121 = arith.cmpi eq, %78, %120 : index
    %122 = arith.ori %121, %119 : i1
    %123 = arith.cmpi eq, %117, %120 : index
    %124 = arith.cmpi eq, %117, %c1 : index
    %125 = arith.ori %123, %124 : i1
    %126 = arith.andi %122, %125 : i1
    %127 = toy.check %126, "cannot multiply tensors of shapes {} and {}: they do not broadcast"(%78, %117)
    %128 = shape.assuming %127 -> (memref<?xf64>) {
      %alloc_19 = memref.alloc(%120) : memref<?xf64>
      func.call @kernel_1(%79, %120, %alloc_19) : (memref<?xf64>, index, memref<?xf64>) -> ()
      memref.dealloc %79 : memref<?xf64>
      shape.assuming_yield %alloc_19 : memref<?xf64>
    }
    %129 = shape.assuming %127 -> (memref<?xf64>) {
      %alloc_20 = memref.alloc(%120) : memref<?xf64>
      func.call @kernel_1(%118, %120, %alloc_20) : (memref<?xf64>, index, memref<?xf64>) -> ()
      memref.dealloc %118 : memref<?xf64>
      shape.assuming_yield %alloc_20 : memref<?xf64>
    }
    %130 = shape.assuming %127 -> (memref<?xf64>) {
      %dim = memref.dim %128, %c0 : memref<?xf64>
      %alloc_21 = memref.alloc(%dim) : memref<?xf64>
      func.call @kernel_2(%128, %129, %alloc_21) : (memref<?xf64>, memref<?xf64>, memref<?xf64>) -> ()
      memref.dealloc %128 : memref<?xf64>
      memref.dealloc %129 : memref<?xf64>
      shape.assuming_yield %alloc_21 : memref<?xf64>
    }
    toy.print %130 : memref<?xf64>
    memref.dealloc %130 : memref<?xf64>
    %alloc_22 = memref.alloc() : memref<2xf64>
    affine.store %cst, %alloc_22[0] : memref<2xf64>
    affine.store %cst_7, %alloc_22[1] : memref<2xf64>
    scf.for %arg14 = %c0 to %c2 step %c1 {
      %131 = memref.load %alloc_22[%arg14] : memref<2xf64>
      %132 = math.absf %131 : f64
      %133 = arith.cmpf ole, %132, %cst_0 : f64
      %134 = math.floor %131 : f64
      %135 = arith.cmpf oeq, %131, %134 : f64
      %136 = arith.andi %133, %135 : i1
      %137 = toy.check %136, "a subscript must be a whole number within 2^53 of zero, but this is {}"(%131)
      %138 = arith.fptosi %131 : f64 to i64
      %139 = arith.index_cast %138 : i64 to index
      %140 = arith.addi %139, %c17 : index
      %141 = arith.cmpi slt, %139, %c0 : index
      %142 = arith.select %141, %140, %139 : index
      %143 = arith.cmpi ult, %142, %c17 : index
      %144 = toy.check %143, "the subscript {} is out of range for axis 0, whose size is {}"(%139, %c17)
    }
    %145 = shape.assuming %127 -> (memref<2xf64>) {
      %alloc_23 = memref.alloc() : memref<2xf64>
      affine.for %arg15 = 0 to 2 {
        %146 = affine.load %alloc_22[%arg15] : memref<2xf64>
        %147 = arith.fptosi %146 : f64 to i64
        %148 = arith.index_cast %147 : i64 to index
        %149 = arith.cmpi slt, %148, %c0 : index
        %150 = arith.addi %148, %c17 : index
        %151 = arith.select %149, %150, %148 : index
        %152 = memref.load %22#0[%151] : memref<17xf64>
        affine.store %152, %alloc_23[%arg15] : memref<2xf64>
      } {toy.independent}
      memref.dealloc %22#0 : memref<17xf64>
      memref.dealloc %alloc_22 : memref<2xf64>
      shape.assuming_yield %alloc_23 : memref<2xf64>
    }
    toy.print %145 : memref<2xf64>
    memref.dealloc %145 : memref<2xf64>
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
