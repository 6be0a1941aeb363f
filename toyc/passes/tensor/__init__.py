"""Checks and fusion, while values are still immutable: they lead to `-emit=mlir-tensor`."""
