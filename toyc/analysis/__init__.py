"""Answers to questions about IR. Nothing here changes it, or asks which pass made it."""
