"""Passes that tidy up after others, and run several times."""
