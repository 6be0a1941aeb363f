module {
  func.func @layer(%arg0: tensor<?x2xf32>) -> tensor<?x2xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense_resource<weights> : tensor<2x2xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x2xf32>
    %0 = toy.fused ins(%dim, %arg0, %cst : index, tensor<?x2xf32>, tensor<2x2xf32>) sizes(%dim) -> (tensor<?x2xf32>) {
    ^bb0(%arg1: index, %arg2: tensor<?x2xf32>, %arg3: tensor<2x2xf32>):
      %1 = toy.compute sizes(%arg1) -> tensor<?x2xf32> {
      ^bb0(%arg4: index, %arg5: index):
        %cst_0 = arith.constant 0.000000e+00 : f32
        toy.produce %cst_0 : f32
      }
      %2 = toy.compute ins(%1, %arg2, %arg3 : tensor<?x2xf32>, tensor<?x2xf32>, tensor<2x2xf32>) sizes(%arg1) -> tensor<?x2xf32> {
      ^bb0(%arg6: index, %arg7: index, %arg8: tensor<?x2xf32>, %arg9: tensor<?x2xf32>, %arg10: tensor<2x2xf32>):
        %3 = tensor.extract %arg8[%arg6, %arg7] : tensor<?x2xf32>
        %4 = toy.reduce [2] from(%3 : f32) {
        ^bb0(%arg11: index, %arg12: f32):
          %5 = tensor.extract %arg9[%arg6, %arg11] : tensor<?x2xf32>
          %6 = tensor.extract %arg10[%arg11, %arg7] : tensor<2x2xf32>
          %7 = arith.mulf %5, %6 fastmath<contract> : f32
          %8 = arith.addf %arg12, %7 fastmath<reassoc,contract> : f32
          toy.produce %8 : f32
        } {identity = [-0.000000e+00 : f32]}
        toy.produce %4 : f32
      }
      toy.yield %2 : tensor<?x2xf32>
    }
    return %0 : tensor<?x2xf32>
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
