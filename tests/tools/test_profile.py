"""`toyc profile` and `f.profile`: what is counted, and what is refused. No time is asserted."""

import numpy as np
import pytest
from helpers import ROOT, command, output_of

import toyc
from toyc.profiler import limits

LAYER = """def layer(x, w) {
  var y = tanh(x @ w);
  return y - max(y);
}"""


def by_line(profile):
    return {each.line: each for each in profile.kernels}


@pytest.mark.parametrize("any_sizes", [False, True])
def test_a_kernel_has_its_line_its_members_and_its_work(any_sizes):
    x, w = np.ones((30, 40)), np.ones((40, 50))
    profile = toyc.compile(LAYER).layer.profile(x, w, repeat=3, any_sizes=any_sizes)
    product = by_line(profile)[2]
    assert product.operations == ("matmul", "tanh")
    assert product.shapes == ("?x? -> ?x?" if any_sizes else "30x40, 40x50 -> 30x50")
    assert (product.calls, product.flops) == (1, 30 * 50 * (2 * 40 + 1))
    assert product.bytes == x.nbytes + w.nbytes + 30 * 50 * 8
    times = [each.seconds for each in profile.kernels]
    assert times == sorted(times, reverse=True) and 0 < sum(times) <= profile.seconds
    assert product.least_seconds > 0 and "<source>:2  matmul, tanh" in str(profile)


def test_weights_come_from_the_cache_that_holds_them_all(monkeypatch):
    monkeypatch.setattr(limits, "flops_per_second", lambda: 1e15)
    monkeypatch.setattr(limits, "bytes_per_second", lambda size: 1e9 if size >= 1 << 20 else 1e12)
    source = "def f(x, u, v) {\n var y = u @ x;\n var z = v @ y;\n return v @ z;\n}"
    x, w = np.ones(300), np.ones((300, 300))
    kernels = by_line(toyc.compile(source).f.profile(x, w, w.copy(), repeat=1))
    assert kernels[3].least_seconds == pytest.approx(w.nbytes / 1e9)
    assert kernels[4].least_seconds == pytest.approx(kernels[4].bytes / 1e12)


def test_loops_are_counted_in_a_triangle_but_not_in_a_while():
    source = """def f(a) {
      for i in range(dim(a, 0)) { for j in range(i) { a[i, j] = a[i, j] * 3; } }
      var s = 1;
      while s < 100 { s = s * 2; }
      for t in range(7) {
        a[t] = a[t] + s;
      }
      return a;
    }"""
    found = by_line(toyc.compile(source).f.profile(np.ones((20, 20))))
    assert (found[4].flops, found[4].bytes, found[4].calls) == (None, None, 1)
    assert (found[6].calls, found[6].flops, found[6].bytes) == (7, 7 * 20, 7 * 20 * 16)
    triangle = toyc.compile(source).f.profile(np.ones((20, 20))).kernels
    assert [each.flops for each in triangle if each.operations == ("for loop",)] == [20 * 19 / 2]


def test_a_profile_keeps_to_the_schedule_and_leaves_the_function_as_it_was():
    x, w = np.ones((30, 40)), np.ones((40, 50))
    script = toyc.compile(LAYER).layer.schedule(x, w)
    layer = toyc.compile(LAYER, schedule=script).layer
    assert by_line(layer.profile(x, w))[2].calls == 1
    assert not layer(x, w).any()
    with pytest.raises(toyc.ToyError, match="this schedule is for"):
        layer.profile(w.T, x.T)
    with pytest.raises(ValueError, match="repeat="):
        layer.profile(x, w, repeat=0)


def test_a_loop_on_threads_is_one_kernel():
    examples, x = ROOT / "examples", np.ones((480, 480), "f")
    layer = toyc.compile(examples / "layer.mlir", schedule=examples / "layer-script.mlir").layer
    costliest = layer.profile(x, x, x, repeat=1).kernels[0]
    assert costliest.calls == 1 and costliest.flops >= 2 * 480**3


def test_the_command_runs_a_program_and_then_prints_the_table():
    text = "def main() {\n  print(sum(arange(100) * 2));\n}"
    printed, heading, kernel, *_ = output_of("toyc", "profile", "-", stdin=text).splitlines()
    assert printed == "9900.000000 "
    assert heading.split()[:5] == ["place", "operations", "shapes", "calls", "time"]
    assert kernel.startswith("<stdin>:2") and "arange, mul, sum" in kernel
    assert "in all" in output_of("toyc", "profile", "-", stdin="def main() {}")


def test_the_command_gives_a_function_its_inputs_in_their_own_types(tmp_path):
    (tmp_path / "f.mlir").write_text(
        """func.func @main(%a: tensor<6xi32>) -> tensor<6xi32> {
          %0 = arith.muli %a, %a : tensor<6xi32>
          return %0 : tensor<6xi32>
        }"""
    )
    (tmp_path / "f.toy").write_text(LAYER)
    np.save(tmp_path / "whole.npy", np.arange(6, dtype=">i4"))
    np.save(tmp_path / "square.npy", np.ones((4, 4)))

    def profile(*words):
        return command("toyc", "profile", *words, cwd=tmp_path)

    assert "f.mlir:2  muli" in profile("f.mlir", "--input", "whole.npy", "--repeat=2").stdout
    both = ["--input", "square.npy"] * 2
    assert "mean of 10 runs" in profile("f.toy", "-e", "layer", *both).stdout
    for words, status, said in [
        (["f.mlir", "--input", "square.npy"], 1, "argument 1 of main() is a tensor<6xi32>"),
        (["f.mlir", *both], 1, "main() takes 1 argument, but is given 2"),
        (["f.mlir"], 1, "'main' takes 1 argument; give each with --input"),
        (["f.mlir", "--input", "f.toy"], 1, "it is not a .npy file"),
        (["f.toy", *both], 1, "there is no function named 'main' to profile"),
        (["f.toy", "--repeat=0"], 2, "expected a whole number above 0"),
        (["f.toy", "-emit=llvm"], 2, "--emit does not"),
    ]:
        done = profile(*words)
        assert (done.returncode, said in done.stderr) == (status, True), done.stderr
