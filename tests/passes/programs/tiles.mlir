// Element (i, j) holds 100 i + j. The sum is 100 * 45 * 13 + 78 * 10.
// PRINTS: 912 59280
#tiles = affine_map<(i, j) -> (i floordiv 4, j floordiv 5, i mod 4, j mod 5)>
!tiled = memref<10x13xindex, #tiles>

func.func @make() -> !tiled {
  %buffer = memref.alloc() : !tiled
  affine.for %i = 0 to 10 {
    affine.for %j = 0 to 13 {
      %value = affine.apply affine_map<(i, j) -> (100 * i + j)>(%i, %j)
      affine.store %value, %buffer[%i, %j] : !tiled
    }
  }
  return %buffer : !tiled
}

func.func @total(%buffer: !tiled) -> index {
  %zero = arith.constant 0 : index
  %total = affine.for %k = 0 to 130 iter_args(%sum = %zero) -> index {
    %value = affine.load %buffer[%k floordiv 13, %k mod 13] : !tiled
    %next = arith.addi %sum, %value : index
    affine.yield %next : index
  }
  return %total : index
}

func.func @main() {
  %buffer = call @make() : () -> !tiled
  %last = affine.load %buffer[9, 12] : !tiled
  vector.print %last : index
  %total = call @total(%buffer) : (!tiled) -> index
  vector.print %total : index
  memref.dealloc %buffer : !tiled
  return
}
