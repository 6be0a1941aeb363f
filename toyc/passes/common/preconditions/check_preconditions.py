"""Test what the operations of hand-written MLIR need of their operands, where the user wrote them.

    affine.for %i = 0 to %n { affine.store %x, %a[%i] : memref<?xf64> }
becomes
    scf.if %n_is_at_most_the_size {
      affine.for %i = 0 to %n { affine.store %x, %a[%i] : memref<?xf64> }
    } else {
      affine.for %i = 0 to %n {
        toy.check %i_is_in_range, "a store's subscript {} is out of range ..."(%i, %size)
        affine.store %x, %a[%i] : memref<?xf64>
      } {toy.fallback}
    }

Every subscript, slice, view, cast, copy, reshape and integer division gets a `toy.check`. A check
has an effect, so it keeps its place through all later passes. It is then made as cheap as it can
be:

1. One that range analysis *proves* is removed.
2. One in a nest of loops over elements is *foreseen*, if it can be, by a test before the nest. When
   that passes, a copy without the check runs, which the loop passes can tile and vectorise.
3. Any other stays where it is, as that of a subscript which is loaded from memory does. In the body
   of linalg it becomes a reduction of its own: see `convert-linalg-to-toy`.

Toy's own subscripts are checked by `toy-insert-checks`, so a Toy program does not need this pass.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from toyc.analysis.aliases import underlying
from toyc.analysis.calls import is_in_a_loop
from toyc.dialects import affine, compute, func, fusion, memref, runtime, scf
from toyc.dialects.structured import StructuredOp
from toyc.ir import Module, Operation, Value
from toyc.ir.attributes import UNIT
from toyc.passes.common.preconditions.foresight import Foresight
from toyc.passes.common.preconditions.knowledge import Knowledge
from toyc.passes.common.preconditions.logic import Logic, Truth
from toyc.passes.common.preconditions.rules import NOT_ALLOCATED, Preconditions
from toyc.passes.common.promote_slots import promotable_slots, promote
from toyc.passes.common.version import fallback
from toyc.passes.context import Context
from toyc.support.diagnostics import count

MAX_OPERATIONS = 2000
"""Of a nest that is copied."""


def run(module: Module, context: Context) -> None:
    constants = {op.sym_name for op in module.find(memref.Global) if op.constant}
    for function in module.functions(func.Func):
        _FunctionChecker(function, constants, context).run()


class _FunctionChecker:
    def __init__(self, function: func.Func, constants: set[str], context: Context) -> None:
        self.function, self.constants, self.context = function, constants, context
        self.knowledge = Knowledge()
        self.checks: dict[Operation, Logic] = {}
        """Those that this pass has made and still needs, each with what built its condition."""

    def run(self) -> None:
        self._visit_function(self._check)
        if any(map(is_in_a_loop, self.checks)):
            # Two copies of a loop would keep its accumulator from being promoted later.
            promote(promotable_slots(self.function))
            self._visit_function(self._hoist)

    def _visit_function(self, action: Callable[[Operation], None]) -> None:
        self.knowledge = Knowledge()
        for block in self.function.blocks:
            self.knowledge.visit(block, action)
        self.knowledge.erase_unused()

    def _check(self, op: Operation) -> None:
        if isinstance(op, (fusion.Fused, compute.Compute)):
            return  # Their loops are checked once they have been written out.
        checker = Preconditions(op, self.knowledge.size_of)
        checker.insert()
        self._check_ownership(checker)
        for check in checker.checks:
            if self.knowledge.proves(check.condition):
                check.erase()
            else:
                self.checks[check] = checker
                self.knowledge.assume(check.condition)
        checker.erase_unused()
        for block in op.blocks:
            self.knowledge.visit(block, self._check)

    def _check_ownership(self, checker: Preconditions) -> None:
        """What is certain to be wrong if it is reached. `--checked` finds the rest."""
        effects = checker.op.effects
        for buffer in map(underlying, effects.frees):
            is_foreign = isinstance(buffer.owner, (memref.Alloca, memref.GetGlobal))
            checker.require(not is_foreign, NOT_ALLOCATED)
        for buffer in map(underlying, effects.writes):
            symbol = buffer.owner.symbol if isinstance(buffer.owner, memref.GetGlobal) else ""
            checker.require(symbol not in self.constants, "this writes to a constant global")

    def _hoist(self, op: Operation) -> None:
        if func.FALLBACK in op.attributes:
            return
        if isinstance(op, (scf.For, affine.For)) and self._is_worth_copying(op):
            self._version(op)
        for block in op.blocks:
            self.knowledge.visit(block, self._hoist)

    def _is_worth_copying(self, root: Operation) -> bool:
        """Beside a call or an operation on whole arrays, a check costs nothing worth saving."""
        ops = root.walk()
        return (
            len(ops) <= MAX_OPERATIONS
            and not self.checks.keys().isdisjoint(ops)
            and all(op in self.checks or _handles_elements(op) for op in ops)
        )

    def _version(self, root: scf.For | affine.For) -> None:
        """`root` loses the checks that can be foreseen, and a copy that has them stands by."""
        foresight = Foresight(root, self.knowledge)
        tests: dict[Operation, Truth] = {}

        def foresee(op: Operation) -> None:
            if op in self.checks and (test := foresight.of(cast(runtime.Check, op).condition)):
                tests[op] = test
            for block in op.blocks:
                self.knowledge.visit(block, foresee)

        foresee(root)
        if tests:
            self.context.remark(root, f"foresaw {count(len(tests), 'check')} before this loop")
            holds = foresight.all_of(tests.values())
            if isinstance(holds, Value):
                _keep_plain(fallback(root, holds))
            for check in tests:
                check.erase()
                self.checks.pop(check).erase_unused()
        foresight.erase_unused()


def _handles_elements(op: Operation) -> bool:
    if op.regions:
        return isinstance(op, (scf.For, affine.For, scf.If))
    is_array_operation = isinstance(op, (memref.Copy, StructuredOp))
    return not is_array_operation and (
        op.effects.only_accesses_memory or isinstance(op, memref.Alloca)
    )


def _keep_plain(root: Operation) -> None:
    """A fallback is most likely about to fail, so it is not worth the loop passes' time."""
    root.attributes[func.FALLBACK] = UNIT
    for loop in root.find(affine.For):
        loop.take_marks()
