"""What each operation of MLIR needs of its operands, and how to test that cheaply while running."""
