module {
  func.func @main() {
    %c60000 = arith.constant 60000 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f64
    %c17 = arith.constant 17 : index
    %c1 = arith.constant 1 : index
    %c9007199254740992 = arith.constant 9007199254740992 : index
    %c2 = arith.constant 2 : index
    %cst_0 = arith.constant 9007199254740992.0 : f64
    %cst_1 = arith.constant 7.000000e+00 : f64
    %0 = toy.fused ins(%c60000, %cst_1 : index, f64) -> (tensor<60000xf64>) {
    ^bb0(%arg0: index, %arg1: f64):
      %1 = toy.arange(%arg0) : tensor<60000xf64>
      %2 = toy.mod %1, %arg1 : (tensor<60000xf64>, f64) -> tensor<60000xf64>
      toy.yield %2 : tensor<60000xf64>
    }
    %3 = toy.reshape(%0 : tensor<60000xf64>) {checked} to tensor<200x300xf64>
    %4 = toy.fused ins(%3 : tensor<200x300xf64>) -> (tensor<200x200xf64>) {
    ^bb0(%arg2: tensor<200x300xf64>):
      %5 = toy.transpose(%arg2 : tensor<200x300xf64>) to tensor<300x200xf64>
      %6 = toy.matmul %arg2, %5 : (tensor<200x300xf64>, tensor<300x200xf64>) -> tensor<200x200xf64>
      toy.yield %6 : tensor<200x200xf64>
    }
    %7 = toy.fused ins(%4 : tensor<200x200xf64>) -> (f64) {
    ^bb0(%arg3: tensor<200x200xf64>):
      %8 = toy.sum(%arg3 : tensor<200x200xf64>) to f64
      toy.yield %8 : f64
    }
    %9 = tensor.from_elements %7 : tensor<f64>
    toy.print %9 : tensor<f64>
    %10 = toy.constant dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00, 9.000000e+00, 2.000000e+00, 6.000000e+00, 5.000000e+00, 3.000000e+00, 5.000000e+00, 8.000000e+00, 9.000000e+00, 7.000000e+00, 9.000000e+00, 3.000000e+00, 2.000000e+00]> : tensor<17xf64>
    %11:2 = scf.while (%arg4 = %10, %arg5 = %c0) : (tensor<17xf64>, index) -> (tensor<17xf64>, index) {
      %12 = arith.index_cast %arg5 : index to i64
      %13 = arith.sitofp %12 : i64 to f64
      %cst_2 = arith.constant 2.000000e+00 : f64
      %14 = arith.cmpf olt, %13, %cst_2 : f64
      %cst_3 = arith.constant 1.000000e+00 : f64
      %cst_4 = arith.constant 0.000000e+00 : f64
      %15 = arith.select %14, %cst_3, %cst_4 : f64
      %16 = arith.cmpf une, %15, %cst : f64
      scf.condition(%16) %arg4, %arg5 : tensor<17xf64>, index
    } do {
    ^bb0(%arg6: tensor<17xf64>, %arg7: index):
      toy.poll 35
      %17 = arith.index_cast %arg7 : index to i64
      %18 = arith.sitofp %17 : i64 to f64
      %19 = toy.fused ins(%arg6 : tensor<17xf64>) -> (f64) {
      ^bb0(%arg8: tensor<17xf64>):
        %20 = toy.max(%arg8 : tensor<17xf64>) to f64
        toy.yield %20 : f64
      }
      %21 = arith.addf %19, %18 : f64
      %22 = arith.addi %arg7, %c17 : index
      %23 = arith.cmpi slt, %arg7, %c0 : index
      %24 = arith.select %23, %22, %arg7 : index
      %25 = arith.cmpi ult, %24, %c17 : index
      %26 = toy.check %25, "the subscript {} is out of range for axis 0, whose size is {}"(%arg7, %c17)
      %27 = tensor.insert %21 into %arg6[%24] : tensor<17xf64>
      %28 = arith.addi %arg7, %c1 : index
      %29 = arith.minsi %28, %c9007199254740992 : index
      scf.yield %27, %29 : tensor<17xf64>, index
    }
    %30 = arith.addi %11#1, %c1 : index
    %31 = arith.addi %30, %c17 : index
    %32 = arith.cmpi slt, %30, %c0 : index
    %33 = arith.select %32, %31, %30 : index
    %34 = arith.maxsi %33, %c0 : index
    %35 = arith.minsi %34, %c17 : index
    %36 = arith.subi %35, %c0 : index
    %37 = arith.maxsi %36, %c0 : index
    %38 = arith.subi %11#1, %c1 : index
    %39 = arith.addi %38, %c17 : index
    %40 = arith.cmpi slt, %38, %c0 : index
    %41 = arith.select %40, %39, %38 : index
    %42 = arith.maxsi %41, %c0 : index
    %43 = arith.minsi %42, %c17 : index
    %44 = arith.addi %11#1, %c17 : index
    %45 = arith.cmpi slt, %11#1, %c0 : index
    %46 = arith.select %45, %44, %11#1 : index
    %47 = arith.maxsi %46, %c0 : index
    %48 = arith.minsi %47, %c17 : index
    %49 = arith.subi %48, %43 : index
    %50 = arith.maxsi %49, %c0 : index
    %51 = arith.cmpi eq, %37, %c1 : index
    %52 = arith.select %51, %50, %37 : index
    %53 = arith.cmpi eq, %37, %52 : index
    %54 = arith.cmpi eq, %37, %c1 : index
    %55 = arith.ori %53, %54 : i1
    %56 = arith.cmpi eq, %50, %52 : index
    %57 = arith.cmpi eq, %50, %c1 : index
    %58 = arith.ori %56, %57 : i1
    %59 = arith.andi %55, %58 : i1
    %60 = toy.check %59, "cannot multiply tensors of shapes {} and {}: they do not broadcast"(%37, %50)
    %61 = shape.assuming %60 -> (tensor<?xf64>) {
      %62 = toy.fused ins(%11#0, %37, %43, %50, %52 : tensor<17xf64>, index, index, index, index) sizes(%52) -> (tensor<?xf64>) {
      ^bb0(%arg9: tensor<17xf64>, %arg10: index, %arg11: index, %arg12: index, %arg13: index):
        %63 = tensor.extract_slice %arg9[0] [%arg10] [1] : tensor<17xf64> to tensor<?xf64>
        %64 = tensor.extract_slice %arg9[%arg11] [%arg12] [1] : tensor<17xf64> to tensor<?xf64>
        %65 = toy.stretch %63 along [0] to (%arg13) : (tensor<?xf64>) -> tensor<?xf64>
        %66 = toy.stretch %64 along [0] to (%arg13) : (tensor<?xf64>) -> tensor<?xf64>
        %67 = toy.mul %65, %66 {checked} : tensor<?xf64>
        toy.yield %67 : tensor<?xf64>
      }
      shape.assuming_yield %62 : tensor<?xf64>
    }
    toy.print %61 : tensor<?xf64>
    %68 = toy.constant dense<[0.000000e+00, -1.000000e+00]> : tensor<2xf64>
    scf.for %arg14 = %c0 to %c2 step %c1 {
      %69 = tensor.extract %68[%arg14] : tensor<2xf64>
      %70 = math.absf %69 : f64
      %71 = arith.cmpf ole, %70, %cst_0 : f64
      %72 = math.floor %69 : f64
      %73 = arith.cmpf oeq, %69, %72 : f64
      %74 = arith.andi %71, %73 : i1
      %75 = toy.check %74, "a subscript must be a whole number within 2^53 of zero, but this is {}"(%69)
      %76 = arith.fptosi %69 : f64 to i64
      %77 = arith.index_cast %76 : i64 to index
      %78 = arith.addi %77, %c17 : index
      %79 = arith.cmpi slt, %77, %c0 : index
      %80 = arith.select %79, %78, %77 : index
      %81 = arith.cmpi ult, %80, %c17 : index
      %82 = toy.check %81, "the subscript {} is out of range for axis 0, whose size is {}"(%77, %c17)
    }
    %83 = shape.assuming %60 -> (tensor<2xf64>) {
      %84 = toy.fused ins(%11#0, %68 : tensor<17xf64>, tensor<2xf64>) -> (tensor<2xf64>) {
      ^bb0(%arg15: tensor<17xf64>, %arg16: tensor<2xf64>):
        %85 = toy.gather %arg15[%arg16] {checked} : (tensor<17xf64>, tensor<2xf64>) -> tensor<2xf64>
        toy.yield %85 : tensor<2xf64>
      }
      shape.assuming_yield %84 : tensor<2xf64>
    }
    toy.print %83 : tensor<2xf64>
    return
  }
}
