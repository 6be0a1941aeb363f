"""The llvm dialect to the text of LLVM IR. It decides nothing: block arguments become phis."""

from __future__ import annotations

import struct
from collections.abc import Callable, Container, Iterator, Mapping
from math import isnan

from toyc.dialects import common, llvm
from toyc.ir import Block, Module, Operation, Value
from toyc.ir.attributes import Dense, Number, bare_or_quoted
from toyc.ir.builtin import Unregistered
from toyc.ir.dominance import reverse_postorder
from toyc.ir.types import F16, F64, FloatType, Type, VectorType, comma_separated

_SPELLINGS = {
    "f16": "half", "f32": "float", "f64": "double", "index": "i64", llvm.POINTER.text: "ptr",
}  # fmt: skip
_MAX_LISTED_ELEMENTS = 100  # Past this, LLVM reads a string of bytes far faster than a list.

# Without a stated preference, LLVM would split AVX-512 vectors in two.
_ATTRIBUTES = 'attributes #0 = { nounwind "prefer-vector-width"="512" }'


def translate(
    module: Module,
    bound: bool = False,
    provided: Container[str] = (),
    annotate: Callable[[Operation], str] = lambda op: "",
    tags: Mapping[str, str] = {},
) -> str:
    """With `bound`, globals are only declared, for the JIT to bind to memory that already has them.

    The functions in `provided` are not declared, because their text will be added. `annotate` gives
    the metadata of each function and instruction. `tags` are those of `large_constants.py`.
    """
    parts = []
    intrinsics: dict[str, str] = {}
    for op in module.body:
        if isinstance(op, llvm.Global):
            parts.append(_global(op, bound, tags.get(op.sym_name)))
        elif not isinstance(op, llvm.Func):
            op.fail("is not in the llvm dialect")
        elif op.blocks:
            parts.append(_Function(op, intrinsics).text(annotate))
        elif op.sym_name not in provided:
            heading = _heading(op, list(map(llvm_type, op.function_type.inputs)))
            is_cold = op.passthrough == llvm.COLD
            parts.append(f"declare {heading} cold" if is_cold else f"declare {heading}")
    parts += [text for name, text in intrinsics.items() if name[1:] not in provided]
    return "\n".join([*parts, _ATTRIBUTES, ""])


def symbol(name: str) -> str:
    return "@" + bare_or_quoted(name)


def llvm_type(type: Type) -> str:
    if isinstance(type, VectorType):
        return f"<{type.count} x {llvm_type(type.element)}>"
    return _SPELLINGS.get(type.text, type.text)


def _heading(function: llvm.Func, parameters: list[str]) -> str:
    result = comma_separated(map(llvm_type, function.function_type.results)) or "void"
    return f"{result} {symbol(function.sym_name)}({comma_separated(parameters)})"


def _literal(value: Number | Dense) -> str:
    if isinstance(value, Dense):
        if value.is_splat:
            return f"splat ({llvm_type(value.element)} {_literal(value[0])})"
        return f"<{_elements(value)}>"
    if not isinstance(value.type, FloatType):
        return str(value.value)
    if value.type == F16:
        return "0xH" + value.data[::-1].hex().upper()
    # Even a `float` is written as the double that has its value.
    short = f"{value.value:e}"
    is_exact = short[-1].isdigit() and float(short) == value.value
    return short if is_exact else f"0x{_bits_as_double(value):016X}"


def _bits_as_double(value: Number) -> int:
    """Converting a signalling NaN would make it quiet, so a NaN's fields are moved by hand."""
    bits = int.from_bytes(value.data, "little")
    if value.type == F64:
        return bits
    if isnan(value.value):
        sign, fraction = bits >> 31, bits & 0x7FFFFF
        return sign << 63 | 0x7FF << 52 | fraction << (52 - 23)
    return int.from_bytes(struct.pack("<d", value.value), "little")


def _elements(value: Dense) -> str:
    items = (value[i] for i in range(value.type.count or 0))
    return comma_separated(f"{llvm_type(item.type)} {_literal(item)}" for item in items)


