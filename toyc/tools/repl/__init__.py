"""The REPL. `loop.py` reads entries, `session.py` runs them, and `terminal.py` edits them."""
