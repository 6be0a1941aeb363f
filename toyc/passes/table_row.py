"""A row of the table in `pipeline.py`: a pass's flag, its options, and what it needs to find."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from functools import cached_property
from importlib import import_module
from typing import Protocol, cast

from toyc.dialects import affine, arith, common, func, fusion, memref, scf, toy
from toyc.dialects.structured import StructuredOp
from toyc.ir import Function, Module, Operation, types_of
from toyc.ir.core import Op
from toyc.ir.strides import layout_of
from toyc.ir.types import (
    BF16,
    F16,
    I1,
    INDEX,
    SignedOrUnsignedType,
    TensorType,
    Type,
    needs_unrolling,
)
from toyc.passes.context import VECTOR_SIZE_OPTION, Context
from toyc.support.diagnostics import MAX_OPERATIONS


class PassSource(Protocol):
    """A pass's module, or a plug-in's function dressed as one."""

    __name__: str

    def run(self, module: Module, context: Context) -> None: ...


class Pass:
    """One row of the table in `pipeline.py`.

    A built-in pass is named by its file under `passes/`, which is imported when it first runs. It
    does not run on a module that lacks what it `needs`. `optimised` says at which level it runs,
    where `None` is both. `chapter` is the first chapter of the tutorial that has it. Without an
    `optional` pass, programs still run. A pass `for_mlir_with` some operations runs only if the
    input was MLIR that held an operation whose name starts so. One that `takes_steps` chooses a
    part of the schedule, so a script replaces it.
    """

    def __init__(
        self,
        source: str | PassSource,
        optimised: bool | None = None,
        chapter: int = 5,
        optional: bool = False,
        needs: Need | None = None,
        for_mlir_with: tuple[str, ...] = (),
        takes_steps: bool = False,
    ) -> None:
        self._source = source
        self.optimised = optimised
        self.chapter = chapter
        self.optional = optional
        self.needs = needs
        self.for_mlir_with = for_mlir_with
        self.takes_steps = takes_steps
        self.keywords: dict[str, object] = {}
        self.lanes: int | None = None
        """What its options say that the whole compilation should assume of a register."""
        self.is_built_in = isinstance(source, str)
        name = source if isinstance(source, str) else source.__name__
        self.flag = name.rpartition(".")[2].replace("_", "-")

    @cached_property
    def source(self) -> PassSource:
        given = self._source
        if not isinstance(given, str):
            return given
        return import_module(given if given.startswith("toyc.") else f"toyc.passes.{given}")

    @property
    def summary(self) -> str:
        return (self.source.__doc__ or "").strip().partition("\n")[0]

    @property
    def options(self) -> dict[str, str]:
        """The options that only say how the compilation plans, each with the values it takes."""
        return getattr(self.source, "OPTIONS", {})

    def with_options(self, text: str) -> Pass:
        """`name=value name=value`, as in MLIR's flags. A fault is a `ValueError`.

        An option is a keyword-only parameter of the pass's function, whose default gives its type.
        """
        defaults = getattr(self.source.run, "__kwdefaults__", None) or {}
        listed, configured = self.options, copy(self)
        configured.keywords = {}
        for name, _, value in (each.partition("=") for each in text.split()):
            if (keyword := name.replace("-", "_")) in defaults:
                configured.keywords[keyword] = _like(
                    defaults[keyword], value, f"--{self.flag}: {name}"
                )
            elif name not in listed:
                raise ValueError(f"--{self.flag} has no option '{name}'")
            elif value not in listed[name].split("|"):
                raise ValueError(f"--{self.flag} supports only {name}={listed[name].strip('|')}")
            elif name in VECTOR_SIZE_OPTION:
                configured.lanes = int(value)
        return configured

    def is_needed(self, census: Census) -> bool:
        if self.needs and self.needs not in census.answers:
            census.answers[self.needs] = self.needs(census)
        return self.needs is None or census.answers[self.needs]

    def run(self, module: Module, context: Context) -> None:
        self.source.run(module, context, **self.keywords)


def _like(default: object, text: str, option: str) -> object:
    """The value that a text stands for, of the same type as a default."""
    switch = {"": True, "true": True, "1": True, "false": False, "0": False}
    try:
        if isinstance(default, bool):
            return switch[text]
        return type(default)(text) if isinstance(default, (int, float)) else text
    except (KeyError, ValueError):
        raise ValueError(f"{option} needs a value such as {str(default).lower()}") from None


class Census:
    """Which operations a module holds. A pass with nothing to do is not even imported."""

    def __init__(self, module: Operation) -> None:
        self.module = module
        self.answers: dict[Need, bool] = {}

    @cached_property
    def _by_kind(self) -> dict[type[Operation], list[Operation]]:
        found = defaultdict(list)
        for op in self.module.walk():
            found[type(op)].append(op)
        return found

    @property
    def size(self) -> int:
        return sum(map(len, self._by_kind.values()))

    def kinds(self) -> Iterable[type[Operation]]:
        return self._by_kind

    def find(self, base: type[Op]) -> list[Op]:
        found = [op for kind, ops in self._by_kind.items() if issubclass(kind, base) for op in ops]
        return cast(list[Op], found)


Need = Callable[[Census], bool]

FEW_STEPS = 8
"""No loop pass gains anything on fewer than these."""


def holds(*beginnings: str) -> Need:
    """An operation whose name starts so."""
    return lambda census: any(kind.name.startswith(beginnings) for kind in census.kinds())


def has_script(census: Census) -> bool:
    """Or the empty module that `mlir-opt` leaves when it erases one."""
    return holds("transform.")(census) or len(census.find(Module)) > 1


def has_vectors_to_unroll(census: Census) -> bool:
    ops = census.find(Operation)
    values = (v for op in ops for v in (*op.results, *(a for b in op.blocks for a in b.arguments)))
    return holds("vector.")(census) or any(needs_unrolling(each.type) for each in values)


def _elements_in(census: Census) -> set[Type]:
    """The types of all its numbers. A block's argument is one of some result or signature too."""
    types = {value.type for op in census.find(Operation) for value in op.results}
    for function in census.find(Function):
        types.update(function.function_type.inputs, function.function_type.results)
    types.update(op.buffer_type for op in census.find(memref.Global))
    return {each.element for each in types}


