"""Runs the samples and the Python API's tests on other interpreters, processors and systems.

Usage: python tests/support/platforms.py [NAME ...]

It runs on x86-64 Linux. Interpreters come from conda-forge through `micromamba`, and are kept in
`build/platforms`, at about 1 GB each. Arm needs `qemu-aarch64-static`, and Windows needs `wine`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
TESTS = ["tests/api/test_api.py"]


class Platform(NamedTuple):
    conda_packages: list[str]
    conda_system: str = "linux-64"
    wheel_tags: tuple[str, ...] = ()
    """Which wheels it takes, if its own pip cannot be run to choose them."""
    emulator: str = ""


EMULATED_PYTHON = "3.12"
PLATFORMS = {
    **{f"3.{minor}": Platform([f"python=3.{minor}", "pip"]) for minor in range(11, 15)},
    "free-threaded": Platform(["python-freethreading=3.14", "pip"]),
    "arm": Platform(
        [f"python={EMULATED_PYTHON}", "sysroot_linux-aarch64=2.28"],
        "linux-aarch64",
        ("manylinux2014_aarch64", "manylinux_2_27_aarch64", "manylinux_2_28_aarch64"),
        "qemu-aarch64-static",
    ),
    "windows": Platform([f"python={EMULATED_PYTHON}"], "win-64", ("win_amd64",), "wine"),
}


def run(*words, check=True, **variables):
    """Wine needs a pipe or a terminal to write to, so output always goes through one."""
    done = subprocess.run(
        list(map(str, words)),
        cwd=ROOT,
        env=os.environ | {name: str(value) for name, value in variables.items()},
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if check and done.returncode:
        sys.exit(done.stdout)
    return done


def install(platform, home, wheel):
    """Put an interpreter in `home/python`, and toyc with what the tests need in `home/site`."""
    if not (home / "python").exists():
        create = ["micromamba", "create", "--yes", "--channel=conda-forge"]
        where = [f"--prefix={home / 'python'}", f"--platform={platform.conda_system}"]
        run(*create, *where, *platform.conda_packages, CONDA_OVERRIDE_GLIBC="2.28")
        # `platform` would ask this module for the version of Windows, which Wine 8 cannot answer.
        (home / "python/DLLs/_wmi.pyd").unlink(missing_ok=True)
    python = sys.executable if platform.wheel_tags else home / "python/bin/python"
    pip = [python, "-m", "pip", "install", "--upgrade", f"--target={home / 'site'}"]
    if platform.wheel_tags:
        pip += ["--only-binary=:all:", f"--python-version={EMULATED_PYTHON}"]
        pip += [f"--platform={tag}" for tag in platform.wheel_tags]
    is_first = not (home / "site").exists()
    run(*pip, wheel, *(["pytest", "hypothesis", "colorama"] if is_first else ["--no-deps"]))


def launcher(platform, home):
    """The words that start its Python, and the environment variables that they need."""
    python, site = home / "python", home / "site"
    if platform.emulator == "wine":
        return ["wine", python / "python.exe"], {
            "PYTHONPATH": f"Z:{site}",
            "WINEPATH": f"Z:{python / 'Library/bin'}",
            "WINEPREFIX": home / "wine",
            "WINEDEBUG": "-all",
            # Use Microsoft's own C library, and never stop to offer .NET, a browser or a debugger.
            "WINEDLLOVERRIDES": "ucrtbase=native;mscoree,mshtml,winedbg.exe=",
        }
    if platform.emulator:
        return [platform.emulator, python / f"bin/python{EMULATED_PYTHON}"], {
            "PYTHONPATH": site,
            "QEMU_CPU": "neoverse-n1",
            "QEMU_LD_PREFIX": python / "aarch64-conda-linux-gnu/sysroot",
            "QEMU_SET_ENV": f"LD_LIBRARY_PATH={python / 'lib'}",
        }
    return [python / "bin/python"], {"PYTHONPATH": site}


def passes(name, wheel):
    platform, home = PLATFORMS[name], ROOT / "build/platforms" / name
    for tool in filter(None, ["micromamba", platform.emulator]):
        if not shutil.which(tool):
            sys.exit(f"{name} needs {tool}, which is not installed")
    install(platform, home, wheel)
    python, variables = launcher(platform, home)
    statuses = []
    for job in (["toyc", "samples"], ["pytest", "-q", "-p", "no:cacheprovider", *TESTS]):
        # -P keeps the checkout off the path, so that it is the wheel that runs.
        done = run(*python, "-P", "-m", *job, check=False, TOYC_NUM_THREADS=2, **variables)
        lines = done.stdout.splitlines()
        summary = [line for line in lines if line.startswith("SKIPPED")] + lines[-1:]
        for line in lines if done.returncode else summary:
            print(f"{name}: {line}", flush=True)
        statuses.append(done.returncode)
    return not any(statuses)


def main(names):
    if unknown := set(names) - set(PLATFORMS):
        sys.exit(f"there is no platform {unknown.pop()}; there are {', '.join(PLATFORMS)}")
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "source")  # A build in the checkout would reuse stale files.
        shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "*.egg-info"))
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", f"--wheel-dir={scratch}", source)
        (wheel,) = Path(scratch).glob("*.whl")
        failed = [name for name in names or PLATFORMS if not passes(name, wheel)]
    return f"failed on {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
