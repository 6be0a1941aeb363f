"""Passes that run in several stages, and the builders of IR that several stages share."""
