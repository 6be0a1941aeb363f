func.func @layer(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %weights = arith.constant dense_resource<weights> : tensor<2x2xf32>
  %rows = tensor.dim %x, %c0 : tensor<?x2xf32>
  %empty = tensor.empty(%rows) : tensor<?x2xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<?x2xf32>) -> tensor<?x2xf32>
  %y = linalg.matmul ins(%x, %weights : tensor<?x2xf32>, tensor<2x2xf32>) outs(%zeros : tensor<?x2xf32>) -> tensor<?x2xf32>
  return %y : tensor<?x2xf32>
}
func.func @main() {
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %known = arith.constant dense<[[1.0, 0.0], [0.0, 1.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %x = tensor.cast %known : tensor<3x2xf32> to tensor<?x2xf32>
  %y = call @layer(%x) : (tensor<?x2xf32>) -> tensor<?x2xf32>
  %last = tensor.extract %y[%c2, %c1] : tensor<?x2xf32>
  vector.print %last : f32
  return
}
{-# dialect_resources: { builtin: { weights: "0x040000000000803F000000400000404000008040" } } #-}
