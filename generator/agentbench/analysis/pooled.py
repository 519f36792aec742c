"""A suite's claims and ranking, from the newest run of each member. Every corpus weighs the same."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations

from agentbench.analysis import selection, sessions, statistics
from agentbench.analysis.claim import Claim, claims
from agentbench.analysis.ranking import Ranking
from agentbench.analysis.sessions import SessionCost
from agentbench.analysis.source import ClaimSource
from agentbench.analysis.standing import Charge, Standing
from agentbench.analysis.statistics import Interval
from agentbench.analysis.summary import Summary
from agentbench.analysis.totals import EVEN, Estimate, pool
from agentbench.model import ArmFacts, CaseInfo, Limitation

# A member may fall short of these alone, as the suite is judged on them as a whole.
_JUDGED_ANEW = (
    "few_cases",
    "fails_more",
    "costs_more",
    "no_clear_saving",
    "no_typical_saving",
    "several_tools",
    "session_dearer",
    "structure_differs",
)


class PooledStanding(Standing):
    """One tool's standings by corpus. Where it does not run, it is None, and counts as the baseline."""

    def __init__(self, members: Mapping[str, Standing | None]) -> None:
        self.members = members
        self.measured = {corpus: found for corpus, found in members.items() if found}
        first = next(iter(self.measured.values()))
        baseline = Counter(found.baseline for found in self.measured.values()).most_common(1)[0][0]
        super().__init__(baseline, first.arm, first.metric, self._joined(lambda found: found.every))
        self.charges = self._joined(lambda found: found.charges)

    def _joined(self, charges: Callable[[Standing], Sequence[Charge]]) -> list[Charge]:
        members = self.measured.items()
        return [
            replace(c, identity=(self._sample[corpus], c.identity))
            for corpus, found in members
            for c in charges(found)
        ]

    @cached_property
    def _sample(self) -> dict[str, str]:
        """For each member, the one that it repeats: the first with most of its requests at the same costs."""
        seen: dict[str, set[Hashable]] = {}
        first = {}
        for corpus, found in self.members.items():
            own: set[Hashable] = {(c.identity, c.baseline, c.arm) for c in (found.every if found else ())}
            first[corpus] = next((name for name in seen if 2 * len(own & seen[name]) > len(own)), corpus)
            seen.setdefault(first[corpus], set()).update(own)
        return first

    def over(self, chosen: Callable[[CaseInfo], bool]) -> Standing:
        return PooledStanding(
            {corpus: found and found.over(chosen) for corpus, found in self.members.items()}
        )

    @cached_property
    def _counted(self) -> dict[str, Standing | None]:
        """The members that have cases: a corpus may have none of some task."""
        return {corpus: found for corpus, found in self.members.items() if not found or found.charges}

    @cached_property
    def ratios(self) -> dict[str, float | None]:
        return {corpus: found.ratio if found else 1 for corpus, found in self._counted.items()}

    @cached_property
    def ratio(self) -> float | None:
        known = [ratio for ratio in self.ratios.values() if ratio]
        return statistics.geomean(known) if known and len(known) == len(self.ratios) else None

    @property
    def costs_more(self) -> bool:
        return self.ratio < 1 - 1e-9 if self.ratio else any(s.costs_more for s in self.measured.values())

    def _pool(self, estimates: Mapping[str, Estimate]) -> Estimate:
        fewest = min((len(s.distinct) for s in self._counted.values() if s), default=0)
        return pool(list(estimates.values()), fewest, [self._sample[corpus] for corpus in estimates])

    @cached_property
    def total(self) -> Estimate:
        return self._pool({c: found.total if found else EVEN for c, found in self._counted.items()})

    @cached_property
    def typical(self) -> Estimate:
        return self._pool({c: found.typical for c, found in self.measured.items() if found.typical.ratio})

    @cached_property
    def between_corpora(self) -> Interval | None:
        """The 95% interval that speaks of other code: Student's t over the corpora, from six of them on."""
        ratios = [r for corpus, r in self.ratios.items() if r and self._sample[corpus] == corpus]
        return statistics.geomean_interval(ratios) if self.ratio else None

    def versus(self, other: Standing) -> Estimate:
        assert isinstance(other, PooledStanding)
        pairs = {corpus: (ours, other.members[corpus]) for corpus, ours in self._counted.items()}
        return self._pool(
            {
                corpus: ours.versus(theirs) if ours and theirs else ours.total if ours else _inverse(theirs)
                for corpus, (ours, theirs) in pairs.items()
            }
        )


