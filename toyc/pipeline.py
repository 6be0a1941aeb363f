"""The one table of stages and passes. `-emit`, `-opt`, timing, dumps and `toyc-opt` all read it.

A row names a file under `passes/`. Most rows are optimisations, or `need` something that few
programs hold. `examples/whole_compiler.py` calls only those that every program goes through.
"""

from __future__ import annotations

from typing import NamedTuple

from toyc.passes.table_row import (
    Need,
    Pass,
    has_conveniences,
    has_forall,
    has_functions_to_inline,
    has_groups_to_outline,
    has_integer_sum,
    has_large_group,
    has_layouts,
    has_long_loop,
    has_loop_for_threads,
    has_loop_over_booleans,
    has_narrow_floats,
    has_rank_0,
    has_script,
    has_siblings,
    has_signedness,
    has_something_to_check,
    has_tiles,
    has_ungrouped_operations,
    has_vectors_to_unroll,
    has_whole_arrays,
    holds,
    is_long,
    may_run_for_long,
    repays_loop_passes,
)


def _optimisation(source: str, needs: Need | None = None) -> Pass:
    return Pass(source, optimised=True, optional=True, needs=needs)


def _cost_model(source: str) -> Pass:
    return Pass(source, optimised=True, optional=True, needs=repays_loop_passes, takes_steps=True)


_ANY_MLIR = ("builtin.module",)

SCRIPT = [
    Pass(
        "transform.transform_interpreter",
        chapter=2,
        needs=holds("transform."),
        for_mlir_with=("transform.",),
    ),
    Pass("transform.test_transform_dialect_erase_schedule", chapter=2, needs=has_script),
]
"""A script that a module holds is applied before all else, and then dropped."""

SCHEDULE = Pass("transform.apply_schedule")
"""Where the schedule begins. The pass runs only if a script is given."""

EFFORT = _optimisation("loops.func_mark_short", needs=has_long_loop)
"""It saves time only if the code is to run at once. A stage that is asked for gets every pass."""

Table = dict[str, list[Pass]]

