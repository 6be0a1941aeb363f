from toyc.extend import Reduction, arith, compiler_pass


class Horner(Reduction, name="toy.horner", builtin="horner", allows_empty=True):
    def element(self, at, read):
        def step(inner, so_far):
            doubled = read.emit(arith.AddF(so_far[0], so_far[0]))
            return [read.emit(arith.AddF(doubled, read(self.input, at + inner)))]

        return read.fold(read.sizes(self.input)[-1:], at, [0], step, ordered=True)[0]


@compiler_pass(after="toy-to-affine")
def look_around(module, context):
    """Use what the exported classes offer."""
    (loop,) = [op for op in module.walk() if op.name == "affine.for"]
    print(loop.holder.name, loop.block.holder.name, loop.pure, loop.removable, loop.structural)
    print(context.lanes() >= 2, context.has_fma() in (True, False))
