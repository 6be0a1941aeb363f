// A layer of a network: max(x @ w + bias, 0).
!matrix = tensor<480x480xf32>

func.func @layer(%x: !matrix, %w: !matrix, %bias: !matrix) -> !matrix {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !matrix
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !matrix) -> !matrix
  %product = linalg.matmul ins(%x, %w : !matrix, !matrix) outs(%zeros : !matrix) -> !matrix
  %sum = linalg.add ins(%product, %bias : !matrix, !matrix) outs(%empty : !matrix) -> !matrix
  %relu = linalg.max ins(%sum, %zeros : !matrix, !matrix) outs(%empty : !matrix) -> !matrix
  return %relu : !matrix
}
