"""Masked loads and stores touch only the lanes that are on, whatever their length."""

import numpy as np
import pytest

import toyc


def two_rows(lanes, count):
    """Both rows share one constant mask. Each lane of a load is then stored by itself."""
    row, mask, matrix = f"vector<{lanes}xi64>", f"vector<{lanes}xi1>", "memref<?x?xi64>"
    types = f"{matrix}, {mask}, {row}"
    lines = [f"%c{k} = arith.constant {k} : index" for k in range(lanes + 1)]
    lines += [
        f"%on = vector.create_mask %c{count} : {mask}",
        f"%sevens = arith.constant dense<7> : {row}",
    ]
    for r in range(2):
        lines.append(f"%x{r} = vector.maskedload %a[%c{r}, %c0], %on, %sevens : {types} into {row}")
    for r in range(2):
        for k in range(lanes):
            lines.append(f"%x{r}_{k} = vector.extract %x{r}[{k}] : i64 from {row}")
            lines.append(f"memref.store %x{r}_{k}, %b[%c{r}, %c{k}] : {matrix}")
        lines.append(f"vector.maskedstore %a[%c{r}, %c0], %on, %sevens : {types}")
    return "\n".join([f"func.func @f(%a: {matrix}, %b: {matrix}) {{", *lines, "return }"])


@pytest.mark.parametrize("optimise", [False, True])
@pytest.mark.parametrize(("lanes", "count"), [(5, 1), (6, 4), (9, 0), (12, 3), (31, 17)])
def test_a_constant_mask_of_an_odd_length(lanes, count, optimise):
    old = np.arange(100, 100 + 2 * lanes).reshape(2, lanes)
    stored, loaded, is_on = old.copy(), old * 0, np.arange(lanes) < count
    toyc.compile(two_rows(lanes, count), language="mlir", optimise=optimise).f(stored, loaded)
    assert np.array_equal(loaded, np.where(is_on, old, 7))
    assert np.array_equal(stored, np.where(is_on, 7, old))
