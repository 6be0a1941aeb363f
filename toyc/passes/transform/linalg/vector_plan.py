"""Which loops of an operation of linalg can become axes of vectors. It changes nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from math import prod

from toyc.analysis.aliases import underlying
from toyc.dialects import affine, arith, common, linalg, memref, tensor
from toyc.dialects.vector.shorthand import COMBINERS
from toyc.ir import Operation, Value
from toyc.ir.affine_expr import Input, position_of
from toyc.ir.types import MAX_LANES, ScalarType
from toyc.passes.loops.steps.step import require
from toyc.support.diagnostics import count

MAX_ELEMENTS, MAX_ROWS = 8192, 512
"""A vector is unrolled to be compiled. So that none is larger than this, more loops stay loops."""

_KINDS = {combiner: kind for kind, combiners in COMBINERS.items() for combiner in combiners}


class Plan:
    """Refuses an operation that cannot be vectorised with these sizes."""

    def __init__(self, op: linalg.Linalg, sizes: Sequence[int]) -> None:
        self.op = op
        for inner in op.body:
            require(_has_a_form_on_vectors(inner, op), f"its body holds '{inner.name}'")
        loops = range(len(op.iterators))
        known = [
            max(array.type.shape[axis] or 0 for array, axis in op.axes_along(k)) for k in loops
        ]
        require(
            len(sizes) in (0, len(loops)),
            f"it has {count(len(loops), 'loop')}, but {len(sizes)} sizes are given",
        )
        self.lanes = dict(enumerate(sizes or known))
        """The loops that become axes, and the size of each. The others stay loops."""
        for place in range(len(op.operands)):
            self._keep_one_loop_for_each_axis(place)
        for place in range(len(op.inputs), len(op.operands)):
            if not self.reduction_into(place):
                self.lanes = {loop: self.lanes[loop] for loop in sorted(self.axes_of(place))}
        for loop, lanes in self.lanes.items():
            require(lanes, f"the length of loop d{loop} is not known; give 'vector_sizes'")
            require(
                known[loop] <= lanes,
                f"loop d{loop} has {known[loop]} steps, but only {lanes} lanes",
            )
        is_masked = any(known[loop] != lanes for loop, lanes in self.lanes.items())
        for loop in (order := self._least_useful_first()):
            if self.lanes[loop] > MAX_LANES or self._is_too_large(order[-1], is_masked):
                del self.lanes[loop]

    def _is_too_large(self, last: int, is_masked: bool) -> bool:
        """What a processor may have to do a lane at a time takes as much code as a row does."""
        elements = prod(self.lanes.values())
        pieces = rows = elements // self.lanes.get(last, 1)
        if rows > 1 and any(map(_goes_lane_by_lane, self.op.body)):
            pieces = elements
        elif rows > 1 and is_masked:
            axes = map(self.axes_of, range(len(self.op.operands)))
            pieces = max(rows, *(prod(self.lanes[loop] for loop in each) for each in axes))
        return elements > MAX_ELEMENTS or pieces > MAX_ROWS

    def _least_useful_first(self) -> list[int]:
        """The loops that are too long, then those of reductions, then the output's outer ones."""
        written = list(self.axes_of(len(self.op.inputs)))
        order = [*(loop for loop in self.lanes if loop not in written), *written]
        return sorted(order, key=lambda loop: self.lanes[loop] <= MAX_LANES)

    def _keep_one_loop_for_each_axis(self, place: int) -> None:
        """A parallel loop is preferred, and then a long one."""
        subscripts, iterators = self.op.maps[place].results, self.op.iterators
        uses = Counter(
            position_of(each) for subscript in subscripts for each in subscript.variables()
        )
        for subscript in subscripts:
            loops = {position_of(each) for each in subscript.variables()} & self.lanes.keys()
            usable = [k for k in loops if uses[k] == 1 and subscript.terms.get(Input(k)) == 1]
            best = max(
                usable,
                key=lambda k: (iterators[k] == linalg.PARALLEL, self.lanes[k], k),
                default=None,
            )
            for loop in loops - {best}:
                del self.lanes[loop]

    def axes_of(self, place: int) -> dict[int, int]:
        """The axis of an operand that each loop with lanes runs along, in the operand's order."""
        subscripts = enumerate(self.op.maps[place].results)
        loops = (
            (position_of(each), axis)
            for axis, subscript in subscripts
            for each in subscript.variables()
        )
        return {loop: axis for loop, axis in loops if loop in self.lanes}

    def reduction_into(self, place: int) -> tuple[str, Value] | None:
        """How an output is combined with what, if it is plainly accumulated and not used else."""
        body = self.op.body
        so_far, new = body.arguments[place], body.terminator.operands[place - len(self.op.inputs)]
        step = new.owner
        if not (
            isinstance(step, Operation) and type(step) in _KINDS and list(so_far.users) == [step]
        ):
            return None
        terms = [each for each in step.operands if each is not so_far]
        is_alone = list(new.users) == [body.terminator] and body.terminator.operands.count(new) == 1
        return (_KINDS[type(step)], terms[0]) if terms and is_alone else None

    def factors_of(self, place: int) -> Sequence[tuple[int, Operation | None]] | None:
        """If an output is a sum of products of two inputs: each one's place, and any conversion."""
        kind, term = self.reduction_into(place) or ("", None)
        if not (kind == "add" and term and isinstance(term.owner, (arith.MulF, arith.MulI))):
            return None
        factors, elements = [], self.op.body.arguments[: len(self.op.inputs)]
        for factor in term.owner.operands:
            conversion = factor.defined_by(common.Conversion)
            element = conversion.input if conversion else factor
            if element not in elements:
                return None
            factors.append((elements.index(element), conversion))
        a, b = (self.axes_of(each).keys() for each, _ in factors)
        reduced = self.lanes.keys() - self.axes_of(place).keys()
        return factors if reduced <= a & b and a | b == self.lanes.keys() else None


def _goes_lane_by_lane(inner: Operation) -> bool:
    """Divisions of integers, remainders, and gathers have no instruction for a whole vector."""
    divides = isinstance(inner, arith.IntegerBinary) and inner.can_trap
    return divides or isinstance(inner, (arith.RemF, tensor.Extract, memref.Load))


def _has_a_form_on_vectors(inner: Operation, op: linalg.Linalg) -> bool:
    if isinstance(inner, (tensor.Extract, memref.Load)):
        array = inner.operands[0]
        is_written = isinstance(inner, memref.Load) and any(
            underlying(array) is underlying(each) for each in op.outputs
        )
        return array.block is not op.body and not is_written
    is_special = isinstance(inner, (arith.Constant, affine.Apply, linalg.Index, linalg.Yield))
    on_numbers = all(
        isinstance(each.type, ScalarType) for each in (*inner.operands, *inner.results)
    )
    return (is_special or inner.elementwise) and on_numbers
