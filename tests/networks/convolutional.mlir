#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
#map3 = affine_map<(d0, d1, d2, d3) -> ()>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, 0)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
#map6 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @main(%arg0: tensor<?x3x28x28xf32>) -> tensor<?x5xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 0xFF800000 : f32
    %cst_2 = arith.constant dense<6.000000e+00> : tensor<f32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense_resource<torch_tensor_5_torch.float32> : tensor<5xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_5_8_torch.float32> : tensor<5x8xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_8_torch.float32_9> : tensor<8xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_8_torch.float32_8> : tensor<8xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_8_torch.float32_7> : tensor<8xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_8_torch.float32_6> : tensor<8xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_8_torch.float32_5> : tensor<8xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_8_14_3_3_torch.float32> : tensor<8x14x3x3xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_14_torch.float32_9> : tensor<14xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_14_torch.float32_8> : tensor<14xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_14_torch.float32_7> : tensor<14xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_14_torch.float32_6> : tensor<14xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_14_torch.float32_5> : tensor<14xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_14_1_3_3_torch.float32> : tensor<14x1x3x3xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_14_torch.float32_4> : tensor<14xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_14_torch.float32_3> : tensor<14xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_14_torch.float32_2> : tensor<14xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_14_torch.float32_1> : tensor<14xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_14_torch.float32> : tensor<14xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_14_8_1_1_torch.float32> : tensor<14x8x1x1xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_8_torch.float32_4> : tensor<8xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_8_torch.float32_3> : tensor<8xf32>
    %cst_26 = arith.constant 1.000000e-05 : f64
    %cst_27 = arith.constant dense_resource<torch_tensor_8_torch.float32_2> : tensor<8xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_8_torch.float32_1> : tensor<8xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_8_torch.float32> : tensor<8xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_8_3_3_3_torch.float32> : tensor<8x3x3x3xf32>
    %cst_31 = arith.constant 2.000000e+00 : f32
    %cst_32 = arith.constant 1.960000e+02 : f32
    %cst_33 = arith.constant 6.000000e+00 : f32
    %dim = tensor.dim %arg0, %c0 : tensor<?x3x28x28xf32>
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<?x3x28x28xf32> to tensor<?x3x30x30xf32>
    %0 = tensor.empty(%dim) : tensor<?x8x14x14xf32>
    %broadcasted = linalg.broadcast ins(%cst_29 : tensor<8xf32>) outs(%0 : tensor<?x8x14x14xf32>) dimensions = [0, 2, 3] 
    %1 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded, %cst_30 : tensor<?x3x30x30xf32>, tensor<8x3x3x3xf32>) outs(%broadcasted : tensor<?x8x14x14xf32>) -> tensor<?x8x14x14xf32>
    %2 = tensor.empty() : tensor<8xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_27 : tensor<8xf32>) outs(%2 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = arith.truncf %cst_26 : f64 to f32
      %55 = arith.addf %in, %54 : f32
      linalg.yield %55 : f32
    } -> tensor<8xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%3 : tensor<8xf32>) outs(%2 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = math.sqrt %in : f32
      linalg.yield %54 : f32
    } -> tensor<8xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<8xf32>) outs(%2 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = arith.cmpf one, %in, %cst : f32
      cf.assert %54, "unimplemented: tensor with zero element"
      %55 = arith.divf %cst_0, %in : f32
      linalg.yield %55 : f32
    } -> tensor<8xf32>
    %expanded = tensor.expand_shape %cst_28 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_34 = tensor.expand_shape %5 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1, %expanded : tensor<?x8x14x14xf32>, tensor<8x1x1xf32>) outs(%0 : tensor<?x8x14x14xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.subf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x8x14x14xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6, %expanded_34 : tensor<?x8x14x14xf32>, tensor<8x1x1xf32>) outs(%0 : tensor<?x8x14x14xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.mulf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x8x14x14xf32>
    %expanded_35 = tensor.expand_shape %cst_25 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_35 : tensor<?x8x14x14xf32>, tensor<8x1x1xf32>) outs(%0 : tensor<?x8x14x14xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.mulf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x8x14x14xf32>
    %expanded_36 = tensor.expand_shape %cst_24 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_36 : tensor<?x8x14x14xf32>, tensor<8x1x1xf32>) outs(%0 : tensor<?x8x14x14xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.addf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x8x14x14xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9 : tensor<?x8x14x14xf32>) outs(%0 : tensor<?x8x14x14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = arith.cmpf ugt, %in, %cst : f32
      %55 = arith.select %54, %in, %cst : f32
      linalg.yield %55 : f32
    } -> tensor<?x8x14x14xf32>
    %padded_37 = tensor.pad %10 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst_1 : f32
    } : tensor<?x8x14x14xf32> to tensor<?x8x16x16xf32>
    %11 = tensor.empty(%dim) : tensor<?x8x7x7xf32>
    %12 = linalg.fill ins(%cst_1 : f32) outs(%11 : tensor<?x8x7x7xf32>) -> tensor<?x8x7x7xf32>
    %13 = tensor.empty() : tensor<3x3xf32>
    %14 = linalg.pooling_nchw_max {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>} ins(%padded_37, %13 : tensor<?x8x16x16xf32>, tensor<3x3xf32>) outs(%12 : tensor<?x8x7x7xf32>) -> tensor<?x8x7x7xf32>
    %15 = tensor.empty(%dim) : tensor<?x14x7x7xf32>
    %broadcasted_38 = linalg.broadcast ins(%cst_22 : tensor<14xf32>) outs(%15 : tensor<?x14x7x7xf32>) dimensions = [0, 2, 3] 
    %16 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%14, %cst_23 : tensor<?x8x7x7xf32>, tensor<14x8x1x1xf32>) outs(%broadcasted_38 : tensor<?x14x7x7xf32>) -> tensor<?x14x7x7xf32>
    %17 = tensor.empty() : tensor<14xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_20 : tensor<14xf32>) outs(%17 : tensor<14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = arith.truncf %cst_26 : f64 to f32
      %55 = arith.addf %in, %54 : f32
      linalg.yield %55 : f32
    } -> tensor<14xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%18 : tensor<14xf32>) outs(%17 : tensor<14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = math.sqrt %in : f32
      linalg.yield %54 : f32
    } -> tensor<14xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%19 : tensor<14xf32>) outs(%17 : tensor<14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = arith.cmpf one, %in, %cst : f32
      cf.assert %54, "unimplemented: tensor with zero element"
      %55 = arith.divf %cst_0, %in : f32
      linalg.yield %55 : f32
    } -> tensor<14xf32>
    %expanded_39 = tensor.expand_shape %cst_21 [[0, 1, 2]] output_shape [14, 1, 1] : tensor<14xf32> into tensor<14x1x1xf32>
    %expanded_40 = tensor.expand_shape %20 [[0, 1, 2]] output_shape [14, 1, 1] : tensor<14xf32> into tensor<14x1x1xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%16, %expanded_39 : tensor<?x14x7x7xf32>, tensor<14x1x1xf32>) outs(%15 : tensor<?x14x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.subf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x14x7x7xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %expanded_40 : tensor<?x14x7x7xf32>, tensor<14x1x1xf32>) outs(%15 : tensor<?x14x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.mulf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x14x7x7xf32>
    %expanded_41 = tensor.expand_shape %cst_19 [[0, 1, 2]] output_shape [14, 1, 1] : tensor<14xf32> into tensor<14x1x1xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%22, %expanded_41 : tensor<?x14x7x7xf32>, tensor<14x1x1xf32>) outs(%15 : tensor<?x14x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.mulf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x14x7x7xf32>
    %expanded_42 = tensor.expand_shape %cst_18 [[0, 1, 2]] output_shape [14, 1, 1] : tensor<14xf32> into tensor<14x1x1xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23, %expanded_42 : tensor<?x14x7x7xf32>, tensor<14x1x1xf32>) outs(%15 : tensor<?x14x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.addf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x14x7x7xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map3, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24, %cst_3 : tensor<?x14x7x7xf32>, tensor<f32>) outs(%15 : tensor<?x14x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.cmpf ogt, %in, %in_56 : f32
      %55 = arith.select %54, %in, %in_56 : f32
      linalg.yield %55 : f32
    } -> tensor<?x14x7x7xf32>
    %26 = linalg.generic {indexing_maps = [#map3, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_2, %25 : tensor<f32>, tensor<?x14x7x7xf32>) outs(%15 : tensor<?x14x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.cmpf olt, %in, %in_56 : f32
      %55 = arith.select %54, %in, %in_56 : f32
      linalg.yield %55 : f32
    } -> tensor<?x14x7x7xf32>
    %padded_43 = tensor.pad %26 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<?x14x7x7xf32> to tensor<?x14x9x9xf32>
    %broadcasted_44 = linalg.broadcast ins(%cst_16 : tensor<14xf32>) outs(%15 : tensor<?x14x7x7xf32>) dimensions = [0, 2, 3] 
    %collapsed = tensor.collapse_shape %cst_17 [[0, 1], [2], [3]] : tensor<14x1x3x3xf32> into tensor<14x3x3xf32>
    %27 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_43, %collapsed : tensor<?x14x9x9xf32>, tensor<14x3x3xf32>) outs(%broadcasted_44 : tensor<?x14x7x7xf32>) -> tensor<?x14x7x7xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_14 : tensor<14xf32>) outs(%17 : tensor<14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = arith.truncf %cst_26 : f64 to f32
      %55 = arith.addf %in, %54 : f32
      linalg.yield %55 : f32
    } -> tensor<14xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%28 : tensor<14xf32>) outs(%17 : tensor<14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = math.sqrt %in : f32
      linalg.yield %54 : f32
    } -> tensor<14xf32>
    %30 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%29 : tensor<14xf32>) outs(%17 : tensor<14xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = arith.cmpf one, %in, %cst : f32
      cf.assert %54, "unimplemented: tensor with zero element"
      %55 = arith.divf %cst_0, %in : f32
      linalg.yield %55 : f32
    } -> tensor<14xf32>
    %expanded_45 = tensor.expand_shape %cst_15 [[0, 1, 2]] output_shape [14, 1, 1] : tensor<14xf32> into tensor<14x1x1xf32>
    %expanded_46 = tensor.expand_shape %30 [[0, 1, 2]] output_shape [14, 1, 1] : tensor<14xf32> into tensor<14x1x1xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27, %expanded_45 : tensor<?x14x7x7xf32>, tensor<14x1x1xf32>) outs(%15 : tensor<?x14x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.subf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x14x7x7xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31, %expanded_46 : tensor<?x14x7x7xf32>, tensor<14x1x1xf32>) outs(%15 : tensor<?x14x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.mulf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x14x7x7xf32>
    %expanded_47 = tensor.expand_shape %cst_13 [[0, 1, 2]] output_shape [14, 1, 1] : tensor<14xf32> into tensor<14x1x1xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32, %expanded_47 : tensor<?x14x7x7xf32>, tensor<14x1x1xf32>) outs(%15 : tensor<?x14x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.mulf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x14x7x7xf32>
    %expanded_48 = tensor.expand_shape %cst_12 [[0, 1, 2]] output_shape [14, 1, 1] : tensor<14xf32> into tensor<14x1x1xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%33, %expanded_48 : tensor<?x14x7x7xf32>, tensor<14x1x1xf32>) outs(%15 : tensor<?x14x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.addf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x14x7x7xf32>
    %padded_49 = tensor.pad %34 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<?x14x7x7xf32> to tensor<?x14x9x9xf32>
    %broadcasted_50 = linalg.broadcast ins(%cst_10 : tensor<8xf32>) outs(%11 : tensor<?x8x7x7xf32>) dimensions = [0, 2, 3] 
    %35 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_49, %cst_11 : tensor<?x14x9x9xf32>, tensor<8x14x3x3xf32>) outs(%broadcasted_50 : tensor<?x8x7x7xf32>) -> tensor<?x8x7x7xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_8 : tensor<8xf32>) outs(%2 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = arith.truncf %cst_26 : f64 to f32
      %55 = arith.addf %in, %54 : f32
      linalg.yield %55 : f32
    } -> tensor<8xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%36 : tensor<8xf32>) outs(%2 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = math.sqrt %in : f32
      linalg.yield %54 : f32
    } -> tensor<8xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%37 : tensor<8xf32>) outs(%2 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = arith.cmpf one, %in, %cst : f32
      cf.assert %54, "unimplemented: tensor with zero element"
      %55 = arith.divf %cst_0, %in : f32
      linalg.yield %55 : f32
    } -> tensor<8xf32>
    %expanded_51 = tensor.expand_shape %cst_9 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_52 = tensor.expand_shape %38 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35, %expanded_51 : tensor<?x8x7x7xf32>, tensor<8x1x1xf32>) outs(%11 : tensor<?x8x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.subf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x8x7x7xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39, %expanded_52 : tensor<?x8x7x7xf32>, tensor<8x1x1xf32>) outs(%11 : tensor<?x8x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.mulf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x8x7x7xf32>
    %expanded_53 = tensor.expand_shape %cst_7 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %expanded_53 : tensor<?x8x7x7xf32>, tensor<8x1x1xf32>) outs(%11 : tensor<?x8x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.mulf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x8x7x7xf32>
    %expanded_54 = tensor.expand_shape %cst_6 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %expanded_54 : tensor<?x8x7x7xf32>, tensor<8x1x1xf32>) outs(%11 : tensor<?x8x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.addf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x8x7x7xf32>
    %43 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14, %42 : tensor<?x8x7x7xf32>, tensor<?x8x7x7xf32>) outs(%11 : tensor<?x8x7x7xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.addf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x8x7x7xf32>
    %44 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%0 : tensor<?x8x14x14xf32>) {
    ^bb0(%out: f32):
      %54 = linalg.index 0 : index
      %55 = linalg.index 1 : index
      %56 = linalg.index 2 : index
      %57 = linalg.index 3 : index
      %58 = arith.index_cast %56 : index to i64
      %59 = arith.sitofp %58 : i64 to f32
      %60 = arith.divf %59, %cst_31 : f32
      %61 = math.floor %60 : f32
      %62 = arith.maximumf %61, %cst : f32
      %63 = arith.minimumf %62, %cst_33 : f32
      %64 = arith.fptosi %63 : f32 to i64
      %65 = arith.index_cast %64 : i64 to index
      %66 = arith.index_cast %57 : index to i64
      %67 = arith.sitofp %66 : i64 to f32
      %68 = arith.divf %67, %cst_31 : f32
      %69 = math.floor %68 : f32
      %70 = arith.maximumf %69, %cst : f32
      %71 = arith.minimumf %70, %cst_33 : f32
      %72 = arith.fptosi %71 : f32 to i64
      %73 = arith.index_cast %72 : i64 to index
      %extracted = tensor.extract %43[%54, %55, %65, %73] : tensor<?x8x7x7xf32>
      linalg.yield %extracted : f32
    } -> tensor<?x8x14x14xf32>
    %45 = tensor.empty(%dim) : tensor<?x8x1x1xf32>
    %46 = linalg.fill ins(%cst : f32) outs(%45 : tensor<?x8x1x1xf32>) -> tensor<?x8x1x1xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map4], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%44 : tensor<?x8x14x14xf32>) outs(%46 : tensor<?x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = arith.addf %in, %out : f32
      linalg.yield %54 : f32
    } -> tensor<?x8x1x1xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%47 : tensor<?x8x1x1xf32>) outs(%45 : tensor<?x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %54 = arith.divf %in, %cst_32 : f32
      linalg.yield %54 : f32
    } -> tensor<?x8x1x1xf32>
    %collapsed_55 = tensor.collapse_shape %48 [[0], [1, 2, 3]] : tensor<?x8x1x1xf32> into tensor<?x8xf32>
    %49 = tensor.empty() : tensor<8x5xf32>
    %transposed = linalg.transpose ins(%cst_5 : tensor<5x8xf32>) outs(%49 : tensor<8x5xf32>) permutation = [1, 0] 
    %50 = tensor.empty(%dim) : tensor<?x5xf32>
    %51 = linalg.fill ins(%cst : f32) outs(%50 : tensor<?x5xf32>) -> tensor<?x5xf32>
    %52 = linalg.matmul ins(%collapsed_55, %transposed : tensor<?x8xf32>, tensor<8x5xf32>) outs(%51 : tensor<?x5xf32>) -> tensor<?x5xf32>
    %53 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel"]} ins(%52, %cst_4 : tensor<?x5xf32>, tensor<5xf32>) outs(%50 : tensor<?x5xf32>) {
    ^bb0(%in: f32, %in_56: f32, %out: f32):
      %54 = arith.addf %in, %in_56 : f32
      linalg.yield %54 : f32
    } -> tensor<?x5xf32>
    return %53 : tensor<?x5xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      torch_tensor_5_torch.float32: "0x0400000008D3C1BD20AF0A3B9DC987BD073A8F3D464EA13E",
      torch_tensor_5_8_torch.float32: "0x04000000C48522BE81B87EBE308B1CBDD9F173BE901E3DBE2B92383E95E887BE12BC2A3E9B01843EAFE34FBA28C2203E90CC4ABE73298D3E86D9AF3E3D11AC3D63F5A43E40C8B3BE31021FBD7FDE8F3DF2569DBEF42D303E6AFA09BE6DF102BE939F8FBE0202143EEDB683BE3FA799BD35D4203EC75E883E6FBBA33D4E0E07BE6B791DBEC0344B3EF957863DFF61983EB456083E71D3913EF0DD91BECA86913E165726BE",
      torch_tensor_8_torch.float32_9: "0x0400000087E4423F62E3963FD5E85F3FDB3D643F360FAF3F43CD1C3F33CC863FAA2FBC3F",
      torch_tensor_8_torch.float32_8: "0x0400000062D0A23FA1B34B3F44C3B53F7DEA273F5E82143F4848463F7B588A3FAAEDBA3F",
      torch_tensor_8_torch.float32_7: "0x04000000A26D943F0D88843FE0022D3F7C34BD3F6D91353FDAA3B43FC92C1A3FB535613F",
      torch_tensor_8_torch.float32_6: "0x0400000043DC973F03D0603FE2144D3F795B083FA8921F3FDEBC9B3FA135343F8E2E893F",
      torch_tensor_8_torch.float32_5: "0x04000000F29BC23CFFB9A4BCBDF5AE3D11B80CBDDCF0A2BD73B82DBD5454A9BD0E59963D",
      torch_tensor_8_14_3_3_torch.float32: "0x04000000359148BC52A98D3D50BFE0BC9ADD923D617DB0BD025D52BCE02F80BC8784EC3C1A290F3DA5168C3DDA7559BCD18567BB5AE3793DF476C5BC2EF19F3D8FF472BD82F11DBC14CB9CBB83D2223D5179793D405A67BC152897BD32CE343D884EDA3C9294123D6F1861BD36D96A3D0BCFAC3DB04DFD3BDF6AAABD0B14803D2E4787BDD0C2A73C341B543C6FC92ABD151DFE3C8630A3BD1D38A63C435467BD0CD51DBC3DBF3B3C04709B3DFD192EBDC0C4693D3F6B39BC2E4D2DBDB1E09EBDCC66A7BDD62EB23D1B03B6BC94CF913BB0DBC53CE608783D77B79B3D6AF8933DA42C87BD58DA69BCECEC57BD967C50BD321DAD3CB441AB3D652992BDEBD65C3D59303DBD83258EBCE3D2903D350FA5BCBDE7043CD5137FBD274F9B3DC0AE3CBC447185BD81B1D53CB2B981BD94C690BDE8D5B13B93A7903DAA85CEBC26BF2B3D91C89C3D3E06723DA6693FBD5F0020BC4FA8E5BC67B692BD4E631A383448893D9EB7993D952E083C34C1A53C31F91DBDA4B8893D99D617BDB37A7DBDF2C4603C55B75A3DE67EA4BDDFEDA43D2044033D73A77FBD66349DBC4F4A9E3D74FB8BBDE84DD5BC475CEF3C8FD79FBDB509483DBDF23D3D3D50623D32A468BD82B8B53D914C58BDC725B63D8A18AFBDCB8EA2BDE31E603D208C183C2E68A83B1B114ABD1F1119BD8262D5BC29BCB1BD12B5973B6612813C932C9EB8CDACEB3C421EAD3DE40AC23C809405BD762C16BD2B7769BDBFF47CBD9D116BBCA61381BCA454223DD5F81BBD3973913D940580BD3AC084391D02A43D096DB53D8A5F53BDAFFF813C87692C3C95152BBD8424FCBC6CABC53C3FBD7DBD01D4703CCCE61D3DE6CB0FBDFF8C973D3D1DC0BB618F253D87AEB43DC313DFBC3E4A463D99BED0BC623555BC4D5C77BC301611BA13D909BD500EAB3C5CFE5B3B8C4E673D38B793BC845E123C52BD07BD31CB98BDD2A9133D8CC43A3C052312BDDDBFF6BCD0DBBE3CDEF583BC2C746E3D5A5AA53B1DD6093D61FC1E3D9611B3BC35E11D3DDDA2863D4956863B24D18E3C6124543B36A57C3D330F1ABD5FF841BDBD011F3D03CA9EBD4A35BB3A88D027BDC2D8703D50DEA9BD4C405D3D2C82B43D09AB933C377FC2BB5098B33DF0F01BBD24EDE9BBB5CA1FBD437C49BC3F9D9E3C51F2423C59D789BCD86BB6BDAA79953BF7F12CBBF2935B3C79CD8B3DED57B13D3B7D58BD8406B6BBC23412BD9227A8BDFCC284BDA53DAB3D68C2543DBE01443D85CA4A3DF6F390BD4D49193C28CFA93D5CA54BBD8A4EA23DE4D1BF3C9D5C803DA7511CBDC739283D70BDA1BD415BB9BB156DF33C07DDDA3C0AAD983D4049B33D49FCA53DD2FD743D1F46803D0A553CBC0C978DBD077607BD92DC23BCFB2F45BDD0863A3D1017003D7C826B3C954AB03C2046A03D85E8043D76FF9FBDEC6F84BD71D4203DDEE9463C82F5313D8037B6BDB960A8BD49C45F3D3C68693D9910A5BDCC820A3D1E778EBDCB2B8A3D3401E53C8F67B43D03E5B3BDFEA3AFBDC9B5763DCFFBA13D3D915F3DCD98723D36AC99BD600F843D8D42ACBDF209A33CCC056FBDD9EF10BD9F39813CBF780FBD4FF166BC4EEEACBD0E07ACBD5C590D3D61741ABD76005EBDBDFB0FBD692A95BDD1D991BDB3585A3D3975393D996C423C9D5447BD3ECEF23C5C25833B6E6482BDBB0B9D3C0A21A63D9675B3BD5D6DB5BDF4023B3CA163893DD0095EBD08A8A03C8942803D7C02E13CD7EF9D3C1309B63D0CB96D3DE33A4DBD7153FC3BED6A3A3D9AE7A03D9E86B5BD7E98453D74E2D3BCC5A8B2BD38FFA13C2DA846BDF0D74E3C21E96CBD974C89BD95B2F7BBB728F5BCE46A553D3CB0FB3BC7698E3D56C4883C08ADEABCD528773D2A859F3B48FA883C7BB8EABC779FA7393A528CBCDC2EF8BB0D4A8EBD4F9F0FBA1E7197BDB5009DBC117A533DDBBB7DBD43F675BD4A33B2BC3B10C8BCA917773C1E51723C350A393D7D5F7BBD0503CEBBF5154C3D7AD09D3D5EF1D4BB902353BD65CAD13C7CCD4F3DC0F863BDDDBF53BD1449213D7889CCBBF952ACBD736552BDAEFA133DE987F7BC75DD7B3DF93B903D0A54543CDED5E6BBA6A8E7BCB19C93BBD0D6843C695D8BBD5C6BAEBC2BC397BDA7F55F3DCB6168BD28ADA63DF820BCBCE70A51BD54512F3DA498593C7CAD7C3DC255183DF9C2AFBDD3CB663D846E89BC8A4621BD4ABB673D0B11853D785CA0BD6FFB03BC55D4953D3B520D3D75B5993D1C1AFABC724B49BD0CE49C3D5619183D2E26AF3DF46A18BD674A6ABD92152BBCA5CAABBD32080F3DC192863D9F31AF3C013810BC8AEB343D079F67BD157BB23D196BB5BD06C7AEBD0A74ACBC9708953DD524123C78230C3DC3BC85BDF812053DDE1923BCC442123DADDA803D789D1E3DDF51F8BB0FD2B3BBC7DB64BD3FFC03BD5A206D3DED5212BD2B9E623DDDB110BD4BF8A9BC2882F83AAB6DA7BD792F69BA2B1F13BC1A2003BCEFE391BCF7D68F3D61A5863D695077BD9381293D621C8FBDE9529BBD4D16DF3CB19BAB3A7F3A2ABD5BF9AFBD28440DBDD9C0F33C56E0A8BD853EB1BDFB2E393C207083BD56D79FBD59970CBD4EFF6ABC28CBA5BD81A773BDF267BF3BA70BACBD55274DBC0C9E6BBD78F67CBDD36A0F3D1E6E8CBD61448ABD9B18503DC272883CEE28A63D9712C3BCA64030BDC11407BC1E4FEC390C258B3D31BCB5BD7DD9CFBB246A213DD2F148BDC26B39BD4258303D3CD2AEBD3FEEAC3C27408DBDD360353D9F009CBDBA57603DA5B6ACBD985C99BD7E14AC3ACEC48F3DEB3F9CBD7BC422BD323EA03D8AC574BC382C173D5484AFBD3482E5BCEE4E39BD1BD1993DC772173D2C2185BDCE536B3CF83486BA3CED15BDE26250BD212DF2BCECCF8F3D3ACA82BDA0F781BD5E28E1BC4522CB3A1FA9C63C12332F3B91AEAFBCF2415DBD3FF382BC59E412BD2A68933D5299B1BD54C168BD977094BD4C6085BCBF2D8E3DC5EC9F3D47D59EBDC2F57CBB322F563DE8D8203D1F72953D75F221BB942C75BD9864713D7142FABCC6F03C3D85D9B3BCFD1D1B3DC019A43D07A7A93DAC0AA6BDE75F71BDD4DF16BD93B268BDA60FAF3D10E900BCAE0D72BD806022BDE88E49BD28E0143D7D249FBD051EAABD3BDAB3BD3A191D3D456D343DD7A162BDA0F9B43C9BAE863D0E15543C9C699ABC81ADD73B84821CBC29BA373D8FC577BDC40A393DA8AA4D3D87155DBD79FB943D3033B33DB5DA0FBDCC69CCBCABD9353D72EF8EBD8A4D103D2144AA3CFC01663D457A9EBDB59397BD35E3233DF070033D91D1A9BD877D4BBD2AF0A6BD2CB682BDA0A424BD14FC963D834491BCC694513D0545AD3D094C263DDA54A3BD56A0373D8C2F0B3D36698D3DABF9B3BD756B603DDA57953DD0BEA9BD7CB6183CC2C09B3D98B284BD3F76EF3CCA3D213D1246BF3CED67B53DFA62953DBD889C3D4EEF35BCFE05993D1D07AABD3FE944BD3B179CBCDFCAD8BC4787A83D691C2C3D85ED6A3D7935783D834A88BD7B0D29BC4D23553CDDD0BD3CD3A43B3D4B3211BD6C0FDCBCEBA9983D05DEC3BCA1797DBDCD6A773D3218773D72D7E4BCE5E691BC60A086BDF75C98BD8238093D03E21BBD763F913D241792BDF3C049BC981FFC3A278A3B3DA5A9933DC61C773DBAA0203DB67C27BDE74B82BDF038A3BD62CE903B7AF4B03DCB9E8ABCDAC975BBE89584BD5D0EE03C4A57673D75E1B3BDA37780BD7424873D85CAAC3C4700B6BB4175823CB9EB5DBC840D7FBDB07CAABD82FF6F3DAC992DBCFC8407BD715FBCBC760647BDAF27D8BC369E9CBD1A89883D2401153DFA0638BD4417F9BC48B5233DED1F07BDAB71C03CD2F1C83CD8B365BDFDD0B63CF29BB23B65599F3D430704BDE59BBBBC08339D3D48FD94BD79E8D23B94CAAF3D1A9C23BD72E9AE3D47E5A13DA5BDA93DA3470BBCF80CA53D8BFE1EBD97D0F9BC70040A3D232B9A3C2E29493DD662AD3D816C64BD9CA9413D6A2AF43C8D82403D9C062D3D967F08BD633390BDCD07923D521450BD7A4A693D65CFADBDC5837CBCDC85773AB38B7C3C1AF7EB3B0AF7E53CD48422BC48BBB23CCD8CB43D181C6CBD15619FBB7F4A0BBD5C16A03D4D2F9C3D85351FBB13F9FCBCB57561BDEA8C823DF006C9BB5FD5AB3DC816503D1BB39F3DE64D903DBE206DBD4E9DD53C304F17BD1117373D8B3B03BC21B7FC3B585E7CBD800FA3BD6869093D5E98A93C0492FD3BADD6773D895F18BD6288013D29F948BDFD36973CD39CA6BCB98C7F3DB58C9F3D63769E3D7551833BEE2D573D0B4BB6BD740C56BDB56E823C173E023AA13C8FBD608221BDAA6D2ABDD0C3B4BD15340B3C29C0783D8F19143D58602DBDAE89A7BD5E3293BD8498D83A21057B3D57C613BD138F46BD9CA842BD3DB6FCBBCC43ADBD9700A1BD389AB33DEA062EBD31A183BCA742C3BCA448A0BDB3A880BC8667DF3CB32B14BD02D578BBC26CDFB955A1B5BDF496843DE060933D93CA783D63AAEFBC06AF3E3D1BF1AABD0C8BB4BC1D6E94BC53DD00BD2142193D164526BD702C29BC8DBBD2BC0556ABBD2B0A71BC519F9ABD6DC6543DA106433D04EBAA3DC111F5BCAE72943B16F68E3C1520B63D883CA73DBCD93CBD5B3F9BBDBB70A4BDB4B82FBDDD66993D811AF53CAD09B03D6A3C873D4E49A93A0F2862BDB229B23D3E5B923D30FB1D3DF85447BD09BB8F3DDCD8043CE348713D234C183DECC3413D8618A0BD9F544ABD67DB5A3D370B98BC65BA9EBD93EBA53D7084FCBA052E933D349B8EBD2044FB3C597209BD4A8E19BDEA3698BC061107BD78F3473D5FA98ABC4B568A3D4487A63CEA8761BC34C452BD9B10A7BD3BE6D4BC6DF4A8BDF63587BC7FD9BE3AF11FBCBBD23E33BDAA437D3D35814D3D6DCEB3BCA52C10BDD368653D7ABC9E3DFF0EA7BD29AE9DBC4D7407BCC41D04BD70C29B3D979957BCB5B09A3D10E7E63931531EBCE1D854BDE5A9F2BCE429EB3CC668213D4ABB4FBBB5D8AD3D4C8F7CBD67E80B3D1E54A43D97CC7DBC57D9903D347CC03A83A088BDC53048BD5BD2073D0FE91DBD7A86AF3CE693B33D35E6F73C9A9A08BCDF6AB63C393C52BDF24D99BDD92589BD341899BDFDC4953C2F278E3C35121BBDC376B2BD1FAB453D4C0C4FBD67AD73BC37FB98BD9ADC4DBDD138183D70FEA9BDB31450BDDEC9883D8C233BBD08DB17BDB9E8CCBCEAFA1B3D205D6FBDFE58123CC406153D1DEAD3BB33F6833C8A2E8BBDAEF8243DC85F083DC21437BCDFDC96BD8CF3113DE41C6E3DCD4B7FBCCFFD2B3DF740073DCDF211BDF9A6CABB3B9EB53DDA81DC394E4091BD8AE4D4BB1189353D7439EEBCAD173FBD734C963D6809413DE6F977BC9B23953B1F5F1ABC4C6FA93C887E4F3B6DD05CBDA136873CC5B3183BA6BCBC3B2A0F0BBDDAFDBA3CAB8993BD8F27DA3CBDBC453D49A220BC3BBA8DBDF2C9A9B92B9B0439A9AC9DBDD70B81BD61C1A83D9670883DA43A4A3DC3C97C3D26790C3DAC5C4D3D80AE713DB87CAABC358C39BC7718823DE89006B89B6F6DBDC7788DBD79144C3D8E20973D74B18D3DDBE7723C44E27B3D8483A7BDDF7283BD2D8FAFBD6BFF923D3E5153BA1E0628BD00F2F63C269808BDE6066ABDD9BD0C3D31A0853CF4A782BDA15870BD44172B3D24BB8A3DDBA4ED3BBE4837BD8233303D0C907E3C44BB9FBDD8786CBD93BC9F3C8DCA613D7175EABC1471303DD7FC61BDC697AE3D0101823D74B2883C7357223DD815FE3CAE5357BD56A44BBA",
      torch_tensor_14_torch.float32_9: "0x0400000004A4253FA799403F5C91163FD665A13F1AF5723F2541B13F9A9BA73FF769A33FD80E823FDB6C583F332B643F7281883FB4B99F3F1253263F",
      torch_tensor_14_torch.float32_8: "0x0400000072EA883F7A5B2A3F53C21C3F8782583FE4179C3F1E21BF3F46CDA43F0596713F8070963F886C023FCFAC123FE8DC9D3FB57F373F46CA9E3F",
      torch_tensor_14_torch.float32_7: "0x04000000A09DBF3F6655A03FDC822B3FD269B53F8C70833F90599E3FAA5D193F0E2F5B3FD651023F1C254E3F8ACE8D3FD27F1B3FA266943F0B5BA23F",
      torch_tensor_14_torch.float32_6: "0x04000000BECB9F3FEECA0B3F57F4043FA0A0033F9308663F2409AB3FC7D9063F2C32B53F0DCC4C3F9DBE923F28EB823F78940C3FBA13B53FDC75A23F",
      torch_tensor_14_torch.float32_5: "0x040000008EEB1DBE5A73A13EEB92A13D2684A6BE7659C2BD538168BEECA1953EAB7A61BD22919BBEABA8ABBC9B5C563E6B5BB13DBBDCD73D169BFD3C",
      torch_tensor_14_1_3_3_torch.float32: "0x040000009C3C8F3EEB7314BD67028FBE5BAE38BE4702973E4E149C3EC7159EBEE8BD703EF60F2B3EA00A4A3E6E79903E33F637BED091D73D58AF0B3E36B9C9BDE074E43D9069C4BD8008533EB668BDBDC67EFEBD56DCAB3D3623F23D0BC426BEEB62F13C9BD0453EA0D807BD36C2CF3D7BA6A4BD4046EF3D884277BEBEB648BEF0412DBE33D89C3EDBB1B7BD56956EBADE5F25BEF65FAA3E5FAFA63EEBB680BEB65A8ABE385D81BE56B5D2BAB003AEBD136B5FBE80DAF4BD10FA803DF05732BE5B44973DDB8B9CBDCB6525BEB6933B3D03558C3EB6C466BE00987D3CD6BEFBBDEE79A73E1AECA1BE8C9CA3BE202CA83E4BF557BE16E2823D56ACEBBCFBCE8FBDDB7898BDA6E5583E8084823CDF29A6BE768249BEA6B8E8BDB8C32B3E68E35CBECAECA03EC60C98BD762975BD2CBA853E888E2B3EF2BE903E3E71453EF016CFBD1B7762BE802BCBBC0A408D3ED01DE5BD6A459EBE18EC0B3E9E23A63E0058C2BDE7508DBE0BCE9ABE6B13AB3DEBC3CEBC765E2CBE1BFD893DD69F013E04BC873EA880843E405E4CBDFF7C96BEE6379ABE86599F3E60E3163E2BCA143E16AA93BE3F0A9E3E0EAEA13E92169A3ECBF88FBE06CB00BEB8C16ABE8F9DA13E03AA12BE58D61BBE36D4323EF0E51DBE3E1D28BE00DBEEBC363C03BD17F284BE84478E3ECE9116BEEB26F23D6E71943ED8232C3EC04D413D8336913E6089373D",
      torch_tensor_14_torch.float32_4: "0x04000000F6379A3FA5F5543F7D3E423F4E7F8B3F6F823D3FF4BE8E3F81918C3F1BF6203FEAA78A3F6C429B3F4C55993F35E36F3F3311173FAE446C3F",
      torch_tensor_14_torch.float32_3: "0x04000000F36B8A3F9218B53FD616553FFFD9923FBDBA623FC54E7A3FD70A323F16A5953F103C943F0B5C7D3F6836633FD418313F4542AC3FB6B6203F",
      torch_tensor_14_torch.float32_2: "0x04000000F96F433F81D4433FDFFA063FBBD38D3F2C2B383FD8E00D3FBE1EB83F18E02C3F4370713FE955923FF809823F03DF293FEA88183F6603B33F",
      torch_tensor_14_torch.float32_1: "0x040000000D22013FA4E39C3FB886423F98942A3F4F42363F14CCA43F89E4A13F141FB13FDB36973FCF40553F0B3B5C3F53E8923F389CB43FAE66913F",
      torch_tensor_14_torch.float32: "0x04000000F395333EC770A5BE739181BD068686BE077A1ABEAD70023E1C8C80BE5A94063E2FA5993ED3F6BD3C584B71BE88B601BECD1C9E3D8AFE89BE",
      torch_tensor_14_8_1_1_torch.float32: "0x04000000457AFB3D811904BE4C6C093EAD1A713E000A3DBED280643BDFB3153EA901E33CDDEEF13C0ED3343DD54E8EBEAA9DE33C6BB37A3E771EA33EDFC9543EA00E423DC313293EDB1F30BE350296BE8FA99BBE2F96B43E7BD1653EDB407ABE1CA50D3E2FB3883E1AF3B43E4A489E3ED43E8C3E5E00A6BDE11BFEBD2FA0943E0CE14A3E05DE59BE50BDA23E0EEC2E3E315C453ED2EA62BED6BCCF3D96D5FDBDCE708D3E784A82BD39F20C3EA99C803D33091A3EB90FF6BD0A85303E9DDF7CBE5789A33DD2F374BE1695B2BE5E5E91BECBE88E3E36E0433ECFD5A93EB804913E93A8A1BE031177BE20FF69BD9E1E6BBEFC657B3E1EDA88BEA2A330BE98E1AEBEBD8B4DBE63E2943E1E36943E9994813E1CC58B3EBFF5A03ECF68B9BD3A4C1F3E9046A13ED389EF3DF3F5B43EAAC63B3E8C0F613EE06BFDBD53B72D3E0767263D16ECACBDB3154CBE59254BBE794A8BBE2B0C733E3AB1803E81D124BDB88151BE2CE98B3E0C85673E594BD73C65EE2ABE8D5DA63E660D143E846B89BE2140AD3E1A76893EB5F503BE8D854B3ED6B44DBE53F262BD28B4993E92586F3C290580BEAF02F2BD1B8CC4BD03B28BBDDC960A3D7B69A73EC5119B3C83895FBEBF72943CC8972D3E",
      torch_tensor_8_torch.float32_4: "0x04000000585E6B3FA8C5863F52F3B93F1942093F4D6B2F3F48985F3F091B4E3FCA4BB73F",
      torch_tensor_8_torch.float32_3: "0x040000002C4D993FC666A63F3A39293FC142483FF33E973F1425B53F57A8653F57E4AF3F",
      torch_tensor_8_torch.float32_2: "0x0400000009A4743F6AEF903F1551593FF2D6663F24B7053F573A2B3F463C4B3FEC5E823F",
      torch_tensor_8_torch.float32_1: "0x04000000AC0A7F3F1855A23F75A6163FC0CC213F43B34E3F7E29913FC3767D3FB4BEB23F",
      torch_tensor_8_torch.float32: "0x040000009FD42D3B230506BDEB94CFBDD85FD03CC0F5223EA86D66BD4DFFE9BD78C491BD",
      torch_tensor_8_3_3_3_torch.float32: "0x04000000DB78FFBD416FB5BD28AE09BE299138BEFD12E6BD6966293E1CDFAF3D1C07BF3D9AD3253C6511CABD395D053D8F0038BE34650EBE9A30CBBD2EADF83D6317E73D54CCAEBDFC8AE3BB3613FC3DA8E9433E206D9C3D15FBD43CCB21043EBA11E8BDF4E3123DE2C918BEF29508BEE89ACBBD3456B23DB1819E3DF077E9BDC6246E3DE15ED83DF6FCC6BCD7C7F03BADA5363D8C83F43D72393D3EAEDD17BE887090BD6AE69A3D0448233EA57D2B3E94E22D3ED9E01C3D215E2BBEE807913C2093F6BDC0A837BE1F182F3EE0D7153EEC9444BE0C8B133DFCCA04BD34B801BD566BB4BD7091973DFF72E9BDCD7C903D9451C73D76130D3E5D5F933DC90B43BE0CADFFBD86CCC43DB5FC243DF5BA19BEC5F3E2BD7664393EDEC9043E9FDAABBDA06546BD3ABA3BBE7BB262BB8C6714BEAA0218BE15BC2DBC1BB6EC3C4F69A1BD5EDFE93D27D9EFBD7ED0323E210D073E512F26BE7F3044BDB8460E3C4105E63C6CF53A3DBAAB9A3D11DF3C3CA84FC0BD6D80BA3DC2093DBEAC9BE9BD335445BD62FDBFBDEFE189BD9E8521BE9CAD27BDBD7F283D366200BEB1D021BC6A120D3EE211A2BC6E43AF3BE10188BC44881F3DBD9BFA3D3AAC3A3EAE4CFA3D91193B3E9E0964BCFE0731BE0CDABABD6C2F063EF984A3BA9EE7C3BD260417BE656D38BEE85326BE29E41FBDC425D83D4B16D53D3D0F3EBE28DBF53D51351ABE4AA626BDE5CF9FBD7BD517BDACC51ABDFBD630BE21282ABEAAB2F6BC201B233B020CB3BDAD78943D9E5F31BE4FCB54BC644E2D3E01C4A0BD2EF4313E0DBD8E3DD4D831BEB45EF93DE0ECB5BC20F2AFBD38961D3E1C401FBEF52BA93C4D0A25BDB9BA0C3EF60A5C3DA462BD3D7B318B3D728F3DBD56C725BD9C6622BEAE8FD53DE8771C3EE5D6063E14020BBEC6A00C3CACEB0ABE74F7D8BD90AAE5BDD3B1863D35DFEABD729589BB25A5043CFF11FE3DE4F714BE4B4A07BE54DCE4BD63EF093EC2AD8DBDB339263EF0858E3DE4A1C73C2FC6BBBAD9D31BBDDACDC53CA0FF33BD933DB1BA2E28C93CF7251ABE7B94CEBDB7211F3E3CEE1FBE8B6962BCBCF2423E8E608E3D3E8CB23B28C82ABE453FC33D4E5E0CBE65C35FBD5B3D84BDA377E9BC49F5093B3D8B223E97D0C43C6183303E5819F13DEE2DF9BDBDC5B03DA64E0BBEA60BA7BD88D9673D2424823DBCD8133E27C27DBD9986A13953E9CA3D73953EBE1C7A0E3EEFF522BE"
    }
  }
#-}
