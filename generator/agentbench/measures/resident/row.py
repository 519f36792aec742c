"""One row: a fresh child, its first response, the warm-up and the timed requests; then the echo control."""

import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle, islice

from agentbench.analysis.statistics import percentile
from agentbench.basics.reasons import Reason
from agentbench.basics.records import as_json
from agentbench.harness.answers import compact
from agentbench.harness.job import Job, RunningArm
from agentbench.measures.resident.checks import RowChecker
from agentbench.measures.resident.plan import Counts, ResidentPlan, RowDetails, Samples
from agentbench.measures.resident.requests import Pool, PoolRequest
from agentbench.measures.resident.usage import UsageMeter
from agentbench.measures.resident.wire import ExtraOutput, Wire
from agentbench.model import Evidence, Limitation, Observation, Slot
from agentbench.process.children import ToolError
from agentbench.process.workspace import Workspace, workspace
from agentbench.spec.arms import Arm
from agentbench.spec.placeholders import PlaceholderError

PERCENTILES = (50, 95, 99)
_BUSY = 20  # the echo's p99 over its p50; a quiet machine gives 2 to 6, a full one often over 100
_QUOTED_BYTES = 64 * 1024  # of an answer that is kept as evidence


def percentiles(samples: Samples) -> dict[str, float]:
    """The metrics that a row's raw samples give; without a tail that has too few."""
    found = {}
    for name, series in (("rtt", samples.get("helper")), ("echo", samples.get("echo"))):
        for percent in PERCENTILES:
            if series and (nanoseconds := percentile(series["timed"], percent)) is not None:
                found[f"{name}_p{percent}_us"] = nanoseconds / 1000
    return found


class _Series:
    """The requests of a row, put to one child. The phases share one cycle through them."""

    def __init__(self, plan: ResidentPlan, requests: list[PoolRequest]) -> None:
        self.counts = {phase: Counts(planned) for phase, planned in plan.phases.items()}
        self.samples: dict[str, list[int]] = {phase: [] for phase in self.counts}
        self.request, self.answer = requests[0], b""  # the latest
        self.phase = ""  # while one is under way
        self._requests: Iterator[PoolRequest] = cycle(requests)

    def ask(self, phase: str, wire: Wire, check: Callable[[PoolRequest, bytes], None]) -> None:
        counts, samples, self.phase = self.counts[phase], self.samples[phase], phase
        for request in islice(self._requests, counts.planned):
            self.request, self.answer = request, b""
            self.answer, nanoseconds = wire.ask(request.data, counts)
            samples.append(nanoseconds)
            check(request, self.answer)
            counts.validated += 1
        self.phase = ""


