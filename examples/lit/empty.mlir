// RUN: toyc %s --plugin %answer | FileCheck %s

// A loop that never runs has no first iteration.
// CHECK-NOT: 4
// CHECK:     done
func.func @main() {
  affine.for %i = 4 to 4 {
    vector.print %i : index
  }
  vector.print str "done\n"
  return
}
