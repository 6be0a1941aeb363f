"""The toy dialect: what a Toy program can say, on tensors of f64. Start with `base.py`."""

from toyc.dialects.toy import (
    composites,
    elementwise,
    functions,
    gradients,
    indexing,
    io,
    maths,
    reductions,
    shaping,
    size_values,
)  # fmt: skip
from toyc.dialects.toy.base import *  # noqa: F403
from toyc.dialects.toy.composites import *  # noqa: F403
from toyc.dialects.toy.elementwise import *  # noqa: F403
from toyc.dialects.toy.functions import *  # noqa: F403
from toyc.dialects.toy.gradients import *  # noqa: F403
from toyc.dialects.toy.indexing import *  # noqa: F403
from toyc.dialects.toy.io import *  # noqa: F403
from toyc.dialects.toy.maths import *  # noqa: F403
from toyc.dialects.toy.reductions import *  # noqa: F403
from toyc.dialects.toy.shaping import *  # noqa: F403
from toyc.dialects.toy.size_values import *  # noqa: F403
from toyc.dialects.toy.types import *  # noqa: F403

MODULES = (
    composites, elementwise, functions, gradients, indexing, io, maths, reductions, shaping,
    size_values,
)  # fmt: skip
