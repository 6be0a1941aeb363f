"""Each grader refuses answers that are nearly right. The manual's tests run the solutions."""

import re
import runpy

import pytest
from helpers import ROOT, tool

EXAMPLES = ROOT / "examples"

# The lesson, its solution, what to change in that, and the complaint.
MISTAKES = [
    (1, "wettest.toy", "axis=1", "axis=0", "31 mm"),
    (
        1,
        "wettest.toy",
        "sum(rain, axis=1)",
        "sum([[30, 1], [0, 0]], axis=1)",
        "fused|read the rain",
    ),
    (2, "pool.py", 'float("-inf")', "0", "is wrong"),
    (2, "pool.py", "i * self.width + j", "i + j", "is wrong"),
    (2, "pool.py", "default=2", "default=3", r"pool\(x\) is wrong"),
    (3, "values.py", ' and part.which == "value"', "", "slope of a product"),
    (3, "values.py", "product.operands", "[product.lhs] * 2", "value of a product"),
    (3, "values.py", '"dual.mul"', '"dual.add"', "should have gone"),
    (4, "parity.py", "is_even.get(op.lhs) and ", "", "changed the results"),
    (4, "parity.py", "module.find(arith.AndI)", "module.find(arith.AndI)[:1]", "always 0"),
    (4, "parity.py", "a and b", "a or b", "changed the results"),
    (4, "parity.py", "all(is_even)", "any(is_even)", "changed the results"),
    (4, "parity.py", "any(is_even)", "all(is_even)", "always 0"),
    (4, "parity.py", " and arith.known_integer(op.rhs) == 1", "", "changed the results"),
    (5, "peel.py", "first + loop.step", "first + 1", r"range\(0, 10, 3\) should leave"),
    (5, "peel.py", "first + loop.step", "loop.step", r"range\(5, 17, 3\) should leave"),
    (5, "peel.py", " or (loop.extent or 0) < 1", "", r"range\(4, 4\) is wrong"),
    (5, "peel.py", "loop.upper, carried", "loop.upper, loop.initial", "is wrong"),
    (6, "transpose.py", "extend.parallelize(rows_of_tiles)", "", "threads"),
    (6, "transpose.py", "(module), [16, 16]", "(module)[:1], [16]", "both loops"),
    (7, "masked.mlir", "transform.structured.vectorize ", "// ", "masked vectors"),
    (8, "count.patch", '"une"', '"one"', "should not print"),
    (8, "count.patch", "\"'?' unary\"", "\"'?' expr\"", "ambiguous"),
    (9, "logic.py", "self.inside(builder).typed(operand", "self.typed(operand", "dominate|range"),
    (9, "logic.py", "ast.And", "ast.Or", "wrong|range"),
    (10, "derivative.py", "k * n for", "n for", "is wrong"),
    (10, "derivative.py", "return known and", "return None and", "should fold"),
    (
        10,
        "derivative.py",
        "poly.RULES[Derivative] = lower_derivative",
        "",
        "no rule for 'poly.deriv",
    ),
    (11, "climb.py", "key not in known and len(known) < budget", "True", "budget"),
    (11, "climb.py", "in knobs.items():\n", "in list(knobs.items())[:3]:\n", "is faster"),
]


@pytest.fixture
def verdict(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    return runpy.run_path(str(EXAMPLES / "check.py"))["verdict"]


@pytest.mark.parametrize(("lesson", "name", "old", "new", "complaint"), MISTAKES)
def test_a_mistake_is_refused(lesson, name, old, new, complaint, verdict, tmp_path):
    if name.endswith(".patch"):
        tool("git")
    text = (EXAMPLES / "solutions" / name).read_text("utf-8")
    assert old in text
    (tmp_path / name).write_text(text.replace(old, new), "utf-8")
    assert re.match(f"not yet: .*({complaint})", verdict(str(lesson), tmp_path / name), re.S)


@pytest.mark.parametrize(("lesson", "name"), [(5, "peel.py"), (11, "autotune.py"), (2, "conv.py")])
def test_the_lessons_own_example_is_no_answer(lesson, name, verdict):
    assert verdict(str(lesson), EXAMPLES / name).startswith("not yet:")
