"""Spell out `affine.parallel`, `affine.if`, `affine.vector_load` and `affine.vector_store`.

    affine.parallel (%i) = (0) to (8) {
      affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%i) { ... }
    }

becomes

    affine.for %i = 0 to 8 {
      %0 = affine.apply affine_map<(d0) -> (d0 - 2)>(%i)
      %1 = arith.cmpi sge, %0, %c0 : index
      scf.if %1 { ... }
    } {toy.independent}

A parallel nest with results carries them as accumulators, and is left for the analysis to mark. So
is one with loops inside, since a nest that has any mark is not analysed.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from toyc.analysis.reductions import identity_for
from toyc.dialects import affine, arith, scf, vector
from toyc.dialects.affine import shorthand
from toyc.ir import Builder, Module, Operation, Value, types_of
from toyc.ir.affine_expr import AffineMap
from toyc.ir.types import I1
from toyc.passes.common import build
from toyc.passes.context import Context

_COMBINERS: dict[str, type[Operation]] = {
    "addf": arith.AddF, "addi": arith.AddI, "mulf": arith.MulF, "muli": arith.MulI,
    "andi": arith.AndI, "ori": arith.OrI, "xori": arith.XOrI,
    "maximumf": arith.MaximumF, "minimumf": arith.MinimumF,
    "maxnumf": arith.MaxNumF, "minnumf": arith.MinNumF,
    "maxs": arith.MaxSI, "mins": arith.MinSI, "maxu": arith.MaxUI, "minu": arith.MinUI,
}  # fmt: skip


def run(module: Module, context: Context) -> None:
    for op in reversed(module.walk()):
        if isinstance(op, shorthand.Parallel):
            op.replace_with(*_parallel(op, Builder.before(op)))
        elif isinstance(op, shorthand.If):
            op.replace_with(*_branch(op, Builder.before(op)))
        elif isinstance(op, shorthand.VectorAccess):
            builder, at = Builder.before(op), _results(op, op.subscripts)
            if isinstance(op, shorthand.VectorStore):
                builder.insert(vector.Store(op.value, op.buffer, at))
                op.erase()
            else:
                op.replace_with(builder.emit(vector.Load(op.buffer, at, type=op.result.type)))


def _results(op: Operation, applied: affine.Applied) -> list[Value]:
    map, builder = applied.map, Builder.before(op)
    singles = (AffineMap(map.dimensions, map.symbols, [each]) for each in map.results)
    return [builder.emit(affine.Apply(applied.operands, map=each)) for each in singles]


def _branch(op: shorthand.If, builder: Builder) -> Sequence[Value]:
    sides, zero = _results(op, affine.Applied(op.condition.map, op.inputs)), arith.index(builder, 0)
    tests = [
        builder.emit(arith.CmpI(side, zero, predicate="eq" if relation == "==" else "sge"))
        for side, relation in zip(sides, op.condition.relations, strict=True)
    ] or [arith.constant(builder, True, I1)]
    holds = reduce(lambda a, b: builder.emit(arith.AndI(a, b)), tests)
    for end in [block.terminator for block in op.blocks]:
        Builder.before(end).insert(scf.Yield(end.operands))
        end.erase()
    return builder.insert(
        scf.If(holds, types=types_of(op.results), regions=op.take_regions())
    ).results


def _parallel(op: shorthand.Parallel, builder: Builder) -> Sequence[Value]:
    carried = [
        arith.constant(builder, 0, result.type)  # As in MLIR, a sum of nothing is 0 and not -0.
        if kind == "addf"
        else builder.emit(arith.Constant(value=identity_for(_COMBINERS[kind], result.type)))
        for kind, result in zip(op.kinds, op.results, strict=True)
    ]
    is_marked = not (op.results or op.find(affine.For))
    loops: list[affine.For] = []
    for lower, upper, step in zip(op.lower, op.upper, op.steps, strict=True):
        loops.append(builder.insert(affine.For.between(lower, upper, int(step.value), carried)))
        loops[-1].attributes.update(build.INDEPENDENT if is_marked else {})
        builder, carried = Builder(loops[-1].body, op.location), loops[-1].carried
    values = scf.inlined(builder, op.body, [each.induction_variable for each in loops])
    yielded: Sequence[Value] = [
        builder.emit(_COMBINERS[kind](*pair))
        for kind, *pair in zip(op.kinds, carried, values, strict=True)
    ]
    for combined in (each.owner for each in yielded):
        if isinstance(combined, (arith.AddF, arith.MulF)):
            combined.fastmath = "reassoc"
    for loop in reversed(loops):
        Builder(loop.body, op.location).insert(affine.Yield(yielded))
        yielded = loop.results
    return yielded
