memref.global "private" @table : memref<3x5xf32> =
    dense<[[1.0, 2.0, 3.0, 4.0, 5.0], [6.0, 7.0, 8.0, 9.0, 10.0], [11.0, 12.0, 13.0, 14.0, 15.0]]>

func.func private @printMemrefF32(memref<*xf32>)

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant -0.5 : f32
  %a = memref.get_global @table : memref<3x5xf32>
  %three = vector.create_mask %c3 : vector<4xi1>
  %two = vector.constant_mask [2] : vector<4xi1>
  %steps = vector.step : vector<4xindex>
  vector.print %three : vector<4xi1>
  vector.print %steps : vector<4xindex>

  %inside = vector.transfer_read %a[%c1, %c1], %pad {in_bounds = [true]} : memref<3x5xf32>, vector<4xf32>
  %past = vector.transfer_read %a[%c0, %c3], %pad : memref<3x5xf32>, vector<4xf32>
  %down = vector.transfer_read %a[%c0, %c1], %pad {permutation_map = affine_map<(i, j) -> (i)>}
      : memref<3x5xf32>, vector<4xf32>
  %same = vector.transfer_read %a[%c1, %c3], %pad
      {in_bounds = [true], permutation_map = affine_map<(i, j) -> (0)>} : memref<3x5xf32>, vector<4xf32>
  %some = vector.transfer_read %a[%c1, %c0], %pad, %two : memref<3x5xf32>, vector<4xf32>
  %masked = vector.mask %three {
    vector.transfer_read %a[%c0, %c0], %pad : memref<3x5xf32>, vector<4xf32>
  } : vector<4xi1> -> vector<4xf32>
  %fused = vector.fma %inside, %past, %down : vector<4xf32>
  vector.print %fused : vector<4xf32>
  vector.print %same : vector<4xf32>
  vector.print %some : vector<4xf32>
  vector.print %masked : vector<4xf32>

  vector.transfer_write %fused, %a[%c0, %c3] : vector<4xf32>, memref<3x5xf32>
  vector.transfer_write %same, %a[%c1, %c0] {permutation_map = affine_map<(i, j) -> (i)>}
      : vector<4xf32>, memref<3x5xf32>
  vector.mask %two { vector.transfer_write %past, %a[%c1, %c1] : vector<4xf32>, memref<3x5xf32> } : vector<4xi1>
  %shown = memref.cast %a : memref<3x5xf32> to memref<*xf32>
  call @printMemrefF32(%shown) : (memref<*xf32>) -> ()

  %old = arith.constant dense<[1.0, 2.0, 3.0, 4.0, 5.0]> : tensor<5xf32>
  %new = vector.transfer_write %down, %old[%c3] : vector<4xf32>, tensor<5xf32>
  %back = vector.transfer_read %new[%c1], %pad : tensor<5xf32>, vector<6xf32>
  vector.print %back : vector<6xf32>

  // In any other order than the lanes', the 1 would survive.
  %cancelling = arith.constant dense<[1.0, 1.0e30, -1.0e30]> : vector<3xf32>
  %sum = vector.reduction <add>, %cancelling, %pad : vector<3xf32> into f32
  %least = vector.mask %two { vector.reduction <minimumf>, %some : vector<4xf32> into f32 }
      : vector<4xi1> -> f32
  %integers = arith.constant dense<[3, -7, 12, 5]> : vector<4xi16>
  %greatest = vector.reduction <maxui>, %integers : vector<4xi16> into i16
  %product = vector.reduction <mul>, %integers : vector<4xi16> into i16
  %changed = vector.insert %product, %integers[%c3] : i16 into vector<4xi16>
  %lane = vector.extract %changed[%c1] : i16 from vector<4xi16>
  vector.print %sum : f32 punctuation <comma>
  vector.print %least : f32 punctuation <no_punctuation>
  vector.print punctuation <open>
  vector.print %greatest : i16 punctuation <close>
  vector.print str "100% {} done\n"
  vector.print %changed : vector<4xi16>
  vector.print %lane : i16
  return
}
