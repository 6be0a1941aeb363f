"""`toyc.extend` from Python: modules, builders, analyses, formulas and declarations as plug-ins."""

import pickle
import re

import numpy as np
import pytest
from helpers import ROOT

import toyc
from toyc import extend
from toyc.extend import Formula, Operand, arith

CONV = ROOT / "examples" / "conv.py"


def test_a_function_is_built_and_run():
    def total(builder, a):
        def step(inside, i, so_far):
            return inside.emit(arith.AddF(so_far, extend.load(inside, a, 1 + 2 * i)))

        return extend.add_loop(builder, 0, 3, step, [extend.constant(builder, 0, "f32")])

    module = extend.new_module()
    extend.add_function(module, "odd", ["memref<?xf32>"], total)
    extend.run_passes(module, "affine-loop-unroll=unroll-full", "cse")
    assert "affine.for" not in str(module)
    assert pickle.loads(pickle.dumps(toyc.compile(module).odd))(np.arange(6, dtype="f")) == 9


def test_a_toy_module_runs_at_any_stage(capsys):
    module = extend.parse("def main() { print(conv([1, 2, 4], [1, 1])); }", plugins=[CONV])
    for stage in ("mlir", "mlir-affine"):
        extend.run_passes(module, stage)
        toyc.compile(module).main()
    assert capsys.readouterr().out.split() == ["3.000000", "6.000000"] * 2


@extend.compiler_pass()
def cse(module, context, *, name="main", times=1):
    """It hides the built-in pass."""
    print(name * times)


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("scp", "did you mean 'sccp'"),
        ("cse=size=1", "no option 'size'"),
        ("cse=times=x", "such as 1"),
    ],
)
def test_passes_by_name_and_their_options(flag, words, capsys):
    module = extend.parse("def main() {}", plugins=[cse])
    extend.run_passes(module, "cse=name=ab times=2", cse)
    assert capsys.readouterr().out == "abab\nmain\n"
    with pytest.raises(ValueError, match=words):
        extend.run_passes(module, flag)


@pytest.mark.parametrize("stride", [1, 3])
def test_a_convolution_and_its_gradient_at_any_size(stride):
    program = toyc.compile(
        f"""def y(x, w) {{ return conv(x, w, stride={stride}); }}
        def loss(x, w) {{ return sum(y(x, w) ** 2); }}
        def by_x(x, w) {{ return grad(loss)(x, w); }}
        def swapped(w, x) {{ return loss(x, w); }}
        def by_w(x, w) {{ return grad(swapped)(w, x); }}""",
        plugins=[CONV],
    )
    for n, k in [(200, 7), (11, 4), (5, 5)]:
        x, w = np.arange(n) % 7 - 3.0, np.arange(k) - 1.0
        starts = range(0, n - k + 1, stride)
        matrix = np.array([np.pad(w, (start, n - k - start)) for start in starts])
        windows = np.array([x[start : start + k] for start in starts])
        assert np.array_equal(program.y(x, w), y := matrix @ x)
        assert np.array_equal(program.by_x(x, w), 2 * y @ matrix)
        assert np.array_equal(program.by_w(x, w), 2 * y @ windows)
    with pytest.raises(toyc.ToyError, match="a kernel of 4 is longer than a signal of 3"):
        program.y(np.ones(3), np.ones(4))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("conv([1, 2], [1], stride=0)", "the stride must be 1 or more, not 0"),
        ("conv([1, 2], [1], stride=0.5)", "'stride' must be written as a whole number"),
        ("conv([[1, 2]], [1])", "'conv' takes rank 1 and 1, not 2 and 1"),
    ],
)
def test_wrong_calls_of_a_formula(call, words):
    with pytest.raises(toyc.ToyError, match=words):
        toyc.compile(f"def f() {{ return {call}; }}", plugins=[CONV]).f()


