"""Printed schedules: they replay exactly, and no edit or mix-up gives a wrong number."""

import pickle
import re
from unittest.mock import patch

import numpy as np
import pytest
from helpers import ROOT, command, entry_module, output_of, read

import toyc
from toyc.driver.compilation import Compilation
from toyc.ir.text.resources import MlirSource
from toyc.passes.transform.script import Script
from toyc.support.diagnostics import Source

PRODUCT = "def product(a, b) { return a @ b; }  def twice(a) { return a * 2; }"
A, B = np.arange(60000.0).reshape(200, 300), np.arange(30000.0).reshape(300, 100) % 7
PRINTED = (ROOT / "examples/product-schedule.mlir").read_text()


def assert_replays(new_module):
    recording, replaying = Compilation(), Compilation()
    script = recording.schedule_of(chosen := new_module(recording))
    replaying.context.script = Script(Source("schedule", script))
    assert replaying.listing(new_module(replaying), "mlir-vector") == f"{chosen}\n"
    return script


def test_a_sample_replays(sample, monkeypatch):
    monkeypatch.chdir(sample.parent)
    assert_replays(lambda compilation: read(sample.read_text(), compilation))


@pytest.mark.parametrize("name", ["convolutional", "transformer"])
def test_a_network_replays(name):
    text = (ROOT / f"tests/networks/{name}.mlir").read_text()
    assert "step.pack" in assert_replays(lambda each: each.read_mlir(MlirSource(name, text)))


@pytest.mark.parametrize("sizes", [(1100, 1100), (None, None)])
@pytest.mark.parametrize(
    ("body", "step"),
    [
        ("return transpose(a) * b;", "transpose"),
        ("return sum(a, axis=0) + max(b, axis=0);", "keep_results"),
        ("return a @ b[0];", "unroll"),
        ("return max(a) - min(a);", "parallelize"),
        (
            "for k in range(dim(a, 1)) { for j in range(dim(b, 1)) { for i in range(dim(a, 0)) {"
            " b[i, j] = b[i, j] + a[i, k] * a[k, j]; } } } return b;",
            "promote",
        ),
    ],
)
def test_a_kernel_replays(body, step, sizes):
    source = f"def f(a, b) {{ {body} }}"
    assert f"step.{step}" in assert_replays(lambda each: entry_module(source, [sizes] * 2, each))


def test_mlir_reads_a_schedule_and_toyc_reads_what_it_prints():
    theirs = output_of("mlir-opt", "--allow-unregistered-dialect", stdin=PRINTED)
    np.testing.assert_array_equal(toyc.compile(PRODUCT, schedule=theirs).product(A, B), A @ B)


@pytest.mark.parametrize("sizes", ["64, 64", "7, 9", "1000, 1000", "1, 1"])
def test_any_tiles_will_do(sizes):
    script = re.sub(r"= \[\d+, \d+\]", f"= [{sizes}]", PRINTED)
    assert script != PRINTED
    product = toyc.compile(PRODUCT, schedule=script, checked=True).product
    np.testing.assert_array_equal(product(A, B), A @ B)


def test_as_an_editor_may_save_it(tmp_path):
    (path := tmp_path / "s.mlir").write_bytes(
        b"\xef\xbb\xbf" + PRINTED.replace("\n", "\r\n").encode()
    )
    np.testing.assert_array_equal(toyc.compile(PRODUCT, schedule=path).product(A, B), A @ B)


def line_of(text, script=PRINTED):
    return script[: script.index(text)].count("\n") + 1


END = "    transform.yield"
STALE = '"step.unroll"(%i_tile) {factor = 2} : (!op) -> (!op)'


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("factor = 6", "factor = 0", "0 is not a whole number from 1 to 1,024"),
        ("factor = 6", "factro = 6", "has no attribute 'factro'; did you mean 'factor'"),
        ("factor = 6, ", "", "needs 'factor'"),
        ("factor = 6", "factor = 6.5", "needs a whole number for 'factor'"),
        ("factor = 6", "factor = true", "needs a whole number for 'factor'"),
        ('"step.coalesce"', '"step.coalese"', "did you mean 'step.coalesce'"),
        ('"step.split_reduction"(%k)', '"step.split_reduction"(%j)', "no way to merge"),
        ('"step.split_reduction"(%k)', '"step.split_reduction"(%k_load)', "give operations"),
        ("(%j_keep, %k_tile)", "(%i_keep, %k_tile)", "directly in the one before"),
        ("{load = 1}", "{load = 2}", "there is no load number 2, among 2"),
        ("number = 0", "number = 1", "has no nest number 1"),
        (END, f"{STALE}\n{END}", "uses a stale handle"),
        (END, f'"step.unroll"(%k) {{factor = 2}} : (!op) -> ()\n{END}', "gives 1 handle, not 0"),
        (END, f'transform.apply_registered_pass "cze" to %module : (!op) -> !op\n{END}', "no pass"),
    ],
)  # fmt: skip
def test_a_fault_is_an_error_at_its_line(old, new, message):
    with pytest.raises(toyc.ToyError, match=message) as caught:
        toyc.compile(PRODUCT, schedule=PRINTED.replace(old, new)).product(A, B)
    assert str(caught.value).startswith(f"<schedule>:{line_of(old)}:")


