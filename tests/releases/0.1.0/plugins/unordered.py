from toyc.extend import Builder, made_by, rewrite


@rewrite("toy.product", after="toy-shape-inference")
def skip_transpose(product):
    """product(transpose(x)) -> product(x)"""
    transpose = made_by(product.input, "toy.transpose")
    if transpose and product.is_total:
        return Builder.before(product).emit(type(product)(transpose.input))