def has_signedness(census: Census) -> bool:
    has_a_sign = any(isinstance(each, SignedOrUnsignedType) for each in _elements_in(census))
    return has_a_sign or holds("tensor.bitcast")(census)


def has_narrow_floats(census: Census) -> bool:
    return not _elements_in(census).isdisjoint((F16, BF16))


def has_tiles(census: Census) -> bool:
    """A slice of a tensor, and a loop or a vector that may work on it."""
    is_sliced = holds("tensor.extract_slice", "tensor.insert_slice")(census)
    return is_sliced and holds("scf.for", "vector.transfer_")(census)


def has_loop_for_threads(census: Census) -> bool:
    return any(scf.FORALL in loop.attributes for loop in census.find(scf.For))


def has_forall(census: Census) -> bool:
    return holds("scf.forall")(census) or has_loop_for_threads(census)


has_conveniences = holds(
    "ub.", "bufferization.", "memref.rank", "tensor.rank", "memref.realloc", "memref.assume_",
    "affine.prefetch", "affine.linearize_", "affine.delinearize_", "scf.index_", "scf.execute_",
)  # fmt: skip


def has_long_loop(census: Census) -> bool:
    """A loop whose body may run more than a few times, counting the loops around it."""
    for loop in census.find(common.Loop):
        steps, outer = 1, cast(Operation | None, loop)
        while isinstance(outer, common.Loop):
            extent = outer.extent if isinstance(outer, affine.For) else None
            steps, outer = steps * (FEW_STEPS if extent is None else extent), outer.parent_op
        if steps >= FEW_STEPS:
            return True
    return False


