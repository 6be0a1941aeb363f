"""Draws a nest of loops over elements, with real dependences, as Toy, as MLIR and as Python.

Such loops keep their order of additions, so the numbers are arbitrary and every bit must agree.
"""

import random
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np
from random_programs import Program, Statement, Text, form, listed

MATRICES, VECTOR = ["x0", "x1", "x2"], "x3"


class Loop(NamedTuple):
    """Bounds and subscripts are text that all three languages read alike, such as `n - 1 - i`."""

    variable: str
    lower: str
    upper: str
    body: list
    step: int = 1


class Element(NamedTuple):
    array: str
    subscripts: list


class Assignment(NamedTuple):
    """`target = first + second * third`, perhaps only if `guard` is above 0."""

    target: Element
    operands: list
    guard: Element | None = None


class Nest(NamedTuple):
    loop: Loop
    n: int
    arrays: dict


def draw_nest(seed, is_toy, sizes=(0, 1, 2, 3, 7, 8, 9, 12, 13, 16, 17, 19)):
    dice = random.Random(seed)
    author = _Author(dice, is_toy)
    loop = author.contraction() if dice.random() < 0.25 else author.loop([])
    n = min(dice.choice(sizes), 9 if author.depth > 3 else 99)
    size = max(n, 2) if is_toy and dice.random() < 0.15 else 2 * n + 12
    numbers = np.random.default_rng(seed)
    arrays = {name: numbers.uniform(-1, 1, (size, size)) for name in MATRICES}
    return Nest(loop, n, arrays | {VECTOR: numbers.uniform(-1, 1, size)})


class _Author:
    def __init__(self, dice, is_toy):
        self.dice, self.pick, self.is_toy = dice, dice.choice, is_toy
        self.names = (f"i{number}" for number in count(4))
        self.depth = 0

    def loop(self, outer):
        variable, last = next(self.names), outer[-1:]
        inside = [*outer, variable]
        self.depth = max(self.depth, len(inside))
        lower = self.pick(["0", "0", "0", "1", "1", "2", *last, *(f"{v} + 1" for v in last)])
        # When `n` is 0, the loop around this one is empty, and so nothing is divided.
        divided = ["1 floordiv n + n - 1"] * (len(outer) > 0 and not self.is_toy)
        upper = self.pick(["n"] * 5 + ["n - 1", *last, *divided, *(f"n - {v}" for v in last)])
        body = [
            self.loop(inside)
            if self.dice.random() < [0.8, 0.3, 0][len(outer)]
            else self.assignment(inside)
            for _ in range(self.pick([1, 1, 1, 2]))
        ]
        return Loop(variable, lower, upper, body, 1 if self.is_toy else self.pick([1] * 8 + [2, 3]))

    def subscript(self, variable, variables):
        unusual = [
            f"n - {variable}",
            f"{variable} + {self.pick(variables)}",
            f"{variable} * 2",
            "1",
        ]
        if not self.is_toy:
            unusual += [f"{variable} floordiv 2", f"{variable} mod 3"]
        base = self.pick(unusual) if self.dice.random() < 0.15 else variable
        return base + self.pick(["", "", "", " + 1", " - 1", " + 2"])

    def element(self, variables, array):
        chosen = self.pick([variables[-2:], variables[-2:], self.dice.choices(variables, k=2)])
        chosen = (chosen * 2)[:2][:: self.pick([1, 1, -1])][array == VECTOR :]
        return Element(array, [self.subscript(each, variables) for each in chosen])

    def assignment(self, variables):
        arrays = [*MATRICES, VECTOR]
        target = self.element(variables, self.pick([MATRICES[0], *arrays]))
        others = [each for each in arrays if each != target.array]

        def neighbour():
            moved = (each + self.pick(["", " + 1", " - 1"]) for each in target.subscripts)
            return Element(target.array, list(moved))

        def other():
            return self.element(variables, self.pick(others * 3 + [target.array]))

        first = self.pick([lambda: target, neighbour, other])()
        guard = other() if self.dice.random() < 0.15 else None
        return Assignment(target, [first, other(), other()], guard)

    def contraction(self):
        """Its loops come in any order, and may include a batch or a second reduced loop."""
        i, j, k, extra = (next(self.names) for _ in range(4))
        kind = self.pick(["plain", "plain", "batch", "convolution"])
        row = f"{i} + {extra}" if kind == "convolution" else i
        left, right = ([row, k][:: self.pick([1, -1])], [k, j][:: self.pick([1, -1])])
        target = Element("x0", [f"{i} + {extra} * 9" if kind == "batch" else i, j])
        factors = Element(self.pick(["x1"] * 7 + ["x0"]), left), Element("x2", right)
        body = [Assignment(target, [target, *factors])]
        loops = [
            (each, self.pick(["0", "0", "1"]), self.pick(["n", "n - 2"])) for each in (i, j, k)
        ]
        if self.dice.random() < 0.6:
            self.dice.shuffle(loops)
        if kind != "plain":
            loops.insert(2 * (kind == "convolution"), (extra, "0", "2"))
        self.depth = len(loops)
        for position, bounds in reversed(list(enumerate(loops))):
            body = [Loop(*bounds, body)]
            if kind == "plain" and position and self.dice.random() < 0.3:
                start = [Assignment(target, [Element("x2", [i, j])] * 3)]
                known = {each[0] for each in loops[:position]}
                for variable in sorted({i, j} - known):
                    start = [Loop(variable, "0", "n", start)]
                body = start + body
        return body[0]


