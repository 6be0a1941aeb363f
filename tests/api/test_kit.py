"""The IR kit of `toyc.extend`: declaring, building, rewriting, converting and analysing."""

import inspect
import pickle
import re
import sys
from typing import Literal

import numpy as np
import pytest
from helpers import ROOT, SAMPLES, command, parse_ir
from hypothesis import given, settings
from hypothesis import strategies as st

import toyc
from toyc import extend
from toyc.dialects.common import Mixed
from toyc.extend import Operand, Operation, arith, dialects, linalg, tensor, toy

POLY = ROOT / "examples" / "poly.py"
I64, F64 = extend.parse_type("i64"), extend.parse_type("f64")


def function_of(inputs, body, plugins=()):
    module = extend.new_module(plugins)
    extend.add_function(module, "f", inputs, body)
    return module


def names_in(module):
    return [op.name for op in module.walk() if op.results]


# Declaring.


class Note(extend.ParametricAttribute, name="my.note"):
    words: str
    weights: tuple[float, ...]
    strict: bool
    side: Literal["left", "right"]
    held: extend.Type
    rest: tuple[int, ...] = ()


class Noted(Operation, name="my.noted", result_count=0):
    syntax = " $note attr-dict"
    note = extend.Attr(Note)


@settings(max_examples=30)
@given(st.text(), st.lists(st.floats()), st.booleans(), st.lists(st.integers(-(2**63), 2**63 - 1)))
def test_an_attribute_reads_back(text, weights, strict, rest):
    note = Note(text, weights, strict, "left", extend.parse_type("tensor<?xf32>"), rest)
    (op,) = extend.parse(f"my.noted {note}", "mlir", [Note, Noted]).body
    assert (op.note, op.note.words, op.note.rest) == (note, text, tuple(rest))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("%p = poly.constant #ploy.coeffs<1>", "1:20: .*not a valid 'value'"),
        (
            "%p = poly.constant #poly.coeffs<1> {a = [#ploy.coeffs<1>]}",
            "1:42: .*'#ploy.coeffs'; did",
        ),
        ("%p = poly.constant #poly.coeffs<1.5>", "expected '>'"),
        ("func.func private @f(!poly.poly<0>)", "1:32: .*from 1 to 64 terms"),
        ("func.func private @f(!poly.ploy<1>)", "did you mean '!poly.poly'"),
        ("func.func private @f(vector<2x!poly.poly<1>>)", "elements of type"),
    ],
)
def test_wrong_types_and_attributes(text, words):
    with pytest.raises(toyc.ToyError, match=words):
        extend.parse(text, "mlir", [POLY])


def test_the_notes_of_other_tools_are_carried_along():
    notes = '{jax.result_info = "x", sdy.sharding = #sdy.sharding<@mesh, [{}]>}'
    assert notes in str(extend.parse(f"%p = poly.constant #poly.coeffs<1> {notes}", "mlir", [POLY]))


def test_parameters_are_checked():
    with pytest.raises(TypeError, match=r"'words' of 'my.note' must be str, not 1"):
        Note(1, [], True, "left", F64)
    with pytest.raises(ValueError, match="one of left, right, not 'up'"):
        Note("", [], True, "up", F64)
    with pytest.raises(TypeError, match="cannot be called 'shape'"):
        type("Bad", (extend.ParametricType,), {"__annotations__": {"shape": int}}, name="a.b")


def test_a_tensor_whose_elements_are_never_lowered():
    class Opaque(extend.ParametricType, name="my.opaque"): ...

    text = "func.func @f() { %t = tensor.empty() : tensor<2x!my.opaque>\n"
    text += "call @g(%t) : (tensor<2x!my.opaque>) -> ()\n return }\n"
    text += "func.func private @g(%t: tensor<2x!my.opaque>) { return }"
    with pytest.raises(toyc.ToyError, match="whose elements no pass has lowered"):
        toyc.compile(text, language="mlir", plugins=[Opaque]).f()


# Building.

