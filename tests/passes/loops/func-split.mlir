// RUN: toyc-opt %s --func-split | FileCheck %s --check-prefix=SHORT
// RUN: awk '{ for (n = /^  vector.print/ ? 1000 : 1; n > 0; n--) print }' %s | toyc-opt --func-split | FileCheck %s

// SHORT-NOT: part

// The stack buffer outlives the first part, so it stays behind. Constants are copied.
// CHECK-LABEL: func.func @long(%arg0: f64) -> f64 attributes {toy.cold} {
// CHECK-NEXT:    %[[CELL:.*]] = memref.alloca()
// CHECK-NEXT:    %[[X:.*]] = call @long.part(%arg0, %[[CELL]]) : (f64, memref<f64>) -> f64
// CHECK-NEXT:    call @long.part_0() : () -> ()
// CHECK-NEXT:    %[[Y:.*]] = call @long.part_1(%[[CELL]], %[[X]])
// CHECK-NEXT:    return %[[Y]]
// CHECK:       func.func private @long.part_0() attributes {toy.cold} {
// CHECK-NEXT:    arith.constant 7
func.func @long(%a: f64) -> f64 {
  %seven = arith.constant 7 : index
  %cell = memref.alloca() : memref<f64>
  %x = arith.negf %a : f64
  affine.store %x, %cell[] : memref<f64>
  vector.print %seven : index
  %0 = affine.load %cell[] : memref<f64>
  %y = arith.addf %0, %x : f64
  return %y : f64
}
