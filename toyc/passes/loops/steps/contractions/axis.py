"""Takes some nested loops as one long axis, and cuts that into pieces.

A convolution reduces over 64 channels and a window of 3 x 3, which is an axis of 576 steps. A piece
of it is 22 channels with their whole windows. Keeping inner loops whole keeps the subscripts free
of divisions, so that a copy of the piece can be vectorised. In general:

    outer   loops that stand still during a piece
    cut     the loop that is cut. Several of unknown length are *coalesced*, and cut as one
    inner   loops of known length that each piece has in full
"""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from toyc.analysis.affine import AffineLike
from toyc.dialects import affine
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.common.build import NewLoop
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.tile import steps_of, uncoalesced

Position = dict[Value, AffineLike]
"""A value for each of some of the old induction variables."""


class Split(NamedTuple):
    outer: Sequence[affine.For]
    cut: Sequence[affine.For]
    inner: Sequence[affine.For] = ()

    @staticmethod
    def within(loops: Sequence[affine.For], most: int) -> Split:
        """Keep as many loops whole as fit in a piece of `most` steps."""
        place = len(loops) - 1
        while place and 0 < prod(each.extent or 0 for each in loops[place:]) <= most:
            place -= 1
        first_cut = 0 if loops[place].extent is None else place
        return Split(loops[:first_cut], loops[first_cut : place + 1], loops[place + 1 :])

    @property
    def unit(self) -> int:
        """How many steps of the axis one step of the cut loop is."""
        return prod(each.extent or 0 for each in self.inner)


class Axis:
    """Each piece takes `step` iterations of the cut loop, but the last may take fewer."""

    def __init__(self, builder: Builder, split: Split, step: AffineExpr | int) -> None:
        self.split, self.step = split, AffineExpr.of(step)
        self.length = steps_of(builder, _extents(split.cut))
        self.cuts = build.computed_once(builder, self.length.ceildiv(self.step))
        self.pieces = steps_of(builder, [*_extents(split.outer), self.cuts])


class Piece:
    """The piece with some number. An *offset* counts the steps of the axis from its start."""

    def __init__(self, builder: Builder, axis: Axis, number: AffineExpr) -> None:
        self.split, step, cuts = axis.split, axis.step, axis.cuts
        *outer, which = uncoalesced(builder, number, [*_extents(self.split.outer), cuts])
        self.fixed = _position(self.split.outer, outer)
        # A minimum is no affine expression, and a loop with two unknown bounds is not vectorised.
        is_last = AffineExpr(1) if cuts == 1 else build.computed_once(builder, (which + 1) // cuts)
        self.first = which * step
        self.length = step - is_last * (cuts * step - axis.length)
        self.size = self.length * self.split.unit

    def at(self, offset: AffineExpr | int, builder: Builder | None = None) -> Position:
        """Where the loops stand. Divisions are done at `builder`, or else where they are used."""
        split, offset = self.split, AffineExpr.of(offset)
        whole, *inner = uncoalesced(builder, offset, [self.length, *_extents(split.inner)])
        cut = uncoalesced(builder, self.first + whole, _extents(split.cut))
        return self.fixed | _position([*split.cut, *split.inner], cut + inner)

    def runs(self, builder: Builder, enabled: AffineExpr | int = 1) -> Run:
        """Open all the loops over it but the innermost. With `enabled` 0 there is nothing to do."""
        start, length, unit = AffineExpr(0), self.length * enabled, self.split.unit
        for old in self.split.inner:
            loop = NewLoop(builder, 0, length, marks=build.INDEPENDENT)
            builder, start, length = loop.inside, start + loop.at * unit, nests.extent_of(old)
            unit //= old.extent or 1
        return Run(builder, start, length)

    def walk(self, builder: Builder, enabled: AffineExpr | int = 1) -> tuple[Builder, AffineExpr]:
        """Open all the loops over it. Gives the place inside them, and the offset there."""
        run = self.runs(builder, enabled)
        loop = NewLoop(run.inside, 0, run.length, marks=build.INDEPENDENT)
        return loop.inside, run.start + loop.at


class Run(NamedTuple):
    """Some consecutive offsets, along which only the innermost of the old loops moves."""

    inside: Builder
    start: AffineExpr
    length: AffineExpr


def _extents(loops: Sequence[affine.For]) -> list[AffineExpr]:
    return list(map(nests.extent_of, loops))


def _position(loops: Sequence[affine.For], values: Sequence[AffineExpr]) -> Position:
    return {loop.induction_variable: at for loop, at in zip(loops, values, strict=True)}
