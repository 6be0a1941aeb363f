"""Turn loops and conditionals into blocks and branches.

    %sum = scf.for %i = %lower to %upper step %step iter_args(%so_far = %zero) -> (f64) { ... }
becomes
      cf.br ^head(%lower, %zero : index, f64)
    ^head(%i: index, %so_far: f64):
      %more = arith.cmpi slt, %i, %upper : index
      cf.cond_br %more, ^body, ^after
    ^body:
      ...
      cf.br ^head(%next_i, %next : index, f64)
    ^after:

Only a function's own region may have several blocks, so what is inside an unknown operation stays.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import arith, cf, func, scf
from toyc.dialects.scf import parallel_to_nest
from toyc.ir import Block, Builder, Module, Operation, Region, Value, types_of
from toyc.ir.types import INDEX
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for function in module.functions(func.Func):
        for loop in reversed(function.find(scf.Parallel)):
            parallel_to_nest(loop)
        region = function.regions[0]
        for block in region.take_blocks():
            _Flattener(region).lay_out([op.detach() for op in block], block)


class _Flattener:
    """Appends blocks to a region in the order in which they are read."""

    def __init__(self, region: Region) -> None:
        self.region = region

    def lay_out(self, ops: Sequence[Operation], first: Block) -> Block:
        """Put `ops` in `first` and in as many more blocks as they need. Give the last."""
        current = self.region.append(first)
        for op in ops:
            if isinstance(op, scf.For):
                current = self._loop(op, Builder(current, op.location))
            elif isinstance(op, scf.While):
                current = self._while(op, Builder(current, op.location))
            elif isinstance(op, scf.If):
                current = self._conditional(op, Builder(current, op.location))
            else:
                current.insert(op)
        return current

    def _inline(self, source: Block, into: Block) -> tuple[Builder, list[Value]]:
        """Lay out a body. Give the place of its yield, and what that yielded."""
        *ops, end = [op.detach() for op in source]
        last = self.lay_out(ops, into)
        yielded = end.operands
        end.set_operands([])
        return Builder(last, end.location), yielded

    def _loop(self, loop: scf.For, before: Builder) -> Block:
        head = self.region.append(Block(types_of(loop.body.arguments)))
        body = Block()
        after = Block()
        induction_variable, *carried = head.arguments
        _replace([*loop.body.arguments, *loop.results], [induction_variable, *carried, *carried])
        before.insert(cf.Branch([loop.lower, *loop.initial], successors=[head]))
        test = Builder(head, loop.location)
        more = test.emit(
            arith.CmpI(induction_variable, loop.upper, predicate="ult" if loop.unsigned else "slt")
        )
        test.insert(cf.CondBranch(more, (), (), successors=[body, after]))
        end, yielded = self._inline(loop.body, body)
        following = end.emit(arith.AddI(induction_variable, loop.step))
        if _may_wrap_round(loop):
            left = end.emit(arith.SubI(loop.upper, induction_variable))
            has_more = end.emit(arith.CmpI(loop.step, left, predicate="ult"))
            following = end.emit(arith.Select(has_more, following, loop.upper))
        end.insert(cf.Branch([following, *yielded], successors=[head]))
        loop.set_operands([])
        return self.region.append(after)

    def _while(self, loop: scf.While, before: Builder) -> Block:
        head, body, after = Block(types_of(loop.carried)), Block(), Block()
        _replace(loop.carried, head.arguments)
        before.insert(cf.Branch(loop.initial, successors=[head]))
        test, (condition, *forwarded) = self._inline(loop.before, head)
        test.insert(cf.CondBranch(condition, (), (), successors=[body, after]))
        _replace([*loop.body.arguments, *loop.results], forwarded * 2)
        end, yielded = self._inline(loop.body, body)
        end.insert(cf.Branch(yielded, successors=[head]))
        loop.set_operands([])
        return self.region.append(after)

    def _conditional(self, conditional: scf.If, before: Builder) -> Block:
        after = Block(types_of(conditional.results))
        _replace(conditional.results, after.arguments)
        arms = [Block() for _ in conditional.blocks]
        targets = arms if len(arms) == 2 else [arms[0], after]
        before.insert(cf.CondBranch(conditional.condition, (), (), successors=targets))
        for source, arm in zip(conditional.blocks, arms, strict=True):
            end, yielded = self._inline(source, arm)
            end.insert(cf.Branch(yielded, successors=[after]))
        conditional.set_operands([])
        return self.region.append(after)


def _may_wrap_round(loop: scf.For) -> bool:
    """Whether the step past the end could overflow, as that from 126 by 2 does in an `i8`."""
    step = arith.known_integer(loop.step)
    return step != 1 and not (loop.step.type == INDEX and 0 < (step or 0) < 1 << 32)


def _replace(old: Sequence[Value], new: Sequence[Value]) -> None:
    for value, replacement in zip(old, new, strict=True):
        value.replace_with(replacement)
