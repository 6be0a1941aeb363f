module {
  func.func @layer(%arg0: tensor<?x2xf32>) -> tensor<?x2xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense_resource<weights> : tensor<2x2xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x2xf32>
    %0 = toy.compute sizes(%dim) -> tensor<?x2xf32> {
    ^bb0(%arg1: index, %arg2: index):
      %cst_0 = arith.constant 0.000000e+00 : f32
      toy.produce %cst_0 : f32
    }
    %1 = toy.compute ins(%0, %arg0, %cst : tensor<?x2xf32>, tensor<?x2xf32>, tensor<2x2xf32>) sizes(%dim) -> tensor<?x2xf32> {
    ^bb0(%arg3: index, %arg4: index, %arg5: tensor<?x2xf32>, %arg6: tensor<?x2xf32>, %arg7: tensor<2x2xf32>):
      %2 = tensor.extract %arg5[%arg3, %arg4] : tensor<?x2xf32>
      %3 = toy.reduce [2] from(%2 : f32) {
      ^bb0(%arg8: index, %arg9: f32):
        %4 = tensor.extract %arg6[%arg3, %arg8] : tensor<?x2xf32>
        %5 = tensor.extract %arg7[%arg8, %arg4] : tensor<2x2xf32>
        %6 = arith.mulf %4, %5 fastmath<contract> : f32
        %7 = arith.addf %arg9, %6 fastmath<reassoc,contract> : f32
        toy.produce %7 : f32
      } {identity = [-0.000000e+00 : f32]}
      toy.produce %3 : f32
    }
    return %1 : tensor<?x2xf32>
  }
  func.func @main() {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<[[1.000000e+00, 0.000000e+00], [0.000000e+00, 1.000000e+00], [5.000000e+00, 6.000000e+00]]> : tensor<3x2xf32>
    %0 = tensor.cast %cst : tensor<3x2xf32> to tensor<?x2xf32>
    %1 = call @layer(%0) : (tensor<?x2xf32>) -> tensor<?x2xf32>
    %2 = tensor.extract %1[%c2, %c1] : tensor<?x2xf32>
    vector.print %2 : f32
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
