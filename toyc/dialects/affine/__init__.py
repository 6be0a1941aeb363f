"""Loops and memory accesses whose bounds and subscripts are affine expressions.

That restriction is what lets an analysis tell which elements each iteration touches.
"""

from toyc.dialects.affine.loops import *  # noqa: F403
from toyc.dialects.affine.shorthand import *  # noqa: F403
