// Operations that abbreviate others, scf.forall, and the vectors that the fuzzer does not draw.
func.func private @printMemrefF32(memref<*xf32>)

func.func @switch(%i: index) -> i32 {
  %r = scf.index_switch %i -> i32
  case 5 { %x = arith.constant 50 : i32  scf.yield %x : i32 }
  case -1 { %x = arith.constant 10 : i32  scf.yield %x : i32 }
  case 2 { %x = arith.constant 20 : i32  scf.yield %x : i32 }
  default { %x = arith.constant 99 : i32  scf.yield %x : i32 }
  return %r : i32
}

func.func @region(%i: index, %limit: index) -> index {
  %r = scf.execute_region -> index {
    %low = arith.cmpi slt, %i, %limit : index
    cf.cond_br %low, ^low, ^high
  ^low:
    cf.br ^end(%i : index)
  ^high:
    %twice = scf.execute_region -> index { %t = arith.addi %i, %i : index  scf.yield %t : index }
    cf.br ^end(%twice : index)
  ^end(%chosen: index):
    scf.yield %chosen : index
  }
  return %r : index
}

func.func @swap(%a: vector<2x3xi32>, %b: vector<i32>) -> (vector<i32>, vector<2x3xi32>) {
  return %b, %a : vector<i32>, vector<2x3xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %minus = arith.constant -2 : index
  scf.for %i = %minus to %c7 step %c1 {
    %s = func.call @switch(%i) : (index) -> i32
    vector.print %s : i32
  }
  scf.for %i = %c1 to %c7 step %c3 {
    %r = func.call @region(%i, %c3) : (index, index) -> index
    vector.print %r : index
    %p = affine.linearize_index [%i, %c1, %c3] by (%c3, 4) : index
    %q:3 = affine.delinearize_index %p into (9, %c7, 2) : index, index, index
    %all = vector.from_elements %p, %q#0, %q#1, %q#2 : vector<2x2xindex>
    vector.print %all : vector<2x2xindex>
  }

  // Each iteration fills two rows of three, from the second on.
  %empty = bufferization.alloc_tensor() : tensor<7x3xf32>
  %half = arith.constant 0.5 : f32
  %start = linalg.fill ins(%half : f32) outs(%empty : tensor<7x3xf32>) -> tensor<7x3xf32>
  %filled = scf.forall (%i) = (1) to (%c7) step (2) shared_outs(%shared = %start) -> (tensor<7x3xf32>) {
    %n = arith.index_cast %i : index to i32
    %x = arith.sitofp %n : i32 to f32
    %rows = tensor.extract_slice %shared[%i, 0] [2, 3] [1, 1] : tensor<7x3xf32> to tensor<2x3xf32>
    %tile = linalg.fill ins(%x : f32) outs(%rows : tensor<2x3xf32>) -> tensor<2x3xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %tile into %shared[%i, 0] [2, 3] [1, 1] : tensor<2x3xf32> into tensor<7x3xf32>
    }
  }
  %copy = bufferization.alloc_tensor() copy(%filled) : tensor<7x3xf32>
  %buffer = bufferization.to_buffer %copy : tensor<7x3xf32> to memref<7x3xf32, strided<[?, ?], offset: ?>>
  %any = memref.cast %buffer : memref<7x3xf32, strided<[?, ?], offset: ?>> to memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  %rank = memref.rank %any : memref<*xf32>
  vector.print %rank : index

  %grid = memref.alloc() {alignment = 64} : memref<3x4xi32>
  %aligned = memref.assume_alignment %grid, 64 : memref<3x4xi32>
  scf.forall (%i, %j) in (3, 4) {
    %p = affine.linearize_index disjoint [%i, %j] by (3, 4) : index
    %n = arith.index_cast %p : index to i32
    memref.store %n, %aligned[%i, %j] : memref<3x4xi32>
  }
  affine.prefetch %grid[%c1 + 1, 0], read, locality<3>, data : memref<3x4xi32>
  %idle = ub.poison : i32
  %block = vector.transfer_read %grid[%c1, %c1], %idle {in_bounds = [true, true]} : memref<3x4xi32>, vector<2x3xi32>
  %one = vector.transfer_read %grid[%c1, %c3], %idle : memref<3x4xi32>, vector<i32>
  %swapped:2 = call @swap(%block, %one) : (vector<2x3xi32>, vector<i32>) -> (vector<i32>, vector<2x3xi32>)
  vector.print %swapped#0 : vector<i32>
  %woven = vector.interleave %swapped#1, %block : vector<2x3xi32> -> vector<2x6xi32>
  %bytes = vector.bitcast %woven : vector<2x6xi32> to vector<2x12xi16>
  vector.print %bytes : vector<2x12xi16>
  %wide = vector.bitcast %woven : vector<2x6xi32> to vector<2x3xi64>
  vector.print %wide : vector<2x3xi64>
  %row = vector.extract %block[1] : vector<3xi32> from vector<2x3xi32>
  %two = vector.constant_mask [2] : vector<3xi1>
  %total = vector.reduction <add>, %row : vector<3xi32> into i32
  %part = vector.mask %two { vector.reduction <add>, %row : vector<3xi32> into i32 } : vector<3xi1> -> i32
  vector.print %total : i32
  vector.print %part : i32
  %e:3 = vector.to_elements %row : vector<3xi32>
  vector.print %e#2 : i32
  return
}
