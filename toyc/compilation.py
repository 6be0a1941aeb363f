"""One run of the compiler: its settings, its registry and the steps from source to machine code."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from time import perf_counter
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from toyc import forking, pipeline
from toyc.analysis.census import Census
from toyc.analysis.verifier import offender, verify
from toyc.backend.translate import translate
from toyc.context import Context
from toyc.diagnostics import MAX_ERRORS, Diagnostic, Location, Source, ToyError, suggestion
from toyc.dialects import abi, func, llvm, toy
from toyc.frontend import ast, checker, estimate, parser
from toyc.frontend.generator import generate
from toyc.frontend.library import Library
from toyc.ir.attributes import Dense
from toyc.ir.builtin import Function, Module
from toyc.ir.types import Shape
from toyc.pass_info import Pass
from toyc.placement import Placement
from toyc.plugins import Plugin, Plugins
from toyc.processor import Processor
from toyc.progress import Progress
from toyc.runtime.printing import DEFAULT_PRECISION
from toyc.runtime.standalone import with_runtime

if TYPE_CHECKING:
    from toyc.backend.native import NativeModule
    from toyc.runtime.host import Storage
    from toyc.runtime.hosted import ArrayFunction, WordFunction

Tree = list[ast.Definition]


READ_BY: WeakKeyDictionary[Module, Compilation] = WeakKeyDictionary()
"""For a module that Python code holds, the compilation whose plug-ins define its operations."""


def _host_processor() -> Processor:
    from toyc.backend import target

    return target.processor()


def _read_file(path: str, where: Location) -> toy.Constant:
    from toyc.runtime import npy

    array = npy.load(path, where)
    value = Dense(toy.tensor(*array.shape), array.astype(float, copy=False).tobytes())
    return toy.Constant(value=value, mask=array.dtype == bool)


class Compilation:
    """Only the steps that need the back end import it: loading LLVM outweighs a small compile."""

    verify_each = False
    """Whether the verifier runs after every pass."""

    def __init__(
        self,
        optimise: bool = True,
        precision: int | None = DEFAULT_PRECISION,
        plugins: Iterable[Plugin] = (),
        checked: bool = False,
    ) -> None:
        self.checked = checked
        """Whether the code tests its own subscripts, buffers and divisions."""
        self.optimise = optimise
        self.precision = precision
        self.chapter: int | None = None
        """The tutorial's chapter to behave as, if any."""
        self.disabled: set[str] = set()
        self._operations_read: set[str] = set()
        """The names of those in the MLIR that it has read. toyc has checked all that it makes."""
        self.context = Context(pipeline.toy_registry(), _host_processor, _read_file)
        self.plugins = Plugins(plugins, self.context.registry)
        self.warn: Callable[[Diagnostic], None] = lambda warning: None
        self.after_reading: Callable[[Module], None] | None = None
        self.after_pass: Callable[[Pass, Module], None] | None = None
        self.after_failure: Callable[[Pass, Module], None] | None = None
        self.after_step: Callable[[str, float], None] | None = None
        self.after_count: Callable[[int], None] | None = None
        """Is told how many operations LLVM is given to compile and run."""
        self._progress = Progress()

    def disable(self, flags: Iterable[str]) -> None:
        """Leave out some passes. It is a `ValueError` if programs cannot do without one."""
        passes = pipeline.by_flag(self.plugins.table)
        optional = [flag for flag, row in passes.items() if row.optional]
        for flag in flags:
            if flag not in optional:
                fault = "programs need" if flag in passes else "there is no pass named"
                raise ValueError(f"{fault} '{flag}'; the optional passes are {', '.join(optional)}")
            self.disabled.add(flag)

    def known_passes(self) -> dict[str, Pass]:
        return pipeline.PASSES | self.plugins.passes

    def pass_named(self, text: str) -> Pass:
        """`flag`, or `flag=options`. A fault is a `ValueError`."""
        known, (flag, _, options) = self.known_passes(), text.lstrip("-").partition("=")
        if flag not in known:
            raise ValueError(f"there is no pass named '{flag}'{suggestion(flag, known)}")
        found = known[flag].with_options(options)
        if found.lanes:
            self.context.assume_lanes(found.lanes)
        return found

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        start = perf_counter()
        with self._progress.of(name):
            yield
        if self.after_step:
            self.after_step(name, perf_counter() - start)

    def parse(self, source: Source) -> Tree:
        with self.step("parse"):
            return parser.parse(source)

    def check(self, source: Source, entry: str = "") -> Library:
        """Parse a source and check its names. `entry` is the function that will run, if known."""
        estimate.refuse_if_too_large(source, entry)
        definitions = self.parse(source)
        with self.step("check names"):
            library = checker.extended(Library(self.context.registry), definitions)
        self.report_warnings(library)
        return library

    def report_warnings(self, library: Library) -> None:
        discarded = [] if self.chapter else library.discarded  # The tutorial does not mind those.
        for warning in [*library.warnings, *discarded][:MAX_ERRORS]:
            self.warn(warning)

    def advance(self, source: Source, stage: str, is_mlir: bool = False) -> Tree | Module:
        """Take a source as far as it goes towards a stage: to its tree, or to a lowered module."""
        if stage == "ast":
            return self.parse(source)
        module = self.read_mlir(source) if is_mlir else self.read_toy(source)
        if self.after_reading:
            self.after_reading(module)
        # Toy's functions are generic until `main` calls them. IR can be lowered as it stands.
        is_library = is_mlir and stage in pipeline.TEXT_STAGES and not module.functions(toy.Func)
        if stage != "mlir" and not (is_library or (is_mlir and stage in pipeline.TABLE)):
            require_main(module, source)
        self.lower(module, stage)
        return module

    def read_toy(self, source: Source) -> Module:
        """A program, in the toy dialect."""
        return self.generate(self.check(source, "main"), source)

    def generate(self, library: Library, source: Source) -> Module:
        with self.step("generate"):
            module = generate(library, Location(source), is_program=True)
        if self.chapter in (2, 3):  # The tutorial makes functions private once it inlines them.
            for function in module.functions(Function):
                function.set_public(True)
        return module

    def read_mlir(self, source: Source, allow_unregistered: bool = False) -> Module:
        """IR of any stage, verified."""
        from toyc.ir.text.parser import parse_module

        with self.step("parse"):
            registry = pipeline.add_other_dialects(self.context.registry)
            module = parse_module(source, registry, allow_unregistered)
        with self.step("verify"):
            verify(module)
        self._operations_read.update(op.name for op in module.walk())
        return module

    def run_passes(
        self, module: Module, passes: Iterable[Pass], only_if_needed: bool = False
    ) -> None:
        census, placements = None, [Placement(*each) for each in self.plugins.rewrites]
        for each in passes:
            for placement in placements:
                placement.before(each.flag, module)
            with self.step(each.flag):
                if only_if_needed and each.needs:
                    census = census or Census(module)
                if not (census and each.needs) or each.needs(census):
                    self._run_or_report(each, module)
                    census = None
            if self.after_pass:
                self.after_pass(each, module)
        for placement in placements:
            for said in placement.warnings():
                self.warn(said)

    def _run_or_report(self, row: Pass, module: Module) -> None:
        try:
            self._run_pass(row, module)
        except ToyError:
            if self.after_failure:
                self.after_failure(row, module)
            raise

    def _run_pass(self, row: Pass, module: Module) -> None:
        if not row.is_built_in:
            self.verify(module)  # A fault that is there already is not its fault.
        with (
            self.plugins.running(f"the pass '{row.flag}'") if self.plugins.paths else nullcontext()
        ):
            row.run(module, self.context)
        # While there is a `toy.func`, the verifier may still find the user's own errors.
        is_watched = self.plugins.paths or self.verify_each
        if not row.is_built_in or (is_watched and not module.functions(toy.Func)):
            self._verify_after(row, module)
        elif self.verify_each:
            self.verify(module)

    def verify(self, module: Module) -> None:
        with self.plugins.running("verifying the IR"):
            verify(module)

    def _verify_after(self, done: Pass, module: Module) -> None:
        try:
            with self.plugins.running(f"verifying the IR after the pass '{done.flag}'"):
                verify(module)
        except ToyError as error:
            from toyc.ir.text.broken import surroundings

            fault = error.diagnostics[0]
            if error.__cause__ is None:  # Otherwise a plug-in's own verifier has crashed.
                fault.listing = ["The IR after the pass:", *surroundings(offender(module))]
            fault.message = f"the pass '{done.flag}' broke the IR: {fault.message}"
            raise

    def lower(self, module: Module, stage: str) -> None:
        if stage not in pipeline.TABLE:
            with self.step("load LLVM"):  # Now, or the first pass to need it would seem slow.
                self.context.lanes()
        self.run_passes(module, self.passes_to(stage), only_if_needed=True)

    def passes_to(self, stage: str) -> list[Pass]:
        chapter = self.chapter or pipeline.LAST_CHAPTER
        rows = pipeline.passes_to(stage, self.optimise, chapter, self.plugins.table)
        enabled = list(filter(self._is_enabled, rows))
        return pipeline.with_checks(enabled) if self.checked else enabled

    def _is_enabled(self, row: Pass) -> bool:
        if row.for_mlir_with:
            return any(name.startswith(row.for_mlir_with) for name in self._operations_read)
        return not (row.optional and row.flag in self.disabled)

    def listing(self, module: Module, stage: str) -> str:
        """Lower a module, and give a stage of the code that the JIT would run, as text."""
        self.lower(module, stage)
        return self.text_of(module, stage)

    def text_of(self, reached: Tree | Module, stage: str) -> str:
        """For what `advance` has given. LLVM's stages are those that the JIT would run."""
        if not isinstance(reached, Module):
            from toyc.frontend.dump import dump

            return dump(reached)
        if stage in pipeline.TABLE:
            return f"{reached}\n"
        native = self._native(translate(reached, bound=True), reached, for_jit=False)
        return native.text() if stage == "llvm" else native.assembly()

    def export(self, module: Module) -> NativeModule:
        """A module in the llvm dialect, as a program that stands alone."""
        assert self.precision is not None, "C cannot print as Python's repr does"
        with self.step("translate"):
            text = with_runtime(module, self.precision)
        return self._native(text, None, for_jit=False)

    def run(self, module: Module) -> None:
        """Lower a program all the way, and run it in this process."""
        with forking.COMPILING:
            self.lower(module, "jit")
        self.execute(module)

    def execute(self, module: Module) -> None:
        """Run a program that is in the llvm dialect."""
        with forking.COMPILING:
            code = self._object_code(module)
            with self.step("link"):
                from toyc.runtime import host, hosted

                program = hosted.as_program(code, host.Host(module, self.precision))
        with self.step("run"):
            program()

    def load(
        self,
        module: Module,
        shapes: Sequence[Shape],
        formats: str = "",
        but_not: Sequence[Shape] = (),
    ) -> ArrayFunction:
        """Lower a module all the way, and give its `main` as a function of arrays."""
        with forking.COMPILING:
            self.lower(module, "jit")
            code = self._object_code(module)
            with self.step("link"):
                from toyc.runtime import host, hosted

                return hosted.as_function(
                    code, host.Host(module, self.precision), shapes, formats, but_not
                )

    def load_exported(self, module: Module, variables: dict[str, Storage]) -> WordFunction:
        """The same for the function that is marked as exported."""
        with forking.COMPILING:
            self.lower(module, "jit")
            code = self._object_code(module)
            with self.step("link"):
                from toyc.runtime import host, hosted

                return hosted.as_exported(code, host.Host(module, self.precision, variables))

    def _object_code(self, module: Module) -> bytes:
        with self.step("translate"):
            text = translate(module, bound=True)
        if self.after_count:
            self.after_count(sum(len(each.walk()) - 1 for each in module.functions(llvm.Func)))
        native = self._native(text, module, for_jit=True)
        with self.step("LLVM code generation"):
            return native.object_code()

    def _native(self, text: str, module: Module | None, for_jit: bool) -> NativeModule:
        """The module says how much effort the text is worth. Without one, it gets all."""
        from toyc.backend.native import NativeModule

        is_cold = module and all(each.optimize_none for each in module.functions(llvm.Func))
        optimise = self.optimise and not (is_cold and for_jit)
        with self.step("LLVM parsing"):
            native = NativeModule(text, optimise, for_jit)
        if optimise:
            with self.step("LLVM optimisation"):
                native.optimise(thoroughly=module is None or func.THOROUGH in module.attributes)
        return native


def require_main(module: Module, source: Source) -> None:
    """A program that is run, or lowered to be run, starts at a `main` that takes nothing."""
    symbols = module.symbols()
    main, entry = symbols.get("main"), symbols.get(abi.ENTRY)
    if isinstance(entry, llvm.Func) and entry.blocks and entry.is_public:
        return  # It has been lowered already.
    if not isinstance(main, Function) or not main.blocks:
        raise ToyError("there is no function named 'main' to start from", Location(source))
    if main.function_type.inputs:
        raise ToyError("'main' must take no arguments", main.location)
    if isinstance(main, llvm.Func):
        message = f"a program in the llvm dialect starts at '@{abi.ENTRY}', as toyc lowers it"
        raise ToyError(message, main.location)
    main.set_public(True)
