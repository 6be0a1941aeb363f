"""The toy dialect: the language's operations, on tensors of f64."""

from toyc.dialects.toy import (
    comparisons,
    composites,
    compute,
    effects,
    elementwise,
    functions,
    gradients,
    groups,
    indexing,
    joining,
    maths,
    products,
    random,
    reductions,
    shaping,
    sizing,
    slices,
    structs,
)
from toyc.dialects.toy.base import ToyOp
from toyc.dialects.toy.broadcasting import Broadcasting
from toyc.dialects.toy.composites import Augment, Composite, Linspace
from toyc.dialects.toy.compute import Compute, Produce, Reduce
from toyc.dialects.toy.effects import (
    FILES,
    Clock,
    Launch,
    Load,
    Poll,
    Print,
    PrintLine,
    Save,
    Write,
)
from toyc.dialects.toy.elementwise import Elementwise, Neg
from toyc.dialects.toy.functions import (
    MASK_ARGUMENTS,
    MASK_RESULTS,
    Call,
    Func,
    JoinResults,
    Return,
    SetResult,
    Unset,
    listed_positions,
)
from toyc.dialects.toy.gradients import TAPE, Grad, NewTape, Pop, Push, Watch
from toyc.dialects.toy.groups import AsBytes, Check, Fused, IsLive, Quarantine, Yield
from toyc.dialects.toy.indexing import Gather, Part, Update
from toyc.dialects.toy.joining import Concatenate, Stack
from toyc.dialects.toy.products import MatMul
from toyc.dialects.toy.random import Random
from toyc.dialects.toy.reductions import Reduction
from toyc.dialects.toy.shaping import (
    SMALL,
    Cast,
    Constant,
    Convert,
    NewAxes,
    Reshape,
    Transpose,
    cast_to,
)
from toyc.dialects.toy.sizes import Requirement
from toyc.dialects.toy.sizing import (
    Arange,
    Assign,
    Dim,
    Fit,
    FromIndex,
    Progression,
    Provisional,
    ReshapeTo,
    SameShape,
    Stretch,
    ToBool,
    ToIndex,
    Unstretch,
    Zeros,
)
from toyc.dialects.toy.slices import ExtractSlice, InsertSlice, Slice
from toyc.dialects.toy.structs import Struct, StructAccess, StructConstant
from toyc.dialects.toy.types import UNRANKED, StructType, spell_shape, tensor

MODULES = (
    comparisons, composites, compute, effects, elementwise, functions, gradients, groups, indexing,
    joining, maths, products, random, reductions, shaping, sizing, slices, structs,
)  # fmt: skip
"""Where its operations are declared. Only those that passes name are exported here."""

__all__ = [
    "FILES",
    "MASK_ARGUMENTS",
    "MASK_RESULTS",
    "MODULES",
    "SMALL",
    "TAPE",
    "UNRANKED",
    "Arange",
    "AsBytes",
    "Assign",
    "Augment",
    "Broadcasting",
    "Call",
    "Cast",
    "Check",
    "Clock",
    "Composite",
    "Compute",
    "Concatenate",
    "Constant",
    "Convert",
    "Dim",
    "Elementwise",
    "ExtractSlice",
    "Fit",
    "FromIndex",
    "Func",
    "Fused",
    "Gather",
    "Grad",
    "InsertSlice",
    "IsLive",
    "JoinResults",
    "Launch",
    "Linspace",
    "Load",
    "MatMul",
    "Neg",
    "NewAxes",
    "NewTape",
    "Part",
    "Poll",
    "Pop",
    "Print",
    "PrintLine",
    "Produce",
    "Progression",
    "Provisional",
    "Push",
    "Quarantine",
    "Random",
    "Reduce",
    "Reduction",
    "Requirement",
    "Reshape",
    "ReshapeTo",
    "Return",
    "SameShape",
    "Save",
    "SetResult",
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
    "Unset",
    "Unstretch",
    "Update",
    "Watch",
    "Write",
    "Yield",
    "Zeros",
    "cast_to",
    "listed_positions",
    "spell_shape",
    "tensor",
]  # fmt: skip
