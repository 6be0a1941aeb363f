"""From the llvm dialect to machine code. llvmlite is used here and nowhere else."""
