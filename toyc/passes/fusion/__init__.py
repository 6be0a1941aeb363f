"""Which operations on tensors share a loop nest."""
