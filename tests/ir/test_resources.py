"""`dense_resource`, from a file and from a string."""

import io
import pickle
import re

import numpy as np
import pytest
from helpers import command, output_of

import toyc
from toyc.ir.text import resources

WEIGHTS = np.arange(300, dtype=np.float32)
DIGITS = WEIGHTS.tobytes().hex().upper()
TEXT = f"""// Gewichte für 🐍
func.func @f() -> tensor<300xf32> {{
  %0 = arith.constant dense_resource<w.float32> : tensor<300xf32>
  return %0 : tensor<300xf32>
}}
{{-#
  dialect_resources: {{
    builtin: {{
      unused: "0x0400000001",
      w.float32: "0x04000000{DIGITS}"
    }}
  }},
  external_resources: {{ mlir_reproducer: {{ pipeline: "any", verify_each: true }} }}
#-}}
"""


@pytest.fixture(params=["file", "string"])
def compiled(request, tmp_path):
    def compile(text):
        if request.param == "string":
            return toyc.compile(text, language="mlir")
        (tmp_path / "net.MLIR").write_bytes(text.encode())
        return toyc.compile(tmp_path / "net.MLIR")

    return compile


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", "\r", 3),
        TEXT.replace(DIGITS, DIGITS.lower()),
        TEXT.replace(",\n ", ","),
    ],
    ids=["clean", "windows", "old mac", "mixed", "lower case", "one line"],
)
def test_the_elements_arrive_and_pickle(compiled, text):
    function = compiled(text).f
    assert np.array_equal(function(), WEIGHTS)
    assert np.array_equal(pickle.loads(pickle.dumps(function))(), WEIGHTS)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (
            TEXT.replace(DIGITS, DIGITS[:-8]),
            r"3:23: .* has 1196 bytes, but tensor<300xf32> needs 1200(.|\n)*10:7: note",
        ),
        (TEXT.replace(DIGITS, DIGITS[:-1]), "10:18: .* two digits a byte"),
        (TEXT.replace(DIGITS, DIGITS[:1000] + "G" + DIGITS[1001:]), "10:1029: .* not hexadecimal"),
        (TEXT.replace(DIGITS, DIGITS[:1000] + "  " + DIGITS[1000:]), "10:1029: .* not hexadecimal"),
        (TEXT[: TEXT.index(DIGITS) + 1000], "10:1029: .* 'w.float32' is cut short"),
        (TEXT[: TEXT.index("{-#")], "3:23: .* 'w.float32' is not at the end of this file"),
        (TEXT.replace("unused", "w.float32"), "10:7: .* defined twice"),
        (TEXT.replace('"0x0400000001"', "true"), "9:15: .* must be a string"),
    ],
    ids=["short", "odd", "damaged", "spaced", "truncated", "missing", "twice", "not a blob"],
)
def test_a_fault_has_its_place(compiled, text, error):
    with pytest.raises(toyc.ToyError, match=error):
        compiled(text)


def test_the_text_of_a_blob_is_not_kept():
    source = resources.MlirSource.read("net.mlir", io.BytesIO(TEXT.encode()))
    assert source.text == TEXT.replace(DIGITS, "")


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with open(path := tmp_path / "huge.mlir", "wb") as file:
        file.truncate((2 << 30) + 1)
    assert "larger than the limit of 2 GiB" in command("toyc", path).stderr


@pytest.mark.parametrize("stage", ["mlir", "mlir-affine", "mlir-llvm"])
def test_each_stage_keeps_it_at_the_end(stage):
    emitted = output_of("toyc", "-", "-x=mlir", f"-emit={stage}", stdin=TEXT)
    assert re.search(
        f'dense_resource<w.float32>(.|\n)*"0x04000000{DIGITS}"',
        output_of("mlir-opt", stdin=emitted),
    )


def test_the_explanation_leaves_it_out():
    explained = output_of("toyc", "explain", "-", "-x=mlir", stdin=TEXT)
    assert "dense_resource<w.float32>" in explained and "== asm" in explained
    assert DIGITS[100:200] not in explained
