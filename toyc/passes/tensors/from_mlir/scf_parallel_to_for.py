"""Turn `scf.parallel` into a nest of `scf.for`, which the loop passes can analyse.

    %sum = scf.parallel (%i, %j) = (%c0, %c0) to (%m, %n) step (%c1, %c1) init (%zero) -> f32 {
      scf.reduce(%x : f32) { ^bb0(%a: f32, %b: f32): ... %a + %b ... }
    }

becomes

    %sum = scf.for %i = %c0 to %m step %c1 iter_args(%so_far = %zero) -> (f32) {
      %row = scf.for %j = %c0 to %n step %c1 iter_args(%a = %so_far) -> (f32) { ... %a + %x ... }

A reduction may be taken in any order, which a sum of floats is told. A loop that only calls a
function is left: that is the form in which work is handed to threads.
"""

from __future__ import annotations

from toyc.dialects import arith, func, scf
from toyc.dialects.scf import parallel_to_nest
from toyc.ir import Module
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    for loop in reversed(module.find(scf.Parallel)):
        ends_in_a_call = isinstance(loop.body.terminator.previous, func.Call)
        if loop.results or len(loop.step) > 1 or not ends_in_a_call:
            for step in loop.body.terminator.walk():
                if isinstance(step, (arith.AddF, arith.MulF)) and step.fastmath == "none":
                    step.fastmath = "reassoc"
            parallel_to_nest(loop)
