// RUN: toyc-opt %s --split-input-file --verify-diagnostics --one-shot-bufferize

func.func @used_early(%a: index) {
  // expected-error@+1 {{operand #1 does not dominate this use}}
  %0 = arith.addi %a, %1 : index
  %1 = arith.addi %a, %a : index // expected-note {{operand defined here}}
  return
}

// -----

func.func @defined_on_one_path(%c: i1) -> index {
  cf.cond_br %c, ^left, ^join
^left:
  // expected-note@below {{operand defined here}}
  %0 = arith.constant 1 : index
  cf.br ^join
^join:
  return %0 : index
  // expected-error@above {{operand #0 does not dominate}}
}

// -----

func.func @out_of_its_region(%c: i1) {
  scf.if %c {
    %inside = arith.constant 1 : index
  }
  // expected-error@+1 {{the value '%inside' is not defined}}
  vector.print %inside : index
  return
}

// -----

func.func @wrong_type(%a: f32) {
  // expected-error-re@+1 {{a value of type f{{[0-9]+}} is used as f64}}
  vector.print %a : f64
  return
}

// -----

func.func @mixed(%a: f32, %b: f64) {
  // expected-error@+1 {{'arith.addf' op needs operands of one type}}
  %0 = "arith.addf"(%a, %b) : (f32, f64) -> f32
  return
}

// -----

func.func @no_terminator() {
  // expected-error@+1 {{has no terminator}}
  %0 = arith.constant 1 : index
}

// -----

func.func @wrong_result() -> f32 {
  // expected-error@+1 {{gives () where (f32) is expected}}
  return
}

// -----

func.func @unknown_callee() {
  // expected-error@+1 {{refers to '@missing'}}
  call @missing() : () -> ()
  return
}

// -----

// expected-note@+1 {{first defined here}}
func.func private @twice()
// expected-error@+1 {{redefines '@twice'}}
func.func private @twice()

// -----

func.func @loaded_bound(%m: memref<index>) {
  affine.for %i = 0 to 2 {
    %n = affine.load %m[] : memref<index>
    // expected-error@+1 {{cannot be used as a symbol}}
    affine.for %j = 0 to %n {
    }
  }
  return
}

// -----

// expected-error@+1 {{this is not affine}}
#square = affine_map<(i, j) -> (i * j)>

// -----

func.func @unsupported(%a: f32) {
  // expected-error@+1 {{the operation 'linalg.pack' is not supported}}
  %0 = linalg.pack ins(%a : f32)
}

// -----

func.func @ragged() {
  // expected-error@+1 {{rows all have the same length}}
  %0 = arith.constant dense<[[1, 2], [3]]> : tensor<2x2xi32>
}

// -----

func.func @too_large() {
  // expected-error@+1 {{'256' is not a value of type i8}}
  %0 = arith.constant dense<[1, 256]> : tensor<2xi8>
}

// -----

func.func @arithmetic_on_tensors(%t: tensor<2xf32>) {
  // expected-error@+1 {{'arith.addf' op cannot be bufferized}}
  %0 = arith.addf %t, %t : tensor<2xf32>
  return
}

// -----

toy.func @broadcast(%a: tensor<2xf64>, %b: tensor<3xf64>) {
  // expected-error@+1 {{cannot add tensors of shapes 2 and 3}}
  %0 = toy.add %a, %b : (tensor<2xf64>, tensor<3xf64>) -> tensor<*xf64>
  toy.return
}

// -----

func.func @alignment() {
  // expected-error @+1 {{has an invalid attribute 'alignment'}}
  %0 = memref.alloca() {alignment = 5 : i64} : memref<2xf64>
  return
}

// -----

func.func @unknown_flag(%x: f64) {
  // expected-error@+1 {{has an invalid attribute 'fastmath'}}
  %0 = arith.addf %x, %x fastmath<reassoc, quick> : f64
  return
}

// -----

func.func @cannot_overflow(%x: i64) {
  %0 = arith.muli %x, %x overflow<nsw, nuw> : i64
  // expected-error@+1 {{expected ':'}}
  %1 = arith.andi %x, %x overflow<nsw> : i64
  return
}

// -----

func.func @predicate_of_another_type(%x: f64) {
  // expected-error@+1 {{has an invalid attribute 'predicate'}}
  %0 = "arith.cmpf"(%x, %x) <{predicate = 5 : index}> : (f64, f64) -> i1
  return
}

// -----

func.func @alignment_of_another_type() {
  // expected-error@+1 {{has an invalid attribute 'alignment'}}
  %0 = memref.alloca() {alignment = 8 : i32} : memref<2xf64>
  return
}

// -----

func.func @segments_of_another_type() {
  // expected-error@+1 {{has an invalid attribute 'operandSegmentSizes'}}
  %0 = "memref.alloca"() <{operandSegmentSizes = array<f64: 0, 0>}> : () -> memref<2xf64>
  return
}

// -----

func.func @mask_of_another_type(%v: vector<2xf64>) {
  // expected-error@+1 {{has an invalid attribute 'mask'}}
  %0 = "vector.shuffle"(%v, %v) <{mask = array<i32: 1, 0>}> : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
  return
}
