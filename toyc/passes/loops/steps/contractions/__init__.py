"""The tiler for matrix products and their kin. Start with `micro_kernel.py`."""
