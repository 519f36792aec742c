"""What stands beside an agent plan's savings, as rows for a terminal."""

from agentbench.analysis.summary import Summary
from agentbench.measures.agent.analysis import attempts, payback
from agentbench.measures.agent.plan import TrialDetails
from agentbench.report.presenter import TextTable

_HEADINGS = (
    "arm",
    "solved",
    "95% interval",
    "errors",
    "tokens a success",
    "cost a success",
    "index pays after",
)
_MOST_MISSED = 8


def tables(summary: Summary) -> list[TextTable]:
    return [TextTable(_HEADINGS, _attempt_rows(summary), _missed_lines(summary))]


def _attempt_rows(summary: Summary) -> list[list[str]]:
    rows = []
    for arm in summary.run.header.arms:
        found, headline = attempts(summary.run, arm), summary.headlines.get(arm)
        index = payback(summary.run, headline.baseline, arm) if headline else None
        known = index and index.saved_ms_per_task is not None
        rows.append(
            [
                arm,
                f"{found.solved} of {found.judged}",
                " to ".join(f"{end:.0%}" for end in found.interval or ()) or "-",
                str(found.errors),
                "-" if found.tokens_per_success is None else f"{found.tokens_per_success:,.0f}",
                "-" if found.cost_per_success_usd is None else f"${found.cost_per_success_usd:,.4f}",
                ("never" if index.tasks is None else f"task {index.tasks:,}") if index and known else "-",
            ]
        )
    return rows


def _missed_lines(summary: Summary) -> list[str]:
    lines = [
        f"missed: {found.arm}, {found.case}, repeat {found.repeat}: {', '.join(files)}"
        for found in summary.run.observations
        if (files := TrialDetails.of(found).missed_files)
    ]
    more = len(lines) - _MOST_MISSED
    return lines[:_MOST_MISSED] + [f"{more} more are in `agentbench export`."] * (more > 0)
