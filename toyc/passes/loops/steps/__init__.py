"""The transformations of loops. The passes decide where to take them, and with which sizes."""
