"""The tutorial's passes on the toy dialect: they lead to `-emit=mlir -opt`."""
