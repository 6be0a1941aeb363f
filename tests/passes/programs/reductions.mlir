// Hand-written loops keep their order: the 1s vanish beside 1e16 only if they are added after it.
// PRINTS: 9 -4 0
memref.global "private" constant @values : memref<6xf64> = dense<[3.0, -1.0, 9.0, -4.0, 0.5, 2.0]>

func.func @main() {
  %values = memref.get_global @values : memref<6xf64>
  %lowest = arith.constant 0xFFF0000000000000 : f64
  %cell = memref.alloca() : memref<1xf64>
  affine.store %lowest, %cell[0] : memref<1xf64>
  affine.for %i = 0 to 6 {
    %x = affine.load %values[%i] : memref<6xf64>
    %best = affine.load %cell[0] : memref<1xf64>
    %above = arith.cmpf ogt, %x, %best : f64
    %next = arith.select %above, %x, %best : f64
    affine.store %next, %cell[0] : memref<1xf64>
  }
  %max = affine.load %cell[0] : memref<1xf64>
  vector.print %max : f64

  %min = affine.for %i = 0 to 6 iter_args(%best = %max) -> f64 {
    %x = affine.load %values[%i] : memref<6xf64>
    %below = arith.cmpf olt, %x, %best : f64
    %next = arith.select %below, %x, %best : f64
    affine.yield %next : f64
  }
  vector.print %min : f64

  %one = arith.constant 1.0 : f64
  %large = arith.constant 1.0e16 : f64
  %sum = affine.for %i = 0 to 10000 iter_args(%so_far = %large) -> f64 {
    %next = arith.addf %so_far, %one : f64
    affine.yield %next : f64
  }
  %added = arith.subf %sum, %large : f64
  vector.print %added : f64
  return
}
