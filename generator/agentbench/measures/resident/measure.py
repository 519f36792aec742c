"""The definition of the resident measure, whose rows run in a fixed order until one fails."""

import json
from collections.abc import Iterable, Iterator, Mapping

from agentbench.analysis.statistics import samples_needed
from agentbench.basics.digests import digest, sha256
from agentbench.harness.job import ArmFactory, Job
from agentbench.harness.measure import Measure, ReadEvidence
from agentbench.measures.resident import claims, page
from agentbench.measures.resident.plan import ResidentPlan, RowDetails
from agentbench.measures.resident.requests import Pool, load_pool
from agentbench.measures.resident.row import PERCENTILES, RunningRows, percentiles
from agentbench.model import CaseInfo, Header, Limitation, Metric, Observation, Slot
from agentbench.process import memory
from agentbench.spec.edits import Edit
from agentbench.spec.problems import Problem, SpecError
from agentbench.store.seals import SealedRequest


class MeasureDefinition(Measure[ResidentPlan]):
    plan_type = ResidentPlan
    stops_at_failure = True
    # The last five choose the bytes that are sent, which the cases' keys cover.
    not_settings = ("tally", "fallback", "origin", "workloads", "requests", "select", "send", "distinct_by")
    costs = staticmethod(claims.costs)
    wording = page.RangeWording
    own_evidence = ("samples",)
    context = staticmethod(page.context)

    def metrics(self, plan: ResidentPlan) -> list[Metric]:
        return [
            *(Metric(f"rtt_p{percent}_us", "us", compare="range", noisy=True) for percent in PERCENTILES),
            Metric("first_response_ms", "ms", compare="range", noisy=True),
            Metric("peak_rss_bytes", "bytes", compare="range", noisy=True),
            Metric("cpu_us_per_request", "us", compare="range", noisy=True),
            Metric("requests_validated", "count", "higher", "none", gated=False),
            *(Metric(f"echo_p{percent}_us", "us", compare="none", noisy=True) for percent in PERCENTILES),
        ]

    def cases(self, plan: ResidentPlan) -> list[CaseInfo]:
        pool, expect = load_pool(plan), plan.spec.get("expect")

        def key(workload: str) -> str:
            sent = sha256(b"".join(request.data for request in pool.of(workload)))
            return digest([workload, sent, plan.phases, expect])

        return [CaseInfo(name, key(name), checked=bool(expect)) for name in plan.workloads]

    def order(self, plan: ResidentPlan, header: Header) -> list[Slot]:
        """Orders the rows, in reverse on alternate repeats, so that a machine's drift favours no arm."""
        rows = [(case.id, arm) for arm in header.arms for case in header.cases]
        return [
            Slot(case, arm, repeat)
            for repeat in range(1, header.repeats + 1)
            for case, arm in (rows if repeat % 2 else reversed(rows))
        ]

    def selection(self, plan: ResidentPlan) -> tuple[dict[str, int], list[SealedRequest]]:
        pool = load_pool(plan)
        return pool.counts, [request.sealed() for request in pool.requests]

    def check(self, plan: ResidentPlan) -> Iterable[Problem]:
        for key, names in (("workloads", plan.workloads), ("tally", plan.tally)):
            for index, name in enumerate(names):
                if name in names[:index]:
                    yield plan.problem((key, index), f"'{name}' is in `{key}` twice")
        if plan.path(plan.requests).is_file():  # a missing input is reported for all measures alike
            try:
                load_pool(plan)
            except SpecError as error:
                yield from error.problems

    def rederive(self, case: None, observation: Observation, read: ReadEvidence) -> Mapping[str, float]:
        if not (kept := next((step for step in observation.evidence if step.step == "samples"), None)):
            return {}
        validated = sum(counts.validated for counts in RowDetails.of(observation).phases.values())
        return percentiles(json.loads(read(kept.sha256))) | {"requests_validated": validated}

    def weakens(self, edit: Edit) -> str:
        match edit.trail[0]:
            case "timed" if edit.lowered:
                return "fewer timed requests"
            case "workloads" if edit.lost:
                return "workload removed"
            case "select" if edit.after is not None:
                return "requests narrowed"
        return super().weakens(edit)

    def start(self, job: Job[ResidentPlan]) -> ArmFactory:
        pool = load_pool(job.plan)
        limitations = list(_limitations(job.plan, pool))
        return ArmFactory(lambda _: RunningRows(job, pool), limitations, {"requests": pool.counts})


def _limitations(plan: ResidentPlan, pool: Pool) -> Iterator[Limitation]:
    yield Limitation("cost_only")
    each_row = sum(plan.phases.values())
    if (distinct := max(len(pool.of(workload)) for workload in plan.workloads)) < each_row:
        yield Limitation("repeated_requests", {"count": distinct, "total": each_row})
    for percent in PERCENTILES[1:]:
        if plan.timed < (needed := samples_needed(percent)):
            yield Limitation("few_samples", {"percent": percent, "count": plan.timed, "needed": needed})
    if memory.METHOD != "VmHWM":
        yield Limitation("sampled_memory")
