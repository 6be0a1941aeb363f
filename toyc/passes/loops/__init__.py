"""Passes that restructure affine loops for caches, vectors and threads."""
