"""Drop each mark of the input that dependence analysis disproves.

    affine.for %i = 0 to 8 {
      affine.store %x, %shared[0] : memref<1xf64>
      ...
    } {toy.independent}
becomes the same loop without its mark, since all its iterations write one element.

A mark is an attribute, so `mlir-opt` carries it along even through a pass that makes it false. And
an `affine.parallel` is only its author's word. Threads would turn such a mistake into wrong numbers
that differ from run to run.

A mark stays if it is merely not proved: where two buffers might overlap, where a subscript is
loaded from memory, or where two subscripts lie an unknown distance apart. An accumulator that lies
in memory, outside a loop that starts it afresh in each iteration, is promoted to a register
instead.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from toyc.analysis.affine import expressions_of
from toyc.analysis.dependences import Access, accesses_in, dependence_among, described
from toyc.analysis.ranges import Ranges
from toyc.dialects import affine, scf
from toyc.ir import Block, Module, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common.promote_slots import promotable_slots, promote
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    slots = promotable_slots(module)
    promote({slot: block for slot, block in slots.items() if _is_in_a_marked_loop(block)})
    for loop in (each for each in module.find(affine.For) if each.is_marked):
        accumulators = slots if loop.identities else ()
        accesses = [each for each in _plain_accesses(loop) if each.buffer not in accumulators]
        if found := dependence_among(accesses, [loop], ["<"], _are_one_buffer, _can_be_compared):
            reason = described(found, [loop], ["<"])
            context.remark(loop, f"dropped this loop's mark, which is not true: {reason}")
            loop.take_marks()


def _is_in_a_marked_loop(block: Block) -> bool:
    op = block.parent_op
    while op and not (isinstance(op, affine.For) and op.is_marked):
        op = op.parent_op
    return op is not None


def _plain_accesses(loop: affine.For) -> Iterator[Access]:
    """Accesses to outside buffers, at subscripts that follow from the loops' variables alone.

    A vector counts as its first element, and a copy or a print touches any of them.
    """
    inside, ranges = set(loop.walk()), Ranges()

    def is_plain(value: Value) -> bool:
        return _is_induction_variable(value) or value.block.parent_op not in inside

    for access in accesses_in(loop):
        op = access.op
        given: Sequence[AffineExpr | Value] = getattr(op, "indices", ())
        if isinstance(op, affine.Access):
            given = expressions_of(op.subscripts)
        subscripts = tuple(map(ranges.expression, given))
        if all(map(is_plain, [access.buffer, *(v for each in subscripts for v in each.values())])):
            is_one_element = len(subscripts) == access.buffer.type.rank
            yield access._replace(subscripts=subscripts if is_one_element else None)


def _are_one_buffer(a: Value, b: Value) -> bool:
    return a is b


def _can_be_compared(first: Access, second: Access) -> bool:
    """False if only the value of a symbol can tell, as in `a[i * n]`, or `a[i + n]` and `a[i]`."""
    for a, b in zip(first.subscripts or (), second.subscripts or (), strict=False):
        multiplies = any(part.kind == "*" for each in (a, b) for part in each.nonlinear_parts())
        distance = (atom for atom in (a - b).terms if isinstance(atom, Value))
        if multiplies or not all(map(_is_induction_variable, distance)):
            return False
    return True


def _is_induction_variable(value: Value) -> bool:
    loop = value.block.parent_op
    return isinstance(loop, (affine.For, scf.For)) and value is loop.induction_variable
