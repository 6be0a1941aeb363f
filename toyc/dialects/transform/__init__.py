"""MLIR's transform dialect: IR that says how to transform other IR, which is called the *payload*.

A value is a *handle*, which stands for a list of the payload's operations.
`passes/transform/interpreter.py` runs these operations.
"""

from toyc.dialects.transform.control import *  # noqa: F403
