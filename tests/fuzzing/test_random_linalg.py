"""A slice of `make fuzz`."""

import fuzz_linalg
import fuzz_scripts
import fuzz_vectors
import pytest
from variations import Setting


@pytest.mark.parametrize("seed", range(3))
def test_a_program_agrees_with_mlir_runner(seed):
    assert not fuzz_linalg.fault_in(seed, Setting.of(seed))


@pytest.mark.parametrize("seed", [0, 1, 2, 4])
def test_a_script_changes_no_result(seed):
    assert not fuzz_scripts.fault_in(seed, Setting.of(seed))


def test_vectors_of_several_axes_agree_with_numpy():
    assert [seed for seed in range(40) if fuzz_vectors.fault_in(seed, Setting.of(seed))] == []
