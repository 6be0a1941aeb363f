"""Fusion into a loop: where it takes a slice of a producer's result, compute just that slice.

    %p = linalg.matmul ins(%a, %b) outs(%c)          scf.forall ... {
    scf.forall ... {                                   %t = linalg.matmul
      %t = tensor.extract_slice %p[%i, %j]    becomes    ins(%a[%i, 0], %b[0, %j]) outs(%c[%i, %j])

It is tiling run backwards: the slice tells which piece of the producer's loops is needed. Tensors
never change, so this is always right. The producer stays for any other users.

A producer may also give the loop's initial value, as a `linalg.fill` does for a product. Its slice
is then taken from the value that the loop carries, and that may be fused only if no earlier
iteration can have written there. Were the product's sum tiled, each piece would start from 0 again.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.dialects import common, linalg, reshaping, scf, tensor
from toyc.dialects.forall import Forall
from toyc.dialects.fusion import ExtractSlice
from toyc.ir import Builder, Operation, Value
from toyc.ir.affine_expr import AffineExpr, Input
from toyc.passes.common.preconditions.knowledge import Knowledge
from toyc.passes.loops.steps.step import require
from toyc.passes.tensors.from_mlir.independence import keeps_apart, runs_once, spans_of
from toyc.passes.transform.linalg.extents import extents_of
from toyc.passes.transform.linalg.tiling import Piece, Tiled, tile_of, why_not_cut


class Fusion:
    """Fuses producers into one loop. `is_partition` says that its tiles partition its outputs."""

    def __init__(self, loop: Operation, is_partition: bool, knowledge: Knowledge) -> None:
        self.loop, self.is_partition, self.knowledge = loop, is_partition, knowledge
        self._extents: dict[Operation, list[AffineExpr]] = {}

    def fuse(self, producer: Operation) -> list[Operation]:
        """Tile it for each slice. Where that cannot be done, all of it is computed in the loop."""
        inside = dict.fromkeys(self.loop.walk())
        require(producer not in inside, "it is in that loop already")
        require(
            any(user in inside for each in producer.results for user in each.users),
            "that loop does not use it",
        )
        require(_only_computes(producer), "it has effects, so it cannot be repeated")
        made = self.fuse_slices(producer)
        users = [user for each in producer.results for user in each.users]
        for user in [
            op for op in self.loop.walk()[1:] if op in users and not isinstance(op, common.Dim)
        ]:
            made.append(copy := Builder.before(user).insert(producer.clone({})))
            for old, new in zip(producer.results, copy.results, strict=True):
                old.replace_with(new, [user])
        require(
            made,
            "it only gives the loop's first value, of which two iterations may use one part",
        )
        return made

    def fuse_slices(self, producer: Operation) -> list[Operation]:
        if not (isinstance(producer, linalg.Tileable) and _only_computes(producer)):
            return []
        made = []
        for result in producer.results:
            slices = [op for op in self.loop.find(ExtractSlice) if op.source is result]
            made += self._replace(slices, result, producer.outputs)
            for place in [k for k, each in enumerate(self.loop.operands) if each is result]:
                made += self._fuse_initial_value(place, result)
        return made

    def _replace(
        self, slices: list[ExtractSlice], result: Value, outputs: Sequence[Value]
    ) -> list[Operation]:
        """Slices that are alike share one tile."""
        producer, tiles = cast(linalg.Tileable, result.owner), dict[object, Operation]()
        for slice in slices:
            if (pieces := self._pieces_for(slice, result)) is None:
                continue
            builder, key = (
                Builder(slice.block, producer.location, slice),
                (slice.block, *pieces.items()),
            )
            if key not in tiles:
                tiles[key] = tile_of(
                    producer, builder, pieces, self._extents_of(producer), outputs, self.knowledge
                ).op
            tile, type = tiles[key].results[producer.results.index(result)], slice.result.type
            if tile.type.rank > type.rank:
                lengths = [length for _, length, _ in slice.axes]
                tile = builder.emit(ExtractSlice.of([tile], [0] * len(lengths), lengths, type))
            slice.replace_with(tensor.cast_to(builder, tile, type))
        return list(tiles.values())

    def _extents_of(self, producer: linalg.Tileable) -> list[AffineExpr]:
        if producer not in self._extents:
            self._extents[producer] = extents_of(producer, self.knowledge)
        return self._extents[producer]

    def _pieces_for(self, slice: ExtractSlice, result: Value) -> dict[int, Piece] | None:
        """The iterations that make a slice, if each axis of the result has a loop of its own."""
        producer = cast(linalg.Tileable, result.owner)
        map = producer.maps[len(producer.inputs) + producer.results.index(result)]
        loops = [each.atom.position for each in map.results if isinstance(each.atom, Input)]
        if len(set(loops)) < result.type.rank or set(slice.static_strides) - {1}:
            return None
        extents, expression = self._extents_of(producer), self.knowledge.expression
        pieces = {
            loop: piece
            for loop, (at, length, _) in zip(loops, slice.axes, strict=True)
            if (piece := Piece(expression(at), expression(length)))
            != Piece(AffineExpr(0), extents[loop])
        }
        return None if why_not_cut(producer, pieces) else pieces

    def _fuse_initial_value(self, place: int, result: Value) -> list[Operation]:
        producer, carried = (
            cast(linalg.Tileable, result.owner),
            _innermost_carried(self.loop, place),
        )
        users = (
            [user for user in carried.users if not isinstance(user, common.Dim)] if carried else []
        )
        slices = [op for op in self.loop.find(ExtractSlice) if op in users]
        if not (carried and slices and all(isinstance(user, reshaping.Window) for user in users)):
            return []
        if self.is_partition and all(self._pieces_for(each, result) is not None for each in slices):
            # The loop now makes every element itself, so it can start where the producer did.
            outputs = list(producer.outputs)
            self.loop.set_operand(place, outputs[which := producer.results.index(result)])
            outputs[which] = carried
            return self._replace(slices, result, outputs)
        loop, spans = self.loop, [spans_of(user, carried, self.knowledge) for user in users]
        are_apart = isinstance(loop, Forall) and all(
            runs_once(bounds, self.knowledge)
            or keeps_apart(loop, variable, bounds[2], spans, self.knowledge)
            for variable, bounds in zip(loop.variables, loop.bounds, strict=True)
        )
        return self._replace(slices, result, producer.outputs) if are_apart else []


def _only_computes(op: Operation) -> bool:
    return op.removable and not op.effects.reads


def _innermost_carried(loop: Operation, place: int) -> Value | None:
    """What a loop's operand is called inside, or inside the loops that it goes straight on to."""
    if not isinstance(loop, (scf.For, Forall)):
        return None
    carried = loop.body.arguments[place - len(loop.operands)]
    users = [user for user in carried.users if not isinstance(user, common.Dim)]
    if len(users) == 1 and isinstance(inner := users[0], scf.For) and isinstance(loop, scf.For):
        return _innermost_carried(inner, inner.operands.index(carried))
    return carried


def fuse_all_producers(tiled: Tiled, knowledge: Knowledge) -> None:
    """The latest go first, so that each has all its users in the loop when its turn comes."""
    loop = tiled.loops[0]
    fusion, op = Fusion(loop, tiled.is_partition, knowledge), loop.previous
    while op:
        was_fused, earlier = bool(fusion.fuse_slices(op)), op.previous
        if was_fused and not op.is_used:
            op.erase()
        op = earlier
