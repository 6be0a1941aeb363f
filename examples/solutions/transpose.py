"""A transpose walks down the columns of one matrix. In a small tile, those stay in the cache."""

from toyc import extend


@extend.compiler_pass()
def schedule(module, context):
    """Cut the nest into tiles of 16 x 16, and share the rows of tiles among threads."""
    rows_of_tiles, *_ = extend.tile(extend.loops_in(module), [16, 16])
    extend.parallelize(rows_of_tiles)
