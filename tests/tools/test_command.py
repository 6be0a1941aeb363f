"""The command `toyc`, as a process."""

import os
import pty
import re
import signal
import subprocess
import sys

import pytest
from helpers import ROOT, command, main, output_of, shown, tool, with_ctrl_c

import toyc

HELLO = ROOT / "samples" / "hello.toy"
EXPECTED = shown([[2, 6, 12], [20, 30, 42]])


def test_ways_to_run():
    assert output_of("toyc", HELLO) == EXPECTED
    assert output_of("toyc", "-", "-emit=jit", stdin=HELLO.read_text()) == EXPECTED
    assert output_of("python", "-OO", "-m", "toyc", HELLO, env={"LANG": "C"}) == EXPECTED


def test_a_plain_run_loads_neither_numpy_nor_rich():
    imports = command("python", "-X", "importtime", "-m", "toyc", HELLO).stderr
    assert "llvmlite" in imports
    assert "numpy" not in imports
    assert "rich" not in imports


@pytest.mark.parametrize(
    ("stage", "words"),
    [
        ("ast", "Proto 'main'"),
        ("mlir", "tensor<*xf64>"),
        ("mlir-tensor", "toy.mul %0, %0 : tensor<2x3xf64>"),
        ("mlir-affine", "affine.for"),
        ("mlir-vector", "affine.for"),
        ("mlir-llvm", "llvm.func internal @toy.main"),
        ("llvm", "define i32 @main()"),
        ("asm", "toy.main"),
    ],
)
def test_each_stage_is_written_plain_to_a_pipe(stage, words):
    text = output_of("toyc", HELLO, f"-emit={stage}")
    assert words in text
    assert "\x1b" not in text


def test_emit_is_unoptimised_unless_asked(tmp_path):
    assert "toy.fused" not in output_of("toyc", HELLO, "--emit", "mlir-tensor")
    assert output_of("toyc", "--opt", "-emit", "mlir-tensor", HELLO, "-o", tmp_path / "o") == ""
    assert "toy.fused" in (tmp_path / "o").read_text()


def test_a_file_needs_no_main_for_the_first_stages():
    for flags in (["-emit=ast"], ["-emit=mlir"], ["-emit=mlir", "-opt"]):
        assert "twice" in output_of("toyc", "-", *flags, stdin="def twice(x) { return x + x; }")


def test_the_tree_of_the_core_forms():
    lines = output_of("toyc", "-", "-emit=ast", stdin="def f(a) { -a / 2; return; }").splitlines()
    assert [line.strip() for line in lines[5:11]] == [
        "BinOp: / @<stdin>:1:17",
        "UnaryOp: - @<stdin>:1:12",
        "var: a @<stdin>:1:13",
        "2.000000e+00 @<stdin>:1:17",
        "Return",
        "(void)",
    ]


def test_precision():
    third = main("print(1 / 3);")
    assert output_of("toyc", "-", "--precision=2", stdin=third) == "0.33 \n"
    assert output_of("toyc", "-", "-precision=full", stdin=third) == f"{1 / 3!r} \n"
    exported = output_of("toyc", "-", "--precision=2", "-emit=llvm", stdin=third)
    assert output_of("lli", stdin=exported) == "0.33 \n"


def test_flags_that_show_the_compiler_at_work():
    text = output_of("toyc", HELLO, "-emit=mlir", "-mlir-print-op-generic", "-mlir-print-debuginfo")
    assert f'"toy.print"(%2) : (tensor<*xf64>) -> () loc("{HELLO}":4:3)' in text
    done = command("toyc", HELLO, "--mlir-print-ir-after-all", "--mlir-timing")
    assert done.stdout == EXPECTED
    assert "IR Dump After toy-fuse" in done.stderr
    assert "%)  convert-to-llvm" in done.stderr


def test_help_and_version():
    assert "--precision" in output_of("toyc", "-help")
    assert output_of("toyc", "--version") == f"toyc {toyc.__version__}\n"


