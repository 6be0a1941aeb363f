"""This machine, as LLVM sees it: optimises LLVM IR and turns it into assembly or object code."""

from __future__ import annotations

import os
from functools import cache
from typing import Any

from llvmlite import binding
from llvmlite.binding.newpassmanagers import NewPassManager

from toyc.diagnostics import ToyError

_LEVELS = {"sse2": ("x86-64", ("sse2",)), "avx2": ("x86-64-v3", ("sse2", "avx", "avx2", "fma"))}
"""What `TOYC_TARGET` may name: LLVM's name for the processor, and the features that matter here."""


@cache
def _processor() -> tuple[str, dict[str, bool]]:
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


def lanes() -> int:
    """How many f64 one vector register holds."""
    features = _processor()[1]
    return 8 if features.get("avx512f") else 4 if features.get("avx") else 2


def has_fma() -> bool:
    return _processor()[1].get("fma", False)


@cache
def machine(optimise: bool, for_jit: bool) -> Any:
    """JIT code may lie any distance from its data. Exported code must link into any executable."""
    name, features = _processor()
    return binding.Target.from_default_triple().create_target_machine(
        cpu=name,
        features=",".join("-+"[has] + feature for feature, has in features.items()),
        opt=int(optimise),
        reloc="default" if for_jit else "pic",
        codemodel="jitdefault" if for_jit else "small",
    )


class NativeModule:
    """LLVM's own form of a module. It has a context of its own, so that dropping it frees all."""

    def __init__(self, text: str, optimise: bool, for_jit: bool) -> None:
        self._machine = machine(optimise, for_jit)
        heading = f'target datalayout = "{self._machine.target_data}"\n'
        heading += f'target triple = "{self._machine.triple}"\n\n'
        self._text: str | None = heading + text
        try:
            self._module = binding.parse_assembly(self._text, binding.create_context())
            self._module.verify()  # LLVM would abort the process on what this reports.
        except RuntimeError as error:  # Only a hand-written llvm dialect gets this far.
            raise ToyError(f"LLVM rejects this module: {' '.join(str(error).split())}") from None
        self._module.name = "toy"

    def optimise(self, thoroughly: bool = True) -> None:
        """LLVM's O2, or a few passes that only tidy up. Neither reshapes loops: ours have."""
        tuning = binding.create_pipeline_tuning_options(speed_level=2)
        tuning.loop_vectorization = tuning.slp_vectorization = False
        tuning.loop_unrolling = tuning.loop_interleaving = False
        builder = binding.create_pass_builder(self._machine, tuning)
        if thoroughly:
            passes = builder.getModulePassManager()
        else:
            passes = binding.create_new_module_pass_manager()
            passes.add_sroa_pass()
            passes.add_instruction_combine_pass()
            passes.add_simplify_cfg_pass()
            passes.add_loop_rotate_pass()
        passes.run(self._module, builder)
        # `close` finds an empty `_dispose` first among the bases, and frees nothing.
        NewPassManager._dispose(passes)
        passes.detach()
        self._text = None

    def text(self) -> str:
        return self._text or str(self._module)

    def assembly(self) -> str:
        return str(self._machine.emit_assembly(self._module))

    def object_code(self) -> bytes:
        return bytes(self._machine.emit_object(self._module))
