"""A small copy of MLIR's core: the data structures, their text, a verifier and a rewriter."""
