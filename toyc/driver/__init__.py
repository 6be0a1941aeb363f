"""One compilation: its settings, its plug-ins, and the steps from source to machine code."""
