"""The toy dialect: the language's operations, on tensors of f64."""

from toyc.dialects.toy.base import Dim, Index, Reader, Requirement, Size, Sizes, ToyOp, sizes_of
from toyc.dialects.toy.elementwise import Add, Div, Elementwise, Maximum, Minimum, Mul, Neg, Sub
from toyc.dialects.toy.functions import Call, Func, Print, Return
from toyc.dialects.toy.groups import Check, Fused, Yield
from toyc.dialects.toy.reductions import Max, Min, Reduction, Sum
from toyc.dialects.toy.shaping import SMALL, Cast, Constant, Reshape, Transpose, cast_to
from toyc.dialects.toy.structs import STRUCT_SYNTAX, Struct, StructAccess, StructConstant
from toyc.dialects.toy.types import UNRANKED, StructType, spell_shape, tensor

__all__ = [
    "SMALL", "STRUCT_SYNTAX", "UNRANKED", "Add", "Call", "Cast", "Check", "Constant", "Dim", "Div",
    "Elementwise", "Func", "Fused", "Index", "Max", "Maximum", "Min", "Minimum", "Mul", "Neg",
    "Print", "Reader", "Reduction", "Requirement", "Reshape", "Return", "Size", "Sizes", "Struct",
    "StructAccess", "StructConstant", "StructType", "Sub", "Sum", "ToyOp", "Transpose", "Yield",
    "cast_to", "sizes_of", "spell_shape", "tensor",
]  # fmt: skip
