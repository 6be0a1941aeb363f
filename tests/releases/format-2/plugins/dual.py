"""A dialect of dual numbers, each of which is a value together with its slope."""

from toyc import extend
from toyc.extend import Choice, Constraint, Operand, Operation, Type, arith, vector

DUAL, F64 = Type("!dual.number"), extend.parse_type("f64")
DUAL_SYNTAX = extend.dialect_type("dual.number")
PARTS = ("value", "slope")


class Make(Operation, name="dual.make", pure=True):
    syntax = " $value, $slope attr-dict"
    value = Operand(Constraint.exactly(F64))
    slope = Operand(Constraint.exactly(F64))

    def infer(self):
        return DUAL


class Mul(Operation, name="dual.mul", pure=True):
    syntax = " $lhs, $rhs attr-dict"
    lhs = Operand(Constraint.exactly(DUAL))
    rhs = Operand(Constraint.exactly(DUAL))

    def infer(self):
        return DUAL


class Part(Operation, name="dual.part", pure=True):
    syntax = " $which $number attr-dict"
    number = Operand(Constraint.exactly(DUAL))
    which = Choice(PARTS)

    def infer(self):
        return F64


@extend.rewrite(Part, after="inline")
def fold_parts(part):
    """part(make(value, slope)) -> value or slope"""
    made = extend.made_by(part.number, "dual.make")
    return made and made.operands[PARTS.index(part.which)]


def pair(builder, value, slope):
    return builder.emit(vector.FromElements([value, slope]))


def parts(builder, number):
    return [builder.emit(vector.Extract(number, position=[lane])) for lane in (0, 1)]


def multiply(builder, op):
    (a, da), (b, db), emit = parts(builder, op.lhs), parts(builder, op.rhs), builder.emit
    slope = arith.AddF(emit(arith.MulF(a, db)), emit(arith.MulF(da, b)))
    return pair(builder, emit(arith.MulF(a, b)), emit(slope))


RULES = {
    Make: lambda builder, op: pair(builder, op.value, op.slope),
    Part: lambda builder, op: parts(builder, op.number)[PARTS.index(op.which)],
    Mul: multiply,
}


@extend.compiler_pass(before="toy-shape-inference")
def lower_duals(module, context):
    """Hold each dual number in a vector of two lanes."""
    lanes = extend.parse_type("vector<2xf64>")
    extend.lower_dialect(module, lambda type: lanes if type == DUAL else type, RULES)
