"""Reads and prints MLIR's text."""
