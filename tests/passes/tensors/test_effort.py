"""Which programs ask for LLVM's O2."""

import pytest
from helpers import entry_module

from toyc.dialects.func import THOROUGH
from toyc.driver.compilation import Compilation


@pytest.mark.parametrize(
    ("step", "length", "is_thorough"),
    [
        ("a[1:] = a[1:] + a[:-1];", 5000, False),
        ("a = a * a;", 5000, False),
        ("a[0] = sum(a);", 5000, False),
        ("for j in range(3) { a = a * a; }", 5000, False),
        ("a = a * a;", 3, True),
        ("a = a * a;", None, True),
        ("a[i] = (a * 2)[i - 1];", 5000, True),
        ("a[i:] = a[i:] + 1;", 5000, True),
        ("if i == 7 { a = a * a; }", 5000, True),
        ("a = a * a; for j in range(9) { a[j] = i; }", 5000, True),
    ],
)
def test_only_a_loop_that_may_do_little_in_a_step(step, length, is_thorough):
    text, compilation = f"def f(a) {{ for i in range(99) {{ {step} }} return a; }}", Compilation()
    module = entry_module(text, [(length,)], compilation)
    compilation.lower(module, "mlir-tensor")
    assert (THOROUGH in module.attributes) == is_thorough
