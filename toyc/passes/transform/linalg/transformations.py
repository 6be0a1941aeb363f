"""What each of a script's operations `transform.structured.*` and `transform.loop.*` does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from toyc.dialects import common, linalg
from toyc.dialects.forall import Forall
from toyc.dialects.transform import structured
from toyc.ir import Operation, types_of
from toyc.ir.affine_expr import AffineMap, inputs
from toyc.ir.core import Op
from toyc.passes.common.preconditions.knowledge import Knowledge
from toyc.passes.context import Context
from toyc.passes.loops.steps.step import ScheduleError, refuse, require
from toyc.passes.tensors.from_mlir.linalg_generalize_named_ops import generalized
from toyc.passes.transform.handles import Handles, Payload
from toyc.passes.transform.linalg import loops, patterns, tiling
from toyc.passes.transform.linalg.fusion import Fusion, fuse_all_producers
from toyc.passes.transform.linalg.vectorization import vectorize
from toyc.support.diagnostics import count

_INTERFACES: dict[str, tuple[type[Operation], ...]] = {
    "": (Operation,),
    "LinalgOp": (linalg.Linalg,),
    "TilingInterface": (linalg.Tileable,),
    "LoopLikeInterface": (common.Loop, Forall),
}


class Transformations:
    def __init__(self, handles: Handles, context: Context) -> None:
        self.handles, self.context = handles, context
        self.partitions: set[Operation] = set()
        """The loops that tiling has made in which each output's element has exactly one tile."""

    def apply(self, op: Operation, operands: list[Payload]) -> list[Payload]:
        if isinstance(op, structured.Match):
            require(
                len(operands[0]) == 1, f"can match in one operation only, not in {len(operands[0])}"
            )
            return [[each for each in _inner_first(operands[0][0]) if _matches(op, each)]]
        if isinstance(op, structured.FuseIntoContainingOp):
            return [self._fuse_into(*operands), operands[1]]
        results: list[Payload] = [[] for _ in op.results]
        for target in operands[0]:
            verb = _VERBS.get(type(op), "tile")
            with _attempt(verb, target) as knowledge:
                for payload, made in zip(
                    results, self._apply_to(target, op, knowledge), strict=False
                ):
                    payload.append(made)
        self.handles.forget_erased()
        return results

    def _apply_to(
        self, target: Operation, op: Operation, knowledge: Knowledge
    ) -> Sequence[Operation]:
        match op:
            case structured.TileUsingFor() | structured.TileUsingForall() | structured.Fuse():
                return self._tile(_as(linalg.Tileable, target), op, knowledge)
            case structured.Generalize():
                return [generalized(_as(linalg.Linalg, target))]
            case structured.Interchange():
                return [_interchanged(_as(linalg.Linalg, target), op.order)]
            case structured.Vectorize():
                vectorize(
                    _as(linalg.Linalg, target), op.sizes, op.create_named_contraction, knowledge
                )
            case structured.VectorizeChildren():
                self._vectorize_children(target, as_contractions=not op.keeps_reductions)
                return [target]
            case structured.Unroll():
                self.partitions.difference_update(_around(target))
                loops.unroll(target, op.factor)
            case structured.Outline():
                return loops.outline(target, op.func_name)
        return []

    def _tile(
        self,
        target: linalg.Tileable,
        op: structured.TileUsingFor | structured.TileUsingForall | structured.Fuse,
        knowledge: Knowledge,
    ) -> list[Operation]:
        if isinstance(op, structured.TileUsingForall):
            tiled = tiling.tile_using_forall(
                target, op.sizes or op.threads, bool(op.threads), knowledge
            )
        elif isinstance(op, structured.Fuse) and op.use_forall:
            tiled = tiling.tile_using_forall(target, op.sizes, False, knowledge)
        else:
            tiled = tiling.tile_using_for(target, op.sizes, op.interchange, knowledge)
        if tiled.is_partition:
            self.partitions.add(tiled.loops[0])
        if tiled.loops and isinstance(op, structured.Fuse):
            fuse_all_producers(tiled, knowledge)
        return [tiled.op, *tiled.loops]

    def _fuse_into(self, producers: Payload, containers: Payload) -> Payload:
        """A producer may be used only by another, so the latest are fused first."""
        if not producers:
            return []
        require(len(containers) == 1, f"needs one loop to fuse into, not {len(containers)}")
        (loop,), made = containers, []
        order = {op: place for place, op in enumerate(_around(loop)[-1].walk())}
        for producer in sorted(producers, key=order.__getitem__, reverse=True):
            with _attempt("fuse", producer) as knowledge:
                require(loop.regions and not loop.isolated, f"'{loop.name}' is no loop")
                made += Fusion(loop, loop in self.partitions, knowledge).fuse(producer)
        return made

    def _vectorize_children(self, target: Operation, as_contractions: bool) -> None:
        """What cannot be vectorised is left to the loop passes."""
        require(target.isolated, "it is neither a function nor the module")
        patterns.canonicalize(target, self.context)
        for op in reversed(target.find(linalg.Linalg)):
            try:
                with _attempt("vectorise", op) as knowledge:
                    vectorize(op, (), as_contractions, knowledge)
            except ScheduleError as refusal:
                self.context.remark(op, refusal.diagnostics[0].message)
        patterns.keep_vectors_in_registers(target, self.context)


