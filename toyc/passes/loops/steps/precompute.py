"""Precomputing: a nest that fills a buffer from constants runs once, and a global keeps the result.

    packed = alloc                            packed = get_global @kernel.packed
    for k: for j:  packed[k, j] = w[j, k]     if not @kernel.is_packed:
    ... packed ...                 becomes        call @kernel.once(w, packed)
    dealloc packed                                @kernel.is_packed = true
                                              ... packed ...

So a network's weights are packed in its first call, and not in each. Layers that are alike share a
kernel, and pass it their own weights. Then the test and the global go to each of its calls, and the
kernel takes the buffer as one more argument.

Two threads may make the first call together. Both then store the same numbers, each element once,
which does no harm. Fences keep the flag from being seen before the elements are.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.analysis.calls import not_run_by_threads
from toyc.analysis.constants import Constants
from toyc.analysis.effects import effects_within
from toyc.dialects import abi, affine, arith, func, llvm, memref, scf
from toyc.ir import Builder, Module, Operation, Value, types_of
from toyc.ir.attributes import UNIT, Array, Dense, Dictionary
from toyc.ir.builtin import Names
from toyc.ir.strides import layout_of
from toyc.ir.types import I1, Attribute, FunctionType, MemRefType, TensorType, Type
from toyc.passes.common.outline import function_around
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.step import require, step


@step("precompute this nest")
def precompute(nest: affine.For) -> affine.For:
    """Run a nest only the first time, if it fills a buffer from constants, as `pack` may make one.

    The buffer becomes a global. Gives `nest`, which is now in a function of its own, and unmarked.
    """
    function = cast(func.Func, function_around(nest))
    module, buffer = cast(Module, function.parent_op), _buffer_filled_by(nest)
    constants, inside = Constants(module), set(nest.walk())
    used = [v for op in nest.walk() for v in op.operands if v.definer not in inside and v != buffer]
    require(all(each in constants for each in used), "it uses something that is not a constant")
    recipe = _in_order_of_definition(used)
    given = [each for each in recipe if each.definer is function]
    sites: Sequence[Operation] = constants.calls_of(function) if given else [nest]
    free = not_run_by_threads(module)
    require(
        all(function_around(each) in free and not _is_in_a_nest(each) for each in sites),
        "it runs within another nest, or on several threads",
    )

    names = Names(module.symbols())
    once = func.Func.define(
        names.fresh(f"{function.sym_name}.once"),
        FunctionType(types_of([*given, buffer]), ()),
        nest.location,
        public=False,
    )
    module.body.insert(once)
    places = [function.body.arguments.index(each) for each in given]
    for site in sites:
        kept = _call_once(Builder.before(site), once, [site.operands[k] for k in places], names)
        if given:
            site.set_operands([*site.operands, kept])
    _move_into(once, nest, recipe, [*given, buffer])
    for free_it in [op for op in buffer.users if isinstance(op, memref.Dealloc)]:
        free_it.erase()
    cast(Operation, buffer.owner).replace_with(
        _add_argument(function, kept.type) if given else kept
    )
    return nest


def _buffer_filled_by(nest: affine.For) -> Value:
    effects, inside = effects_within(nest), nest.walk()
    require(effects.only_accesses_memory and not nest.results, "it does more than fill a buffer")
    require(len(effects.writes) == 1, "it must hold exactly one store")
    (buffer,), (store,) = effects.writes, [op for op in inside if op.effects.writes]
    around = nests.loops_around(store)
    is_once = around[:1] == [nest] and all(map(nests.is_independent, around))
    require(is_once and buffer not in effects.reads, "it may store to an element more than once")
    is_own = buffer.defined_by(memref.Allocation) and buffer.block is nest.block
    require(is_own, "its buffer must be allocated just before it")
    require(buffer.type.count and not layout_of(buffer.type), "its buffer has no fixed size")
    for user in buffer.users:
        only_reads = not (user.effects.writes or user.structural or user.effects.is_unknown)
        is_view = any(isinstance(each.type, MemRefType) for each in user.results)
        require(user is store or (only_reads and not is_view), "something else may change it")
    return buffer


def _is_in_a_nest(op: Operation) -> bool:
    parent = op.parent_op
    return parent is not None and (
        isinstance(parent, (affine.For, scf.Parallel)) or _is_in_a_nest(parent)
    )


def _in_order_of_definition(values: Sequence[Value]) -> list[Value]:
    """These values and all that they are made of, each after its parts."""
    found: dict[Value, None] = {}
    for value in values:
        parts = value.owner.operands if isinstance(value.owner, Operation) else ()
        found |= dict.fromkeys([*_in_order_of_definition(parts), value])
    return list(found)


def _call_once(builder: Builder, once: func.Func, arguments: list[Value], names: Names) -> Value:
    """Gives the global that the call fills."""
    type, never = once.function_type.inputs[-1], Dense(TensorType([], I1), b"\0")

    def new_global(stem: str, type: Type, start: Attribute) -> Value:
        name = names.fresh(f"{once.sym_name}.{stem}")
        new = memref.Global(sym_name=name, buffer_type=type, initial_value=start)
        new.sym_visibility, new.alignment = "private", abi.BUFFER_ALIGNMENT
        Builder.before(once).insert(new)
        return builder.emit(memref.GetGlobal(symbol=name, type=type))

    kept = new_global("result", type, UNIT)
    flag = new_global("is_done", MemRefType([], I1), never)
    done, to_do = scf.empty_branch(builder, builder.emit(memref.Load(flag, [])), []).blocks
    first_time = Builder(to_do, builder.location)
    first_time.insert(func.Call([*arguments, kept], callee=once.sym_name))
    first_time.insert(llvm.Fence(ordering="release"))
    first_time.insert(memref.Store(arith.constant(first_time, 1, I1), flag, []))
    Builder(done, builder.location).insert(llvm.Fence(ordering="acquire"))
    for block in (done, to_do):
        Builder(block, builder.location).insert(scf.Yield())
    return kept


def _move_into(once: func.Func, nest: affine.For, recipe: list[Value], given: list[Value]) -> None:
    copies = dict(zip(given, once.body.arguments, strict=True))
    body = Builder(once.body, nest.location)
    for value in recipe:
        if value not in copies:
            body.insert(cast(Operation, value.owner).clone(copies))
    for op in body.insert(nest.detach()).walk():
        op.set_operands([copies.get(value, value) for value in op.operands])
    for loop in nest.find(affine.For):
        loop.take_marks()  # Vectors and threads would take longer to compile than they save.
    body.insert(func.Return([]))


def _add_argument(function: func.Func, type: Type) -> Value:
    signature = function.function_type
    function.function_type = FunctionType([*signature.inputs, type], signature.results)
    if notes := function.arg_attrs.items:
        function.arg_attrs = Array([*notes, Dictionary({})])
    return function.body.add_argument(type)
