"""Range analysis proves only what is true, and proves the usual things."""

import pytest
from helpers import parse_ir

from toyc.analysis.ranges import Ranges
from toyc.dialects import vector

NEST = """
func.func @f(%a: memref<?xf64>, %m: index) {{
  %c0 = arith.constant 0 : index
  %n = memref.dim %a, %c0 : memref<?xf64>
  %least = arith.minsi %n, %m : index
  %most = arith.maxsi %n, %m : index
  affine.for %i = 1 to %n {{
    affine.for %j = 0 to affine_map<(i) -> (i)>(%i) {{
      %claim = affine.apply affine_map<(i, j)[n, m, least, most] -> ({})>
          (%i, %j)[%n, %m, %least, %most]
      vector.print %claim : index
    }}
  }}
  return
}}"""

NEVER_NEGATIVE = [
    "n", "i - 1", "n - i - 1", "i - j - 1", "n - j - 2", "most", "n - least", "most - least",
    "m mod 8", "7 - m mod 8", "7 - (n - (n floordiv 8) * 8)", "n floordiv 8", "n - n ceildiv 8",
]  # fmt: skip
SOMETIMES_NEGATIVE = [
    "m", "i - 2", "n - i - 2", "j - 1", "least", "n - most", "6 - m mod 8", "m floordiv 8",
    "6 - (n - (n floordiv 8) * 8)", "(n floordiv 8) * 8 - n", "n - (n ceildiv 8) * 8",
]  # fmt: skip


@pytest.mark.parametrize("claim", NEVER_NEGATIVE + SOMETIMES_NEGATIVE)
def test_is_it_proved(claim):
    (shown,) = parse_ir(NEST.format(claim)).find(vector.Print)
    assert Ranges().proves_nonnegative(shown.value[0]) == (claim in NEVER_NEGATIVE)
