// What mlir-runner's library prints, to the last space.
func.func private @printMemrefF64(memref<*xf64>)
func.func private @printMemrefShapeF64(memref<*xf64>) attributes {llvm.emit_c_interface}
func.func private @printMemrefI8(memref<*xi8>) attributes {llvm.emit_c_interface}
func.func private @printMemrefInd(memref<*xindex>)
func.func private @printMemref1dI32(memref<?xi32, strided<[?], offset: ?>>) attributes {llvm.emit_c_interface}
func.func private @printF32(f32)
func.func private @printF64(f64)
func.func private @printI64(i64)
func.func private @printU64(i64)
func.func private @printOpen()
func.func private @printComma()
func.func private @printClose()
func.func private @printNewline()
func.func private @rtclock() -> f64

memref.global @cube : memref<2x1x3xf64> = dense<[[[1.0, 0x7FF0000000000000, 1.0e10]], [[0.1, -0.0, 1.23456789]]]>
memref.global @letters : memref<2xi8> = dense<[65, 122]>
memref.global @one : memref<index> = dense<-1>
memref.global @pair : memref<2xi32> = dense<[-3, 4]>

func.func @main() {
  %before = call @rtclock() : () -> f64
  %cube = memref.get_global @cube : memref<2x1x3xf64>
  %0 = memref.cast %cube : memref<2x1x3xf64> to memref<*xf64>
  call @printMemrefF64(%0) : (memref<*xf64>) -> ()
  call @printMemrefShapeF64(%0) : (memref<*xf64>) -> ()
  %letters = memref.get_global @letters : memref<2xi8>
  %1 = memref.cast %letters : memref<2xi8> to memref<*xi8>
  call @printMemrefI8(%1) : (memref<*xi8>) -> ()
  %one = memref.get_global @one : memref<index>
  %2 = memref.cast %one : memref<index> to memref<*xindex>
  call @printMemrefInd(%2) : (memref<*xindex>) -> ()
  %pair = memref.get_global @pair : memref<2xi32>
  %3 = memref.cast %pair : memref<2xi32> to memref<?xi32, strided<[?], offset: ?>>
  call @printMemref1dI32(%3) : (memref<?xi32, strided<[?], offset: ?>>) -> ()

  %small = arith.constant 1.5e-7 : f32
  %large = arith.constant 1234567.0 : f64
  %minus = arith.constant -2 : i64
  call @printOpen() : () -> ()
  call @printF32(%small) : (f32) -> ()
  call @printComma() : () -> ()
  call @printF64(%large) : (f64) -> ()
  call @printI64(%minus) : (i64) -> ()
  call @printComma() : () -> ()
  call @printU64(%minus) : (i64) -> ()
  call @printClose() : () -> ()
  call @printNewline() : () -> ()
  %after = call @rtclock() : () -> f64
  %has_passed = arith.cmpf ogt, %after, %before : f64


  %anything = llvm.mlir.undef : f64
  %chosen = arith.select %has_passed, %large, %anything : f64
  call @printF64(%chosen) : (f64) -> ()
  return
}
