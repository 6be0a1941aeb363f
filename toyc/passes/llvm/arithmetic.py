"""What arithmetic becomes in the llvm dialect."""

from __future__ import annotations

from toyc.dialects import arith, llvm, math, runtime, shape
from toyc.ir import Operation, Value
from toyc.ir.types import F32, I32, FunctionType, VectorType, integer
from toyc.passes.llvm.frame import Frame, lowering, scalar_type

# fmt: off
ONE_TO_ONE: dict[type[Operation], type[Operation]] = {
    arith.AddF: llvm.FAdd, arith.SubF: llvm.FSub, arith.MulF: llvm.FMul, arith.DivF: llvm.FDiv,
    arith.RemF: llvm.FRem, arith.NegF: llvm.FNeg,
    arith.MaximumF: llvm.Maximum, arith.MinimumF: llvm.Minimum,
    arith.MaxNumF: llvm.MaxNum, arith.MinNumF: llvm.MinNum,
    arith.AddI: llvm.Add, arith.SubI: llvm.Sub, arith.MulI: llvm.Mul,
    arith.DivSI: llvm.SDiv, arith.DivUI: llvm.UDiv, arith.RemSI: llvm.SRem, arith.RemUI: llvm.URem,
    arith.AndI: llvm.And, arith.OrI: llvm.Or, arith.XOrI: llvm.XOr,
    arith.ShLI: llvm.Shl, arith.ShRSI: llvm.AShr, arith.ShRUI: llvm.LShr,
    arith.MaxSI: llvm.SMax, arith.MaxUI: llvm.UMax, arith.MinSI: llvm.SMin, arith.MinUI: llvm.UMin,
    arith.ExtSI: llvm.SExt, arith.ExtUI: llvm.ZExt, arith.TruncI: llvm.Trunc,
    arith.ExtF: llvm.FPExt, arith.TruncF: llvm.FPTrunc, arith.Bitcast: llvm.Bitcast,
    arith.SIToFP: llvm.SIToFP, arith.UIToFP: llvm.UIToFP,
    arith.FPToSI: llvm.FPToSI, arith.FPToUI: llvm.FPToUI,
    math.AbsF: llvm.FAbs, math.Sqrt: llvm.Sqrt, math.Floor: llvm.Floor, math.Exp: llvm.Exp,
    math.Log: llvm.Log, math.Tanh: llvm.Tanh, math.Sin: llvm.Sin, math.Cos: llvm.Cos,
    math.PowF: llvm.Pow, math.CopySign: llvm.CopySign, math.Fma: llvm.Fma,
    math.Ceil: llvm.Ceil, math.Round: llvm.Round, math.RoundEven: llvm.RoundEven,
    math.Trunc: llvm.FTrunc, math.CountOnes: llvm.CtPop,
    arith.CmpF: llvm.FCmp, arith.CmpI: llvm.ICmp,
}
# fmt: on


@lowering(*ONE_TO_ONE)
def _one_to_one(op: Operation, frame: Frame) -> Value:
    """Of the fast-math flags only `contract` goes on: LLVM must not reorder any more."""
    kept = {name: value for name, value in op.attributes.items() if name == "predicate"}
    if isinstance(op, (arith.AddF, arith.MulF)) and "contract" in op.fastmath:
        kept |= llvm.CONTRACT
    operands = [frame.value(operand) for operand in op.operands]
    return frame.emit(ONE_TO_ONE[type(op)].assemble(operands, [scalar_type(op.result.type)], kept))


@lowering(*math.InTheLibrary.__subclasses__(), math.Atan2)
def _library_call(op: Operation, frame: Frame) -> Value:
    """The C library takes one lane at a time."""
    type, operands = op.result.type, list(map(frame.value, op.operands))
    name = op.name.removeprefix("math.") + ("f" if type.element == F32 else "")
    frame.output.declare(
        name, FunctionType([type.element] * len(operands), [type.element]), op.location
    )
    if not type.rank:
        return frame.emit(llvm.Call.of(name, operands, [type]))
    results = frame.emit(llvm.Poison(type=type))
    for lane in map(frame.i64, range(type.count or 0)):
        arguments = [frame.emit(llvm.ExtractElement(each, lane)) for each in operands]
        result = frame.emit(llvm.Call.of(name, arguments, [type.element]))
        results = frame.emit(llvm.InsertElement(results, result, lane))
    return results


@lowering(runtime.DotPairs)
def _dot_pairs(op: runtime.DotPairs, frame: Frame) -> Value:
    """LLVM knows this very pattern as one instruction, such as x86's `pmaddwd`."""
    lanes = 2 * (op.result.type.count or 1)
    halves, wide = VectorType([lanes], integer(16)), VectorType([lanes], I32)
    pairs = [frame.emit(llvm.Bitcast(frame.value(each), type=halves)) for each in op.operands]
    products = frame.emit(llvm.Mul(*[frame.emit(llvm.SExt(each, type=wide)) for each in pairs]))
    masks = range(0, lanes, 2), range(1, lanes, 2)
    sides = [frame.emit(llvm.ShuffleVector(products, products, mask=each)) for each in masks]
    total = frame.emit(llvm.Add(*sides))
    return total if op.result.type.rank else frame.emit(llvm.Bitcast(total, type=I32))


@lowering(arith.Constant, shape.AssumingAll)
def _nothing(op: Operation, frame: Frame) -> None:
    """A constant is made where it is first used, and a witness is nothing at run time."""


@lowering(arith.IndexCast, arith.IndexCastUI)
def _index_cast(op: arith.IndexCast, frame: Frame) -> Value:
    extend = llvm.ZExt if isinstance(op, arith.IndexCastUI) else llvm.SExt
    return frame.resized(frame.value(op.input), scalar_type(op.result.type), extend, llvm.Trunc)


@lowering(arith.Select)
def _select(op: arith.Select, frame: Frame) -> None:
    pairs = zip(frame.flatten([op.if_true]), frame.flatten([op.if_false]), strict=True)
    frame.bind(
        op.results, [frame.emit(llvm.Select(frame.value(op.condition), *each)) for each in pairs]
    )
