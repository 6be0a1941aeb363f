// Tensors flow through guarded regions, branches and selects, and stay values.
// PRINTS: 8 2 2 8
func.func private @choose(%c: i1, %a: tensor<2xi32>, %b: tensor<2xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %chosen = arith.select %not, %b, %a : tensor<2xi32>
  %element = tensor.extract %chosen[%c1] : tensor<2xi32>
  return %element : i32
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %eight = arith.constant 8 : i32
  %pair = arith.constant dense<[1, 2]> : tensor<2xi32>
  %always = shape.const_witness true
  %both = shape.assuming_all %always, %always
  %changed, %same = shape.assuming %both -> (tensor<2xi32>, tensor<2xi32>) {
    %inner = shape.assuming %always -> tensor<2xi32> {
      %new = tensor.insert %eight into %pair[%c1] : tensor<2xi32>
      shape.assuming_yield %new : tensor<2xi32>
    }
    shape.assuming_yield %inner, %pair : tensor<2xi32>, tensor<2xi32>
  }
  %0 = tensor.extract %changed[%c1] : tensor<2xi32>
  %1 = tensor.extract %same[%c1] : tensor<2xi32>
  vector.print %0 : i32
  vector.print %1 : i32
  %no = arith.cmpi eq, %0, %1 : i32
  %yes = arith.cmpi sgt, %0, %1 : i32
  %2 = call @choose(%no, %changed, %same) : (i1, tensor<2xi32>, tensor<2xi32>) -> i32
  %3 = call @choose(%yes, %changed, %same) : (i1, tensor<2xi32>, tensor<2xi32>) -> i32
  vector.print %2 : i32
  vector.print %3 : i32
  return
}
