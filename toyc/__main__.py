"""`python -m toyc`"""

import sys

from toyc.cli.main import main

sys.exit(main())