# As Toy.


def draw_toy(seed):
    nest, dice = draw_nest(seed, is_toy=True), random.Random(seed)
    n = f"dim(x3, 0) - {len(nest.arrays[VECTOR]) - nest.n}"
    copies = [Statement(form("{0} = {0}", "{0} = {0}.copy()", name)) for name in nest.arrays]
    statements = [Statement(Text(f"var n = {n}", f"n = {nest.n}")), *copies, _in_toy(nest.loop)]
    statements[-1:-1] = [_slice_update(dice) for _ in range(dice.choice([0, 0, 1, 2]))]
    statements += [Statement(form("print({})", None, name)) for name in nest.arrays]
    return Program(nest.arrays, tuple(statements))


def _in_toy(part):
    def read(element):
        return form("{}[{}]", "element({}, {})", element.array, listed(element.subscripts))

    if isinstance(part, Loop):
        head = form("for {} in range({}, {})", None, *part[:3])
        return Statement(head, tuple(map(_in_toy, part.body)))
    value = form("{} + {} * {}", None, *map(read, part.operands))
    array, at = part.target.array, listed(part.target.subscripts)
    store = Statement(form("{0}[{1}] = {2}", "put({0}, {2}, {1})", array, at, value))
    return Statement(form("if {} > 0", None, read(part.guard)), (store,)) if part.guard else store


def _slice_update(dice):
    """It reads its own target, in the same place or beside it."""
    ends = [Text("1:", "(1, None)"), Text(":-1", "(None, -1)")]
    axes = [dice.choice([ends, ends, [Text("0", "0"), Text("1", "1")]]) for _ in range(2)]
    target, other = (listed([dice.choice(axis) for axis in axes]) for _ in range(2))
    source = dice.choice(["x0", "x0", "x1"])
    parts = [form("{}[{}]", "at({}, {})", *each) for each in (("x0", target), (source, other))]
    turned = form("transpose({})", "np.transpose({})", parts[1])
    value = form("{} - {} * 0.5", None, parts[0], dice.choice([parts[1], parts[1], turned]))
    return Statement(form("x0[{0}] = {1}", "x0 = updated(x0, {1}, {0})", target, value))


# As MLIR. There a subscript never counts from the end, so 2 is added to each.


