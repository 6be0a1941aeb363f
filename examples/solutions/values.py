"""Only the values matter to the value of a product."""

from toyc.extend import Builder, arith, made_by, rewrite


@rewrite("dual.part", after="inline")
def value_of_product(part):
    """part value (mul(a, b)) -> part value(a) * part value(b)"""
    product = made_by(part.number, "dual.mul")
    if product and part.which == "value":
        emit = Builder.before(part).emit
        return emit(arith.MulF(*(emit(type(part)(x, which="value")) for x in product.operands)))
    return None
