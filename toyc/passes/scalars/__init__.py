"""Passes that find a cheaper form for single numbers."""
