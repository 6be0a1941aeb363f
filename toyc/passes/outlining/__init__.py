"""Passes that move code into functions of its own."""
