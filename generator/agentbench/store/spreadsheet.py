"""Writes CSV in which text stays text: a spreadsheet must not run a cell as a formula."""

import csv
import io
from collections.abc import Iterable, Mapping

from agentbench.model import Run


def _cell(value: object) -> object:
    text = value if isinstance(value, str) else ""
    risky = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return f"'{value}" if risky else value


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue()


def observations_csv(runs: Mapping[str, Run]) -> str:
    """Returns CSV with a row for each observation. A metric that was not observed is an empty cell.

    The runs are a suite's by corpus, or a single one under the empty name.
    """
    metrics = list(dict.fromkeys(metric.name for run in runs.values() for metric in run.header.metrics))
    rows: list[list[object]] = [
        ["corpus", "case", "task", "arm", "repeat", "status", "reason", *metrics, "sources"]
    ]
    for corpus, run in runs.items():
        tasks = {case.id: case.task for case in run.header.cases}
        for found in run.observations:
            sources = " ".join(f"{metric}:{source}" for metric, source in found.sources.items())
            outcome = [found.case, tasks[found.case], found.arm, found.repeat, found.status, found.reason]
            rows.append([corpus, *outcome, *map(found.metrics.get, metrics), sources])
    return csv_text(row[1:] if "" in runs else row for row in rows)
