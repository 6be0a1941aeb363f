"""Which buffers may share memory, and what operations do to them."""

import pytest
from helpers import parse_ir

from toyc.analysis.aliases import may_alias
from toyc.analysis.effects import effects_within
from toyc.dialects import func, memref, scf

T = "memref<4xf64>"
FUNCTION = f"""
memref.global @one : {T} = uninitialized
memref.global @other : {T} = uninitialized
func.func private @unknown() -> {T}
func.func @f(%x: {T}, %y: {T}, %own: {T} {{llvm.noalias}}, %c: i1, %n: index) {{
  %a = memref.alloc() : {T}
  %b = memref.alloc() : {T}
  %wide = memref.cast %a : {T} to memref<?xf64>
  %view = memref.cast %wide : memref<?xf64> to {T}
  %either = arith.select %c, %a, %x : {T}
  %one = memref.get_global @one : {T}
  %one_again = memref.get_global @one : {T}
  %other = memref.get_global @other : {T}
  %given = func.call @unknown() : () -> {T}
  %r:2 = scf.for %i = %n to %n step %n iter_args(%kept = %b, %last = %a) -> ({T}, {T}) {{
    %fresh = memref.alloc() : {T}
    memref.copy PAIR : {T} to {T}
    scf.yield %kept, %fresh : {T}, {T}
  }}
  return
}}"""


@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        ("%a, %b", False),
        ("%a, %view", True),
        ("%b, %view", False),
        ("%x, %y", True),
        ("%x, %a", False),
        ("%x, %own", False),
        ("%x, %one", True),
        ("%one, %other", False),
        ("%one, %one_again", True),
        ("%either, %a", True),
        ("%either, %y", True),
        ("%either, %b", False),
        ("%given, %a", True),
        ("%kept, %b", True),
        ("%kept, %last", False),
        ("%last, %a", True),
        ("%last, %fresh", False),
    ],
)
def test_may_alias(pair, expected):
    (copy,) = parse_ir(FUNCTION.replace("PAIR", pair)).find(memref.Copy)
    assert may_alias(copy.source, copy.target) == may_alias(copy.target, copy.source) == expected


def test_the_effects_of_a_loop_are_those_of_its_operations():
    module = parse_ir(FUNCTION.replace("PAIR", "%x, %y"))
    (loop,), (function,) = module.find(scf.For), module.functions(func.Func)
    x, y, *_ = function.body.arguments
    effects = effects_within(loop)
    assert (effects.reads, effects.writes, len(effects.allocates)) == ([x], [y], 1)
    assert effects.can_fail
    assert not effects.is_unknown
    assert effects_within(function).is_unknown  # It makes a call.
