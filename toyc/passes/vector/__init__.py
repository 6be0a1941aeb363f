"""Passes on loops: they lead to `-emit=mlir-vector`."""
