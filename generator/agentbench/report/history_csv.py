"""history.csv: every run of a plan, with the folders of its raw files."""

from agentbench.analysis.changes import is_repeat
from agentbench.analysis.history import History
from agentbench.basics.files import utf8
from agentbench.report import releases, series
from agentbench.store.spreadsheet import csv_text


def history_csv(history: History) -> bytes:
    names = "run started tag commit complete arm baseline metric unit figure passed cases parts version dirty"
    rows: list[list[object]] = [[*names.split()]]
    summary = history.summaries[-1]
    for own in reversed(history.summaries):
        run, origin = own.run, own.run.header.provenance
        summary = summary if is_repeat(run, summary.run) and not own.metric.noisy else own
        known = [run.id, run.header.started, origin.tag, origin.commit, run.complete]
        parts = " ".join(part.folder.name for part in run.parts)
        for arm, value in series.figures(summary).items():
            baseline = series.baseline_of(summary, arm)
            rate, rounded = summary.pass_rates[arm], value and float(f"{value:.6g}")
            figure = [series.metric_of(summary).name, series.unit_of(summary), rounded]
            release = [run.arm_facts[arm].tool_version, releases.uncommitted(run)]
            rows.append([*known, arm, baseline, *figure, rate.passed, rate.cases, parts, *release])
    return utf8(csv_text(rows))