TABLE: Table = {
    "mlir": [
        *SCRIPT,
        Pass("toy.inline", optimised=True, chapter=4, needs=has_functions_to_inline),
        Pass("toy.toy_read_files", optimised=True, chapter=4, needs=holds("toy.load")),
        Pass("common.canonicalize", optimised=True, chapter=3),
        Pass("toy.toy_shape_inference", optimised=True, chapter=4),
        Pass("toy.gradients.toy_differentiate", optimised=True, chapter=4, needs=holds("toy.grad")),
        Pass("common.canonicalize", optimised=True, chapter=4),
        Pass("common.cse", optimised=True, chapter=4, optional=True),
    ],
    "mlir-tensor": [
        Pass("toy.inline", optimised=False, needs=has_functions_to_inline),
        Pass("toy.toy_read_files", optimised=False, needs=holds("toy.load")),
        Pass("common.canonicalize", optimised=False),
        Pass("toy.toy_shape_inference", optimised=False),
        Pass("toy.gradients.toy_differentiate", optimised=False, needs=holds("toy.grad")),
        _optimisation("tensors.toy_reduce_strength", needs=holds("toy.pow")),
        _optimisation("tensors.toy_count_in_integers", needs=holds("toy.to_index", "toy.gather")),
        Pass("tensors.toy_lower_tapes", needs=holds("toy.new_tape", "toy.push", "toy.pop")),
        Pass("tensors.toy_choose_effort", optional=True, needs=holds("scf.for", "scf.while")),
        Pass("tensors.toy_to_func"),
        Pass(
            "toyc.importers.stablehlo.stablehlo_legalize_to_linalg",
            needs=holds("stablehlo.", "chlo.", "sdy."),
        ),
        Pass("toyc.importers.torch.tm_tensor_to_loops", needs=holds("tm_tensor.")),
        Pass("toyc.importers.torch.mlprogram_bufferize", needs=holds("ml_program.")),
        Pass("tensors.from_mlir.drop_signedness", needs=has_signedness, for_mlir_with=_ANY_MLIR),
        Pass("common.canonicalize", for_mlir_with=("stablehlo.", "chlo.")),
        Pass("tensors.from_mlir.llvm_func_to_func", needs=holds("llvm.func")),
        Pass("tensors.from_mlir.expand_conveniences", needs=has_conveniences),
        Pass("tensors.from_mlir.affine_expand_ops", needs=holds("affine.")),
        Pass("tensors.from_mlir.scf_forall_to_for", needs=has_forall),
        Pass("tensors.from_mlir.scf_parallel_to_for", needs=holds("scf.parallel")),
        Pass(
            "tensors.from_mlir.rows.vector_unroll_to_rows",
            needs=has_vectors_to_unroll,
            for_mlir_with=_ANY_MLIR,
        ),
        Pass("tensors.from_mlir.vector_expand_ops", needs=holds("vector.")),
        Pass("tensors.from_mlir.linalg_decompose_softmax", needs=holds("linalg.softmax")),
        Pass("tensors.from_mlir.convert_tensor_to_linalg", needs=holds("tensor.")),
        Pass("tensors.from_mlir.convert_elementwise_to_linalg", needs=has_whole_arrays),
        Pass("tensors.from_mlir.linalg_generalize_named_ops", needs=holds("linalg.")),
        _optimisation("tensors.from_mlir.linalg_fold_broadcasts", needs=holds("linalg.index")),
        Pass(
            "tensors.from_mlir.affine_verify_marks", for_mlir_with=("affine.for", "affine.parallel")
        ),
        Pass("common.preconditions.check_preconditions", for_mlir_with=_ANY_MLIR),
        Pass(
            "tensors.from_mlir.fold_tensor_subset_ops",
            optimised=True,
            optional=True,
            needs=has_tiles,
            for_mlir_with=_ANY_MLIR,
        ),
        Pass("tensors.from_mlir.arith_expand", needs=holds("arith.", "math.")),
        Pass("tensors.from_mlir.convert_linalg_to_toy", needs=holds("linalg.")),
        Pass("tensors.from_mlir.convert_linalg_to_loops", needs=holds("linalg.")),
        _optimisation("tensors.from_mlir.toy_pair_products", needs=has_integer_sum),
        Pass("tensors.checks.toy_insert_checks", needs=has_something_to_check),
        Pass("common.canonicalize"),
        _optimisation("tensors.toy_fuse_extracts", needs=holds("tensor.extract")),
        _optimisation("tensors.toy_join_sums", needs=holds("toy.sum")),
        _optimisation("tensors.toy_scalarize", needs=has_rank_0),
        _optimisation("tensors.toy_fuse"),
        _optimisation("tensors.toy_fuse_siblings", needs=has_siblings),
        Pass("tensors.checks.toy_guard", needs=holds("toy.check")),
    ],
    "mlir-affine": [
        Pass("buffers.toy_group", needs=has_ungrouped_operations),
        Pass("buffers.one_shot_bufferize"),
        Pass("buffers.link_runner_utils", needs=holds("func.call")),
        _optimisation("buffers.toy_version_broadcasts", needs=holds("toy.stretch")),
        _optimisation("buffers.toy_flatten", needs=has_large_group),
        Pass("buffers.toy_outline_kernels", needs=has_groups_to_outline),
        Pass("buffers.toy_to_affine"),
        Pass(
            "common.preconditions.check_preconditions", for_mlir_with=("toy.fused", "toy.compute")
        ),
        Pass("buffers.buffer_hoisting", optional=True),
        Pass("common.canonicalize"),
        Pass("common.cse", optional=True),
    ],
    "mlir-vector": [
        Pass("loops.shape_inline_assuming", needs=holds("shape.assuming")),
        _optimisation("loops.scf_specialize_full_tiles", needs=holds("vector.masked")),
        _optimisation("loops.scf_forall_to_parallel", needs=has_loop_for_threads),
        _optimisation("loops.raise_scf_to_affine", needs=holds("scf.for")),
        _optimisation("loops.mem2reg", needs=holds("memref.alloca")),
        _optimisation("loops.affine_hoist_bounds", needs=has_long_loop),
        _optimisation("loops.widen_boolean_buffers", needs=has_loop_over_booleans),
        Pass("loops.normalize_memrefs", needs=has_layouts),
        EFFORT,
        SCHEDULE,
        _cost_model("loops.affine_version_overlaps"),
        _cost_model("loops.affine_loop_interchange"),
        _cost_model("loops.affine_promote_accumulators"),
        _cost_model("loops.affine_mark_independent"),
        _cost_model("loops.affine_loop_fusion"),
        _cost_model("loops.affine_loop_coalescing"),
        _cost_model("loops.affine_tile_products"),
        _cost_model("loops.affine_loop_coalescing"),
        _cost_model("loops.affine_tile_columns"),
        _cost_model("loops.affine_tile_transposes"),
        _cost_model("loops.affine_parallelize"),
        _cost_model("loops.affine_super_vectorize"),
        _cost_model("loops.affine_loop_unroll_jam"),
        _cost_model("loops.affine_prefetch"),
        _cost_model("loops.affine_block_sums"),
        _optimisation("loops.affine_inline_single_steps", needs=repays_loop_passes),
        _optimisation("common.cse"),
        Pass("loops.maths.arith_emulate_unsupported_floats", needs=has_narrow_floats),
        _optimisation("loops.maths.math_expand_ops", needs=holds("math.")),
        _optimisation("loops.buffer_loop_hoisting", needs=holds("memref.alloca")),
        Pass("loops.func_split", optional=True, needs=is_long),
        Pass("loops.func_mark_cold", optional=True),
        _optimisation("loops.promote_buffers_to_stack"),
    ],
    "mlir-llvm": [
        Pass("llvm.lower_affine", chapter=6),
        Pass("common.cse", optimised=True, chapter=6, optional=True),
        Pass(
            "llvm.convert_parallel_to_launch",
            chapter=6,
            optional=True,
            needs=holds("scf.parallel"),
        ),
        Pass("llvm.toy_insert_polls", chapter=6, needs=may_run_for_long),
        Pass("llvm.convert_scf_to_cf", chapter=6),
        Pass("llvm.convert_to_llvm", chapter=6),
    ],
}
"""Each stage of IR, and the passes that lead to it from the one before."""


