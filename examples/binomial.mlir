// Prints (1 + x) to the power n, at x = 10, without the terms above x * x.
func.func private @power(%p: !poly.poly<3>, %n: index) -> !poly.poly<3> {
  %one = poly.constant #poly.coeffs<1, 0, 0>
  %result = affine.for %i = 0 to %n iter_args(%so_far = %one) -> (!poly.poly<3>) {
    %next = poly.mul %so_far, %p : !poly.poly<3>
    affine.yield %next : !poly.poly<3>
  }
  return %result : !poly.poly<3>
}

func.func @main() {
  %up = poly.constant #poly.coeffs<2, 1, 0>
  %down = poly.constant #poly.coeffs<-1, 0, 0>
  %base = poly.add %up, %down : !poly.poly<3>
  %n = arith.constant 4 : index
  %p = func.call @power(%base, %n) : (!poly.poly<3>, index) -> !poly.poly<3>
  %ten = arith.constant 10 : i64
  %y = poly.eval %p at %ten : !poly.poly<3>
  vector.print %y : i64
  return
}