def _global(op: llvm.Global, bound: bool, tag: str | None) -> str:
    name, kind, value = symbol(op.sym_name), "constant" if op.constant else "global", op.value
    array = f"[{op.global_type.length} x {llvm_type(op.global_type.item)}]"
    if bound:
        return f"{name} = external {kind} {array}"
    if not isinstance(value, Dense):
        return f"{name} = private {kind} {array} c{value}"
    if tag:
        size = op.global_type.length * value.element.bytes
        start, rest = f"[{len(tag)} x i8]", f"[{size - len(tag)} x i8]"
        kind = f"externally_initialized {kind}"
        content = f'<{{ {start}, {rest} }}> <{{ {start} c"{tag}", {rest} zeroinitializer }}>'
    elif op.global_type.length <= _MAX_LISTED_ELEMENTS:
        content = f"{array} [{_elements(value)}]"
    elif op.is_all_zeros:
        content = f"{array} zeroinitializer"
    else:
        data = op.data
        content = f'[{len(data)} x i8] c"\\' + data.hex("\\") + '"'
    return f"{name} = private {kind} {content}, align {op.alignment or value.element.bytes}"


class _Function:
    def __init__(self, function: llvm.Func, intrinsics: dict[str, str]) -> None:
        self.function = function
        self.intrinsics = intrinsics
        reachable = set(reverse_postorder(function.regions[0]))
        self.labels = {
            block: f"bb{i}" for i, block in enumerate(function.blocks) if block in reachable
        }
        self.names: dict[Value, str] = {}
        self.incoming: dict[Block, list[tuple[str, list[Value]]]] = {
            block: [] for block in self.labels
        }
        for block in self.labels:
            end = block.terminator
            for i, successor in enumerate(end.successors):
                self.incoming[successor].append((self._edge(end, i), list(end.forwarded(i))))

    def _edge(self, branch: Operation, successor: int) -> str:
        """The label that an edge leaves. A phi cannot tell two edges from one block apart."""
        label = self.labels[branch.block]
        return f"{label}.else" if successor and len(set(branch.successors)) == 1 else label

    def text(self, annotate: Callable[[Operation], str]) -> str:
        function = self.function
        heading = _heading(function, list(map(self._typed, function.body.arguments)))
        if function.no_inline or function.optimize_none:
            heading += " noinline"
        if function.optimize_none:
            heading += " optnone"
        linkage = "" if function.is_public else "internal "
        lines = [f"\ndefine {linkage}{heading} #0{annotate(function)} {{"]
        for block, label in self.labels.items():
            lines += [f"{label}:", *self._phis(block)]
            for op in block:
                if instruction := self._instruction(op):
                    result = f"{self._name(op.result)} = " if op.results else ""
                    lines.append(f"  {result}{instruction}{annotate(op)}")
        return "\n".join([*lines, "}"])

    def _phis(self, block: Block) -> Iterator[str]:
        for i, argument in enumerate(block.arguments if self.incoming[block] else ()):
            edges = [f"[{self._name(passed[i])}, %{at}]" for at, passed in self.incoming[block]]
            type = llvm_type(argument.type)
            yield f"  {self._name(argument)} = phi {type} {comma_separated(edges)}"

    def _name(self, value: Value) -> str:
        """Constants are not instructions in LLVM IR, so each is written where it is used."""
        if value not in self.names:
            match value.owner:
                case llvm.Constant() as op:
                    name = _literal(op.value)
                case llvm.AddressOf() as op:
                    name = symbol(op.global_name)
                case llvm.Zero():
                    name = "null" if value.type == llvm.POINTER else "zeroinitializer"
                case llvm.Undef():
                    name = "undef"
                case llvm.Poison():
                    name = "poison"
                case _:
                    name = f"%v{len(self.names)}"
            self.names[value] = name
        return self.names[value]

    def _typed(self, value: Value) -> str:
        return f"{llvm_type(value.type)} {self._name(value)}"

    def _instruction(self, op: Operation) -> str | None:
        if isinstance(op, (llvm.Constant, llvm.AddressOf, llvm.Zero, llvm.Poison, llvm.Undef)):
            return None
        dialect, _, opcode = op.name.partition(".")
        op.require(
            dialect == "llvm" and not isinstance(op, Unregistered),
            "is not supported in 'llvm.func'",
        )
        intrinsic = opcode.removeprefix("intr.")
        operands = comma_separated(map(self._typed, op.operands))
        result = llvm_type(op.result.type) if op.results else "void"
        align = f", align {alignment}" if (alignment := getattr(op, "alignment", 0)) else ""
        match op:
            case llvm.Prefetch():
                name = "@llvm.prefetch.p0"
                self.intrinsics[name] = f"declare void {name}(ptr, i32, i32, i32)"
                hints = f"i32 {op.rw}, i32 {op.hint_level}, i32 {op.cache}"
                return f"call void {name}({operands}, {hints})"
            case llvm.MemMove():
                name = f"@llvm.memmove.p0.p0.{op.length.type}"
                self.intrinsics[name] = f"declare void {name}(ptr, ptr, {op.length.type}, i1)"
                return f"call void {name}({operands}, i1 {op.is_volatile})"
            case llvm.MaskedLoad() | llvm.MaskedStore():
                type = op.value.type
                name = f"@llvm.{intrinsic}.v{type.count}{type.element}.p0"
                types = comma_separated(llvm_type(operand.type) for operand in op.operands)
                self.intrinsics[name] = f"declare {result} {name}({types})"
                aligned = operands.replace("ptr ", f"ptr align {op.alignment} ", 1)
                return f"call {result} {name}({aligned})"
            case common.Uniform() if opcode.startswith("intr."):
                type = op.result.type
                name = f"@llvm.{intrinsic}.{f'v{type.count}' if type.rank else ''}{type.element}"
                self.intrinsics[name] = (
                    f"declare {result} {name}({comma_separated([result] * len(op.operands))})"
                )
                call = f"call {result} {name}({operands})"
                # LLVM would rewrite pow(8, x) as exp2(3 * x), which is hundreds of ulp out.
                return f"{call} nobuiltin" if isinstance(op, llvm.Pow) else call
            case llvm.Binary():
                may_contract = llvm.CONTRACT.items() <= op.attributes.items()
                if may_contract and isinstance(op, llvm.FloatBinary):
                    opcode += " contract"
                return f"{opcode} {self._typed(op.operands[0])}, {self._name(op.operands[1])}"
            case llvm.FCmp() | llvm.ICmp():
                return f"{opcode} {op.predicate} {self._typed(op.lhs)}, {self._name(op.rhs)}"
            case common.Conversion() | llvm.PtrToInt():
                return f"{opcode} {operands} to {result}"
            case llvm.Load():
                return f"load {result}, {operands}{align}"
            case llvm.Fence():
                return f"fence {op.ordering}"
            case llvm.GetElementPtr():
                constant = "" if op.indices else f", i64 {op.index}"
                return f"getelementptr {llvm_type(op.elem_type)}, {operands}{constant}"
            case llvm.Alloca():
                return f"alloca {llvm_type(op.elem_type)}, {operands}{align}"
            case llvm.ShuffleVector():
                mask = comma_separated(f"i32 {'poison' if lane < 0 else lane}" for lane in op.mask)
                return f"shufflevector {operands}, <{len(op.mask)} x i32> <{mask}>"
            case llvm.Call():
                return f"call {result} {symbol(op.callee)}({operands})"
            case llvm.Return():
                return f"ret {operands or 'void'}"
            case llvm.Branch():
                return f"br label %{self.labels[op.target]}"
            case llvm.CondBranch():
                return self._conditional_branch(op)
        return f"{opcode} {operands}{align}"

    def _conditional_branch(self, op: llvm.CondBranch) -> str:
        start = f"br {self._typed(op.condition)}, label %{self.labels[op.if_true]}"
        if op.if_true is not op.if_false:
            return f"{start}, label %{self.labels[op.if_false]}"
        detour = self._edge(op, 1)
        return f"{start}, label %{detour}\n{detour}:\n  br label %{self.labels[op.if_false]}"
