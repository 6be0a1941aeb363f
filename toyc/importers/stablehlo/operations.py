"""The operations of StableHLO and `chlo` that toyc reads. Element-wise ones come from a table."""

from __future__ import annotations

import re
from typing import Any, ClassVar

from toyc.extend import (
    Attr,
    Attribute,
    Block,
    Bodies,
    Body,
    Builder,
    Constraint,
    Dense,
    Draft,
    Field,
    Int,
    Ints,
    Operand,
    Operands,
    Operation,
    Parser,
    Printer,
    Region,
    Symbol,
    SymbolUse,
    TensorType,
    Text,
    Type,
    Yield,
)  # fmt: skip
from toyc.importers.stablehlo.syntax import (
    I32,
    Carried,
    Contracted,
    DotAxes,
    Format,
    GatherAxes,
    Keyword,
    Layouts,
    Leading,
    Ranges,
    Reducer,
    ScatterAxes,
    Types,
    Window,
    WithStarts,
    Word,
)  # fmt: skip

A_TENSOR = Constraint(
    "a tensor of known sizes", lambda type: isinstance(type, TensorType) and type.count is not None
)
_NO_PADDING = Dense(TensorType([0, 2], I32), b"")


class Return(Yield, name="stablehlo.return"):
    pass


class Hlo(Operation, pure=True, can_trap=True):
    """All their values are tensors, so a number is one of rank 0."""

    types = Types()

    def verify(self) -> None:
        are_known = all(A_TENSOR.accepts(each.type) for each in self.results)
        self.require(are_known, f"is supported only where it gives {A_TENSOR.description}")


class Constant(Hlo, name="stablehlo.constant"):
    syntax = " attr-dict $value"
    value = Attr(Dense)

    def infer(self) -> Type:
        return self.value.type


class _Refused(Field):
    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.expect("@")
        parser.fail(f"the custom call '{parser.name()}' is not supported", draft.location)


class CustomCall(Operation, name="stablehlo.custom_call", result_count=None):
    """It is read only to be refused under the name of what it calls."""

    syntax = " $refused"
    inputs = Operands()
    refused = _Refused()
    call_target_name = Text()

    def verify(self) -> None:
        self.fail(f"calls '{self.call_target_name}', which is not supported")


# Element by element.


class Elementwise(Hlo):
    syntax = " $inputs attr-dict : $types"
    arity: ClassVar[int] = 1
    inputs = Operands(A_TENSOR)

    def verify(self) -> None:
        super().verify()
        self.require(len(self.inputs) == self.arity, f"needs an operand count of {self.arity}")


class Chlo(Elementwise):
    syntax = " $inputs attr-dict : type($inputs) -> type(results)"


class Compare(Elementwise, name="stablehlo.compare", arity=2):
    syntax = " $direction, $inputs $order attr-dict : $types"
    inputs = Leading(A_TENSOR)
    direction = Word("comparison_direction", "EQ NE GE GT LE LT").called("comparison_direction")
    order = Word("comparison_type", "NOTYPE FLOAT TOTALORDER SIGNED UNSIGNED", "NOTYPE").called(
        "compare_type"
    )


class ReducePrecision(Elementwise, name="stablehlo.reduce_precision"):
    syntax = " $inputs format = $format attr-dict : $types"
    inputs = Leading(A_TENSOR)
    format = Format()
    exponent_bits = Int(I32)
    mantissa_bits = Int(I32)


class BitcastConvert(Elementwise, name="stablehlo.bitcast_convert"):
    pass


_BY_ARITY = {
    ("stablehlo", 1): """abs cbrt ceil convert cosine count_leading_zeros exponential
        exponential_minus_one floor is_finite log log_plus_one logistic negate not popcnt
        round_nearest_afz round_nearest_even rsqrt sign sine sqrt tan tanh""",
    ("stablehlo", 2): """add and atan2 divide maximum minimum multiply or power remainder shift_left
        shift_right_arithmetic shift_right_logical subtract xor""",
    ("stablehlo", 3): "clamp select",
    ("chlo", 1): "acos acosh asin asinh atan atanh cosh erf erf_inv erfc is_inf sinh square tan",
    ("chlo", 2): "mulhi next_after",
}


