"""The one public door to the compiler: for plug-ins, and for working with IR from Python.

Operations are declared exactly as the built-in ones are. Every name here is a promise, and is in
the reference page.
"""

from toyc.analysis.aliases import may_alias
from toyc.analysis.dataflow import Lattice, solve
from toyc.analysis.dependences import dependence
from toyc.analysis.effects import effects_within
from toyc.analysis.ranges import Ranges
from toyc.dialects.formula import AtMost, Formula
from toyc.dialects.structured import Reader
from toyc.dialects.toy.elementwise import Binary, Elementwise, Unary
from toyc.dialects.toy.reductions import Reduction
from toyc.dialects.toy.tensors import Tensor
from toyc.explorer.explanation import Explanation
from toyc.extend.building import (
    add_for,
    add_function,
    add_if,
    add_loop,
    add_while,
    constant,
    inline,
    load,
    location,
    parse_type,
    store,
)
from toyc.extend.conversion import lower_dialect, parts_of
from toyc.extend.declaring import compiler_pass, dialect_type, made_by, rewrite_set
from toyc.extend.dialects import (
    affine,
    arith,
    cf,
    func,
    linalg,
    math,
    memref,
    scf,
    tensor,
    toy,
    vector,
)
from toyc.extend.modules import explain, new_module, parse, run_passes, use_openmp, verify
from toyc.extend.parameters import ParametricAttribute, ParametricType
from toyc.extend.scheduling import (
    coalesce,
    distribute,
    divide,
    fuse,
    interchange,
    keep_results,
    loops_in,
    mark_unordered,
    mirror,
    pack,
    pad,
    parallelize,
    precompute,
    prefetch,
    promote,
    split_reduction,
    tile,
    transpose,
    unroll,
    vectorize,
    version,
)
from toyc.ir import Block, Builder, Module, Operation, Region, Value
from toyc.ir.affine_expr import AffineExpr, AffineMap
from toyc.ir.attributes import Dense, Number
from toyc.ir.builtin import Symbol, Yield
from toyc.ir.dominance import Dominance
from toyc.ir.effects import Effects
from toyc.ir.fields import Bodies, Body, Constraint, Field, Operand, Operands
from toyc.ir.interfaces import DestinationStyle, RegionBranch, ViewLike
from toyc.ir.properties import Attr, Choice, Flag, Float, Int, Ints, SymbolUse, Text
from toyc.ir.registry import rewrite
from toyc.ir.text.parser import Draft, Parser
from toyc.ir.text.printer import Printer
from toyc.ir.types import (
    Attribute,
    FloatType,
    IntegerType,
    MemRefType,
    SignedOrUnsignedType,
    TensorType,
    Type,
    VectorType,
)
from toyc.passes.common.emitter import Emitter
from toyc.passes.common.sorting import add_sort
from toyc.passes.context import Context
from toyc.passes.loops.steps.step import ScheduleError
from toyc.passes.tensors.checks.formulas import FormulaReader
from toyc.support.diagnostics import ToyError

__all__ = [
    "AffineExpr", "AffineMap", "AtMost", "Attr", "Attribute", "Binary", "Block", "Bodies", "Body",
    "Builder", "Choice", "Constraint", "Context", "Dense", "DestinationStyle", "Dominance", "Draft",
    "Effects", "Elementwise", "Emitter", "Explanation", "Field", "Flag", "Float", "FloatType",
    "Formula", "FormulaReader", "Int", "IntegerType", "Ints", "Lattice", "MemRefType", "Module",
    "Number", "Operand", "Operands", "Operation", "ParametricAttribute", "ParametricType", "Parser",
    "Printer", "Ranges", "Reader", "Reduction", "Region", "RegionBranch", "ScheduleError",
    "SignedOrUnsignedType", "Symbol", "SymbolUse", "Tensor", "TensorType", "Text", "ToyError",
    "Type", "Unary", "Value", "VectorType", "ViewLike", "Yield", "add_for", "add_function",
    "add_if", "add_loop", "add_sort", "add_while", "affine", "arith", "cf", "coalesce",
    "compiler_pass", "constant", "dependence", "dialect_type", "distribute", "divide",
    "effects_within", "explain", "func", "fuse", "inline", "interchange", "keep_results", "linalg",
    "load", "location", "loops_in", "lower_dialect", "made_by", "mark_unordered", "math",
    "may_alias", "memref", "mirror", "new_module", "pack", "pad", "parallelize", "parse",
    "parse_type", "parts_of", "precompute", "prefetch", "promote", "rewrite", "rewrite_set",
    "run_passes", "scf", "solve", "split_reduction", "store", "tensor", "tile", "toy", "transpose",
    "unroll", "use_openmp", "vector", "vectorize", "verify", "version",
]  # fmt: skip
