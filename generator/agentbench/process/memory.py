"""The peak memory of running processes."""

import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import psutil

# On Linux a child's ru_maxrss includes its parent's memory, so VmHWM is read. Other systems keep no peak
# that another process can read; there the resident size is sampled, which misses short peaks.
METHOD = "VmHWM" if sys.platform == "linux" else "sampled_rss"


def peak_rss(processes: Iterable[psutil.Process]) -> int | None:
    """Returns the sum of each process's own peak in bytes, or None if none could be read."""
    peaks = []
    for process in processes:
        with suppress(OSError, psutil.Error):
            if METHOD != "VmHWM":
                peaks.append(process.memory_info().rss)
            elif found := re.search(rb"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_bytes()):
                peaks.append(int(found[1]) * 1024)
    return sum(peaks) if peaks else None