def _inverse(standing: Standing | None) -> Estimate:
    return standing.total.inverse if standing else EVEN


def _other_build(one: ArmFacts, other: ArmFacts) -> bool:
    """Tells whether the pins or the versions differ, where both sides have one."""
    marks = ((one.pin, other.pin), (one.tool_version, other.tool_version))
    return any(ours and theirs and ours != theirs for ours, theirs in marks)


class Pooled(ClaimSource):
    """Everything that is said about a suite."""

    def __init__(self, name: str, members: Mapping[str, Summary | None]) -> None:
        """`members` are by corpus, and None for one without a run."""
        self.name = name
        self.members = {corpus: found for corpus, found in members.items() if found}
        self.missing = [corpus for corpus in members if corpus not in self.members]
        self.tasks = list(dict.fromkeys(task for found in self.members.values() for task in found.tasks))
        self.arms = list(dict.fromkeys(arm for found in self.members.values() for arm in found.arms))
        self._ranked: dict[str | None, Ranking] = {}

    @property
    def complete(self) -> bool:
        return not self.missing and all(found.run.complete for found in self.members.values())

    def _pooled(self, arm: str) -> PooledStanding | None:
        absent = self.absent(arm)
        known = {corpus: found.standings.get(arm) for corpus, found in self.members.items()}
        members = {corpus: found for corpus, found in known.items() if found or corpus in absent}
        return PooledStanding(members) if any(members.values()) else None

    @cached_property
    def standings(self) -> dict[str, PooledStanding | None]:
        """For each tool, its standing against each member's strongest baseline."""
        return {arm: self._pooled(arm) for arm in self.arms}

    @cached_property
    def claims(self) -> dict[str, Claim]:
        tried = max([len(self.arms), *map(selection.tools_tried, self.members.values())])
        return claims(self.standings, lambda arm: list(self._held_back_by(arm)), tried)

    def _held_back_by(self, arm: str) -> Iterator[Limitation]:
        own = {corpus: found.claims[arm] for corpus, found in self.members.items() if arm in found.claims}
        reasons = [x for claim in own.values() for x in claim.reasons if x.code not in _JUDGED_ANEW]
        for reason in (x for index, x in enumerate(reasons) if x not in reasons[:index]):
            corpora = [corpus for corpus, claim in own.items() if reason in claim.reasons]
            where = {"corpora": corpora} if len(corpora) < len(own) else {}
            yield Limitation(reason.code, {**reason.values, **where})
        if worse := [corpus for corpus, claim in own.items() if claim.grade == "worse"]:
            yield Limitation("member_worse", {"arm": arm, "names": worse})
        if self._mixes_versions(arm):
            yield Limitation("tool_changed", {"arm": arm, "kind": "members"})
        if standing := self.standings[arm]:
            yield from standing.sample_limitations()
            yield from standing.held_against(self._recounted(standing))
        counted = standing.ratios if standing else own
        if missing := [*self.missing, *(corpus for corpus in self.members if corpus not in counted)]:
            yield Limitation("members_missing", {"arm": arm, "names": missing})
        if self._dropped:
            yield Limitation("corpus_dropped", {"names": self._dropped})
        yield from sessions.objections(self.sessions(arm))

    def _mixes_versions(self, arm: str) -> bool:
        """Whether members that describe the tool alike ran different builds of it."""
        runs = (found.run for found in self.members.values() if arm in found.arms)
        return any(
            one.header.arms[arm] == other.header.arms[arm]
            and _other_build(one.arm_facts[arm], other.arm_facts[arm])
            for one, other in combinations(runs, 2)
        )

    def _recounted(self, standing: PooledStanding) -> PooledStanding | None:
        members = ((corpus, self.members[corpus], found) for corpus, found in standing.measured.items())
        others = {c: other for c, s, found in members if (other := s.measure.recounted(s.run, found))}
        return PooledStanding({**standing.members, **others}) if others else None

    def sessions(self, arm: str) -> list[SessionCost]:
        """Returns a tool's mean session with each client. Where it does not run, the baseline's counts."""
        if not ((found := self.standings[arm]) and found.passed_any):
            return []
        members = []
        for corpus, standing in found.members.items():
            summary = self.members[corpus]
            if baseline := standing.baseline if standing else summary.ranking().baseline:
                standing = standing or summary.standing(baseline, baseline)
                members.append(summary.session_costs(standing))
        return sessions.averaged(arm, found.baseline, members)

    @cached_property
    def _dropped(self) -> list[str]:
        """The corpora that a larger suite had when it was measured. A renamed or replaced one is not lost."""
        now = [*self.members, *self.missing]
        runs = (summary.run for found in self.members.values() for summary in (found, *found.earlier))
        largest: list[str] = max((run.header.spec.get("corpora", []) for run in runs), key=len, default=[])
        return [corpus for corpus in largest if corpus not in now] if len(largest) > len(now) else []

    def ranking(self, task: str | None = None) -> Ranking:
        """Ranks the tools that every measured member has a figure for, or knows not to run there."""
        if task not in self._ranked:
            members = self.members.items()
            sides = {c: found.ranked_standings(task) for c, found in members if task in (None, *found.tasks)}
            standings = {}
            for arm in (arm for arm in self.arms if self.claims[arm].grade != "void"):
                known = {corpus: side[1].get(arm) for corpus, side in sides.items()}
                whole = all(found or corpus in self.absent(arm) for corpus, found in known.items())
                if whole and any(found and found.offers_any for found in known.values()):
                    standings[arm] = PooledStanding(known)
            baselines = Counter(side[0] for side in sides.values()).most_common(1)
            self._ranked[task] = Ranking(baselines[0][0] if baselines else None, standings)
        return self._ranked[task]

    def claim_json(self, arm: str) -> dict[str, object]:
        found = self.standings[arm]
        return self.claims[arm].to_json() | {
            "corpora": found.ratios if found else {},
            "between_corpora": found and found.between_corpora,
            "absent": self.absent(arm),
        }

    def to_json(self) -> dict[str, object]:
        """The data of `compare SUITE --json`. The caller adds the text of each claim."""
        runs = {corpus: found.run for corpus, found in self.members.items()}
        return {
            "plan": self.name,
            "complete": self.complete,
            "members": {
                corpus: {"plan": f"{self.name}.{corpus}", "run": run.id} for corpus, run in runs.items()
            },
            "missing": self.missing,
            "claims": [self.claim_json(arm) for arm in self.arms],
            "sessions": [cost.to_json() for arm in self.arms for cost in self.sessions(arm)],
            **self.rankings_json(),
        }


def pooled_history(name: str, members: Mapping[str, Sequence[Summary]]) -> list[Pooled]:
    """Returns the suite as it stood after each round of measuring, oldest first.

    A round ends where a member is measured again, or at another commit.
    """
    runs = sorted(((s.run.header.started, c, i) for c, some in members.items() for i, s in enumerate(some)))
    state: dict[str, Summary | None] = dict.fromkeys(members)
    found, fresh, commit = [], set[str](), None
    for _, corpus, index in runs:
        summary = members[corpus][index]
        if corpus in fresh or (
            fresh and summary.run.header.provenance.commit != commit and all(state.values())
        ):
            found.append(Pooled(name, state))
            fresh = set()
        state[corpus], commit = summary, summary.run.header.provenance.commit
        fresh.add(corpus)
    return [*found, Pooled(name, state)] if fresh else []
