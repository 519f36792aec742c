"""Finds what was chosen after results were seen: cases that a tool was losing, and tools that were tried."""

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING

from agentbench.model import Limitation

if TYPE_CHECKING:
    from agentbench.analysis.summary import Summary

_MOST_NAMED = 3


def _keys(summary: "Summary") -> list[str]:
    return [case.key for case in summary.run.header.cases]


def _other_case_sets(now: "Summary") -> Iterator["Summary"]:
    """Yields the earlier runs of the same measure that held a case which this one does not."""
    keys = set(_keys(now))
    for earlier in now.earlier:
        if earlier.measure is now.measure and not keys.issuperset(_keys(earlier)):
            yield earlier


def _still_there(now: "Summary", arm: str, earlier: "Summary") -> set[Hashable]:
    """Returns what the cases are about. One that was edited until neither side passes has as good as gone."""
    unedited, standing = set(_keys(earlier)), now.standings[arm]
    spoilt = {
        c.case.id
        for c in (standing.every if standing else ())
        if not any(c.passed) and c.case.key not in unedited
    }
    return {subject for case, subject in now.case_subjects.items() if case not in spoilt}


def dropped_cases(now: "Summary", arm: str) -> Iterator[Limitation]:
    """Yields a limitation if cases that the arm was losing in an earlier run have gone."""
    dropped: dict[str, None] = {}
    for earlier in _other_case_sets(now):
        then, today = earlier.case_subjects, _still_there(now, arm, earlier)
        # An arm that the earlier run lacks may be one of that run's under a new name.
        names = [arm] if arm in earlier.arms else [a for a in earlier.arms if a not in now.run.header.arms]
        standings = filter(None, (earlier.standings[name] for name in names))
        lost = {c.case.id: None for s in standings for c in s.charges if s.losing(c)}
        gone = {case: None for case in lost if then[case] not in today}
        corpora = {side.run.header.provenance.corpus_digest for side in (earlier, now)}
        # Code that changes takes cases with it; that is no choice as long as new ones take their place.
        if len(corpora) == 1 or len(today - set(then.values())) < len(gone):
            dropped |= gone
    if dropped:
        names = list(dropped)[:_MOST_NAMED]
        yield Limitation("cases_dropped", {"arm": arm, "count": len(dropped), "names": names})


def uncounted_attempts(now: "Summary", arm: str) -> int:
    """Counts the earlier noisy runs of this build and these cases that had other settings and no saving."""

    def tried(summary: "Summary") -> object:
        facts = summary.run.arm_facts[arm]
        return facts.pin, facts.tool_version, _keys(summary)

    if not now.metric.noisy:
        return 0
    today = tried(now)
    others = (s for s in now.earlier if s.run.header.fingerprint != now.run.header.fingerprint)
    same = (s.standings[arm] for s in others if arm in s.arms and tried(s) == today)
    return sum(bool(s and s.passed_any and s.verdict != "better") for s in same)


def tools_tried(now: "Summary") -> int:
    """Returns the most tools that a run had on these cases, so that removing the others hides nothing."""
    keys = _keys(now)
    rivals = (other for other in now.earlier if len(other.arms) > len(now.arms))
    same = (other for other in rivals if _keys(other) == keys)
    return max(len(summary.arms) for summary in (now, *same))
