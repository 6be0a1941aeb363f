"""pool(signal, width=2): the greatest of each whole run of `width` elements."""

from toyc.extend import AtMost, Formula, Int, Operand, arith


class Pool(Formula, name="toy.pool", builtin="pool", ranks=(1,)):
    signal = Operand()
    width = Int(default=2)

    def needs(self, signal):
        yield AtMost(1, self.width, "the width must be 1 or more, not {rhs}")

    def shape(self, signal):
        return [signal[0] // self.width]

    def formula(self, read, i):
        def step(so_far, j):
            return read.emit(arith.MaximumF(so_far, read(self.signal, i * self.width + j)))

        return read.reduce([self.width], float("-inf"), step)