MISTAKES = {
    "has no keyword 'fastmth'; did you mean 'fastmath'": lambda b, x: arith.AddF(
        x, x, fastmth="fast"
    ),
    "no predicate 'lt': it must be one of false, oeq": lambda b, x: arith.CmpF(
        x, x, predicate="lt"
    ),
    "not the operation 'arith.negf'; `emit`": lambda b, x: arith.AddF(x, arith.NegF(x)),
    "what 'f' returns must be a value, not the operation": lambda b, x: arith.NegF(x),
    "not the number 1.0": lambda b, x: arith.AddF(x, 1.0),
    "takes 2 operands (lhs, rhs), but is given 1": lambda b, x: arith.AddF(x),
    "takes 2 operands (lhs, rhs), but is given 3": lambda b, x: arith.AddF(x, x, x),
    "operand 'rhs' by position": lambda b, x: arith.AddF(x, x, rhs=x),
    "cannot take 2.0 as its 'value'": lambda b, x: arith.Constant(value=2.0),
    "needs a type, not 'f32'": lambda b, x: arith.TruncF(x, type="f32"),
    "so needs type=": lambda b, x: arith.TruncF(x),
    "emitted already": lambda b, x: b.emit(x),
    "use `insert`": lambda b, x: b.emit(extend.vector.Print(x)),
    "in a block already": lambda b, x: b.emit(b.insert(arith.NegF(x))),
    "of 'arith.negf', which was erased or never emitted": lambda b, x: arith.NegF(x).result,
    "must be an i1, not (f64)": lambda b, x: extend.add_while(
        b, lambda b, y: y, lambda b, y: y, [x]
    ),
    "gives (), where (f64) is needed": lambda b, x: extend.add_for(b, 0, 2, lambda *_: None, [x]),
    "needs body=": lambda b, x: linalg.Generic([], [extend.constant(b, 0, "tensor<2xf64>")]),
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_mistake_in_building_is_named(words):
    with pytest.raises((TypeError, ValueError, toyc.ToyError), match=re.escape(words)):
        extend.run_passes(function_of(["f64"], MISTAKES[words]))


def rebuilt(op):
    """By the constructor, from just what its signature lists."""
    positional, keywords, copies = [], {}, {}
    for name, parameter in inspect.signature(type(op)).parameters.items():
        field = op.fields.get(name)
        if name in ("type", "types"):
            keywords[name] = op.result.type if name == "type" else [r.type for r in op.results]
        elif name == "regions":
            keywords[name] = [region.clone(copies) for region in op.regions]
        elif name == "successors":
            keywords[name] = op.successors
        elif parameter.kind is parameter.POSITIONAL_ONLY:
            positional.append(getattr(op, name))
        elif field.is_region:
            if field.present(op):
                keywords[name] = op.regions[field.position].clone(copies).blocks[0]
        elif field.name in op.attributes:
            given = field.mixed(op) if isinstance(field, Mixed) else getattr(op, name)
            keywords[name] = (
                op.iterators if given and op.name == "linalg.generic" and "iter" in name else given
            )
    return type(op)(*positional, **keywords)


def test_every_operation_in_the_tests_can_be_built_by_its_signature():
    public = {kind for each in dialects.__all__ for kind in dialects.operations_of(each).values()}
    modules = [parse_ir(path.read_text()) for path in (ROOT / "tests").glob("*/programs/*.mlir")]
    modules += [extend.parse(path.read_text()) for path in SAMPLES]
    examples = {type(op): op for module in modules for op in module.walk() if type(op) in public}
    assert len(examples) > 170
    for op in examples.values():
        new = rebuilt(op)
        assert new.operands == op.operands, op.name
        assert [r.type for r in new.results] == [r.type for r in op.results], op.name
        assert len(new.regions) == len(op.regions), op.name
        for name, field in op.fields.items():
            if field.is_keyword and not field.is_region:
                assert getattr(new, name) == getattr(op, name), (op.name, name)


def test_linalg_tensor_and_toy_are_built_and_run():
    def body(builder, signal, at):
        emit = builder.emit
        window = {
            "static_offsets": [0, at, 0],
            "static_sizes": [1, 5, 1],
            "static_strides": [1] * 3,
        }
        part = emit(tensor.ExtractSlice(signal, **window))
        padded = emit(
            tensor.Pad(
                part, static_low=[0, 1, 0], static_high=[0, 1, 0],
                type=extend.TensorType([1, 7, 1], F64), body=lambda b, *_: extend.constant(b, 9),
            )
        )  # fmt: skip
        weights = extend.constant(builder, [[[1]], [[10]], [[100]]], "tensor<3x1x1xf64>")
        zeros = extend.constant(builder, 0, "tensor<1x3x1xf64>")
        found = emit(linalg.Conv1dNwcWcf([padded, weights], [zeros], strides=[2]))
        return emit(toy.Sum(emit(toy.Neg(found)), axis=0))

    f = toyc.compile(function_of(["tensor<1x8x1xf64>", "index"], body)).f
    assert f(np.arange(8.0).reshape(1, 8, 1), 2).tolist() == [[-329], [-543], [-965]]


WRONG_CALLS = """from toyc.extend import Builder, Module, Value, arith, linalg, loops_in, affine
def right(builder: Builder, x: Value, module: Module) -> affine.For:
    builder.emit(linalg.Matmul([x, x], [builder.emit(arith.CmpF(x, x, predicate="olt"))]))
    print([op.lhs.type for op in module.find(arith.AddF)])
    return loops_in(module)[0]
def wrong(x: Value) -> None:
    arith.AddF(x, x, fastmth="fast")
    arith.CmpI(x, x, predicate="lt")
    arith.AddF(x, arith.NegF(x))
"""


def test_mypy_sees_the_signatures(tmp_path):
    (tmp_path / "calls.py").write_text(WRONG_CALLS)
    flags = "--follow-imports=silent", f"--cache-dir={tmp_path}"
    said = command("mypy", *flags, tmp_path / "calls.py", cwd=ROOT).stdout
    assert re.findall(r"calls.py:(\d+): error", said) == ["7", "8", "9"]


def test_a_built_module_is_explained(tmp_path):
    module = function_of(["tensor<99xf64>"], lambda b, x: b.emit(arith.AddF(x, x)))
    before, found = str(module), extend.explain(module)
    assert any("vectorised" in each for each in found.remarks)
    assert "== asm" in str(found)
    assert "srcdoc" in found._repr_html_()
    found.save(tmp_path / "page.html")
    assert "linalg.generic" in (tmp_path / "page.html").read_text("utf-8")
    assert str(module) == before


def test_without_optimisation():
    source, x = "def f(x) { return sum(x * x); }", np.arange(999.0)
    fast, plain = (toyc.compile(source, optimise=each).f for each in (True, False))
    plain = pickle.loads(pickle.dumps(plain))
    assert ["vector<" in str(each.explain(x)) for each in (fast, plain)] == [True, False]
    assert fast(x) == plain(x) == x @ x


# Rewriting.

OTHERS = "DivSI DivUI RemSI RemUI FloorDivSI MinSI MaxSI MinUI MaxUI ShLI ShRSI ShRUI"


@pytest.mark.parametrize("flag", ["canonicalize", "sccp"])
@pytest.mark.parametrize("name", ["AddI", "SubI", "MulI", "AndI", "OrI", "XOrI", *OTHERS.split()])
def test_a_fold_gives_what_the_compiled_code_would(name, flag):
    kind = getattr(arith, name)
    rights = [0, 1, 3, 7] if "Sh" in name else [1, 3, -5] if kind.can_trap else [0, 1, -1, 100]
    pairs = [(a, b) for a in (0, 1, -1, 77, -128) for b in rights]
    run = toyc.compile(
        function_of(["i8"] * 2, lambda b, x, y: b.emit(kind(x, y))), optimise=False
    ).f

    def body(builder, x):
        number = lambda n: extend.constant(builder, n, "i8")  # noqa: E731
        known = [builder.emit(kind(number(a), number(b))) for a, b in pairs]
        return known + [builder.emit(kind(x, number(b))) for b in rights]

    module = function_of(["i8"], body)
    extend.run_passes(module, flag)
    (end,) = module.find(extend.func.Return)
    found = [arith.known_integer(each) for each in end.operands[: len(pairs)]]
    assert found == [run(a, b) for a, b in pairs]
    assert list(toyc.compile(module).f(-77)[len(pairs) :]) == [run(-77, b) for b in rights]


@pytest.mark.parametrize("flag", ["canonicalize", "sccp"])
def test_neutral_operands_fold_and_undefined_results_do_not(flag):
    def body(builder, x):
        zero, far = extend.constant(builder, 0, I64), extend.constant(builder, 64, I64)
        ops = arith.AddI(zero, x), arith.SubI(zero, x), arith.DivSI(far, zero), arith.ShLI(far, far)
        return list(map(builder.emit, ops))

    extend.run_passes(module := function_of([I64], body), flag)
    assert names_in(module)[2:] == ["arith.subi", "arith.divsi", "arith.shli"]


AROUND_A_LOOP = """func.func @f(%n: index, %x: i64) -> i64 {
  %one = poly.constant #poly.coeffs<1, 0>
  %p = affine.for %i = 0 to %n iter_args(%q = %one) -> !poly.poly<2> {
    %square = poly.mul %q, %q : !poly.poly<2>
    affine.yield %square : !poly.poly<2>
  }
  %y = poly.eval %p at %x : !poly.poly<2>
  return %y : i64
}"""


def test_sccp_follows_a_plugins_constants_round_a_loop():
    extend.run_passes(module := extend.parse(AROUND_A_LOOP, "mlir", [POLY]), "sccp")
    assert "poly.mul" not in names_in(module)
    assert toyc.compile(module).f(5, 9) == 1


@extend.rewrite(arith.AddI)
def swap(op):
    return extend.Builder.before(op).emit(arith.AddI(op.rhs, op.lhs))


@extend.rewrite(extend.vector.Print)
def silence(op):
    return []


def test_run_passes_takes_a_rewrite():
    def body(builder, x, y):
        builder.insert(extend.vector.Print(x))
        return builder.emit(arith.AddI(x, y))

    extend.run_passes(module := function_of([I64] * 2, body), silence)
    assert "print" not in str(module)
    endless = pickle.loads(pickle.dumps(extend.rewrite_set("both", [silence, swap])))
    with pytest.raises(ValueError, match="'swap' keeps applying"):
        extend.run_passes(module, endless)


# Converting.

THROUGH_EVERYTHING = """func.func @f(%a: i64 {my.note}, %flag: i1) -> (i64, i64) {
  %p = poly.make %a, %a : !poly.poly<2>
  %q = func.call @g(%p, %flag) : (!poly.poly<2>, i1) -> !poly.poly<2>
  %r = scf.while (%s = %q) : (!poly.poly<2>) -> !poly.poly<2> {
    %y = poly.eval %s at %a : !poly.poly<2>
    %limit = arith.constant 1000 : i64
    %more = arith.cmpi slt, %y, %limit : i64
    scf.condition(%more) %s : !poly.poly<2>
  } do {
  ^bb0(%t: !poly.poly<2>):
    %twice = poly.add %t, %t : !poly.poly<2>
    scf.yield %twice : !poly.poly<2>
  }
  %y = poly.eval %r at %a : !poly.poly<2>
  return %y, %a : i64, i64
}
func.func private @g(%p: !poly.poly<2> {my.note}, %flag: i1) -> !poly.poly<2> {
  %square = poly.mul %p, %p : !poly.poly<2>
  cf.cond_br %flag, ^end(%p : !poly.poly<2>), ^end(%square : !poly.poly<2>)
^end(%chosen: !poly.poly<2>):
  return %chosen : !poly.poly<2>
}"""


def test_one_type_becomes_several_through_calls_loops_and_branches():
    f = toyc.compile(THROUGH_EVERYTHING, language="mlir", plugins=[POLY]).f
    assert (f(3, True), f(3, False)) == (((3 + 3 * 3) * 128, 3), ((9 + 18 * 3) * 16, 3))


class DivMod(Operation, name="my.divmod", pure=True, result_count=2):
    syntax = " $a by $b attr-dict"
    a, b = Operand(), Operand()

    def infer_results(self):
        return [self.a.type] * 2

    def fold(self, constants):
        if not all(constants):
            return None
        return [extend.Number(n, self.a.type) for n in divmod(*(c.value for c in constants))]


def with_divmod(first):
    text = f"""func.func @f(%x: i64) -> (i64, i64) {{
      %c7 = arith.constant 7 : i64
      %c30 = arith.constant 30 : i64
      %q, %r = my.divmod {first} by %c7
      return %q, %r : i64, i64
    }}"""
    return extend.parse(text, "mlir", [DivMod])


@pytest.mark.parametrize("flag", ["canonicalize", "sccp"])
def test_several_results_fold(flag):
    extend.run_passes(module := with_divmod("%c30"), flag)
    assert toyc.compile(module).f(0) == (4, 2)


def test_several_results_are_converted():
    def both(builder, op):
        return [builder.emit(kind(op.a, op.b)) for kind in (arith.DivUI, arith.RemUI)]

    extend.lower_dialect(module := with_divmod("%x"), lambda type: type, {DivMod: both})
    assert toyc.compile(module).f(23) == (3, 2)
    with pytest.raises(
        toyc.ToyError, match=r"gives \(i64\), where its results become \(i64, i64\)"
    ):
        extend.lower_dialect(with_divmod("%x"), lambda type: type, {DivMod: lambda b, op: op.a})
    with pytest.raises(toyc.ToyError, match=r"4:16: error: there is no rule for 'my.divmod'"):
        extend.lower_dialect(with_divmod("%x"), lambda type: type, {Noted: both})


# Plug-ins.


@pytest.mark.parametrize("order", [1, -1])
def test_a_plugin_that_imports_another_gets_the_same_classes(order, tmp_path):
    (tmp_path / "poly.py").write_text(POLY.read_text("utf-8"), "utf-8")
    (tmp_path / "user.py").write_text(
        "from poly import *\n"
        "@extend.compiler_pass()\n"
        "def drop(module, context):\n"
        "    for op in module.find(Mul): op.replace_with(op.lhs)"
    )
    module = extend.parse(
        AROUND_A_LOOP, "mlir", [tmp_path / "poly.py", tmp_path / "user.py"][::order]
    )
    extend.run_passes(module, "drop")
    assert "poly.mul" not in names_in(module)
    assert "poly" not in sys.modules
