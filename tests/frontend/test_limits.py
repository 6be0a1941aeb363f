"""Past a limit there is a refusal that names it. Long is not the same as deep."""

import io

import numpy as np
import pytest
from helpers import error_of, literal, lowered, main, run, shown

from toyc import ToyError, pipeline
from toyc.dialects import func
from toyc.driver.compilation import Compilation
from toyc.frontend import estimate, lexer, parser
from toyc.ir.text.printer import to_text
from toyc.support import diagnostics
from toyc.support.diagnostics import Source


@pytest.fixture(autouse=True)
def without_verifying_each_pass(monkeypatch):
    monkeypatch.setattr(Compilation, "verify_each", False)


def test_the_size_of_a_file():
    with pytest.raises(ToyError, match="256 MiB"):
        diagnostics.Source.read("big.toy", io.BytesIO(bytes((256 << 20) + 1)))


def test_the_number_of_tokens_counts_a_literal_as_one(monkeypatch):
    monkeypatch.setattr(lexer, "MAX_TOKENS", 50)
    rows = "".join(f"[{i}, -1e+0,], # row\n" for i in range(100))
    assert run(main(f"print(sum([{rows}]));")) == shown(4850)
    assert run(main(";" * 44) + "# the end ") == ""
    for too_many in (";" * 45, "[1]+" * 30):
        assert "limit of 50 tokens" in error_of(main(too_many))


def test_nesting():
    assert run(main(f"print({'(' * 198}7{')' * 198});")) == shown(7)
    assert "limit of 200" in error_of(main(f"print({'(' * 199}7{')' * 199});"))
    assert run(main(f"var deep = {'{' * 199}7{'}' * 199};")) == ""


def test_rank(optimise):
    assert run(main(f"print(sum(transpose({'[' * 32}7, 8{']' * 32})));"), optimise) == shown(15)
    assert "limit of 32" in error_of(main(f"print({'[' * 33}7{']' * 33});"), optimise)
    assert "limit of 32" in error_of(main(f"var a<{'1,' * 33}> = 1;"), optimise)


@pytest.mark.parametrize(
    ("leaf", "limit"), [("return x + x;", "200,000 operations"), ("return x;", "1,000,000 calls")]
)
def test_inlining(leaf, limit):
    doubling = "".join(f"def f{i + 1}(x) {{ return f{i}(f{i}(x)); }}\n" for i in range(90))
    assert limit in error_of(f"def f0(x) {{ {leaf} }}\n{doubling}" + main("print(f90(1));"))


def test_a_function_with_too_many_operations_is_refused_before_it_is_parsed(monkeypatch):
    for module in (parser, estimate):
        monkeypatch.setattr(module, "MAX_OPERATIONS", 5)
    assert run("def f(x) { return x + x * x + x; }" + main("print(f(1 + 1));")) == shown(8)
    assert "test.toy:1:1: error: after inlining" in error_of(main("not 1+1*1/1 @ toy + 1 +"))


COUNTED = [
    "a = -a;", "a = 1;", "print(a);", "a = a[0:];", "a = a < a;", "a = exp(a);", "if 1 {}",
    "a = sum(a, axis=(0, -1), keepdims=1);", "a = g(g(a));", "a = [[-1, 2e+3], [.5, 4]]; # + - *",
    'print("+ - *");', "a = {{1, -2}, {[3], 4}, 5}; a = 1;", "a = a[::-1];",
    "if a { var b<2, 3>= a; }",
]  # fmt: skip


