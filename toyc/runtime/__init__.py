"""What compiled code calls, and what calls it.

The hooks of `toyc.dialects.abi` are written in LLVM IR, in two forms. `hosted.ll` runs inside
Python, and needs only ISO C and CPython's API. `standalone.ll` needs only the C library. Both use
the allocator in `buffers.ll`, which gets its memory from `blocks.ll`. `arrays.ll` and `results.ll`
add NumPy arrays to the hosted form, and `threads.ll` a pool of threads.
"""
