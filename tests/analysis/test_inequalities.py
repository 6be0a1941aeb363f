"""Fourier-Motzkin elimination against isl, which is exact for integers."""

import random

import pytest

from toyc.analysis.inequalities import may_be_satisfiable
from toyc.ir.affine_expr import AffineExpr, Input


def systems(coefficients):
    dice = random.Random(0)
    for _ in range(400):
        yield [
            AffineExpr(
                dice.randint(-6, 6),
                dict(zip(map(Input, dice.sample(range(4), 2)), coefficients(dice), strict=True)),
            )
            for _ in range(dice.randint(3, 9))
        ]


def has_a_solution(system):
    isl = pytest.importorskip("islpy")
    sums = (
        " + ".join([str(e.constant), *(f"{c} * x{x.position}" for x, c in e.terms.items())])
        for e in system
    )
    return not isl.BasicSet(f"{{ [x0, x1, x2, x3] : {' >= 0 and '.join(sums)} >= 0 }}").is_empty()


def test_a_solution_is_never_denied():
    drawn = systems(lambda dice: dice.choices(range(-4, 5), k=2))
    verdicts = [(has_a_solution(each), may_be_satisfiable(each)) for each in drawn]
    assert (True, False) not in verdicts
    assert verdicts.count((False, False)) > 10 * verdicts.count((False, True))


def test_it_is_exact_for_differences():
    for system in systems(lambda dice: (1, -1)):
        assert may_be_satisfiable(system) == has_a_solution(system)


def test_no_even_number_is_odd():
    difference = AffineExpr(-1, {Input(0): 2, Input(1): -2})
    assert not may_be_satisfiable([difference, -difference])
