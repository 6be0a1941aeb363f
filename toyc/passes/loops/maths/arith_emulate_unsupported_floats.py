"""Compute with `f16` and `bf16` in `f32`, and hold them as integers of 16 bits.

    %c = arith.addf %a, %b : bf16

becomes

    %x = ... %a, an i16, widened to f32 ...
    %y = ... %b, likewise ...
    %z = arith.addf %x, %y : f32
    %c = ... %z, rounded to the nearest bf16, as an i16 ...

An `f32` has more than twice their digits. So for `+`, `-`, `*`, `/` and a square root, rounding to
it first changes nothing. What comes from an `f64` or an integer is rounded once, directly. The
conversions are integer arithmetic, so that they work on vectors and need no library. Only those
between `f16` and `f32` are left to a processor that has instructions for them.
"""

from __future__ import annotations

from typing import NamedTuple

from toyc.dialects import affine, arith, math, runtime, vector
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.types import BF16, F16, F32, F64, I32, I64, Type, integer
from toyc.passes.common.elements import ElementConverter
from toyc.passes.common.emitter import Emitter
from toyc.passes.context import Context

I16 = integer(16)


class _Format(NamedTuple):
    bits: Type
    fraction: int
    """How many bits follow the point."""
    bias: int
    """What is stored for an exponent of 0."""

    @property
    def infinity(self) -> int:
        return 2 * self.bias + 1 << self.fraction


_FORMATS: dict[Type, _Format] = {
    F16: _Format(I16, 10, 15),
    BF16: _Format(I16, 7, 127),
    F32: _Format(I32, 23, 127),
    F64: _Format(I64, 52, 1023),
}


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if _computes(op) and any(map(_is_narrow, (*op.operands, *op.results))):
            _compute_wider(op)
        elif isinstance(op, affine.For) and any(map(_is_narrow, op.results)):
            op.attributes.pop(affine.REDUCTION, None)
    narrow = {
        op: (op.input.type.element, op.result.type.element)
        for op in module.walk()
        if isinstance(op, (arith.ExtF, arith.TruncF))
        and (_is_narrow(op.input) or _is_narrow(op.result))
    }
    ElementConverter(lambda each: I16 if each in (F16, BF16) else each).convert_all(module)
    has_instructions = context.has_fma()  # Each such processor came with those too.
    for op, (source, target) in narrow.items():
        emit, (x,) = Emitter(Builder.before(op)), op.operands
        if isinstance(op, arith.ExtF):
            op.replace_with(emit.converted(_widened(emit, x, source, has_instructions), target))
        elif has_instructions and (source, target) == (F32, F16):
            op.replace_with(_bitcast(emit, emit.converted(x, F16), I16))
        else:
            op.replace_with(_rounded(emit, x, _FORMATS[target]))


def _is_narrow(value: Value) -> bool:
    return value.type.element in (F16, BF16)


def _computes(op: Operation) -> bool:
    """The others only move bits, or are the conversions themselves."""
    only_moves = isinstance(op, (arith.Select, arith.Bitcast, arith.ExtF, arith.TruncF))
    return (op.elementwise and not only_moves) or isinstance(op, (vector.Print, runtime.Write))


def _compute_wider(op: Operation) -> None:
    emit = Emitter(Builder.before(op))
    wide = F64 if isinstance(op, (math.Fma, arith.SIToFP, arith.UIToFP)) else F32
    operands = [emit.converted(each, wide) if _is_narrow(each) else each for each in op.operands]
    if (
        isinstance(op, (arith.SIToFP, arith.UIToFP))
        and getattr(op.input.type.element, "width", 0) > 53
    ):
        operands = [_exact_in_f64(emit, op.input, is_unsigned=isinstance(op, arith.UIToFP))]
    types = [each.type.with_element(wide) if _is_narrow(each) else each.type for each in op.results]
    new = emit.builder.insert(op.assemble(operands, types, op.attributes))
    pairs = zip(new.results, op.results, strict=True)
    op.replace_with(*[emit.converted(each, old.type.element) for each, old in pairs])


def _exact_in_f64(emit: Emitter, n: Value, is_unsigned: bool) -> Value:
    """A large integer that rounds as `n` does. One *sticky* bit stands for all that it loses."""
    lost = emit(arith.AndI, n, 0x7FF)
    sticky = emit(arith.AndI, emit(arith.OrI, n, emit(arith.AddI, lost, 0x7FF)), ~0x7FF)
    moved = n if is_unsigned else emit(arith.AddI, n, 1 << 52)
    return emit(arith.Select, emit(arith.CmpI, moved, 1 << 53, predicate="ult"), n, sticky)


def _bitcast(emit: Emitter, x: Value, element: Type) -> Value:
    return emit(arith.Bitcast, x, type=x.type.with_element(element))


def _widened(emit: Emitter, narrow: Value, source: Type, has_instructions: bool) -> Value:
    """The `f32` that some 16 bits stand for."""
    if source == F16 and has_instructions:
        return emit.converted(_bitcast(emit, narrow, F16), F32)
    bits = emit.converted(narrow, I32, is_unsigned=True)
    if source == BF16:
        return _bitcast(emit, emit(arith.ShLI, bits, 16), F32)
    # With the fields in their new places, the number lacks only the difference of the biases.
    moved = emit(arith.ShLI, emit(arith.AndI, bits, 0x7FFF), 13)
    finite = _bitcast(emit, emit(arith.MulF, _bitcast(emit, moved, F32), 2.0**112), I32)
    is_finite = emit(arith.CmpI, moved, _FORMATS[F16].infinity << 13, predicate="slt")
    size = emit(arith.Select, is_finite, finite, emit(arith.OrI, moved, _FORMATS[F32].infinity))
    sign = emit(arith.ShLI, emit(arith.AndI, bits, 0x8000), 16)
    return _bitcast(emit, emit(arith.OrI, size, sign), F32)


def _rounded(emit: Emitter, x: Value, new: _Format) -> Value:
    """The 16 bits of the nearest narrow float. At a tie, that is the one whose last bit is 0."""
    element = x.type.element
    old, size = _FORMATS[element], emit(math.AbsF, x)
    bits, dropped = _bitcast(emit, size, old.bits), old.fraction - new.fraction
    # Adding just under a half, and the last bit that is kept, carries exactly when it should.
    last = emit(arith.AndI, emit(arith.ShRUI, bits, dropped), 1)
    raised = emit(arith.AddI, emit(arith.AddI, bits, (1 << dropped - 1) - 1), last)
    result = emit(arith.ShRUI, raised, dropped)
    if old.bias != new.bias:
        normal = emit(arith.SubI, result, old.bias - new.bias << new.fraction)
        # The last bit of this number is worth the least subnormal, so adding it rounds to those.
        anchor = arith.constant(emit.builder, 2.0 ** (1 - new.bias + dropped), x.type)
        total = _bitcast(emit, emit(arith.AddF, size, anchor), old.bits)
        subnormal = emit(arith.SubI, total, _bitcast(emit, anchor, old.bits))
        is_small = emit(arith.CmpF, size, 2.0 ** (1 - new.bias), predicate="olt")
        result = emit(arith.Select, is_small, subnormal, emit(arith.MinSI, normal, new.infinity))
    is_nan = emit(arith.CmpF, x, x, predicate="uno")
    result = emit(arith.Select, is_nan, new.infinity | 1 << new.fraction - 1, result)
    top = emit(arith.ShRUI, _bitcast(emit, x, old.bits), 16 if element == F32 else 48)
    return emit.converted(emit(arith.OrI, result, emit(arith.AndI, top, 0x8000)), I16)
