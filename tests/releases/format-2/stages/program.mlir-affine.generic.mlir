#map = affine_map<() -> ()>
#map1 = affine_map<() -> (0)>
#map2 = affine_map<() -> (60000)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<() -> (300)>
#map5 = affine_map<() -> (200)>
#map6 = affine_map<(d0, d1) -> (d0, d1)>
#map7 = affine_map<() -> (1)>
#map8 = affine_map<() -> (2)>
#map9 = affine_map<() -> (3)>
#map10 = affine_map<() -> (4)>
#map11 = affine_map<() -> (5)>
#map12 = affine_map<()[s0] -> (s0)>
#map13 = affine_map<(d0)[s0] -> (d0 + s0)>
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "main"}> ({
    %c0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %false = "arith.constant"() <{value = false}> : () -> i1
    %c1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %c5 = "arith.constant"() <{value = 5 : index}> : () -> index
    %c-1 = "arith.constant"() <{value = -1 : index}> : () -> index
    %cst = "arith.constant"() <{value = 9007199254740992.0 : f64}> : () -> f64
    %cst_0 = "arith.constant"() <{value = 0.000000e+00 : f64}> : () -> f64
    %c64 = "arith.constant"() <{value = 64 : index}> : () -> index
    %c2 = "arith.constant"() <{value = 2 : index}> : () -> index
    %cst_1 = "arith.constant"() <{value = 2.000000e+00 : f64}> : () -> f64
    %cst_2 = "arith.constant"() <{value = 7.000000e+00 : f64}> : () -> f64
    %cst_3 = "arith.constant"() <{value = 0xFFF0000000000000 : f64}> : () -> f64
    %cst_4 = "arith.constant"() <{value = 0x7FF8000000000000 : f64}> : () -> f64
    %cst_5 = "arith.constant"() <{value = 3.000000e+00 : f64}> : () -> f64
    %cst_6 = "arith.constant"() <{value = 1.000000e+00 : f64}> : () -> f64
    %cst_7 = "arith.constant"() <{value = 4.000000e+00 : f64}> : () -> f64
    %cst_8 = "arith.constant"() <{value = 5.000000e+00 : f64}> : () -> f64
    %cst_9 = "arith.constant"() <{value = 1.000000e+01 : f64}> : () -> f64
    %alloc = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
    %alloc_0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<5xf64>
    %alloc_1 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
    %alloc_2 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<5xf64>
    %alloc_3 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<5xf64>
    %alloc_4 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
    %alloc_5 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<5xf64>
    %alloc_6 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
    %alloc_7 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
    %alloc_8 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
    %alloc_9 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
    %alloc_10 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
    %alloc_11 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
    "affine.store"(%cst_1, %alloc_11) <{map = #map}> : (f64, memref<f64>) -> ()
    %alloc_12 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<60000xf64>
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg0: index):
      %0 = "arith.index_cast"(%arg0) : (index) -> i64
      %1 = "arith.sitofp"(%0) : (i64) -> f64
      "affine.store"(%1, %alloc_12, %arg0) <{map = #map3}> : (f64, memref<60000xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    "affine.store"(%cst_2, %alloc_10) <{map = #map}> : (f64, memref<f64>) -> ()
    %alloc_13 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<60000xf64>
    %2 = "affine.load"(%alloc_10) <{map = #map}> : (memref<f64>) -> f64
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg1: index):
      %3 = "affine.load"(%alloc_12, %arg1) <{map = #map3}> : (memref<60000xf64>, index) -> f64
      %4 = "arith.remf"(%3, %2) : (f64, f64) -> f64
      %5 = "math.copysign"(%4, %2) : (f64, f64) -> f64
      %6 = "arith.addf"(%4, %2) : (f64, f64) -> f64
      %7 = "arith.cmpf"(%4, %5) <{predicate = 13 : i64}> : (f64, f64) -> i1
      %8 = "arith.select"(%7, %6, %5) : (i1, f64, f64) -> f64
      "affine.store"(%8, %alloc_13, %arg1) <{map = #map3}> : (f64, memref<60000xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    "memref.dealloc"(%alloc_12) : (memref<60000xf64>) -> ()
    %9 = "memref.reinterpret_cast"(%alloc_13) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 200, 300>, static_strides = array<i64: 300, 1>}> : (memref<60000xf64>) -> memref<200x300xf64>
    %alloc_14 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<300x200xf64>
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg2: index):
      "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
      ^bb0(%arg3: index):
        %10 = "affine.load"(%9, %arg3, %arg2) <{map = #map6}> : (memref<200x300xf64>, index, index) -> f64
        "affine.store"(%10, %alloc_14, %arg2, %arg3) <{map = #map6}> : (f64, memref<300x200xf64>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) {toy.independent} : () -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    %alloc_15 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<200x200xf64>
    %alloca = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xf64>
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg4: index):
      "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
      ^bb0(%arg5: index):
        "affine.store"(%cst_0, %alloca) <{map = #map1}> : (f64, memref<1xf64>) -> ()
        "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
        ^bb0(%arg6: index):
          %11 = "affine.load"(%alloca) <{map = #map1}> : (memref<1xf64>) -> f64
          %12 = "affine.load"(%9, %arg4, %arg6) <{map = #map6}> : (memref<200x300xf64>, index, index) -> f64
          %13 = "affine.load"(%alloc_14, %arg6, %arg5) <{map = #map6}> : (memref<300x200xf64>, index, index) -> f64
          %14 = "arith.mulf"(%12, %13) <{fastmath = #arith.fastmath<contract>}> : (f64, f64) -> f64
          %15 = "arith.addf"(%11, %14) <{fastmath = #arith.fastmath<reassoc,contract>}> : (f64, f64) -> f64
          "affine.store"(%15, %alloca) <{map = #map1}> : (f64, memref<1xf64>) -> ()
          "affine.yield"() : () -> ()
        }) {toy.reduction = 0.000000e+00 : f64} : () -> ()
        %16 = "affine.load"(%alloca) <{map = #map1}> : (memref<1xf64>) -> f64
        "affine.store"(%16, %alloc_15, %arg4, %arg5) <{map = #map6}> : (f64, memref<200x200xf64>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) {toy.independent} : () -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    "memref.dealloc"(%alloc_14) : (memref<300x200xf64>) -> ()
    %alloca_0 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xf64>
    "affine.store"(%cst_0, %alloca_0) <{map = #map1}> : (f64, memref<1xf64>) -> ()
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg7: index):
      "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
      ^bb0(%arg8: index):
        %17 = "affine.load"(%alloca_0) <{map = #map1}> : (memref<1xf64>) -> f64
        %18 = "affine.load"(%alloc_15, %arg7, %arg8) <{map = #map6}> : (memref<200x200xf64>, index, index) -> f64
        %19 = "arith.addf"(%17, %18) <{fastmath = #arith.fastmath<reassoc>}> : (f64, f64) -> f64
        "affine.store"(%19, %alloca_0) <{map = #map1}> : (f64, memref<1xf64>) -> ()
        "affine.yield"() : () -> ()
      }) {toy.reduction = 0.000000e+00 : f64} : () -> ()
      "affine.yield"() : () -> ()
    }) {toy.reduction = 0.000000e+00 : f64} : () -> ()
    %20 = "affine.load"(%alloca_0) <{map = #map1}> : (memref<1xf64>) -> f64
    "affine.store"(%20, %alloc_9) <{map = #map}> : (f64, memref<f64>) -> ()
    "memref.dealloc"(%alloc_15) : (memref<200x200xf64>) -> ()
    %alloc_16 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<300x200xf64>
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg9: index):
      "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
      ^bb0(%arg10: index):
        %21 = "affine.load"(%9, %arg10, %arg9) <{map = #map6}> : (memref<200x300xf64>, index, index) -> f64
        "affine.store"(%21, %alloc_16, %arg9, %arg10) <{map = #map6}> : (f64, memref<300x200xf64>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) {toy.independent} : () -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    "memref.dealloc"(%alloc_13) : (memref<60000xf64>) -> ()
    "affine.store"(%cst_1, %alloc_8) <{map = #map}> : (f64, memref<f64>) -> ()
    %alloc_17 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<300x200xf64>
    %22 = "affine.load"(%alloc_8) <{map = #map}> : (memref<f64>) -> f64
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg11: index):
      "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
      ^bb0(%arg12: index):
        %23 = "affine.load"(%alloc_16, %arg11, %arg12) <{map = #map6}> : (memref<300x200xf64>, index, index) -> f64
        %24 = "arith.mulf"(%23, %22) : (f64, f64) -> f64
        "affine.store"(%24, %alloc_17, %arg11, %arg12) <{map = #map6}> : (f64, memref<300x200xf64>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) {toy.independent} : () -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    "memref.dealloc"(%alloc_16) : (memref<300x200xf64>) -> ()
    %alloc_18 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<300xf64>
    %alloca_1 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xf64>
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg13: index):
      "affine.store"(%cst_0, %alloca_1) <{map = #map1}> : (f64, memref<1xf64>) -> ()
      "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
      ^bb0(%arg14: index):
        %25 = "affine.load"(%alloca_1) <{map = #map1}> : (memref<1xf64>) -> f64
        %26 = "affine.load"(%alloc_17, %arg13, %arg14) <{map = #map6}> : (memref<300x200xf64>, index, index) -> f64
        %27 = "arith.addf"(%25, %26) <{fastmath = #arith.fastmath<reassoc>}> : (f64, f64) -> f64
        "affine.store"(%27, %alloca_1) <{map = #map1}> : (f64, memref<1xf64>) -> ()
        "affine.yield"() : () -> ()
      }) {toy.reduction = 0.000000e+00 : f64} : () -> ()
      %28 = "affine.load"(%alloca_1) <{map = #map1}> : (memref<1xf64>) -> f64
      "affine.store"(%28, %alloc_18, %arg13) <{map = #map3}> : (f64, memref<300xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    "memref.dealloc"(%alloc_17) : (memref<300x200xf64>) -> ()
    %alloca_2 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xf64>
    "affine.store"(%cst_3, %alloca_2) <{map = #map1}> : (f64, memref<1xf64>) -> ()
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg15: index):
      %29 = "affine.load"(%alloca_2) <{map = #map1}> : (memref<1xf64>) -> f64
      %30 = "affine.load"(%alloc_18, %arg15) <{map = #map3}> : (memref<300xf64>, index) -> f64
      %31 = "arith.cmpf"(%29, %30) <{predicate = 2 : i64}> : (f64, f64) -> i1
      %32 = "arith.select"(%31, %29, %30) : (i1, f64, f64) -> f64
      %33 = "arith.cmpf"(%29, %29) <{predicate = 14 : i64}> : (f64, f64) -> i1
      %34 = "arith.select"(%33, %cst_4, %32) : (i1, f64, f64) -> f64
      "affine.store"(%34, %alloca_2) <{map = #map1}> : (f64, memref<1xf64>) -> ()
      "affine.yield"() : () -> ()
    }) {toy.reduction = 0xFFF0000000000000 : f64} : () -> ()
    %35 = "affine.load"(%alloca_2) <{map = #map1}> : (memref<1xf64>) -> f64
    "affine.store"(%35, %alloc_7) <{map = #map}> : (f64, memref<f64>) -> ()
    "memref.dealloc"(%alloc_18) : (memref<300xf64>) -> ()
    "toy.print_line"(%alloc_9, %alloc_7) <{texts = ["", "", ""]}> : (memref<f64>, memref<f64>) -> ()
    %alloc_19 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<5xf64>
    "affine.store"(%cst_5, %alloc_19) <{map = #map1}> : (f64, memref<5xf64>) -> ()
    "affine.store"(%cst_6, %alloc_19) <{map = #map7}> : (f64, memref<5xf64>) -> ()
    "affine.store"(%cst_7, %alloc_19) <{map = #map8}> : (f64, memref<5xf64>) -> ()
    "affine.store"(%cst_6, %alloc_19) <{map = #map9}> : (f64, memref<5xf64>) -> ()
    "affine.store"(%cst_8, %alloc_19) <{map = #map10}> : (f64, memref<5xf64>) -> ()
    %36 = "scf.for"(%c1, %c5, %c1, %alloc_19) ({
    ^bb0(%arg16: index, %arg17: memref<5xf64>):
      "toy.poll"() <{cost = 8 : i64}> : () -> ()
      %37 = "arith.addi"(%arg16, %c-1) : (index, index) -> index
      %38 = "memref.load"(%arg17, %37) : (memref<5xf64>, index) -> f64
      %alloc_20 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
      "affine.store"(%38, %alloc_20) <{map = #map}> : (f64, memref<f64>) -> ()
      %39 = "memref.load"(%arg17, %arg16) : (memref<5xf64>, index) -> f64
      %alloc_21 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
      "affine.store"(%39, %alloc_21) <{map = #map}> : (f64, memref<f64>) -> ()
      %alloc_22 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
      %40 = "affine.load"(%alloc_20) <{map = #map}> : (memref<f64>) -> f64
      %41 = "affine.load"(%alloc_21) <{map = #map}> : (memref<f64>) -> f64
      %42 = "arith.addf"(%40, %41) : (f64, f64) -> f64
      "affine.store"(%42, %alloc_22) <{map = #map}> : (f64, memref<f64>) -> ()
      "memref.dealloc"(%alloc_20) : (memref<f64>) -> ()
      "memref.dealloc"(%alloc_21) : (memref<f64>) -> ()
      %43 = "memref.load"(%alloc_22) : (memref<f64>) -> f64
      "memref.dealloc"(%alloc_22) : (memref<f64>) -> ()
      "memref.store"(%43, %arg17, %arg16) : (f64, memref<5xf64>, index) -> ()
      "scf.yield"(%arg17) : (memref<5xf64>) -> ()
    }) : (index, index, index, memref<5xf64>) -> memref<5xf64>
    "affine.store"(%cst_5, %alloc_6) <{map = #map}> : (f64, memref<f64>) -> ()
    %44 = "affine.load"(%alloc_6) <{map = #map}> : (memref<f64>) -> f64
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map11}> ({
    ^bb0(%arg18: index):
      %45 = "affine.load"(%36, %arg18) <{map = #map3}> : (memref<5xf64>, index) -> f64
      %46 = "arith.cmpf"(%45, %44) <{predicate = 2 : i64}> : (f64, f64) -> i1
      %47 = "arith.select"(%46, %cst_6, %cst_0) : (i1, f64, f64) -> f64
      "affine.store"(%47, %alloc_5, %arg18) <{map = #map3}> : (f64, memref<5xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    "affine.store"(%cst_9, %alloc_4) <{map = #map}> : (f64, memref<f64>) -> ()
    %48 = "affine.load"(%alloc_4) <{map = #map}> : (memref<f64>) -> f64
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map11}> ({
    ^bb0(%arg19: index):
      %49 = "affine.load"(%36, %arg19) <{map = #map3}> : (memref<5xf64>, index) -> f64
      %50 = "arith.cmpf"(%49, %48) <{predicate = 4 : i64}> : (f64, f64) -> i1
      %51 = "arith.select"(%50, %cst_6, %cst_0) : (i1, f64, f64) -> f64
      "affine.store"(%51, %alloc_3, %arg19) <{map = #map3}> : (f64, memref<5xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map11}> ({
    ^bb0(%arg20: index):
      %52 = "affine.load"(%alloc_5, %arg20) <{map = #map3}> : (memref<5xf64>, index) -> f64
      %53 = "affine.load"(%alloc_3, %arg20) <{map = #map3}> : (memref<5xf64>, index) -> f64
      %54 = "arith.mulf"(%52, %53) : (f64, f64) -> f64
      "affine.store"(%54, %alloc_2, %arg20) <{map = #map3}> : (f64, memref<5xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    "affine.store"(%cst_0, %alloc_1) <{map = #map}> : (f64, memref<f64>) -> ()
    %55 = "affine.load"(%alloc_1) <{map = #map}> : (memref<f64>) -> f64
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map11}> ({
    ^bb0(%arg21: index):
      %56 = "affine.load"(%alloc_2, %arg21) <{map = #map3}> : (memref<5xf64>, index) -> f64
      %57 = "arith.cmpf"(%56, %55) <{predicate = 13 : i64}> : (f64, f64) -> i1
      %58 = "arith.select"(%57, %cst_6, %cst_0) : (i1, f64, f64) -> f64
      "affine.store"(%58, %alloc_0, %arg21) <{map = #map3}> : (f64, memref<5xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    %alloca_3 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<1xf64>
    "affine.store"(%cst_0, %alloca_3) <{map = #map1}> : (f64, memref<1xf64>) -> ()
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map11}> ({
    ^bb0(%arg22: index):
      %59 = "affine.load"(%alloca_3) <{map = #map1}> : (memref<1xf64>) -> f64
      %60 = "affine.load"(%alloc_0, %arg22) <{map = #map3}> : (memref<5xf64>, index) -> f64
      %61 = "arith.addf"(%59, %60) <{fastmath = #arith.fastmath<reassoc>}> : (f64, f64) -> f64
      "affine.store"(%61, %alloca_3) <{map = #map1}> : (f64, memref<1xf64>) -> ()
      "affine.yield"() : () -> ()
    }) {toy.reduction = 0.000000e+00 : f64} : () -> ()
    %62 = "affine.load"(%alloca_3) <{map = #map1}> : (memref<1xf64>) -> f64
    "affine.store"(%62, %alloc) <{map = #map}> : (f64, memref<f64>) -> ()
    %63 = "memref.load"(%alloc) : (memref<f64>) -> f64
    %64 = "arith.cmpf"(%63, %cst) <{predicate = 5 : i64}> : (f64, f64) -> i1
    %65 = "math.floor"(%63) : (f64) -> f64
    %66 = "arith.cmpf"(%63, %65) <{predicate = 1 : i64}> : (f64, f64) -> i1
    %67 = "arith.cmpf"(%63, %cst_0) <{predicate = 3 : i64}> : (f64, f64) -> i1
    %68 = "arith.andi"(%64, %66) : (i1, i1) -> i1
    %69 = "arith.andi"(%68, %67) : (i1, i1) -> i1
    %70 = "toy.check"(%69, %63) <{message = "a size must be a whole number, not negative and at most 2^53, but this is {}"}> : (i1, f64) -> !shape.witness
    %71 = "arith.fptosi"(%63) : (f64) -> i64
    %72 = "arith.index_cast"(%71) : (i64) -> index
    %73 = "arith.addi"(%72, %c1) : (index, index) -> index
    %74 = "shape.assuming"(%70) ({
      %alloc_23 = "memref.alloc"(%73) <{operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xf64>
      "func.call"(%73, %alloc_23) <{callee = @kernel}> : (index, memref<?xf64>) -> ()
      "shape.assuming_yield"(%alloc_23) : (memref<?xf64>) -> ()
    }) : (!shape.witness) -> memref<?xf64>
    %75:2 = "scf.for"(%c0, %c5, %c1, %74, %c0) ({
    ^bb0(%arg23: index, %arg24: memref<?xf64>, %arg25: index):
      "toy.poll"() <{cost = 65536 : i64}> : () -> ()
      %76 = "shape.assuming"(%70) ({
        %alloc_24 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
        %77 = "arith.index_cast"(%arg23) : (index) -> i64
        %78 = "arith.sitofp"(%77) : (i64) -> f64
        "affine.store"(%78, %alloc_24) <{map = #map}> : (f64, memref<f64>) -> ()
        "shape.assuming_yield"(%alloc_24) : (memref<f64>) -> ()
      }) : (!shape.witness) -> memref<f64>
      %79 = "memref.load"(%76) : (memref<f64>) -> f64
      "memref.dealloc"(%76) : (memref<f64>) -> ()
      %80 = "memref.load"(%alloc_0, %arg23) : (memref<5xf64>, index) -> f64
      %81 = "arith.fptosi"(%80) : (f64) -> i64
      %82 = "arith.index_cast"(%81) : (i64) -> index
      %83 = "arith.addi"(%arg25, %82) : (index, index) -> index
      "memref.store"(%79, %arg24, %arg25) : (f64, memref<?xf64>, index) -> ()
      "scf.yield"(%arg24, %83) : (memref<?xf64>, index) -> ()
    }) : (index, index, index, memref<?xf64>, index) -> (memref<?xf64>, index)
    %dim = "memref.dim"(%75#0, %c0) : (memref<?xf64>, index) -> index
    %84 = "arith.minsi"(%72, %dim) : (index, index) -> index
    %85 = "shape.assuming"(%70) ({
      %alloc_25 = "memref.alloc"(%84) <{operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xf64>
      "func.call"(%75#0, %84, %alloc_25) <{callee = @kernel_0}> : (memref<?xf64>, index, memref<?xf64>) -> ()
      "memref.dealloc"(%75#0) : (memref<?xf64>) -> ()
      "shape.assuming_yield"(%alloc_25) : (memref<?xf64>) -> ()
    }) : (!shape.witness) -> memref<?xf64>
    %86 = "shape.assuming"(%70) ({
      %dim_0 = "memref.dim"(%85, %c0) : (memref<?xf64>, index) -> index
      %alloc_26 = "memref.alloc"(%dim_0) <{operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xf64>
      "func.call"(%36, %85, %alloc_26) <{callee = @kernel_1}> : (memref<5xf64>, memref<?xf64>, memref<?xf64>) -> ()
      "memref.dealloc"(%36) : (memref<5xf64>) -> ()
      "memref.dealloc"(%85) : (memref<?xf64>) -> ()
      "shape.assuming_yield"(%alloc_26) : (memref<?xf64>) -> ()
    }) : (!shape.witness) -> memref<?xf64>
    "toy.print_line"(%86) <{texts = ["large ", ""]}> : (memref<?xf64>) -> ()
    "memref.dealloc"(%86) : (memref<?xf64>) -> ()
    %alloc_27 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xf64>
    "affine.store"(%cst_6, %alloc_27) <{map = #map1}> : (f64, memref<2xf64>) -> ()
    "affine.store"(%cst_1, %alloc_27) <{map = #map7}> : (f64, memref<2xf64>) -> ()
    %alloc_28 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
    "affine.store"(%cst_0, %alloc_28) <{map = #map}> : (f64, memref<f64>) -> ()
    %alloc_29 = "memref.alloc"(%c64) <{operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xf64>
    %87:6 = "scf.while"(%alloc_28, %alloc_27, %c0, %c0, %alloc_29, %c0) ({
    ^bb0(%arg26: memref<f64>, %arg27: memref<2xf64>, %arg28: index, %arg29: index, %arg30: memref<?xf64>, %arg31: index):
      %88 = "memref.load"(%arg26) : (memref<f64>) -> f64
      %89 = "arith.cmpf"(%88, %cst_0) <{predicate = 13 : i64}> : (f64, f64) -> i1
      %90 = "arith.cmpi"(%arg28, %c5) <{predicate = 2 : i64}> : (index, index) -> i1
      %91 = "arith.select"(%89, %false, %90) : (i1, i1, i1) -> i1
      "scf.condition"(%91, %arg26, %arg27, %arg28, %arg29, %arg30, %arg31) : (i1, memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index) -> ()
    }, {
    ^bb0(%arg32: memref<f64>, %arg33: memref<2xf64>, %arg34: index, %arg35: index, %arg36: memref<?xf64>, %arg37: index):
      "toy.poll"() <{cost = 30 : i64}> : () -> ()
      %92 = "arith.addi"(%arg34, %c1) : (index, index) -> index
      %93 = "shape.assuming"(%70) ({
        %alloc_30 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
        %94 = "arith.index_cast"(%arg34) : (index) -> i64
        %95 = "arith.sitofp"(%94) : (i64) -> f64
        "affine.store"(%95, %alloc_30) <{map = #map}> : (f64, memref<f64>) -> ()
        "shape.assuming_yield"(%alloc_30) : (memref<f64>) -> ()
      }) : (!shape.witness) -> memref<f64>
      %alloc_31 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
      "affine.store"(%cst_5, %alloc_31) <{map = #map}> : (f64, memref<f64>) -> ()
      %96 = "shape.assuming"(%70) ({
        %alloc_32 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
        %97 = "affine.load"(%93) <{map = #map}> : (memref<f64>) -> f64
        %98 = "affine.load"(%alloc_31) <{map = #map}> : (memref<f64>) -> f64
        %99 = "arith.cmpf"(%97, %98) <{predicate = 1 : i64}> : (f64, f64) -> i1
        %100 = "arith.select"(%99, %cst_6, %cst_0) : (i1, f64, f64) -> f64
        "affine.store"(%100, %alloc_32) <{map = #map}> : (f64, memref<f64>) -> ()
        "memref.dealloc"(%93) : (memref<f64>) -> ()
        "memref.dealloc"(%alloc_31) : (memref<f64>) -> ()
        "shape.assuming_yield"(%alloc_32) : (memref<f64>) -> ()
      }) : (!shape.witness) -> memref<f64>
      %101 = "memref.load"(%96) : (memref<f64>) -> f64
      "memref.dealloc"(%96) : (memref<f64>) -> ()
      %102 = "arith.cmpf"(%101, %cst_0) <{predicate = 13 : i64}> : (f64, f64) -> i1
      %103:2 = "scf.if"(%102) ({
        "memref.dealloc"(%arg32) : (memref<f64>) -> ()
        %alloc_33 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
        "affine.store"(%cst_6, %alloc_33) <{map = #map}> : (f64, memref<f64>) -> ()
        %alloc_34 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xf64>
        "memref.copy"(%arg33, %alloc_34) : (memref<2xf64>, memref<2xf64>) -> ()
        "scf.yield"(%alloc_33, %alloc_34) : (memref<f64>, memref<2xf64>) -> ()
      }, {
        %104 = "shape.assuming"(%70) ({
          %alloc_35 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xf64>
          "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map8}> ({
          ^bb0(%arg38: index):
            %105 = "affine.load"(%arg33, %arg38) <{map = #map3}> : (memref<2xf64>, index) -> f64
            %106 = "arith.mulf"(%105, %105) : (f64, f64) -> f64
            "affine.store"(%106, %alloc_35, %arg38) <{map = #map3}> : (f64, memref<2xf64>, index) -> ()
            "affine.yield"() : () -> ()
          }) {toy.independent} : () -> ()
          "shape.assuming_yield"(%alloc_35) : (memref<2xf64>) -> ()
        }) : (!shape.witness) -> memref<2xf64>
        "scf.yield"(%arg32, %104) : (memref<f64>, memref<2xf64>) -> ()
      }) : (i1) -> (memref<f64>, memref<2xf64>)
      %107 = "arith.addi"(%arg35, %c1) : (index, index) -> index
      %108 = "arith.addi"(%arg37, %c2) : (index, index) -> index
      %109 = "arith.addi"(%108, %c1) : (index, index) -> index
      %dim_1 = "memref.dim"(%arg36, %c0) : (memref<?xf64>, index) -> index
      %110 = "arith.cmpi"(%109, %dim_1) <{predicate = 4 : i64}> : (index, index) -> i1
      %111 = "scf.if"(%110) ({
        %112 = "arith.addi"(%109, %109) : (index, index) -> index
        %alloc_36 = "memref.alloc"(%112) <{operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<?xf64>
        %113 = "shape.assuming"(%70) ({
          "func.call"(%arg36, %dim_1, %alloc_36) <{callee = @kernel_2}> : (memref<?xf64>, index, memref<?xf64>) -> ()
          "memref.dealloc"(%arg36) : (memref<?xf64>) -> ()
          "shape.assuming_yield"(%alloc_36) : (memref<?xf64>) -> ()
        }) : (!shape.witness) -> memref<?xf64>
        "scf.yield"(%113) : (memref<?xf64>) -> ()
      }, {
        "scf.yield"(%arg36) : (memref<?xf64>) -> ()
      }) : (i1) -> memref<?xf64>
      %114 = "shape.assuming"(%70) ({
        "func.call"(%arg33, %arg37, %111) <{callee = @kernel_3}> : (memref<2xf64>, index, memref<?xf64>) -> ()
        "memref.dealloc"(%arg33) : (memref<2xf64>) -> ()
        "shape.assuming_yield"(%111) : (memref<?xf64>) -> ()
      }) : (!shape.witness) -> memref<?xf64>
      %115 = "arith.uitofp"(%102) : (i1) -> f64
      "memref.store"(%115, %114, %108) : (f64, memref<?xf64>, index) -> ()
      "scf.yield"(%103#0, %103#1, %92, %107, %114, %109) : (memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index) -> ()
    }) : (memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index) -> (memref<f64>, memref<2xf64>, index, index, memref<?xf64>, index)
    "memref.dealloc"(%87#0) : (memref<f64>) -> ()
    "memref.dealloc"(%87#1) : (memref<2xf64>) -> ()
    %alloc_37 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
    "affine.store"(%cst_6, %alloc_37) <{map = #map}> : (f64, memref<f64>) -> ()
    %116 = "shape.assuming"(%70) ({
      %alloc_38 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<f64>
      %117 = "affine.load"(%alloc_37) <{map = #map}> : (memref<f64>) -> f64
      %118 = "affine.load"(%alloc_11) <{map = #map}> : (memref<f64>) -> f64
      %119 = "arith.mulf"(%117, %118) : (f64, f64) -> f64
      "affine.store"(%119, %alloc_38) <{map = #map}> : (f64, memref<f64>) -> ()
      "memref.dealloc"(%alloc_37) : (memref<f64>) -> ()
      "memref.dealloc"(%alloc_11) : (memref<f64>) -> ()
      "shape.assuming_yield"(%alloc_38) : (memref<f64>) -> ()
    }) : (!shape.witness) -> memref<f64>
    %120 = "shape.assuming"(%70) ({
      %alloc_39 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xf64>
      %121 = "affine.load"(%116) <{map = #map}> : (memref<f64>) -> f64
      "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map8}> ({
      ^bb0(%arg39: index):
        "affine.store"(%121, %alloc_39, %arg39) <{map = #map3}> : (f64, memref<2xf64>, index) -> ()
        "affine.yield"() : () -> ()
      }) {toy.independent} : () -> ()
      "memref.dealloc"(%116) : (memref<f64>) -> ()
      "shape.assuming_yield"(%alloc_39) : (memref<2xf64>) -> ()
    }) : (!shape.witness) -> memref<2xf64>
    %122:3 = "scf.for"(%c0, %87#3, %c1, %120, %87#4, %87#5) ({
    ^bb0(%arg40: index, %arg41: memref<2xf64>, %arg42: memref<?xf64>, %arg43: index):
      "toy.poll"() <{cost = 30 : i64}> : () -> ()
      %123 = "arith.cmpi"(%c1, %arg43) <{predicate = 7 : i64}> : (index, index) -> i1
      %124 = "toy.check"(%123) <{message = "this takes more from a tape than is on it"}> : (i1) -> !shape.witness
      %125 = "arith.subi"(%arg43, %c1) : (index, index) -> index
      %126 = "memref.load"(%arg42, %125) : (memref<?xf64>, index) -> f64
      %127 = "arith.cmpf"(%126, %cst_0) <{predicate = 13 : i64}> : (f64, f64) -> i1
      %128 = "arith.cmpi"(%c2, %125) <{predicate = 7 : i64}> : (index, index) -> i1
      %129 = "toy.check"(%128) <{message = "this takes more from a tape than is on it"}> : (i1) -> !shape.witness
      %130 = "arith.subi"(%125, %c2) : (index, index) -> index
      %131 = "shape.assuming"(%129) ({
        %alloc_40 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xf64>
        "func.call"(%arg42, %130, %alloc_40) <{callee = @kernel_4}> : (memref<?xf64>, index, memref<2xf64>) -> ()
        "shape.assuming_yield"(%alloc_40) : (memref<2xf64>) -> ()
      }) : (!shape.witness) -> memref<2xf64>
      %132 = "scf.if"(%127) ({
        "memref.dealloc"(%131) : (memref<2xf64>) -> ()
        "scf.yield"(%arg41) : (memref<2xf64>) -> ()
      }, {
        %133 = "shape.assuming"(%129) ({
          %alloc_41 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xf64>
          "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map8}> ({
          ^bb0(%arg44: index):
            %134 = "affine.load"(%arg41, %arg44) <{map = #map3}> : (memref<2xf64>, index) -> f64
            %135 = "affine.load"(%131, %arg44) <{map = #map3}> : (memref<2xf64>, index) -> f64
            %136 = "arith.mulf"(%134, %135) : (f64, f64) -> f64
            "affine.store"(%136, %alloc_41, %arg44) <{map = #map3}> : (f64, memref<2xf64>, index) -> ()
            "affine.yield"() : () -> ()
          }) {toy.independent} : () -> ()
          "shape.assuming_yield"(%alloc_41) : (memref<2xf64>) -> ()
        }) : (!shape.witness) -> memref<2xf64>
        %137 = "shape.assuming"(%129) ({
          %alloc_42 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xf64>
          "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map8}> ({
          ^bb0(%arg45: index):
            %138 = "affine.load"(%arg41, %arg45) <{map = #map3}> : (memref<2xf64>, index) -> f64
            %139 = "affine.load"(%131, %arg45) <{map = #map3}> : (memref<2xf64>, index) -> f64
            %140 = "arith.mulf"(%138, %139) : (f64, f64) -> f64
            "affine.store"(%140, %alloc_42, %arg45) <{map = #map3}> : (f64, memref<2xf64>, index) -> ()
            "affine.yield"() : () -> ()
          }) {toy.independent} : () -> ()
          "memref.dealloc"(%arg41) : (memref<2xf64>) -> ()
          "memref.dealloc"(%131) : (memref<2xf64>) -> ()
          "shape.assuming_yield"(%alloc_42) : (memref<2xf64>) -> ()
        }) : (!shape.witness) -> memref<2xf64>
        %141 = "shape.assuming"(%129) ({
          %alloc_43 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<2xf64>
          "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map8}> ({
          ^bb0(%arg46: index):
            %142 = "affine.load"(%133, %arg46) <{map = #map3}> : (memref<2xf64>, index) -> f64
            %143 = "affine.load"(%137, %arg46) <{map = #map3}> : (memref<2xf64>, index) -> f64
            %144 = "arith.addf"(%142, %143) : (f64, f64) -> f64
            "affine.store"(%144, %alloc_43, %arg46) <{map = #map3}> : (f64, memref<2xf64>, index) -> ()
            "affine.yield"() : () -> ()
          }) {toy.independent} : () -> ()
          "memref.dealloc"(%133) : (memref<2xf64>) -> ()
          "memref.dealloc"(%137) : (memref<2xf64>) -> ()
          "shape.assuming_yield"(%alloc_43) : (memref<2xf64>) -> ()
        }) : (!shape.witness) -> memref<2xf64>
        "scf.yield"(%141) : (memref<2xf64>) -> ()
      }) : (i1) -> memref<2xf64>
      "scf.yield"(%132, %arg42, %130) : (memref<2xf64>, memref<?xf64>, index) -> ()
    }) : (index, index, index, memref<2xf64>, memref<?xf64>, index) -> (memref<2xf64>, memref<?xf64>, index)
    "memref.dealloc"(%122#1) : (memref<?xf64>) -> ()
    "toy.print"(%122#0) : (memref<2xf64>) -> ()
    "memref.dealloc"(%122#0) : (memref<2xf64>) -> ()
    "memref.dealloc"(%alloc_10) : (memref<f64>) -> ()
    "memref.dealloc"(%alloc_9) : (memref<f64>) -> ()
    "memref.dealloc"(%alloc_8) : (memref<f64>) -> ()
    "memref.dealloc"(%alloc_7) : (memref<f64>) -> ()
    "memref.dealloc"(%alloc_6) : (memref<f64>) -> ()
    "memref.dealloc"(%alloc_5) : (memref<5xf64>) -> ()
    "memref.dealloc"(%alloc_4) : (memref<f64>) -> ()
    "memref.dealloc"(%alloc_3) : (memref<5xf64>) -> ()
    "memref.dealloc"(%alloc_2) : (memref<5xf64>) -> ()
    "memref.dealloc"(%alloc_1) : (memref<f64>) -> ()
    "memref.dealloc"(%alloc_0) : (memref<5xf64>) -> ()
    "memref.dealloc"(%alloc) : (memref<f64>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{arg_attrs = [{}, {llvm.noalias}], function_type = (index, memref<?xf64>) -> (), sym_name = "kernel", sym_visibility = "private"}> ({
  ^bb0(%arg0: index, %arg1: memref<?xf64>):
    %cst = "arith.constant"() <{value = 0.000000e+00 : f64}> : () -> f64
    "affine.for"(%arg0) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map12}> ({
    ^bb0(%arg2: index):
      "affine.store"(%cst, %arg1, %arg2) <{map = #map3}> : (f64, memref<?xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}], function_type = (memref<?xf64>, index, memref<?xf64>) -> (), sym_name = "kernel_0", sym_visibility = "private"}> ({
  ^bb0(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<?xf64>):
    "affine.for"(%arg1) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map12}> ({
    ^bb0(%arg3: index):
      %0 = "affine.load"(%arg0, %arg3) <{map = #map3}> : (memref<?xf64>, index) -> f64
      "affine.store"(%0, %arg2, %arg3) <{map = #map3}> : (f64, memref<?xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}], function_type = (memref<5xf64>, memref<?xf64>, memref<?xf64>) -> (), sym_name = "kernel_1", sym_visibility = "private"}> ({
  ^bb0(%arg0: memref<5xf64>, %arg1: memref<?xf64>, %arg2: memref<?xf64>):
    %c0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %c5 = "arith.constant"() <{value = 5 : index}> : () -> index
    %dim = "memref.dim"(%arg1, %c0) : (memref<?xf64>, index) -> index
    "affine.for"(%dim) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map12}> ({
    ^bb0(%arg3: index):
      %0 = "affine.load"(%arg1, %arg3) <{map = #map3}> : (memref<?xf64>, index) -> f64
      %1 = "arith.fptosi"(%0) : (f64) -> i64
      %2 = "arith.index_cast"(%1) : (i64) -> index
      %3 = "arith.cmpi"(%2, %c0) <{predicate = 2 : i64}> : (index, index) -> i1
      %4 = "arith.addi"(%2, %c5) : (index, index) -> index
      %5 = "arith.select"(%3, %4, %2) : (i1, index, index) -> index
      %6 = "memref.load"(%arg0, %5) : (memref<5xf64>, index) -> f64
      "affine.store"(%6, %arg2, %arg3) <{map = #map3}> : (f64, memref<?xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}], function_type = (memref<?xf64>, index, memref<?xf64>) -> (), sym_name = "kernel_2", sym_visibility = "private"}> ({
  ^bb0(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<?xf64>):
    %c0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %dim = "memref.dim"(%arg0, %c0) : (memref<?xf64>, index) -> index
    "affine.for"(%dim) <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 1, 0>, step = 1 : index, upperBoundMap = #map12}> ({
    ^bb0(%arg3: index):
      %0 = "affine.load"(%arg0, %arg3) <{map = #map3}> : (memref<?xf64>, index) -> f64
      "affine.store"(%0, %arg2, %arg3) <{map = #map3}> : (f64, memref<?xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : (index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}], function_type = (memref<2xf64>, index, memref<?xf64>) -> (), sym_name = "kernel_3", sym_visibility = "private"}> ({
  ^bb0(%arg0: memref<2xf64>, %arg1: index, %arg2: memref<?xf64>):
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map8}> ({
    ^bb0(%arg3: index):
      %0 = "affine.apply"(%arg3, %arg1) <{map = #map13}> : (index, index) -> index
      %1 = "affine.load"(%arg0, %arg3) <{map = #map3}> : (memref<2xf64>, index) -> f64
      "affine.store"(%1, %arg2, %0) <{map = #map3}> : (f64, memref<?xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{arg_attrs = [{}, {}, {llvm.noalias}], function_type = (memref<?xf64>, index, memref<2xf64>) -> (), sym_name = "kernel_4", sym_visibility = "private"}> ({
  ^bb0(%arg0: memref<?xf64>, %arg1: index, %arg2: memref<2xf64>):
    "affine.for"() <{lowerBoundMap = #map1, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map8}> ({
    ^bb0(%arg3: index):
      %0 = "affine.apply"(%arg3, %arg1) <{map = #map13}> : (index, index) -> index
      %1 = "affine.load"(%arg0, %0) <{map = #map3}> : (memref<?xf64>, index) -> f64
      "affine.store"(%1, %arg2, %arg3) <{map = #map3}> : (f64, memref<2xf64>, index) -> ()
      "affine.yield"() : () -> ()
    }) {toy.independent} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) {toy.thorough} : () -> ()
