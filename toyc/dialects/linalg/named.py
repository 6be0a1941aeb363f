"""The named operations. Each is a row of a table, which gives its generic form.

A row reads `loops: input, input -> output`, with a letter for each loop. A loop that the output
lacks is a reduction. In a convolution or a pooling, a capital is a position in the window, and the
first input's `h` then stands for `h * stride + H * dilation`.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, cast

from toyc.dialects.linalg import scalars
from toyc.dialects.linalg.base import Linalg, built_body, projection
from toyc.ir import Builder, Operation, Value
from toyc.ir.affine_expr import AffineMap, inputs
from toyc.ir.attributes import Dense, pack
from toyc.ir.fields import Implied
from toyc.ir.properties import Enum, ListOf, Property
from toyc.ir.types import I64, Attribute, TensorType
from toyc.support.diagnostics import ToyError, count

if TYPE_CHECKING:
    from toyc.ir.text.parser import Draft
    from toyc.ir.text.printer import Printer

# The output gets the product of the two inputs added to it.
PRODUCTS = {
    "dot": "k: k, k ->",
    "matvec": "mk: mk, k -> m",
    "vecmat": "nk: k, kn -> n",
    "matmul": "mnk: mk, kn -> mn",
    "batch_matvec": "bmk: bmk, bk -> bm",
    "batch_vecmat": "bnk: bk, bkn -> bn",
    "batch_matmul": "bmnk: bmk, bkn -> bmn",
    "batch_reduce_matmul": "bmnk: bmk, bkn -> mn",
    "mmt4d": "mnkxyz: mkxz, nkyz -> mnxy",
    "batch_mmt4d": "bmnkxyz: bmkxz, bnkyz -> bmnxy",
    "conv_1d": "wW: w, W -> w",
    "conv_2d": "hwHW: hw, HW -> hw",
    "conv_3d": "dhwDHW: dhw, DHW -> dhw",
    "conv_1d_ncw_fcw": "nfwcW: ncw, fcW -> nfw",
    "conv_1d_nwc_wcf": "nwfWc: nwc, Wcf -> nwf",
    "conv_2d_nchw_fchw": "nfhwcHW: nchw, fcHW -> nfhw",
    "conv_2d_nhwc_fhwc": "nhwfHWc: nhwc, fHWc -> nhwf",
    "conv_2d_nhwc_hwcf": "nhwfHWc: nhwc, HWcf -> nhwf",
    "conv_2d_ngchw_fgchw": "ngfhwcHW: ngchw, fgcHW -> ngfhw",
    "conv_2d_ngchw_gfchw": "ngfhwcHW: ngchw, gfcHW -> ngfhw",
    "conv_2d_nhwgc_gfhwc": "nhwgfHWc: nhwgc, gfHWc -> nhwgf",
    "conv_3d_ncdhw_fcdhw": "nfdhwcDHW: ncdhw, fcDHW -> nfdhw",
    "conv_3d_ndhwc_dhwcf": "ndhwfDHWc: ndhwc, DHWcf -> ndhwf",
    "depthwise_conv_1d_ncw_cw": "nwcW: ncw, cW -> ncw",
    "depthwise_conv_1d_nwc_wc": "nwcW: nwc, Wc -> nwc",
    "depthwise_conv_1d_nwc_wcm": "nwcmW: nwc, Wcm -> nwcm",
    "depthwise_conv_2d_nchw_chw": "nhwcHW: nchw, cHW -> nchw",
    "depthwise_conv_2d_nhwc_hwc": "nhwcHW: nhwc, HWc -> nhwc",
    "depthwise_conv_2d_nhwc_hwcm": "nhwcmHW: nhwc, HWcm -> nhwcm",
    "depthwise_conv_3d_ncdhw_cdhw": "ndhwDHWc: ncdhw, cDHW -> ncdhw",
    "depthwise_conv_3d_ndhwc_dhwc": "ndhwDHWc: ndhwc, DHWc -> ndhwc",
    "depthwise_conv_3d_ndhwc_dhwcm": "ndhwmDHWc: ndhwc, DHWcm -> ndhwcm",
}

# The second input gives only the window's shape.
POOLINGS = {
    "ncw": ("ncwW: ncw, W -> ncw", "sum max"),
    "nwc": ("nwcW: nwc, W -> nwc", "sum max min max_unsigned min_unsigned"),
    "nchw": ("nchwHW: nchw, HW -> nchw", "sum max"),
    "nhwc": ("nhwcHW: nhwc, HW -> nhwc", "sum max min max_unsigned min_unsigned"),
    "ndhwc": ("ndhwcDHW: ndhwc, DHW -> ndhwc", "sum max min"),
}

_FUNCTIONS = {"sum": "add", "max": "max_signed", "min": "min_signed"}
"""Where an operation's name is not that of its function in `scalars`."""