class _Row:
    def __init__(self, job: Job[ResidentPlan], slot: Slot, requests: list[PoolRequest]) -> None:
        self._job, self._requests = job, requests
        self._arm = job.plan.arms[slot.arm]
        self._series = _Series(job.plan, requests)
        self._checker = RowChecker(job.plan)
        self._found = Observation(*slot, "ok")
        self._metrics: dict[str, float] = {}  # they count only if the whole row passes

    def observe(self) -> Observation:
        found, series = self._found, self._series
        try:
            with workspace(self._job.plan.root, self._arm) as space:
                self._measure(space)
        except (ToolError, PlaceholderError) as error:  # the child never started
            found.fail("error", error.why)
        samples = Samples(unit="ns", helper=series.samples)
        if found.status == "ok":
            if echo := self._echo():
                samples["echo"] = echo.samples
            found.metrics = percentiles(samples) | self._metrics
            if found.metrics.get("echo_p99_us", 0) > _BUSY * found.metrics.get("echo_p50_us", 0):
                found.flags.append("busy_machine")
        found.metrics["requests_validated"] = sum(counts.validated for counts in series.counts.values())
        distinct = min(len(self._requests), sum(counts.attempted for counts in series.counts.values()))
        details = RowDetails(phases=series.counts, distinct=distinct, fallbacks=self._checker.fallbacks)
        found.details |= as_json(details)
        checksum = self._job.keep(compact(samples).encode() + b"\n")
        found.evidence.append(Evidence("samples", "round trips", checksum, stored=True))
        return found

    def _measure(self, space: Workspace) -> None:
        found = self._found
        if self._job.opened_corpus:
            self._job.corpus.copy_to(space.corpus)
        usage = UsageMeter(space.processes)
        wire = Wire(space, space.command(self._arm.command, space.with_env), self._arm.timeout)
        with wire.watched():
            try:
                self._converse(space, wire, usage)
            except ToolError as error:
                self._fail(space, error)
            found.details |= as_json(usage.details())
            ended = space.processes.end()
        cleanup = {"ended": ended, "left": len(space.processes.members())}
        tally = space.scrubber.data(self._checker.tally())
        found.details |= as_json(replace(wire.details(), cleanup=cleanup, tally=tally))
        if ended and found.status == "ok":
            found.flags.append("left_processes")
        self._job.show("the helper's stderr", space.scrubber.text(wire.stderr.text()))

    def _converse(self, space: Workspace, wire: Wire, usage: UsageMeter) -> None:
        series, check, metrics = self._series, self._checker.check, self._metrics
        series.ask("first", wire, check)
        metrics["first_response_ms"] = round((wire.answered - wire.spawned) / 1e6, 3)
        self._quote(space, "first", series.answer)
        series.ask("warmup", wire, check)
        usage.read()
        cpu_before, stderr_before = usage.cpu_ns, wire.stderr.size
        series.ask("timed", wire, check)
        usage.read()
        if wire.stderr.size > stderr_before:
            self._found.flags.append("timed_stderr")
        if usage.peak_rss:
            metrics["peak_rss_bytes"] = usage.peak_rss
        if usage.cpu_ns > cpu_before:  # else a process took its time with it, or the clock is too coarse
            spent = (usage.cpu_ns - cpu_before) / 1000
            metrics["cpu_us_per_request"] = round(spent / series.counts["timed"].planned, 3)
        wire.finish()

    def _fail(self, space: Workspace, error: ToolError) -> None:
        series, stored = self._series, self._job.storable(error, space.scrubber.text)
        if series.phase:
            number, place = series.counts[series.phase].validated + 1, series.request.place
            line = f"{place.file}:{place.line}"
            stored = stored.within("in_phase", count=number, phase=series.phase, place=line)
        else:
            stored = stored.within("at_the_end")
        self._found.fail(error.status, stored.why)
        if isinstance(error, ExtraOutput):
            self._quote(space, "extra", error.output)
        elif series.phase:
            self._quote(space, "failed", series.answer)

    def _quote(self, space: Workspace, step: str, output: bytes) -> None:
        request, place = self._series.request, self._series.request.place
        asked, answer = (
            space.scrubber.text(data.decode("utf-8", "replace"))[:_QUOTED_BYTES]
            for data in (request.data, output)
        )
        self._job.show(f"request at {place.file}:{place.line}", asked)
        self._job.show(f"{step} answer", answer)
        if output:
            self._found.evidence.append(self._job.evidence(step, f"{place.file}:{place.line}", answer, None))

    def _echo(self) -> _Series | None:
        """Sends the same bytes through `cat`, to time what the pipes and this loop cost by themselves."""
        series = _Series(self._job.plan, self._requests)
        cat = shutil.which("cat", path=os.defpath) or "cat"
        try:
            with workspace(self._job.plan.root, Arm()) as space:
                wire = Wire(space, [cat], self._arm.timeout)
                with wire.watched():
                    for phase in series.counts:
                        series.ask(phase, wire, _require_echo)
                    wire.finish()
        except ToolError as error:
            self._found.flags.append("no_echo")
            self._job.say(f"warning: the echo control failed: {error}")
            return None
        return series


def _require_echo(request: PoolRequest, line: bytes) -> None:
    if line != request.data:
        raise ToolError(Reason.of("echo_differs"))


class RunningRows(RunningArm):
    def __init__(self, job: Job[ResidentPlan], pool: Pool) -> None:
        self._job, self._pool = job, pool

    def observe(self, slot: Slot, case: None) -> Observation:
        found = _Row(self._job, slot, self._pool.of(slot.case)).observe()
        if found.status == "ok" and RowDetails.of(found).fallbacks == found.metrics["requests_validated"]:
            self.limitations += (Limitation("all_fallback", {"arm": slot.arm, "workload": slot.case}),)
        return found
