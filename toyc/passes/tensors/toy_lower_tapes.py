"""Turn each tape into a tensor of `f64` that has room to spare, and a count of what is in use.

    %t2 = toy.push %x on %t1 : tensor<f64>
becomes
    %end = arith.addi %used, %c1 : index
    %room = scf.if %end_is_past_capacity { ... a copy that is twice as long ... } else { %t1 }
    %t2 = tensor.insert %x into %room[%used] : tensor<?xf64>

Each tape has one user, so bufferization makes these updates in place. Doubling keeps the copies
to a constant amount for each entry. Pushes that stand together share one test for room. In a loop
that pushes as much each time, the room is made for all its iterations at once.
"""

from __future__ import annotations

from collections.abc import Mapping
from itertools import accumulate

from toyc.analysis.flows import destinations
from toyc.dialects import arith, fusion, runtime, scf, tensor, toy
from toyc.dialects.scf import empty_branch
from toyc.dialects.toy.tensors import Extent, TensorBuilder
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.interfaces import RegionBranch
from toyc.ir.types import F64, I1, I64, INDEX, Type
from toyc.passes.context import Context

FIRST_CAPACITY = 64
MOST_RESERVED = 1 << 26
"""How many elements are set aside ahead of need. A check may yet stop the loop."""

_STORAGE = toy.tensor(None)


def run(module: Module, context: Context) -> None:
    ops = module.walk()
    if not any(isinstance(op, toy.OnTape) for op in ops):
        return
    used: dict[Value, Value] = {}
    """For each tape, how many elements it holds."""
    for op in ops:
        if op.parent is None:
            continue
        if destinations(op):
            tapes = [value for value in op.operands if value.type == toy.TAPE or value in used]
            op.set_operands([*op.operands, *(_count(tape, op, used) for tape in tapes)])
        if isinstance(op, RegionBranch):
            _carry_counts(op, used)
        elif isinstance(op, toy.NewTape):
            builder = Builder.before(op)
            storage = builder.emit(
                tensor.Empty(arith.index(builder, FIRST_CAPACITY), type=_STORAGE)
            )
            used[storage] = arith.index(builder, 0)
            op.replace_with(storage)
        elif isinstance(op, toy.Push):
            _push_all(op, used)
        elif isinstance(op, toy.Pop):
            _pop(op, used)


def _count(tape: Value, user: Operation, used: Mapping[Value, Value]) -> Value:
    user.require(tape in used, "needs a tape that its own function has made")
    return used[tape]


def _carry_counts(op: Operation, used: dict[Value, Value]) -> None:
    """Wherever a loop or a branch has a tape, it gets that tape's count as well."""
    for block in op.blocks:
        for tape in [each for each in block.arguments if each.type == toy.TAPE]:
            tape.set_type(_STORAGE)
            used[tape] = block.add_argument(INDEX)
    for tape in [each for each in op.results if each.type == toy.TAPE]:
        tape.set_type(_STORAGE)
        used[tape] = op.add_result(INDEX)


def _push_all(first: toy.Push, used: dict[Value, Value]) -> None:
    pushes = [first]
    while isinstance(op := pushes[-1].next, toy.Push) and list(pushes[-1].result.users) == [op]:
        pushes.append(op)
    build = TensorBuilder(Builder.before(first))
    emit, counts = build.builder.emit, [build.product(build.sizes(op.value)) for op in pushes]
    *starts, end = accumulate([_count(first.tape, first, used), *counts], build.add)
    storage = _with_room(first.tape, build.index(end), _still_to_come(first, counts, build), build)
    for op, start, count in zip(pushes, starts, counts, strict=True):
        if not op.value.type.rank:
            storage = emit(
                tensor.Insert(_as_float(op.value, build.builder), storage, build.index(start))
            )
        elif count != 0:
            flat = build(op.value).flattened(op.value.type.rank).value
            storage = emit(fusion.InsertSlice.of([flat, storage], [start], [count], _STORAGE))
    used[storage] = build.index(end)
    pushes[-1].replace_with(storage)
    for op in reversed(pushes[:-1]):
        op.erase()


def _still_to_come(push: toy.Push, counts: list[Extent], build: TensorBuilder) -> Extent:
    """What the later iterations of its loop are sure to push, if that is worth working out."""
    loop, each_time = push.parent_op, sum(each for each in counts if isinstance(each, int))
    if not (isinstance(loop, scf.For) and arith.known_integer(loop.step) == 1 and each_time > 16):
        return 0
    left = build.subtract(build.subtract(loop.upper, loop.induction_variable), 1)
    most = build.index(MOST_RESERVED // each_time)
    return build.product([build.builder.emit(arith.MinSI(build.index(left), most)), each_time])


def _with_room(storage: Value, needed: Value, expected: Extent, build: TensorBuilder) -> Value:
    builder, (capacity,) = build.builder, build.sizes(storage)
    is_full = builder.emit(arith.CmpI(needed, build.index(capacity), predicate="sgt"))
    branch = empty_branch(builder, is_full, [_STORAGE])
    growing, keeping = (Builder(block, builder.location) for block in branch.blocks)
    spare = (
        growing.emit(arith.MaxSI(needed, arith.index(growing, expected))) if expected else needed
    )
    larger = growing.emit(tensor.Empty(growing.emit(arith.AddI(needed, spare)), type=_STORAGE))
    copy = fusion.InsertSlice.of([storage, larger], [0], [capacity], _STORAGE)
    growing.insert(scf.Yield(growing.emit(copy)))
    keeping.insert(scf.Yield(storage))
    return branch.result


def _as_float(number: Value, builder: Builder) -> Value:
    """A size, a subscript or a bound is within 2^53 of zero, so nothing is lost."""
    if number.type == INDEX:
        return builder.emit(arith.SIToFP(builder.emit(arith.IndexCast(number, type=I64)), type=F64))
    if number.type == I1:
        return builder.emit(arith.UIToFP(number, type=F64))
    return number if number.type == F64 else builder.emit(tensor.Extract(number))


def _from_float(number: Value, type: Type, builder: Builder) -> Value:
    if type == INDEX:
        return builder.emit(
            arith.IndexCast(builder.emit(arith.FPToSI(number, type=I64)), type=type)
        )
    if type == I1:
        return builder.emit(arith.CmpF(number, arith.constant(builder, 0), predicate="une"))
    return number if type == F64 else builder.emit(tensor.FromElements(number, type=type))


def _pop(op: toy.Pop, used: dict[Value, Value]) -> None:
    build, type = TensorBuilder(Builder.before(op)), op.results[0].type
    emit, given = build.builder.emit, iter(op.sizes)
    sizes: list[Extent] = [next(given) if size is None else size for size in type.shape]
    count, before = build.product(sizes), _count(op.tape, op, used)
    holds = emit(arith.CmpI(build.index(count), before, predicate="ule"))
    emit(runtime.Check(holds, [], message="this takes more from a tape than is on it"))
    start = build.index(build.subtract(before, count))
    if not type.rank:
        entry = _from_float(emit(tensor.Extract(op.tape, start)), type, build.builder)
    else:
        flat_type = toy.tensor(count if isinstance(count, int) else None)
        entry = emit(fusion.ExtractSlice.of([op.tape], [start], [count], flat_type))
        if type.rank > 1:
            entry = tensor.cast_to(build.builder, build(entry).reshaped(sizes).value, type)
    # The elements stay where they are. The cast is only there to have a count of its own.
    rest = emit(tensor.Cast(op.tape, type=_STORAGE))
    used[rest] = start
    op.replace_with(entry, rest)
