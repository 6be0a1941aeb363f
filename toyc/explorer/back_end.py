"""LLVM's part as listings, for the very code that the JIT would run."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from toyc.backend.translate import symbol, translate
from toyc.dialects import abi, func, llvm
from toyc.driver.compilation import Compilation
from toyc.explorer.listings import Line, Origins
from toyc.explorer.remarks import Said
from toyc.ir import Module, Operation
from toyc.support.diagnostics import Diagnostic

_DEBUG_HEADER = """
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "toy", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
"""


class Listing(NamedTuple):
    name: str
    purpose: str
    lines: list[Line]
    timed_as: str
    remarks: Sequence[Said] = ()


def listings_of(module: Module, origins: Origins, compilation: Compilation) -> Iterator[Listing]:
    """Both listings of LLVM IR are as LLVM prints them, so they differ only where it has worked."""
    from toyc.backend.native import NativeModule, mark_unknown_locations

    debug = _DebugInfo(module, origins)
    with compilation.step("translate"):
        text = translate(module, bound=True, annotate=debug.annotate)
    optimise = compilation.repays_llvm(module)
    native = NativeModule(text + _DEBUG_HEADER + "\n".join(debug.nodes), optimise, for_jit=False)
    lines = debug.of_llvm(native.as_parsed())
    yield Listing("llvm", "Print the llvm dialect as LLVM IR.", lines, "translate")
    if optimise:
        with compilation.step("optimise"):
            native.optimise(func.level_for_llvm(module))
        lines = debug.of_llvm(native.as_parsed())
    if compilation.optimise:
        cold = [
            _why_cold(each, module) for each in module.functions(llvm.Func) if each.optimize_none
        ]
        yield Listing("llvm-opt", "Run LLVM's own optimiser.", lines, "optimise", cold)
    mark_unknown_locations()
    with compilation.step("assemble"):
        assembly = native.assembly()
    yield Listing(
        "asm", "Choose instructions and registers.", debug.of_assembly(assembly), "assemble"
    )


def _why_cold(function: llvm.Func, module: Module) -> Said:
    if function.sym_name.startswith(abi.ENTRY):
        reason = "it only hands over arguments and results"
    elif func.SHORT in module.attributes:
        reason = "the whole program does too little to repay that"
    else:
        reason = "its own instructions run too seldom to repay that"
    message = f"@{function.sym_name} is left unoptimised, because {reason}"
    return Said(Diagnostic(message, function.location, "remark"), [function])


class _DebugInfo:
    """LLVM keeps debug locations through its passes. Each "line" here stands for some origins."""

    def __init__(self, module: Module, origins: Origins) -> None:
        self.origins_of = origins.of
        self.functions = {symbol(each.sym_name): each for each in module.functions(llvm.Func)}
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
        line = self.origins.setdefault(self.origins_of(op.location), len(self.origins))
        self.nodes.append(f"!{number} = !DILocation(line: {line}, scope: !{self.scope})")
        return f", !dbg !{number}"

    def of_llvm(self, text: str) -> list[Line]:
        known, lines = list(self.origins), []
        located = dict(re.findall(r"^!(\d+) = !DILocation\(line: (\d+)", text, re.MULTILINE))
        for line in text.splitlines():
            if line and not line.startswith(("!", ";", "target", "source_filename", "attributes")):
                mark = re.search(r",? !dbg !(\d+)", line)
                shown = re.sub(r",? !dbg !\d+| #\d+\b| +; preds = .*", "", line)
                lines.append(Line(shown, known[int(located.get(mark[1], 0)) if mark else 0]))
        starts = [k for k, line in enumerate(lines) if not re.match(r'[ }]|[^ ]+:$|"', line.text)]
        for start, end in pairwise([*starts, len(lines)]):
            if named := re.match(r'define .*?(@(?:"[^"]*"|[^(]+))', lines[start].text):
                function = self.functions.get(named[1])
                lines[start] = lines[start]._replace(op=function, length=end - start)
                lines[start] = lines[start]._replace(starts=named[1])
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
                name = f"@{line[:-1]}"
                lines.append(Line(line, starts=name if name in self.functions else ""))
        return lines
