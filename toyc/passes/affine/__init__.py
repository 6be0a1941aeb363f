"""From tensors to buffers and loops: they lead to `-emit=mlir-affine`."""
