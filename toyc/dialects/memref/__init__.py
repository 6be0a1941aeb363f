"""Buffers, and views of them."""

from toyc.dialects.memref.buffers import *  # noqa: F403
from toyc.dialects.memref.views import *  # noqa: F403
