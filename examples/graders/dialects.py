"""Lessons 3 and 10."""

import toyc
from graders import EXAMPLES, count, expect
from toyc import extend

PRODUCT = """func.func @f(%a: f64, %b: f64, %c: f64, %d: f64) -> f64 {{
  %x = dual.make %a, %b
  %y = dual.make %c, %d
  %product = dual.mul %x, %y
  %part = dual.part {} %product
  return %part : f64
}}"""


def rewrite(answer):
    for part, right, products in (("value", 2 * 5, 0), ("slope", 2 * 7 + 3 * 5, 1)):
        module = extend.parse(PRODUCT.format(part), "mlir", [EXAMPLES / "dual.py", answer])
        extend.run_passes(module, "value-of-product")
        expect(toyc.compile(module).f(2, 3, 5, 7) == right, f"the {part} of a product is wrong")
        expect(count(module, "dual.mul") <= products, "the 'dual.mul' should have gone")


DERIVATIVE = """func.func @f(%a: i64, %b: i64, %x: i64) -> i64 {{
  %p = {}
  %d = poly.derivative %p : !poly.poly<{terms}>
  %y = poly.eval %d at %x : !poly.poly<{terms}>
  return %y : i64
}}"""


def derivative(answer):
    for definition, coefficients in (
        ("poly.make %a, %b, %b, %a : !poly.poly<4>", [5, -3, -3, 5]),
        ("poly.make %a : !poly.poly<1>", [5]),
        ("poly.constant #poly.coeffs<7, 2, -4, 9, 1>", [7, 2, -4, 9, 1]),
        (f"poly.constant #poly.coeffs<0, 1, {1 << 62}>", [0, 1, 1 << 62]),
    ):
        text = DERIVATIVE.format(definition, terms=len(coefficients))
        module = extend.parse(text, "mlir", [EXAMPLES / "poly.py", answer])
        extend.run_passes(module, "canonicalize")
        is_left = count(module, "poly.derivative")
        expect(not (is_left and "constant" in definition), "that of a constant should fold")
        right = sum(k * n * 10 ** (k - 1) for k, n in enumerate(coefficients) if k)
        is_right = (int(toyc.compile(module).f(5, -3, 10)) - right) % (1 << 64) == 0
        expect(is_right, f"the derivative of {coefficients} is wrong")
