"""The whole compiler on one page: `python examples/whole_compiler.py FILE`.

These are the passes that a Toy program cannot do without. `toyc` itself runs the same ones, from
the table in `toyc/pipeline.py`. Its other rows optimise, or serve `grad`, `load` and other people's
MLIR. Put `print(module)` after any line to see what has become of the program.
"""

import sys
from pathlib import Path

from toyc.driver.compilation import Compilation
from toyc.passes.buffers import one_shot_bufferize, toy_group, toy_outline_kernels, toy_to_affine
from toyc.passes.common import canonicalize
from toyc.passes.llvm import convert_scf_to_cf, convert_to_llvm, lower_affine
from toyc.passes.tensors import toy_to_func
from toyc.passes.tensors.checks import toy_insert_checks
from toyc.passes.toy import inline, toy_shape_inference
from toyc.support.diagnostics import Source


def main(path: str) -> None:
    compilation = Compilation(optimise=False)
    context = compilation.context

    # PLY parses the text. Each function becomes a `toy.func`, which takes tensors of any shape.
    module = compilation.read_toy(Source(path, Path(path).read_text(encoding="utf-8")))

    # Each call becomes a copy of its function, so that the copy can have shapes of its own.
    inline.run(module, context)
    # Simple rewrites: transposes cancel, constants are reshaped, and structs come apart.
    canonicalize.run(module, context)
    # Each operation gets the shape that follows from its operands.
    toy_shape_inference.run(module, context)

    # Nothing is generic now, so `toy.func` becomes MLIR's ordinary `func.func`.
    toy_to_func.run(module, context)
    # What the shapes cannot prove is tested while running, such as a subscript being in range.
    toy_insert_checks.run(module, context)

    # Each operation that computes gets a group of its own. Fusion would put several in one.
    toy_group.run(module, context)
    # Tensors get buffers, which are freed after their last use. Large constants become globals.
    one_shot_bufferize.run(module, context)
    # An affine loop needs bounds that are fixed in its function, so some groups get a function.
    toy_outline_kernels.run(module, context)
    # Each group becomes a nest of affine loops. For `max` that holds a `cmpf` and a `select`.
    toy_to_affine.run(module, context)

    # Affine bounds and subscripts become integer arithmetic, and the loops `scf.for`.
    lower_affine.run(module, context)
    # Loops and `if`s become blocks, with branches between them.
    convert_scf_to_cf.run(module, context)
    # Buffers become pointers, and each operation one or more of LLVM's instructions.
    convert_to_llvm.run(module, context)

    # llvmlite compiles that to machine code, which is linked into this process and called.
    compilation.run(module)


if __name__ == "__main__":
    main(sys.argv[1])