def _define(dialect: str, name: str, arity: int) -> Any:
    base = Chlo if dialect == "chlo" else Elementwise
    return type(name, (base,), {"__module__": __name__}, name=f"{dialect}.{name}", arity=arity)


ELEMENTWISE = {
    f"{dialect}.{name}": _define(dialect, name, arity)
    for (dialect, arity), names in _BY_ARITY.items()
    for name in names.split()
}
OPERATIONS = [*ELEMENTWISE.values(), Keyword]


# Moving elements.


class Iota(Hlo, name="stablehlo.iota"):
    syntax = " dim = $axis attr-dict : $types"
    axis = Int().called("iota_dimension")


class Reshape(Hlo, name="stablehlo.reshape"):
    syntax = " $input attr-dict : $types"
    input = Operand(A_TENSOR)


class _AlongAxes(Hlo):
    syntax = " $input, dims = $axes attr-dict : $types"
    input = Operand(A_TENSOR)


class BroadcastInDim(_AlongAxes, name="stablehlo.broadcast_in_dim"):
    syntax = " $input, dims = $axes attr-dict : signature($input)"
    axes = Ints().called("broadcast_dimensions")


class Transpose(_AlongAxes, name="stablehlo.transpose"):
    syntax = BroadcastInDim.syntax
    axes = Ints().called("permutation")


class Reverse(_AlongAxes, name="stablehlo.reverse"):
    axes = Ints().called("dimensions")


class Slice(Hlo, name="stablehlo.slice"):
    syntax = " $input $ranges attr-dict : signature($input)"
    input = Operand(A_TENSOR)
    ranges = Ranges()
    start_indices = Ints()
    limit_indices = Ints()
    strides = Ints()


class Concatenate(Hlo, name="stablehlo.concatenate"):
    syntax = " $inputs dim = $dimension attr-dict : signature($inputs)"
    inputs = Leading(A_TENSOR)
    dimension = Int()


class Pad(Hlo, name="stablehlo.pad"):
    syntax = (
        " $input, $value, low = $low, high = $high, interior = $interior"
        " attr-dict : signature($input $value)"
    )
    input = Operand(A_TENSOR)
    value = Operand(A_TENSOR)
    low = Ints().called("edge_padding_low")
    high = Ints().called("edge_padding_high")
    interior = Ints().called("interior_padding")


# Subscripts that are data.


class DynamicSlice(Hlo, name="stablehlo.dynamic_slice"):
    syntax = " $inputs sizes = $slice_sizes attr-dict : signature($inputs)"
    inputs = Leading(A_TENSOR)
    slice_sizes = Ints()


class DynamicUpdateSlice(Hlo, name="stablehlo.dynamic_update_slice"):
    syntax = " $inputs attr-dict : signature($inputs)"
    inputs = Operands(A_TENSOR)


class Gather(Hlo, name="stablehlo.gather"):
    input = Operand(A_TENSOR)
    starts = Operand(A_TENSOR)
    axes = Attr(GatherAxes).called("dimension_numbers")
    slice_sizes = Ints()


class WithBody(Hlo, result_count=None):
    """Its body works on single elements."""

    inputs = Operands(A_TENSOR)
    body = Body(Return, labelled=True)


class Scatter(WithBody, name="stablehlo.scatter"):
    axes = Attr(ScatterAxes).called("scatter_dimension_numbers")


class Sort(WithBody, name="stablehlo.sort"):
    dimension = Int(default=-1)


class TopK(Hlo, name="chlo.top_k", result_count=2):
    syntax = "($input, k = $k) attr-dict : type($input) -> (type(results))"
    input = Operand(A_TENSOR)
    k = Int()


# Reductions.


class DotGeneral(Hlo, name="stablehlo.dot_general"):
    syntax = " $lhs, $rhs, $axes attr-dict : signature($lhs $rhs)"
    lhs = Operand(A_TENSOR)
    rhs = Operand(A_TENSOR)
    axes = Contracted(DotAxes).called("dot_dimension_numbers")


class _Windowed(Hlo):
    window_strides = Ints(default=())
    given_padding = Attr(Dense, _NO_PADDING).called("padding")

    @property
    def padding(self) -> Dense | None:
        return None if self.given_padding is _NO_PADDING else self.given_padding


