"""Steps that change IR. Passes decide where to take them, and with which sizes."""
