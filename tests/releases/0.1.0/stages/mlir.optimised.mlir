module {
  toy.func @main() {
    %c60000 = arith.constant 60000 : index
    %c200 = arith.constant 200 : index
    %c300 = arith.constant 300 : index
    %0 = toy.arange(%c60000) : tensor<60000xf64>
    %1 = toy.constant dense<7.000000e+00> : tensor<f64>
    %2 = toy.mod %0, %1 : (tensor<60000xf64>, tensor<f64>) -> tensor<60000xf64>
    %3 = toy.reshape_to %2(%c200, %c300) : (tensor<60000xf64>) -> tensor<200x300xf64>
    %4 = toy.transpose(%3 : tensor<200x300xf64>) to tensor<300x200xf64>
    %5 = toy.matmul %3, %4 : (tensor<200x300xf64>, tensor<300x200xf64>) -> tensor<200x200xf64>
    %6 = toy.sum(%5 : tensor<200x200xf64>) to tensor<f64>
    toy.print %6 : tensor<f64>
    %7 = toy.constant dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00, 9.000000e+00, 2.000000e+00, 6.000000e+00, 5.000000e+00, 3.000000e+00, 5.000000e+00, 8.000000e+00, 9.000000e+00, 7.000000e+00, 9.000000e+00, 3.000000e+00, 2.000000e+00]> : tensor<17xf64>
    %8 = toy.constant dense<0.000000e+00> : tensor<f64>
    %9:2 = scf.while (%arg0 = %7, %arg1 = %8) : (tensor<17xf64>, tensor<f64>) -> (tensor<17xf64>, tensor<f64>) {
      %10 = toy.constant dense<2.000000e+00> : tensor<f64>
      %11 = toy.lt %arg1, %10 : tensor<f64>
      %12 = toy.to_bool %11 : tensor<f64>
      scf.condition(%12) %arg0, %arg1 : tensor<17xf64>, tensor<f64>
    } do {
    ^bb0(%arg2: tensor<17xf64>, %arg3: tensor<f64>):
      %13 = toy.max(%arg2 : tensor<17xf64>) to tensor<f64>
      %14 = toy.add %13, %arg3 : tensor<f64>
      %15 = toy.to_index subscript %arg3 : tensor<f64>
      %16 = toy.update %arg2, "{}"(%15) = %14 : (tensor<17xf64>, tensor<f64>) -> tensor<17xf64>
      %17 = toy.constant dense<1.000000e+00> : tensor<f64>
      %18 = toy.add %arg3, %17 : tensor<f64>
      %19 = toy.assign "n" %arg3 = %18 : (tensor<f64>, tensor<f64>) -> tensor<f64>
      scf.yield %16, %19 : tensor<17xf64>, tensor<f64>
    }
    %20 = toy.constant dense<1.000000e+00> : tensor<f64>
    %21 = toy.add %9#1, %20 : tensor<f64>
    %22 = toy.to_index slice %21 : tensor<f64>
    %23 = toy.index %9#0, ":{}"(%22) : (tensor<17xf64>) -> tensor<?xf64>
    %24 = toy.sub %9#1, %20 : tensor<f64>
    %25 = toy.to_index slice %24 : tensor<f64>
    %26 = toy.to_index slice %9#1 : tensor<f64>
    %27 = toy.index %9#0, "{}:{}"(%25, %26) : (tensor<17xf64>) -> tensor<?xf64>
    %28 = toy.mul %23, %27 : tensor<?xf64>
    toy.print %28 : tensor<?xf64>
    %29 = toy.constant dense<[0.000000e+00, -1.000000e+00]> : tensor<2xf64>
    %30 = toy.gather %9#0[%29] : (tensor<17xf64>, tensor<2xf64>) -> tensor<2xf64>
    toy.print %30 : tensor<2xf64>
    toy.return
  }
}
