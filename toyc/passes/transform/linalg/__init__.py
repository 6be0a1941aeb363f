"""What a script can do to linalg. `transformations.py` says which operation does what."""
