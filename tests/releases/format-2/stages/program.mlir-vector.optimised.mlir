#map = affine_map<() -> (2, 64)>
#map1 = affine_map<()[s0] -> (64, (s0 floordiv 32768) * 2, s0)>
#map2 = affine_map<()[s0] -> (1, s0)>
#map3 = affine_map<()[s0, s1] -> ((s0 ceildiv (s1 * 64)) * 64)>
#map4 = affine_map<()[s0] -> (64, ((s0 * 3) floordiv 32768) * 2, s0)>
#map5 = affine_map<()[s0] -> (64, ((s0 * 2) floordiv 32768) * 2, s0)>
#map6 = affine_map<(d0)[s0] -> (d0 + s0)>
#map7 = affine_map<()[s0, s1] -> (s0 + ((s1 - s0) floordiv 4) * 4)>
#map8 = affine_map<()[s0] -> (s0 + 1)>
#map9 = affine_map<(d0) -> (d0 mod 9)>
#map10 = affine_map<(d0) -> (d0 floordiv 9)>
#map11 = affine_map<(d0) -> ((d0 + 1) floordiv 2)>
#map12 = affine_map<(d0) -> ((d0 + 1) floordiv 9)>
#map13 = affine_map<(d0) -> (d0 * -4 + 102)>
#map14 = affine_map<(d0) -> (d0 * -16 + 24)>
#map15 = affine_map<(d0) -> (d0 * -20 + 160)>
#map16 = affine_map<(d0, d1) -> (d0 * 24 + d1)>
#map17 = affine_map<(d0, d1) -> (d0 * 160 + d1)>
#map18 = affine_map<(d0, d1) -> (d0 * 24 + d1 + 1)>
#map19 = affine_map<(d0, d1) -> (d0 * 24 + d1 + 2)>
#map20 = affine_map<(d0, d1) -> (d0 * 24 + d1 + 3)>
#map21 = affine_map<(d0, d1) -> (d0 * 24 + d1 + 16)>
#map22 = affine_map<(d0, d1) -> (d0 * 24 + d1 + 17)>
#map23 = affine_map<(d0, d1) -> (d0 * 24 + d1 + 18)>
#map24 = affine_map<(d0, d1) -> (d0 * 24 + d1 + 19)>
#map25 = affine_map<(d0) -> (d0 + 1)>
#map26 = affine_map<(d0) -> (d0 + 2)>
#map27 = affine_map<(d0) -> (d0 + 3)>
#map28 = affine_map<(d0) -> (102, d0 * -4 + 102)>
#map29 = affine_map<(d0, d1) -> (6, d0 * -4 - d1 + 102)>
#map30 = affine_map<(d0, d1, d2) -> (d0 * 102 + d1 + d2)>
#map31 = affine_map<(d0) -> (3, d0 * -2 + 3)>
#map32 = affine_map<(d0) -> (160, d0 * -20 + 160)>
#map33 = affine_map<(d0, d1) -> (d0 * 8 + d1)>
#map34 = affine_map<(d0) -> (d0 + 4)>
#map35 = affine_map<(d0) -> (d0 + 5)>
#map36 = affine_map<(d0, d1) -> (d0 * 102 + d1)>
#map37 = affine_map<()[s0, s1] -> (((s0 - s1) floordiv 16) * 4)>
#map38 = affine_map<()[s0, s1] -> (s0 + ((s1 - s0) floordiv 16) * 4)>
#map39 = affine_map<(d0) -> (d0)>
#map40 = affine_map<(d0)[s0, s1] -> (s0 + ((s1 - s0) floordiv 16) * 4, d0 + 4096)>
#map41 = affine_map<(d0)[s0] -> (d0 + s0 * 2)>
#map42 = affine_map<(d0)[s0] -> (d0 + s0 * 3)>
#map43 = affine_map<()[s0, s1] -> (s0 + ((s1 - s0) floordiv 16) * 16)>
#map44 = affine_map<()[s0] -> (s0 + 150)>
#map45 = affine_map<()[s0, s1] -> (s0 + ((s1 - s0) floordiv 4) * 4, s0)>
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
    %cst_2 = arith.constant 0xFFF0000000000000 : f64
    %cst_3 = arith.constant 3.000000e+00 : f64
    %cst_4 = arith.constant 1.000000e+00 : f64
    %cst_5 = arith.constant 4.000000e+00 : f64
    %cst_6 = arith.constant 5.000000e+00 : f64
    %cst_7 = arith.constant 1.000000e+01 : f64
    %alloca = memref.alloca() : memref<f64>
    %alloca_0 = memref.alloca() : memref<f64>
    %alloc = memref.alloc() : memref<60000xf64>
    %c32 = arith.constant 32 : index
    scf.parallel (%arg0) = (%c0) to (%c32) step (%c1) {
      func.call @main.chunk(%arg0, %alloc) : (index, memref<60000xf64>) -> ()
    }
    %0 = memref.reinterpret_cast %alloc to offset: [0], sizes: [200, 300], strides: [300, 1] : memref<60000xf64> to memref<200x300xf64>
    %alloc_0 = memref.alloc() : memref<200x200xf64>
    %c18 = arith.constant 18 : index
    scf.parallel (%arg1) = (%c0) to (%c18) step (%c1) {
      func.call @main.chunk_0(%arg1, %0, %alloc_0) : (index, memref<200x300xf64>, memref<200x200xf64>) -> ()
    }
    %1 = memref.reinterpret_cast %alloc_0 to offset: [0], sizes: [40000], strides: [1] : memref<200x200xf64> to memref<40000xf64>
    %alloca_1 = memref.alloca() {alignment = 64 : i64} : memref<64xf64>
    scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) {
      func.call @main.chunk_1(%arg2, %1, %alloca_1) : (index, memref<40000xf64>, memref<64xf64>) -> ()
    }
    %2 = affine.for %arg3 = 0 to min #map() iter_args(%arg4 = %cst_0) -> (f64) {
      %3 = affine.load %alloca_1[%arg3] : memref<64xf64>
      %4 = arith.addf %arg4, %3 fastmath<reassoc> : f64
      affine.yield %4 : f64
    }
    memref.dealloc %alloc_0 : memref<200x200xf64>
    affine.store %2, %alloca_0[] : memref<f64>
    %alloca_2 = memref.alloca() {alignment = 64 : i64} : memref<64xf64>
    scf.parallel (%arg5) = (%c0) to (%c2) step (%c1) {
      func.call @main.chunk_2(%arg5, %0, %alloca_2) : (index, memref<200x300xf64>, memref<64xf64>) -> ()
    }
    %5 = affine.for %arg6 = 0 to min #map() iter_args(%arg7 = %cst_2) -> (f64) {
      %6 = affine.load %alloca_2[%arg6] : memref<64xf64>
      %7 = arith.cmpf uno, %arg7, %arg7 : f64
      %8 = arith.cmpf ogt, %arg7, %6 : f64
      %9 = arith.select %8, %arg7, %6 : f64
      %cst_8 = arith.constant 0x7FF8000000000000 : f64
      %10 = arith.select %7, %cst_8, %9 : f64
      affine.yield %10 : f64
    }
    memref.dealloc %alloc : memref<60000xf64>
    affine.store %5, %alloca[] : memref<f64>
    toy.print_line ["", "", ""], %alloca_0, %alloca : memref<f64>, memref<f64>
    %alloca_3 = memref.alloca() : memref<5xf64>
    affine.store %cst_3, %alloca_3[0] : memref<5xf64>
    affine.store %cst_4, %alloca_3[1] : memref<5xf64>
    affine.store %cst_5, %alloca_3[2] : memref<5xf64>
    affine.store %cst_4, %alloca_3[3] : memref<5xf64>
    affine.store %cst_6, %alloca_3[4] : memref<5xf64>
    %11 = scf.for %arg8 = %c1 to %c5 step %c1 iter_args(%arg9 = %alloca_3) -> (memref<5xf64>) {
      toy.poll 7
      %12 = arith.addi %arg8, %c-1 : index
      %13 = memref.load %alloca_3[%12] : memref<5xf64>
      %14 = memref.load %alloca_3[%arg8] : memref<5xf64>
      %15 = arith.addf %13, %14 : f64
      memref.store %15, %alloca_3[%arg8] : memref<5xf64>
      scf.yield %alloca_3 : memref<5xf64>
    }
    %cst_9 = arith.constant dense<0.000000e+00> : vector<4xf64>
    %cst_10 = arith.constant dense<3.000000e+00> : vector<4xf64>
    %cst_11 = arith.constant dense<1.000000e+00> : vector<4xf64>
    %cst_12 = arith.constant dense<1.000000e+01> : vector<4xf64>
    %16 = affine.for %arg10 = 0 to 4 step 4 iter_args(%arg11 = %cst_9) -> (vector<4xf64>) {
      %17 = vector.load %alloca_3[%arg10] : memref<5xf64>, vector<4xf64>
      %18 = arith.cmpf ogt, %17, %cst_10 : vector<4xf64>
      %19 = arith.select %18, %cst_11, %cst_9 : vector<4xi1>, vector<4xf64>
      %20 = arith.cmpf olt, %17, %cst_12 : vector<4xf64>
      %21 = arith.select %20, %cst_11, %cst_9 : vector<4xi1>, vector<4xf64>
      %22 = arith.mulf %19, %21 : vector<4xf64>
      %23 = arith.cmpf une, %22, %cst_9 : vector<4xf64>
      %24 = arith.select %23, %cst_11, %cst_9 : vector<4xi1>, vector<4xf64>
      %25 = arith.addf %arg11, %24 fastmath<reassoc> : vector<4xf64>
      affine.yield %25 : vector<4xf64>
    } {toy.reduction = 0.000000e+00 : f64}
    %26 = vector.shuffle %16, %16 [0, 1] : vector<4xf64>, vector<4xf64>
    %27 = vector.shuffle %16, %16 [2, 3] : vector<4xf64>, vector<4xf64>
    %28 = arith.addf %26, %27 fastmath<reassoc> : vector<2xf64>
    %29 = vector.extract %28[0] : f64 from vector<2xf64>
    %30 = vector.extract %28[1] : f64 from vector<2xf64>
    %31 = arith.addf %29, %30 fastmath<reassoc> : f64
    %32 = arith.addf %cst_0, %31 fastmath<reassoc> : f64
    %33 = affine.for %arg12 = 4 to 5 iter_args(%arg13 = %32) -> (f64) {
      %34 = affine.load %alloca_3[%arg12] : memref<5xf64>
      %35 = arith.cmpf ogt, %34, %cst_3 : f64
      %36 = arith.select %35, %cst_4, %cst_0 : f64
      %37 = arith.cmpf olt, %34, %cst_7 : f64
      %38 = arith.select %37, %cst_4, %cst_0 : f64
      %39 = arith.mulf %36, %38 : f64
      %40 = arith.cmpf une, %39, %cst_0 : f64
      %41 = arith.select %40, %cst_4, %cst_0 : f64
      %42 = arith.addf %arg13, %41 fastmath<reassoc> : f64
      affine.yield %42 : f64
    }
    %43 = arith.cmpf ole, %33, %cst : f64
    %44 = math.floor %33 : f64
    %45 = arith.cmpf oeq, %33, %44 : f64
    %46 = arith.cmpf oge, %33, %cst_0 : f64
    %47 = arith.andi %43, %45 : i1
    %48 = arith.andi %47, %46 : i1
    %49 = toy.check %48, "a size must be a whole number, not negative and at most 2^53, but this is {}"(%33)
    %50 = arith.fptosi %33 : f64 to i64
    %51 = arith.index_cast %50 : i64 to index
    %52 = arith.addi %51, %c1 : index
    %alloc_1 = memref.alloc(%52) : memref<?xf64>
    call @kernel(%52, %alloc_1) : (index, memref<?xf64>) -> ()
    %53:2 = scf.for %arg14 = %c0 to %c5 step %c1 iter_args(%arg15 = %alloc_1, %arg16 = %c0) -> (memref<?xf64>, index) {
      toy.poll 65536
      %54 = arith.index_cast %arg14 : index to i64
      %55 = arith.sitofp %54 : i64 to f64
      %56 = memref.load %alloca_3[%arg14] : memref<5xf64>
      %57 = arith.cmpf ogt, %56, %cst_3 : f64
      %58 = arith.select %57, %cst_4, %cst_0 : f64
      %59 = memref.load %alloca_3[%arg14] : memref<5xf64>
      %60 = arith.cmpf olt, %59, %cst_7 : f64
      %61 = arith.select %60, %cst_4, %cst_0 : f64
      %62 = arith.mulf %58, %61 : f64
      %63 = arith.cmpf une, %62, %cst_0 : f64
      %64 = arith.select %63, %cst_4, %cst_0 : f64
      %65 = arith.fptosi %64 : f64 to i64
      %66 = arith.index_cast %65 : i64 to index
      %67 = arith.addi %arg16, %66 : index
      memref.store %55, %alloc_1[%arg16] : memref<?xf64>
      scf.yield %alloc_1, %67 : memref<?xf64>, index
    }
    %dim = memref.dim %alloc_1, %c0 : memref<?xf64>
    %68 = arith.minsi %51, %dim : index
    %alloc_2 = memref.alloc(%68) : memref<?xf64>
    call @kernel_0(%alloc_1, %68, %alloca_3, %alloc_2) : (memref<?xf64>, index, memref<5xf64>, memref<?xf64>) -> ()
    memref.dealloc %alloc_1 : memref<?xf64>
    toy.print_line ["large ", ""], %alloc_2 : memref<?xf64>
    memref.dealloc %alloc_2 : memref<?xf64>
    %alloc_3 = memref.alloc() : memref<2xf64>
    affine.store %cst_4, %alloc_3[0] : memref<2xf64>
    affine.store %cst_1, %alloc_3[1] : memref<2xf64>
    %alloc_4 = memref.alloc(%c64) : memref<?xf64>
    %69:6 = scf.while (%arg17 = %cst_0, %arg18 = %alloc_3, %arg19 = %c0, %arg20 = %c0, %arg21 = %alloc_4, %arg22 = %c0) : (f64, memref<2xf64>, index, index, memref<?xf64>, index) -> (f64, memref<2xf64>, index, index, memref<?xf64>, index) {
      %70 = arith.cmpf une, %arg17, %cst_0 : f64
      %71 = arith.cmpi slt, %arg19, %c5 : index
      %72 = arith.select %70, %false, %71 : i1
      scf.condition(%72) %arg17, %arg18, %arg19, %arg20, %arg21, %arg22 : f64, memref<2xf64>, index, index, memref<?xf64>, index
    } do {
    ^bb0(%arg23: f64, %arg24: memref<2xf64>, %arg25: index, %arg26: index, %arg27: memref<?xf64>, %arg28: index):
      toy.poll 28
      %73 = arith.addi %arg25, %c1 : index
      %74 = arith.index_cast %arg25 : index to i64
      %75 = arith.sitofp %74 : i64 to f64
      %76 = arith.cmpf oeq, %75, %cst_3 : f64
      %77 = arith.select %76, %cst_4, %cst_0 : f64
      %78 = arith.cmpf une, %77, %cst_0 : f64
      %79:2 = scf.if %78 -> (f64, memref<2xf64>) {
        %alloc_5 = memref.alloc() : memref<2xf64>
        memref.copy %arg24, %alloc_5 : memref<2xf64> to memref<2xf64>
        scf.yield %cst_4, %alloc_5 : f64, memref<2xf64>
      } else {
        %alloc_6 = memref.alloc() : memref<2xf64>
        affine.for %arg29 = 0 to 2 {
          %80 = affine.load %arg24[%arg29] : memref<2xf64>
          %81 = arith.mulf %80, %80 : f64
          affine.store %81, %alloc_6[%arg29] : memref<2xf64>
        } {toy.independent}
        scf.yield %arg23, %alloc_6 : f64, memref<2xf64>
      }
      %82 = arith.addi %arg26, %c1 : index
      %83 = arith.addi %arg28, %c2 : index
      %84 = arith.addi %83, %c1 : index
      %dim_0 = memref.dim %arg27, %c0 : memref<?xf64>
      %85 = arith.cmpi sgt, %84, %dim_0 : index
      %86 = scf.if %85 -> (memref<?xf64>) {
        %87 = arith.addi %84, %84 : index
        %alloc_7 = memref.alloc(%87) : memref<?xf64>
        func.call @kernel_1(%arg27, %dim_0, %alloc_7) : (memref<?xf64>, index, memref<?xf64>) -> ()
        memref.dealloc %arg27 : memref<?xf64>
        scf.yield %alloc_7 : memref<?xf64>
      } else {
        scf.yield %arg27 : memref<?xf64>
      }
      func.call @kernel_2(%arg24, %arg28, %86) : (memref<2xf64>, index, memref<?xf64>) -> ()
      memref.dealloc %arg24 : memref<2xf64>
      %88 = arith.uitofp %78 : i1 to f64
      memref.store %88, %86[%83] : memref<?xf64>
      scf.yield %79#0, %79#1, %73, %82, %86, %84 : f64, memref<2xf64>, index, index, memref<?xf64>, index
    }
    memref.dealloc %69#1 : memref<2xf64>
    %89 = arith.mulf %cst_4, %cst_1 : f64
    %alloc_8 = memref.alloc() : memref<2xf64>
    affine.for %arg30 = 0 to 2 {
      affine.store %89, %alloc_8[%arg30] : memref<2xf64>
    } {toy.independent}
    %90:3 = scf.for %arg31 = %c0 to %69#3 step %c1 iter_args(%arg32 = %alloc_8, %arg33 = %69#4, %arg34 = %69#5) -> (memref<2xf64>, memref<?xf64>, index) {
      toy.poll 23
      %91 = arith.cmpi ule, %c1, %arg34 : index
      %92 = toy.check %91, "this takes more from a tape than is on it"
      %93 = arith.subi %arg34, %c1 : index
      %94 = memref.load %arg33[%93] : memref<?xf64>
      %95 = arith.cmpf une, %94, %cst_0 : f64
      %96 = arith.cmpi ule, %c2, %93 : index
      %97 = toy.check %96, "this takes more from a tape than is on it"
      %98 = arith.subi %93, %c2 : index
      %alloc_9 = memref.alloc() : memref<2xf64>
      func.call @kernel_3(%arg33, %98, %alloc_9) : (memref<?xf64>, index, memref<2xf64>) -> ()
      %99 = scf.if %95 -> (memref<2xf64>) {
        memref.dealloc %alloc_9 : memref<2xf64>
        scf.yield %arg32 : memref<2xf64>
      } else {
        %alloc_10 = memref.alloc() : memref<2xf64>
        affine.for %arg35 = 0 to 2 {
          %100 = affine.load %arg32[%arg35] : memref<2xf64>
          %101 = affine.load %alloc_9[%arg35] : memref<2xf64>
          %102 = arith.mulf %100, %101 : f64
          %103 = arith.addf %102, %102 : f64
          affine.store %103, %alloc_10[%arg35] : memref<2xf64>
        } {toy.independent}
        memref.dealloc %arg32 : memref<2xf64>
        memref.dealloc %alloc_9 : memref<2xf64>
        scf.yield %alloc_10 : memref<2xf64>
      }
      scf.yield %99, %arg33, %98 : memref<2xf64>, memref<?xf64>, index
    }
    memref.dealloc %90#1 : memref<?xf64>
    toy.print %90#0 : memref<2xf64>
    memref.dealloc %90#0 : memref<2xf64>
    return
  }
  func.func private @kernel(%arg0: index, %arg1: memref<?xf64> {llvm.noalias}) attributes {toy.cold} {
    %0 = affine.min #map1()[%arg0]
    %1 = affine.max #map2()[%0]
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %2 = affine.apply #map3()[%arg0, %1]
    scf.parallel (%arg2) = (%c0) to (%1) step (%c1) {
      func.call @kernel.chunk(%arg2, %2, %arg0, %arg1) : (index, index, index, memref<?xf64>) -> ()
    }
    return
  }
  func.func private @kernel_0(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<5xf64>, %arg3: memref<?xf64> {llvm.noalias}) attributes {toy.cold} {
    %0 = affine.min #map4()[%arg1]
    %1 = affine.max #map2()[%0]
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %2 = affine.apply #map3()[%arg1, %1]
    scf.parallel (%arg4) = (%c0) to (%1) step (%c1) {
      func.call @kernel_0.chunk(%arg4, %2, %arg1, %arg0, %arg2, %arg3) : (index, index, index, memref<?xf64>, memref<5xf64>, memref<?xf64>) -> ()
    }
    return
  }
  func.func private @kernel_1(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<?xf64> {llvm.noalias}) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xf64>
    %0 = affine.min #map5()[%dim]
    %1 = affine.max #map2()[%0]
    %c1 = arith.constant 1 : index
    %2 = arith.cmpi eq, %1, %c1 : index
    scf.if %2 {
      func.call @kernel_1.loop(%c0, %dim, %arg0, %arg2) : (index, index, memref<?xf64>, memref<?xf64>) -> ()
    } else {
      %3 = affine.apply #map3()[%dim, %1]
      scf.parallel (%arg3) = (%c0) to (%1) step (%c1) {
        func.call @kernel_1.chunk(%arg3, %3, %dim, %arg0, %arg2) : (index, index, index, memref<?xf64>, memref<?xf64>) -> ()
      }
    }
    return
  }
  func.func private @kernel_2(%arg0: memref<2xf64>, %arg1: index, %arg2: memref<?xf64> {llvm.noalias}) {
    affine.for %arg3 = 0 to 2 {
      %0 = affine.apply #map6(%arg3)[%arg1]
      %1 = affine.load %arg0[%arg3] : memref<2xf64>
      affine.store %1, %arg2[%0] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_3(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<2xf64> {llvm.noalias}) {
    affine.for %arg3 = 0 to 2 {
      %0 = affine.apply #map6(%arg3)[%arg1]
      %1 = affine.load %arg0[%0] : memref<?xf64>
      affine.store %1, %arg2[%arg3] : memref<2xf64>
    } {toy.independent}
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
    %cst_0 = arith.constant dense<7.000000e+00> : vector<4xf64>
    affine.for %arg2 = %1 to #map7()[%1, %3] step 4 {
      %cst_1 = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<4xf64>
      %4 = arith.index_cast %arg2 : index to i64
      %5 = arith.sitofp %4 : i64 to f64
      %6 = vector.broadcast %5 : f64 to vector<4xf64>
      %7 = arith.addf %6, %cst_1 : vector<4xf64>
      %8 = arith.remf %7, %cst_0 : vector<4xf64>
      %9 = math.copysign %8, %cst_0 : vector<4xf64>
      %10 = arith.addf %8, %cst_0 : vector<4xf64>
      %11 = arith.cmpf une, %8, %9 : vector<4xf64>
      %12 = arith.select %11, %10, %9 : vector<4xi1>, vector<4xf64>
      vector.store %12, %arg1[%arg2] : memref<60000xf64>, vector<4xf64>
    } {toy.independent}
    affine.for %arg3 = #map7()[%1, %3] to %3 {
      %13 = arith.index_cast %arg3 : index to i64
      %14 = arith.sitofp %13 : i64 to f64
      %15 = arith.remf %14, %cst : f64
      %16 = math.copysign %15, %cst : f64
      %17 = arith.addf %15, %cst : f64
      %18 = arith.cmpf une, %15, %16 : f64
      %19 = arith.select %18, %17, %16 : f64
      affine.store %19, %arg1[%arg3] : memref<60000xf64>
    }
    return
  }
  func.func private @main.chunk_0(%arg0: index, %arg1: memref<200x300xf64>, %arg2: memref<200x200xf64>) {
    %c1 = arith.constant 1 : index
    %0 = arith.muli %arg0, %c1 : index
    %alloca = memref.alloca() {alignment = 64 : i64} : memref<102x24xf64>
    %alloca_0 = memref.alloca() {alignment = 64 : i64} : memref<256x32xf64>
    %alloca_1 = memref.alloca() {alignment = 64 : i64} : memref<6x264xf64>
    affine.for %arg3 = %0 to #map8()[%0] {
      %1 = affine.apply #map9(%arg3)
      %2 = affine.apply #map10(%arg3)
      %3 = affine.apply #map11(%2)
      %4 = affine.apply #map12(%1)
      affine.for %arg4 = 0 to #map13(%3) {
        %cst = arith.constant dense<0.000000e+00> : vector<4xf64>
        affine.for %arg5 = 0 to #map14(%4) step 4 {
          vector.store %cst, %alloca[%arg4, %arg5] : memref<102x24xf64>, vector<4xf64>
        } {toy.independent}
      } {toy.independent}
      affine.for %arg6 = 0 to 2 {
        %5 = affine.apply #map11(%arg6)
        affine.for %arg7 = 0 to #map14(%4) step 4 {
          affine.for %arg8 = 0 to #map15(%5) step 4 {
            %6 = affine.apply #map16(%1, %arg7)
            %7 = affine.apply #map17(%arg6, %arg8)
            %8 = affine.apply #map18(%1, %arg7)
            %9 = affine.apply #map19(%1, %arg7)
            %10 = affine.apply #map20(%1, %arg7)
            %11 = vector.load %arg1[%6, %7] : memref<200x300xf64>, vector<4xf64>
            %12 = vector.load %arg1[%8, %7] : memref<200x300xf64>, vector<4xf64>
            %13 = vector.load %arg1[%9, %7] : memref<200x300xf64>, vector<4xf64>
            %14 = vector.load %arg1[%10, %7] : memref<200x300xf64>, vector<4xf64>
            %15 = affine.apply #map21(%1, %arg7)
            memref.prefetch %arg1[%15, %7], read, locality<3>, data : memref<200x300xf64>
            %16 = affine.apply #map22(%1, %arg7)
            memref.prefetch %arg1[%16, %7], read, locality<3>, data : memref<200x300xf64>
            %17 = affine.apply #map23(%1, %arg7)
            memref.prefetch %arg1[%17, %7], read, locality<3>, data : memref<200x300xf64>
            %18 = affine.apply #map24(%1, %arg7)
            memref.prefetch %arg1[%18, %7], read, locality<3>, data : memref<200x300xf64>
            %19 = vector.shuffle %11, %12 [0, 4, 2, 6] : vector<4xf64>, vector<4xf64>
            %20 = vector.shuffle %11, %12 [1, 5, 3, 7] : vector<4xf64>, vector<4xf64>
            %21 = vector.shuffle %13, %14 [0, 4, 2, 6] : vector<4xf64>, vector<4xf64>
            %22 = vector.shuffle %13, %14 [1, 5, 3, 7] : vector<4xf64>, vector<4xf64>
            %23 = vector.shuffle %19, %21 [0, 1, 4, 5] : vector<4xf64>, vector<4xf64>
            %24 = vector.shuffle %19, %21 [2, 3, 6, 7] : vector<4xf64>, vector<4xf64>
            %25 = vector.shuffle %20, %22 [0, 1, 4, 5] : vector<4xf64>, vector<4xf64>
            %26 = vector.shuffle %20, %22 [2, 3, 6, 7] : vector<4xf64>, vector<4xf64>
            vector.store %23, %alloca_0[%arg8, %arg7] : memref<256x32xf64>, vector<4xf64>
            %27 = affine.apply #map25(%arg8)
            vector.store %25, %alloca_0[%27, %arg7] : memref<256x32xf64>, vector<4xf64>
            %28 = affine.apply #map26(%arg8)
            vector.store %24, %alloca_0[%28, %arg7] : memref<256x32xf64>, vector<4xf64>
            %29 = affine.apply #map27(%arg8)
            vector.store %26, %alloca_0[%29, %arg7] : memref<256x32xf64>, vector<4xf64>
          }
        }
        affine.for %arg9 = 0 to min #map28(%3) step 6 {
          affine.for %arg10 = 0 to min #map29(%3, %arg9) {
            affine.for %arg11 = 0 to #map15(%5) step 4 {
              %30 = affine.apply #map30(%2, %arg9, %arg10)
              %31 = affine.apply #map17(%arg6, %arg11)
              %32 = vector.load %arg1[%30, %31] : memref<200x300xf64>, vector<4xf64>
              vector.store %32, %alloca_1[%arg10, %arg11] : memref<6x264xf64>, vector<4xf64>
            } {toy.independent}
          }
          affine.for %arg12 = 0 to min #map31(%4) {
            %cst_0 = arith.constant dense<0.000000e+00> : vector<8xf64>
            affine.for %arg13 = 0 to 8 step 8 {
              %33:6 = affine.for %arg14 = 0 to min #map32(%5) iter_args(%arg15 = %cst_0, %arg16 = %cst_0, %arg17 = %cst_0, %arg18 = %cst_0, %arg19 = %cst_0, %arg20 = %cst_0) -> (vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>) {
                %34 = affine.apply #map33(%arg12, %arg13)
                %35 = vector.load %alloca_0[%arg14, %34] : memref<256x32xf64>, vector<8xf64>
                %36 = affine.load %alloca_1[0, %arg14] : memref<6x264xf64>
                %37 = vector.broadcast %36 : f64 to vector<8xf64>
                %38 = arith.mulf %37, %35 fastmath<contract> : vector<8xf64>
                %39 = arith.addf %arg15, %38 fastmath<reassoc,contract> : vector<8xf64>
                %40 = affine.load %alloca_1[1, %arg14] : memref<6x264xf64>
                %41 = vector.broadcast %40 : f64 to vector<8xf64>
                %42 = arith.mulf %41, %35 fastmath<contract> : vector<8xf64>
                %43 = arith.addf %arg16, %42 fastmath<reassoc,contract> : vector<8xf64>
                %44 = affine.load %alloca_1[2, %arg14] : memref<6x264xf64>
                %45 = vector.broadcast %44 : f64 to vector<8xf64>
                %46 = arith.mulf %45, %35 fastmath<contract> : vector<8xf64>
                %47 = arith.addf %arg17, %46 fastmath<reassoc,contract> : vector<8xf64>
                %48 = affine.load %alloca_1[3, %arg14] : memref<6x264xf64>
                %49 = vector.broadcast %48 : f64 to vector<8xf64>
                %50 = arith.mulf %49, %35 fastmath<contract> : vector<8xf64>
                %51 = arith.addf %arg18, %50 fastmath<reassoc,contract> : vector<8xf64>
                %52 = affine.load %alloca_1[4, %arg14] : memref<6x264xf64>
                %53 = vector.broadcast %52 : f64 to vector<8xf64>
                %54 = arith.mulf %53, %35 fastmath<contract> : vector<8xf64>
                %55 = arith.addf %arg19, %54 fastmath<reassoc,contract> : vector<8xf64>
                %56 = affine.load %alloca_1[5, %arg14] : memref<6x264xf64>
                %57 = vector.broadcast %56 : f64 to vector<8xf64>
                %58 = arith.mulf %57, %35 fastmath<contract> : vector<8xf64>
                %59 = arith.addf %arg20, %58 fastmath<reassoc,contract> : vector<8xf64>
                affine.yield %39, %43, %47, %51, %55, %59 : vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>, vector<8xf64>
              }
              %60 = affine.apply #map33(%arg12, %arg13)
              %61 = vector.load %alloca[%arg9, %60] : memref<102x24xf64>, vector<8xf64>
              %62 = arith.addf %61, %33#0 fastmath<reassoc,contract> : vector<8xf64>
              vector.store %62, %alloca[%arg9, %60] : memref<102x24xf64>, vector<8xf64>
              %63 = affine.apply #map25(%arg9)
              %64 = vector.load %alloca[%63, %60] : memref<102x24xf64>, vector<8xf64>
              %65 = arith.addf %64, %33#1 fastmath<reassoc,contract> : vector<8xf64>
              vector.store %65, %alloca[%63, %60] : memref<102x24xf64>, vector<8xf64>
              %66 = affine.apply #map26(%arg9)
              %67 = vector.load %alloca[%66, %60] : memref<102x24xf64>, vector<8xf64>
              %68 = arith.addf %67, %33#2 fastmath<reassoc,contract> : vector<8xf64>
              vector.store %68, %alloca[%66, %60] : memref<102x24xf64>, vector<8xf64>
              %69 = affine.apply #map27(%arg9)
              %70 = vector.load %alloca[%69, %60] : memref<102x24xf64>, vector<8xf64>
              %71 = arith.addf %70, %33#3 fastmath<reassoc,contract> : vector<8xf64>
              vector.store %71, %alloca[%69, %60] : memref<102x24xf64>, vector<8xf64>
              %72 = affine.apply #map34(%arg9)
              %73 = vector.load %alloca[%72, %60] : memref<102x24xf64>, vector<8xf64>
              %74 = arith.addf %73, %33#4 fastmath<reassoc,contract> : vector<8xf64>
              vector.store %74, %alloca[%72, %60] : memref<102x24xf64>, vector<8xf64>
              %75 = affine.apply #map35(%arg9)
              %76 = vector.load %alloca[%75, %60] : memref<102x24xf64>, vector<8xf64>
              %77 = arith.addf %76, %33#5 fastmath<reassoc,contract> : vector<8xf64>
              vector.store %77, %alloca[%75, %60] : memref<102x24xf64>, vector<8xf64>
            } {toy.independent}
          }
        }
      }
      affine.for %arg21 = 0 to #map13(%3) {
        affine.for %arg22 = 0 to #map14(%4) step 4 {
          %78 = vector.load %alloca[%arg21, %arg22] : memref<102x24xf64>, vector<4xf64>
          %79 = affine.apply #map36(%2, %arg21)
          %80 = affine.apply #map16(%1, %arg22)
          vector.store %78, %arg2[%79, %80] : memref<200x200xf64>, vector<4xf64>
        } {toy.independent}
      } {toy.independent}
    } {toy.independent}
    return
  }
  func.func private @main.chunk_1(%arg0: index, %arg1: memref<40000xf64>, %arg2: memref<64xf64>) {
    %c20032 = arith.constant 20032 : index
    %c40000 = arith.constant 40000 : index
    %0 = arith.muli %arg0, %c20032 : index
    %1 = arith.minsi %0, %c40000 : index
    %2 = arith.addi %1, %c20032 : index
    %3 = arith.minsi %2, %c40000 : index
    %cst = arith.constant 0.000000e+00 : f64
    %4 = affine.apply #map37()[%3, %1]
    %cst_0 = arith.constant dense<0.000000e+00> : vector<16xf64>
    %5 = affine.for %arg3 = %1 to #map38()[%1, %3] step 4096 iter_args(%arg4 = %cst_0) -> (vector<16xf64>) {
      %6 = affine.for %arg5 = #map39(%arg3) to min #map40(%arg3)[%1, %3] step 4 iter_args(%arg6 = %cst_0) -> (vector<16xf64>) {
        %7 = vector.load %arg1[%arg5] : memref<40000xf64>, vector<4xf64>
        %8 = affine.apply #map6(%arg5)[%4]
        %9 = vector.load %arg1[%8] : memref<40000xf64>, vector<4xf64>
        %10 = affine.apply #map41(%arg5)[%4]
        %11 = vector.load %arg1[%10] : memref<40000xf64>, vector<4xf64>
        %12 = affine.apply #map42(%arg5)[%4]
        %13 = vector.load %arg1[%12] : memref<40000xf64>, vector<4xf64>
        %14 = vector.shuffle %7, %9 [0, 1, 2, 3, 4, 5, 6, 7] : vector<4xf64>, vector<4xf64>
        %15 = vector.shuffle %11, %13 [0, 1, 2, 3, 4, 5, 6, 7] : vector<4xf64>, vector<4xf64>
        %16 = vector.shuffle %14, %15 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] : vector<8xf64>, vector<8xf64>
        %17 = arith.addf %arg6, %16 fastmath<reassoc> : vector<16xf64>
        affine.yield %17 : vector<16xf64>
      } {toy.reduction = 0.000000e+00 : f64}
      %18 = arith.addf %arg4, %6 fastmath<reassoc> : vector<16xf64>
      affine.yield %18 : vector<16xf64>
    }
    %19 = vector.shuffle %5, %5 [0, 1, 2, 3, 4, 5, 6, 7] : vector<16xf64>, vector<16xf64>
    %20 = vector.shuffle %5, %5 [8, 9, 10, 11, 12, 13, 14, 15] : vector<16xf64>, vector<16xf64>
    %21 = arith.addf %19, %20 fastmath<reassoc> : vector<8xf64>
    %22 = vector.shuffle %21, %21 [0, 1, 2, 3] : vector<8xf64>, vector<8xf64>
    %23 = vector.shuffle %21, %21 [4, 5, 6, 7] : vector<8xf64>, vector<8xf64>
    %24 = arith.addf %22, %23 fastmath<reassoc> : vector<4xf64>
    %25 = affine.for %arg7 = #map43()[%1, %3] to #map7()[%1, %3] step 4 iter_args(%arg8 = %24) -> (vector<4xf64>) {
      %26 = vector.load %arg1[%arg7] : memref<40000xf64>, vector<4xf64>
      %27 = arith.addf %arg8, %26 fastmath<reassoc> : vector<4xf64>
      affine.yield %27 : vector<4xf64>
    }
    %28 = vector.shuffle %25, %25 [0, 1] : vector<4xf64>, vector<4xf64>
    %29 = vector.shuffle %25, %25 [2, 3] : vector<4xf64>, vector<4xf64>
    %30 = arith.addf %28, %29 fastmath<reassoc> : vector<2xf64>
    %31 = vector.extract %30[0] : f64 from vector<2xf64>
    %32 = vector.extract %30[1] : f64 from vector<2xf64>
    %33 = arith.addf %31, %32 fastmath<reassoc> : f64
    %34 = arith.addf %cst, %33 fastmath<reassoc> : f64
    %35 = affine.for %arg9 = #map7()[%1, %3] to %3 iter_args(%arg10 = %34) -> (f64) {
      %36 = affine.load %arg1[%arg9] : memref<40000xf64>
      %37 = arith.addf %arg10, %36 fastmath<reassoc> : f64
      affine.yield %37 : f64
    }
    memref.store %35, %arg2[%arg0] : memref<64xf64>
    return
  }
  func.func private @main.chunk_2(%arg0: index, %arg1: memref<200x300xf64>, %arg2: memref<64xf64>) {
    %c150 = arith.constant 150 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0x7FF8000000000000 : f64
    %0 = arith.muli %arg0, %c150 : index
    %cst_1 = arith.constant 0xFFF0000000000000 : f64
    %1 = affine.for %arg3 = %0 to #map44()[%0] iter_args(%arg4 = %cst_1) -> (f64) {
      %cst_2 = arith.constant dense<0.000000e+00> : vector<4xf64>
      %cst_3 = arith.constant dense<2.000000e+00> : vector<4xf64>
      %2 = affine.for %arg5 = 0 to 200 step 4 iter_args(%arg6 = %cst_2) -> (vector<4xf64>) {
        %3 = affine.load %arg1[%arg5, %arg3] : memref<200x300xf64>
        %4 = affine.load %arg1[%arg5 + 1, %arg3] : memref<200x300xf64>
        %5 = affine.load %arg1[%arg5 + 2, %arg3] : memref<200x300xf64>
        %6 = affine.load %arg1[%arg5 + 3, %arg3] : memref<200x300xf64>
        %7 = vector.from_elements %3, %4, %5, %6 : vector<4xf64>
        %8 = arith.mulf %7, %cst_3 : vector<4xf64>
        %9 = arith.addf %arg6, %8 fastmath<reassoc> : vector<4xf64>
        affine.yield %9 : vector<4xf64>
      } {toy.reduction = 0.000000e+00 : f64}
      %10 = vector.shuffle %2, %2 [0, 1] : vector<4xf64>, vector<4xf64>
      %11 = vector.shuffle %2, %2 [2, 3] : vector<4xf64>, vector<4xf64>
      %12 = arith.addf %10, %11 fastmath<reassoc> : vector<2xf64>
      %13 = vector.extract %12[0] : f64 from vector<2xf64>
      %14 = vector.extract %12[1] : f64 from vector<2xf64>
      %15 = arith.addf %13, %14 fastmath<reassoc> : f64
      %16 = arith.addf %cst, %15 fastmath<reassoc> : f64
      %17 = arith.cmpf ogt, %arg4, %16 : f64
      %18 = arith.select %17, %arg4, %16 : f64
      %19 = arith.cmpf uno, %arg4, %arg4 : f64
      %20 = arith.select %19, %cst_0, %18 : f64
      affine.yield %20 : f64
    } {toy.reduction = 0xFFF0000000000000 : f64}
    memref.store %1, %arg2[%arg0] : memref<64xf64>
    return
  }
  func.func private @kernel.chunk(%arg0: index, %arg1: index, %arg2: index, %arg3: memref<?xf64>) {
    %cst = arith.constant 0.000000e+00 : f64
    %0 = arith.muli %arg0, %arg1 : index
    %1 = arith.minsi %0, %arg2 : index
    %2 = arith.addi %1, %arg1 : index
    %3 = arith.minsi %2, %arg2 : index
    %cst_0 = arith.constant dense<0.000000e+00> : vector<4xf64>
    affine.for %arg4 = %1 to #map7()[%1, %3] step 4 {
      vector.store %cst_0, %arg3[%arg4] : memref<?xf64>, vector<4xf64>
    } {toy.independent}
    affine.for %arg5 = max #map45()[%1, %3] to %3 {
      affine.store %cst, %arg3[%arg5] : memref<?xf64>
    }
    return
  }
  func.func private @kernel_0.chunk(%arg0: index, %arg1: index, %arg2: index, %arg3: memref<?xf64>, %arg4: memref<5xf64>, %arg5: memref<?xf64>) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %0 = arith.muli %arg0, %arg1 : index
    %1 = arith.minsi %0, %arg2 : index
    %2 = arith.addi %1, %arg1 : index
    %3 = arith.minsi %2, %arg2 : index
    affine.for %arg6 = %1 to %3 {
      %4 = affine.load %arg3[%arg6] : memref<?xf64>
      %5 = arith.fptosi %4 : f64 to i64
      %6 = arith.index_cast %5 : i64 to index
      %7 = arith.cmpi slt, %6, %c0 : index
      %8 = arith.addi %6, %c5 : index
      %9 = arith.select %7, %8, %6 : index
      %10 = memref.load %arg4[%9] : memref<5xf64>
      affine.store %10, %arg5[%arg6] : memref<?xf64>
    } {toy.independent}
    return
  }
  func.func private @kernel_1.loop(%arg0: index, %arg1: index, %arg2: memref<?xf64>, %arg3: memref<?xf64>) {
    affine.for %arg4 = %arg0 to #map7()[%arg0, %arg1] step 4 {
      %0 = vector.load %arg2[%arg4] : memref<?xf64>, vector<4xf64>
      vector.store %0, %arg3[%arg4] : memref<?xf64>, vector<4xf64>
    } {toy.independent}
    affine.for %arg5 = max #map45()[%arg0, %arg1] to %arg1 {
      %1 = affine.load %arg2[%arg5] : memref<?xf64>
      affine.store %1, %arg3[%arg5] : memref<?xf64>
    }
    return
  }
  func.func private @kernel_1.chunk(%arg0: index, %arg1: index, %arg2: index, %arg3: memref<?xf64>, %arg4: memref<?xf64>) attributes {toy.cold} {
    %0 = arith.muli %arg0, %arg1 : index
    %1 = arith.minsi %0, %arg2 : index
    %2 = arith.addi %1, %arg1 : index
    %3 = arith.minsi %2, %arg2 : index
    call @kernel_1.loop(%1, %3, %arg3, %arg4) : (index, index, memref<?xf64>, memref<?xf64>) -> ()
    return
  }
}
