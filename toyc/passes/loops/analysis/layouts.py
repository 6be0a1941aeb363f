"""Layouts: how far the map of a memref type reaches, and which values must share one type.

A layout maps a buffer's subscripts to the place where each element really lies, so that a buffer
can be stored in tiles and still be used as a matrix.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from toyc.analysis.flows import destinations, passed
from toyc.analysis.ranges import interval
from toyc.dialects import affine, arith, func, memref
from toyc.ir import Block, Module, Operation, Value, builtin
from toyc.ir.affine_expr import AffineExpr, AffineMap, Input, Nonlinear, inputs, position_of
from toyc.ir.types import MAX_ELEMENTS, MAX_RANK, MemRefType, Type

Slot = tuple[str, int, int]
"""A place in a function's type: its name, 0 for inputs or 1 for results, and a position."""

_USE_ELEMENTS = (affine.Access, memref.Load, memref.Store, memref.Dim, memref.Dealloc)


class Layout:
    """A memref type with a map, and the plain type that holds all that the map can reach."""

    def __init__(self, type: Type, map: AffineMap) -> None:
        self.map = map
        unknown = iter(inputs(type.rank))
        sizes = [next(unknown) if n is None else AffineExpr(n) for n in type.shape]
        found = [] if map.symbols else [_extent(result, sizes) for result in map.results]
        extents = [each for each in found if each is not None]
        known = [None if first.known is None else max(0, first.known) for first, *_ in extents]
        self.new_type = MemRefType(known, type.element)
        self.is_bounded = (
            0 < len(extents) == len(map.results) <= MAX_RANK
            and (MemRefType([n or 1 for n in known], type.element).count or 0) <= MAX_ELEMENTS
        )

        symbols = len(type.unknown_axes)
        self.unknown_sizes = [AffineMap(0, symbols, extents[k]) for k in self.new_type.unknown_axes]
        """For each `?` of the new type, a map from the old ones. Its greatest result counts."""
        results = enumerate(result.atom for result in map.results)
        self.kept_axes = {each.position: k for k, each in results if isinstance(each, Input)}
        """The old axes that are also new ones."""
        self.lost_axes = [axis for axis in type.unknown_axes if axis not in self.kept_axes]
        self.recoverable_axes = set(range(type.rank)) - set(self.lost_axes)


def _extent(result: AffineExpr, sizes: Sequence[AffineExpr]) -> list[AffineExpr] | None:
    """One more than the greatest value of a result, as the greatest of some expressions.

    A remainder counts in full, so that a tile keeps its width however small the buffer is.
    """
    match result.atom:
        case Input(position):
            return [sizes[position]]
        case Nonlinear("floordiv", lhs, divisor) if isinstance(lhs.atom, Input) and divisor.known:
            return [sizes[lhs.atom.position].ceildiv(divisor)]
    reach = interval(result, lambda axis: (AffineExpr(0), sizes[position_of(axis)] - 1))
    if reach is None or reach[0].known is None or reach[0].known < 0:
        return None
    return [reach[1] + 1, AffineExpr(0)]


class Family:
    """Values, and places in functions' types, that must have one type."""

    def __init__(self, type: MemRefType, members: list[Value | Slot], bodiless: set[str]) -> None:
        assert isinstance(type.layout, AffineMap)
        self.layout = Layout(type, type.layout)
        self.members = members
        self.values = [member for member in members if isinstance(member, Value)]
        self.is_foreign = any(m[0] in bodiless for m in members if not isinstance(m, Value))

    @property
    def must_carry_sizes(self) -> bool:
        """Whether a lost size is asked for somewhere that cannot see the allocation."""
        lost = self.layout.lost_axes
        users = (u for v in self.values if not v.defined_by(memref.Allocation) for u in v.users)
        axes = (arith.known_integer(op.axis) for op in users if isinstance(op, memref.Dim))
        return bool(lost) and any(axis not in self.layout.recoverable_axes for axis in axes)

    @property
    def can_be_normalized(self) -> bool:
        if not (self.layout.is_bounded and all(map(_is_understood, self.values))):
            return False
        if self.must_carry_sizes:
            return not self.is_foreign and all(map(_comes_by_call_or_allocation, self.values))
        return True


def _is_understood(value: Value) -> bool:
    maker = value.definer
    return (isinstance(maker, memref.Allocation) or _passes_along(maker)) and all(
        isinstance(user, _USE_ELEMENTS) or _passes_along(user) or _copies_alike(user)
        for user in value.users
    )


def _passes_along(op: Operation | None) -> bool:
    return op is not None and op.structural and op.name.partition(".")[0] not in ("toy", "llvm")


def _copies_alike(op: Operation) -> bool:
    return isinstance(op, memref.Copy) and op.source.type == op.target.type


def _comes_by_call_or_allocation(value: Value) -> bool:
    if isinstance(value.owner, Block):
        return (
            isinstance(value.owner.parent_op, func.Func)
            and value.owner is value.owner.parent_op.body
        )
    return isinstance(value.owner, (func.Call, memref.Allocation))


def families(module: Module) -> list[Family]:
    types: dict[Value | Slot, Type] = {}
    neighbours: dict[Value | Slot, list[Value | Slot]] = {}
    ops = module.walk()
    for op in ops:
        defined = [*op.results, *(value for block in op.blocks for value in block.arguments)]
        types.update((value, value.type) for value in defined if _has_map(value.type))
        if isinstance(op, func.Func):
            for side, listed in enumerate((op.function_type.inputs, op.function_type.results)):
                slots = zip(slots_of(op.sym_name, side, listed), listed, strict=True)
                types.update((slot, type) for slot, type in slots if _has_map(type))
    for op in ops if types else ():
        for sources, targets in _flows(op):
            for source, target in zip(sources, targets, strict=True):
                neighbours.setdefault(source, []).append(target)
                neighbours.setdefault(target, []).append(source)

    bodiless = {op.sym_name for op in module.body if isinstance(op, func.Func) and not op.blocks}
    found = []
    while types:
        first, type = types.popitem()
        members = [first]
        for member in members:
            members += [each for each in neighbours.get(member, ()) if types.pop(each, None)]
        assert isinstance(type, MemRefType)
        found.append(Family(type, members, bodiless))
    return found


def _has_map(type: Type) -> bool:
    return isinstance(type, MemRefType) and isinstance(type.layout, AffineMap)


def slots_of(function: str, side: int, items: Sequence[object]) -> list[Slot]:
    return [(function, side, position) for position in range(len(items))]


def _flows(op: Operation) -> Iterator[tuple[Sequence[Value], Sequence[Value | Slot]]]:
    """Lists whose items, pair by pair, must have the same type."""
    parent = op.parent_op
    if isinstance(op, func.Func) and op.blocks:
        yield op.body.arguments, slots_of(op.sym_name, 0, op.body.arguments)
    elif isinstance(op, func.Call):
        yield op.arguments, slots_of(op.callee, 0, op.arguments)
        yield op.results, slots_of(op.callee, 1, op.results)
    elif isinstance(op, func.Return) and isinstance(parent, func.Func):
        yield op.values, slots_of(parent.sym_name, 1, op.values)
    elif found := destinations(op):
        yield from ((passed(op), targets) for targets in found)
    elif isinstance(op, (builtin.Jump, builtin.Fork)):
        for i, successor in enumerate(op.successors):
            yield op.forwarded(i), successor.arguments
    elif _copies_alike(op):
        yield op.operands[:1], op.operands[1:]
