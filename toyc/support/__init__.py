"""What everything else stands on: errors, the processor, locks and the progress line."""

from time import time

IMPORTED_AT = time()
"""This is the first part of toyc to load. The cache checks that no file has changed since."""
