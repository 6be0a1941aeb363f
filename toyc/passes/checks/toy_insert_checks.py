"""Test, while running, whatever an operation requires of sizes that the types cannot prove.

    %0 = toy.add %a, %b : tensor<?xf64>
becomes
    %n = tensor.dim %a, %c0 : tensor<?xf64>
    %m = tensor.dim %b, %c0 : tensor<?xf64>
    %ok = arith.cmpi eq, %n, %m : index
    %w = toy.check %ok, "cannot add tensors of shapes {} and {}: ..."(%n, %m)
    %0 = toy.add %a, %b {checked} : tensor<?xf64>

A check has an effect, so it keeps its place, and stays when the operation is fused or removed.
Sizes are traced back through the operations' rules, so that asking for one never keeps an
intermediate tensor alive. What an earlier check has established is not tested again, and nor is
what range analysis proves: `a[i - 1]` needs no test in `for i in range(1, dim(a, 0))`.

Operations that only claim something of a size or a number give way to plain `tensor` and `arith`
ones here, and so do subscripts. A computed size may turn out to be 1, and then has to broadcast:
see `toy.stretch`.
"""

from __future__ import annotations

from toyc.analysis.flows import shaped_like
from toyc.context import Context
from toyc.dialects import arith, scf, tensor, toy
from toyc.dialects.toy.formula import Formula
from toyc.dialects.toy.sizes import holes
from toyc.dialects.toy.sizing import Sized
from toyc.dialects.toy.types import ADDRESSABLE_BYTES
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value
from toyc.ir.types import F64, I64, INDEX, TensorType
from toyc.transforms import gathers, subscripts
from toyc.transforms.broadcasts import broadcast_operands, sum_where_one
from toyc.transforms.size_checks import Facts, may_be_one


def run(module: Module, context: Context) -> None:
    _Checker(Facts(Builder(module.body, module.location))).check_block()


