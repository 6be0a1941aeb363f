"""From tensors to memory: where each buffer lives, and how it is laid out."""
