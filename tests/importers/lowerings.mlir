// RUN: toyc-opt %s --stablehlo-legalize-to-linalg | FileCheck %s --check-prefix=HLO
// RUN: toyc-opt %s --tm-tensor-to-loops --mlprogram-bufferize | FileCheck %s --check-prefix=TORCH

// The type says that the comparison is unsigned. The body works on plain integers.
// HLO-LABEL: @unsigned(
// HLO:         tensor.bitcast %arg0 : tensor<4xui8> to tensor<4xi8>
// HLO:         linalg.generic
// HLO:           arith.maxui
// HLO:         tensor.bitcast %{{.*}} : tensor<4xi8> to tensor<4xui8>
// TORCH-LABEL: @unsigned(
// TORCH-NEXT:    stablehlo.maximum
func.func @unsigned(%a: tensor<4xui8>, %b: tensor<4xui8>) -> tensor<4xui8> {
  %0 = stablehlo.maximum %a, %b : tensor<4xui8>
  return %0 : tensor<4xui8>
}

// HLO:        ml_program.global
// TORCH:      memref.global "private" @totals : memref<4xf32>
ml_program.global private mutable @totals(dense<1.0> : tensor<4xf32>) : tensor<4xf32>

// TORCH-LABEL: @scan(
// TORCH:         memref.load
// TORCH:         scf.for
// TORCH:           arith.addf
// TORCH-NEXT:      tensor.insert
// TORCH:         memref.store
func.func @scan(%zero: tensor<f32>) {
  %x = ml_program.global_load @totals : tensor<4xf32>
  %0:2 = tm_tensor.scan dimension(0) inclusive(true) ins(%x : tensor<4xf32>) outs(%x, %zero : tensor<4xf32>, tensor<f32>) {
  ^bb0(%a: f32, %b: f32):
    %sum = arith.addf %a, %b : f32
    tm_tensor.yield %sum : f32
  } -> tensor<4xf32>, tensor<f32>
  ml_program.global_store @totals = %0#0 : tensor<4xf32>
  return
}
