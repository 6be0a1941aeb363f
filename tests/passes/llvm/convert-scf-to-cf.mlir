// RUN: toyc-opt %s --convert-scf-to-cf | FileCheck %s

// CHECK-LABEL: @loop(
// CHECK-NEXT:    cf.br ^bb1(%arg0, %arg2 : index, f64)
// CHECK-NEXT:  ^bb1(%[[I:.*]]: index, %[[X:.*]]: f64):
// CHECK-NEXT:    %[[MORE:.*]] = arith.cmpi slt, %[[I]], %arg1
// CHECK-NEXT:    cf.cond_br %[[MORE]], ^bb2, ^bb5
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    cf.cond_br %arg3, ^bb3, ^bb4
// CHECK-NEXT:  ^bb3:
// CHECK-NEXT:    vector.print %[[X]]
// CHECK-NEXT:    cf.br ^bb4
// CHECK-NEXT:  ^bb4:
// CHECK-NEXT:    %[[Y:.*]] = arith.negf %[[X]]
// A step that is not known might wrap around, so the last one stops at the bound.
// CHECK-NEXT:    %[[STEPPED:.*]] = arith.addi %[[I]], %arg0
// CHECK:         %[[NEXT:.*]] = arith.select %{{.*}}, %[[STEPPED]], %arg1
// CHECK-NEXT:    cf.br ^bb1(%[[NEXT]], %[[Y]] : index, f64)
// CHECK-NEXT:  ^bb5:
// CHECK-NEXT:    return %[[X]]
func.func @loop(%one: index, %n: index, %start: f64, %loud: i1) -> f64 {
  %0 = scf.for %i = %one to %n step %one iter_args(%x = %start) -> f64 {
    scf.if %loud {
      vector.print %x : f64
    }
    %y = arith.negf %x : f64
    scf.yield %y : f64
  }
  return %0 : f64
}