class _Checker:
    """For one block."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.builder = facts.builder
        self.traced = facts.traced
        self.sizes = facts.sizes

    def check_block(self) -> None:
        for op in self.builder.block:
            self.builder.anchor, self.builder.location = op, op.location
            if isinstance(op, toy.ToyOp) and op.operands_ranked and op.result.type.ranked:
                self._check(op)
            elif isinstance(op, toy.ToIndex) and op.input.type.ranked and not op.input.type.rank:
                op.replace_with(self._as_index(op))
            elif isinstance(op, toy.ToBool) and op.input.type.ranked and not op.input.type.rank:
                sides = self.facts.scalar(op.input), arith.constant(self.builder, 0)
                op.replace_with(self.builder.emit(arith.CmpF(*sides, predicate="une")))
            elif isinstance(op, tensor.Dim):
                self._trace_dim(op)
            elif isinstance(op, toy.Fused):
                if op.effects.can_fail:
                    op.fail("holds an operation whose sizes have not been checked")
            else:
                self._enter(op)

    def _enter(self, op: Operation) -> None:
        if isinstance(op, (scf.For, scf.While, scf.If)):
            for value in (*op.results, *(each for block in op.blocks for each in block.arguments)):
                if value.type.unknown_axes and (source := shaped_like(value)):
                    self.traced[value] = self.sizes(source)
        for inner in op.blocks:
            builder = Builder(inner, op.location)
            with self.facts.inside(builder) as facts:
                _Checker(Facts(builder) if op.isolated else facts).check_block()

    def _as_index(self, op: toy.ToIndex) -> Value:
        if integer := op.input.defined_by(toy.FromIndex):
            return self.facts.whole_index(integer.input, op.role)
        return self.facts.whole_number(self.facts.scalar(op.input), op.role, op.whole)

    def _trace_dim(self, dim: tensor.Dim) -> None:
        axis = arith.known_integer(dim.axis)
        if axis is not None and axis in dim.source.type.unknown_axes:
            size = self.sizes(dim.source)[axis]
            if dim.source.defined_by(tensor.Reshape):  # `canonicalize` sees through that.
                self.traced[dim.result] = (size,)
            elif size == (dim.source, axis) and ("value", size) not in self.facts.memo:
                self.facts.name(size, dim.result)
            else:
                dim.replace_with(self.facts.value(size))

    def _check(self, op: toy.ToyOp) -> None:
        if isinstance(op, (toy.Zeros, toy.Arange, toy.Random, toy.ReshapeTo)) and not op.checked:
            self._limit_size(op)
        if op.effects.can_fail:
            # Once a `toy.stretch` is in front, the sizes that broadcast are equal.
            is_settled = isinstance(op, toy.Broadcasting) and broadcast_operands(op, self.facts)
            if not (is_settled and isinstance(op, toy.Elementwise)):
                for requirement in op.requirements([self.sizes(value) for value in op.operands]):
                    self.facts.establish(requirement)
            if isinstance(op, toy.Gather):
                if strided := gathers.gather_as_slice(op, self.facts):
                    return op.replace_with(strided)
                gathers.check_subscripts(op, self.facts)
            op.checked = True
        if isinstance(op, toy.Part):
            op.replace_with(subscripts.lower_part(op, self.facts))
        elif isinstance(op, toy.Update):
            op.replace_with(subscripts.lower_update(op, self.facts))
        elif isinstance(op, toy.Stack):
            op.replace_with(subscripts.lower_stack(op, self.facts))
        elif isinstance(op, toy.Concatenate):
            op.replace_with(subscripts.lower_concatenation(op, self.facts))
        elif isinstance(op, Formula):
            from toyc.transforms.formulas import lower_formula  # Only plug-ins have any.

            op.replace_with(lower_formula(op, self.facts))
        elif isinstance(op, toy.Unstretch):
            op.replace_with(sum_where_one(op, self.facts))
        elif isinstance(op, (toy.Composite, toy.Watch)):
            op.fail("must be replaced by what it stands for, by an earlier pass")
        elif isinstance(op, toy.Provisional):
            self._replace_provisional(op)
        elif op.result.type.count is None:
            self.traced[op.result] = op.sizes([self.sizes(value) for value in op.operands])

    def _limit_size(self, op: Sized | toy.ReshapeTo) -> None:
        """Products of sizes must not wrap around, even if the tensor is never allocated."""
        given = op.shape
        sizes = [size for value in given for size in self.sizes(value)]
        computed = [size for size in sizes if not isinstance(size, int)]
        if not computed or (len(sizes) == 1 and not may_be_one(computed[0])):
            return
        emit, factors = self.builder.emit, [arith.constant(self.builder, 8)]
        for value in given:
            at_least_one = emit(arith.MaxSI(value, self.facts.value(1)))
            factors.append(
                emit(arith.SIToFP(emit(arith.IndexCast(at_least_one, type=I64)), type=F64))
            )
        size = self.facts.combined(arith.MulF, factors)
        fits = emit(
            arith.CmpF(size, arith.constant(self.builder, ADDRESSABLE_BYTES), predicate="ole")
        )
        message = f"cannot allocate a tensor of shape {holes(tuple(sizes))}: it needs {{}} bytes"
        emit(toy.Check(fits, [*given, size], message=message))
        op.checked = True

    def _replace_provisional(self, op: toy.Provisional) -> None:
        emit, type = self.builder.emit, op.result.type
        if isinstance(op, toy.SameShape):
            view = op.value
            if view.type != type:
                self.traced[view := emit(tensor.Cast(view, type=type))] = self.sizes(op.old)
        elif type.count is not None:
            view = emit(toy.Reshape(op.operands[0], type=type, checked=True))
        else:
            assert isinstance(op, toy.ReshapeTo)
            given = [size for value in op.shape for size in self.sizes(value)]
            if op.rest >= 0:
                count = self.facts.product(self.sizes(op.input))
                others = self.facts.product((*given,))
                given.insert(op.rest, type.shape[op.rest] or emit(arith.DivSI(count, others)))
            listed = tensor.FromElements(
                list(map(self.facts.value, given)), type=TensorType([len(given)], INDEX)
            )
            view = emit(tensor.Reshape(op.input, emit(listed), type=type))
            self.traced[view] = tuple(given)
        op.replace_with(view)
