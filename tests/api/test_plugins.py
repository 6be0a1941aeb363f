"""`toyc.extend`."""

import pickle
import sys

import numpy as np
import pytest
from helpers import command, main, output_of, printed, read, shown

import toyc
from toyc.driver.compilation import Compilation

OPERATIONS = """
class Product(Reduction, name="toy.product", builtin="product", identity=1.0, allows_empty=True):
    def combine(self, read, so_far, element):
        return read.emit(arith.MulF(so_far, element, fastmath="reassoc"))

class Cube(Unary, name="toy.cube", builtin="cube"):
    def compute(self, read, elements):
        (x,) = elements
        return read.emit(arith.MulF(read.emit(arith.MulF(x, x)), x))
"""
DOUBLE_NEGATION = '''
@rewrite("toy.neg")
def cancel_negations(outer):
    """--x -> x, 100% of the time"""
    inner = made_by(outer.input, "toy.neg")
    return inner and inner.input
'''


@pytest.fixture
def plugin(tmp_path):
    def write(text, name="plugin.py"):
        (tmp_path / name).write_text(f"from toyc.extend import *\n{text}")
        return tmp_path / name

    return write


def test_an_operation_is_like_a_builtin(plugin):
    path, a = plugin(OPERATIONS), 2.0 ** np.random.default_rng(0).integers(-1, 2, (3, 77))
    source = "def f(a) { return product(cube(a)); } def g(a) { return product(a, axis=0); }"
    program = toyc.compile(source, plugins=[path])
    assert pickle.loads(pickle.dumps(program.f))(a) == program.f(a) == (a**3).prod()
    np.testing.assert_array_equal(program.g(a), a.prod(0))

    text = main("print(product(cube(arange(4) + 1))); print(product([]));")
    remarks = output_of(
        "toyc", "explain", "-", "--plugin", path, stdin=main(f"print(product(cube({[2] * 99})));")
    )
    assert "fused into one loop nest: toy.cube, toy.product" in remarks
    assert "remark: vectorised this loop" in remarks
    ir = output_of("toyc", "-", "--plugin", path, "-emit=mlir", stdin=text)
    assert output_of("toyc-opt", f"--plugin={path}", stdin=ir) == ir
    assert output_of("toyc", "-", "-x=mlir", "--plugin", path, stdin=ir) == shown(24**3) + shown(1)


def test_compilations_do_not_see_each_other(plugin):
    def declaring(scalar):
        text = f'class Odd(Unary, name="toy.odd", builtin="odd", scalar={scalar}): ...'
        return toyc.compile("def f(a) { return odd(a); }", plugins=[plugin(text)])

    negated, rooted = declaring("arith.NegF"), declaring("math.Sqrt")
    assert (negated.f(9), rooted.f(9)) == (-9, 3)
    with pytest.raises(toyc.ToyError, match="no function named 'odd'"):
        toyc.compile("def f(a) { return odd(a); }")


def test_a_rewrite_is_a_pass_in_each_command(plugin):
    path, text = plugin(DOUBLE_NEGATION), main("var a = [1, 2]; print(-(-a));")
    explained = output_of("toyc", "explain", "-", "--plugin", path, stdin=text)
    assert "== cancel-negations" in explained
    assert "2:23: remark: rewrote 'toy.neg' by the rule --x -> x" in explained
    flags = ["-", "--plugin", path, "-emit=mlir-tensor"]
    assert "toy.neg" not in output_of("toyc", *flags, stdin=text)
    kept = output_of("toyc", *flags, "--disable-pass=cancel-negations", stdin=text)
    assert "toy.neg" in kept
    assert "toy.neg" not in output_of(
        "toyc-opt", "--cancel-negations", "--plugin", path, stdin=kept
    )
    assert "100% of the time" in output_of("toyc-opt", "--help", "--plugin", path)


def test_a_pass_runs_where_it_says(plugin):
    path = plugin("""
@compiler_pass(before="toy-fuse")
def first(module, context): ...
@compiler_pass(replaces="toy-fuse")
def second(module, context): ...
@compiler_pass(after="second")
def third(module, context): ...
""")
    compilation, ran = Compilation(plugins=[path]), []
    compilation.observer.after_step = lambda name, seconds: ran.append(name)
    assert printed(
        lambda: compilation.run(read(main("print(sum([1, 2] * 2));"), compilation))
    ) == shown(6)
    assert "toy-scalarize first second third toy-group" in " ".join(ran)