def test_a_stale_handle_shows_what_consumed_it():
    cse = 'transform.apply_registered_pass "cse" to %module : (!op) -> !op'
    after_a_pass = PRINTED.replace(END, f"{cse}\n{STALE.replace('i_tile', 'k')}\n{END}")
    after_a_step = PRINTED.replace(END, f"{STALE}\n{END}")
    for script, culprit in ((after_a_pass, cse), (after_a_step, "step.coalesce")):
        with pytest.raises(toyc.ToyError) as caught:
            toyc.compile(PRODUCT, schedule=script).product(A, B)
        assert f"<schedule>:{line_of(culprit, script)}:" in str(
            caught.value.diagnostics[0].notes[0]
        )


@pytest.mark.parametrize(
    ("source", "a"), [(PRODUCT, A[:150]), (PRODUCT.replace("a @ b", "-(a @ b)"), A)]
)
def test_other_sizes_or_another_program_are_refused_at_the_nest(source, a):
    unsigned = re.sub(r', signature = ".*"', "", PRINTED)
    with pytest.raises(
        toyc.ToyError, match=rf"<schedule>:{line_of('step.nest')}:.*another program"
    ):
        toyc.compile(source, schedule=unsigned).product(a, B)


def test_a_function_with_a_script_takes_only_its_signature():
    program = toyc.compile(PRODUCT, schedule=PRINTED)
    for product in (program.product, pickle.loads(pickle.dumps(program.product))):
        np.testing.assert_array_equal(product(A, B), A @ B)
        with pytest.raises(toyc.ToyError, match=r"is for product\(float64\[200, 300\].*\[9, 300\]"):
            product(A[:9], B)
        assert product.schedule(A, B) == PRINTED
    np.testing.assert_array_equal(program.twice(A), A * 2)
    with pytest.raises(toyc.ToyError, match="not for any function of this program"):
        toyc.compile("def other(a) { return a; }", schedule=PRINTED)


def test_a_script_for_any_sizes():
    script = toyc.compile(PRODUCT).product.schedule(A, B, any_sizes=True)
    product = toyc.compile(PRODUCT, schedule=script).product
    for rows in (200, 7, 0):
        np.testing.assert_array_equal(product(A[:rows], B), A[:rows] @ B)
    with pytest.raises(toyc.ToyError, match=r"is for product\(float64\[\?, \?\]"):
        product(A, B[:, 0])


def test_a_function_of_mlir():
    text = """func.func @f(%a: tensor<999xf32>) -> tensor<999xf32> {
      %0 = arith.negf %a : tensor<999xf32>
      return %0 : tensor<999xf32>
    }"""
    a = np.arange(999, dtype=np.float32)
    script = re.sub(r"width = \d+", "width = 5", toyc.compile(text, language="mlir").f.schedule(a))
    assert "width = 5" in script
    f = pickle.loads(pickle.dumps(toyc.compile(text, language="mlir", schedule=script).f))
    np.testing.assert_array_equal(f(a), -a)
    with pytest.raises(toyc.ToyError, match=r"is for f\(tensor<999xf32>\)"):
        toyc.compile(text.replace("999", "9"), language="mlir", schedule=script).f(a[:9])


def test_tiles_are_fitted_to_the_cores_and_no_bit_depends_on_them():
    a, b = np.random.default_rng(0).normal(size=(2, 150, 9000))
    source, scripts, results = "def f(a, b) { return tanh(a @ transpose(b) / 99); }", set(), set()
    for cores in (1, 3, 48):
        with patch("toyc.support.cores.usable_cores", return_value=cores):
            f = toyc.compile(source).f
            scripts.add(f.schedule(a, b))
            results.add(f(a, b).tobytes() + f(a[:149], b).tobytes())
    assert (len(scripts) > 1, len(results)) == (True, 1)


ROWS = (
    "def main() {\n  var a = reshape(arange(90000), 300, 300);\n  print(max(a * transpose(a)));\n}"
)


def test_on_the_command_line(tmp_path):
    def toyc_(*words):
        return output_of("toyc", "rows.toy", *words, cwd=tmp_path)

    (tmp_path / "rows.toy").write_text(ROWS)
    (tmp_path / "empty").write_text("")
    (tmp_path / "s.mlir").write_text(script := toyc_("-emit=schedule", "-opt"))
    assert re.search(r"// rows.toy:3:\d+: tiled this loop, and transposed", script)
    stage = "-emit=mlir-vector", "-opt"
    assert toyc_("--schedule", "s.mlir", *stage) == toyc_(*stage)
    assert not re.search(r"vector|parallel|step ", toyc_("--schedule", "empty", *stage))
    assert toyc_("--schedule", "empty") == f"{89999**2}.000000 \n"
    explained = output_of("toyc", "explain", "rows.toy", cwd=tmp_path)
    assert all(line in explained for line in script.splitlines())

    done = command("toyc", "rows.toy", "--schedule", "s.mlir", "-o", "s.mlir", *stage, cwd=tmp_path)
    assert (done.returncode, (tmp_path / "s.mlir").read_text()) == (2, script)
    done = command("toyc", ROOT / "samples/hello.toy", "--schedule", "s.mlir", cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr[:9]) == (1, "", "s.mlir:5:")
