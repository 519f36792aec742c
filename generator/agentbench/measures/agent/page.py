"""What an agent plan adds to pages and the terminal: success and cost, and the trials one by one."""

import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from agentbench.analysis.comparison import Comparison
from agentbench.analysis.gate import LOW_QUALITY, failure, outcomes
from agentbench.analysis.summary import Summary
from agentbench.measures.agent import analysis
from agentbench.measures.agent.gaps import reasons
from agentbench.measures.agent.plan import TrialDetails
from agentbench.model import Evidence, Observation, Run
from agentbench.report.messages import Messages
from agentbench.report.page import PlanPage
from agentbench.report.presenter import TextTable
from agentbench.report.verdict import Column, Wording, labelled

_HOLDS = {"supported": "holds", "worse": "fails"}
_CHARTED_CASES = 40
_MOST_MISSED = 8


def _share_solved(summary: Summary, arm: str) -> float | None:
    found = analysis.attempts(summary.run, arm)
    return found.solved / found.judged if found.judged else None


class TrialWording(Wording):
    columns = (Column("agent.solved", "hint.solved", "share", _share_solved, is_quality=True),)

    def _solved(self, side: int) -> str:
        """The tasks that the baseline (0) or the tool (1) solved."""
        charges = self.claim.standing.charges if self.claim.standing else []
        return self.m.share(sum(charge.passed[side] > 0.5 for charge in charges), len(charges))

    def quality(self) -> str:
        return self.m("agent.solved_of", share=self._solved(1)) if self.claim.standing else ""

    def detail(self) -> str:
        rates = {"arm_rate": self._solved(1), "baseline_rate": self._solved(0)}
        return self.m("agent.solved_support", **rates, **self.sides) if self.claim.standing else ""


def evidence_note(observation: Observation) -> str:
    """The files, each marked as read, edited or missed."""
    trial = TrialDetails.of(observation)
    kinds = {"read": trial.files_read, "edited": trial.files_edited, "missed": trial.missed_files}
    return "\n".join(f"{mark:7}{name}" for mark, names in kinds.items() for name in names or ())


def never_stored(step: Evidence) -> str:
    return "transcript" if step.step == "transcript" else ""


def context(page: PlanPage) -> dict[str, object]:
    run, summary = page.run, page.summary
    held = [o for o in run.observations if o.status != "not_started"]
    by_arm = {arm: [o for o in held if o.arm == arm] for arm in run.header.arms}
    return {
        "trials": [(o, failure(o, run.header.gate)) for o in held],
        "replaced": [(o, failure(o, run.header.gate)) for o in run.replaced],
        "gaps": [(o, said) for o in held if (said := reasons(o, page.m))],
        "typed": labelled,
        "command": shlex.join,
        "attempts": {arm: analysis.attempts(run, arm, page.spec) for arm in by_arm},
        "prices": {arm: analysis.prices_of(page.spec, arm) for arm in by_arm},
        "paybacks": {arm: analysis.payback(run, c.baseline, arm) for arm, c in summary.headlines.items()},
        "low_quality": {arm: _low_quality(page, found) for arm, found in summary.headlines.items()},
        "both": list(_both_kinds(page)),
        "paired": [(found, _rows(run, found)) for found in summary.headlines.values()],
        "origins": {arm: Counter(TrialDetails.of(o).origin for o in found) for arm, found in by_arm.items()},
        "agents": {arm: _agents(run, found) for arm, found in by_arm.items()},
    }


def _agents(run: Run, observations: list[Observation]) -> list[str]:
    """The agents and models that ran. A demonstration's model is left out: a script only used its name."""
    real = not run.header.demonstration
    found = (o.conditions for o in observations)
    names = ((c.get("agent_version") or c.get("agent"), c.get("model") if real else None) for c in found)
    return sorted({" · ".join(filter(None, pair)) for pair in names} - {""})


