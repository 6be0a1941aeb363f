"""The passes, in a folder for each stage that they lead to.

A pass is a module named after its flag, with a function `run(module, context)`. It changes nothing
if it finds nothing to do. Modules that have no `run` are what several passes share.
"""
