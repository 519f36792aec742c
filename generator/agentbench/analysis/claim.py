"""What may be said of one tool: a figure, a grade, and every reason that holds it back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from agentbench.analysis.effects import EFFECTS, effect_of
from agentbench.analysis.standing import Standing
from agentbench.analysis.totals import Estimate
from agentbench.model import Limitation

Grade = Literal["void", "worse", "unproven", "supported"]


@dataclass(frozen=True)
class Claim:
    arm: str
    standing: Standing | None  # against the strongest baseline, where the plan has one
    grade: Grade
    reasons: list[Limitation]

    @property
    def baseline(self) -> str | None:
        return self.standing.baseline if self.standing else None

    @property
    def figure(self) -> float | None:
        """The total's ratio, where it may be shown as the headline."""
        return self.standing.figure if self.standing and self.grade != "void" else None

    @property
    def tasks(self) -> dict[str, bool]:
        """The tasks behind the figure, and whether the arm offers each."""
        charges = self.standing.charges if self.standing else ()
        return {charge.case.task: charge.offered for charge in charges if charge.case.task}

    @property
    def lost_tasks(self) -> list[str]:
        """The tasks on which the arm cost more in total."""
        whole = self.standing
        return [task for task in self.tasks if whole and whole.of_task(task).costs_more]

    def to_json(self) -> dict[str, object]:
        found = self.standing
        total, typical = (found.total, found.typical) if found else (Estimate(), Estimate())
        return {
            "arm": self.arm,
            "baseline": self.baseline,
            "metric": found.metric.name if found else None,
            "grade": self.grade,
            "reasons": list(dict.fromkeys(reason.code for reason in self.reasons)),
            "total": {"ratio": total.ratio, "interval": total.interval},
            "typical": {"ratio": typical.ratio, "interval": typical.interval},
            "cases": len(found.distinct) if found else 0,
            "failed": sum(found.failures.values()) if found else 0,
            "failures": found.failures if found else {},
            "only_arm": found.only_arm if found else 0,
            "lost_tasks": self.lost_tasks,
            "unsupported_tasks": [task for task, offered in self.tasks.items() if not offered],
        }


def claims(
    standings: Mapping[str, Standing | None], held_back_by: Callable[[str], list[Limitation]], tried: int
) -> dict[str, Claim]:
    """Grades each tool, given its limitations and the number of tools that were `tried` on these cases."""
    clear = _clear_of_chance([standing for standing in standings.values() if standing], tried)
    found = {}
    for arm, standing in standings.items():
        reasons = held_back_by(arm)
        if standing:
            reasons += standing.result_reasons()
            if standing.verdict == "better" and standing not in clear:
                reasons.append(standing.limitation("several_tools", count=tried))
        elif not any(reason.code == "no_baseline" for reason in reasons):
            reasons.append(Limitation("no_baseline"))
        reasons.sort(key=lambda reason: [*EFFECTS, reason.code].index(reason.code))
        found[arm] = Claim(arm, standing, _grade(standing, reasons), reasons)
    return found


def _clear_of_chance(standings: list[Standing], tried: int) -> list[Standing]:
    """Returns those whose saving survives Holm's correction for the number of tools."""
    clear: list[Standing] = []
    for standing in sorted(standings, key=lambda standing: standing.p_value):
        if (left := tried - len(clear)) > 1 and standing.p_value > 0.05 / left:
            break
        clear.append(standing)
    return clear


def _grade(standing: Standing | None, reasons: list[Limitation]) -> Grade:
    if any(effect_of(reason) == "voids" for reason in reasons):
        return "void"
    if standing and (standing.verdict == "worse" or standing.fails_clearly_more):
        return "worse"
    return "supported" if standing and standing.verdict == "better" and not reasons else "unproven"
