"""Formulas that depend on where an element stands."""

from toyc.extend import Formula, Int, Operand, arith


class Pad(Formula, name="toy.pad", builtin="pad", ranks=(1,)):
    x = Operand()
    width = Int(default=1)

    def shape(self, x):
        return [x[0] + 2 * self.width]

    def formula(self, read, i):
        (n,), j = read.shape(self.x), i - self.width
        return read.where((j >= 0) & (j < n), lambda: read(self.x, j), 0)


class Diag(Formula, name="toy.diag", builtin="diag", ranks=(1,)):
    x = Operand()

    def shape(self, x):
        return [x[0], x[0]]

    def formula(self, read, i, j):
        return read.where(i == j, read(self.x, i), 0)


class Causal(Formula, name="toy.causal", builtin="causal", ranks=(2,)):
    scores = Operand()

    def shape(self, scores):
        return scores

    def formula(self, read, i, j):
        return read.where(j <= i, read(self.scores, i, j), float("-inf"))


class CumProd(Formula, name="toy.cumprod", builtin="cumprod", ranks=(1,)):
    x = Operand()

    def shape(self, x):
        return x

    def formula(self, read, i):
        def step(so_far, k):
            return read.emit(arith.MulF(so_far, read(self.x, k + 1)))

        return read.reduce([i], read(self.x, 0), step)
