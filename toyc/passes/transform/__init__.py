"""Scripts of MLIR's transform dialect. Nothing here is loaded unless one is given or asked for.

record.py        writes down the steps that the loop passes take
interpreter.py   runs a script, keeping its handles in `handles.py`
taking_steps.py  what a script does to affine loops
linalg/          what a script does to linalg, and to the loops that come of that
"""
