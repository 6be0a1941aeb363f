"""`toyc explain`, in the terminal, and `--disable-pass`."""

import re

import pytest
from helpers import ROOT, command, main, output_of, printed, read

from toyc import pipeline
from toyc.driver.compilation import Compilation
from toyc.explorer.trace import trace
from toyc.support.diagnostics import Source

NUMBERS = list(range(1000))
PROGRAM = f"""# </script><img src=x onerror="document.title='run'"> <!-- /*DATA*/ \x1b[2J
def scale(x) {{
  return x / 3;
}}
def main() {{
  var a = {NUMBERS};
  var unused = exp(a);
  print(max(scale(a)));
  print(argmax(a));
}}
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("explain") / "<b>a.toy"
    path.write_text(PROGRAM)
    return path


def test_in_the_terminal(source):
    text = output_of("toyc", "explain", source)
    steps = re.findall(r"^== ([\w-]+)", text, re.MULTILINE)
    assert steps[:4] + steps[-3:] == ["tokens", "ast", "mlir", "inline", "llvm", "llvm-opt", "asm"]
    assert "normalize-memrefs" not in text
    assert re.search("^-- changed nothing: .*affine-loop-interchange", text, re.MULTILINE)
    assert re.search(r"== toy-fuse \(\d+\.\d ms\): Group operations", text)
    assert re.search(r"^\+ .*toy.fused", text, re.MULTILINE)
    for remark in (
        "7:16: remark: removed 'toy.exp'",
        "8:9: remark: fused into one loop nest: toy.div, toy.max",
        "6:11: remark: made this constant the global",
        "9:9: remark: this reduction shares its loop with an earlier one",
        "9:9: remark: vectorised this loop",
    ):
        assert remark in text
    assert "1,000 elements" in text
    assert max(map(len, text.splitlines())) < 500
    assert "\x1b" not in text


def test_the_steps_before_an_error_are_shown():
    done = command("toyc", "explain", "-", stdin=main("print([1, 2] + [1, 2, 3]);"))
    assert done.returncode == 1
    assert "== mlir" in done.stdout
    assert "do not broadcast" in done.stderr


def test_mlir_can_be_explained_up_to_a_stage():
    text = output_of(
        "toyc", "explain", "-emit=mlir-vector", ROOT / "tests/passes/programs/tiles.mlir"
    )
    assert "== normalize-memrefs" in text
    assert "lower-affine" not in text


def test_a_diff_tells_equal_operations_apart():
    text = output_of("toyc", "explain", "-emit=mlir", "-opt", ROOT / "samples/fusion.toy")
    changed = re.findall(r"^([-+]) +(%\d = [\w.]+ %\d, %\d)", text.partition("== cse")[2], re.M)
    assert changed == [
        ("-", "%3 = toy.sub %0, %1"),
        ("-", "%4 = toy.mul %2, %3"),
        ("+", "%3 = toy.mul %2, %2"),
    ]


def test_an_instruction_from_no_line_is_given_none():
    text = "def main() {\n var a = random(1, 999);\n print(a);\n print(sum(exp(a)));\n}"
    lines = trace(Source("a.toy", text), Compilation(), "asm").steps[-1].lines
    assert any(line.origins == (4,) for line in lines)
    assert not any(line.origins == (3,) for line in lines if "CPI" in line.text)


@pytest.mark.parametrize("flag", [flag for flag, row in pipeline.PASSES.items() if row.optional])
def test_programs_run_without_each_optional_pass(flag, monkeypatch):
    monkeypatch.setattr(Compilation, "verify_each", False)
    sample, compilation, ran = ROOT / "samples" / "kmeans.toy", Compilation(), []
    compilation.disabled = {flag}
    compilation.observer.after_step = lambda name, seconds: ran.append(name)
    output = printed(lambda: compilation.run(read(sample.read_text(), compilation)))
    assert output == sample.with_suffix(".out").read_text()
    assert flag not in ran


@pytest.mark.parametrize(
    ("name", "words"), [("inline", "programs need"), ("fuse", "no pass named")]
)
def test_other_passes_cannot_be_disabled(name, words):
    done = command("toyc", "-", "--disable-pass", name)
    assert done.returncode == 2
    assert words in done.stderr
