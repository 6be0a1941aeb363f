// Strided layouts, written both ways, through calls, branches and copies.
#any = affine_map<(i, j)[offset, down, across] -> (i * down + j * across + offset)>
!any = memref<?x?xi32, strided<[?, ?], offset: ?>>

func.func private @printMemrefI32(memref<*xi32>)

func.func @show(%a: !any) {
  %0 = memref.cast %a : !any to memref<*xi32>
  call @printMemrefI32(%0) : (memref<*xi32>) -> ()
  return
}

func.func @corner(%a: !any, %n: index) -> (!any {toy.note = 1}) {
  %c2 = arith.constant 2 : index
  %0 = memref.subview %a[1, %n] [%c2, %n] [1, %c2] : !any to !any
  return %0 : !any
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %flat = memref.alloc() : memref<48xi32>
  affine.for %i = 0 to 48 {
    %x = arith.index_cast %i : index to i32
    affine.store %x, %flat[%i] : memref<48xi32>
  }
  %matrix = memref.expand_shape %flat [[0, 1]] output_shape [6, 8] : memref<48xi32> into memref<6x8xi32>
  %whole = memref.cast %matrix : memref<6x8xi32> to !any
  %part = call @corner(%whole, %c3) : (!any, index) -> !any
  call @show(%part) : (!any) -> ()

  %backwards = memref.subview %matrix[5, 7] [3, 4] [-2, -1]
      : memref<6x8xi32> to memref<3x4xi32, strided<[-16, -1], offset: 47>>
  %0 = memref.cast %backwards : memref<3x4xi32, strided<[-16, -1], offset: 47>> to !any
  %yes = arith.cmpi ult, %c1, %c2 : index
  %chosen = scf.if %yes -> !any { scf.yield %0 : !any } else { scf.yield %part : !any }
  call @show(%chosen) : (!any) -> ()

  %transposed = memref.reinterpret_cast %flat to offset: [%c2], sizes: [%c3, %c2], strides: [%c1, %c3]
      : memref<48xi32> to memref<?x?xi32, #any>
  %copy = memref.alloc(%c3, %c2) : memref<?x?xi32>
  memref.copy %transposed, %copy : memref<?x?xi32, #any> to memref<?x?xi32>
  %1 = memref.cast %copy : memref<?x?xi32> to !any
  call @show(%1) : (!any) -> ()

  // A column, seen as a matrix, and flat again.
  %column = memref.subview %matrix[0, 3] [6, 1] [1, 1]
      : memref<6x8xi32> to memref<6xi32, strided<[8], offset: 3>>
  %folded = memref.expand_shape %column [[0, 1]] output_shape [2, 3]
      : memref<6xi32, strided<[8], offset: 3>> into memref<2x3xi32, strided<[24, 8], offset: 3>>
  %2 = memref.cast %folded : memref<2x3xi32, strided<[24, 8], offset: 3>> to !any
  %line = memref.collapse_shape %2 [[0, 1]] : !any into memref<?xi32, strided<[?], offset: ?>>
  %minus = arith.constant -1 : i32
  memref.store %minus, %line[%c3] : memref<?xi32, strided<[?], offset: ?>>
  call @show(%2) : (!any) -> ()
  %base, %offset, %size, %stride = memref.extract_strided_metadata %line
      : memref<?xi32, strided<[?], offset: ?>> -> memref<i32>, index, index, index
  vector.print %offset : index
  vector.print %size : index
  vector.print %stride : index
  return
}
