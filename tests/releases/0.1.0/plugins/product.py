from toyc.extend import Reduction, arith


class Product(Reduction, name="toy.product", builtin="product", identity=1.0, allows_empty=True):
    def combine(self, read, so_far, element):
        return read.emit(arith.MulF(so_far, element, fastmath="reassoc"))
