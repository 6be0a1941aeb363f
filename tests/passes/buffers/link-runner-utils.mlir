// RUN: toyc-opt %s --link-runner-utils | FileCheck %s

func.func private @printF32(f32)
func.func private @printF64(f32)
func.func private @printFlops(f64)
func.func @printNewline() { return }

// One has another type than the library's, and one has a body.
// CHECK-LABEL: @f(
// CHECK-NEXT:    vector.print %arg0 : f32 punctuation <no_punctuation>
// CHECK-NEXT:    toy.write flops %arg1
// CHECK-NEXT:    call @printF64
// CHECK-NEXT:    call @printNewline
func.func @f(%x: f32, %y: f64) {
  call @printF32(%x) : (f32) -> ()
  call @printFlops(%y) : (f64) -> ()
  call @printF64(%x) : (f32) -> ()
  call @printNewline() : () -> ()
  return
}
