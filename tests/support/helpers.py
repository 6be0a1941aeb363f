"""Ways to run the compiler and its judges from a test."""

import gc
import io
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import traceback
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from toyc import ToyError, pipeline
from toyc.driver.compilation import Compilation
from toyc.driver.entry_points import require_main
from toyc.frontend.entry import generate_entry
from toyc.frontend.library import TENSOR
from toyc.ir.text.printer import to_text
from toyc.ir.text.resources import MlirSource
from toyc.support.diagnostics import Source

ROOT = Path(__file__).parents[2]
SAMPLES = sorted((ROOT / "samples").glob("*.toy"))
IR_STAGES = list(pipeline.TABLE)
LLVM_TOOLS = os.environ.get("TOYC_LLVM_BIN", "/usr/lib/llvm-22/bin")
PATH = os.pathsep.join([str(Path(sys.executable).parent), LLVM_TOOLS, os.environ["PATH"]])


SOAKING = bool(os.environ.get("TOYC_SOAK"))


def some_of(items, turn):
    """Every other item, or all of them in `make soak`."""
    return items if SOAKING else items[turn % 2 :: 2]


def tool(name):
    path = shutil.which(name, path=PATH) or pytest.skip(f"{name} is not installed")
    if name.startswith(("lli", "mlir-")) and _llvm_version(path) < 22:
        pytest.skip(f"{name} is older than LLVM 22")
    return path


@cache
def _llvm_version(path):
    said = subprocess.check_output([path, "--version"], text=True)
    return int(re.search(r"LLVM version (\d+)", said)[1])


def shared(name):
    path = ROOT.parent / "shared" / name
    return path if path.exists() else pytest.skip(f"../shared/{name} is not there")


def command(name, *words, stdin="", env=(), **options):
    return subprocess.run(
        [tool(name), *map(str, words)],
        input=stdin,
        capture_output=True,
        text=isinstance(stdin, str),
        env={**os.environ, "PATH": PATH, **dict(env)},
        timeout=120,
        **options,
    )


