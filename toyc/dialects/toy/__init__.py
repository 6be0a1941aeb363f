"""The toy dialect: the language's operations, on tensors of f64."""

from toyc.dialects.toy import (
    compute,
    effects,
    elementwise,
    functions,
    groups,
    indexing,
    maths,
    random,
    reductions,
    shaping,
    sizing,
    slices,
    structs,
)
from toyc.dialects.toy.base import ToyOp
from toyc.dialects.toy.compute import Compute, Produce, Reduce
from toyc.dialects.toy.effects import FILES, Clock, Launch, Load, Poll, Print, Save, Write
from toyc.dialects.toy.elementwise import Elementwise, Neg
from toyc.dialects.toy.functions import (
    MASK_ARGUMENTS,
    MASK_RESULTS,
    Call,
    Func,
    Return,
    listed_positions,
)
from toyc.dialects.toy.groups import AsBytes, Check, Fused, Yield
from toyc.dialects.toy.indexing import Gather, Part, Stack, Update
from toyc.dialects.toy.random import Random
from toyc.dialects.toy.reductions import MatMul, Reduction
from toyc.dialects.toy.shaping import SMALL, Cast, Constant, Convert, Reshape, Transpose, cast_to
from toyc.dialects.toy.sizes import Requirement
from toyc.dialects.toy.sizing import (
    Arange,
    Assign,
    Dim,
    FromIndex,
    Progression,
    Provisional,
    ReshapeTo,
    Stretch,
    ToBool,
    ToIndex,
    Zeros,
)
from toyc.dialects.toy.slices import ExtractSlice, InsertSlice, Slice
from toyc.dialects.toy.structs import Struct, StructAccess, StructConstant
from toyc.dialects.toy.types import UNRANKED, StructType, spell_shape, tensor

MODULES = (
    compute, effects, elementwise, functions, groups, indexing, maths, random, reductions, shaping,
    sizing, slices, structs,
)  # fmt: skip
"""Where its operations are declared. Only those that passes name are exported here."""

__all__ = [
    "FILES",
    "MASK_ARGUMENTS",
    "MASK_RESULTS",
    "MODULES",
    "SMALL",
    "UNRANKED",
    "Arange",
    "AsBytes",
    "Assign",
    "Call",
    "Cast",
    "Check",
    "Clock",
    "Compute",
    "Constant",
    "Convert",
    "Dim",
    "Elementwise",
    "ExtractSlice",
    "FromIndex",
    "Func",
    "Fused",
    "Gather",
    "InsertSlice",
    "Launch",
    "Load",
    "MatMul",
    "Neg",
    "Part",
    "Poll",
    "Print",
    "Produce",
    "Progression",
    "Provisional",
    "Random",
    "Reduce",
    "Reduction",
    "Requirement",
    "Reshape",
    "ReshapeTo",
    "Return",
    "Save",
    "Slice",
    "Stack",
    "Stretch",
    "Struct",
    "StructAccess",
    "StructConstant",
    "StructType",
    "ToBool",
    "ToIndex",
    "ToyOp",
    "Transpose",
    "Update",
    "Write",
    "Yield",
    "Zeros",
    "cast_to",
    "listed_positions",
    "spell_shape",
    "tensor",
]  # fmt: skip
