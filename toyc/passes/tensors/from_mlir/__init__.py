"""Spells out other people's MLIR with what Toy's passes know. No Toy program loads these."""
