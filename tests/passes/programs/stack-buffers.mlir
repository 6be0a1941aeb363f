// Each alloca is a new buffer, even while the last one from the same place is still read.
// PRINTS: 7 0 1 3
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %first = memref.alloca(%c1) : memref<?xindex>
  memref.store %c7, %first[%c0] : memref<?xindex>
  %last = scf.for %i = %c0 to %c3 step %c1 iter_args(%previous = %first) -> memref<?xindex> {
    %fresh = memref.alloca() : memref<1xindex>
    memref.store %i, %fresh[%c0] : memref<1xindex>
    %old = memref.load %previous[%c0] : memref<?xindex>
    vector.print %old : index
    %view = memref.cast %fresh : memref<1xindex> to memref<?xindex>
    scf.yield %view : memref<?xindex>
  }
  %large = memref.alloca() : memref<10000xindex>
  memref.store %c3, %large[%c7] : memref<10000xindex>
  %kept = memref.load %large[%c7] : memref<10000xindex>
  vector.print %kept : index
  return
}
