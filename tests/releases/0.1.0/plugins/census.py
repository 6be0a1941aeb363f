from toyc.extend import compiler_pass


@compiler_pass(before="lower-affine")
def count_loops(module, context):
    """Count the loops that are left."""
    print(sum(op.name == "affine.for" for op in module.walk()), "loops")
