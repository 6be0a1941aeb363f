"""Passes that spell out an operation with simpler ones, so that no later pass needs to know it."""