_OF_MATMUL, _OF_WINDOWS = ("cast", "indexing_maps"), ("strides", "dilations")

_SYNTAX = " attr-dict $inputs $outputs{{ -> $result_types}}$implied"


def _implied_body(draft: Draft) -> None:
    kind = cast(type[Named], draft.kind)
    if fault := kind.wrong_counts(draft.attributes, **draft.operands):
        raise ToyError(f"'{kind.name}' op {fault}", draft.location)
    built_body(draft, partial(kind.element_of, draft.attributes))


class Named(Linalg, segmented=True):
    syntax = _SYNTAX
    row: ClassVar[str] = ""
    function: ClassVar[str] = ""
    implied = Implied(_implied_body)
    cast = Enum("#linalg.type_fn", ("cast_signed", "cast_unsigned"), default="cast_signed")

    @classmethod
    def function_of(cls, attributes: Mapping[str, Attribute]) -> str:
        return cls.function

    @classmethod
    def wrong_counts(
        cls, attributes: Mapping[str, Attribute], inputs: Sequence[Value], outputs: Sequence[Value]
    ) -> str | None:
        function = cls.function_of(attributes)
        wanted = scalars.ARITIES.get(function, 1) if issubclass(cls, Elementwise) else 2
        fits = (len(inputs), len(outputs)) == (wanted, 1)
        return None if fits else f"needs {count(wanted, 'input')} and 1 output"

    @classmethod
    def element_of(
        cls, attributes: Mapping[str, Attribute], builder: Builder, elements: list[Value]
    ) -> Value:
        function = cls.function_of(attributes)
        is_unsigned = "unsigned" in f"{function} {attributes.get('cast')}"
        return cls.compute(builder, function, elements, is_unsigned)

    def implied_body(self, builder: Builder, *elements: Value) -> Value:
        if fault := self.wrong_counts(self.attributes, self.inputs, self.outputs):
            raise TypeError(f"'{self.name}' {fault}, each in a list")
        return self.element_of(self.attributes, builder, list(elements))

    @staticmethod
    def compute(builder: Builder, function: str, elements: list[Value], is_unsigned: bool) -> Value:
        """The output's new element. The inputs are first converted to its type."""
        *inputs, so_far = elements
        inputs = inputs if function == "mul" else inputs[:1]
        inputs = [scalars.converted(builder, each, so_far.type, is_unsigned) for each in inputs]
        if function == "mul":
            return scalars.apply(builder, "add", so_far, scalars.apply(builder, "mul", *inputs))
        return scalars.apply(builder, function, so_far, *inputs)

    @property
    def maps(self) -> Sequence[AffineMap]:
        loops, *operands = (each.strip() for each in re.split(":|,|->", self.row))
        variables = dict(zip(loops, inputs(len(loops)), strict=True))
        window = [each for each in loops if each.isupper()]
        steps = zip(
            window,
            self._per_axis("strides", len(window)),
            self._per_axis("dilations", len(window)),
            strict=True,
        )
        moved = variables | {
            inner.lower(): variables[inner.lower()] * stride + variables[inner] * dilation
            for inner, stride, dilation in steps
        }
        return [
            AffineMap(len(loops), 0, [(variables if place else moved)[each] for each in letters])
            for place, letters in enumerate(operands)
        ]

    def _per_axis(self, name: str, axes: int) -> list[int]:
        given = self.attributes.get(name)
        if given is None or not axes:
            return [1] * axes
        if not (isinstance(given, Dense) and given.element == I64 and given.type.shape == (axes,)):
            self.fail(f"needs {count(axes, 'number')} of type i64 in '{name}'")
        numbers = [int(given[axis].value) for axis in range(axes)]
        self.require(min(numbers) > 0, f"needs positive '{name}'")
        return numbers


