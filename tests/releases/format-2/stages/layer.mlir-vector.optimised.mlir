#map = affine_map<()[s0] -> ((s0 ceildiv 384) * 2, s0 ceildiv 48)>
#map1 = affine_map<()[s0] -> (1, s0)>
#map2 = affine_map<()[s0, s1] -> (1, s0 ceildiv (s1 * 12))>
#map3 = affine_map<()[s0, s1] -> (s0 ceildiv (s1 * 12))>
#map4 = affine_map<()[s0] -> (0, s0)>
#map5 = affine_map<()[s0, s1] -> (64, ((s0 * (s1 * 89136 + 30)) floordiv 32768) * 2, s0)>
#map6 = affine_map<()[s0, s1] -> (s0 ceildiv s1)>
#map7 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map8 = affine_map<(d0)[s0] -> ((d0 + 1) floordiv s0)>
#map9 = affine_map<(d0)[s0, s1, s2] -> (s0 * 12 - d0 * (s1 * (s0 * 12) - s2))>
#map10 = affine_map<(d0)[s0, s1, s2] -> (s0 * 12, s0 * 12 - d0 * (s1 * (s0 * 12) - s2))>
#map11 = affine_map<(d0, d1)[s0, s1, s2] -> (12, s0 * 12 - d0 * (s1 * (s0 * 12) - s2) - d1)>
#map12 = affine_map<(d0, d1, d2)[s0] -> (d0 * (s0 * 12) + d1 + d2)>
#map13 = affine_map<() -> (48, 1)>
#map14 = affine_map<() -> (16, 2)>
#map15 = affine_map<(d0, d1) -> (d0 * 8 + d1)>
#map16 = affine_map<(d0) -> (d0 + 1)>
#map17 = affine_map<(d0) -> (d0 + 2)>
#map18 = affine_map<(d0) -> (d0 + 3)>
#map19 = affine_map<(d0) -> (d0 + 4)>
#map20 = affine_map<(d0) -> (d0 + 5)>
#map21 = affine_map<(d0) -> (d0 + 6)>
#map22 = affine_map<(d0) -> (d0 + 7)>
#map23 = affine_map<(d0) -> (d0 + 8)>
#map24 = affine_map<(d0) -> (d0 + 9)>
#map25 = affine_map<(d0) -> (d0 + 10)>
#map26 = affine_map<(d0) -> (d0 + 11)>
#map27 = affine_map<(d0, d1)[s0] -> (d0 * (s0 * 12) + d1)>
module {
  memref.global "private" constant @__constant_2x2xf32 : memref<2x2xf32> = dense_resource<weights> {alignment = 64 : i64}
  memref.global "private" constant @__constant_3x2xf32 : memref<3x2xf32> = dense<[[1.000000e+00, 0.000000e+00], [0.000000e+00, 1.000000e+00], [5.000000e+00, 6.000000e+00]]> {alignment = 64 : i64}
  func.func @layer(%arg0: memref<?x2xf32>) -> memref<?x2xf32> attributes {toy.cold} {
    %c0 = arith.constant 0 : index
    %0 = memref.get_global @__constant_2x2xf32 : memref<2x2xf32>
    %dim = memref.dim %arg0, %c0 : memref<?x2xf32>
    %alloc = memref.alloc(%dim) : memref<?x2xf32>
    %1 = affine.min #map()[%dim]
    %2 = affine.max #map1()[%1]
    %3 = affine.max #map2()[%dim, %2]
    %4 = affine.apply #map3()[%dim, %3]
    %5 = affine.max #map4()[%4]
    %6 = affine.min #map5()[%5, %3]
    %7 = affine.max #map1()[%6]
    %c1 = arith.constant 1 : index
    %8 = affine.apply #map6()[%5, %7]
    scf.parallel (%arg1) = (%c0) to (%7) step (%c1) {
      func.call @layer.chunk(%arg1, %8, %5, %4, %3, %dim, %0, %arg0, %alloc) : (index, index, index, index, index, index, memref<2x2xf32>, memref<?x2xf32>, memref<?x2xf32>) -> ()
    }
    return %alloc : memref<?x2xf32>
  }
  func.func @main() attributes {toy.cold} {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = memref.get_global @__constant_3x2xf32 : memref<3x2xf32>
    %1 = memref.cast %0 : memref<3x2xf32> to memref<?x2xf32>
    %2 = call @layer(%1) : (memref<?x2xf32>) -> memref<?x2xf32>
    %3 = memref.load %2[%c2, %c1] : memref<?x2xf32>
    memref.dealloc %2 : memref<?x2xf32>
    vector.print %3 : f32
    return
  }
  func.func private @layer.chunk(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: memref<2x2xf32>, %arg7: memref<?x2xf32>, %arg8: memref<?x2xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = arith.muli %arg0, %arg1 : index
    %1 = arith.minsi %0, %arg2 : index
    %2 = arith.addi %1, %arg1 : index
    %3 = arith.minsi %2, %arg2 : index
    %alloca = memref.alloca() {alignment = 64 : i64} : memref<192x384xf32>
    %alloca_0 = memref.alloca() {alignment = 64 : i64} : memref<48x256x8xf32>
    %alloca_1 = memref.alloca() {alignment = 64 : i64} : memref<12x272xf32>
    affine.for %arg9 = %1 to %3 {
      %4 = affine.apply #map7(%arg9)[%arg3]
      %5 = affine.apply #map8(%4)[%arg3]
      affine.for %arg10 = 0 to #map9(%5)[%arg4, %arg3, %arg5] {
        affine.for %arg11 = 0 to 2 {
          affine.store %cst, %alloca[%arg10, %arg11] : memref<192x384xf32>
        } {toy.independent}
      } {toy.independent}
      affine.for %arg12 = 0 to 2 {
        %cst_0 = arith.constant dense<0.000000e+00> : vector<8xf32>
        affine.for %arg13 = 0 to 8 step 8 {
          %c0 = arith.constant 0 : index
          vector.store %cst_0, %alloca_0[%c0, %arg12, %arg13] : memref<48x256x8xf32>, vector<8xf32>
        } {toy.independent}
      }
      affine.for %arg14 = 0 to 1 {
        affine.for %arg15 = 0 to 2 {
          affine.for %arg16 = 0 to 2 {
            %6 = affine.load %arg6[%arg16, %arg15] : memref<2x2xf32>
            affine.store %6, %alloca_0[%arg15 floordiv 8, %arg16, %arg15 mod 8] : memref<48x256x8xf32>
          }
        }
        affine.for %arg17 = 0 to min #map10(%5)[%arg4, %arg3, %arg5] step 12 {
          affine.for %arg18 = 0 to min #map11(%5, %arg17)[%arg4, %arg3, %arg5] {
            affine.for %arg19 = 0 to 2 {
              %7 = affine.apply #map12(%4, %arg17, %arg18)[%arg4]
              %8 = affine.load %arg7[%7, %arg19] : memref<?x2xf32>
              affine.store %8, %alloca_1[%arg18, %arg19] : memref<12x272xf32>
            } {toy.independent}
          }
          affine.for %arg20 = 0 to min #map13() {
            %cst_1 = arith.constant dense<-0.000000e+00> : vector<8xf32>
            affine.for %arg21 = 0 to 8 step 8 {
              %9:12 = affine.for %arg22 = 0 to min #map14() iter_args(%arg23 = %cst_1, %arg24 = %cst_1, %arg25 = %cst_1, %arg26 = %cst_1, %arg27 = %cst_1, %arg28 = %cst_1, %arg29 = %cst_1, %arg30 = %cst_1, %arg31 = %cst_1, %arg32 = %cst_1, %arg33 = %cst_1, %arg34 = %cst_1) -> (vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>) {
                %10 = vector.load %alloca_0[%arg20, %arg22, %arg21] : memref<48x256x8xf32>, vector<8xf32>
                %11 = affine.load %alloca_1[0, %arg22] : memref<12x272xf32>
                %12 = vector.broadcast %11 : f32 to vector<8xf32>
                %13 = arith.mulf %12, %10 fastmath<contract> : vector<8xf32>
                %14 = arith.addf %arg23, %13 fastmath<reassoc,contract> : vector<8xf32>
                %15 = affine.load %alloca_1[1, %arg22] : memref<12x272xf32>
                %16 = vector.broadcast %15 : f32 to vector<8xf32>
                %17 = arith.mulf %16, %10 fastmath<contract> : vector<8xf32>
                %18 = arith.addf %arg24, %17 fastmath<reassoc,contract> : vector<8xf32>
                %19 = affine.load %alloca_1[2, %arg22] : memref<12x272xf32>
                %20 = vector.broadcast %19 : f32 to vector<8xf32>
                %21 = arith.mulf %20, %10 fastmath<contract> : vector<8xf32>
                %22 = arith.addf %arg25, %21 fastmath<reassoc,contract> : vector<8xf32>
                %23 = affine.load %alloca_1[3, %arg22] : memref<12x272xf32>
                %24 = vector.broadcast %23 : f32 to vector<8xf32>
                %25 = arith.mulf %24, %10 fastmath<contract> : vector<8xf32>
                %26 = arith.addf %arg26, %25 fastmath<reassoc,contract> : vector<8xf32>
                %27 = affine.load %alloca_1[4, %arg22] : memref<12x272xf32>
                %28 = vector.broadcast %27 : f32 to vector<8xf32>
                %29 = arith.mulf %28, %10 fastmath<contract> : vector<8xf32>
                %30 = arith.addf %arg27, %29 fastmath<reassoc,contract> : vector<8xf32>
                %31 = affine.load %alloca_1[5, %arg22] : memref<12x272xf32>
                %32 = vector.broadcast %31 : f32 to vector<8xf32>
                %33 = arith.mulf %32, %10 fastmath<contract> : vector<8xf32>
                %34 = arith.addf %arg28, %33 fastmath<reassoc,contract> : vector<8xf32>
                %35 = affine.load %alloca_1[6, %arg22] : memref<12x272xf32>
                %36 = vector.broadcast %35 : f32 to vector<8xf32>
                %37 = arith.mulf %36, %10 fastmath<contract> : vector<8xf32>
                %38 = arith.addf %arg29, %37 fastmath<reassoc,contract> : vector<8xf32>
                %39 = affine.load %alloca_1[7, %arg22] : memref<12x272xf32>
                %40 = vector.broadcast %39 : f32 to vector<8xf32>
                %41 = arith.mulf %40, %10 fastmath<contract> : vector<8xf32>
                %42 = arith.addf %arg30, %41 fastmath<reassoc,contract> : vector<8xf32>
                %43 = affine.load %alloca_1[8, %arg22] : memref<12x272xf32>
                %44 = vector.broadcast %43 : f32 to vector<8xf32>
                %45 = arith.mulf %44, %10 fastmath<contract> : vector<8xf32>
                %46 = arith.addf %arg31, %45 fastmath<reassoc,contract> : vector<8xf32>
                %47 = affine.load %alloca_1[9, %arg22] : memref<12x272xf32>
                %48 = vector.broadcast %47 : f32 to vector<8xf32>
                %49 = arith.mulf %48, %10 fastmath<contract> : vector<8xf32>
                %50 = arith.addf %arg32, %49 fastmath<reassoc,contract> : vector<8xf32>
                %51 = affine.load %alloca_1[10, %arg22] : memref<12x272xf32>
                %52 = vector.broadcast %51 : f32 to vector<8xf32>
                %53 = arith.mulf %52, %10 fastmath<contract> : vector<8xf32>
                %54 = arith.addf %arg33, %53 fastmath<reassoc,contract> : vector<8xf32>
                %55 = affine.load %alloca_1[11, %arg22] : memref<12x272xf32>
                %56 = vector.broadcast %55 : f32 to vector<8xf32>
                %57 = arith.mulf %56, %10 fastmath<contract> : vector<8xf32>
                %58 = arith.addf %arg34, %57 fastmath<reassoc,contract> : vector<8xf32>
                affine.yield %14, %18, %22, %26, %30, %34, %38, %42, %46, %50, %54, %58 : vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xf32>
              }
              %59 = affine.apply #map15(%arg20, %arg21)
              %60 = vector.load %alloca[%arg17, %59] : memref<192x384xf32>, vector<8xf32>
              %61 = arith.addf %60, %9#0 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %61, %alloca[%arg17, %59] : memref<192x384xf32>, vector<8xf32>
              %62 = affine.apply #map16(%arg17)
              %63 = vector.load %alloca[%62, %59] : memref<192x384xf32>, vector<8xf32>
              %64 = arith.addf %63, %9#1 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %64, %alloca[%62, %59] : memref<192x384xf32>, vector<8xf32>
              %65 = affine.apply #map17(%arg17)
              %66 = vector.load %alloca[%65, %59] : memref<192x384xf32>, vector<8xf32>
              %67 = arith.addf %66, %9#2 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %67, %alloca[%65, %59] : memref<192x384xf32>, vector<8xf32>
              %68 = affine.apply #map18(%arg17)
              %69 = vector.load %alloca[%68, %59] : memref<192x384xf32>, vector<8xf32>
              %70 = arith.addf %69, %9#3 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %70, %alloca[%68, %59] : memref<192x384xf32>, vector<8xf32>
              %71 = affine.apply #map19(%arg17)
              %72 = vector.load %alloca[%71, %59] : memref<192x384xf32>, vector<8xf32>
              %73 = arith.addf %72, %9#4 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %73, %alloca[%71, %59] : memref<192x384xf32>, vector<8xf32>
              %74 = affine.apply #map20(%arg17)
              %75 = vector.load %alloca[%74, %59] : memref<192x384xf32>, vector<8xf32>
              %76 = arith.addf %75, %9#5 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %76, %alloca[%74, %59] : memref<192x384xf32>, vector<8xf32>
              %77 = affine.apply #map21(%arg17)
              %78 = vector.load %alloca[%77, %59] : memref<192x384xf32>, vector<8xf32>
              %79 = arith.addf %78, %9#6 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %79, %alloca[%77, %59] : memref<192x384xf32>, vector<8xf32>
              %80 = affine.apply #map22(%arg17)
              %81 = vector.load %alloca[%80, %59] : memref<192x384xf32>, vector<8xf32>
              %82 = arith.addf %81, %9#7 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %82, %alloca[%80, %59] : memref<192x384xf32>, vector<8xf32>
              %83 = affine.apply #map23(%arg17)
              %84 = vector.load %alloca[%83, %59] : memref<192x384xf32>, vector<8xf32>
              %85 = arith.addf %84, %9#8 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %85, %alloca[%83, %59] : memref<192x384xf32>, vector<8xf32>
              %86 = affine.apply #map24(%arg17)
              %87 = vector.load %alloca[%86, %59] : memref<192x384xf32>, vector<8xf32>
              %88 = arith.addf %87, %9#9 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %88, %alloca[%86, %59] : memref<192x384xf32>, vector<8xf32>
              %89 = affine.apply #map25(%arg17)
              %90 = vector.load %alloca[%89, %59] : memref<192x384xf32>, vector<8xf32>
              %91 = arith.addf %90, %9#10 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %91, %alloca[%89, %59] : memref<192x384xf32>, vector<8xf32>
              %92 = affine.apply #map26(%arg17)
              %93 = vector.load %alloca[%92, %59] : memref<192x384xf32>, vector<8xf32>
              %94 = arith.addf %93, %9#11 fastmath<reassoc,contract> : vector<8xf32>
              vector.store %94, %alloca[%92, %59] : memref<192x384xf32>, vector<8xf32>
            } {toy.independent}
          }
        }
      }
      affine.for %arg35 = 0 to #map9(%5)[%arg4, %arg3, %arg5] {
        affine.for %arg36 = 0 to 2 {
          %95 = affine.load %alloca[%arg35, %arg36] : memref<192x384xf32>
          %96 = affine.apply #map27(%4, %arg35)[%arg4]
          affine.store %95, %arg8[%96, %arg36] : memref<?x2xf32>
        } {toy.independent}
      } {toy.independent}
    } {toy.independent}
    return
  }
}

{-#
  dialect_resources: {
    builtin: {
      weights: "0x040000000000803F000000400000404000008040"
    }
  }
#-}
