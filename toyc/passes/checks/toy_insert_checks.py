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
intermediate tensor alive. What an earlier check has established is not tested again.

Operations that only claim something of a size or a number give way to plain `tensor` and `arith`
ones here, and so do subscripts. A computed size may turn out to be 1, and then has to broadcast:
see `toy.stretch`.
"""

from __future__ import annotations

from toyc.analysis.flows import shaped_like
from toyc.context import Context
from toyc.dialects import arith, scf, tensor, toy
from toyc.dialects.structured import Size, Sizes
from toyc.dialects.toy import Requirement
from toyc.dialects.toy.sizes import holes, one_by_one
from toyc.dialects.toy.sizing import Sized
from toyc.dialects.toy.types import ADDRESSABLE_BYTES
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Operation, Value
from toyc.ir.types import F64, I64, INDEX, TensorType
from toyc.transforms import subscripts
from toyc.transforms.size_checks import Facts, may_be_one


def run(module: Module, context: Context) -> None:
    _Checker(module.body, {}).check_block()


class _Checker:
    """For one block. A nested block may not run, so what it learns stays inside it."""

    def __init__(self, block: Block, traced: dict[Value, Sizes]) -> None:
        self.block = block
        self.traced = traced
        self.builder = Builder(block, (block.parent_op or block.terminator).location)
        self.facts = Facts(self.builder, traced)
        self.sizes = self.facts.sizes

    def check_block(self) -> None:
        for op in self.block:
            self.builder.anchor, self.builder.location = op, op.location
            if isinstance(op, toy.ToyOp) and op.operands_ranked and op.result.type.ranked:
                self._check(op)
            elif isinstance(op, toy.ToIndex) and op.input.type.ranked and not op.input.type.rank:
                number = self.facts.scalar(op.input)
                op.replace_with(self.facts.whole_number(number, op.role, op.whole))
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
        if isinstance(op, scf.For | scf.While | scf.If):
            for value in (*op.results, *(each for block in op.blocks for each in block.arguments)):
                if value.type.unknown_axes and (source := shaped_like(value)):
                    self.traced[value] = self.sizes(source)
        for inner in op.blocks:
            _Checker(inner, self.traced).check_block()

    def _trace_dim(self, dim: tensor.Dim) -> None:
        axis = arith.known_integer(dim.axis)
        if axis is not None and axis in dim.source.type.unknown_axes:
            size = self.sizes(dim.source)[axis]
            # A reshape is only a view, and `canonicalize` sees through it.
            if dim.source in self.traced and not dim.source.defined_by(tensor.Reshape):
                self.traced[measured := self.facts.value(size)] = (size,)
                dim.replace_with(measured)
            else:
                self.traced[dim.result] = (size,)

    def _check(self, op: toy.ToyOp) -> None:
        if isinstance(op, toy.Zeros | toy.Arange | toy.Random | toy.ReshapeTo) and not op.checked:
            self._limit_size(op)
        if op.effects.can_fail and not (isinstance(op, toy.Elementwise) and self._broadcast(op)):
            for requirement in op.requirements([self.sizes(value) for value in op.operands]):
                self.facts.establish(requirement)
            if isinstance(op, toy.Gather):
                subscripts.check_rows(op, self.facts)
            op.checked = True
        if isinstance(op, toy.Part):
            op.replace_with(subscripts.lower_part(op, self.facts))
        elif isinstance(op, toy.Update):
            op.replace_with(subscripts.lower_update(op, self.facts))
        elif isinstance(op, toy.Stack):
            op.replace_with(subscripts.lower_stack(op, self.facts))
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

    def _broadcast(self, op: toy.Elementwise) -> bool:
        """If a size that may be 1 meets a different one, check and broadcast while running."""
        operands, rank = [self.sizes(value) for value in op.operands], op.result.type.rank
        columns: list[dict[Size, None]] = [{} for _ in range(rank)]
        for value, sizes in zip(op.operands, operands, strict=True):
            for axis in range(-value.type.rank, 0):
                if value.type.shape[axis] != 1:
                    columns[axis][sizes[axis]] = None
        if not any(len(column) > 1 and any(map(may_be_one, column)) for column in columns):
            return False

        targets = [self._broadcast_size(list(column)) for column in columns]
        pairs = [
            (n, target)
            for c, target in zip(columns, targets, strict=True)
            for n in c
            if n != target
        ]
        complaint = Requirement.never(op.complaint(operands), one_by_one(*operands))
        self.facts.check([self.facts.can_become(*pair) for pair in pairs], complaint)
        op.set_operands([self._broadcast_operand(value, targets) for value in op.operands])
        op.checked = True
        return True

    def _broadcast_size(self, sizes: list[Size]) -> Size:
        if firm := [size for size in sizes if not may_be_one(size)]:
            return firm[0]
        chosen, *others = sizes or [1]
        for other in others:
            is_one = self.facts.compare("eq", chosen, 1)
            chosen = self.builder.emit(
                arith.Select(is_one, *map(self.facts.value, (other, chosen)))
            )
        return chosen

    def _broadcast_operand(self, value: Value, targets: list[Size]) -> Value:
        sizes, own = list(self.sizes(value)), targets[len(targets) - value.type.rank :]
        axes = [k for k in value.type.unknown_axes if sizes[k] != own[k] and may_be_one(sizes[k])]
        if not axes:
            return value
        for axis in axes:
            sizes[axis] = own[axis]
        lengths = list(map(self.facts.value, sizes))
        broadcast = self.builder.emit(toy.Stretch(value, lengths, axes=axes, type=value.type))
        self.traced[broadcast] = tuple(sizes)
        return broadcast

    def _replace_provisional(self, op: toy.Provisional) -> None:
        emit, type = self.builder.emit, op.result.type
        if isinstance(op, toy.Assign):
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