class _PerAxis(Property[Sequence[int]]):
    """A number for each axis of a window, which MLIR holds as a tensor."""

    def accepts(self, attribute: Attribute) -> bool:
        return True  # `Named.maps` knows how many there must be.

    def wrap(self, value: Sequence[int]) -> Attribute:
        data = b"".join(pack(operator.index(each), I64) for each in value)
        return Dense(TensorType([len(value)], I64), data)

    def unwrap(self, attribute: Dense) -> Sequence[int]:
        return [int(attribute[axis].value) for axis in range(attribute.type.count or 0)]


class Windowed(Named, options=_OF_WINDOWS):
    """A convolution or a pooling. By default its window moves, and is spaced, by 1."""

    strides = _PerAxis(default=())
    dilations = _PerAxis(default=())


class Remapped(Named):
    """A named operation whose own maps may replace the table's, to transpose or broadcast."""

    syntax = "{{ indexing_maps = $indexing_maps}}" + _SYNTAX
    indexing_maps = ListOf(AffineMap, default=())

    @property
    def maps(self) -> Sequence[AffineMap]:
        return self.indexing_maps or super().maps


class Contract(Remapped, name="linalg.contract", function="mul", options=_OF_MATMUL):
    """Any product, which its maps alone describe."""

    @property
    def maps(self) -> Sequence[AffineMap]:
        return self.indexing_maps


class Elementwise(Remapped):
    @staticmethod
    def compute(builder: Builder, function: str, elements: list[Value], is_unsigned: bool) -> Value:
        if function == "copy":
            return scalars.converted(builder, elements[0], elements[-1].type, is_unsigned)
        return scalars.apply(builder, function, *elements[:-1])

    @property
    def maps(self) -> Sequence[AffineMap]:
        rank = self.outputs[0].type.rank
        return self.indexing_maps or [projection(rank, range(rank))] * len(self.operands)


class Copy(Elementwise, name="linalg.copy", function="copy", options=("cast",)):
    """Converts each element to the output's type."""


class Fill(Elementwise, name="linalg.fill", function="copy"):
    @property
    def maps(self) -> Sequence[AffineMap]:
        rank = self.outputs[0].type.rank
        return [projection(rank, ()), projection(rank, range(rank))]


class _Kind(Enum):
    def print(self, op: Operation, printer: Printer) -> str:
        return str(op.attributes[self.name])


class AnyElementwise(Elementwise, name="linalg.elementwise", options=("indexing_maps",)):
    syntax = f" kind=$kind{Remapped.syntax}"
    kind = _Kind("#linalg.elementwise_kind", tuple(scalars.ARITIES))

    @classmethod
    def function_of(cls, attributes: Mapping[str, Attribute]) -> str:
        return str(attributes["kind"]).partition("<")[2][:-1]


def _define(name: str, base: type[Named], function: str, row: str = "") -> type[Named]:
    function = _FUNCTIONS.get(function, function)
    if "W" in row and not re.fullmatch(r"conv_\dd", name):
        base = Windowed
    title = "".join(word.capitalize() for word in name.split("_"))
    body = {"__doc__": f"`{row}`" if row else None, "__module__": __name__}
    make: Any = type(base)
    kind: type[Named] = make(
        title, (base,), body, name=f"linalg.{name}", function=function, row=row
    )
    if base is Remapped:
        kind.options = _OF_MATMUL
    return kind


OPERATIONS = [
    Contract,
    Copy,
    Fill,
    AnyElementwise,
    *(
        _define(name, Remapped if name.endswith("matmul") else Named, "mul", row)
        for name, row in PRODUCTS.items()
    ),
    *(
        _define(f"pooling_{layout}_{function}", Named, function, row)
        for layout, (row, functions) in POOLINGS.items()
        for function in functions.split()
    ),
    *(
        _define(name.removesuffix("_signed"), Elementwise, name)
        for name in scalars.ARITIES
        if name not in ("max_unsigned", "min_unsigned")
    ),
]
