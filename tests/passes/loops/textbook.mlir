// RUN: toyc-opt %s --affine-loop-tile="tile-size=4" | FileCheck %s --check-prefix=TILE
// RUN: toyc-opt %s --affine-loop-unroll="unroll-factor=3" | FileCheck %s --check-prefix=UNROLL
// RUN: toyc-opt %s --affine-loop-invariant-code-motion | FileCheck %s --check-prefix=MOTION
// RUN: toyc-opt %s --affine-scalrep | FileCheck %s --check-prefix=SCALARS

// TILE-LABEL: @free
// TILE-NEXT: affine.for %{{.*}} = 0 to 8 step 4
// TILE-NEXT: affine.for %{{.*}} = 0 to 7 step 4
// TILE-NEXT: affine.for
// TILE-NEXT: affine.for %{{.*}} to min
// UNROLL-LABEL: @free
// UNROLL: affine.for %{{.*}} = 0 to 6 step 3
// UNROLL-COUNT-3: affine.store
// UNROLL: affine.for %{{.*}} = 6 to 7
// MOTION-LABEL: @free
// MOTION-NEXT: arith.mulf
// MOTION-NEXT: affine.for
// MOTION-NEXT: affine.load
// MOTION-NEXT: arith.addf
// MOTION-NEXT: affine.for
func.func @free(%a: memref<8x7xf64> {llvm.noalias}, %b: memref<8xf64>, %x: f64) {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 7 {
      %square = arith.mulf %x, %x : f64
      %y = affine.load %b[%i] : memref<8xf64>
      %sum = arith.addf %square, %y : f64
      affine.store %sum, %a[%i, %j] : memref<8x7xf64>
    }
  }
  return
}

// TILE-LABEL: @bound
// TILE-NOT: step
// TILE: return
// MOTION-LABEL: @bound
// MOTION-COUNT-2: affine.for
// MOTION-NEXT: affine.load
// MOTION-NEXT: affine.load
func.func @bound(%a: memref<9x9xf64>) {
  affine.for %i = 1 to 9 {
    affine.for %j = 0 to 8 {
      %corner = affine.load %a[1, 1] : memref<9x9xf64>
      %x = affine.load %a[%i - 1, %j + 1] : memref<9x9xf64>
      %sum = arith.addf %corner, %x : f64
      affine.store %sum, %a[%i, %j] : memref<9x9xf64>
    }
  }
  return
}

// SCALARS-LABEL: @forwarding
// SCALARS-NEXT: affine.store %arg3, %arg0[symbol(%arg1)]
// SCALARS-NEXT: affine.store %arg4, %arg0[symbol(%arg1) + 1]
// SCALARS-NEXT: affine.store %arg4, %arg0[symbol(%arg2)]
// SCALARS-NEXT: %[[AGAIN:.*]] = affine.load
// SCALARS-NEXT: affine.for
// SCALARS-NEXT: affine.load
// SCALARS: return %arg3, %[[AGAIN]], %[[AGAIN]]
func.func @forwarding(%a: memref<8xf64>, %i: index, %j: index, %x: f64, %y: f64) -> (f64, f64, f64) {
  affine.store %y, %a[symbol(%i)] : memref<8xf64>
  affine.store %x, %a[symbol(%i)] : memref<8xf64>
  affine.store %y, %a[symbol(%i) + 1] : memref<8xf64>
  %stored = affine.load %a[symbol(%i)] : memref<8xf64>
  affine.store %y, %a[symbol(%j)] : memref<8xf64>
  %maybe_changed = affine.load %a[symbol(%i)] : memref<8xf64>
  %again = affine.load %a[symbol(%i)] : memref<8xf64>
  affine.for %k = 0 to 8 {
    %now = affine.load %a[symbol(%i)] : memref<8xf64>
    %twice = arith.addf %now, %now : f64
    affine.store %twice, %a[%k] : memref<8xf64>
  }
  return %stored, %maybe_changed, %again : f64, f64, f64
}
