"""Answers that several stages need. Nothing here changes the IR, or asks which pass made it."""
