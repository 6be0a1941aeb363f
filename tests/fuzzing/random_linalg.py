"""Draws programs of linalg, on tensors or on buffers, that print their arrays.

Every element is a small whole number, so a sum is the same in any order and at any precision.
"""

import random
import re
from math import prod
from typing import NamedTuple

from toyc.dialects.linalg import named

# On both sides of the edges of vectors, and of the tiles in `variations.MINIATURE`.
SIZES = [1, 1, 2, 3, 4, 5, 7, 8, 9, 11, 12, 13, 16, 17, 20, 31, 32, 33, 49, 64, 70]
MOST_STEPS, MOST_ELEMENTS = 300_000, 6_000
ELEMENTS = ["f32", "f32", "f32", "f64", "i8", "i16", "i32", "i64"]
ROWS = named.PRODUCTS | {
    f"pooling_{layout}_{function}": row
    for layout, (row, functions) in named.POOLINGS.items()
    for function in functions.split()
}


class Array(NamedTuple):
    name: str
    shape: tuple
    element: str
    layout: str = ""
    unknown: tuple = ()


def listed(items):
    return ", ".join(map(str, items))


def affine_map(loops, results):
    return f"affine_map<({listed(f'd{k}' for k in range(loops))}) -> ({listed(results)})>"


def identity(rank):
    return affine_map(rank, (f"d{k}" for k in range(rank)))


