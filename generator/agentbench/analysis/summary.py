"""Everything that is said about one run. Each part is worked out when it is first asked for."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import asdict
from functools import cached_property

from agentbench.analysis import selection, sessions
from agentbench.analysis.analyst import Analyst
from agentbench.analysis.claim import Claim, claims
from agentbench.analysis.comparison import Comparison, compare
from agentbench.analysis.effects import concerns, effect_of
from agentbench.analysis.gate import PassRate, pass_rate
from agentbench.analysis.limitations import limitations
from agentbench.analysis.ranking import Ranking, on_same_cases
from agentbench.analysis.sessions import Session, SessionCost
from agentbench.analysis.source import ClaimSource
from agentbench.analysis.standing import Standing, strongest
from agentbench.basics.records import as_json
from agentbench.model import Limitation, Run


class Summary(ClaimSource):
    def __init__(
        self, run: Run, measure: Analyst, previous: "Summary | None" = None, session: Session | None = None
    ) -> None:
        """`session` is what the project assumes today; without it, what the plan assumed when it ran."""
        header = run.header
        self.session = session or Session.of(header.spec)
        self.run, self.measure, self.previous = run, measure, previous
        self.metric = header.metrics[0]
        self.metrics = {metric.name: metric for metric in header.metrics}
        self.baselines = header.baselines
        self.arms = [arm for arm in header.arms if arm not in header.baselines]  # the tools under test
        self.tasks = list(dict.fromkeys(case.task for case in header.cases if case.task))
        self._compared: dict[tuple[str, str, str, str | None], Comparison] = {}
        self._weighed: dict[tuple[str, str, str | None], Standing] = {}
        self._modelled: dict[tuple[str, str], list[SessionCost]] = {}
        self._ranked: dict[str | None, Ranking] = {}

    @property
    def members(self) -> dict[str, "Summary"]:  # type: ignore[override]
        return {"": self}

    def comparison(
        self, baseline: str, arm: str, metric: str | None = None, task: str | None = None
    ) -> Comparison:
        key = (baseline, arm, metric or self.metric.name, task)
        if key not in self._compared:
            self._compared[key] = compare(self.run, baseline, arm, self.metrics[key[2]], task)
        return self._compared[key]

    @property
    def earlier(self) -> Iterator["Summary"]:
        """The plan's runs before this one, newest first."""
        summary = self.previous
        while summary:
            yield summary
            summary = summary.previous

    @cached_property
    def pooled(self) -> list[Run]:
        """The runs that count together, oldest first. Of a noisy plan, none can be picked for its luck."""
        runs = (summary.run for summary in self.earlier) if self.metric.noisy else ()
        same = (run for run in runs if run.header.fingerprint == self.run.header.fingerprint)
        # A run of nothing but faults measured nothing, as when a provider was down.
        return [*reversed([run for run in same if len(run.faults) < len(run.observations)]), self.run]

    def standing(self, baseline: str, arm: str, task: str | None = None) -> Standing:
        if (key := (baseline, arm, task)) not in self._weighed:
            whole = (
                self.standing(baseline, arm) if task else self.measure.standing(self.pooled, baseline, arm)
            )
            self._weighed[key] = whole.of_task(task)
        return self._weighed[key]

    def standing_beside(self, comparison: Comparison) -> Standing | None:
        """Returns the totals that go with a comparison by ratio, where it is of the metric of the claims."""
        if comparison.metric != self.metric or self.metric.compare != "ratio":
            return None
        found = self.standing(comparison.baseline, comparison.arm, comparison.task)
        return found if found.metric == self.metric else None

    def against_strongest(self, baselines: list[str], arm: str, task: str | None = None) -> Standing:
        standings = [self.standing(baseline, arm, task) for baseline in baselines]
        if not any(standing.charges for standing in standings) and self.previous:
            # Where everything crashed, nothing shows that another baseline has become the strongest.
            was = self.previous.standings.get(arm)
            standings.sort(key=lambda standing: not was or standing.baseline != was.baseline)
        return strongest(standings)

    @cached_property
    def standings(self) -> dict[str, Standing | None]:
        """For each tool under test, its standing against the strongest baseline, if the plan has one."""
        return {
            arm: self.against_strongest(self.baselines, arm) if self.baselines else None for arm in self.arms
        }

    @cached_property
    def comparisons(self) -> list[Comparison]:
        """Every baseline against every other arm, baselines included, the headline's metric first."""
        return [
            self.comparison(baseline, arm, metric.name)
            for metric in self.metrics.values()
            if metric.compare != "none"
            for arm in (*self.arms, *self.baselines)
            for baseline in self.baselines
            if baseline != arm
        ]

    @cached_property
    def headlines(self) -> dict[str, Comparison]:
        """For each tool under test, its comparison with the strongest baseline."""
        return {arm: self.comparison(found.baseline, arm) for arm, found in self.standings.items() if found}

    @cached_property
    def pass_rates(self) -> dict[str, PassRate]:
        return {arm: pass_rate(self.run, arm) for arm in self.run.header.arms}

    @cached_property
    def limitations(self) -> list[Limitation]:
        standings = [standing for standing in self.standings.values() if standing]
        later = [item for found in standings for item in self.measure.objections(self, found)]
        later += [item for found in standings for item in selection.dropped_cases(self, found.arm)]
        return limitations(self.run, self.measure, list(self.headlines.values()), standings, later)

    def _held_back_by(self, arm: str) -> list[Limitation]:
        baseline = found.baseline if (found := self.standings[arm]) else None
        held = [x for x in self.limitations if effect_of(x) != "informs" and concerns(x, arm, baseline)]
        return [*held, *sessions.objections(self.sessions(arm))]

    def sessions(self, arm: str, baseline: str | None = None) -> list[SessionCost]:
        """Returns an arm's modelled cost with each client, by default against the baseline of its claim."""
        found = self.standing(baseline, arm) if baseline else self.standings.get(arm)
        return self.session_costs(found) if found and found.passed_any else []

    def session_costs(self, found: Standing) -> list[SessionCost]:
        if (key := (found.baseline, found.arm)) not in self._modelled:
            self._modelled[key] = list(self.measure.session_costs(self, found))
        return self._modelled[key]

    @cached_property
    def claims(self) -> dict[str, Claim]:
        return claims(self.standings, self._held_back_by, selection.tools_tried(self))

    def ranked_standings(self, task: str | None = None) -> tuple[str | None, dict[str, Standing]]:
        """Returns the baseline that is strongest on all cases, and each tool's standing against it."""
        if not self.baselines or self.metric.compare != "ratio":
            return None, {}
        baseline = strongest([self.standing(name, name, task) for name in self.baselines]).baseline
        tools = (arm for arm, claim in self.claims.items() if claim.grade != "void")
        return baseline, on_same_cases({arm: self.standing(baseline, arm, task) for arm in tools})

    def ranking(self, task: str | None = None) -> Ranking:
        """Ranks the tools that offer the task, or any. One whose claim is void has no rank."""
        if task not in self._ranked:
            baseline, standings = self.ranked_standings(task)
            offered = {arm: found for arm, found in standings.items() if found.offers_any}
            self._ranked[task] = Ranking(baseline, offered)
        return self._ranked[task]

    @cached_property
    def case_subjects(self) -> dict[str, Hashable]:
        """What each case is about, by its id."""
        header = self.run.header
        written = {case["id"]: self.measure.subject_of(case) for case in header.spec.get("cases", ())}
        return {case.id: written.get(case.id, case.id) for case in header.cases}

    def to_json(self) -> dict[str, object]:
        """The data of `compare --json`. The caller adds the text of each claim and limitation."""
        by_task = [
            self.comparison(baseline, arm, task=task)
            for task in self.tasks
            for arm in self.arms
            for baseline in self.baselines
        ]
        headlines = list(self.headlines.values())
        return {
            "plan": self.run.header.plan,
            "run": self.run.id,
            "complete": self.run.complete,
            "claims": [claim.to_json() for claim in self.claims.values()],
            **self.rankings_json(),
            "sessions": [cost.to_json() for arm in self.arms for cost in self.sessions(arm)],
            "comparisons": [comparison.to_json() for comparison in self.comparisons],
            "headlines": [{"arm": c.arm, "baseline": c.baseline, "metric": c.metric.name} for c in headlines],
            "by_task": [comparison.to_json() for comparison in by_task],
            "pass_rates": {arm: asdict(rate) for arm, rate in self.pass_rates.items()},
            "arms": as_json(self.run.arm_facts),
            **self.measure.figures(self.run, headlines),
            "limitations": [asdict(item) | {"effect": effect_of(item)} for item in self.limitations],
        }


def summaries(
    runs: Iterable[Run], measures: Callable[[str], Analyst], session: Session | None = None
) -> list[Summary]:
    """Summarises a plan's runs, oldest first. A claim takes the runs before its own into account."""
    found: list[Summary] = []
    for run in runs:
        found.append(Summary(run, measures(run.header.measure), found[-1] if found else None, session))
    return found
