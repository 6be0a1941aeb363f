// RUN: toyc-opt %s --linalg-generalize-named-ops --convert-linalg-to-toy --toy-pair-products | FileCheck %s

// CHECK-LABEL: @bytes(
// CHECK:         toy.compute ins(%arg0 : tensor<5x8xi8>) -> tensor<5x4xi32>
// CHECK:         toy.compute ins(%arg1 : tensor<8x3xi8>) -> tensor<4x3xi32>
// CHECK:         toy.reduce [4]
// CHECK:           toy.dot_pairs
func.func @bytes(%a: tensor<5x8xi8>, %b: tensor<8x3xi8>, %c: tensor<5x3xi32>) -> tensor<5x3xi32> {
  %0 = linalg.matmul ins(%a, %b : tensor<5x8xi8>, tensor<8x3xi8>) outs(%c : tensor<5x3xi32>) -> tensor<5x3xi32>
  return %0 : tensor<5x3xi32>
}

// An odd length has no pairs, an unsigned `i16` fits no half, and a vector reuses nothing.
// CHECK-LABEL: @odd(
// CHECK-NOT:     toy.dot_pairs
func.func @odd(%a: tensor<5x7xi8>, %b: tensor<7x3xi8>, %c: tensor<5x3xi32>) -> tensor<5x3xi32> {
  %0 = linalg.matmul ins(%a, %b : tensor<5x7xi8>, tensor<7x3xi8>) outs(%c : tensor<5x3xi32>) -> tensor<5x3xi32>
  return %0 : tensor<5x3xi32>
}

func.func @unsigned(%a: tensor<5x8xi16>, %b: tensor<8x3xi16>, %c: tensor<5x3xi32>) -> tensor<5x3xi32> {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
      ins(%a, %b : tensor<5x8xi16>, tensor<8x3xi16>) outs(%c : tensor<5x3xi32>) -> tensor<5x3xi32>
  return %0 : tensor<5x3xi32>
}

func.func @vector(%a: tensor<5x8xi8>, %b: tensor<8xi8>, %c: tensor<5xi32>) -> tensor<5xi32> {
  %0 = linalg.matvec ins(%a, %b : tensor<5x8xi8>, tensor<8xi8>) outs(%c : tensor<5xi32>) -> tensor<5xi32>
  return %0 : tensor<5xi32>
}
