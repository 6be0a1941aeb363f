#same = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#traits = {indexing_maps = [#same, #row, #row], iterator_types = ["parallel", "reduction"]}

func.func private @printMemrefF32(tensor<*xf32> {bufferization.access = "read"})
func.func private @printMemrefI64(tensor<*xi64> {bufferization.access = "read"})

func.func @show(%a: tensor<?x?xf32>) {
  %0 = tensor.cast %a : tensor<?x?xf32> to tensor<*xf32>
  call @printMemrefF32(%0) : (tensor<*xf32>) -> ()
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %seven = arith.constant 7.0 : f32
  %a = tensor.generate %c2, %c3 {
  ^bb0(%i: index, %j: index):
    %0 = arith.subi %j, %i : index
    %1 = arith.index_cast %0 : index to i32
    %2 = arith.sitofp %1 : i32 to f32
    tensor.yield %2 : f32
  } : tensor<?x?xf32>
  %sevens = tensor.splat %seven[%c2, %c3] : tensor<?x?xf32>
  %size = math.absf %a : tensor<?x?xf32>
  %is_small = arith.cmpf ole, %size, %a : tensor<?x?xf32>
  %mixed = arith.select %is_small, %a, %sevens : tensor<?x?xi1>, tensor<?x?xf32>
  %padded = tensor.pad %mixed low[%c1, 0] high[0, 2] {
  ^bb0(%i: index, %j: index):
    %0 = arith.index_cast %j : index to i32
    %1 = arith.sitofp %0 : i32 to f32
    tensor.yield %1 : f32
  } : tensor<?x?xf32> to tensor<?x?xf32>
  call @show(%padded) : (tensor<?x?xf32>) -> ()

  %spaced = tensor.extract_slice %padded[%c1, 0] [%c2, %c3] [1, %c2] : tensor<?x?xf32> to tensor<?x?xf32>
  %joined = tensor.concat dim(1) %spaced, %a : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  %flat = tensor.collapse_shape %joined [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %rows = tensor.expand_shape %flat [[0, 1]] output_shape [%c3, 4] : tensor<?xf32> into tensor<?x4xf32>
  %0 = tensor.cast %rows : tensor<?x4xf32> to tensor<?x?xf32>
  %updated = tensor.insert_slice %sevens into %padded[0, 0] [%c2, %c3] [%c2, 2]
      : tensor<?x?xf32> into tensor<?x?xf32>
  call @show(%0) : (tensor<?x?xf32>) -> ()
  call @show(%updated) : (tensor<?x?xf32>) -> ()

  // The position of each row's maximum needs two accumulators.
  %lowest = arith.constant dense<0xFF800000> : tensor<3xf32>
  %nowhere = arith.constant dense<-1> : tensor<3xi64>
  %best, %where = linalg.generic #traits ins(%rows : tensor<?x4xf32>)
      outs(%lowest, %nowhere : tensor<3xf32>, tensor<3xi64>) {
  ^bb0(%x: f32, %most: f32, %place: i64):
    %j = linalg.index 1 : index
    %here = arith.index_cast %j : index to i64
    %is_better = arith.cmpf ogt, %x, %most : f32
    %1 = arith.maximumf %x, %most : f32
    %2 = arith.select %is_better, %here, %place : i64
    linalg.yield %1, %2 : f32, i64
  } -> (tensor<3xf32>, tensor<3xi64>)
  %1 = tensor.cast %where : tensor<3xi64> to tensor<*xi64>
  call @printMemrefI64(%1) : (tensor<*xi64>) -> ()

  // A gather, and a body with a branch.
  %picked = linalg.map ins(%where : tensor<3xi64>) outs(%lowest : tensor<3xf32>) (%k: i64, %unused: f32) {
    %i = arith.index_cast %k : i64 to index
    %x = tensor.extract %flat[%i] : tensor<?xf32>
    linalg.yield %x : f32
  }
  %difference = linalg.map { arith.subf } ins(%best, %picked : tensor<3xf32>, tensor<3xf32>)
      outs(%lowest : tensor<3xf32>)
  %branched = linalg.map ins(%difference : tensor<3xf32>) outs(%lowest : tensor<3xf32>) (%x: f32, %unused: f32) {
    %is_large = arith.cmpf oge, %x, %seven : f32
    %y = scf.if %is_large -> f32 { scf.yield %seven : f32 } else { scf.yield %x : f32 }
    linalg.yield %y : f32
  }
  %start = arith.constant dense<100.0> : tensor<f32>
  %total = linalg.reduce { arith.addf } ins(%branched : tensor<3xf32>) outs(%start : tensor<f32>) dimensions = [0]
  %2 = tensor.cast %total : tensor<f32> to tensor<*xf32>
  call @printMemrefF32(%2) : (tensor<*xf32>) -> ()

  // Tiled by hand: the loop carries the output.
  %weights = arith.constant dense_resource<weights> : tensor<2x2xf32>
  %c4 = arith.constant 4 : index
  %tiled = scf.for %j = %c0 to %c4 step %c2 iter_args(%so_far = %rows) -> tensor<?x4xf32> {
    %tile = tensor.extract_slice %so_far[1, %j] [2, 2] [1, 1] : tensor<?x4xf32> to tensor<2x2xf32>
    %product = linalg.matmul ins(%weights, %tile : tensor<2x2xf32>, tensor<2x2xf32>)
        outs(%tile : tensor<2x2xf32>) -> tensor<2x2xf32>
    %next = tensor.insert_slice %product into %so_far[1, %j] [2, 2] [1, 1] : tensor<2x2xf32> into tensor<?x4xf32>
    scf.yield %next : tensor<?x4xf32>
  }
  %3 = tensor.cast %tiled : tensor<?x4xf32> to tensor<?x?xf32>
  call @show(%3) : (tensor<?x?xf32>) -> ()
  return
}

{-#
  dialect_resources: {
    builtin: {
      weights: "0x040000000000803F000000400000404000008040"
    }
  }
#-}
