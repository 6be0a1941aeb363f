// RUN: toyc-opt %s --view-op-graph -o /dev/null 2>&1 | FileCheck %s

// CHECK: digraph G {
// CHECK: subgraph cluster_f0 { label="dataflow of @a \"b";
// CHECK: f0_0 [label="argument 0\ntensor<2xf64>"];
// CHECK: subgraph cluster_f0_1 {
// CHECK-NEXT: f0_1 [label="toy.fused"
// CHECK-NEXT: f0_2 [label="toy.mul\ntensor<2xf64>"];
// CHECK: f0_0 -> f0_2;
func.func @"a \22b"(%a: tensor<2xf64>) -> tensor<2xf64> {
  %r = toy.fused ins(%a : tensor<2xf64>) -> tensor<2xf64> {
  ^bb0(%x: tensor<2xf64>):
    %y = toy.mul %x, %x : tensor<2xf64>
    toy.yield %y : tensor<2xf64>
  }
  return %r : tensor<2xf64>
}

// CHECK: label="control flow of @loop"
// CHECK: f1_0 -> f1_1;
// CHECK-NEXT: f1_1 -> f1_1;
// CHECK-NEXT: f1_1 -> f1_2;
func.func @loop(%c: i1) {
  cf.br ^again
^again:
  cf.cond_br %c, ^again, ^done
^done:
  return
}
