"""What the operations that need the runtime become: checks, printing, saving, threads, polling."""

from __future__ import annotations

from toyc.dialects import abi, llvm, shape, toy, vector
from toyc.ir.core import Block, Value, types_of
from toyc.ir.registry import lowering
from toyc.ir.types import F64, I1, I64, INDEX, FloatType
from toyc.transforms.llvm.frame import Buffer, Frame, word_slots


@lowering(toy.Check)
def _check(op: toy.Check, frame: Frame) -> None:
    _fail_unless(frame, frame.value(op.condition), op.message, op.numbers)


@lowering(shape.ConstWitness)
def _constant_witness(op: shape.ConstWitness, frame: Frame) -> None:
    if not op.passing.value:
        _fail_unless(frame, frame.constant(op.passing), "this witness is false", [])


def _fail_unless(frame: Frame, condition: Value, message: str, numbers: list[Value]) -> None:
    with frame.failing_unless(condition):
        frame.leave_in_context(
            [frame.value(n) if n.type == F64 else frame.f64(frame.integer(n)) for n in numbers]
        )
        frame.call_hook("toyrt.fail", frame.context, frame.message(message))


@lowering(toy.Print)
def _print(op: toy.Print, frame: Frame) -> None:
    hand_over(frame, "toyrt.print", frame.buffers[op.input])


@lowering(toy.Save)
def _save(op: toy.Save, frame: Frame) -> None:
    frame.builder.insert(
        llvm.Store(frame.string(op.path), frame.offset(frame.context, abi.PATH_WORD))
    )
    hand_over(frame, "toyrt.save", frame.buffers[op.input])


@lowering(toy.Poll)
def _poll(op: toy.Poll, frame: Frame) -> None:
    work, due, rest = frame.count_work(op.cost), Block(), Block()
    is_due = frame.emit(llvm.ICmp(work, frame.i64(abi.POLL_BUDGET), predicate="sge"))
    frame.builder.insert(llvm.CondBranch(is_due, (), (), successors=[due, rest]))
    frame.continue_in(due)
    frame.check_status(frame.call_hook("toyrt.poll", frame.context))
    credit = frame.emit(llvm.Load(frame.offset(frame.context, abi.CREDIT_WORD), type=I64))
    frame.count_work(frame.multiply(frame.add(work, credit), -1))
    frame.builder.insert(llvm.Branch(successors=[rest]))
    frame.continue_in(rest)


@lowering(toy.Launch)
def _launch(op: toy.Launch, frame: Frame) -> None:
    """A task that can fail gets one more word after its arguments, in which to say so."""
    can_fail = op.callee in frame.output.can_fail
    arguments = frame.flatten(op.arguments) + [frame.i64(0)] * can_fail
    slots = word_slots(types_of(arguments))
    words = frame.stack(I64, slots[-1])
    frame.store_words(words, arguments)
    task = frame.emit(llvm.AddressOf(global_name=abi.PREFIX + op.callee))
    frame.call_hook(abi.PARALLEL, task, words, frame.value(op.chunks))
    if can_fail:
        refused = frame.emit(llvm.Load(frame.offset(words, slots[-2]), type=I64))
        is_done = frame.emit(llvm.ICmp(refused, frame.i64(0), predicate="eq"))
        _fail_unless(frame, is_done, "cannot allocate the working memory of this loop", [])


def hand_over(frame: Frame, hook: str, buffer: Buffer) -> None:
    frame.leave_in_context(map(frame.i64, buffer.sizes))
    frame.check_status(
        frame.call_hook(hook, frame.context, buffer.data, frame.i64(len(buffer.sizes)))
    )


@lowering(vector.Print)
def _print_scalar(op: vector.Print, frame: Frame) -> None:
    print_scalar(frame, op.value)


def print_scalar(frame: Frame, old: Value) -> None:
    value = frame.value(old)
    if isinstance(old.type, FloatType):
        wide = frame.resized(value, F64, llvm.FPExt, llvm.FPTrunc)
        frame.check_status(frame.call_hook("toyrt.print_float", frame.context, wide))
    else:
        is_signed = old.type not in (I1, INDEX)
        wide = frame.resized(value, I64, llvm.SExt if is_signed else llvm.ZExt, llvm.Trunc)
        arguments = frame.context, wide, frame.i64(is_signed)
        frame.check_status(frame.call_hook("toyrt.print_integer", *arguments))
