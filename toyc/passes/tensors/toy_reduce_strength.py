"""Replace a small constant power with multiplication or division.

    %0 = toy.pow %a, %two : (tensor<4xf64>, tensor<f64>) -> tensor<4xf64>
becomes
    %0 = toy.mul %a, %a : tensor<4xf64>

Using a cheaper operation for a dear one is *strength reduction*. Only those powers are taken that
round at most twice, which keeps them within 2 ulp of the C library's.
"""

from __future__ import annotations

from toyc.dialects import toy
from toyc.ir import Builder, Module, Value
from toyc.ir.attributes import Dense, pack
from toyc.ir.types import F64
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for op in module.find(toy.Pow):
        if (minus := op.rhs.defined_by(toy.Neg)) and minus.input.type == toy.tensor():
            _spell_as_a_constant(minus)
        exponent = op.rhs.defined_by(toy.Constant)
        is_plain = exponent and not exponent.result.type.rank and op.lhs.type == op.result.type
        if exponent and is_plain and (cheaper := _power(op, exponent.value[0].value)):
            context.remark(op, "computed this power without calling 'pow'")
            op.replace_with(cheaper)


def _number(value: float) -> toy.Constant:
    return toy.Constant(value=Dense(toy.tensor(), pack(value, F64)))


def _spell_as_a_constant(minus: toy.Neg) -> None:
    """Toy has no negative numbers, only negated ones. `math-expand-ops` needs to see a constant."""
    if literal := minus.input.defined_by(toy.Constant):
        minus.replace_with(Builder.before(minus).emit(_number(-literal.value[0].value)))


def _power(op: toy.Pow, exponent: float) -> Value | None:
    emit, base = Builder.before(op).emit, op.lhs
    if exponent == -1:
        return emit(toy.Div(emit(_number(1)), base))
    if exponent not in (1, 2, 3):
        return None
    result = base
    for _ in range(int(exponent) - 1):
        result = emit(toy.Mul(result, base))
    return result
