"""What compiled code calls, and what calls it.

The hooks of `toyc.dialects.abi` are written in LLVM IR, in two forms. `hosted.ll` runs inside
Python, and `standalone.ll` needs only the C library. Both use the allocator in `buffers.ll`,
which gets its memory from `blocks.ll`.
`arrays.ll` adds arguments and results to the hosted form, and `threads.ll` a pool of threads.
"""

import os


def runtime_text(*names: str) -> str:
    """The LLVM IR of some of those files."""
    texts = []
    for name in names:
        with open(os.path.join(os.path.dirname(__file__), f"{name}.ll"), encoding="utf-8") as file:
            texts.append(file.read())
    return "\n".join(texts)
