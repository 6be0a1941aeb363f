"""Schedules as scripts of MLIR's transform dialect: `record.py` writes one, and `interpreter.py`
applies one. Nothing here is loaded unless a script is given or asked for."""
