"""The steps: every change to a loop nest is one of these. A pass only decides which to take.

A step tests that it is *legal*, which is to say that no result will change. Then it either changes
the IR, or raises `ScheduleError` with the one reason and changes nothing. It never asks whether
it pays. Loops are *handles*: each goes on standing for the same iterations, wherever the step has
put them, and the step gives back the loops that it has made.

    step.py       what all steps share, and how a pass takes them
    legality.py   the questions that they ask
    editing.py    the edits that they are made of
"""
