from toyc.extend import Binary, arith, math


class Hypot(Binary, name="toy.hypot", builtin="hypot"):
    def compute(self, read, elements):
        squares = [read.emit(arith.MulF(x, x)) for x in elements]
        return read.emit(math.Sqrt(read.emit(arith.AddF(*squares))))
