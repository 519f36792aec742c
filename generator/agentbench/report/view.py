"""What a plan's pages show, worked out once for all languages."""

from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from agentbench.analysis.comparison import Comparison, Pair
from agentbench.analysis.gate import outcomes
from agentbench.analysis.summary import Summary
from agentbench.model import Json, Observation, Run
from agentbench.report.markup import MOST_ROWS
from agentbench.store.copies import evidence_of
from agentbench.store.reader import read_evidence

CASES_A_PAGE = 25  # of evidence


@dataclass(frozen=True)
class Loss:
    comparison: Comparison
    pair: Pair


class PlanView:
    def __init__(self, plan: Json, summaries: list[Summary]) -> None:
        self.name: str = plan["name"]
        self.spec: Json = plan["spec"]
        self.files: dict[str, str] = plan["files"]
        self.damaged: list[str] = plan["damaged"]
        self.newest_damaged = bool(plan.get("newest_damaged"))
        self.summaries, self.runs = summaries, [summary.run for summary in summaries]
        self._spec_digest = plan["spec_digest"]
        self.case_titles = {case["id"]: case["title"] for case in self.spec["cases"]}
        # MkDocs takes both of these names for a folder's own page. No plan's name starts with a dash.
        self.slug = f"-{self.name}" if self.name.lower() in ("index", "readme") else self.name

    @property
    def run(self) -> Run:
        return self.runs[-1]

    @property
    def summary(self) -> Summary:
        return self.summaries[-1]

    @cached_property
    def marks(self) -> list[str]:
        if self.newest_damaged:
            return ["newest_damaged"]
        marks = {"not_run": not self.runs, "damaged": bool(self.damaged)}
        if self.runs:
            marks["sealed"] = bool(self.run.header.seal)
            marks["incomplete"] = not self.run.complete
            marks["earlier_spec"] = self.run.header.spec_digest != self._spec_digest
        return [mark for mark, holds in marks.items() if holds]

    def baselines(self, arm: str) -> list[str]:
        """The baselines, the strongest against this arm first."""
        return sorted(self.summary.baselines, key=lambda name: name != self.summary.headlines[arm].baseline)

    @cached_property
    def losses(self) -> list[Loss]:
        """The cases in which a tool did worse than its headline's baseline, worst first."""
        sign = 1 if self.summary.metric.better == "lower" else -1
        found = [
            Loss(headline, pair)
            for headline in self.summary.headlines.values()
            for pair in headline.eligible
            if sign * ((pair.arm or 0) - (pair.baseline or 0)) > 0
        ]
        return sorted(found, key=lambda loss: sign * (loss.pair.ratio or 0))

    @cached_property
    def failures(self) -> list[tuple[Observation, str]]:
        """For each arm and case that did not pass: the first repeat that did not, and why."""
        return [
            (failed[0], outcome.failure)
            for cases in outcomes(self.run).values()
            for outcome in cases.values()
            if outcome.failure and (failed := [o for o in outcome.repeats if o not in outcome.passing])
        ]

    @cached_property
    def cases(self) -> dict[str, int]:
        """The cases shown, with their places. Where there are too many, bad news is kept first."""
        every = [case.id for case in self.run.header.cases]
        failed = [observation.case for observation, _ in self.failures]
        lost = [loss.pair.case for loss in self.losses]
        wanted = dict.fromkeys([*failed[: MOST_ROWS // 3], *lost[: MOST_ROWS // 3], *every])
        kept = set(list(wanted)[:MOST_ROWS])
        return {case: index for index, case in enumerate(case for case in every if case in kept)}

    def evidence_page(self, index: int) -> str:
        return f"evidence/{self.slug}/{index // CASES_A_PAGE + 1}.md"

    @cached_property
    def means(self) -> dict[tuple[str, str], float]:
        """The mean of each arm and metric, over the cases that have a value."""
        found = {}
        for arm, cases in outcomes(self.run).items():
            for metric in self.run.header.metrics:
                if values := [v for case in cases.values() if (v := case.value(metric)) is not None]:
                    found[arm, metric.name] = fmean(values)
        return found

    @cached_property
    def sources(self) -> dict[tuple[str | None, str], list[str]]:
        """The sources of the values, by arm and metric; under None, those of all arms."""
        seen = {(o.arm, *source) for o in self.run.observations for source in o.sources.items()}
        found: dict[tuple[str | None, str], set[str]] = {}
        for arm, metric, source in seen:
            for key in (arm, None):
                found.setdefault((key, metric), set()).add(source)
        return {key: sorted(sources) for key, sources in found.items()}

    @cached_property
    def evidence(self) -> dict[str, bytes]:
        """The stored answers of every run, by checksum."""
        found: dict[str, bytes] = {}
        for part in (part for run in reversed(self.runs) for part in run.parts):
            found |= {sha: read_evidence(part, sha) for sha in evidence_of(part) if sha not in found}
        return found
