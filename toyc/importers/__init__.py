"""Other projects' dialects, and their ways into toyc from Python.

    stablehlo/   what JAX prints, and `toyc.from_jax`
    torch/       what torch-mlir leaves besides linalg, and the back end for `torch.compile`
    arrays.py    what both build with

They use only `toyc.extend`, as any plug-in does, and lower to linalg, tensor and scf. None is
loaded until one of its operations is read.
"""
