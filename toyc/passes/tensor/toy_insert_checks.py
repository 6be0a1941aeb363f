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
"""

from __future__ import annotations

from functools import reduce

from toyc.dialects import arith, tensor, toy
from toyc.dialects.toy import Requirement, Size, Sizes
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Value
from toyc.ir.types import I1
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    _check_block(module.body, {})


def _check_block(block: Block, traced: dict[Value, Sizes]) -> None:
    facts = _Facts()  # A nested block may not run, so what it learns stays inside it.
    for op in block:
        if isinstance(op, toy.ToyOp) and op.operands_ranked:
            operands = [facts.simplest(traced.get(v) or toy.sizes_of(v)) for v in op.operands]
            if not op.removable:
                for requirement in op.requirements(operands):
                    facts.establish(requirement, Builder.before(op))
                op.checked = True
            if op.result.type.count is None:
                traced[op.result] = op.sizes(operands)
        elif isinstance(op, toy.Fused):
            if not all(member.removable for member in op.members):
                op.fail("holds an operation whose sizes have not been checked")
        else:
            for inner in op.blocks:
                _check_block(inner, traced)


class _Facts:
    """What the checks so far in one block have shown."""

    def __init__(self) -> None:
        self.equal_to: dict[Size, Size] = {}
        self.tested: set[tuple[str, Sizes, Sizes]] = set()
        self.measured: dict[Size, Value] = {}

    def simplest(self, sizes: Sizes) -> Sizes:
        return tuple(map(self._representative, sizes))

    def _representative(self, size: Size) -> Size:
        while size in self.equal_to:
            size = self.equal_to[size]
        return size

    def establish(self, requirement: Requirement, builder: Builder) -> None:
        predicate = requirement.predicate
        pairs = [pair for pair in requirement.undecided if (predicate, *pair) not in self.tested]
        if requirement.violated:
            condition = arith.constant(builder, False, I1)
        elif pairs:
            sides = [[self._product(sizes, builder) for sizes in pair] for pair in pairs]
            tests = [builder.emit(arith.CmpI(*each, predicate=predicate)) for each in sides]
            condition = reduce(lambda a, b: builder.emit(arith.AndI(a, b)), tests)
        else:
            return
        shown = [self._product(sizes, builder) for sizes in requirement.shown]
        builder.insert(toy.Check(condition, shown, message=requirement.message))
        for lhs, rhs in pairs:
            self.tested.add((predicate, lhs, rhs))
            if predicate == "eq" and len(lhs) == len(rhs) == 1:
                self._unite(*self.simplest(lhs + rhs))

    def _unite(self, kept: Size, other: Size) -> None:
        if isinstance(other, int):
            kept, other = other, kept
        # A size of 1 would make later operations stretch an axis that their types do not.
        if kept not in (other, 1) and not isinstance(other, int):
            self.equal_to[other] = kept

    def _product(self, sizes: Sizes, builder: Builder) -> Value:
        values = [self._measure(size, builder) for size in sizes or (1,)]
        return reduce(lambda a, b: builder.emit(arith.MulI(a, b)), values)

    def _measure(self, size: Size, builder: Builder) -> Value:
        if isinstance(size, int):
            return arith.index(builder, size)
        if size not in self.measured:
            self.measured[size] = builder.emit(tensor.Dim(size[0], arith.index(builder, size[1])))
        return self.measured[size]