def repays_loop_passes(census: Census) -> bool:
    return func.SHORT not in census.module.attributes and has_long_loop(census)


def may_run_for_long(census: Census) -> bool:
    """A call, a branch that may go backwards, or a nest of `scf` that is not known to be short."""
    for loop in census.find(common.Loop):
        steps, op = 1, cast(Operation | None, loop)
        while op:
            if isinstance(op, common.Loop):
                steps *= _known_extent(op) or 1 << 16
            op = op.parent_op
        if steps >= 1 << 16:
            return True
    return holds("func.call", "cf.")(census)


def _known_extent(loop: common.Loop) -> int | None:
    if not isinstance(loop, scf.For):
        return None
    lower, upper = arith.known_integer(loop.lower), arith.known_integer(loop.upper)
    return None if lower is None or upper is None else abs(upper - lower)


def has_whole_arrays(census: Census) -> bool:
    """A copy of a buffer, or arithmetic that is applied to whole tensors."""
    arithmetic = (op for kind in census.kinds() if kind.elementwise for op in census.find(kind))
    on_tensors = any(isinstance(op.operands[0].type, TensorType) for op in arithmetic)
    return on_tensors or any(
        layout_of(v.type) for op in census.find(memref.Copy) for v in op.operands
    )


def has_loop_over_booleans(census: Census) -> bool:
    accesses = census.find(affine.Access)
    return any(op.buffer.type.element == I1 for op in accesses) and has_long_loop(census)


def has_layouts(census: Census) -> bool:
    """A buffer that is not simply in row-major order."""
    ops = census.find(Operation)
    defined = [value.type for op in ops for value in op.results]
    passed = [type for op in census.find(Function) for type in op.function_type.inputs]
    returned = [type for op in census.find(Function) for type in op.function_type.results]
    return any(getattr(type, "layout", None) for type in (*defined, *passed, *returned))


def has_functions_to_inline(census: Census) -> bool:
    """A call, or a function that inlining would drop or would refuse as too large."""
    has_helpers = not all(each.is_public for each in census.find(toy.Func))
    return has_helpers or bool(census.find(toy.Call)) or census.size > MAX_OPERATIONS


def has_something_to_check(census: Census) -> bool:
    """An operation whose sizes the types do not settle, or a size that is a value."""
    ops = census.find(StructuredOp)
    is_open = any(op.effects.can_fail or INDEX in types_of(op.operands) for op in ops)
    return is_open or holds("toy.to_index", "toy.to_bool", "tensor.dim")(census)


def has_rank_0(census: Census) -> bool:
    values = (each for op in census.find(Operation) for each in (*op.operands, *op.results))
    return toy.tensor() in types_of(values)


def has_integer_sum(census: Census) -> bool:
    return holds("toy.reduce")(census) and holds("arith.muli")(census)


def has_siblings(census: Census) -> bool:
    """Two reductions, or two groups that read one tensor."""
    read = [v for op in census.find(fusion.Fused) for v in {*op.inputs} if v.type.rank]
    return len(census.find(toy.Reduction)) > 1 or len(set(read)) < len(read)


def has_ungrouped_operations(census: Census) -> bool:
    ops = census.find(StructuredOp)
    return any(op.needs_loops and not isinstance(op.parent_op, fusion.Fused) for op in ops)


def has_large_group(census: Census) -> bool:
    values = (each for op in census.find(fusion.Fused) for each in op.operands + op.body.arguments)
    results = (op.result for op in census.find(StructuredOp))
    return any(v.type.count is None or v.type.count > toy.SMALL for v in (*values, *results))


def has_groups_to_outline(census: Census) -> bool:
    """Several groups, or one in a region."""
    groups = census.find(fusion.Fused)
    return len(groups) > 1 or any(not isinstance(each.parent_op, Function) for each in groups)


def is_long(census: Census) -> bool:
    """Below this, no function is anywhere near long or deep enough to be cut."""
    return census.size + 20 * len(census.find(common.Loop)) > 120
