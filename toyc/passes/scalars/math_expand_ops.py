"""Spell out `exp`, `log`, `tanh`, `sin`, `cos` and `pow` as arithmetic, which works on vectors.

    %y = math.exp %x : vector<4xf64>

becomes about 25 operations of `arith`, and `math.fma` where the processor has it. The C library
would take the lanes one by one. Each function brings its argument into a short range (*range
reduction*), and sums a series there. Scalars are expanded too, so that a number gives the same bits
in a vector and in the elements left over.

The results are within 2 ulp of the C library's. Only `f64` is expanded. `sin`, `cos` and `pow` need
a fused multiply-add, and still call the library for a huge or otherwise unusual argument.
"""

from __future__ import annotations

from collections.abc import Callable

from toyc.context import Context
from toyc.dialects import func, math
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value
from toyc.ir.types import F64, TensorType
from toyc.transforms.maths import exponentials, power, trigonometry
from toyc.transforms.maths.emitter import Emitter

_Expansions = dict[type[Operation], Callable[..., Value]]
_ALWAYS: _Expansions = {
    math.Exp: exponentials.exp,
    math.Log: exponentials.log,
    math.Tanh: exponentials.tanh,
}
_WITH_FMA: _Expansions = {
    math.Sin: trigonometry.sin,
    math.Cos: trigonometry.cos,
    math.PowF: power.power,
}


def run(module: Module, context: Context) -> None:
    for op in module.walk():
        if op.costly and op.result.type.element == F64 and func.COLD not in op.attributes:
            type_ = op.result.type
            can_branch = not isinstance(type_, TensorType) and (type_.count or 0).bit_count() == 1
            expansions = _ALWAYS | _WITH_FMA if context.has_fma() and can_branch else _ALWAYS
            if expand := expansions.get(type(op)):
                op.replace_with(expand(Emitter(op, context.has_fma()), *op.operands))
