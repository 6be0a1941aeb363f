module attributes {toy.thorough} {
  func.func @main() {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    %c1 = arith.constant 1 : index
    %c60000 = arith.constant 60000 : index
    %c5 = arith.constant 5 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 9007199254740992.0 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %c64 = arith.constant 64 : index
    %cst_1 = arith.constant 2.000000e+00 : f64
    %cst_2 = arith.constant 7.000000e+00 : f64
    %0 = toy.fused ins(%c60000, %cst_2 : index, f64) -> (tensor<60000xf64>) {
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
    %10 = toy.fused ins(%3, %cst_1 : tensor<200x300xf64>, f64) -> (f64) {
    ^bb0(%arg4: tensor<200x300xf64>, %arg5: f64):
      %11 = toy.transpose(%arg4 : tensor<200x300xf64>) to tensor<300x200xf64>
      %12 = toy.mul %11, %arg5 : (tensor<300x200xf64>, f64) -> tensor<300x200xf64>
      %13 = toy.sum(%12 : tensor<300x200xf64>) {axis = 1 : i64} to tensor<300xf64>
      %14 = toy.max(%13 : tensor<300xf64>) to f64
      toy.yield %14 : f64
    }
    %15 = tensor.from_elements %10 : tensor<f64>
    toy.print_line ["", "", ""], %9, %15 : tensor<f64>, tensor<f64>
    %16 = toy.constant dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00]> : tensor<5xf64>
    %17 = scf.for %arg6 = %c1 to %c5 step %c1 iter_args(%arg7 = %16) -> (tensor<5xf64>) {
      toy.poll 7
      %18 = arith.addi %arg6, %c-1 : index
      %19 = tensor.extract %arg7[%18] : tensor<5xf64>
      %20 = tensor.extract %arg7[%arg6] : tensor<5xf64>
      %21 = arith.addf %19, %20 : f64
      %22 = tensor.insert %21 into %arg7[%arg6] : tensor<5xf64>
      scf.yield %22 : tensor<5xf64>
    }
    %cst_3 = arith.constant 3.000000e+00 : f64
    %cst_4 = arith.constant 1.000000e+01 : f64
    %cst_5 = arith.constant 0.000000e+00 : f64
    %23 = toy.fused ins(%17, %cst_3, %cst_4, %cst_5 : tensor<5xf64>, f64, f64, f64) -> (f64) {
    ^bb0(%arg8: tensor<5xf64>, %arg9: f64, %arg10: f64, %arg11: f64):
      %24 = toy.gt %arg8, %arg9 : (tensor<5xf64>, f64) -> tensor<5xf64>
      %25 = toy.lt %arg8, %arg10 : (tensor<5xf64>, f64) -> tensor<5xf64>
      %26 = toy.and %24, %25 {masks} : tensor<5xf64>
      %27 = toy.ne %26, %arg11 : (tensor<5xf64>, f64) -> tensor<5xf64>
      %28 = toy.sum(%27 : tensor<5xf64>) to f64
      toy.yield %28 : f64
    }
    %29 = arith.cmpf ole, %23, %cst : f64
    %30 = math.floor %23 : f64
    %31 = arith.cmpf oeq, %23, %30 : f64
    %32 = arith.cmpf oge, %23, %cst_0 : f64
    %33 = arith.andi %29, %31 : i1
    %34 = arith.andi %33, %32 : i1
    %35 = toy.check %34, "a size must be a whole number, not negative and at most 2^53, but this is {}"(%23)
    %36 = arith.fptosi %23 : f64 to i64
    %37 = arith.index_cast %36 : i64 to index
    %38 = arith.addi %37, %c1 : index
    %39 = shape.assuming %35 -> (tensor<?xf64>) {
      %40 = toy.zeros(%38) {checked} : tensor<?xf64>
      shape.assuming_yield %40 : tensor<?xf64>
    }
    %41:2 = scf.for %arg12 = %c0 to %c5 step %c1 iter_args(%arg13 = %39, %arg14 = %c0) -> (tensor<?xf64>, index) {
      toy.poll 65536
      %42 = arith.index_cast %arg12 : index to i64
      %43 = arith.sitofp %42 : i64 to f64
      %44 = tensor.extract %17[%arg12] : tensor<5xf64>
      %45 = arith.cmpf ogt, %44, %cst_3 : f64
      %cst_6 = arith.constant 1.000000e+00 : f64
      %cst_7 = arith.constant 0.000000e+00 : f64
      %46 = arith.select %45, %cst_6, %cst_7 : f64
      %47 = tensor.extract %17[%arg12] : tensor<5xf64>
      %48 = arith.cmpf olt, %47, %cst_4 : f64
      %cst_8 = arith.constant 1.000000e+00 : f64
      %cst_9 = arith.constant 0.000000e+00 : f64
      %49 = arith.select %48, %cst_8, %cst_9 : f64
      %50 = arith.mulf %46, %49 : f64
      %51 = arith.cmpf une, %50, %cst_5 : f64
      %cst_10 = arith.constant 1.000000e+00 : f64
      %cst_11 = arith.constant 0.000000e+00 : f64
      %52 = arith.select %51, %cst_10, %cst_11 : f64
      %53 = arith.fptosi %52 : f64 to i64
      %54 = arith.index_cast %53 : i64 to index
      %55 = arith.addi %arg14, %54 : index
      %56 = tensor.insert %43 into %arg13[%arg14] : tensor<?xf64>
      scf.yield %56, %55 : tensor<?xf64>, index
    }
    %dim = tensor.dim %41#0, %c0 : tensor<?xf64>
    %57 = arith.minsi %37, %dim : index
    %58 = shape.assuming %35 -> (tensor<?xf64>) {
      %59 = toy.fused ins(%41#0, %57, %17 : tensor<?xf64>, index, tensor<5xf64>) sizes(%57) -> (tensor<?xf64>) {
      ^bb0(%arg15: tensor<?xf64>, %arg16: index, %arg17: tensor<5xf64>):
        %60 = tensor.extract_slice %arg15[0] [%arg16] [1] : tensor<?xf64> to tensor<?xf64>
        %61 = toy.gather %arg17[%60] {checked} : (tensor<5xf64>, tensor<?xf64>) -> tensor<?xf64>
        toy.yield %61 : tensor<?xf64>
      }
      shape.assuming_yield %59 : tensor<?xf64>
    }
    toy.print_line ["large ", ""], %58 : tensor<?xf64>
    %62 = toy.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    %63 = tensor.empty(%c64) : tensor<?xf64>
    %64:6 = scf.while (%arg18 = %cst_5, %arg19 = %62, %arg20 = %c0, %arg21 = %c0, %arg22 = %63, %arg23 = %c0) : (f64, tensor<2xf64>, index, index, tensor<?xf64>, index) -> (f64, tensor<2xf64>, index, index, tensor<?xf64>, index) {
      %65 = arith.cmpf une, %arg18, %cst_0 : f64
      %66 = arith.cmpi slt, %arg20, %c5 : index
      %67 = arith.select %65, %false, %66 : i1
      scf.condition(%67) %arg18, %arg19, %arg20, %arg21, %arg22, %arg23 : f64, tensor<2xf64>, index, index, tensor<?xf64>, index
    } do {
    ^bb0(%arg24: f64, %arg25: tensor<2xf64>, %arg26: index, %arg27: index, %arg28: tensor<?xf64>, %arg29: index):
      toy.poll 28
      %68 = arith.addi %arg26, %c1 : index
      %69 = arith.index_cast %arg26 : index to i64
      %70 = arith.sitofp %69 : i64 to f64
      %71 = arith.cmpf oeq, %70, %cst_3 : f64
      %cst_12 = arith.constant 1.000000e+00 : f64
      %cst_13 = arith.constant 0.000000e+00 : f64
      %72 = arith.select %71, %cst_12, %cst_13 : f64
      %73 = arith.cmpf une, %72, %cst_0 : f64
      %74:2 = scf.if %73 -> (f64, tensor<2xf64>) {
        %cst_14 = arith.constant 1.000000e+00 : f64
        scf.yield %cst_14, %arg25 : f64, tensor<2xf64>
      } else {
        %75 = shape.assuming %35 -> (tensor<2xf64>) {
          %76 = toy.fused ins(%arg25 : tensor<2xf64>) -> (tensor<2xf64>) {
          ^bb0(%arg30: tensor<2xf64>):
            %77 = toy.mul %arg30, %arg30 : tensor<2xf64>
            toy.yield %77 : tensor<2xf64>
          }
          shape.assuming_yield %76 : tensor<2xf64>
        }
        scf.yield %arg24, %75 : f64, tensor<2xf64>
      }
      %78 = arith.addi %arg27, %c1 : index
      %79 = arith.addi %arg29, %c2 : index
      %80 = arith.addi %79, %c1 : index
      %dim_0 = tensor.dim %arg28, %c0 : tensor<?xf64>
      %81 = arith.cmpi sgt, %80, %dim_0 : index
      %82 = scf.if %81 -> (tensor<?xf64>) {
        %83 = arith.addi %80, %80 : index
        %84 = tensor.empty(%83) : tensor<?xf64>
        %c0_0 = arith.constant 0 : index
        %dim_1 = tensor.dim %84, %c0_0 : tensor<?xf64>
        %85 = shape.assuming %35 -> (tensor<?xf64>) {
          %86 = toy.fused ins(%arg28, %dim_0, %84 : tensor<?xf64>, index, tensor<?xf64>) sizes(%dim_1) -> (tensor<?xf64>) {
          ^bb0(%arg31: tensor<?xf64>, %arg32: index, %arg33: tensor<?xf64>):
            %87 = tensor.insert_slice %arg31 into %arg33[0] [%arg32] [1] : tensor<?xf64> into tensor<?xf64>
            toy.yield %87 : tensor<?xf64>
          }
          shape.assuming_yield %86 : tensor<?xf64>
        }
        scf.yield %85 : tensor<?xf64>
      } else {
        scf.yield %arg28 : tensor<?xf64>
      }
      %c0_1 = arith.constant 0 : index
      %dim_2 = tensor.dim %82, %c0_1 : tensor<?xf64>
      %88 = shape.assuming %35 -> (tensor<?xf64>) {
        %89 = toy.fused ins(%arg25, %arg29, %82 : tensor<2xf64>, index, tensor<?xf64>) sizes(%dim_2) -> (tensor<?xf64>) {
        ^bb0(%arg34: tensor<2xf64>, %arg35: index, %arg36: tensor<?xf64>):
          %90 = tensor.insert_slice %arg34 into %arg36[%arg35] [2] [1] : tensor<2xf64> into tensor<?xf64>
          toy.yield %90 : tensor<?xf64>
        }
        shape.assuming_yield %89 : tensor<?xf64>
      }
      %91 = arith.uitofp %73 : i1 to f64
      %92 = tensor.insert %91 into %88[%79] : tensor<?xf64>
      scf.yield %74#0, %74#1, %68, %78, %92, %80 : f64, tensor<2xf64>, index, index, tensor<?xf64>, index
    }
    %cst_15 = arith.constant 1.000000e+00 : f64
    %93 = arith.mulf %cst_15, %cst_1 : f64
    %94 = shape.assuming %35 -> (tensor<2xf64>) {
      %95 = toy.fused ins(%93, %c2 : f64, index) -> (tensor<2xf64>) {
      ^bb0(%arg37: f64, %arg38: index):
        %96 = toy.stretch %arg37 along [] to (%arg38) : (f64) -> tensor<2xf64>
        toy.yield %96 : tensor<2xf64>
      }
      shape.assuming_yield %95 : tensor<2xf64>
    }
    %97:3 = scf.for %arg39 = %c0 to %64#3 step %c1 iter_args(%arg40 = %94, %arg41 = %64#4, %arg42 = %64#5) -> (tensor<2xf64>, tensor<?xf64>, index) {
      toy.poll 23
      %98 = arith.cmpi ule, %c1, %arg42 : index
      %99 = toy.check %98, "this takes more from a tape than is on it"
      %100 = arith.subi %arg42, %c1 : index
      %101 = tensor.extract %arg41[%100] : tensor<?xf64>
      %102 = arith.cmpf une, %101, %cst_0 : f64
      %103 = arith.cmpi ule, %c2, %100 : index
      %104 = toy.check %103, "this takes more from a tape than is on it"
      %105 = arith.subi %100, %c2 : index
      %106 = shape.assuming %104 -> (tensor<2xf64>) {
        %107 = toy.fused ins(%arg41, %105 : tensor<?xf64>, index) -> (tensor<2xf64>) {
        ^bb0(%arg43: tensor<?xf64>, %arg44: index):
          %108 = tensor.extract_slice %arg43[%arg44] [2] [1] : tensor<?xf64> to tensor<2xf64>
          toy.yield %108 : tensor<2xf64>
        }
        shape.assuming_yield %107 : tensor<2xf64>
      }
      %109 = scf.if %102 -> (tensor<2xf64>) {
        scf.yield %arg40 : tensor<2xf64>
      } else {
        %110 = shape.assuming %104 -> (tensor<2xf64>) {
          %111 = toy.fused ins(%arg40, %106 : tensor<2xf64>, tensor<2xf64>) -> (tensor<2xf64>) {
          ^bb0(%arg45: tensor<2xf64>, %arg46: tensor<2xf64>):
            %112 = toy.mul %arg45, %arg46 : tensor<2xf64>
            %113 = toy.add %112, %112 : tensor<2xf64>
            toy.yield %113 : tensor<2xf64>
          }
          shape.assuming_yield %111 : tensor<2xf64>
        }
        scf.yield %110 : tensor<2xf64>
      }
      scf.yield %109, %arg41, %105 : tensor<2xf64>, tensor<?xf64>, index
    }
    toy.print %97#0 : tensor<2xf64>
    return
  }
}
