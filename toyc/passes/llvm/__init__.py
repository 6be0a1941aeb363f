"""From loops to branches and pointers: they lead to `-emit=mlir-llvm`."""
