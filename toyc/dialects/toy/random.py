"""Random numbers that are a function of their position, and so need no state and no order."""

from __future__ import annotations

from toyc.dialects import arith
from toyc.dialects.common import AN_INDEX
from toyc.dialects.structured import Index, Reader
from toyc.dialects.toy.sizing import Sized
from toyc.ir.attributes import Number
from toyc.ir.core import Operation, Value
from toyc.ir.fields import Operand, Operands
from toyc.ir.types import F64, I64

# SplitMix64, by Steele, Lea and Flood: what each step adds to the state, and how that is scrambled.
_STEP = 0x9E3779B97F4A7C15
_ROUNDS = (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, None)


class Random(Sized, name="toy.random", costly=True):
    """Uniform in [0, 1): SplitMix64's outputs from the state `seed`, in row-major order."""

    syntax = " $seed($shape) attr-dict : type(results)"
    seed = Operand(AN_INDEX)
    shape = Operands(AN_INDEX)

    def element(self, at: Index, read: Reader) -> Value:
        def word(item: int | Value) -> Value:
            if isinstance(item, int):
                return read.emit(arith.Constant(value=Number(item)))
            return item if item.type == I64 else read.emit(arith.IndexCast(item, type=I64))

        def apply(kind: type[Operation], a: int | Value, b: int | Value) -> Value:
            return read.emit(kind(word(a), word(b)))

        steps = apply(arith.AddI, read.flat_position(at, read.sizes(self.result)), 1)
        bits = apply(arith.AddI, read(self.seed, ()), apply(arith.MulI, steps, _STEP))
        for shift, factor in _ROUNDS:
            bits = apply(arith.XOrI, bits, apply(arith.ShRUI, bits, shift))
            bits = apply(arith.MulI, bits, factor) if factor else bits
        top = read.emit(arith.SIToFP(apply(arith.ShRUI, bits, 11), type=F64))
        return read.emit(arith.MulF(top, read.constant(2.0**-53)))
