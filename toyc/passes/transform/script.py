"""Reads a script that is given beside a program, and tells when it is to run."""

from __future__ import annotations

from importlib import import_module
from types import new_class
from typing import cast

from toyc.dialects import transform
from toyc.ir import Module, Operation, builtin
from toyc.ir.attributes import UNIT, String
from toyc.ir.registry import Registry
from toyc.ir.text.parser import parse_module
from toyc.ir.verifier import verify
from toyc.passes.loops.steps.everything import STEPS
from toyc.passes.transform.transform_interpreter import scripts_in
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
        if "transform.structured." in source.text or "transform.loop." in source.text:
            registry.load(import_module("toyc.dialects.transform.structured"))
        registry.operations |= {cast(type[Operation], each).name: each for each in OPERATIONS}
        module = parse_module(source, registry)
        verify(module)
        self.sequences = {each.sym_name: each for each in module.find(transform.NamedSequence)}
        if module.body.first and transform.ENTRY not in self.sequences:
            message = f"a schedule starts at 'transform.named_sequence @{transform.ENTRY}'"
            raise ToyError(message, module.body.first.location)

        self.is_early = _is_for_the_program_as_written(module)
        """It runs before all passes, and replaces none. Otherwise it replaces the loop passes."""
        self.signature, self.signature_at = "", Location(source)
        """The function and the arguments that it is for, if it was made for a call from Python."""
        for op in module.find(transform.Step):
            if isinstance(said := op.attributes.get("signature"), String):
                self.signature, self.signature_at = said.value, op.location

    def embed_in(self, program: Module) -> None:
        """It takes the place of any script that the program has."""
        for old in scripts_in(program):
            old.erase()
        module = program.body.insert(Module.empty(Location(self.source)))
        module.attributes["transform.with_named_sequence"] = UNIT
        for sequence in self.sequences.values():
            module.body.insert(sequence.clone({}))

    def is_for(self, function: str) -> bool:
        return not self.signature or self.signature.partition("(")[0] == function

    def refusal(self, signature: str) -> ToyError:
        message = f"this schedule is for {self.signature}, and so not for {signature}"
        return ToyError(message, self.signature_at)


def _is_for_the_program_as_written(script: Module) -> bool:
    """It matches something, and not just the affine loops that lowering will make."""
    matches = (op for op in script.walk() if op.name == "transform.structured.match")
    names = {name for op in matches for name in getattr(op, "names", ()) or ["linalg."]}
    names |= {
        getattr(type, "operation", "")
        for sequence in script.find(transform.NamedSequence)
        for type in sequence.function_type.inputs
    } - {""}
    steps = script.find(transform.Step)
    if any(name.startswith("linalg.") for name in names):
        if steps:
            steps[0].fail(
                "cannot be in a script that matches linalg, which runs before there are loops"
            )
        return True
    return bool(names) and not steps and "affine.for" not in names