@pytest.mark.parametrize(
    "words",
    [
        [HELLO, "-emit=fortran"],
        [HELLO, "--frobnicate"],
        [HELLO, HELLO],
        [HELLO, "--precision=-1"],
        [HELLO, "-o", "out"],
        [HELLO, "-emit=llvm", "--precision=full"],
        ["-emit=mlir"],
        ["samples", "helo"],
    ],
    ids=lambda words: str(words[-1]).rpartition("/")[2],
)
def test_wrong_usage_is_status_2(words):
    done = command("toyc", *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert "toyc: error: " in done.stderr


def test_files_that_cannot_be_read_or_written(tmp_path):
    for words, message in [
        ([tmp_path / "missing.toy"], "No such file"),
        ([tmp_path], "Is a directory"),
        ([HELLO, "-emit=mlir", "-o", tmp_path / "no" / "out"], "cannot write"),
        ([HELLO, "-emit=mlir", "-o", "/dev/full"], "No space left"),
    ]:
        done = command("toyc", *words)
        assert done.returncode == 1
        assert done.stderr.startswith("toyc: error: ")
        assert message in done.stderr


def test_no_file_is_lost_to_the_output(tmp_path):
    source = tmp_path / "a.toy"
    source.write_text("def main() {")
    assert command("toyc", source, "-emit=mlir", "-o", source).returncode == 2
    assert command("toyc", "-", "-emit=mlir", "-o", source, stdin="oops").returncode == 1
    assert source.read_text() == "def main() {"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-32", "latin-1"])
def test_another_encoding_is_named(encoding):
    done = command("toyc", "-", stdin=main("var é = 1;").encode(encoding))
    assert done.returncode == 1
    assert done.stderr.count(b"error: ") == 1
    assert b"not UTF-8" in done.stderr


def test_a_latin_1_comment_is_harmless():
    text = "# café\n".encode("latin-1") + HELLO.read_bytes()
    assert output_of("toyc", "-", stdin=text) == EXPECTED.encode()


@pytest.mark.parametrize("line", [f"toyc '{HELLO}' >&-", "toyc <&-"], ids=["output", "input"])
def test_a_closed_stream_is_an_empty_one(line):
    done = command("bash", "-c", line)
    assert (done.returncode, done.stderr) == (0, "")


def start(tmp_path, body, *flags):
    (tmp_path / "a.toy").write_text(main(body))
    words = [tool("toyc"), tmp_path / "a.toy", *flags]
    return subprocess.Popen(
        words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=with_ctrl_c
    )


def test_a_closed_pipe_ends_quietly(tmp_path):
    with start(tmp_path, "var a<2000, 2000> = 1; print(a);") as process:
        process.stdout.read(10)
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 0)


@pytest.mark.parametrize(
    "work", ["var a<1000000, 10000000> = 0.1; print(sum(a));", "for i in range(1e15) {}"]
)
def test_ctrl_c_stops_compiled_code(work, tmp_path):
    with start(tmp_path, f"print(1); {work}") as process:
        try:
            assert process.stdout.readline() == b"1.000000 \n"
            process.send_signal(signal.SIGINT)
            assert (process.wait(60), process.stderr.read()) == (130, b"")
        finally:
            process.kill()


@pytest.mark.parametrize(("no_color", "is_coloured"), [("", True), ("1", False)])
def test_ir_is_coloured_on_a_terminal(no_color, is_coloured):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    words = [sys.executable, "-m", "toyc", HELLO, "-emit=mlir"]
    subprocess.run(words, stdout=theirs, env=environment, check=True)
    text = os.read(ours, 10_000)
    os.close(ours)
    os.close(theirs)
    assert b"toy.mul" in text
    assert (b"\x1b[" in text) == is_coloured


def test_timing_counts_the_operations_that_reach_llvm():
    def counted(body):
        said = command("toyc", "-", "--mlir-timing", stdin=main(body)).stderr
        return int(re.search(r"(\d+) operations reached LLVM", said)[1])

    assert 0 < counted("print(1);") < counted("print(exp([1, 2]));")
