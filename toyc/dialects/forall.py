"""`scf.forall`: a nest whose iterations may run at once, and fill in parts of shared tensors.

    %whole = scf.forall (%i) in (4) shared_outs(%shared = %start) -> (tensor<32xf32>) {
      ... %tile ...
      scf.forall.in_parallel { tensor.parallel_insert_slice %tile into %shared[%at] [8] [1] ... }
    }

A tensor never changes, so iterations could not hand it on to each other and also run at once.
Instead each only says, at its end, which window of the result it has made.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from toyc.dialects.common import A_TENSOR, AN_INDEX, InductionVariables, Mixed, separate
from toyc.dialects.reshaping import WINDOW, Window
from toyc.ir import Block, Operation, Region, Value, types_of
from toyc.ir.effects import NO_EFFECTS
from toyc.ir.fields import Body, Operand, Operands
from toyc.ir.types import INDEX, comma_separated
from toyc.support.diagnostics import count

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft, Parser
    from toyc.ir.text.printer import Printer


class ParallelInsertSlice(
    Window, name="tensor.parallel_insert_slice", result_count=0, effects=NO_EFFECTS
):
    syntax = f" $source into $destination{WINDOW} : type($source) into type($destination)"
    source = Operand(A_TENSOR)
    destination = Operand(A_TENSOR)
    offsets = Operands(AN_INDEX)
    lengths = Operands(AN_INDEX)
    strides = Operands(AN_INDEX)

    @property
    def whole(self) -> Value:
        return self.destination

    @property
    def window(self) -> Value:
        return self.source

    def verify(self) -> None:
        end = self.parent_op
        loop = end.parent_op if isinstance(end, InParallel) else None
        fits = isinstance(loop, Forall) and self.destination in loop.shared
        self.require(fits, "must stand in 'scf.forall.in_parallel', and fill a shared output")
        super().verify()


class InParallel(
    Operation, name="scf.forall.in_parallel", terminator=True, structural=True, result_count=0,
    needs_terminators=False,
):  # fmt: skip
    """Ends an iteration of `scf.forall`, with the windows that it fills."""

    syntax = " $body attr-dict"
    body = Body(ends_with=None)

    def __init__(self, body: Block | Callable[..., None] | None = None) -> None:
        super().__init__(body=body or Block())

    def verify(self) -> None:
        self.require(isinstance(self.parent_op, Forall), "must be directly inside 'scf.forall'")
        fits = all(isinstance(op, ParallelInsertSlice) for op in self.body)
        self.require(
            fits and not self.body.arguments, "may hold only 'tensor.parallel_insert_slice'"
        )


class _Header(InductionVariables):
    """`(%i, %j) in (4, %n)`, or `(%i) = (2) to (%n) step (3)`, and the shared outputs."""

    def spells(self) -> Sequence[str]:
        return "staticLowerBound", "staticUpperBound", "staticStep"

    def print(self, op: Any, printer: Printer) -> str:
        lower, upper, step = (
            comma_separated(
                n if isinstance(n, int) else printer.value(n) for n in Mixed.of(op, name)
            )
            for name in _BOUNDS
        )
        is_plain = set(op.static_lower) == {0} and set(op.static_step) == {1}
        text = f"({printer.values(op.variables)}) "
        text += f"in ({upper})" if is_plain else f"= ({lower}) to ({upper}) step ({step})"
        if op.outputs:
            pairs = zip(op.shared, op.outputs, strict=True)
            bindings = comma_separated(f"{printer.value(a)} = {printer.value(b)}" for a, b in pairs)
            text += f" shared_outs({bindings}) -> ({comma_separated(types_of(op.results))})"
        return text

    def parse(self, draft: Draft, parser: Parser) -> None:
        def listed(keyword: str) -> list[int | Value]:
            parser.expect(keyword)
            return parser.enclosed(
                "(", lambda: parser.value() if parser.sees("%") else parser.integer(), ")"
            )

        def binding() -> Value:
            draft.arguments.append(parser.argument(INDEX))
            parser.expect("=")
            return parser.value()

        super().parse(draft, parser)
        loops = len(draft.arguments)
        bounds: list[Sequence[int | Value]]
        if parser.sees("in"):
            bounds = [[0] * loops, listed("in"), [1] * loops]
        else:
            bounds = [listed("="), listed("to"), listed("step")]
        for name, items in zip(_BOUNDS, bounds, strict=True):
            field = Forall.fields[name]
            assert isinstance(field, Mixed)
            constants, draft.operands[field.operands] = separate(items)
            draft.attributes[field.name] = field.wrap(constants)
        if parser.accept("shared_outs"):
            outputs = draft.operands["outputs"] = parser.enclosed("(", binding, ")")
            parser.expect("->")
            start, draft.types = parser.location(), parser.result_types()
            if len(draft.types) != len(outputs):
                parser.fail(f"expected {count(len(outputs), 'type')}", start)
            for argument, value, type in zip(
                draft.arguments[loops:], outputs, draft.types, strict=True
            ):
                argument.set_type(type)
                parser.confirm(value, type, start)


_BOUNDS = "static_lower", "static_upper", "static_step"


class Forall(Operation, name="scf.forall", structural=True, segmented=True, result_count=None):
    """A nest whose iterations may run at once, each filling windows of the shared outputs."""

    syntax = " $header $body attr-dict"
    header = _Header()
    lower = Operands(AN_INDEX)
    upper = Operands(AN_INDEX)
    step = Operands(AN_INDEX)
    outputs = Operands(A_TENSOR)
    static_lower = Mixed("lower").called("staticLowerBound")
    static_upper = Mixed("upper").called("staticUpperBound")
    static_step = Mixed("step").called("staticStep")
    body = Body(InParallel, implicit=True)

    @staticmethod
    def counting_to(counts: Sequence[int | Value], outputs: Sequence[Value]) -> Forall:
        """A loop with nothing in it yet, but its end."""
        constants, values = separate(counts)
        block = Block([*[INDEX] * len(counts), *types_of(outputs)])
        block.insert(InParallel())
        return Forall(
            (), values, (), outputs,
            types=types_of(outputs), regions=[Region(block)],
            static_lower=[0] * len(counts), static_upper=constants, static_step=[1] * len(counts),
        )  # fmt: skip

    @property
    def bounds(self) -> list[tuple[int | Value, int | Value, int | Value]]:
        return list(zip(*(Mixed.of(self, name) for name in _BOUNDS), strict=True))

    @property
    def variables(self) -> list[Value]:
        return self.body.arguments[: len(self.static_upper)]

    @property
    def shared(self) -> list[Value]:
        """What the outputs are called inside."""
        return self.body.arguments[len(self.static_upper) :]

    @property
    def insertions(self) -> list[ParallelInsertSlice]:
        return self.body.terminator.find(ParallelInsertSlice)

    def verify(self) -> None:
        loops = len(self.static_upper)
        fits = len(self.static_lower) == len(self.static_step) == loops > 0
        fits = fits and types_of(self.variables) == (INDEX,) * loops
        self.require(fits, "needs two bounds and a step for each induction variable")
        fits = types_of(self.outputs) == types_of(self.shared) == types_of(self.results)
        self.require(fits, "needs an argument and a result for each shared output")
        steps = (step for _, _, step in self.bounds if isinstance(step, int))
        self.require(min(steps, default=1) > 0, "needs a positive step")