def as_mlir(nest, passed, known_sizes):
    """`main` copies its arguments, and calls the nest on the copies named in `passed`."""
    size = len(nest.arrays[VECTOR]) if known_sizes else "?"
    types = {name: f"memref<{f'{size}x' * a.ndim}f64>" for name, a in nest.arrays.items()}
    parameters = ", ".join(f"%{name}: {type}" for name, type in types.items())
    listed_types, numbers = ", ".join(types.values()), count()

    def at(element):
        subscripts = ", ".join(f"{_with_sigils(each)} + 2" for each in element.subscripts)
        return f"%{element.array}[{subscripts}] : {types[element.array]}"

    def bound(text, variables):
        dimensions, operands = ", ".join(variables), ", ".join(f"%{v}" for v in variables)
        text = text.replace("n", str(nest.n)) if known_sizes and nest.n else text
        return f"affine_map<({dimensions})[n] -> ({text})>({operands})[%n]"

    def lines(part, variables):
        if isinstance(part, Loop):
            lower, upper = bound(part.lower, variables), bound(part.upper, variables)
            yield f"affine.for %{part.variable} = {lower} to {upper} step {part.step} {{"
            for each in part.body:
                yield from lines(each, [*variables, part.variable])
            yield "}"
            return
        v = f"%v{next(numbers)}_"
        if part.guard:
            yield f"{v}guard = affine.load {at(part.guard)}"
            yield f"{v}holds = arith.cmpf ogt, {v}guard, %zero : f64"
            yield f"{v}divisor = arith.extui {v}holds : i1 to i32"
            yield f"scf.if {v}holds {{"
        yield from (f"{v}{k} = affine.load {at(each)}" for k, each in enumerate(part.operands))
        yield f"{v}product = arith.mulf {v}1, {v}2 : f64"
        yield f"{v}sum = arith.addf {v}0, {v}product : f64"
        if part.guard and next(numbers) % 2:  # A factor of 1, which traps outside the branch.
            yield f"{v}quotient = arith.divui %one, {v}divisor : i32"
            yield f"{v}factor = arith.uitofp {v}quotient : i32 to f64"
            yield f"{v}same = arith.mulf {v}sum, {v}factor : f64"
            yield f"affine.store {v}same, {at(part.target)}"
        else:
            yield f"affine.store {v}sum, {at(part.target)}"
        yield "}" if part.guard else ""

    def copy(name):
        sizes = ", ".join(["%size"] * nest.arrays[name].ndim * (not known_sizes))
        type = types[name]
        return f"""%c{name} = memref.alloc({sizes}) : {type}
          memref.copy %{name}, %c{name} : {type} to {type}"""

    copies, body = "\n".join(map(copy, types)), "\n".join(lines(nest.loop, []))
    return f"""
        func.func @nest(%n: index, {parameters}) {{
          %zero = arith.constant 0.0 : f64
          %one = arith.constant 1 : i32
          {body}
          return
        }}
        func.func @main({parameters}) -> ({listed_types}) {{
          %n = arith.constant {nest.n} : index
          %size = arith.constant {len(nest.arrays[VECTOR])} : index
          {copies}
          call @nest(%n, {", ".join(f"%c{name}" for name in passed)})
            : (index, {listed_types}) -> ()
          return {", ".join(f"%c{name}" for name in types)} : {listed_types}
        }}"""


def _with_sigils(text):
    words = {"n": "symbol(%n)"}
    return " ".join(words.get(w, f"%{w}" if w[0] == "i" else w) for w in text.split())


# As Python.


@cache
def _code_of(text):
    return compile(text.replace("floordiv", "//").replace("mod", "%"), "", "eval")


def value_of(text, variables):
    return eval(_code_of(text), {}, variables)


def place_of(element, variables):
    return tuple(value_of(each, variables) + 2 for each in element.subscripts)


def steps_of(part, variables, loops=()):
    """Each assignment in the order of running, with the loops around it and their variables."""
    if isinstance(part, Assignment):
        yield part, loops, variables
        return
    for at in range(value_of(part.lower, variables), value_of(part.upper, variables), part.step):
        for each in part.body:
            yield from steps_of(each, variables | {part.variable: at}, (*loops, part))


def run_in_python(nest, passed):
    copies = {name: array.copy() for name, array in nest.arrays.items()}
    arrays = dict(zip(copies, map(copies.get, passed), strict=True))

    def read(element, variables):
        return arrays[element.array][place_of(element, variables)]

    with np.errstate(all="ignore"):
        for (target, operands, guard), _, variables in steps_of(nest.loop, {"n": nest.n}):
            if guard is None or read(guard, variables) > 0:
                a, b, c = (read(each, variables) for each in operands)
                arrays[target.array][place_of(target, variables)] = a + b * c
    return list(copies.values())


def agrees_with_python(results, nest, passed):
    pairs = zip(results, run_in_python(nest, passed), strict=True)
    return all(np.array_equal(*pair, equal_nan=True) for pair in pairs)
