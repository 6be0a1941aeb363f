"""Draws programs on vectors of several axes, and works out with NumPy what they print.

Every element is a small whole number, so all arithmetic is exact.
"""

import random
from typing import NamedTuple

import numpy as np
from random_linalg import affine_map, listed

SIZES = [1, 1, 2, 3, 4, 5, 8]
KINDS = {"add": np.add, "max": np.maximum, "min": np.minimum}


class Vector(NamedTuple):
    name: str
    value: np.ndarray


class Program:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.element = self.dice.choice(["f32", "f64", "i32", "i64"])
        self.lines, self.count, self.printed = [], 0, []
        vector = self.fresh(self.shape())
        steps = [
            self.arithmetic, self.transposed, self.broadcast, self.reshaped, self.extracted,
            self.inserted, self.sliced, self.overlaid, self.shuffled, self.reduced, self.contracted,
            self.outer, self.transferred, self.transferred, self.gathered, self.carried,
            self.masked,
        ]  # fmt: skip
        for _ in range(self.dice.randint(1, 7)):
            new = self.dice.choice(steps)(vector)
            if new is not None and new.value.size <= 600:
                vector = self.small(new)
                self.show(vector) if self.dice.random() < 0.2 else None
        self.show(vector)

    def __str__(self):
        return "\n".join(["func.func @main() {", *self.lines, "return }"])

    # Text.

    def type(self, shape, element="", kind="vector"):
        shape = getattr(getattr(shape, "value", None), "shape", shape)
        return f"{kind}<{''.join(f'{n}x' for n in shape)}{element or self.element}>"

    def emit(self, text, value=None):
        self.count += 1
        self.lines.append(f"%v{self.count} = {text}")
        return f"%v{self.count}" if value is None else Vector(f"%v{self.count}", np.asarray(value))

    def literal(self, value, element=""):
        return str(
            np.asarray(value, float if (element or self.element)[0] == "f" else int).tolist()
        )

    def constant(self, value, element="", kind="vector"):
        type = self.type(value.shape, element, kind)
        return self.emit(f"arith.constant dense<{self.literal(value, element)}> : {type}", value)

    def index(self, number):
        return self.emit(f"arith.constant {number} : index")

    def indices(self, numbers):
        return listed(map(self.index, numbers))

    def shape(self, least=1):
        return tuple(self.dice.choices(SIZES, k=self.dice.randint(least, 3)))

    def numbers(self, shape, low=-3, high=3):
        return np.random.default_rng(self.dice.randrange(1 << 30)).integers(low, high + 1, shape)

    def fresh(self, shape):
        return self.constant(self.numbers(shape))

    def show(self, vector):
        self.lines.append(f"vector.print {vector.name} : {self.type(vector)}")
        self.printed += np.ravel(vector.value).tolist()

    def kind(self, name):
        return name if name == "add" else name + ("imumf" if self.element[0] == "f" else "si")

    def binary(self, name, a, b):
        spelled = self.kind(name) + (self.element[0] if name == "add" else "")
        text = f"arith.{spelled} {a.name}, {b.name} : {self.type(a)}"
        return self.emit(text, KINDS[name](a.value, b.value))

    def small(self, vector):
        if np.abs(vector.value).max() < 50:
            return vector
        limit = self.constant(np.full(vector.value.shape, 9))
        low = self.constant(-limit.value)
        return self.binary("max", self.binary("min", vector, limit), low)

    def mask(self, shape):
        if self.dice.random() < 0.3:
            return self.constant(self.numbers(shape, 0, 1), "i1")
        counts = [self.dice.randint(-1, n + 1) if self.dice.random() < 0.6 else n for n in shape]
        value = np.zeros(shape, int)
        value[tuple(slice(max(n, 0)) for n in counts)] = 1
        return self.emit(
            f"vector.create_mask {self.indices(counts)} : {self.type(shape, 'i1')}", value
        )

    def under(self, mask, text, type, value):
        masked = (
            f"vector.mask {mask.name} {{ {text} }} : {self.type(mask, 'i1')} -> {type}"
            if mask
            else text
        )
        return self.emit(masked, value)

    def cast(self, verb, vector, value, middle=""):
        return self.emit(
            f"vector.{verb} {vector.name}{middle}"
            f" : {self.type(vector)} to {self.type(value.shape)}",
            value,
        )

    # Steps. Each gives a vector with at least one axis, or `None`.

    def arithmetic(self, v):
        return self.binary(self.dice.choice(list(KINDS)), v, self.fresh(v.value.shape))

    def masked(self, v):
        mask, other = self.mask(v.value.shape), self.fresh(v.value.shape)
        text = f"arith.select {mask.name}, {v.name}, {other.name}"
        text += f" : {self.type(mask, 'i1')}, {self.type(v)}"
        return self.emit(text, np.where(mask.value, v.value, other.value))

    def transposed(self, v):
        order = self.dice.sample(range(v.value.ndim), v.value.ndim)
        return self.cast("transpose", v, v.value.transpose(order), f", {order}")

    def broadcast(self, v):
        shape = [self.dice.choice(SIZES) if n == 1 else n for n in (1, *v.value.shape)]
        return self.cast("broadcast", v, np.broadcast_to(v.value, shape[self.dice.randint(0, 1) :]))

    def reshaped(self, v):
        shape, left = [], v.value.size
        for _ in range(self.dice.randint(0, 2)):
            shape.append(self.dice.choice([n for n in range(1, left + 1) if left % n == 0]))
            left //= shape[-1]
        return self.cast("shape_cast", v, v.value.reshape([*shape, left]))

    def position(self, v):
        at = tuple(
            self.dice.randrange(n) for n in v.value.shape[: self.dice.randrange(v.value.ndim)]
        )
        return at, listed(self.index(k) if self.dice.random() < 0.3 else k for k in at)

    def extracted(self, v):
        at, spelled = self.position(v)
        text = f"vector.extract {v.name}[{spelled}]"
        text += f" : {self.type(v.value[at].shape)} from {self.type(v)}"
        return self.emit(text, v.value[at])

    def inserted(self, v):
        (at, spelled), new = self.position(v), v.value.copy()
        new[at] = (part := self.fresh(new[at].shape)).value
        return self.emit(
            f"vector.insert {part.name}, {v.name}[{spelled}]"
            f" : {self.type(part)} into {self.type(v)}",
            new,
        )

    def block_of(self, shape):
        corner = [self.dice.randrange(n) for n in shape]
        sizes = [self.dice.randint(1, n - at) for n, at in zip(shape, corner, strict=True)]
        return corner, sizes, tuple(slice(at, at + n) for at, n in zip(corner, sizes, strict=True))

    def sliced(self, v):
        corner, sizes, block = self.block_of(v.value.shape[: self.dice.randint(1, v.value.ndim)])
        attributes = f" {{offsets = {corner}, sizes = {sizes}, strides = {[1] * len(sizes)}}}"
        return self.cast("extract_strided_slice", v, v.value[block], attributes)

    def overlaid(self, v):
        (corner, sizes, block), new = self.block_of(v.value.shape), v.value.copy()
        part = self.fresh(sizes[1:] if sizes[0] == 1 and sizes[1:] else sizes)
        new[block] = part.value
        attributes = f"{{offsets = {corner}, strides = {[1] * part.value.ndim}}}"
        return self.emit(
            f"vector.insert_strided_slice {part.name}, {v.name} {attributes}"
            f" : {self.type(part)} into {self.type(v)}",
            new,
        )

    def shuffled(self, v):
        other = self.fresh((self.dice.choice(SIZES), *v.value.shape[1:]))
        both = np.concatenate([v.value, other.value])
        picks = self.dice.choices(range(len(both)), k=self.dice.choice(SIZES))
        return self.emit(
            f"vector.shuffle {v.name}, {other.name} {picks} : {self.type(v)}, {self.type(other)}",
            both[picks],
        )

    def accumulated(self, text, terms, axes, kind, mask):
        """`text` has `{}` for the initial value, and lacks the result's type."""
        kept = tuple(n for axis, n in enumerate(terms.shape) if axis not in axes)
        start = self.fresh(kept or (1,))
        name, type = start.name, self.type(kept) if kept else self.element
        if not kept:
            name = self.emit(f"vector.extract {name}[0] : {type} from {self.type(start)}")
        idle = {"add": 0, "max": -9999, "min": 9999}[kind]
        total = KINDS[kind].reduce(np.where(mask.value if mask else 1, terms, idle), tuple(axes))
        total = self.under(
            mask, f"{text.replace('{}', name)} {type}", type, KINDS[kind](total, start.value)
        )
        return (
            total
            if kept
            else self.emit(
                f"vector.broadcast {total.name} : {type} to {self.type(total)}", total.value
            )
        )

    def reduced(self, v):
        axes = sorted(self.dice.sample(range(v.value.ndim), self.dice.randint(1, v.value.ndim)))
        kind, mask = (
            self.dice.choice(list(KINDS)),
            self.dice.random() < 0.4 and self.mask(v.value.shape),
        )
        text = (
            f"vector.multi_reduction <{self.kind(kind)}>, {v.name}, {{}} {axes} : {self.type(v)} to"
        )
        return self.accumulated(text, v.value, axes, kind, mask)

    def contracted(self, v):
        sizes = [*v.value.shape, *self.dice.choices(SIZES, k=self.dice.randint(0, 1))]
        own, loops = list(range(v.value.ndim)), range(len(sizes))
        reduced = sorted(self.dice.sample(own, self.dice.randint(1, len(own))))
        theirs = [k for k in loops if k in reduced or k not in own or self.dice.random() < 0.3]
        self.dice.shuffle(theirs)
        other, mask = (
            self.fresh([sizes[k] for k in theirs]),
            self.dice.random() < 0.3 and self.mask(sizes),
        )
        used = own, theirs, [k for k in loops if k not in reduced]
        maps = listed(affine_map(len(sizes), (f"d{k}" for k in each)) for each in used)
        iterators = listed('"reduction"' if k in reduced else '"parallel"' for k in loops)
        traits = f"{{indexing_maps = [{maps}], iterator_types = [{iterators}]}}"
        text = f"vector.contract {traits} {v.name}, {other.name}, {{}}"
        text += f" : {self.type(v)}, {self.type(other)} into"
        return self.accumulated(
            text, np.einsum(v.value, own, other.value, theirs, list(loops)), reduced, "add", mask
        )

    def outer(self, v):
        if v.value.ndim > 1:
            return None
        other, kind = self.fresh([self.dice.choice(SIZES)]), self.dice.choice(list(KINDS))
        start = self.fresh(v.value.shape + other.value.shape)
        text = f"vector.outerproduct {v.name}, {other.name}, {start.name}"
        text += f" {{kind = #vector.kind<{self.kind(kind)}>}}"
        return self.emit(
            f"{text} : {self.type(v)}, {self.type(other)}",
            KINDS[kind](np.outer(v.value, other.value), start.value),
        )

    def array(self, shape):
        """A tensor or a buffer, with its type."""
        array, type = (
            self.constant(self.numbers(shape), kind="tensor"),
            self.type(shape, kind="tensor"),
        )
        if self.dice.random() < 0.5:
            return array, type
        buffer = self.type(shape, kind="memref")
        source = self.emit(f"bufferization.to_buffer {array.name} : {type} to {buffer}")
        copy = self.emit(f"memref.alloc() : {buffer}", array.value)
        self.lines.append(f"memref.copy {source}, {copy.name} : {buffer} to {buffer}")
        return copy, buffer

    def transfer(self, shape, sizes, axes):
        """Its start, its attributes, any mask, and the element of each lane that is switched on."""
        start, moving = (
            [self.dice.randrange(n) for n in sizes],
            sorted(a for a in axes if a is not None),
        )
        mask = (
            bool(moving)
            and self.dice.random() < 0.4
            and self.mask([shape[axes.index(a)] for a in moving])
        )
        fits = [a is None or start[a] + n <= sizes[a] for a, n in zip(axes, shape, strict=True)]
        promises = listed(
            str(ok and (a is None or self.dice.random() < 0.7)).lower()
            for ok, a in zip(fits, axes, strict=True)
        )
        map = affine_map(len(sizes), ("0" if a is None else f"d{a}" for a in axes))
        places = {}
        for lane in np.ndindex(*shape):
            at = tuple(k + (lane[axes.index(a)] if a in axes else 0) for a, k in enumerate(start))
            if all(np.less(at, sizes)) and (
                not mask or mask.value[tuple(lane[axes.index(a)] for a in moving)]
            ):
                places[lane] = at
        attributes = f"{f', {mask.name}' if mask else ''}"
        attributes += f" {{in_bounds = [{promises}], permutation_map = {map}}}"
        return self.indices(start), attributes, places

    def updated(self, array, type, text, value):
        if type.startswith("tensor"):
            return self.emit(text, value)
        self.lines.append(text.partition(" -> tensor")[0])
        return Vector(array.name, value)

    def read(self, array, type):
        shape, sizes = self.shape(), array.value.shape
        axes = self.dice.sample([*range(len(sizes)), None, None, None], len(shape))
        start, attributes, places = self.transfer(shape, sizes, axes)
        value, padding = (
            np.full(shape, 7),
            self.emit(f"arith.constant {self.literal(7)} : {self.element}"),
        )
        for lane, at in places.items():
            value[lane] = array.value[at]
        return self.emit(
            f"vector.transfer_read {array.name}[{start}], {padding}{attributes}"
            f" : {type}, {self.type(shape)}",
            value,
        )

    def transferred(self, v):
        """Reads, writes the vector, and reads again. The first read must not see the write."""
        if v.value.ndim > 3:
            return None
        sizes = [n + self.dice.randint(1, 5) for n in self.shape(v.value.ndim)]
        array, type = self.array(sizes)
        before, new = self.read(array, type), array.value.copy()
        start, attributes, places = self.transfer(
            v.value.shape, sizes, self.dice.sample(range(len(sizes)), v.value.ndim)
        )
        for lane, at in places.items():
            new[at] = v.value[lane]
        text = f"vector.transfer_write {v.name}, {array.name}[{start}]{attributes}"
        text += f" : {self.type(v)}, {type}"
        after = self.read(self.updated(array, type, text, new), type)
        self.show(before)
        return after

    def gathered(self, v):
        """Scatters the vector, and gathers at other offsets."""
        if v.value.size > 40:
            return None
        (array, type), shape = self.array(self.shape()), v.value.shape
        flat, first = array.value.ravel().copy(), self.dice.randrange(array.value.size)
        corner = f"{array.name}[{self.indices(np.unravel_index(first, array.value.shape))}]"

        def operands():
            offsets, mask = (
                self.constant(self.numbers(shape, -first, flat.size - 1 - first), "i32"),
                self.mask(shape),
            )
            types = listed(
                [type, self.type(shape, "i32"), self.type(shape, "i1"), self.type(shape)]
            )
            return (
                offsets.value + first,
                mask.value > 0,
                f"[{offsets.name}], {mask.name}, {v.name} : {types}",
            )

        at, is_on, text = operands()
        for place, number in zip(at[is_on], v.value[is_on], strict=True):
            flat[place] = number
        new = self.updated(
            array,
            type,
            f"vector.scatter {corner} {text} -> {self.type(array, kind='tensor')}",
            flat,
        )
        at, is_on, text = operands()
        corner = corner.replace(f"{array.name}[", f"{new.name}[")
        return self.emit(
            f"vector.gather {corner} {text} into {self.type(v)}", np.where(is_on, flat[at], v.value)
        )

    def carried(self, v):
        """Through a loop that adds another vector in each step."""
        other, steps, type = self.fresh(v.value.shape), self.dice.randint(0, 3), self.type(v)
        bounds = f"{self.index(0)} to {self.index(steps)} step {self.index(1)}"
        so_far = Vector(f"%c{self.count}", v.value)
        heading = (
            f"scf.for %i{self.count} = {bounds} iter_args({so_far.name} = {v.name}) -> {type} {{"
        )
        result = self.emit(heading, v.value + steps * other.value)
        self.lines.append(f"scf.yield {self.binary('add', so_far, other).name} : {type} }}")
        return result
