"""Systems and processors other than this one. `make platforms` runs on some of them."""

import os
import re

import pytest
from helpers import lowered, main
from llvmlite import binding

from toyc.backend import target
from toyc.backend.translate import translate
from toyc.dialects import abi
from toyc.runtime import sources
from toyc.support.cores import usable_cores
from toyc.support.processor import Processor

ISO_C = {"malloc", "free", "memcmp", "memcpy", "memmove", "memset", "strcmp", "strcspn", "sin"}
ISO_C_OUTPUT = {"printf", "fprintf", "putchar", "fflush", "fputs", "__stderrp"}


def imports_on_macos(text):
    """Compile for Apple's processors, and list the symbols that are used but not defined."""
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    triple = "arm64-apple-macos11"
    machine = binding.Target.from_triple(triple).create_target_machine(
        cpu="apple-m1", reloc="pic", codemodel="small"
    )
    text = f'target datalayout = "{machine.target_data}"\ntarget triple = "{triple}"\n{text}'
    mach_o_magic = (0xFEEDFACF).to_bytes(4, "little")
    assert machine.emit_object(binding.parse_assembly(text)).startswith(mach_o_magic)
    assembly = machine.emit_assembly(binding.parse_assembly(text))
    # Mach-O puts an underscore before each name.
    used = re.findall(r"^\t[a-z]\w*\t.*?(?<![\w.])_([\w.]+)", assembly, re.MULTILINE)
    defined = re.findall(r"^(?:_|\.zerofill \w+,\w+,_)([\w.]+)", assembly, re.MULTILINE)
    return set(used) - set(defined)


def test_on_macos_the_hosted_runtime_needs_only_iso_c_and_python():
    needed = imports_on_macos(sources.hosted(with_arrays=True, system="darwin"))
    assert {"malloc", "PyEval_SaveThread", "PyArray_Type"} <= needed
    from_c = {name for name in needed if not re.match("_?Py", name)}
    assert from_c <= ISO_C | ISO_C_OUTPUT | {"signal", "_Exit"}


def test_on_macos_threads_need_only_iso_c_and_python():
    needed = imports_on_macos(sources.thread_pool())
    assert "PyThread_start_new_thread" in needed
    assert all(re.match("_?Py", name) for name in needed - ISO_C)


def test_on_macos_the_end_of_the_stack_comes_from_pthreads():
    assert "pthread_get_stackaddr_np" in imports_on_macos(sources.stack("darwin"))


def test_on_macos_an_exported_program_needs_only_the_c_library():
    module = lowered(main("var a = random(1, 300, 300); print(sin(a @ a));"), "llvm")
    element = '@toyrt.element = private constant [3 x i8] c"%f\\00"'
    runtime = [sources.standalone("darwin"), sources.tasks(), element]
    text = "\n".join([translate(module, provided=abi.HOOKS), *runtime])
    assert imports_on_macos(text) <= ISO_C | ISO_C_OUTPUT


@pytest.mark.parametrize(
    ("triple", "features", "expected"),
    [
        ("arm64-apple-darwin23", [], Processor(lanes=2, registers=32, has_fma=True)),
        ("aarch64-unknown-linux-gnu", ["neon"], Processor(lanes=2, registers=32, has_fma=True)),
        ("x86_64-pc-windows-msvc", ["sse2"], Processor(lanes=2, registers=16, has_fma=False)),
        ("x86_64-unknown-linux-gnu", ["avx", "fma"], Processor(4, registers=16, has_fma=True)),
        ("x86_64-apple-darwin", ["avx512f", "fma"], Processor(8, registers=32, has_fma=True)),
    ],
)
def test_what_each_processor_has(triple, features, expected):
    assert target.describe(triple, dict.fromkeys(features, True))[:3] == expected[:3]


@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        ("0::/", {"cpu.max": "max 100000"}, 16),
        ("0::/", {"cpu.max": "150000 100000"}, 2),
        ("0::/a/b", {"a/cpu.max": "300000 100000", "a/b/cpu.max": "max 100000"}, 3),
        ("0::/as/the/host/sees/it", {"cpu.max": "50000 100000"}, 1),
        (
            "5:memory:/x\n4:cpu,cpuacct:/x",
            {"cpu,cpuacct/cpu.cfs_quota_us": "400000", "cpu,cpuacct/cpu.cfs_period_us": "100000"},
            4,
        ),
        ("4:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 16),
    ],
)
def test_a_containers_quota_limits_the_cores(groups, files, expected, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: range(16), raising=False)
    paths = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in {"proc/self/cgroup": groups, **paths}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert usable_cores(tmp_path) == expected
