"""Puts a clock around each kernel, and keeps its totals in a global.

    toy.fused ins(%a : memref<?xf64>) outs(%b : memref<?xf64>) { ... }
becomes
    ... count its work ...
    %start = toy.clock
    toy.fused ins(%a : memref<?xf64>) outs(%b : memref<?xf64>) { ... }
    %end = toy.clock
    ... add 1, %end - %start, the operations and the bytes to a row of @profile ...

A *kernel* is a group, or a nest of loops over elements. This happens right after bufferization,
while a group still knows its members, and before groups that are alike come to share their code.
No clock stands within a kernel, so the loop passes treat it as they always do.
"""

from __future__ import annotations

from ctypes import c_double
from math import nan
from typing import NamedTuple

from toyc.analysis.aliases import underlying
from toyc.analysis.calls import functions_by_name, reached_from
from toyc.analysis.effects import effects_within
from toyc.dialects import abi, affine, arith, common, compute, func, fusion, memref, runtime, scf
from toyc.dialects.structured import StructuredOp
from toyc.driver.compilation import Observer
from toyc.ir import Builder, Module, Operation, Value
from toyc.ir.attributes import Dense
from toyc.ir.builtin import Names
from toyc.ir.types import F64, MemRefType, ScalarType, TensorType
from toyc.passes.table_row import Pass
from toyc.profiler.work import Uncountable, Work
from toyc.runtime.host import Storage
from toyc.support.diagnostics import Location

TOTALS = "calls", "seconds", "operations", "bytes"


class Site(NamedTuple):
    """What is known of a kernel before it runs."""

    location: Location
    operations: tuple[str, ...]
    shapes: str
    element_bytes: int
    input_bytes: int
    """Of the globals and arguments that it is the first to read, as far as their types tell."""


class Timers(Observer):
    """Waits for bufferization, and then adds the clocks. Other observers are still told all."""

    def __init__(self, other: Observer) -> None:
        self.other, self.sites, self.symbol = other, list[Site](), ""
        self.variables: dict[str, Storage] = {}
        """To link the module with. The totals will be among them."""

    def after_pass(self, row: Pass, module: Module) -> None:
        self.other.after_pass(row, module)
        if row.flag == "one-shot-bufferize":
            self._add_to(module)

    def after_failure(self, row: Pass, module: Module) -> None:
        self.other.after_failure(row, module)

    def after_step(self, name: str, seconds: float) -> None:
        self.other.after_step(name, seconds)

    def take_totals(self) -> list[list[float]]:
        """A row of `TOTALS` for each site. They then start from zero again."""
        if not self.sites:
            return []
        _, address = self.variables[abi.PREFIX + self.symbol]
        table = (c_double * len(TOTALS) * len(self.sites)).from_address(address)
        totals = [list(row) for row in table]
        for row in table:
            row[:] = [0.0] * len(TOTALS)
        return totals

    def _add_to(self, module: Module) -> None:
        if not (kernels := _kernels_of(module)):
            return
        shape, self.symbol = [len(kernels), len(TOTALS)], Names(module.symbols()).fresh("profile")
        table = memref.Global(
            sym_name=self.symbol,
            sym_visibility="private",
            buffer_type=MemRefType(shape, F64),
            initial_value=Dense(TensorType(shape, F64), bytes(F64.bytes)),
            alignment=F64.bytes,
        )
        Builder(module.body, module.location).insert(table)
        read: set[Value | str] = set()
        for row, kernel in enumerate(kernels):
            inputs = _inputs_of(kernel)
            input_bytes = sum(size for each, size in inputs.items() if each not in read)
            read.update(inputs)
            self.sites.append(_time(kernel, table, row, input_bytes))


def _kernels_of(module: Module) -> list[Operation]:
    """What a kernel calls is a part of it, and may run on other threads. So that gets no clocks."""
    found = {each.sym_name: _kernels_in(each) for each in module.functions(func.Func)}
    calls = (call for each in found.values() for kernel in each for call in kernel.find(func.Call))
    within = reached_from(calls, functions_by_name(module))
    return [kernel for name, each in found.items() if name not in within for kernel in each]


