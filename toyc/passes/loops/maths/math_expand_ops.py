"""Spell out `exp`, `log`, `tanh`, `erf`, `sin`, `cos` and `pow` as arithmetic on vectors.

    %y = math.exp %x : vector<4xf64>

becomes about 25 operations of `arith`, and `math.fma` where the processor has it. The C library
would take the lanes one by one. Each function brings its argument into a short range (*range
reduction*), and sums a series there. Scalars are expanded too, so that a number gives the same bits
in a vector and in the elements left over.

The results are within 2 ulp of the C library's. `erf` is expanded only for `f32`. `sin`, `cos` and
`pow` are computed in `f64`, need a fused multiply-add, and still call the library for a huge or
otherwise unusual argument.
"""

from __future__ import annotations

from collections.abc import Callable

from toyc.dialects import arith, math
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.types import F32, F64, TensorType
from toyc.passes.context import Context
from toyc.passes.loops.maths import exponentials, power, trigonometry
from toyc.passes.loops.maths.emitter import Emitter

_Expansions = dict[type[Operation], Callable[..., Value]]
_ALWAYS: _Expansions = {
    math.Exp: exponentials.exp,
    math.Log: exponentials.log,
    math.Tanh: exponentials.tanh,
}
_FOR_F32: _Expansions = {math.Erf: exponentials.erf}
_WITH_FMA: _Expansions = {
    math.Sin: trigonometry.sin,
    math.Cos: trigonometry.cos,
    math.PowF: power.power,
}


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if (
            not op.costly
            or math.LIBRARY_CALL in op.attributes
            or isinstance(op.result.type, TensorType)
        ):
            continue
        element = op.result.type.element
        expand = (_ALWAYS | _FOR_F32 if element == F32 else _ALWAYS).get(type(op))
        can_branch = (op.result.type.count or 0).bit_count() == 1
        if type(op) in _WITH_FMA and context.has_fma() and can_branch:
            op, expand = _in_f64(op), _WITH_FMA[type(op)]
        if expand and op.result.type.element in (F32, F64):
            op.replace_with(expand(Emitter(op, context.has_fma()), *op.operands))


def _in_f64(op: Operation) -> Operation:
    if op.result.type.element != F32:
        return op
    builder, narrow = Builder.before(op), op.result.type
    operands = [
        builder.emit(arith.ExtF(each, type=narrow.with_element(F64))) for each in op.operands
    ]
    wide = builder.insert(type(op)(*operands))
    op.replace_with(builder.emit(arith.TruncF(wide.result, type=narrow)))
    return wide
