"""Two Python functions, compiled by the front end beside this file. `--ir` prints the first."""

import sys

import numpy as np
from python_front_end import jit, translate


def collatz(n: int):
    steps = 0
    while n != 1:
        if n // 2 * 2 == n:
            n //= 2
        else:
            n = 3 * n + 1
        steps += 1
    return steps


@jit
def total(a: list[float]):
    so_far = 0.0
    for i in range(len(a)):
        so_far += a[i]
    return so_far


if __name__ == "__main__":
    if "--ir" in sys.argv:
        print(translate(collatz))
    else:
        print(jit(collatz)(27), total(np.arange(5.0)))
