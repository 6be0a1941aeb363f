"""Random programs against NumPy, bit for bit."""

import pytest
from helpers import entry_module, printed, run, shown, unknown_sizes
from hypothesis import given, settings
from hypothesis import strategies as st
from random_programs import programs

from toyc.compilation import Compilation

LANES = st.sampled_from([8, 4, 2])


@pytest.mark.parametrize("optimised", [True, False])
@settings(max_examples=60)
@given(programs(), LANES)
def test_with_known_and_with_unknown_sizes(optimised, program, lanes):
    expected = "".join(shown(value, repr) for value in program.printed)
    assert run(program.with_known_sizes(), optimised, None, lanes) == expected

    compilation = Compilation(optimised, precision=None)
    compilation.context.lanes = lambda: lanes
    arrays = program.inputs.values()
    shapes = unknown_sizes(*arrays)
    module = entry_module(program.with_unknown_sizes(), shapes, compilation)
    function = compilation.load(module, shapes)
    assert printed(lambda: function(*arrays)) == expected
