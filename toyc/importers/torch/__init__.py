"""PyTorch's way in. torch-mlir lowers nearly all of a graph to linalg, and these are the rest.

operations.py                                   its dialects `tm_tensor` and `ml_program`
tm_tensor_to_loops.py, mlprogram_bufferize.py   the passes that lower those
backend.py                                      `torch.compile(model, backend="toyc")`
decompositions.py, scatters.py, windows.py      simpler operations, chosen as PyTorch traces
boundary.py                                     what is compiled, and what stands around that
views.py, to_linalg.py                          the way through torch-mlir
"""