RUN_TIME_CHECKS = Pass("llvm.generate_runtime_verification")
ON_REQUEST = [
    RUN_TIME_CHECKS,
    Pass("common.view_op_graph"),
    Pass("common.sccp"),
    Pass("common.symbol_dce"),
    Pass("loops.textbook.affine_loop_tile"),
    Pass("loops.textbook.affine_loop_unroll"),
    Pass("loops.textbook.affine_loop_invariant_code_motion"),
    Pass("loops.textbook.affine_scalrep"),
]
"""Passes that lead to no stage. `toyc-opt` runs them like any other."""

_HIDE_FAULTS = ("buffer-hoisting", "promote-buffers-to-stack", "convert-parallel-to-launch")
"""The first two move or remove a `memref.dealloc`, and threads would fail in any order."""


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
    Before("toy-lower-tapes", "toy-insert-checks", "it reshapes what it stores"),
    Before("toy-shape-inference", "toy-count-in-integers", "only rank 0 can be an integer"),
    Before("toy-choose-effort", "toy-to-func", "only a Toy program's own loops count"),
    Before("func-split", "func-mark-cold", "a `main` whose loops have gone to its parts is cold"),
    Before("toy-shape-inference", "toy-to-func", "a `func.func` cannot be generic"),
    Before("toy-count-in-integers", "toy-insert-checks", "an integer needs no test for a fraction"),
    Before("transform-interpreter", "canonicalize", "a script is written for the module as it is"),
    Before("expand-conveniences", "vector-unroll-to-rows", "a `ub.poison` may have several axes"),
    Before("scf-forall-to-for", "vector-unroll-to-rows", "it judges whole transfers"),
    Before("vector-unroll-to-rows", "vector-expand-ops", "that knows one axis only"),
    Before("check-preconditions", "fold-tensor-subset-ops", "a subscript must fit its tile"),
    Before("shape-inline-assuming", "scf-forall-to-parallel", "a buffer's life must be one block"),
    Before("affine-expand-ops", "affine-verify-marks", "`affine.parallel` becomes a mark"),
    Before("affine-verify-marks", "check-preconditions", "that makes second copies of loops"),
    Before("vector-expand-ops", "check-preconditions", "it knows loads, and no transfers"),
    Before("convert-elementwise-to-linalg", "check-preconditions", "it tests divisors one by one"),
    Before("check-preconditions", "convert-linalg-to-toy", "that takes checks out of a body"),
    Before("convert-elementwise-to-linalg", "arith-expand", "its rules take no tensors"),
    Before("arith-expand", "convert-linalg-to-toy", "a formula's operations have one result"),
    Before("convert-tensor-to-linalg", "convert-linalg-to-toy", "it makes more of linalg"),
    Before("convert-linalg-to-toy", "convert-linalg-to-loops", "loops would not fuse"),
    Before("linalg-fold-broadcasts", "check-preconditions", "a plain subscript needs no test"),
    Before("toy-pair-products", "toy-fuse", "the pairs are made by formulas of their own"),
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
    Before("affine-loop-interchange", "affine-promote-accumulators", "a carried value pins loops"),
    Before("affine-promote-accumulators", "affine-mark-independent", "it skips marked nests"),
    Before("affine-mark-independent", "affine-tile-products", "the tilers go by the marks"),
    Before("mem2reg", "affine-loop-fusion", "a reduction is recognised by what its loop carries"),
    Before("mem2reg", "affine-tile-products", "an unrecognised product is far slower"),
    Before("affine-mark-independent", "affine-loop-coalescing", "a flat view hides dependences"),
    Before("affine-loop-coalescing", "affine-tile-products", "one loop is cut more evenly"),
    Before("widen-boolean-buffers", "affine-super-vectorize", "no vector lies in a buffer of `i1`"),
    Before("affine-loop-fusion", "affine-tile-columns", "fused reductions share one interchange"),
    Before("affine-tile-products", "affine-tile-columns", "a product also walks down columns"),
    Before("affine-tile-columns", "affine-tile-transposes", "an interchange needs no copy"),
    Before("normalize-memrefs", "apply-schedule", "a script starts where the passes do"),
    Before("affine-block-sums", "affine-inline-single-steps", "a step may still need such a loop"),
    Before("affine-tile-transposes", "affine-parallelize", "threads share the loop over tiles"),
    Before("normalize-memrefs", "affine-super-vectorize", "a vector load needs a plain layout"),
    Before("affine-parallelize", "affine-super-vectorize", "each chunk has lanes of its own"),
    Before("affine-super-vectorize", "affine-loop-unroll-jam", "all rows get the same lanes"),
    Before("affine-loop-unroll-jam", "affine-prefetch", "several streams need no prefetch"),
    Before("affine-super-vectorize", "affine-prefetch", "one request serves a whole vector"),
    Before("affine-super-vectorize", "affine-block-sums", "a block is so many steps of each lane"),
    Before("affine-super-vectorize", "math-expand-ops", "one operation is vectorised, not 25"),
    Before("affine-tile-products", "arith-emulate-unsupported-floats", "packing looks for `extf`"),
    Before("arith-emulate-unsupported-floats", "math-expand-ops", "that knows no narrow floats"),
    Before("stablehlo-legalize-to-linalg", "drop-signedness", "its operations go by the types"),
    Before("affine-parallelize", "buffer-loop-hoisting", "threads must not share a tile's buffer"),
    Before("buffer-loop-hoisting", "func-split", "it cuts no function with a buffer in a region"),
    Before("convert-parallel-to-launch", "toy-insert-polls", "that loop may hold only its call"),
    Before("toy-insert-polls", "convert-scf-to-cf", "the length of a loop can still be seen"),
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
    """A plug-in's pass hides a built-in one of the same name."""
    rows = [row for rows in table.values() for row in rows]
    return {row.flag: row for row in [*rows, *(row for row in rows if not row.is_built_in)]}


PASSES = by_flag(TABLE) | {row.flag: row for row in ON_REQUEST}


def passes_to(
    stage: str, optimise: bool, chapter: int = LAST_CHAPTER, table: Table = TABLE
) -> list[Pass]:
    reached = STAGES[: STAGES.index(stage) + 1]
    rows = [row for each in reached for row in table.get(each, ())]
    rows = [row for row in rows if row is not EFFORT or stage == "jit"]
    return [row for row in rows if row.optimised in (None, optimise) and row.chapter <= chapter]


def with_checks(rows: list[Pass]) -> list[Pass]:
    """For `--checked`. The checks come after all other passes, those of plug-ins too."""
    checked = []
    for row in rows:
        if row.flag == "convert-to-llvm":
            checked.append(RUN_TIME_CHECKS)
        if row.flag not in _HIDE_FAULTS:
            checked.append(row)
    return checked


def first_chapter(stage: str) -> int:
    """The chapter that has every pass that the stage cannot do without."""
    needed = passes_to(stage, optimise=False)
    return 1 if stage == "ast" else max((row.chapter for row in needed), default=2)
