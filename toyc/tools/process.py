"""What the commands share: their start, reading and writing files, and every ending as a status."""

from __future__ import annotations

import errno
import gc
import io
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from importlib import import_module

from toyc.support.diagnostics import MAX_NESTING, Source, ToyError

FAILED = 1
INTERRUPTED = 130

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


def guarded(command: Callable[[], int]) -> int:
    """Run a whole command. Whatever ends it becomes a message and a status."""
    # Nearly everything that a compiler allocates stays alive, so looking for garbage is wasted.
    gc.set_threshold(200_000, 50, 100)
    sys.setrecursionlimit(25 * MAX_NESTING)  # IR is read and printed by recursion over its regions.
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # The shell has closed it.
            setattr(sys, name, open(os.devnull, "r+"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        status = command()
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except ToyError as error:
        return report(error)
    except RecursionError:  # Aliases can nest attributes with no brackets to count.
        return report(ToyError(f"the input is nested deeper than the limit of {MAX_NESTING}"))
    except MemoryError:
        return report(ToyError("out of memory"))
    except OSError as error:
        _discard_output()
        if error.errno in _CLOSED_PIPE:  # The reader has seen enough.
            return 0
        return report(ToyError(f"cannot write the output: {error.strerror}"))
    gc.freeze()  # Spares the interpreter a last search for garbage on its way out.
    return status


def _discard_output() -> None:
    """Python flushes once more as it exits, which must not fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def report(error: ToyError) -> int:
    print(error, file=sys.stderr)
    return FAILED


def stop_on_ctrl_c() -> None:
    """End the process even if Python cannot see the signal, because machine code is running."""
    alarm, bell = os.pipe()
    if os.name == "posix":  # Python insists on this there, and on Windows 3.11 cannot do it.
        os.set_blocking(bell, False)
    signal.set_wakeup_fd(bell)

    def watch() -> None:
        os.read(alarm, 1)
        time.sleep(0.25)  # If Python has seen it after all, let it tidy up.
        os._exit(INTERRUPTED)

    threading.Thread(target=watch, daemon=True).start()


def read_source(path: str, kind: type[Source] = Source) -> Source:
    """`-` is standard input."""
    try:
        if path == "-":
            return kind.read("<stdin>", sys.stdin.buffer)
        with open(path, "rb", buffering=1 << 20) as file:
            return kind.read(path, file)
    except OSError as error:
        raise ToyError(f"cannot read '{path}': {error.strerror}") from None


def wants_colour() -> bool:
    is_declined = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not is_declined


def write_result(content: str | bytes, path: str) -> None:
    """`-` is standard output, where text is coloured if a person is looking."""
    if path != "-":
        from toyc.runtime.replacing import replacing

        try:
            with replacing(path) as file:
                file.write(content.encode() if isinstance(content, str) else content)
        except OSError as error:
            raise ToyError(f"cannot write '{path}': {error.strerror}") from None
    elif isinstance(content, bytes):
        sys.stdout.buffer.write(content)
    elif wants_colour():
        from toyc.tools.colour import coloured

        sys.stdout.write(coloured(content))
    else:
        sys.stdout.write(content)


def toyc() -> int:
    return _launch("toyc.tools.main")


def toyc_opt() -> int:
    return _launch("toyc.tools.opt")


def _launch(command: str) -> int:
    return guarded(lambda: import_module(command).run(sys.argv[1:]))
