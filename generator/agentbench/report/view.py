"""What a plan's pages show, worked out once for all languages."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product, zip_longest
from typing import Any, Literal

from agentbench.analysis.comparison import Comparison, Pair
from agentbench.analysis.gate import mean_of, outcomes
from agentbench.analysis.summary import Summary
from agentbench.model import Limitation, Observation, Run, Spec
from agentbench.report.board import Board
from agentbench.report.inputs import PlanInputs
from agentbench.report.markup import MOST_ROWS
from agentbench.store.answers import Answers

CASES_A_PAGE = 25  # of evidence
OF_THE_TYPICAL_CASE = ("exclusions", "most_excluded", "zero_values")  # limitations that leave a total alone


@dataclass(frozen=True)
class Member:
    """A plan's place in its suite."""

    suite: str
    corpus: str
    shared: Spec  # the suite's spec


@dataclass(frozen=True)
class LostCase:
    comparison: Comparison
    pair: Pair


def slug(name: str) -> str:
    """Returns a page's file name. MkDocs takes two names for a folder's own page; no plan's starts with -."""
    return f"-{name}" if name.lower() in ("index", "readme") else name


class PlanView:
    def __init__(
        self,
        plan: PlanInputs,
        summaries: list[Summary],
        member: Member | None,
        newest: "PlanView | None" = None,
    ) -> None:
        """`newest` is given for the view of an earlier run."""
        self._plan, self.member, self.newest = plan, member, newest or self
        self.name = plan["name"]
        self.spec = plan["spec"]
        self.files = plan["files"]
        self.damaged = plan["damaged"]
        self.newest_damaged = bool(plan.get("newest_damaged"))
        self.summaries, self.runs = summaries, [summary.run for summary in summaries]
        self.case_titles = {case["id"]: case["title"] for case in self.spec["cases"]}
        self.slug = slug(self.name)

    def until(self, run: Run) -> "PlanView":
        """Returns the view that ends with this run."""
        count = self.runs.index(run) + 1
        return self if run is self.run else PlanView(self._plan, self.summaries[:count], self.member, self)

    def own(self, key: Literal["limitations", "updates"]) -> list[Any]:
        """Returns the author's `limitations` or `updates`, less those of a member's whole suite."""
        return [x for x in self.spec.get(key, ()) if not (self.member and x in self.member.shared[key])]

    @cached_property
    def board(self) -> Board:
        return Board(self.summary)

    @property
    def several_tools(self) -> bool:
        """Whether the plan opens with a ranking, and gives each tool a page. Ranges are not ranked."""
        return bool(self.runs) and len(self.summary.arms) > 1 and self.summary.metric.compare == "ratio"

    @property
    def run(self) -> Run:
        return self.runs[-1]

    @property
    def summary(self) -> Summary:
        return self.summaries[-1]

    @property
    def limitations(self) -> list[Limitation]:
        return self.summary.limitations

    @cached_property
    def marks(self) -> list[str]:
        if self.newest_damaged:
            return ["newest_damaged"]
        marks = {"not_run": not self.runs, "damaged": bool(self.damaged)}
        if self.runs:
            marks["sealed"] = bool(self.run.header.seal)
            marks["incomplete"] = not self.run.complete
            marks["earlier_spec"] = self.run.header.spec_digest != self._plan["spec_digest"]
        return [mark for mark, holds in marks.items() if holds]

    def baselines(self, arm: str) -> list[str]:
        """The baselines, the strongest against this arm first."""
        return sorted(self.summary.baselines, key=lambda name: name != self.summary.headlines[arm].baseline)

    @cached_property
    def losses(self) -> list[LostCase]:
        """The cases in which a tool did worse than its headline's baseline, worst first."""
        sign = 1 if self.summary.metric.better == "lower" else -1
        found = [LostCase(own, pair) for own in self.summary.headlines.values() for pair in own.lost]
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
        failed = _in_turns([(observation.arm, observation.case) for observation, _ in self.failures])
        lost = _in_turns([(loss.comparison.arm, loss.pair.case) for loss in self.losses])
        wanted = dict.fromkeys([*failed[: MOST_ROWS // 3], *lost[: MOST_ROWS // 3], *every])
        kept = set(list(wanted)[:MOST_ROWS])
        return {case: index for index, case in enumerate(case for case in every if case in kept)}

    def evidence_page(self, index: int = 0) -> str:
        """Returns the path of the page with the requests and answers of the case at this place."""
        folder = "" if self.newest is self else f"{self.run.parts[0].folder.name}/"
        return f"evidence/{self.slug}/{folder}{index // CASES_A_PAGE + 1}.md"

    @cached_property
    def means(self) -> dict[tuple[str, str], float]:
        """The mean of each arm and metric, over the cases that have a value."""
        every = product(outcomes(self.run).items(), self.run.header.metrics)
        means = {(arm, metric.name): mean_of(cases.values(), metric) for (arm, cases), metric in every}
        return {key: mean for key, mean in means.items() if mean is not None}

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
    def evidence(self) -> Mapping[str, bytes]:
        """The stored answers of every run, by checksum."""
        return Answers(self.runs) if self.newest is self else self.newest.evidence


def _in_turns(cases: list[tuple[str, str]]) -> list[str]:
    """Orders (arm, case) pairs so that the arms take turns, and one arm's cases cannot crowd out the rest."""
    by_arm: dict[str, list[str]] = {}
    for arm, case in cases:
        by_arm.setdefault(arm, []).append(case)
    return list(dict.fromkeys(filter(None, chain(*zip_longest(*by_arm.values())))))
