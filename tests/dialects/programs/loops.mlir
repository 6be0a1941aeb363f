#band = affine_set<(i, j)[n] : (i - j >= 0, i + j <= n)>

func.func private @printMemrefI64(memref<*xi64>)

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %a = memref.alloc() : memref<5x20xi64>
  affine.parallel (%i, %j) = (0, 0) to (symbol(%c5), 20) {
    %x = affine.if #band(%i, %j)[%c5] -> i64 {
      %k = affine.apply affine_map<(i, j) -> (i * 10 + j + 1)>(%i, %j)
      %0 = arith.index_cast %k : index to i64
      affine.yield %0 : i64
    } else {
      affine.yield %zero : i64
    }
    affine.store %x, %a[%i, %j] : memref<5x20xi64>
    affine.if affine_set<(j) : (j mod 7 - 6 == 0)>(%j) {
      affine.store %one, %a[%i, %j] : memref<5x20xi64>
    }
  }
  %row = affine.vector_load %a[2, symbol(%c1) - 1] : memref<5x20xi64>, vector<3xi64>
  affine.vector_store %row, %a[0, %c5 * 3] : memref<5x20xi64>, vector<3xi64>
  %shown = memref.cast %a : memref<5x20xi64> to memref<*xi64>
  call @printMemrefI64(%shown) : (memref<*xi64>) -> ()

  %sum, %any = affine.parallel (%i, %j) = (max(1, symbol(%c2)), 0) to (5, min(20, symbol(%c5) * 2))
      step (1, 2) reduce ("addi", "ori") -> (i64, i64) {
    %x = affine.load %a[%i, %j] : memref<5x20xi64>
    affine.yield %x, %x : i64, i64
  }
  vector.print %sum : i64
  vector.print %any : i64

  %half = arith.constant 0.5 : f32
  %total, %bits = scf.parallel (%i, %j) = (%c1, %c0) to (%c5, %c5) step (%c1, %c2)
      init (%half, %one) -> (f32, i64) {
    %x = memref.load %a[%i, %j] : memref<5x20xi64>
    %y = arith.sitofp %x : i64 to f32
    scf.reduce(%y, %x : f32, i64) {
    ^bb0(%p: f32, %q: f32):
      %0 = arith.addf %p, %q : f32
      scf.reduce.return %0 : f32
    }, {
    ^bb0(%p: i64, %q: i64):
      %0 = arith.xori %p, %q : i64
      scf.reduce.return %0 : i64
    }
  }
  vector.print %total : f32
  vector.print %bits : i64

  // As an i8, 200 is -56, and a signed loop would never start.
  %first = arith.constant 100 : i8
  %last = arith.constant 200 : i8
  %step = arith.constant 25 : i8
  scf.for unsigned %i = %first to %last step %step : i8 {
    vector.print %i : i8
  }
  %holds = arith.cmpi ne, %sum, %zero : i64
  cf.assert %holds, "the sum is 0"
  return
}
