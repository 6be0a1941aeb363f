"""Matrix products, convolutions and other contractions, for `affine-tile-products`.

`cost_model.py` and `tile_sizes.py` choose the numbers in `blocking.py`. `micro_kernel.py` and
`operands.py` then take the steps. Start with `micro_kernel.py`.
"""
