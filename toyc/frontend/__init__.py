"""Toy source to the toy dialect. PLY is used here and nowhere else."""
