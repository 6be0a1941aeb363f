"""A grader for each exercise. It runs the answer, and also looks at the IR that the answer leaves.

Either alone can be fooled: a pass that does nothing gives the right numbers, and one that removes
too much gives the right IR.
"""

import contextlib
import io
from pathlib import Path

EXAMPLES = Path(__file__).parent.parent


def expect(holds, complaint):
    if not holds:
        raise AssertionError(complaint)


def count(module, name):
    return sum(op.name == name for op in module.walk())


def printed_by(program):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        program.main()
    return output.getvalue().split()