@pytest.mark.parametrize("statement", COUNTED)
def test_the_estimate_from_the_text_is_low_but_not_by_far(statement, monkeypatch):
    source = Source(
        "test.toy",
        "def g(x) { return x * x; } var k = 1 + 1; struct S { var s; }"
        + main("var a = 1;" + f"{statement}\n" * 50),
    )
    compilation = Compilation()
    module = compilation.read_toy(source)
    compilation.run_passes(module, [pipeline.PASSES["inline"]])
    operations = sum(op.name != "toy.cast" for op in module.walk())
    monkeypatch.setattr(estimate, "MAX_OPERATIONS", operations)
    estimate.refuse_if_too_large(lexer.tokenize(source), source, "main")
    monkeypatch.setattr(estimate, "MAX_OPERATIONS", 49)
    with pytest.raises(ToyError, match="operations"):
        estimate.refuse_if_too_large(lexer.tokenize(source), source, "main")


def test_structs_that_double():
    structs = "".join(f"struct S{i + 1} {{ S{i} a; S{i} b; }}\n" for i in range(60))
    assert "limit of 200,000 values" in error_of("struct S0 { var a; }\n" + structs)


@pytest.mark.parametrize(
    ("body", "shape", "size"),
    [
        ("var a<1000000, 1000000> = 1; print(a);", "1000000x1000000", 8 * 10**12),
        ("var a<4294967296, 4294967296> = 1; print(sum(a));", "4294967296x4294967296", 2**67),
        (
            "var a<100000000, 1> = 1; print(sum(a * transpose(a)));",
            "100000000x100000000",
            8 * 10**16,
        ),
    ],
)
def test_a_tensor_too_large_to_allocate(body, shape, size, optimise):
    assert f"shape {shape}: it needs {size} bytes" in error_of(main(body), optimise)


def test_a_sum_of_ten_thousand_terms():
    assert run(main(f"print({' + '.join(map(str, range(10_000)))});")) == shown(49_995_000)


def test_long_chains_of_operators_and_calls(optimise):
    chain = "".join(f"def f{i}(x) {{ return f{i + 1}(x) + 1; }}\n" for i in range(1000))
    program = chain + "def f1000(x) { return x; }\n" + main(f"print(f0({'-' * 1501}[1, 2]));")
    assert run(program, optimise) == shown([999, 998])


def test_a_deep_nest_is_cut_into_functions():
    loops = "".join(f"for i{k} in range({1 + (k % 20 == 0)}) {{" for k in range(60))
    program = main(f"var x = zeros(3); {loops} x[i40] += 1; {'}' * 60} print(x);")
    assert len(lowered(program, "mlir-vector").functions(func.Func)) > 3
    assert run(program) == shown([4, 4, 0])


def test_a_long_chain_of_subscripts():
    assert run(main(f"print(arange(1002){'[1:]' * 1000});")) == shown([1000, 1001])


def test_values_that_live_across_the_parts_of_a_long_function(optimise):
    declarations = "".join(
        f"var v{i} = [{i}, 1] * sum([{i}, 2]); print(v{i});\n" for i in range(150)
    )
    prints = "".join(f"print(v{i} - v{149 - i});\n" for i in range(150))
    values = [np.array([i, 1]) * (i + 2) for i in range(150)]
    differences = [a - b for a, b in zip(values, values[::-1], strict=True)]
    assert run(main(declarations + prints), optimise) == "".join(map(shown, values + differences))


def test_a_long_loop_body_is_cut_into_parts(optimise):
    body = "".join(f"a = a + sum([{n}, 1] * i) / max(a * 0 + 1);" for n in range(120))
    program = main(f"var a = [0, 1]; for i in range(3) {{ {body} }} print(a);")
    assert "main.part" in to_text(lowered(program, "mlir-vector", optimise))
    assert run(program, optimise) == shown(np.array([0, 1]) + 3 * sum(range(1, 121)))


def test_a_large_constant_is_one_global_and_a_fill_is_one_number(optimise):
    numbers = literal(np.arange(5000).reshape(50, 100))
    body = f"print({numbers}); print(-{numbers}); var o<3000, 3000> = 2; print(o);"
    text = to_text(lowered(main(body), "mlir-affine", optimise))
    assert text.count("memref.global") == 1
    assert len(text.splitlines()) < 50