class Program:
    def __init__(self, seed, known_sizes):
        self.dice = random.Random(seed)
        self.on_tensors = self.dice.random() < 0.7
        self.hides_sizes = not known_sizes
        self.lines, self.arrays, self.count = [], [], 0
        steps = [self.generic] * 5 + [self.named] * 3 + [self.elementwise, self.moved, self.reduced]
        steps += [self.reshaped, self.masked, self.product, self.product] + [
            self.joined
        ] * self.on_tensors
        for _ in range(self.dice.randint(1, 6)):
            self.arrays.append(self.dice.choice(steps)())
        for array in {self.arrays[-1]: 0, self.dice.choice(self.arrays): 0}:
            self.show(array)

    def __str__(self):
        kind = "tensor" if self.on_tensors else "memref"
        return "\n".join(
            [
                f"func.func private @printMemrefF64({kind}<*xf64>)",
                "func.func @main() {",
                *self.lines,
                "return }",
            ]
        )

    # Text.

    def type(self, array):
        sizes = "".join(f"{'?' if k in array.unknown else n}x" for k, n in enumerate(array.shape))
        return f"{'tensor' if self.on_tensors else 'memref'}<{sizes}{array.element}{array.layout}>"

    def typed(self, arrays):
        return f"{listed(a.name for a in arrays)} : {listed(map(self.type, arrays))}"

    def emit(self, text):
        self.count += 1
        self.lines.append(f"%v{self.count} = {text}")
        return f"%v{self.count}"

    def constant(self, number, element):
        return self.emit(
            f"arith.constant {float(number) if element[0] == 'f' else number} : {element}"
        )

    def arithmetic(self, verb, a, b, element):
        on_floats = {
            "add": "addf",
            "sub": "subf",
            "mul": "mulf",
            "max": "maximumf",
            "min": "minimumf",
        }
        on_integers = {"add": "addi", "sub": "subi", "mul": "muli", "max": "maxsi", "min": "minsi"}
        name = (on_floats if element[0] == "f" else on_integers)[verb]
        return self.emit(f"arith.{name} {a}, {b} : {element}")

    def converted(self, value, old, new):
        if old == new:
            return value
        grows = int(new[1:]) > int(old[1:])
        by_kinds = {"ff": "extf" if grows else "truncf", "ii": "extsi" if grows else "trunci"}
        name = {**by_kinds, "fi": "fptosi", "if": "sitofp"}[old[0] + new[0]]
        return self.emit(f"arith.{name} {value} : {old} to {new}")

    def cast(self, array, unknown):
        new = array._replace(unknown=unknown)
        if new == array:
            return array
        kind = "tensor" if self.on_tensors else "memref"
        return new._replace(
            name=self.emit(f"{kind}.cast {self.typed([array])} to {self.type(new)}")
        )

    def apply(self, heading, inputs, output, tail="", body=None, implies_result=False):
        """One operation of linalg. `body` gives what it yields, from the elements' names."""

        def hidden(array):
            # Where the result is implied, MLIR wants the same sizes known of both sides.
            axes = range(len(array.shape) if self.hides_sizes and not implies_result else 0)
            return self.cast(array, tuple(k for k in axes if self.dice.random() < 0.6))

        inputs, target = list(map(hidden, inputs)), hidden(output)
        text = f"linalg.{heading} {f'ins({self.typed(inputs)})' * bool(inputs)}"
        text += f" outs({self.typed([target])}) {tail}"
        name = self.emit(text) if self.on_tensors else self.lines.append(text)
        if body:
            elements = [f"%e{self.count}_{k}" for k in range(len(inputs) + 1)]
            pairs = listed(
                f"{e}: {a.element}" for e, a in zip(elements, [*inputs, output], strict=True)
            )
            self.lines.append(f"({pairs}) {{" if implies_result else f"{{ ^bb0({pairs}):")
            self.lines.append(f"linalg.yield {body(*elements)} : {output.element} }}")
        if not self.on_tensors:
            return output
        self.lines[-1] += "" if implies_result else f" -> {self.type(target)}"
        return self.cast(target._replace(name=name), ())

    def apply_generic(self, inputs, output, maps, iterators, body):
        iterators = listed(f'"{each}"' for each in iterators)
        traits = f"{{indexing_maps = [{listed(maps)}], iterator_types = [{iterators}]}}"
        return self.apply(f"generic {traits}", inputs, output, body=body)

    def mapped(self, inputs, element, body):
        rank, output = len(inputs[0].shape), self.empty(inputs[0].shape, element)
        maps = [identity(rank)] * (len(inputs) + 1)
        return self.apply_generic(inputs, output, maps, ["parallel"] * rank, body)

    # Arrays.

    def empty(self, shape, element):
        array = Array("", tuple(shape), element)
        maker = "tensor.empty()" if self.on_tensors else "memref.alloc()"
        return array._replace(name=self.emit(f"{maker} : {self.type(array)}"))

    def fresh(self, shape, element):
        """Its elements are a hash of their positions, from -3 to 3."""

        def body(unused):
            mixed = self.constant(self.dice.randrange(100), "index")
            for loop in range(len(shape)):
                mixed = self.arithmetic(
                    "add", mixed, self.emit(f"linalg.index {loop} : index"), "index"
                )
                mixed = self.arithmetic("mul", mixed, self.constant(40503, "index"), "index")
                mixed = self.emit(f"arith.remui {mixed}, {self.constant(1009, 'index')} : index")
            mixed = self.emit(f"arith.remui {mixed}, {self.constant(7, 'index')} : index")
            number = self.emit(f"arith.index_cast {mixed} : index to i64")
            return self.converted(
                self.arithmetic("sub", number, self.constant(3, "i64"), "i64"), "i64", element
            )

        maps, iterators = [identity(len(shape))], ["parallel"] * len(shape)
        return self.apply_generic([], self.empty(shape, element), maps, iterators, body)

    def small(self, array):
        """The same with elements from -4 to 4, so that the next product is exact too."""
        element = array.element

        def body(x, unused):
            remainder = "remf" if element[0] == "f" else "remsi"
            if self.dice.random() < 0.5:
                return self.emit(f"arith.{remainder} {x}, {self.constant(5, element)} : {element}")
            x = self.arithmetic("min", x, self.constant(4, element), element)
            return self.arithmetic("max", x, self.constant(-4, element), element)

        return self.mapped([array], element, body)

    def operand(self, shape, element):
        """An earlier array if one can be cut or padded to fit, and otherwise a new one."""
        shape = tuple(shape)
        found = [a for a in self.arrays if (len(a.shape), a.element) == (len(shape), element)]
        if not found or self.dice.random() < 0.3:
            if self.dice.random() < 0.7:
                return self.fresh(shape, element)
            found = [self.fresh([n + self.dice.randint(0, n) for n in shape], element)]
        array = self.dice.choice(found)
        if any(old < new for old, new in zip(array.shape, shape, strict=True)):
            if not self.on_tensors:
                return self.fresh(shape, element)
            array = self.padded(array, shape)
        return array if array.shape == shape else self.window(array, shape)

    def padded(self, array, shape):
        more = [max(0, new - old) for old, new in zip(array.shape, shape, strict=True)]
        low = [self.dice.randint(0, each) for each in more]
        high = [each - first for each, first in zip(more, low, strict=True)]
        new = array._replace(shape=tuple(map(sum, zip(array.shape, more, strict=True))))
        border = self.constant(self.dice.randint(-1, 1), array.element)
        indices = listed(f"%p{self.count}_{k}: index" for k in range(len(shape)))
        block = f"{{ ^bb0({indices}): tensor.yield {border} : {array.element} }}"
        text = f"tensor.pad {array.name} low{low} high{high} {block}"
        return new._replace(name=self.emit(f"{text} : {self.type(array)} to {self.type(new)}"))

    def window(self, array, shape):
        pairs = list(zip(array.shape, shape, strict=True))
        steps = [
            self.dice.randint(1, min(2, (old - 1) // max(1, new - 1)) or 1) for old, new in pairs
        ]
        offsets = [
            self.dice.randrange(old - (new - 1) * s)
            for (old, new), s in zip(pairs, steps, strict=True)
        ]
        new, kind = array._replace(shape=shape), "tensor.extract_slice"
        if not self.on_tensors:
            strides = [prod(array.shape[k + 1 :]) for k in range(len(shape))]
            offset = sum(map(prod, zip(offsets, strides, strict=True)))
            strides = list(map(prod, zip(steps, strides, strict=True)))
            new, kind = (
                new._replace(layout=f", strided<{strides}, offset: {offset}>"),
                "memref.subview",
            )
        text = f"{kind} {array.name}{offsets} {list(shape)} {steps}"
        return new._replace(name=self.emit(f"{text} : {self.type(array)} to {self.type(new)}"))

    def start(self, shape, element):
        """For an output that is read."""
        if self.dice.random() < 0.4:
            return self.fresh(shape, element)
        number = self.constant(self.dice.choice([0, 0, 1]), element)
        empty = self.empty(shape, element)
        text = f"linalg.fill ins({number} : {element}) outs({self.typed([empty])})"
        if self.on_tensors:
            return empty._replace(name=self.emit(f"{text} -> {self.type(empty)}"))
        self.lines.append(text)
        return empty

    def sizes(self, count, most=MOST_STEPS):
        sizes = self.dice.choices(SIZES, k=count)
        while prod(sizes) > most:
            sizes[self.dice.randrange(count)] = self.dice.choice(SIZES[:8])
        return sizes

    def any_array(self):
        if self.arrays and self.dice.random() < 0.8:
            return self.dice.choice(self.arrays[-2:])
        return self.fresh(
            self.sizes(self.dice.randint(1, 4), MOST_ELEMENTS), self.dice.choice(ELEMENTS)
        )

    def show(self, array):
        wide = self.mapped([array], "f64", lambda x, _: self.converted(x, array.element, "f64"))
        kind = "tensor" if self.on_tensors else "memref"
        unranked = self.emit(f"{kind}.cast {self.typed([wide])} to {kind}<*xf64>")
        self.lines.append(f"call @printMemrefF64({unranked}) : ({kind}<*xf64>) -> ()")

    # Steps.

    def subscripts(self, sizes, must_be_plain=False):
        """Some loops in any order, each with the size that it needs."""
        found = []
        for loop in self.dice.sample(range(len(sizes)), self.dice.randint(0, min(4, len(sizes)))):
            n, other = sizes[loop], self.dice.randrange(len(sizes))
            odd = [
                (f"d{loop} + d{other}", n + sizes[other] - 1),
                (f"d{loop} * 2 + d{other}", 2 * n + sizes[other] - 2),
                (f"d{loop} floordiv 2", (n + 1) // 2),
                (f"d{loop} mod 3", 3),
                (f"d{loop} + 1", n + 1),
                ("0", 1),
            ]
            is_plain = must_be_plain or self.dice.random() < 0.8
            found.append((f"d{loop}", n) if is_plain else self.dice.choice(odd))
        found = sorted(found) if self.dice.random() < 0.6 else found
        return found if prod(n for _, n in found) <= 4 * MOST_ELEMENTS else found[:1]

    def generic(self):
        first = self.any_array()
        room = MOST_STEPS // prod(first.shape)
        sizes = [*first.shape, *self.sizes(self.dice.choice([0, 0, 1, 1, 2]), max(room, 1))]
        loops, element = range(len(sizes)), self.dice.choice([first.element] * 3 + ELEMENTS)
        written = [(f"d{k}", sizes[k]) for k in loops]
        if self.dice.random() < 0.6 or prod(sizes) > MOST_ELEMENTS:
            written = self.subscripts(sizes, must_be_plain=self.dice.random() < 0.8)
        others = [self.subscripts(sizes) for _ in range(self.dice.randint(0, 2))]
        plain = {name for each in [written, *others] for name, _ in each}
        others += [[(f"d{k}", sizes[k])] for k in loops[len(first.shape) :] if f"d{k}" not in plain]
        inputs = [first, *(self.operand([n for _, n in each], first.element) for each in others)]
        maps = [affine_map(len(sizes), (f"d{k}" for k in range(len(first.shape))))]
        maps += [affine_map(len(sizes), (name for name, _ in each)) for each in [*others, written]]
        iterators = ["parallel" if (f"d{k}", sizes[k]) in written else "reduction" for k in loops]

        def body(*elements):
            value, *more = (self.converted(each, first.element, element) for each in elements[:-1])
            for verb, other in zip(["mul", "add", "sub", "max"], more, strict=False):
                value = self.arithmetic(
                    self.dice.choice([verb, verb, "min"]), value, other, element
                )
            if "reduction" not in iterators and self.dice.random() < 0.7:
                return value
            return self.arithmetic(
                self.dice.choice(["add", "add", "max"]), elements[-1], value, element
            )

        output = self.start([n for _, n in written], element)
        return self.small(self.apply_generic(inputs, output, maps, iterators, body))

    def named(self):
        common = ["matmul", "batch_matmul", "conv_2d_nchw_fchw", "conv_2d_nhwc_fhwc"]
        name = self.dice.choice(self.dice.choice([common, list(ROWS)]))
        loops, *operands = (each.strip() for each in re.split(":|,|->", ROWS[name]))
        window = [each for each in loops if each.isupper()]
        sizes = dict(
            zip(loops, self.sizes(len(loops), MOST_STEPS * 3 // 2 ** len(window)), strict=True)
        )
        sizes |= {each: self.dice.randint(1, 3) for each in window}
        has_steps = window and not re.fullmatch(r"conv_\dd", name)
        strides, dilations = (
            [self.dice.randint(1, 2) if has_steps else 1 for _ in window] for _ in "sd"
        )
        read = sizes | {
            k.lower(): (sizes[k.lower()] - 1) * stride + (sizes[k] - 1) * dilation + 1
            for k, stride, dilation in zip(window, strides, dilations, strict=True)
        }
        if has_steps:
            steps = (f"dense<{each}> : tensor<{len(window)}xi64>" for each in (strides, dilations))
            name += " {{strides = {}, dilations = {}}}".format(*steps)
        element = self.dice.choice(["i32"] if "unsigned" in name else ELEMENTS)
        shapes = [
            [(sizes if k else read)[each] for each in letters] for k, letters in enumerate(operands)
        ]
        inputs = [self.operand(shape, element) for shape in shapes[:2]]
        widened = {"i8": "i32", "f32": self.dice.choice(["f32"] * 5 + ["f64"])}.get(
            element, element
        )
        return self.small(self.apply(name, inputs, self.start(shapes[2], widened)))

    def product(self):
        """Any operand may be transposed. It may divide, by numbers that are never 0."""
        sizes, element = self.sizes(3), self.dice.choice(ELEMENTS)
        orders = [each[:: self.dice.choice([1, -1])] for each in ([0, 2], [2, 1], [0, 1])]
        a, b = (self.operand([sizes[k] for k in each], element) for each in orders[:2])
        divides = element[0] == "i" and self.dice.random() < 0.7

        def odd(x, unused):
            return self.emit(f"arith.ori {x}, {self.constant(1, element)} : {element}")

        def body(x, y, so_far):
            quotient = f"arith.divsi {x}, {y} : {element}"
            term = self.emit(quotient) if divides else self.arithmetic("mul", x, y, element)
            return self.arithmetic("add", so_far, term, element)

        inputs = [a, self.mapped([b], element, odd) if divides else b]
        output = self.start([sizes[k] for k in orders[2]], element)
        maps = [affine_map(3, (f"d{k}" for k in each)) for each in orders]
        iterators = ["parallel", "parallel", "reduction"]
        return self.small(self.apply_generic(inputs, output, maps, iterators, body))

    def elementwise(self):
        a = self.any_array()
        b, verb = self.operand(a.shape, a.element), self.dice.choice(["add", "sub", "mul", "max"])
        if self.on_tensors and self.dice.random() < 0.5:
            name = {"max": "maximumf" if a.element[0] == "f" else "maxsi"}.get(
                verb, verb + a.element[0]
            )
            return self.small(
                a._replace(name=self.emit(f"arith.{name} {a.name}, {b.name} : {self.type(a)}"))
            )
        return self.small(self.apply(verb, [a, b], self.empty(a.shape, a.element)))

    def masked(self):
        """By way of an array of `i1`."""
        a = self.any_array()
        b, test = (
            self.operand(a.shape, a.element),
            "cmpf ogt" if a.element[0] == "f" else "cmpi sgt",
        )
        mask = self.mapped(
            [a, b], "i1", lambda x, y, _: self.emit(f"arith.{test}, {x}, {y} : {a.element}")
        )
        return self.apply("select", [mask, b, a], self.empty(a.shape, a.element))

    def moved(self):
        a = self.any_array()
        rank, size = len(a.shape), self.dice.choice(SIZES)
        if (
            rank < 4 and prod(a.shape) * size <= MOST_ELEMENTS and self.dice.random() < 0.4
        ) or not rank:
            axis = self.dice.randint(0, rank)
            output = self.empty([*a.shape[:axis], size, *a.shape[axis:]], a.element)
            return self.apply(
                "broadcast", [a], output, f"dimensions = [{axis}]", implies_result=True
            )
        order = self.dice.sample(range(rank), rank)
        output = self.empty([a.shape[k] for k in order], a.element)
        return self.apply("transpose", [a], output, f"permutation = {order}", implies_result=True)

    def reduced(self):
        a, verb = self.any_array(), self.dice.choice(["add", "min"])
        axes = [k for k in range(len(a.shape)) if self.dice.random() < 0.5]
        output = self.start([n for k, n in enumerate(a.shape) if k not in axes], a.element)

        def body(x, so_far):
            return self.arithmetic(verb, x, so_far, a.element)

        return self.small(self.apply("reduce", [a], output, f"dimensions = {axes}", body, True))

    def reshaped(self):
        a, kind = self.any_array(), "tensor" if self.on_tensors else "memref"
        if not a.shape:
            return a
        axis, groups = self.dice.randrange(len(a.shape)), [[k] for k in range(len(a.shape) + 1)]
        groups[axis : axis + 2] = [[axis, axis + 1]]
        if axis + 1 < len(a.shape) and self.dice.random() < 0.5:
            new = a._replace(
                shape=(*a.shape[:axis], prod(a.shape[axis : axis + 2]), *a.shape[axis + 2 :])
            )
            text = f"collapse_shape {a.name} {groups[:-1]}"
        else:
            n = a.shape[axis]
            part = self.dice.choice([k for k in range(1, n + 1) if n % k == 0])
            new = a._replace(shape=(*a.shape[:axis], part, n // part, *a.shape[axis + 1 :]))
            text = f"expand_shape {a.name} {groups} output_shape {list(new.shape)}"
        return new._replace(name=self.emit(f"{kind}.{text} : {self.type(a)} into {self.type(new)}"))

    def joined(self):
        a = self.any_array()
        if not a.shape:
            return a
        axis, length = self.dice.randrange(len(a.shape)), self.dice.choice(SIZES[:6])
        b = self.operand([length if k == axis else n for k, n in enumerate(a.shape)], a.element)
        new = a._replace(shape=tuple(n + length * (k == axis) for k, n in enumerate(a.shape)))
        types = f"({self.type(a)}, {self.type(b)}) -> {self.type(new)}"
        return new._replace(
            name=self.emit(f"tensor.concat dim({axis}) {a.name}, {b.name} : {types}")
        )
