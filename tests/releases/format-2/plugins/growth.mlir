func.func @growth(%x: f64) -> (f64, f64) {
  %one = arith.constant 1.0 : f64
  %square = arith.mulf %x, %x : f64
  %a, %b = affine.for %i = 0 to 9 iter_args(%p = %one, %q = %one) -> (f64, f64) {
    %next_p = arith.addf %p, %square : f64
    %next_q = arith.mulf %q, %x : f64
    affine.yield %next_p, %next_q : f64, f64
  }
  %abs_a = math.absf %a : f64
  %abs_b = math.absf %b : f64
  return %abs_a, %abs_b : f64, f64
}