class Convolution(_Windowed, name="stablehlo.convolution"):
    syntax = "($lhs, $rhs) $window attr-dict : signature($lhs $rhs)"
    lhs = Operand(A_TENSOR)
    rhs = Operand(A_TENSOR)
    window = Window()
    layouts = Attr(Layouts).called("dimension_numbers")
    lhs_dilation = Ints(default=())
    rhs_dilation = Ints(default=())
    window_reversal = Attr(Attribute, Attribute("array<i1>"))
    feature_group_count = Int()
    batch_group_count = Int()

    @property
    def reversed_axes(self) -> list[bool]:
        return [each == "true" for each in re.findall("true|false", str(self.window_reversal))]


class _Applies(Field):
    """`applies stablehlo.add` stands for a body of that one operation. It is printed in full."""

    def print(self, op: Operation, printer: Printer) -> str:
        return ""

    def parse(self, draft: Draft, parser: Parser) -> None:
        if parser.accept("applies"):
            start, name = parser.location(), parser.name()
            kind = ELEMENTWISE.get(name) or parser.fail(f"'{name}' cannot be a body", start)
            type = TensorType([], draft.operands["inputs"][-1].type.element)
            builder = Builder(block := Block([type, type]), draft.location)
            builder.insert(Return([builder.emit(kind(block.arguments, type=type))]))
            draft.regions["body"] = Region(block)


class Reduce(WithBody, name="stablehlo.reduce"):
    syntax = "$inputs$applies across dimensions = $dimensions attr-dict : signature($inputs) $body"
    inputs = WithStarts(A_TENSOR)
    applies = _Applies()
    dimensions = Ints()
    body = Reducer(Return)


class ReduceWindow(_Windowed, name="stablehlo.reduce_window", result_count=None):
    inputs = Operands(A_TENSOR)
    body = Body(Return, labelled=True)
    window_dimensions = Ints()
    base_dilations = Ints(default=())
    window_dilations = Ints(default=())


class SelectAndScatter(_Windowed, name="stablehlo.select_and_scatter"):
    input = Operand(A_TENSOR)
    source = Operand(A_TENSOR)
    start = Operand(A_TENSOR)
    select = Body(Return, labelled=True)
    scatter = Body(Return, labelled=True)
    window_dimensions = Ints(default=())


# Control flow.


class While(Hlo, name="stablehlo.while", result_count=None):
    syntax = "$inputs{{ attributes attr-dict}} cond $cond do $body"
    inputs = Carried(A_TENSOR)
    cond = Body(Return)
    body = Body(Return)


class Case(Hlo, name="stablehlo.case", result_count=None):
    selector = Operand(A_TENSOR)
    branches = Bodies()


class If(Case, name="stablehlo.if"):
    pass


class Composite(Hlo, name="stablehlo.composite", result_count=None):
    """A call of a function that a compiler may know a better way to compute."""

    syntax = " $label $inputs attr-dict : signature($inputs)"
    inputs = Operands(A_TENSOR)
    label = Text().called("name")
    decomposition = SymbolUse()


class _SameTypes(Field):
    def print(self, op: Operation, printer: Printer) -> str:
        return ", ".join(str(each.type) for each in op.operands)

    def parse(self, draft: Draft, parser: Parser) -> None:
        parser.types_for(draft.operands["inputs"])
        draft.types = [each.type for each in draft.operands["inputs"]]


class OptimizationBarrier(Hlo, name="stablehlo.optimization_barrier", result_count=None):
    syntax = " attr-dict $inputs : $same_types"
    inputs = Operands(A_TENSOR)
    same_types = _SameTypes()


# JAX says how arrays are spread over devices, even where there is only one.


class _Sharding(Text):
    """`<@mesh, [{}]>`, which is kept as it is written."""

    def print(self, op: Any, printer: Printer) -> str:
        return str(op.sharding)

    def parse(self, draft: Draft, parser: Parser) -> None:
        draft.attributes[self.name] = self.wrap(parser.angle_brackets())


class Mesh(Symbol, name="sdy.mesh"):
    syntax = " $sym_name = $sharding attr-dict"
    sharding = _Sharding()


class ShardingConstraint(Hlo, name="sdy.sharding_constraint"):
    syntax = " $input $sharding attr-dict : $types"
    input = Operand(A_TENSOR)
    sharding = _Sharding()
