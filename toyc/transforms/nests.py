"""What the loop passes share: reading a nest of loops, and building another from parts of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from math import prod

from toyc.dialects import affine, arith, memref, vector
from toyc.ir.attributes import UNIT
from toyc.ir.builder import Builder
from toyc.ir.core import Operation, Value
from toyc.ir.types import Attribute, MemRefType, Type
from toyc.transforms.terms import Term, Termlike, applied, terms_of

INDEPENDENT: Mapping[str, Attribute] = {affine.INDEPENDENT: UNIT}

VECTOR_SIZE = {"virtual-vector-size": "2|4|8|16|32"}
"""An option of the passes that plan for vectors: a register's lanes, instead of this machine's."""

SMALL_NEST = 4096
"""A nest that is known to take fewer steps than this is not worth restructuring."""

_HARMLESS = (
    affine.For, affine.Yield, affine.Access, memref.Load, memref.Store, memref.Prefetch,
    vector.Load, vector.Store,
)  # fmt: skip


# Reading.


def outermost_loops(root: Operation) -> list[affine.For]:
    return [loop for loop in root.find(affine.For) if not isinstance(loop.holder, affine.For)]


def inner_loops(loop: affine.For) -> list[affine.For]:
    return [op for op in loop.body if isinstance(op, affine.For)]


def is_independent(loop: affine.For) -> bool:
    return affine.INDEPENDENT in loop.attributes and not loop.carried


def trips(loop: affine.For) -> Term | None:
    """The extent of a loop that counts up from 0 in ones, the same number each time it runs."""
    first, *others = terms_of(loop.upper)
    is_plain = loop.lower_map.constant == 0 and loop.step == 1 and not others
    return first if is_plain and not first.counters() else None


def extent_of(loop: affine.For) -> Term:
    """For a loop whose `trips` are known to be plain."""
    return terms_of(loop.upper)[0]


def spine(root: affine.For) -> list[affine.For]:
    """The plain loops from `root` inwards, down to the first that does not hold exactly one."""
    loops, inner = [], [root]
    while len(inner) == 1 and trips(inner[0]) is not None:
        loops.append(inner[0])
        inner = inner_loops(inner[0])
    return loops


def is_small(loops: Iterable[affine.For]) -> bool:
    steps = prod(map(extent_of, loops), start=Term(1))
    return steps.known is not None and steps.known < SMALL_NEST


def only_computes(root: Operation) -> bool:
    """Whether it has no effect but on elements of buffers, and so cannot fail."""
    return all(op.pure or isinstance(op, _HARMLESS) for op in root.walk())


def can_be_reordered(root: affine.For) -> bool:
    """Whether its loads may move past its stores."""
    written = {op.buffer for op in root.find(affine.Store)}
    read = {
        op.buffer for op in root.walk() if isinstance(op, affine.Load | memref.Load | vector.Load)
    }
    is_affine = not root.find(memref.Store) and not root.find(vector.Store)
    return only_computes(root) and is_affine and written.isdisjoint(read)


def strides(access: affine.Access, loop: affine.For) -> list[int | None]:
    return [term.stride(loop.counter) for term in terms_of(access.subscripts)]


def moves(access: affine.Access, loop: affine.For) -> bool:
    return any(stride != 0 for stride in strides(access, loop))


def is_contiguous(access: affine.Access, loop: affine.For) -> bool:
    """Whether each iteration takes the element that lies after the last one's."""
    found = strides(access, loop)
    while found[-1:] == [0] and access.buffer.type.shape[len(found) - 1] == 1:
        found.pop()
    has_layout = getattr(access.buffer.type, "layout", None)
    return found[-1:] == [1] and set(found[:-1]) <= {0} and not has_layout


def is_strided(access: affine.Access, loop: affine.For) -> bool:
    return moves(access, loop) and not is_contiguous(access, loop)


# Building.


