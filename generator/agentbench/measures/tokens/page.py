"""The figures that only a `tokens` page has."""

from agentbench.measures.tokens.bill import bill, fixed_tokens
from agentbench.measures.tokens.details import TokensDetails
from agentbench.measures.tokens.fields import anatomy
from agentbench.model import Json, Observation
from agentbench.report.page import PlanPage


def context(page: PlanPage) -> Json:
    summary, arms = page.summary, page.run.header.arms
    return {
        "bills": [
            (arm, bill(summary, arm, baseline))
            for arm in summary.arms
            for baseline in page.view.baselines(arm)
            if fixed_tokens(summary, arm)
        ],
        "anatomies": {arm: found for arm in arms if (found := anatomy(page.run, arm))},
        "describe": _describe,
    }


def _describe(step: Json) -> str:
    """A step on one line, its kind first."""
    kinds = ("cat", "read", "read_definition", "grep", "grep_then_cat", "call", "run")
    words = []
    for key, value in sorted(step.items(), key=lambda item: item[0] not in kinds):
        if key in kinds:
            words += [key, *(value if isinstance(value, list) else [value])]
        elif key == "with":
            words += [f"{name}={argument}" for name, argument in value.items()]
        else:
            words.append(key if value is True else f"{key}={value}")
    return " ".join(words)


def evidence_note(observation: Observation) -> str:
    return "\n".join(f"✗ {path}" for path in TokensDetails.of(observation).missed_files)
