// RUN: toyc-opt %s --sccp | FileCheck %s

// The loop never takes the branch that would change %x, but only if %x is taken to be 1.
// CHECK-LABEL: @optimistic
// CHECK: ^bb4:
// CHECK: return %c1_i32{{.*}}
func.func @optimistic(%again: i1, %unknown: i32) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^head(%one : i32)
^head(%x: i32):
  %changed = arith.cmpi ne, %x, %one : i32
  cf.cond_br %changed, ^spoil, ^tail(%x : i32)
^spoil:
  cf.br ^tail(%unknown : i32)
^tail(%y: i32):
  cf.cond_br %again, ^head(%y : i32), ^done
^done:
  return %y : i32
}

// CHECK-LABEL: @regions
// CHECK: %[[SUM:.*]]:2 = affine.for
// CHECK: return %c6_i32{{.*}}, %[[SUM]]#1
func.func @regions(%n: index, %unknown: i32) -> (i32, i32) {
  %true = arith.constant true
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %x = scf.if %true -> i32 { scf.yield %two : i32 } else { scf.yield %unknown : i32 }
  %same, %grows = affine.for %i = 0 to %n iter_args(%a = %x, %b = %x) -> (i32, i32) {
    %kept = arith.andi %a, %three : i32
    %more = arith.addi %b, %two : i32
    affine.yield %kept, %more : i32, i32
  }
  %y = arith.muli %same, %three : i32
  return %y, %grows : i32, i32
}

// CHECK-LABEL: @arithmetic
// CHECK: %[[BY_ZERO:.*]] = arith.divsi
// CHECK: %[[FLOAT:.*]] = arith.constant {{1.677721600*e\+07|0x4B800000|1.67772160*E\+7|16777216.0}} : f32
// CHECK: return %c-2_i8, %c83_i8, %c49_i8, %[[BY_ZERO]], %false, %[[FLOAT]]
func.func @arithmetic() -> (i8, i8, i8, i8, i1, f32) {
  %a = arith.constant -7 : i8
  %b = arith.constant 3 : i8
  %zero = arith.constant 0 : i8
  %towards_zero = arith.divsi %a, %b : i8
  %unsigned = arith.divui %a, %b : i8
  %square = arith.muli %a, %a : i8
  %by_zero = arith.divsi %a, %zero : i8
  %less = arith.cmpi ult, %a, %b : i8
  %large = arith.constant 16777216.0 : f32
  %one = arith.constant 1.0 : f32
  %rounded = arith.addf %large, %one : f32
  return %towards_zero, %unsigned, %square, %by_zero, %less, %rounded : i8, i8, i8, i8, i1, f32
}
