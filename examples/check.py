"""Checks your answer to the exercise of a lesson: python examples/check.py LESSON FILE"""

import sys
from pathlib import Path

from graders import dataflow, dialects, front_ends, loops, tensors, tuning

LESSONS = {
    "1": tensors.stages, "2": tensors.operation, "3": dialects.rewrite, "4": dataflow.parity,
    "5": loops.peeling, "6": loops.schedule, "7": loops.transform, "8": front_ends.syntax,
    "9": front_ends.python, "10": dialects.derivative, "11": tuning.search,
}  # fmt: skip


def verdict(lesson, answer):
    try:
        LESSONS[lesson](Path(answer).resolve())
    except AssertionError as complaint:
        return f"not yet: {complaint}"
    except Exception as error:  # Whatever the answer's own code may raise.
        return f"not yet: {type(error).__name__}: {error}"
    return "right"


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in LESSONS:
        sys.exit(__doc__)
    if (said := verdict(*sys.argv[1:])) != "right":
        sys.exit(said)
    print(said)
