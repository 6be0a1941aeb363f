// Every third of 100 flags is set. A flag takes a byte, so a vector of bits cannot be stored there.
// PRINTS: 34 1 0
func.func @main() {
  %flags = memref.alloc() : memref<100xi1>
  %zero = arith.constant 0 : i32
  %three = arith.constant 3 : i32
  affine.for %i = 0 to 100 {
    %number = arith.index_cast %i : index to i32
    %rest = arith.remsi %number, %three : i32
    %is_multiple = arith.cmpi eq, %rest, %zero : i32
    affine.store %is_multiple, %flags[%i] : memref<100xi1>
  }
  %count = affine.for %i = 0 to 100 iter_args(%sum = %zero) -> i32 {
    %flag = affine.load %flags[%i] : memref<100xi1>
    %one = arith.extui %flag : i1 to i32
    %next = arith.addi %sum, %one : i32
    affine.yield %next : i32
  }
  vector.print %count : i32
  %set = affine.load %flags[9] : memref<100xi1>
  vector.print %set : i1
  %clear = affine.load %flags[10] : memref<100xi1>
  vector.print %clear : i1
  memref.dealloc %flags : memref<100xi1>
  return
}