def _kernels_in(root: Operation) -> list[Operation]:
    found = []
    for op in (op for block in root.blocks for op in block):
        found += [op] if _is_kernel(op) else _kernels_in(op)
    return found


def _is_kernel(op: Operation) -> bool:
    if isinstance(op, (fusion.Fused, memref.Copy, affine.For)) or scf.FORALL in op.attributes:
        return True
    holds_others = any(isinstance(each, (fusion.Fused, func.Call)) for each in op.walk())
    return isinstance(op, common.Loop) and not holds_others


def _inputs_of(kernel: Operation) -> dict[Value | str, int]:
    """The size of each argument of the program that it reads, and by name of each global."""
    found: dict[Value | str, int] = {}
    for buffer in map(underlying, effects_within(kernel).reads):
        source, element = buffer.definer, buffer.type.element
        size = (buffer.type.count or 0) * element.bytes if isinstance(element, ScalarType) else 0
        if isinstance(source, memref.GetGlobal):
            found[source.symbol] = size
        elif isinstance(source, func.Func) and source.is_public:
            found[buffer] = size
    return found


def _time(kernel: Operation, table: memref.Global, row: int, input_bytes: int) -> Site:
    before, after, work = Builder.before(kernel), Builder.after(kernel), Work(kernel)
    try:
        done = [work.operations(), work.bytes()]
    except Uncountable:
        done = [arith.constant(before, nan)] * 2
    described = _place_of(kernel), _names_in(kernel), _shapes_of(kernel)
    site = Site(*described, work.element_bytes, input_bytes)
    work.discard()

    start = before.emit(runtime.Clock())
    seconds = after.emit(arith.SubF(after.emit(runtime.Clock()), start))
    totals = after.emit(memref.GetGlobal(symbol=table.sym_name, type=table.buffer_type))
    for column, amount in enumerate([arith.constant(after, 1), seconds, *done]):
        at = [arith.index(after, row), arith.index(after, column)]
        more = after.emit(arith.AddF(after.emit(memref.Load(totals, at)), amount))
        after.insert(memref.Store(more, totals, at))
    return site


def _place_of(kernel: Operation) -> Location:
    """A group is known by its reduction, such as a product, rather than by what follows that."""
    members = kernel.members if isinstance(kernel, fusion.Fused) else []
    return next((op for op in members if op.has_inner_loop), kernel).location


def _names_in(kernel: Operation) -> tuple[str, ...]:
    if not isinstance(kernel, fusion.Fused):
        return ("copy",) if isinstance(kernel, memref.Copy) else (_name_of(kernel) + " loop",)
    members = [op for op in kernel.members if not op.is_fill] or kernel.members
    return tuple(name for op in members for name in _names_of_member(op))


def _names_of_member(op: StructuredOp) -> list[str]:
    """A `linalg.generic` could be anything, so its arithmetic stands for it.

    So it does for an operation whose place is in a model's Python, where no name can be read.
    """
    if isinstance(op, compute.Compute) and _name_of(op) in ("generic", "compute"):
        computing = (each for each in op.walk()[1:] if each.elementwise)
        return [*dict.fromkeys(each.name.partition(".")[2] for each in computing)] or ["copy"]
    return [_name_of(op)]


def _name_of(op: Operation) -> str:
    return (op.location.operation_written() or op.name).partition(".")[2]


def _shapes_of(kernel: Operation) -> str:
    """`64x32, 32x8 -> 64x8`"""

    def listed(buffers: list[Value]) -> str:
        inside = set(kernel.walk())
        shapes = (each.type.shape for each in buffers if each.definer not in inside)
        spelled = ("x".join(str(n).replace("None", "?") for n in each) for each in shapes if each)
        return ", ".join(dict.fromkeys(spelled))

    effects = effects_within(kernel)
    return f"{listed([*effects.reads])} -> {listed([*effects.writes]) or 'a number'}".strip()
