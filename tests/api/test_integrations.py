"""Jupyter, Pygments and the TextMate grammar."""

import json
import re

import pytest
from helpers import PATH, ROOT, SAMPLES, shown
from pygments import token
from pygments.lexers import get_lexer_by_name, get_lexer_for_filename

from toyc.dialects.everything import with_every_dialect
from toyc.frontend import lexer
from toyc.frontend.builtins import builtins_of
from toyc.tools import highlighting

MLIR_CELL = """func.func @quotient(%x: i32) -> i32 {
  %c = arith.constant 28 : i32
  %y = arith.divsi %c, %x : i32
  return %y : i32
}
func.func @main() {
  %c = arith.constant 7 : i32
  vector.print %c : i32
  return
}"""


def test_a_real_kernel(tmp_path, monkeypatch):
    manager = pytest.importorskip("jupyter_client.manager")
    for name, value in {
        "PATH": PATH,
        "IPYTHONDIR": tmp_path,
        "JUPYTER_RUNTIME_DIR": tmp_path,
    }.items():
        monkeypatch.setenv(name, str(value))
    kernel, client = manager.start_new_kernel(kernel_name="python3")

    def run(cell):
        seen = []
        client.execute_interactive(
            cell, timeout=60, output_hook=lambda m: seen.append(m["content"])
        )
        pages = [each["data"]["text/html"] for each in seen if "text/html" in each.get("data", ())]
        texts = [each.get("text") or "\n".join(each.get("traceback", ())) for each in seen]
        return "".join(texts + pages)

    try:
        assert run("%load_ext toyc") == ""
        assert run(
            "%%toy\ndef twice(a) { return a * 2; }\ndef main() { print(twice(4)); }"
        ) == shown(8)
        assert run("print(twice([1, 2]))") == "[2. 4.]\n"
        assert "toy.fused" in run("%%toy --emit mlir-tensor --opt\ndef main() { print(-[1, 2]); }")
        assert run("%%toy\ndef f() { print(x); }").startswith("<cell>:2:17: error: there is no")
        cell = (
            "%%toy --emit mlir-tensor --opt --disable-pass toy-fuse\ndef main() { print(-[1, 2]); }"
        )
        assert "toy.neg" in run(cell)
        assert "toy.fused" not in run(cell)
        assert "programs need" in run("%%toy --disable-pass inline\ndef main() {}")
        assert run(f"%%toy -x mlir --checked\n{MLIR_CELL}") == "7\n"
        assert run("print(quotient(14))") == "2\n"
        assert "<cell>:4:8: error: integer division by zero" in run("inverse = quotient(0)")
        page = run('%%toy --explain\n# "</iframe>\ndef main() { print(1); }')
        assert (page[:7], page.count("<"), "toy-to-affine" in page) == ("<iframe", 2, True)
        run("from toyc.extend import Unary, math")
        run("class Root(Unary, name='toy.root', builtin='root', scalar=math.Sqrt): pass")
        assert run("%%toy --plugin Root\ndef main() { print(root(49)); }") == shown(7)
        assert "invalid choice" in run("%%toy --emit nonsense\ndef main() {}")
        assert run('%%toy --plugin "a\ndef main() {}').endswith("a quotation is not closed")
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)


def test_the_highlighters_know_the_language():
    assert set(highlighting.KEYWORDS) == set(lexer.KEYWORDS)
    assert set(highlighting.BUILTINS) == set(builtins_of(with_every_dialect()))


def test_pygments_finds_the_lexer():
    toy = get_lexer_by_name("toy")
    assert type(get_lexer_for_filename("a.toy")) is type(toy)
    found = {
        text: kind for kind, text in toy.get_tokens('def f(variance) { max(.5e3, "é#"); } # c')
    }
    assert found["def"] is token.Keyword
    assert found["variance"] is token.Name
    assert found["max"] is token.Name.Builtin
    assert (found[".5e3"], found['"é#"']) == (token.Number, token.String)
    for sample in SAMPLES:
        assert token.Error not in {kind for kind, _ in toy.get_tokens(sample.read_text())}


def test_the_textmate_grammar_scopes_a_line():
    rules = json.loads((ROOT / "grammar" / "toy.tmLanguage.json").read_text())["patterns"]
    either = "|".join(f"(?P<r{i}>{rule['match']})" for i, rule in enumerate(rules))
    matches = re.finditer(either, "var v2 = sum(x) >= 1.5; # var")
    scopes = [rules[int(match.lastgroup[1:])]["name"].partition(".")[0] for match in matches]
    assert " ".join(scopes) == "keyword variable keyword support variable keyword constant comment"
