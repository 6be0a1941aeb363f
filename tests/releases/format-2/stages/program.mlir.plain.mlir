module {
  toy.func private @SCALE.constant() -> tensor<*xf64> {
    %0 = toy.constant dense<2.000000e+00> : tensor<f64>
    toy.return %0 : tensor<f64>
  }
  toy.func private @energy(%arg0: tensor<*xf64>, %arg1: tensor<*xf64>) -> tensor<*xf64> {
    %0 = toy.constant dense<0.000000e+00> : tensor<f64>
    %1 = toy.to_index bound %arg1 : tensor<*xf64>
    %c0 = arith.constant 0 : index
    %2 = toy.cast %0 : tensor<f64> to tensor<*xf64>
    %3:3 = scf.while (%arg2 = %2, %arg3 = %arg0, %arg4 = %c0) : (tensor<*xf64>, tensor<*xf64>, index) -> (tensor<*xf64>, tensor<*xf64>, index) {
      %4 = toy.to_bool %arg2 : tensor<*xf64>
      %5 = arith.cmpi slt, %arg4, %1 : index
      %false = arith.constant false
      %6 = arith.select %4, %false, %5 : i1
      scf.condition(%6) %arg2, %arg3, %arg4 : tensor<*xf64>, tensor<*xf64>, index
    } do {
    ^bb0(%arg5: tensor<*xf64>, %arg6: tensor<*xf64>, %arg7: index):
      %c1 = arith.constant 1 : index
      %7 = arith.addi %arg7, %c1 : index
      %8 = toy.from_index %arg7 : tensor<f64>
      %9 = toy.constant dense<3.000000e+00> : tensor<f64>
      %10 = toy.eq %8, %9 : (tensor<f64>, tensor<f64>) -> tensor<*xf64>
      %11 = toy.to_bool %10 : tensor<*xf64>
      %12:2 = scf.if %11 -> (tensor<*xf64>, tensor<*xf64>) {
        %13 = toy.constant dense<1.000000e+00> : tensor<f64>
        %14 = toy.assign "stopped 0" %arg5 = %13 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
        scf.yield %14, %arg6 : tensor<*xf64>, tensor<*xf64>
      } else {
        %15 = toy.mul %arg6, %arg6 : tensor<*xf64>
        %16 = toy.assign "x" %arg6 = %15 : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64>
        scf.yield %arg5, %16 : tensor<*xf64>, tensor<*xf64>
      }
      scf.yield %12#0, %12#1, %7 : tensor<*xf64>, tensor<*xf64>, index
    }
    %17 = toy.sum(%3#1 : tensor<*xf64>) to tensor<*xf64>
    %18 = toy.generic_call @SCALE.constant() {once} : () -> tensor<*xf64>
    %19 = toy.mul %17, %18 : tensor<*xf64>
    toy.return %19 : tensor<*xf64>
  }
  toy.func @main() {
    %0 = toy.generic_call @SCALE.constant() {once} : () -> tensor<*xf64>
    %1 = toy.constant dense<6.000000e+04> : tensor<f64>
    %2 = toy.to_index size %1 : tensor<f64>
    %3 = toy.arange(%2) : tensor<*xf64>
    %4 = toy.constant dense<7.000000e+00> : tensor<f64>
    %5 = toy.mod %3, %4 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
    %6 = toy.constant dense<2.000000e+02> : tensor<f64>
    %7 = toy.constant dense<3.000000e+02> : tensor<f64>
    %8 = toy.to_index size %6 : tensor<f64>
    %9 = toy.to_index size %7 : tensor<f64>
    %10 = toy.reshape_to %5(%8, %9) : (tensor<*xf64>) -> tensor<*xf64>
    %11 = toy.transpose(%10 : tensor<*xf64>) to tensor<*xf64>
    %12 = toy.matmul %10, %11 : tensor<*xf64>
    %13 = toy.sum(%12 : tensor<*xf64>) to tensor<*xf64>
    %14 = toy.transpose(%10 : tensor<*xf64>) to tensor<*xf64>
    %15 = toy.constant dense<2.000000e+00> : tensor<f64>
    %16 = toy.mul %14, %15 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
    %17 = toy.sum(%16 : tensor<*xf64>) {axis = 1 : i64} to tensor<*xf64>
    %18 = toy.max(%17 : tensor<*xf64>) to tensor<*xf64>
    toy.print_line ["", "", ""], %13, %18 : tensor<*xf64>, tensor<*xf64>
    %19 = toy.constant dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00]> : tensor<5xf64>
    %20 = toy.cumsum %19 : (tensor<5xf64>) -> tensor<*xf64>
    %21 = toy.constant dense<3.000000e+00> : tensor<f64>
    %22 = toy.gt %20, %21 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
    %23 = toy.constant dense<1.000000e+01> : tensor<f64>
    %24 = toy.lt %20, %23 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
    %25 = toy.and %22, %24 : tensor<*xf64>
    %26 = toy.gather %20[%25] : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64>
    toy.print_line ["large ", ""], %26 : tensor<*xf64>
    %27 = toy.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    %28 = toy.constant dense<5.000000e+00> : tensor<f64>
    %29 = toy.watch %27 : (tensor<2xf64>) -> tensor<*xf64>
    %30 = toy.generic_call @energy(%29, %28) : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
    %31 = toy.grad %30 by (%29) : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64>
    toy.print %31 : tensor<*xf64>
    toy.return
  }
}