def _low_quality(page: PlanPage, found: Comparison) -> str:
    m, counts = page.m, {why: n for why, n in found.excluded.items() if why in LOW_QUALITY}
    if not counts:
        return ""
    causes = ", ".join(f"{m.label('status', why)}: {m.number(count)}" for why, count in counts.items())
    sides = {"arm": page.arm(found.arm), "baseline": page.arm(found.baseline)}
    count, total = sum(counts.values()), len(found.pairs)
    return m("agent.low_quality", count=count, total=total, reasons=causes, **sides)


def _both_kinds(page: PlanPage) -> Iterator[tuple[str, str]]:
    """For each retrieval plan with the same cases, its name and a sentence for each arm that both have."""
    if page.run.header.demonstration:
        return
    m = page.m
    for plan, retrieval in sorted((name, own[-1]) for name, own in page.edition.summaries.items() if own):
        if retrieval.run.header.measure == "retrieval" and analysis.same_cases(page.run, retrieval.run):
            for arm in (arm for arm in page.summary.headlines if arm in retrieval.headlines):
                finds = _HOLDS.get(retrieval.claims[arm].grade, "open")
                solves = _HOLDS.get(page.summary.claims[arm].grade, "open")
                key = "agent.both_hold" if finds == solves == "holds" else "agent.not_both"
                words = {"retrieval": m(f"agent.holds.{finds}"), "trials": m(f"agent.holds.{solves}")}
                yield plan, m(key, arm=page.arm(arm), **words)


@dataclass(frozen=True)
class _ChartRow:
    case: str
    marks: list[tuple[int, float, bool]]  # the side (0 is the baseline), the value, and whether it passed
    medians: tuple[float | None, float | None]
    ratio: float | None
    excluded: str | None


def _rows(run: Run, found: Comparison) -> list[_ChartRow]:
    """The paired chart's rows. Of too many cases an even sample is taken, whatever their outcome."""
    rows, metric = [], found.metric.name
    for pair in found.pairs:
        marks = [
            (side, o.metrics[metric], failure(o, run.header.gate) is None)
            for side, arm in enumerate((found.baseline, found.arm))
            for o in outcomes(run)[arm][pair.case].repeats
            if metric in o.metrics
        ]
        if marks:
            rows.append(_ChartRow(pair.case, marks, (pair.baseline, pair.arm), pair.ratio, pair.excluded))
    return rows[:: -(-len(rows) // _CHARTED_CASES) or 1]


def tables(summary: Summary) -> list[TextTable]:
    """For the terminal: each arm's success and cost, the files that trials missed, and transcripts' gaps."""
    headings = ["arm", "solved", "95% interval", "errors"]
    headings += ["tokens a success", "cost a success", "index pays after"]
    rows = [_attempt_row(summary, arm) for arm in summary.run.header.arms]
    missed = [
        f"missed: {found.arm}, {found.case}, repeat {found.repeat}: {', '.join(files)}"
        for found in summary.run.observations
        if (files := TrialDetails.of(found).missed_files)
    ]
    if (more := len(missed) - _MOST_MISSED) > 0:
        missed[_MOST_MISSED:] = [f"{more} more are in `agentbench export`."]
    return [TextTable(headings, rows, [*missed, *_gap_lines(summary.run)])]


def _gap_lines(run: Run) -> list[str]:
    m = Messages()
    counts = Counter((found.arm, reason) for found in run.observations for reason in reasons(found, m))
    return [f"note: {arm}, {count} of its trials: {reason}" for (arm, reason), count in counts.items()]


def _attempt_row(summary: Summary, arm: str) -> list[str]:
    found, headline = analysis.attempts(summary.run, arm), summary.headlines.get(arm)
    index = analysis.payback(summary.run, headline.baseline, arm) if headline else None
    known = index and index.saved_ms_per_task is not None
    return [
        arm,
        f"{found.solved} of {found.judged}",
        " to ".join(f"{end:.0%}" for end in found.interval or ()) or "-",
        str(found.errors),
        "-" if found.tokens_per_success is None else f"{found.tokens_per_success:,.0f}",
        "-" if found.cost_per_success_usd is None else f"${found.cost_per_success_usd:,.4f}",
        ("never" if index.tasks is None else f"task {index.tasks:,}") if index and known else "-",
    ]
