// A write to a constant, or to a tensor that is still read, goes to a copy.
// PRINTS: 9 2 2 5 9 7 0.5 -3
func.func private @patch(%t: tensor<3xf32>, %x: f32) -> tensor<3xf32> {
  %c1 = arith.constant 1 : index
  %0 = tensor.insert %x into %t[%c1] : tensor<3xf32>
  return %0 : tensor<3xf32>
}

func.func private @show(%t: tensor<3xf32>) {
  %c1 = arith.constant 1 : index
  %0 = tensor.extract %t[%c1] : tensor<3xf32>
  vector.print %0 : f32
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9.0 : f32
  %five = arith.constant 5.0 : f32
  %decimal = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %hex = arith.constant dense<"0x0000803F0000004000004040"> : tensor<3xf32>
  %first = tensor.insert %nine into %decimal[%c1] : tensor<3xf32>
  %second = call @patch(%first, %five) : (tensor<3xf32>, f32) -> tensor<3xf32>
  call @show(%first) : (tensor<3xf32>) -> ()
  call @show(%decimal) : (tensor<3xf32>) -> ()
  call @show(%hex) : (tensor<3xf32>) -> ()
  call @show(%second) : (tensor<3xf32>) -> ()
  call @show(%first) : (tensor<3xf32>) -> ()

  %splat = arith.constant dense<7> : tensor<2x2xi16>
  %seven = tensor.extract %splat[%c1, %c1] : tensor<2x2xi16>
  vector.print %seven : i16
  %scalar = arith.constant dense<0.5> : tensor<f64>
  %half = tensor.extract %scalar[] : tensor<f64>
  vector.print %half : f64
  %bytes = arith.constant dense<[[1, 2], [-3, 4]]> : tensor<2x2xi8>
  %negative = tensor.extract %bytes[%c1, %c0] : tensor<2x2xi8>
  vector.print %negative : i8
  return
}
