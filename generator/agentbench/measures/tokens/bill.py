"""What a tool costs before its first answer, and when that has paid for itself."""

import math
from dataclasses import dataclass

from agentbench.analysis.summary import Summary


@dataclass(frozen=True)
class Bill:
    baseline: str
    fixed_tokens: int  # tool schemas and instructions, less the baseline's own
    saved_per_task: float | None  # the mean over eligible pairs, requests included
    break_even: int | None  # tasks in one session; None if the tool never gets there


def fixed_tokens(summary: Summary, arm: str) -> int:
    facts = summary.run.arm_facts[arm]
    return (facts.schema_tokens or 0) + (facts.instruction_tokens or 0)


def bill(summary: Summary, arm: str, baseline: str) -> Bill:
    fixed = fixed_tokens(summary, arm) - fixed_tokens(summary, baseline)
    answers = summary.comparison(baseline, arm, "tokens")
    if not answers.eligible:
        return Bill(baseline, fixed, None, None)
    requests = summary.comparison(baseline, arm, "request_tokens")
    saved = sum(part.totals[0] - part.totals[1] for part in (answers, requests)) / len(answers.eligible)
    return Bill(baseline, fixed, saved, max(0, math.ceil(fixed / saved)) if saved > 0 else None)
