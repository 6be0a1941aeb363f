#map = affine_map<() -> (2, 64)>
#map1 = affine_map<()[s0] -> (s0 - 1, 1)>
#map2 = affine_map<()[s0] -> (64, (s0 * 3) floordiv 16384, s0)>
#map3 = affine_map<()[s0] -> (1, s0)>
#map4 = affine_map<()[s0, s1] -> (((s0 + s1 * 64 - 1) floordiv (s1 * 64)) * 64)>
#map5 = affine_map<()[s0, s1] -> (s0 + ((s1 - s0) floordiv 8) * 8)>
#map6 = affine_map<(d0) -> (d0 mod 7)>
#map7 = affine_map<(d0) -> (d0 floordiv 7)>
#map8 = affine_map<(d0) -> (d0 * 16)>
#map9 = affine_map<(d0) -> (d0 * 16 + 16, 300)>
#map10 = affine_map<(d0) -> (32, d0 * -32 + 200)>
#map11 = affine_map<(d0) -> (d0 * 32 + 32)>
#map12 = affine_map<(d0) -> (d0 mod 2)>
#map13 = affine_map<(d0) -> (d0 floordiv 2)>
#map14 = affine_map<(d0) -> (96, d0 * -96 + 200)>
#map15 = affine_map<(d0, d1) -> (6, d0 * -96 - d1 + 200)>
#map16 = affine_map<(d0) -> (256, ((d0 * -1 + 300) floordiv 8) * 8)>
#map17 = affine_map<(d0, d1, d2) -> (d0 * 96 + d1 + d2)>
#map18 = affine_map<(d0, d1) -> (d0 + d1)>
#map19 = affine_map<(d0) -> (((d0 * -1 + 300) floordiv 8) * 8)>
#map20 = affine_map<(d0) -> (256, d0 * -1 + 300)>
#map21 = affine_map<(d0) -> (4, d0 * -4 + 7)>
#map22 = affine_map<(d0, d1) -> (d0 * 4 + d1)>
#map23 = affine_map<(d0, d1) -> (d0 * 32 + d1)>
#map24 = affine_map<(d0) -> (d0 + 1)>
#map25 = affine_map<(d0) -> (d0 + 2)>
#map26 = affine_map<(d0) -> (d0 + 3)>
#map27 = affine_map<(d0) -> (d0 + 4)>
#map28 = affine_map<(d0) -> (d0 + 5)>
#map29 = affine_map<(d0) -> (128, d0 * -128 + 200)>
#map30 = affine_map<(d0, d1) -> (d0 * 96 + d1)>
#map31 = affine_map<(d0, d1) -> (d0 * 128 + d1)>
#map32 = affine_map<()[s0, s1] -> (((s0 - s1) floordiv 32) * 8)>
#map33 = affine_map<()[s0, s1] -> (s0 + ((s1 - s0) floordiv 32) * 8)>
#map34 = affine_map<(d0) -> (d0)>
#map35 = affine_map<(d0)[s0, s1] -> (s0 + ((s1 - s0) floordiv 32) * 8, d0 + 4096)>
#map36 = affine_map<(d0)[s0] -> (d0 + s0)>
#map37 = affine_map<(d0)[s0] -> (d0 + s0 * 2)>
#map38 = affine_map<(d0)[s0] -> (d0 + s0 * 3)>
#map39 = affine_map<()[s0, s1] -> (s0 + ((s1 - s0) floordiv 32) * 32)>
#map40 = affine_map<()[s0, s1] -> (s0, s1, s0 * -1 + 2, s1 * -1 + 2)>
#map41 = affine_map<()[s0] -> (0, s0)>
#map42 = affine_map<()[s0, s1, s2] -> (s0 + (((s1 - s0) floordiv 8) * 8) * s2)>
#map43 = affine_map<(d0)[s0] -> (d0 * s0)>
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
    %cst_1 = arith.constant 2.000000e+00 : f64
    %cst_2 = arith.constant 1.000000e+00 : f64
    %cst_3 = arith.constant 0xFFF0000000000000 : f64
    %cst_4 = arith.constant 0x7FF8000000000000 : f64
    %cst_5 = arith.constant -1.000000e+00 : f64
    %alloca = memref.alloca() : memref<f64>
    %alloc = memref.alloc() : memref<60000xf64>
    %c32 = arith.constant 32 : index
    scf.parallel (%arg0) = (%c0) to (%c32) step (%c1) {
      func.call @main.chunk(%arg0, %alloc) : (index, memref<60000xf64>) -> ()
    }
    %0 = memref.reinterpret_cast %alloc to offset: [0], sizes: [200, 300], strides: [300, 1] : memref<60000xf64> to memref<200x300xf64>
    %alloc_0 = memref.alloc() : memref<200x200xf64>
    %alloc_1 = memref.alloc() : memref<7x600x32xf64>
    %c8 = arith.constant 8 : index
    scf.parallel (%arg1) = (%c0) to (%c8) step (%c1) {
      func.call @main.chunk_0(%arg1, %0, %alloc_1) : (index, memref<200x300xf64>, memref<7x600x32xf64>) -> ()
    }
    %c6 = arith.constant 6 : index
    scf.parallel (%arg2) = (%c0) to (%c6) step (%c1) {
      func.call @main.chunk_1(%arg2, %0, %alloc_1, %alloc_0) : (index, memref<200x300xf64>, memref<7x600x32xf64>, memref<200x200xf64>) -> ()
    }
    memref.dealloc %alloc_1 : memref<7x600x32xf64>
    memref.dealloc %alloc : memref<60000xf64>
    %1 = memref.reinterpret_cast %alloc_0 to offset: [0], sizes: [40000], strides: [1] : memref<200x200xf64> to memref<40000xf64>
    %alloca_0 = memref.alloca() {alignment = 64 : i64} : memref<64xf64>
    scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
      func.call @main.chunk_2(%arg3, %1, %alloca_0) : (index, memref<40000xf64>, memref<64xf64>) -> ()
    }
    %2 = affine.for %arg4 = 0 to min #map() iter_args(%arg5 = %cst) -> (f64) {
      %3 = affine.load %alloca_0[%arg4] : memref<64xf64>
      %4 = arith.addf %arg5, %3 fastmath<reassoc> : f64
      affine.yield %4 : f64
    }
    memref.dealloc %alloc_0 : memref<200x200xf64>
    affine.store %2, %alloca[] : memref<f64>
    toy.print %alloca : memref<f64>
    %5 = memref.get_global @__constant_17xf64 : memref<17xf64>
    %alloc_2 = memref.alloc() : memref<17xf64>
    memref.copy %5, %alloc_2 : memref<17xf64> to memref<17xf64>
    %6:2 = scf.while (%arg6 = %alloc_2, %arg7 = %c0) : (memref<17xf64>, index) -> (memref<17xf64>, index) {
      %7 = arith.index_cast %arg7 : index to i64
      %8 = arith.sitofp %7 : i64 to f64
      %9 = arith.cmpf olt, %8, %cst_1 : f64
      %10 = arith.select %9, %cst_2, %cst : f64
      %11 = arith.cmpf une, %10, %cst : f64
      scf.condition(%11) %arg6, %arg7 : memref<17xf64>, index
    } do {
    ^bb0(%arg8: memref<17xf64>, %arg9: index):
      toy.poll 35
      %12 = arith.index_cast %arg9 : index to i64
      %13 = arith.sitofp %12 : i64 to f64
      %cst_6 = arith.constant dense<0xFFF0000000000000> : vector<16xf64>
      %cst_7 = arith.constant dense<0x7FF8000000000000> : vector<16xf64>
      %14 = affine.for %arg10 = 0 to 16 step 16 iter_args(%arg11 = %cst_6) -> (vector<16xf64>) {
        %15 = vector.load %arg8[%arg10] : memref<17xf64>, vector<16xf64>
        %16 = arith.cmpf ogt, %arg11, %15 : vector<16xf64>
        %17 = arith.select %16, %arg11, %15 : vector<16xi1>, vector<16xf64>
        %18 = arith.cmpf uno, %arg11, %arg11 : vector<16xf64>
        %19 = arith.select %18, %cst_7, %17 : vector<16xi1>, vector<16xf64>
        affine.yield %19 : vector<16xf64>
      } {toy.reduction = 0xFFF0000000000000 : f64}
      %20 = vector.shuffle %14, %14 [0, 1, 2, 3, 4, 5, 6, 7] : vector<16xf64>, vector<16xf64>
      %21 = vector.shuffle %14, %14 [8, 9, 10, 11, 12, 13, 14, 15] : vector<16xf64>, vector<16xf64>
      %22 = vector.broadcast %cst_4 : f64 to vector<8xf64>
      %23 = arith.cmpf ogt, %20, %21 : vector<8xf64>
      %24 = arith.select %23, %20, %21 : vector<8xi1>, vector<8xf64>
      %25 = arith.cmpf uno, %20, %20 : vector<8xf64>
      %26 = arith.select %25, %22, %24 : vector<8xi1>, vector<8xf64>
      %27 = vector.shuffle %26, %26 [0, 1, 2, 3] : vector<8xf64>, vector<8xf64>
      %28 = vector.shuffle %26, %26 [4, 5, 6, 7] : vector<8xf64>, vector<8xf64>
      %29 = vector.broadcast %cst_4 : f64 to vector<4xf64>
      %30 = arith.cmpf ogt, %27, %28 : vector<4xf64>
      %31 = arith.select %30, %27, %28 : vector<4xi1>, vector<4xf64>
      %32 = arith.cmpf uno, %27, %27 : vector<4xf64>
      %33 = arith.select %32, %29, %31 : vector<4xi1>, vector<4xf64>
      %34 = vector.shuffle %33, %33 [0, 1] : vector<4xf64>, vector<4xf64>
      %35 = vector.shuffle %33, %33 [2, 3] : vector<4xf64>, vector<4xf64>
      %36 = vector.broadcast %cst_4 : f64 to vector<2xf64>
      %37 = arith.cmpf ogt, %34, %35 : vector<2xf64>
      %38 = arith.select %37, %34, %35 : vector<2xi1>, vector<2xf64>
      %39 = arith.cmpf uno, %34, %34 : vector<2xf64>
      %40 = arith.select %39, %36, %38 : vector<2xi1>, vector<2xf64>
      %41 = vector.extract %40[0] : f64 from vector<2xf64>
      %42 = vector.extract %40[1] : f64 from vector<2xf64>
      %43 = arith.cmpf ogt, %41, %42 : f64
      %44 = arith.select %43, %41, %42 : f64
      %45 = arith.cmpf uno, %41, %41 : f64
      %46 = arith.select %45, %cst_4, %44 : f64
      %47 = arith.cmpf ogt, %cst_3, %46 : f64
      %48 = arith.select %47, %cst_3, %46 : f64
      %49 = arith.cmpf uno, %cst_3, %cst_3 : f64
      %50 = arith.select %49, %cst_4, %48 : f64
      %51 = affine.for %arg12 = 16 to 17 iter_args(%arg13 = %50) -> (f64) {
        %52 = affine.load %arg8[%arg12] : memref<17xf64>
        %53 = arith.cmpf ogt, %arg13, %52 : f64
        %54 = arith.select %53, %arg13, %52 : f64
        %55 = arith.cmpf uno, %arg13, %arg13 : f64
        %56 = arith.select %55, %cst_4, %54 : f64
        affine.yield %56 : f64
      }
      %57 = arith.addf %51, %13 : f64
      %58 = arith.addi %arg9, %c17 : index
      %59 = arith.cmpi slt, %arg9, %c0 : index
      %60 = arith.select %59, %58, %arg9 : index
      %61 = arith.cmpi ult, %60, %c17 : index
      %62 = toy.check %61, "the subscript {} is out of range for axis 0, whose size is {}"(%arg9, %c17)
      memref.store %57, %arg8[%60] : memref<17xf64>
      %63 = arith.addi %arg9, %c1 : index
      %64 = arith.minsi %63, %c9007199254740992 : index
      scf.yield %arg8, %64 : memref<17xf64>, index
    }
    %65 = arith.addi %6#1, %c1 : index
    %66 = arith.addi %65, %c17 : index
    %67 = arith.cmpi slt, %65, %c0 : index
    %68 = arith.select %67, %66, %65 : index
    %69 = arith.maxsi %68, %c0 : index
    %70 = arith.minsi %69, %c17 : index
    %71 = arith.subi %70, %c0 : index
    %72 = arith.maxsi %71, %c0 : index
    %73 = arith.subi %6#1, %c1 : index
    %74 = arith.addi %73, %c17 : index
    %75 = arith.cmpi slt, %73, %c0 : index
    %76 = arith.select %75, %74, %73 : index
    %77 = arith.maxsi %76, %c0 : index
    %78 = arith.minsi %77, %c17 : index
    %79 = arith.addi %6#1, %c17 : index
    %80 = arith.cmpi slt, %6#1, %c0 : index
    %81 = arith.select %80, %79, %6#1 : index
    %82 = arith.maxsi %81, %c0 : index
    %83 = arith.minsi %82, %c17 : index
    %84 = arith.subi %83, %78 : index
    %85 = arith.maxsi %84, %c0 : index
    %86 = arith.cmpi eq, %72, %c1 : index
    %87 = arith.select %86, %85, %72 : index
    %88 = arith.cmpi eq, %72, %87 : index
    %89 = arith.ori %88, %86 : i1
    %90 = arith.cmpi eq, %85, %87 : index
    %91 = arith.cmpi eq, %85, %c1 : index
    %92 = arith.ori %90, %91 : i1
    %93 = arith.andi %89, %92 : i1
    %94 = toy.check %93, "cannot multiply tensors of shapes {} and {}: they do not broadcast"(%72, %85)
    %alloc_3 = memref.alloc(%87) : memref<?xf64>
    call @kernel(%6#0, %72, %78, %85, %87, %alloc_3) : (memref<17xf64>, index, index, index, index, memref<?xf64>) -> ()
    toy.print %alloc_3 : memref<?xf64>
    memref.dealloc %alloc_3 : memref<?xf64>
    %alloca_1 = memref.alloca() : memref<2xf64>
    affine.store %cst, %alloca_1[0] : memref<2xf64>
    affine.store %cst_5, %alloca_1[1] : memref<2xf64>
    scf.for %arg14 = %c0 to %c2 step %c1 {
      %95 = memref.load %alloca_1[%arg14] : memref<2xf64>
      %96 = math.absf %95 : f64
      %97 = arith.cmpf ole, %96, %cst_0 : f64
      %98 = math.floor %95 : f64
      %99 = arith.cmpf oeq, %95, %98 : f64
      %100 = arith.andi %97, %99 : i1
      %101 = toy.check %100, "a subscript must be a whole number within 2^53 of zero, but this is {}"(%95)
      %102 = arith.fptosi %95 : f64 to i64
      %103 = arith.index_cast %102 : i64 to index
      %104 = arith.addi %103, %c17 : index
      %105 = arith.cmpi slt, %103, %c0 : index
      %106 = arith.select %105, %104, %103 : index
      %107 = arith.cmpi ult, %106, %c17 : index
      %108 = toy.check %107, "the subscript {} is out of range for axis 0, whose size is {}"(%103, %c17)
    }
    %alloca_2 = memref.alloca() : memref<2xf64>
    affine.for %arg15 = 0 to 2 {
      %109 = affine.load %alloca_1[%arg15] : memref<2xf64>
      %110 = arith.fptosi %109 : f64 to i64
      %111 = arith.index_cast %110 : i64 to index
      %112 = arith.cmpi slt, %111, %c0 : index
      %113 = arith.addi %111, %c17 : index
      %114 = arith.select %112, %113, %111 : index
      %115 = memref.load %6#0[%114] : memref<17xf64>
      affine.store %115, %alloca_2[%arg15] : memref<2xf64>
    } {toy.independent}
    memref.dealloc %6#0 : memref<17xf64>
    toy.print %alloca_2 : memref<2xf64>
    return
  }
  func.func private @kernel(%arg0: memref<17xf64>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: memref<?xf64>) attributes {toy.cold} {
    %0 = affine.min #map1()[%arg1]
    %1 = affine.min #map1()[%arg3]
    %2 = affine.min #map2()[%arg4]
    %3 = affine.max #map3()[%2]
    %4 = affine.apply #map4()[%arg4, %3]
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg6) = (%c0) to (%3) step (%c1) {
      func.call @kernel.chunk(%arg6, %4, %arg4, %0, %arg0, %1, %arg2, %arg5) : (index, index, index, index, memref<17xf64>, index, index, memref<?xf64>) -> ()
    }
    return
  }
  func.func private @main.chunk(%arg0: index, %arg1: memref<60000xf64>) {
    %c1920 = arith.constant 1920 : index
    %c60000 = arith.constant 60000 : index
    %cst = arith.constant 7.000000e+00 : f64
    %0 = arith.muli %arg0, %c1920 : index
    %1 = arith.minsi %0, %c60000 : index
    %2 = arith.addi %1, %c1920 : index
    %3 = arith.minsi %2, %c60000 : index
    %cst_0 = arith.constant dense<7.000000e+00> : vector<8xf64>
    affine.for %arg2 = %1 to #map5()[%1, %3] step 8 {
      %cst_1 = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]> : vector<8xf64>
      %4 = arith.index_cast %arg2 : index to i64
      %5 = arith.sitofp %4 : i64 to f64
      %6 = vector.broadcast %5 : f64 to vector<8xf64>
      %7 = arith.addf %6, %cst_1 : vector<8xf64>
      %8 = arith.remf %7, %cst_0 : vector<8xf64>
      %9 = math.copysign %8, %cst_0 : vector<8xf64>
      %10 = arith.cmpf une, %8, %9 : vector<8xf64>
      %11 = arith.addf %8, %cst_0 : vector<8xf64>
      %12 = arith.select %10, %11, %9 : vector<8xi1>, vector<8xf64>
      vector.store %12, %arg1[%arg2] : memref<60000xf64>, vector<8xf64>
    } {toy.independent}
    affine.for %arg3 = #map5()[%1, %3] to %3 {
      %13 = arith.index_cast %arg3 : index to i64
      %14 = arith.sitofp %13 : i64 to f64
      %15 = arith.remf %14, %cst : f64
      %16 = math.copysign %15, %cst : f64
      %17 = arith.cmpf une, %15, %16 : f64
      %18 = arith.addf %15, %cst : f64
      %19 = arith.select %17, %18, %16 : f64
      affine.store %19, %arg1[%arg3] : memref<60000xf64>
    }
    return
  }
  func.func private @main.chunk_0(%arg0: index, %arg1: memref<200x300xf64>, %arg2: memref<7x600x32xf64>) {
    %c17 = arith.constant 17 : index
    %c133 = arith.constant 133 : index
    %0 = arith.muli %arg0, %c17 : index
    %1 = arith.minsi %0, %c133 : index
    %2 = arith.addi %1, %c17 : index
    %3 = arith.minsi %2, %c133 : index
    affine.for %arg3 = %1 to %3 {
      %4 = affine.apply #map6(%arg3)
      %5 = affine.apply #map7(%arg3)
      affine.for %arg4 = #map8(%5) to min #map9(%5) {
        affine.for %arg5 = 0 to min #map10(%4) step 8 {
          %6 = affine.load %arg1[%4 * 32 + %arg5, %arg4] : memref<200x300xf64>
          %7 = affine.load %arg1[%4 * 32 + %arg5 + 1, %arg4] : memref<200x300xf64>
          %8 = affine.load %arg1[%4 * 32 + %arg5 + 2, %arg4] : memref<200x300xf64>
          %9 = affine.load %arg1[%4 * 32 + %arg5 + 3, %arg4] : memref<200x300xf64>
          %10 = affine.load %arg1[%4 * 32 + %arg5 + 4, %arg4] : memref<200x300xf64>
          %11 = affine.load %arg1[%4 * 32 + %arg5 + 5, %arg4] : memref<200x300xf64>
          %12 = affine.load %arg1[%4 * 32 + %arg5 + 6, %arg4] : memref<200x300xf64>
          %13 = affine.load %arg1[%4 * 32 + %arg5 + 7, %arg4] : memref<200x300xf64>
          %14 = vector.from_elements %6, %7, %8, %9, %10, %11, %12, %13 : vector<8xf64>
          vector.store %14, %arg2[%4, %arg4, %arg5] : memref<7x600x32xf64>, vector<8xf64>
        } {toy.independent}
        affine.for %arg6 = 200 to #map11(%4) {
          %cst = arith.constant 0.000000e+00 : f64
          affine.store %cst, %arg2[%arg6 floordiv 32, %arg4, %arg6 mod 32] : memref<7x600x32xf64>
        }
      }
    } {toy.independent}
    return
  }
  func.func private @main.chunk_1(%arg0: index, %arg1: memref<200x300xf64>, %arg2: memref<7x600x32xf64>, %arg3: memref<200x200xf64>) {
    %c1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %0 = arith.muli %arg0, %c1 : index
    %1 = arith.minsi %0, %c6 : index
    %2 = arith.addi %1, %c1 : index
    %3 = arith.minsi %2, %c6 : index
    %alloca = memref.alloca() {alignment = 64 : i64} : memref<6x264xf64>
    %alloca_0 = memref.alloca() {alignment = 64 : i64} : memref<96x128xf64>
    affine.for %arg4 = %1 to %3 {
      %4 = affine.apply #map12(%arg4)
      %5 = affine.apply #map13(%arg4)
      affine.for %arg5 = 0 to 300 step 256 {
        affine.for %arg6 = 0 to min #map14(%5) step 6 {
          affine.for %arg7 = 0 to min #map15(%5, %arg6) {
            affine.for %arg8 = 0 to min #map16(%arg5) step 8 {
              %6 = affine.apply #map17(%5, %arg6, %arg7)
              %7 = affine.apply #map18(%arg5, %arg8)
              %c1024 = arith.constant 1024 : index
              %8 = arith.addi %7, %c1024 : index
              memref.prefetch %arg1[%6, %8], read, locality<3>, data : memref<200x300xf64>
              %9 = vector.load %arg1[%6, %7] : memref<200x300xf64>, vector<8xf64>
              vector.store %9, %alloca[%arg7, %arg8] : memref<6x264xf64>, vector<8xf64>
            } {toy.independent}
            affine.for %arg9 = #map19(%arg5) to min #map20(%arg5) {
              %10 = affine.load %arg1[%5 * 96 + %arg6 + %arg7, %arg5 + %arg9] : memref<200x300xf64>
              affine.store %10, %alloca[%arg7, %arg9] : memref<6x264xf64>
            }
          }
          affine.for %arg10 = 0 to min #map21(%4) {
            %cst = arith.constant dense<0.000000e+00> : vector<32xf64>
            affine.for %arg11 = 0 to 32 step 32 {
              %11:6 = affine.for %arg12 = 0 to min #map20(%arg5) iter_args(%arg13 = %cst, %arg14 = %cst, %arg15 = %cst, %arg16 = %cst, %arg17 = %cst, %arg18 = %cst) -> (vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>) {
                %12 = affine.apply #map22(%4, %arg10)
                %13 = affine.apply #map18(%arg5, %arg12)
                %14 = vector.load %arg2[%12, %13, %arg11] : memref<7x600x32xf64>, vector<32xf64>
                %15 = affine.load %alloca[0, %arg12] : memref<6x264xf64>
                %16 = vector.broadcast %15 : f64 to vector<32xf64>
                %17 = arith.mulf %16, %14 fastmath<contract> : vector<32xf64>
                %18 = arith.addf %arg13, %17 fastmath<reassoc,contract> : vector<32xf64>
                %19 = affine.load %alloca[1, %arg12] : memref<6x264xf64>
                %20 = vector.broadcast %19 : f64 to vector<32xf64>
                %21 = arith.mulf %20, %14 fastmath<contract> : vector<32xf64>
                %22 = arith.addf %arg14, %21 fastmath<reassoc,contract> : vector<32xf64>
                %23 = affine.load %alloca[2, %arg12] : memref<6x264xf64>
                %24 = vector.broadcast %23 : f64 to vector<32xf64>
                %25 = arith.mulf %24, %14 fastmath<contract> : vector<32xf64>
                %26 = arith.addf %arg15, %25 fastmath<reassoc,contract> : vector<32xf64>
                %27 = affine.load %alloca[3, %arg12] : memref<6x264xf64>
                %28 = vector.broadcast %27 : f64 to vector<32xf64>
                %29 = arith.mulf %28, %14 fastmath<contract> : vector<32xf64>
                %30 = arith.addf %arg16, %29 fastmath<reassoc,contract> : vector<32xf64>
                %31 = affine.load %alloca[4, %arg12] : memref<6x264xf64>
                %32 = vector.broadcast %31 : f64 to vector<32xf64>
                %33 = arith.mulf %32, %14 fastmath<contract> : vector<32xf64>
                %34 = arith.addf %arg17, %33 fastmath<reassoc,contract> : vector<32xf64>
                %35 = affine.load %alloca[5, %arg12] : memref<6x264xf64>
                %36 = vector.broadcast %35 : f64 to vector<32xf64>
                %37 = arith.mulf %36, %14 fastmath<contract> : vector<32xf64>
                %38 = arith.addf %arg18, %37 fastmath<reassoc,contract> : vector<32xf64>
                affine.yield %18, %22, %26, %30, %34, %38 : vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>, vector<32xf64>
              }
              %39 = affine.apply #map23(%arg10, %arg11)
              %40 = vector.load %alloca_0[%arg6, %39] : memref<96x128xf64>, vector<32xf64>
              %c0 = arith.constant 0 : index
              %41 = arith.cmpi eq, %arg5, %c0 : index
              %42 = vector.broadcast %41 : i1 to vector<32xi1>
              %43 = arith.select %42, %cst, %40 : vector<32xi1>, vector<32xf64>
              %44 = arith.addf %43, %11#0 fastmath<reassoc,contract> : vector<32xf64>
              vector.store %44, %alloca_0[%arg6, %39] : memref<96x128xf64>, vector<32xf64>
              %45 = affine.apply #map24(%arg6)
              %46 = vector.load %alloca_0[%45, %39] : memref<96x128xf64>, vector<32xf64>
              %47 = arith.select %42, %cst, %46 : vector<32xi1>, vector<32xf64>
              %48 = arith.addf %47, %11#1 fastmath<reassoc,contract> : vector<32xf64>
              vector.store %48, %alloca_0[%45, %39] : memref<96x128xf64>, vector<32xf64>
              %49 = affine.apply #map25(%arg6)
              %50 = vector.load %alloca_0[%49, %39] : memref<96x128xf64>, vector<32xf64>
              %51 = arith.select %42, %cst, %50 : vector<32xi1>, vector<32xf64>
              %52 = arith.addf %51, %11#2 fastmath<reassoc,contract> : vector<32xf64>
              vector.store %52, %alloca_0[%49, %39] : memref<96x128xf64>, vector<32xf64>
              %53 = affine.apply #map26(%arg6)
              %54 = vector.load %alloca_0[%53, %39] : memref<96x128xf64>, vector<32xf64>
              %55 = arith.select %42, %cst, %54 : vector<32xi1>, vector<32xf64>
              %56 = arith.addf %55, %11#3 fastmath<reassoc,contract> : vector<32xf64>
              vector.store %56, %alloca_0[%53, %39] : memref<96x128xf64>, vector<32xf64>
              %57 = affine.apply #map27(%arg6)
              %58 = vector.load %alloca_0[%57, %39] : memref<96x128xf64>, vector<32xf64>
              %59 = arith.select %42, %cst, %58 : vector<32xi1>, vector<32xf64>
              %60 = arith.addf %59, %11#4 fastmath<reassoc,contract> : vector<32xf64>
              vector.store %60, %alloca_0[%57, %39] : memref<96x128xf64>, vector<32xf64>
              %61 = affine.apply #map28(%arg6)
              %62 = vector.load %alloca_0[%61, %39] : memref<96x128xf64>, vector<32xf64>
              %63 = arith.select %42, %cst, %62 : vector<32xi1>, vector<32xf64>
              %64 = arith.addf %63, %11#5 fastmath<reassoc,contract> : vector<32xf64>
              vector.store %64, %alloca_0[%61, %39] : memref<96x128xf64>, vector<32xf64>
            } {toy.independent}
          }
        }
      }
      affine.for %arg19 = 0 to min #map14(%5) {
        affine.for %arg20 = 0 to min #map29(%4) step 8 {
          %65 = vector.load %alloca_0[%arg19, %arg20] : memref<96x128xf64>, vector<8xf64>
          %66 = affine.apply #map30(%5, %arg19)
          %67 = affine.apply #map31(%4, %arg20)
          vector.store %65, %arg3[%66, %67] : memref<200x200xf64>, vector<8xf64>
        } {toy.independent}
      } {toy.independent}
    } {toy.independent}
    return
  }
  func.func private @main.chunk_2(%arg0: index, %arg1: memref<40000xf64>, %arg2: memref<64xf64>) {
    %c20032 = arith.constant 20032 : index
    %c40000 = arith.constant 40000 : index
    %0 = arith.muli %arg0, %c20032 : index
    %1 = arith.minsi %0, %c40000 : index
    %2 = arith.addi %1, %c20032 : index
    %3 = arith.minsi %2, %c40000 : index
    %cst = arith.constant 0.000000e+00 : f64
    %4 = affine.apply #map32()[%3, %1]
    %cst_0 = arith.constant dense<0.000000e+00> : vector<32xf64>
    %5 = affine.for %arg3 = %1 to #map33()[%1, %3] step 4096 iter_args(%arg4 = %cst_0) -> (vector<32xf64>) {
      %6 = affine.for %arg5 = #map34(%arg3) to min #map35(%arg3)[%1, %3] step 8 iter_args(%arg6 = %cst_0) -> (vector<32xf64>) {
        %7 = vector.load %arg1[%arg5] : memref<40000xf64>, vector<8xf64>
        %8 = affine.apply #map36(%arg5)[%4]
        %9 = vector.load %arg1[%8] : memref<40000xf64>, vector<8xf64>
        %10 = affine.apply #map37(%arg5)[%4]
        %11 = vector.load %arg1[%10] : memref<40000xf64>, vector<8xf64>
        %12 = affine.apply #map38(%arg5)[%4]
        %13 = vector.load %arg1[%12] : memref<40000xf64>, vector<8xf64>
        %14 = vector.shuffle %7, %9 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] : vector<8xf64>, vector<8xf64>
        %15 = vector.shuffle %11, %13 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] : vector<8xf64>, vector<8xf64>
        %16 = vector.shuffle %14, %15 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31] : vector<16xf64>, vector<16xf64>
        %17 = arith.addf %arg6, %16 fastmath<reassoc> : vector<32xf64>
        affine.yield %17 : vector<32xf64>
      } {toy.reduction = 0.000000e+00 : f64}
      %18 = arith.addf %arg4, %6 fastmath<reassoc> : vector<32xf64>
      affine.yield %18 : vector<32xf64>
    }
    %19 = vector.shuffle %5, %5 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] : vector<32xf64>, vector<32xf64>
    %20 = vector.shuffle %5, %5 [16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31] : vector<32xf64>, vector<32xf64>
    %21 = arith.addf %19, %20 fastmath<reassoc> : vector<16xf64>
    %22 = vector.shuffle %21, %21 [0, 1, 2, 3, 4, 5, 6, 7] : vector<16xf64>, vector<16xf64>
    %23 = vector.shuffle %21, %21 [8, 9, 10, 11, 12, 13, 14, 15] : vector<16xf64>, vector<16xf64>
    %24 = arith.addf %22, %23 fastmath<reassoc> : vector<8xf64>
    %25 = vector.shuffle %24, %24 [0, 1, 2, 3] : vector<8xf64>, vector<8xf64>
    %26 = vector.shuffle %24, %24 [4, 5, 6, 7] : vector<8xf64>, vector<8xf64>
    %27 = arith.addf %25, %26 fastmath<reassoc> : vector<4xf64>
    %28 = vector.shuffle %27, %27 [0, 1] : vector<4xf64>, vector<4xf64>
    %29 = vector.shuffle %27, %27 [2, 3] : vector<4xf64>, vector<4xf64>
    %30 = arith.addf %28, %29 fastmath<reassoc> : vector<2xf64>
    %31 = vector.extract %30[0] : f64 from vector<2xf64>
    %32 = vector.extract %30[1] : f64 from vector<2xf64>
    %33 = arith.addf %31, %32 fastmath<reassoc> : f64
    %34 = arith.addf %cst, %33 fastmath<reassoc> : f64
    %35 = affine.for %arg7 = #map39()[%1, %3] to %3 iter_args(%arg8 = %34) -> (f64) {
      %36 = affine.load %arg1[%arg7] : memref<40000xf64>
      %37 = arith.addf %arg8, %36 fastmath<reassoc> : f64
      affine.yield %37 : f64
    }
    memref.store %35, %arg2[%arg0] : memref<64xf64>
    return
  }
  func.func private @kernel.chunk(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<17xf64>, %arg5: index, %arg6: index, %arg7: memref<?xf64>) {
    %0 = arith.muli %arg0, %arg1 : index
    %1 = arith.minsi %0, %arg2 : index
    %2 = arith.addi %1, %arg1 : index
    %3 = arith.minsi %2, %arg2 : index
    %4 = affine.min #map40()[%arg3, %arg5]
    %5 = affine.max #map41()[%4]
    affine.for %arg8 = %1 to #map42()[%1, %3, %5] step 8 {
      %6 = vector.load %arg4[%arg8] : memref<17xf64>, vector<8xf64>
      %7 = affine.apply #map36(%arg8)[%arg6]
      %8 = vector.load %arg4[%7] : memref<17xf64>, vector<8xf64>
      %9 = arith.mulf %6, %8 : vector<8xf64>
      vector.store %9, %arg7[%arg8] : memref<?xf64>, vector<8xf64>
    } {toy.independent}
    affine.for %arg9 = #map42()[%1, %3, %5] to %3 {
      %10 = affine.apply #map43(%arg9)[%arg3]
      %11 = affine.load %arg4[%10] : memref<17xf64>
      %12 = affine.apply #map43(%arg9)[%arg5]
      %13 = affine.apply #map36(%12)[%arg6]
      %14 = affine.load %arg4[%13] : memref<17xf64>
      %15 = arith.mulf %11, %14 : f64
      affine.store %15, %arg7[%arg9] : memref<?xf64>
    }
    return
  }
}
