"""`python -m toyc`"""

import sys

from toyc.tools import process

sys.exit(process.toyc())
