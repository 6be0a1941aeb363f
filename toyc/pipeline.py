"""The one table of stages and passes. `-emit`, `-opt`, timing, dumps and `toyc-opt` all read it."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from toyc.context import Context
from toyc.dialects import (
    affine,
    arith,
    bufferization,
    cf,
    func,
    linalg,
    llvm,
    math,
    memref,
    scf,
    shape,
    tensor,
    toy,
    vector,
)
from toyc.dialects.toy import rewrites
from toyc.dialects.unsupported import UNSUPPORTED
from toyc.ir import builtin
from toyc.ir.builtin import Module
from toyc.ir.registry import Registry
from toyc.passes.buffers import (
    buffer_hoisting,
    normalize_memrefs,
    one_shot_bufferize,
    promote_buffers_to_stack,
    widen_boolean_buffers,
)
from toyc.passes.checks import shape_inline_assuming, toy_guard, toy_insert_checks, toy_insert_polls
from toyc.passes.cleanup import canonicalize, cse
from toyc.passes.expansion import (
    affine_expand_ops,
    arith_expand,
    link_runner_utils,
    scf_parallel_to_for,
    vector_expand_ops,
)
from toyc.passes.fusion import (
    toy_flatten,
    toy_fuse,
    toy_fuse_extracts,
    toy_fuse_siblings,
    toy_group,
    toy_join_sums,
    toy_version_broadcasts,
)
from toyc.passes.gradients import toy_differentiate, toy_lower_tapes
from toyc.passes.linalg import (
    convert_elementwise_to_linalg,
    convert_linalg_to_loops,
    convert_linalg_to_toy,
    convert_tensor_to_linalg,
    linalg_generalize_named_ops,
)
from toyc.passes.loops import (
    affine_block_sums,
    affine_hoist_bounds,
    affine_loop_coalescing,
    affine_loop_fusion,
    affine_loop_interchange,
    affine_loop_unroll_jam,
    affine_mark_independent,
    affine_parallelize,
    affine_prefetch,
    affine_scalrep,
    affine_super_vectorize,
    affine_tile_columns,
    affine_tile_products,
    affine_tile_transposes,
    affine_version_overlaps,
    raise_scf_to_affine,
)
from toyc.passes.lowering import (
    convert_parallel_to_launch,
    convert_scf_to_cf,
    convert_to_llvm,
    lower_affine,
    toy_to_affine,
)
from toyc.passes.outlining import func_split, toy_outline_kernels
from toyc.passes.scalars import (
    math_expand_ops,
    mem2reg,
    toy_count_in_integers,
    toy_reduce_strength,
    toy_scalarize,
)
from toyc.passes.specialization import inline, toy_read_files, toy_shape_inference, toy_to_func
from toyc.transforms import llvm as to_llvm
from toyc.transforms import size_rewrites

DIALECTS = (
    builtin, *toy.MODULES, func, arith, math, tensor, shape, bufferization, memref, affine, scf,
    vector, cf, linalg, *llvm.MODULES,
)  # fmt: skip


def standard_registry() -> Registry:
    registry = Registry(*DIALECTS, rewrites, size_rewrites, *to_llvm.RULES)
    registry.unsupported = UNSUPPORTED
    return registry


class PassSource(Protocol):
    """A pass's module, or a plug-in's function dressed as one."""

    __name__: str

    def run(self, module: Module, context: Context) -> None: ...


class Pass:
    """One row of the table.

    `optimised` says at which level it runs, where `None` is both. `chapter` is the first chapter of
    the tutorial that has it. Without an `optional` pass, programs still run.
    """

    def __init__(
        self,
        source: PassSource,
        optimised: bool | None = None,
        chapter: int = 5,
        optional: bool = False,
    ) -> None:
        self.source = source
        self.optimised = optimised
        self.chapter = chapter
        self.optional = optional
        self.flag = source.__name__.rpartition(".")[2].replace("_", "-")
        self.summary = (source.__doc__ or "").strip().partition("\n")[0]
        self.options: dict[str, str] = getattr(source, "OPTIONS", {})

    def run(self, module: Module, context: Context) -> None:
        self.source.run(module, context)


Table = dict[str, list[Pass]]

TABLE: Table = {
    "mlir": [
        Pass(inline, optimised=True, chapter=4),
        Pass(toy_read_files, optimised=True, chapter=4),
        Pass(canonicalize, optimised=True, chapter=3),
        Pass(toy_shape_inference, optimised=True, chapter=4),
        Pass(toy_differentiate, optimised=True, chapter=4),
        Pass(canonicalize, optimised=True, chapter=4),
        Pass(cse, optimised=True, chapter=4, optional=True),
    ],
    "mlir-tensor": [
        Pass(inline, optimised=False),
        Pass(toy_read_files, optimised=False),
        Pass(canonicalize, optimised=False),
        Pass(toy_shape_inference, optimised=False),
        Pass(toy_differentiate, optimised=False),
        Pass(toy_reduce_strength, optimised=True, optional=True),
        Pass(toy_count_in_integers, optimised=True, optional=True),
        Pass(toy_insert_polls),
        Pass(toy_lower_tapes),
        Pass(toy_to_func),
        Pass(affine_expand_ops),
        Pass(scf_parallel_to_for),
        Pass(vector_expand_ops),
        Pass(convert_tensor_to_linalg),
        Pass(convert_elementwise_to_linalg),
        Pass(linalg_generalize_named_ops),
        Pass(arith_expand),
        Pass(convert_linalg_to_toy),
        Pass(convert_linalg_to_loops),
        Pass(toy_insert_checks),
        Pass(canonicalize),
        Pass(toy_fuse_extracts, optimised=True, optional=True),
        Pass(toy_join_sums, optimised=True, optional=True),
        Pass(toy_scalarize, optimised=True, optional=True),
        Pass(toy_fuse, optimised=True, optional=True),
        Pass(toy_fuse_siblings, optimised=True, optional=True),
        Pass(toy_guard),
    ],
    "mlir-affine": [
        Pass(toy_group),
        Pass(one_shot_bufferize),
        Pass(link_runner_utils),
        Pass(toy_version_broadcasts, optimised=True, optional=True),
        Pass(toy_flatten, optimised=True, optional=True),
        Pass(toy_outline_kernels),
        Pass(toy_to_affine),
        Pass(buffer_hoisting, optional=True),
        Pass(canonicalize),
        Pass(cse, optional=True),
    ],
    "mlir-vector": [
        Pass(shape_inline_assuming),
        Pass(raise_scf_to_affine, optimised=True, optional=True),
        Pass(mem2reg, optimised=True, optional=True),
        Pass(affine_hoist_bounds, optimised=True, optional=True),
        Pass(affine_version_overlaps, optimised=True, optional=True),
        Pass(affine_loop_interchange, optimised=True, optional=True),
        Pass(affine_scalrep, optimised=True, optional=True),
        Pass(affine_mark_independent, optimised=True, optional=True),
        Pass(affine_loop_fusion, optimised=True, optional=True),
        Pass(widen_boolean_buffers, optimised=True, optional=True),
        Pass(affine_loop_coalescing, optimised=True, optional=True),
        Pass(affine_tile_products, optimised=True, optional=True),
        Pass(affine_loop_coalescing, optimised=True, optional=True),
        Pass(affine_tile_columns, optimised=True, optional=True),
        Pass(affine_tile_transposes, optimised=True, optional=True),
        Pass(normalize_memrefs),
        Pass(affine_parallelize, optimised=True, optional=True),
        Pass(affine_super_vectorize, optimised=True, optional=True),
        Pass(affine_loop_unroll_jam, optimised=True, optional=True),
        Pass(affine_prefetch, optimised=True, optional=True),
        Pass(affine_block_sums, optimised=True, optional=True),
        Pass(cse, optimised=True, optional=True),
        Pass(math_expand_ops, optimised=True, optional=True),
        Pass(func_split, optional=True),
        Pass(promote_buffers_to_stack, optimised=True, optional=True),
    ],
    "mlir-llvm": [
        Pass(lower_affine, chapter=6),
        Pass(cse, optimised=True, chapter=6, optional=True),
        Pass(convert_parallel_to_launch, chapter=6, optional=True),
        Pass(convert_scf_to_cf, chapter=6),
        Pass(convert_to_llvm, chapter=6),
    ],
}
"""Each stage of IR, and the passes that lead to it from the one before."""


class Before(NamedTuple):
    """A constraint on the table: wherever both run, `first` has run before `second` first does."""

    first: str
    second: str
    reason: str


# fmt: off
ORDER = [
    Before("inline", "toy-read-files", "a function that is never called must read no file"),
    Before("inline", "toy-shape-inference", "only a copy of a function has shapes of its own"),
    Before("toy-read-files", "toy-shape-inference", "a file's shape is known once it is read"),
    Before("canonicalize", "toy-shape-inference", "it takes structs apart, which hide shapes"),
    Before("toy-shape-inference", "toy-differentiate", "a rule sums over what was broadcast"),
    Before("toy-differentiate", "toy-reduce-strength", "a derivative has powers of its own"),
    Before("toy-differentiate", "toy-lower-tapes", "a tape can be differentiated, its storage not"),
    Before("toy-insert-polls", "toy-lower-tapes", "a tape's length says nothing of a step's cost"),
    Before("toy-lower-tapes", "toy-insert-checks", "it reshapes what it stores"),
    Before("toy-shape-inference", "toy-count-in-integers", "only rank 0 can be an integer"),
    Before("toy-shape-inference", "toy-insert-polls", "an iteration's cost comes from its sizes"),
    Before("toy-shape-inference", "toy-to-func", "a `func.func` cannot be generic"),
    Before("toy-count-in-integers", "toy-insert-checks", "an integer needs no test for a fraction"),
    Before("toy-insert-polls", "toy-to-func", "afterwards Toy's loops look like hand-written ones"),
    Before("convert-elementwise-to-linalg", "arith-expand", "its rules take no tensors"),
    Before("arith-expand", "convert-linalg-to-toy", "a formula's operations have one result"),
    Before("convert-tensor-to-linalg", "convert-linalg-to-toy", "it makes more of linalg"),
    Before("convert-linalg-to-toy", "convert-linalg-to-loops", "loops would not fuse"),
    Before("convert-linalg-to-toy", "toy-fuse", "only a formula has an `element` rule"),
    Before("one-shot-bufferize", "link-runner-utils", "only a buffer has strides to print"),
    Before("toy-insert-checks", "toy-scalarize", "what can still fail has to stay a toy operation"),
    Before("toy-insert-checks", "toy-fuse", "a group runs later than its members stood"),
    Before("toy-insert-checks", "toy-fuse-extracts", "it makes the `tensor.extract` operations"),
    Before("toy-fuse-extracts", "toy-fuse", "a tensor that is subscripted would be stored"),
    Before("toy-reduce-strength", "toy-fuse", "a product fuses where a costly power would not"),
    Before("toy-version-broadcasts", "toy-flatten", "only a group that never broadcasts is flat"),
    Before("toy-join-sums", "toy-fuse", "no sum down columns fuses into another"),
    Before("toy-scalarize", "toy-fuse", "a number that is in a register needs no group"),
    Before("toy-fuse", "toy-fuse-siblings", "it joins whole groups"),
    Before("toy-fuse-siblings", "toy-guard", "nothing fuses across the border of a region"),
    Before("toy-group", "one-shot-bufferize", "it knows groups, and no operation that computes"),
    Before("one-shot-bufferize", "toy-flatten", "only a buffer can be viewed flat for nothing"),
    Before("one-shot-bufferize", "toy-outline-kernels", "a kernel is passed its output buffers"),
    Before("toy-flatten", "toy-outline-kernels", "more kernels are alike once they are flat"),
    Before("toy-outline-kernels", "toy-to-affine", "an affine bound must be a function's symbol"),
    Before("toy-to-affine", "mem2reg", "it makes the accumulators"),
    Before("cse", "affine-loop-fusion", "equal bounds must be the same value"),
    Before("shape-inline-assuming", "mem2reg", "it follows only affine loops"),
    Before("shape-inline-assuming", "raise-scf-to-affine", "it looks into no region but a loop's"),
    Before("raise-scf-to-affine", "affine-version-overlaps", "only affine loops are analysed"),
    Before("affine-hoist-bounds", "affine-loop-interchange", "a bound can pin its loop"),
    Before("affine-version-overlaps", "affine-loop-interchange", "an overlap is a dependence"),
    Before("affine-loop-interchange", "affine-scalrep", "a loop that carries a value cannot move"),
    Before("affine-scalrep", "affine-mark-independent", "it takes only nests without marks"),
    Before("affine-mark-independent", "affine-tile-products", "the tilers go by the marks"),
    Before("mem2reg", "affine-loop-fusion", "a reduction is recognised by what its loop carries"),
    Before("mem2reg", "affine-tile-products", "an unrecognised product is far slower"),
    Before("affine-mark-independent", "affine-loop-coalescing", "a flat view hides dependences"),
    Before("affine-loop-coalescing", "affine-tile-products", "one loop is cut more evenly"),
    Before("widen-boolean-buffers", "affine-super-vectorize", "no vector lies in a buffer of `i1`"),
    Before("affine-loop-fusion", "affine-tile-columns", "fused reductions share one interchange"),
    Before("affine-tile-products", "affine-tile-columns", "a product also walks down columns"),
    Before("affine-tile-columns", "affine-tile-transposes", "an interchange needs no copy"),
    Before("affine-tile-products", "normalize-memrefs", "a packed buffer has a layout"),
    Before("affine-tile-transposes", "affine-parallelize", "threads share the loop over tiles"),
    Before("normalize-memrefs", "affine-super-vectorize", "a vector load needs a plain layout"),
    Before("affine-parallelize", "affine-super-vectorize", "each chunk has lanes of its own"),
    Before("affine-super-vectorize", "affine-loop-unroll-jam", "all rows get the same lanes"),
    Before("affine-loop-unroll-jam", "affine-prefetch", "several streams need no prefetch"),
    Before("affine-super-vectorize", "affine-prefetch", "one request serves a whole vector"),
    Before("affine-super-vectorize", "affine-block-sums", "a block is so many steps of each lane"),
    Before("affine-super-vectorize", "math-expand-ops", "one operation is vectorised, not 25"),
    Before("func-split", "promote-buffers-to-stack", "each part's stack frame then stays small"),
    Before("lower-affine", "convert-scf-to-cf", "affine loops become `scf` ones"),
    Before("convert-parallel-to-launch", "convert-scf-to-cf", "that would run the chunks in order"),
    Before("convert-scf-to-cf", "convert-to-llvm", "LLVM has only branches"),
]
# fmt: on

STAGES = ("ast", *TABLE, "llvm", "asm", "obj", "jit")
TEXT_STAGES = STAGES[: STAGES.index("obj")]
LAST_CHAPTER = 7


def by_flag(table: Table) -> dict[str, Pass]:
    return {row.flag: row for rows in table.values() for row in rows}


PASSES = by_flag(TABLE)


def passes_to(
    stage: str, optimise: bool, chapter: int = LAST_CHAPTER, table: Table = TABLE
) -> list[Pass]:
    reached = STAGES[: STAGES.index(stage) + 1]
    rows = [row for each in reached for row in table.get(each, ())]
    return [row for row in rows if row.optimised in (None, optimise) and row.chapter <= chapter]


def first_chapter(stage: str) -> int:
    """The chapter that has every pass that the stage cannot do without."""
    needed = passes_to(stage, optimise=False)
    return 1 if stage == "ast" else max((row.chapter for row in needed), default=2)
