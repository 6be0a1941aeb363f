"""What can trap runs only where the program would have run it."""

import numpy as np
import pytest

import toyc

PRELUDE = """%zero = arith.constant 0 : i32  %hundred = arith.constant 100 : i32
    %c0 = arith.constant 0 : index  %c1 = arith.constant 1 : index"""
ROW = "memref<?xi32>"


def compiled(body):
    text = f"func.func @f(%a: {ROW}, %n: index, %d: index) {{ {PRELUDE} {body} return }}"
    return toyc.compile(text, language="mlir").f


@pytest.mark.parametrize(
    "loop", ["affine.for %i = 0 to %n", "scf.for %i = %c0 to %n step %c1"], ids=["affine", "scf"]
)
@pytest.mark.parametrize(
    "quotient",
    ["arith.divui %c1, %d : index", "affine.apply affine_map<()[s] -> (1 floordiv s)>()[%d]"],
    ids=["arith", "apply"],
)
def test_nothing_is_divided_before_an_empty_loop(loop, quotient):
    f = compiled(f"""{loop} {{
        %q = {quotient}
        %x = arith.index_cast %q : index to i32
        memref.store %x, %a[%i] : {ROW} }}""")
    f(a := np.full(40, 7, "i4"), 0, 0)
    assert a.tolist() == [7] * 40
    f(a, 39, 1)
    assert a.tolist() == [1] * 39 + [7]


def test_a_guarded_division_is_not_done_in_every_lane():
    f = compiled(f"""affine.for %i = 0 to %n {{
        %x = affine.load %a[%i] : {ROW}
        %is_safe = arith.cmpi ne, %x, %zero : i32
        scf.if %is_safe {{
          %q = arith.divsi %hundred, %x : i32
          memref.store %q, %a[%i] : {ROW} }} }}""")
    a = np.arange(1003, dtype="i4") % 5
    wanted = [100 // x if x else 0 for x in a.tolist()]
    f(a, 1003, 0)
    assert a.tolist() == wanted


def test_a_bound_is_not_evaluated_before_its_loop_is_reached():
    f = compiled(f"""affine.for %i = 0 to %n {{
        affine.for %j = 0 to affine_map<()[s] -> (8 floordiv s)>()[%d] {{
          affine.store %hundred, %a[%i * 8 + %j] : {ROW} }} }}""")
    f(a := np.zeros(16, "i4"), 0, 0)
    f(a, 2, 2)
    assert a.tolist() == ([100] * 4 + [0] * 4) * 2


def test_a_product_does_not_divide_by_its_padding():
    maps = ", ".join(f"affine_map<(m, n, k) -> ({each})>" for each in ("m, k", "k, n", "m, n"))
    t = "tensor<?x?xi32>"
    f = toyc.compile(
        f"""func.func @f(%a: {t}, %b: {t}, %c: {t}) -> {t} {{
          %r = linalg.generic {{indexing_maps = [{maps}],
              iterator_types = ["parallel", "parallel", "reduction"]}}
              ins(%a, %b : {t}, {t}) outs(%c : {t}) {{
          ^bb0(%x: i32, %y: i32, %sum: i32):
            %q = arith.divsi %x, %y : i32
            %next = arith.addi %sum, %q : i32
            linalg.yield %next : i32 }} -> {t}
          return %r : {t} }}""",
        language="mlir",
    ).f
    a, b = np.arange(67 * 33).reshape(67, 33), 1 + np.arange(33 * 37).reshape(33, 37) % 5
    assert (f(a, b, np.zeros((67, 37), "i4")) == (a[:, :, None] // b).sum(1)).all()
