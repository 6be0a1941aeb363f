"""The one public door to the compiler: for plug-ins, and for working with IR from Python.

Operations are declared exactly as the built-in ones are. Every name here is a promise, and is in
the reference page.
"""

from toyc.analysis.aliases import may_alias
from toyc.analysis.dataflow import Lattice, solve
from toyc.analysis.dependences import dependence
from toyc.analysis.effects import effects_within
from toyc.analysis.ranges import Ranges
from toyc.dialects import affine, arith, cf, func, math, memref, scf, vector
from toyc.dialects.formula import AtMost, Formula
from toyc.dialects.structured import Reader
from toyc.dialects.toy.elementwise import Binary, Elementwise, Unary
from toyc.dialects.toy.reductions import Reduction
from toyc.dialects.toy.tensors import Tensor
from toyc.extend.building import (
    add_function,
    add_loop,
    constant,
    load,
    new_module,
    parse_type,
    store,
)
from toyc.extend.declaring import compiler_pass, dialect_type, lower_dialect, made_by
from toyc.extend.modules import parse, run_passes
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
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.affine_expr import AffineExpr, AffineMap
from toyc.ir.dominance import Dominance
from toyc.ir.fields import Constraint, Operand
from toyc.ir.properties import Choice, Int
from toyc.ir.registry import rewrite
from toyc.ir.types import Type
from toyc.passes.context import Context
from toyc.passes.loops.steps.step import ScheduleError
from toyc.passes.tensors.checks.formulas import FormulaReader
from toyc.support.diagnostics import ToyError

__all__ = [
    "AffineExpr", "AffineMap", "AtMost", "Binary", "Builder", "Choice", "Constraint", "Context",
    "Dominance", "Elementwise", "Formula", "FormulaReader", "Int", "Lattice", "Module", "Operand",
    "Operation", "Ranges", "Reader", "Reduction", "ScheduleError", "Tensor", "ToyError", "Type",
    "Unary", "Value", "add_function", "add_loop", "affine", "arith", "cf", "coalesce",
    "compiler_pass", "constant", "dependence", "dialect_type", "distribute", "divide",
    "effects_within", "func", "fuse", "interchange", "keep_results", "load", "loops_in",
    "lower_dialect", "made_by", "mark_unordered", "math", "may_alias", "memref", "mirror",
    "new_module", "pack", "pad", "parallelize", "parse", "parse_type", "precompute", "prefetch",
    "promote", "rewrite", "run_passes", "scf", "solve", "split_reduction", "store", "tile",
    "transpose", "unroll", "vector", "vectorize", "version",
]  # fmt: skip
