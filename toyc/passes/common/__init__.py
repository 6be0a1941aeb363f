"""Passes and helpers that serve more than one stage."""
