"""`poly.derivative`, with its fold and its lowering. Load it after `poly.py`."""

import poly

from toyc import extend
from toyc.extend import Operand, Operation, arith


class Derivative(Operation, name="poly.derivative", pure=True):
    syntax = " $polynomial attr-dict : type(results)"
    polynomial = Operand(poly.A_POLY)

    def infer(self):
        return self.polynomial.type

    def fold(self, constants):
        (known,) = constants
        return known and poly.wrapped([*(k * n for k, n in enumerate(known.values)), 0][1:])


def lower_derivative(builder, op):
    powers = list(enumerate(extend.parts_of(op.polynomial)))[1:]
    terms = [builder.emit(arith.MulI(n, extend.constant(builder, k, poly.I64))) for k, n in powers]
    return [*terms, extend.constant(builder, 0, poly.I64)]


poly.RULES[Derivative] = lower_derivative
