"""The sample programs, each with its expected output."""
