"""conv(signal, kernel, stride=1): a convolution in one dimension."""

from toyc.extend import AtMost, Formula, Int, Operand, arith


class Conv(Formula, name="toy.conv", builtin="conv", ranks=(1, 1)):
    signal = Operand()
    kernel = Operand()
    stride = Int(default=1)

    def needs(self, signal, kernel):
        yield AtMost(1, self.stride, "the stride must be 1 or more, not {rhs}")
        yield AtMost(kernel[0], signal[0], "a kernel of {lhs} is longer than a signal of {rhs}")

    def shape(self, signal, kernel):
        (n,), (k,) = signal, kernel
        return [(n - k) // self.stride + 1]

    def formula(self, read, i):
        def term(j):
            sample = read(self.signal, i * self.stride + j)
            return read.emit(arith.MulF(sample, read(self.kernel, j)))

        return read.sum(read.shape(self.kernel), term)

    def gradient(self, g, y, signal, kernel):
        build, (count,), (k,) = g.build, g.sizes, kernel.sizes

        def window(i):
            start = build.product([i, self.stride])
            return slice(start, build.add(start, k))

        def spread(i, so_far):
            return so_far.updated(window(i), so_far[window(i)] + g[i] * kernel)

        def gather(i, so_far):
            return so_far + g[i] * signal[window(i)]

        return (
            build.zeros(signal.sizes).looped(0, count, spread),
            build.zeros(kernel.sizes).looped(0, count, gather),
        )
