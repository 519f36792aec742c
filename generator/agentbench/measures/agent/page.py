"""What an agent plan adds to pages and the terminal: success and cost, and the trials one by one."""

import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from agentbench.analysis.comparison import Comparison
from agentbench.analysis.gate import LOW_QUALITY, failure, outcomes
from agentbench.analysis.measured import MeasuredRun
from agentbench.measures.agent import analysis
from agentbench.measures.agent.gaps import reasons
from agentbench.measures.agent.plan import TrialDetails
from agentbench.model import Observation, Run
from agentbench.report.messages import Messages
from agentbench.report.plan_page import PlanPage
from agentbench.report.presenter import TextTable
from agentbench.report.verdict import Column, Wording, labelled

_HOLDS: dict[str | None, str] = {"supported": "holds", "self_defined": "holds", "worse": "fails"}
_CHARTED_CASES = 40
_MOST_MISSED = 8


class TrialWording(Wording):
    columns = (Column("solved", "agent.solved", "share", is_quality=True),)

    def _solved(self, side: str) -> str:
        """Returns the tasks that the "baseline" or the "arm" solved."""
        pairs = self.claim.paired.every if self.claim.paired else []
        return self.m.share(sum(not getattr(pair, side).failure for pair in pairs), len(pairs))

    def quality(self) -> str:
        return self.m("agent.solved_of", share=self._solved("arm")) if self.claim.paired else ""

    def detail(self) -> str:
        rates = {"arm_rate": self._solved("arm"), "baseline_rate": self._solved("baseline")}
        return self.m("agent.solved_support", **rates, **self.sides) if self.claim.paired else ""


def evidence_note(observation: Observation) -> str:
    """The files, each marked as read, edited or missed."""
    trial = TrialDetails.of(observation)
    kinds = {"read": trial.files_read, "edited": trial.files_edited, "missed": trial.missed_files}
    return "\n".join(f"{mark:7}{name}" for mark, names in kinds.items() for name in names or ())


def context(page: PlanPage) -> dict[str, object]:
    run, measured = page.run, page.measured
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
        "paybacks": {
            arm: analysis.payback(run, c.baseline, arm) for arm, c in measured.main_comparisons.items()
        },
        "low_quality": {arm: _low_quality(page, found) for arm, found in measured.main_comparisons.items()},
        "both": list(_both_kinds(page)),
        "paired": [(found, _rows(run, found)) for found in measured.main_comparisons.values()],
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
    for plan, history in sorted(page.edition.histories.items()):
        last = history.rounds[-1] if history.rounds else None
        if (
            last
            and not last.is_suite
            and last.newest.header.measure == "retrieval"
            and analysis.same_cases(page.run, last.newest)
        ):
            for arm in (arm for arm in page.measured.claimed if arm in last.claimed):
                finds = _HOLDS.get(history.result(len(history.rounds) - 1).claims[arm].grade, "open")
                solves = _HOLDS.get(page.result.claims[arm].grade, "open")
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


def tables(measured: MeasuredRun) -> list[TextTable]:
    """For the terminal: each arm's success and cost, the files that trials missed, and transcripts' gaps."""
    headings = ["arm", "solved", "95% interval", "errors"]
    headings += ["tokens a success", "cost a success", "index pays after"]
    rows = [_attempt_row(measured, arm) for arm in measured.run.header.arms]
    missed = [
        f"missed: {found.arm}, {found.case}, repeat {found.repeat}: {', '.join(files)}"
        for found in measured.run.observations
        if (files := TrialDetails.of(found).missed_files)
    ]
    if (more := len(missed) - _MOST_MISSED) > 0:
        missed[_MOST_MISSED:] = [f"{more} more are in `agentbench export`."]
    return [TextTable(headings, rows, [*missed, *_gap_lines(measured.run)])]


def _gap_lines(run: Run) -> list[str]:
    m = Messages()
    counts = Counter((found.arm, reason) for found in run.observations for reason in reasons(found, m))
    return [f"note: {arm}, {count} of its trials: {reason}" for (arm, reason), count in counts.items()]


def _attempt_row(measured: MeasuredRun, arm: str) -> list[str]:
    found, main = analysis.attempts(measured.run, arm), measured.main_comparisons.get(arm)
    index = analysis.payback(measured.run, main.baseline, arm) if main else None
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
