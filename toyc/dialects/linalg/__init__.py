"""Loop nests that are given by their subscripts, on tensors or on buffers. Start with `base.py`."""

from toyc.dialects.linalg.base import *  # noqa: F403
from toyc.dialects.linalg.generic import *  # noqa: F403
from toyc.dialects.linalg.named import OPERATIONS as OPERATIONS