@pytest.mark.parametrize("length", [4, 400], ids=["unknown sizes", "known sizes"])
@pytest.mark.parametrize(
    ("size", "subscript", "words"),
    [
        (lambda n: n + 1, lambda i: i, r"reads \d+ elements of an axis that has 4"),
        (lambda n: n - 500, lambda i: i, r"negative size -\d+"),
        (lambda n: n, lambda i: i // 2 - 1, "reads at the subscript -1"),
        (lambda n: n, lambda i: i * i, "only by constants"),
        (lambda n: 2.5, lambda i: i, "gives 2.5 as a size"),
        (lambda n: n / 2, lambda i: i, r"test_extend.py:\d+:1: error: .* TypeError"),
    ],
)
def test_a_wrong_formula_is_an_error(size, subscript, words, length):
    class Wrong(Formula, name="toy.wrong", builtin="wrong", ranks=(1,)):
        x = Operand()

        def shape(self, x):
            return [size(x[0])]

        def formula(self, read, i):
            return read(self.x, subscript(i))

    with pytest.raises(toyc.ToyError, match=words):
        toyc.compile("def f(x) { return wrong(x); }", plugins=[Wrong]).f(np.ones(length))


RESIDUES = """func.func @f(%x: !mod.int<7>) -> !mod.int<7> {
  %y = affine.for %i = 0 to 3 iter_args(%so_far = %x) -> (!mod.int<7>) {
    %next = mod.times %so_far by 3
    affine.yield %next : !mod.int<7>
  }
  return %y : !mod.int<7>
}"""


def test_a_type_with_a_parameter_is_read_printed_and_lowered():
    moduli = {}

    def read(parser):
        parser.expect("<")
        modulus = parser.integer()
        parser.expect(">")
        moduli[residue := extend.Type(f"!mod.int<{modulus}>")] = modulus
        return residue

    class Times(extend.Operation, name="mod.times", pure=True):
        syntax = " $x by $factor attr-dict"
        x = Operand()
        factor = extend.Int()

        def infer(self):
            return self.x.type

    def multiply(builder, op):
        numbers = op.factor, moduli[op.result.type]
        factor, modulus = (extend.constant(builder, each, "i64") for each in numbers)
        return builder.emit(arith.RemUI(builder.emit(arith.MulI(op.x, factor)), modulus))

    plugins, i64 = [Times, extend.dialect_type("mod.int", read)], extend.parse_type("i64")
    module = extend.parse(str(extend.parse(RESIDUES, "mlir", plugins)), "mlir", plugins)
    extend.lower_dialect(module, lambda type: i64 if type in moduli else type, {Times: multiply})
    assert toyc.compile(module).f(2) == 2 * 3**3 % 7


COUNTING = """func.func @f(%n: index) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %last = affine.for %i = 0 to %n iter_args(%k = %zero) -> i32 {
    %next = arith.addi %k, %one : i32
    affine.yield %next : i32
  }
  return %last : i32
}"""


def test_the_solver_ends_on_a_lattice_with_no_end():
    def greatest(op, facts):
        return op.value.value if isinstance(op, arith.Constant) else sum(facts)

    module = extend.parse(COUNTING, "mlir")
    facts = extend.solve(module, extend.Lattice(np.inf, max), greatest)
    assert [facts[op.result] for op in module.walk() if op.results] == [0, 1, np.inf, np.inf]


SHIFTED = """func.func @f(%a: memref<9x9xf64>) {
  affine.for %i = 1 to 9 {
    affine.for %j = 0 to 8 {
      %x = affine.load %a[%i - 1, %j + 1] : memref<9x9xf64>
      affine.store %x, %a[%i, %j] : memref<9x9xf64>
    }
  }
  return
}"""


def test_the_analyses_can_be_asked():
    outer, inner = loops = extend.loops_in(extend.parse(SHIFTED, "mlir"))
    load, store, _ = inner.body
    dominates = extend.Dominance().dominates
    assert (dominates(load.result, store), dominates(load.result, outer)) == (True, False)
    assert extend.effects_within(outer).writes == [store.buffer]
    at_most = extend.Ranges().proves_at_most
    assert [at_most(inner.induction_variable, bound) for bound in (6, 7)] == [False, True]
    first, second = extend.dependence(loops, "<>")
    assert (first.op, second.op, extend.dependence(loops, "=<")) == (store, load, None)


def test_the_examples_use_only_what_is_public():
    shows_the_inside = ROOT / "examples" / "whole_compiler.py"
    for path in set((ROOT / "examples").rglob("*.py")) - {shows_the_inside}:
        text = path.read_text(encoding="utf-8")
        assert set(re.findall(r"^(?:from|import) (toyc\S*)", text, re.M)) <= {"toyc", "toyc.extend"}


def test_a_formula_that_compares_positions_is_told_what_to_write():
    class Diagonal(Formula, name="toy.on_diagonal", builtin="on_diagonal", ranks=(1,)):
        x = Operand()

        def shape(self, x):
            return [x[0], x[0]]

        def formula(self, read, i, j):
            return read(self.x, i) if i == j else read.constant(0)

    program = toyc.compile("def f(x) { return on_diagonal(x); }", plugins=[Diagonal])
    with pytest.raises(toyc.ToyError, match=r"read\.where"):
        program.f([1, 2, 3])
