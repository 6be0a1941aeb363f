"""A slice of `make fuzz`, and proof that it would notice a wrong rule."""

import pytest
from fuzz_gradients import fault_in
from variations import Setting

from toyc.dialects.toy.maths import Sin


@pytest.mark.parametrize("seed", [1, 2, 4, 5, 7, 8])
def test_a_random_gradient(seed):
    assert fault_in(seed, Setting.of(seed)) == ""


def test_a_wrong_rule_is_noticed(monkeypatch):
    monkeypatch.setattr(Sin, "gradient", lambda self, g, y, x: g * y)
    assert ", not " in fault_in(1, Setting.of(1))
