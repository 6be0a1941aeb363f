"""What each operation becomes in the llvm dialect. `convert-to-llvm` applies these rules."""

from toyc.transforms.llvm import arithmetic, control, memory, runtime_calls, views

RULES = (arithmetic, control, memory, runtime_calls, views)
