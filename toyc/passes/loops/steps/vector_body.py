"""Rewrites the body of a loop so that one iteration does the work of several, a lane for each."""

from __future__ import annotations

import struct
from collections.abc import Callable, Sequence
from typing import cast

from toyc.analysis.affine import AffineLike, expression_of, expressions_of, replaced, stride
from toyc.analysis.speculation import may_trap
from toyc.dialects import affine, arith, memref, scf, vector
from toyc.ir import Block, Builder, Operation, Value, types_of
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.attributes import Dense
from toyc.ir.types import F64, I1, I64, INDEX, ScalarType, VectorType
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.uniformity import varying_values
from toyc.passes.loops.steps.split_reduction import with_operands


def without_vector_form(loop: affine.For) -> Operation | None:
    """The first operation in the loop that `VectorBody` cannot handle."""
    varying = varying_values(loop)

    def has_vector_form(op: Operation) -> bool:
        if not all(isinstance(value.type, ScalarType) for value in op.results):
            return False
        if (
            isinstance(op, (affine.Access, memref.Load))
            and not cast(ScalarType, op.buffer.type.element).fills_its_bytes
        ):
            return False
        if isinstance(op, affine.For):
            bounds = [*op.lower_operands, *op.upper_operands]
            return varying.isdisjoint(bounds) and INDEX not in types_of(op.results)
        if isinstance(op, affine.Store):  # A scatter only pays beside the work of inner loops.
            may_jump = bool(nests.inner_loops(loop))
            is_supported = nests.moves(op, loop) and (may_jump or not nests.is_strided(op, loop))
            return op.value.type != INDEX and is_supported
        if isinstance(op, scf.If):
            is_innermost = not (loop.carried or nests.inner_loops(loop))
            return (
                is_innermost
                and INDEX not in types_of(op.results)
                and _is_maskable(op, loop, varying)
            )
        if isinstance(op, memref.Prefetch):
            return all(map(affine.is_dimension, op.indices))
        return op.pure or isinstance(op, (affine.Load, memref.Load, affine.Yield, scf.Yield))

    if INDEX in types_of(loop.carried):
        return loop
    return next((op for op in loop.walk()[1:] if not has_vector_form(op)), None)


def can_be_masked(loop: affine.For) -> bool:
    """Whether lanes beyond the loop's end can do no harm, if their loads and stores are masked."""
    return _is_maskable(loop, loop, varying_values(loop))


def _is_maskable(root: Operation, loop: affine.For, varying: set[Value]) -> bool:
    """In a branch no lane at all may be switched on, so there even what is uniform counts."""

    def is_harmless(op: Operation) -> bool:
        if isinstance(op, affine.Access) and nests.moves(op, loop):
            is_vector = nests.is_contiguous(op, loop) and op.buffer.type.element != INDEX
            return is_vector and (op.parent_op is loop or not may_trap(op))
        if op.regions:
            return isinstance(op, scf.If)
        always_runs = op.parent_op is loop and varying.isdisjoint(op.operands)
        return always_runs or not (op.effects.reads or may_trap(op))

    return all(map(is_harmless, root.walk()[1:]))


