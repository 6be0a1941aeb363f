"""One run of the compiler: from text to a module, through the passes, to machine code.

    compilation = Compilation()
    module = compilation.read_toy(source)     # The front end.
    compilation.lower(module, "mlir-llvm")    # The passes of `pipeline.py`, up to a stage.
    compilation.run(module)                   # LLVM, the linker, and `main`.

What only some runs need is imported where it is met. Loading LLVM alone takes longer than compiling
a small program.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import pairwise
from time import perf_counter
from typing import TYPE_CHECKING, Literal
from weakref import WeakKeyDictionary

from toyc import pipeline
from toyc.backend.translate import translate
from toyc.dialects import func, llvm, toy
from toyc.dialects.abi import DEFAULT_PRECISION
from toyc.driver.entry_points import is_library, is_lowered, make_main, require_main
from toyc.frontend import ast, checker, parser
from toyc.frontend.generator import generate
from toyc.frontend.library import Library
from toyc.ir import Function, Module
from toyc.ir.attributes import Dense
from toyc.ir.registry import Registry
from toyc.passes.context import Context
from toyc.passes.table_row import Census, Pass
from toyc.support import forking
from toyc.support.diagnostics import MAX_ERRORS, Diagnostic, Location, Source, ToyError, suggestion
from toyc.support.progress import Progress

if TYPE_CHECKING:
    from toyc.backend.native import NativeModule
    from toyc.driver.cache.cache import Cache
    from toyc.driver.plugins import Plugin, Plugins
    from toyc.passes.transform.script import Script
    from toyc.runtime.host import Storage
    from toyc.runtime.hosted import Linked
    from toyc.runtime.image import Image
    from toyc.runtime.shared_libraries import SharedLibraries
    from toyc.support.processor import Processor

Tree = list[ast.Definition]
Path = str | os.PathLike[str]

READ_BY: WeakKeyDictionary[Module, Compilation] = WeakKeyDictionary()
"""For a module that Python code holds, the compilation whose plug-ins define its operations."""


class Observer:
    """Is told what a compilation does. Timing, dumps, the explorer and bisection are observers."""

    @property
    def needs_the_passes(self) -> bool:
        """Then no code comes from the cache. Nor does any go there: observers may change it."""
        return type(self) is not Observer

    def after_reading(self, module: Module) -> None:
        """No pass has run on the module yet."""

    def after_pass(self, row: Pass, module: Module) -> None:
        """A pass has run. One that was not needed is not reported."""

    def after_failure(self, row: Pass, module: Module) -> None:
        """A pass has raised an error, and left the module as it is."""

    def after_step(self, name: str, seconds: float) -> None:
        """A pass, or a step of the front end or the back end, has taken so long."""

    def before_llvm(self, module: Module) -> None:
        """The JIT is about to compile this module, which is in the llvm dialect."""


class Compilation:
    verify_each = False
    """Whether the verifier runs after every pass."""

    def __init__(
        self,
        optimise: bool = True,
        precision: int | None = DEFAULT_PRECISION,
        plugins: Iterable[Plugin] = (),
        checked: bool = False,
        cache: Path | None = None,
        shared_libs: Iterable[Path] = (),
    ) -> None:
        self.optimise = optimise
        self.precision = precision
        self.checked = checked
        """Whether the code that the passes have made tests itself while it runs."""
        self.chapter: int | None = None
        """The tutorial's chapter to behave as, if any."""
        self.disabled: set[str] = set()
        self.context = Context(Registry(*toy.MODULES), _host_processor, _read_file, self._run_named)
        self.context.warn = lambda said: self.warn(said)
        self.observer = Observer()
        self.entry = "main"
        """The function of an MLIR module at which the program starts."""
        self.early_script: Script | None = None
        """One for the module as it is written. `context.script` is one for the loop passes."""
        self.warn: Callable[[Diagnostic], None] = lambda warning: None
        self.exports: Sequence[str] = ()
        """The signatures with which Toy's functions become a library."""
        plugins = list(plugins)
        self.cache: Cache | None = None
        if folder := cache or os.environ.get("TOYC_CACHE"):
            from toyc.driver.cache.cache import Cache

            self.cache = Cache(folder, plugins)
        self.libraries: SharedLibraries | None = None
        if shared_libs := list(shared_libs):
            from toyc.runtime.shared_libraries import SharedLibraries

            self.libraries = SharedLibraries(shared_libs)
        self.plugins: Plugins | None = None
        if plugins:
            from toyc.driver.plugins import Plugins

            self.plugins = Plugins(plugins, self.context.registry)
        self.table = self.plugins.table if self.plugins else pipeline.TABLE
        self._operations_read: set[str] = set()
        """The names of the operations that have arrived as MLIR, and so are not yet checked."""
        self._progress = Progress()

    @property
    def portable_plugins(self) -> tuple[Plugin, ...]:
        """The plug-ins, as another compilation or another process can take them."""
        return tuple(self.plugins.portable) if self.plugins else ()

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        start = perf_counter()
        with self._progress.of(name):
            yield
        self.observer.after_step(name, perf_counter() - start)

    # From text to a module.

    def parse(self, source: Source, entry: str = "") -> Tree:
        """`entry` is the function that will run, if that is known."""
        with self.step("parse"):
            return parser.parse(source, entry)

    def check(self, source: Source, entry: str = "") -> Library:
        """Parse a source, and check its names."""
        definitions = self.parse(source, entry)
        with self.step("check names"):
            library = checker.extended(Library(self.context.registry), definitions)
        self.report_warnings(library)
        return library

    def report_warnings(self, library: Library) -> None:
        discarded = [] if self.chapter else library.discarded  # The tutorial does not mind those.
        for warning in [*library.warnings, *discarded][:MAX_ERRORS]:
            self.warn(warning)

    def generate(self, library: Library, source: Source) -> Module:
        with self.step("generate"):
            module = generate(library, Location(source), is_program=True)
        if self.chapter in (2, 3):  # The tutorial makes functions private once it inlines them.
            for function in module.functions(Function):
                function.set_public(True)
        return module

    def read_toy(self, source: Source) -> Module:
        """A program or a library, in the toy dialect."""
        if self.exports:
            from toyc.driver.exports import generate_exports

            return generate_exports(self.check(source), self.exports, Location(source))
        return self.generate(self.check(source, "main"), source)

    def read_mlir(self, source: Source, allow_unregistered: bool = False) -> Module:
        """IR of any stage, verified."""
        from toyc.dialects.everything import with_every_dialect
        from toyc.ir.text.parser import parse_module

        with self.step("parse"):
            registry = with_every_dialect(self.context.registry)
            module = parse_module(source, registry, allow_unregistered)
        with self.step("verify"):
            self.verify(module)
        self._operations_read.update(op.name for op in module.walk())
        return module

    def read(self, source: Source) -> Module:
        """A program, with the script that is to transform it, and with its start named `main`."""
        module = self.read_mlir(source) if source.is_mlir else self.read_toy(source)
        if self.early_script:
            self.early_script.embed_in(module)
            self._operations_read.add("transform.named_sequence")
        if self.entry != "main":
            make_main(module, self.entry, source)
        return module

    def advance(self, source: Source, stage: str) -> Tree | Module:
        """Take a source as far as it goes towards a stage: to its tree, or to a lowered module."""
        if stage == "ast":
            return self.parse(source)
        module = self.read_for(source, stage)
        self.lower(module, stage)
        return module

    def read_for(self, source: Source, stage: str) -> Module:
        """A module that has what it takes to be lowered to a stage."""
        module = self.read(source)
        is_typed = source.is_mlir or bool(self.exports)
        if stage != "jit" and (self.exports or (is_typed and is_library(module))):
            if stage in ("mlir-llvm", "llvm", "asm", "obj"):
                from toyc.driver.exports import mark_for_c

                mark_for_c(module, strictly=stage == "obj")
        elif stage != "mlir" and not (is_typed and stage in pipeline.TABLE):
            require_main(module, source, could_export=stage != "jit" and not source.is_mlir)
        self.observer.after_reading(module)
        return module

    # The passes.

    def known_passes(self) -> dict[str, Pass]:
        return pipeline.PASSES | (self.plugins.passes if self.plugins else {})

    def pass_named(self, text: str) -> Pass:
        """`flag`, or `flag=options`. A fault is a `ValueError`."""
        known, (flag, _, options) = self.known_passes(), text.lstrip("-").partition("=")
        if flag not in known:
            raise ValueError(f"there is no pass named '{flag}'{suggestion(flag, known)}")
        found = known[flag].with_options(options)
        if found.lanes:
            self.context.assume_lanes(found.lanes)
        return found

    def disable(self, flags: Iterable[str]) -> None:
        """Leave out some passes. It is a `ValueError` if programs cannot do without one."""
        passes = pipeline.by_flag(self.table)
        optional = [flag for flag, row in passes.items() if row.optional]
        for flag in flags:
            if flag not in optional:
                fault = "programs need" if flag in passes else "there is no pass named"
                raise ValueError(f"{fault} '{flag}'; the optional passes are {', '.join(optional)}")
            self.disabled.add(flag)

    def passes_to(self, stage: str) -> list[Pass]:
        chapter = self.chapter or pipeline.LAST_CHAPTER
        rows = pipeline.passes_to(stage, self.optimise, chapter, self.table)
        enabled = list(filter(self._is_enabled, rows))
        return pipeline.with_checks(enabled) if self.checked else enabled

    def _is_enabled(self, row: Pass) -> bool:
        if (row.takes_steps and self.context.script) or (
            row.optional and row.flag in self.disabled
        ):
            return False
        starts = row.for_mlir_with
        return not starts or any(name.startswith(starts) for name in self._operations_read)

    def lower(self, module: Module, stage: str) -> None:
        """Run those passes on the way to a stage for which the module holds something to do."""
        if stage not in pipeline.TABLE:
            with self.step("load LLVM"):  # Now, or the first pass to need it would seem slow.
                self.context.lanes()
        self.run_passes(module, self.passes_to(stage), only_if_needed=True)

    def run_passes(
        self, module: Module, passes: Iterable[Pass], only_if_needed: bool = False
    ) -> None:
        census = Census(module)
        placements = self.plugins.new_placements() if self.plugins else []
        for row, following in pairwise([*passes, None]):
            assert row
            for placement in placements:
                placement.before(row.flag, module)
            if row is pipeline.SCHEDULE and not self.context.script:
                if self.context.record:
                    self.context.record.begin(module)
            elif not only_if_needed or row.is_needed(census):
                self._run_pass(row, module)
                # The cost models all need a long loop, and none of them removes the last one.
                if not (row.takes_steps and following and following.takes_steps):
                    census = Census(module)
        for placement in placements:
            for warning in placement.warnings():
                self.warn(warning)

    def use_script(self, script: Script) -> None:
        """For all that is compiled from now on."""
        if script.is_early:
            self.early_script = script
        else:
            self.context.script = script

    def _run_named(self, text: str, module: Module) -> None:
        self._run_pass(self.pass_named(text), module)

    def schedule_of(self, module: Module, signature: str = "") -> str:
        """Lower a module past the loop passes, and give the steps that they take as a script."""
        from toyc.passes.transform.record import Record

        script, record = self.context.script, Record(signature)
        self.context.record = record
        try:
            self.lower(module, "mlir-vector")
        finally:
            self.context.record = None
        return script.source.text if script else record.text()

    def _run_pass(self, row: Pass, module: Module) -> None:
        try:
            with self.step(row.flag):
                if not row.is_built_in:
                    self.verify(module)  # A fault that is there already is not the plug-in's.
                with self._with_plugins(f"the pass '{row.flag}'"):
                    row.run(module, self.context)
                if self.verify_each or self.plugins or not row.is_built_in:
                    self._verify_after(row, module)
        except ToyError:
            self.observer.after_failure(row, module)
            raise
        self.observer.after_pass(row, module)

    def verify(self, module: Module, activity: str = "verifying the IR") -> None:
        from toyc.ir.verifier import verify

        with self._with_plugins(activity):
            verify(module)

    def _verify_after(self, row: Pass, module: Module) -> None:
        """Blame a pass for what the verifier finds."""
        if row.is_built_in and module.functions(toy.Func):
            # Until shapes are inferred, the verifier may still find the user's own errors.
            return self.verify(module) if self.verify_each else None
        try:
            self.verify(module, f"verifying the IR after the pass '{row.flag}'")
        except ToyError as error:
            from toyc.ir.text.broken import surroundings
            from toyc.ir.verifier import offender

            fault = error.diagnostics[0]
            if error.__cause__ is None:  # Otherwise a plug-in's own verifier has crashed.
                fault.listing = ["The IR after the pass:", *surroundings(offender(module))]
            fault.message = f"the pass '{row.flag}' broke the IR: {fault.message}"
            raise

    def _with_plugins(self, activity: str) -> AbstractContextManager[None]:
        """For whatever may call a plug-in's code, so that an exception is blamed on its line."""
        return self.plugins.running(activity) if self.plugins else nullcontext()

    # From the llvm dialect to machine code.

    def machine_code(
        self,
        module: Module,
        purpose: Literal["jit", "listing", "standalone"],
        tags: Mapping[str, str] = {},
    ) -> NativeModule:
        """Hand a module of the llvm dialect to LLVM.

        A listing is the JIT's code, to be read. A standalone program brings its own runtime.
        """
        from toyc.backend.native import NativeModule

        with self.step("translate"):
            if purpose == "standalone":
                from toyc.runtime.standalone import with_runtime

                assert self.precision is not None, "C cannot print as Python's repr does"
                text = with_runtime(module, self.precision, tags)
            else:
                text = translate(module, bound=True)
        optimise = self.repays_llvm(module) if purpose == "jit" else self.optimise
        with self.step("LLVM parsing"):
            native = NativeModule(text, optimise, for_jit=purpose == "jit")
        if optimise:
            with self.step("LLVM optimisation"):
                native.optimise(2 if purpose == "standalone" else func.level_for_llvm(module))
        return native

    def repays_llvm(self, module: Module) -> bool:
        """Whether the JIT has LLVM optimise a module of the llvm dialect at all."""
        return self.optimise and not all(f.optimize_none for f in module.functions(llvm.Func))

    def image_of(self, module: Module) -> Image:
        """Lower a module, unless that has been done, and give its object code."""
        from toyc.runtime.image import image_of

        if not is_lowered(module):
            self.lower(module, "jit")
        self.observer.before_llvm(module)
        native = self.machine_code(module, "jit")
        with self.step("LLVM code generation"):
            return image_of(module, native.object_code())

    def exported(self, module: Module, stage: str) -> str | bytes:
        """A module of the llvm dialect with its runtime, as `llvm`, `asm` or `obj`."""
        from toyc.backend.large_constants import LargeConstants

        if stage == "llvm":
            return self.machine_code(module, "standalone").text()
        constants = LargeConstants(module)
        native = self.machine_code(module, "standalone", constants.tags)
        with self.step("LLVM code generation"):
            if stage == "asm":
                return constants.into_assembly(native.assembly())
            return constants.into_object(native.object_code())

    def link(self, module: Module, variables: dict[str, Storage] | None = None) -> Linked:
        """Compile a module, or find it in the cache, and load its code into this process.

        Modules that are given the same `variables` share the globals that can change.
        """
        with forking.COMPILING:
            cache = None if self.observer.needs_the_passes else self.cache
            image = cache.image_of(module, self) if cache else self.image_of(module)
            with self.step("link"):
                from toyc.runtime.host import Host
                from toyc.runtime.hosted import Linked

                return Linked(image, Host(image, self.precision, variables), self.libraries)

    def run(self, module: Module) -> None:
        program = self.link(module)
        with self.step("run"):
            program.run()

    def listing(self, module: Module, stage: str) -> str:
        """Lower a module, and give a stage of the code that the JIT would run, as text."""
        self.lower(module, stage)
        return self.text_of(module, stage)

    def text_of(self, reached: Tree | Module, stage: str) -> str:
        """What `advance` has given, as text."""
        if not isinstance(reached, Module):
            from toyc.frontend.dump import dump

            return dump(reached)
        if stage in pipeline.TABLE:
            return f"{reached}\n"
        native = self.machine_code(reached, "listing")
        return native.text() if stage == "llvm" else native.assembly()


def _host_processor() -> Processor:
    from toyc.backend import target

    return target.processor()


def _read_file(path: str, where: Location) -> toy.Constant:
    from toyc.runtime import npy

    array = npy.load(path, where)
    value = Dense(toy.tensor(*array.shape), array.astype(float, copy=False).tobytes())
    return toy.Constant(value=value, mask=array.dtype == bool)
