"""The commands, the REPL, the explorer, bisection, and what notebooks and editors load."""
