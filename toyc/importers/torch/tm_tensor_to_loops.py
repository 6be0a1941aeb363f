"""Turn the scatter, scan, sort and top-k of `tm_tensor` into loops that update tensors.

    %totals, %last = tm_tensor.scan dimension(0) inclusive(true) ins(%x) outs(...) { ... addf ... }

becomes

    %totals = scf.for %i = 0 to n - 1 iter_args(%t = %x) {
      ... %t with %t[%i] + %t[%i + 1] inserted at %i + 1 ...
    }

Bufferization then makes the updates happen in place. A subscript that is out of range is an error,
as for any `tensor.insert`.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc import extend
from toyc.extend import Builder, Context, Emitter, Module, TensorType, Value, arith, tensor
from toyc.importers import arrays
from toyc.importers.arrays import INDEX, generated, index, nest, sizes_of
from toyc.importers.torch.operations import Scan, Scatter, Sort, TopK


def run(module: Module, context: Context) -> None:
    extend.lower_dialect(
        module, lambda type: type, {Scatter: _scatter, Scan: _scan, Sort: _sort, TopK: _top_k}
    )
    extend.verify(module)


def _body_of(builder: Builder, op: Scatter | Scan | Sort | TopK, *arguments: Value) -> Value:
    fits = [each.type for each in arguments] == [each.type for each in op.body.arguments]
    op.require(fits, "needs a body that takes elements of its operands")
    return extend.inline(builder, op.body, arguments)[0]


def _scatter(builder: Builder, op: Scatter) -> Sequence[Value]:
    """The first axis of the updates counts them. The others lie along the output's last axes."""
    (updates, indices), rank = op.inputs, op.result.type.rank

    def step(inside: Builder, at: list[Value], so_far: Sequence[Value]) -> list[Value]:
        emit, (row, *within) = Emitter(inside), at
        place = dict(zip(range(rank - len(within), rank), within, strict=True))
        for k, axis in enumerate(op.dimension_map):
            start = emit.converted(
                inside.emit(tensor.Extract(indices, [row, index(inside, k)])), INDEX
            )
            place[axis] = emit(arith.AddI, start, place[axis]) if axis in place else start
        where = [index(inside, place.get(axis, 0)) for axis in range(rank)]
        given, old = (
            inside.emit(tensor.Extract(updates, at)),
            inside.emit(tensor.Extract(so_far[0], where)),
        )
        return [inside.emit(tensor.Insert(_body_of(inside, op, given, old), so_far[0], where))]

    return nest(builder, sizes_of(builder, updates), op.outputs, step)


def _scan(builder: Builder, op: Scan) -> list[Value]:
    """One that is not inclusive starts from its second output, and leaves each element out."""
    (x,), axis, start = op.inputs, op.dimension, op.outputs[1]
    sizes = sizes_of(builder, x)
    if not op.inclusive.value:

        def shifted(emit: Emitter, at: list[Value]) -> Value:
            before = emit(arith.MaxSI, emit(arith.SubI, at[axis], 1), 0)
            earlier = emit.builder.emit(
                tensor.Extract(op.inputs[0], arrays.replaced(at, axis, before))
            )
            first = emit.builder.emit(tensor.Extract(start, at[:axis] + at[axis + 1 :]))
            return emit(arith.Select, emit(arith.CmpI, at[axis], 0, predicate="eq"), first, earlier)

        x = generated(builder, sizes, x.type.element, shifted)
    totals = arrays.scanned(builder, x, axis, lambda inside, a, b: _body_of(inside, op, a, b))
    last = start
    if op.results[1].users:
        end = Emitter(builder)(arith.SubI, index(builder, sizes.pop(axis)), 1)
        last = generated(
            builder,
            sizes,
            x.type.element,
            lambda emit, at: emit.builder.emit(
                tensor.Extract(totals, [*at[:axis], end, *at[axis:]])
            ),
        )
    return _as_results(builder, op, [totals, last])


def _sort(builder: Builder, op: Sort) -> list[Value]:
    def comes_before(inside: Builder, first: list[Value], second: list[Value]) -> Value:
        """It does so strictly if the two could not stay the other way round."""
        emit = Emitter(inside)
        pairs = [_ordered(emit, *pair) for pair in zip(second, first, strict=True)]
        return emit(arith.XOrI, _body_of(inside, op, *(x for pair in pairs for x in pair)), 1)

    return _as_results(
        builder, op, arrays.sorted_together(builder, op.outputs, op.dimension, comes_before)
    )


def _ordered(emit: Emitter, a: Value, b: Value) -> list[Value]:
    """PyTorch sorts a NaN as greater than any number, but torch-mlir's bodies leave it unordered.

    So if either is a NaN, the body compares 1 for each that is, and 0 for each that is not.
    """
    if not isinstance(a.type, extend.FloatType):
        return [a, b]
    either = emit(arith.CmpF, a, b, predicate="uno")
    flags = [
        emit(arith.UIToFP, emit(arith.CmpF, x, x, predicate="uno"), type=x.type) for x in (a, b)
    ]
    return [emit(arith.Select, either, flag, x) for flag, x in zip(flags, (a, b), strict=True)]


def _top_k(builder: Builder, op: TopK) -> list[Value]:
    """What the outputs start as competes too, but loses a tie."""
    axis, (values, *given) = op.dimension, op.inputs
    element = op.outputs[1].type.element
    indices = given or [
        generated(
            builder,
            sizes_of(builder, values),
            element,
            lambda emit, at: emit.converted(at[axis], element),
        )
    ]

    def joined(first: Value, second: Value) -> Value:
        shape = [None if k == axis else size for k, size in enumerate(first.type.shape)]
        type = TensorType(shape, first.type.element)
        return builder.emit(tensor.Concat([first, second], axis=axis, type=type))

    found = arrays.sorted_together(
        builder,
        list(map(joined, [values, *indices], op.outputs)),
        axis,
        lambda inside, first, second: _body_of(inside, op, first[0], second[0]),
        count=sizes_of(builder, op.outputs[0])[axis],
    )
    return _as_results(builder, op, found)


def _as_results(builder: Builder, op: extend.Operation, values: Sequence[Value]) -> list[Value]:
    """Their types may know other sizes."""
    return [
        new if new.type == old.type else builder.emit(tensor.Cast(new, type=old.type))
        for new, old in zip(values, op.results, strict=True)
    ]
