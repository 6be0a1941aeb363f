"""`python -m toyc`"""

import sys

from toyc.cli import launch

sys.exit(launch.toyc())
