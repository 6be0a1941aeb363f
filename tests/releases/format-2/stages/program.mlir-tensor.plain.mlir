module attributes {toy.thorough} {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %c1 = arith.constant 1 : index
    %c60000 = arith.constant 60000 : index
    %c5 = arith.constant 5 : index
    %c-1 = arith.constant -1 : index
    %cst = arith.constant 9007199254740992.0 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %c64 = arith.constant 64 : index
    %c2 = arith.constant 2 : index
    %0 = toy.constant dense<2.000000e+00> : tensor<f64>
    %1 = toy.arange(%c60000) : tensor<60000xf64>
    %2 = toy.constant dense<7.000000e+00> : tensor<f64>
    %3 = toy.mod %1, %2 : (tensor<60000xf64>, tensor<f64>) -> tensor<60000xf64>
    %4 = toy.reshape(%3 : tensor<60000xf64>) {checked} to tensor<200x300xf64>
    %5 = toy.transpose(%4 : tensor<200x300xf64>) to tensor<300x200xf64>
    %6 = toy.matmul %4, %5 : (tensor<200x300xf64>, tensor<300x200xf64>) -> tensor<200x200xf64>
    %7 = toy.sum(%6 : tensor<200x200xf64>) to tensor<f64>
    %8 = toy.transpose(%4 : tensor<200x300xf64>) to tensor<300x200xf64>
    %9 = toy.constant dense<2.000000e+00> : tensor<f64>
    %10 = toy.mul %8, %9 : (tensor<300x200xf64>, tensor<f64>) -> tensor<300x200xf64>
    %11 = toy.sum(%10 : tensor<300x200xf64>) {axis = 1 : i64} to tensor<300xf64>
    %12 = toy.max(%11 : tensor<300xf64>) to tensor<f64>
    toy.print_line ["", "", ""], %7, %12 : tensor<f64>, tensor<f64>
    %13 = toy.constant dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00]> : tensor<5xf64>
    %14 = scf.for %arg0 = %c1 to %c5 step %c1 iter_args(%arg1 = %13) -> (tensor<5xf64>) {
      toy.poll 8
      %15 = arith.addi %arg0, %c-1 : index
      %16 = tensor.extract %arg1[%15] : tensor<5xf64>
      %17 = tensor.from_elements %16 : tensor<f64>
      %18 = tensor.extract %arg1[%arg0] : tensor<5xf64>
      %19 = tensor.from_elements %18 : tensor<f64>
      %20 = toy.add %17, %19 : tensor<f64>
      %21 = tensor.extract %20[] : tensor<f64>
      %22 = tensor.insert %21 into %arg1[%arg0] : tensor<5xf64>
      scf.yield %22 : tensor<5xf64>
    }
    %23 = toy.constant dense<3.000000e+00> : tensor<f64>
    %24 = toy.gt %14, %23 : (tensor<5xf64>, tensor<f64>) -> tensor<5xf64>
    %25 = toy.constant dense<1.000000e+01> : tensor<f64>
    %26 = toy.lt %14, %25 : (tensor<5xf64>, tensor<f64>) -> tensor<5xf64>
    %27 = toy.and %24, %26 {masks} : tensor<5xf64>
    %28 = toy.constant dense<0.000000e+00> : tensor<f64>
    %29 = toy.ne %27, %28 : (tensor<5xf64>, tensor<f64>) -> tensor<5xf64>
    %30 = toy.sum(%29 : tensor<5xf64>) to tensor<f64>
    %31 = tensor.extract %30[] : tensor<f64>
    %32 = arith.cmpf ole, %31, %cst : f64
    %33 = math.floor %31 : f64
    %34 = arith.cmpf oeq, %31, %33 : f64
    %35 = arith.cmpf oge, %31, %cst_0 : f64
    %36 = arith.andi %32, %34 : i1
    %37 = arith.andi %36, %35 : i1
    %38 = toy.check %37, "a size must be a whole number, not negative and at most 2^53, but this is {}"(%31)
    %39 = arith.fptosi %31 : f64 to i64
    %40 = arith.index_cast %39 : i64 to index
    %41 = arith.addi %40, %c1 : index
    %42 = shape.assuming %38 -> (tensor<?xf64>) {
      %43 = toy.zeros(%41) {checked} : tensor<?xf64>
      shape.assuming_yield %43 : tensor<?xf64>
    }
    %44:2 = scf.for %arg2 = %c0 to %c5 step %c1 iter_args(%arg3 = %42, %arg4 = %c0) -> (tensor<?xf64>, index) {
      toy.poll 65536
      %45 = shape.assuming %38 -> (tensor<f64>) {
        %46 = toy.from_index %arg2 : tensor<f64>
        shape.assuming_yield %46 : tensor<f64>
      }
      %47 = tensor.extract %45[] : tensor<f64>
      %48 = tensor.extract %29[%arg2] : tensor<5xf64>
      %49 = arith.fptosi %48 : f64 to i64
      %50 = arith.index_cast %49 : i64 to index
      %51 = arith.addi %arg4, %50 : index
      %52 = tensor.insert %47 into %arg3[%arg4] : tensor<?xf64>
      scf.yield %52, %51 : tensor<?xf64>, index
    }
    %dim = tensor.dim %44#0, %c0 : tensor<?xf64>
    %53 = arith.minsi %40, %dim : index
    %54 = shape.assuming %38 -> (tensor<?xf64>) {
      %55 = tensor.extract_slice %44#0[0] [%53] [1] : tensor<?xf64> to tensor<?xf64>
      shape.assuming_yield %55 : tensor<?xf64>
    }
    %56 = shape.assuming %38 -> (tensor<?xf64>) {
      %57 = toy.gather %14[%54] {checked} : (tensor<5xf64>, tensor<?xf64>) -> tensor<?xf64>
      shape.assuming_yield %57 : tensor<?xf64>
    }
    toy.print_line ["large ", ""], %56 : tensor<?xf64>
    %58 = toy.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    %59 = toy.constant dense<0.000000e+00> : tensor<f64>
    %60 = tensor.empty(%c64) : tensor<?xf64>
    %61:6 = scf.while (%arg5 = %59, %arg6 = %58, %arg7 = %c0, %arg8 = %c0, %arg9 = %60, %arg10 = %c0) : (tensor<f64>, tensor<2xf64>, index, index, tensor<?xf64>, index) -> (tensor<f64>, tensor<2xf64>, index, index, tensor<?xf64>, index) {
      %62 = tensor.extract %arg5[] : tensor<f64>
      %63 = arith.cmpf une, %62, %cst_0 : f64
      %64 = arith.cmpi slt, %arg7, %c5 : index
      %65 = arith.select %63, %false, %64 : i1
      scf.condition(%65) %arg5, %arg6, %arg7, %arg8, %arg9, %arg10 : tensor<f64>, tensor<2xf64>, index, index, tensor<?xf64>, index
    } do {
    ^bb0(%arg11: tensor<f64>, %arg12: tensor<2xf64>, %arg13: index, %arg14: index, %arg15: tensor<?xf64>, %arg16: index):
      toy.poll 30
      %66 = arith.addi %arg13, %c1 : index
      %67 = shape.assuming %38 -> (tensor<f64>) {
        %68 = toy.from_index %arg13 : tensor<f64>
        shape.assuming_yield %68 : tensor<f64>
      }
      %69 = toy.constant dense<3.000000e+00> : tensor<f64>
      %70 = shape.assuming %38 -> (tensor<f64>) {
        %71 = toy.eq %67, %69 : tensor<f64>
        shape.assuming_yield %71 : tensor<f64>
      }
      %72 = tensor.extract %70[] : tensor<f64>
      %73 = arith.cmpf une, %72, %cst_0 : f64
      %74:2 = scf.if %73 -> (tensor<f64>, tensor<2xf64>) {
        %75 = toy.constant dense<1.000000e+00> : tensor<f64>
        scf.yield %75, %arg12 : tensor<f64>, tensor<2xf64>
      } else {
        %76 = shape.assuming %38 -> (tensor<2xf64>) {
          %77 = toy.mul %arg12, %arg12 : tensor<2xf64>
          shape.assuming_yield %77 : tensor<2xf64>
        }
        scf.yield %arg11, %76 : tensor<f64>, tensor<2xf64>
      }
      %78 = arith.addi %arg14, %c1 : index
      %79 = arith.addi %arg16, %c2 : index
      %80 = arith.addi %79, %c1 : index
      %dim_0 = tensor.dim %arg15, %c0 : tensor<?xf64>
      %81 = arith.cmpi sgt, %80, %dim_0 : index
      %82 = scf.if %81 -> (tensor<?xf64>) {
        %83 = arith.addi %80, %80 : index
        %84 = tensor.empty(%83) : tensor<?xf64>
        %85 = shape.assuming %38 -> (tensor<?xf64>) {
          %86 = tensor.insert_slice %arg15 into %84[0] [%dim_0] [1] : tensor<?xf64> into tensor<?xf64>
          shape.assuming_yield %86 : tensor<?xf64>
        }
        scf.yield %85 : tensor<?xf64>
      } else {
        scf.yield %arg15 : tensor<?xf64>
      }
      %87 = shape.assuming %38 -> (tensor<?xf64>) {
        %88 = tensor.insert_slice %arg12 into %82[%arg16] [2] [1] : tensor<2xf64> into tensor<?xf64>
        shape.assuming_yield %88 : tensor<?xf64>
      }
      %89 = arith.uitofp %73 : i1 to f64
      %90 = tensor.insert %89 into %87[%79] : tensor<?xf64>
      scf.yield %74#0, %74#1, %66, %78, %90, %80 : tensor<f64>, tensor<2xf64>, index, index, tensor<?xf64>, index
    }
    %91 = toy.constant dense<1.000000e+00> : tensor<f64>
    %92 = shape.assuming %38 -> (tensor<f64>) {
      %93 = toy.mul %91, %0 : tensor<f64>
      shape.assuming_yield %93 : tensor<f64>
    }
    %94 = shape.assuming %38 -> (tensor<2xf64>) {
      %95 = toy.stretch %92 along [] to (%c2) : (tensor<f64>) -> tensor<2xf64>
      shape.assuming_yield %95 : tensor<2xf64>
    }
    %96:3 = scf.for %arg17 = %c0 to %61#3 step %c1 iter_args(%arg18 = %94, %arg19 = %61#4, %arg20 = %61#5) -> (tensor<2xf64>, tensor<?xf64>, index) {
      toy.poll 30
      %97 = arith.cmpi ule, %c1, %arg20 : index
      %98 = toy.check %97, "this takes more from a tape than is on it"
      %99 = arith.subi %arg20, %c1 : index
      %100 = tensor.extract %arg19[%99] : tensor<?xf64>
      %101 = arith.cmpf une, %100, %cst_0 : f64
      %102 = arith.cmpi ule, %c2, %99 : index
      %103 = toy.check %102, "this takes more from a tape than is on it"
      %104 = arith.subi %99, %c2 : index
      %105 = shape.assuming %103 -> (tensor<2xf64>) {
        %106 = tensor.extract_slice %arg19[%104] [2] [1] : tensor<?xf64> to tensor<2xf64>
        shape.assuming_yield %106 : tensor<2xf64>
      }
      %107 = scf.if %101 -> (tensor<2xf64>) {
        scf.yield %arg18 : tensor<2xf64>
      } else {
        %108 = shape.assuming %103 -> (tensor<2xf64>) {
          %109 = toy.mul %arg18, %105 : tensor<2xf64>
          shape.assuming_yield %109 : tensor<2xf64>
        }
        %110 = shape.assuming %103 -> (tensor<2xf64>) {
          %111 = toy.mul %arg18, %105 : tensor<2xf64>
          shape.assuming_yield %111 : tensor<2xf64>
        }
        %112 = shape.assuming %103 -> (tensor<2xf64>) {
          %113 = toy.add %108, %110 : tensor<2xf64>
          shape.assuming_yield %113 : tensor<2xf64>
        }
        scf.yield %112 : tensor<2xf64>
      }
      scf.yield %107, %arg19, %104 : tensor<2xf64>, tensor<?xf64>, index
    }
    toy.print %96#0 : tensor<2xf64>
    return
  }
}
