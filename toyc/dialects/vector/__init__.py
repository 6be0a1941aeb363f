"""Vectors of one axis. Arithmetic on them is in `arith` and `math`."""

from toyc.dialects.vector.lanes import *  # noqa: F403
from toyc.dialects.vector.shorthand import *  # noqa: F403
