"""The ways in which a random program is compiled and run."""

import os
import random
from contextlib import ExitStack
from ctypes import c_int64
from typing import NamedTuple
from unittest.mock import patch

from llvmlite import binding

from toyc.backend import target
from toyc.driver.compilation import Compilation
from toyc.runtime import threads

# With these, arrays of a few dozen elements have many tiles, blocks and chunks.
MINIATURE = {
    "analysis.constants": {"_is_program": lambda op: False},
    "passes.loops.affine_block_sums": {"BLOCK": 64},
    "passes.loops.affine_loop_unroll_jam": {"SHORT_ROW": 7, "SMALL_MATRIX": 8},
    "passes.loops.affine_parallelize": {"GRAIN": 8, "ALIGNMENT": 4},
    "passes.loops.affine_super_vectorize": {"LONG": 16},
    "passes.loops.affine_prefetch": {"SMALL_BUFFER": 8},
    "passes.loops.affine_tile_columns": {"TILE": 128, "MIN_SLAB": 4, "MAX_SLABS": 4},
    "passes.tensors.toy_fuse_siblings": {"LARGE": 2},
    "passes.loops.products.cost_model": {
        "SMALL_CONSTANT": 4,
        "FEW_ROWS": 5,
        "PAGE": 128,
        "TILES_ALONG_A_DIAGONAL": 2,
        "LEAST_SIDE": 2,
        "TILE_ROWS": 12,
        "SHARE_OF_CACHE": 1 / 256,
        "DEPTH": 8,
        "LEAST_SLAB": 1,
    },
    "passes.loops.affine_tile_transposes": {"TILE_ROWS": 8, "TILE_COLUMNS": 16},
    "passes.loops.func_split": {"PART_SIZE": 60},
    "passes.loops.analysis.nests": {"SMALL_NEST": 8},
}


TARGETS = {"sse2": 2, "avx2": 4, "wide": 8}
"""The lanes of each. `wide` plans for AVX-512, and runs on whatever this processor has."""


class Setting(NamedTuple):
    optimise: bool
    known_sizes: bool
    checked: bool
    target: str
    threads: int
    miniature: bool

    @staticmethod
    def all_for(seed):
        """One for each target. Among them sizes are known and unknown, checked and not."""
        dice = random.Random(-seed)
        pick, often = dice.choice, [True, True, True, False]
        kinds = [(True, False), (False, False), (pick([True, False]), True)]
        return [
            Setting(pick(often), *kind, target, pick([1, 3]), pick(often))
            for kind, target in zip(dice.sample(kinds, 3), dice.sample([*TARGETS], 3), strict=True)
        ]

    @staticmethod
    def of(seed):
        return Setting.all_for(seed)[0]

    def compilation(self):
        compilation = Compilation(self.optimise, precision=None, checked=self.checked)
        compilation.context.assume_lanes(TARGETS[self.target])
        return compilation

    def applied(self):
        """For a `with` around compiling and running."""
        stack, pool_size = ExitStack(), c_int64.from_address(threads.pool()["toyrt.threads"])
        stack.callback(setattr, pool_size, "value", pool_size.value)
        pool_size.value = self.threads
        for name, constants in MINIATURE.items() if self.miniature else ():
            stack.enter_context(patch.multiple(f"toyc.{name}", **constants))
        if binding.get_host_cpu_features().get(self.target):
            stack.callback(_forget_the_target)
            stack.enter_context(patch.dict(os.environ, TOYC_TARGET=self.target))
            _forget_the_target()
        return stack


def _forget_the_target():
    for cached in (target.name_and_features, target.processor, target.machine):
        cached.cache_clear()
