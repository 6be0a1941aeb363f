"""What each operation becomes in the llvm dialect. `convert-to-llvm` applies these rules."""