class VectorBody:
    """Fills the body of `vector_loop` from that of `loop`.

    A value takes one of three forms. What does not vary stays a scalar. A number that varies
    becomes a vector. An `index` that varies is computed lane by lane, where it is needed at all.
    """

    def __init__(
        self,
        loop: affine.For,
        vector_loop: build.NewLoop,
        streams: int,
        gap: AffineExpr,
        mask: Value | None = None,
    ) -> None:
        """The lanes take runs of consecutive iterations from `streams` places, `gap` apart.

        With a `mask`, only the lanes where that is true stand for iterations.
        """
        self.loop = loop
        self.vector_loop = vector_loop
        self.run = vector_loop.op.step
        self.width = streams * self.run
        self.gap = gap
        self.mask = mask
        self.varying = varying_values(loop)
        self.builder = vector_loop.inside
        self.scalars: dict[Value, Value] = {
            loop.induction_variable: vector_loop.op.induction_variable
        }
        self.vectors = dict(zip(loop.carried, vector_loop.op.carried, strict=True))
        self.lanes: dict[Value, list[Value]] = {}

    def fill(self) -> None:
        self._fill(self.loop.body, self.vector_loop)

    def _fill(self, old: Block, new: build.NewLoop) -> None:
        for op in old:
            self.builder = new.inside
            self.builder.location = op.location
            if isinstance(op, affine.Yield):
                new.carry_on(map(self._next, op.values, new.op.carried))
            elif isinstance(op, affine.For):
                self._inner_loop(op)
            elif isinstance(op, scf.If):
                self._branch(op, new)
            elif isinstance(op, affine.Store):
                self._store(op)
            elif isinstance(op, memref.Prefetch):  # One request serves all the lanes.
                self.builder.insert(op.clone({each: self._lane(each, 0) for each in op.operands}))
            elif isinstance(op, scf.Yield):
                pass
            elif self.varying.isdisjoint(op.results):
                self.builder.insert(op.clone(self.scalars))
            elif not affine.is_transparent(op):  # Subscripts see through those.
                self._compute(op)

    def _next(self, yielded: Value, so_far: Value) -> Value:
        new = self._vector(yielded)
        return self.builder.emit(arith.Select(self.mask, new, so_far)) if self.mask else new

    def _branch(self, branch: scf.If, new: build.NewLoop) -> None:
        """*If-conversion*: both sides run, each under a mask of the lanes that would take it."""
        emit, around, taken = new.inside.emit, self.mask, self._vector(branch.condition)
        all_lanes = emit(arith.Constant(value=Dense(VectorType([self.width], I1), b"\1")))
        for block, lanes in zip(
            branch.blocks, (taken, emit(arith.XOrI(taken, all_lanes))), strict=False
        ):
            self.mask = emit(arith.AndI(around, lanes)) if around else lanes
            self._fill(block, new)
        self.mask = around
        for k, result in enumerate(branch.results):
            sides = (self._vector(block.terminator.operands[k]) for block in branch.blocks)
            self.vectors[result] = emit(arith.Select(taken, *sides))

    def _inner_loop(self, old: affine.For) -> None:
        """All lanes take its steps together, each with accumulators of its own."""
        lower, *others = (replaced(each, self.scalars) for each in expressions_of(old.lower))
        uppers = [replaced(each, self.scalars) for each in expressions_of(old.upper)]
        initial = list(map(self._vector, old.initial))
        new = build.NewLoop(self.builder, lower, *uppers, step=old.step, initial=initial)
        new.op.rebind(build.applied(lower, *others), new.op.upper, initial)
        self.scalars[old.induction_variable] = new.op.induction_variable
        self.vectors.update(zip(old.carried, new.op.carried, strict=True))
        self.vectors.update(zip(old.results, new.op.results, strict=True))
        self._fill(old.body, new)

    def _compute(self, op: Operation) -> None:
        if isinstance(op, affine.Load) and op.result.type != INDEX:
            self.vectors[op.result] = self._load(op)
        elif isinstance(op, memref.Load) and self._reads_one_row(op):
            self.vectors[op.result] = self._runs(
                op, lambda n: [self._lane(v, n) for v in op.indices]
            )
        elif self._is_position(op):
            self.vectors[op.result] = self._positions(op)
        elif op.elementwise and INDEX not in types_of([*op.operands, op.result]):
            self.vectors[op.result] = self.builder.emit(
                with_operands(op, [*map(self._vector, op.operands)])
            )
        elif not (isinstance(op, arith.IndexCast) and all(map(self._is_position, op.result.users))):
            mappings = [{v: self._lane(v, n) for v in op.operands} for n in range(self.width)]
            lanes = self.lanes[op.result] = [self.builder.emit(op.clone(m)) for m in mappings]
            if op.result.type != INDEX:
                self.vectors[op.result] = self.builder.emit(vector.FromElements(lanes))

    def _reads_one_row(self, load: memref.Load) -> bool:
        """As a gather does, once it has chosen its row."""
        *outer, last = load.indices
        is_plain = load.result.type != INDEX and not getattr(load.buffer.type, "layout", None)
        return is_plain and self.varying.isdisjoint(outer) and self._is_consecutive(last)

    def _is_position(self, op: Operation) -> bool:
        """Whether it turns the induction variable, or a fixed distance from it, into an `f64`."""
        to_i64 = (
            op.operands[0].defined_by(arith.IndexCast) if isinstance(op, arith.SIToFP) else None
        )
        if to_i64 is None or (to_i64.input.type, to_i64.result.type, op.result.type) != (
            INDEX,
            I64,
            F64,
        ):
            return False
        return self._is_consecutive(to_i64.input)

    def _positions(self, op: Operation) -> Value:
        """The first lane's position plus 0, 1, 2, ...: few processors convert a vector of i64."""
        to_i64 = op.operands[0].owner
        assert isinstance(to_i64, arith.IndexCast)
        type, steps = VectorType([self.run], F64), struct.pack(f"<{self.run}d", *range(self.run))
        emit, ramp = self.builder.emit, self.builder.emit(arith.Constant(value=Dense(type, steps)))

        def from_lane(lane: int) -> Value:
            whole = emit(to_i64.clone({to_i64.input: self._lane(to_i64.input, lane)}))
            first = emit(op.clone({to_i64.result: whole}))
            return emit(arith.AddF(emit(vector.Broadcast(first, type=type)), ramp))

        return self._from_runs(from_lane)

    def _from_runs(self, from_lane: Callable[[int], Value]) -> Value:
        """Lay the vectors of the streams end to end. Each fills a register, so that is free."""
        parts = list(map(from_lane, range(0, self.width, self.run)))
        while len(parts) > 1:
            mask = range(2 * vector.lanes(parts[0]))
            pairs = zip(parts[::2], parts[1::2], strict=True)
            parts = [self.builder.emit(vector.Shuffle(*pair, mask=mask)) for pair in pairs]
        return parts[0]

    def _is_consecutive(self, index: Value) -> bool:
        expr, variable = expression_of(index), self.loop.induction_variable
        return stride(expr, variable) == 1 and self.varying.isdisjoint(
            expr.without(variable).values()
        )

    def _type_of(self, scalar: Value) -> VectorType:
        return VectorType([self.width], scalar.type)

    def _vector(self, old: Value) -> Value:
        if old not in self.vectors:
            copy, type = self.scalars.get(old, old), self._type_of(old)
            place = Builder.before(self.vector_loop.op)
            if isinstance(copy.owner, arith.Constant):
                splat: Operation = arith.Constant(value=Dense(type, copy.owner.value.data))
            else:
                splat = vector.Broadcast(copy, type=type)
                if isinstance(copy.owner, Operation) and copy is not old:
                    place = Builder.after(copy.owner)
            self.vectors[old] = place.emit(splat)
        return self.vectors[old]

    def _lane(self, old: Value, lane: int) -> Value:
        if old not in self.varying:
            return self.scalars.get(old, old)
        if old in self.lanes:
            return self.lanes[old][lane]
        if old in self.vectors:
            return self.builder.emit(vector.Extract(self.vectors[old], position=[lane]))
        return build.index(self.builder, self._in_lane([expression_of(old)], lane)[0])

    def _in_lane(self, exprs: Sequence[AffineExpr], lane: int) -> list[AffineExpr]:
        mapping: dict[Value, AffineLike] = {old: each[lane] for old, each in self.lanes.items()}
        offset = self.gap * (lane // self.run) + lane % self.run
        mapping |= self.scalars | {self.loop.induction_variable: self.vector_loop.at + offset}
        return [replaced(each, mapping) for each in exprs]

    def _start(self, access: affine.Access, lane: int = 0) -> list[Value]:
        return [
            build.index(self.builder, each)
            for each in self._in_lane(expressions_of(access.subscripts), lane)
        ]

    def _runs(self, load: affine.Load | memref.Load, start: Callable[[int], list[Value]]) -> Value:
        return self._from_runs(lambda lane: self._run(load, start(lane)))

    def _run(self, load: affine.Load | memref.Load, start: list[Value]) -> Value:
        emit, type = self.builder.emit, VectorType([self.run], load.result.type)
        if self.mask is None:
            return emit(vector.Load(load.buffer, start, type=type))
        zeros = emit(arith.Constant(value=Dense(type, bytes(cast(ScalarType, type.element).bytes))))
        return emit(vector.MaskedLoad(load.buffer, start, self.mask, zeros))

    def _reversed(self, lanes: Value) -> Value:
        return self.builder.emit(vector.Shuffle(lanes, lanes, mask=range(self.run)[::-1]))

    def _every_other(self, load: affine.Load, lane: int) -> Value:
        """Two vectors, of which the second ends at the last element that is needed."""
        *row, column = start = self._start(load, lane)
        second = build.index(self.builder, expression_of(column) + self.run - 1)
        halves = self._run(load, start), self._run(load, [*row, second])
        mask = [2 * n + (2 * n >= self.run) for n in range(self.run)]
        return self.builder.emit(vector.Shuffle(*halves, mask=mask))

    def _load(self, load: affine.Load) -> Value:
        if nests.is_contiguous(load, self.loop):
            return self._runs(load, lambda lane: self._start(load, lane))
        if nests.is_contiguous(load, self.loop, direction=-1):
            last = self.run - 1
            return self._from_runs(
                lambda n: self._reversed(self._run(load, self._start(load, n + last)))
            )
        if nests.takes_every_other(load, self.loop) and self.run > 2:
            return self._from_runs(lambda lane: self._every_other(load, lane))
        at = expressions_of(load.subscripts)
        lanes = [
            build.load(self.builder, load.buffer, *self._in_lane(at, n)) for n in range(self.width)
        ]
        return self.builder.emit(vector.FromElements(lanes))

    def _store(self, store: affine.Store) -> None:
        if not nests.is_strided(store, self.loop):
            value, first = self._vector(store.value), 0
            if nests.is_contiguous(store, self.loop, direction=-1):
                value, first = self._reversed(value), self.run - 1
            start = self._start(store, first)
            if self.mask:
                self.builder.insert(vector.MaskedStore(store.buffer, start, self.mask, value))
            else:
                self.builder.insert(vector.Store(value, store.buffer, start))
            return
        at = expressions_of(store.subscripts)
        for n in range(self.width):
            build.store(
                self.builder, self._lane(store.value, n), store.buffer, *self._in_lane(at, n)
            )
