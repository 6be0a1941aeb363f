"""A dialect of polynomials with whole coefficients, which wrap round as an `i64` does."""

from functools import reduce

from toyc import extend
from toyc.extend import Attr, Constraint, Number, Operand, Operands, Operation, arith

I64 = extend.parse_type("i64")


class Poly(extend.ParametricType, name="poly.poly"):
    """`!poly.poly<3>` has the coefficients of 1, x and x * x. Higher powers are dropped."""

    terms: int

    def verify(self):
        if not 1 <= self.terms <= 64:
            raise ValueError("it must have from 1 to 64 terms")


class Coeffs(extend.ParametricAttribute, name="poly.coeffs"):
    """`#poly.coeffs<1, 0, 2>` is 1 + 2 * x * x."""

    values: tuple[int, ...]

    def materialize(self, type):
        return Constant(value=self)


A_POLY, A_NUMBER = Constraint.of(Poly, "a polynomial"), Constraint.exactly(I64)


def wrapped(numbers):
    return Coeffs([Number(each, I64).value for each in numbers])


def convolved(a, b, add, multiply):
    """The coefficients of a product. It serves for numbers, and for values of the IR."""
    return [reduce(add, (multiply(a[i], b[k - i]) for i in range(k + 1))) for k in range(len(a))]


class Constant(Operation, name="poly.constant", pure=True, constant_like=True):
    syntax = " $value attr-dict"
    value = Attr(Coeffs)

    def infer(self):
        return Poly(len(self.value.values))

    def verify(self):
        self.require(1 <= len(self.value.values) <= 64, "needs from 1 to 64 coefficients")

    def fold(self, constants):
        return self.value


class Make(Operation, name="poly.make", pure=True):
    syntax = " $coefficients attr-dict : type(results)"
    coefficients = Operands(A_NUMBER)

    def infer(self):
        return Poly(len(self.coefficients))

    def fold(self, constants):
        return Coeffs([each.value for each in constants]) if all(constants) else None


class Arithmetic(Operation, pure=True):
    syntax = " $lhs, $rhs attr-dict : type(results)"
    lhs = Operand(A_POLY)
    rhs = Operand(A_POLY)

    def infer(self):
        return self.lhs.type

    def verify(self):
        self.require(self.lhs.type == self.rhs.type, "needs two polynomials of one type")


class Add(Arithmetic, name="poly.add"):
    def fold(self, constants):
        a, b = constants
        if a and b:
            return wrapped(map(int.__add__, a.values, b.values))
        return self.lhs if b and not any(b.values) else None


class Mul(Arithmetic, name="poly.mul"):
    def fold(self, constants):
        a, b = constants
        if a and b:
            return wrapped(convolved(a.values, b.values, int.__add__, int.__mul__))
        return self.lhs if b and b.values[0] == 1 and not any(b.values[1:]) else None


class Eval(Operation, name="poly.eval", pure=True, gives=I64):
    syntax = " $polynomial at $x attr-dict : type($polynomial)"
    polynomial = Operand(A_POLY)
    x = Operand(A_NUMBER)


@extend.rewrite(Arithmetic)
def constant_to_the_right(op):
    """c + p -> p + c, and c * p -> p * c"""
    if op.lhs.defined_by(Constant) and not op.rhs.defined_by(Constant):
        return extend.Builder.before(op).emit(type(op)(op.rhs, op.lhs))
    return None


@extend.rewrite(Arithmetic)
def gather_constants(op):
    """(p + c) + d -> p + (c + d), and the same for products"""
    inner, emit = op.lhs.defined_by(type(op)), extend.Builder.before(op).emit
    if inner and inner.rhs.defined_by(Constant) and op.rhs.defined_by(Constant):
        return emit(type(op)(inner.lhs, emit(type(op)(inner.rhs, op.rhs))))
    return None


SIMPLIFY = extend.rewrite_set(
    "poly-simplify", [constant_to_the_right, gather_constants], after="inline"
)


def emitting(builder, kind):
    return lambda a, b: builder.emit(kind(a, b))


def lower_add(builder, op):
    return list(map(emitting(builder, arith.AddI), *map(extend.parts_of, op.operands)))


def lower_mul(builder, op):
    a, b = map(extend.parts_of, op.operands)
    return convolved(a, b, emitting(builder, arith.AddI), emitting(builder, arith.MulI))


def lower_eval(builder, op):
    """By Horner's rule: (c2 * x + c1) * x + c0."""
    add, multiply = emitting(builder, arith.AddI), emitting(builder, arith.MulI)
    highest_first = reversed(extend.parts_of(op.polynomial))
    return reduce(lambda so_far, each: add(multiply(so_far, op.x), each), highest_first)


RULES = {
    Constant: lambda builder, op: [extend.constant(builder, n, I64) for n in op.value.values],
    Make: lambda builder, op: op.coefficients,
    Add: lower_add,
    Mul: lower_mul,
    Eval: lower_eval,
}


def convert(type):
    return [I64] * type.terms if isinstance(type, Poly) else type


@extend.compiler_pass(before="toy-shape-inference")
def poly_to_arith(module, context):
    """Hold each polynomial as its coefficients."""
    extend.lower_dialect(module, convert, RULES)
