"""Decides, while values are still tensors, where a buffer is copied and where it is freed.

Every buffer has one owner, which is a block. Arguments and globals are borrowed, and a reshape or
a cast shares the buffer of its source. An update, a loop's initial value and a yield *take* their
operand's buffer if the block owns it and nothing reads it later; otherwise they get a copy. So does
a call, for the arguments that `taken_arguments.py` finds. A buffer that nobody takes is freed after
its last use.

    var b = a;     # One buffer so far.
    b[0] = 1;      # `a` is live below, so the update gets a copy.
    print(a);      # The last use of the first buffer, which is freed here.
    b[1] = 2;      # Nothing needs the old `b`, so this happens in place.

MLIR does this job in two steps, *one-shot bufferization* and *ownership-based deallocation*.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from toyc.analysis.aliases import underlying, viewed_by
from toyc.analysis.liveness import Use, buffer_of, last_uses, taken_by, uses_within
from toyc.dialects import arith, bufferization, common, func, fusion, scf, shape, toy
from toyc.ir import Block, Builder, Operation, Value, builtin
from toyc.ir.fields import Operand
from toyc.ir.interfaces import DestinationStyle
from toyc.ir.types import I1, INDEX, TensorType
from toyc.passes.context import Context


class Clone(Operation, name="bufferization.clone"):
    """The same tensor in a buffer of its own. It lasts only until the types are converted."""

    source = Operand()


class Free(Operation, name="bufferization.dealloc_tensor", result_count=0):
    """Ends the life of a tensor's buffer. It lasts only until the types are converted."""

    tensor = Operand()


def tensors(values: Iterable[Value]) -> list[Value]:
    return [value for value in values if isinstance(value.type, TensorType)]


def becomes_global(op: Operation) -> bool:
    """A constant of more than 16 elements is a `memref.global`, however often it is used.

    A smaller one of Toy is stored element by element, as in the tutorial. One of `arith` is always
    a global, as in MLIR.
    """
    if isinstance(op, toy.Constant):
        return (op.value.type.count or 0) > toy.SMALL
    return isinstance(op, arith.Constant)


def _lends_results(op: Operation) -> bool:
    return bool(viewed_by(op)) or becomes_global(op) or isinstance(op, builtin.Unregistered)


def _name_of(user: Operation, place: int) -> str:
    """What the source calls an operand. The front end lists the names of the tensors, in order."""
    if isinstance(user, fusion.Fused) and (inner := user.body.arguments[place]).users:
        user = next(iter(inner.users))
        place = user.operands.index(inner)
    if isinstance(user, DestinationStyle):
        place = 1 - place  # In `a[i] = b`, the destination comes first.
    else:
        place -= sum(value.type in (INDEX, I1) for value in user.operands[:place])
    name = user.location.names[place : place + 1]
    return f"'{name[0]}'" if any(name) else "a value"


class Ownership:
    """The owners in one function. `taken` has the arguments whose buffers each function owns.

    `may_lend` lets it return a borrowed buffer, which its entry point then copies.
    """

    def __init__(
        self,
        function: func.Func,
        taken: Mapping[str, Sequence[int]],
        may_lend: bool,
        context: Context,
    ) -> None:
        self.context = context
        self.taken = taken
        self.may_lend = may_lend
        self.own_arguments = [function.body.arguments[k] for k in taken.get(function.sym_name, ())]

    def settle(self, block: Block, given: Sequence[Value] = ()) -> None:
        """Place the copies and frees of a block that starts out owning `given`."""
        ops, last_use = list(block), last_uses(block)
        owned = set(given)
        _free(Builder.before(ops[0]), [buffer for buffer in given if buffer not in last_use])
        for op in ops:
            used = dict.fromkeys(map(buffer_of, uses_within(op)))
            dying = [b for b in used if b in owned and last_use[b] is op]
            self._take_or_copy(op, dying, last_use)
            if isinstance(op, (scf.If, shape.Assuming)):
                self._hand_to_branches(op, dying)
                dying = []
            elif isinstance(op, common.Loop):
                for inner in op.blocks:
                    self.settle(inner, tensors(inner.arguments))
            made = [] if _lends_results(op) else tensors(op.results)
            owned.update(made)
            _free(Builder.after(op), dying + [buffer for buffer in made if buffer not in last_use])

    def _is_borrowed(self, buffer: Value) -> bool:
        if isinstance(buffer.owner, Block):
            is_argument = isinstance(buffer.owner.parent_op, func.Func)
            return is_argument and buffer not in self.own_arguments
        return _lends_results(buffer.owner)

    def _take_or_copy(
        self, op: Operation, dying: list[Value], last_use: dict[Value, Operation]
    ) -> None:
        only_reads = isinstance(op, builtin.Unregistered)  # But its results may share the buffer.
        may_lend = only_reads or (self.may_lend and isinstance(op, func.Return))
        takes_all = only_reads or isinstance(op, bufferization.ToBuffer)
        places = range(len(op.operands)) if takes_all else taken_by(op, self.taken)
        others = [
            (user, k)
            for user, k in (uses_within(op) if places else ())
            if user is not op or k not in places
        ]
        still_read = set(map(buffer_of, others))
        for place in places:
            buffer = underlying(value := op.operands[place])
            if not isinstance(value.type, TensorType):
                continue
            if buffer in dying and buffer not in still_read:
                dying.remove(buffer)
            elif not (may_lend and self._is_borrowed(buffer)):
                if self.context.remarks is not None:
                    self._explain(op, place, last_use[buffer], others)
                op.set_operand(place, Builder.before(op).emit(Clone(value, type=value.type)))

    def _explain(self, op: Operation, place: int, last: Operation, others: list[Use]) -> None:
        buffer, name = buffer_of((op, place)), _name_of(op, place)
        later = others if last is op else uses_within(last)
        reader = next((use for use in later if buffer_of(use) is buffer), None)
        if self._is_borrowed(buffer):
            reason = "it is an argument or a constant, and those are never written"
        elif reader:
            reason = (
                f"{_name_of(*reader)} still needs the old value, on line {reader[0].location.line}"
            )
        else:
            reason = "its value comes from outside this block, or is passed on twice"
        self.context.remark(op, f"copied {name}, because {reason}")

    def _hand_to_branches(self, op: scf.If | shape.Assuming, dying: list[Value]) -> None:
        """Exactly one of the regions runs, once, so each may own what dies in them."""
        if dying and not op.regions[-1].blocks:
            Builder(op.regions[-1].append(Block()), op.location).insert(scf.Yield())
        for block in op.blocks:
            self.settle(block, dying)


def _free(builder: Builder, buffers: Iterable[Value]) -> None:
    for buffer in buffers:
        builder.insert(Free(buffer))
