"""The operations of each stage. Apart from `toy`, each dialect is a subset of MLIR's own."""
