"""Test what Toy's operations require of sizes, and lower those that only claim or subscript.

    %0 = toy.add %a, %b : tensor<?xf64>
becomes
    %n = tensor.dim %a, %c0 : tensor<?xf64>
    %m = tensor.dim %b, %c0 : tensor<?xf64>
    %ok = arith.cmpi eq, %n, %m : index
    %w = toy.check %ok, "cannot add tensors of shapes {} and {}: ..."(%n, %m)
    %0 = toy.add %a, %b {checked} : tensor<?xf64>

It walks each block in order, and does three things to each toy operation:

1. *Check* it. Whatever it requires, and the types cannot prove, is tested while running. A check
   has an effect, so it keeps its place, and stays when the operation is fused or removed.
2. *Lower* it, if it is provisional. A subscript, a stack or a reshape becomes operations of
   `tensor`, which assume what has just been checked: see `lowerings.py`.
3. *Trace* the sizes of its result back to those of its operands, so that asking for one never keeps
   an intermediate tensor alive.

The three go together because each feeds the next. What an earlier check has established is not
tested again, and nor is what range analysis proves: `a[i - 1]` needs no test in
`for i in range(1, dim(a, 0))`.
"""

from __future__ import annotations

from toyc.analysis.flows import shaped_like
from toyc.dialects import arith, fusion, runtime, scf, tensor, toy
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.types import F64, I64
from toyc.passes.context import Context
from toyc.passes.tensors.checks.broadcasts import broadcast_operands
from toyc.passes.tensors.checks.lowerings import lowered
from toyc.passes.tensors.checks.size_checks import Facts


def run(module: Module, context: Context) -> None:
    _visit_block(Facts(Builder(module.body, module.location)))


def _visit_block(facts: Facts) -> None:
    for op in facts.builder.block:
        facts.builder.anchor, facts.builder.location = op, op.location
        match op:
            case toy.ToyOp() if op.operands_ranked and op.result.type.ranked:
                _visit(op, facts)
            case toy.ToIndex() | toy.ToBool() if op.input.type.ranked and not op.input.type.rank:
                op.replace_with(_converted(op, facts))
            case tensor.Dim():
                _trace_dim(op, facts)
            case fusion.Fused():
                has_unchecked = op.effects.can_fail
                op.require(
                    not has_unchecked, "holds an operation whose sizes have not been checked"
                )
            case _:
                _visit_regions(op, facts)


def _visit(op: toy.ToyOp, facts: Facts) -> None:
    _check(op, facts)
    if new := lowered(op, facts):
        op.replace_with(new)
    elif op.result.type.count is None:
        facts.traced[op.result] = op.sizes(list(map(facts.sizes, op.operands)))


def _check(op: toy.ToyOp, facts: Facts) -> None:
    if isinstance(op, (toy.Zeros, toy.Arange, toy.Random, toy.ReshapeTo)) and not op.checked:
        _limit_size(op, facts)
    if not op.effects.can_fail:
        return
    # A computed size may turn out to be 1. Once a `toy.stretch` is in front, those sizes are equal.
    is_stretched = isinstance(op, toy.Broadcasting) and broadcast_operands(op, facts)
    if not (is_stretched and isinstance(op, toy.Elementwise)):
        for requirement in op.requirements(list(map(facts.sizes, op.operands))):
            facts.establish(requirement)
    if not isinstance(op, toy.Gather):  # Its subscripts are checked as it is lowered.
        op.checked = True


def _limit_size(op: toy.Sized | toy.ReshapeTo, facts: Facts) -> None:
    """Products of sizes must not wrap around, even if the tensor is never allocated."""
    sizes = tuple([size for value in op.shape for size in facts.sizes(value)])
    computed = [size for size in sizes if not isinstance(size, int)]
    if not computed or (len(sizes) == 1 and not toy.may_be_one(computed[0])):
        return
    emit, factors = facts.builder.emit, [arith.constant(facts.builder, 8)]
    for value in op.shape:
        at_least_one = emit(arith.IndexCast(emit(arith.MaxSI(value, facts.value(1))), type=I64))
        factors.append(emit(arith.SIToFP(at_least_one, type=F64)))
    size, most = (
        facts.combined(arith.MulF, factors),
        arith.constant(facts.builder, toy.ADDRESSABLE_BYTES),
    )
    message = f"cannot allocate a tensor of shape {toy.holes(sizes)}: it needs {{}} bytes"
    fits = emit(arith.CmpF(size, most, predicate="ole"))
    emit(runtime.Check(fits, [*op.shape, size], message=message))
    op.checked = True


def _converted(op: toy.ToIndex | toy.ToBool, facts: Facts) -> Value:
    """A number as a condition, or as an index once it is known to be whole."""
    if isinstance(op, toy.ToBool):
        sides = facts.scalar(op.input), arith.constant(facts.builder, 0)
        return facts.builder.emit(arith.CmpF(*sides, predicate="une"))
    if integer := op.input.defined_by(toy.FromIndex):
        return facts.whole_index(integer.input, op.role)
    return facts.whole_number(facts.scalar(op.input), op.role, op.whole)


def _trace_dim(dim: tensor.Dim, facts: Facts) -> None:
    """Ask for a size where it came from, and only once."""
    axis = arith.known_integer(dim.axis)
    if axis is None or axis not in dim.source.type.unknown_axes:
        return
    size = facts.sizes(dim.source)[axis]
    if dim.source.defined_by(tensor.Reshape):  # `canonicalize` sees through that.
        facts.traced[dim.result] = (size,)
    elif size == (dim.source, axis) and size not in facts.computed:
        facts.name(size, dim.result)
    else:
        dim.replace_with(facts.value(size))


def _visit_regions(op: Operation, facts: Facts) -> None:
    if isinstance(op, (scf.For, scf.While, scf.If)):  # Variables keep their shapes through these.
        for value in (*op.results, *(each for block in op.blocks for each in block.arguments)):
            if value.type.unknown_axes and (source := shaped_like(value)):
                facts.traced[value] = facts.sizes(source)
    for block in op.blocks:
        builder = Builder(block, op.location)
        with facts.inside(builder) as inner:
            _visit_block(Facts(builder) if op.isolated else inner)
