"""Finding a faulty pass: `toyc bisect`, dumps of the IR, remarks and warnings."""

import re

import pytest
from helpers import ROOT, command, main

from toyc.tools.bisection import difference

PROGRAM = main("var a = [1, 2, 3, 4];\nprint(a * a + 1);")
PASS = """
from toyc.dialects import affine, arith, scf, toy
from toyc.extend import compiler_pass, rewrite
from toyc.ir.builder import Builder
from toyc.passes.common import build

@compiler_pass(after="{after}")
def mine(module, context):
    "Mine."
    {body}
"""
ONE_TOO_FAR = """store = module.find(affine.Store)[-1]
    build.store(Builder.before(store), store.value, store.buffer, 4)"""
WRONG_OPERATION = """op = module.find(arith.AddF)[0]
    op.replace_with(Builder.before(op).emit(arith.SubF(*op.operands)))"""
ENDLESS = """loop = module.find(scf.For)[0]
    loop.set_operand(1, arith.index(Builder.before(loop), 1 << 60))
    loop.induction_variable.replace_with(loop.lower)"""
USED_TOO_SOON = """op = module.find(arith.AddF)[0]
    op.block.insert(op.detach(), op.operands[0].owner)"""


@pytest.fixture
def plugin(tmp_path):
    def write(body, after="toy-to-affine"):
        (tmp_path / "mine.py").write_text(PASS.format(body=body, after=after))
        return f"--plugin={tmp_path / 'mine.py'}"

    return write


@pytest.mark.parametrize(
    ("body", "after", "symptom", "change"),
    [
        (
            ONE_TOO_FAR,
            "toy-to-affine",
            "subscript 4 is out of range for axis 0, of size 4",
            "store",
        ),
        (WRONG_OPERATION, "toy-to-affine", "word 1 of line 1 is 0.0, and was 2.0", "arith.subf"),
        (ENDLESS, "lower-affine", "hangs", "scf.for"),
        (USED_TOO_SOON, "toy-to-affine", "does not dominate", None),
        ("1 / 0", "inline", "ZeroDivisionError", None),
    ],
)
def test_bisect_names_the_pass(plugin, body, after, symptom, change):
    limit = ["--timeout=1.5"] * (body == ENDLESS)
    done = command("toyc", "bisect", "-", plugin(body, after), *limit, stdin=PROGRAM)
    assert (done.returncode, done.stderr) == (1, "")
    assert done.stdout.startswith("After the pass 'mine', ")
    assert symptom in done.stdout
    assert change is None or re.search(rf"^\+ .*{change}", done.stdout, re.MULTILINE)


def test_bisect_clears_a_right_pipeline_and_saves_nothing(tmp_path):
    program = main('save("a.npy", sum(random(1, 5000)));')
    done = command("toyc", "bisect", "-", stdin=program, cwd=tmp_path)
    assert (done.returncode, done.stdout[:15]) == (0, "No pass changes")
    assert list(tmp_path.iterdir()) == []


def test_bisect_blames_no_pass_for_the_programs_own_errors():
    done = command("toyc", "bisect", "-", stdin=main("print([1, 2] + [1, 2, 3]);"))
    assert (done.returncode, done.stdout) == (1, "")
    assert "do not broadcast" in done.stderr
    done = command("toyc", "bisect", "-", stdin=main("var a = [1, 2];\nprint(a[sum(a)]);"))
    assert done.returncode == 0
    assert "out of range" in done.stdout


@pytest.mark.parametrize(
    ("right", "found", "differs"),
    [
        ("0.30000000000000004 nan 1e-17", "0.3 -nan 0.0", False),
        ("base@ = 0x5f30", "base@ = 0x77a0", False),
        ("( 1, 2 )", "( 1, 2.0001 )", True),
        ("1\n", "1\n1\n", True),
        ("inf", "nan", True),
    ],
)
def test_what_counts_as_rounding(right, found, differs):
    assert bool(difference(right, found, is_single=False)) == differs


def test_checked_finds_a_store_that_is_off_by_one(plugin):
    done = command("toyc", "-", "--checked", plugin(ONE_TOO_FAR), stdin=PROGRAM)
    assert done.returncode == 1
    assert re.match(r"<stdin>:3:\d+: error: a store's subscript 4 is out of range", done.stderr)


def test_broken_ir_is_shown_around_the_offender(plugin):
    flag = "--mlir-print-ir-after-failure"
    said = command("toyc", "-", flag, plugin(USED_TOO_SOON), stdin=PROGRAM).stderr
    dump, _, error = said.partition("error: the pass 'mine' broke the IR")
    assert re.findall("IR Dump After (.*) //-", dump) == ["mine Failed"]
    assert re.search(r'^> +%\d+ = "arith.addf".*\n +%\d+ = arith.mulf', error, re.MULTILINE)
    assert "func.func @main" in error


def test_only_changes_are_dumped():
    flags = "-emit=mlir", "-opt", "--mlir-print-ir-after-change"
    said = command("toyc", ROOT / "samples/fusion.toy", *flags).stderr
    passes = re.findall(r"IR Dump After (\S+)", said)
    assert (passes[0], passes[-1]) == ("inline", "cse")
    assert "toy-read-files" not in passes


DEAD = """toy.func @main() {
  %0 = toy.constant dense<1.0> : tensor<2xf64>
  // COMMENT
  %1 = toy.mul %0, %0 : tensor<2xf64>
  toy.return
}"""


@pytest.mark.parametrize(
    ("flag", "comment", "status", "words"),
    [
        ("--remarks", "", 0, "<stdin>:4:8: remark: removed 'toy.mul'"),
        ("--verify-diagnostics", "", 0, ""),
        ("--verify-diagnostics", "expected-remark@+1 {{removed 'toy.mul'}}", 0, ""),
        ("--verify-diagnostics", "expected-remark@+1 {{fused}}", 1, "unexpected remark: removed"),
    ],
)
def test_remarks_of_single_passes(flag, comment, status, words):
    done = command("toyc-opt", "--canonicalize", flag, stdin=DEAD.replace("COMMENT", comment))
    assert done.returncode == status
    assert words in done.stderr if words else done.stderr == ""


@pytest.mark.parametrize(
    ("target", "place", "body", "advice"),
    [
        ("toy.mul", ', after="toy-to-affine"', "print([1, 2] * [3, 4]);", "toy-to-affine"),
        ("arith.mulf", "", "print([1, 2] * [3, 4]);", "convert-to-llvm"),
        ("toy.mul", "", "print([1, 2] * [3, 4]);", None),
        ("toy.mul", "", "print([1, 2]);", None),
        ("toy.transpose", "", "print(transpose(transpose([[1, 2]])));", None),
    ],
)
def test_a_misplaced_rewrite_gets_a_warning(tmp_path, target, place, body, advice):
    path = tmp_path / "rule.py"
    path.write_text(
        f'from toyc.extend import rewrite\n@rewrite("{target}"{place})\ndef idle(op): ...'
    )
    done = command("toyc", "-", "--plugin", path, stdin=main(body))
    expected = (
        f"{path}:2:1: warning: the rewrite 'idle' never meets a '{target}' where it is placed; "
        f'there is one with before="{advice}"\n'
    )
    assert (done.returncode, done.stderr) == (0, expected if advice else "")
