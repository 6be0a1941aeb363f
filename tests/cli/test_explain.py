"""`toyc explain`, in the terminal and in a browser, and `--disable-pass`."""

import re

import pytest
from helpers import ROOT, command, main, output_of, printed, read, tool

from toyc import pipeline
from toyc.compilation import Compilation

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
    assert "normalize-memrefs" not in steps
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
    assert "== lower-affine" not in text


def test_the_page(source):
    playwright = pytest.importorskip("playwright.sync_api")
    chromium, file = tool("chromium"), source.with_name("page.html")
    output_of("toyc", "explain", source, "--html", file)
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium).new_page(color_scheme="light")
        requests, errors = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(file.as_uri())

        def lit(pane):
            return "\n".join(page.locator(f"#{pane} .lit").all_text_contents())

        def step(name):
            page.locator("nav").get_by_role("button", name=name, exact=True).click()

        assert page.title() == str(source)
        assert page.locator("#source div").first.text_content() == PROGRAM.partition("\n")[0]
        assert page.locator("img, b").count() == 0

        page.locator("#source div").nth(2).click()
        for name, words in [
            ("ast", "BinOp: /"),
            ("mlir", "toy.div"),
            ("llvm-opt", "fdiv"),
            ("asm", "div"),
        ]:
            step(name)
            assert words in lit("listing")
            assert "print" not in lit("listing").lower()

        step("toy-to-affine")
        page.locator("#listing div", has_text="arith.divf").click()
        assert lit("source") == "  return x / 3;\n  print(max(scale(a)));"

        step("toy-fuse")
        page.keyboard.press("d")
        assert "toy.fused" in "".join(
            page.locator('#listing [data-gutter="+"]').all_text_contents()
        )
        page.locator("#remarks button").first.click()
        assert "print(max" in lit("source")
        page.keyboard.press("ArrowDown")
        assert "argmax" in lit("source")
        page.keyboard.press("ArrowLeft")
        assert page.locator("#title").text_content().startswith("toy-scalarize")

        background = "getComputedStyle(document.body).backgroundColor"
        light = page.evaluate(background)
        page.keyboard.press("t")
        assert page.evaluate(background) != light
        assert (requests, errors) == ([file.as_uri()], [])


@pytest.mark.parametrize("flag", [flag for flag, row in pipeline.PASSES.items() if row.optional])
def test_programs_run_without_each_optional_pass(flag, monkeypatch):
    monkeypatch.setattr(Compilation, "verify_each", False)
    sample, compilation, ran = ROOT / "samples" / "kmeans.toy", Compilation(), []
    compilation.disabled = {flag}
    compilation.after_step = lambda name, seconds: ran.append(name)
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
