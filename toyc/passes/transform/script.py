"""Reads a schedule's text."""

from __future__ import annotations

from types import new_class
from typing import cast

from toyc.dialects import transform
from toyc.ir import Operation, builtin
from toyc.ir.attributes import String
from toyc.ir.registry import Registry
from toyc.ir.text.parser import parse_module
from toyc.ir.verifier import verify
from toyc.passes.loops.steps.everything import STEPS
from toyc.support.diagnostics import Location, Source, ToyError

OPERATIONS = [
    new_class(name, (transform.Step,), {"name": f"step.{name}"})
    for name in ("nest", "program", "find", *STEPS)
]


class Script:
    """A text with no operations is a schedule too: it takes no steps."""

    def __init__(self, source: Source) -> None:
        self.source = source
        registry = Registry(builtin, transform)
        registry.operations |= {cast(type[Operation], each).name: each for each in OPERATIONS}
        module = parse_module(source, registry)
        verify(module)
        self.sequences = {each.sym_name: each for each in module.functions(transform.NamedSequence)}
        if module.body.first and transform.ENTRY not in self.sequences:
            message = f"a schedule starts at 'transform.named_sequence @{transform.ENTRY}'"
            raise ToyError(message, module.body.first.location)

        self.signature, self.signature_at = "", Location(source)
        """The function and the arguments that it is for, if it was made for a call from Python."""
        for op in module.find(transform.Step):
            if isinstance(said := op.attributes.get("signature"), String):
                self.signature, self.signature_at = said.value, op.location

    def is_for(self, function: str) -> bool:
        return not self.signature or self.signature.partition("(")[0] == function

    def refusal(self, signature: str) -> ToyError:
        message = f"this schedule is for {self.signature}, and so not for {signature}"
        return ToyError(message, self.signature_at)
