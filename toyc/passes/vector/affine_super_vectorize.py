"""Make an innermost loop work on whole vectors, and leave the old loop for the elements left over.

    affine.for %i = 0 to 100 {
      %x = affine.load %a[%i] : memref<100xf64>
      %y = arith.negf %x : f64
      affine.store %y, %b[%i] : memref<100xf64>
    } {toy.independent}
becomes
    affine.for %i = 0 to 96 step 8 {
      %x = vector.load %a[%i] : memref<100xf64>, vector<8xf64>
      %y = arith.negf %x : vector<8xf64>
      vector.store %y, %b[%i] : memref<100xf64>, vector<8xf64>
    } {toy.independent}
    affine.for %i = 96 to 100 { ... as before ... }

In a reduction each lane accumulates by itself, and the lanes are combined afterwards by the loop's
own operations. Its vector is several registers wide, so that their chains of dependent instructions
overlap. LLVM would leave a loop of `cmpf` and `select` scalar.

Only marked loops are touched: a loop that somebody wrote by hand keeps its order.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.dialects import affine, arith, common, vector
from toyc.dialects.affine import Applied
from toyc.ir import affine_map
from toyc.ir.affine_map import AffineExpr, Input
from toyc.ir.attributes import Dense, Number
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation, Value, types_of
from toyc.ir.types import INDEX, ScalarType, VectorType
from toyc.passes.context import Context

OPTIONS = {"virtual-vector-size": "2|4|8|16|32|64"}
"""The lanes of one register, instead of this machine's."""

REGISTERS_PER_ACCUMULATOR = 4

_LANEWISE = (common.Uniform, common.Selection, common.Conversion)


def run(module: Module, context: Context) -> None:
    for loop in module.find(affine.For):
        if any(op.regions for op in loop.body) or loop.step != 1 or loop.lower_map.constant != 0:
            continue
        if reason := _obstacle(loop):
            context.remark(loop, f"this loop is not vectorised: {reason}")
        elif width := _width(loop, context.lanes()):
            context.remark(loop, f"vectorised this loop, {width} elements at a time")
            _vectorize(loop, width)
        else:
            reason = f"its {loop.extent} iterations do not fill a vector of {context.lanes()}"
            context.remark(loop, f"this loop is not vectorised: {reason}")


def _obstacle(loop: affine.For) -> str | None:
    identity = loop.attributes.get(affine.REDUCTION)
    is_reduction = isinstance(identity, Number) and (identity.type,) == types_of(loop.carried)
    if not (is_reduction if loop.carried else affine.INDEPENDENT in loop.attributes):
        return "its iterations must keep their order"
    if len(loop.upper_map.results) != 1:
        return "it has several upper bounds"
    if narrow := next(
        (op for op in loop.body if not (op.terminator or _can_widen(op, loop))), None
    ):
        return f"its '{narrow.name}' has no vector form here"
    if is_reduction and not _Combiner(loop).is_reorderable:
        return "its accumulator cannot be reordered (a sum or product needs fastmath<reassoc>)"
    return None


def _can_widen(op: Operation, loop: affine.For) -> bool:
    if isinstance(op, affine.Access):
        simple = all(v is loop.counter or v.block is not loop.body for v in op.indices)
        simple = (
            simple
            and op.buffer.type.element != INDEX
            and not getattr(op.buffer.type, "layout", None)
        )
        return simple and (isinstance(op, affine.Load) or _is_contiguous(op, loop))
    types = types_of([*op.operands, *op.results])
    is_scalar = all(isinstance(type, ScalarType) and type != INDEX for type in types)
    return isinstance(op, (*_LANEWISE, arith.Constant)) and is_scalar


def _is_contiguous(access: affine.Access, loop: affine.For) -> bool:
    """Whether the counter is the last subscript, and is in no other."""
    results, indices = access.map.results, access.indices
    moving = [
        r for r in results if any(indices[i] is loop.counter for i in affine_map.inputs_of(r))
    ]
    return len(moving) == 1 and moving[0] is results[-1] and isinstance(results[-1], Input)


def _width(loop: affine.For, lanes: int) -> int | None:
    """The widest vector that is worth having and that the loop can fill."""
    loads = [op for op in loop.body if isinstance(op, affine.Load)]
    streams = loop.carried and all(_is_contiguous(load, loop) for load in loads)
    width = lanes * REGISTERS_PER_ACCUMULATOR if streams else lanes
    while loop.extent is not None and width > loop.extent:
        width //= 2
    return width if width >= lanes else None


def _vectorize(loop: affine.For, width: int) -> None:
    outside, upper = Builder.before(loop), loop.upper
    whole_vectors = affine_map.combine("floordiv", upper.map.results[0], width)
    split = upper.with_results(affine_map.combine("*", whole_vectors, width))
    marks = {
        m: loop.attributes.pop(m)
        for m in (affine.INDEPENDENT, affine.REDUCTION)
        if m in loop.attributes
    }

    initial = []
    if isinstance(identity := marks.get(affine.REDUCTION), Number) and loop.carried:
        splat = Dense(VectorType([width], identity.type), identity.data)
        initial = [outside.emit(arith.Constant(value=splat))]
    wide = affine.For.between(loop.lower, split, width, initial)
    wide.attributes.update(marks)
    _Widener(loop, wide, outside).fill()
    outside.insert(wide)

    so_far = [_Combiner(loop).fold(outside, loop.initial[0], wide.result)] if initial else []
    if loop.extent is not None and loop.extent % width == 0:
        loop.replace_with(*so_far)
    else:
        loop.rebind(split, upper, so_far)


