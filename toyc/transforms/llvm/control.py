"""What branches, calls and returns become in the llvm dialect."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import abi, cf, func, llvm
from toyc.dialects.llvm import POINTER
from toyc.ir.core import Value, types_of
from toyc.ir.registry import lowering
from toyc.ir.types import I32, I64, Type
from toyc.transforms.llvm.frame import Frame, flat_types, word_slots


@lowering(cf.Branch)
def _branch(op: cf.Branch, frame: Frame) -> None:
    frame.builder.insert(
        llvm.Branch(frame.flatten(op.arguments), successors=[frame.blocks[op.target]])
    )


@lowering(cf.CondBranch)
def _conditional_branch(op: cf.CondBranch, frame: Frame) -> None:
    passed = frame.flatten(op.true_arguments), frame.flatten(op.false_arguments)
    targets = [frame.blocks[block] for block in op.successors]
    frame.builder.insert(llvm.CondBranch(frame.value(op.condition), *passed, successors=targets))


@lowering(func.Return)
def _return(op: func.Return, frame: Frame) -> None:
    frame.store_words(frame.function.body.arguments[1], frame.flatten(op.values))
    frame.succeed()


@lowering(func.Call)
def _call(op: func.Call, frame: Frame) -> None:
    types = flat_types(types_of(op.results), op.location)
    frame.bind(op.results, call(frame, op.callee, frame.flatten(op.arguments), types))


def call(
    frame: Frame, callee: str, arguments: Sequence[Value], types: Sequence[Type]
) -> list[Value]:
    """Call a converted function, pass on its failure, and load its results."""
    words = word_slots(types)[-1]
    results = frame.stack(I64, words) if words else frame.emit(llvm.Zero(type=POINTER))
    op = llvm.Call.of(abi.PREFIX + callee, [frame.context, results, *arguments], [I32])
    frame.builder.insert(op)
    if callee in frame.output.can_fail:
        frame.check_status(op)
    return frame.load_words(results, types)
