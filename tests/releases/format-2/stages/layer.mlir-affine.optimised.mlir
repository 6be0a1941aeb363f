module {
  memref.global "private" constant @__constant_2x2xf32 : memref<2x2xf32> = dense_resource<weights> {alignment = 64 : i64}
  memref.global "private" constant @__constant_3x2xf32 : memref<3x2xf32> = dense<[[1.000000e+00, 0.000000e+00], [0.000000e+00, 1.000000e+00], [5.000000e+00, 6.000000e+00]]> {alignment = 64 : i64}
  func.func @layer(%arg0: memref<?x2xf32>) -> memref<?x2xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = memref.get_global @__constant_2x2xf32 : memref<2x2xf32>
    %dim = memref.dim %arg0, %c0 : memref<?x2xf32>
    %alloc = memref.alloc(%dim) : memref<?x2xf32>
    %alloca = memref.alloca() : memref<1xf32>
    affine.for %arg1 = 0 to %dim {
      affine.for %arg2 = 0 to 2 {
        affine.store %cst, %alloca[0] : memref<1xf32>
        affine.for %arg3 = 0 to 2 {
          %1 = affine.load %alloca[0] : memref<1xf32>
          %2 = affine.load %arg0[%arg1, %arg3] : memref<?x2xf32>
          %3 = affine.load %0[%arg3, %arg2] : memref<2x2xf32>
          %4 = arith.mulf %2, %3 fastmath<contract> : f32
          %5 = arith.addf %1, %4 fastmath<reassoc,contract> : f32
          affine.store %5, %alloca[0] : memref<1xf32>
        } {toy.reduction = -0.000000e+00 : f32}
        %6 = affine.load %alloca[0] : memref<1xf32>
        affine.store %6, %alloc[%arg1, %arg2] : memref<?x2xf32>
      } {toy.independent}
    } {toy.independent}
    return %alloc : memref<?x2xf32>
  }
  func.func @main() {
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
}

{-#
  dialect_resources: {
    builtin: {
      weights: "0x040000000000803F000000400000404000008040"
    }
  }
#-}
