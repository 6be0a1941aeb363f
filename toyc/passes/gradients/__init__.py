"""Differentiation, and lowering the tapes that it makes."""
