module {
  func.func @main() {
    %c60000 = arith.constant 60000 : index
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 9007199254740992.0 : f64
    %c17 = arith.constant 17 : index
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant 1.7976931348623157e+308 : f64
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = toy.arange(%c60000) : tensor<60000xf64>
    %1 = toy.constant dense<7.000000e+00> : tensor<f64>
    %2 = toy.mod %0, %1 : (tensor<60000xf64>, tensor<f64>) -> tensor<60000xf64>
    %3 = toy.reshape(%2 : tensor<60000xf64>) {checked} to tensor<200x300xf64>
    %4 = toy.transpose(%3 : tensor<200x300xf64>) to tensor<300x200xf64>
    %5 = toy.matmul %3, %4 : (tensor<200x300xf64>, tensor<300x200xf64>) -> tensor<200x200xf64>
    %6 = toy.sum(%5 : tensor<200x200xf64>) to tensor<f64>
    toy.print %6 : tensor<f64>
    %7 = toy.constant dense<[3.000000e+00, 1.000000e+00, 4.000000e+00, 1.000000e+00, 5.000000e+00, 9.000000e+00, 2.000000e+00, 6.000000e+00, 5.000000e+00, 3.000000e+00, 5.000000e+00, 8.000000e+00, 9.000000e+00, 7.000000e+00, 9.000000e+00, 3.000000e+00, 2.000000e+00]> : tensor<17xf64>
    %8 = toy.constant dense<0.000000e+00> : tensor<f64>
    %9:2 = scf.while (%arg0 = %7, %arg1 = %8) : (tensor<17xf64>, tensor<f64>) -> (tensor<17xf64>, tensor<f64>) {
      %10 = toy.constant dense<2.000000e+00> : tensor<f64>
      %11 = toy.lt %arg1, %10 : tensor<f64>
      %12 = tensor.extract %11[] : tensor<f64>
      %13 = arith.cmpf une, %12, %cst : f64
      scf.condition(%13) %arg0, %arg1 : tensor<17xf64>, tensor<f64>
    } do {
    ^bb0(%arg2: tensor<17xf64>, %arg3: tensor<f64>):
      toy.poll 30
      %14 = toy.max(%arg2 : tensor<17xf64>) to tensor<f64>
      %15 = toy.add %14, %arg3 : tensor<f64>
      %16 = tensor.extract %arg3[] : tensor<f64>
      %17 = math.absf %16 : f64
      %18 = arith.cmpf ole, %17, %cst_0 : f64
      %19 = math.floor %16 : f64
      %20 = arith.cmpf oeq, %16, %19 : f64
      %21 = arith.andi %18, %20 : i1
      %22 = toy.check %21, "a subscript must be a whole number within 2^53 of zero, but this is {}"(%16)
      %23 = arith.fptosi %16 : f64 to i64
      %24 = arith.index_cast %23 : i64 to index
      %25 = arith.addi %24, %c17 : index
      %26 = arith.cmpi slt, %24, %c0 : index
      %27 = arith.select %26, %25, %24 : index
      %28 = arith.cmpi ult, %27, %c17 : index
      %29 = toy.check %28, "the subscript {} is out of range for axis 0, whose size is {}"(%24, %c17)
      %30 = tensor.extract %15[] : tensor<f64>
      %31 = tensor.insert %30 into %arg2[%27] : tensor<17xf64>
      %32 = toy.constant dense<1.000000e+00> : tensor<f64>
      %33 = shape.assuming %29 -> (tensor<f64>) {
        %34 = toy.add %arg3, %32 : tensor<f64>
        shape.assuming_yield %34 : tensor<f64>
      }
      scf.yield %31, %33 : tensor<17xf64>, tensor<f64>
    }
    %35 = toy.constant dense<1.000000e+00> : tensor<f64>
    %36 = toy.add %9#1, %35 : tensor<f64>
    %37 = tensor.extract %36[] : tensor<f64>
    %38 = math.absf %37 : f64
    %39 = arith.cmpf ole, %38, %cst_1 : f64
    %40 = math.floor %37 : f64
    %41 = arith.cmpf oeq, %37, %40 : f64
    %42 = arith.andi %39, %41 : i1
    %43 = toy.check %42, "the bound of a slice must be a whole number, but this is {}"(%37)
    %44 = arith.minnumf %38, %cst_0 : f64
    %45 = math.copysign %44, %37 : f64
    %46 = arith.fptosi %45 : f64 to i64
    %47 = arith.index_cast %46 : i64 to index
    %48 = arith.addi %47, %c17 : index
    %49 = arith.cmpi slt, %47, %c0 : index
    %50 = arith.select %49, %48, %47 : index
    %51 = arith.maxsi %50, %c0 : index
    %52 = arith.minsi %51, %c17 : index
    %53 = arith.subi %52, %c0 : index
    %54 = arith.maxsi %53, %c0 : index
    %55 = shape.assuming %43 -> (tensor<?xf64>) {
      %56 = tensor.extract_slice %9#0[0] [%54] [1] : tensor<17xf64> to tensor<?xf64>
      shape.assuming_yield %56 : tensor<?xf64>
    }
    %57 = toy.constant dense<1.000000e+00> : tensor<f64>
    %58 = shape.assuming %43 -> (tensor<f64>) {
      %59 = toy.sub %9#1, %57 : tensor<f64>
      shape.assuming_yield %59 : tensor<f64>
    }
    %60 = tensor.extract %58[] : tensor<f64>
    %61 = math.absf %60 : f64
    %62 = arith.cmpf ole, %61, %cst_1 : f64
    %63 = math.floor %60 : f64
    %64 = arith.cmpf oeq, %60, %63 : f64
    %65 = arith.andi %62, %64 : i1
    %66 = toy.check %65, "the bound of a slice must be a whole number, but this is {}"(%60)
    %67 = arith.minnumf %61, %cst_0 : f64
    %68 = math.copysign %67, %60 : f64
    %69 = arith.fptosi %68 : f64 to i64
    %70 = arith.index_cast %69 : i64 to index
    %71 = tensor.extract %9#1[] : tensor<f64>
    %72 = math.absf %71 : f64
    %73 = arith.cmpf ole, %72, %cst_1 : f64
    %74 = math.floor %71 : f64
    %75 = arith.cmpf oeq, %71, %74 : f64
    %76 = arith.andi %73, %75 : i1
    %77 = toy.check %76, "the bound of a slice must be a whole number, but this is {}"(%71)
    %78 = arith.minnumf %72, %cst_0 : f64
    %79 = math.copysign %78, %71 : f64
    %80 = arith.fptosi %79 : f64 to i64
    %81 = arith.index_cast %80 : i64 to index
    %82 = arith.addi %70, %c17 : index
    %83 = arith.cmpi slt, %70, %c0 : index
    %84 = arith.select %83, %82, %70 : index
    %85 = arith.maxsi %84, %c0 : index
    %86 = arith.minsi %85, %c17 : index
    %87 = arith.addi %81, %c17 : index
    %88 = arith.cmpi slt, %81, %c0 : index
    %89 = arith.select %88, %87, %81 : index
    %90 = arith.maxsi %89, %c0 : index
    %91 = arith.minsi %90, %c17 : index
    %92 = arith.subi %91, %86 : index
    %93 = arith.maxsi %92, %c0 : index
    %94 = shape.assuming %77 -> (tensor<?xf64>) {
      %95 = tensor.extract_slice %9#0[%86] [%93] [1] : tensor<17xf64> to tensor<?xf64>
      shape.assuming_yield %95 : tensor<?xf64>
    }
    %96 = arith.cmpi eq, %54, %c1 : index
    %97 = arith.select %96, %93, %54 : index
    %98 = arith.cmpi eq, %54, %97 : index
    %99 = arith.cmpi eq, %54, %c1 : index
    %100 = arith.ori %98, %99 : i1
    %101 = arith.cmpi eq, %93, %97 : index
    %102 = arith.cmpi eq, %93, %c1 : index
    %103 = arith.ori %101, %102 : i1
    %104 = arith.andi %100, %103 : i1
    %105 = toy.check %104, "cannot multiply tensors of shapes {} and {}: they do not broadcast"(%54, %93)
    %106 = shape.assuming %105 -> (tensor<?xf64>) {
      %107 = toy.stretch %55 along [0] to (%97) : (tensor<?xf64>) -> tensor<?xf64>
      shape.assuming_yield %107 : tensor<?xf64>
    }
    %108 = shape.assuming %105 -> (tensor<?xf64>) {
      %109 = toy.stretch %94 along [0] to (%97) : (tensor<?xf64>) -> tensor<?xf64>
      shape.assuming_yield %109 : tensor<?xf64>
    }
    %110 = shape.assuming %105 -> (tensor<?xf64>) {
      %111 = toy.mul %106, %108 {checked} : tensor<?xf64>
      shape.assuming_yield %111 : tensor<?xf64>
    }
    toy.print %110 : tensor<?xf64>
    %112 = toy.constant dense<[0.000000e+00, -1.000000e+00]> : tensor<2xf64>
    scf.for %arg4 = %c0 to %c2 step %c1 {
      %113 = tensor.extract %112[%arg4] : tensor<2xf64>
      %114 = math.absf %113 : f64
      %115 = arith.cmpf ole, %114, %cst_0 : f64
      %116 = math.floor %113 : f64
      %117 = arith.cmpf oeq, %113, %116 : f64
      %118 = arith.andi %115, %117 : i1
      %119 = toy.check %118, "a subscript must be a whole number within 2^53 of zero, but this is {}"(%113)
      %120 = arith.fptosi %113 : f64 to i64
      %121 = arith.index_cast %120 : i64 to index
      %122 = arith.addi %121, %c17 : index
      %123 = arith.cmpi slt, %121, %c0 : index
      %124 = arith.select %123, %122, %121 : index
      %125 = arith.cmpi ult, %124, %c17 : index
      %126 = toy.check %125, "the subscript {} is out of range for axis 0, whose size is {}"(%121, %c17)
    }
    %127 = shape.assuming %105 -> (tensor<2xf64>) {
      %128 = toy.gather %9#0[%112] {checked} : (tensor<17xf64>, tensor<2xf64>) -> tensor<2xf64>
      shape.assuming_yield %128 : tensor<2xf64>
    }
    toy.print %127 : tensor<2xf64>
    return
  }
}
