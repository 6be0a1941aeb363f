"""Random steps on a module's loops, and random edits of a printed schedule."""

import re

from toyc import extend
from toyc.dialects import affine, vector
from toyc.ir import types_of
from toyc.ir.verifier import verify
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps import everything as steps


def _choices(dice, module):
    """Steps on some loop. Their other arguments mostly have the right form, but may be illegal."""
    pick, loops = dice.choice, extend.loops_in(module)
    loop = pick(loops)
    inner = pick(nests.inner_loops(loop) or [loop])
    third = pick(nests.inner_loops(inner) or [inner])
    beside = pick([each for each in loops if each.block is loop.block])
    load = pick([*loop.find(affine.Load), *loop.find(vector.Load)] or [loop])
    reduction = pick([each for each in loop.find(affine.For) if each.carried] or [loop])

    def place_for(op):
        around = nests.loops_around(op) or [loop]
        chain = around[dice.randrange(len(around)) :]
        axes = dice.sample(chain, pick([len(chain)] * 2 + [len(chain) - 1]))
        return op, chain[0], pick([(), (), axes, [axes[:1], axes[1:]], [chain]])

    def where(dimensions):
        rank = load.buffer.type.rank if load is not loop else 1
        return extend.AffineMap.of(rank + dimensions, lambda *at: [i + 9 for i in at[:rank]])

    def size():
        return pick([1, 2, 3, 4, 5, 8, 16])

    nest = list(dict.fromkeys(pick([[loop], [loop, inner], [loop, inner, third]])))
    return [
        ("tile", nest, [size() for _ in nest]),
        ("tile", [loop], [size()]),
        ("divide", loop, size(), pick([1, 1, 2]), pick([0, 0, 4, 12]), pick([1, 2, 4])),
        ("interchange", loop, inner),
        ("interchange", loop, inner),
        ("fuse", loop, beside),
        ("distribute", loop),
        ("coalesce", [loop, inner, *nest[2:]]),
        ("split_reduction", reduction),
        ("pack", *place_for(load)),
        ("keep_results", *place_for(reduction), pick([False, True])),
        ("promote", loop),
        ("pad", loop, size()),
        ("unroll", loop, pick([1, 2, 3]), pick([False, True])),
        ("unroll", loop, pick([2, 3, 4]), True, True),
        ("vectorize", loop, pick([2, 3, 4, 8])),
        ("vectorize", loop, pick([4, 8]), pick([1, 2]), pick([0, 2, 4]), pick([False, True])),
        ("transpose", loop, inner, pick([2, 4]), pick([0, 3])),
        ("parallelize", loop, pick([3, 64]), pick([0, 8]), pick([1, 4]), pick([False, True])),
        pick([("prefetch", load, where(0)), ("prefetch", load, where(1), [pick(loops)])]),
        pick([("mirror", [loop, inner], [size(), size()]), ("precompute", nests.root_of(loop))]),
        ("version", loop, pick(["apart", "short"]), [inner], size()),
        ("mark_unordered", loop),
    ]


def _state_of(module):
    return [(op, [*op.operands], dict(op.attributes), types_of(op.results)) for op in module.walk()]


def take_steps(dice, module, tries, by=steps):
    """Gives the names of those that were accepted. One that is refused must change nothing."""
    taken, state = [], _state_of(module)
    for _ in range(tries):
        if not extend.loops_in(module) or len(state) > 400:
            break
        name, *arguments = dice.choice(_choices(dice, module))
        try:
            getattr(by, name)(*arguments)
        except extend.ScheduleError:
            assert _state_of(module) == state, f"a refused '{name}' has changed the IR"
        else:
            taken.append(name)
            state = _state_of(module)
    verify(module)
    return taken


def edited(dice, script):
    """With a few numbers changed, lines left out or swapped, or the end cut off."""
    lines = script.splitlines()
    places = [k for k, line in enumerate(lines) if re.search(r'"step\.(?!nest|program|find)', line)]
    for _ in range(dice.choice([1, 2, 4]) if places else 0):
        at, other, way = dice.choice(places), dice.choice(places), dice.random()
        if way < 0.6:
            lines[at] = _with_other_numbers(dice, lines[at])
        elif way < 0.75:
            lines[at] = ""
        elif way < 0.85:
            lines[at], lines[other] = lines[other], lines[at]
        else:
            lines[at:-3] = [""] * len(lines[at:-3])
    return "\n".join(lines)


def _with_other_numbers(dice, line):
    def other(found):
        return dice.choice([found[0], *"12345678", "12", "16", "40"])

    return re.sub(r"(?<=[ \[])\d+(?=[,\]}])", other, line)


def steps_in(script):
    return re.findall(r'"step\.(?!nest|program|find)(\w+)"', script)
