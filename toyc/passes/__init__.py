"""The passes, in folders that are named for their work. `toyc.pipeline` puts them in order.

A pass is a module named after its flag, with a function `run(module, context)`. It finds what it
could change by asking `toyc.analysis`, decides whether that pays, and applies `toyc.transforms`.
It changes nothing if it finds nothing to do.
"""
