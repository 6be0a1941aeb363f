"""Each stage as lines of text, each with the lines of the source that it came from."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from toyc.backend.translate import translate
from toyc.dialects import func, llvm
from toyc.driver.compilation import Compilation
from toyc.ir import Module, Operation
from toyc.ir.attributes import Dense
from toyc.ir.text.printer import Printer
from toyc.support.diagnostics import MAX_CALLS, Location, Source


class Line(NamedTuple):
    """`origins` are lines of the source. If `op` starts here, it is `length` lines long."""

    text: str
    origins: tuple[int, ...] = ()
    op: Operation | None = None
    length: int = 1


STARTS_FUNCTION = re.compile(r"\s*(\w+\.func|define) ")
MAX_LINES = 3000
_MAX_WIDTH = 400

_MAX_ELEMENTS = 24
_DEBUG_HEADER = """
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "toy", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
"""


def abridged(lines: Sequence[Line]) -> list[Line]:
    half = _MAX_WIDTH // 2
    kept = [
        line
        if len(line.text) <= _MAX_WIDTH
        else line._replace(text=f"{line.text[:half]} ... {line.text[-half:]}")
        for line in lines[:MAX_LINES]
    ]
    left_out = len(lines) - len(kept)
    return [*kept, Line(f"... and {left_out:,} more lines")] if left_out else kept


def origins(location: Location, source: Source) -> tuple[int, ...]:
    """Inlined code belongs to its own line, and to the line of each call that led to it."""
    frames = (frame for frame in islice(location.frames(), MAX_CALLS) if frame.source is source)
    return tuple(dict.fromkeys(frame.line for frame in frames))


def of_tree(text: str) -> list[Line]:
    found = ((line, re.search(r":(\d+):\d+$", line)) for line in text.splitlines())
    return [Line(line, (int(place[1]),) if place else ()) for line, place in found]


class _Abridged(Dense):
    def without_type(self) -> str:
        first = ", ".join(f"{self[i].value:g}" for i in range(3))
        return f"dense<{first}, ... {self.type.count:,} elements>"


class _MarkingPrinter(Printer):
    """Starts each operation with its number between NULs, which no printed string can hold."""

    def __init__(self) -> None:
        super().__init__(generic=False, locations=False)
        self.printed: list[tuple[Operation, int]] = []
        """Each operation, and the number of its lines."""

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
        self.printed.append((op, text.count("\n") + 1))
        return f"\0{len(self.printed) - 1}\0{text}"


def of_module(module: Module, source: Source) -> list[Line]:
    printer = _MarkingPrinter()

    def line(text: str) -> Line:
        if "\0" not in text:
            return Line(text)
        indent, number, rest = text.split("\0")
        op, length = printer.printed[int(number)]
        return Line(indent + rest, () if op is module else origins(op.location, source), op, length)

    return list(map(line, printer.operation(module).split("\n")))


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
        line = self.origins.setdefault(origins(op.location, self.source), len(self.origins))
        self.nodes.append(f"!{number} = !DILocation(line: {line}, scope: !{self.scope})")
        return f", !dbg !{number}"

    def of_llvm(self, text: str) -> list[Line]:
        known, lines = list(self.origins), []
        located = dict(re.findall(r"^!(\d+) = !DILocation\(line: (\d+)", text, re.MULTILINE))
        for line in text.splitlines():
            if line and not line.startswith(("!", ";", "target", "source_filename", "attributes")):
                mark = re.search(r",? !dbg !(\d+)", line)
                shown = line.replace(mark[0], "") if mark else line
                lines.append(Line(shown, known[int(located.get(mark[1], 0)) if mark else 0]))
        return lines

    def of_assembly(self, text: str) -> list[Line]:
        known, lines = list(self.origins), []
        current: tuple[int, ...] = ()
        for line in re.split(r"\t\.section\t\S*debug", text)[0].splitlines():
            if directive := re.match(r"\s*\.loc\s+\d+\s+(\d+)", line):
                current = known[int(directive[1])]
            elif re.match(r"\t[a-z]|\t\.(quad|long)", line):
                lines.append(Line(line.expandtabs(4), () if line.startswith("\t.") else current))
            elif line.endswith(":") and not line.startswith((".Ltmp", ".Lfunc")):
                lines.append(Line(line))
        return lines


def of_back_end(
    module: Module, source: Source, compilation: Compilation
) -> Iterator[tuple[str, str, list[Line], str]]:
    """The name, purpose, lines and timed step of each, for the code that the JIT would run."""
    from toyc.backend.native import NativeModule, mark_unknown_locations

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
    mark_unknown_locations()
    with compilation.step("assemble"):
        assembly = native.assembly()
    yield "asm", "Choose instructions and registers.", debug.of_assembly(assembly), "assemble"
