"""The operations of a script that find and transform linalg, and the loops that come of that."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from toyc.dialects.transform.control import A_HANDLE, Clause, OnTarget
from toyc.ir import Operation
from toyc.ir.attributes import Array, Dictionary, String
from toyc.ir.fields import Constraint, Operand, Operands
from toyc.ir.properties import Choice, Flag, Int, Ints, Text
from toyc.ir.types import I32, Attribute
from toyc.support.diagnostics import count

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer

_NO_HANDLE = Constraint("plain numbers", lambda type: False)
"""In MLIR a size may also be a handle. Such operands are declared only to keep the generic form."""

_SCALABLE = "scalable_sizes"


class Numbers(Ints):
    """`tile_sizes [4, 8]`, which may be absent."""

    def __init__(self, keyword: str, equals: bool = False, may_scale: bool = False) -> None:
        super().__init__(default=())
        self.keyword, self.equals, self.may_scale = keyword, equals, may_scale

    def spells(self) -> Sequence[str]:
        return (self.name, _SCALABLE) if self.may_scale else (self.name,)

    def print(self, op: Operation, printer: Printer) -> str:
        heading = f"{self.keyword} =" if self.equals else self.keyword
        return f"{heading} {super().print(op, printer)}" if self.name in op.attributes else ""

    def parse(self, draft: Draft, parser: Parser) -> None:
        def number() -> int:
            if parser.sees("%") or parser.sees("["):
                parser.fail("sizes that are handles or scalable are not supported")
            return parser.integer()

        if parser.accept(self.keyword):
            if self.equals:
                parser.expect("=")
            numbers = parser.enclosed("[", number, "]")
            draft.attributes[self.name] = self.wrap(numbers)
            if self.may_scale and numbers:
                none_does = ", ".join("false" for _ in numbers)
                draft.attributes[_SCALABLE] = Attribute(f"array<i1: {none_does}>")

    def verify(self, op: Operation) -> None:
        super().verify(op)
        op.require("true" not in str(op.attributes.get(_SCALABLE)), "has scalable sizes")
        fits = all(0 <= each <= 1 << 31 for each in self.__get__(op, type(op)))
        op.require(fits, f"needs numbers from 0 to {1 << 31:,} in '{self.keyword}'")


class _Interface(Choice):
    """`interface{LinalgOp}`, which may be absent."""

    def __init__(self) -> None:
        super().__init__(("LinalgOp", "TilingInterface", "LoopLikeInterface"), type=I32)
        self.default = ""

    def print(self, op: Operation, printer: Printer) -> str:
        return f"interface{{{super().print(op, printer)}}}" if self.present(op) else ""

    def parse(self, draft: Draft, parser: Parser) -> None:
        if parser.accept("interface"):
            parser.expect("{")
            super().parse(draft, parser)
            parser.expect("}")


class Match(OnTarget, name="transform.structured.match"):
    """The operations within one, inner ones first, that are all that its clauses ask."""

    syntax = (
        " $ops $interface $op_attrs $filter_result_type $filter_operand_types"
        " in $target attr-dict : signature($target)"
    )
    ops = Clause(Array, "ops{", "}")
    interface = _Interface()
    op_attrs = Clause(Dictionary, "attributes ")
    filter_result_type = Clause(Attribute, "filter_result_type = ")
    filter_operand_types = Clause(Array, "filter_operand_types = ")

    @property
    def names(self) -> list[str]:
        return [each.value for each in getattr(self.ops, "items", ()) if isinstance(each, String)]


class Rebuilding(OnTarget, consumes=True):
    pass


class TileUsingFor(Rebuilding, name="transform.structured.tile_using_for", result_count=None):
    """Gives the operation on one tile, and an `scf.for` for each size that is not 0."""

    syntax = " $target $sizes $interchange attr-dict : signature($target)"
    sizes = Numbers("tile_sizes", may_scale=True).called("static_sizes")
    interchange = Numbers("interchange", equals=True)

    def verify(self) -> None:
        super().verify()
        _verify_loops(self, sum(size > 0 for size in self.sizes))


def _verify_loops(op: Operation, loops: int) -> None:
    op.require(len(op.results) == 1 + loops, f"must give the tile and {count(loops, 'loop')}")


class TileUsingForall(
    Rebuilding, name="transform.structured.tile_using_forall", segmented=True, result_count=2
):
    """Gives the operation on one tile, and one `scf.forall` over all tiles."""

    syntax = " $target $threads $sizes $mapping attr-dict : signature($target)"
    num_threads = Operands(_NO_HANDLE)
    tile_sizes = Operands(_NO_HANDLE)
    packed_num_threads = Operands(_NO_HANDLE)
    packed_tile_sizes = Operands(_NO_HANDLE)
    threads = Numbers("num_threads").called("static_num_threads")
    sizes = Numbers("tile_sizes").called("static_tile_sizes")
    mapping = Clause(Array, "(mapping = ", ")")

    def verify(self) -> None:
        super().verify()
        self.require(bool(self.threads) != bool(self.sizes), "needs 'num_threads' or 'tile_sizes'")


class FuseIntoContainingOp(
    Rebuilding, name="transform.structured.fuse_into_containing_op", result_count=2
):
    """Computes, inside a loop, just the tiles of a producer that the loop takes."""

    syntax = " $target into $container attr-dict : signature($target $container)"
    container = Operand(A_HANDLE)


class Fuse(Rebuilding, name="transform.structured.fuse", segmented=True, result_count=None):
    """Tiles an operation, and fuses all of linalg that leads to it."""

    syntax = " $target $sizes $interchange attr-dict : signature($target)"
    tile_sizes = Operands(_NO_HANDLE)
    tile_interchange = Operands(_NO_HANDLE)
    sizes = Numbers("tile_sizes").called("static_tile_sizes")
    interchange = Numbers("interchange").called("static_tile_interchange")
    use_forall = Flag()
    apply_cleanup = Flag()

    def verify(self) -> None:
        super().verify()
        _verify_loops(self, 1 if self.use_forall else sum(size > 0 for size in self.sizes))


class Generalize(Rebuilding, name="transform.structured.generalize"):
    """Writes a named operation as a `linalg.generic`."""


class Interchange(Rebuilding, name="transform.structured.interchange"):
    """Loop `k` of the new operation is loop `order[k]` of the old."""

    syntax = " $target $order attr-dict : signature($target)"
    order = Numbers("iterator_interchange", equals=True).called("iterator_interchange")


class Vectorize(Rebuilding, name="transform.structured.vectorize", result_count=0):
    """Makes vectors with an axis for each loop, masked where the loop is shorter."""

    syntax = " $target $sizes attr-dict : type($target)"
    sizes = Numbers("vector_sizes", may_scale=True).called("static_vector_sizes")
    create_named_contraction = Flag()


class VectorizeChildren(
    Rebuilding, name="transform.structured.vectorize_children_and_apply_patterns"
):
    """Vectorises all of linalg in a function that has known sizes, and tidies up."""

    keeps_reductions = Flag().called("disable_multi_reduction_to_contract_patterns")


class Unroll(Rebuilding, name="transform.loop.unroll", result_count=0):
    syntax = " $target attr-dict : type($target)"
    factor = Int()


class Outline(Rebuilding, name="transform.loop.outline", result_count=2):
    """Moves a loop into a function of its own. Gives that, and its call."""

    func_name = Text()
