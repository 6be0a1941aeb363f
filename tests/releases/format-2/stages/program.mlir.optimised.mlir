module {
  toy.func @main() {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %c1 = arith.constant 1 : index
    %c60000 = arith.constant 60000 : index
    %c200 = arith.constant 200 : index
    %c300 = arith.constant 300 : index
    %c5 = arith.constant 5 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %0 = toy.constant dense<2.000000e+00> : tensor<f64>
    %1 = toy.arange(%c60000) : tensor<60000xf64>
    %2 = toy.constant dense<7.000000e+00> : tensor<f64>
    %3 = toy.mod %1, %2 : (tensor<60000xf64>, tensor<f64>) -> tensor<60000xf64>
    %4 = toy.reshape_to %3(%c200, %c300) : (tensor<60000xf64>) -> tensor<200x300xf64>
    %5 = toy.transpose(%4 : tensor<200x300xf64>) to tensor<300x200xf64>
    %6 = toy.matmul %4, %5 : (tensor<200x300xf64>, tensor<300x200xf64>) -> tensor<200x200xf64>
    %7 = toy.sum(%6 : tensor<200x200xf64>) to tensor<f64>
    %8 = toy.mul %5, %0 : (tensor<300x200xf64>, tensor<f64>) -> tensor<300x200xf64>
    %9 = toy.sum(%8 : tensor<300x200xf64>) {axis = 1 : i64} to tensor<300xf64>
    %10 = toy.max(%9 : tensor<300xf64>) to tensor<f64>
    toy.print_line ["", "", ""], %7, %10 : tensor<f64>, tensor<f64>
    %11 = toy.constant dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00]> : tensor<5xf64>
    %12 = scf.for %arg0 = %c1 to %c5 step %c1 iter_args(%arg1 = %11) -> (tensor<5xf64>) {
      %13 = arith.addi %arg0, %c-1 : index
      %14 = toy.index %arg1, "{}"(%13) : (tensor<5xf64>) -> tensor<f64>
      %15 = toy.index %arg1, "{}"(%arg0) : (tensor<5xf64>) -> tensor<f64>
      %16 = toy.add %14, %15 : tensor<f64>
      %17 = toy.update %arg1, "{}"(%arg0) = %16 : (tensor<5xf64>, tensor<f64>) -> tensor<5xf64>
      scf.yield %17 : tensor<5xf64>
    }
    %18 = toy.constant dense<3.000000e+00> : tensor<f64>
    %19 = toy.gt %12, %18 : (tensor<5xf64>, tensor<f64>) -> tensor<5xf64>
    %20 = toy.constant dense<1.000000e+01> : tensor<f64>
    %21 = toy.lt %12, %20 : (tensor<5xf64>, tensor<f64>) -> tensor<5xf64>
    %22 = toy.and %19, %21 {masks} : tensor<5xf64>
    %23 = toy.constant dense<0.000000e+00> : tensor<f64>
    %24 = toy.ne %22, %23 : (tensor<5xf64>, tensor<f64>) -> tensor<5xf64>
    %25 = toy.sum(%24 : tensor<5xf64>) to tensor<f64>
    %26 = toy.to_index size %25 : tensor<f64>
    %27 = arith.addi %26, %c1 : index
    %28 = toy.zeros(%27) {checked} : tensor<?xf64>
    %29:2 = scf.for %arg2 = %c0 to %c5 step %c1 iter_args(%arg3 = %28, %arg4 = %c0) -> (tensor<?xf64>, index) {
      %30 = toy.from_index %arg2 : tensor<f64>
      %31 = tensor.extract %30[] : tensor<f64>
      %32 = tensor.extract %24[%arg2] : tensor<5xf64>
      %33 = arith.fptosi %32 : f64 to i64
      %34 = arith.index_cast %33 : i64 to index
      %35 = arith.addi %arg4, %34 : index
      %36 = tensor.insert %31 into %arg3[%arg4] : tensor<?xf64>
      scf.yield %36, %35 : tensor<?xf64>, index
    }
    %37 = toy.index %29#0, ":{}"(%26) : (tensor<?xf64>) -> tensor<?xf64>
    %38 = toy.gather %12[%37] {checked} : (tensor<5xf64>, tensor<?xf64>) -> tensor<?xf64>
    toy.print_line ["large ", ""], %38 : tensor<?xf64>
    %39 = toy.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    %40 = toy.new_tape
    %41:5 = scf.while (%arg5 = %23, %arg6 = %39, %arg7 = %c0, %arg8 = %c0, %arg9 = %40) : (tensor<f64>, tensor<2xf64>, index, index, !toy.tape) -> (tensor<f64>, tensor<2xf64>, index, index, !toy.tape) {
      %42 = toy.to_bool %arg5 : tensor<f64>
      %43 = arith.cmpi slt, %arg7, %c5 : index
      %44 = arith.select %42, %false, %43 : i1
      scf.condition(%44) %arg5, %arg6, %arg7, %arg8, %arg9 : tensor<f64>, tensor<2xf64>, index, index, !toy.tape
    } do {
    ^bb0(%arg10: tensor<f64>, %arg11: tensor<2xf64>, %arg12: index, %arg13: index, %arg14: !toy.tape):
      %45 = arith.addi %arg12, %c1 : index
      %46 = toy.from_index %arg12 : tensor<f64>
      %47 = toy.eq %46, %18 : tensor<f64>
      %48 = toy.to_bool %47 : tensor<f64>
      %49:2 = scf.if %48 -> (tensor<f64>, tensor<2xf64>) {
        %50 = toy.constant dense<1.000000e+00> : tensor<f64>
        %51 = toy.assign "stopped 0" %arg10 = %50 : (tensor<f64>, tensor<f64>) -> tensor<f64>
        scf.yield %51, %arg11 : tensor<f64>, tensor<2xf64>
      } else {
        %52 = toy.mul %arg11, %arg11 : tensor<2xf64>
        %53 = toy.assign "x" %arg11 = %52 : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
        scf.yield %arg10, %53 : tensor<f64>, tensor<2xf64>
      }
      %54 = arith.addi %arg13, %c1 : index
      %55 = toy.push %arg11 on %arg14 : tensor<2xf64>
      %56 = toy.push %48 on %55 : i1
      scf.yield %49#0, %49#1, %45, %54, %56 : tensor<f64>, tensor<2xf64>, index, index, !toy.tape
    }
    %57 = toy.constant dense<1.000000e+00> : tensor<f64>
    %58 = toy.mul %57, %0 : tensor<f64>
    %59 = toy.stretch %58 along [] to (%c2) : (tensor<f64>) -> tensor<2xf64>
    %60:2 = scf.for %arg15 = %c0 to %41#3 step %c1 iter_args(%arg16 = %59, %arg17 = %41#4) -> (tensor<2xf64>, !toy.tape) {
      %61:2 = toy.pop %arg17 : i1, !toy.tape
      %62:2 = toy.pop %61#1 : tensor<2xf64>, !toy.tape
      %63 = scf.if %61#0 -> (tensor<2xf64>) {
        scf.yield %arg16 : tensor<2xf64>
      } else {
        %64 = toy.mul %arg16, %62#0 : tensor<2xf64>
        %65 = toy.add %64, %64 : tensor<2xf64>
        scf.yield %65 : tensor<2xf64>
      }
      scf.yield %63, %62#1 : tensor<2xf64>, !toy.tape
    }
    toy.print %60#0 : tensor<2xf64>
    toy.return
  }
}
