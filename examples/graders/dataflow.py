"""Lesson 4. A pass can learn one program by heart, so this writes many."""

import random

import toyc
from graders import expect
from toyc import extend
from toyc.extend import arith

I32 = extend.parse_type("i32")


def number(builder, chance, n, is_even, depth):
    """A value that an analysis can prove even, or else one that is odd when `n` is."""

    def another(builder, is_even):
        return number(builder, chance, n, is_even, depth - 1)

    if not depth:
        small = 2 * chance.randrange(-5, 5) + (not is_even)
        return extend.constant(builder, small, I32) if is_even or chance.random() < 0.5 else n
    form = chance.choice(["sum", "product", "branch", "loop"])
    if form == "sum":
        sides = chance.sample([another(builder, True), another(builder, is_even)], 2)
        return builder.emit(chance.choice([arith.AddI, arith.SubI])(*sides))
    if form == "product":
        sides = chance.sample([another(builder, False), another(builder, is_even)], 2)
        return builder.emit(arith.MulI(*sides))
    if form == "branch":
        predicate, sides = chance.choice(
            [("sgt", (is_even, True)), ("sle", (True, is_even))],
        )
        test = builder.emit(arith.CmpI(n, extend.constant(builder, 0, I32), predicate=predicate))
        return extend.add_if(
            builder, test, *(lambda b, side=side: another(b, side) for side in sides)
        )[0]

    def step(inside, i, first, second, third):
        """What `third` starts as reaches `first` only in the second iteration."""
        return inside.emit(arith.AddI(second, another(inside, True))), third, third

    starts = [another(builder, True), another(builder, True), another(builder, is_even)]
    return extend.add_loop(builder, 0, 3, step, starts)[0]


def parity(answer):
    chance = random.Random(0)
    questions = [(chance.random() < 0.6, chance.choice([1, 1, 3])) for _ in range(40)]

    def masked(builder, n):
        values = [number(builder, chance, n, is_even, 2) for is_even, _ in questions]
        masks = [extend.constant(builder, mask, I32) for _, mask in questions]
        return [builder.emit(arith.AndI(*pair)) for pair in zip(values, masks, strict=True)]

    module = extend.new_module(plugins=[answer])
    function = extend.add_function(module, "f", [I32], masked)
    before = toyc.compile(module, optimise=False).f
    extend.run_passes(module, "fold-parity")
    after = toyc.compile(module, optimise=False).f
    for n in (7, 2, -1):
        expect(after(n) == before(n), f"the pass has changed the results for {n}")
    for question, result in zip(questions, function.body.terminator.operands, strict=True):
        is_left = question == (True, 1) and result.defined_by(arith.AndI)
        expect(not is_left, f"this is always 0: {result.owner}")
