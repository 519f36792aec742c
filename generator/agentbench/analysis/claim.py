"""What may be said of one tool: a figure, a grade, and every reason that holds it back."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from agentbench.analysis import selection, statistics
from agentbench.analysis.codes import RULES, concerns, rule_of
from agentbench.analysis.paired import PairedCosts
from agentbench.analysis.rounds import Round
from agentbench.analysis.totals import Estimate
from agentbench.model import Limitation
from agentbench.pricing.session import SessionCost, dearer_with_all

Grade = Literal["void", "worse", "unproven", "supported"]
_FEWEST_ROWS = 3  # with two a side, equal helpers have separate ranges in one run of three


@dataclass(frozen=True)
class Claim:
    arm: str
    paired: PairedCosts | None = None  # against the strongest baseline, where the plan has one
    grade: Grade = "unproven"
    reasons: Sequence[Limitation] = ()
    uncounted: int = 0  # earlier runs with other settings that showed no saving

    @property
    def baseline(self) -> str | None:
        return self.paired.baseline if self.paired else None

    @property
    def figure(self) -> float | None:
        """The ratio that the grade goes by, where it may be shown."""
        return self.paired.figure if self.paired and self.grade != "void" else None

    @property
    def sessions(self) -> list[SessionCost]:
        return self.paired.sessions if self.paired else []

    @property
    def tasks(self) -> dict[str, bool]:
        return self.paired.tasks if self.paired else {}

    @property
    def lost_tasks(self) -> list[str]:
        """The tasks on which the arm cost more in total."""
        return [task for task in self.tasks if self.paired and self.paired.of_task(task).costs_more]

    @property
    def held_back_by(self) -> list[str]:
        """The reasons' codes. Failures come first: they explain a good figure with a bad grade."""
        return sorted((reason.code for reason in self.reasons), key=lambda code: code != "fails_more")

    def to_json(self) -> dict[str, object]:
        paired = self.paired
        return {
            "arm": self.arm,
            "baseline": self.baseline,
            "metric": paired.counted_metric.name if paired else None,
            "grade": self.grade,
            "reasons": list(dict.fromkeys(reason.code for reason in self.reasons)),
            "total": (paired.total if paired else Estimate()).to_json(),
            "typical": (paired.typical if paired else Estimate()).to_json(),
            "cases": len(paired.distinct) if paired else 0,
            "failed": paired.failed if paired else 0,
            "failures": paired.failures if paired else {},
            "only_arm": paired.only_arm if paired else 0,
            "lost_tasks": self.lost_tasks,
            "unsupported_tasks": [task for task, offered in self.tasks.items() if not offered],
        }


def claims(now: Round, limitations: Sequence[Limitation]) -> dict[str, Claim]:
    """Grades each tool of a round. This is the only place that gives a grade."""
    tried = max(len(now.tools), *map(selection.tools_tried, now.members.values()))
    clear = _clear_of_chance(list(now.claimed.values()), tried)
    graded = {}
    for arm in now.tools:
        paired = now.claimed.get(arm)
        baselines = {pairs.baseline for pairs in paired.measured.values()} if paired else ()
        reasons = [x for x in limitations if rule_of(x).effect != "informs" and concerns(x, arm, baselines)]
        if paired:
            reasons += _of_ranges(paired) if paired.cost_metric.compare == "range" else _of_totals(paired)
            if paired.verdict == "better" and paired not in clear:
                reasons.append(paired.limitation("several_tools", count=tried))
        elif not any(reason.code == "no_baseline" for reason in reasons):
            reasons.append(Limitation("no_baseline"))
        reasons.sort(key=lambda reason: [*RULES, reason.code].index(reason.code))
        uncounted = sum(selection.uncounted_attempts(member, arm) for member in now.having(arm))
        graded[arm] = Claim(arm, paired, _grade(paired, reasons), reasons, uncounted)
    return graded


def _of_totals(paired: PairedCosts) -> Iterator[Limitation]:
    """Yields what is lacking in the figures themselves."""
    if paired.fails_too_many:
        yield paired.limitation(
            "fails_more", count=round(-math.fsum(paired.gains), 1), total=len(paired.gains)
        )
    too_few = paired.verdict == "too_few" and len(paired.distinct) < statistics.MIN_FOR_INTERVAL
    if paired.verdict == "worse":
        yield paired.limitation("costs_more")
    elif paired.passed_any and paired.verdict != "better" and not too_few:
        yield paired.limitation("no_typical_saving" if paired.cost.above_one else "no_clear_saving")
    if dearer_with_all(paired.sessions):
        yield paired.limitation(
            "session_dearer", **{} if paired.first.session.lookups else {"kind": "no_lookups"}
        )
    if paired.verdict == "better" and "other_form" in paired.every[0].arm.costs:
        other = replace(paired.counted_metric, name="other_form")
        differs = paired.ratio(other) != paired.figure
        if differs and paired.verdict_by(other) != "better":
            yield paired.limitation("structure_differs", ratio=round(paired.ratio(other) or 0, 2))


def _of_ranges(paired: PairedCosts) -> Iterator[Limitation]:
    if (count := min(map(len, paired.first.samples))) < _FEWEST_ROWS:
        yield paired.limitation("few_rows", count=count, needed=_FEWEST_ROWS)
    if paired.failures:
        yield paired.limitation("fails_more", kind="row")
    elif paired.verdict in ("worse", "no_clear_difference"):
        yield paired.limitation(
            "costs_more" if paired.verdict == "worse" else "no_clear_saving", kind="ranges"
        )


def _clear_of_chance(tools: list[PairedCosts], tried: int) -> list[PairedCosts]:
    """Returns those whose saving survives Holm's correction for the number of tools."""
    clear: list[PairedCosts] = []
    for paired in sorted(tools, key=lambda paired: paired.p_value):
        if (left := tried - len(clear)) > 1 and paired.p_value > 0.05 / left:
            break
        clear.append(paired)
    return clear


def _grade(paired: PairedCosts | None, reasons: list[Limitation]) -> Grade:
    if any(rule_of(reason).effect == "voids" for reason in reasons):
        return "void"
    if paired and (
        paired.verdict == "worse" or (paired.fails_too_many and statistics.clearly_lower(paired.gains))
    ):
        return "worse"
    return "supported" if paired and paired.verdict == "better" and not reasons else "unproven"
