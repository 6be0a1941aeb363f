"""The operations of torch-mlir's own dialect `tm_tensor`, and MLIR's global variables."""

from __future__ import annotations

from typing import Any

from toyc.extend import (
    Attr,
    Attribute,
    Body,
    Constraint,
    Dense,
    Draft,
    Effects,
    Flag,
    Int,
    Ints,
    Number,
    Operand,
    Operands,
    Operation,
    Parser,
    Printer,
    Symbol,
    SymbolUse,
    TensorType,
    Text,
    Type,
    Yield,
)  # fmt: skip

A_TENSOR = Constraint("a ranked tensor", lambda type: isinstance(type, TensorType) and type.ranked)


class End(Yield, name="tm_tensor.yield"):
    pass


class _WithBody(Operation, result_count=None, segmented=True, effects=Effects()):
    """As in linalg, the outputs are where the results start from."""

    inputs = Operands(A_TENSOR)
    outputs = Operands(A_TENSOR)
    body = Body(End, labelled=True)

    def verify_counts(self, inputs: tuple[int, ...], outputs: int, arguments: int) -> None:
        counts = len(self.outputs), len(self.body.arguments), len(self.body.terminator.operands)
        fits = len(self.inputs) in inputs and counts == (outputs, arguments, 1) and outputs
        self.require(fits, "has too many or too few operands, or arguments in its body")
        types = [each.type for each in self.results]
        self.require(
            types == [each.type for each in self.outputs], "needs a result for each output"
        )


_OPERANDS = (
    "{{ ins($inputs : type($inputs))}} outs($outputs : type($outputs)) $body -> type(results)"
)


class Scatter(_WithBody, name="tm_tensor.scatter"):
    """Combines each update with the part of the output that its row of indices names."""

    syntax = " attr-dict unique_indices($unique_indices)" + _OPERANDS
    dimension_map = Ints()
    unique_indices = Attr(Number)

    def verify(self) -> None:
        self.verify_counts((2,), 1, 2)
        updates, indices, rank = *self.inputs, self.outputs[0].type.rank
        fits = (
            indices.type.shape[1:] == (len(self.dimension_map),)
            and 0 < updates.type.rank <= rank + 1
        )
        self.require(
            fits and set(self.dimension_map) <= set(range(rank)),
            "needs an index for each of 'dimension_map'",
        )


class _AlongAnAxis(_WithBody):
    dimension = Int()

    def verify_counts(self, inputs: tuple[int, ...], outputs: int, arguments: int) -> None:
        super().verify_counts(inputs, outputs, arguments)
        has_it = all(
            self.dimension in range(each.type.rank) for each in (*self.inputs, self.outputs[0])
        )
        self.require(has_it, f"has no axis {self.dimension}")


class Scan(_AlongAnAxis, name="tm_tensor.scan"):
    """Running totals along an axis, and the last of them."""

    syntax = " attr-dict dimension($dimension) inclusive($inclusive)" + _OPERANDS
    inclusive = Attr(Number)

    def verify(self) -> None:
        self.verify_counts((1,), 2, 2)


class Sort(_AlongAnAxis, name="tm_tensor.sort"):
    """Reorders its outputs alike. The body says whether two neighbours may stay as they are."""

    syntax = " attr-dict dimension($dimension)" + _OPERANDS

    def verify(self) -> None:
        self.verify_counts((0,), len(self.outputs), 2 * len(self.outputs))


class TopK(_AlongAnAxis, name="tm_tensor.topk"):
    """The best few along an axis, and their indices. The body says whether one beats another."""

    syntax = Sort.syntax

    def verify(self) -> None:
        self.verify_counts((1, 2), 2, 2)


class _Visibility(Text):
    """`private`, without quotes."""

    def print(self, op: Any, printer: Printer) -> str:
        return str(op.sym_visibility)

    def parse(self, draft: Draft, parser: Parser) -> None:
        word = next(filter(parser.accept, ("public", "private", "nested")), "public")
        draft.attributes[self.name] = self.wrap(word)


NO_VALUE = Attribute("unit")


class Global(Symbol, name="ml_program.global"):
    """A tensor that outlasts a call. torch-mlir keeps the seed of its random numbers in one."""

    syntax = " $sym_visibility{{ $mutable}} $sym_name{{($value)}} : $held attr-dict"
    sym_visibility = _Visibility(default="public")
    mutable = Flag("mutable").called("is_mutable")
    value = Attr(Attribute, NO_VALUE)
    held = Attr(Type).called("type")

    def verify(self) -> None:
        super().verify()
        is_known = A_TENSOR.accepts(self.held) and self.held.count is not None
        self.require(is_known, "is supported only for a tensor of known sizes")
        fits = isinstance(self.value, Dense) and self.value.type == self.held
        self.require(fits or (self.value == NO_VALUE and self.mutable), "needs a value of its type")


class _Access(Operation):
    variable = SymbolUse().called("global")


class Load(_Access, name="ml_program.global_load"):
    syntax = " $variable attr-dict : type(results)"


class LoadConstant(Load, name="ml_program.global_load_const"):
    pass


class Store(_Access, name="ml_program.global_store", result_count=0):
    syntax = " $variable = $value attr-dict : type($value)"
    value = Operand(A_TENSOR)