_VERBS: dict[type[Operation], str] = {
    structured.Generalize: "generalise",
    structured.Interchange: "interchange the loops of",
    structured.Vectorize: "vectorise",
    structured.VectorizeChildren: "vectorise within",
    structured.Unroll: "unroll",
    structured.Outline: "outline",
}


@contextmanager
def _attempt(verb: str, target: Operation) -> Iterator[Knowledge]:
    """Gives what is known of sizes, and says of a refusal what was tried on what."""
    knowledge = Knowledge()
    try:
        yield knowledge
    except ScheduleError as refusal:
        raise ScheduleError(refusal.cause, f"{verb} '{target.name}'", target.location) from None
    finally:
        knowledge.erase_unused()


def _as(kind: type[Op], target: Operation) -> Op:
    if not isinstance(target, kind):
        refuse(
            "it is no operation of linalg" + (" that has a body" if kind is linalg.Linalg else "")
        )
    return target


def _around(op: Operation) -> list[Operation]:
    """The operation, and then those that it lies in."""
    return [op, *_around(op.parent_op)] if op.parent_op else [op]


def _inner_first(root: Operation) -> list[Operation]:
    return [*(each for block in root.blocks for op in block for each in _inner_first(op)), root]


def _matches(match: structured.Match, op: Operation) -> bool:
    wanted = match.op_attrs.entries.items() if match.op_attrs else ()
    operand_types = match.filter_operand_types.items if match.filter_operand_types else None
    if operand_types and len(operand_types) == 1:  # One type stands for all.
        operand_types *= len(op.operands)
    return (
        (match.ops is None or op.name in match.names)
        and isinstance(op, _INTERFACES[match.interface])
        and all(op.attributes.get(name) == value for name, value in wanted)
        and (
            match.filter_result_type is None or types_of(op.results) == (match.filter_result_type,)
        )
        and operand_types in (None, types_of(op.operands))
    )


def _interchanged(op: linalg.Linalg, order: Sequence[int]) -> linalg.Generic:
    loops = len(op.iterators)
    require(
        sorted(order) in ([], list(range(loops))),
        f"{list(order)} is no order of its {count(loops, 'loop')}",
    )
    generic = generalized(op)
    if order:
        renamed = [inputs(loops)[order.index(old)] for old in range(loops)]
        generic.indexing_maps = [AffineMap(loops, 0, map(renamed)) for map in generic.maps]
        generic.iterator_types = [generic.iterator_types[old] for old in order]
        for index in (each for each in generic.body if isinstance(each, linalg.Index)):
            index.loop = order.index(index.loop)
    return generic
