"""Which programs ask for LLVM's own pipelines."""

import pytest
from helpers import entry_module

from toyc.dialects.func import level_for_llvm
from toyc.driver.compilation import Compilation


@pytest.mark.parametrize(
    ("step", "length", "level"),
    [
        ("a[1:] = a[1:] + a[:-1];", 5000, 0),
        ("a = a * a;", 5000, 0),
        ("a[0] = sum(a);", 5000, 0),
        ("for j in range(3) { a = a * a; }", 5000, 0),
        ("a = a * a;", 3, 1),
        ("a = a * a;", None, 1),
        ("a[i] = (a * 2)[i - 1];", 5000, 1),
        ("a[i:] = a[i:] + 1;", 5000, 1),
        ("if i == 7 { a = a * a; }", 5000, 1),
        ("a = a * a; for j in range(9) { a[j] = i; }", 5000, 1),
        ("while a[0] > 1 { a[0] /= 2; }", 5000, 2),
    ],
)
def test_only_a_loop_that_may_do_little_in_a_step(step, length, level):
    text, compilation = f"def f(a) {{ for i in range(99) {{ {step} }} return a; }}", Compilation()
    module = entry_module(text, [(length,)], compilation)
    compilation.lower(module, "mlir-tensor")
    assert level_for_llvm(module) == level
