"""Functions such as `exp`, spelled out as arithmetic that works on vectors."""