FAULTS = {
    """@compiler_pass(after="toy-to-func")
def behead(module, context):
    module.walk()[-1].erase()""": "error: the pass 'behead' broke the IR: a block",
    """@rewrite("toy.neg")
def crash(op):
    return 1 / 0""": "plugin.py:4:1: error: the pass 'crash' failed: ZeroDivisionError",
    """@rewrite("toy.neg")
def again(op):
    return Builder.before(op).emit(op.clone({}))""": "the pass 'again' failed: ValueError",
    """@rewrite("toy.nag")
def misspelt(op): ...""": "no operation named 'toy.nag'",
    """@compiler_pass(after="toy-fuze")
def lost(module, context): ...""": "plugin.py:2:1: error: there is no pass named 'toy-fuze'",
    "def broken(:": "plugin.py:2:1: error: loading this plug-in failed: SyntaxError",
    """class Neg(Unary, name="toy.other", builtin="abs"):
    def compute(self, read, elements):
        return read.emit(arith.CmpF(*elements, *elements, predicate="oeq"))""": "broke the IR",
}


@pytest.mark.parametrize("text", FAULTS, ids=range(len(FAULTS)))
def test_a_faulty_plugin_is_named(text, plugin):
    done = command("toyc", "-", "--plugin", plugin(text), stdin=main("print(abs(-[1, 2]));"))
    assert (done.returncode, done.stdout) == (1, "")
    assert FAULTS[text] in done.stderr
    assert "Traceback" not in done.stderr


def test_the_users_own_error_is_not_blamed_on_a_plugin(plugin):
    path = plugin('@compiler_pass(before="inline")\ndef idle(module, context): ...')
    done = command("toyc", "-", "--plugin", path, stdin=main("var a<3> = [1, 2];"))
    assert done.stderr.startswith("<stdin>:2:1: error: cannot reshape")


def test_an_ordered_fold_keeps_its_order_across_vector_lanes(plugin):
    path = plugin("""
class Horner(Reduction, name="toy.horner", builtin="horner", allows_empty=True):
    def element(self, at, read):
        def step(inner, so_far):
            doubled = read.emit(arith.AddF(so_far[0], so_far[0]))
            return [read.emit(arith.AddF(doubled, read(self.input, at + inner)))]
        return read.reduce(read.sizes(self.input)[1:], at, [0], step, ordered=True)[0]
""")
    bits = np.random.default_rng(0).integers(0, 2, (2001, 40))
    f = toyc.compile("def f(a) { return horner(a, axis=1) + 1; }", plugins=[path]).f
    np.testing.assert_array_equal(f(bits), bits @ 2 ** np.arange(40)[::-1] + 1)


SCALING = """
from __future__ import annotations
from dataclasses import dataclass
from toyc.extend import Unary, arith
import settings

@dataclass
class Factors:
    first: float

class Scale(Unary, name="toy.scale", builtin="scale"):
    def compute(self, read, elements):
        from more.settings import SECOND  # Only once a pass runs.
        factor = read.constant(Factors(settings.FIRST).first * SECOND)
        return read.emit(arith.MulF(elements[0], factor))
"""


def test_a_plugin_is_an_ordinary_module_with_its_own_neighbours(tmp_path):
    def scaling_by(first, second):
        folder = tmp_path / f"{first}-{second}"
        (folder / "more").mkdir(parents=True)
        (folder / "settings.py").write_text(f"FIRST = {first}")
        (folder / "more" / "settings.py").write_text(f"SECOND = {second}")
        (folder / "scaling.py").write_text(SCALING)
        return toyc.compile("def f(a) { return scale(a); }", plugins=[folder / "scaling.py"])

    path = list(sys.path)
    one, other = scaling_by(2, 3), scaling_by(5, 7)
    assert (one.f(1), other.f(1)) == (6, 35)
    assert sys.path == path
    assert not {"settings", "more", "more.settings"} & set(sys.modules)


def test_a_plugin_can_add_a_lowering(plugin):
    path = plugin("""
from toyc.dialects import llvm
from toyc.passes.llvm.frame import lowering

class Double(Operation, name="demo.double", pure=True):
    input = Operand()

@lowering(Double)
def lower_double(op, frame):
    return frame.emit(llvm.Add(frame.value(op.input), frame.value(op.input)))
""")
    text = """func.func @main() {
      %0 = arith.constant 21 : i64
      %1 = "demo.double"(%0) : (i64) -> i64
      vector.print %1 : i64
      return
    }"""
    assert output_of("toyc", "-", "-x=mlir", "--plugin", path, stdin=text) == "42\n"
