"""A type of fixed-point numbers, in tensors, which is lowered to integers and linalg."""

from toyc import extend
from toyc.extend import Constraint, Operand, Operation, arith, linalg, tensor

I32, F64 = extend.parse_type("i32"), extend.parse_type("f64")


class Fixed(extend.ParametricType, name="fix.point"):
    fraction: int


FIXED = Constraint("fixed-point numbers", lambda type: isinstance(type.element, Fixed))


class Quantize(Operation, name="fix.quantize", pure=True):
    syntax = " $input attr-dict : signature($input)"
    input = Operand()


class ToFloat(Operation, name="fix.to_float", pure=True, gives=F64):
    syntax = " $input attr-dict : type($input)"
    input = Operand(FIXED)


@extend.compiler_pass(before="toy-shape-inference")
def lower_fixed(module, context):
    scales = {op: 2.0**op.input.type.fraction for op in module.find(ToFloat)}

    def quantize(builder, op):
        def element(inside, x, _):
            scale = extend.constant(inside, 2.0**op.result.type.element.fraction)
            return inside.emit(arith.FPToSI(inside.emit(arith.MulF(x, scale)), type=I32))

        empty = builder.emit(tensor.Empty(type=op.input.type.with_element(I32)))
        return builder.emit(linalg.Generic([op.input], [empty], body=element))

    def to_float(builder, op):
        whole = builder.emit(arith.SIToFP(op.input, type=F64))
        return builder.emit(arith.DivF(whole, extend.constant(builder, scales[op])))

    rules = {Quantize: quantize, ToFloat: to_float}
    extend.lower_dialect(module, lambda type: I32 if isinstance(type, Fixed) else type, rules)
