"""Checks that IR is well formed: its parts, terminators, dominance, types and symbols."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from toyc.ir.attributes import IntegerArray
from toyc.ir.builtin import Module, Symbol, SymbolUser, Unregistered
from toyc.ir.core import SEGMENTS, Block, Operation
from toyc.ir.dominance import Dominance
from toyc.ir.fields import Bodies, Body, Operand, OperandGroup, Successor
from toyc.ir.types import I32
from toyc.support.diagnostics import ToyError, count, note


def verify(module: Module) -> None:
    """Raise the first fault."""
    for _ in _check_in_turn(module):
        pass


def offender(module: Module) -> Operation:
    """The operation at which `verify` stops."""
    reached: Operation = module
    with suppress(ToyError):
        for op in _check_in_turn(module):
            reached = op
    return reached


def _check_in_turn(module: Module) -> Iterator[Operation]:
    """Names each operation and then checks it. A round may rely on the rounds before it."""
    ops = module.walk()
    for op in ops:
        yield op
        if not isinstance(op, Unregistered):
            _verify_counts(op)
            for field in op.fields.values():
                field.verify(op)
    dominance = Dominance()
    for op in ops:
        for block in op.blocks:
            yield block.last or op
            _verify_ending(block, op)
        yield op
        _verify_operands(op, dominance)
    for op in ops:
        yield op
        op.verify()
        op.verify_result()
    symbols: dict[Operation, dict[str, Symbol]] = {}
    for op in ops:
        if isinstance(op, Module):
            symbols[op] = _symbols(op)
        elif isinstance(op, SymbolUser):
            yield op
            around: Operation = op
            while around not in symbols:
                around = around.parent_op or module
            op.verify_use(symbols[around])


def _verify_counts(op: Operation) -> None:
    fields = op.fields.values()
    groups = [field for field in fields if isinstance(field, OperandGroup)]
    singles = sum(isinstance(group, Operand) for group in groups)
    if op.segmented:
        segments = op.attributes.get(SEGMENTS)
        sizes = segments.values if isinstance(segments, IntegerArray) else ()
        fits = len(sizes) == len(groups) and min(sizes) >= 0 and sum(sizes) == len(op.operands)
        fits = fits and segments == IntegerArray(sizes, I32)
        op.require(fits and set(sizes[:singles]) <= {1}, f"has an invalid attribute '{SEGMENTS}'")
    elif singles < len(groups):
        op.require(len(op.operands) >= singles, f"needs at least {count(singles, 'operand')}")
    regions = sum(isinstance(field, Body) for field in fields)
    takes_any_regions = any(isinstance(field, Bodies) for field in fields)
    for noun, expected, found in (
        ("operand", singles if singles == len(groups) else None, op.operands),
        ("result", op.result_count, op.results),
        ("region", None if takes_any_regions else regions, op.regions),
        ("successor", sum(isinstance(field, Successor) for field in fields), op.successors),
    ):
        if expected is not None and expected != len(found):
            op.fail(f"needs {count(expected, noun)}, but has {len(found)}")


def _verify_ending(block: Block, parent: Operation) -> None:
    for op in block:
        if op.next and (op.terminator or op.successors):
            op.fail("must be the last operation in its block")
        if block.parent and block.parent.blocks[0] in op.successors:
            op.fail("cannot branch to the entry block")
    last = block.last
    ends_well = last is not None and (last.terminator or isinstance(last, Unregistered))
    if parent.needs_terminators and not ends_well:
        raise ToyError(f"a block in '{parent.name}' has no terminator", (last or parent).location)


def _verify_operands(op: Operation, dominance: Dominance) -> None:
    for position, value in enumerate(op.operands):
        definer = value.definer
        if definer is None or value.owner.parent is None:
            of = f" of '{definer.name}', which was erased or never emitted," if definer else ""
            op.fail(
                f"uses {'the result' if definer else 'an erased value'}{of} as operand #{position}"
            )
        if not dominance.dominates(value, op):
            where = note("operand defined here", definer.location)
            raise ToyError(f"operand #{position} does not dominate this use", op.location, where)
        parent = op.parent_op
        while parent is not None and parent is not value.block.parent_op:
            if parent.isolated:
                op.fail(f"uses a value from outside the '{parent.name}' that holds it")
            parent = parent.parent_op


def _symbols(module: Module) -> dict[str, Symbol]:
    symbols: dict[str, Symbol] = {}
    for op in module.body:
        if isinstance(op, Symbol) and (first := symbols.setdefault(op.sym_name, op)) is not op:
            op.fail(
                f"redefines '@{op.sym_name}'", note("it was first defined here", first.location)
            )
    return symbols
