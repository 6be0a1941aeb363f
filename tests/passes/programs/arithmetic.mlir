// Affine division rounds down. The rest is one of each kind of scalar, vector and branch.
// PRINTS: -3 2 -2 -2 1 -1 -3 1 255 -1 -7 -3.5 2 nan 3 -7 18446744073709551609 10 20
func.func private @affine(%x: index, %d: index) {
  %0 = affine.apply affine_map<(d0) -> (d0 floordiv 3)>(%x)
  %1 = affine.apply affine_map<(d0) -> (d0 mod 3)>(%x)
  %2 = affine.apply affine_map<(d0) -> (d0 ceildiv 3)>(%x)
  %3 = affine.apply affine_map<(d0) -> (d0 floordiv 4)>(%x)
  %4 = affine.apply affine_map<(d0) -> (d0 mod 4)>(%x)
  %5 = affine.apply affine_map<(d0) -> (d0 ceildiv 4)>(%x)
  %6 = affine.min affine_map<(d0)[s0] -> (d0 floordiv s0, s0 - d0)>(%x)[%d]
  call @signed(%0) : (index) -> ()
  call @signed(%1) : (index) -> ()
  call @signed(%2) : (index) -> ()
  call @signed(%3) : (index) -> ()
  call @signed(%4) : (index) -> ()
  call @signed(%5) : (index) -> ()
  call @signed(%6) : (index) -> ()
  return
}

func.func private @signed(%x: index) {
  %0 = arith.index_cast %x : index to i32
  vector.print %0 : i32
  return
}

func.func private @scalars(%byte: i8, %x: index, %nan: f32) -> vector<2xf32> {
  %negative = arith.cmpi slt, %byte, %byte : i8
  %true = arith.constant true
  %not = arith.xori %negative, %true : i1
  vector.print %not : i1
  %unsigned = arith.extui %byte : i8 to i32
  vector.print %unsigned : i32
  %signed = arith.extsi %byte : i8 to i64
  vector.print %signed : i64
  %narrow = arith.index_cast %x : index to i16
  vector.print %narrow : i16
  %float = arith.sitofp %narrow : i16 to f32
  %two = arith.constant 2.0 : f32
  %half = arith.divf %float, %two : f32
  vector.print %half : f32
  %ignores = arith.maxnumf %nan, %two : f32
  vector.print %ignores : f32
  %passes = arith.maximumf %nan, %two : f32
  vector.print %passes : f32
  %whole = arith.fptosi %half : f32 to i32
  %opposite = arith.muli %whole, %whole : i32
  %root = arith.divsi %opposite, %whole : i32
  %zero = arith.constant 0 : i32
  %three = arith.subi %zero, %root : i32
  vector.print %three : i32
  %pair = vector.from_elements %two, %float : vector<2xf32>
  return %pair : vector<2xf32>
}

func.func private @branches(%c: i1) -> i32 {
  %ten = arith.constant 10 : i32
  %twenty = arith.constant 20 : i32
  cf.br ^decide
^done(%result: i32):
  return %result : i32
^decide:
  cf.cond_br %c, ^done(%ten : i32), ^done(%twenty : i32)
}

func.func @main() {
  %x = arith.constant -7 : index
  %three = arith.constant 3 : index
  call @affine(%x, %three) : (index, index) -> ()
  %byte = arith.constant 255 : i8
  %nan = arith.constant 0x7FC00000 : f32
  %pair = call @scalars(%byte, %x, %nan) : (i8, index, f32) -> vector<2xf32>
  %swapped = vector.shuffle %pair, %pair [1, 0] : vector<2xf32>, vector<2xf32>
  %first = vector.extract %swapped[0] : f32 from vector<2xf32>
  vector.print %first : f32
  vector.print %x : index

  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  scf.for %i = %c0 to %c2 step %c1 : i32 {
    %is_first = arith.cmpi eq, %i, %c0 : i32
    %0 = func.call @branches(%is_first) : (i1) -> i32
    vector.print %0 : i32
  }
  return
}