class Loop:
    """A new `affine.for`. Its body is built with `inside`, and yields what it was carrying."""

    def __init__(
        self,
        builder: Builder,
        lower: Termlike,
        *uppers: Termlike,
        step: int = 1,
        initial: Sequence[Value] = (),
        marks: Mapping[str, Attribute] = {},
    ) -> None:
        self.op = affine.For.between(applied(lower), applied(*uppers), step, initial)
        self.op.attributes.update(marks)
        builder.insert(self.op)
        end = Builder(self.op.body, builder.location).insert(affine.Yield(self.op.carried))
        self.inside = Builder.before(end)
        self.at = Term.of(self.op.counter)

    def carry_on(self, values: Iterable[Value]) -> Sequence[Value]:
        """Yield these instead. Gives the loop's results."""
        self.op.body.terminator.set_operands(list(values))
        return self.op.results


def tasks(
    builder: Builder,
    extents: Sequence[Term],
    initial: Sequence[Value] = (),
    marks: Mapping[str, Attribute] = INDEPENDENT,
) -> tuple[Loop, list[Term]]:
    """One loop in place of a nest, so that threads can share all of it. Gives each position."""
    extents = [extent.computed(builder) for extent in extents]
    loop = Loop(builder, 0, prod(extents, start=Term(1)), initial=initial, marks=marks)
    positions, rest = [], loop.at
    for extent in extents[:0:-1]:
        positions.append((rest % extent).computed(loop.inside))
        rest = (rest // extent).computed(loop.inside)
    return loop, [rest, *positions[::-1]]


def resumed(
    builder: Builder, part: Loop, start: Termlike, identity: Value, earlier: Value
) -> Value:
    """An accumulator that waits in memory between the parts of a loop, unless this is the first."""
    is_first = arith.CmpI(part.op.counter, Term.of(start).value(builder), predicate="eq")
    return builder.emit(arith.Select(builder.emit(is_first), identity, earlier))


def load(builder: Builder, buffer: Value, *at: Termlike) -> Value:
    return builder.emit(affine.Load.at(buffer, applied(*at)))


def store(builder: Builder, value: Value, buffer: Value, *at: Termlike) -> None:
    builder.insert(affine.Store.at(value, buffer, applied(*at)))


def prefetch(builder: Builder, buffer: Value, *at: Term | Value) -> None:
    indices = [each.value(builder) if isinstance(each, Term) else each for each in at]
    builder.insert(memref.Prefetch(buffer, indices, access="read", locality=3, cache="data"))


def temporary(
    root: Operation, sizes: Sequence[Term], element: Type, layout: Attribute | None = None
) -> Value:
    """A buffer on the heap, which lives while `root`, and whatever is put before it, runs."""
    builder, type = Builder.before(root), MemRefType([n.known for n in sizes], element, layout)
    unknown = [size.value(builder) for size in sizes if size.known is None]
    buffer = builder.emit(memref.Alloc(unknown, (), type=type))
    Builder.after(root).insert(memref.Dealloc(buffer))
    return buffer


def scratch(near: Operation, shape: Sequence[int], element: Type) -> Value:
    """A buffer on the stack. `affine-parallelize` gives each thread its own."""
    return Builder.outside_loops(near).emit(
        memref.Alloca((), (), type=MemRefType(shape, element), alignment=64)
    )


def copy_slice(
    builder: Builder,
    root: affine.For,
    wanted: Sequence[Value],
    given: Mapping[Value, Termlike],
    effects: Sequence[Operation] = (),
) -> list[Value]:
    """Compute `wanted` at `builder` as `root` does, but with other values for those in `given`.

    Only what is needed is copied, from any depth of the nest, and with it the stores in `effects`.
    """
    ops = root.walk()
    inside, needed = set(ops), set(effects)
    pending = [*wanted, *(value for op in effects for value in op.operands)]
    used: set[Value] = set()
    while pending:
        used.add(value := pending.pop())
        if value not in given and value.owner in inside and value.owner not in needed:
            assert isinstance(value.owner, Operation)
            needed.add(value.owner)
            pending += [operand for op in value.owner.walk() for operand in op.operands]
    mapping = {
        old: new if isinstance(new, Value) else Term.of(new).value(builder)
        for old, new in given.items()
        if old in used
    }
    for op in ops:
        if op in needed and op.holder not in needed:
            builder.insert(op.clone(mapping))
    return [mapping.get(value, value) for value in wanted]


def identities(builder: Builder, loop: affine.For) -> list[Value]:
    return [builder.emit(arith.Constant(value=each)) for each in loop.identities]
