module {
  func.func @layer(%arg0: tensor<?x2xf32>) -> tensor<?x2xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense_resource<weights> : tensor<2x2xf32>
    %dim = tensor.dim %arg0, %c0 : tensor<?x2xf32>
    %0 = tensor.empty(%dim) : tensor<?x2xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<?x2xf32>) -> tensor<?x2xf32>
    %2 = linalg.matmul ins(%arg0, %cst_0 : tensor<?x2xf32>, tensor<2x2xf32>) outs(%1 : tensor<?x2xf32>) -> tensor<?x2xf32>
    return %2 : tensor<?x2xf32>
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
