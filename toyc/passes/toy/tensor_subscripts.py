"""Settles what a subscript means, which takes its rank and whether it is a mask.

`a[s]` takes one row if `s` is a number, gathers if it is a tensor, and selects if it is a mask.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import arith, tensor, toy
from toyc.dialects.structured import sizes_of
from toyc.dialects.toy.tensors import Tensor, TensorBuilder
from toyc.ir import Value
from toyc.ir.types import I64, INDEX
from toyc.support.diagnostics import ToyError

_MASK_ALONE = "it is a mask that stands alone"
_GATHERS = "all the others are tensors too, or all are slices"


def written_subscripts(op: toy.Subscripted) -> list[Value]:
    """The tensors that its subscripts were converted from, without the ends of slices."""
    return [each.input for each in _conversions(op)]


def _conversions(op: toy.Subscripted) -> list[toy.ToIndex]:
    found = [index.defined_by(toy.ToIndex) for index in op.given]
    return [each for each in found if each and each.role == "subscript"]


def with_tensor_subscripts(op: toy.Subscripted, build: TensorBuilder, has_mask: bool) -> Tensor:
    """For an operation of which some subscript has turned out to have rank 1 or more."""
    whole, subscripts = build(op.operands[0]), list(map(build, written_subscripts(op)))
    written = op.form.split(", ")
    if isinstance(op, (toy.Update, toy.Augment)) and has_mask and op.form == "{}":
        return _update_where(op, whole, subscripts[0], build(op.value))
    are_tensors = sum(each.rank > 0 for each in subscripts) == written.count("{}")
    gathers = are_tensors and len(subscripts) in (1, len(written))
    if has_mask or not gathers or (isinstance(op, toy.Part) and op.beside_new_axes):
        culprit = next(each for each in _conversions(op) if each.input.type.rank)
        shape = toy.spell_shape(culprit.input.type.shape)
        message = f"a subscript must have rank 0, but this has the shape {shape}"
        unless = _MASK_ALONE if has_mask else _GATHERS
        raise ToyError(f"{message}; that is allowed only if {unless}", culprit.location)

    if len(written) > whole.rank:
        message = toy.too_many_subscripts(len(written), sizes_of(whole.value)).message
        raise ToyError(message.replace("{}", "?"), op.location)
    axis, given = written.index("{}"), op.subscripts[: len(written)]
    slices = [each if isinstance(each, slice) else toy.WHOLE for each in given]
    sliced = whole if all(each == toy.WHOLE for each in slices) else whole[*slices]
    part = sliced.apply(toy.Gather, *subscripts, axis=axis)
    if not isinstance(op, (toy.Update, toy.Augment)):
        return part
    if isinstance(op, toy.Augment):
        new = part.apply(toy.AUGMENTED[op.operator], build(op.value)).fitted_to(part, "target")
    else:  # The gather is only there to test the subscripts, and for its shape.
        new = build.zeros(part.sizes).updated(toy.WHOLE, build(op.value))
    return whole.scattered(slices[:axis], subscripts, slices[axis + len(subscripts) :], new)


def select(x: Tensor, mask: Tensor) -> Tensor:
    """`x[mask]`: list the positions of the ones, and gather those."""
    build = x.build
    flat = (_fitted(mask, x) != 0).flattened(mask.rank)
    count = flat.sum().as_index("size")

    def step(i: Value, carried: Sequence[Value]) -> list[Value]:
        """To need no branch, it notes every position, and moves on only after a one."""
        (positions, found), emit = carried, build.builder.emit
        number = emit(tensor.Extract(build.number(i).value))
        whole = emit(arith.FPToSI(emit(tensor.Extract(flat.value, i)), type=I64))
        more = emit(arith.AddI(found, emit(arith.IndexCast(whole, type=INDEX))))
        return [emit(tensor.Insert(number, positions, found)), more]

    start = [build.zeros([build.add(count, 1)]).value, build.index(0)]
    positions, _ = build.loop(0, flat.sizes[0], start, step)
    return x.flattened(mask.rank).apply(toy.Gather, build(positions)[:count], checked=True)


def _update_where(op: toy.Update | toy.Augment, old: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    """`old[mask] = value`, or `old[mask] += value`."""
    if value.rank:
        shape = toy.spell_shape(value.value.type.shape)
        message = f"what is assigned by a mask must have rank 0, but this has the shape {shape}"
        raise ToyError(message, op.location)
    chosen = _fitted(mask, old).with_new_axes(range(mask.rank, old.rank))
    new = old.apply(toy.AUGMENTED[op.operator], value) if isinstance(op, toy.Augment) else value
    return old.apply(toy.Fit, chosen.where(new, old), role="target")


def _fitted(mask: Tensor, x: Tensor) -> Tensor:
    if mask.rank > x.rank:
        shapes = [toy.spell_shape(each.value.type.shape) for each in (x, mask)]
        message = "a tensor of shape {} cannot be subscripted by a mask of the shape {}"
        raise ToyError(message.format(*shapes), x.build.builder.location)
    return mask.fitted_to(x.build.zeros(x.sizes[: mask.rank]), "mask")
