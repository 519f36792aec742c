"""The memory and CPU time of a child with all that it started, and of the controller."""

import sys
import time
from collections.abc import Iterable
from contextlib import suppress

import psutil

from agentbench.measures.resident.plan import ProcessUse, RowDetails
from agentbench.process import memory
from agentbench.process.children import ProcessGroup

# psutil reads Linux's CPU time in ticks of 10 ms, which is about what a light helper needs for a whole row.
CPU_METHOD = "cpu_clock" if sys.platform == "linux" else "psutil"


def cpu_ns(processes: Iterable[psutil.Process]) -> int:
    """The processes' user and system time so far, with that of the children they have waited for."""
    total = 0
    for process in processes:
        with suppress(OSError, psutil.Error):
            times = process.cpu_times()
            if CPU_METHOD == "cpu_clock":
                own = time.clock_gettime_ns(~process.pid << 3 | 2)  # the id that clock_getcpuclockid(3) gives
            else:
                own = round((times.user + times.system) * 1e9)
            total += own + round((times.children_user + times.children_system) * 1e9)
    return total


class UsageMeter:
    """Tracks a child's memory and CPU time. It is read between phases, never while a request is in flight."""

    def __init__(self, processes: ProcessGroup) -> None:
        self._processes = processes
        self._own_cpu_before = time.process_time_ns()
        self.peak_rss = self.cpu_ns = self.processes = 0

    def read(self) -> None:
        members = self._processes.members()
        self.cpu_ns = cpu_ns(members)
        self.peak_rss = max(self.peak_rss, memory.peak_rss(members) or 0)
        self.processes = max(self.processes, len(members))

    def details(self) -> RowDetails:
        own_peak = memory.peak_rss([psutil.Process()])
        own = ProcessUse(own_peak, (time.process_time_ns() - self._own_cpu_before) // 1000)
        child = ProcessUse(self.peak_rss, self.cpu_ns // 1000, self.processes) if self.processes else None
        return RowDetails(own, memory.METHOD, CPU_METHOD, child)