def output_of(name, *words, **options):
    done = command(name, *words, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def main(body):
    return f"def main() {{\n{body}\n}}\n"


def printed(action):
    with redirect_stdout(io.StringIO()) as out:
        action()
    return out.getvalue()


def read(text, compilation):
    source = Source("test.toy", text)
    module = compilation.read_toy(source)
    require_main(module, source)
    return module


def run(text, optimise=True, precision=6, lanes=None):
    """What a Toy program prints."""
    compilation = Compilation(optimise, precision)
    if lanes:
        compilation.context.assume_lanes(lanes)
    return printed(lambda: compilation.run(read(text, compilation)))


def error_of(text, optimise=True):
    with pytest.raises(ToyError) as caught:
        run(text, optimise)
    return str(caught.value)


def lowered(text, stage, optimise=True):
    compilation = Compilation(optimise)
    module = read(text, compilation)
    compilation.lower(module, stage)
    return module


def exported(text, optimise=True):
    return Compilation(optimise).machine_code(lowered(text, "llvm", optimise), "standalone")


def entry_module(text, shapes, compilation):
    """The function `f` of a source, as the Python API compiles it."""
    library = compilation.check(Source("test.toy", text))
    function = library.functions["f"]
    kinds = {parameter.name.text: TENSOR for parameter in function.parameters}
    body, seen = function.reached, library.constants_seen_by(function)
    return generate_entry(library, function.location, kinds, shapes, body, constants=seen)[0]


def unknown_sizes(*arrays):
    return [tuple(1 if size == 1 else None for size in array.shape) for array in arrays]


def called(text, *arguments, optimise=True, known_sizes=False):
    """What the function `f` of a source returns, as a list of arrays."""
    arrays, compilation = [np.array(each, float) for each in arguments], Compilation(optimise)
    shapes = [each.shape for each in arrays] if known_sizes else unknown_sizes(*arrays)
    return compilation.link(entry_module(text, shapes, compilation)).function()(*arrays)


def parse_ir(text, allow_unregistered=False, compilation=None):
    """Only the compilation that has read the text knows that it must check it."""
    return (compilation or Compilation()).read_mlir(
        MlirSource("test.mlir", text), allow_unregistered
    )


def run_ir(text, optimise=True):
    compilation = Compilation(optimise)
    return printed(lambda: compilation.run(parse_ir(text, compilation=compilation)))


def through_mlir_opt(module, *passes):
    """Real MLIR does not know the toy dialect, so it gets the generic form while any is left."""
    has_toy = any(op.name.startswith("toy.") for op in module.walk())
    flags = ["--allow-unregistered-dialect"] * has_toy
    return output_of("mlir-opt", *flags, *passes, stdin=to_text(module, generic=has_toy))


def shown(value, spell="%f".__mod__):
    """What `print` must write, by the manual's rule."""

    def nested(array):
        if array.ndim == 1:
            return "".join(spell(float(x)) + " " for x in array)
        return "".join(nested(row) + "\n" for row in array)

    array = np.atleast_1d(np.asarray(value, dtype=float))
    return nested(array) + "\n" * (array.ndim == 1)


def literal(array):
    return str(np.asarray(array).tolist()).replace("inf", "1e999")


def run_lines(file, scratch):
    """Run each RUN line as LLVM's lit would, and give what went wrong."""
    for name in ("FileCheck", "not"):
        tool(name)
    lines = re.findall(r"^(?://|#) RUN: (.*)", file.read_text(), re.MULTILINE)
    assert lines, f"{file} has no RUN line"
    faults = []
    for line in lines:
        script = re.sub(r"toyc-ch(\d)", r"toyc --chapter=\1", line)
        script = script.replace("%s", shlex.quote(str(file))).replace("%t", str(scratch / "t"))
        done = command("bash", "-o", "pipefail", "-c", script)
        faults += [f"{script}\n{done.stderr}"] if done.returncode else []
    return faults


def transformed(text, *flags):
    """IR after some of our passes."""
    module = parse_ir(text)
    Compilation().run_passes(module, [pipeline.PASSES[flag] for flag in flags])
    return to_text(module)


def run_with_real_mlir(text):
    folder = Path(tool("mlir-runner")).resolve().parent.parent / "lib"
    library = ",".join(str(folder / f"libmlir_{each}runner_utils.so.22.1") for each in ("c_", ""))
    lowering = output_of(
        "mlir-opt",
        "--test-transform-dialect-erase-schedule",
        "--lower-vector-multi-reduction",
        "--lower-vector-mask",
        "--convert-elementwise-to-linalg",
        "--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops"
        " function-boundary-type-conversion=identity-layout-map",
        "--scf-forall-to-for",
        "--convert-linalg-to-loops",
        "--normalize-memrefs",
        "--remove-shape-constraints",
        "--canonicalize",
        "--memref-expand",
        "--convert-vector-to-scf",
        "--expand-strided-metadata",
        "--lower-affine",
        "--arith-expand",
        "--convert-math-to-funcs",
        "--convert-math-to-libm",
        "--convert-scf-to-cf",
        "--convert-vector-to-llvm",
        "--convert-ub-to-llvm",
        "--convert-to-llvm",
        "--reconcile-unrealized-casts",
        stdin=text,
    )
    flags = ["--entry-point-result=void", f"--shared-libs={library}"]
    return output_of("mlir-runner", *flags, stdin=lowering)


def run_counting_allocations(native, folder):
    """Link and run an exported program. Gives the process, and its counts of mallocs and frees."""
    (folder / "toy.o").write_bytes(native.object_code())
    counter = ROOT / "tests" / "support" / "count_allocations.c"
    output_of("cc", "toy.o", counter, "-lm", "-Wl,--wrap=malloc,--wrap=free", cwd=folder)
    done = command(str(folder / "a.out"))
    return done, *map(int, done.stderr.splitlines()[-1].split())


def with_ctrl_c():
    """For `preexec_fn`. A shell that starts the tests in the background has them ignore SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def in_a_child(action, *arguments):
    """The text that `action` gives, or else the signal that a crash or a hang ends with."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.default_int_handler)  # See `with_ctrl_c`.
        signal.alarm(60)
        gc.disable()
        try:
            with open(writing, "w") as pipe:
                pipe.write(action(*arguments))
            os._exit(0)
        finally:
            traceback.print_exc()
            os._exit(1)
    os.close(writing)
    with open(reading) as pipe:
        text, status = pipe.read(), os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return f"crash: status {status}\n" if status else text


@cache
def can_start_python():
    try:
        return subprocess.run([sys.executable, "-c", ""]).returncode == 0
    except OSError:
        return False


def needs_child_python():
    if not can_start_python():
        pytest.skip("Python cannot start another Python here, as under qemu")


def python(script, *arguments, **options):
    """What a script prints, in a new process of this interpreter."""
    needs_child_python()
    env = {**os.environ, **options.pop("env", {})}
    done = subprocess.run(
        [sys.executable, "-P", "-c", script, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=env,
        timeout=120,
        **options,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def remarks_on(module, compilation):
    """What the passes say of a module on its way to vectors."""
    compilation.context.remarks = []
    compilation.lower(module, "mlir-vector")
    return [remark.message for remark in compilation.context.remarks]


def remarks_on_ir(text):
    compilation = Compilation()
    return "\n".join(remarks_on(parse_ir(text, compilation=compilation), compilation))


def without_addresses(printed):
    return re.sub(r"base@ = \w+", "base@ = 0x0", printed)
