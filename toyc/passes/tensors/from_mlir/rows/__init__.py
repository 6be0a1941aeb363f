"""Unrolls vectors of several axes into rows. Start with `vector_unroll_to_rows.py`."""
