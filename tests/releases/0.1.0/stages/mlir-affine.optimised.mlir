#map = affine_map<()[s0] -> (s0 - 1, 1)>
#map1 = affine_map<(d0)[s0] -> (d0 * s0)>
#map2 = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  memref.global "private" constant @__constant_17xf64 : memref<17xf64> = dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00, 9.000000e+00, 2.000000e+00, 6.000000e+00, 5.000000e+00, 3.000000e+00, 5.000000e+00, 8.000000e+00, 9.000000e+00, 7.000000e+00, 9.000000e+00, 3.000000e+00, 2.000000e+00]> {alignment = 64 : i64}
  func.func @main() {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f64
    %c17 = arith.constant 17 : index
    %c1 = arith.constant 1 : index
    %c9007199254740992 = arith.constant 9007199254740992 : index
    %c2 = arith.constant 2 : index
    %cst_0 = arith.constant 9007199254740992.0 : f64
    %cst_1 = arith.constant 7.000000e+00 : f64
    %cst_2 = arith.constant 2.000000e+00 : f64
    %cst_3 = arith.constant 1.000000e+00 : f64
    %cst_4 = arith.constant 0xFFF0000000000000 : f64
    %cst_5 = arith.constant 0x7FF8000000000000 : f64
    %cst_6 = arith.constant -1.000000e+00 : f64
    %alloc = memref.alloc() : memref<f64>
    %alloc_0 = memref.alloc() : memref<60000xf64>
    affine.for %arg0 = 0 to 60000 {
      %0 = arith.index_cast %arg0 : index to i64
      %1 = arith.sitofp %0 : i64 to f64
      %2 = arith.remf %1, %cst_1 : f64
      %3 = math.copysign %2, %cst_1 : f64
      %4 = arith.cmpf une, %2, %3 : f64
      %5 = arith.addf %2, %cst_1 : f64
      %6 = arith.select %4, %5, %3 : f64
      affine.store %6, %alloc_0[%arg0] : memref<60000xf64>
    } {toy.independent}
    %7 = memref.reinterpret_cast %alloc_0 to offset: [0], sizes: [200, 300], strides: [300, 1] : memref<60000xf64> to memref<200x300xf64>
    %alloc_1 = memref.alloc() : memref<200x200xf64>
    %alloca = memref.alloca() : memref<1xf64>
    affine.for %arg1 = 0 to 200 {
      affine.for %arg2 = 0 to 200 {
        affine.store %cst, %alloca[0] : memref<1xf64>
        affine.for %arg3 = 0 to 300 {
          %8 = affine.load %alloca[0] : memref<1xf64>
          %9 = affine.load %7[%arg1, %arg3] : memref<200x300xf64>
          %10 = affine.load %7[%arg2, %arg3] : memref<200x300xf64>
          %11 = arith.mulf %9, %10 fastmath<contract> : f64
          %12 = arith.addf %8, %11 fastmath<reassoc,contract> : f64
          affine.store %12, %alloca[0] : memref<1xf64>
        } {toy.reduction = 0.000000e+00 : f64}
        %13 = affine.load %alloca[0] : memref<1xf64>
        affine.store %13, %alloc_1[%arg1, %arg2] : memref<200x200xf64>
      } {toy.independent}
    } {toy.independent}
    memref.dealloc %alloc_0 : memref<60000xf64>
    %14 = memref.reinterpret_cast %alloc_1 to offset: [0], sizes: [40000], strides: [1] : memref<200x200xf64> to memref<40000xf64>
    %alloca_0 = memref.alloca() : memref<1xf64>
    affine.store %cst, %alloca_0[0] : memref<1xf64>
    affine.for %arg4 = 0 to 40000 {
      %15 = affine.load %alloca_0[0] : memref<1xf64>
      %16 = affine.load %14[%arg4] : memref<40000xf64>
      %17 = arith.addf %15, %16 fastmath<reassoc> : f64
      affine.store %17, %alloca_0[0] : memref<1xf64>
    } {toy.reduction = 0.000000e+00 : f64}
    %18 = affine.load %alloca_0[0] : memref<1xf64>
    memref.dealloc %alloc_1 : memref<200x200xf64>
    affine.store %18, %alloc[] : memref<f64>
    toy.print %alloc : memref<f64>
    %19 = memref.get_global @__constant_17xf64 : memref<17xf64>
    %alloc_2 = memref.alloc() : memref<17xf64>
    memref.copy %19, %alloc_2 : memref<17xf64> to memref<17xf64>
    %alloca_1 = memref.alloca() : memref<1xf64>
    %20:2 = scf.while (%arg5 = %alloc_2, %arg6 = %c0) : (memref<17xf64>, index) -> (memref<17xf64>, index) {
      %21 = arith.index_cast %arg6 : index to i64
      %22 = arith.sitofp %21 : i64 to f64
      %23 = arith.cmpf olt, %22, %cst_2 : f64
      %24 = arith.select %23, %cst_3, %cst : f64
      %25 = arith.cmpf une, %24, %cst : f64
      scf.condition(%25) %arg5, %arg6 : memref<17xf64>, index
    } do {
    ^bb0(%arg7: memref<17xf64>, %arg8: index):
      toy.poll 35
      %26 = arith.index_cast %arg8 : index to i64
      %27 = arith.sitofp %26 : i64 to f64
      affine.store %cst_4, %alloca_1[0] : memref<1xf64>
      affine.for %arg9 = 0 to 17 {
        %28 = affine.load %alloca_1[0] : memref<1xf64>
        %29 = affine.load %arg7[%arg9] : memref<17xf64>
        %30 = arith.cmpf ogt, %28, %29 : f64
        %31 = arith.select %30, %28, %29 : f64
        %32 = arith.cmpf uno, %28, %28 : f64
        %33 = arith.select %32, %cst_5, %31 : f64
        affine.store %33, %alloca_1[0] : memref<1xf64>
      } {toy.reduction = 0xFFF0000000000000 : f64}
      %34 = affine.load %alloca_1[0] : memref<1xf64>
      %35 = arith.addf %34, %27 : f64
      %36 = arith.addi %arg8, %c17 : index
      %37 = arith.cmpi slt, %arg8, %c0 : index
      %38 = arith.select %37, %36, %arg8 : index
      %39 = arith.cmpi ult, %38, %c17 : index
      %40 = toy.check %39, "the subscript {} is out of range for axis 0, whose size is {}"(%arg8, %c17)
      memref.store %35, %arg7[%38] : memref<17xf64>
      %41 = arith.addi %arg8, %c1 : index
      %42 = arith.minsi %41, %c9007199254740992 : index
      scf.yield %arg7, %42 : memref<17xf64>, index
    }
    %43 = arith.addi %20#1, %c1 : index
    %44 = arith.addi %43, %c17 : index
    %45 = arith.cmpi slt, %43, %c0 : index
    %46 = arith.select %45, %44, %43 : index
    %47 = arith.maxsi %46, %c0 : index
    %48 = arith.minsi %47, %c17 : index
    %49 = arith.subi %48, %c0 : index
    %50 = arith.maxsi %49, %c0 : index
    %51 = arith.subi %20#1, %c1 : index
    %52 = arith.addi %51, %c17 : index
    %53 = arith.cmpi slt, %51, %c0 : index
    %54 = arith.select %53, %52, %51 : index
    %55 = arith.maxsi %54, %c0 : index
    %56 = arith.minsi %55, %c17 : index
    %57 = arith.addi %20#1, %c17 : index
    %58 = arith.cmpi slt, %20#1, %c0 : index
    %59 = arith.select %58, %57, %20#1 : index
    %60 = arith.maxsi %59, %c0 : index
    %61 = arith.minsi %60, %c17 : index
    %62 = arith.subi %61, %56 : index
    %63 = arith.maxsi %62, %c0 : index
    %64 = arith.cmpi eq, %50, %c1 : index
    %65 = arith.select %64, %63, %50 : index
    %66 = arith.cmpi eq, %50, %65 : index
    %67 = arith.ori %66, %64 : i1
    %68 = arith.cmpi eq, %63, %65 : index
    %69 = arith.cmpi eq, %63, %c1 : index
    %70 = arith.ori %68, %69 : i1
    %71 = arith.andi %67, %70 : i1
    %72 = toy.check %71, "cannot multiply tensors of shapes {} and {}: they do not broadcast"(%50, %63)
    %73 = shape.assuming %72 -> (memref<?xf64>) {
      %alloc_3 = memref.alloc(%65) : memref<?xf64>
      func.call @kernel(%20#0, %50, %56, %63, %65, %alloc_3) : (memref<17xf64>, index, index, index, index, memref<?xf64>) -> ()
      shape.assuming_yield %alloc_3 : memref<?xf64>
    }
    toy.print %73 : memref<?xf64>
    memref.dealloc %73 : memref<?xf64>
    %alloc_4 = memref.alloc() : memref<2xf64>
    affine.store %cst, %alloc_4[0] : memref<2xf64>
    affine.store %cst_6, %alloc_4[1] : memref<2xf64>
    scf.for %arg10 = %c0 to %c2 step %c1 {
      %74 = memref.load %alloc_4[%arg10] : memref<2xf64>
      %75 = math.absf %74 : f64
      %76 = arith.cmpf ole, %75, %cst_0 : f64
      %77 = math.floor %74 : f64
      %78 = arith.cmpf oeq, %74, %77 : f64
      %79 = arith.andi %76, %78 : i1
      %80 = toy.check %79, "a subscript must be a whole number within 2^53 of zero, but this is {}"(%74)
      %81 = arith.fptosi %74 : f64 to i64
      %82 = arith.index_cast %81 : i64 to index
      %83 = arith.addi %82, %c17 : index
      %84 = arith.cmpi slt, %82, %c0 : index
      %85 = arith.select %84, %83, %82 : index
      %86 = arith.cmpi ult, %85, %c17 : index
      %87 = toy.check %86, "the subscript {} is out of range for axis 0, whose size is {}"(%82, %c17)
    }
    %88 = shape.assuming %72 -> (memref<2xf64>) {
      %alloc_5 = memref.alloc() : memref<2xf64>
      affine.for %arg11 = 0 to 2 {
        %89 = affine.load %alloc_4[%arg11] : memref<2xf64>
        %90 = arith.fptosi %89 : f64 to i64
        %91 = arith.index_cast %90 : i64 to index
        %92 = arith.cmpi slt, %91, %c0 : index
        %93 = arith.addi %91, %c17 : index
        %94 = arith.select %92, %93, %91 : index
        %95 = memref.load %20#0[%94] : memref<17xf64>
        affine.store %95, %alloc_5[%arg11] : memref<2xf64>
      } {toy.independent}
      memref.dealloc %20#0 : memref<17xf64>
      memref.dealloc %alloc_4 : memref<2xf64>
      shape.assuming_yield %alloc_5 : memref<2xf64>
    }
    toy.print %88 : memref<2xf64>
    memref.dealloc %88 : memref<2xf64>
    memref.dealloc %alloc : memref<f64>
    return
  }
  func.func private @kernel(%arg0: memref<17xf64>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: memref<?xf64>) {
    %0 = affine.min #map()[%arg1]
    %1 = affine.min #map()[%arg3]
    affine.for %arg6 = 0 to %arg4 {
      %2 = affine.apply #map1(%arg6)[%0]
      %3 = affine.load %arg0[%2] : memref<17xf64>
      %4 = affine.apply #map1(%arg6)[%1]
      %5 = affine.apply #map2(%4)[%arg2]
      %6 = affine.load %arg0[%5] : memref<17xf64>
      %7 = arith.mulf %3, %6 : f64
      affine.store %7, %arg5[%arg6] : memref<?xf64>
    } {toy.independent}
    return
  }
}
