"""What the operations that need the runtime become: checks, printing, saving, threads, polling."""

from __future__ import annotations

from itertools import zip_longest

from toyc.dialects import abi, cf, llvm, runtime, shape, toy
from toyc.ir import Block, Value, types_of
from toyc.ir.types import F64, I1, I64, INDEX, FloatType, Type
from toyc.passes.llvm.frame import Buffer, Frame, lowering, word_slots
from toyc.support.diagnostics import ToyError, printable


@lowering(runtime.Check)
def _check(op: runtime.Check, frame: Frame) -> None:
    _fail_unless(frame, frame.value(op.condition), op.message, op.numbers)


@lowering(cf.Assert)
def _assert(op: cf.Assert, frame: Frame) -> None:
    with frame.failing_unless(frame.value(op.condition)):
        message = frame.string(f"{op.location}: error: {printable(op.message)}")
        frame.call_hook("toyrt.fail", frame.context, message)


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


@lowering(toy.PrintLine)
def _print_line(op: toy.PrintLine, frame: Frame) -> None:
    """A value of rank 2 or more starts on a line of its own, and ends its last line itself."""
    is_open = False
    for text, value in zip_longest(op.texts, op.inputs):
        is_table = value is not None and value.type.rank > 1
        ends_line = (is_open or text.value) and (is_table or value is None)
        if words := text.value + ("\n" if ends_line else ""):
            write(frame, "text", frame.string(words))
        if value is not None:
            hand_over(frame, "toyrt.print_open", frame.buffers[value])
        is_open = not is_table


@lowering(toy.Save)
def _save(op: toy.Save, frame: Frame) -> None:
    frame.set_context_word(abi.PATH_WORD, frame.string(op.path))
    frame.set_context_word(abi.IS_MASK_WORD, frame.i64(op.mask))
    hand_over(frame, "toyrt.save", frame.buffers[op.input])


@lowering(runtime.Poll)
def _poll(op: runtime.Poll, frame: Frame) -> None:
    counter = frame.offset(frame.context, abi.WORK_WORD) if op.across_calls else frame.work_counter
    work, due, rest = frame.add_to(counter, op.cost), Block(), Block()
    is_due = frame.emit(llvm.ICmp(work, frame.i64(abi.POLL_BUDGET), predicate="sge"))
    frame.builder.insert(llvm.CondBranch(is_due, (), (), successors=[due, rest]))
    frame.continue_in(due)
    frame.check_status(frame.call_hook("toyrt.poll", frame.context))
    credit = frame.context_word(abi.CREDIT_WORD)
    frame.builder.insert(llvm.Store(frame.emit(llvm.Sub(frame.i64(0), credit)), counter))
    frame.builder.insert(llvm.Branch(successors=[rest]))
    frame.continue_in(rest)


@lowering(runtime.CountWork)
def _count_work(op: runtime.CountWork, frame: Frame) -> None:
    frame.add_to(frame.work_counter, frame.value(op.amount))


@lowering(runtime.CheckStack)
def _check_stack(op: runtime.CheckStack, frame: Frame) -> None:
    """The stack grows downwards from the context. Its size is asked for only once that matters."""
    top, here = (
        frame.emit(llvm.PtrToInt(each, type=I64)) for each in (frame.context, frame.stack(I64, 1))
    )
    depth = frame.emit(llvm.Sub(top, here))

    def fits(more: int) -> Value:
        allowed = frame.i64(frame.add(frame.context_word(abi.STACK_WORD), more))
        return frame.emit(llvm.ICmp(depth, allowed, predicate="sle"))

    ask, rest = Block(), Block()
    frame.builder.insert(
        llvm.CondBranch(fits(abi.UNMEASURED_STACK), (), (), successors=[rest, ask])
    )
    frame.continue_in(ask)
    frame.call_hook(abi.MEASURE_STACK, frame.context)
    _fail_unless(frame, fits(0), "this recursion is too deep: it would exhaust the stack", [])
    frame.builder.insert(llvm.Branch(successors=[rest]))
    frame.continue_in(rest)


@lowering(runtime.Launch)
def _launch(op: runtime.Launch, frame: Frame) -> None:
    arguments = frame.flatten(op.arguments)
    words = frame.stack(I64, word_slots(types_of(arguments))[-1])
    frame.store_words(words, arguments)
    task = frame.emit(llvm.AddressOf(global_name=abi.PREFIX + op.callee))
    chunks = frame.value(op.chunks)
    frame.check_status(frame.call_hook(abi.RUN_TASKS, frame.context, task, words, chunks))


def hand_over(frame: Frame, hook: str, buffer: Buffer, *more: Value) -> None:
    if buffer.layout:
        raise ToyError("a buffer with a layout must be copied first", frame.builder.location)
    frame.leave_in_context(map(frame.i64, buffer.sizes))
    rank = frame.i64(len(buffer.sizes))
    frame.check_status(frame.call_hook(hook, frame.context, buffer.data, rank, *more))


@lowering(runtime.Clock)
def _clock(op: runtime.Clock, frame: Frame) -> Value:
    return frame.call_hook("toyrt.clock").result


@lowering(runtime.Write)
def _write_in_style(op: runtime.Write, frame: Frame) -> None:
    write(frame, op.style, frame.value(op.value))


def style_of(type: Type) -> str:
    if isinstance(type, FloatType):
        return "float"
    return "unsigned" if type in (I1, INDEX) else "signed"


def write(frame: Frame, style: str, value: Value) -> None:
    if style == "text":
        word = frame.emit(llvm.PtrToInt(value, type=I64))
    elif isinstance(value.type, FloatType):
        word = frame.emit(
            llvm.Bitcast(frame.resized(value, F64, llvm.FPExt, llvm.FPTrunc), type=I64)
        )
    else:
        word = frame.resized(value, I64, llvm.SExt if style == "signed" else llvm.ZExt, llvm.Trunc)
    frame.check_status(
        frame.call_hook("toyrt.write", frame.context, frame.i64(abi.STYLES.index(style)), word)
    )


def print_scalar(frame: Frame, old: Value) -> None:
    value = frame.value(old)
    if isinstance(old.type, FloatType):
        wide = frame.resized(value, F64, llvm.FPExt, llvm.FPTrunc)
        frame.check_status(frame.call_hook("toyrt.print_float", frame.context, wide))
    else:
        is_signed = style_of(old.type) == "signed"
        wide = frame.resized(value, I64, llvm.SExt if is_signed else llvm.ZExt, llvm.Trunc)
        arguments = frame.context, wide, frame.i64(is_signed)
        frame.check_status(frame.call_hook("toyrt.print_integer", *arguments))
