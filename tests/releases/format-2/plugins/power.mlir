// x to the fifth, and its slope, at x = 2.
func.func @main() {
  %two = arith.constant 2.0 : f64
  %one = arith.constant 1.0 : f64
  %x = dual.make %two, %one
  %y = affine.for %i = 1 to 5 iter_args(%so_far = %x) -> (!dual.number) {
    %next = dual.mul %so_far, %x
    affine.yield %next : !dual.number
  }
  %at = dual.part value %x
  %slope = dual.part slope %y
  vector.print %at : f64
  vector.print %slope : f64
  return
}
