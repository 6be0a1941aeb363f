"""Reverse-mode differentiation: the backward sweep, and the values that it needs from before."""
