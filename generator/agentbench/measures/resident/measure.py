"""Measures the rows of a resident plan in their fixed order, until one fails."""

import json
from collections.abc import Callable, Iterable, Iterator

from agentbench.analysis.statistics import samples_needed
from agentbench.basics.digests import digest, sha256
from agentbench.harness.measure import Job, Measure
from agentbench.harness.tool import check_tools
from agentbench.measures.resident.requests import Pool, load_pool
from agentbench.measures.resident.row import PERCENTILES, Row, percentiles, phases
from agentbench.model import CaseInfo, Header, Json, Metric, Observation, Slot
from agentbench.process import memory
from agentbench.spec.plan import Plan
from agentbench.spec.problems import Problem, SpecError


class ResidentMeasure(Measure):
    def metrics(self, plan: Plan) -> list[Metric]:
        return [
            *(Metric(f"rtt_p{percent}_us", "us", compare="range", noisy=True) for percent in PERCENTILES),
            Metric("first_response_ms", "ms", compare="range", noisy=True),
            Metric("peak_rss_bytes", "bytes", compare="range", noisy=True),
            Metric("cpu_us_per_request", "us", compare="range", noisy=True),
            Metric("requests_validated", "count", "higher", "none", gated=False),
            *(Metric(f"echo_p{percent}_us", "us", compare="none", noisy=True) for percent in PERCENTILES),
        ]

    def cases(self, plan: Plan) -> list[CaseInfo]:
        pool, expect = load_pool(plan), plan.get("expect")

        def key(workload: str) -> str:
            sent = sha256(b"".join(request.data for request in pool.of(workload)))
            return digest([workload, sent, phases(plan.spec), expect])

        return [CaseInfo(name, key(name), checked=bool(expect)) for name in plan.spec["workloads"]]

    def order(self, header: Header) -> list[Slot]:
        """Reversed on alternate repeats, so that a machine that warms up or tires favours no arm."""
        rows = [(case.id, arm) for arm in header.arms for case in header.cases]
        return [
            Slot(case, arm, repeat)
            for repeat in range(1, header.repeats + 1)
            for case, arm in (rows if repeat % 2 else reversed(rows))
        ]

    def selection(self, plan: Plan) -> tuple[dict[str, int], list[Json]]:
        pool = load_pool(plan)
        return pool.counts, [request.to_json() for request in pool.requests]

    def check(self, plan: Plan) -> Iterable[Problem]:
        yield from check_tools(plan)
        for key in ("workloads", "tally"):
            for index, name in enumerate(plan.spec[key]):
                if name in plan.spec[key][:index]:
                    yield plan.problem((key, index), f"'{name}' is in `{key}` twice")
        if plan.path(plan.spec["requests"]).is_file():  # a missing input is reported for all measures alike
            try:
                load_pool(plan)
            except SpecError as error:
                yield from error.problems

    def rederive(
        self, header: Header, observation: Observation, read: Callable[[str], bytes]
    ) -> dict[str, float]:
        kept = next((step for step in observation.evidence if step.step == "samples"), None)
        if not kept:
            return {}
        validated = sum(counts["validated"] for counts in observation.details["phases"].values())
        return percentiles(json.loads(read(kept.sha256))) | {"requests_validated": validated}

    def measure(self, job: Job) -> Iterator[Observation]:
        pool = load_pool(job.plan)
        _describe(job, pool)
        slots = iter(job.slots)
        for slot in slots:
            found = Row(job, slot, pool.of(slot.case)).observe()
            if found.status == "ok" and found.details["fallbacks"] == found.metrics["requests_validated"]:
                job.limit("all_fallback", arm=slot.arm, workload=slot.case)
            yield found
            if found.status != "ok":
                why = f"an earlier row failed: {slot.arm}, {slot.case}, repeat {slot.repeat}"
                yield from (Observation(*rest, "not_started", why) for rest in slots)


def _describe(job: Job, pool: Pool) -> None:
    spec = job.plan.spec
    job.header.facts["requests"] = pool.counts
    job.limit("cost_only")
    each_row = sum(phases(spec).values())
    distinct = max(len(pool.of(workload)) for workload in spec["workloads"])
    if distinct < each_row:
        job.limit("repeated_requests", count=distinct, total=each_row)
    for percent in PERCENTILES[1:]:
        if spec["timed"] < samples_needed(percent):
            job.limit("few_samples", percent=percent, count=spec["timed"], needed=samples_needed(percent))
    if memory.METHOD != "VmHWM":
        job.limit("sampled_memory")
