"""Finds what was chosen after results were seen: cases that a tool was losing, tools and corpora."""

from collections.abc import Hashable, Iterator
from typing import cast

from agentbench.analysis.measured import MeasuredRun
from agentbench.analysis.paired import PairedCosts
from agentbench.analysis.rounds import Round
from agentbench.model import Limitation, Spec

_MOST_NAMED = 3


def _keys(measured: MeasuredRun) -> list[str]:
    return [case.key for case in measured.run.header.cases]


def _other_case_sets(now: MeasuredRun) -> Iterator[MeasuredRun]:
    """Yields the earlier runs of the same measure that held a case which this one does not."""
    keys = set(_keys(now))
    for earlier in now.earlier:
        if earlier.measure is now.measure and not keys.issuperset(_keys(earlier)):
            yield earlier


def _still_there(now: MeasuredRun, arm: str, earlier: MeasuredRun) -> set[Hashable]:
    """Returns what the cases are about. One that was edited until neither side passes has as good as gone."""
    unedited = set(_keys(earlier))
    failed = (pair.case for pair in now.claimed[arm].every if not (pair.arm.passed or pair.baseline.passed))
    spoilt = {case.id for case in failed if case.key not in unedited}
    return {now.subjects[case.id] for case in now.run.header.cases if case.id not in spoilt}


def dropped_cases(now: MeasuredRun, arm: str) -> Iterator[Limitation]:
    """Yields a limitation if cases that the arm was losing in an earlier run have gone."""
    dropped: dict[str, None] = {}
    for earlier in _other_case_sets(now):
        then = set(earlier.subjects.values())
        today = _still_there(now, arm, earlier)
        # An arm that the earlier run lacks may be one of that run's under a new name.
        names = [arm] if arm in earlier.tools else [a for a in earlier.tools if a not in now.run.header.arms]
        claimed = (pairs for name, pairs in earlier.claimed.items() if name in names)
        lost = (pair.case.id for pairs in claimed for pair in pairs.counted if pairs.losing(pair))
        gone = {case: None for case in lost if earlier.subjects[case] not in today}
        corpora = {side.run.header.provenance.corpus_digest for side in (earlier, now)}
        # Code that changes takes cases with it; that is no choice as long as new ones take their place.
        if len(corpora) == 1 or len(today - then) < len(gone):
            dropped |= gone
    if dropped:
        names = list(dropped)[:_MOST_NAMED]
        yield Limitation("cases_dropped", {"arm": arm, "count": len(dropped), "names": names})


def whole_draw(spec: Spec) -> bool:
    """Tells whether the cases are all those of one recorded draw, and no others."""
    draws = [cast(dict[str, int], case.get("draw", {})) for case in spec.get("cases", ())]
    one = {(draw.get("seed"), draw.get("count")) for draw in draws}
    numbers = sorted(draw.get("number", 0) for draw in draws)
    return len(one) == 1 and one.pop()[1] == len(draws) and numbers == [*range(1, len(draws) + 1)]


def dropped_corpora(now: Round) -> Iterator[Limitation]:
    """Yields a limitation if the suite had more corpora before. A renamed or replaced one is not lost."""
    names = [*now.members, *now.missing]
    runs = (measured.run for member in now.members.values() for measured in (member, *member.earlier))
    largest: list[str] = max((run.header.spec.get("corpora", []) for run in runs), key=len)
    if len(largest) > len(names):
        yield Limitation("corpus_dropped", {"names": [corpus for corpus in largest if corpus not in names]})


def uncounted_attempts(now: MeasuredRun, arm: str) -> int:
    """Counts the earlier noisy runs of this build and these cases that had other settings and no saving."""

    def tried(measured: MeasuredRun) -> object:
        facts = measured.run.arm_facts[arm]
        return facts.pin, facts.tool_version, _keys(measured)

    if not now.metric.noisy:
        return 0
    others = (m for m in now.earlier if m.run not in now.counted_together)
    same = (PairedCosts({"": m.claimed[arm]}) for m in others if arm in m.claimed and tried(m) == tried(now))
    return sum(paired.passed_any and paired.verdict != "better" for paired in same)


def tools_tried(now: MeasuredRun) -> int:
    """Returns the most tools that a run had on these cases, so that removing the others hides nothing."""
    keys = _keys(now)
    rivals = (other for other in now.earlier if len(other.tools) > len(now.tools))
    return max(len(measured.tools) for measured in (now, *rivals) if _keys(measured) == keys)