def _like(op: Operation, operands: list[Value]) -> Operation:
    """The same operation, on operands with another number of lanes."""
    type = operands[0].type.with_element(op.result.type)
    copy = op.assemble(operands, [type], op.attributes.copy())
    copy.location = op.location
    return copy


class _Widener:
    """Fills the body of the vector loop from that of the scalar one."""

    def __init__(self, loop: affine.For, wide: affine.For, outside: Builder) -> None:
        self.loop = loop
        self.wide = wide
        self.outside = outside
        self.inside = Builder(wide.body, loop.location)
        self.vectors = dict(zip(loop.carried, wide.carried, strict=True))

    def fill(self) -> None:
        for op in self.loop.body:
            self.inside.location = op.location
            if isinstance(op, affine.Load):
                self.vectors[op.result] = self._load(op)
            elif isinstance(op, affine.Store):
                self.inside.insert(
                    vector.Store(self._vector(op.value), op.buffer, self._indices(op))
                )
            elif isinstance(op, arith.Constant):
                self.vectors[op.result] = self._broadcast(self.outside.emit(op.clone({})))
            elif isinstance(op, affine.Yield):
                self.inside.insert(affine.Yield(list(map(self._vector, op.values))))
            else:
                self.vectors[op.result] = self.inside.emit(
                    _like(op, list(map(self._vector, op.operands)))
                )

    def _vector(self, scalar: Value) -> Value:
        """A value that the body does not define is the same in every lane."""
        if scalar not in self.vectors:
            self.vectors[scalar] = self._broadcast(scalar)
        return self.vectors[scalar]

    def _broadcast(self, scalar: Value) -> Value:
        return self.outside.emit(
            vector.Broadcast(scalar, type=VectorType([self.wide.step], scalar.type))
        )

    def _load(self, load: affine.Load) -> Value:
        if _is_contiguous(load, self.loop):
            type = VectorType([self.wide.step], load.result.type)
            return self.inside.emit(vector.Load(load.buffer, self._indices(load), type=type))
        lanes = [affine.Load.at(load.buffer, self._in_lane(load, n)) for n in range(self.wide.step)]
        return self.inside.emit(vector.FromElements(list(map(self.inside.emit, lanes))))

    def _in_lane(self, access: affine.Access, lane: int) -> Applied:
        moves = [value is self.loop.counter for value in access.indices]
        inputs = [affine_map.combine("+", Input(i), lane * each) for i, each in enumerate(moves)]
        operands = [
            self.wide.counter if value is self.loop.counter else value for value in access.indices
        ]
        results = [affine_map.substitute(result, inputs) for result in access.map.results]
        return Applied(access.map, operands).with_results(*results)

    def _indices(self, access: affine.Access) -> Sequence[Value]:
        first = self._in_lane(access, 0)

        def value_of(result: AffineExpr) -> Value:
            if isinstance(result, int):
                return arith.index(self.outside, result)
            if isinstance(result, Input):
                return first.operands[result.position]
            return self.inside.emit(
                affine.Apply(first.operands, map=first.with_results(result).map)
            )

        return list(map(value_of, first.map.results))


class _Combiner:
    """The operations by which a reduction's loop takes one element into its accumulator."""

    def __init__(self, loop: affine.For) -> None:
        self.accumulator = loop.carried[0]
        self.end = loop.body.terminator
        self.ops: list[Operation] = []
        derived = {self.accumulator}
        for op in loop.body:
            if not op.terminator and not derived.isdisjoint(op.operands):
                self.ops.append(op)
                derived.update(op.results)
        inputs = [
            v for v in dict.fromkeys(v for op in self.ops for v in op.operands) if v not in derived
        ]
        # The element is what the body computes. Anything else is a fixed part of the rule.
        self.elements = [value for value in inputs if value.block is loop.body] or inputs
        self.fixed = [value for value in inputs if value not in self.elements]
        self.yields_derived = self.end.operands[0] in derived

    @property
    def is_reorderable(self) -> bool:
        """Rounding makes the order of a sum or product matter, unless it says that it does not."""
        rounds = [op for op in self.ops if isinstance(op, arith.AddF | arith.MulF)]
        return (
            self.yields_derived
            and types_of(self.elements) == (self.accumulator.type,)
            and all(isinstance(op, _LANEWISE) for op in self.ops)
            and all(op.may_reassociate for op in rounds)
        )

    def combine(self, builder: Builder, so_far: Value, element: Value) -> Value:
        values = {self.accumulator: so_far, **dict.fromkeys(self.elements, element)}
        for value in self.fixed:
            wide = so_far.type.with_element(value.type)
            values[value] = builder.emit(vector.Broadcast(value, type=wide)) if wide.rank else value
        for op in self.ops:
            values[op.result] = builder.emit(_like(op, [values[value] for value in op.operands]))
        return values[self.end.operands[0]]

    def fold(self, builder: Builder, so_far: Value, lanes: Value) -> Value:
        """Take every lane into `so_far`, by combining halves until two lanes are left."""
        while (half := vector.lanes(lanes) // 2) > 1:
            masks = range(half), range(half, 2 * half)
            low, high = (builder.emit(vector.Shuffle(lanes, lanes, mask=mask)) for mask in masks)
            lanes = self.combine(builder, low, high)
        first, second = (builder.emit(vector.Extract(lanes, position=[i])) for i in range(2))
        return self.combine(builder, so_far, self.combine(builder, first, second))
