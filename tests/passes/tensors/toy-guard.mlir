// RUN: toyc-opt %s --toy-guard --toy-guard | FileCheck %s

// CHECK-LABEL: @guards(
// CHECK-NEXT:    toy.neg
// CHECK-NEXT:    toy.check
// CHECK-NEXT:    %[[LAST:.*]] = toy.check
// CHECK-NEXT:    %[[SUM:.*]] = shape.assuming %[[LAST]] -> (tensor<?xf64>) {
// CHECK-NEXT:      toy.add
// CHECK-NEXT:      shape.assuming_yield
// CHECK-NEXT:    }
// CHECK-NEXT:    toy.print %[[SUM]]
func.func @guards(%a: tensor<?xf64>, %b: tensor<?xf64>, %ok: i1) {
  %0 = toy.neg %a : tensor<?xf64>
  %first = toy.check %ok, "first"
  %last = toy.check %ok, "last"
  %1 = toy.add %0, %b {checked} : tensor<?xf64>
  toy.print %1 : tensor<?xf64>
  return
}
