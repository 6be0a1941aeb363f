"""Textbook passes under MLIR's names. No stage needs them, so they run only on request."""
