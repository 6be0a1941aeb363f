"""Operations of several of MLIR's dialects that only abbreviate a few others.

`expand-conveniences` spells them out, so no later pass knows them.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from toyc.dialects import affine, common, memref, scf
from toyc.dialects.affine.syntax import Subscripts
from toyc.dialects.common import A_MEMREF, A_TENSOR, AN_INDEX, Mixed, Results
from toyc.ir import Block, Operation, types_of
from toyc.ir.attributes import UNIT, Number
from toyc.ir.effects import NO_EFFECTS, Effects
from toyc.ir.fields import Bodies, Body, Operand, Operands
from toyc.ir.interfaces import ViewLike
from toyc.ir.properties import Flag, Int, Ints
from toyc.ir.strides import layout_of
from toyc.ir.types import I1, I32, INDEX, ScalarType, TensorType, Type, VectorType, comma_separated

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


class Poison(Operation, name="ub.poison", pure=True):
    """A number or a vector that may be anything, since no result is meant to depend on it."""

    syntax = " attr-dict : type(results)"

    def verify(self) -> None:
        fits = isinstance(self.result.type, (ScalarType, VectorType))
        self.require(fits, "is supported only for numbers and vectors")


# Arrays.


class AllocTensor(Operation, name="bufferization.alloc_tensor", segmented=True, effects=NO_EFFECTS):
    """A tensor in a buffer of its own: a copy of another, or one with no elements yet."""

    syntax = "($sizes){{ copy($original)}} attr-dict : type(results)"
    sizes = Operands(AN_INDEX)
    original = Operands(A_TENSOR)
    size_hint = Operands(AN_INDEX)

    def verify(self) -> None:
        type = self.result.type
        self.require(isinstance(type, TensorType), "must give a tensor")
        if self.original:
            fits = types_of(self.original) == (type,) and not self.sizes
            self.require(fits, "must give the type of what it copies, and then takes no sizes")
        else:
            common.verify_sizes(self, [type], self.sizes)


class Bitcast(Operation, name="tensor.bitcast", pure=True):
    """The same bits, as elements of another type of the same width."""

    syntax = " $source attr-dict : type($source) to type(results)"
    source = Operand(A_TENSOR)

    def verify(self) -> None:
        source, result = self.source.type, self.result.type
        widths = {getattr(each.element, "width", None) for each in (source, result)}
        fits = len(widths) == 1 and source.with_element(result.element) == result
        self.require(fits and source.element != INDEX, f"cannot turn {source} into {result}")


class Rank(Operation, name="memref.rank", pure=True, gives=INDEX):
    syntax = " $source attr-dict : type($source)"
    source = Operand(A_MEMREF)


class TensorRank(Rank, name="tensor.rank"):
    source = Operand(A_TENSOR)


class Realloc(Operation, name="memref.realloc"):
    """Frees a buffer of one axis, and gives one of another size that starts with its elements."""

    syntax = " $source{{($sizes)}} attr-dict : type($source) to type(results)"
    source = Operand(A_MEMREF)
    sizes = Operands(AN_INDEX)
    alignment = common.Alignment()

    def verify(self) -> None:
        types = self.source.type, self.result.type
        fits = all(A_MEMREF.accepts(t) and t.rank == 1 and not layout_of(t) for t in types)
        self.require(fits, "needs two memrefs of one axis, with no layout")
        common.verify_element(self, self.source, self.result.type.element)
        common.verify_sizes(self, [self.result.type], self.sizes)

    @property
    def effects(self) -> Effects:
        old = [self.source]
        return Effects(reads=old, frees=old, allocates=self.results, can_fail=True)


class AssumeAlignment(ViewLike, name="memref.assume_alignment", pure=True):
    """The same buffer. toyc makes no use of the promise."""

    syntax = " $source, $alignment attr-dict : type($source)"
    source = Operand(A_MEMREF)
    alignment = Int(I32)

    def infer(self) -> Type:
        return self.source.type

    def verify(self) -> None:
        self.require(self.alignment > 0 and self.alignment.bit_count() == 1, "needs a power of 2")


# Subscripts.


class Prefetch(memref.Prefetch, name="affine.prefetch"):
    syntax = " $buffer$map, $access, locality<$locality>, $cache attr-dict : type($buffer)"
    map = Subscripts("indices")

    def verify(self) -> None:
        common.verify_subscripts(self, self.buffer, len(self.map.results))
        affine.Applied(self.map, self.indices).verify(self)
        self.require(self.locality in range(4), "needs a locality from 0 to 3")


class MixedRadix(Operation, pure=True):
    """Converts between subscripts and a position in row-major order. The first size is optional."""

    basis = Mixed("sizes", brackets="()").called("static_basis")

    def verify_basis(self, subscripts: int) -> None:
        sizes = Mixed.of(self, "basis")
        fits = subscripts > 0 and len(sizes) in (subscripts, subscripts - 1)
        self.require(fits, "needs a size for each subscript, or for each but the first")
        self.require(all(n > 0 for n in sizes if isinstance(n, int)), "needs positive sizes")


class _Disjoint(Flag):
    """MLIR's generic form has `disjoint = false` where other flags are just absent."""

    def __get__(self, op: Operation, owner: type) -> bool:
        return op.attributes.get(self.name) in (UNIT, Number(True, I1))


