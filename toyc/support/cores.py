"""How many cores this process can keep busy."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path, PurePosixPath


def usable_cores(root: Path = Path("/")) -> int:
    """How many cores this process may run on, or fewer if a container's quota pays for fewer."""
    affinity = getattr(os, "sched_getaffinity", None)  # Windows and macOS do not have it.
    allowed = len(affinity(0)) if affinity else os.cpu_count() or 1
    return min([allowed, *_quotas(root)])


def _quotas(root: Path) -> Iterator[int]:
    """The limits, in cores, of this process's control group and of each group around it.

    Linux lists the groups as `number:controllers:path`. Version 2 names no controllers.
    """
    for line in _words(root / "proc/self/cgroup", separator="\n"):
        _, controllers, path = line.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        group = PurePosixPath(path.lstrip("/"))
        # A container sees its own group at the top, whatever the path says.
        for each in (group, *group.parents):
            folder = root / "sys/fs/cgroup" / controllers / each
            files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
            numbers = [word for name in files for word in _words(folder / name)]
            if len(numbers) == 2 and numbers[0].isdecimal():  # No limit is "max" or -1.
                quota, period = map(int, numbers)
                yield ceil(quota / period)


def _words(file: Path, separator: str | None = None) -> list[str]:
    with suppress(OSError):
        return list(filter(None, os.fsdecode(file.read_bytes()).split(separator)))
    return []
