"""Each stage as lines of text, each with the lines of the source that it came from."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from toyc.backend.translate import translate
from toyc.compilation import Compilation
from toyc.diagnostics import MAX_CALLS, Location, Source
from toyc.dialects import func, llvm
from toyc.ir.attributes import Dense
from toyc.ir.builtin import Module
from toyc.ir.core import Operation
from toyc.ir.text.printer import Printer

Line = tuple[str, tuple[int, ...]]

_MAX_ELEMENTS = 24
_DEBUG_HEADER = """
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "toy", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
"""


def _origins(location: Location, source: Source) -> tuple[int, ...]:
    """Inlined code belongs to its own line, and to the line of each call that led to it."""
    frames = (frame for frame in islice(location.frames(), MAX_CALLS) if frame.source is source)
    return tuple(dict.fromkeys(frame.line for frame in frames))


def of_tree(text: str) -> list[Line]:
    found = ((line, re.search(r":(\d+):\d+$", line)) for line in text.splitlines())
    return [(line, (int(place[1]),) if place else ()) for line, place in found]


class _Abridged(Dense):
    def without_type(self) -> str:
        first = ", ".join(f"{self[i].value:g}" for i in range(3))
        return f"dense<{first}, ... {self.type.count:,} elements>"


class _MarkingPrinter(Printer):
    """Starts each operation with its origins between NULs, which no printed string can hold."""

    def __init__(self, source: Source) -> None:
        super().__init__(generic=False, locations=False)
        self.source = source

    def operation(self, op: Operation) -> str:
        whole = op.attributes
        op.attributes = {
            name: _Abridged(value.type, value.data)
            if isinstance(value, Dense)
            and value.resource is None
            and len(value.data) > _MAX_ELEMENTS * value.element.bytes
            else value
            for name, value in whole.items()
        }
        text, op.attributes = super().operation(op), whole
        origins = () if isinstance(op, Module) else _origins(op.location, self.source)
        return f"\0{' '.join(map(str, origins))}\0{text}"


def of_module(module: Module, source: Source) -> list[Line]:
    rows = (line.split("\0") for line in _MarkingPrinter(source).operation(module).split("\n"))
    return [("".join(row[::2]), tuple(map(int, "".join(row[1::2]).split()))) for row in rows]


class _DebugInfo:
    """LLVM keeps debug locations through its passes. Each "line" here stands for some origins."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.origins: dict[tuple[int, ...], int] = {(): 0}
        self.nodes: list[str] = []
        self.scope = 0

    def annotate(self, op: Operation) -> str:
        number = len(self.nodes) + 4
        if isinstance(op, llvm.Func):
            self.scope = number
            details = 'name: "f", spFlags: DISPFlagDefinition, unit: !0, file: !1, type: !3'
            self.nodes.append(f"!{number} = distinct !DISubprogram({details})")
            return f" !dbg !{number}"
        line = self.origins.setdefault(_origins(op.location, self.source), len(self.origins))
        self.nodes.append(f"!{number} = !DILocation(line: {line}, scope: !{self.scope})")
        return f", !dbg !{number}"

    def of_llvm(self, text: str) -> list[Line]:
        origins, lines = list(self.origins), []
        located = dict(re.findall(r"^!(\d+) = !DILocation\(line: (\d+)", text, re.MULTILINE))
        for line in text.splitlines():
            if line and not line.startswith(("!", ";", "target", "source_filename", "attributes")):
                mark = re.search(r",? !dbg !(\d+)", line)
                shown = line.replace(mark[0], "") if mark else line
                lines.append((shown, origins[int(located.get(mark[1], 0)) if mark else 0]))
        return lines

    def of_assembly(self, text: str) -> list[Line]:
        origins, lines = list(self.origins), []
        current: tuple[int, ...] = ()
        for line in re.split(r"\t\.section\t\S*debug", text)[0].splitlines():
            if directive := re.match(r"\s*\.loc\s+\d+\s+(\d+)", line):
                current = origins[int(directive[1])]
            elif re.match(r"\t[a-z]|\t\.(quad|long)", line):
                lines.append((line.expandtabs(4), () if line.startswith("\t.") else current))
            elif line.endswith(":") and not line.startswith((".Ltmp", ".Lfunc")):
                lines.append((line, ()))
        return lines


def of_back_end(
    module: Module, source: Source, compilation: Compilation
) -> Iterator[tuple[str, str, list[Line], str]]:
    """The name, purpose, lines and timed step of each, for the code that the JIT would run."""
    from toyc.backend.native import NativeModule

    debug = _DebugInfo(source)
    with compilation.step("translate"):
        text = translate(module, bound=True, annotate=debug.annotate)
    text += _DEBUG_HEADER + "\n".join(debug.nodes)
    yield "llvm", "Print the llvm dialect as LLVM IR.", debug.of_llvm(text), "translate"
    native = NativeModule(text, compilation.optimise, for_jit=False)
    if compilation.optimise:
        with compilation.step("optimise"):
            native.optimise(func.THOROUGH in module.attributes)
        yield "llvm-opt", "Run LLVM's own optimiser.", debug.of_llvm(native.text()), "optimise"
    with compilation.step("assemble"):
        assembly = native.assembly()
    yield "asm", "Choose instructions and registers.", debug.of_assembly(assembly), "assemble"
