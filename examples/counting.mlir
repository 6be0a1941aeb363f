func.func @count(%n: index) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %last = affine.for %i = 0 to %n iter_args(%k = %zero) -> i32 {
    %next = arith.addi %k, %one overflow<nsw> : i32
    affine.yield %next : i32
  }
  return %last : i32
}
