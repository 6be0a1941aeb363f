"""Ctrl-C stops whatever runs. Each of these calls would otherwise take hours."""

import signal
import threading

import numpy as np
import pytest
from helpers import in_a_child

import toyc

MIX = """%three = arith.constant 3 : i64  %one = arith.constant 1 : i64
    %y = arith.muli %x, %x : i64  %z = arith.xori %y, %three : i64"""
ENDLESS = {
    "a counted loop": f"""func.func @f(%n: index) -> i64 {{
        %start = arith.constant 5 : i64
        %r = affine.for %i = 0 to %n iter_args(%x = %start) -> i64 {{ {MIX} affine.yield %z : i64 }}
        return %r : i64 }}""",
    "branches": """func.func @f(%n: index) {
        %c0 = arith.constant 0 : index
        %go = arith.cmpi ne, %n, %c0 : index
        cf.br ^again
      ^again: cf.cond_br %go, ^again, ^done
      ^done: return }""",
    "a recursion": """func.func @f(%n: index) -> index {
        %c0 = arith.constant 0 : index  %c2 = arith.constant 2 : index
        %go = arith.cmpi ne, %n, %c0 : index
        %r = scf.if %go -> index {
          %half = arith.divui %n, %c2 : index
          %a = func.call @f(%half) : (index) -> index
          %odd = arith.xori %a, %n : index  %same = arith.minui %half, %odd : index
          %most = arith.maxui %same, %half : index
          %b = func.call @f(%most) : (index) -> index
          %sum = arith.addi %a, %b : index
          scf.yield %sum : index
        } else { scf.yield %c2 : index }
        return %r : index }""",
}


def interrupted(f, harmless, endless):
    def action():
        f(harmless)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
        with pytest.raises(KeyboardInterrupt):
            f(endless)
        f(harmless)
        return "stopped"

    return in_a_child(action) == "stopped"


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("name", ENDLESS)
def test_a_call_of_mlir(name):
    assert interrupted(toyc.compile(ENDLESS[name], language="mlir").f, 0, 1 << 60)


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize(
    "kernel", ["sum(sin(a[:, None] * a))", "max(sum(a[:, None, None] * a[:, None] + a, axis=2))"]
)
def test_a_fused_nest_of_toy_on_threads(kernel):
    f = toyc.compile(f"def f(a) {{ return {kernel}; }}").f
    f(np.ones(2))
    assert interrupted(f, np.ones(3), np.ones(10_000 if "max" in kernel else 3_000_000))
