module {
  toy.func private @total(%arg0: !toy.struct<tensor<*xf64>, tensor<*xf64>>) -> tensor<*xf64> {
    %0 = toy.struct_access %arg0[0] : !toy.struct<tensor<*xf64>, tensor<*xf64>> -> tensor<*xf64>
    %1 = toy.struct_access %arg0[1] : !toy.struct<tensor<*xf64>, tensor<*xf64>> -> tensor<*xf64>
    %2 = toy.matmul %0, %1 : tensor<*xf64>
    %3 = toy.sum(%2 : tensor<*xf64>) to tensor<*xf64>
    toy.return %3 : tensor<*xf64>
  }
  toy.func @main() {
    %0 = toy.constant dense<6.000000e+04> : tensor<f64>
    %1 = toy.to_index size %0 : tensor<f64>
    %2 = toy.arange(%1) : tensor<*xf64>
    %3 = toy.constant dense<7.000000e+00> : tensor<f64>
    %4 = toy.mod %2, %3 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
    %5 = toy.constant dense<2.000000e+02> : tensor<f64>
    %6 = toy.constant dense<3.000000e+02> : tensor<f64>
    %7 = toy.to_index size %5 : tensor<f64>
    %8 = toy.to_index size %6 : tensor<f64>
    %9 = toy.reshape_to %4(%7, %8) : (tensor<*xf64>) -> tensor<*xf64>
    %10 = toy.transpose(%9 : tensor<*xf64>) to tensor<*xf64>
    %11 = toy.struct(%9, %10) : (tensor<*xf64>, tensor<*xf64>) -> !toy.struct<tensor<*xf64>, tensor<*xf64>>
    %12 = toy.generic_call @total(%11) : (!toy.struct<tensor<*xf64>, tensor<*xf64>>) -> tensor<*xf64>
    toy.print %12 : tensor<*xf64>
    %13 = toy.constant dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00, 9.000000e+00, 2.000000e+00, 6.000000e+00, 5.000000e+00, 3.000000e+00, 5.000000e+00, 8.000000e+00, 9.000000e+00, 7.000000e+00, 9.000000e+00, 3.000000e+00, 2.000000e+00]> : tensor<17xf64>
    %14 = toy.constant dense<0.000000e+00> : tensor<f64>
    %15 = toy.cast %13 : tensor<17xf64> to tensor<*xf64>
    %16 = toy.cast %14 : tensor<f64> to tensor<*xf64>
    %17:2 = scf.while (%arg0 = %15, %arg1 = %16) : (tensor<*xf64>, tensor<*xf64>) -> (tensor<*xf64>, tensor<*xf64>) {
      %18 = toy.constant dense<2.000000e+00> : tensor<f64>
      %19 = toy.lt %arg1, %18 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
      %20 = toy.to_bool %19 : tensor<*xf64>
      scf.condition(%20) %arg0, %arg1 : tensor<*xf64>, tensor<*xf64>
    } do {
    ^bb0(%arg2: tensor<*xf64>, %arg3: tensor<*xf64>):
      %21 = toy.max(%arg2 : tensor<*xf64>) to tensor<*xf64>
      %22 = toy.add %21, %arg3 : tensor<*xf64>
      %23 = toy.to_index subscript %arg3 : tensor<*xf64>
      %24 = toy.update %arg2, "{}"(%23) = %22 : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64>
      %25 = toy.constant dense<1.000000e+00> : tensor<f64>
      %26 = toy.add %arg3, %25 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
      %27 = toy.assign "n" %arg3 = %26 : (tensor<*xf64>, tensor<*xf64>) -> tensor<*xf64>
      scf.yield %24, %27 : tensor<*xf64>, tensor<*xf64>
    }
    %28 = toy.constant dense<1.000000e+00> : tensor<f64>
    %29 = toy.add %17#1, %28 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
    %30 = toy.to_index slice %29 : tensor<*xf64>
    %31 = toy.index %17#0, ":{}"(%30) : (tensor<*xf64>) -> tensor<*xf64>
    %32 = toy.constant dense<1.000000e+00> : tensor<f64>
    %33 = toy.sub %17#1, %32 : (tensor<*xf64>, tensor<f64>) -> tensor<*xf64>
    %34 = toy.to_index slice %33 : tensor<*xf64>
    %35 = toy.to_index slice %17#1 : tensor<*xf64>
    %36 = toy.index %17#0, "{}:{}"(%34, %35) : (tensor<*xf64>) -> tensor<*xf64>
    %37 = toy.mul %31, %36 : tensor<*xf64>
    toy.print %37 : tensor<*xf64>
    %38 = toy.constant dense<[0.000000e+00, -1.000000e+00]> : tensor<2xf64>
    %39 = toy.gather %17#0[%38] : (tensor<*xf64>, tensor<2xf64>) -> tensor<*xf64>
    toy.print %39 : tensor<*xf64>
    toy.return
  }
}