class LinearizeIndex(MixedRadix, name="affine.linearize_index", segmented=True, gives=INDEX):
    syntax = "{{ $disjoint}} [$subscripts] by $basis attr-dict : type(results)"
    subscripts = Operands(AN_INDEX)
    sizes = Operands(AN_INDEX)
    disjoint = _Disjoint()

    def verify(self) -> None:
        self.verify_basis(len(self.subscripts))


class DelinearizeIndex(
    MixedRadix, name="affine.delinearize_index", result_count=None, can_trap=True
):
    syntax = " $position into $basis attr-dict : type(results)"
    position = Operand(AN_INDEX)
    sizes = Operands(AN_INDEX)

    def verify(self) -> None:
        self.require(set(types_of(self.results)) == {INDEX}, "must give indices")
        self.verify_basis(len(self.results))


# Control flow.


class _Bare(Results):
    """Types with no parentheses around them."""

    def print(self, op: Operation, printer: Printer) -> str:
        return comma_separated(types_of(op.results))

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.types = parser.separated(parser.type)


class _Cases(Bodies):
    """`case 2 { ... } default { ... }`. The default's region is the first."""

    def spells(self) -> Sequence[str]:
        return ("cases",)

    def print(self, op: IndexSwitch, printer: Printer) -> str:
        default, *others = op.regions
        labels = [*(f"case {each}" for each in op.cases), "default"]
        pairs = zip(labels, [*others, default], strict=True)
        return "".join(f"\n{printer.indent}{label} {printer.region(each)}" for label, each in pairs)

    def parse(self, draft: Draft, parser: Parser) -> None:
        cases, regions = [], []
        while parser.accept("case"):
            cases.append(parser.integer())
            regions.append(parser.region([], draft.kind))
        parser.expect("default")
        draft.attributes["cases"] = Ints().wrap(cases)
        draft.more_regions = [parser.region([], draft.kind), *regions]
        for region in draft.more_regions:
            block = region.blocks[0] if region.blocks else region.append(Block())
            if not (block.last and block.last.terminator):
                block.insert(scf.Yield()).location = draft.location


class IndexSwitch(scf.Yielding, name="scf.index_switch", result_count=None):
    syntax = " $selector attr-dict{{ -> $result_types}}$bodies"
    selector = Operand(AN_INDEX)
    cases = Ints()
    result_types = _Bare()
    bodies = _Cases()

    def verify(self) -> None:
        fits = len(set(self.cases)) == len(self.cases) == len(self.regions) - 1
        self.require(fits, "needs a region for each of its distinct cases, and one for the default")
        fits = all(isinstance(each.last, scf.Yield) and not each.arguments for each in self.blocks)
        self.require(fits, "needs blocks that take nothing, and end in 'scf.yield'")


class _Region(Body):
    """A region of any number of blocks."""

    def verify(self, op: Operation) -> None:
        op.require(op.blocks and not op.blocks[0].arguments, "needs a block that takes nothing")


class ExecuteRegion(scf.Yielding, name="scf.execute_region", result_count=None):
    """Runs its region once. Unlike the other regions of `scf`, that may have branches of `cf`."""

    syntax = "{{ -> $result_types}}{{ $no_inline}} $body attr-dict"
    result_types = Results()
    no_inline = Flag()
    body = _Region(ends_with=None)
