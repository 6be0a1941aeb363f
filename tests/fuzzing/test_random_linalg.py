"""A slice of `make fuzz`."""

import fuzz_linalg
import pytest
from variations import Setting


@pytest.mark.parametrize("seed", range(5))
def test_a_program_agrees_with_mlir_runner(seed):
    assert not fuzz_linalg.fault_in(seed, Setting.of(seed))
