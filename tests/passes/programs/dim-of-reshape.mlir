// The sizes change after the reshape, which `dim` must not see.
// PRINTS: 6 3 2 3
func.func private @count(%data: tensor<?xf32>, %sizes: tensor<2xi32>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %shaped = tensor.reshape %data(%sizes) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %count = scf.for %axis = %c0 to %c2 step %c1 iter_args(%so_far = %c1) -> index {
    %size = tensor.dim %shaped, %axis : tensor<?x?xf32>
    %more = arith.muli %so_far, %size : index
    scf.yield %more : index
  }
  return %count : index
}

func.func private @buffers(%data: memref<6xf32>, %sizes: memref<2xindex>, %early: index) {
  %c1 = arith.constant 1 : index
  %shaped = memref.reshape %data(%sizes) : (memref<6xf32>, memref<2xindex>) -> memref<?x?xf32>
  affine.store %c1, %sizes[0] : memref<2xindex>
  affine.store %c1, %sizes[1] : memref<2xindex>
  %late = arith.subi %early, %c1 : index
  %0 = memref.dim %shaped, %early : memref<?x?xf32>
  %1 = memref.dim %shaped, %late : memref<?x?xf32>
  %2 = memref.dim %shaped, %c1 : memref<?x?xf32>
  vector.print %0 : index
  vector.print %1 : index
  vector.print %2 : index
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %six = arith.constant dense<1.0> : tensor<6xf32>
  %data = tensor.cast %six : tensor<6xf32> to tensor<?xf32>
  %narrow = arith.constant dense<[2, 3]> : tensor<2xi32>
  %count = call @count(%data, %narrow) : (tensor<?xf32>, tensor<2xi32>) -> index
  vector.print %count : index

  %buffer = memref.alloca() : memref<6xf32>
  %sizes = memref.alloca() : memref<2xindex>
  affine.store %c2, %sizes[0] : memref<2xindex>
  affine.store %c3, %sizes[1] : memref<2xindex>
  call @buffers(%buffer, %sizes, %c1) : (memref<6xf32>, memref<2xindex>, index) -> ()
  return
}
