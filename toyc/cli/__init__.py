"""The commands `toyc` and `toyc-opt`, the REPL and the sample runner."""
