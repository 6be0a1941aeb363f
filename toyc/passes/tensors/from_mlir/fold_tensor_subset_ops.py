"""Work on a tile where it lies in its tensor, so that it is neither copied out nor back in.

    %tile = tensor.extract_slice %t[%i, %j] [4, 8] [1, 1]
    %old = vector.transfer_read %tile[%c1, %c0]
    %new = vector.transfer_write %v, %tile[%c1, %c0]
    %r = tensor.insert_slice %new into %t[%i, %j] [4, 8] [1, 1]

becomes

    %old = vector.transfer_read %t[%i + 1, %j]
    %r = vector.transfer_write %v, %t[%i + 1, %j]

From each `tensor.insert_slice`, the updates that have made its tile are followed back, also round
loops. They are then *lifted*: each updates the whole tensor instead, at its offset. Afterwards,
whatever reads a slice reads that slice's source. Tensors never change, so this is always right, and
bufferization decides as ever what happens in place. It must not fire where it would keep the old
tensor alive past an update, which would then copy all of that in place of a tile.

It runs after `check-preconditions`, so an access is still tested against its tile.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.analysis.liveness import consumed_positions
from toyc.analysis.ranges import Ranges
from toyc.analysis.speculation import is_speculatable
from toyc.dialects import arith, linalg, reshaping, scf, tensor
from toyc.dialects.fusion import ExtractSlice, InsertSlice
from toyc.dialects.vector.shorthand import TransferRead, TransferWrite
from toyc.ir import Builder, Function, Module, Operation, Value
from toyc.passes.common import build, cse
from toyc.passes.common.preconditions.extents import measured, size_of
from toyc.passes.common.preconditions.knowledge import Knowledge, fold_sizes
from toyc.passes.common.preconditions.rules import Preconditions
from toyc.passes.context import Context
from toyc.passes.table_row import Census, has_tiles


def run(module: Module, context: Context) -> None:
    for function in module.functions(Function):
        if has_tiles(Census(function)):
            _fold_in(function, context)


def _fold_in(function: Function, context: Context) -> None:
    fold_sizes(function)
    _make_empty_tiles(function)
    _separate_empty_tensors(function)
    for op in function.find(linalg.Linalg):
        _accumulate_in_place(op)
    pending = function.find(InsertSlice)
    while pending:
        if (insert := pending.pop()).parent and is_plain(insert):
            pending += _Lifting(insert).lift()
    order = {op: place for place, op in enumerate(function.walk())}
    for slice in function.find(ExtractSlice):
        fold_into_readers(slice, order)
    cse.run(function, context)  # A kernel cannot tell that two of its arguments are one offset.
    _separate_empty_tensors(function)


def is_plain(op: reshaping.Window) -> bool:
    """It takes every element of its window, and keeps all axes."""
    return set(op.static_strides) <= {1} and op.window.type.rank == op.whole.type.rank


def _make_empty_tiles(function: Function) -> None:
    """A slice of `tensor.empty` is an empty tensor too, and that needs no copy."""
    for op in function.find(ExtractSlice):
        if op.source.defined_by(tensor.Empty):
            op.replace_with(Builder.before(op).emit(tensor.Empty(op.lengths, type=op.result.type)))


def _separate_empty_tensors(function: Function) -> None:
    """If two updates shared one, the first would get a copy of it."""
    for empty in function.find(tensor.Empty):
        for user in [each for each in empty.result.users if consumed_positions(each)]:
            empty.result.replace_with(Builder.before(user).emit(empty.clone({})), [user])


def _accumulate_in_place(op: linalg.Linalg) -> None:
    """`c = matmul outs(c)` in a loop takes a new buffer in each step. `c[:] = ...` does not."""
    loop, output = op.parent_op, op.outputs[0]
    if not (isinstance(loop, scf.For) and len(op.results) == 1 and output in loop.carried):
        return
    if list(output.users) == [op] and output not in op.inputs and op.body.arguments[-1].users:
        before, after, users = Builder.before(op), Builder.after(op), list(op.result.users)
        sizes = [measured(before, size_of(output, axis)) for axis in range(output.type.rank)]
        window = [0] * len(sizes), sizes
        op.set_last_operands([before.emit(ExtractSlice.of([output], *window, output.type))])
        op.result.replace_with(
            after.emit(InsertSlice.of([op.result, output], *window, output.type)), users
        )


def _moved(op: Operation, old: Value, whole: Value, corner: Sequence[int | Value]) -> Operation:
    """Make an access to a tile go to the whole tensor. Gives the operation that does so."""
    builder = Builder.before(op)
    if isinstance(op, reshaping.Window):
        offsets = [
            build.added(builder, a, at) for a, (at, _, _) in zip(corner, op.axes, strict=True)
        ]
        op.set_offsets(offsets)
        place = 1 if isinstance(op, InsertSlice) else 0
    else:
        place, rank = op.operands.index(old), len(corner)
        pairs = zip(corner, op.operands[place + 1 :], strict=False)
        at = [arith.index(builder, build.added(builder, *pair)) for pair in pairs]
        op.set_operands([*op.operands[: place + 1], *at, *op.operands[place + 1 + rank :]])
    op.set_operand(place, whole)
    return op


class _Lifting:
    def __init__(self, insert: InsertSlice) -> None:
        self.insert, self.whole = insert, insert.destination
        self.corner, self.lengths = ([axis[k] for axis in insert.axes] for k in (0, 1))
        self.new_inserts: list[InsertSlice] = []

    def lift(self) -> list[InsertSlice]:
        """Gives the inserts that may now be lifted in their turn."""
        start, versions = self._versions()
        if not (versions or self._is_own_slice(start)):
            return []
        whole = self._with_first_version(start, versions)
        for tile in versions:
            whole = self._lift_update(tile, whole)
        self.insert.replace_with(whole)
        return self.new_inserts

    def _versions(self) -> tuple[Value, list[Value]]:
        """The tile as it was at first, and after each update that can be lifted.

        The window's offsets are needed at the first of those, so they are moved up to there.
        """
        tile, versions = self.insert.source, []
        if any(
            each is not self.insert and _follows(each, self.insert) for each in self.whole.users
        ):
            return tile, []
        needed, passed = {each.owner for each in self.insert.operands[1:]}, list[Operation]()
        op, earlier = self.insert.previous, _updated_to_make(tile)
        while op and earlier and tile.block is op.block:
            if op in needed and is_speculatable(op) and op is not self.whole.owner:
                needed.update(each.owner for each in op.operands)
                passed.append(op)
            elif op in needed or any(self.whole in inner.operands for inner in op.walk()):
                break
            elif op is tile.owner:
                for each in reversed(passed):
                    Builder.before(op).insert(each.detach())
                versions.append(tile)
                tile, earlier, passed = earlier, _updated_to_make(earlier), []
            op = op.previous
        return tile, versions[::-1]

    def _is_own_slice(self, tile: Value) -> bool:
        slice, ranges = tile.defined_by(ExtractSlice), Ranges()
        if not (slice and slice.source is self.whole and is_plain(slice)):
            return False
        ours, theirs = (
            [list(map(ranges.expression, axis)) for axis in op.axes] for op in (slice, self.insert)
        )
        return ours == theirs

    def _with_first_version(self, tile: Value, versions: list[Value]) -> Value:
        if self._is_own_slice(tile):
            return self.whole
        # The window is now used earlier than its own check stands, so it is tested here too.
        first = self._inserted(Builder.before(cast(Operation, versions[0].owner)), tile, self.whole)
        knowledge = Knowledge()
        checker = Preconditions(first, knowledge.size_of)
        checker.insert()
        for check in checker.checks:
            if knowledge.proves(check.condition):
                check.erase()
        checker.erase_unused()
        knowledge.erase_unused()
        if tile.defined_by(tensor.Empty):
            first.erase()
            return self.whole
        return first.result

    def _inserted(self, builder: Builder, tile: Value, whole: Value) -> InsertSlice:
        builder.location = self.insert.location
        return builder.insert(InsertSlice.of([tile, whole], self.corner, self.lengths, whole.type))

    def _widen(self, tile: Value, builder: Builder) -> None:
        """From now on the value is the whole tensor. Those who use it as a tile get a slice."""
        users, type = [each for each in tile.users if each is not self.insert], tile.type
        tile.set_type(self.whole.type)
        tile.replace_with(
            builder.emit(ExtractSlice.of([tile], self.corner, self.lengths, type)), users
        )

    def _lift_update(self, tile: Value, whole: Value) -> Value:
        op = cast(Operation, tile.owner)
        if isinstance(op, scf.For):
            place, end = op.results.index(tile), op.body.terminator
            op.set_operand(3 + place, whole)
            carried = op.carried[place]
            self._widen(carried, Builder(op.body, op.location, op.body.first))
            self.new_inserts.append(
                self._inserted(Builder.before(end), end.operands[place], carried)
            )
            end.set_operand(place, self.new_inserts[-1].result)
        else:
            _moved(op, op.operands[1], whole, self.corner)
            if isinstance(op, InsertSlice):
                self.new_inserts.append(op)
        self._widen(tile, Builder.after(op))
        return tile


def _updated_to_make(tile: Value) -> Value | None:
    """The tensor that this one is a later version of, if a liftable update has made it."""
    op = tile.owner
    if isinstance(op, scf.For):
        initial = op.initial[op.results.index(tile)]
        return (
            initial if tile.type.count is not None or Knowledge().are_alike(tile, initial) else None
        )
    is_write = isinstance(op, TransferWrite) and op.is_in_bounds
    is_insert = isinstance(op, tensor.Insert) or (
        isinstance(op, InsertSlice) and op.source is not op.destination
    )
    return cast(Operation, op).operands[1] if is_write or is_insert else None


def _follows(user: Operation, op: Operation) -> bool:
    """Whether `user` stands later in the block of `op`, at any depth."""
    outer: Operation | None = user
    while outer and outer.parent is not op.parent:
        outer = outer.parent_op
    later = op.next if outer else None
    while later and later is not outer:
        later = later.next
    return later is not None


def fold_into_readers(slice: ExtractSlice, order: dict[Operation, int]) -> None:
    if not is_plain(slice):
        return
    source, corner = slice.source, [at for at, _, _ in slice.axes]
    updates = (
        op for op in source.users if any(op.operands[k] is source for k in consumed_positions(op))
    )
    first_update = min((order[op] for op in updates), default=len(order))
    for reader in [each for each in slice.result.users if order[each] < first_update]:
        is_read = isinstance(reader, TransferRead) and reader.is_in_bounds
        if is_read or isinstance(reader, (tensor.Extract, ExtractSlice)):
            _moved(reader, slice.result, source, corner)
        elif isinstance(reader, linalg.Linalg) and reader.block is not slice.block:
            # Only within a block can a slice be fused with what reads it.
            copy = Builder.before(reader).insert(slice.clone({}))
            slice.result.replace_with(copy.result, [reader])
            order[copy] = order[reader]
    if not slice.is_used:
        slice.erase()
