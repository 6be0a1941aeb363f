"""A reduction is split among lanes, threads or slabs only if its merge is known."""

import numpy as np
import pytest
from helpers import entry_module, main, output_of, parse_ir, remarks_on, run_ir, shown

import toyc
from toyc.driver.compilation import Compilation

PLUGIN = """
from toyc.extend import Reduction, arith, math

class SumOfSquares(Reduction, name="toy.squares", builtin="squares"):
    def combine(self, read, so_far, x):
        return read.emit(math.Fma(x, x, so_far))

class Declared(SumOfSquares, name="toy.declared", builtin="declared"):
    def merge(self, read, a, b):
        return read.emit(arith.AddF(a, b))

class Recognised(Reduction, name="toy.recognised", builtin="recognised"):
    def combine(self, read, so_far, x):
        return read.emit(arith.AddF(so_far, read.emit(arith.MulF(x, x)), fastmath="reassoc"))

class Negated(Reduction, name="toy.negated", builtin="negated"):
    def combine(self, read, so_far, x):
        return read.emit(arith.SubF(so_far, x, fastmath="reassoc"))

class Twice(Reduction, name="toy.twice", builtin="twice"):
    def combine(self, read, so_far, x):
        once = read.emit(arith.AddF(so_far, x, fastmath="reassoc"))
        return read.emit(arith.AddF(once, x, fastmath="reassoc"))

class FromSeven(Reduction, name="toy.from_seven", builtin="from_seven", identity=7.0):
    def combine(self, read, so_far, x):
        return read.emit(arith.AddF(so_far, x, fastmath="reassoc"))
"""

# What NumPy gives, and whether the loop can be split.
REDUCTIONS = {
    "squares": (lambda a, axis: (a * a).sum(axis), False),
    "declared": (lambda a, axis: (a * a).sum(axis), True),
    "recognised": (lambda a, axis: (a * a).sum(axis), True),
    "negated": (lambda a, axis: -a.sum(axis), False),
    "twice": (lambda a, axis: 2 * a.sum(axis), False),
    "from_seven": (lambda a, axis: 7 + a.sum(axis), False),
}


@pytest.fixture
def plugin(tmp_path):
    (tmp_path / "reductions.py").write_text(PLUGIN)
    return tmp_path / "reductions.py"


@pytest.mark.parametrize("name", REDUCTIONS)
def test_a_plugins_reduction_is_right_in_every_kind_of_nest(name, plugin):
    source = f"""def f(a) {{
      return {{{name}(a) + max(a), {name}(a, axis=0), {name}(a, axis=1), {name}(transpose(a) * a)}};
    }}"""
    a = np.random.default_rng(0).integers(-9, 9, (600, 600)).astype(float)
    numpy, _ = REDUCTIONS[name]
    expected = numpy(a, None) + a.max(), numpy(a, 0), numpy(a, 1), numpy(a.T * a, None)
    for actual, wanted in zip(toyc.compile(source, plugins=[plugin]).f(a), expected, strict=True):
        np.testing.assert_array_equal(actual, wanted)


@pytest.mark.parametrize("name", REDUCTIONS)
def test_a_remark_says_whether_it_was_split(name, plugin):
    compilation = Compilation(plugins=[plugin])
    module = entry_module(f"def f(a) {{ return {name}(a); }}", [(None,)], compilation)
    remarks, is_split = "\n".join(remarks_on(module, compilation)), REDUCTIONS[name][1]
    assert ("vectorised this loop" in remarks) == ("chunks for threads" in remarks) == is_split
    assert ("no way to merge two partial results is known" in remarks) != is_split


def test_a_declared_merge_is_in_the_text_and_needs_no_plugin_there(plugin):
    program = main("print(declared(zeros(100) + 2));")
    text = output_of("toyc", "-", "--plugin", plugin, "-emit=mlir-affine", "-opt", stdin=program)
    assert any("vectorised this loop" in each for each in remarks_on(parse_ir(text), Compilation()))
    assert run_ir(text) == shown(400)


MARKED_LOOP = """
func.func @main() {{
  %a = memref.alloc() : memref<100x{type}>
  %two = arith.constant 2{point} : {type}
  %start = arith.constant 5{point} : {type}
  affine.for %i = 0 to 100 {{ affine.store %two, %a[%i] : memref<100x{type}> }}
  %r = affine.for %i = 0 to 100 iter_args(%s = %start) -> {type} {{
    %x = affine.load %a[%i] : memref<100x{type}>
    %n = {step} : {type}
    affine.yield %n : {type}
  }} {{toy.reduction = 0{point} : {type}}}
  vector.print %r : {type}
  return
}}"""


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("arith.subf %s, %x fastmath<reassoc>", 5 - 200),
        ("arith.subf %x, %s fastmath<reassoc>", 5),
        ("arith.addf %x, %s fastmath<reassoc>", 5 + 200),
        ("arith.subi %s, %x", 5 - 200),
        ("arith.addi %s, %x", 5 + 200),
        ("arith.maxsi %s, %x", 5),
    ],
)
def test_a_marked_loop(step, expected):
    type, point = ("f64", ".0") if "fastmath" in step else ("i32", "")
    assert run_ir(MARKED_LOOP.format(step=step, type=type, point=point)) == f"{expected}\n"
