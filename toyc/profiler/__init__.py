"""Measures a program's kernels while it runs. Nothing here is loaded unless a profile is asked for.

`timers.py` puts a clock around each kernel, `work.py` counts what the kernel has to do, `limits.py`
measures what the machine can do, and `report.py` sets the three side by side.
"""
