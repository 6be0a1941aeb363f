"""The command `toyc-opt`, and MLIR given to `toyc`."""

import pytest
from helpers import ROOT, command, output_of

from toyc import pipeline

PROGRAM = ROOT / "tests" / "passes" / "programs" / "reductions.mlir"
FAULTY = "func.func @f() -> f32 {\n  return %s\n}\n"


def test_passes_run_in_the_order_given_and_a_file_may_follow_one(tmp_path):
    assert "memref.alloca" not in output_of("toyc-opt", "-mem2reg", "--lower-affine", PROGRAM)
    output_of("toyc-opt", "--lower-affine", "--mem2reg", PROGRAM, "-o", tmp_path / "out")
    assert "memref.alloca" in (tmp_path / "out").read_text()


def test_help_lists_every_pass():
    text = output_of("toyc-opt", "--help")
    assert all(f"--{flag}" in text for flag in pipeline.PASSES)


@pytest.mark.parametrize(
    "flag", ["--no-such-pass", "--cse=x=1", "--one-shot-bufferize=bufferize-function-boundaries=0"]
)
def test_wrong_usage(flag):
    assert command("toyc-opt", flag).returncode == 2


def test_one_bad_part_does_not_stop_the_others():
    text = FAULTY % "" + "// -----\nfunc.func private @good()\n// -----\n" + FAULTY % ""
    done = command("toyc-opt", "--split-input-file", stdin=text)
    assert done.returncode == 1
    assert "@good" in done.stdout
    assert [line[:12] for line in done.stderr.splitlines() if "error" in line] == [
        "<stdin>:2:3:",
        "<stdin>:8:3:",
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (FAULTY % "", "unexpected error: 'func.return' op"),
        (
            FAULTY % "// expected-error {{something else}}",
            'error "something else" was not produced',
        ),
        ("// expected-error {{anything}}", "was not produced"),
    ],
)
def test_verify_diagnostics_can_fail(text, complaint):
    done = command("toyc-opt", "--verify-diagnostics", stdin=text)
    assert done.returncode == 1
    assert complaint in done.stderr


def test_unregistered_operations_need_their_flag():
    text = '"app.op"() {note = #app.a<x -> y>} : () -> !app.type<[1]>'
    assert "the operation 'app.op' is not supported" in command("toyc-opt", stdin=text).stderr
    assert text in output_of(
        "toyc-opt", "--allow-unregistered-dialect", "--canonicalize", stdin=text
    )


def test_toyc_knows_mlir_by_its_suffix_and_lowers_it_without_a_main():
    assert output_of("toyc", PROGRAM).split() == ["9", "-4", "0"]
    library = "func.func @f() {\n return\n}"
    assert "llvm.func internal @toy.f" in output_of(
        "toyc", "-", "-x=mlir", "-emit=mlir-llvm", stdin=library
    )
    assert "no function named 'main'" in command("toyc", "-", "-x=mlir", stdin=library).stderr


def test_a_chapter_stops_where_the_tutorial_does():
    hello = ROOT / "samples" / "hello.toy"
    done = command("toyc", hello, "--chapter=4", "-emit=mlir-affine")
    assert done.returncode == 2
    assert "needs --chapter=5 or later" in done.stderr
    assert "tensor<*xf64>" in output_of("toyc", hello, "--chapter=3", "-emit=mlir", "-opt")
    assert "tensor<*xf64>" not in output_of("toyc", hello, "--chapter=4", "-emit=mlir", "-opt")
