"""A slice of `make fuzz`, and the dependence analysis against running the nests."""

from itertools import combinations

import fuzz
import fuzz_nests
import pytest
from helpers import entry_module, parse_ir, through_mlir_opt
from random_nests import MATRICES, VECTOR, Loop, as_mlir, draw_nest, draw_toy, place_of, steps_of

from toyc.analysis.dependences import carried_by
from toyc.dialects import affine


@pytest.mark.parametrize("seed", range(1, 30, 2))
def test_a_nest_in_toy(seed):
    program = draw_toy(seed)
    assert fuzz.outcome(program, fuzz_nests.settings_for(seed)[0]) == fuzz.expected(program), (
        program
    )


@pytest.mark.parametrize("seed", [*range(0, 30, 2), 204])
def test_a_nest_in_mlir(seed):
    assert not fuzz_nests.fault_in_mlir(seed, fuzz_nests.settings_for(seed)[0])


@pytest.mark.parametrize("seed", range(6))
def test_real_mlir_accepts_what_the_loop_passes_make(seed):
    program, setting = draw_toy(seed), fuzz_nests.settings_for(seed)[0]
    compilation = setting._replace(optimise=True).compilation()
    module = entry_module(program.source, fuzz.shapes_of(program, setting), compilation)
    with setting.applied():
        compilation.lower(module, "mlir-vector")
    assert "module" in through_mlir_opt(module)


def loops_of(part):
    is_loop = isinstance(part, Loop)
    return [part, *(inner for each in part.body for inner in loops_of(each))] if is_loop else []


def carrying_loops(nest):
    """The ids of those in which two iterations really touch one element."""
    touches, found = {}, set()
    for (target, operands, guard), loops, variables in steps_of(nest.loop, {"n": nest.n}):
        path = [(id(loop), variables[loop.variable]) for loop in loops]
        for k, element in enumerate([target, *operands, *[guard] * bool(guard)]):
            key = element.array, place_of(element, variables)
            touches.setdefault(key, []).append((path, k == 0))
    for (one, writes), (other, also) in (p for t in touches.values() for p in combinations(t, 2)):
        a, b = next(((a, b) for a, b in zip(one, other, strict=False) if a != b), ("a", "b"))
        if (writes or also) and a[0] == b[0]:
            found.add(a[0])
    return found


def test_no_dependence_is_missed_and_few_are_imagined():
    verdicts = []
    for seed in range(150):
        nest = draw_nest(seed, is_toy=False, sizes=[5])
        module = parse_ir(as_mlir(nest, [*MATRICES, VECTOR], known_sizes=True))
        real = carrying_loops(nest)
        for loop, op in zip(loops_of(nest.loop), module.find(affine.For), strict=True):
            verdicts.append((id(loop) in real, bool(carried_by(op, lambda a, b: False))))
            assert verdicts[-1] != (True, False), f"seed {seed}, {loop.variable}"
    assert verdicts.count((False, True)) * 10 < verdicts.count((False, False))
    assert verdicts.count((True, True)) > 100
