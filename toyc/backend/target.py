"""This machine, as LLVM sees it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from llvmlite import binding

from toyc.support import forking
from toyc.support.diagnostics import ToyError
from toyc.support.processor import Processor

# Any thread may take this lock at any time, by dropping an object of LLVM's.
forking.hold_across_fork(binding.ffi.lib._lock)

HAS_JIT_LINK = os.name != "nt"
"""LLVM's newer linker keeps code and data together, which Arm needs. Windows has only the older."""

_LEVELS = {"sse2": ("x86-64", ("sse2",)), "avx2": ("x86-64-v3", ("sse2", "avx", "avx2", "fma"))}
"""What `TOYC_TARGET` may name: LLVM's name for the processor, and the features that matter here."""


@cache
def name_and_features() -> tuple[str, dict[str, bool]]:
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    host, wanted = binding.get_host_cpu_features(), os.environ.get("TOYC_TARGET")
    if not wanted:
        return binding.get_host_cpu_name(), dict(host)
    if wanted not in _LEVELS:
        raise ToyError(f"TOYC_TARGET must be {' or '.join(_LEVELS)}, not '{wanted}'")
    name, features = _LEVELS[wanted]
    if not all(map(host.get, features)):
        raise ToyError(f"TOYC_TARGET is {wanted}, which this processor does not have")
    return name, dict.fromkeys(features, True)


@cache
def processor() -> Processor:
    return describe(binding.get_process_triple(), name_and_features()[1])


def describe(triple: str, features: Mapping[str, bool]) -> Processor:
    """Each architecture has its own names for features, and leaves out those that it always has."""
    architecture = triple.partition("-")[0]
    if architecture in ("aarch64", "arm64"):
        return Processor(lanes=2, registers=32, has_fma=True)  # NEON
    if architecture == "x86_64":
        lanes = 8 if features.get("avx512f") else 4 if features.get("avx") else 2
        is_amd = features.get("sse4a", False)  # Intel has never had those instructions.
        return Processor.x86(lanes, features.get("fma", False))._replace(foresees_bands=is_amd)
    return Processor(lanes=2, registers=16, has_fma=False)  # LLVM can make do with any processor.


@cache
def machine(optimise: bool, for_jit: bool) -> Any:
    """Position-independent code reaches what is far away through tables that the linker builds.

    The older linker builds none, so for it the code must hold whole addresses.
    """
    name, features = name_and_features()
    holds_addresses = for_jit and not HAS_JIT_LINK
    return binding.Target.from_triple(binding.get_process_triple()).create_target_machine(
        cpu=name,
        features=",".join(("+" if has else "-") + feature for feature, has in features.items()),
        opt=int(optimise),
        reloc="default" if holds_addresses else "pic",
        codemodel="jitdefault" if holds_addresses else "small",
    )
